"""Whether."""

from __future__ import annotations

from grammar.cards import nodes as n
from resolver.engine import patterns, pools, selecting, unlisted_ink
from resolver.engine.cards import shared_names
from resolver.engine.dispatch import holds, matching, players
from resolver.engine.game import Scope
from resolver.engine.trace import Assumed

_EXERTED = n.InState("exerted")


@holds.on(n.Has)
def _has(condition: n.Has, scope: Scope) -> bool:
    test = all if isinstance(condition.who, n.Players) and condition.who.pick == "all" else any
    return test(pools.is_holding(p, condition.holding, scope) for p in players(condition.who, scope))


@holds.on(n.Exists)
def _exists(condition: n.Exists, scope: Scope) -> bool:
    cards = matching(condition.cards, scope)
    if not isinstance(condition.cards, n.Cards):
        scope.game.reads.update([card.face for card in cards])
        return any(card.in_play for card in cards)
    return len(cards) >= patterns.least(condition.cards)


@holds.on(n.Is)
def _is(condition: n.Is, scope: Scope) -> bool:
    selector, filter = condition.cards, condition.filter
    if filter == _EXERTED and (owners := pools.whole_inkwells(selector, scope)):
        return all(unlisted_ink.is_all_exerted(scope, player) for player in owners)
    cards = matching(selector, scope)
    if isinstance(filter, n.In):
        scope.game.reads.update([card.face for card in cards])
        cards = [card for card in cards if not card.gone]
    fitting = selecting.fitting(cards, filter.filters if isinstance(filter, n.AllOf) else [filter], scope)
    selecting.remember_locations(filter, fitting, scope)
    if not isinstance(selector, n.Cards):
        return bool(cards) and fitting == cards
    if selector.pick == "all":
        return fitting == cards
    return len(selecting.remember(selector, fitting, scope)) >= patterns.least(selector)


@holds.on(n.Alike)
def _alike(condition: n.Alike, scope: Scope) -> bool:
    return len(scope.picked) > 1 and bool(shared_names(scope.picked))


@holds.on(n.Happened)
def _happened(condition: n.Happened, scope: Scope) -> bool:
    found = patterns.recalled(condition.event, condition.period, scope)
    patterns.bind(condition.event, found, scope)
    return len({happening.card for happening in found}) >= patterns.least(condition.event.cards)


@holds.on(n.Nth)
def _nth(condition: n.Nth, scope: Scope) -> bool:
    found = patterns.recalled(condition.event, "this turn", scope)
    return any(happening in scope.triggered_by for happening in found[condition.nth - 1 : condition.nth])


@holds.on(n.PlayedWith)
def _played_with(condition: n.PlayedWith, scope: Scope) -> bool:
    played = [card.played for card in matching(condition.cards, scope)]
    return any(how.shifted if condition.means == "Shift" else how.ink_drops for how in played)


@holds.on(n.Turn)
def _turn(condition: n.Turn, scope: Scope) -> bool:
    taking_it = [p for p in players(condition.whose, scope) if not p.opposes(scope.game.active)]
    if taking_it:
        scope.bind(getattr(condition.whose, "label", 0), taking_it)
    return bool(taking_it)


@holds.on(n.FirstTurn)
def _first_turn(condition: n.FirstTurn, scope: Scope) -> bool:
    game = scope.game
    if game.turn is None:
        game.assume(Assumed.PAST_FIRST_TURNS)
    sides = 2 if game.variant.quest else len(game.players)
    return game.turn is not None and game.turn <= sides and not game.active.opposes(scope.controller)


@holds.on(n.FirstPlayer)
def _first_player(condition: n.FirstPlayer, scope: Scope) -> bool:
    game = scope.game
    if game.variant.quest:
        return game.is_villain(scope.controller)
    if game.turn is None:
        game.assume(Assumed.FIRST_PLAYER, player=game.players[0])
        return scope.controller is game.players[0]
    return scope.controller is game.players[(game.players.index(game.active) - game.turn + 1) % len(game.players)]


@holds.on(n.Opponents)
def _opponents(condition: n.Opponents, scope: Scope) -> bool:
    return sum(map(scope.controller.opposes, scope.game.in_order())) >= condition.least


@holds.on(n.Done)
def _done(condition: n.Done, scope: Scope) -> bool:
    return scope.accepted if condition.either else scope.done


@holds.on(n.Not)
def _not(condition: n.Not, scope: Scope) -> bool:
    return not holds(condition.condition, scope)


@holds.on(n.And)
def _and(condition: n.And, scope: Scope) -> bool:
    return all(holds(part, scope) for part in condition.conditions)
