"""Prohibitions (CR 1.2.2) and replacement effects (CR 6.5): what stands between an event and its happening."""

from __future__ import annotations

from grammar.cards import nodes as n
from grammar.cards.nodes import Verb
from resolver.engine import patterns, selecting, statics, values
from resolver.engine.cards import Card, Player
from resolver.engine.decisions import Decision
from resolver.engine.dispatch import holds, perform
from resolver.engine.game import Game, Modifier
from resolver.engine.rules import Rule
from resolver.engine.trace import Details, Did, Option, Step, step

Due = dict[Modifier, n.Replaces]


def forbidding(game: Game, subject: Card | Player, verb: Verb, other: Card | None = None) -> list[Modifier]:
    """The effects that say that the subject can't do this."""
    return [
        modifier
        for cant, modifier in values.modifiers(game, subject, n.Cant)
        if cant.verb is verb and (not cant.other or (other and selecting.means(cant.other, other, modifier.scope)))
    ]


def prevented(game: Game, subject: Card | Player, verb: Verb, tried: Verb | None = None) -> bool:
    """Whether an effect forbids this; if one does, that is a step. `tried` is the deed that it is part of."""
    if found := forbidding(game, subject, verb):
        details = about(subject) | {"word": tried or verb, "because": [found[0].origin], "telling": True}
        game.note(Did.PREVENTED, Rule.CANT_BEATS_CAN, *statics.rules(found[0]), **details)
    return bool(found)


def about(subject: Card | Player) -> Details:
    return {"cards": [subject]} if isinstance(subject, Card) else {"player": subject}


def replaced(game: Game, subject: Card | Player, *verbs: Verb, amount: int = 1) -> bool:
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
    scope = modifier.scope
    # It has one chance at an event, and none at what it makes of it (CR 6.5.5).
    if (scope.source, id(trait)) in game.replacing:
        return False
    with statics.about(subject, modifier.effect, scope):
        if isinstance(trait.effect, n.If) and not holds(trait.effect.condition, scope):
            return False
    if trait.which != "first":
        return True
    return not game.used(scope.source, id(trait)) and all(
        happening.card is not subject for happening in patterns.this_turn(game, trait.verb)
    )


def _is_wanted(trait: n.Replaces, modifier: Modifier) -> bool:
    if not (trait.effect and n.find(trait.effect, n.May)):
        return True
    scope = modifier.scope
    wanted: bool = scope.decide("may", [True, False], lambda yes: scope.step(Option.USE, so=yes))
    scope.note(Did.MAY_REPLACE, Rule.MAY, so=wanted)
    return wanted


def _note(game: Game, subject: Card | Player, modifier: Modifier, due: Due, amount: int) -> None:
    trait, traits = due[modifier], list(due.values())
    rules = Rule.REPLACEMENT_ORDER if traits[1:] else None, Rule.SAME_REPLACEMENT if traits.count(trait) > 1 else None
    details = about(subject) | {"word": trait.verb, "amount": amount, "because": [modifier.origin]}
    game.note(Did.REPLACED, Rule.REPLACED, *rules, **details | {"so": bool(trait.effect), "telling": True})


def _apply(game: Game, subject: Card | Player, modifier: Modifier, due: Due, amount: int) -> None:
    trait, scope = due[modifier], modifier.scope.kept()
    game.end(*[twin.lasting for twin, other in due.items() if other == trait and trait.which == "next"])
    if trait.which == "first":
        game.use(scope.source, id(trait))
    if trait.effect:
        scope.that_many, outer = amount, game.replacing
        game.replacing += ((scope.source, id(trait)),)
        with statics.about(subject, modifier.effect, scope):
            perform(n.rewritten(trait.effect, lambda node: node.effect if isinstance(node, n.May) else node), scope)
        game.replacing = outer


def _chosen(game: Game, subject: Card | Player, found: list[Modifier]) -> Modifier:
    """The player who is affected picks which applies (CR 6.5.7)."""
    by_source = {modifier.scope.source: modifier for modifier in found}
    if len(by_source) == 1:
        return found[0]
    player = subject.owner if isinstance(subject, Card) else subject

    def describe(option: tuple[Card]) -> Step:
        return step(Option.REPLACEMENT, player=player, source=by_source[option[0]].origin)

    [source] = game.decide(Decision("pick", subject, None, [(card,) for card in by_source], describe, nature="order"))
    return by_source[source]
