"""Illumineer's Quest, with invented cards."""

import pytest

from resolver import JudgeError
from tests.resolver.invented import action, character, cited, item, only

CARDS = [
    character("Newt", cost=1),
    character("Ox", cost=6, strength=4, willpower=9, lore=2),
    character("Eel", cost=3),
    character("Ram", "Reckless", strength=3),
    character("Owl", "Ward"),
    character("Crier", "At the end of your turn, gain 1 lore."),
    character("Guard", "During the opposing players' turn, they may together pay 3 lore to banish this character."),
    item("Staff", "⟳ — Gain 1 lore."),
    action("Zap", "Banish chosen character."),
    action("Tax", "Each opponent loses 1 lore."),
    action("Wave", "Deal 1 damage to the highest cost character each opposing player has in play."),
    action("Snipe", "Banish the opposing character with the lowest cost."),
]


@pytest.fixture
def quest(judge):
    def rule(actions, me=None, kim=None, ursula=None, **more):
        players = {"me": me or {}, "Kim": kim or {}, "Ursula": {"ink": 3, "deck": ["Ox"] * 9} | (ursula or {})}
        return judge.resolve({"format": "quest", "cards": CARDS, "players": players, "actions": actions, **more})

    return rule


def in_play(outcome, player):
    return {card["card"]: card for card in outcome["players"][player]["play"]}


def test_teammates_act_in_any_order_and_each_inks_once(quest):
    actions = [{"quest": "Ox"}, {"ink": "Eel", "by": "me"}, {"quest": "Newt"}, {"ink": "Eel", "by": "Kim"}]
    outcome = only(quest([*actions, {"ink": "Owl", "by": "me"}], {"play": ["Newt"]}, {"play": ["Ox"]}))
    assert [outcome["players"][name]["lore"] for name in ("me", "Kim")] == [1, 2]
    assert outcome["illegal"]["action"] == 4


def test_a_teammate_is_no_opponent(quest):
    outcome = only(quest([{"play": "Tax"}], {"hand": ["Tax"]}, {"lore": 4}, {"lore": 4}))
    assert [outcome["players"][name]["lore"] for name in ("Kim", "Ursula")] == [4, 3]
    assert in_play(only(quest([{"play": "Zap", "choose": "Owl"}], {"hand": ["Zap"]}, {"play": ["Owl"]})), "Kim") == {}
    kim = {"play": [{"card": "Newt", "exerted": True}]}
    assert only(quest([{"challenge": "Ox", "target": "Newt"}], {"play": ["Ox"]}, kim))["illegal"]


def test_the_team_wins_only_when_all_have_20(quest):
    assert only(quest([{"quest": "Ox"}], {"lore": 19, "play": ["Ox"]}, {"lore": 19}))["winner"] is None
    assert only(quest([{"quest": "Ox"}], {"lore": 19, "play": ["Ox"]}, {"lore": 23}))["winners"] == ["me", "Kim"]


@pytest.mark.parametrize(("lore", "winner"), [(19, None), (38, None), (39, "Ursula")])
def test_ursula_wins_at_40(quest, lore, winner):
    assert only(quest(["end_turn"], ursula={"lore": lore, "play": ["Staff"]}))["winner"] == winner


def test_the_team_ends_and_starts_its_turn_together(quest):
    me, kim = {"play": ["Crier"]}, {"play": [{"card": "Crier", "exerted": True}]}
    outcome = only(quest(["end_turn", "end_turn"], me, kim))
    assert [(p["lore"], len(p["hand"])) for p in list(outcome["players"].values())[:2]] == [(1, 1), (1, 1)]
    assert not in_play(outcome, "Kim")["Crier"]["exerted"]
    assert {"9.3.1", "9.3.2"} <= cited(outcome)


def test_ursula_uses_her_cards_then_draws_by_her_new_lore_then_plays_or_inks_each(quest):
    ursula = {"ink": 2, "lore": 8, "play": ["Staff", "Newt"], "deck": ["Eel", "Eel", "Ox", 9]}
    outcome = only(quest(["end_turn"], ursula=ursula))
    after = outcome["players"]["Ursula"]
    assert (after["lore"], after["ink"], len(after["deck"]), after["hand"]) == (10, 4, 9, [])
    assert list(in_play(outcome, "Ursula")) == ["Staff", "Newt", "Eel"]


@pytest.mark.parametrize(("difficulty", "drawn"), [("easy", 2), ("normal", 3), ("Hard", 4), ("extreme", 4)])
def test_her_draw_follows_the_difficulty(quest, difficulty, drawn):
    outcome = only(quest(["end_turn"], ursula={"lore": 12, "ink": 0}, difficulty=difficulty))
    assert outcome["players"]["Ursula"]["ink"] == drawn


def test_the_team_picks_what_her_reckless_character_challenges(quest):
    me, kim = ({"play": [{"card": name, "exerted": True}]} for name in ("Newt", "Eel"))
    ruling = quest(["end_turn"], me, kim, {"play": ["Ram"]})
    assert sorted((len(in_play(o, "me")), len(in_play(o, "Kim"))) for o in ruling["outcomes"]) == [(0, 1), (1, 0)]


@pytest.mark.parametrize(("difficulty", "zone"), [("hard", "discard"), ("extreme", "hand")])
def test_on_extreme_her_banished_characters_return(quest, difficulty, zone):
    outcome = only(quest([{"play": "Zap"}], {"hand": ["Zap"]}, ursula={"play": ["Eel"]}, difficulty=difficulty))
    assert outcome["players"]["Ursula"][zone] == ["Eel"]


def test_the_team_shares_a_payment_of_lore(quest):
    ruling = quest([{"activate": "Guard"}], {"lore": 2}, {"lore": 2}, {"play": ["Guard"]})
    assert {(o["players"]["me"]["lore"], o["players"]["Kim"]["lore"]) for o in ruling["outcomes"]} == {(0, 1), (1, 0)}
    assert all(in_play(outcome, "Ursula") == {} for outcome in ruling["outcomes"])
    assert only(quest([{"activate": "Guard"}], {"lore": 2}, ursula={"play": ["Guard"]}))["illegal"]


def test_an_extreme_is_found_for_each_player_or_across_them(quest):
    ursula = {"deck": ["Wave", "Snipe", 9]}
    outcome = only(quest(["end_turn"], {"play": ["Newt", "Eel"]}, {"play": ["Owl", "Ox"]}, ursula))
    damage = {name: card["damage"] for player in ("me", "Kim") for name, card in in_play(outcome, player).items()}
    assert damage == {"Eel": 1, "Owl": 0, "Ox": 1}


@pytest.mark.parametrize(
    ("boards", "why"), [({"ursula": {"deck": 30}}, "unknown card"), ({"kim": {"deck": 0}}, "deck is empty")]
)
def test_what_the_rules_leave_open_is_incomplete(quest, boards, why):
    ruling = quest(["end_turn"], **boards)
    assert ruling["status"] == "incomplete"
    assert why in ruling["answer"]


def test_an_unlisted_card_needs_an_owner(quest):
    with pytest.raises(JudgeError, match="whose card"):
        quest([{"play": "Zap"}])
