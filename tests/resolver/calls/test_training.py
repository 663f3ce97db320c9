"""The committed weights, and the list of calls that still fail, are what the training command makes."""

from pathlib import Path

import pytest

from resolver.calls.candidates import learned
from resolver.calls.training import trained

CORPUS = Path(__file__).parents[2] / "cases" / "calls"
REBUILD = "Run the training command of docs/calls.md, and commit what it writes."


def test_the_weights_and_the_marks_are_the_training_commands_output(home, monkeypatch):
    monkeypatch.setenv("LORCANA_JUDGE_HOME", str(home))
    weights, failures = trained(CORPUS.glob("*.yaml"))
    features = weights.keys() | learned().keys()
    # Another machine may round the last digit the other way, and a weight under 0.03 is left out.
    expected = pytest.approx({each: learned().get(each, 0) for each in features}, abs=0.031)
    assert {each: weights.get(each, 0) for each in features} == expected, REBUILD
    marked = dict(map(str.split, (CORPUS / "failing.txt").read_text(encoding="utf-8").splitlines()))
    assert failures == marked, REBUILD
