"""Joins sentences into one effect: some of them amend the sentence before."""

from collections.abc import Callable, Sequence
from typing import Any

from grammar.cards import nodes as n
from grammar.cards.builders.effects import InPlace
from grammar.cards.builders.sense import require

_CONNECTIVES = n.Sequence | n.By | n.May | n.To | n.If | n.ForEach


class Otherwise(n.Effect):
    effect: n.Effect


class Unreduced(n.Effect):
    """ "This damage can't be reduced by Resist." """


def joined(sentences: Sequence[n.Node]) -> n.Effect:
    parts: list[n.Effect] = []
    for sentence in map(_delayed, sentences):
        if parts and (amended := _amended(parts[-1], sentence)):
            parts[-1] = amended
        elif parts and isinstance(sentence, Otherwise) and n.find(parts[-1], n.May):
            parts.append(n.If(n.Not(n.Done()), sentence.effect))
        else:
            parts.append(sentence)
    require(not any(isinstance(node, InPlace | Otherwise | Unreduced) for part in parts for node in n.walk(part)))
    return n.Sentences(tuple(parts)) if parts[1:] else parts[0]


def with_bullets(sentences: Sequence[n.Node], bullets: tuple[n.Node, ...]) -> tuple[Any, ...]:
    """Hands the bullets to the "choose one" or "if its card type is" that they belong to."""
    cases = all(isinstance(bullet, n.Case) for bullet in bullets)
    require(cases or all(isinstance(bullet, n.Effect) for bullet in bullets))
    owner, field = (n.Depending, "cases") if cases else (n.Modes, "modes")
    require(n.find(sentences[-1], owner))

    def fill(node: n.Node) -> n.Node:
        return n.changed(node, **{field: bullets}) if isinstance(node, owner) else node

    return tuple(n.rewritten(sentence, fill) for sentence in sentences)


def _delayed(sentence: n.Node) -> n.Effect:
    """Inside an effect, "At the end of your turn, ..." happens once, later (CR 6.2.7.2)."""
    match sentence:
        case n.Triggered(None, (n.Trigger(n.Event(n.Verb.END_TURN)) as trigger,), effect, None):
            return n.Later(trigger, effect, None, once=True)
    require(isinstance(sentence, n.Effect))
    return sentence  # type: ignore[return-value]


def _amended(before: n.Effect, sentence: n.Effect) -> n.Effect | None:
    match sentence:
        case Otherwise(effect) if isinstance(before, n.If) and not before.otherwise:
            return n.changed(before, otherwise=effect)
        case Unreduced():
            return _swapped(before, lambda node: isinstance(node, n.Deal), lambda d: n.changed(d, unresisted=True))
        case n.If(condition, effect, None) if marked := n.find(effect, InPlace):
            return _self_replaced(before, condition, effect, marked[0].effect)
        case n.If(n.Done(either=False), rider, None) if n.find(before, n.MayPlay):
            return _swapped(before, lambda node: isinstance(node, n.MayPlay), lambda p: n.changed(p, rider=rider))
    return None


def _self_replaced(before: n.Effect, condition: n.Condition, effect: n.Effect, marked: n.Effect) -> n.Effect:
    """ "Instead" replaces the last verb of the same type in the sentence before, or else its last verb (CR 6.5.6)."""
    verbs = _verbs(before)
    usual = ([verb for verb in verbs if type(verb) is type(marked)] or verbs)[-1]
    if isinstance(marked, n.Continuous) and isinstance(usual, n.Continuous):
        # "They get +3 ¤ instead" lasts as long as what it replaces.
        marked = n.changed(marked, duration=marked.duration or usual.duration)
    replacement = n.rewritten(effect, lambda node: marked if isinstance(node, InPlace) else node)
    return _swapped(before, lambda node: node == usual, lambda _: n.Instead(usual, condition, replacement))


def _verbs(effect: n.Effect) -> list[n.Effect]:
    if not isinstance(effect, _CONNECTIVES):
        return [effect]
    return [verb for child in n.children(effect) if isinstance(child, n.Effect) for verb in _verbs(child)]


def _swapped(effect: n.Effect, test: Callable[[n.Node], bool], change: Callable[[n.Node], n.Node]) -> n.Effect:
    require(sum(map(test, n.walk(effect))) == 1)
    return n.rewritten(effect, lambda node: change(node) if test(node) else node)
