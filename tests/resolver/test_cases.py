import pytest

from resolver.engine.rules import Rule
from tests.claims import faults, situation_cases

CASES = situation_cases()
by_id = pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])


@by_id
def test_the_ruling_is_right_and_each_outcome_can_be_given_back(judge, case):
    ruling = judge.resolve(case["situation"])
    assert faults(case, ruling) == []
    for outcome in ruling["outcomes"][:4]:
        assert all(step["rules"] for step in outcome["steps"])
        if not outcome["illegal"] and ruling["outcomes"][1:]:
            [again] = judge.resolve(_settled(case["situation"], outcome["decisions"]))["outcomes"]
            assert (again["players"], again["steps"]) == (outcome["players"], outcome["steps"])


def _settled(situation, decisions):
    actions = [{action: True} if isinstance(action, str) else action for action in situation["actions"]]
    return situation | {"actions": [a | {"decisions": made} for a, made in zip(actions, decisions, strict=True)]}


def test_a_wrong_ruling_is_noticed(judge):
    situation = {"players": {"me": {"play": ["Stitch - New Dog"]}, "opp": {}}, "actions": [{"quest": "Stitch"}]}
    case = {
        "always": {"me": {"lore": 2}},
        "possible": [{"me": {"in_play": [{"card": "Stitch - New Dog", "exerted": False}]}}, {"illegal": 0}],
        "never": [{"me": {"lore": 1}}],
        "cites": ["4.5", "8.6"],
    }
    assert len(faults(case, judge.resolve(situation))) == 5


def test_every_rule_that_the_engine_can_cite_is_in_the_official_text(official):
    assert all(official.rule(rule.value, version="2.3.0").official for rule in Rule)


def test_every_rule_that_the_engine_can_cite_has_a_line(library):
    assert all(library.rule(rule.value).text for rule in Rule)
