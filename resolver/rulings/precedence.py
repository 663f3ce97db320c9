"""Which of two things comes first, over all the lines of play?"""

from __future__ import annotations

from resolver.engine.stops import Incomplete
from resolver.rulings import orders
from resolver.rulings.arising import NoVerdict
from resolver.rulings.jury import DEPENDS, Jury, Value, Verdict, depends
from resolver.rulings.looks import look, parting
from resolver.situations.question import OF_THE_FIRST, Form


def order(jury: Jury) -> Verdict:
    question = jury.question
    question = question._replace(about=orders.timed(question.about), other=orders.timed(question.other))
    found = []
    for outcome in jury.lines(question) if jury.legal else ():
        one, other = (look(jury.runner, outcome, each, question.since) for each in (question.about, question.other))
        if order := orders.order_in(jury.situation, one, other):
            found.append((outcome, order, one.steps))
    if not found:
        raise Incomplete(NoVerdict.NEVER_ARISES, parts=[jury.refusal] if jury.refusal else [])
    verdicts = []
    for outcome, order, steps in found:
        if order.is_at_once and question.form in OF_THE_FIRST:
            raise Incomplete(NoVerdict.NEVER_ARISES, parts=order.reasons[:1])
        values: dict[Form, Value] = {Form.ORDER: order.is_as_asked, Form.ANY_ORDER: order.is_free}
        value = values.get(question.form, DEPENDS if order.is_free else order.first)
        others = [each for each, unlike, _ in found if unlike.is_as_asked != order.is_as_asked]
        verdicts.append(Verdict(value, order.reasons, steps, () if order.is_free else parting(outcome, others)))
    if question.form not in OF_THE_FIRST:
        return max(verdicts, key=lambda verdict: bool(verdict.value))
    ways = list({verdict.value: verdict for verdict in verdicts}.values())
    return next((way for way in ways if way.value == DEPENDS), depends(*ways) if ways[1:] else ways[0])
