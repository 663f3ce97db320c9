"""Holds the lines of play to what a call says happens, and settles the decisions that it takes for granted."""

from __future__ import annotations

from dataclasses import replace
from itertools import takewhile

from resolver.calls.staging import Staged
from resolver.engine.trace import Option
from resolver.lines.entries import entry_for
from resolver.lines.explorer import Exploration, Outcome
from resolver.lines.line import Taken
from resolver.rulings.grounds import ENDINGS
from resolver.rulings.ruling import sole_names
from resolver.rulings.sightings import sight
from resolver.rulings.verdict import DEPENDS, Verdict
from resolver.situations.question import OF_AN_ABILITY, Form, Matter, What

# These are borne out by any amount, whatever number the call gives.
_UNCOUNTED = (What.MODIFIED, What.COUNTS_AS, What.TAKES_DAMAGE)
_OF_WHAT_FOLLOWS = (Form.HAPPENS, Form.AMOUNT, Form.BOTH)
_OVERTAKEN = (What.BANISHED, What.LEAVES_PLAY)


def settled(staged: Staged, verdict: Verdict, explored: Exploration) -> Staged | None:
    """With the decisions that the verdict turns on, though the call doesn't leave them open."""
    return _as_told(staged, verdict, explored) or _in_full(staged, verdict, explored)


def _as_told(staged: Staged, verdict: Verdict, explored: Exploration) -> Staged | None:
    """What the call says a player did isn't theirs to choose any more."""
    situation, question = staged.situation, staged.situation.question
    if not question or not staged.taken:
        return None
    # What is asked to be forced may be told only to repeat the card.
    whats = (*OF_AN_ABILITY, *(matter.what for matter, _ in staged.taken))
    has_a_way_out = (
        question.form is Form.FORCED and verdict.value == question.negated and question.about.what not in whats
    )
    if not has_a_way_out and not (verdict.value == DEPENDS and question.form in _OF_WHAT_FOLLOWS):
        return None
    borne = [o for o in explored.outcomes if all(_shows(explored, o, *each) for each in staged.taken)]
    if len(borne) in (0, len(explored.outcomes)):
        return None
    alone, actions = sole_names(situation), [replace(action) for action in situation.actions]
    lines = ([taken for taken in outcome.line.taken if _is_an_offer(taken)] for outcome in borne)
    offers = [[(taken.action, entry_for(taken.decision, taken.option, alone)) for taken in line] for line in lines]
    shared = [each[0] for each in takewhile(lambda each: len(set(each)) == 1, zip(*offers, strict=False))]
    for place, action in enumerate(actions):
        action.decisions = tuple(entry for k, entry in shared if k == place) or action.decisions
    return staged._replace(situation=replace(situation, actions=actions))


def _is_an_offer(taken: Taken) -> bool:
    return taken.decision.kind in ("may", "mode") and not taken.decision.nature


def _in_full(staged: Staged, verdict: Verdict, explored: Exploration) -> Staged | None:
    """A player who heals "up to 3" heals all that they can, even where less would make the thing asked about happen."""
    situation = staged.situation
    sparing = [taken for taken in verdict.provided if _is_an_amount(taken) and taken.option]
    if not sparing or not situation.question or situation.question.form not in _OF_WHAT_FOLLOWS:
        return None
    lines = (outcome.line for outcome in explored.outcomes if any(each is sparing[0] for each in outcome.line.taken))
    actions, alone = [replace(action) for action in situation.actions], sole_names(situation)
    for taken in filter(_is_an_amount, next((line.taken for line in lines), sparing)):
        actions[taken.action].decisions += (entry_for(taken.decision, 0, alone),)
    return staged._replace(situation=replace(situation, actions=actions))


def _is_an_amount(taken: Taken) -> bool:
    """Its options run from the most down to none."""
    return taken.said.kind is Option.DAMAGE


def bears_out(explored: Exploration, matter: Matter, amount: int | None) -> bool:
    return any(_shows(explored, outcome, matter, amount) for outcome in explored.outcomes)


def _shows(explored: Exploration, outcome: Outcome, matter: Matter, amount: int | None) -> bool:
    end, is_counted = outcome.line.position, amount is not None and matter.what not in _UNCOUNTED
    found = sight(matter, explored.runner.at(end), end.steps).amount
    if found == amount if is_counted else found != 0:
        return True
    if matter.what in (What.MODIFIED, What.COUNTS_AS):
        # It may have worn off by the end.
        return bool(sight(matter._replace(what=What.AFFECTED), explored.runner.at(end), end.steps).amount)
    # "It will surely die. Do I win first?"
    return matter.what in _OVERTAKEN and any(step.kind in ENDINGS for step in end.steps[-2:])
