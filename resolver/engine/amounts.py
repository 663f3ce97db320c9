"""How much."""

from __future__ import annotations

from grammar.cards import nodes as n
from resolver.engine import patterns, picking, values
from resolver.engine.dispatch import count, matching, measure, players
from resolver.engine.game import Scope


@count.on(n.Count)
def _count(amount: n.Count, scope: Scope) -> int:
    return len(matching(amount.cards, scope))


@count.on(n.Value)
def _value(amount: n.Value, scope: Scope) -> int:
    return sum(values.stat(scope.game, card, amount.stat) or 0 for card in picking.pick(amount.cards, scope))


@count.on(n.InkTypes)
def _ink_types(amount: n.InkTypes, scope: Scope) -> int:
    return len({ink for card in matching(amount.cards, scope) for ink in card.printed.inks})


@count.on(n.InkDropsHeld)
def _ink_drops_held(amount: n.InkDropsHeld, scope: Scope) -> int:
    holders = players(amount.who, scope)
    scope.game.reads.update([(player, "ink drop") for player in holders])
    return sum(player.ink_drops for player in holders)


@count.on(n.Tally)
def _tally(amount: n.Tally, scope: Scope) -> int:
    return sum(happening.amount for happening in patterns.recalled(n.Event(amount.verb), amount.period, scope))


@count.on(n.ThatMany)
def _that_many(amount: n.ThatMany, scope: Scope) -> int:
    return scope.that_many


@count.on(n.Refusals)
def _refusals(amount: n.Refusals, scope: Scope) -> int:
    return scope.refusals


@count.on(n.Plus)
def _plus(amount: n.Plus, scope: Scope) -> int:
    return measure(amount.amount, scope) + amount.more


@count.on(n.Capped)
def _capped(amount: n.Capped, scope: Scope) -> int:
    return min(measure(amount.amount, scope), amount.most)
