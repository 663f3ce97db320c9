"""The question cases: one of a case's sources, or a subrule of it, is among the first three of the answer."""

from pathlib import Path

import pytest
import yaml

FOLDER = Path(__file__).parents[2] / "cases"
FILES = [FOLDER / "questions.yaml", FOLDER / "blind-questions.yaml", Path(__file__).with_name("phrasings.yaml")]
CASES = [case for file in FILES for case in yaml.safe_load(file.read_bytes())]


def is_right(case, answer):
    first = [f"{source['doc']}:{source['ref']}.".casefold() for source in answer["sources"][:3]]
    wanted = tuple(f"{source}.".casefold() for source in case.get("sources", []))
    return (
        answer["kind"] == case.get("kind", answer["kind"])
        and set(case.get("cards", [])) <= set(answer["cards"])
        and (not wanted or any(source.startswith(wanted) for source in first))
    )


def missed(judge, cases):
    return [case["ask"] for case in cases if not is_right(case, judge.ask(case["ask"]))]


@pytest.mark.usefixtures("official")
def test_with_the_official_documents(judge):
    wrong = missed(judge, CASES)
    assert len(wrong) <= 0.03 * len(CASES), wrong


def test_with_the_digest_alone(digest_judge):
    cases = [case for case in CASES if "cards" not in case]
    wrong = missed(digest_judge, cases)
    assert len(wrong) <= 0.04 * len(cases), wrong


@pytest.mark.parametrize("case", [case for case in CASES if "cards" in case], ids=lambda case: case["ask"])
def test_cards_are_recognised(judge, case):
    assert is_right(case, judge.ask(case["ask"]))
