"""When."""

from __future__ import annotations

from typing import Literal

from grammar.cards.nodes.parts_of_speech import Condition, Player, Selector
from grammar.cards.nodes.selectors import In
from grammar.cards.nodes.tree import Node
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

    leaves_number = True
