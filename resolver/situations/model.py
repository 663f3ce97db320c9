"""A situation that has been read and checked. docs/situations.md describes the format."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from resolver.engine.cards import Printed
from resolver.engine.game import Variant


@dataclass(eq=False)
class Entry:
    """One card. With nothing printed it is unknown."""

    printed: Printed | None
    id: str = ""
    singled_out: bool = False
    label: str = "an unknown card"
    damage: int = 0
    exerted: bool = False
    drying: bool = False
    facedown: bool = False
    # As it was typed, and the card that it names.
    at: str | None = None
    location: Entry | None = None
    under: list[Entry] = field(default_factory=list)
    stated: frozenset[str] = frozenset()


@dataclass(eq=False)
class Seat:
    name: str
    stated: frozenset[str]
    lore: int
    ink_drops: int
    zones: dict[str, list[Entry]]

    @property
    def entries(self) -> list[Entry]:
        return [each for zone in self.zones.values() for entry in zone for each in (entry, *entry.under)]


@dataclass(frozen=True)
class Settled:
    """One of an action's `decisions`. Cards and players are given by full name, id or name; None is an unknown card."""

    asker: str
    kind: str
    value: Any
    ability: str | None = None
    # "chance" or "order" for a decision that isn't a player's pick for an effect.
    nature: str | None = None
    nth: int = 1


@dataclass
class Action:
    verb: str
    card: str = ""
    # The target of a challenge, or where a character moves to.
    other: str = ""
    shift_onto: tuple[str, ...] = ()
    sung_by: tuple[str, ...] = ()
    via: str | None = None
    ability: str | None = None
    drops: int = 0
    # Which of a team takes it.
    by: str | None = None
    choose: tuple[str, ...] = ()
    decisions: tuple[Settled, ...] = ()


@dataclass
class Situation:
    seats: list[Seat]
    active: str
    actions: list[Action]
    variant: Variant = field(default_factory=Variant)
    turn: int | None = None
    seed: int | None = None
    assumptions: list[str] = field(default_factory=list)
    # By player: cards that are played or inked but listed nowhere, and so are taken to be in hand.
    unlisted: dict[tuple[str, str], Printed] = field(default_factory=dict)
