"""Which traits apply to which cards and players: from static abilities in play and from lasting effects."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from grammar.cards import nodes as n
from resolver.engine import selecting
from resolver.engine.cards import Card, CardAbility
from resolver.engine.dispatch import holds, measure
from resolver.engine.game import Game, Lasting, Player
from resolver.engine.rules import Rule
from resolver.engine.scope import Scope

Applied = Iterator[tuple[Card | Player, "Modifier"]]


@dataclass(eq=False)
class Modifier:
    """A trait in force, with where it comes from. `amount` is its signed size, or how many times it counts."""

    trait: n.Trait
    scope: Scope
    effect: n.Continuous
    amount: int = 1
    # What a player can pay to get past a "can't ... unless".
    toll: n.Effect | None = None
    lasting: Lasting | None = None

    def __str__(self) -> str:
        return self.scope.title

    @property
    def name(self) -> str | None:
        ability = self.scope.ability
        return (ability and ability.name) or self.scope.source.name

    @property
    def rules(self) -> tuple[Rule, ...]:
        """Why it applies."""
        if self.lasting:
            return (Rule.APPLIED if isinstance(self.lasting.target, Card) else Rule.CONTINUOUS,)
        if not self.scope.source.in_play:
            return (Rule.OUTSIDE_PLAY,)
        tree = self.scope.ability.tree if self.scope.ability else self.effect
        conditions = [node.condition for node in n.find(tree, n.While)]
        if isinstance(self.effect.provided, n.Not):
            return Rule.STATIC, Rule.UNLESS
        if any(isinstance(condition, n.Turn) for condition in conditions):
            return Rule.STATIC, Rule.DURING
        return (Rule.STATIC, Rule.WHILE) if conditions or self.effect.provided else (Rule.STATIC,)


def in_force(game: Game, abilities: dict[Card, list[CardAbility]]) -> Applied:
    for card, own in abilities.items():
        for ability in own:
            yield from of_ability(game, card, ability)
    for lasting in game.lasting:
        if isinstance(lasting.effect, n.Continuous) and _is_active(game, lasting):
            yield from _of_lasting(lasting, lasting.effect)


def of_ability(game: Game, card: Card, ability: CardAbility) -> Applied:
    tree = ability.tree
    if isinstance(tree, n.Static) and not (tree.limit and game.used(card, ability) >= tree.limit):
        yield from _of_effect(tree.effect, Scope.of(game, card, ability), 1, None)


def size(trait: n.Trait, scope: Scope) -> int:
    return trait.sign * measure(trait.amount, scope) if isinstance(trait, n.Gets | n.Pays) else 1


@contextmanager
def about(target: Card | Player, effect: n.Continuous, scope: Scope) -> Iterator[None]:
    """While a continuous effect is read for one of its subjects, "they" and "it" mean that one."""
    label = getattr(effect.subject, "label", 0) or getattr(effect.subject, "to", 0)
    subject = target if isinstance(target, Card) else None
    with scope.but(bound={**scope.bound, label: {None: [target]}}, subject=subject, focus=None):
        yield


def _of_effect(effect: n.Effect, scope: Scope, times: int, toll: n.Effect | None) -> Applied:
    match effect:
        case n.Sequence(parts) | n.Sentences(parts):
            for part in parts:
                yield from _of_effect(part, scope, times, toll)
        case n.If(condition, inner) | n.While(condition, inner):
            if holds(condition, scope):
                yield from _of_effect(inner, scope, times, toll)
        case n.ForEach(inner, count):
            if each := measure(count, scope):
                yield from _of_effect(inner, scope, times * each, toll)
        case n.Unless(inner, price):
            yield from _of_effect(inner, scope, times, price)
        case n.Continuous(provided=None) if not any(n.find(trait, n.Quantity) for trait in effect.traits):
            # The same for every subject, so it is worked out once.
            sizes = [(trait, size(trait, scope) * times) for trait in effect.traits]
            for target in _subjects(effect, scope):
                yield from [(target, Modifier(trait, scope, effect, amount, toll)) for trait, amount in sizes]
        case n.Continuous():
            for target in _subjects(effect, scope):
                with about(target, effect, scope):
                    applies = not effect.provided or holds(effect.provided, scope)
                    sizes = [(trait, size(trait, scope) * times) for trait in effect.traits if applies]
                yield from ((target, Modifier(trait, scope, effect, amount, toll)) for trait, amount in sizes)


def _subjects(effect: n.Continuous, scope: Scope) -> list[Card] | list[Player]:
    subject = effect.subject
    return selecting.players(subject, scope) if isinstance(subject, n.Player) else selecting.matching(subject, scope)


def _is_active(game: Game, lasting: Lasting) -> bool:
    if lasting.effect.duration == "their next turn" and (
        game.active.opposes(lasting.whose) or game.turns == lasting.since
    ):
        return False
    return not lasting.condition or holds(lasting.condition, lasting.scope)


def _of_lasting(lasting: Lasting, effect: n.Continuous) -> Applied:
    target, scope = lasting.target, lasting.scope
    if isinstance(target, Card) and target.on_top.gone:
        return
    targets = [target.on_top if isinstance(target, Card) else target] if target else _subjects(effect, scope)
    for each in targets:
        with about(each, effect, scope):
            applies = not effect.provided or holds(effect.provided, scope)
        if applies:
            yield each, Modifier(effect.traits[0], scope, effect, lasting.amount, lasting=lasting)
