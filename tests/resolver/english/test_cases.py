"""Every case that has been put into words gets the ruling that its structured situation gets."""

import pytest
import yaml

from tests.claims import FOLDER, faults, situation_cases

BY_ID = {case["id"]: case for case in situation_cases()}
# In players' own loose words, about half of which the reader can't follow.
REPORTS = situation_cases("player-reports.yaml")
CASES = [case for case in BY_ID.values() if "english" in case and case not in REPORTS] + [
    BY_ID[name] | {"english": english}
    for file in sorted(FOLDER.glob("english/*.yaml"))
    for name, english in yaml.safe_load(file.read_bytes()).items()
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_the_description_gets_the_right_ruling(judge, case):
    assert faults(case, judge.ask(case["english"])) == []


def test_a_players_report_gets_the_right_ruling_or_none(judge):
    rulings = [(case, judge.describe(case["english"])) for case in REPORTS if "english" in case]
    ruled = {case["id"]: faults(case, ruling) for case, ruling in rulings if ruling["status"] == "resolved"}
    assert ruled and not any(ruled.values()), ruled
