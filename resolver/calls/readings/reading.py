"""One way to read a call: the things on the table, what is done, and what is asked. It says only what the call does."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from grammar.calls.tokens import Token
from resolver.engine.cards import CardAbility, Printed
from resolver.situations.question import Form, What

_PLAIN = frozenset({str, int, bool, type(None)})
# These fields say how the call was put, and not what it comes to.
_OF_THE_TELLING = frozenset({"place", "is_past", "is_aimed"})


@dataclass(eq=False)
class Thing:
    """A named card, or a stand-in."""

    # Where the call first speaks of it.
    place: int
    card: Printed | None = None
    # Empty for "a card", or "something".
    type: str = "character"
    side: str = ""
    zone: str = ""
    count: int = 1
    # Those stated, of: cost, strength, willpower, lore, damage, under, exerted, drying, inkable, shifted and fresh.
    # `strength_now` and the like: what effects have brought it to. `away`: it is at no location.
    # `namesake`: it has the name of the other card of its Shift. `accepts`, `mode`: how its text's offer is answered.
    # `exerts`, `price`: whether a stand-in's activated ability has the exert symbol, and what ink it costs.
    facts: dict[str, int] = field(default_factory=dict)
    keywords: dict[str, int | None] = field(default_factory=dict)
    classifications: list[str] = field(default_factory=list)
    lacks: list[str] = field(default_factory=list)
    at: Thing | None = None
    beneath: Thing | None = None
    # What its text is aimed at, and which of its abilities is meant. A stand-in is given that ability.
    aims: list[Party] = field(default_factory=list)
    ability: CardAbility | None = None
    # For a stand-in: what its text does.
    does: Happening | None = None
    is_own: bool = False
    # It is called "vanilla" or "ordinary", so it has no keyword that the call doesn't give it.
    is_plain: bool = False

    @property
    def is_vague(self) -> bool:
        """Nothing is said of it but that it is a card."""
        return not (self.card or self.type or self.facts or self.keywords or self.classifications or self.lacks)

    def is_a(self, *types: str) -> bool:
        if self.card:
            return not self.card.types.isdisjoint(types)
        return not self.type or self.type in types or (self.type == "song" and "action" in types)


# A thing, or a player's name.
Party = Thing | str


class Happening(NamedTuple):
    """Something that the call says happens, or asks about."""

    what: What
    card: Thing | None = None
    player: str = ""
    by: Thing | None = None
    ability: str = ""
    word: str = ""
    amount: int | None = None


@dataclass(eq=False)
class Deed:
    """A turn action. Or `effect`, done by a card that isn't named; `cause`, for whatever sets off a card's ability;
    `turn`, `start` or `pass`, which bring the game to a player's turn, to its start, or past the present one.
    """

    verb: str
    # Deeds are done in the order of their places.
    place: float
    card: Thing | None = None
    other: Thing | None = None
    side: str = ""
    singers: list[Thing] | None = None
    is_shift: bool = False
    # It is played by a card's leave to play it for free, or for another price than ink.
    is_free: bool = False
    drops: int = 0
    effect: Happening | None = None
    is_past: bool = False
    # For a cause: the card is said to be aimed at something.
    is_aimed: bool = False


class Asked(NamedTuple):
    form: Form
    about: Happening | None = None
    other: Happening | None = None
    deed: Deed | None = None
    chosen: Party | None = None
    negated: bool = False
    # Only what the last deed brings about counts.
    of_the_last: bool = False


class Company(NamedTuple):
    """The opponents in a game of three or four."""

    opponents: int
    # Where the call speaks of them all, and the number that it gives for each of them.
    spoken_of: tuple[int, ...]
    numbers: tuple[int, ...]
    # The call asks for a sum over the players.
    is_summed: bool


@dataclass
class Reading:
    things: list[Thing] = field(default_factory=list)
    deeds: list[Deed] = field(default_factory=list)
    # By player, and then lore, ink, drops, hand, deck or discard. `first_turn` is 1 if the player went first, 2 if
    # second, and 0 if the call doesn't say which.
    counts: dict[tuple[str, str], int] = field(default_factory=dict)
    # By player: the zones, or types of card in play, of which there is no more than the call names.
    closed: set[tuple[str, str]] = field(default_factory=set)
    # What the call takes to happen. A scene in which it doesn't is the wrong scene.
    taken: list[Happening] = field(default_factory=list)
    asked: Asked = Asked(Form.LEGAL)  # noqa: RUF009
    unread: list[Token] = field(default_factory=list)
    # Where the call gives a player's ink. What is played before that place has been paid for already.
    ink_told_at: float | None = None
    # What the call says that there is none of.
    absent: list[Thing] = field(default_factory=list)
    # By side: what the call calls that player, such as "Player A".
    names: dict[str, str] = field(default_factory=dict)
    company: Company | None = None
    # What a player only claims, which was left out.
    hearsay: list[str] = field(default_factory=list)

    @property
    def cards(self) -> list[Printed]:
        """The card of each thing that is named."""
        return [thing.card for thing in self.things if thing.card]

    @property
    def told(self) -> list[Happening]:
        """All that the call says happens, whether or not it names a card that does it."""
        effects = (*(deed.effect for deed in self.deeds), *(thing.does for thing in self.things))
        return [*self.taken, *filter(None, effects)]

    @property
    def is_whole(self) -> bool:
        """Whether everything that has a part is on the table."""
        asked = self.asked
        happenings = [*self.taken, asked.about, asked.other, *(each.effect for each in self.deeds)]
        parts: list[object] = [part for each in (*happenings, *(t.does for t in self.things)) if each for part in each]
        parts += [part for deed in self.deeds for part in (deed.card, deed.other, *(deed.singers or ()))]
        parts += [part for thing in self.things for part in (thing.at, thing.beneath, *thing.aims)]
        things_are_there = all(part in self.things for part in (*parts, asked.chosen) if isinstance(part, Thing))
        return things_are_there and asked.deed in (None, *self.deeds)

    @property
    def gist(self) -> Hashable:
        """Equal for readings that come to the same."""

        def plain(value: Any) -> Any:
            if type(value) in _PLAIN:
                return value
            match value:
                case Thing():
                    return self.things.index(value)
                case Printed():
                    return value.full_name
                case CardAbility():
                    return value.name
                case Deed():
                    return self.deeds.index(value)
                case dict():
                    return frozenset(value.items())
                case list() | tuple():
                    return tuple(map(plain, value))
            return value

        parts = [[v for k, v in vars(each).items() if k not in _OF_THE_TELLING] for each in (*self.things, *self.deeds)]
        return tuple(map(plain, (parts, self.counts, frozenset(self.closed), self.taken, self.asked)))
