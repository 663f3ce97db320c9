"""Resolving an ability, and emptying the bag (CR 6.7, 7.7)."""

from __future__ import annotations

from functools import partial

from grammar.cards import nodes as n
from grammar.cards.wording.effects import sentences
from grammar.cards.wording.words import capitalized
from resolver.engine import keywords, state_check, zones
from resolver.engine.cards import Card
from resolver.engine.commuting import entangled
from resolver.engine.decisions import Decision
from resolver.engine.dispatch import perform
from resolver.engine.game import Game, Player, Waiting
from resolver.engine.rules import Rule
from resolver.engine.scope import Scope
from resolver.engine.stops import Incomplete, UnknownNeeded

_ABOUT_THE_CAUSE = {n.Ref, n.They, n.ThatMany, n.Nth, n.Did, n.Tally}
# Why triggers have waited until a moment of the turn.
_WAITED = {
    "set step": (Rule.SET_STEP_BAG,),
    "quest": (Rule.QUESTED,),
    "activate": (Rule.ACTIVATED_BAG, Rule.TRIGGERS_AFTER_ABILITY),
    "action": (Rule.TRIGGERS_WAIT,),
}


def settle(game: Game, moment: str) -> None:
    """A game state check, then the bag until it is empty. `moment` names this point of the turn."""
    # The Set step's check comes at its end, and its triggers are part of it (CR 1.8.1, 3.2.2.3).
    if moment != "set step" or not game.bag:
        _finish(game)
    player, waited = game.active, _WAITED.get(moment, ())
    while game.bag:
        holder = next(p for p in game.in_order(player) if any(w.scope.controller is p for w in game.bag))
        game.chooser.checkpoint((moment, holder.name))
        waiting = _next(game, holder)
        game.bag.remove(waiting)
        _resolve(waiting, waited, passed=holder.opposes(player))
        _finish(game)
        player, waited = holder, ()


def resolve_effect(effect: n.Effect, scope: Scope) -> bool:
    scope.whole = effect
    try:
        return perform(effect, scope)
    except UnknownNeeded as unknown:
        raise Incomplete(f"{capitalized(scope.title)} needs a card that wasn't named. {unknown}") from None


def resolve_action(game: Game, card: Card) -> None:
    for ability in card.printed.abilities:
        if isinstance(ability.tree, n.Action):
            game.note(f"{card} resolves: “{ability.text}”", Rule.RESOLVE_ACTION, Rule.ACTION_EFFECT)
            resolve_effect(ability.tree.effect, Scope.of(game, card, ability))
    if card.in_play:
        zones.put(Scope.of(game, card), [card], card.diverted_to or n.Place("discard"), Rule.RESOLVE_ACTION)


def _finish(game: Game) -> None:
    """What follows any resolution: the check, and then any action that it played (CR 6.7.5, 6.7.8.1)."""
    state_check.check(game)
    while game.pending:
        resolve_action(game, game.pending.pop(0))
        state_check.check(game)


def _next(game: Game, player: Player) -> Waiting:
    side = game.side(player)
    alike = {_likeness(waiting): waiting for waiting in reversed(game.bag) if waiting.scope.controller in side}
    options = sorted(alike.values(), key=game.bag.index)
    if len(options) == 1:
        return options[0]

    def describe(waiting: Waiting) -> str:
        cause = waiting.scope.triggered_by[0].card
        twins = sum(other.scope.title == waiting.scope.title for other in options) > 1
        return player.does(f"resolve {waiting.scope.title}{f' (for {cause})' if twins and cause else ''} first")

    decision = Decision("resolve", player, None, options, describe, worth_trying=partial(entangled, options))
    chosen: Waiting = game.decide(decision)
    return chosen


def _likeness(waiting: Waiting) -> object:
    """Equal for two triggers whose order can't matter: the same ability, about the same cards if about any."""
    scope = waiting.scope
    about_cause = not _ABOUT_THE_CAUSE.isdisjoint(map(type, n.walk(waiting.effect)))
    return id(waiting.effect), scope.source, tuple(scope.triggered_by) if about_cause else ()


def _resolve(waiting: Waiting, waited: tuple[Rule, ...], passed: bool) -> None:
    scope, game = waiting.scope, waiting.scope.game
    rules = (
        keywords.RULES.get((scope.ability and scope.ability.name) or ""),
        Rule.BAG_PASS if passed else Rule.BAG_RESOLVE,
        Rule.TEAM_BAG if game.side(scope.controller)[1:] else None,
        *waited,
    )
    opening = f"The bag passes to {scope.controller}. " if passed else ""
    if waiting.limit and game.used(scope.source, scope.ability) >= waiting.limit:
        scope.note(
            f"{opening}{scope.title} has been used up for this turn, so it does nothing.",
            Rule.ONCE,
            *rules,
            telling=True,
        )
        return
    title = f"the trigger from {scope.title}" if scope.source.is_a("action") else scope.title
    scope.note(f"{opening}{capitalized(title)} resolves: “{_text(waiting)}”", *rules)
    if resolve_effect(waiting.effect, scope) and waiting.limit:
        game.use(scope.source, scope.ability)


def _text(waiting: Waiting) -> str:
    ability, effect = waiting.scope.ability, waiting.effect
    if ability and getattr(ability.tree, "effect", None) is effect:
        return ability.text
    return getattr(effect, "text", None) or sentences(effect)
