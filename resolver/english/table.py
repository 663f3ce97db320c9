"""The table as the words build it up: the cards, where each started, and what has happened to it since."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from grammar.table_talk.nodes import rival
from resolver.english import hints
from resolver.situations import model, writing
from resolver.situations.card_texts import printed_with
from rules_db.cards import CardRecord

Json = dict[str, Any]
PLAYERS = ("me", "opp")
_REST_OF_DECK = 30


class UnclearError(Exception):
    """Words that can't be read with confidence. The message says why, as a sentence."""


@dataclass(eq=False)
class Piece:
    """One physical card. `zone` and the states are as the situation starts; `now` follows the stated actions."""

    card: CardRecord
    owner: str
    zone: str
    now: str
    exerted: bool | None = None
    drying: bool | None = None
    damage: int = 0
    at: "Piece | None" = None
    under: "list[Piece | int]" = field(default_factory=list)
    facedown: bool = False
    covered_by: "Piece | None" = None
    zone_stated: bool = False
    owner_stated: bool = True
    listed_with: "list[Piece]" = field(default_factory=list)  # cards of one list are one player's
    provisional: bool = False  # it was named in passing, before anything was said of where it is
    described: bool = False  # its state or damage was given
    presumed: bool = False  # it is taken to be exerted because it is challenged
    at_bottom: bool = False  # of the deck
    buried: int = 0  # how many unknown cards lie just above it in the deck
    involved: bool = False  # it took part in an action
    spent: bool = False  # it was exerted for an action, and its player's next turn hasn't come

    @property
    def name(self) -> str:
        return self.card.full_name

    @property
    def top(self) -> "Piece":
        return self.covered_by.top if self.covered_by else self


@dataclass(frozen=True)
class Role:
    """What the sentence needs of a card."""

    zone: str | None = "play"  # where it has to be now; None for anywhere
    side: str | None = None  # whose it has to be
    leaning: str | None = None  # whose it probably is
    need: str | None = None  # see hints.suits
    apart_from: tuple[Piece, ...] = ()
    acts: bool = False  # it exerts, so a copy that is still ready is meant


@dataclass(eq=False)
class Action:
    verb: str
    player: str
    piece: Piece | None = None
    parts: dict[str, Any] = field(default_factory=dict)  # the contract's extra keys, with pieces for names
    inferred: bool = False  # a choice in it, or the end of the turn, was worked out and not stated

    @property
    def cast(self) -> list[Piece]:
        """The cards that take part."""
        parts = [self.piece, self.parts.get("target"), *self.parts.get("sung_by", []), *self.parts.get("choose", [])]
        return [part for part in parts if isinstance(part, Piece)]

    def says(self, words: str) -> bool:
        """Whether the card that acts has these words on it."""
        return self.piece is not None and hints.has_word(self.piece.card, words)

    def add(self, key: str, *values: object) -> None:
        self.parts.setdefault(key, []).extend(values)


@dataclass(frozen=True)
class Claim:
    """A value that the words give part-way through, or one that only an effect could bring about."""

    about: Piece | str  # a card or a player
    key: str  # as in an outcome
    value: int | str
    taken: int  # how many actions came before it
    said: str


