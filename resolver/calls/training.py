"""Rebuilds weights.json from labelled calls, and lists those that it still gets wrong or declines.

A call is labelled with its verdict and its form, and most also list which outlines are a faithful reading (`read`) and
which get the verdict by luck (`misread`). Declining is worth more than luck, which teaches the ranker when to decline.
"""

from __future__ import annotations

import gc
import json
import math
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import yaml

from grammar.cards.wording.words import phrase
from resolver.calls.candidates import DOUBT, SURE, WEIGHTS_FILE, Candidate, Field, Weights, chances, field_of
from resolver.calls.readings.reading import Deed, Party, Reading, Thing
from resolver.calls.words.anchoring import Named
from resolver.calls.words.hearsay import rule_asked_about
from resolver.lookups.naming import Namer
from resolver.rulings.verdict import DEPENDS, in_json
from resolver.situations.card_texts import CardTexts
from resolver.situations.question import Form
from rules_db.library import Library

Case = dict[str, Any]
_WORTH_OF_DECLINING, _WORTH_OF_LUCK = 0.35, 0.1
_EPOCHS, _RATE, _SHRINK = 12, 0.25, 5.0
# The forms of label that each form of question can stand for.
_LABELS = {
    Form.LEGAL: ("legal", "choosable", "forced", "lasts"),
    Form.CHOOSABLE: ("legal", "choosable"),
    Form.FORCED: ("forced", "legal", "fate", "happens"),
    Form.AMOUNT: ("amount", "happens", "triggers", "counts", "fate", "visible"),
    Form.ORDER: ("order", "legal"),
    Form.ANY_ORDER: ("order", "legal"),
    Form.FIRST: ("order", "who", "legal"),
    Form.WHO: ("who", "fate"),
}


class Choice(NamedTuple):
    features: Sequence[str]
    guess: float
    # 1 for a right reading, 0 for a wrong one, and in between for declining.
    worth: float
    # None for declining.
    verdict: str | None = None


@cache
def _sources() -> tuple[Library, CardTexts]:
    library = Library()
    return library, CardTexts(library)


def field_for(case: Case) -> Field:
    """With the versions that the asker means."""
    library, texts = _sources()
    named = []
    for mention in Namer(library).mentions(case["ask"]):
        meant = next((name for name in mention.cards if name in case.get("means", ())), mention.cards[0])
        named.append(Named(mention.start, mention.end, texts.named(meant)))
    return field_of(case["ask"], named, library.vocabulary().classifications)


def outline(reading: Reading) -> str:
    """Enough of a reading to tell it from the others: who does what, and what is asked."""

    def name(thing: Party | None) -> str:
        if not isinstance(thing, Thing):
            return thing or ""
        return f"{thing.side} {thing.card.full_name.split()[0] if thing.card else thing.type or 'card'}"

    def deed(done: Deed) -> str:
        effect, aims = done.effect, done.card.aims if done.card and done.verb != "quest" else ()
        return phrase(
            done.verb, effect and effect.what, *map(name, (done.card, done.other, *(done.singers or ()), *aims[:1]))
        )

    asked, about = reading.asked, reading.asked.about
    question = phrase("not" * asked.negated, asked.form, about and about.what, about and name(about.card))
    return "; ".join([*(deed(each) for each in reading.deeds if each.verb != "turn"), question])


def worth(case: Case, candidate: Candidate) -> float:
    if str(in_json(candidate.trial.value)) != str(case["verdict"]):
        return 0
    if outline(candidate.reading) in case.get("misread", ()):
        return _WORTH_OF_LUCK
    labels = _LABELS.get(candidate.reading.asked.form)
    is_of_the_form = case["form"] in labels if labels else case["form"] != "order"
    return 1 if outline(candidate.reading) in case.get("read", ()) else 0.7 if is_of_the_form else _WORTH_OF_LUCK


def choices(case: Case) -> list[Choice]:
    """A call that a claim answers never comes to the ranker, so it has that one choice."""
    if not case.get("means") and (claim := rule_asked_about(case["ask"])):
        return [Choice((), 0, 1, str(claim.verdict))]
    field = field_for(case)
    found = [Choice(c.features, c.guess, worth(case, c), str(in_json(c.trial.value))) for c in field.candidates]
    return [*found, Choice(field.doubts, DOUBT, _WORTH_OF_DECLINING)]


def fitted(calls: Sequence[Sequence[Choice]]) -> dict[str, float]:
    """Raises the log of each call's expected worth, by AdaGrad."""
    calls = [call for call in calls if call[1:]]
    seen = Counter(feature for call in calls for feature in {f for choice in call for f in choice.features})
    weights = {feature: 0.0 for feature, times in seen.items() if times > 1}
    squares = dict(weights)
    shuffler = Random(0)
    for _ in range(_EPOCHS):
        for call in shuffler.sample(calls, len(calls)):
            for feature, slope in _slopes(call, weights).items():
                # Shared out over the calls that have it, so that a rare feature is held back most.
                slope -= _SHRINK * weights[feature] / seen[feature]
                squares[feature] += slope * slope
                weights[feature] += _RATE * slope / math.sqrt(squares[feature] + 0.1)
    return {feature: round(weight, 2) for feature, weight in sorted(weights.items()) if abs(weight) >= 0.03}


def _slopes(call: Sequence[Choice], weights: Weights) -> dict[str, float]:
    shares = chances([(choice.features, choice.guess) for choice in call], weights)
    gain = sum(share * (choice.worth + 1e-4) for share, choice in zip(shares, call, strict=True))
    slopes: dict[str, float] = {}
    for share, choice in zip(shares, call, strict=True):
        slope = share * (choice.worth + 1e-4) / gain - share
        for feature in (feature for feature in choice.features if feature in weights):
            slopes[feature] = slopes.get(feature, 0) + slope
    return slopes


def failure(case: Case, call: Sequence[Choice], weights: Weights) -> str | None:
    """An "it depends" where there is a verdict counts as declining."""
    shares = defaultdict[str | None, float](float)
    for choice, share in zip(call, chances([(c.features, c.guess) for c in call], weights), strict=True):
        shares[choice.verdict] += share
    verdict = next((each for each, share in shares.items() if share >= SURE), None)
    return None if verdict == str(case["verdict"]) else "declined" if verdict in (None, DEPENDS) else "wrong"


def trained(files: Iterable[Path]) -> tuple[dict[str, float], dict[str, str]]:
    """The weights, and how each call that fails with them fails."""
    cases = [case for file in sorted(files) for case in yaml.safe_load(file.read_text(encoding="utf-8"))]
    # Reading makes many small objects and few cycles, so the collector seldom needs to run.
    with ProcessPoolExecutor(initializer=gc.set_threshold, initargs=(50_000,)) as pool:
        calls = list(pool.map(choices, cases, chunksize=20))
    weights = fitted(calls)
    failures = {case["id"]: failure(case, call, weights) for case, call in zip(cases, calls, strict=True)}
    return weights, {key: how for key, how in failures.items() if how}


def main(files: Iterable[Path]) -> None:
    weights, failures = trained(files)
    WEIGHTS_FILE.write_text(json.dumps(weights, indent=0) + "\n", encoding="utf-8")
    for key, how in failures.items():
        print(key, how)


if __name__ == "__main__":
    main(map(Path, sys.argv[1:]))
