"""Which of many known cards fit some filters. Every static ability sifts the table after every change."""

from __future__ import annotations

from collections.abc import Sequence

from grammar.cards import nodes as n
from resolver.engine import selecting, values
from resolver.engine.cards import Card
from resolver.engine.dispatch import fits
from resolver.engine.scope import Scope

_NARROWEST = {n.Whose: 0, n.Named: 1, n.Classified: 2}


def sifted(cards: list[Card], filters: Sequence[n.Filter], scope: Scope) -> list[Card]:
    for filter in sorted(filters, key=lambda f: _NARROWEST.get(type(f), len(_NARROWEST))):
        cards = cards and _narrowed(cards, filter, scope)
    return cards


def named(cards: list[Card], names: Sequence[str]) -> list[Card]:
    wanted = {name.casefold() for name in names}
    return [card for card in cards if not wanted.isdisjoint(card.printed.folded_names)]


def _narrowed(cards: list[Card], filter: n.Filter, scope: Scope) -> list[Card]:
    """For the commonest filters, what they refer to is looked up once for all the cards."""
    match filter:
        case n.Whose(who):
            owners = selecting.players(who, scope)
            return [card for card in cards if card.face.owner in owners]
        case n.Named(names):
            return named(cards, names)
        case n.Classified(names):
            wanted, table = set(names), values.derive(scope.game).cards
            now = (card.last_known or table.get(card) or values.values(scope.game, card) for card in cards)
            return [card for card, its in zip(cards, now, strict=True) if not wanted.isdisjoint(its.classifications)]
        case n.Other(than):
            for found in (found for each in than for found in selecting.matching(each, scope)):
                top = found.on_top
                cards = [card for card in cards if card.face is not found.face and card is not top]
            return cards
    test = fits.by_type[type(filter)]
    return [card for card in cards if test(filter, card, scope)]
