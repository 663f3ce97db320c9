"""From a situation to its ruling."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from resolver.engine.stops import Budget
from resolver.engine.trace import Step
from resolver.lines.explorer import explore
from resolver.rulings.answer import answer
from resolver.rulings.doubts import explained
from resolver.rulings.ends import End, branches_of, ends_of
from resolver.rulings.verdict import Verdict, as_played, verdict_of
from resolver.rulings.verdict_words import VerdictWords
from resolver.rulings.words import Words
from resolver.situations.acting import FROM_HAND, everything
from resolver.situations.model import Situation


class Ruling(NamedTuple):
    situation: Situation
    answer: str
    assumptions: list[Step]
    ends: list[End]
    # The decisions that stand side by side, each with its branches.
    parts: list[list[End]]
    # False when `ends` has only one for each of those branches.
    is_complete: bool
    verdict: Verdict | None


def rule_on(situation: Situation) -> Ruling:
    """Raises Incomplete where there is none."""
    runner, outcomes, apart, is_complete = explored = explore(as_played(situation))
    # The explorer has already counted the work of telling them.
    runner.game.budget = Budget()
    ends = ends_of(runner, outcomes)
    parts = [branches_of(runner, part) for part in apart.parts] if apart else []
    [first] = ends_of(runner, [outcomes[0]._replace(line=apart.end)]) if apart else ends[:1]
    words = Words.spoken({entry.printed for seat in situation.seats for entry in seat.known if entry.printed})
    verdict = None
    if situation.question:
        found, cards = verdict_of(situation, explored), everything(runner.at(runner.laid_out.position))
        verdict = explained(situation, cards, found)
        said = VerdictWords(situation, cards, words).answer(verdict)
    else:
        said = answer(words, [first, *ends] if apart else ends, parts)
    return Ruling(situation, said, list(runner.game.assumptions.values()), ends, parts, is_complete, verdict)


def sole_names(situation: Situation) -> set[str]:
    """The names that only one card has, and that so need no id."""
    copies = Counter(entry.printed.full_name for seat in situation.seats for entry in seat.known if entry.printed)
    unlisted = {name for _, name in situation.unlisted}
    replayed = Counter(
        action.card for action in situation.actions if action.verb in FROM_HAND and action.card in unlisted
    )
    return {name for name, number in copies.items() if number == 1 and replayed[name] < 2}
