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
        "can a location heal a character",
        "does an action discard a card",
        "can a location look at their hand",
        "I know my Bodyguard has quested. Can it sing?",
        "Can my Bodyguard quest? Can it then sing?",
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


@pytest.mark.parametrize(
    ("call", "verdict", "rule"),
    [
        ("The defender gets bounced before damage. Does my attacker stay exerted?", "yes", "4.6.9"),
        ("they bottom my faceup guys, do i get to know the order", "yes", "7.2.3"),
        ("Can a character survive if healed by a trigger after taking lethal damage?", "no", "1.8.1.4"),
        ("I play a guy with whenever you play a character. Does it trigger itself?", "no", "1.6.1"),
        ("A character can't challenge because of an effect. Can it still quest?", "yes", "1.2.2"),
        ("Can I use an ability of an opposing item?", "no", "4.4.1"),
        ("Can I ink a card that costs more than the ink I have?", "yes", "4.2.1"),
        ("Can I ready a character in the middle of my turn without an effect?", "no", "3.2.1.1"),
        ("Three players. Ana has an exerted Bodyguard. Can Ben challenge Carl's exerted character?", "yes", "8.3.3"),
        ("shift onto a dry ready guy and challenge same turn?", "yes", "8.10.4"),
        ("Can my opponent refuse a challenge?", "no", "4.6.4.2"),
        ("temp shift guy goes back to hand eot, does the base keep the damage", "no", "8.10.8.5"),
    ],
)
def test_the_deciding_rule_comes_first(call, verdict, rule):
    claim = claim_for(call)
    assert (claim.verdict, claim.rules[0]) == (verdict, rule)
