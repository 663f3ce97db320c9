"""Which cards and which players."""

from typing import Any

from grammar.cards import nodes as n
from grammar.cards.builders.filters import Kind, ordered
from grammar.cards.builders.sense import require

_PRONOUNS = {"it": "it", "its": "it", "they": "them", "them": "them", "their": "them"}
_AMONG = (n.Among(), n.OfType((), card=True))


def a(kind: Kind) -> n.Cards:
    return n.Cards("some", 1, kind.filters)


def another(kind: Kind) -> n.Cards:
    return n.Cards("some", 1, ordered([*kind.filters, n.Other()]))


def chosen(before: int | None, count: n.Amount | None, after: int | None, kind: Kind) -> n.Cards:
    return n.Cards("chosen", count or 1, ordered([*kind.filters, n.Other() if before or after else None]))


def a_chosen(kind: Kind) -> n.Cards:
    return chosen(None, 1, None, kind)


def some(count: n.Amount, kind: Kind) -> n.Cards:
    return n.Cards("some", count, kind.filters)


def or_more(least: int, kind: Kind) -> n.Cards:
    return some(n.OrMore(least), kind)


def every(kind: Kind) -> n.Cards:
    # "All other items with the same name" looks back at the card before.
    filters = (n.SameName(n.Ref("card")) if f == n.SameName(None) else f for f in kind.filters)
    return n.Cards("all", None, ordered(filters))


def the_extreme(extreme: n.Extreme, kind: Kind) -> n.Cards:
    """In "the highest cost character each opponent has", each has their own."""
    require(not kind.plural)
    each_player = n.Whose(all_opponents()) in kind.filters
    return n.Cards("tied", 1, ordered([*kind.filters, n.changed(extreme, each_player=each_player)]))


def the_kind(kind: Kind) -> n.Cards:
    if not kind.plural and any(isinstance(f, n.Extreme) for f in kind.filters):
        return n.Cards("tied", 1, kind.filters)
    require(any(isinstance(f, n.In | n.Under) for f in kind.filters))
    return every(kind)


def all_tied(kind: Kind, stat: n.Stat) -> n.Cards:
    require(n.Extreme(stat, "highest") in kind.filters)
    return every(kind)


def owned(whose: n.Player, kind: Kind) -> Kind:
    return Kind(ordered([*kind.filters, n.Whose(whose)]), kind.plural)


def every_of(kind: Kind) -> n.Cards:
    require(kind.plural)
    return every(kind)


def among(count: n.Amount) -> n.Cards:
    return n.Cards("some", count, _AMONG)


def any_among() -> n.Cards:
    return among(n.UpTo(None))


def rest() -> n.Cards:
    return n.Cards("all", None, _AMONG)


def at_random(count: int | None, kind: Kind, zone: n.In | None) -> n.Cards:
    return n.Cards("random", count, ordered([*kind.filters, zone]))


def _sharing_zone(first: n.Selector, second: n.Selector) -> tuple[n.Selector, ...]:
    """In "an item card or a song card from your discard", both come from there."""
    if isinstance(first, n.Cards) and isinstance(second, n.Cards) and not n.find(first, n.In):
        zones = [f for f in second.filters if isinstance(f, n.In)]
        first = n.changed(first, filters=ordered([*first.filters, *zones]))
    return first, second


def both(first: n.Selector, second: n.Selector) -> n.Selector:
    return n.Both(_sharing_zone(first, second))


def either(first: n.Selector, second: n.Selector) -> n.Selector:
    return n.Either(_sharing_zone(first, second))


def pronoun(word: str) -> n.Selector:
    return n.Ref(_PRONOUNS.get(word, "he"))


def that(noun: str) -> n.Selector:
    return n.Ref(noun.removesuffix("s"))


def the(role: str, noun: str) -> n.Selector:
    return n.Ref(noun.removesuffix("s"), role)


def the_played(noun: str) -> n.Selector:
    return the("played", noun)


def player_group(*words: str) -> str:
    return "player" if words == ("player",) else "opponent"


def all_opponents() -> n.Player:
    return n.Players("all", "opponent")


def each_player(group: Any, holding: n.Holding | None) -> n.Player:
    require(holding is None or isinstance(holding, n.Holding))
    return n.Players("all", group, holding=holding)


def players_with(holding: n.Holding) -> n.Player:
    return each_player("player", holding)
