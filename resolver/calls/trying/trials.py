"""Tries a reading on the engine, and varies what was filled in. A verdict stands only if it survives."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from grammar.cards.nodes import Verb
from resolver.calls.readings import card_sense
from resolver.calls.readings.reading import Reading
from resolver.calls.staging import Filling, Size, Staged, stage
from resolver.calls.trying import empty_noes, loose_ends, trial_features
from resolver.calls.trying.relevance import (
    answers,
    goes_against_the_call,
    is_too_frail,
    loses_its_card,
    undoes_its_cause,
)
from resolver.calls.trying.runs import Explorations, Run, Runs
from resolver.engine.trace import Did, Why
from resolver.rulings.verdict import DEPENDS, Value
from resolver.scenes.scene import Unstageable
from resolver.situations.question import OF_ORDER, Form, What

__all__ = ["Run", "Trial", "trials"]

_SMALL, _LARGE, _FRAIL = (1, 1), (9, 12), (9, 1)
_BAD_CHOICES = (Why.NOT_ANOTHER, Why.WARD, Why.MISFIT, Why.WRONG_VALUE)


class Trial(NamedTuple):
    """A reading's verdict. One that depends has the two runs that differ."""

    value: Value
    runs: tuple[Run, ...]
    features: list[str]

    def noting(self, *features: str) -> Trial:
        return self._replace(features=[*self.features, *features])


class _Series(NamedTuple):
    """A run that answers the call, and its variations, which are run only as far as they are needed."""

    first: Run
    others: Iterator[Run]


def trials(reading: Reading, explorations: Explorations | None = None) -> list[Trial]:
    """Two, where it isn't clear whether the call takes its target to fit."""
    runs = Runs(explorations or Explorations())
    found = _trials(reading, runs)
    if len(found) != 1 or found[0].value == DEPENDS or not empty_noes.is_empty(reading, found[0].runs[0]):
        return found
    willing = _series(reading, runs, Filling(is_willing=True, is_bold=True))
    if not willing or willing.first.verdict.value == found[0].value:
        return []
    return _either_way(reading, found[0], _trial(reading, willing))


def _trials(reading: Reading, runs: Runs) -> list[Trial]:
    bare = _series(reading, runs, Filling())
    if not bare or goes_against_the_call(reading, bare.first):
        willing = _series(reading, runs, Filling(is_willing=True, is_bold=True))
        if willing and not (bare and goes_against_the_call(reading, willing.first)):
            return [_trial(reading, willing).noting("only willing=True")]
        return [_trial(reading, bare)] if bare else []
    as_told = _trial(reading, _without_spares(reading, runs, bare) or bare)
    if as_told.value == DEPENDS or not _could_be_filled(reading):
        return [as_told]
    willing = _series(reading, runs, Filling(is_willing=True))
    if not willing or willing.first is bare.first or goes_against_the_call(reading, willing.first):
        return [as_told]
    return _either_way(reading, as_told, _trial(reading, willing))


def _without_spares(reading: Reading, runs: Runs, bare: _Series) -> _Series | None:
    """Where the call's own cards make up an amount, those that were only filled in mustn't add to it."""
    staged, amount = bare.first.staged, bare.first.verdict.amount or 0
    has_others = reading.things[1:] and staged.extras and staged.spares
    if reading.asked.form is not Form.AMOUNT or amount < 2 or not has_others:
        return None
    lean = _series(reading, runs, Filling(is_lean=True))
    return lean if lean and 0 < (lean.first.verdict.amount or 0) < amount else None


def _either_way(reading: Reading, bare: Trial, willing: Trial) -> list[Trial]:
    # "Must I?", of a card alone, asks what its text leaves open once its condition holds.
    is_alone = not reading.things[1:] and empty_noes.sole_card(reading)
    if reading.asked.form is Form.FORCED and is_alone:
        met = [each for each in (willing, bare) if each.runs[0].verdict.reasons[0].kind is not Did.CONDITION_UNMET]
        if met and met[0].value != DEPENDS:
            return met[:1]
    if repr(bare.value) == repr(willing.value):
        return [bare]
    staged = willing.runs[0].staged
    depends = Trial(DEPENDS, (_unmarked(willing.runs[0]), _unmarked(bare.runs[0])), willing.features)
    # "Can I hit their Evasive guy with it?" may ask only about Evasive.
    has_another_point = not staged.premises and any(thing.keywords for thing in reading.things)
    ways = [("willing", willing)] * has_another_point + [("depends", depends)]
    return [
        trial.noting(*trial_features.of_a_filling(name, reading, bare.runs[0], willing.runs[0])) for name, trial in ways
    ]


