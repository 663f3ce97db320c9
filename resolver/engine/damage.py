"""Damage dealt, put, moved and removed (CR 1.9)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from grammar.cards import nodes as n
from grammar.cards.nodes import Verb
from resolver.engine import replacements, statics, triggers, values
from resolver.engine.cards import Card
from resolver.engine.game import Game, Scope
from resolver.engine.happenings import Happening
from resolver.engine.rules import Rule
from resolver.engine.sums import grant_rules, granted, sum_of
from resolver.engine.trace import Did


class Hit(NamedTuple):
    source: Card
    target: Card
    amount: int


def deal(game: Game, hits: Sequence[Hit], scope: Scope | None, resistible: bool = True) -> bool:
    """Deals damage all at once (CR 1.9.4): from an effect or, with no scope, in a challenge.

    False if some can't be dealt. Damage that is reduced to 0 (CR 1.9.5) or that another card takes still counts.
    """
    hits = [hit for hit in hits if hit.amount > 0]
    allowed = [hit for hit in hits if not replacements.prevented(game, hit.target, Verb.BE_DEALT_DAMAGE)]
    totals = [hit._replace(amount=_reduced(game, hit, scope is None, resistible)) for hit in allowed]
    verbs = Verb.BE_DEALT_DAMAGE, Verb.TAKE_DAMAGE
    dealt = [h for h in totals if not h.amount or not replacements.replaced(game, h.target, *verbs, amount=h.amount)]
    manners = () if scope else ("in a challenge",)
    happenings = [Happening(Verb.DEAL_DAMAGE, None, hit.source, hit.target, hit.amount, manners) for hit in dealt]
    happenings += [_take(game, hit.target, hit.amount, hit.source) for hit in dealt if hit.amount]
    for hit in dealt:
        if hit.amount:
            _note_total(game, Did.TAKES_DAMAGE, hit.target, hit.amount, scope, Rule.DEAL_DAMAGE, Rule.DAMAGE_TOTAL)
    triggers.announce(game, happenings, scope)
    return len(allowed) == len(hits)


def _reduced(game: Game, hit: Hit, in_challenge: bool, resistible: bool) -> int:
    target, amount = hit.target, hit.amount
    if _is_immune(game, target, in_challenge):
        return 0
    resist = values.values(game, target).keywords.get("Resist", 0)
    if resist and not resistible:
        game.note(Did.CANT_RESIST, Rule.CARD_BEATS_RULE, cards=[target], telling=True)
    elif resist:
        amount = max(amount - resist, 0)
        none = () if amount else (Rule.RESIST_TO_NONE, Rule.STILL_DEALT)
        game.note(
            Did.RESISTS, Rule.RESIST, Rule.DAMAGE_TOTAL, *none, *grant_rules(game, target, "Resist"),
            cards=[target], amount=hit.amount, total=amount, phrase=n.Keyword("Resist", resist),
            because=granted(game, target, "Resist"), telling=True,
        )  # fmt: skip
    return amount


def _is_immune(game: Game, card: Card, in_challenge: bool) -> bool:
    for trait, modifier in values.modifiers(game, card, n.TakesNoDamage):
        if in_challenge or not trait.from_challenges:
            rules = Rule.CANT_BEATS_CAN, *statics.rules(modifier)
            game.note(Did.TAKES_NO_DAMAGE, *rules, cards=[card], because=[modifier.origin], telling=True)
            return True
    return False


def put(scope: Scope, cards: Sequence[Card], amount: int, rule: Rule = Rule.PUT_DAMAGE) -> None:
    game, happenings = scope.game, []
    if not amount:
        scope.note(Did.NO_DAMAGE_TO_PUT, Rule.DO_AS_MUCH, telling=True)
        return
    for card in cards:
        if _is_immune(game, card, False) or replacements.replaced(game, card, Verb.TAKE_DAMAGE, amount=amount):
            continue
        happenings.append(_take(game, card, amount, scope.source))
        _note_total(game, Did.DAMAGE_PUT, card, amount, scope, rule)
        if values.has(game, card, "Resist"):
            scope.note(Did.RESIST_ONLY_DEALT, Rule.RESIST_ONLY_DEALT, cards=[card], telling=True)
    triggers.announce(game, happenings, scope)


def can_remove(scope: Scope, verb: Verb = Verb.REMOVE_DAMAGE) -> bool:
    """Moving damage removes it too."""
    return not replacements.prevented(scope.game, scope.actor, Verb.REMOVE_DAMAGE, verb)


def remove(scope: Scope, card: Card, amount: int, rule: Rule = Rule.REMOVE_DAMAGE) -> None:
    card.damage -= amount
    scope.game.touched(card.face)
    scope.note(Did.DAMAGE_REMOVED, rule, cards=[card], amount=amount, total=card.damage)
    triggers.announce(scope.game, [Happening(Verb.REMOVE_DAMAGE, scope.actor, card, amount=amount)], scope)


def _take(game: Game, card: Card, amount: int, source: Card) -> Happening:
    card.damage += amount
    card.damaged_by = source
    game.touched(card.face)
    return Happening(Verb.TAKE_DAMAGE, None, card, amount=amount)


def _note_total(game: Game, kind: Did, card: Card, amount: int, scope: Scope | None, *rules: Rule) -> None:
    willpower, source = sum_of(game, card, "willpower"), scope.origin if scope else None
    if card.damage >= willpower.total:
        game.at_brink += (card,)
    game.note(
        kind, *rules, *willpower.rules, cards=[card], amount=amount, total=card.damage, value=willpower, source=source
    )
