"""An end of play with what it comes to: an outcome of a ruling, or a branch of one of its independent parts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from resolver.engine.cards import Player
from resolver.engine.trace import Step
from resolver.lines.explorer import Outcome
from resolver.lines.runner import Runner
from resolver.lines.search import Part
from resolver.rulings.facts import Fact, facts
from resolver.rulings.state import State, state_of

# What several parts can add to. Of each: the fact for more, and the fact for less.
_SUMS = {
    "lore": (Fact.GAINS_LORE, Fact.LOSES_LORE),
    "drops": (Fact.GETS_DROPS, Fact.SPENDS_DROPS),
    "draws": (Fact.DRAWS,),
}
SUMMED = {Fact.GAINS_LORE, Fact.LOSES_LORE, Fact.HAS_DROPS, Fact.GETS_DROPS, Fact.SPENDS_DROPS, Fact.DRAWS}
Sums = Counter[tuple[str, Player]]


class End(NamedTuple):
    outcome: Outcome
    before: State
    state: State
    facts: list[Step]
    # For an illegal choice, the ways to finish the action.
    redone: list[End] | None = None


def ends_of(runner: Runner, outcomes: Sequence[Outcome]) -> list[End]:
    starts = {id(outcome.before): outcome.before for outcome in outcomes}
    befores = {key: state_of(runner.at(position)) for key, position in starts.items()}
    ends = []
    for outcome in outcomes:
        redone = ends_of(runner, outcome.illegal.redone) if outcome.illegal and outcome.illegal.redone else None
        game, before = runner.at(outcome.line.position), befores[id(outcome.before)]
        now = state_of(game)
        ends.append(End(outcome, before, now, facts(game, before, now), redone))
    return ends


def branches_of(runner: Runner, part: Part) -> list[End]:
    """Other parts may add to a total or draw first, so these give neither totals nor the cards drawn."""
    outcomes = [Outcome(end._replace(origin=part.start), None, conditions) for end, conditions in part.branches]
    ends = ends_of(runner, outcomes)
    return [end._replace(facts=[*as_facts(sums(end)), *[f for f in end.facts if f.kind not in SUMMED]]) for end in ends]


def sums(end: End) -> Sums:
    """By how much each total has changed."""
    found: Sums = Counter()
    for player, now in end.state.players.items():
        was = end.before.players[player]
        found["lore", player], found["drops", player] = now.lore - was.lore, now.ink_drops - was.ink_drops
    found.update({("draws", fact.player): fact.amount for fact in end.facts if fact.kind is Fact.DRAWS and fact.player})
    return found


def as_facts(changes: Sums) -> Iterator[Step]:
    for (total, player), change in changes.items():
        if change:
            yield Step(_SUMS[total][change < 0], player=player, amount=abs(change))


def by_gist(steps: Sequence[Step]) -> dict[Hashable, Step]:
    return {step.gist: step for step in steps}
