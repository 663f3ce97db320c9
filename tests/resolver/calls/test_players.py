"""Players that a call names."""

import pytest

from resolver.calls.words.players import seating


@pytest.mark.parametrize(
    ("call", "names", "words"),
    [
        ("Player A challenges Player B's 2/2", ["Player A", "Player B"], ["Player A", "Player B's"]),
        ("player b quests, can player a respond", ["Player B", "Player A"], ["player b", "player a"]),
        ("Player A has a 2/2. Can B challenge it?", ["Player A", "Player B"], ["Player A", "B"]),
        ("A challenges B's 2/2", ["Player A", "Player B"], ["A", "B's"]),
        ("Player 2 quests. Who wins?", ["Player 2", "Player 1"], ["Player 2"]),
        ("does it give each player a card", [], []),
        ("can it give a player 2 cards", [], []),
        ("A location is banished. A 2/2 was there", [], []),
        ("A plays it and B's 2/2 dies. Does C draw? Player C says so", [], []),
    ],
)
def test_named_players_take_the_two_seats(call, names, words):
    found = seating(call)
    assert list(found.names.values()) == names
    assert [call[token.start : token.end] for token in found.tokens] == words


def test_a_speaker_who_is_playing_keeps_their_seat():
    assert seating("can i challenge Player B's 2/2").names == {"opp": "Player B"}
