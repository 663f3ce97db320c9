"""Explores every line of play of a situation, an action at a time, and gives the distinct outcomes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from grammar.cards.wording.words import capitalized
from resolver.engine.decisions import Refusal
from resolver.engine.game import Step
from resolver.engine.rules import Rule
from resolver.engine.stops import Incomplete
from resolver.rulings import facts, state
from resolver.rulings.line import Line, Merged, OptionalLoop, Paused, Refused, Taken
from resolver.rulings.state import Json
from resolver.situations.layout import require_possible
from resolver.situations.model import Situation

# The work allowed for one ruling, counted in steps replayed rather than in time, so that the answer never varies.
BUDGET = 250_000
MAX_OUTCOMES = 500
_COST_OF_A_LINE = 20
# A step is more work on a full table: once more for every so many cards in play.
_CARDS_A_STEP = 5


@dataclass
class Forbidden:
    action: int
    reason: str
    rules: Sequence[Rule]
    # For an illegal choice: how the action can be finished instead (CR 1.7.7).
    redone: list[Outcome] | None = None


@dataclass
class Outcome:
    taken: list[Taken]
    steps: list[Step]
    state: Json
    facts: list[str]
    key: Hashable
    illegal: Forbidden | None = None
    looped: bool = False


@dataclass
class Explorer:
    situation: Situation
    assumptions: dict[str, None] = field(default_factory=dict)
    before: Json = field(default_factory=dict)
    spent: int = 0
    # How many lines each decision has opened, to say which one to settle.
    branching: Counter[str] = field(default_factory=Counter)

    def outcomes(self) -> list[Outcome]:
        lines = list(self._lines(Line(self.situation), -1))
        require_possible(lines[0].game)
        self.before = state.snapshot(lines[0].game)
        finished: list[Outcome] = []
        for action in range(len(self.situation.actions)):
            lines = self._take(action, lines, finished)
        outcomes = _distinct([*map(self._outcome, lines), *finished])
        if len(outcomes) > MAX_OUTCOMES:
            raise self._too_many()
        return outcomes

    def _take(self, action: int, starts: list[Line], finished: list[Outcome]) -> list[Line]:
        """The lines that go on after an action; those that end there are added to `finished`."""
        seen: set[Hashable] = set()
        ends = [line for start in starts for line in self._lines(start, action, seen)]
        finished += [self._illegal_action(line) for line in ends if line.illegal]
        ends = [line for line in ends if not line.illegal]
        fewest = min((len(line.wishes.unmet) for line in ends), default=0)
        best = [line for line in ends if len(line.wishes.unmet) == fewest]
        if fewest and (refused := self._illegal_choice(best)):
            finished.append(refused)
            return []
        finished += [self._outcome(line) for line in best if line.is_over]
        going_on = [line for line in best if not line.is_over]
        if len(going_on) < 2 or action + 1 == len(self.situation.actions):
            return going_on
        return list(
            {(state.key(line.game), state.suppositions(line.game)): line for line in reversed(going_on)}.values()
        )[::-1]

    def _lines(self, start: Line, action: int, seen: set[Hashable] | None = None) -> Iterator[Line]:
        """Every way to take one action. The first goes on with the game in hand; the others are replayed."""
        scripts: list[list[Taken]] = []
        line = start
        while True:
            line.seen, line.forks, replayed = seen, [], len(line.game.steps)
            try:
                yield line.run_to(action)
            except OptionalLoop:
                self.assumptions[
                    "There is a loop that a player can stop: they say how many times it goes round (CR 6.1.10)."
                ] = None
            except Merged:
                pass
            self.assumptions |= line.game.assumptions
            scripts += line.forks
            self.branching.update(_topic(script[-1]) for script in line.forks)
            work = len(line.game.steps) - replayed + _COST_OF_A_LINE + len(line.forks)
            self.spent += work * (1 + len(line.game.in_play) // _CARDS_A_STEP)
            if not scripts:
                return
            if self.spent + len(scripts) * _COST_OF_A_LINE > BUDGET:
                raise self._too_many()
            line = Line(self.situation, scripts.pop())

    def _too_many(self) -> Incomplete:
        topic = self.branching.most_common(1)[0][0]
        return Incomplete(f"There are too many lines of play to follow. Settle {topic}, with `choose` or `decisions`.")

    def _outcome(self, line: Line) -> Outcome:
        game = line.game
        now = state.snapshot(game)
        return Outcome(
            line.taken, game.steps, now, facts.facts(game, self.before, now), state.key(game), looped=line.looped
        )

    def _undone(self, line: Line, reason: str, rules: Sequence[Rule]) -> Outcome:
        """The outcome of an illegal action: the state before it (CR 1.7.6)."""
        earlier = [taken for taken in line.taken if taken.action < line.action]
        outcome = self._outcome(Line(self.situation, earlier).run_to(line.action - 1))
        illegal = Forbidden(line.action, capitalized(reason), rules)
        step = Step(f"{illegal.reason} The action is illegal and is undone.", (*rules, Rule.ILLEGAL_ACTION))
        return replace(outcome, steps=[*outcome.steps, step], key=(outcome.key, illegal.reason), illegal=illegal)

    def _illegal_action(self, line: Line) -> Outcome:
        assert line.illegal is not None
        return self._undone(line, line.illegal.reason, tuple(dict.fromkeys(line.illegal.rules)))

    def _illegal_choice(self, lines: list[Line]) -> Outcome | None:
        """When no line does all that `choose` and `decisions` ask. A decision that never comes up is let go."""
        refusals = [
            (line.wishes.refused[wish], line)
            for line in lines
            for wish in line.wishes.unmet
            if wish in line.wishes.refused
        ]
        if not refusals:
            line = lines[0]
            if not line.wishes.picks or line.game.winner:
                names = dict.fromkeys(entry.asker for entry in line.wishes.entries)
                self.assumptions |= {f"A decision given for {name} never comes up.": None for name in names}
                return None
            refusals = [(Refused(_never_picked(line), len(line.taken), False), line)]
        (refusal, position, paying), line = max(refusals, key=lambda found: found[0].refusal.weight)
        if paying:
            return self._undone(line, refusal.reason, (*refusal.rules, Rule.PAY_IN_FULL))
        paused = Line(self.situation, line.taken)
        paused.pause_at = position
        with suppress(Paused):
            paused.run_to(line.action)
        paused.pause_at, paused.script = None, ()
        outcome = self._outcome(paused)
        illegal = Forbidden(
            line.action, capitalized(refusal.reason), refusal.rules, _distinct(list(map(self._outcome, lines)))
        )
        step = Step(
            f"{illegal.reason} Only that choice is undone: the rest of the action stands.",
            (*refusal.rules, Rule.ILLEGAL_CHOICE),
        )
        return replace(outcome, steps=[*outcome.steps, step], key=(outcome.key, illegal.reason), illegal=illegal)


def _never_picked(line: Line) -> Refusal:
    told = [step for step in line.game.steps[line.first_step :] if step.telling]
    reason = f"Nothing in this action picks {line.wishes.picks[0]}."
    return Refusal(0, f"{reason} {told[-1].text}", told[-1].rules) if told else Refusal(0, reason, (Rule.CHOICE,))


def _topic(taken: Taken) -> str:
    if "resolve" in taken.entry:
        return f"the order of the triggers in action {taken.action + 1}"
    return f"the decision for {taken.asker} in action {taken.action + 1}"


def _distinct(outcomes: list[Outcome]) -> list[Outcome]:
    alike: dict[Hashable, list[Outcome]] = {}
    for outcome in outcomes:
        alike.setdefault(outcome.key, []).append(outcome)
    return [_most_telling(lines) if len(alike) > 1 else lines[0] for lines in alike.values()]


def _most_telling(lines: list[Outcome]) -> Outcome:
    """Of lines with one end, the first that explains something, or else the one with the fewest decisions."""
    explaining = (line for line in lines if any(step.telling for step in line.steps))
    return next(explaining, None) or min(lines, key=lambda line: len(line.taken))
