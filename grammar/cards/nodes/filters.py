"""What a card must be to fit a selector."""

from __future__ import annotations

from typing import Literal

from grammar.cards.nodes.base import Filter, Player, Selector
from grammar.cards.nodes.conditions import Event, Period
from grammar.cards.nodes.selectors import Bound, Stat


class OfType(Filter):
    """Any of these: character, item, location, action, song."""

    types: tuple[str, ...]
    card: bool = False


class Classified(Filter):
    """Any of these classifications or ink types."""

    names: tuple[str, ...]


class Named(Filter):
    names: tuple[str, ...]


class InState(Filter):
    """Ready, exerted, damaged, undamaged, inkable, challenging or being challenged."""

    state: str


class WithKeyword(Filter):
    keyword: str


class Valued(Filter):
    stat: Stat
    bound: Bound


class Total(Filter):
    """A limit on the picked cards together."""

    stat: Stat
    bound: Bound


class Extreme(Filter):
    """The highest or the lowest among the cards that fit, or with `each_player`, among each player's."""

    stat: Stat
    end: Literal["highest", "lowest"]
    each_player: bool = False


class Other(Filter):
    than: tuple[Selector, ...] = ()


class Whose(Filter):
    player: Player


class Among(Filter):
    """One of the cards just looked at, revealed or chosen that hasn't been put anywhere yet."""


class At(Filter):
    location: Selector


class Under(Filter):
    host: Selector


class OverCards(Filter):
    """With a card under it."""


class Challenging(Filter):
    defender: Selector


class SameName(Filter):
    """As those cards; with none given, as the others picked with it."""

    cards: Selector | None


class DifferentNames(Filter):
    """Each name counts once."""


class ThatName(Filter):
    """The name that a player named, or that the cards revealed share."""


class Sang(Filter):
    """Sang the song that is resolving."""


class Did(Filter):
    event: Event
    period: Period


class Without(Filter):
    filter: Filter


class AllOf(Filter):
    filters: tuple[Filter, ...]


class AnyOf(Filter):
    filters: tuple[Filter, ...]
