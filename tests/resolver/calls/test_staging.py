"""Readings made by hand: how they are staged, tried and said back."""

from resolver.calls import saying_back
from resolver.calls.readings.reading import Asked, Deed, Happening, Reading, Thing
from resolver.calls.staging import Filling, stage
from resolver.calls.trying.runs import Explorations
from resolver.calls.trying.trials import trials
from resolver.situations.question import Form, What


def said_back(reading):
    staged = stage(reading, Filling())
    situation = staged.situation
    lines = saying_back.table(situation, staged.told) + saying_back.actions(situation)
    return lines[1:], list(saying_back.assumptions(staged, is_willing=False))


def discarding(counts):
    effect = Happening(What.DISCARDS, player="opp")
    return Reading(
        deeds=[Deed("effect", 0, side="me", effect=effect)], counts=counts, asked=Asked(Form.HAPPENS, effect)
    )


def test_a_hand_that_was_filled_in_is_not_said_as_the_callers():
    assert said_back(discarding({}))[0][0] == (
        "The call doesn't say, so it is taken that you have 3 other cards in hand, "
        "and your opponent has 3 cards in hand."
    )


def test_counts_that_the_call_gives_are_said_as_given():
    assert said_back(discarding({("opp", "hand"): 2, ("opp", "deck"): 5}))[0][:3] == [
        "Your opponent has 5 cards in the deck.",
        "Your opponent has in hand: 2 cards.",
        "The call doesn't say, so it is taken that you have 3 other cards in hand.",
    ]


def test_the_deck_under_a_known_card_is_not_counted():
    top, quester = Thing(0, side="me", zone="deck"), Thing(1, side="me")
    lines, _ = said_back(Reading([top, quester], [Deed("quest", 1, quester, side="me")]))
    assert lines == [
        "You have in play: a character.",
        "You have on top of the deck: a character.",
        "You quest with your character #2.",
    ]


def test_an_action_made_up_to_exert_a_defender_is_explained():
    mine, theirs = Thing(0, side="me"), Thing(1, side="opp")
    deeds = [Deed("play", 0, mine, side="me"), Deed("challenge", 1, theirs, mine, side="opp")]
    lines, assumed = said_back(Reading([mine, theirs], deeds))
    assert "You play an action (Exert chosen character), choosing your character." in lines
    assert assumed == ["“Plain Exerting” stands for any action that says “Exert chosen character”."]


def test_a_name_made_up_for_a_shift_is_explained():
    shifter = Thing(0, side="me")
    _, assumed = said_back(Reading([shifter], [Deed("play", 0, shifter, side="me", is_shift=True)]))
    assert assumed[-1] == "“Namesake” is a made-up name for cards that have to share a name."


def test_readings_that_share_explorations_keep_their_own_verdicts():
    def is_banished(place, willpower):
        mine = Thing(0, side="me", facts={"strength": 3, "willpower": 5})
        theirs = Thing(1, side="opp", facts={"strength": 2, "willpower": willpower, "damage": 0})
        asked = Asked(Form.HAPPENS, Happening(What.BANISHED, (mine, theirs)[place]))
        reading = Reading([mine, theirs], [Deed("challenge", 0, mine, theirs, side="me")], asked=asked)
        return [trial.value for trial in trials(reading, shared)]

    shared = Explorations()
    assert [is_banished(0, 3), is_banished(1, 3), is_banished(1, 4)] == [[False], [True], [False]]


def test_players_go_by_the_names_that_the_call_gives_them():
    mine, theirs = Thing(0, side="me"), Thing(1, side="opp", keywords={"Ward": None})
    asked = Asked(Form.WHO, Happening(What.WINS))
    names = {"me": "Player A", "opp": "Player B"}
    reading = Reading(
        [mine, theirs], [Deed("quest", 0, mine, side="me")], {("me", "lore"): 19}, asked=asked, names=names
    )
    assert [trial.value for trial in trials(reading)] == ["Player A"]
    assert said_back(reading)[0] == [
        "Player A has 19 lore.",
        "Player A has in play: a character.",
        "Player B has in play: a character with Ward.",
        "Player A quests with their character.",
    ]


def test_cards_that_only_fill_a_hand_are_copies_of_one():
    opp = stage(discarding({}), Filling()).situation.seats[1]
    assert [entry.printed.full_name for entry in opp.zones["hand"]] == ["your opponent's character"] * 3


def test_a_card_under_another_is_facedown_unless_it_was_shifted_onto():
    def is_facedown(facts):
        host = Thing(0, side="me", facts=facts)
        situation = stage(Reading([host], [Deed("quest", 0, host, side="me")]), Filling()).situation
        return [entry.facedown for entry in situation.seats[0].zones["play"][0].under]

    assert [is_facedown({"under": 2}), is_facedown({"under": 1, "shifted": 1})] == [[True, True], [False]]


def test_a_card_that_no_situation_can_hold_gets_no_verdict():
    quester, lost = Thing(0, side="me"), Thing(1, side="me", zone="under")
    assert trials(Reading([quester, lost], [Deed("quest", 0, quester, side="me")])) == []


def test_a_card_that_picks_one_is_aimed_at_one_of_two_alike():
    pair = Thing(0, side="opp", count=2)
    action = Thing(1, type="action", side="me", aims=[pair], does=Happening(What.BANISHED, pair))
    reading = Reading([pair, action], [Deed("play", 1, action, side="me")], asked=Asked(Form.HAPPENS, action.does))
    assert stage(reading, Filling()).situation.actions[0].choose == ("your opponent's character",)


def test_a_keyword_with_a_number_has_an_amount():
    guy = Thing(0, side="me", keywords={"Resist": 1})
    gift = Deed("effect", 1, side="me", effect=Happening(What.COUNTS_AS, guy, word="Resist", amount=2))
    reading = Reading([guy], [gift], asked=Asked(Form.AMOUNT, Happening(What.COUNTS_AS, guy, word="Resist")))
    assert [each.value for each in trials(reading)] == [3]
