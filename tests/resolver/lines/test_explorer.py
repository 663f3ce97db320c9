import pytest

from tests.resolver.invented import action, character, cited, item, only, situation

FAREWELLS = [
    "gain 1 lore",
    "gain 2 lore",
    "draw a card",
    "draw 2 cards",
    "each opponent loses 1 lore",
    "get 1 ink drop",
    "you may put this card into your inkwell facedown",
    "you may return this card to your hand",
    "deal 2 damage to each opposing character",
    "you may banish chosen item",
    "each opponent chooses and discards a card",
    "chosen character gets +2 ¤ this turn",
]
SWEEP = action("Sweep", "Banish all characters.")


def twelve_triggers():
    cards = [character(f"Guest {k}", f"When this character is banished, {text}.") for k, text in enumerate(FAREWELLS)]
    me = {"play": [card["name"] for card in cards]}
    return situation([*cards, SWEEP], [{"play": "Sweep"}], me, {"lore": 3, "hand": 2})


def test_twelve_different_triggers_come_to_the_outcomes_of_their_two_real_choices(judge):
    ruling = judge.resolve(twelve_triggers())
    ends = {(len(o["players"]["me"]["hand"]), len(o["players"]["me"]["discard"])) for o in ruling["outcomes"]}
    assert ends == {(4, 11), (3, 12), (4, 12), (3, 13)}
    assert {outcome["players"]["me"]["lore"] for outcome in ruling["outcomes"]} == {3}


def test_when_the_budget_runs_out_the_ruling_names_the_decision_to_settle(judge):
    cards = [character(f"Guest {k}", willpower=9) for k in range(12)]
    hail = action("Hail", " ".join(f"Deal {k} damage to chosen character." for k in range(1, 7)))
    ruling = judge.resolve(situation([*cards, hail], [{"play": "Hail"}], opp={"play": [c["name"] for c in cards]}))
    assert (ruling["status"], ruling["outcomes"]) == ("incomplete", [])
    assert "Settle the " in ruling["answer"] and "Hail" in ruling["answer"]


def test_the_top_seven_cards_are_grouped_by_the_card_taken(judge):
    text = "Look at the top 7 cards of your deck. "
    text += "Put one into your hand and the rest on the bottom of your deck in any order."
    cards = [character(f"Guest {k}") for k in range(7)]
    me = {"deck": [*(card["name"] for card in cards), 20]}
    ruling = judge.resolve(situation([*cards, action("Dig", text)], [{"play": "Dig"}], me))
    assert sorted(outcome["players"]["me"]["hand"] for outcome in ruling["outcomes"]) == [[c["name"]] for c in cards]


def test_an_outcome_says_which_order_it_depends_on(judge):
    cards = [item("Well", "At the end of your turn, draw a card."), character("Newt")]
    cards.append(item("Pit", "At the end of your turn, choose and discard a card."))
    ruling = judge.resolve(situation(cards, ["end_turn"], {"play": ["Well", "Pit"], "deck": ["Newt", 9]}))
    hands = {outcome["choices"][0]: outcome["players"]["me"]["hand"] for outcome in ruling["outcomes"]}
    assert hands == {"You resolve Well's ability first.": [], "You resolve Pit's ability first.": ["Newt"]}
    assert ruling["shared_steps"] == 3


@pytest.mark.parametrize("may", ["", "you may "])
def test_a_loop(judge, may):
    cards = [item("Bell", "Whenever one of your characters becomes exerted, ready them."), character("Newt")]
    cards.append(item("Gong", f"Whenever you ready a character, {may}exert them."))
    ruling = judge.resolve(situation(cards, [{"quest": "Newt"}], {"play": ["Bell", "Gong", "Newt"]}))
    if may:
        assert not any(outcome["loop"] for outcome in ruling["outcomes"])
        assert any("6.1.10" in assumption for assumption in ruling["assumptions"])
    else:
        assert only(ruling)["loop"]
        assert "6.1.10" in cited(only(ruling))


def test_both_answers_about_an_unknown_card_are_explored(judge):
    cards = [action("Peek", "Reveal the top card of your deck. If it's a character card, gain 2 lore.")]
    ruling = judge.resolve(situation(cards, [{"play": "Peek"}]))
    assert {outcome["players"]["me"]["lore"] for outcome in ruling["outcomes"]} == {0, 2}
    assert "Your deck started as 40 unknown cards." in ruling["assumptions"]


def test_an_unknown_card_that_is_played_is_asked_for(judge):
    ruling = judge.resolve(situation([action("Gift", "Play a character for free.")], [{"play": "Gift"}], {"hand": 2}))
    assert (ruling["status"], ruling["outcomes"]) == ("incomplete", [])
    assert ruling["answer"].startswith("Gift needs a card that wasn't named. Which card")


def test_a_choice_that_nothing_offers_is_illegal(judge):
    cards = [action("Peek", "Draw a card."), character("Newt")]
    outcome = only(judge.resolve(situation(cards, [{"play": "Peek", "choose": "Newt"}], {"play": ["Newt"]})))
    assert outcome["illegal"]["reason"] == "Nothing in this action picks Newt."


def test_either_of_two_unlike_copies_can_be_the_one_that_acts(judge):
    me = {"play": [{"card": "Newt", "damage": 1}, "Newt"]}
    ruling = judge.resolve(situation([character("Newt")], [{"quest": "Newt"}], me))
    exerted = [[card["damage"] for card in o["players"]["me"]["play"] if card["exerted"]] for o in ruling["outcomes"]]
    assert exerted == [[1], [0]]
    assert ruling["answer"].endswith("depending on which copy is meant. Newt (#1) started with 1 damage.")
