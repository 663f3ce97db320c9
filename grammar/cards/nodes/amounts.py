"""How much."""

from __future__ import annotations

from grammar.cards.nodes.base import Amount, Player, Quantity, Selector
from grammar.cards.nodes.conditions import Period
from grammar.cards.nodes.selectors import Stat
from grammar.cards.nodes.verbs import Verb


class Count(Quantity):
    cards: Selector


class Value(Quantity):
    """A stat of some cards, added up."""

    stat: Stat
    cards: Selector


class InkTypes(Quantity):
    cards: Selector


class InkDropsHeld(Quantity):
    who: Player


class Tally(Quantity):
    """How much damage was removed or moved, or how much lore was lost."""

    verb: Verb
    period: Period


class ThatMany(Quantity):
    pass


class Refusals(Quantity):
    """The players who didn't do what the sentence before offered."""


class Plus(Quantity):
    amount: Amount
    more: int


class Capped(Quantity):
    amount: Amount
    most: int


class UpTo(Quantity):
    """The player's choice from 0; with no limit, "any number"."""

    most: int | None


class OrMore(Quantity):
    """One trigger for the whole group, however large."""

    least: int


class Everything(Quantity):
    pass


class Until(Quantity):
    """As many as it takes to leave that number of cards in the zone."""

    size: Amount
