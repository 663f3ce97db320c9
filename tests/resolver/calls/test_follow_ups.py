"""A follow-up's words take the place of those that they replace."""

import re

import pytest

from grammar.calls.tokens import meanings
from resolver.calls.words.follow_ups import versions


def likeliest(call):
    words = versions(meanings(call, [], ()))[0][1]
    said = (re.sub("±?#", lambda _, t=token: str(t.number), token.text, count=1) for token, *_ in words)
    return " ".join(filter(None, said))


@pytest.mark.parametrize(
    ("call", "as_one"),
    [
        ("can my exerted guy move? what if he is ready?", "can my ready guy move ?"),
        ("my guy has 1 damage, does he die? and with 4?", "my guy has 4 damage , does he die ?"),
        ("can i pick a ward guy? and if it has evasive instead?", "can i pick a evasive guy ?"),
        ("can i challenge their item? what about their location?", "can i challenge their location ?"),
        ("can my wet guy quest? can he move instead?", "my wet guy can he move ?"),
        (
            "my guy quests. does he die? what if he has resist 1?",
            "my guy quests . does he die ? what if he has resist 1",
        ),
        ("my guy has 1 damage, is he dead? and with 2? and with 3?", "my guy has 3 damage , is he dead ?"),
        ("can my wet guy quest? what about challenging?", "can my wet guy challenging ?"),
        ("can i pick their ward guy? what about challenging him?", "can i challenging their ward guy ?"),
        ("they pick my guy with an item, ok? and if its a song instead?", "they pick my guy with a song , ok ?"),
        ("my item picks a guy, ok? and if its my song that picks him?", "my song picks a guy , ok ?"),
        ("my 2/2 challenges a 1/1, ok? and if its the one being attacked?", "my 2/# is challenged by a 1/# , ok ?"),
        ("can he sing the turn i play him? and on my next turn?", "can he sing on my next turn after i play him ?"),
        ("can my guy quest? he is exerted.", "can my guy quest ? he is exerted ."),
    ],
)
def test_a_call_and_its_follow_up_become_one(call, as_one):
    assert likeliest(call) == as_one


def test_a_follow_up_with_no_place_has_no_reading():
    assert versions(meanings("can my guy quest? what about dying?", [], ())) == []
