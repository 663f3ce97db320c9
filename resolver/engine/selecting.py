"""Which of some cards a phrase fits. Every static ability does this to the table after every change."""

from __future__ import annotations

from collections.abc import Sequence
from operator import attrgetter

from grammar.cards import nodes as n
from resolver.engine import unknown, values
from resolver.engine.cards import Card
from resolver.engine.dispatch import fits, matching, players
from resolver.engine.game import Scope

# Filters that are about the cards together, not about each.
OF_THE_GROUP = n.Total | n.Extreme | n.DifferentNames
# These go first: they are quick, and the cards that they rule out aren't read.
_FIRST = {n.Whose: 0, n.Named: 1, n.OfType: 2, n.Classified: 3, n.Other: 4}
_is_known = attrgetter("name")


def means(selector: n.Selector, card: Card, scope: Scope) -> bool:
    """Whether the phrase could mean this card, wherever it is."""
    match selector:
        case n.This():
            return card is scope.source or card is scope.follow(scope.source)
        case n.Cards(pick, _, filters) if pick not in ("chosen", "tied") and not n.find(selector, n.Extreme):
            return bool(fitting([card], each_card(filters), scope))
        case n.Both(parts) | n.Either(parts):
            return any(means(part, card, scope) for part in parts)
    return any(card is found or card is scope.follow(found) for found in matching(selector, scope))


def each_card(filters: Sequence[n.Filter]) -> list[n.Filter]:
    return [f for f in filters if not isinstance(f, OF_THE_GROUP) and not (isinstance(f, n.SameName) and not f.cards)]


def fitting(cards: Sequence[Card], filters: Sequence[n.Filter], scope: Scope) -> list[Card]:
    """The cards that fit, once it is decided how many of the unknown ones do."""
    table = scope.game.table
    if not (table and cards is table.in_play):
        if not all(map(_is_known, cards)):
            return unknown.settled(cards, filters, scope)
        cards = list(dict.fromkeys(cards))
    for filter in sorted(filters, key=lambda each: _FIRST.get(type(each), len(_FIRST))) if filters[1:] else filters:
        cards = cards and narrowed(cards, filter, scope)
    return list(cards)


def narrowed(cards: Sequence[Card], filter: n.Filter, scope: Scope) -> list[Card]:
    """Known cards only. For the commonest filters, what they refer to is looked up once for all the cards."""
    game = scope.game
    if isinstance(filter, n.OfType):
        return _of_type(cards, frozenset(filter.types)) if filter.types else list(cards)
    if isinstance(filter, n.Whose):
        owners = players(filter.player, scope)
        return [card for card in cards if card.owner in owners]
    if isinstance(filter, n.Named):
        return named(cards, filter.names)
    if isinstance(filter, n.Classified):
        game.reads.add(values.CLASSIFICATIONS)
        wanted, table = set(filter.names), values.derive(game).cards
        return [
            card
            for card in cards
            if not wanted.isdisjoint(
                (card.last_known or table.get(card) or values.as_printed(card.printed)).classifications
            )
        ]
    if isinstance(filter, n.Other):
        for found in (found for each in filter.than for found in matching(each, scope)):
            top, face = found.on_top, found.face
            cards = [card for card in cards if card is not top and not (card.face is face and card.is_same(found))]
        return list(cards)
    game.budget.spend(2 * len(cards))
    game.reads.update([card.face for card in cards])
    test = fits.by_type[type(filter)]
    return [card for card in cards if test(filter, card, scope)]


def _of_type(cards: Sequence[Card], types: frozenset[str]) -> list[Card]:
    return [card for card in cards if card.face.type in types or not types.isdisjoint(card.printed.types)]


def named(cards: Sequence[Card], names: Sequence[str]) -> list[Card]:
    wanted = {name.casefold() for name in names}
    return [card for card in cards if not wanted.isdisjoint((card.face.printed or card.printed).folded_names)]


def at_extreme(cards: Sequence[Card], extreme: n.Extreme, scope: Scope) -> list[Card]:
    stats = {card: values.stat(scope.game, card, extreme.stat) or 0 for card in cards}
    end = (max if extreme.end == "highest" else min)(stats.values(), default=0)
    return [card for card in cards if stats[card] == end]


def together(cards: list[Card], filters: Sequence[n.Filter], scope: Scope) -> list[Card]:
    """Applies the filters that are about the group."""
    for filter in filters:
        if isinstance(filter, n.Extreme):
            cards = at_extreme(cards, filter, scope)
        elif isinstance(filter, n.DifferentNames):
            cards = list({card.printed.names: card for card in cards}.values())
    return cards


def remember(selector: n.Cards, cards: list[Card], scope: Scope) -> list[Card]:
    for filter in selector.filters:
        remember_locations(filter, cards, scope)
    return scope.bind(selector.label, cards)


def remember_locations(filter: n.Filter, cards: list[Card], scope: Scope) -> None:
    """After "at a location", "that location" is where the cards are."""
    if isinstance(filter, n.At) and isinstance(filter.location, n.Cards):
        scope.bind(filter.location.label, [card.at for card in cards if card.at])
