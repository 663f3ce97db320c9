"""Calls on real cards, judged by the sentence that is said first."""

import re

import pytest

from resolver import Judge
from resolver.calls import hearing
from resolver.claims import Claim

# The call, its verdict, the first sentence, and the rule that decides it.
PLAYED_OUT = {
    # Singer 7, and the song costs 7.
    "legal": ("can singing mermaid ariel sing be prep", "yes", "Yes, Ariel can sing Be Prepared.", "8.11.1"),
    "illegal": ("can my wet stitch new dog quest", "no", "No, Stitch can't quest.", "1.7.5"),
    "choosable": (
        "hades infernal schemer on a ward character, legal?",
        "no",
        "No, Hades can't choose your opponent's character with Ward.",
        "8.15.1",
    ),
    "happens": ("i play merlin goat, do i gain lore", "yes", "Yes, you gain lore from Merlin's Here I Come!", "6.2.1"),
    "triggers": (
        "does kuzco wanted llama trigger if i play be prepared",
        "yes",
        "Yes, Kuzco's Ok, Where Am I? triggers.",
        "6.2.1",
    ),
    "fate": (
        "does be prepared kill a ward character",
        "yes",
        "Yes, your opponent's character with Ward is banished by Be Prepared.",
        "8.15.2",
    ),
    "amount": (
        "how much damage does smash do to a resist 1 guy",
        2,
        "Your opponent's character with Resist +1 takes 2 damage from Smash.",
        "8.8.1",
    ),
    "forced": (
        "do i have to draw with kuzco wanted llama when he is banished",
        "no",
        "No, you don't have to draw because of Kuzco.",
        "6.1.4",
    ),
    "who": (
        "i play sudden chill, who picks the card they discard",
        "opp",
        "Your opponent makes the choice for Sudden Chill.",
        "7.3.4",
    ),
    # He quests for 2.
    "one lore short": (
        "I have 17 lore. Can I win by questing with Mickey Mouse - True Friend?",
        "no",
        "No, nobody has won yet.",
        "1.8.1.1",
    ),
    # 3 damage less Resist +1, against 2 Willpower.
    "it is the card that was hit": (
        "I Smash their Stitch - New Dog. They have Cogsworth - Grandfather Clock. Does it die?",
        "yes",
        "Yes, Stitch is banished.",
        "1.8.1.4",
    ),
    "a follow-up": (
        "i smash their 2/3, does it die? and if it has resist 1?",
        "no",
        "No, your opponent's 2/3 character with Resist +1 isn't banished.",
        "8.8.1",
    ),
}
CLAIMS = {
    "visible": (
        "can i look at my inkwell",
        "no",
        "No, nobody may look at the cards in an inkwell, not even their own.",
        "7.5.4",
    ),
    "may": ("do i have to use support", "no", 'No, Support says "may", so its player needn\'t use it.', "8.13.1"),
    "counts": (
        "does singing count as playing a song",
        "yes",
        "Yes, singing a song is playing it, for an alternate cost.",
        "5.4.4.2",
    ),
}
CALLS = PLAYED_OUT | CLAIMS


def first_sentence(answer):
    return re.split(r"(?<=[.!])\s", answer["answer"])[0]


def taking_the_first_reading(judge, call):
    """For a call that the ranker may or may not be sure of."""
    answer = judge.ask(call)
    return judge.ask(answer["options"][0]["ask"]) if answer["options"] else answer


@pytest.mark.parametrize(("call", "verdict", "sentence", "rule"), CALLS.values(), ids=CALLS)
def test_a_call_opens_with_its_verdict(judge, call, verdict, sentence, rule):
    answer = taking_the_first_reading(judge, call)
    assert (answer["status"], answer["verdict"], first_sentence(answer)) == ("resolved", verdict, sentence)
    assert {"doc": "cr", "ref": rule} in answer["sources"][:3]


@pytest.mark.parametrize(("call", "verdict"), [each[:2] for each in PLAYED_OUT.values()], ids=PLAYED_OUT)
def test_the_situation_replays_to_the_same_verdict(judge, call, verdict):
    assert judge.resolve(taking_the_first_reading(judge, call)["situation"])["verdict"] == verdict


def test_the_same_words_get_the_same_answer(judge, home):
    calls = [call for call, *_ in CALLS.values()] + [
        "i smash their guy, does it die",
        "i smash their elsa, does it die",
    ]
    fresh = Judge(home)
    assert [judge.ask(call) for call in calls] == [fresh.ask(call) for call in reversed(calls)][::-1]


