"""Prohibitions (CR 1.2.2) and replacement effects (CR 6.5): what stands between an event and its happening."""

from __future__ import annotations

from grammar import nodes as n
from resolver.engine import selecting, statics, values
from resolver.engine.cards import Card
from resolver.engine.decisions import Decision
from resolver.engine.dispatch import perform
from resolver.engine.game import Game, Player
from resolver.engine.rules import Rule
from resolver.engine.statics import Modifier


def forbidding(game: Game, subject: Card | Player, verb: str, other: Card | None = None) -> list[Modifier]:
    """The effects that say that the subject can't do this."""
    return [
        modifier
        for cant, modifier in values.modifiers(game, subject, n.Cant)
        if cant.verb == verb and (not cant.other or (other and selecting.means(cant.other, other, modifier.scope)))
    ]


def prevented(game: Game, subject: Card | Player, verb: str, what: str) -> bool:
    """Whether an effect forbids this; if one does, that is a step. `what` is the thing that doesn't happen."""
    if found := forbidding(game, subject, verb):
        game.note(f"{subject} can't {what} because of {found[0]}.", Rule.CANT_BEATS_CAN, *found[0].rules, telling=True)
    return bool(found)


def replaced(game: Game, subject: Card | Player, *verbs: str, amount: int = 1) -> bool:
    """Carries out a replacement for what the subject would do or undergo, if one applies, and says whether."""
    found = [
        m
        for trait, m in values.modifiers(game, subject, n.Replaces)
        if trait.verb in verbs and _is_due(game, m, subject)
    ]
    if not found:
        return False
    modifier = _chosen(game, subject, found)
    trait, scope = modifier.trait, modifier.scope.kept()
    assert isinstance(trait, n.Replaces)
    twins = [other for other in found if other.trait == trait]
    game.lasting = [
        lasting for lasting in game.lasting if trait.which != "next" or all(lasting is not m.lasting for m in twins)
    ]
    game.uses[scope.source, id(trait)] += 1
    game.changed()
    would = trait.verb.replace("damage", f"{amount} damage").replace("ink drop", "an ink drop")
    outcome = "replaces that" if trait.effect else "replaces that with nothing"
    rules = Rule.REPLACED, Rule.REPLACEMENT_ORDER if found[1:] else None, Rule.SAME_REPLACEMENT if twins[1:] else None
    game.note(f"{subject} would {would}, but {modifier} {outcome}.", *rules, telling=True)
    if not trait.effect:
        return True
    scope.that_many, scope.declined = amount, False
    with statics.about(subject, modifier.effect, scope):
        perform(trait.effect, scope)
    return not scope.declined


def _is_due(game: Game, modifier: Modifier, subject: Card | Player) -> bool:
    trait = modifier.trait
    assert isinstance(trait, n.Replaces)
    if trait.which != "first":
        return True
    earlier = any(h.verb == trait.verb and h.card is subject for h in game.history)
    return not earlier and not game.uses[modifier.scope.source, id(trait)]


def _chosen(game: Game, subject: Card | Player, found: list[Modifier]) -> Modifier:
    """The player who is affected picks which applies (CR 6.5.7)."""
    by_source = {modifier.scope.source: modifier for modifier in found}
    if len(by_source) == 1:
        return found[0]
    player = subject.owner if isinstance(subject, Card) else subject
    options = [(source,) for source in by_source]
    decision = Decision(
        "pick", subject, None, options, lambda o: player.does(f"apply {by_source[o[0]]}"), ordering=True
    )
    [source] = game.decide(decision)
    return by_source[source]
