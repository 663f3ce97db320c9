"""What rules code asks when there is more than one way on. Whoever runs the game answers."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from enum import IntEnum
from typing import Any, Literal, NamedTuple, Protocol

from resolver.engine.cards import Card, Player
from resolver.engine.trace import Step

Form = Literal["may", "pick", "mode", "amount", "name", "resolve"]
# What a decision is when it isn't a player's pick for an effect: luck or what an unknown is, the order of some cards,
# or which of several copies an action means.
Nature = Literal["chance", "order", "copy"]


class Weight(IntEnum):
    """Of a refusal. The weightiest is the one to tell."""

    ABSENT = 0
    SURPLUS = 1
    MISFIT = 2
    FORBIDDEN = 3


class Refusal(NamedTuple):
    """Why something can't be picked."""

    weight: Weight
    reason: Step


class Decision(NamedTuple):
    kind: Form
    # The card whose text asks, or the player where a game rule does.
    asker: Card | Player
    ability: str | None
    options: Sequence[Any]
    describe: Callable[[Any], Step]
    why_not: Callable[[Card | Player], Refusal] | None = None
    # The pick is part of a cost, so a wrong one makes the whole action illegal.
    paying: bool = False
    nature: Nature | None = None


class Chooser(Protocol):
    def choose(self, decision: Decision) -> int:
        """The index of the option taken."""

    def asked_for(self, asker: Card | Player, nature: Nature | None) -> Collection[str | None]:
        """Names and ids wanted for this card's next pick. Like copies are one option, and these stand for it."""
