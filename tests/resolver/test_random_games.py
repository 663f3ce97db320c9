import os

import pytest

from tests.resolver.random_games import play

GAMES = int(os.environ.get("RANDOM_GAMES", "12"))


@pytest.mark.parametrize("seed", range(GAMES))
def test_a_random_game_keeps_the_invariants_and_replays_identically(judge, seed):
    situation, state, steps = play(judge, seed, actions=120)
    [outcome] = judge.resolve(situation)["outcomes"]
    assert {key: outcome[key] for key in state} == state
    assert [step["text"] for step in outcome["steps"]] == [step.text for step in steps]
