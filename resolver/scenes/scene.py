"""A situation under construction, and the ways to build one."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeVar

from grammar.cards import nodes as n
from resolver.engine.cards import Card, Face, Player, Printed
from resolver.situations.model import Action, Entry, Seat

T = TypeVar("T")
ME, OPP = SIDES = "me", "opp"
# A target is acted on, an agent does or undergoes the event, a subject has the trait, and a witness is counted.
Part = Literal["target", "agent", "subject", "witness"]
_AMPLE_INK = 15
# No scene tells its unknown cards apart, so they are all the same two entries.
UNKNOWN, _SPENT = Entry(None, "unknown"), Entry(None, "unknown", exerted=True)


class Unstageable(Exception):
    """These cards can't take these roles."""


def facing(side: str) -> str:
    return OPP if side == ME else ME


@dataclass(eq=False, kw_only=True)
class Piece(Entry):
    """An entry with a part to play. An invented one is reshaped to fit each role that it is given."""

    printed: Printed = field(kw_only=False)
    location: Piece | None = None
    side: str
    zone: str = "play"
    invented: bool = False
    # Something depends on its zone and its type, so they can no longer change.
    settled: bool = False
    # It starts in hand and has been played by the time that it takes a role.
    arrives: bool = False
    # The piece that it starts under.
    host: Piece | None = None
    # What its text is to pick, in order, and which of its modes.
    wishes: list[Piece] = field(default_factory=list)
    wished_player: str | None = None
    mode: int = 1
    # What its text offers is turned down, to show what follows then.
    declined: bool = False
    # For an action that is only there to make something happen: what that is, as in "banish {}".
    purpose: str | None = None
    # Its label says whose it is, which tells it from another copy.
    goes_by_owner: bool = False

    @property
    def card(self) -> Card:
        """Of no game, for a step to name it by."""
        return Card(Face(Player(self.side), self.id, self.printed, self.label), self.zone)

    def can_be_in(self, zone: str) -> bool:
        return zone == "play" if self.arrives else zone == self.zone or not self.settled

    def put(self, zone: str) -> None:
        if not self.can_be_in(zone):
            raise Unstageable
        self.zone, self.settled = self.zone if self.arrives else zone, True

    def wound(self, damage: int) -> None:
        """Gives it that much damage, or as much as it can bear."""
        self.damage = max(self.damage, min(damage, (self.printed.willpower or 0) - 1))


class Move(NamedTuple):
    """An action on pieces, which have no names until the scene is finished."""

    side: str
    verb: n.Verb
    card: Piece | None = None
    other: Piece | None = None
    shift_onto: tuple[Piece, ...] = ()
    sung_by: tuple[Piece, ...] = ()
    via: str | None = None
    ability: str | None = None
    drops: int = 0

    @property
    def pieces(self) -> list[Piece]:
        return [piece for piece in (self.card, self.other, *self.shift_onto, *self.sung_by) if piece]

    @property
    def action(self) -> Action:
        card, other = (piece.handle if piece else "" for piece in (self.card, self.other))
        hosts, singers = (tuple(piece.handle for piece in pieces) for pieces in (self.shift_onto, self.sung_by))
        ability = self.ability if self.verb is n.Verb.ACTIVATE else None
        return Action(self.verb, card, other, hosts, singers, self.via, ability, self.drops)


class Role(NamedTuple):
    piece: Piece
    part: Part
    filters: tuple[n.Filter, ...]
    # The side that a bystander in the role would have been on.
    usual_side: str


def _seat(side: str) -> Seat:
    seat = Seat(side, frozenset({"ink"}))
    seat.zones["inkwell"] = [UNKNOWN] * _AMPLE_INK
    return seat


@dataclass
class Scene:
    # The option to take at each fork; past its end, the first.
    script: tuple[int, ...] = ()
    forks: list[int] = field(default_factory=list)
    pieces: list[Piece] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    # Each side's lore and ink. Its pieces move about while the scene is built, and are seated for each run.
    seats: dict[str, Seat] = field(default_factory=lambda: {side: _seat(side) for side in SIDES})
    # Whose turn it is when nobody does anything.
    idle: str = ME
    turn: int | None = None
    opponents: int = 1
    # By side: the name that a player goes by in the cards' labels.
    names: dict[str, str] = field(default_factory=dict)
    # Pieces that may take a role in place of a new bystander, and the role that one of them took.
    understudies: list[Piece] = field(default_factory=list)
    role: Role | None = None
    # Pieces that are on top of a deck already, for an ability that looks there.
    tops: list[Piece] = field(default_factory=list)
    # The way in which an ability in wait moves a stat: 1 or -1.
    nudges: dict[str, int] = field(default_factory=dict)
    # An understudy's keywords and stats may be changed by an ability, so its printed ones don't rule it out.
    lenient: bool = False
    # An ability in wait is for a banishing, so damage is to be enough for one.
    lethal: bool = False
    # Without this, conditions and counts are left to the board as it is.
    meets_conditions: bool = True
    # How many cards are added for an amount to count.
    counted: int = 1
    # Whether a condition or a count is left as it is all the same.
    is_settled: Callable[[Piece, n.Condition | n.Count], bool] | None = None
    # The conditions that the scene was built to meet, and the amounts that it was built to raise.
    premises: list[tuple[Piece, n.Condition]] = field(default_factory=list)
    raised: list[tuple[Piece, n.Quantity]] = field(default_factory=list)
    # The pieces that were added to meet a condition.
    witnesses: list[Piece] = field(default_factory=list)

    def either(self, options: Sequence[T]) -> T:
        """A fork: each option makes a scene of its own."""
        if len(options) == 1:
            return options[0]
        place = len(self.forks)
        self.forks.append(len(options))
        return options[self.script[place] if place < len(self.script) else 0]

    def add(self, piece: Piece) -> Piece:
        self.pieces.append(piece)
        return piece

    def set_ink(self, side: str, exerted: int, ready: int | None = None) -> None:
        seat = self.seats[side]
        seat.zones["inkwell"] = [UNKNOWN] * (seat.ink if ready is None else ready) + [_SPENT] * exerted

    def zone(self, side: str, zone: str) -> list[Piece]:
        return [piece for piece in self.pieces if (piece.side, piece.zone) == (side, zone)]

    @property
    def turns(self) -> list[Move]:
        """The moves, with the turn passed wherever the next one is the other player's."""
        moves: list[Move] = []
        for move in self.moves:
            if moves and (moves[-1].side == move.side) == (moves[-1].verb == n.Verb.END_TURN):
                moves.append(Move(facing(move.side), n.Verb.END_TURN))
            moves.append(move)
        return moves


def variants(build: Callable[[Scene], T], most: int) -> Iterator[T]:
    """What `build` makes of each scene that it can stage, those nearest to the first option of every fork first."""
    scripts: list[tuple[int, ...]] = [()]
    for tried, script in enumerate(scripts):
        if tried == most:
            return
        scene = Scene(script)
        try:
            built = [build(scene)]
        except Unstageable:
            built = []
        for place in range(len(script), len(scene.forks)):
            scripts += [(*script, *[0] * (place - len(script)), option) for option in range(1, scene.forks[place])]
        yield from built
