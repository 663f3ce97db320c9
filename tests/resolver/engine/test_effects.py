import pytest

from tests.resolver.invented import action, character, cited, item, only, situation


def test_a_covered_card_sees_the_play_but_is_not_the_card_played(judge):
    host = character(
        "Newt - Small", "When you play this character, gain 5 lore.\nWhenever you play another character, gain 1 lore."
    )
    cards = [host, character("Newt - Big", "Shift 1")]
    play = {"play": "Newt - Big", "shift_onto": "Newt - Small"}
    outcome = only(judge.resolve(situation(cards, [play], {"play": ["Newt - Small"]})))
    assert outcome["players"]["me"]["lore"] == 1
    assert "4.3.4.2" in cited(outcome)


def test_a_banished_location_remembers_who_was_there(judge):
    text = "When this location is banished, if there was an exerted character here, gain 2 lore."
    cards = [{"name": "Pond", "type": "location", "cost": 1, "willpower": 3, "move_cost": 1, "text": text}]
    cards += [character("Newt"), action("Drain", "Banish chosen location.")]
    for exerted, lore in ((True, 2), (False, 0)):
        me = {"play": ["Pond", {"card": "Newt", "at": "Pond", "exerted": exerted}]}
        assert only(judge.resolve(situation(cards, [{"play": "Drain"}], me)))["players"]["me"]["lore"] == lore


def test_of_two_discards_that_cannot_be_met_the_one_that_does_something_is_made(judge):
    cards = [action("Toll", "Each opponent chooses and discards either 3 cards or 1 item card."), character("Newt")]
    outcome = only(judge.resolve(situation(cards, [{"play": "Toll"}], opp={"hand": ["Newt"]})))
    assert outcome["players"]["opp"]["discard"] == ["Newt"]


def test_shuffling_no_cards_in_leaves_the_deck_in_order(judge):
    cards = [action("Stir", "Shuffle an item card from your discard into your deck. Draw a card."), character("Newt")]
    outcome = only(judge.resolve(situation(cards, [{"play": "Stir"}], {"deck": ["Newt", 9]})))
    assert outcome["players"]["me"]["hand"] == ["Newt"]


def test_a_card_played_for_free_is_played_for_no_ink(judge):
    cards = [item("Purse", "Whenever you pay 1 ⬡ or less to play a character, gain 1 lore."), character("Ox", cost=8)]
    cards.append(action("Gift", "Play a character for free."))
    ruling = judge.resolve(situation(cards, [{"play": "Gift"}], {"play": ["Purse"], "hand": ["Ox"]}))
    assert only(ruling)["players"]["me"]["lore"] == 1
    assert any("0 ⬡" in assumption for assumption in ruling["assumptions"])


def test_gateway_inks_first_and_forgives_an_empty_deck(judge):
    me, cards = {"play": ["Newt"], "hand": ["Newt"], "deck": 0}, [character("Newt")]
    late = only(judge.resolve(situation(cards, [{"quest": "Newt"}, {"ink": "Newt"}], me, format="gateway")))
    assert late["illegal"]["action"] == 1
    actions = [{"ink": "Newt"}, {"quest": "Newt"}, "end_turn"]
    assert only(judge.resolve(situation(cards, actions, me, format="gateway")))["winner"] is None
    assert only(judge.resolve(situation(cards, actions, me)))["winner"] == "opp"


def test_pack_rush_is_won_at_15_and_reshuffles(judge):
    cards = [character("Newt"), action("Peek", "Draw a card.")]
    me = {"lore": 14, "play": ["Newt"], "deck": 0, "discard": ["Newt"]}
    outcome = only(judge.resolve(situation(cards, [{"play": "Peek"}, {"quest": "Newt"}], me, format="pack-rush")))
    assert (outcome["winner"], outcome["players"]["me"]["hand"]) == ("me", ["Newt"])


def test_pack_rush_starting_ink_cannot_be_moved(judge):
    cards = [action("Siphon", "Return a card from your inkwell to your hand.", cost=0)]
    for format, hand in (("pack-rush", []), ("core", [None])):
        outcome = only(judge.resolve(situation(cards, [{"play": "Siphon"}], {"ink": 2}, format=format)))
        assert outcome["players"]["me"]["hand"] == hand


def test_declining_one_of_both_modes_does_not_bring_back_the_choice_of_one(judge):
    text = "Choose one. If you have a character in play, choose both instead: • Gain 1 lore. • You may draw a card."
    ruling = judge.resolve(situation([action("Boon", text), character("Newt")], [{"play": "Boon"}], {"play": ["Newt"]}))
    ends = [outcome["players"]["me"] for outcome in ruling["outcomes"]]
    assert [(me["lore"], len(me["hand"])) for me in ends] == [(1, 1), (1, 0)]


@pytest.mark.parametrize(
    "card",
    [
        action("Odd", "Put the top card of chosen opponent's deck into your hand."),
        action("Odd", "Put chosen opposing character into your inkwell facedown."),
        action("Odd", "Draw cards until you have 3 cards in your inkwell."),
        action("Odd", "Exert all opposing characters. Draw that many cards."),
        action("Odd", "If a damaged character quested this turn, gain 5 lore."),
        character("Odd", "While this card is in your discard, your characters get +1 ◊."),
    ],
    ids=lambda card: card["text"],
)
def test_text_that_would_be_misread_is_declined(judge, card):
    ruling = judge.resolve(situation([card], [{"play": "Odd"}]))
    assert (ruling["status"], ruling["missing"][0]["text"]) == ("incomplete", card["text"])


def test_all_players_do_the_first_part_before_any_does_the_second(judge):
    cards = [action("Flood", "You and chosen opponent each draw a card and gain 1 lore.")]
    steps = [step["text"] for step in only(judge.resolve(situation(cards, [{"play": "Flood"}])))["steps"]]
    assert [verb for step in steps[2:] for verb in ("draw", "gain") if verb in step] == ["draw", "draw", "gain", "gain"]


def test_a_declined_replacement_is_not_said_to_happen(judge):
    cards = [
        item("Sieve", "If you would get an ink drop, you may draw a card instead."),
        action("Drip", "Get 1 ink drop."),
    ]
    play = {"play": "Drip", "decisions": [{"for": "Sieve", "may": False}]}
    assert judge.resolve(situation(cards, [play], {"play": ["Sieve"]}))["answer"] == "You have 1 ink drop."
