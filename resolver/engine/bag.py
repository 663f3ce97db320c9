"""Resolving an ability, and emptying the bag (CR 6.7, 7.7).

A turn action is a list of tasks on the game's agenda. `go_on` runs them until triggers wait, and `resolve` takes one of
those. Between two such calls no procedure is under way, so the game can be copied.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from grammar.cards import nodes as n
from resolver.engine import keywords, state_check, zones
from resolver.engine.cards import Card, Player, UnknownNeeded
from resolver.engine.decisions import Decision
from resolver.engine.dispatch import perform
from resolver.engine.game import Game, Scope, Waiting
from resolver.engine.rules import Rule
from resolver.engine.stops import Incomplete
from resolver.engine.trace import Did, Gap, Option, Source, Step

_ABOUT_THE_CAUSE = frozenset({n.Ref, n.They, n.ThatMany, n.Nth, n.Did, n.Tally})


def go_on(game: Game) -> None:
    while game.agenda and not game.holder:
        (task, *arguments), game.agenda = game.agenda[0], game.agenda[1:]
        task(game, *arguments)


def settle(game: Game, *waited: Rule) -> None:
    """A game state check, and then the bag. `waited` is why its triggers have waited until now."""
    _finish(game)
    open_bag(game, *waited)


def open_bag(game: Game, *waited: Rule) -> None:
    if game.bag:
        game.holder, game.waited = game.active, waited


def next_holder(game: Game) -> Player:
    """Whoever had the bag last keeps it until they have nothing left in it (CR 7.7.4.3)."""
    assert game.holder is not None
    waiting = {each.scope.controller for each in game.bag}
    if game.holder in waiting:
        return game.holder
    return next(p for p in (*game.side(game.holder), *game.in_order(game.holder)) if p in waiting)


def order(game: Game) -> Decision:
    """Which trigger resolves next. Those that are the same ability about the same cards are one option."""
    player = next_holder(game)
    side = game.side(player)
    alike: dict[Hashable, Waiting] = {}
    for waiting in game.bag:
        if waiting.scope.controller in side:
            alike.setdefault(likeness(waiting) if game.bag[1:] else None, waiting)
    options = list(alike.values())

    def describe(waiting: Waiting) -> Step:
        scope, cause = waiting.scope, waiting.scope.triggered_by[0].card
        twins = sum(other.scope.source is scope.source and other.scope.ability == scope.ability for other in options)
        return scope.step(Option.RESOLVE_FIRST, player=player, others=[cause] if cause and twins > 1 else ())

    return Decision("resolve", player, None, options, describe)


def likeness(waiting: Waiting) -> Hashable:
    return id(waiting.effect), waiting.scope.source, cause_of(waiting)


def cause_of(waiting: Waiting) -> Sequence[object]:
    """What set it off, if its effect asks."""
    return () if _ABOUT_THE_CAUSE.isdisjoint(map(type, n.walk(waiting.effect))) else tuple(waiting.scope.triggered_by)


def resolve(game: Game, waiting: Waiting) -> None:
    assert game.holder is not None
    holder, scope = next_holder(game), waiting.scope.kept()
    passed = holder.opposes(game.holder)
    game.bag = tuple(other for other in game.bag if other is not waiting)
    team = Rule.TEAM_BAG if game.side(scope.controller)[1:] else None
    rules = keywords.rule_of(scope.ability), Rule.BAG_PASS if passed else Rule.BAG_RESOLVE, team, *game.waited
    if waiting.limit and game.used(scope.source, scope.identity) >= waiting.limit:
        scope.note(Did.USED_UP, Rule.ONCE, *rules, player=scope.controller, so=passed, telling=True)
    else:
        scope.note(Did.RESOLVES, *rules, player=scope.controller, so=passed, phrase=waiting.effect)
        if resolve_effect(waiting.effect, scope) and waiting.limit:
            game.use(scope.source, scope.identity)
    _finish(game)
    game.holder, game.waited = holder if game.bag else None, ()


def resolve_effect(effect: n.Effect, scope: Scope) -> bool:
    scope.whole = effect
    try:
        return perform(effect, scope)
    except UnknownNeeded as unknown:
        raise needs(unknown.card, scope.origin) from None


def needs(card: Card, source: Source | None = None) -> Incomplete:
    return Incomplete(Gap.UNKNOWN_CARD, player=card.owner, source=source, word=card.zone * (card.zone != "under"))


def resolve_action(game: Game, card: Card) -> None:
    for ability in card.printed.abilities:
        if isinstance(ability.tree, n.Action):
            scope = Scope(game, card, ability)
            scope.note(Did.ACTION_RESOLVES, Rule.RESOLVE_ACTION, Rule.ACTION_EFFECT, phrase=ability.tree.effect)
            resolve_effect(ability.tree.effect, scope)
    if card.in_play:
        zones.put(Scope(game, card), [card], card.diverted_to or n.Place("discard"), Rule.RESOLVE_ACTION)


def _finish(game: Game) -> None:
    """What follows any resolution: the check, and then any action that it played (CR 6.7.5, 6.7.8.1)."""
    state_check.check(game)
    while game.pending:
        card, game.pending = game.pending[0], game.pending[1:]
        resolve_action(game, card)
        state_check.check(game)
