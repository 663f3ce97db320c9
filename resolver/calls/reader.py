"""Reads a call in one of the ways that it can be read.

Each step works on one `Draft`, and asks `Forks` wherever it could go another way. The names and labels of the forks are
the ranker's features, so weights.json must be rebuilt when one of them changes.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from grammar.calls.tokens import Token
from resolver.calls import unread_words
from resolver.calls.asked import asking
from resolver.calls.moods.mood import Mood, mood_of
from resolver.calls.moods.open_questions import asks_for_a_verdict, with_a_bare_question
from resolver.calls.parties import loose_facts, ownership, things
from resolver.calls.readings import verbs
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Forks, Unfit
from resolver.calls.told import (
    causes,
    coherence,
    first_turns,
    idle_things,
    modes,
    ordering,
    prices,
    repeats,
    sides,
    timing,
    told_verbs,
    totals,
    verbless,
)
from resolver.calls.words import tagging
from resolver.engine.cards import Printed
from resolver.situations.question import Form, What

__all__ = ["asks_for_a_verdict", "read"]


def read(meanings: Sequence[Sequence[Token]], cards: Mapping[str, Printed], forks: Forks) -> Draft:
    draft = Draft(with_a_bare_question(tagging.parsed(meanings, forks, cards)), cards, forks)
    picked, reached = modes.find(draft), totals.find(draft)
    mood = mood_of(draft, meanings)
    mood = mood._replace(focus=prices.bought(draft, mood.focus))
    units = verbs.units(draft, mood.focus)
    draft.used.update(place for place in (mood.focus, mood.rival) if place is not None)
    things.find(draft)
    ownership.find(draft)
    loose_facts.attach(draft)
    modes.record(draft, picked)
    totals.record(draft, reached)
    mood = prices.with_uses(draft, mood, units)
    timing.moments(draft)
    _read_the_verbs(draft, mood, units)
    idle_things.settle(draft)
    causes.weigh(draft)
    repeats.settle(draft)
    timing.turns(draft)
    ordering.settle(draft)
    repeats.narrow(draft)
    timing.leave_ready(draft)
    sides.settle(draft)
    timing.hold_the_turn(draft)
    coherence.weigh(draft)
    first_turns.record(draft)
    unread_words.find(draft)
    reading = draft.reading
    if not reading.is_whole or (reading.asked.form in (Form.LEGAL, Form.CHOOSABLE) and not reading.deeds):
        raise Unfit
    return draft


def _read_the_verbs(draft: Draft, mood: Mood, units: verbs.Units) -> None:
    """Turn actions come first, even the one that is asked about, for the rest to follow from. Payments come last."""
    told = [place for place in sorted(units) if place not in (mood.focus, mood.rival)]
    payments = [place for place in told if draft.tokens[place].value == What.PAYS]
    first = [place for place in told if verbs.is_turn_action(draft, place)]
    rest = [place for place in told if place not in (*first, *payments)]
    is_of_a_deed = mood.focus is not None and verbs.is_turn_action(draft, mood.focus)
    first += [place for place in rest if not is_of_a_deed or place < draft.question.places.start]
    for place in first:
        told_verbs.read(draft, verbs.at(draft, place, units[place], is_asked=False))
    verbless.read(draft)
    asking.read(draft, mood, units)
    for place in rest + payments:
        if place not in draft.used:
            told_verbs.read(draft, verbs.at(draft, place, units[place], is_asked=False))
