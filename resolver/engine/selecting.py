"""Which cards and players a phrase means, where nobody has to pick."""

from __future__ import annotations

from collections.abc import Sequence
from operator import eq, ge, gt, le, lt

from grammar.cards import nodes as n
from resolver.engine import decks, patterns, picking, unknown, values
from resolver.engine.cards import Card
from resolver.engine.dispatch import fits, measure
from resolver.engine.game import Player
from resolver.engine.scope import GROUP, Scope

COMPARE = {"<": lt, "<=": le, "=": eq, ">=": ge, ">": gt}
# Filters that are about the cards together, not about each.
OF_THE_GROUP = n.Total | n.Extreme | n.DifferentNames


def matching(selector: n.Selector, scope: Scope, among: Sequence[Card] | None = None) -> list[Card]:
    """Every card that the phrase could mean, as it was when the phrase came to mean it."""
    match selector:
        case n.Cards(pick="chosen" | "tied"):
            return picking.pick(selector, scope, among)
        case n.Cards(filters=filters):
            cards = unknown.settled(pool(filters, scope, among), each_card(filters), scope)
            return remember(selector, _together(cards, filters, scope), scope)
        case n.Both(parts) | n.Either(parts):
            found = [card for part in parts for card in matching(part, scope, among)]
            return scope.bind(selector.label, list(dict.fromkeys(found)))
        case n.Top(count, whose):
            number = measure(count, scope)
            return scope.bind(selector.label, [c for p in players(whose, scope) for c in decks.top(scope, p, number)])
    return _referred(selector, scope)


def _referred(selector: n.Selector, scope: Scope) -> list[Card]:
    found: Card | None = scope.source
    match selector:
        case n.Ref(to=label):
            return scope.recall(label)
        case n.Found(cards, place):
            # Naming the zone lets the ability find a card that has made one move, to there (CR 6.1.11.1).
            spoken_of = matching(cards, scope)
            scope.followed.update(card for card in spoken_of if card.became and fits(place, card.became, scope))
            return [card for card in map(scope.follow, spoken_of) if card and fits(place, card, scope)]
        case n.Subject():
            found = scope.subject
        case n.Here():
            found = scope.source if scope.source.is_a("location") else scope.source.at
        case n.Combatant(role):
            challenge = scope.challenge or scope.game.challenge
            found = (challenge.attacker if role == "challenging" else challenge.defender) if challenge else None
    return [found] if found else []


def means(selector: n.Selector, card: Card, scope: Scope) -> bool:
    """Whether the phrase could mean this card, wherever it is."""
    match selector:
        case n.This():
            return card is scope.source or card is scope.follow(scope.source)
        case n.Cards(pick, _, filters) if pick not in ("chosen", "tied") and not n.find(selector, n.Extreme):
            return bool(unknown.settled([card], each_card(filters), scope))
        case n.Both(parts) | n.Either(parts):
            return any(means(part, card, scope) for part in parts)
    return any(card is found or card is scope.follow(found) for found in matching(selector, scope))


def remember(selector: n.Cards, cards: list[Card], scope: Scope) -> list[Card]:
    for filter in selector.filters:
        remember_locations(filter, cards, scope)
    return scope.bind(selector.label, cards)


def remember_locations(filter: n.Filter, cards: list[Card], scope: Scope) -> None:
    """After "at a location", "that location" is where the cards are."""
    if isinstance(filter, n.At) and isinstance(filter.location, n.Cards):
        scope.bind(filter.location.label, [card.at for card in cards if card.at])


def each_card(filters: Sequence[n.Filter]) -> list[n.Filter]:
    return [f for f in filters if not isinstance(f, OF_THE_GROUP) and f != n.SameName(None)]


