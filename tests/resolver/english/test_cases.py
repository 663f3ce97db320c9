"""Every case that has been put into words gets the ruling that its structured situation gets."""

import pytest
import yaml

from tests.claims import FOLDER, faults, situation_cases

BY_ID = {case["id"]: case for case in situation_cases()}
CASES = [case for case in BY_ID.values() if "english" in case] + [
    BY_ID[name] | {"english": english}
    for file in sorted(FOLDER.glob("english/*.yaml"))
    for name, english in yaml.safe_load(file.read_bytes()).items()
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_the_description_gets_the_right_ruling(judge, case):
    assert faults(case, judge.ask(case["english"])) == []
