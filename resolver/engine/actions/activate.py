"""Use an activated ability (CR 4.4), or a static one that is used at will, such as Boost (CR 8.4)."""

from __future__ import annotations

from dataclasses import replace

from grammar.cards import nodes as n
from grammar.cards.wording import clause, condition
from resolver.engine import bag, keywords, resources, triggers, values
from resolver.engine.actions.limits import but_this, pay_in_full, require_own
from resolver.engine.cards import Card, CardAbility
from resolver.engine.dispatch import holds
from resolver.engine.effects.targets import cant_exert, possible
from resolver.engine.game import Game, Happening
from resolver.engine.rules import Rule
from resolver.engine.scope import Scope
from resolver.engine.stops import Illegal

_EXERT = n.Exert(n.This(), dry=True)


def usable(game: Game, card: Card) -> list[CardAbility]:
    abilities = values.values(game, card).abilities
    return list(dict.fromkeys(a for a in abilities if isinstance(a.tree, n.Activated | n.AtWill)))


def is_for_opponents(ability: CardAbility) -> bool:
    return isinstance(ability.tree, n.AtWill) and _offer(ability.tree.effect).who != n.You()


def _scope(game: Game, card: Card, ability: CardAbility) -> Scope:
    return replace(Scope.of(game, card, ability), actor=game.active)


def activate(game: Game, card: Card, ability: CardAbility) -> None:
    check(game, card, ability)
    scope, tree = _scope(game, card, ability), ability.tree
    keyword = keywords.RULES.get(ability.name or "")
    game.note(f"{game.active.does('use')} {scope.title}: “{ability.text}”", keyword, *_rules(game, card, tree))
    game.history.append(Happening("activate", game.active, card))
    if isinstance(tree, n.Activated):
        costs = _costs(game, card, ability, tree)
        if len(costs) < len(tree.costs):
            game.note("It is used for free, which waives every cost but ⟳.", Rule.FREE_ABILITY)
        for cost in costs:
            pay_in_full(cost, scope)
        bag.resolve_effect(tree.effect, scope)
    else:
        assert isinstance(tree, n.AtWill)
        if bag.resolve_effect(_accepted(tree.effect), scope) or scope.log:
            game.use(card, ability)
        if keyword:
            triggers.announce(game, [Happening("boost", game.active, card)])
    bag.settle(game, "activate")


def _rules(game: Game, card: Card, tree: n.Ability) -> list[Rule | None]:
    if isinstance(tree, n.AtWill):
        return [Rule.ONCE if tree.limit else Rule.WHILE]
    assert isinstance(tree, n.Activated)
    exerts = _EXERT in tree.costs
    early = (Rule.EXERT_COST_DRY if card.is_a("character") else Rule.ITEMS_AT_ONCE) if card.drying else None
    reckless = Rule.RECKLESS_EXERT if exerts and values.has(game, card, "Reckless") else None
    adventurous = Rule.ADVENTUROUS_EXERT if exerts and values.has(game, card, "Adventurous") else None
    return [Rule.ACTIVATE, early, reckless, adventurous]


def check(game: Game, card: Card, ability: CardAbility) -> None:
    if not is_for_opponents(ability):
        require_own(game, card, None, "use an ability", Rule.ACTIVATED)
    scope, tree = _scope(game, card, ability), ability.tree
    if isinstance(tree, n.AtWill):
        _check_at_will(tree, scope)
    else:
        assert isinstance(tree, n.Activated)
        for cost in _costs(game, card, ability, tree):
            _require(cost, scope, Rule.PAY_TO_ACTIVATE)


def _check_at_will(tree: n.AtWill, scope: Scope) -> None:
    rule = keywords.RULES.get((scope.ability and scope.ability.name) or "")
    if tree.limit and scope.game.used(scope.source, scope.ability) >= tree.limit:
        raise Illegal(f"{scope.title} has already been used this turn.", *filter(None, [rule, Rule.ONCE]))
    first = _accepted(tree.effect)
    first = first.parts[0] if isinstance(first, n.Sentences) else first
    for fact in filter(None, [tree.provided, first.condition if isinstance(first, n.If) else None]):
        if not holds(fact, scope):
            raise Illegal(f"{scope.title} can be used only if “{condition(fact)}”.", Rule.WHILE)
    if isinstance(first, n.To):
        _require(first.price, scope, rule or Rule.SEQUENTIAL)


def _require(cost: n.Effect, scope: Scope, rule: Rule) -> None:
    if cost == _EXERT and (refusal := cant_exert(scope.source, dry=True)):
        raise Illegal(refusal.reason, *refusal.rules, rule)
    if isinstance(cost, n.Pay) and (short := resources.shortfall(scope.game, scope.actor, cost.ink)):
        raise Illegal(f"{scope.title} costs {cost.ink} ⬡, and {short}.", Rule.PAY_IN_FULL, rule)
    if not possible(cost, scope):
        dry = [Rule.EXERT_OTHER_DRY] if isinstance(cost, n.Exert) and cost.dry else []
        reason = f"The cost of {scope.title}, “{clause(cost)}”, can't be paid in full."
        raise Illegal(reason + " Only ready, dry characters can ⟳." * bool(dry), Rule.PAY_IN_FULL, rule, *dry)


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
