"""Claims hold up under names, negative wordings and told facts that change the verdict."""

import pytest

from resolver.calls.words.hearsay import rule_asked_about
from resolver.claims import claim_for

ROLL = "Turn order Ana, Ben, Cal. On Ben's turn all three get a trigger."
# Each pair differs in a word or two, and in the verdict.
TWINS = [
    ("Is it against the rules to peek at my ink?", "Is it against the rules to look through their discard?"),
    ("Am I breaking the rules if I ink twice in one turn?", "Is it ok if I ink twice in one turn?"),
    ("I have 5 copies of a card in my deck. Is that illegal?", "I have 5 copies of a card in my deck. Is that legal?"),
    ("I'm going second. Don't I draw on turn 1?", "I'm going first. Don't I draw on turn 1?"),
    ("Mia is going first. Does Tom draw on turn 1?", "Mia is going first. Does she draw on turn 1?"),
    ("Can Player A look at Player B's discard?", "Can Player A look at Player B's hand?"),
    (f"{ROLL} Does Cal resolve before Ana?", f"{ROLL} Does Ana resolve before Cal?"),
    (f"{ROLL} Does Ben resolve first?", f"{ROLL} Does Cal resolve first?"),
    ("amber/steel dual card in my amber steel deck, legal?", "amber/ruby dual card in my amber steel deck, legal?"),
    ("I inked last turn. Can I ink again?", "I already inked this turn. Can I ink again?"),
    ("Is a song an action?", "Is every action a song?"),
    ("Can I rearrange my ink?", "Can I rearrange my opponent's discard?"),
    ("Is lore total public information?", "Is the inkwell a public zone?"),
    ("3 player game, someone hits 20. Is the game over?", "3 player game, someone concedes. Is the game over?"),
    ("got 3 triggers at once, i pick the order right", "can i choose the order of their triggers"),
    (
        "Opp says the window has closed. I quested. Can I still ink?",
        "Opp says there's one freebie. I mulliganed. Can I mulligan again?",
    ),
    ("do i need to be dry to sing", "do i need evasive to attack their exerted ward guy"),
    ("Judge, can I count their deck?", "Judge, can I look at their deck?"),
]


@pytest.mark.parametrize(("yes", "no"), TWINS)
def test_the_verdict_follows_the_wording(yes, no):
    assert (rule_asked_about(yes).verdict, rule_asked_about(no).verdict) == ("yes", "no")


@pytest.mark.parametrize(
    "call",
    [
        "My guy is dry and ready. Opp says he has Reckless. Can he quest?",
        "I have 5 copies in my deck. Opp says that's a crime. Is he right?",
        "My character is out and she says look at your inkwell. Can I look at my inkwell?",
        "My character gives me lore when I banish a character in a challenge. Do I gain lore?",
        "I said pass. Can I ink after questing?",
        "can i take back the card i just inked and ink a different one",
        "my guy used to have rush. i just played him, can he attack",
        "their guy is going to be tapped. can i attack him now",
        "my 2/2 attacks their tapped 1/3. is that enough",
        "I have almost 20 lore. Do I win?",
        "Does each opponent include my son?",
        "My opponent mulliganed 3. Do I have to shuffle?",
        "I have 8 ink and just inked. Can I still ink?",
        "my deck is empty at the end of their turn, do i lose",
        "i have 1 lore, they make me lose 2, how much do i lose",
        "Can I challenge their exerted character? Suppose it has Evasive.",
        "Their Bodyguard is exerted. Can I challenge the other? And if the Bodyguard is ready and the other exerted?",
        "Is it normal to mulligan twice?",
        "All but one of my characters are exerted. Can that one quest?",
        "Can I count their hand and look at it?",
        "Does my opponent have to tell me how many characters are in his hand?",
        "My ink is all exerted. Can I still quest?",
        "My character had Reckless last turn. Can it quest now?",
        "My opponent has a Reckless character. Can I quest?",
        "I shifted onto a drying character last turn. Can it quest now?",
        "I used an exert ability last turn. Can I use it again?",
        "Their Ward character is in the discard. Can I choose it?",
        "Their character quested and then readied. Can I challenge it?",
        "I banished their exerted Bodyguard. Can I now challenge their other exerted character?",
        "My location was banished. Do I gain its lore at the start of my turn?",
        "Does my Resist reduce the damage I deal?",
        "4 player game, the other 2 players concede. Do I win?",
        "Three players. Ana has an exerted Bodyguard. Can Ben challenge Carlos's character?",
        "Turn order Ana, Ben, Cal. On Ana's turn Cal's trigger causes Ben's trigger. Does Ben resolve before Cal?",
        "My deck is amber and steel and my son's deck is ruby and amber. Is that allowed?",
    ],
)
def test_a_fact_that_could_change_the_verdict_stops_the_claim(call):
    assert claim_for(call) is None
