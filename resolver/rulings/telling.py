"""A ruling's outcomes as JSON, each with what it depends on."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from grammar.cards.wording.words import capitalized, one_stop
from resolver.engine.game import Step
from resolver.rulings.answer import choices, summary
from resolver.rulings.explorer import Outcome
from resolver.rulings.line import Taken
from resolver.rulings.state import Json


def told(outcomes: list[Outcome], actions: int) -> list[Json]:
    return [_outcome(outcome, made, actions) for outcome, made in zip(outcomes, choices(outcomes), strict=True)]


def steps(taken: Sequence[Step]) -> list[Json]:
    return [{"text": step.text, "rules": list(map(str, step.rules))} for step in taken]


def shared_steps(outcomes: list[Outcome]) -> int:
    together = zip(*(outcome.steps for outcome in outcomes), strict=False)
    return sum(1 for _ in takewhile(lambda same: len(set(same)) == 1, together))


def _outcome(outcome: Outcome, made: list[Taken], actions: int) -> Json:
    decisions: list[list[Json]] = [[] for _ in range(actions)]
    for taken in outcome.taken if actions else ():
        decisions[max(taken.action, 0)].append(taken.entry)
    illegal = outcome.illegal and {
        "action": outcome.illegal.action,
        "reason": outcome.illegal.reason,
        "rules": list(map(str, outcome.illegal.rules)),
        **({} if outcome.illegal.redone is None else {"redone": told(outcome.illegal.redone, actions)}),
    }
    return {
        "summary": one_stop(summary(outcome)),
        "choices": [one_stop(f"{capitalized(taken.text)}.") for taken in made],
        "decisions": decisions,
        "illegal": illegal,
        "loop": outcome.looped,
        "steps": steps(outcome.steps),
        **outcome.state,
    }
