"""A situation that has been read and checked. docs/situations.md describes the format."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, count, filterfalse
from typing import Any

from grammar.cards import nodes as n
from resolver.engine.cards import Printed
from resolver.engine.trace import Step
from resolver.engine.variants import Variant
from resolver.situations.question import Question

# The zones whose cards a situation lists. Of the inkwell it gives only numbers.
ZONES = ("play", "hand", "deck", "discard")
# The turn actions, and the key of each in a file.
ACTION_KEYS = {
    n.Verb.PLAY: "play",
    n.Verb.QUEST: "quest",
    n.Verb.CHALLENGE: "challenge",
    n.Verb.ACTIVATE: "activate",
    n.Verb.BOOST: "boost",
    n.Verb.MOVE: "move",
    n.Verb.INK: "ink",
    n.Verb.END_TURN: "end_turn",
}
_FIRST_IDS = [f"u{number}" for number in range(1, 200)]
ACTION_VERBS = {key: verb for verb, key in ACTION_KEYS.items()}


@dataclass(eq=False, slots=True)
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
    location: Entry | None = None
    under: list[Entry] = field(default_factory=list)
    stated: frozenset[str] = frozenset()

    @property
    def handle(self) -> str:
        """What an action calls it."""
        return self.printed.full_name if self.printed and not self.singled_out else self.id


# Unknown cards are many and alike, so they share an entry, and get their ids only in a game.
UNKNOWN = Entry(None)


@dataclass(eq=False)
class Seat:
    name: str
    stated: frozenset[str] = frozenset()
    lore: int = 0
    ink_drops: int = 0
    zones: dict[str, list[Entry]] = field(default_factory=lambda: {zone: [] for zone in (*ZONES, "inkwell")})

    @property
    def ink(self) -> int:
        return len(self.zones["inkwell"]) - self.exerted_ink

    @property
    def exerted_ink(self) -> int:
        return sum(entry.exerted for entry in self.zones["inkwell"])

    @property
    def entries(self) -> list[Entry]:
        return [each for zone in self.zones.values() for entry in zone for each in (entry, *entry.under)]

    @property
    def known(self) -> list[Entry]:
        known = []
        for zone in self.zones.values():
            for entry in zone if zone.count(UNKNOWN) < len(zone) else ():
                if entry.printed:
                    known.append(entry)
                    known += [under for under in entry.under if under.printed] if entry.under else ()
        return known


def unknown_ids(seats: list[Seat]) -> Iterator[str]:
    taken = {entry.id.lower() for seat in seats for entry in seat.known} | {seat.name.lower() for seat in seats}
    ids = chain(_FIRST_IDS, map("u{}".format, count(len(_FIRST_IDS) + 1)))
    return filterfalse(taken.__contains__, ids) if any(id[0] == "u" for id in taken if id) else ids


@dataclass(frozen=True)
class Settled:
    """One of an action's `decisions`. Cards and players are given by full name, id or name; None is an unknown card."""

    asker: str
    kind: str
    value: Any
    ability: str | None = None
    # "chance", "order" or "copy" for a decision that isn't a player's pick for an effect.
    nature: str | None = None
    nth: int = 1


@dataclass
class Action:
    verb: n.Verb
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
    assumptions: list[Step] = field(default_factory=list)
    # By player: cards that are played or inked but listed nowhere, and so are taken to be in hand.
    unlisted: dict[tuple[str, str], Printed] = field(default_factory=dict)
    # The names that `variant` was made from.
    format: str | None = None
    difficulty: str | None = None
    # The cards that it gives by their stats and text, each with the keys that were stated.
    cards: dict[Printed, frozenset[str]] = field(default_factory=dict)
    stated: frozenset[str] = frozenset()
    question: Question | None = None