@dataclass
class Table:
    pieces: list[Piece] = field(default_factory=list)
    actions: list[Action] = field(default_factory=list)
    numbers: dict[tuple[str, str], int] = field(default_factory=dict)  # by player and what is counted
    claims: list[Claim] = field(default_factory=list)
    wondered: tuple[Action, list[Piece]] | None = None  # "can I choose these for it?"
    first_player: str | None = None
    turn_was_named: bool = False  # the last words before the next action said whose turn it is
    all_ready: bool = False  # it was said that no card is exerted
    turn: int | None = None
    format: str | None = None
    assumptions: list[str] = field(default_factory=list)

    @property
    def active(self) -> str | None:
        passes = sum(action.verb == "end_turn" for action in self.actions)
        return rival(self.first_player) if self.first_player and passes % 2 else self.first_player

    @property
    def last(self) -> Action | None:
        return self.actions[-1] if self.actions else None

    @property
    def offers_play(self) -> bool:
        """Whether the last action may play a card by its effect."""
        return self.last is not None and any(hints.offers_play(piece.card) for piece in self.last.cast)

    def assume(self, assumption: str) -> None:
        if assumption not in self.assumptions:
            self.assumptions.append(assumption)

    def claim(self, about: Piece | str, key: str, value: int | str, said: str) -> None:
        self.claims.append(Claim(about, key, value, len(self.actions), said))

    def found(self, piece: Piece, state: Json) -> Json | None:
        """A card among those that a ruling's state has in play."""
        handle, in_play = self.handle(piece), state[piece.owner]["play"]
        return next((card for card in in_play if handle in (card["card"], card["id"])), None)

    def place(self, card: CardRecord, owner: str, zone: str) -> Piece:
        self.pieces.append(Piece(card, owner, zone, zone))
        return self.pieces[-1]

    def cards(self, owner: str, zone: str) -> list[Piece]:
        return [piece for piece in self.pieces if (piece.owner, piece.zone) == (owner, zone)]

    def end_turn(self, inferred: bool = False) -> None:
        self.first_player, self.turn_was_named = self.first_player or "me", False
        self.actions.append(Action("end_turn", self.active or "me", inferred=inferred))
        for piece in self.pieces:
            piece.spent = piece.spent and piece.owner != self.active

    def take_turn(self, player: str) -> None:
        """Make it a player's turn."""
        if not self.first_player:
            self.first_player = player
        elif self.active != player:
            self.end_turn(inferred=True)

    def situation(self) -> Json:
        """The situation in the contract's format."""
        entries = {piece: self._entry(piece) for piece in self.pieces}
        for piece, entry in entries.items():
            entry.location = entries[piece.at] if piece.at else None
            entry.under = _listed(piece.under, entries)
        seats, actions = [self._seat(player, entries) for player in PLAYERS], list(map(self._action, self.actions))
        read = model.Situation(seats, self.first_player or "me", actions, turn=self.turn, format=self.format)
        data = writing.situation(read)
        taken = data.get("actions", [])
        # Someone may correct it by hand, so a bare end of turn takes its shortest form.
        return data | {"actions": ["end_turn" if each == {"end_turn": True} else each for each in taken]}

    def handle(self, piece: Piece) -> str:
        """A card's name, or an id where a copy of it could be mistaken for it."""
        copies = [each for each in self.pieces if each.card == piece.card]
        if len(copies) < 2 or piece.card.type == "action" or not (piece.zone == "play" or piece.involved):
            return piece.name
        namesakes = [each for each in self.pieces if each.card.name == piece.card.name]
        return f"{piece.card.name.lower()[:30]} {namesakes.index(piece) + 1}"

    def _seat(self, player: str, entries: dict[Piece, model.Entry]) -> model.Seat:
        counts = {what: self.numbers.get((player, what)) for what in ("lore", "ink", "exerted_ink", "ink_drops")}
        sizes = {zone: self.unknown_cards(player, zone) for zone in ("hand", "deck", "discard")}
        stated = frozenset(key for key, number in (counts | sizes).items() if number is not None)
        lore, ink, exerted_ink, drops = (count or 0 for count in counts.values())
        zones = {zone: _listed(self.contents(player, zone), entries) for zone in sizes}
        zones["play"] = _listed(self.cards(player, "play"), entries)
        zones["inkwell"] = [model.Entry(None)] * ink + [model.Entry(None, exerted=True)] * exerted_ink
        return model.Seat(player, stated, lore, drops, zones)

    def contents(self, player: str, zone: str) -> list[Piece | int]:
        """A zone from the top, with a number for its unknown cards."""
        pieces, unknown = self.cards(player, zone), self.unknown_cards(player, zone)
        above: list[Piece | int] = []
        for piece in pieces:
            above += [] if piece.at_bottom else [piece.buried, piece]
        return [each for each in (*above, unknown, *(piece for piece in pieces if piece.at_bottom)) if each]

    def unknown_cards(self, player: str, zone: str) -> int | None:
        named = sum(1 + piece.buried for piece in self.cards(player, zone))
        if (player, f"more in {zone}") in self.numbers:
            return self.numbers[player, f"more in {zone}"]
        if (player, zone) in self.numbers:
            return max(0, self.numbers[player, zone] - named)
        return _REST_OF_DECK if zone == "deck" and named else None

    def has_twin(self, piece: Piece) -> bool:
        """Whether its player has another copy of it."""
        return any(each is not piece and (each.card, each.owner) == (piece.card, piece.owner) for each in self.pieces)

    def _entry(self, piece: Piece) -> model.Entry:
        """Its text is left unread: a table is written out even where a card isn't understood."""
        entry = model.Entry(printed_with(piece.card, ()), facedown=piece.facedown)
        if piece.zone != "under":
            entry.id, entry.singled_out = self.handle(piece), self.handle(piece) != piece.name
            entry.damage, entry.exerted, entry.drying = piece.damage, bool(piece.exerted), bool(piece.drying)
        return entry

    def _action(self, action: Action) -> model.Action:
        parts = self._named(action.parts)
        other = parts.pop("target", "") or parts.pop("to", "")
        decisions = tuple(model.Settled(each.pop("for"), *each.popitem()) for each in parts.pop("decisions", ()))
        card = self.handle(action.piece) if action.piece else ""
        return model.Action(model.ACTION_VERBS[action.verb], card, other, decisions=decisions, **parts)

    def _named(self, value: Any) -> Any:
        if isinstance(value, list):
            return tuple(map(self._named, value))
        if isinstance(value, dict):
            return {key: self._named(each) for key, each in value.items()}
        return self.handle(value) if isinstance(value, Piece) else value


def _listed(cards: Sequence[Piece | int], entries: dict[Piece, model.Entry]) -> list[model.Entry]:
    runs = ([model.Entry(None)] * card if isinstance(card, int) else [entries[card]] for card in cards)
    return [entry for run in runs for entry in run]
