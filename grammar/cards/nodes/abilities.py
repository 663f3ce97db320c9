"""The kinds of ability (CR 1.6). `limit` is how often a turn one can resolve."""

from __future__ import annotations

from grammar.cards.nodes.events import Trigger
from grammar.cards.nodes.parts_of_speech import Ability, Condition, Effect
from grammar.cards.nodes.traits import Replaces
from grammar.cards.nodes.tree import find


class Keyword(Ability):
    name: str
    value: int | None = None


class Shift(Ability):
    """`onto` is a classification or, for an item, a name; with none it is the card's own name."""

    cost: Effect
    variant: str | None = None
    onto: str | None = None
    temporary: bool = False


class Triggered(Ability):
    provided: Condition | None
    triggers: tuple[Trigger, ...]
    effect: Effect
    limit: int | None = None


class Activated(Ability):
    costs: tuple[Effect, ...]
    effect: Effect


class Static(Ability):
    effect: Effect
    limit: int | None = None


class AtWill(Ability):
    """A static "you may ..." that its player uses when they could use an activated ability."""

    provided: Condition | None
    effect: Effect
    limit: int | None = None


class Action(Ability):
    effect: Effect


def kind_of(ability: Ability) -> str:
    match ability:
        case Keyword() | Shift():
            return "keyword"
        case Triggered():
            return "triggered"
        case Activated():
            return "activated"
        case Action():
            return "effect"
    return "replacement" if find(ability, Replaces) else "static"
