"""The pair cases, and seeded random ones. LORCANA_JUDGE_PAIRS sets how many of those."""

import os
from pathlib import Path
from random import Random

import pytest
import yaml

FILES = [Path(__file__).parents[2] / "cases" / name for name in ("pairs.yaml", "blind-pairs.yaml")]
CASES = [case for file in FILES for case in yaml.safe_load(file.read_bytes())]
RANDOM_PAIRS = int(os.environ.get("LORCANA_JUDGE_PAIRS", 40))


def assert_replays(judge, finding):
    """The situation resolves, and one of its outcomes is what the summary says about legality."""
    ruling = judge.resolve(finding["situation"])
    assert ruling["status"] == "resolved", (finding, ruling["answer"])
    illegal = "isn't legal." in finding["summary"]
    assert any(bool(outcome["illegal"]) == illegal for outcome in ruling["outcomes"]), (finding, ruling["answer"])
    assert finding["rules"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_pair(judge, case):
    answer = judge.interact(*case["pair"])
    assert answer["status"] == "resolved"
    assert bool(answer["findings"]) == bool(case["rules"])
    cited = [f"{rule}." for finding in answer["findings"][:3] for rule in finding["rules"]]
    for wanted in case["rules"]:
        assert any(rule.startswith(f"{option}.") for option in wanted.split("|") for rule in cited)
    for finding in answer["findings"]:
        assert_replays(judge, finding)


def test_random_pairs(judge, library):
    luck, names, findings = Random(4), library.card_names(), 0
    for _ in range(RANDOM_PAIRS):
        answer = judge.interact(*luck.sample(names, 2))
        assert answer["status"] == "resolved"
        for finding in answer["findings"]:
            assert_replays(judge, finding)
            findings += 1
    assert findings > RANDOM_PAIRS / 5
