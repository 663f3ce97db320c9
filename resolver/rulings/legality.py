"""May an action be taken, and must it be?"""

from __future__ import annotations

from dataclasses import replace

from grammar.cards import nodes as n
from resolver.engine.rules import Rule
from resolver.engine.stops import Incomplete
from resolver.engine.trace import Step, Why
from resolver.lines.explorer import Outcome, explore
from resolver.rulings.arising import NoVerdict
from resolver.rulings.jury import Jury, Verdict, depends
from resolver.rulings.looks import parting, steps_since
from resolver.rulings.permissions import excuses, why_allowed
from resolver.rulings.reasons import Reason, quoting
from resolver.rulings.signs import is_meant
from resolver.situations.acting import is_called
from resolver.situations.model import Action
from resolver.situations.question import Form, Question

_COMPULSIONS = {Why.MUST_CHALLENGE: n.Verb.CHALLENGE, Why.ADVENTUROUS: n.Verb.QUEST, Why.MUST_QUEST: n.Verb.QUEST}


def allowed(jury: Jury) -> Verdict:
    reached = [outcome for outcome in jury.legal if outcome.line.action == jury.last]
    refused = [outcome for outcome in jury.outcomes if outcome.illegal]
    if not reached and not refused:
        raise Incomplete(NoVerdict.NEVER_ARISES, parts=jury.legal[0].line.position.steps[-1:])
    if not reached:
        return _refused(jury, refused[0])
    best = max(reached, key=lambda outcome: jury.is_in_own_hands(outcome, refused))
    yes = _permitted(jury, best)._replace(provided=parting(best, refused))
    if jury.is_in_own_hands(best, refused):
        return yes
    return depends(yes, _refused(jury, refused[0])._replace(provided=parting(refused[0], reached)))


def _refused(jury: Jury, outcome: Outcome) -> Verdict:
    assert outcome.illegal is not None
    reason, about = jury.refusal or outcome.illegal.reason, jury.question.about
    if jury.question.form is Form.CHOOSABLE:
        is_of_another = about.card and reason.cards and not any(is_meant(c, about.card) for c in reason.cards)
        is_of_a_pick = outcome.illegal.redone is not None or Rule.PAY_IN_FULL in reason.rules[1:]
        if not is_of_a_pick or (is_of_another and reason.kind is not Why.MUST_CHOOSE):
            raise Incomplete(NoVerdict.NEVER_ARISES, parts=[reason])
    return Verdict(False, [reason], steps_since(outcome.line, jury.last))


def _permitted(jury: Jury, outcome: Outcome) -> Verdict:
    line, about = outcome.line, jury.question.about
    steps = steps_since(line, jury.last)
    if jury.question.form is Form.CHOOSABLE:
        return Verdict(True, _fitting(jury, outcome, about.card or about.player), steps)
    assert line.began is not None
    return Verdict(True, why_allowed(jury.runner.at(line.began.position), line.began.position.steps, steps), steps)


def _fitting(jury: Jury, outcome: Outcome, wanted: str) -> list[Step]:
    by = jury.question.about.by
    made = [taken.said for taken in outcome.line.taken if taken.action == jury.last and taken.said.source]
    picks = [said for said in made if any(is_called(each, wanted) for each in said.cards or said.whom)]
    if not (picks := [said for said in picks if said.source and (not by or is_called(said.source.card, by))]):
        raise Incomplete(NoVerdict.NEVER_ARISES)
    assert picks[0].source is not None
    return [quoting(Reason.READS, picks[0].source, Rule.LIMITER, Rule.CHOICE)]


def compelled(jury: Jury) -> Verdict:
    """An action is forced if the turn can't end in its place."""
    *earlier, asked = jury.situation.actions
    passing = replace(jury.situation, actions=[*earlier, Action(n.Verb.END_TURN)])
    ending = Jury(passing, Question(Form.LEGAL), explore(passing))
    instead = allowed(ending)
    if instead.value is True:
        began = ending.legal[0].line.began or ending.runner.laid_out
        excused = [why for why in excuses(ending.runner.at(began.position)) if is_meant(why.cards[0], asked.card)]
        free = Step(Reason.FREE_TO_PASS, (Rule.DECLARE_END,))
        return Verdict(False, [*excused, jury.refusal or free], instead.steps)
    reason = instead.reasons[0]
    compels = _COMPULSIONS.get(reason.kind) if isinstance(reason.kind, Why) else None
    if jury.refusal or instead.ways or compels is not asked.verb or not is_meant(reason.cards[0], asked.card):
        raise Incomplete(NoVerdict.NEVER_ARISES, parts=[jury.refusal or reason])
    return instead._replace(value=True)
