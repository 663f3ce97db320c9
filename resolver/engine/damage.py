"""Damage dealt, put, moved and removed (CR 1.9)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from grammar.cards import nodes as n
from resolver.engine import replacements, triggers, values
from resolver.engine.cards import Card
from resolver.engine.game import Game, Happening
from resolver.engine.narration import arithmetic, grant_rules, granted
from resolver.engine.rules import Rule
from resolver.engine.scope import Scope


class Hit(NamedTuple):
    source: Card
    target: Card
    amount: int


def deal(game: Game, hits: Sequence[Hit], scope: Scope | None, resistible: bool = True) -> None:
    """Deals damage all at once (CR 1.9.4): from an effect or, with no scope, in a challenge."""
    allowed = [
        h
        for h in hits
        if h.amount > 0 and not replacements.prevented(game, h.target, "be dealt damage", "be dealt damage")
    ]
    totals = [hit._replace(amount=_reduced(game, hit, scope is None, resistible)) for hit in allowed]
    dealt = [
        h
        for h in totals
        if not h.amount or not replacements.replaced(game, h.target, "be dealt damage", "take damage", amount=h.amount)
    ]
    manners = () if scope else ("in a challenge",)
    happenings = [Happening("deal damage", None, hit.source, hit.target, hit.amount, manners) for hit in dealt]
    for hit in dealt:
        if hit.amount:
            happenings.append(_take(hit.target, hit.amount, hit.source))
    game.changed()
    for hit in dealt:
        if hit.amount:
            _note_total(
                game, hit.target, f"{hit.target} takes {hit.amount} damage", Rule.DEAL_DAMAGE, Rule.DAMAGE_TOTAL
            )
    triggers.announce(game, happenings, scope)


def _reduced(game: Game, hit: Hit, in_challenge: bool, resistible: bool) -> int:
    target, amount = hit.target, hit.amount
    if _is_immune(game, target, in_challenge):
        return 0
    resist = values.values(game, target).keywords.get("Resist", 0)
    if resist and not resistible:
        game.note(f"{target}'s Resist can't reduce this damage.", Rule.CARD_BEATS_RULE, telling=True)
    elif resist:
        amount = max(amount - resist, 0)
        text = f"{hit.amount} damage to {target}, less Resist +{resist}{granted(game, target, 'Resist')}, is {amount}."
        none = () if amount else (Rule.RESIST_TO_NONE, Rule.STILL_DEALT)
        game.note(text, Rule.RESIST, Rule.DAMAGE_TOTAL, *none, *grant_rules(game, target, "Resist"), telling=True)
    return amount


def _is_immune(game: Game, card: Card, in_challenge: bool) -> bool:
    for trait, modifier in values.modifiers(game, card, n.TakesNoDamage):
        if in_challenge or not trait.from_challenges:
            game.note(
                f"{card} takes no damage because of {modifier}.", Rule.CANT_BEATS_CAN, *modifier.rules, telling=True
            )
            return True
    return False


def put(scope: Scope, cards: Sequence[Card], amount: int, rule: Rule = Rule.PUT_DAMAGE) -> None:
    game, happenings = scope.game, []
    if not amount:
        game.note("There is no damage to put.", Rule.DO_AS_MUCH, telling=True)
        return
    for card in cards:
        if _is_immune(game, card, False) or replacements.replaced(game, card, "take damage", amount=amount):
            continue
        happenings.append(_take(card, amount, scope.source))
        game.changed()
        _note_total(game, card, f"{card} has {amount} damage put on it", rule)
        if values.has(game, card, "Resist"):
            game.note("Resist doesn't reduce damage that is put or moved.", Rule.RESIST_ONLY_DEALT, telling=True)
    triggers.announce(game, happenings, scope)


def can_remove(scope: Scope, verb: str = "remove") -> bool:
    """Moving damage removes it too."""
    return not replacements.prevented(scope.game, scope.actor, "remove damage", f"{verb} damage")


def remove(scope: Scope, card: Card, amount: int, rule: Rule = Rule.REMOVE_DAMAGE) -> None:
    card.damage -= amount
    scope.note(f"{amount} damage is removed from {card}, which now has {card.damage or 'none'}.", rule)
    triggers.announce(scope.game, [Happening("remove damage", scope.actor, card, amount=amount)], scope)


def _take(card: Card, amount: int, source: Card) -> Happening:
    card.damage += amount
    card.damaged_by = source
    return Happening("take damage", None, card, amount=amount)


def _note_total(game: Game, card: Card, what: str, *rules: Rule) -> None:
    willpower, more = arithmetic(game, card, "willpower")
    game.note(f"{what}, and now has {card.damage} against {willpower}.", *rules, *more)