def test_a_question_of_order(judge):
    answer = taking_the_first_reading(
        judge, "i play be prepared with my kuzco wanted llama out, do i draw before he is banished"
    )
    assert answer["verdict"] == "no"
    assert first_sentence(answer) == "No, Kuzco is banished before you draw because of Kuzco."


def test_the_active_players_trigger_goes_first(judge):
    answer = judge.ask("we both have merlin goat and i play be prepared, whose trigger goes first")
    assert answer["verdict"] in ("me", None)


def test_who_wins(judge):
    answer = taking_the_first_reading(judge, "i quest with mickey true friend at 18 lore, who wins")
    assert (answer["verdict"], first_sentence(answer)) == ("me", "You win the game.")


@pytest.mark.parametrize(
    ("call", "verdict"),
    [("can i dragon fire a ward character", "no"), ("my 3/3 challenges their 2/3, does mine survive", "yes")],
)
def test_a_plain_call(judge, call, verdict):
    assert taking_the_first_reading(judge, call)["verdict"] == verdict


def test_the_defender_is_the_challenged_player(judge):
    answer = judge.ask(
        "Maui - Hero to All challenges Stitch - Abomination. The defender has Cogsworth - Grandfather Clock"
    )
    [outcome] = answer["outcomes"]
    assert first_sentence(answer) == "Maui survives with 4 damage."
    # Maui's 6 Strength, less the Resist +1 that Cogsworth gives.
    assert {card["card"]: card["damage"] for card in outcome["players"]["opp"]["play"]} == {
        "Stitch - Abomination": 5,
        "Cogsworth - Grandfather Clock": 0,
    }


def test_their_card_of_the_same_name_may_be_another_version(judge):
    answer = judge.ask("My Elsa - Spirit of Winter challenges their Elsa")
    assert answer["status"] == "incomplete"
    assert re.fullmatch(r'"Elsa" fits \d+ cards\.', first_sentence(answer))
    assert "My Elsa - Spirit of Winter challenges their Elsa - Snow Queen" in [o["ask"] for o in answer["options"]]


def test_a_two_drop_is_a_cost(judge):
    assert [option["cards"] for option in judge.ask("2 drop Anna")["options"]] == [
        ["Anna - Braving the Storm"],
        ["Anna - Little Sister"],
    ]


def test_a_keyword_given_to_a_named_card_counts(judge):
    call = "i smash their stitch new dog{}, does it die"
    assert first_sentence(taking_the_first_reading(judge, call.format(""))) == "Yes, Stitch is banished."
    assert (
        first_sentence(taking_the_first_reading(judge, call.format(" with Resist +2"))) == "No, Stitch isn't banished."
    )


def test_stealing_lore_is_no_infraction(judge):
    answer = judge.ask("can i steal lore with aladdin")
    assert not answer.get("infraction")
    assert re.fullmatch(r'"aladdin" fits \d+ cards\.', first_sentence(answer))
    assert ["Aladdin - Heroic Outlaw"] in [option["cards"] for option in answer["options"]]


def test_a_depends_names_the_missing_fact_and_tells_each_case(judge):
    answer = taking_the_first_reading(judge, "i smash their guy, does it die")
    assert (answer["status"], answer["verdict"]) == ("resolved", "depends")
    assert re.fullmatch(r"It depends on .*Willpower of your opponent's character\.", first_sentence(answer))
    assert "is banished" in answer["answer"]
    assert "isn't banished" in answer["answer"]


def test_no_version_is_asked_for_when_all_give_one_verdict(judge, monkeypatch):
    monkeypatch.setattr(hearing, "SURE", 0.5)
    answer = judge.ask("can my 2 drop anna sing friends on the other side")
    assert (first_sentence(answer), answer["options"]) == ("No, Anna can't sing Friends on the Other Side.", [])


@pytest.mark.parametrize(
    ("version", "sentence"),
    # Smash deals 3, and their Willpower is 3 and 6.
    [("Elsa - Snow Queen", "Yes, Elsa is banished."), ("Elsa - Spirit of Winter", "No, Elsa survives with 3 damage.")],
)
def test_a_version_is_asked_for_when_it_matters(judge, version, sentence):
    answer = judge.ask("i smash their elsa, does it die")
    assert (answer["status"], answer["verdict"]) == ("incomplete", None)
    [option] = [option for option in answer["options"] if option["cards"] == [version]]
    assert first_sentence(taking_the_first_reading(judge, option["ask"])) == sentence