def _could_be_filled(reading: Reading) -> bool:
    return any(map(card_sense.has_terms, reading.cards))


def _trial(reading: Reading, series: _Series) -> Trial:
    first, features = series.first, trial_features.of_a_run(reading, series.first)
    features += loose_ends.of_a_run(reading, first)
    for other in series.others:
        is_beside_the_point = loses_its_card(other.verdict) or undoes_its_cause(reading, first, other)
        # By repr, since True == 1.
        if repr(other.verdict.value) != repr(first.verdict.value) and not is_beside_the_point:
            return Trial(DEPENDS, (_beside(first, other), other), [*features, *trial_features.of_varying(reading)])
    return Trial(first.verdict.value, (first,), features)


def _beside(first: Run, other: Run) -> Run:
    """Marks the first run with the fact in which the other differs."""
    usual, varied = first.staged.filling, other.staged.filling
    sizes = tuple((each.printed.strength or 0, each.printed.willpower or 0) for each in first.staged.open)
    filling = usual._replace(case=(varied.case[0], 0), sizes=sizes if varied.sizes else ())
    return first._replace(staged=first.staged._replace(filling=filling))


def _unmarked(run: Run) -> Run:
    return run._replace(staged=run.staged._replace(filling=run.staged.filling._replace(case=("", 0), sizes=())))


def _series(reading: Reading, runs: Runs, filling: Filling) -> _Series | None:
    try:
        staged = stage(reading, filling)
    except Unstageable:
        return None
    if filling == Filling(is_willing=True) and not (staged.premises or staged.fitted):
        return None
    # Across actions, the order would be no more than the one that was filled in, unless it is asked for.
    if reading.asked.form in OF_ORDER and staged.situation.actions[1:] and not reading.asked.deed:
        return None
    for attempt in _staged(reading, _attempts(reading, staged, runs), staged):
        sized = map(runs.of, _staged(reading, _resized(reading, attempt, runs), attempt))
        found = (run for run in sized if run and not is_too_frail(reading, run))
        if first := next(found, None):
            varied = filter(None, map(runs.of, _staged(reading, _cases(first.staged))))
            return _Series(first, chain(found, varied)) if answers(reading, attempt, first.verdict) else None
    return None


def _staged(reading: Reading, fillings: Iterable[Filling], *first: Staged) -> Iterator[Staged]:
    yield from first
    for filling in fillings:
        with suppress(Unstageable):
            yield stage(reading, filling)


def _attempts(reading: Reading, staged: Staged, runs: Runs) -> Iterator[Filling]:
    """Other ways to make the question come up, once the plain one has failed."""
    if runs.is_too_wide(staged):
        yield staged.filling._replace(narrows=True)
        return
    if any(each.what is What.BANISHED and each.card for each in reading.taken):
        yield staged.filling._replace(is_lethal=True)
    is_aimed = reading.asked.form is not Form.CHOOSABLE and any(action.choose for action in staged.situation.actions)
    # To drop a target that can't be chosen would be to answer another call.
    if is_aimed and runs.refusals(staged).isdisjoint(_BAD_CHOICES):
        yield staged.filling._replace(chooses=False)


def _resized(reading: Reading, staged: Staged, runs: Runs) -> Iterator[Filling]:
    if not runs.is_too_wide(staged):
        yield from (staged.filling._replace(sizes=sizes) for sizes in _sizings(reading, staged))


def _cases(staged: Staged) -> list[Filling]:
    return [
        staged.filling._replace(case=(fact, k)) for fact, cases in staged.leeway.items() for k in range(1, len(cases))
    ]


def _sizings(reading: Reading, staged: Staged) -> list[tuple[Size, ...]]:
    has_fought = any(action.verb is Verb.CHALLENGE for action in staged.situation.actions[:-1])
    is_only_legal = reading.asked.form is Form.LEGAL and not reading.taken and not has_fought
    if is_only_legal or not staged.open:
        return []
    if staged.open[1:]:
        return [(_SMALL, _LARGE), (_LARGE, _SMALL), (_FRAIL, _FRAIL)]
    return [(_SMALL,), (_LARGE,), (_FRAIL,)]
