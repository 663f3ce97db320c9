"""A noun and its filters: "opposing damaged Pirate character with cost 3 or less"."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from grammar.cards import nodes as n
from grammar.cards.builders.sense import require

_AT_OR_BEYOND: dict[str, n.Comparison] = {">": ">=", "<": "<="}
_STATS: dict[str, n.Stat] = {"¤": "strength", "⛉": "willpower", "◊": "lore", "cost": "cost"}


class Kind(NamedTuple):
    filters: tuple[n.Filter, ...]
    plural: bool


def ordered(filters: Iterable[n.Filter | None]) -> tuple[n.Filter, ...]:
    """Flat and in one order, so that word order that changes nothing leaves no trace."""
    flat = [part for f in filters if f for part in (f.filters if isinstance(f, n.AllOf) else (f,))]
    return tuple(sorted(set(flat), key=repr))


def head(classes: tuple[str, ...] | None, nouns: tuple[str, ...], card_word: str | None) -> Kind:
    types = tuple(noun.removesuffix("s") for noun in nouns)
    require("card" not in types or (types == ("card",) and not card_word))
    of_type = n.OfType((), card=True) if types == ("card",) else n.OfType(types, card=bool(card_word))
    return Kind(ordered([of_type, n.Classified(classes) if classes else None]), (card_word or nouns[-1])[-1] == "s")


def classes_alone(classes: tuple[str, ...]) -> Kind:
    return head(classes, ("character",), None)


def kind(*parts: Any) -> Kind:
    [noun] = [part for part in parts if isinstance(part, Kind)]
    filters = ordered([*noun.filters, *(part for part in parts if part is not noun)])
    match [f for f in filters if isinstance(f, n.At | n.OfType)]:
        case [n.At() as at, n.OfType((*others, "character")) as types] if others:
            # Only characters are ever at a location.
            split = n.AnyOf((n.OfType(tuple(others)), n.AllOf((at, n.OfType(("character",))))))
            filters = ordered([*(f for f in filters if f not in (at, types)), split])
    return Kind(filters, noun.plural)


def kind_or_noun(*parts: Any) -> Kind:
    """ "Character with Bodyguard or item": what follows the first noun is about it alone."""
    place = next(i for i, part in enumerate(parts) if isinstance(part, Kind))
    first, second = kind(*parts[place:-1]), head(None, (parts[-1],), None)
    require(len(first.filters) > 1 and not n.find(n.AllOf(first.filters), n.Cards))
    return Kind(ordered([*parts[:place], n.AnyOf((all_of(first), all_of(second)))]), first.plural)


def plural_kind(kind: Kind) -> Kind:
    require(kind.plural)
    return kind


def all_of(kind: Kind) -> n.Filter:
    return n.AllOf(kind.filters) if len(kind.filters) > 1 else kind.filters[0]


def any_kind(*kinds: Kind) -> n.Filter:
    return n.AnyOf(tuple(map(all_of, kinds)))


def any_of(*filters: n.Filter) -> n.Filter:
    return n.AnyOf(filters)


def zone(whose: n.Player, name: Any) -> n.In:
    return n.In(name.removesuffix("s"), whose)


def any_zone(name: str) -> n.In:
    return zone(n.Players("some", "player"), name)


def did(event: n.Event, period: n.Period | None) -> n.Filter:
    return n.Did(event, period or "just now")


def named(*names: str) -> n.Filter:
    return n.Named(names)


def named_each(*names: str) -> n.Filter:
    return n.AllOf(tuple(n.Named((name,)) for name in names))


def not_a(kind: Kind) -> n.Filter:
    return n.Without(all_of(kind))


def with_keywords(*keywords: str) -> n.Filter:
    return any_of(*map(n.WithKeyword, keywords)) if keywords[1:] else n.WithKeyword(keywords[0])


def uninkable_card() -> n.Filter:
    return n.Without(inkable_card())


def inkable_card() -> n.Filter:
    return n.InState("inkable")


def challenging_(defender: n.Selector | None) -> n.Filter:
    return n.Challenging(defender) if defender else n.InState("challenging")


def stat(symbol: str) -> n.Stat:
    return _STATS[symbol]


def comparison(word: str) -> str:
    return ">" if word in ("more", "greater") else "<"


def size_or(amount: n.Amount, beyond: str | None) -> n.Bound:
    return n.Bound(_AT_OR_BEYOND[beyond] if beyond else "=", amount)


def damage_bound(number: int, beyond: str) -> n.Filter:
    return n.Valued("damage", size_or(number, beyond))


def cost_is(number: int, beyond: str | None) -> n.Filter:
    return n.Valued("cost", size_or(number, beyond))


def stat_is(number: int, before: str | None, stat: n.Stat, after: str | None) -> n.Filter:
    require(not (before and after))
    return n.Valued(stat, size_or(number, before or after))


def total_is(stat: n.Stat, number: int, beyond: str) -> n.Filter:
    return n.Total(stat, size_or(number, beyond))


def stat_within(stat: n.Stat, beyond: str, value: n.Amount) -> n.Filter:
    return n.Valued(stat, size_or(value, beyond))


def same_stat(stat: n.Stat, beyond: str) -> n.Filter:
    return stat_within(stat, beyond, n.Value(stat, n.Ref("card")))


def highest_or_tied(stat: n.Stat, again: n.Stat) -> n.Filter:
    require(stat == again)
    return n.Extreme(stat, "highest")


def same_name(cards: n.Selector | None) -> n.Filter:
    # A bare "characters" tells none apart, so what follows it belongs to it.
    require(not isinstance(cards, n.Cards) or len(cards.filters) > 1)
    return n.SameName(cards)


def different_name(cards: n.Selector | None) -> n.Filter:
    return n.Without(n.SameName(cards)) if cards else n.DifferentNames()
