"""How effects join: in sequence, by a player, optionally, at a price, on a condition, instead."""

from __future__ import annotations

from itertools import product

from grammar.cards import nodes as n
from resolver.engine import picking, selecting
from resolver.engine.cards import Player
from resolver.engine.dispatch import holds, matching, measure, perform, players
from resolver.engine.game import Scope
from resolver.engine.rules import Rule
from resolver.engine.targets import possible
from resolver.engine.trace import Did, Option, Step

# Verbs for which "for each" multiplies a number; any other is repeated (CR 6.1.8).
_SCALED = n.Draw | n.Discard | n.GainLore | n.LoseLore | n.GetInkDrops | n.Deal | n.PutDamage | n.Continuous
_TRANSPARENT = n.Sequence | n.By


@perform.on(n.Sentences)
def _sentences(effect: n.Sentences, scope: Scope) -> bool:
    results = []
    for sentence in effect.parts:
        if _goes_on_from_nothing(sentence, scope):
            _leave_unreached(sentence, scope)
            continue
        if not n.find(sentence, n.Done):
            scope.accepted = False
        scope.done = perform(sentence, scope)
        results.append(scope.done)
    return all(results)


def _goes_on_from_nothing(sentence: n.Effect, scope: Scope) -> bool:
    """A sentence about cards that only a skipped one brought up is part of it, unless it asks whether that was done."""
    if not scope.unreached:
        return False
    return not n.find(sentence, n.Done) and any(ref.to in scope.unreached for ref in n.find(sentence, n.Ref))


def _leave_unreached(effect: n.Effect, scope: Scope) -> None:
    if not scope.focus:
        scope.unreached |= {getattr(node, "label", 0) for node in n.walk(effect)} - {0}


@perform.on(n.Sequence)
def _sequence(effect: n.Sequence, scope: Scope) -> bool:
    results = [perform(part, scope) for part in effect.parts]
    return all(results)


@perform.on(n.By, n.ForPlayers)
def _by(effect: n.By | n.ForPlayers, scope: Scope) -> bool:
    actors = players(effect.who, scope)
    if isinstance(effect.who, n.Players) and effect.who.pick == "together":
        actors = actors[:1]
    if not actors and isinstance(effect.who, n.Players) and effect.who.holding:
        scope.note(Did.NO_PLAYER_FITS, Rule.DO_AS_MUCH, phrase=effect.who, telling=True)
    if len(actors) > 1 and not getattr(effect.who, "silent", False):
        scope.note(Did.IN_TURN_ORDER, Rule.PLAYERS_IN_ORDER, player=actors[0])
    # All do the first part before any does the next (CR 6.7.6.1), unless each has a number to carry over.
    inner, results = effect.effect, []
    parts = inner.parts if isinstance(inner, n.Sequence) and not n.find(inner, n.ThatMany) else (inner,)
    for part, player in product(parts, actors):
        actor = player if isinstance(effect, n.By) else scope.actor
        with scope.but(actor=actor, focus=player if len(actors) > 1 else scope.focus):
            results.append(perform(part, scope))
    if isinstance(effect.effect, n.May):
        scope.refusals = results.count(False)
    return bool(results) and all(results)


@perform.on(n.May)
def _may(effect: n.May, scope: Scope) -> bool:
    inner = effect.effect
    if isinstance(inner, n.To) and not possible(inner.price, scope):
        _note_unpayable(inner.price, scope, Rule.MAY_UNPAYABLE)
        accepted = False
    else:
        offer = inner if _is_one_of_several(inner, scope) else None
        kind = Option.ACCEPT if offer else Option.USE
        accepted = scope.decide(
            "may", [True, False], lambda yes: scope.step(kind, phrase=offer, others=scope.about, so=yes)
        )
        scope.note(Did.MAY, Rule.MAY, phrase=offer, so=accepted)
    steps, first_step = scope.game.steps, len(scope.game.steps)
    done = accepted and perform(inner, scope)
    if accepted and not done and steps[first_step:] and all(step.telling for step in steps[first_step:]):
        # There was nothing to accept.
        del steps[first_step - 1]
        _cite(scope, first_step - 1, Rule.MAY)
    if not accepted:
        _leave_unreached(effect, scope)
    scope.accepted |= accepted
    scope.declined = not accepted or (not done and isinstance(inner, n.Play))
    return done


