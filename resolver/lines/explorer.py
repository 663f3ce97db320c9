"""Explores every line of play of a situation, an action at a time, and gives the distinct outcomes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from contextlib import suppress
from typing import NamedTuple

from resolver.engine import values
from resolver.engine.decisions import Decision, Refusal, Weight
from resolver.engine.positions import Position, position_of
from resolver.engine.replacements import about
from resolver.engine.rules import Rule
from resolver.engine.stops import Illegal, Incomplete, OverBudget
from resolver.engine.trace import Assumed, Did, Gap, Step, Why, step
from resolver.lines import keys, routes
from resolver.lines.line import Line, Taken
from resolver.lines.runner import Paused, Runner
from resolver.lines.search import MAX_OUTCOMES, Search, grouped, merge
from resolver.lines.side_by_side import SideBySide, side_by_side, variations
from resolver.lines.wishes import Refused
from resolver.situations.layout import require_possible
from resolver.situations.model import Situation
from rules_db.errors import JudgeError

# Kept back from the budget, to show side by side what is too much to list.
RESERVE = 250_000


class Forbidden(NamedTuple):
    action: int
    reason: Step
    # For an illegal choice: how the action can be finished instead (CR 1.7.7).
    redone: list[Outcome] | None = None


class Outcome(NamedTuple):
    line: Line
    illegal: Forbidden | None = None
    # The decisions that it depends on: any line that makes them ends here.
    conditions: tuple[Taken, ...] = ()

    @property
    def before(self) -> Position:
        return (self.line.origin or self.line).position


class Exploration(NamedTuple):
    runner: Runner
    outcomes: list[Outcome]
    apart: SideBySide | None
    # False when the outcomes are too many, and only one for each branch of what is side by side is given.
    is_complete: bool


def explore(situation: Situation, budget: int | None = None, whole_only: bool = False) -> Exploration:
    """With `whole_only`, no work goes into showing decisions side by side."""
    explorer = _Explorer(situation)
    if budget is not None:
        explorer.runner.game.budget.left = budget + RESERVE
    return explorer.run(whole_only)


class _Explorer:
    def __init__(self, situation: Situation) -> None:
        self.actions, self.runner = len(situation.actions), Runner(situation)
        self.search = Search(self.runner)
        # The last action up to its first trigger, if only one line gets that far.
        self.trunk: Line | None = None

    def run(self, whole_only: bool) -> Exploration:
        budget = self.runner.game.budget
        budget.left -= RESERVE
        try:
            outcomes = self._outcomes()
        except OverBudget:
            outcomes = None
        budget.left = max(budget.left, 0) + RESERVE
        apart = None
        # Two decisions make at least three outcomes.
        if self.trunk and not whole_only and (outcomes is None or len(outcomes) > 2):
            with suppress(OverBudget):
                apart = side_by_side(self.search, self.trunk)
                if outcomes is None and apart:
                    some = [Outcome(line, None, line.forks) for line in variations(self.search, self.trunk, apart)]
                    return Exploration(self.runner, self._affordable(some), apart, is_complete=False)
        if outcomes is None:
            raise self._too_many()
        return Exploration(self.runner, outcomes, apart, is_complete=True)

    def _outcomes(self) -> list[Outcome]:
        finished: list[Outcome] = []
        lines = self._possible(self.runner.starts())
        for action in range(self.actions):
            begun = [
                after for line in self.search.merged(lines, self.search.future) for after in self.runner.begin(line)
            ]
            if action + 1 == self.actions and len(begun) == 1 and not finished:
                [self.trunk] = begun
            lines = self._going_on(self.search.follow(begun, lambda line: line.is_at_rest), finished)
        if not (found := [*map(Outcome, lines), *finished]):
            raise Incomplete(Gap.CONTRADICTION)
        if len(outcomes := self._distinct(found)) > MAX_OUTCOMES:
            raise OverBudget(Gap.TOO_MUCH_WORK)
        return self._affordable(outcomes) if outcomes[1:] or outcomes[0].illegal else outcomes

    def _affordable(self, outcomes: list[Outcome]) -> list[Outcome]:
        """Telling them is work too."""
        for line in (each.line for one in outcomes for each in (one, *((one.illegal and one.illegal.redone) or ()))):
            game = line.position.game
            cards = sum(len(zone) for held in line.position.players.values() for zone in held.zones.values())
            told = 2 * len(line.position.steps) + 4 * len(line.taken) + 2 * (len(game["past"]) + len(game["history"]))
            self.runner.game.budget.spend(
                200 + 25 * (len(game["table"].in_play) + len(game["lasting"])) + cards // 3 + told
            )
        return outcomes

    def _possible(self, starts: list[Line]) -> list[Line]:
        """A board that can't be as given is an error, unless it can on some supposition."""
        possible, errors = [], []
        for line in starts:
            if line.stop:
                raise line.stop
            try:
                require_possible(self.runner.at(line.position))
                possible.append(line)
            except JudgeError as error:
                errors.append(error)
        if not possible:
            raise errors[0]
        return possible

    def _going_on(self, ends: list[Line], finished: list[Outcome]) -> list[Line]:
        """The lines that go on after an action; those that end there are added to `finished`."""
        if len(ends) == 1 and not (ends[0].is_over or ends[0].wishes.unmet):
            return ends
        ends.sort(key=lambda line: line.path)
        finished += [_undone(line, line.stop.reason) for line in ends if isinstance(line.stop, Illegal)]
        ends = [line for line in ends if not isinstance(line.stop, Illegal)]
        fewest = min((len(line.wishes.unmet) for line in ends), default=0)
        best = [line for line in ends if len(line.wishes.unmet) == fewest]
        # A line that needs an unknown card matters only if no other does more of what was asked.
        for line in best:
            if line.stop:
                raise line.stop
        going_on = []
        for lines in grouped(best, lambda line: id(line.began)) if fewest else [best]:
            if fewest and (refused := self._illegal_choice(lines)):
                finished.append(refused)
            else:
                finished += [Outcome(line) for line in lines if line.is_over]
                going_on += [line for line in lines if not line.is_over]
        return going_on

    def _illegal_choice(self, lines: list[Line]) -> Outcome | None:
        """When no line does all that `choose` and `decisions` ask. A decision that never comes up is let go."""
        refusals = [
            (ln.wishes.refused[wish], ln) for ln in lines for wish in ln.wishes.unmet if wish in ln.wishes.refused
        ]
        if not refusals:
            line = lines[0]
            if not line.wishes.picks or line.position.game["winner"]:
                for entry in line.wishes.entries:
                    self.runner.game.assume(Assumed.DECISION_UNUSED, word=entry.asker)
                return None
            refusals = [(Refused(False, _never_picked(line), len(line.taken), False), line)]
        (_, (_, reason), position, paying), line = max(refusals, key=lambda found: found[0].weight)
        assert line.began is not None
        line = line._replace(forks=line.began.forks, routes=line.began.routes)
        if paying:
            return _undone(line, reason.citing(Rule.PAY_IN_FULL))
        paused = _noting(self._paused(line, position), Did.CHOICE_UNDONE, reason, Rule.ILLEGAL_CHOICE)
        redone = self._distinct(list(map(Outcome, lines)))
        return Outcome(
            line._replace(position=paused, taken=line.taken[:position]), Forbidden(line.action, reason, redone)
        )

    def _paused(self, line: Line, position: int) -> Position:
        """The game just before one of a line's decisions."""
        runner = self.runner
        if position == len(line.taken):
            return line.position

        def pilot(place: int, decision: Decision, allowed: list[int]) -> int:
            if place == position:
                raise Paused
            return line.taken[place].option

        assert line.began is not None
        runner.pilot = pilot
        with suppress(Paused):
            self.search.follow(runner.begin(line.began), lambda each: each.is_at_rest)
        runner.pilot = lambda place, decision, allowed: allowed[0]
        runner.game.changed()
        values.derive(runner.game)
        runner.pilot = None
        return position_of(runner.game)

    def _distinct(self, outcomes: list[Outcome]) -> list[Outcome]:
        def key(outcome: Outcome) -> Hashable:
            line, illegal, _ = outcome
            return keys.outcome(self.runner.at(line.position)), illegal and illegal.reason.gist, line.looped

        groups = grouped(outcomes, key)
        if not groups[1:]:
            return groups[0][:1]
        lines = [merge([outcome.line for outcome in alike]) for alike in groups]
        self.runner.game.budget.spend(len(lines) * sum(len(line.routes or ()) for line in lines) // 20)
        each = zip(groups, lines, routes.conditions(lines), strict=True)
        return [Outcome(line, alike[0].illegal, conditions) for alike, line, conditions in each]

    def _too_many(self) -> Incomplete:
        for (action, asker), _ in (+Counter(self.runner.branching)).most_common(1):
            details = about(asker) if asker else {}
            return Incomplete(Gap.TOO_MANY_LINES, **details | {"amount": max(action, 0) + 1, "so": not asker})
        return Incomplete(Gap.TOO_MUCH_WORK)


def _undone(line: Line, reason: Step) -> Outcome:
    """The outcome of an illegal action: the state before it (CR 1.7.6)."""
    assert line.began is not None
    position = _noting(line.began.position, Did.ACTION_UNDONE, reason, Rule.ILLEGAL_ACTION)
    return Outcome(line._replace(position=position), Forbidden(line.action, reason))


def _noting(position: Position, kind: Did, reason: Step, rule: Rule) -> Position:
    return position._replace(steps=(*position.steps, step(kind, *reason.rules, rule, parts=[reason])))


def _never_picked(line: Line) -> Refusal:
    assert line.began is not None
    told = [each for each in line.position.steps[len(line.began.position.steps) :] if each.telling][-1:]
    rules = told[0].rules if told else (Rule.CHOICE,)
    return Refusal(Weight.ABSENT, step(Why.NEVER_PICKED, *rules, word=line.wishes.picks[0], parts=told))
