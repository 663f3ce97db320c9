"""Whether."""

from typing import Any, Literal

from grammar.cards import nodes as n
from grammar.cards.builders.filters import Kind, all_of, cost_is, ordered, size_or
from grammar.cards.builders.sense import require

Holdings = n.Holding | tuple[n.Holding, ...]
Counter = Literal["lore", "ink drop"]
_ONE_OR_MORE = n.Bound(">=", 1)


def and_(*conditions: n.Condition | None) -> Any:
    flat = [part for c in conditions if c for part in (c.conditions if isinstance(c, n.And) else (c,))]
    return n.And(tuple(flat)) if len(flat) > 1 else next(iter(flat), None)


def has(who: n.Player, holdings: Holdings) -> n.Condition:
    condition: n.Condition = and_(*(n.Has(who, holding) for holding in both_holdings(holdings)))
    return condition


def has_not(who: n.Player, holdings: Holdings) -> n.Condition:
    return n.Not(has(who, holdings))


def both_holdings(*parts: Holdings) -> tuple[n.Holding, ...]:
    return tuple(holding for part in parts for holding in (part if isinstance(part, tuple) else (part,)))


def holding(bound: n.Bound, stock: Kind | Counter) -> n.Holding:
    if isinstance(stock, str):
        return n.Holding(stock, bound)
    # The holder says whose zone it is.
    require(not any(isinstance(f, n.In) and isinstance(f.whose, n.Players) for f in stock.filters))
    filters = (n.In(f.zone) if isinstance(f, n.In) else f for f in stock.filters)
    return n.Holding(n.Cards("all", None, ordered(filters)), bound)


def holding_cards(cards: n.Selector) -> Holdings:
    match cards:
        case n.Cards("some", 1, filters):
            return holding(_ONE_OR_MORE, Kind(filters, False))
        case n.Either((n.Cards("some", 1, first), n.Cards("some", 1, second))):
            alternatives = (all_of(Kind(filters, False)) for filters in (first, second))
            return holding(_ONE_OR_MORE, Kind((n.AnyOf(tuple(alternatives)),), False))
        case n.Cards("all", _, filters) if len(names := [f for f in filters if isinstance(f, n.Named)]) > 1:
            shared = [f for f in filters if f not in names]
            return tuple(holding(_ONE_OR_MORE, Kind((*shared, name), False)) for name in names)
    require(False)
    return ()


def holding_than(beyond: n.Comparison, stock: Kind | Counter, player: n.Player) -> n.Holding:
    return holding(n.Bound(beyond, player), stock)


def holding_most(stock: Kind | Counter) -> n.Holding:
    return holding(n.Bound(">=", n.Players("all", "player")), stock)


def holding_any(*filters: n.Filter | None) -> n.Holding:
    require(any(isinstance(f, n.Valued) and f.stat == "strength" for f in filters))
    return holding(_ONE_OR_MORE, Kind(ordered([*filters, n.OfType(("character",))]), True))


def holding_ink_drop() -> n.Holding:
    return n.Holding("ink drop", _ONE_OR_MORE)


def holding_ink(number: int, beyond: str) -> n.Holding:
    return holding(size_or(number, beyond), Kind((n.In("inkwell"), n.OfType((), card=True)), True))


def lore_stock() -> Counter:
    return "lore"


def ink_drop_stock() -> Counter:
    return "ink drop"


def exactly(number: int) -> n.Bound:
    return n.Bound("=", number)


def none() -> n.Bound:
    return exactly(0)


def sang_this_song(cards: n.Selector) -> n.Condition:
    require(isinstance(cards, n.Cards))
    return n.Exists(n.changed(cards, filters=ordered([*vars(cards)["filters"], n.Sang()])))


def is_(cards: n.Selector, filter: n.Filter) -> n.Condition:
    return n.Alike() if filter == n.SameName(None) else n.Is(cards, filter)


def subject_is(filter: n.Filter) -> n.Condition:
    return n.Is(n.Subject(), filter)


def costs_(cards: n.Selector, number: int, beyond: str | None) -> n.Condition:
    return n.Is(cards, cost_is(number, beyond))


def chosen_is(cards: n.Selector) -> n.Condition:
    require(isinstance(cards, n.Cards) and cards.pick == "some")
    return n.Is(n.Ref("card", "chosen"), all_of(Kind(vars(cards)["filters"], False)))


def just_discarded(who: n.Player, cards: n.Selector) -> n.Condition:
    require(not n.find(cards, n.Did))
    return n.Happened(n.Event(n.Verb.DISCARD, who, cards), "this way")


def didnt(who: n.Player, event: n.Event, period: n.Period) -> n.Condition:
    return n.Not(n.Happened(n.changed(event, who=who), period))


def nth_card(nth: int, who: n.Player, event: n.Event) -> n.Condition:
    return n.Nth(nth, n.changed(event, who=who))


def none_did(cards: n.Selector, event: n.Event, period: n.Period) -> n.Condition:
    require(isinstance(cards, n.Cards))
    return n.Not(n.Happened(n.changed(event, cards=n.changed(cards, pick="some", count=1)), period))
