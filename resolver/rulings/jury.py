"""What every form of question shares: the lines of play that count, and what one of them shows."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from resolver.engine.rules import Rule
from resolver.engine.stops import Incomplete
from resolver.engine.trace import Step, Why
from resolver.lines.explorer import Exploration, Outcome
from resolver.lines.line import Taken
from resolver.rulings import absences, grounds
from resolver.rulings.arising import NoVerdict, require_arises
from resolver.rulings.looks import Look, end_of, is_a_choice, is_own, look, parting, told_apart
from resolver.rulings.reasons import Reason
from resolver.situations.acting import is_called
from resolver.situations.model import Situation
from resolver.situations.question import STANDING, Form, Matter, Question, What

DEPENDS = "depends"
# Yes or no, a number, a player's or a card's name, or that it depends.
Value = bool | int | str


class Verdict(NamedTuple):
    value: Value
    # The deciding step comes first.
    reasons: Sequence[Step]
    # The steps of a line that bears it out.
    steps: Sequence[Step]
    # The decisions that it takes or, for "depends", that make the difference.
    provided: Sequence[Taken] = ()
    # What an amount came to.
    amount: int | None = None
    # For "depends": the verdict each way, with what leads to it.
    ways: Sequence[Verdict] = ()
    # The steps in which the thing happens.
    seen: Sequence[Step] = ()
    # Of two things: the one that can't happen at all.
    fails: Matter | None = None
    # The rules that the question tests. Only a whole ruling works them out.
    turns_on: Sequence[str] = ()


class Jury:
    def __init__(self, situation: Situation, question: Question, explored: Exploration) -> None:
        self.situation, self.question, self.explored, self.runner = situation, question, explored, explored.runner
        self.last = len(situation.actions) - 1
        self.outcomes = [o for o in explored.outcomes if not o.illegal or o.illegal.action == self.last]
        if not self.outcomes:
            assert explored.outcomes[0].illegal is not None
            raise Incomplete(NoVerdict.EARLIER_ILLEGAL, parts=[explored.outcomes[0].illegal.reason])
        self.legal = [outcome for outcome in self.outcomes if not outcome.illegal]
        self.refusal = None if self.legal else next(o.illegal.reason for o in self.outcomes if o.illegal)
        if self.refusal and self.refusal.kind is Why.NEVER_PICKED:
            self.refusal = self._picked_twice(self.refusal)

    def _picked_twice(self, refusal: Step) -> Step:
        picked = (
            card for taken in self.outcomes[0].line.taken for card in taken.said.cards if taken.action == self.last
        )
        if self.situation.actions[-1].choose.count(refusal.word) < 2 or not any(
            is_called(c, refusal.word) for c in picked
        ):
            raise Incomplete(NoVerdict.NEVER_ARISES, parts=[refusal])
        return Step(Reason.PICKED_TWICE, (Rule.CHOICE,))

    def lines(self, question: Question | None = None) -> list[Outcome]:
        """After an illegal choice the action is still finished (CR 1.7.7), so what else it does counts."""
        if not self.legal:
            if not (redone := [each for o in self.outcomes if o.illegal for each in o.illegal.redone or ()]):
                return self.outcomes
            return told_apart(self.runner, redone, question or self.question)
        unlucky = [o for o in self.outcomes if o.illegal and not all(map(is_a_choice, parting(o, self.legal)))]
        return [*told_apart(self.runner, self.legal, question or self.question), *unlucky]

    def looks(self, about: Matter, lines: list[Outcome]) -> list[Look]:
        looks = [look(self.runner, outcome, about, self.question.since) for outcome in lines]
        self._require_reached(looks)
        is_of_the_end = about.what in (*STANDING, What.SURVIVES) or (
            self.question.negated and about.what is What.BANISHED
        )
        if self.refusal and is_of_the_end and all(each.outcome.illegal for each in looks):
            # The end that is asked about never comes, and nobody survives a challenge that can't be made.
            raise Incomplete(NoVerdict.NEVER_ARISES, parts=[self.refusal])
        require_arises(self.runner, about, looks)
        unsure = [each for each in looks if each.seen.amount is None]
        is_counted = self.question.form is Form.AMOUNT or self.question.number is not None
        if unsure and (is_counted or not unsure[0].seen.steps):
            raise Incomplete(NoVerdict.DIFFERS)
        return looks

    def _require_reached(self, looks: list[Look]) -> None:
        """A question is about the last action, unless it has been answered by the time that the game ends."""
        if all(each.outcome.line.action < self.last and not each.seen.amount for each in looks):
            raise Incomplete(NoVerdict.NEVER_ARISES, parts=looks[0].outcome.line.position.steps[-1:])

    def is_in_own_hands(self, outcome: Outcome, others: Sequence[Outcome]) -> bool:
        """A player's "may" and picks are taken as the question wants them, but not luck or what is put to others."""
        return all(is_own(taken, self.question.about.player) for taken in between(outcome, others))

    def found(self, seen: Look, others: list[Look]) -> Verdict:
        """What one line shows, and the decisions that part it from the others."""
        game, about, is_so = end_of(self.runner, seen), self.question.about, seen.seen.amount != 0
        reasons = (grounds.why_so if is_so else grounds.why_not)(game, about, seen)
        if not is_so and about.what is What.DRAWS and self.question.form is Form.HAPPENS and about.by:
            reasons = [*absences.not_a_draw(about, seen.steps), *reasons]
        if refusal := (self.refusal or (seen.outcome.illegal and seen.outcome.illegal.reason)):
            reasons = reasons if is_so else [refusal]
        provided = parting(seen.outcome, outcomes_of(others))
        return Verdict(is_so, reasons, seen.steps, provided, seen.seen.amount, seen=seen.seen.steps)


def depends(*ways: Verdict) -> Verdict:
    return ways[0]._replace(value=DEPENDS, ways=ways)


def outcomes_of(looks: Sequence[Look]) -> list[Outcome]:
    return [each.outcome for each in looks]


def between(outcome: Outcome, others: Sequence[Outcome]) -> list[Taken]:
    return [*parting(outcome, others), *(taken for other in others for taken in parting(other, [outcome]))]
