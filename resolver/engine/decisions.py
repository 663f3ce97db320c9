"""What rules code asks when there is more than one way on. Whoever runs the game answers."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol

from resolver.engine.rules import Rule

if TYPE_CHECKING:
    from resolver.engine.cards import Card
    from resolver.engine.game import Player

Kind = Literal["may", "pick", "mode", "amount", "name", "resolve"]


class Refusal(NamedTuple):
    """Why something can't be picked. The weightiest is the one to tell."""

    weight: int
    reason: str
    rules: tuple[Rule, ...]


@dataclass
class Decision:
    kind: Kind
    # The card whose text asks, or the player where a game rule does.
    asker: Card | Player
    ability: str | None
    options: Sequence[Any]
    describe: Callable[[Any], str]
    why_not: Callable[[Card | Player], Refusal] | None = None
    # The pick is part of a cost, so a wrong one makes the whole action illegal.
    paying: bool = False
    # Luck, or what an unknown card is, rather than a player's will.
    chance: bool = False
    # It only puts cards in order, which isn't picking them for an effect.
    ordering: bool = False
    # For the bag: the options worth exploring, when the order of the others changes nothing.
    worth_trying: Callable[[], list[int] | None] = lambda: None


class Chooser(Protocol):
    def choose(self, decision: Decision) -> int:
        """The index of the option taken."""

    def asked_for(self, asker: Card) -> Collection[str | None]:
        """Ids wanted for this card's next pick. Interchangeable copies are one option, and these stand for it."""

    def checkpoint(self, moment: object) -> None:
        """Called between two abilities of the bag, where the state and `moment` say all about what is to come."""
