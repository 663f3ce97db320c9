"""Takes away the filled-in cards that turn out to have no part in a verdict, before it is shown."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from resolver.calls.staging import Staged
from resolver.calls.trying.runs import Explorations, Run, Runs
from resolver.calls.trying.trials import Trial
from resolver.rulings.verdict import Verdict
from resolver.situations.model import Entry, Seat


def tidied(trial: Trial) -> Trial:
    return trial._replace(runs=tuple(map(_tidied, trial.runs)))


def _tidied(run: Run) -> Run:
    runs = Runs(Explorations())
    for idle in list(_idle(run)):
        without = runs.of(_without(run.staged, idle))
        if without and _gist(without.verdict) == _gist(run.verdict):
            run = without
    return run


def _gist(verdict: Verdict) -> object:
    return repr(verdict.value), verdict.amount, [reason.kind for reason in verdict.reasons[:2]]


def _idle(run: Run) -> Iterator[list[Entry]]:
    """Each spare in play, and each hand of them, that no step speaks of."""
    staged, verdict = run
    steps = (*verdict.steps, *verdict.reasons)
    mentioned = {card.face.id for step in steps for card in (*step.cards, *step.others)}
    for seat in staged.situation.seats:
        in_play, held = ([e for e in seat.zones[zone] if e.id in staged.spares] for zone in ("play", "hand"))
        visited = {entry.location for entry in seat.zones["play"]}
        yield from ([entry] for entry in in_play if entry.id not in mentioned and entry not in visited)
        is_counted = (seat.name, "hand") in staged.told.counts or staged.leeway
        if held and not is_counted and mentioned.isdisjoint(entry.id for entry in held):
            yield held


def _without(staged: Staged, gone: list[Entry]) -> Staged:
    seats = [_seat_without(seat, gone) for seat in staged.situation.seats]
    left = {entry.printed for seat in seats for entry in seat.known}
    cards = {printed: keys for printed, keys in staged.situation.cards.items() if printed in left}
    return staged._replace(situation=replace(staged.situation, seats=seats, cards=cards))


def _seat_without(seat: Seat, gone: list[Entry]) -> Seat:
    zones = {zone: [entry for entry in entries if entry not in gone] for zone, entries in seat.zones.items()}
    is_emptied = seat.zones["hand"] and not zones["hand"]
    return replace(seat, zones=zones, stated=seat.stated - {"hand"} if is_emptied else seat.stated)
