"""How much."""

from __future__ import annotations

from grammar.cards.nodes.events import Period
from grammar.cards.nodes.parts_of_speech import Amount, Player, Quantity, Selector
from grammar.cards.nodes.selectors import Stat
from grammar.cards.nodes.verbs import Verb


class Count(Quantity):
    cards: Selector

    only_looks = True


class Value(Quantity):
    """A stat of some cards, added up."""

    stat: Stat
    cards: Selector


class InkTypes(Quantity):
    cards: Selector

    only_looks = True


class InkDropsHeld(Quantity):
    who: Player

    words = "ink drop {who} {who:have}"


class Tally(Quantity):
    """How much damage was removed or moved, or how much lore was lost."""

    verb: Verb
    period: Period


class ThatMany(Quantity):
    words = "that number"


class Refusals(Quantity):
    """The players who didn't do what the sentence before offered."""

    words = "opponent who doesn't"


class Plus(Quantity):
    amount: Amount
    more: int


class Capped(Quantity):
    amount: Amount
    most: int


class UpTo(Quantity):
    """The player's choice from 0; with no limit, "any number"."""

    most: int | None

    words = "up to {most}"


class OrMore(Quantity):
    """One trigger for the whole group, however large."""

    least: int


class Everything(Quantity):
    words = "all"


class Until(Quantity):
    """As many as it takes to leave that number of cards in the zone."""

    size: Amount
