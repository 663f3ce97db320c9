"""Plays a staged reading out on the engine."""

from __future__ import annotations

from typing import NamedTuple

from resolver.calls.staging import Staged
from resolver.engine.stops import Incomplete
from resolver.lines.explorer import Exploration, explore
from resolver.rulings.sightings import sight
from resolver.rulings.verdict import Verdict, as_played, verdict_of
from resolver.situations import writing
from resolver.situations.model import Situation
from resolver.situations.question import Matter, What
from rules_db.errors import JudgeError

# A scene is small, so one that takes more work than this has gone astray.
_BUDGET = 40_000
# These are borne out by any amount, whatever number the call gives.
_UNCOUNTED = (What.MODIFIED, What.COUNTS_AS, What.TAKES_DAMAGE)


class Run(NamedTuple):
    staged: Staged
    verdict: Verdict


class Runs:
    """The runs of one reading. Fillings that come to the same situation share the first one's."""

    def __init__(self) -> None:
        self._made: dict[str, Run | None] = {}

    def of(self, staged: Staged) -> Run | None:
        """None where the question doesn't come up, or what the call takes to happen doesn't."""
        key = _look(staged.situation)
        if key not in self._made:
            self._made[key] = _run(staged)
        return self._made[key]


def _look(situation: Situation) -> str:
    cards = [(c.full_name, c.cost, c.strength, c.willpower, c.lore, len(c.abilities)) for c in situation.cards]
    return repr([cards, writing.table(situation)])


def _run(staged: Staged) -> Run | None:
    try:
        explored = explore(as_played(staged.situation), _BUDGET)
        verdict = verdict_of(staged.situation, explored)
    except (Incomplete, JudgeError):
        return None
    return Run(staged, verdict) if all(_bears_out(explored, *each) for each in staged.taken) else None


def _bears_out(explored: Exploration, matter: Matter, amount: int | None) -> bool:
    is_counted = amount is not None and matter.what not in _UNCOUNTED
    for end in (outcome.line.position for outcome in explored.outcomes):
        found = sight(matter, explored.runner.at(end), end.steps).amount
        if found == amount if is_counted else found != 0:
            return True
        # A change that has worn off by the end still shows in the steps.
        affected = matter._replace(what=What.AFFECTED)
        if matter.what is What.MODIFIED and sight(affected, explored.runner.at(end), end.steps).amount:
            return True
    return False