def _is_one_of_several(offer: n.Effect, scope: Scope) -> bool:
    """Such an offer is told by its words."""
    several = scope.whole and len(n.find(scope.whole, n.May)) > 1
    return bool(several) and not isinstance(offer, n.Continuous | n.Modes)


def _note_unpayable(price: n.Effect, scope: Scope, *rules: Rule) -> None:
    scope.note(Did.PRICE_UNPAID, Rule.SEQUENTIAL, *rules, phrase=price, telling=True)


@perform.on(n.To)
def _to(effect: n.To, scope: Scope) -> bool:
    if possible(effect.price, scope):
        first_step = len(scope.game.steps)
        with scope.but(price=True):
            paid = perform(effect.price, scope)
        if paid:
            _cite(scope, first_step, Rule.SEQUENTIAL)
            return perform(effect.reward, scope)
    _note_unpayable(effect.price, scope)
    return False


def _cite(scope: Scope, first_step: int, rule: Rule) -> None:
    """Adds a rule to the first step that has been taken since."""
    steps = scope.game.steps
    if first_step < len(steps):
        steps[first_step] = steps[first_step].citing(rule)


@perform.on(n.Or)
def _or(effect: n.Or, scope: Scope) -> bool:
    steps, modes = scope.game.steps, [number for number, part in enumerate(effect.parts, 1) if possible(part, scope)]
    for number, part in enumerate(effect.parts, 1):
        if number not in modes:
            scope.note(Did.OPTION_CLOSED, Rule.EITHER, phrase=part, telling=True)
    while modes:
        number, first_step = _mode(effect.parts, modes, scope, Rule.EITHER), len(steps)
        if perform(effect.parts[number - 1], scope):
            return True
        if not any(step.kind in (Did.PREVENTED, Did.REPLACED) for step in steps[first_step:]):
            break
        scope.note(Did.OPTION_FAILED, Rule.EITHER, phrase=effect.parts[number - 1], telling=True)
        modes = [other for other in modes if other != number]
    return False


@perform.on(n.Modes)
def _modes(effect: n.Modes, scope: Scope) -> bool:
    if effect.count >= len(effect.modes):
        # Declining one mode's "may" isn't declining the modes.
        with scope.but(declined=False):
            return _sentences(n.Sentences(effect.modes), scope)
    number = _mode(effect.modes, list(range(1, len(effect.modes) + 1)), scope, Rule.CHOICE)
    # Whoever picks a mode, its text speaks to the card's player.
    with scope.but(actor=scope.controller):
        return perform(effect.modes[number - 1], scope)


def _mode(parts: tuple[n.Effect, ...], numbers: list[int], scope: Scope, rule: Rule) -> int:
    def describe(number: int) -> Step:
        return scope.step(Option.MODE, phrase=parts[number - 1])

    number: int = scope.decide("mode", numbers, describe)
    if numbers[1:]:
        scope.note(Did.DECIDES, rule, parts=[describe(number)])
    return number


@perform.on(n.If)
def _if(effect: n.If, scope: Scope) -> bool:
    # After each player has revealed a card, "if it's a character card" is asked of each player's own.
    foci = [focus for ref in n.find(effect.condition, n.Ref) for focus in scope.bound.get(ref.to, {}) if focus]
    if not foci or scope.focus:
        return _branch(effect, scope)
    results = []
    for focus in dict.fromkeys(foci):
        with scope.but(focus=focus):
            results.append(_branch(effect, scope))
    return all(results)


def _branch(effect: n.If, scope: Scope) -> bool:
    met = holds(effect.condition, scope)
    _note_condition(effect, met, scope)
    scope.declined = False
    done = met and perform(effect.effect, scope)
    # Where both branches say what becomes of one card, declining the first leaves it to the second.
    if effect.otherwise and (not met or (scope.declined and n.find(effect.otherwise, n.Ref))):
        return perform(effect.otherwise, scope)
    if not met:
        _leave_unreached(effect, scope)
    return done


def _note_condition(effect: n.If, met: bool, scope: Scope) -> None:
    fact = effect.condition
    if isinstance(fact, n.Done) or fact == n.Not(n.Done()):
        if not met and not scope.declined and isinstance(fact, n.Done):
            scope.note(Did.NOT_DONE, Rule.SEQUENTIAL, telling=True)
        return
    first = scope.whole.parts[0] if isinstance(scope.whole, n.Sentences) else scope.whole
    rule = Rule.SECONDARY_IF if scope.triggered_by and first is effect else Rule.IF
    last_known = Rule.LAST_KNOWN if scope.source.gone and n.find(fact, n.This) else None
    # Where every sentence has a condition and one was met, the others explain nothing.
    cases = isinstance(scope.whole, n.Sentences) and all(isinstance(part, n.If) for part in scope.whole.parts)
    telling = not met and not (cases and scope.log)
    kind = Did.CONDITION_MET if met else Did.CONDITION_UNMET
    scope.note(kind, rule, last_known, phrase=fact, so=bool(effect.otherwise), telling=telling)


