"""Noun phrases, numbers, owners, denials and small talk: the likeliest reading of each call has the right verdict."""

import pytest

from resolver.calls import candidates
from resolver.lookups.naming import Namer
from resolver.rulings.verdict import in_json
from resolver.situations.card_texts import CardTexts

VERDICTS = {
    "only": [
        ("I have only 3 ink, can I play Dragon Fire?", "no"),
        ("My character only came down this turn. Can it quest?", "no"),
    ],
    "small talk": [
        ("Sorry, silly question: can my tiny 1/1 honestly challenge their ready 2/2?", "no"),
        ("Can my 5 cost character sing Be Prepared so that I don't have to pay?", "no"),
    ],
    "a contrast": [("My 2/2 challenges their location, not a character. Does my 2/2 take damage?", "no")],
    "instead": [("Can my Reckless character quest instead?", "no")],
    "a pronoun of a side": [("My 4/5 challenges their exerted 1/4. Is theirs banished?", "yes")],
    "a bare number": [
        ("I'm on 19 and my wife has 12. I play Merlin Goat. Who wins?", "me"),
        ("Their 1/4 has three on it. I challenge it with my 1/5. Does theirs die?", "yes"),
    ],
    "a sign in words": [("My 5/5 gets minus 2 strength and challenges their exerted 1/4. Does theirs die?", "no")],
    "a described ability": [("I play Merlin Goat. Does his when-you-play-him lore ability trigger?", "yes")],
    "a denial of all": [("Nobody is damaged. If I play Healing Touch, do I draw?", "yes")],
    "adjectives with a comma": [("Can a dry, ready character quest?", "yes")],
}
UNREAD = [
    "My character has 2 damage and 3 damage. Does Smash banish it?",
    "Can their 2/2 challenge my exerted character instead of my Bodyguard?",
    "Does a 'whenever you draw' ability trigger when I ink a card?",
]


def field(judge, call):
    library, texts = judge.library, CardTexts(judge.library)
    named = [candidates.Named(m.start, m.end, texts.named(m.cards[0])) for m in Namer(library).mentions(call)]
    return candidates.field_of(call, named, library.vocabulary().classifications)


@pytest.mark.parametrize(("call", "verdict"), [pytest.param(*c, id=kind) for kind, cs in VERDICTS.items() for c in cs])
def test_the_likeliest_reading_has_the_right_verdict(judge, call, verdict):
    likeliest = min(field(judge, call).candidates, key=lambda each: each.guess)
    assert in_json(likeliest.trial.value) == verdict


@pytest.mark.parametrize("call", UNREAD)
def test_a_call_whose_words_cannot_all_be_used_has_no_candidate(judge, call):
    assert not field(judge, call).candidates
