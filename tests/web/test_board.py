import html
import json
import re

import pytest

from resolver import JudgeError
from tests.web.helpers import TABLE, link, text_of
from web import links

DECK = "20 Stitch - New Dog\n20 Smash\n20 Flounder - Voice of Reason"


def situation_at(address):
    return links.unpack(address.split("/")[2]).situation


@pytest.fixture
def edit(client):
    def edit(situation, **form):
        response = client.post(f"/board/{links.pack(situation)}/setup", data=form)
        assert response.status_code == 303, text_of(response)
        return situation_at(response.location)

    return edit


def offered(page, name="take"):
    return [json.loads(html.unescape(value)) for value in re.findall(rf"name=\"{name}\" value='([^']*)'", page.text)]


def test_only_legal_actions_are_offered_and_the_others_say_why(client):
    page = client.get(f"/board/{link()}")
    assert [action for action in offered(page) if "challenge" in action or "quest" in action] == [
        {"quest": "c1"},
        {"challenge": "c1", "target": "c6"},
    ]
    assert re.search(r"Quest with Stitch - New Dog\. [^.]*drying", text_of(page))


def test_each_decision_is_asked_for_and_undo_takes_one_back_at_a_time(client):
    played = client.post(f"/board/{link()}", data={"take": '{"play": "Smash"}'}).location
    [decision] = [each for each in offered(client.get(played), "decide") if each["pick"] == ["Te Kā - Heartless"]]
    decided = client.post(played, data={"decide": json.dumps(decision)}).location
    assert "Te Kā - Heartless takes 3 damage" in text_of(client.get(decided))
    assert client.post(decided, data={"undo": 1}).location == played
    assert situation_at(client.post(played, data={"undo": 1}).location)["actions"] == []


def test_copies_of_a_card_are_told_apart_in_a_decision(client):
    dog = "Stitch - New Dog"
    players = {"me": {"hand": ["Smash"]}, "opp": {"play": [dog, {"card": dog, "damage": 1, "exerted": True}]}}
    page = text_of(client.get(f"/board/{links.pack({'players': players, 'actions': [{'play': 'Smash'}]})}"))
    assert f"{dog} (#1) (ready, no damage)" in page
    assert f"{dog} (#2) (1 damage, exerted)" in page


def test_a_table_can_be_set_to_illumineers_quest_and_back(edit):
    quest = edit(TABLE, format="quest", active="me", difficulty="hard")
    assert (quest["format"], quest["difficulty"]) == ("quest", "hard")
    assert "difficulty" not in edit(quest, format="core", active="me", difficulty="hard")


def test_a_table_is_built_a_tap_at_a_time(edit):
    table = {"players": {"me": {}, "opp": {}}}
    for zone, name in [("play", "stitch new dog"), ("play", "pride lands pride rock"), ("deck", "smahs")]:
        table = edit(table, player="me", zone=zone, name=name)
    table = edit(table, card="c1", damage="1", exerted="on", at="c2", facedown="2")
    table = edit(table, player="opp", lore="7", ink="0", hand="3", deck="40")
    stitch = {"card": "Stitch - New Dog", "damage": 1, "exerted": True, "at": "Pride Lands - Pride Rock", "under": [2]}
    assert table["players"] == {
        "me": {"play": [stitch, "Pride Lands - Pride Rock"], "deck": ["Smash", 40]},
        "opp": {"lore": 7, "ink": 0, "hand": [3]},
    }
    assert "at" not in edit(table, remove="c2")["players"]["me"]["play"][0]


def test_actions_keep_their_cards_when_other_cards_come_and_go(edit, judge):
    table = TABLE | {"actions": [{"challenge": "c1", "target": "c6"}]}
    for changed in (edit(table, player="me", zone="play", name="Te Kā - Heartless"), edit(table, remove="c2")):
        [outcome] = judge.resolve(changed)["outcomes"]
        assert "Flounder - Voice of Reason" in outcome["players"]["opp"]["discard"]
    assert edit(table, remove="c6")["actions"] == []


def test_a_situation_in_another_spelling_can_be_edited(edit):
    table = {"Players": {"Me": {"Hand": "smash", "Ink": "3"}, "OPP": None}, "Actions": ["End Turn", {"end-turn": None}]}
    assert edit(table, player="me", zone="hand", name="Dragon Fire") == {
        "players": {"me": {"hand": ["smash", "Dragon Fire"], "ink": "3"}, "opp": {}},
        "actions": [{"end_turn": True}] * 2,
    }


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ({"card": "c2", "damage": "9"}, "would already be banished"),
        ({"card": "c2", "damage": "lots"}, "Damage: expected a whole number"),
        ({"player": "me", "zone": "play", "name": "Smash"}, "actions don't stay in play"),
        ({"player": "me", "zone": "play", "name": "elsa"}, "Which one? Elsa -"),
        ({"remove": "c99"}, "isn't on this table"),
    ],
)
def test_a_change_that_cannot_be_made_leaves_the_board_as_it_was(client, form, message):
    response = client.post(f"/board/{link()}/setup", data=form)
    assert response.status_code == 400
    assert message in text_of(response)
    assert f'action="/board/{link()}/setup"' in response.text


