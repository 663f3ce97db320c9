"""A verdict cites, and explains, what might have seemed to change it."""

import pytest

MINE, THEIRS, SONG, ACTION = "your character", "your opponent's character", "your song", "your action"
LEGAL = {"ask": "legal"}
CHALLENGE = {"challenge": MINE, "target": THEIRS}


def ruling(judge, actions, question, mine="", theirs="", action="Draw a card.", exerted=True):
    body = {"type": "character", "cost": 2, "strength": 2, "willpower": 4, "lore": 1}
    cards = [
        {"name": MINE, **body, "text": [mine] * bool(mine)},
        {"name": THEIRS, **body, "text": [theirs] * bool(theirs)},
        {"name": SONG, "type": "action", "cost": 2, "classifications": ["Song"]},
        {"name": ACTION, "type": "action", "cost": 2, "text": action},
    ]
    players = {"me": {"play": [MINE]}, "opp": {"play": [{"card": THEIRS, "exerted": exerted}]}}
    return judge.resolve({"cards": cards, "players": players, "actions": actions, "question": question})


@pytest.mark.parametrize(
    ("actions", "question", "texts", "rule", "said"),
    [
        (
            [{"play": ACTION}],
            {"ask": "choosable", "card": MINE},
            {"mine": "Ward", "action": "Ready chosen character."},
            "8.15.1",
            "Ward stops only opponents",
        ),
        (
            [{"play": ACTION}],
            {"ask": "choosable", "card": THEIRS},
            {"theirs": "Evasive", "action": "Banish chosen character."},
            "8.6.1",
            "Evasive limits only who can challenge",
        ),
        (
            [{"play": ACTION}],
            {"ask": "happens", "what": "triggers", "by": MINE},
            {"mine": "KEEN Whenever a card is put into your inkwell, gain 1 lore.", "action": "Get 1 ink drop."},
            "1.13.2",
            "Ink drops are counters, not cards.",
        ),
        (
            [{"play": ACTION}],
            {"ask": "choosable", "card": THEIRS},
            {"theirs": "Challenger +3", "action": "Banish chosen character with 2 ¤ or less."},
            "8.5.1",
            "Yes, your action can choose",
        ),
        ([{"play": SONG, "sung_by": [MINE]}], LEGAL, {"mine": "Reckless"}, "8.7.4", "Reckless doesn't stop"),
        (
            [CHALLENGE],
            {"ask": "amount", "what": "deals_damage", "card": THEIRS},
            {"theirs": "Challenger +3"},
            "8.5.2",
            "Challenger doesn't count",
        ),
        (
            [CHALLENGE],
            LEGAL,
            {"theirs": "NIMBLE During your turn, this character gains Evasive."},
            "6.1.13.1",
            "Nimble doesn't prevent it here",
        ),
        (
            [{"quest": MINE}],
            LEGAL,
            {"theirs": "GLARE While this character is exerted, opposing characters can't quest.", "exerted": False},
            "6.1.13.5",
            "Glare doesn't prevent it here",
        ),
        (
            [{"quest": MINE}],
            LEGAL,
            {"theirs": "GLARE While this character is exerted, opposing characters can't quest."},
            "6.1.13.5",
            "Glare forbids it: “While this character is exerted",
        ),
        (
            [{"play": ACTION}],
            {"ask": "happens", "what": "triggers", "by": MINE},
            {"mine": "KEEN Whenever you draw a card, gain 1 lore."},
            "6.2.1",
            "Yes, your character's Keen triggers.",
        ),
        (
            [{"play": ACTION}],
            {"ask": "happens", "what": "triggers", "by": THEIRS, "ability": "Vanish"},
            {"theirs": "Vanish", "action": "Exert chosen opposing character."},
            "8.14.1",
            "Vanish banishes its character when",
        ),
    ],
)
def test_the_rule_in_doubt_is_cited_and_explained(judge, actions, question, texts, rule, said):
    found = ruling(judge, actions, question, **texts)
    assert rule in [source["ref"] for source in found["sources"][:3]]
    assert said in found["answer"]


def test_a_keyword_that_has_no_bearing_is_not_cited(judge):
    found = ruling(judge, [{"quest": MINE}], LEGAL, mine="Ward", theirs="Evasive")
    assert found["answer"] == "Yes, your character can quest. It is ready and dry, and nothing forbids it."
    assert not [source for source in found["sources"] if source["ref"].startswith("8.")]


@pytest.mark.parametrize(
    ("action", "question", "answer"),
    [
        (
            "Draw a card.",
            {"ask": "happens", "what": "banished", "card": THEIRS},
            "No, your opponent's character isn't banished. Nothing makes that happen when you play your action.",
        ),
        (
            "Return chosen opposing character to their player's hand.",
            {"ask": "possible", "what": "to_hand", "card": THEIRS, "by": ACTION},
            "Yes, your action can put your opponent's character into their hand.",
        ),
        (
            "Deal 3 damage to chosen opposing character.",
            {"ask": "amount", "what": "takes_damage"},
            "Your opponent's character takes 3 damage.",
        ),
        ("Gain 2 lore.", {"ask": "amount", "what": "gains_lore"}, "You gain 2 lore."),
    ],
)
def test_the_answer_names_whom_it_is_about(judge, action, question, answer):
    assert ruling(judge, [{"play": ACTION}], question, action=action)["answer"].startswith(answer)
