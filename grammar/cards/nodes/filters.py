"""What a card must be to fit a selector."""

from __future__ import annotations

from typing import Literal

from grammar.cards.nodes.events import Event, Period
from grammar.cards.nodes.parts_of_speech import Filter, Player, Selector
from grammar.cards.nodes.selectors import Bound, Stat


class OfType(Filter):
    """Any of these: character, item, location, action, song."""

    types: tuple[str, ...]
    card: bool = False

    steady = True


class Classified(Filter):
    """Any of these classifications or ink types."""

    names: tuple[str, ...]

    steady = True


class Named(Filter):
    names: tuple[str, ...]

    words = "named {names:or}"
    steady = True


class InState(Filter):
    """Ready, exerted, damaged, undamaged, inkable, challenging or being challenged."""

    state: str

    @property
    def words(self) -> str:
        return "with ◉" if self.state == "inkable" else self.state


class WithKeyword(Filter):
    keyword: str

    words = "with {keyword}"
    steady = True


class Valued(Filter):
    stat: Stat
    bound: Bound

    @property
    def steady(self) -> bool:
        return self.stat == "cost"


class Total(Filter):
    """A limit on the picked cards together."""

    stat: Stat
    bound: Bound


class Extreme(Filter):
    """The highest or the lowest among the cards that fit, or with `each_player`, among each player's."""

    stat: Stat
    end: Literal["highest", "lowest"]
    each_player: bool = False

    words = "with the {end} {stat:symbol}"


class Other(Filter):
    than: tuple[Selector, ...] = ()

    steady = True


class Whose(Filter):
    player: Player

    steady = True


class Among(Filter):
    """One of the cards just looked at, revealed or chosen that hasn't been put anywhere yet."""

    words = "revealed"
    adjective = True
    steady = True


class At(Filter):
    location: Selector

    words = "at {location}"


class Under(Filter):
    host: Selector

    words = "under {host}"


class OverCards(Filter):
    """With a card under it."""

    words = "with a card under them"


class Challenging(Filter):
    defender: Selector

    words = "challenging {defender}"


class SameName(Filter):
    """As those cards; with none given, as the others picked with it."""

    cards: Selector | None

    words = "with the same name [cards? as {cards}]"
    steady = True


class DifferentNames(Filter):
    """Each name counts once."""

    words = "with a different name"
    steady = True


class ThatName(Filter):
    """The name that a player named, or that the cards revealed share."""

    words = "with that name"
    steady = True


class Sang(Filter):
    """Sang the song that is resolving."""

    words = "that sang this song"
    steady = True


class Did(Filter):
    event: Event
    period: Period

    steady = True


class Without(Filter):
    filter: Filter

    words = "that isn't {filter:a}"
    steady = True


class AllOf(Filter):
    filters: tuple[Filter, ...]

    steady = True


class AnyOf(Filter):
    filters: tuple[Filter, ...]

    steady = True
