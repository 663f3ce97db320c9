"""Every case that has been put into words gets the ruling that its structured situation gets."""

from functools import cache
from random import Random

import pytest

from resolver.calls.hearing import LONGEST_CALL
from resolver.payloads import tables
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
# `ask` may try the reader of calls too, at ten times the cost, so it gets only a sample of the rephrased cases.
ASKED = ORIGINALS + Random(0).sample(REPHRASED, 100)


@pytest.fixture(scope="module")
def ask(judge):
    return cache(judge.ask)


@pytest.mark.parametrize("case", ORIGINALS + REPHRASED, ids=lambda case: case["id"])
def test_the_description_gets_the_right_ruling(judge, case):
    assert faults(case, judge.describe(case["english"])) == []


@pytest.mark.parametrize("case", ASKED, ids=lambda case: case["id"])
def test_a_description_that_is_asked_keeps_its_ruling_unless_it_may_be_a_call(judge, ask, case):
    text = case["english"]
    ruling = ask(text)
    if faults(case, ruling):
        assert len(text) <= LONGEST_CALL
        assert not (tables.names_in_full(text, ruling) and tables.is_whole(text, judge.describe(text)))
        assert ruling["verdict"] is not None or ruling["status"] == "incomplete"


def test_few_descriptions_are_declined(ask):
    assert [ask(case["english"])["status"] for case in ASKED].count("incomplete") <= 0.04 * len(ASKED)


@pytest.mark.parametrize(
    "text",
    [
        "They have Cogsworth - Grandfather Clock and Stitch - New Dog. I Smash Stitch. Does he die?",
        "My opponent's only character is Aladdin - Prince Ali, who has Ward. I play Be King Undisputed.",
    ],
)
def test_a_whole_table_is_not_read_as_a_call(judge, monkeypatch, text):
    monkeypatch.delattr("resolver.calls.hearing.hear")
    assert judge.ask(text)["outcomes"] == judge.describe(text)["outcomes"]


def test_a_card_on_both_sides_can_be_what_a_play_is_aimed_at(judge):
    ruling = judge.describe("i be prepared with goats on both sides, both on 19. whose merlin goat goes first")
    assert [seat["play"][0]["card"] for seat in ruling["situation"]["players"].values()] == ["Merlin - Goat"] * 2


def test_a_challenge_that_is_legal_need_not_be_survived(ask):
    assert ask("Can my Stitch - New Dog challenge Goofy - Knight for a Day and survive?")["verdict"] != "yes"


def test_a_players_report_gets_the_right_ruling_or_none(judge):
    rulings = [(case, judge.describe(case["english"])) for case in REPORTS if "english" in case]
    ruled = {case["id"]: faults(case, ruling) for case, ruling in rulings if ruling["status"] == "resolved"}
    assert ruled and not any(ruled.values()), ruled
