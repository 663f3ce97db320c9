"""Which traits apply to which cards and players: from static abilities in play and from lasting effects."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager

from grammar.cards import nodes as n
from resolver.engine.cards import Card, CardAbility, Player
from resolver.engine.dispatch import holds, matching, measure, players
from resolver.engine.game import Game, Lasting, Modifier, Scope
from resolver.engine.rules import Rule

Applied = Iterator[tuple[Sequence[Card | Player], Modifier]]


def rules(modifier: Modifier) -> tuple[Rule, ...]:
    """Why it applies."""
    if modifier.lasting:
        return (Rule.APPLIED if isinstance(modifier.lasting.target, Card) else Rule.CONTINUOUS,)
    scope, provided = modifier.scope, modifier.effect.provided
    if not scope.source.in_play:
        return (Rule.OUTSIDE_PLAY,)
    conditions = [node.condition for node in n.find(scope.ability.tree if scope.ability else modifier.effect, n.While)]
    if isinstance(provided, n.Not):
        return Rule.STATIC, Rule.UNLESS
    if any(isinstance(condition, n.Turn) for condition in conditions):
        return Rule.STATIC, Rule.DURING
    return (Rule.STATIC, Rule.WHILE) if conditions or provided else (Rule.STATIC,)


def of_ability(game: Game, card: Card, ability: CardAbility) -> Applied:
    tree = ability.tree
    if isinstance(tree, n.Static) and not (tree.limit and game.used(card, ability.identity) >= tree.limit):
        return _of_effect(tree.effect, Scope(game, card, ability), 1, None)
    return iter(())


def of_lasting(game: Game, lasting: Lasting) -> Applied:
    effect, target = lasting.effect, lasting.target
    if not isinstance(effect, n.Continuous) or (isinstance(target, Card) and target.on_top.gone):
        return
    if effect.duration == "their next turn" and (game.active.opposes(lasting.whose) or game.turns == lasting.since):
        return
    scope = lasting.scope.kept()
    if lasting.condition and not holds(lasting.condition, scope):
        return
    targets = [target.on_top if isinstance(target, Card) else target] if target else _subjects(effect, scope)
    modifier = Modifier(effect.traits[0], scope, effect, lasting.amount, lasting=lasting)
    yield [each for each in targets if _is_provided(each, effect, scope)], modifier


def about(target: Card | Player, effect: n.Continuous, scope: Scope) -> AbstractContextManager[None]:
    """While a continuous effect is read for one of its subjects, "they" and "it" mean that one."""
    label = getattr(effect.subject, "label", 0) or getattr(effect.subject, "to", 0)
    subject = target if isinstance(target, Card) else None
    return scope.but(bound={**scope.bound, label: {None: [target]}}, subject=subject, focus=None)


def _of_effect(effect: n.Effect, scope: Scope, times: int, toll: n.Effect | None) -> Applied:
    match effect:
        case n.Continuous():
            yield from _of_continuous(effect, scope, times, toll)
        case n.If(condition, inner) | n.While(condition, inner):
            if holds(condition, scope):
                yield from _of_effect(inner, scope, times, toll)
        case n.Sequence(parts) | n.Sentences(parts):
            for part in parts:
                yield from _of_effect(part, scope, times, toll)
        case n.ForEach(inner, count):
            if each := measure(count, scope):
                yield from _of_effect(inner, scope, times * each, toll)
        case n.Unless(inner, price):
            yield from _of_effect(inner, scope, times, price)


def _of_continuous(effect: n.Continuous, scope: Scope, times: int, toll: n.Effect | None) -> Applied:
    targets = [each for each in _subjects(effect, scope) if not effect.provided or _is_provided(each, effect, scope)]
    for trait in effect.traits:
        if not isinstance(trait, n.Gets | n.Pays):
            yield targets, Modifier(trait, scope, effect, times, toll)
        elif isinstance(trait.amount, int):
            yield targets, Modifier(trait, scope, effect, trait.sign * trait.amount * times, toll)
        else:
            for target in targets:
                with about(target, effect, scope):
                    amount = trait.sign * measure(trait.amount, scope) * times
                yield [target], Modifier(trait, scope, effect, amount, toll)


def _subjects(effect: n.Continuous, scope: Scope) -> Sequence[Card | Player]:
    subject = effect.subject
    return players(subject, scope) if isinstance(subject, n.Player) else matching(subject, scope)


def _is_provided(target: Card | Player, effect: n.Continuous, scope: Scope) -> bool:
    if not effect.provided:
        return True
    with about(target, effect, scope):
        return holds(effect.provided, scope)
