"""The readings of a call that the engine can answer, each with its verdict and how likely it is."""

from __future__ import annotations

import json
import math
from collections.abc import Hashable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from grammar.calls.tokens import Token
from resolver.calls import reader, word_features
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Forks, likeliest
from resolver.calls.readings.reading import Reading
from resolver.calls.trying.runs import Explorations
from resolver.calls.trying.trials import Trial, trials
from resolver.calls.words import company, follow_ups, players
from resolver.calls.words.anchoring import Named, words_of
from resolver.calls.words.hearsay import without_hearsay
from resolver.engine.cards import Printed
from resolver.rulings.verdict import in_json

Weights = Mapping[str, float]
WEIGHTS_FILE = Path(__file__).with_name("weights.json")
# The guess at what it costs to take none of the readings.
DOUBT = 6.0
# The share of the chances that a verdict needs. docs/figures.md has what a higher or lower one would do.
SURE = 0.93
# How many readings are made, how many of them are tried on the engine, and how many may get a verdict.
_TRIES, _MOST_TRIED, _MOST_ANSWERED = 80, 14, 7
_WORTH_TRYING = 3.5


class Candidate(NamedTuple):
    reading: Reading
    trial: Trial
    guess: float
    features: list[str]


class Field(NamedTuple):
    candidates: list[Candidate]
    # What speaks for none of them being right.
    doubts: list[str]
    # The words that the likeliest reading had no use for.
    unread: list[Token]
    asks: bool


@cache
def learned() -> Weights:
    weights: dict[str, float] = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    return weights


def field_of(text: str, named: Sequence[Named], classifications: frozenset[str]) -> Field:
    cards = {each.card.full_name: each.card for each in named}
    text, named, set_aside = without_hearsay(text, named, classifications)
    text, opponents = company.taken_out(text, named)
    words = words_of(text, named, classifications)
    if not reader.asks_for_a_verdict(words):
        return Field([], [], [], asks=False)
    drafts, names = _drafts(words, cards), players.seating(text).names
    for draft in drafts:
        draft.reading.names, draft.reading.company, draft.reading.hearsay = names, opponents, set_aside
    seated = (draft for draft in drafts if not opponents or company.can_seat(draft, opponents))
    whole = [draft for draft in seated if not draft.reading.unread]
    first = drafts[0].reading if drafts else None
    candidates = _tried(whole, drafts[0].forks.guess) if whole else []
    doubts = word_features.of_a_call(words, cards) + _doubts_of_the_first(candidates, first)
    doubts += ["doubt company"] * bool(opponents) + ["doubt hearsay"] * bool(set_aside)
    return Field(candidates, doubts, first.unread if first and not whole else [], asks=True)


def _drafts(words: list[list[Token]], cards: dict[str, Printed]) -> list[Draft]:
    """The likeliest first. Of those that come to the same, only the likeliest."""
    found: dict[Hashable, Draft] = {}
    versions = follow_ups.versions(words)

    def read(forks: Forks) -> Draft:
        return reader.read(forks.pick("follow-up", versions), cards, forks)

    for draft, forks in likeliest(read, _TRIES):
        gist = draft.reading.gist, len(draft.reading.unread)
        if gist not in found or forks.guess < found[gist].forks.guess:
            found[gist] = draft
    return sorted(found.values(), key=lambda draft: draft.forks.guess)


def _tried(drafts: Sequence[Draft], least_guess: float) -> list[Candidate]:
    """Goes on until enough have a verdict, or the rest are far behind the first that has one."""
    candidates: list[Candidate] = []
    answered, explorations = 0, Explorations()
    for draft in drafts[:_MOST_TRIED]:
        guess = draft.forks.guess
        if answered == _MOST_ANSWERED or (candidates and guess > candidates[0].guess + _WORTH_TRYING):
            break
        if made := trials(draft.reading, explorations):
            own = [*draft.forks.features, *word_features.of_a_reading(draft)]
            own += [f"guess={min(int(guess), 9)}", f"behind={min(round(guess - least_guess), 5)}"]
            candidates += [Candidate(draft.reading, each, guess, [*own, *each.features]) for each in made]
            answered += 1
    return candidates


def _doubts_of_the_first(candidates: Sequence[Candidate], likeliest: Reading | None) -> list[str]:
    """When the plainest reading is a poor one, the others are seldom better."""
    if not candidates:
        return []
    first, values = candidates[0], {repr(each.trial.value) for each in candidates}
    fate = "tried" if first.reading is likeliest else "unread" if likeliest and likeliest.unread else "failed"
    telling = [feature for feature in first.features if feature.startswith(("reason=", "asks=", "guess=", "card "))]
    return [f"doubt first={fate}", f"doubt verdicts={min(len(values), 3)}", *(f"doubt {each}" for each in telling)]


def chances(choices: Sequence[tuple[Sequence[str], float]], weights: Weights) -> list[float]:
    """Each choice is its features and its guess."""
    scores = [sum([weights.get(feature, 0) for feature in features]) - guess for features, guess in choices]
    shares = [math.exp(score - max(scores)) for score in scores]
    return [share / sum(shares) for share in shares]


def by_verdict(field: Field, weights: Weights) -> list[tuple[Candidate, float]]:
    """For each verdict, its likeliest reading and the chances of all that give it."""
    shares: dict[int | str, float] = {}
    best: dict[int | str, Candidate] = {}
    likely = chances([*((each.features, each.guess) for each in field.candidates), (field.doubts, DOUBT)], weights)
    for share, candidate in sorted(zip(likely, field.candidates, strict=False), key=lambda pair: -pair[0]):
        verdict = in_json(candidate.trial.value)
        shares[verdict] = shares.get(verdict, 0) + share
        best.setdefault(verdict, candidate)
    return sorted(((best[verdict], share) for verdict, share in shares.items()), key=lambda pair: -pair[1])
