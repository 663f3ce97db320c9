"""Effects that last: continuous ones (CR 6.4.2), and floating and delayed triggers (CR 6.2.7)."""

from __future__ import annotations

from grammar.cards import nodes as n
from grammar.cards.wording import clause, predicates
from grammar.cards.wording.phrases import proviso
from grammar.cards.wording.traits import DURATIONS
from grammar.cards.wording.words import capitalized, phrase
from resolver.engine import selecting, statics, values
from resolver.engine.cards import Card
from resolver.engine.dispatch import perform
from resolver.engine.effects.board import affected
from resolver.engine.effects.players import scaled
from resolver.engine.game import Game, Lasting, Player
from resolver.engine.narration import arithmetic
from resolver.engine.rules import Rule
from resolver.engine.scope import Scope

# Traits that change the rules rather than a card, and so also reach cards played later (CR 6.4.2.1).
_OF_THE_RULES = n.Cant | n.Can | n.TakesNoDamage | n.EntersExerted | n.EntersDamaged
_DURATION_RULES = {
    "this turn": Rule.THIS_TURN,
    "until your next turn": Rule.UNTIL,
    "their next turn": Rule.DURING,
    "this challenge": Rule.DURING,
    None: None,
}


@perform.on(n.Continuous)
def _continuous(effect: n.Continuous, scope: Scope) -> bool:
    subject = effect.subject
    sweeping = isinstance(subject, n.Cards) and subject.pick == "all"
    applied = [trait for trait in effect.traits if not (sweeping and isinstance(trait, _OF_THE_RULES))]
    targets: list[Card] | list[Player] = []
    if applied:
        targets = selecting.players(subject, scope) if isinstance(subject, n.Player) else affected(subject, scope)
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
    return selecting.players(owners[0].player, scope) if owners else scope.game.in_order()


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
    alone = n.changed(effect, traits=(trait,))
    lasting = Lasting(alone, scope.kept(), target, game.turns, amount, scope.lasting_while, during)
    game.lasting.append(lasting)
    game.changed()
    if isinstance(target, Card):
        target.involved = True
    _note(lasting, trait)


def _note(lasting: Lasting, trait: n.Trait) -> None:
    game, target = lasting.scope.game, lasting.target
    rules = [Rule.APPLIED if isinstance(target, Card) else Rule.CONTINUOUS, _DURATION_RULES[lasting.effect.duration]]
    result = ""
    assert isinstance(lasting.effect, n.Continuous)
    if isinstance(trait, n.Gets) and isinstance(target, Card) and target.in_play and not lasting.effect.provided:
        value, more = arithmetic(game, target, trait.stat)
        result, rules = (
            f" It now has {value}.",
            [Rule.MODIFIER, *rules, *(rule for rule in more if rule.startswith("6.6"))],
        )
    elif isinstance(trait, n.Gains) and isinstance(trait.ability, n.Keyword) and isinstance(target, Card):
        result, extra = _keyword_result(game, target, trait.ability)
        rules.append(extra)
    elif isinstance(trait, n.Pays):
        rules.append(Rule.NEXT_CARD if trait.which == "next" else Rule.PAYMENT_MODIFIER)
    game.note(f"{in_words(lasting)}.{result}", *rules, Rule.WHILE if lasting.condition else None)


def _keyword_result(game: Game, card: Card, keyword: n.Keyword) -> tuple[str, Rule | None]:
    keywords = values.values(game, card).keywords
    if any(trait.keyword == keyword.name for trait, _ in values.modifiers(game, card, n.CantGain)):
        return f" But it can't gain {keyword.name}.", Rule.CANT_BEATS_CAN
    if keyword.value and keywords.get(keyword.name, 0) > keyword.value and keyword.name != "Singer":
        return f" That makes {keyword.name} +{keywords[keyword.name]}.", Rule.KEYWORDS_STACK
    return "", None


def in_words(lasting: Lasting) -> str:
    """A lasting effect as a sentence about this game, without the full stop."""
    effect, target, whose = lasting.effect, lasting.target, lasting.whose
    if isinstance(effect, n.Later):
        return f"{lasting.scope.title} sets up a trigger: “{getattr(effect.effect, 'later', None) or clause(effect)}”"
    until = {
        "until your next turn": f"until the start of {whose.possessive} next turn",
        "their next turn": f"during {whose.possessive} next turn",
        "this challenge": "in this challenge",
    }.get(effect.duration or "", DURATIONS[effect.duration])
    trait = _sized(effect.traits[0], lasting.amount)
    subject = str(target.on_top if isinstance(target, Card) else target)
    if isinstance(trait, n.Replaces | n.NextPlayed | n.MayPlay | n.Pays) or not target:
        said = clause(n.changed(effect, traits=(trait,)))
        who = f"For {subject}" if target else f"From {lasting.scope.title}"
        return capitalized(said) if subject == "you" else f"{who}: “{said}”"
    if trait == n.Cant(n.Verb.READY_AT_START) and effect.duration == "their next turn":
        trait, until = n.Cant(n.Verb.READY), f"at the start of {whose.possessive} next turn"
    elif isinstance(trait, n.EntersExerted):
        until = ""
    source = lasting.scope.source
    provisos = (proviso(condition) for condition in (effect.provided, lasting.condition) if condition)
    conditions = (text.replace(f"this {source.printed.type}", str(source)) for text in provisos)
    return capitalized(phrase(subject, predicates((trait,), subject != "you"), until, *conditions))


def _sized(trait: n.Trait, amount: int) -> n.Trait:
    if isinstance(trait, n.Gets | n.Pays):
        return n.changed(trait, amount=abs(amount))
    if isinstance(trait, n.Gains) and isinstance(trait.ability, n.Keyword) and trait.ability.value:
        return n.Gains(n.changed(trait.ability, value=trait.ability.value * amount))
    return trait


@perform.on(n.Later)
def _later(effect: n.Later, scope: Scope) -> bool:
    lasting = Lasting(effect, scope.kept(), None, scope.game.turns)
    scope.game.lasting.append(lasting)
    scope.note(f"{in_words(lasting)}.", Rule.DELAYED if effect.once else Rule.FLOATING)
    return True


def expire(game: Game, duration: n.Duration, whose: Player | None, rule: Rule) -> None:
    """Ends the effects of a duration, and says so of those that still applied to something."""
    ending = [e for e in game.lasting if e.effect.duration == duration and whose in (None, e.whose)]
    ending = [e for e in ending if duration != "their next turn" or game.turns > e.since]
    game.lasting = [lasting for lasting in game.lasting if lasting not in ending]
    game.changed()
    for lasting in filter(is_live, ending):
        game.note(f"An effect ends: {in_words(lasting)}.", rule, _DURATION_RULES[duration])


def is_live(lasting: Lasting) -> bool:
    if isinstance(lasting.condition, n.Exists) and n.find(lasting.condition, n.This) and lasting.scope.source.gone:
        return False
    return not (isinstance(lasting.target, Card) and lasting.target.on_top.gone)
