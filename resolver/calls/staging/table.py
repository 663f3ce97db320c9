"""A reading on its way to a situation: the scene so far, and which piece stands for which thing."""

from __future__ import annotations

from typing import NamedTuple

from grammar.cards import nodes as n
from resolver.calls.readings.reading import Deed, Reading, Thing
from resolver.calls.staging.spoken import speaks_to
from resolver.scenes.bystanders import bystander
from resolver.scenes.cue import Cue
from resolver.scenes.scene import Move, Piece, Scene, facing
from resolver.situations.question import What

# Strength and Willpower.
Size = tuple[int, int]
EXERTING = (n.Verb.QUEST, n.Verb.CHALLENGE)
_SEVERAL = 5


class Filling(NamedTuple):
    """One way to fill in what a call leaves out."""

    # Whether the cards' conditions are made to hold, and the stand-ins made to fit their phrases.
    is_willing: bool = False
    # Whether that goes even for a condition that the call speaks to.
    is_bold: bool = False
    # For the characters whose numbers the call leaves open, in turn.
    sizes: tuple[Size, ...] = ()
    # Whether a card is made to choose what it is aimed at.
    chooses: bool = True
    # Whether one that is aimed at nothing is made to choose the spares that were added for it.
    narrows: bool = False
    # One of the facts of `Staged.leeway`, and which of its cases holds. The others are taken as usual.
    case: tuple[str, int] = ("", 0)
    # Whether the cards that the call says are banished start with all the damage that they can bear.
    is_lethal: bool = False
    # Whether there are no spares in play.
    is_lean: bool = False


class Table:
    def __init__(self, reading: Reading, filling: Filling) -> None:
        self.reading, self.filling = reading, filling
        self.scene = Scene(meets_conditions=filling.is_willing, names=reading.names)
        self.scene.is_settled = None if filling.is_bold else self._is_spoken_to
        # Whether a total is enough can take more than one.
        is_of_a_total = reading.asked.about and reading.asked.about.what in (What.BANISHED, What.SURVIVES, What.WINS)
        self.scene.counted = _SEVERAL if is_of_a_total else 1
        self.pieces: dict[Thing, list[Piece]] = {}
        # None for an extra, which a deed needs. A piece that isn't here at all is a spare, and may be cleared.
        self.things: dict[Piece, Thing | None] = {}
        # What each made-up action is to choose, and the move of each deed.
        self.aims: dict[Piece, list[Piece | str]] = {}
        self.moves: dict[Deed, Move] = {}
        # By piece: how the event that sets off its ability was cast.
        self.cues: dict[Piece, Cue] = {}
        # The cards in play that come by the damage that the call gives them only on the way.
        self.hurt_later: set[Piece] = set()
        # Whose turn it is so far, and whether the call says so of the next move.
        self.turn, self.is_turn_stated = "", False
        # For `Staged`.
        self.fitted: list[tuple[Piece, n.Cards]] = []
        self.notes: list[str] = []
        self.leeway: dict[str, tuple[str, ...]] = {}

    def piece(self, thing: Thing) -> Piece:
        """Of several alike, the first."""
        return self.pieces[thing][0]

    def name(self, side: str) -> str:
        return self.reading.names.get(side, side)

    def facts(self, piece: Piece) -> dict[str, int]:
        thing = self.things.get(piece)
        return thing.facts if thing else {}

    def is_aimed_at(self, thing: Thing | None) -> bool:
        return any(thing in each.aims for each in self.reading.things)

    def is_taken(self, piece: Piece, *whats: What) -> bool:
        """Whether the call says that one of these happens to it."""
        thing = self.things.get(piece)
        return bool(thing) and any(each.card is thing and each.what in whats for each in self.reading.told)

    def case(self, fact: str, *cases: str) -> int:
        """Which case holds of a fact that the call leaves out. The usual one comes first."""
        self.leeway[fact] = cases
        return self.filling.case[1] if self.filling.case[0] == fact else 0

    def extra(self, side: str, zone: str = "play", type: str = "character") -> Piece:
        piece = bystander(self.scene, side, zone, type)
        self.things[piece] = None
        return piece

    def act(self, move: Move) -> Move:
        if self.is_turn_stated:
            # The call's word stands, even if it isn't the turn of whoever acts.
            move = move._replace(side=self.turn)
        move = self._by_top_cards(move)
        self.scene.moves.append(move)
        self.turn, self.is_turn_stated = facing(move.side) if move.verb is n.Verb.END_TURN else move.side, False
        return move

    def end_turn(self, side: str) -> Move:
        return self.act(Move(side, n.Verb.END_TURN))

    def pass_to(self, side: str) -> None:
        if not self.scene.moves:
            self.scene.idle = side
        elif self.turn != side:
            self.end_turn(self.turn)
        self.turn = side

    def _is_spoken_to(self, source: Piece, condition: n.Condition | n.Count) -> bool:
        return speaks_to(self.reading, self.things.get(source), condition)

    def _by_top_cards(self, move: Move) -> Move:
        """A character that has been shifted onto goes by the card on top."""
        tops: dict[Piece | None, Piece | None] = {host: m.card for m in self.scene.moves for host in m.shift_onto}
        if move.verb is not n.Verb.PLAY:
            move = move._replace(card=tops.get(move.card, move.card), other=tops.get(move.other, move.other))
        return move._replace(sung_by=tuple(tops.get(each) or each for each in move.sung_by))
