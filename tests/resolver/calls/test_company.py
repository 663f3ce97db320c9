"""Calls from a game of three or four."""

import pytest

from resolver.rulings.verdict import in_json
from tests.resolver.calls.heard import plainest


@pytest.mark.parametrize(
    ("call", "players", "verdict"),
    [
        # 1 printed, and 1 for each card in opponents' hands.
        ("Three players. The others hold 4 and 1 cards. How strong is my Sisu Emboldened Warrior?", 3, 6),
        ("4 player game, each opp has 2 cards in hand. how strong is my sisu emboldened warrior", 4, 7),
        ("Four of us are playing and I play Tangle. Do the others lose a lore?", 4, "yes"),
        ("3 player game, i play friends on the other side, do both opponents draw", 3, "no"),
    ],
)
def test_every_opponent_has_a_seat(library, call, players, verdict):
    trial = plainest(library, call).trial
    assert (len(trial.runs[0].staged.situation.seats), in_json(trial.value)) == (players, verdict)


@pytest.mark.parametrize(
    "call",
    [
        "Three players. One opponent has no cards and the other has 4. How strong is my Sisu Emboldened Warrior?",
        "Four players. The others hold 4 and 1 cards. How strong is my Sisu Emboldened Warrior?",
        "4 players, can i pick a character from each opponent with smash",
        "4 players, i play tangle, how much lore do the others lose in total",
    ],
)
def test_a_call_that_one_seat_cant_answer_gets_no_reading(library, call):
    assert plainest(library, call) is None
