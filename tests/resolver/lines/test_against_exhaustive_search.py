"""Pruning, splitting and copying lose nothing. Set CROWDED_TABLES to try more seeds."""

import os
from contextlib import suppress
from random import Random

import pytest

from resolver import JudgeError
from resolver.lines.entries import entry_for
from resolver.lines.explorer import explore
from resolver.situations import reading, writing
from tests.resolver.lines import crowded_tables
from tests.resolver.lines.exhaustive import Unsuitable, end_of, every_line

TABLES = int(os.environ.get("CROWDED_TABLES", "100"))
FEWEST_LINES, MOST_LINES = 4, 300


@pytest.mark.parametrize("seed", range(TABLES))
def test_a_crowded_table_has_the_outcomes_of_exhaustive_search(judge, seed):
    rng = Random(seed)
    table, lines = _searched(judge, rng)
    outcomes = _outcomes(judge, table)
    assert {end for _, end in outcomes} == {line.end for line in lines}

    for outcome, end in outcomes:
        if all(taken.decision.kind != "resolve" for taken in outcome.conditions):
            assert {line.end for line in lines if _makes(line, outcome.conditions)} == {end}, "an “if” is false"

    shown = judge.resolve(table)["outcomes"]
    for place in rng.sample(range(len(shown)), min(len(shown), 4)):
        assert _ends_given(judge, table, shown[place]["decisions"]) == [outcomes[place][1]]

    for line in rng.sample(lines, 4):
        decisions = [[] for _ in table["actions"]]
        for action, decision, option, *_ in line.made:
            decisions[action].append(writing.decision(entry_for(decision, option, ())))
        assert _ends_given(judge, table, decisions) == [line.end]


def _searched(judge, rng):
    """The next table that is possible, has something to decide, and is small enough to search in full."""
    while True:
        table = crowded_tables.table(judge, rng)
        with suppress(Unsuitable, JudgeError):
            situation = reading.read(table, judge.library, judge._texts)
            if len(lines := every_line(situation, MOST_LINES)) >= FEWEST_LINES:
                return table, lines


def _outcomes(judge, table):
    found = explore(reading.read(table, judge.library, judge._texts))
    assert found.is_complete and not any(outcome.illegal for outcome in found.outcomes)
    return [(outcome, end_of(found.runner.at(outcome.line.position))) for outcome in found.outcomes]


def _ends_given(judge, table, decisions):
    actions = [{action: True} if isinstance(action, str) else action for action in table["actions"]]
    settled = [action | {"decisions": made} for action, made in zip(actions, decisions, strict=True)]
    return [end for _, end in _outcomes(judge, table | {"actions": settled})]


def _makes(line, conditions):
    """Whether it makes these decisions, and those of any one card in the order given."""
    made = {}
    for taken in line.made:
        made.setdefault(_asker(taken), []).append(taken.said.gist)
    left = {asker: iter(said) for asker, said in made.items()}
    return all(taken.said.gist in left.get(_asker(taken), ()) for taken in conditions)


def _asker(taken):
    return max(taken.action, 0), str(taken.decision.asker)
