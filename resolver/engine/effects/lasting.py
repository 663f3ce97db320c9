"""Effects that last: continuous ones (CR 6.4.2), and floating and delayed triggers (CR 6.2.7)."""

from __future__ import annotations

from collections.abc import Sequence

from grammar.cards import nodes as n
from resolver.engine import durations, statics, values
from resolver.engine.cards import Card, Player
from resolver.engine.dispatch import perform, players
from resolver.engine.game import Game, Lasting, Scope
from resolver.engine.rules import Rule
from resolver.engine.sums import sum_of
from resolver.engine.targets import affected, scaled
from resolver.engine.trace import Did, Step, step

# Traits that change the rules rather than a card, and so also reach cards played later (CR 6.4.2.1).
_OF_THE_RULES = n.Cant | n.Can | n.TakesNoDamage | n.EntersExerted | n.EntersDamaged
_OF_MODIFIERS = {Rule.MODIFIERS_COMBINE, Rule.NEGATIVE_STRENGTH, Rule.NEGATIVE_LORE, Rule.PRINTED_FLOOR}


@perform.on(n.Continuous)
def _continuous(effect: n.Continuous, scope: Scope) -> bool:
    subject = effect.subject
    sweeping = isinstance(subject, n.Cards) and subject.pick == "all"
    applied = [trait for trait in effect.traits if not (sweeping and isinstance(trait, _OF_THE_RULES))]
    targets: Sequence[Card | Player] = []
    if applied:
        targets = players(subject, scope) if isinstance(subject, n.Player) else affected(subject, scope)
    for target in targets:
        for trait in applied:
            _apply(effect, trait, target, scope)
    for trait in effect.traits:
        for player in _whose_turns(effect, scope) if trait not in applied else ():
            _apply(effect, trait, None, scope, player)
    return bool(targets) or not applied


def _whose_turns(effect: n.Continuous, scope: Scope) -> list[Player]:
    if effect.duration != "their next turn":
        return [scope.controller]
    owners = n.find(effect.subject, n.Whose)
    return players(owners[0].player, scope) if owners else scope.game.in_order()


def _apply(
    effect: n.Continuous, trait: n.Trait, target: Card | Player | None, scope: Scope, during: Player | None = None
) -> None:
    game = scope.game
    amount = scope.times
    if isinstance(trait, n.Gets | n.Pays) and target:
        with statics.about(target, effect, scope), scope.but(times=1):
            kept = scope.bound
            amount *= trait.sign * scaled(trait.amount, scope)
        # A pick made for the amount is made once, however many cards get it.
        scope.bound = {**kept, **scope.bound}
    alone = n.changed(effect, traits=(trait,)) if effect.traits[1:] else effect
    lasting = Lasting(alone, scope.kept(), target, game.turns, amount, scope.lasting_while, during)
    game.lasting += (lasting,)
    game.changed()
    if isinstance(target, Card) and target.zone == "play":
        target.involved = True
    game.steps.append(_told(game, lasting, alone))


def _told(game: Game, lasting: Lasting, effect: n.Continuous) -> Step:
    told, target, [trait] = durations.as_step(lasting), lasting.target, effect.traits
    rules = [Rule.APPLIED if isinstance(target, Card) else Rule.CONTINUOUS, durations.RULES[effect.duration]]
    if isinstance(trait, n.Gets) and isinstance(target, Card) and target.in_play and not effect.provided:
        value = sum_of(game, target, trait.stat)
        told, rules = (
            told._replace(value=value),
            [Rule.MODIFIER, *rules, *(r for r in value.rules if r in _OF_MODIFIERS)],
        )
    elif isinstance(trait, n.Gains) and isinstance(trait.ability, n.Keyword) and isinstance(target, Card):
        if result := _keyword_result(game, target, trait.ability):
            told, rules = told._replace(parts=[result]), [*rules, *result.rules]
    elif isinstance(trait, n.Pays):
        rules.append(Rule.NEXT_CARD if trait.which == "next" else Rule.PAYMENT_MODIFIER)
    return told.citing(*rules, Rule.WHILE if lasting.condition else None)


def _keyword_result(game: Game, card: Card, keyword: n.Keyword) -> Step | None:
    total = values.values(game, card).keywords.get(keyword.name, 0)
    if any(trait.keyword == keyword.name for trait, _ in values.modifiers(game, card, n.CantGain)):
        return step(Did.CANT_GAIN, Rule.CANT_BEATS_CAN, word=keyword.name)
    if keyword.value and total > keyword.value and keyword.name != "Singer":
        return step(Did.KEYWORD_STACKS, Rule.KEYWORDS_STACK, word=keyword.name, amount=total)
    return None


@perform.on(n.Later)
def _later(effect: n.Later, scope: Scope) -> bool:
    game, lasting = scope.game, Lasting(effect, scope.kept(), None, scope.game.turns)
    game.lasting += (lasting,)
    game.steps.append(durations.as_step(lasting).citing(Rule.DELAYED if effect.once else Rule.FLOATING))
    return True
