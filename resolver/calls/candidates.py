"""The readings of a call that the engine can answer, each with its verdict and how likely it is."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Hashable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from grammar.calls.tokens import Kind, Token, meanings, stem
from resolver.calls import follow_ups, reader
from resolver.calls.card_sense import echoes
from resolver.calls.forks import Forks, likeliest
from resolver.calls.reading import Reading
from resolver.calls.runs import Explorations
from resolver.calls.trials import Trial, trials
from resolver.engine.cards import Printed
from resolver.rulings.verdict import in_json
from rules_db.names import fold

Weights = Mapping[str, float]
WEIGHTS_FILE = Path(__file__).with_name("weights.json")
# The guess at what it costs to take none of the readings.
DOUBT = 6.0
# The share of the chances that a verdict needs. It is set so that under 2% of fresh calls get a wrong one.
SURE = 0.93
# How many readings are made, how many of them are tried on the engine, and how many may get a verdict.
_TRIES, _MOST_TRIED, _MOST_ANSWERED = 80, 14, 7
_WORTH_TRYING = 3.5


class Named(NamedTuple):
    start: int
    end: int
    card: Printed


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
    words = words_of(text, named, classifications)
    if not reader.asks_for_a_verdict(words):
        return Field([], [], [], asks=False)
    ranked = _readings(words, cards)
    whole = [(reading, forks) for reading, forks in ranked if not reading.unread]
    first = ranked[0][0] if ranked else None
    candidates = _tried(whole, ranked[0][1].guess) if whole else []
    doubts = _doubts(words, cards) + _doubts_of_the_first(candidates, first)
    return Field(candidates, doubts, first.unread if first and not whole else [], asks=True)


def _readings(words: list[list[Token]], cards: dict[str, Printed]) -> list[tuple[Reading, Forks]]:
    """The likeliest first. Of those that come to the same, only the likeliest."""
    found: dict[Hashable, tuple[Reading, Forks]] = {}
    versions = follow_ups.versions(words)

    def read(forks: Forks) -> Reading:
        return reader.read(forks.pick("follow-up", versions), cards, forks).reading

    for reading, forks in likeliest(read, _TRIES):
        gist = reading.gist, len(reading.unread)
        if gist not in found or forks.guess < found[gist][1].guess:
            found[gist] = reading, forks
    return sorted(found.values(), key=lambda pair: pair[1].guess)


def _tried(readings: Sequence[tuple[Reading, Forks]], least_guess: float) -> list[Candidate]:
    """Goes on until enough have a verdict, or the rest are far behind the first that has one."""
    candidates: list[Candidate] = []
    answered, explorations = 0, Explorations()
    for reading, forks in readings[:_MOST_TRIED]:
        guess = forks.guess
        if answered == _MOST_ANSWERED or (candidates and guess > candidates[0].guess + _WORTH_TRYING):
            break
        own = [*forks.features, f"guess={min(int(guess), 9)}", f"behind={min(round(guess - least_guess), 5)}"]
        made = [Candidate(reading, each, guess, [*own, *each.features]) for each in trials(reading, explorations)]
        candidates += made
        answered += bool(made)
    return candidates


def words_of(text: str, named: Sequence[Named], classifications: frozenset[str]) -> list[list[Token]]:
    """Once a card is named, any word of its name that means nothing else names it again."""
    words = meanings(text, _name_tokens(text, named), classifications)
    for options in (options for options in words if options[0].kind is Kind.UNKNOWN and len(options[0].text) > 2):
        fits = {each.card.full_name for each in named if options[0].text in fold(each.card.full_name).split()}
        if len(fits) == 1:
            options[0] = options[0]._replace(kind=Kind.CARD, value=fits.pop())
    return words


def _name_tokens(text: str, named: Sequence[Named]) -> list[Token]:
    """The cards, and the story names of their abilities."""
    tokens = [Token(Kind.CARD, each.card.full_name, "", each.start, each.end) for each in named]
    for name in (ability.name for each in named for ability in each.card.abilities if ability.name):
        for start, end in _spans_of(name, text):
            if not any(token.start < end and start < token.end for token in tokens):
                tokens.append(Token(Kind.ABILITY, name, "", start, end))
    return tokens


def _spans_of(story_name: str, text: str) -> list[tuple[int, int]]:
    """A name of one word may be an everyday word, so it counts only with its capital."""
    if " " not in story_name and story_name.title() not in text:
        return []
    pattern = r"\b" + r"\W*".join(map(re.escape, re.findall(r"[^\W_]+", story_name))) + r"\b"
    return [match.span() for match in re.finditer(pattern, text, re.IGNORECASE)]


def _doubts(words: list[list[Token]], cards: Mapping[str, Printed]) -> list[str]:
    known = frozenset().union(*map(echoes, cards.values()))
    doubts = ["doubt", f"doubt cards={min(len(cards), 3)}", f"doubt length={min(len(words) // 5, 5)}"]
    marks = [place for place, (token, *_) in enumerate(words) if token.text == "?"]
    doubts += [f"doubt questions={min(len(marks), 2)}", f"doubt goes on={bool(marks) and marks[0] < len(words) - 2}"]
    doubts += [f"doubt verbs={min(sum(token.kind is Kind.VERB for token, *_ in words), 5)}"]
    for token, *_ in words:
        if token.kind is Kind.UNKNOWN:
            doubts += [f"doubt unknown echo={stem(token.text) in known}", f"doubt word={stem(token.text)}"]
        elif token.text and token.kind not in (Kind.UNIT, Kind.CARD):
            doubts.append(f"doubt word={stem(token.text)}")
    return doubts


def _doubts_of_the_first(candidates: Sequence[Candidate], likeliest: Reading | None) -> list[str]:
    """When the plainest reading is a poor one, the others are seldom better."""
    if not candidates:
        return []
    first, values = candidates[0], {repr(each.trial.value) for each in candidates}
    fate = "tried" if first.reading is likeliest else "unread" if likeliest and likeliest.unread else "failed"
    telling = [feature for feature in first.features if feature.startswith(("reason=", "asks=", "guess=", "card "))]
    return [f"doubt first={fate}", f"doubt verdicts={min(len(values), 3)}", *(f"doubt {each}" for each in telling)]


def chances(field: Field, weights: Weights) -> list[float]:
    """For each candidate, and last for none of them."""
    scores = [sum(weights.get(f, 0) for f in each.features) - each.guess for each in field.candidates]
    scores.append(sum(weights.get(doubt, 0) for doubt in field.doubts) - DOUBT)
    shares = [math.exp(score - max(scores)) for score in scores]
    return [share / sum(shares) for share in shares]


def by_verdict(field: Field, weights: Weights) -> list[tuple[Candidate, float]]:
    """For each verdict, its likeliest reading and the chances of all that give it."""
    shares: dict[int | str, float] = {}
    best: dict[int | str, Candidate] = {}
    for share, candidate in sorted(zip(chances(field, weights), field.candidates, strict=False), key=lambda p: -p[0]):
        verdict = in_json(candidate.trial.value)
        shares[verdict] = shares.get(verdict, 0) + share
        best.setdefault(verdict, candidate)
    return sorted(((best[verdict], share) for verdict, share in shares.items()), key=lambda pair: -pair[1])
