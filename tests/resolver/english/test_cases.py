"""Every case that has been put into words gets the ruling that its structured situation gets."""

import pytest
import yaml

from tests.claims import FOLDER, faults, situation_cases

PHRASINGS = yaml.safe_load((FOLDER / "english" / "phrasings.yaml").read_bytes())
CASES = [case | {"english": PHRASINGS[case["id"]]} if case["id"] in PHRASINGS else case for case in situation_cases()]


@pytest.mark.parametrize("case", [case for case in CASES if "english" in case], ids=lambda case: case["id"])
def test_the_description_gets_the_right_ruling(judge, case):
    assert faults(case, judge.ask(case["english"])) == []


def test_every_phrasing_is_of_a_case():
    assert PHRASINGS.keys() <= {case["id"] for case in CASES}
