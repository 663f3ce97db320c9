"""Which cards and which players a phrase means."""

from __future__ import annotations

from collections.abc import Sequence

from grammar.cards import nodes as n
from resolver.engine import decks, picking, pools, selecting
from resolver.engine.cards import Card, Player
from resolver.engine.dispatch import fits, matching, measure, players
from resolver.engine.game import Scope

# Where the verb looks for cards whose zone the phrase doesn't say.
Among = Sequence[Card] | None


@matching.on(n.Cards)
def _cards(selector: n.Cards, scope: Scope, among: Among = None) -> list[Card]:
    if selector.pick in ("chosen", "tied"):
        return picking.pick(selector, scope, among)
    filters = selector.filters
    cards = selecting.fitting(pools.pool(filters, scope, among), selecting.each_card(filters), scope)
    return selecting.remember(selector, selecting.together(cards, filters, scope), scope)


@matching.on(n.Both, n.Either)
def _several(selector: n.Both | n.Either, scope: Scope, among: Among = None) -> list[Card]:
    found = [card for part in selector.parts for card in matching(part, scope, among)]
    return scope.bind(selector.label, list(dict.fromkeys(found)))


@matching.on(n.Top)
def _top(selector: n.Top, scope: Scope, among: Among = None) -> list[Card]:
    number = measure(selector.count, scope)
    return scope.bind(selector.label, [c for p in players(selector.whose, scope) for c in decks.top(scope, p, number)])


@matching.on(n.Ref)
def _ref(selector: n.Ref, scope: Scope, among: Among = None) -> list[Card]:
    return scope.recall(selector.to)


@matching.on(n.Found)
def _found(selector: n.Found, scope: Scope, among: Among = None) -> list[Card]:
    """Naming the zone lets the ability find a card that has made one move, to there (CR 6.1.11.1)."""
    spoken_of, place = matching(selector.cards, scope), selector.zone
    scope.followed |= {card for card in spoken_of if card.became and fits(place, card.became, scope)}
    return [card for card in map(scope.follow, spoken_of) if card and fits(place, card, scope)]


@matching.on(n.This)
def _this(selector: n.This, scope: Scope, among: Among = None) -> list[Card]:
    return [scope.source]


@matching.on(n.Subject)
def _subject(selector: n.Subject, scope: Scope, among: Among = None) -> list[Card]:
    return [scope.subject] if scope.subject else []


@matching.on(n.Here)
def _here(selector: n.Here, scope: Scope, among: Among = None) -> list[Card]:
    source = scope.source
    if source.is_a("location"):
        return [source]
    scope.game.reads.add(source.face)
    return [source.at] if source.at else []


@matching.on(n.Combatant)
def _combatant(selector: n.Combatant, scope: Scope, among: Among = None) -> list[Card]:
    if not (challenge := scope.challenge or scope.game.challenge):
        return []
    return [challenge.attacker if selector.role == "challenging" else challenge.defender]


@players.on(n.You)
def _you(who: n.You, scope: Scope) -> list[Player]:
    return [scope.controller]


@players.on(n.They)
def _they(who: n.They, scope: Scope) -> list[Player]:
    found = scope.recall(who.to)
    return [scope.focus] if scope.focus and scope.focus in found else found


@players.on(n.Players)
def _players(who: n.Players, scope: Scope) -> list[Player]:
    if who.pick == "chosen" and scope.is_bound(who.label):
        return scope.recall(who.label)
    found = [player for player in scope.game.in_order() if _is_of(who.group, player, scope.controller)]
    found = [player for player in found if not who.holding or pools.is_holding(player, who.holding, scope)]
    return scope.bind(who.label, picking.pick_players(who, found, scope) if who.pick == "chosen" else found)


def _is_of(group: str, player: Player, you: Player) -> bool:
    return player.opposes(you) if group == "opponent" else group == "player" or player is not you


@players.on(n.YouAnd)
def _you_and(who: n.YouAnd, scope: Scope) -> list[Player]:
    both = [scope.controller, *players(who.other, scope)]
    return scope.bind(who.label, [player for player in scope.game.in_order() if player in both])


@players.on(n.Owner)
def _owner(who: n.Owner, scope: Scope) -> list[Player]:
    owners = {card.owner for card in matching(who.cards, scope)}
    return scope.bind(who.label, [player for player in scope.game.in_order() if player in owners])
