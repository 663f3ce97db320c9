"""Where a phrase looks for its cards, and what a player holds."""

from __future__ import annotations

from collections.abc import Sequence

from grammar.cards import nodes as n
from resolver.engine import patterns, piles, selecting, unlisted_ink
from resolver.engine.cards import Card, Player
from resolver.engine.dispatch import COMPARE, matching, measure, players
from resolver.engine.game import GROUP, Scope

_IN_PLAY_TYPES = ("character", "item", "location")
_PLACES = (n.In, n.AnyOf, n.Under, n.Among, n.Sang, n.At, n.Did)


def pool(filters: Sequence[n.Filter], scope: Scope, among: Sequence[Card] | None = None) -> Sequence[Card]:
    """Where the filters say, or else where the verb does, or else in play."""
    whose_cards = [f for f in filters if isinstance(f, n.Whose)]
    owners = players(whose_cards[0].player, scope) if whose_cards else None
    places = [f for f in filters if isinstance(f, _PLACES)]
    for filter in sorted(places, key=lambda f: isinstance(f, n.Did)) if places[1:] else places:
        match filter:
            case n.In() | n.AnyOf((n.In(), *_)):
                whose = scope.game.in_order() if owners is None else owners
                return [card for place in n.find(filter, n.In) for card in _zone(place, whose, scope)]
            case n.Under(host):
                hosts = matching(host, scope)
                scope.game.reads.update([top.face for top in hosts])
                return [card for top in hosts for card in top.under]
            case n.Among():
                return [card for card in scope.recall(GROUP) if not card.gone]
            case n.Sang():
                return scope.source.played.singers
            case n.At(n.Here()) if scope.source.gone and scope.source.is_a("location"):
                return scope.source.last_here
            case n.Did(event, period):
                return list(dict.fromkeys(h.card for h in patterns.recalled(event, period, scope) if h.card))
    if among is not None:
        return among
    _read_play(scope.game.players if owners is None else owners, filters, scope)
    return scope.game.in_play


def _read_play(owners: Sequence[Player], filters: Sequence[n.Filter], scope: Scope) -> None:
    """Only cards of the types asked for can change the answer by arriving or leaving."""
    asked = next((f.types for f in filters if isinstance(f, n.OfType)), ())
    types = asked if asked and "non-character" not in asked else _IN_PLAY_TYPES
    scope.game.reads.update([(owner, "play", type) for owner in owners for type in types])


def _zone(place: n.In, owners: Sequence[Player], scope: Scope) -> list[Card]:
    whose = players(place.whose, scope) if place.whose else owners
    for player in whose:
        scope.game.read(player, place.zone)
        if place.zone == "inkwell":
            unlisted_ink.lay_out(scope, player)
        elif place.zone == "deck":
            piles.cards_of(scope.game, player)
        elif place.zone == "play":
            _read_play([player], (), scope)
    return [card for player in whose for card in player.zones[place.zone]]


def whole_inkwells(selector: n.Selector, scope: Scope) -> list[Player]:
    """The players, if the phrase means no more and no less than all the cards in their inkwells."""
    if not isinstance(selector, n.Cards) or selector.pick != "all" or not _is_all_ink(selector):
        return []
    [place] = n.find(selector, n.In)
    return players(place.whose, scope) if place.whose else []


def _is_all_ink(cards: n.Cards) -> bool:
    asked = [f for f in cards.filters if not (isinstance(f, n.OfType) and not f.types)]
    return len(asked) == 1 and isinstance(asked[0], n.In) and asked[0].zone == "inkwell"


def is_holding(player: Player, holding: n.Holding, scope: Scope) -> bool:
    than = holding.bound.than
    assert not isinstance(than, n.Selector)
    limits = players(than, scope) if isinstance(than, n.Player) else [measure(than, scope)]
    return all([_holds(player, holding, limit, scope) for limit in limits])  # noqa: C419 - each sets `that_many`


def _holds(player: Player, holding: n.Holding, limit: Player | int, scope: Scope) -> bool:
    compare = COMPARE[holding.bound.comparison]
    if isinstance(holding.what, n.Cards) and _is_all_ink(holding.what):
        for each in (player, limit):
            if isinstance(each, Player):
                scope.game.read(each, "inkwell")
        if isinstance(limit, Player) and limit.unlisted_ink:
            if player.unlisted_ink:
                return unlisted_ink.compared(scope, player, limit, compare)
            return unlisted_ink.has_size(scope, limit, lambda size: compare(len(player.zones["inkwell"]), size))
        if player.unlisted_ink:
            number = limit if isinstance(limit, int) else len(limit.zones["inkwell"])
            return unlisted_ink.has_size(scope, player, lambda size: compare(size, number))
    number = limit if isinstance(limit, int) else _held(limit, holding, scope)
    held = _held(player, holding, scope)
    if isinstance(limit, Player):
        # "Until you have the same number".
        scope.that_many = held
    return compare(held, number)


def _held(player: Player, holding: n.Holding, scope: Scope) -> int:
    if not isinstance(holding.what, n.Cards):
        scope.game.read(player, holding.what)
        return player.lore if holding.what == "lore" else player.ink_drops
    filters = holding.what.filters
    cards: Sequence[Card]
    if place := next((f for f in filters if isinstance(f, n.In)), None):
        cards = _zone(place, [player], scope)
    else:
        among_all = any(isinstance(f, selecting.OF_THE_GROUP) for f in filters)
        _read_play(scope.game.players if among_all else [player], filters, scope)
        cards = scope.game.in_play if among_all else player.in_play
    found = selecting.together(selecting.fitting(cards, selecting.each_card(filters), scope), filters, scope)
    return len(selecting.remember(holding.what, [card for card in found if card.owner is player], scope))