def pool(filters: Sequence[n.Filter], scope: Scope, among: Sequence[Card] | None = None) -> list[Card]:
    """Where to look: where the filters say, or else where the verb does, or else in play."""
    owners = next((players(f.player, scope) for f in filters if isinstance(f, n.Whose)), scope.game.in_order())
    for filter in sorted(filters, key=lambda f: isinstance(f, n.Did)):
        match filter:
            case n.In() | n.AnyOf((n.In(), *_)):
                return [card for place in n.find(filter, n.In) for card in _zone(place, owners, scope)]
            case n.Under(host):
                return [card for top in matching(host, scope) for card in top.under]
            case n.Among():
                return [card for card in scope.recall(GROUP) if not card.gone]
            case n.Sang():
                return list(scope.source.played.singers)
            case n.At(n.Here()) if scope.source.gone and scope.source.is_a("location"):
                return list(scope.source.last_here)
            case n.Did(event, period):
                return list(dict.fromkeys(h.card for h in patterns.recalled(event, period, scope) if h.card))
    return list(among) if among is not None else scope.game.in_play


def _zone(place: n.In, owners: list[Player], scope: Scope) -> list[Card]:
    whose = players(place.whose, scope) if place.whose else owners
    for player in whose:
        scope.game.read(player, place.zone)
    return [card for player in whose for card in player.zones[place.zone]]


def _together(cards: list[Card], filters: Sequence[n.Filter], scope: Scope) -> list[Card]:
    for filter in filters:
        if isinstance(filter, n.Extreme):
            cards = at_extreme(cards, filter, scope)
        elif isinstance(filter, n.DifferentNames):
            cards = list({card.printed.names: card for card in cards}.values())
    return cards


def at_extreme(cards: list[Card], extreme: n.Extreme, scope: Scope) -> list[Card]:
    stats = {card: values.stat(scope.game, card, extreme.stat) or 0 for card in cards}
    end = (max if extreme.end == "highest" else min)(stats.values(), default=0)
    return [card for card in cards if stats[card] == end]


def players(who: n.Player, scope: Scope) -> list[Player]:
    """In turn order. "An opponent" gives them all: any one will do."""
    match who:
        case n.They(to=label):
            found = scope.recall(label)
            return [scope.focus] if scope.focus and scope.focus in found else found
        case n.Players("chosen") if scope.is_bound(who.label):
            return scope.recall(who.label)
        case n.Players(pick, group, _, holding):
            found = [p for p in scope.game.in_order() if _is_of(group, p, scope.controller)]
            found = [p for p in found if not holding or is_holding(p, holding, scope)]
            return scope.bind(who.label, picking.pick_players(who, found, scope) if pick == "chosen" else found)
        case n.YouAnd(other):
            both = [scope.controller, *players(other, scope)]
            return scope.bind(who.label, [p for p in scope.game.in_order() if p in both])
        case n.Owner(cards):
            owners = {card.owner for card in matching(cards, scope)}
            return scope.bind(who.label, [p for p in scope.game.in_order() if p in owners])
    return [scope.controller]


def _is_of(group: str, player: Player, you: Player) -> bool:
    return player.opposes(you) if group == "opponent" else group == "player" or player is not you


def is_holding(player: Player, holding: n.Holding, scope: Scope) -> bool:
    than, compare = holding.bound.than, COMPARE[holding.bound.comparison]
    assert not isinstance(than, n.Selector)
    if isinstance(than, n.Player):
        limits = [_held(other, holding, scope) for other in players(than, scope)]
    else:
        limits = [measure(than, scope)]
    held = _held(player, holding, scope)
    if isinstance(than, n.Player):
        # "Until you have the same number".
        scope.that_many = held
    return all(compare(held, limit) for limit in limits)


def _held(player: Player, holding: n.Holding, scope: Scope) -> int:
    if not isinstance(holding.what, n.Cards):
        scope.game.read(player, holding.what)
        return player.lore if holding.what == "lore" else player.ink_drops
    filters = holding.what.filters
    place = next((f for f in filters if isinstance(f, n.In)), None)
    cards = _zone(place, [player], scope) if place else player.in_play
    if not place and any(isinstance(f, OF_THE_GROUP) for f in filters):
        cards = scope.game.in_play
    found = unknown.settled(cards, each_card(filters), scope)
    return len(remember(holding.what, [c for c in _together(found, filters, scope) if c.owner is player], scope))
