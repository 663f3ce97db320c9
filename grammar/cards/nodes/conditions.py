"""Whether."""

from __future__ import annotations

from typing import Literal

from grammar.cards.nodes.events import Event, Period
from grammar.cards.nodes.parts_of_speech import Condition, Filter, Player, Selector
from grammar.cards.nodes.selectors import Holding


class Has(Condition):
    who: Player
    holding: Holding


class Exists(Condition):
    cards: Selector

    words = "there {cards:be} {cards}"


class Is(Condition):
    cards: Selector
    filter: Filter


class Alike(Condition):
    """The cards picked so far have the same name."""

    words = "they have the same name"


class Happened(Condition):
    event: Event
    period: Period


class Nth(Condition):
    """What triggered the ability is the nth such event this turn."""

    nth: int
    event: Event


class PlayedWith(Condition):
    means: Literal["Shift", "ink drop"]
    cards: Selector

    @property
    def words(self) -> str:
        return "you used Shift to play {cards}" if self.means == "Shift" else "you removed an ink drop to play {cards}"


class Turn(Condition):
    whose: Player


class FirstTurn(Condition):
    words = "this is your first turn"


class FirstPlayer(Condition):
    words = "you're the first player"


class Opponents(Condition):
    least: int

    words = "you have {least} or more opponents"


class Done(Condition):
    """ "If you do": all of the sentence before, or with `either`, any part that it offered."""

    either: bool = False

    words = "you do [either? either]"


class Not(Condition):
    condition: Condition

    words = "it isn't so that {condition}"


class And(Condition):
    conditions: tuple[Condition, ...]
