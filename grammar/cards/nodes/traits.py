"""What a continuous effect makes true of a card or of a player."""

from __future__ import annotations

from typing import Literal

from grammar.cards.nodes.base import Ability, Amount, Effect, Selector, Trait
from grammar.cards.nodes.conditions import Event
from grammar.cards.nodes.effects import Play
from grammar.cards.nodes.selectors import Stat
from grammar.cards.nodes.verbs import Verb


class Gets(Trait):
    stat: Stat
    sign: Literal[1, -1]
    amount: Amount


class Gains(Trait):
    ability: Ability


class GainsClassification(Trait):
    name: str


class Loses(Trait):
    """A keyword, or an ability by its story name."""

    name: str


class CantGain(Trait):
    keyword: str


class Cant(Trait):
    verb: Verb
    other: Selector | None = None


class Can(Trait):
    verb: Verb
    other: Selector | None = None


class Must(Trait):
    verb: Verb
    other: Selector | None = None


class TakesNoDamage(Trait):
    from_challenges: bool


class SingsAs(Trait):
    more: int


class PrintedFloor(Trait):
    stat: Stat


class DealsDamageWith(Trait):
    stat: Stat


class Inkable(Trait):
    pass


class ShiftName(Trait):
    """Another name for Shift; with none, any name."""

    name: str | None


class EntersExerted(Trait):
    optional: bool = False
    reward: Effect | None = None


class EntersDamaged(Trait):
    damage: int


class Replaces(Trait):
    """What happens instead when the subject would `verb`; with no effect, nothing does."""

    verb: Verb
    effect: Effect | None
    which: Literal["every", "next", "first"] = "every"


class Pays(Trait):
    """A payment modifier."""

    sign: Literal[1, -1]
    amount: Amount
    event: Event
    which: Literal["every", "next", "first"] = "every"
    optional: bool = False


class MayPlay(Trait):
    """Leave to play cards from another zone or for another cost. The rider applies to a card so played."""

    price: Effect | None
    play: Play
    rider: Effect | None = None


class NextPlayed(Trait):
    cards: Selector
    effect: Effect


class UsesForFree(Trait):
    ability: str


class InksMore(Trait):
    pass


class InkEntersExerted(Trait):
    pass


class ReadiesAtMost(Trait):
    characters: int


class SkipsDraw(Trait):
    pass


class ShowsDeck(Trait):
    """Plays with the top card of their deck faceup."""


class NeedsLore(Trait):
    lore: int


class DeckCopies(Trait):
    """A deck-building rule. With no limit, any number."""

    name: str
    most: int | None


class DeckAnyInk(Trait):
    """A deck-building rule."""

    cards: Selector