@perform.on(n.Depending)
def _depending(effect: n.Depending, scope: Scope) -> bool:
    cards = matching(effect.cards, scope)
    for case in effect.cases:
        if selecting.fitting(cards, [case.filter], scope):
            return perform(case.effect, scope)
    return False


@perform.on(n.While)
def _while(effect: n.While, scope: Scope) -> bool:
    if not n.find(effect.effect, n.Continuous):
        return _if(n.If(effect.condition, effect.effect), scope)
    with scope.but(lasting_while=effect.condition):
        return perform(effect.effect, scope)


@perform.on(n.Unless)
def _unless(effect: n.Unless, scope: Scope) -> bool:
    price = effect.price
    assert isinstance(price, n.By)
    for payer in players(price.who, scope) if possible(price, scope) else ():

        def describe(yes: bool, payer: Player = payer) -> Step:
            return scope.step(Option.PAY_OFF, player=payer, phrase=price.effect, so=yes)

        pays = scope.decide("may", [True, False], describe)
        scope.note(Did.DECIDES, Rule.UNLESS, parts=[describe(pays)])
        if pays and perform(price, scope):
            return True
        if pays:
            scope.note(Did.OPTION_FAILED, Rule.UNLESS, phrase=price.effect, telling=True)
    return perform(effect.effect, scope)


@perform.on(n.ForEach)
def _for_each(effect: n.ForEach, scope: Scope) -> bool:
    _pick_early(effect.effect, effect.count, scope)
    times = measure(effect.count, scope)
    last_known = Rule.LAST_KNOWN if scope.source.gone and n.find(effect, n.This) else None
    counted = effect.count if isinstance(effect.count, n.Node) else None
    scope.note(Did.FOR_EACH, Rule.FOR_EACH, last_known, phrase=counted, amount=times, telling=not times)
    scope.that_many = 0
    if not times:
        return False
    if _scales(effect.effect):
        with scope.but(times=scope.times * times):
            return perform(effect.effect, scope)
    results = []
    for _ in range(times):
        scope.forget(effect.effect)
        results.append(perform(effect.effect, scope))
    return all(results)


def _scales(effect: n.Effect) -> bool:
    inner = [child for child in n.children(effect) if isinstance(child, n.Effect)]
    return all(map(_scales, inner)) if isinstance(effect, _TRANSPARENT) else isinstance(effect, _SCALED)


def _pick_early(effect: n.Effect, reader: n.Amount | n.Node, scope: Scope) -> None:
    """Makes the picks of an effect that something read before it refers to."""
    labels = {ref.to for ref in n.find(reader, n.Ref)} if isinstance(reader, n.Node) else set()
    for cards in n.find(effect, n.Cards):
        if cards.label in labels:
            picking.pick(cards, scope)


@perform.on(n.Instead)
def _instead(effect: n.Instead, scope: Scope) -> bool:
    usual, cards = effect.usual, getattr(effect.usual, "cards", None)
    _pick_early(usual, effect.condition, scope)
    if not holds(effect.condition, scope):
        return perform(usual, scope)
    optional = isinstance(effect.replacement, n.By) and bool(n.find(effect.replacement, n.May))
    scope.note(Did.REPLACES_ITSELF, Rule.SELF_REPLACEMENT, phrase=effect.condition, so=optional)
    _pick_early(usual, effect.replacement, scope)

    def completed(node: n.Node) -> n.Node:
        return n.changed(node, cards=cards) if isinstance(node, n.Deal | n.RemoveDamage) and not node.cards else node

    scope.declined = False
    done = perform(n.rewritten(effect.replacement, completed), scope)
    return perform(usual, scope) if scope.declined else done


@perform.on(n.Repeat)
def _repeat(effect: n.Repeat, scope: Scope) -> bool:
    assert scope.whole is not None
    scope.note(Did.REPEATS, Rule.EFFECT)
    scope.forget(scope.whole)
    done = perform(scope.whole, scope)
    scope.declined = False
    return done
