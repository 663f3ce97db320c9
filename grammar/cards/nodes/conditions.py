"""When, and whether."""

from __future__ import annotations

from typing import Literal

from grammar.cards.nodes.base import Condition, Filter, Node, Player, Selector
from grammar.cards.nodes.selectors import Holding, In
from grammar.cards.nodes.verbs import Verb

Period = Literal["this turn", "this way", "just now"]


class Event(Node):
    """A pattern for something that happens: who did it, to which cards, with which other card, and how."""

    verb: Verb
    who: Player | None = None
    cards: Selector | None = None
    other: Selector | None = None
    manner: str | None = None
    origin: In | None = None
    destination: In | None = None
    paying: int | None = None


class Trigger(Node):
    event: Event
    provided: Condition | None = None
    nth: int | None = None


class Has(Condition):
    who: Player
    holding: Holding


class Exists(Condition):
    cards: Selector


class Is(Condition):
    cards: Selector
    filter: Filter


class Alike(Condition):
    """The cards picked so far have the same name."""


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


class Turn(Condition):
    whose: Player


class FirstTurn(Condition):
    pass


class FirstPlayer(Condition):
    pass


class Opponents(Condition):
    least: int


class Done(Condition):
    """ "If you do": all of the sentence before, or with `either`, any part that it offered."""

    either: bool = False


class Not(Condition):
    condition: Condition


class And(Condition):
    conditions: tuple[Condition, ...]
