"""Plays a staged reading out on the engine."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import replace
from typing import NamedTuple

from resolver.calls.staging import Staged
from resolver.calls.staging.stand_ins import PRINT
from resolver.calls.trying.settling import bears_out, settled
from resolver.engine.stops import Budget, Incomplete
from resolver.engine.trace import Gap, Kind, Why
from resolver.lines.explorer import Exploration, explore
from resolver.rulings.verdict import Verdict, as_played, verdict_of
from resolver.situations import writing
from resolver.situations.model import Situation
from resolver.situations.question import Form
from rules_db.errors import JudgeError

# A scene is small, so one that takes more work than this has gone astray.
_BUDGET = 40_000


class Run(NamedTuple):
    staged: Staged
    verdict: Verdict


class Explorations:
    """Those of one call. Its readings often differ only in their question, or in nothing that shows on the table."""

    def __init__(self) -> None:
        # Each with the budget that it left.
        self._made: dict[Hashable, tuple[Exploration, int] | None] = {}
        self.too_wide: set[Hashable] = set()

    def of(self, situation: Situation) -> Exploration | None:
        key = _look(replace(situation, question=None))
        if key not in self._made:
            try:
                explored = explore(situation, _BUDGET, whole_only=True)
                self._made[key] = explored, explored.runner.game.budget.left
            except (Incomplete, JudgeError) as error:
                self._made[key] = None
                self.too_wide |= {key} if _is_too_much(error) else set()
        if not (made := self._made[key]):
            return None
        # A verdict spends from it, and mustn't depend on which questions came before.
        explored, left = made
        explored.runner.game.budget = Budget(left)
        return explored


class Runs:
    """The runs of one reading. Fillings that come to the same situation share the first one's."""

    def __init__(self, explorations: Explorations) -> None:
        self._explorations = explorations
        self._made: dict[Hashable, Run | None] = {}

    def is_too_wide(self, staged: Staged) -> bool:
        """Whether it has been tried, and had too many lines of play."""
        too_wide = self._explorations.too_wide
        return bool(too_wide) and _look(replace(as_played(staged.situation), question=None)) in too_wide

    def refusals(self, staged: Staged) -> set[Kind]:
        explored = self._explorations.of(as_played(staged.situation))
        return {each.illegal.reason.kind for each in explored.outcomes if each.illegal} if explored else set()

    def of(self, staged: Staged) -> Run | None:
        """None where the question doesn't come up, or what the call takes to happen doesn't."""
        key = _look(staged.situation)
        if key not in self._made:
            explored = self._explorations.of(as_played(staged.situation))
            self._made[key] = _run(staged, explored) if explored else None
            if explored and (run := self._made[key]) and (again := settled(*run, explored)):
                self._made[key] = self.of(again) or run
        return self._made[key]


def _is_too_much(error: Exception) -> bool:
    return isinstance(error, Incomplete) and error.reason.kind in (Gap.TOO_MUCH_WORK, Gap.TOO_MANY_LINES)


def _look(situation: Situation) -> Hashable:
    return repr(writing.table(situation)), *(tuple(getattr(card, name) for name in PRINT) for card in situation.cards)


def _run(staged: Staged, explored: Exploration) -> Run | None:
    try:
        verdict = verdict_of(staged.situation, explored)
        if _is_told_amiss(staged, explored):
            return None
        if verdict.value is True and _is_never_as_told(staged, explored):
            return None
        return Run(staged, verdict) if all(bears_out(explored, *each) for each in staged.taken) else None
    except (Incomplete, JudgeError):
        return None


def _is_told_amiss(staged: Staged, explored: Exploration) -> bool:
    """Whether the last action is of a card that isn't there, though the call only tells of it."""
    question, refusals = staged.situation.question, [outcome.illegal for outcome in explored.outcomes]
    is_told = question is not None and question.form in (Form.HAPPENS, Form.AMOUNT)
    return is_told and all(each and each.reason.kind is Why.PLAYED_FROM_ELSEWHERE for each in refusals)


def _is_never_as_told(staged: Staged, explored: Exploration) -> bool:
    """Whether it can be done this way isn't answered by finishing the action in another."""
    question = staged.situation.question
    is_of_a_way = question is not None and question.form is Form.POSSIBLE and not question.negated
    return is_of_a_way and all(outcome.illegal for outcome in explored.outcomes)
