"""Prohibitions (CR 1.2.2) and replacement effects (CR 6.5): what stands between an event and its happening."""

from __future__ import annotations

from grammar.cards import nodes as n
from resolver.engine import selecting, statics, values
from resolver.engine.cards import Card
from resolver.engine.decisions import Decision
from resolver.engine.dispatch import holds, perform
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
    found = [(t, m) for t, m in values.modifiers(game, subject, n.Replaces) if t.verb in verbs]
    due = {modifier: trait for trait, modifier in found if _is_due(game, trait, modifier, subject)}
    while due:
        modifier = _chosen(game, subject, list(due))
        if _is_wanted(due[modifier], modifier):
            _note(game, subject, modifier, due, amount)
            _apply(game, subject, modifier, due, amount)
            return True
        del due[modifier]
    return False


def _is_due(game: Game, trait: n.Replaces, modifier: Modifier, subject: Card | Player) -> bool:
    scope, use = modifier.scope, (modifier.scope.source, id(trait))
    # It has one chance at an event, and none at what it makes of it (CR 6.5.5).
    if use in game.replacing:
        return False
    with statics.about(subject, modifier.effect, scope):
        if isinstance(trait.effect, n.If) and not holds(trait.effect.condition, scope):
            return False
    earlier = game.uses[use] or any(h.verb == trait.verb and h.card is subject for h in game.history)
    return trait.which != "first" or not earlier


def _is_wanted(trait: n.Replaces, modifier: Modifier) -> bool:
    if not (trait.effect and n.find(trait.effect, n.May)):
        return True
    scope = modifier.scope
    wanted = scope.decide(
        "may", [True, False], lambda yes: scope.actor.does(f"{'use' if yes else 'decline'} {modifier}")
    )
    scope.note(f"{modifier} says “may”, and {scope.actor.does('use' if wanted else 'decline')} it.", Rule.MAY)
    return bool(wanted)


def _note(game: Game, subject: Card | Player, modifier: Modifier, due: dict[Modifier, n.Replaces], amount: int) -> None:
    trait, traits = due[modifier], list(due.values())
    would = trait.verb.replace("damage", f"{amount} damage").replace("ink drop", "an ink drop")
    outcome = "replaces that" if trait.effect else "replaces that with nothing"
    rules = Rule.REPLACEMENT_ORDER if traits[1:] else None, Rule.SAME_REPLACEMENT if traits.count(trait) > 1 else None
    game.note(f"{subject} would {would}, but {modifier} {outcome}.", Rule.REPLACED, *rules, telling=True)


def _apply(
    game: Game, subject: Card | Player, modifier: Modifier, due: dict[Modifier, n.Replaces], amount: int
) -> None:
    trait, scope = due[modifier], modifier.scope.kept()
    spent = [twin.lasting for twin, other in due.items() if other == trait and trait.which == "next"]
    game.lasting = [lasting for lasting in game.lasting if lasting not in spent]
    game.uses[scope.source, id(trait)] += 1
    game.changed()
    if trait.effect:
        scope.that_many = amount
        game.replacing.append((scope.source, id(trait)))
        with statics.about(subject, modifier.effect, scope):
            perform(n.rewritten(trait.effect, lambda node: node.effect if isinstance(node, n.May) else node), scope)
        game.replacing.pop()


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
