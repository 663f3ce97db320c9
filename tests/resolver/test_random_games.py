import os
import re

import pytest

from tests.resolver.random_games import play

GAMES = int(os.environ.get("RANDOM_GAMES", "12"))


@pytest.mark.parametrize("seed", range(GAMES))
def test_a_random_game_keeps_the_invariants_and_replays_identically(judge, seed):
    situation, end = play(judge, seed, actions=120)
    [outcome] = judge.resolve(situation)["outcomes"]
    assert _unnumbered({key: outcome[key] for key in end}) == _unnumbered(end)


def _unnumbered(end):
    """Copies are numbered by the actions that play them, which a game under way can't foresee."""
    return re.sub(r" \(#\d+\)", "", repr(end)).split("}, {")
