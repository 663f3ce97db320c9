"""Answers a situation's question from its lines of play."""

from __future__ import annotations

from dataclasses import replace

from resolver.engine.stops import Incomplete, OverBudget
from resolver.lines.explorer import Exploration
from resolver.rulings import legality, occurrence, parties, precedence
from resolver.rulings.arising import NoVerdict
from resolver.rulings.jury import DEPENDS, Jury, Value, Verdict
from resolver.situations.model import Situation
from resolver.situations.question import Form, What

__all__ = ["DEPENDS", "Value", "Verdict", "as_played", "in_json", "verdict_of"]


def as_played(situation: Situation) -> Situation:
    """To ask whether a card can be chosen is to try choosing it."""
    question = situation.question
    if not question or question.form is not Form.CHOOSABLE:
        return situation
    *earlier, last = situation.actions
    wanted = question.about.card or question.about.player
    return replace(situation, actions=[*earlier, replace(last, choose=tuple(dict.fromkeys((*last.choose, wanted))))])


def verdict_of(situation: Situation, explored: Exploration) -> Verdict:
    """`explored` is of the situation `as_played`. Raises Incomplete where the question doesn't come up."""
    assert situation.question is not None
    if not explored.is_complete:
        raise Incomplete(NoVerdict.TOO_MANY)
    try:
        verdict = _verdict(Jury(situation, situation.question, explored))
    except OverBudget:
        raise Incomplete(NoVerdict.TOO_MANY) from None
    return _turned(verdict) if situation.question.negated else verdict


def in_json(value: Value) -> int | str:
    return ("no", "yes")[value] if isinstance(value, bool) else value


def _turned(verdict: Verdict) -> Verdict:
    value = not verdict.value if isinstance(verdict.value, bool) else verdict.value
    return verdict._replace(value=value, ways=list(map(_turned, verdict.ways)))


def _verdict(jury: Jury) -> Verdict:
    match jury.question.form:
        case Form.LEGAL | Form.CHOOSABLE:
            return legality.allowed(jury)
        case Form.FORCED if not jury.question.about.what:
            return legality.compelled(jury)
        case Form.HAPPENS if jury.question.about.what is What.CHOOSES:
            return parties.is_the_chooser(jury)
        case Form.WITHOUT:
            return occurrence.without(jury)
        case Form.ORDER | Form.ANY_ORDER | Form.FIRST | Form.FIRST_CARD:
            return precedence.order(jury)
        case Form.BOTH:
            return occurrence.both(jury)
        case Form.WHO if jury.question.about.what not in (None, What.CHOSEN):
            return parties.whom(jury)
        case Form.WHO:
            return parties.who(jury)
    looks = jury.looks(jury.question.about, jury.lines())
    if jury.question.form is Form.AMOUNT:
        return occurrence.amount(jury, looks)
    return occurrence.occurs(jury, looks) if jury.question.number is None else occurrence.just_so_many(jury, looks)
