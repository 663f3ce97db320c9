"""What is said back about a description, beyond its outcome."""

import pytest


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("I Smash their Goofy - Knight for a Day. Does he survive?", "Yes, Goofy survives with 3 damage."),
        ("I'm on 19 lore and quest with Stitch - New Dog. Do I win?", "Yes, you win the game. You gain 1 lore, for"),
        ("I play Friends on the Other Side. How many cards do I draw?", "You draw 2 cards "),
        ("I quest with Stitch - New Dog. Do I draw?", "No, you draw 0 cards in all. You gain 1 lore."),
        ("smash on stitch new dog", "Stitch is banished."),
        (
            "I have Goofy - Knight for a Day and play Smash.",
            "Goofy survives with 3 damage. You choose Goofy, because no other card can be chosen.",
        ),
        (
            "Can I play Smash on their Cogsworth - Grandfather Clock?",
            "No, that choice isn't legal. Cogsworth has Ward, so you can't choose it.",
        ),
    ],
)
def test_the_answer_comes_first_and_once(judge, text, answer):
    assert judge.describe(text)["answer"].startswith(answer)


def test_no_total_is_worked_out_from_only_some_of_the_outcomes(judge):
    three = "Merlin - Goat, Merlin - Rabbit and Belle - Snowfield Strategist"
    text = f"I have Kuzco - Wanted Llama, {three}. They have {three}. I play Be Prepared. How many cards do I draw?"
    ruling = judge.describe(text)
    assert ruling["more_outcomes"]
    assert ruling["answer"].startswith("7 cards are banished.") and "in all" not in ruling["answer"]


def test_the_condition_that_was_not_the_case_is_left_out_of_the_answer(judge):
    ruling = judge.describe("I have Goliath - Clan Leader and 5 cards in hand, and end my turn.")
    assert ruling["answer"] == "You discard 3 cards."


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Three players. I play Be Prepared.", "A description can have only two players."),
        ("I sing Under the Sea with Powerline - World's Greatest Rock Star.", "Mash-up needs a card that wasn't named"),
        ("My Stitch - New Dog has 5 damage and quests.", "can't be set up: Stitch - New Dog has 5 damage"),
    ],
)
def test_a_refusal_says_why(judge, text, reason):
    ruling = judge.describe(text)
    assert ruling["status"] == "incomplete"
    assert reason in ruling["answer"]


def test_damage_that_is_moved_to_a_character_was_not_on_it_before(judge):
    text = "AP's Cheshire Cat Inexplicable has 2 damage, boosts and moves 2 damage to NAP's Goofy Knight for a Day."
    assert judge.describe(text)["situation"]["players"]["opp"]["play"] == ["Goofy - Knight for a Day"]


def test_players_called_by_name_are_seated(judge):
    ruling = judge.describe("Priya played Smash on Tom's Stitch - New Dog.")
    assert ruling["outcomes"][0]["players"]["opp"]["discard"] == ["Stitch - New Dog"]
    assert {"Priya is called “you”.", "Tom is called “your opponent”."} <= set(ruling["assumptions"])


def test_copies_are_told_apart_by_number(judge):
    ruling = judge.describe("I have two Stitch - New Dog, one of them drying. Can the drying one quest?")
    assert "Stitch (#" in ruling["answer"]


@pytest.mark.parametrize(
    ("card", "answer"),
    [("Cogsworth", "No. Cogsworth has Ward, so you can't choose it. "), ("Stitch", "Yes, Stitch can be chosen. ")],
)
def test_whether_a_card_can_be_chosen_is_answered_and_the_choice_left_open(judge, card, answer):
    ruling = judge.describe(
        f"They have Cogsworth - Grandfather Clock and Stitch - New Dog. I play Smash. Can I choose {card}?"
    )
    assert ruling["answer"].startswith(answer)
    assert ruling["situation"]["actions"] == [{"play": "Smash"}]


@pytest.mark.parametrize(
    ("text", "verdict", "answer"),
    [
        ("I have 17 lore. Can I win by questing with Mickey Mouse - True Friend?", "no", "No, "),
        ("I have 18 lore. Can I win by questing with Mickey Mouse - True Friend?", "yes", "Yes, you win"),
        (
            "I Smash their Stitch - New Dog. They have Cogsworth - Grandfather Clock. Does it die?",
            "yes",
            "Yes, Stitch is banished.",
        ),
        ("got 2 ink, hand is Smash and Flounder Voice of Reason. i ink smash, can i ink flounder too?", "no", "No, "),
    ],
)
def test_the_verdict_is_on_what_was_asked_and_follows_from_the_situation(judge, text, verdict, answer):
    ruling = judge.describe(text)
    assert ruling["answer"].startswith(answer)
    assert ruling["verdict"] == judge.resolve(ruling["situation"])["verdict"] == verdict


@pytest.mark.parametrize(
    "text",
    [
        "Can I banish their Goofy - Knight for a Day with Smash?",
        "Can my Stitch - New Dog challenge Goofy - Knight for a Day and survive?",
        "Can my Stitch - New Dog challenge Goofy - Knight for a Day without dying?",
        "My Stitch - New Dog can't quest, right?",
    ],
)
def test_that_a_play_is_legal_is_no_yes_to_another_question(judge, text):
    ruling = judge.describe(text)
    assert ruling["status"] == "resolved" and ruling["verdict"] is None
    assert not ruling["answer"].startswith("Yes")


@pytest.mark.parametrize(
    ("opening", "defender"),
    [("Maui - Hero to All challenges", "opp"), ("Their Maui - Hero to All challenges my", "me")],
)
def test_the_defenders_cards_are_on_the_side_that_is_challenged(judge, opening, defender):
    ruling = judge.describe(f"{opening} Stitch - Abomination. The defender has Cogsworth - Grandfather Clock")
    assert "Cogsworth - Grandfather Clock" in ruling["situation"]["players"][defender]["play"]
    assert "Stitch survives with 5 damage" in ruling["answer"]


def test_the_attacker_is_the_character_that_challenges(judge):
    ruling = judge.describe("Maui - Hero to All challenges Stitch - Abomination. The attacker has 2 damage.")
    assert ruling["situation"]["players"]["me"]["play"] == [{"card": "Maui - Hero to All", "damage": 2}]


def test_another_players_card_of_the_same_name_is_asked_about(judge):
    ruling = judge.ask("My Elsa - Spirit of Winter challenges their Elsa")
    assert ruling["status"] == "incomplete"
    assert "Elsa - Snow Queen" in ruling["candidates"]


def test_a_character_that_is_never_named_is_asked_about(judge):
    text = "We readied a character who had already quested, using Lilo Causing an Uproar. Is he allowed to quest now?"
    assert judge.describe(text)["status"] == "incomplete"