def test_an_offered_reading_gives_the_verdict_that_it_showed(judge, monkeypatch):
    monkeypatch.setattr(hearing, "SURE", 1.1)
    call = "maui hero to all is ready and they have an exerted guy, do i have to challenge"
    answer = judge.ask(call)
    assert (answer["status"], first_sentence(answer)) == ("incomplete", "I can't give a verdict on that.")
    option = answer["options"][0]
    assert (option["ask"], option["verdict"]) == (f"{call} [reading 1]", "yes")
    # He has Reckless.
    assert first_sentence(judge.ask(option["ask"])) == "Yes, Maui must challenge."


def test_a_word_with_no_place_is_named(judge):
    answer = judge.ask("can i quest with a purple banana character")
    assert (answer["status"], answer["verdict"], answer["unread"]) == ("incomplete", None, ["banana"])
    assert answer["answer"].startswith("I can't give a verdict on that. I couldn't place “banana”.")


def test_a_quoted_rule_is_no_verdict(judge):
    answer = judge.ask("does resist stop banana damage")
    assert (answer["status"], answer["verdict"]) == ("incomplete", None)
    assert first_sentence(answer) == "I can't give a verdict on that."
    assert answer["sources"][0]["ref"].startswith("8.8")


def test_a_question_that_asks_for_no_verdict_keeps_its_answer(judge):
    answer = judge.ask("what does ward do")
    assert (answer["status"], answer["verdict"], answer["sources"][0]["ref"]) == ("resolved", None, "8.15")


@pytest.mark.parametrize(
    ("verdict", "rule", "kind"), [("no", "1.7.5", "situation"), ("no", "7.5.4", "rules"), ("yes", "1.7.5", "rules")]
)
def test_a_claim_is_played_out_only_by_a_scene_that_makes_its_point(judge, monkeypatch, verdict, rule, kind):
    monkeypatch.setattr(hearing, "SURE", 0.5)
    monkeypatch.setattr(hearing, "rule_asked_about", lambda text: Claim(verdict, "So it is.", (rule,)))
    answer = judge.ask("can a drying character quest")
    assert (answer["kind"], answer["verdict"], "situation" in answer) == (kind, verdict, kind == "situation")


def test_no_version_is_asked_for_when_none_could_get_a_verdict(judge):
    answer = judge.ask("can my purple banana elsa quest")
    assert (answer["unread"], answer["options"], answer["cards"]) == (["banana"], [], [])
    assert answer["problem"] == "I can't give a verdict on that. I couldn't place “banana”."


@pytest.mark.parametrize(
    "call",
    [
        "tragic hero beast has 1 damage at start of turn. can i crack pawpsicle first to heal him and get the draw",
        "Can I use Truly Marvelous Madam Mim's ability twice in one turn, with 4 ink and two cards to throw away?",
    ],
)
def test_a_wordy_call_is_not_resolved_without_a_verdict(judge, call):
    answer = judge.ask(call)
    assert (answer["status"] == "resolved") == (answer["verdict"] is not None)


def test_a_picked_version_is_told_what_is_legal(judge):
    answer = judge.ask("can Mickey Mouse - Trumpeter sing friends on the other side")
    assert first_sentence(answer) == "Yes, Mickey Mouse can sing Friends on the Other Side."


def test_a_rough_verb_in_a_call_about_a_card_is_no_infraction(judge):
    answer = judge.ask("opp shoved my merlin goat into my inkwell, zonk. how much do i get off that")
    assert not answer.get("infraction")
    assert "Disqualification" not in answer["answer"]


def test_a_bonus_of_another_size_is_not_the_cards_own(judge):
    call = "A song is in my discard. Does Miguel Rivera Street Musician get +{} lore?"
    assert taking_the_first_reading(judge, call.format(1))["verdict"] == "yes"
    assert judge.ask(call.format(2))["verdict"] != "yes"


@pytest.mark.parametrize(
    "call",
    [
        "my lantern is exerted. can i use it to play a 3 drop with 2 ink",
        "i have 6 ink, can i play three smashes",
        "is my exerted evasive guy safe from challenges",
    ],
)
def test_a_yes_to_part_of_the_question_is_not_given(judge, call):
    assert judge.ask(call)["verdict"] in ("no", "depends", None)
