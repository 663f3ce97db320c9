"""Every case that has been put into words gets the ruling that its structured situation gets."""

import re
from functools import cache
from math import sqrt
from random import Random

import pytest

from resolver.calls.hearing import LONGEST_CALL
from tests.claims import FOLDER, faults, loaded, situation_cases

BY_ID = {case["id"]: case for case in situation_cases()}
# In players' own loose words, about half of which the reader can't follow.
REPORTS = situation_cases("player-reports.yaml")
ORIGINALS = [case for case in BY_ID.values() if "english" in case and case not in REPORTS]
REPHRASED = [
    BY_ID[name] | {"english": english}
    for file in sorted(FOLDER.glob("english/*.yaml"))
    for name, english in loaded(file).items()
]
# A short description is also read as a call, whose scene holds only what bears on the verdict.
VERDICTS = {
    "ability-without-exert-cost-works-while-drying-and-exerted": "yes",
    "ex-the-queen-may-choose-one-character-twice": "yes",
    "h-illusionist-readies-before-the-draw": "no",
    "o-108-effect-inks-the-uninkable": "yes",
    "r-240-opponent-may-copy": "yes",
}
MISHEARD = {
    "d4-135-kept-through-shift",
    "ex-up-to-two-never-picks-one-twice",
    "move-cost-must-be-paid-in-full",
    "r-135-no-rush-for-anyone",
    "second-ink-in-a-turn-is-illegal",
}
# `ask` tries the reader of calls first, at ten times the cost, so it gets only a sample of the rephrased cases.
ASKED = ORIGINALS + Random(0).sample(REPHRASED, 100)


def is_short(case):
    """Whether it has the length of a call, and no dash before a card's version."""
    return len(case["english"]) <= LONGEST_CALL and not re.search(" - [A-Z]", case["english"])


# With those that the reader of calls is known to take over.
SHORT = [
    case for case in ORIGINALS + REPHRASED if is_short(case) and (case in ASKED or case["id"] in {*VERDICTS, *MISHEARD})
]


@pytest.fixture(scope="module")
def ask(judge):
    return cache(judge.ask)


@pytest.mark.parametrize("case", ORIGINALS + REPHRASED, ids=lambda case: case["id"])
def test_the_description_gets_the_right_ruling(judge, case):
    assert faults(case, judge.describe(case["english"])) == []


@pytest.mark.parametrize("case", [case for case in ASKED if not is_short(case)], ids=lambda case: case["id"])
def test_a_full_description_that_is_asked_gets_the_right_ruling(ask, case):
    assert faults(case, ask(case["english"])) == []


@pytest.mark.parametrize("case", SHORT, ids=lambda case: case["id"])
def test_a_short_description_that_is_asked_gets_the_right_ruling_or_verdict_or_none(ask, case):
    ruling = ask(case["english"])
    if ruling["status"] == "incomplete" or ("outcomes" in ruling and not faults(case, ruling)):
        return
    if case["id"] in MISHEARD:
        pytest.xfail(f"Read as a call, it gets: {ruling['answer']}")
    assert ruling["verdict"] == VERDICTS.get(case["id"], "the ruling on the table"), ruling["answer"]


def test_few_short_descriptions_are_declined(ask):
    """At most 7% of them all. This is a sample, so it is allowed two standard deviations more."""
    statuses = [ask(case["english"])["status"] for case in SHORT]
    expected = 0.07 * len(statuses)
    assert statuses.count("incomplete") <= expected + 2 * sqrt(0.93 * expected)


@pytest.mark.xfail(reason="Read as a call, it is answered as if it asked only whether the challenge is legal")
def test_a_challenge_that_is_legal_need_not_be_survived(ask):
    assert ask("Can my Stitch - New Dog challenge Goofy - Knight for a Day and survive?")["verdict"] != "yes"


def test_a_players_report_gets_the_right_ruling_or_none(judge):
    rulings = [(case, judge.describe(case["english"])) for case in REPORTS if "english" in case]
    ruled = {case["id"]: faults(case, ruling) for case, ruling in rulings if ruling["status"] == "resolved"}
    assert ruled and not any(ruled.values()), ruled
