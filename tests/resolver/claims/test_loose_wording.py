"""Word order, voice and harmless words don't stop a claim, and a change of roles or of facts does."""

import pytest

from resolver.claims import claim_for

# Each pair is put in the same way, and differs in the verdict.
TWINS = [
    ("Can my discard be looked through?", "Can my inkwell be looked at?"),
    ("Is damage from an action reduced by Resist?", "Do counters that are put on a character get reduced by Resist?"),
    ("can i still ink after getting an ink drop", "does a buff stay on a guy after he's bounced and replayed"),
    (
        "Can I sing with my Reckless guy?",
        "Can I challenge my own guy to get its trigger?",
    ),
    ("if i hit 20 on my turn is the game over right there", "if my deck is empty is the game over right away"),
    ("can their discard be rearranged by them", "can my discard be rearranged by them"),
    ("I know a drying guy can't quest. Can it move?", "I know Ward stops actions. Does it stop challenges?"),
    ("can i mulligan twice? can i mulligan all 7", "can i mulligan all 7? can i mulligan twice"),
    ("do unspent drops stick around after i pass", "are ink drops cards"),
    ("Do all the singers get exerted for Sing Together?", "Can an exerted character sing?"),
    ("Their song picks my Vanish character. Does he get banished?", "does vanish trigger on my own action"),
]


@pytest.mark.parametrize(("yes", "no"), TWINS)
def test_the_verdict_follows_the_wording(yes, no):
    assert (claim_for(yes).verdict, claim_for(no).verdict) == ("yes", "no")


@pytest.mark.parametrize(
    "call",
    [
        "can i deal damage to a location",
        "can an item deal damage",
        "is an action a song",
        "I know my Bodyguard has quested. Can it sing?",
        "Can my Bodyguard quest? Can it then sing?",
        "I know I passed. Can I ink after questing?",
        "can i challenge a location to get its lore",
        "can i use an ink drop after it's been used",
        "can i target ward with support",
        "is an effect an ability",
        "can an ability move their character",
        "can an ability ready my character on their turn",
        "do i pay lore for my location each turn",
        "how much does a mulligan cost",
        "can i look at the card i'm about to ink",
        "My character doesn't have Evasive. Can she attack a sideways one that does?",
        "can i boost a guy thats exerted... and if i already boosted him once this turn?",
    ],
)
def test_the_same_words_in_other_roles_get_no_claim(call):
    assert claim_for(call) is None
