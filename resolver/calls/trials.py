"""Tries a reading on the engine, and varies what was filled in. A verdict stands only if it survives."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from grammar.cards.nodes import Verb
from resolver.calls import card_sense, trial_features
from resolver.calls.happenings import OF_PLAYERS, PLAIN_EFFECTS
from resolver.calls.reading import Reading
from resolver.calls.runs import Explorations, Run, Runs
from resolver.calls.staging import Filling, Size, Staged, stage
from resolver.engine.cards import Printed
from resolver.engine.trace import Did, Why
from resolver.rulings.sightings import Reason
from resolver.rulings.verdict import DEPENDS, Value, Verdict
from resolver.scenes.scene import Unstageable
from resolver.situations.question import Form, What

__all__ = ["Run", "Trial", "trials"]

_SMALL, _LARGE, _FRAIL = (1, 1), (9, 12), (9, 1)
_EVENTS = {*PLAIN_EFFECTS, *OF_PLAYERS, What.SEEN, What.TO_DISCARD, What.DEALS_DAMAGE} - {What.CHOSEN, What.COUNTS_AS}
# An action refused for one of these was misread, unless its legality is the question.
_MISPLACED = (
    Why.PLAYED_FROM_ELSEWHERE, Why.NOT_OWN_TURN, Why.NOT_IN_PLAY, Why.ABILITIES_NOT_IN_PLAY, Why.NOT_ACTIVE_PLAYERS,
    Why.NOT_A_SONG, Why.NOT_A_CHARACTER, Why.SINGER_NOT_OWN, Why.NO_ABILITY, Why.NOT_A_DEFENDER, Why.NOT_IN_HAND,
    Why.NO_SHIFT, Why.HOST_NOT_OWN, Why.HOST_UNFIT, Why.CANT_AFFORD_PLAY, Why.EXERTED, Why.DEFENDER_READY,
)  # fmt: skip
# With one of these, the rules themselves speak to why it doesn't happen.
_BY_THE_RULES = (
    Reason.SURVIVES, Reason.LORE_COMES_LATER, Reason.FACEDOWN, Reason.DECK_NOT_YET, Reason.NO_HAND_LIMIT,
    Reason.NOT_A_DRAW, Reason.NOT_REVEALED, Did.LOCATION_LEFT,
)  # fmt: skip
_MISFITS = (Why.MISFIT, Why.WRONG_VALUE)
_GONE = (Why.NOT_IN_PLAY, Why.NOT_A_DEFENDER, Why.ABILITIES_NOT_IN_PLAY, Why.NOT_AMONG, Why.SINGER_NOT_OWN)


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
    bare = _series(reading, runs, Filling())
    if not bare or _goes_against_the_call(reading, bare.first):
        willing = _series(reading, runs, Filling(is_willing=True, is_bold=True))
        if willing and not (bare and _goes_against_the_call(reading, willing.first)):
            return [_trial(reading, willing).noting("only willing=True")]
        return [_trial(reading, bare)] if bare else []
    as_told = _trial(reading, bare)
    if as_told.value == DEPENDS or not _could_be_filled(reading):
        return [as_told]
    willing = _series(reading, runs, Filling(is_willing=True))
    if not willing or willing.first is bare.first or _goes_against_the_call(reading, willing.first):
        return [as_told]
    return _either_way(reading, as_told, _trial(reading, willing))


def _goes_against_the_call(reading: Reading, run: Run) -> bool:
    """Whether it refuses an action or a choice that the call tells of, and doesn't ask about."""
    asked, reason = reading.asked, run.verdict.reasons[0].kind
    if asked.form in (Form.LEGAL, Form.CHOOSABLE, Form.POSSIBLE) or not asked.about:
        return False
    is_of_the_target = any(asked.about.card in thing.aims for thing in reading.things)
    return reason is Why.FORBIDDEN or (reason in _MISFITS and not is_of_the_target)


