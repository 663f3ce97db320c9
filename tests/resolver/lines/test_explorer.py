import pytest

from tests.resolver.invented import action, character, cited, farewells, item, only, situation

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


def test_up_to_500_outcomes_are_all_listed(judge):
    ruling = judge.resolve(farewells(8))
    assert not ruling["more_outcomes"] and len(ruling["independent"]) == 8
    assert len({frozenset(outcome["players"]["me"]["hand"]) for outcome in ruling["outcomes"]}) == 256


@pytest.mark.parametrize("guests", [9, 10, 20])
def test_more_outcomes_are_given_as_decisions_side_by_side(judge, guests):
    ruling = judge.resolve(farewells(guests))
    assert ruling["more_outcomes"]
    assert ruling["independent"] == [
        [
            {"choices": [f"You use Guest {k}'s ability."], "summary": f"Guest {k} ends up in your hand."},
            {"choices": [f"You decline Guest {k}'s ability."], "summary": "Nothing comes of it."},
        ]
        for k in range(guests)
    ]
    left = [set(outcome["players"]["me"]["discard"]) - {"Sweep"} for outcome in ruling["outcomes"]]
    assert left == [set(), *({f"Guest {k}"} for k in range(guests))]


def test_an_outcome_that_is_not_listed_can_be_asked_for(judge):
    decisions = [{"for": f"Guest {k}", "may": k % 3 == 0} for k in range(10)]
    outcome = only(judge.resolve(farewells(10) | {"actions": [{"play": "Sweep", "decisions": decisions}]}))
    assert sorted(outcome["players"]["me"]["hand"]) == ["Guest 0", "Guest 3", "Guest 6", "Guest 9"]


def test_many_decisions_that_add_to_one_total_have_few_outcomes(judge):
    ruling = judge.resolve(farewells(12, "you may draw a card"))
    assert not ruling["more_outcomes"]
    assert sorted(len(outcome["players"]["me"]["hand"]) for outcome in ruling["outcomes"]) == list(range(13))


def test_identical_triggers_are_not_put_in_order(judge):
    me = {"play": ["Dawson - Puzzling Sleuth"] * 4 + ["Fishbone Quill"], "hand": ["Smash"]}
    table = {"players": {"me": me, "opp": {}}, "actions": [{"activate": "Fishbone Quill"}]}
    ruling = judge.resolve(table)
    assert ruling["status"] == "resolved" and "order" not in ruling["answer"]
    assert not any("first" in choice for outcome in ruling["outcomes"] for choice in outcome["choices"])
    assert "Dawson" in judge.board(table)["pending"]["question"]


def test_a_replacement_makes_the_order_of_two_triggers_matter(judge):
    """Either the draw or the ink that replaces the drop gets the top card."""
    cards = [character("Scribe", "When this character is banished, draw a card.", willpower=1)]
    cards += [character("Miner", "When this character is banished, get 1 ink drop.", willpower=1)]
    cards += [action("Gust", "Deal 1 damage to each character.")]
    me = {"play": ["Baymax - Amped Up", "Scribe", "Miner"], "deck": ["Smash", "Dinglehopper", 9]}
    ruling = judge.resolve(situation(cards, [{"play": "Gust"}], me))
    ends = {(*o["players"]["me"]["hand"], o["players"]["me"]["ink_drops"]) for o in ruling["outcomes"]}
    assert (ends, ruling["independent"]) == ({("Smash", 1), ("Smash", 0), ("Dinglehopper", 0)}, [])


def test_a_draw_from_an_empty_deck_can_wait_for_a_card_to_be_put_there(judge):
    cards = [character("Scribe", "When this character is banished, draw a card."), SWEEP]
    cards += [character("Mole", "When this character is banished, shuffle this card into your deck.")]
    ruling = judge.resolve(situation(cards, [{"play": "Sweep"}], {"play": ["Scribe", "Mole"], "deck": []}))
    assert sorted(outcome["players"]["me"]["hand"] for outcome in ruling["outcomes"]) == [[], ["Mole"]]


def test_what_is_decided_for_a_losers_cards_still_tells_outcomes_apart(judge):
    cards = [character("Newt", "At the end of your turn, you may ready this character.")]
    ruling = judge.resolve(situation(cards, ["end_turn"], {"play": [{"card": "Newt", "exerted": True}], "deck": []}))
    ends = [(o["winner"], o["players"]["me"]["play"][0]["exerted"]) for o in ruling["outcomes"]]
    assert ends == [("opp", False), ("opp", True)]


def test_a_pick_that_is_forced_is_named_where_the_other_means_nothing_without_it(judge):
    cards = [action("Shove", "Move 1 damage counter from chosen character to chosen opposing character.")]
    cards += [character("Newt"), character("Owl")]
    opp = {"play": [{"card": "Newt", "damage": 1}, {"card": "Owl", "damage": 1}]}
    ruling = judge.resolve(situation(cards, [{"play": "Shove"}], opp=opp))
    assert [outcome["choices"] for outcome in ruling["outcomes"]] == [
        ["You choose Newt for Shove.", "You choose Owl for Shove."],
        ["You choose Owl for Shove.", "You choose Newt for Shove."],
    ]
