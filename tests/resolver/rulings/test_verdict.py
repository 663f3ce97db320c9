"""Questions in the situation format. docs/questions.md describes them."""

import html
from pathlib import Path

import pytest
import yaml

from resolver.rulings.bearings import Background
from resolver.situations.question import Form, What
from rules_db.errors import JudgeError
from web import create_app, links

CASES = yaml.safe_load((Path(__file__).parents[2] / "cases" / "questions-of-situations.yaml").read_text("utf-8"))
YES_OR_NO = [case for case in CASES if case["verdict"] in ("yes", "no")]


def each_of(cases):
    return pytest.mark.parametrize("case", cases, ids=lambda case: case["id"])


def is_cited(case, ruling):
    first = [source["ref"] for source in ruling["sources"][:3]]
    return any(f"{ref}.".startswith(f"{rule}.") for ref in first for rule in case["rules"])


@each_of(CASES)
def test_the_verdict_is_right_or_not_given(judge, case):
    ruling, verdict = judge.resolve(case["scene"]), case["verdict"]
    assert (ruling["status"], ruling["verdict"]) == ("incomplete" if verdict is None else "resolved", verdict)
    assert ruling["answer"].startswith({"yes": "Yes, ", "no": "No, ", "depends": "It depends"}.get(verdict, ""))
    assert ruling["answer"] == case.get("answer", ruling["answer"])
    if isinstance(verdict, int):
        assert str(verdict) in ruling["answer"].partition(". ")[0].split()
    if "rules" in case:
        assert is_cited(case, ruling) != case.get("uncited", False)


@each_of(YES_OR_NO[::4])
def test_the_opposite_question_gets_the_opposite_verdict(judge, case):
    question = case["scene"]["question"]
    turned = case["scene"] | {"question": question | {"not": not question.get("not")}}
    assert {judge.resolve(turned)["verdict"], case["verdict"]} == {"yes", "no"}


def test_nine_in_ten_have_their_deciding_rule():
    with_rules = [case for case in CASES if "rules" in case]
    assert sum("uncited" in case for case in with_rules) <= len(with_rules) / 10


def test_the_cases_ask_in_every_form_and_of_everything():
    questions = [case["scene"]["question"] for case in CASES if case["verdict"] is not None]
    assert {question["ask"] for question in questions} == set(Form)
    assert {question.get("what") for question in questions} == {*What, None}


def test_every_background_rule_has_a_line(library):
    assert all(library.rule(rule.value).text for rule in Background)


STITCH = "Stitch - New Dog"
DRAWS = {"what": "draws", "player": "me"}


@pytest.mark.parametrize(
    ("question", "error"),
    [
        ({}, "question: it needs `ask`"),
        ({"ask": "legl"}, 'question.ask: unknown word. Did you mean "legal"?'),
        ({"ask": "happens"}, "question: `happens` needs `what`."),
        ({"ask": "happens", "what": "banishd"}, 'question.what: unknown word. Did you mean "banished"?'),
        ({"ask": "happens", "what": "wins"}, "question: `wins` needs `player`."),
        ({"ask": "happens", "what": "banished", "card": "Smash"}, "question.card: Smash isn't in any zone"),
        ({"ask": "happens", "what": "banished", "word": "Ward"}, "question.word: it goes only with `counts_as`"),
        ({"ask": "happens", **DRAWS, "is": 2}, "question.is: only an `amount` can be compared"),
        ({"ask": "happens", **DRAWS, "other": DRAWS}, "question.other: only `order` and `first` compare"),
        ({"ask": "happens", **DRAWS, "from": 2}, "question.from: "),
        ({"ask": "legal", "card": STITCH}, "question.card: `legal` takes no `card`"),
        ({"ask": "happens", "what": "strength", "card": STITCH}, "question.what: `strength` is a number."),
        ({"ask": "choosable"}, "question: `choosable` needs `card` or `player`."),
        ({"ask": "amount", "what": "strength"}, "question: `strength` needs `card`."),
        ({"ask": "amount", "what": "wins", "player": "me"}, "question.what: `wins` has no amount."),
        ({"ask": "amount", **DRAWS, "not": True}, "question.not: only a yes or no can be turned round."),
        ({"ask": "order", **DRAWS}, "question: `order` needs `other`"),
        ({"ask": "order", **DRAWS, "other": {"what": "lore", "player": "me"}}, "question.other: `lore` is how things"),
    ],
)
def test_a_bad_question_is_refused_at_its_place(judge, question, error):
    situation = {"players": {"me": {"play": [STITCH]}, "opp": {}}, "actions": [{"quest": STITCH}], "question": question}
    with pytest.raises(JudgeError) as refused:
        judge.resolve(situation)
    assert str(refused.value).startswith(error)


def test_a_ruling_link_keeps_its_question(judge):
    [case] = [case for case in CASES if case["id"] == "short-of-twenty"]
    page = create_app(judge).test_client().get(f"/ruling/{links.pack(case['scene'])}")
    assert case["answer"] in html.unescape(page.text)