def _either_way(reading: Reading, bare: Trial, willing: Trial) -> list[Trial]:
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
    for other in series.others:
        # By repr, since True == 1.
        if repr(other.verdict.value) != repr(first.verdict.value) and not _loses_its_card(other.verdict):
            return Trial(DEPENDS, (_beside(first, other), other), [*features, *trial_features.of_varying(reading)])
    return Trial(first.verdict.value, (first,), features)


def _loses_its_card(verdict: Verdict) -> bool:
    """The call has the card there to be asked about, so it wasn't so frail as to be gone."""
    return any(reason.kind in _GONE for reason in verdict.reasons[:1])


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
    # Across actions, the order would be no more than the one that was filled in.
    if reading.asked.form in (Form.ORDER, Form.FIRST) and staged.situation.actions[1:]:
        return None
    for attempt in _attempts(reading, staged, runs):
        found = filter(None, map(runs.of, _variations(reading, attempt, runs)))
        if first := next(found, None):
            return _Series(first, found) if _answers(reading, attempt, first.verdict) else None
    return None


def _attempts(reading: Reading, staged: Staged, runs: Runs) -> Iterator[Staged]:
    """Ways to make the question come up, the plainest first."""
    yield staged
    if runs.is_too_wide(staged):
        yield stage(reading, staged.filling._replace(narrows=True))
        return
    if any(each.what is What.BANISHED and each.card for each in reading.taken):
        yield stage(reading, staged.filling._replace(is_lethal=True))
    if reading.asked.form is not Form.CHOOSABLE and any(action.choose for action in staged.situation.actions):
        yield stage(reading, staged.filling._replace(chooses=False))


def _variations(reading: Reading, staged: Staged, runs: Runs) -> Iterator[Staged]:
    yield staged
    if runs.is_too_wide(staged):
        return
    for sizes in _sizings(reading, staged):
        yield stage(reading, staged.filling._replace(sizes=sizes))
    for fact, cases in staged.leeway.items():
        for case in range(1, len(cases)):
            yield stage(reading, staged.filling._replace(case=(fact, case)))


def _sizings(reading: Reading, staged: Staged) -> list[tuple[Size, ...]]:
    has_fought = any(action.verb is Verb.CHALLENGE for action in staged.situation.actions[:-1])
    is_only_legal = reading.asked.form is Form.LEGAL and not reading.taken and not has_fought
    if is_only_legal or not staged.open:
        return []
    if staged.open[1:]:
        return [(_SMALL, _LARGE), (_LARGE, _SMALL), (_FRAIL, _FRAIL)]
    return [(_SMALL,), (_LARGE,), (_FRAIL,)]


def _answers(reading: Reading, staged: Staged, verdict: Verdict) -> bool:
    """Whether the verdict is one that somebody could have been asking for."""
    if not verdict.reasons:
        return False
    about, reason = reading.asked.about, verdict.reasons[0].kind
    if isinstance(reason, Why) and reason in _MISPLACED and reading.asked.form not in (Form.LEGAL, Form.CHOOSABLE):
        return False
    if reason is Why.PLAYED_FROM_ELSEWHERE and _is_played_another_way(reading, verdict):
        return False
    if not about or verdict.amount or reason in _BY_THE_RULES:
        return True
    is_out_of_the_blue = about.what in _EVENTS and about.what not in card_sense.in_the_air(reading)
    is_for_want_of_a_deed = reason is Reason.UNMOVED and about.what is not What.TRIGGERS and _is_idle(reading, staged)
    return not is_out_of_the_blue and not is_for_want_of_a_deed


def _is_played_another_way(reading: Reading, verdict: Verdict) -> bool:
    """Nobody asks about playing a card that is in play. From elsewhere, a card's text may be what plays it."""
    return verdict.reasons[0].cards[0].zone == "play" or any(map(_plays_by_an_effect, reading.cards))


def _plays_by_an_effect(card: Printed) -> bool:
    return any(What.PLAYED in card_sense.does(each.tree) for each in card_sense.at_work(card))


def _is_idle(reading: Reading, staged: Staged) -> bool:
    is_about_a_turn = any(deed.verb in ("start", "end_turn") for deed in reading.deeds)
    return not is_about_a_turn and not any(action.card for action in staged.situation.actions)
