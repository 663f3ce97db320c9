import pytest

from resolver import Judge, JudgeError

TYPED = {
    "Players": {"me": {"Play": {"Card": "Stitch - New Dog", "damage": None}, "Exerted ink": 0, "hand": 2}, "opp": None},
    "Actions": [{"Quest": "Stitch - New Dog"}, None, {"End turn": None}, "end-turn"],
}


def test_a_situation_is_given_in_one_spelling():
    assert Judge.respell(TYPED) == {
        "players": {"me": {"play": [{"card": "Stitch - New Dog"}], "exerted_ink": 0, "hand": [2]}, "opp": {}},
        "actions": [{"quest": "Stitch - New Dog"}, {"end_turn": True}, {"end_turn": True}],
    }


def test_respelling_keeps_the_ruling(judge):
    typed = TYPED | {"Actions": [{"Quest": "Stitch - New Dog"}, "End turn"]}
    assert judge.resolve(Judge.respell(typed))["outcomes"] == judge.resolve(typed)["outcomes"] != []


def test_what_has_no_spelling_is_refused_at_its_place():
    with pytest.raises(JudgeError, match=r"^players\.me: expected keys"):
        Judge.respell({"players": {"me": 3}})
