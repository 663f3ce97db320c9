"""Use an activated ability (CR 4.4), or a static one that is used at will, such as Boost (CR 8.4)."""

from __future__ import annotations

from grammar.cards import nodes as n
from grammar.cards.nodes import Verb
from resolver.engine import bag, keywords, resources, triggers, values
from resolver.engine.actions.limits import but_this, pay_in_full, require_own
from resolver.engine.cards import Card, CardAbility
from resolver.engine.dispatch import holds
from resolver.engine.game import Game, Scope
from resolver.engine.happenings import Happening
from resolver.engine.rules import Rule
from resolver.engine.stops import Illegal
from resolver.engine.targets import cant_exert, possible
from resolver.engine.trace import Did, Why

_EXERT = n.Exert(n.This(), dry=True)


def usable(game: Game, card: Card) -> list[CardAbility]:
    abilities = values.values(game, card).abilities
    return list(dict.fromkeys(a for a in abilities if isinstance(a.tree, n.Activated | n.AtWill)))


def is_for_opponents(ability: CardAbility) -> bool:
    return isinstance(ability.tree, n.AtWill) and _offer(ability.tree.effect).who != n.You()


def _scope(game: Game, card: Card, ability: CardAbility) -> Scope:
    scope = Scope(game, card, ability)
    scope.actor = game.active
    return scope


def activate(game: Game, card: Card, ability: CardAbility) -> None:
    scope, tree = _scope(game, card, ability), ability.tree
    assert isinstance(tree, n.Activated | n.AtWill)
    keyword = keywords.rule_of(ability)
    scope.note(Did.ACTIVATES, keyword, *_rules(game, card, tree), phrase=tree.effect)
    game.history += (Happening(Verb.ACTIVATE, game.active, card),)
    if isinstance(tree, n.Activated):
        costs = _costs(game, card, ability, tree)
        if len(costs) < len(tree.costs):
            scope.note(Did.USES_FOR_FREE, Rule.FREE_ABILITY)
        for cost in costs:
            pay_in_full(cost, scope)
        bag.resolve_effect(tree.effect, scope)
    else:
        if bag.resolve_effect(_accepted(tree.effect), scope) or scope.log:
            game.use(card, ability.identity)
        if keyword:
            triggers.announce(game, [Happening(Verb.BOOST, game.active, card)])
    bag.settle(game, Rule.ACTIVATED_BAG, Rule.TRIGGERS_AFTER_ABILITY)


def _rules(game: Game, card: Card, tree: n.Activated | n.AtWill) -> list[Rule | None]:
    if isinstance(tree, n.AtWill):
        return [Rule.ONCE if tree.limit else Rule.WHILE]
    exerts = _EXERT in tree.costs
    early = (Rule.EXERT_COST_DRY if card.is_a("character") else Rule.ITEMS_AT_ONCE) if card.drying else None
    reckless = Rule.RECKLESS_EXERT if exerts and values.has(game, card, "Reckless") else None
    adventurous = Rule.ADVENTUROUS_EXERT if exerts and values.has(game, card, "Adventurous") else None
    return [Rule.ACTIVATE, early, reckless, adventurous]


def check(game: Game, card: Card, ability: CardAbility) -> None:
    if not is_for_opponents(ability):
        require_own(game, card, Verb.ACTIVATE, Rule.ACTIVATED)
    scope, tree = _scope(game, card, ability), ability.tree
    if isinstance(tree, n.AtWill):
        _check_at_will(tree, scope)
    else:
        assert isinstance(tree, n.Activated)
        for cost in _costs(game, card, ability, tree):
            _require(cost, scope, Rule.PAY_TO_ACTIVATE)


def _check_at_will(tree: n.AtWill, scope: Scope) -> None:
    rule = keywords.rule_of(scope.ability)
    if tree.limit and scope.game.used(scope.source, scope.identity) >= tree.limit:
        raise Illegal(Why.USED_ALREADY, rule, Rule.ONCE, source=scope.origin)
    first = _accepted(tree.effect)
    first = first.parts[0] if isinstance(first, n.Sentences) else first
    for fact in filter(None, [tree.provided, first.condition if isinstance(first, n.If) else None]):
        if not holds(fact, scope):
            raise Illegal(Why.CONDITION_UNMET, Rule.WHILE, source=scope.origin, phrase=fact)
    if isinstance(first, n.To):
        _require(first.price, scope, rule or Rule.SEQUENTIAL)


def _require(cost: n.Effect, scope: Scope, rule: Rule) -> None:
    if cost == _EXERT and (refusal := cant_exert(scope.source, dry=True)):
        raise Illegal(refusal.reason.kind, *refusal.reason.rules, rule, cards=[scope.source])
    if isinstance(cost, n.Pay) and (short := resources.shortfall(scope.game, scope.actor, cost.ink)):
        raise Illegal(
            Why.CANT_AFFORD_ABILITY, Rule.PAY_IN_FULL, rule, source=scope.origin, amount=cost.ink, parts=[short]
        )
    if not possible(cost, scope):
        dry = Rule.EXERT_OTHER_DRY if isinstance(cost, n.Exert) and cost.dry else None
        raise Illegal(Why.COST_UNPAYABLE, Rule.PAY_IN_FULL, rule, dry, source=scope.origin, phrase=cost, so=bool(dry))


def _costs(game: Game, card: Card, ability: CardAbility, tree: n.Activated) -> tuple[n.Effect, ...]:
    """An ability used for free still needs its exert cost (CR 6.1.7.1)."""
    frees = values.modifiers(game, card.owner, n.UsesForFree)
    if any(m.scope.source is card and t.ability.casefold() == (ability.name or "").casefold() for t, m in frees):
        return tuple(cost for cost in tree.costs if cost == _EXERT)
    if _EXERT not in tree.costs:
        return tree.costs
    # A card that exerts itself isn't also one of the others that its cost exerts.
    return tuple(but_this(cost) if isinstance(cost, n.Exert) else cost for cost in tree.costs)


def _offer(effect: n.Effect) -> n.By:
    return next(by for by in n.find(effect, n.By) if isinstance(by.effect, n.May))


def _accepted(effect: n.Effect) -> n.Effect:
    """Using the ability is the answer to its first "you may"."""
    offer = _offer(effect)
    accepted = n.find(offer, n.May)[0].effect
    return n.rewritten(effect, lambda node: accepted if node == offer else node)
