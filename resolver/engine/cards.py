"""Cards as printed, cards in a game, and the players who own them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from string import capwords
from typing import NamedTuple

from grammar.cards import nodes as n
from grammar.cards.wording.words import agreeing

ZONES = ("hand", "deck", "discard", "inkwell", "play")
_titled = lru_cache(1000)(capwords)
_VOICES = {"me": ("you", "your"), "opp": ("your opponent", "your opponent's")}


class CardAbility(NamedTuple):
    name: str | None
    tree: n.Ability
    # The printed paragraph that it comes from, which is all that may be quoted of it, and whether it fills that.
    paragraph: str = ""
    is_whole: bool = False
    # The card that gave it, where it has a limit: each copy counts its own uses (CR 6.1.13.2).
    giver: Card | None = None

    @property
    def identity(self) -> tuple[int, Card | None]:
        return id(self.tree), self.giver

    @property
    def title(self) -> str:
        return _titled(self.name) if self.name else "ability"


@dataclass(frozen=True, eq=False)
class Printed:
    full_name: str
    names: tuple[str, ...]
    type: str
    cost: int
    inkable: bool
    inks: tuple[str, ...]
    classifications: tuple[str, ...]
    strength: int | None
    willpower: int | None
    lore: int | None
    move_cost: int | None
    abilities: tuple[CardAbility, ...]

    folded_names: frozenset[str] = field(init=False)
    # Each word for a type that it answers to.
    types: frozenset[str] = field(init=False)
    # The triggered abilities that look for this card in the discard, and so work there (CR 6.1.12).
    from_discard: tuple[CardAbility, ...] = field(init=False)
    # The static abilities that may be about playing it, and so work outside play.
    about_playing: tuple[CardAbility, ...] = field(init=False)

    def __post_init__(self) -> None:
        song, other = "Song" in self.classifications, self.type != "character"
        vars(self).update(
            folded_names=frozenset([name.casefold() for name in self.names]),
            types=frozenset([self.type, *["song"] * song, *["non-character"] * other]),
            from_discard=tuple([each for each in self.abilities if _looks_for_its_card(each.tree)]),
            about_playing=tuple([each for each in self.abilities if _is_about_playing(each.tree)]),
        )

    def is_a(self, type: str) -> bool:
        return type in self.types


def _looks_for_its_card(tree: n.Ability) -> bool:
    tests = n.find(tree, n.Is) if isinstance(tree, n.Triggered) else ()
    return any(isinstance(test.cards, n.This) and isinstance(test.filter, n.In) for test in tests)


def _is_about_playing(tree: n.Ability) -> bool:
    return isinstance(tree, n.Static) and any(
        isinstance(node, n.Pays | n.MayPlay)
        or (isinstance(node, n.Cant) and node.verb is n.Verb.PLAY)
        or (isinstance(node, n.Gains) and isinstance(node.ability, n.Shift))
        for node in n.walk(tree)
    )


@dataclass(slots=True)
class Values:
    """What a card is at one moment, with all that modifies it."""

    stats: dict[str, int]
    keywords: dict[str, int]
    classifications: tuple[str, ...]
    abilities: list[CardAbility]
    # Of those, the static ones, and the verbs that the triggered ones watch for.
    statics: list[CardAbility]
    watched: frozenset[n.Verb]


class UnlistedInk(NamedTuple):
    """Ink that a situation leaves out: how many cards it could be, and how much has been paid since it readied."""

    counts: range = range(100)
    spent: int = 0
    all_exerted: bool = False


@dataclass(eq=False, slots=True)
class Player:
    name: str
    # What the situation gave; reading anything else is an assumption.
    stated: frozenset[str] = frozenset()
    lore: int = 0
    ink_drops: int = 0
    lost: bool = False
    in_team: bool = False
    unlisted_ink: UnlistedInk | None = None
    zones: dict[str, tuple[Card, ...]] = field(default_factory=lambda: dict.fromkeys(ZONES, ()))

    def __str__(self) -> str:
        return _VOICES[self.name][0] if self.name in _VOICES else self.name

    @property
    def possessive(self) -> str:
        return _VOICES[self.name][1] if self.name in _VOICES else f"{self.name}'s"

    @property
    def their(self) -> str:
        return "your" if self.name == "me" else "their"

    def does(self, verb_phrase: str) -> str:
        return f"{self} {agreeing(verb_phrase, self.name != 'me')}"

    def opposes(self, other: Player) -> bool:
        return other is not self and not (self.in_team and other.in_team)

    @property
    def hand(self) -> tuple[Card, ...]:
        return self.zones["hand"]

    @property
    def deck(self) -> tuple[Card, ...]:
        return self.zones["deck"]

    @property
    def in_play(self) -> list[Card]:
        """Not an action, which is in the Play zone only while it resolves."""
        return [card for card in self.zones["play"] if card.face.type != "action"]

    @property
    def ready_ink(self) -> list[Card]:
        return [card for card in self.zones["inkwell"] if not card.exerted]


class Face:
    """The piece of cardboard, which stays the same from zone to zone. With nothing printed it is unknown."""

    __slots__ = ("id", "label", "marketing", "name", "owner", "printed", "singled_out", "type")

    def __init__(
        self, owner: Player, id: str, printed: Printed | None = None, label: str = "", singled_out: bool = False
    ) -> None:
        self.owner, self.id, self.printed = owner, id, printed
        self.name: str | None = printed.full_name if printed else None
        self.type: str | None = printed.type if printed else None
        self.label = label if printed else "an unknown card"
        # The situation gave it an id, so it is never taken for another copy.
        self.singled_out = bool(printed) and singled_out
        # Pack Rush's starting ink (CR 10.2.2).
        self.marketing = False


class UnknownNeeded(Exception):
    """An unknown card has to be read."""

    def __init__(self, card: Card) -> None:
        self.card = card


class Played(NamedTuple):
    """How a card was played."""

    shifted: bool = False
    ink_drops: int = 0
    singers: tuple[Card, ...] = ()


_AS_USUAL = Played()


@dataclass(eq=False, repr=False, slots=True)
class Card:
    """A card during one stay in one zone. Moving makes a new one (CR 7.1.6) and leaves this as it was last."""

    face: Face
    zone: str
    owner: Player = field(init=False)
    name: str | None = field(init=False)
    facedown: bool = False
    played: Played = _AS_USUAL
    # The rest changes during its stay, so `positions.py` keeps each of these.
    damage: int = 0
    exerted: bool = False
    drying: bool = False
    at: Card | None = None
    under: tuple[Card, ...] = ()
    diverted_to: n.Place | None = None
    damaged_by: Card | None = None
    # Something in this game refers to it, so it is no longer interchangeable with a copy.
    involved: bool = False
    became: Card | None = None
    covered_by: Card | None = None
    last_known: Values | None = None
    # The characters that were at a location when it left play.
    last_here: tuple[Card, ...] = ()

    def __post_init__(self) -> None:
        self.owner, self.name = self.face.owner, self.face.name

    def __str__(self) -> str:
        return self.face.label

    @property
    def printed(self) -> Printed:
        if not self.face.printed:
            raise UnknownNeeded(self)
        return self.face.printed

    @property
    def gone(self) -> bool:
        return self.became is not None

    @property
    def in_play(self) -> bool:
        return self.zone == "play" and self.became is None

    @property
    def on_top(self) -> Card:
        """This card, or the one since shifted onto it, which takes over its effects (CR 8.10.5)."""
        return self.covered_by.on_top if self.covered_by else self

    def is_a(self, type: str) -> bool:
        return type in (self.face.printed or self.printed).types

    def is_same(self, other: Card) -> bool:
        """Text follows a card from zone to zone, but one that left play and came back is a new card (CR 7.1.6)."""
        came_back = self.zone == other.zone == "play" and self.on_top is not other.on_top
        return self.face is other.face and not came_back


def shared_names(cards: Sequence[Card]) -> set[str]:
    return set.intersection(*(set(card.printed.names) for card in cards))
