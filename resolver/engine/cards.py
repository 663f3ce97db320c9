"""Cards as printed, and cards in a game."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from string import capwords
from typing import TYPE_CHECKING, NamedTuple

from grammar.cards import nodes as n
from grammar.cards import wording
from resolver.engine.stops import UnknownNeeded

if TYPE_CHECKING:
    from resolver.engine.game import Player
    from resolver.engine.values import Values


class CardAbility(NamedTuple):
    name: str | None
    tree: n.Ability
    # As printed. One that is gained, or shares a paragraph with another, is put into words from its tree.
    printed_text: str | None = None
    # The id of the card that gave it, where it has a limit: each copy counts its own uses (CR 6.1.13.2).
    giver: str | None = None

    @property
    def identity(self) -> tuple[int, str | None]:
        return id(self.tree), self.giver

    @property
    def text(self) -> str:
        return (
            " ".join(re.sub(r"\([^()]*\)", "", self.printed_text).split())
            if self.printed_text
            else wording.ability(self.tree)
        )

    @property
    def title(self) -> str:
        return capwords(self.name) if self.name else "ability"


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

    @cached_property
    def folded_names(self) -> frozenset[str]:
        return frozenset(name.casefold() for name in self.names)

    def is_a(self, type: str) -> bool:
        if type == "non-character":
            return self.type != "character"
        return "Song" in self.classifications if type == "song" else self.type == type

    @cached_property
    def from_discard(self) -> tuple[CardAbility, ...]:
        """The triggered abilities that look for this card in the discard, and so work there (CR 6.1.12)."""

        def looks(tree: n.Ability) -> bool:
            return any(isinstance(c.cards, n.This) and isinstance(c.filter, n.In) for c in n.find(tree, n.Is))

        return tuple(a for a in self.abilities if isinstance(a.tree, n.Triggered) and looks(a.tree))


@dataclass(eq=False, slots=True)
class Face:
    """The piece of cardboard, which stays the same from zone to zone. With nothing printed it is unknown."""

    printed: Printed | None
    owner: Player
    id: str
    label: str = "an unknown card"
    # The situation gave it an id, so it is never taken for another copy.
    singled_out: bool = False
    # What this line of play supposes about an unknown card.
    facts: dict[frozenset[n.Filter], bool] | None = None
    # Pack Rush's starting ink (CR 10.2.2).
    marketing: bool = False


@dataclass(frozen=True)
class Played:
    """How a card was played."""

    shifted: bool = False
    ink_drops: int = 0
    singers: tuple[Card, ...] = ()


@dataclass(eq=False, slots=True)
class Card:
    """A card during one stay in one zone. Moving makes a new one (CR 7.1.6) and leaves this as it was last."""

    face: Face
    zone: str
    damage: int = 0
    exerted: bool = False
    drying: bool = False
    facedown: bool = False
    at: Card | None = None
    under: list[Card] = field(default_factory=list)
    # Cards of a deck that share a pile are in no known order among themselves.
    pile: int = 0
    played: Played = Played()
    diverted_to: n.Place | None = None
    damaged_by: Card | None = None
    # Something in this game refers to it, so it is no longer interchangeable with a copy.
    involved: bool = False
    became: Card | None = None
    covered_by: Card | None = None
    last_known: Values | None = None
    # The characters that were at a location when it left play.
    last_here: tuple[Card, ...] = ()

    def __str__(self) -> str:
        return self.face.label

    @property
    def owner(self) -> Player:
        return self.face.owner

    @property
    def name(self) -> str | None:
        return self.face.printed.full_name if self.face.printed else None

    @property
    def printed(self) -> Printed:
        if not self.face.printed:
            where = f"{self.owner.possessive} {self.zone}" if self.zone != "under" else "under another card"
            raise UnknownNeeded(f"Which card is the unknown one from {where}? The ruling depends on it.")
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
        return self.printed.is_a(type)

    @property
    def likeness(self) -> object:
        """Equal for cards between which no decision needs to choose."""
        face = self.face
        if not face.printed:
            return face.owner, self.zone, self.exerted, face.marketing, frozenset((face.facts or {}).items())
        if self.involved or face.singled_out or self.under or face.printed.type == "location":
            return self
        return face.printed, face.owner, self.zone, self.damage, self.exerted, self.drying, self.at


def shared_names(cards: Sequence[Card]) -> set[str]:
    return set.intersection(*(set(card.printed.names) for card in cards))