def test_a_new_game_goes_from_a_list_through_altering_to_the_board(client, judge):
    form = {"me": DECK, "opp": "", "format": "core", "first": "me", "seed": "5"}
    assert client.post("/board/new", data=form).text.count('name="alter-me"') == 7
    started = client.post("/board/new", data=form | {"dealt": 1, "alter-me": [0, 3]}).location
    assert situation_at(started) == judge.new_game({"me": DECK, "opp": None}, "core", 5, {"me": [0, 3]})["situation"]
    assert {next(iter(action)) for action in offered(client.get(started))} == {"ink"}


def test_a_faulty_list_is_kept_for_mending(client):
    response = client.post("/board/new", data={"me": DECK + "\n4 Zorkmid"})
    assert "Line 4: " in text_of(response)
    assert "4 Zorkmid</textarea>" in response.text


def test_the_shuffle_depends_on_the_seed_alone(judge):
    def dealt(deck, seed):
        return judge.new_game({"me": deck, "opp": deck}, seed=seed)["situation"]["players"]

    assert dealt(DECK, 1) == dealt("\n".join(reversed(DECK.splitlines())), 1) != dealt(DECK, 2)
    assert dealt(DECK, 1)["me"] != dealt(DECK, 1)["opp"]


def test_altering_draws_from_the_top_before_it_shuffles(judge):
    decks = {"me": DECK, "opp": None}
    kept = judge.new_game(decks)["situation"]["players"]["me"]
    altered = judge.new_game(decks, altered={"me": [0, 1]})["situation"]["players"]["me"]
    assert altered["hand"] == kept["hand"][2:] + kept["deck"][:2]
    unshuffled = kept["deck"][2:] + kept["hand"][:2]
    assert altered["deck"] != unshuffled
    assert sorted(altered["deck"]) == sorted(unshuffled)


def test_only_the_starting_player_skips_a_draw(judge):
    situation = judge.new_game({"me": DECK, "opp": None})["situation"]
    board = judge.board(situation | {"actions": ["end_turn"]})
    assert [(len(side["hand"]), len(side["deck"])) for side in board["players"].values()] == [(7, 53), (8, 52)]


def test_each_format_has_its_own_set_up(judge):
    me = judge.new_game({"me": "24 Smash", "opp": None}, "pack rush")["situation"]["players"]["me"]
    assert (me["ink"], len(me["hand"]), len(me["deck"])) == (2, 5, 19)
    with pytest.raises(JudgeError, match="can't be altered in Gateway"):
        judge.new_game({"me": DECK, "opp": None}, "gateway", altered={"me": [0]})
    with pytest.raises(JudgeError, match="has 3 cards"):
        judge.new_game({"me": "3 Smash", "opp": None})


def test_ursula_starts_with_her_trident_plays_first_and_draws(client, judge):
    form = {"me": DECK, "opp": "1 Ursula's Stolen Trident\n20 Capsize", "format": "quest", "dealt": 1}
    situation = situation_at(client.post("/board/new", data=form).location)
    ursula = judge.board(situation)["players"]["Ursula"]
    assert [card["card"] for card in ursula["play"]] == ["Ursula's Stolen Trident"]
    assert (ursula["lore"], ursula["ink"], ursula["hand"], len(ursula["deck"])) == (1, 2, [], 18)
    my_turn = judge.board(situation | {"actions": ["end_turn", "end_turn"]})
    assert (my_turn["active"], len(my_turn["players"]["me"]["hand"])) == ("me", 8)
    assert "Give Ursula's deck" in text_of(client.post("/board/new", data=form | {"opp": ""}))


def test_words_cut_short_add_the_one_card_that_they_fit(edit):
    built = edit({"players": {"me": {}, "opp": {}}}, player="opp", zone="play", name="cheshire inex")
    assert "Cheshire Cat - Inexplicable" in str(built["players"]["opp"]["play"])


def test_a_table_with_nothing_played_is_not_called_legal(client):
    assert "No ruling yet Nothing has been played yet." in text_of(client.get(f"/ruling/{link()}"))
    assert "Nothing has been played" not in text_of(client.get(f"/ruling/{link({'quest': 'c1'})}"))
