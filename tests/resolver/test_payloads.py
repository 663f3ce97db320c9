import json

import pytest

DECK = "60 Stitch - New Dog"
CALLS = {
    "parse": lambda judge: judge.parse("This character can't ⟳ to sing songs."),
    "card": lambda judge: judge.card("Merlin - Goat"),
    "new game": lambda judge: judge.new_game({"me": DECK, "opp": None}),
    "deck check": lambda judge: judge.desk.check_deck(DECK, "core"),
    "format": lambda judge: judge.desk.format("quest"),
    "legality": lambda judge: judge.desk.legality(),
    "missed trigger": lambda judge: judge.desk.missed_trigger("Merlin - Goat"),
}


@pytest.mark.parametrize("call", CALLS)
def test_no_typed_value_gets_past_the_facade(judge, call):
    answer = CALLS[call](judge)
    assert repr(answer) == repr(json.loads(json.dumps(answer)))
