"""Who or what a call speaks of: pronouns, owners, facts, and the same card or another."""

import pytest

from resolver.rulings.verdict import in_json
from tests.resolver.calls.heard import candidates

SPOKEN_OF = {
    "a pronoun": [
        ("my 4/4 swings into their 2/4, does theirs die? and if it has resist 1?", "no"),
        ("A 1/6 is challenged by my Stitch New Dog. How much damage does he deal?", 2),
    ],
    "a keyword's bearer": [
        ("my 3/3 into their 3/4, does theirs die? and with challenger +1?", "yes"),
        ("can i target an evasive guy with a damage action if i have no evasives", "yes"),
    ],
    "an owner": [
        ("My Reckless guy is ready. Opponent has no exerted characters, only a location. Must he challenge?", "yes"),
        ("They play Sudden Chill. I have three cards in hand and Kronk Laid Back in play. Do I discard?", "no"),
        ("me and opp both have 4 in the inkwell when i play heihei bumbling rooster. do i get the ramp", "no"),
        (
            "opp has 5 in the inkwell and i have 4 in the inkwell, i play heihei bumbling rooster. do i get the ramp",
            "yes",
        ),
    ],
    "the same or another": [
        ("shifted onto a guy i played this turn, can the floodborn quest", "no"),
        ("can i shift baymax giant robot onto my 1 drop thats not a baymax", "yes"),
        ("can i shift stitch rock star onto my 1 drop thats not a stitch", "no"),
    ],
    "a second copy": [
        ("i have hera created by the vine out and i play a second one, how much lore do i gain", 2),
        ("snake mim already on board, i play a second snake. can the new one bounce the old one", "yes"),
    ],
    "a side that is shared": [
        ("snow white fair hearted with 2 other knights on my side gets hit by smash, how much does she take", 1),
    ],
    "a fact": [
        ("My 2/4 challenges their 4/4. No damage on either. Is theirs banished?", "no"),
        ("I have two locations, one with 1 lore and one with 2. How much lore do I get when my turn starts?", 3),
        ("My character's strength has been knocked down to zero. What is her strength?", 0),
        ("undamaged 4/4 takes smash, does it die? and if it already had 1 damage?", "yes"),
    ],
    "part of a player's ink or cards": [
        ("I have 5 ink, 2 are exerted. Can I play Smash?", "yes"),
        ("I have 5 ink but three of them are tapped. Can I play Smash?", "no"),
        ("I'm one ink short for Smash. Can I play it?", "no"),
        ("I have two ink drops and nothing else, can I play Smash?", "no"),
        ("I have three cards including A Whole New World and play it. How many do I discard?", 2),
        ("only 2 of my 6 ink is ready. can i play smash", "no"),
        ("three cards in hand, all uninkable. can i ink", "no"),
        ("They have 4 cards in hand, none of them songs. I play Ursula Deceiver. Do they discard?", "no"),
        ("no ink or drops, can i play smash", "no"),
        ("I have 5 cards in my discard, 3 of them characters. How much is Chernabog Evildoer?", 7),
        ("My opponent has 6 characters in their discard and mine is empty. What does Chernabog Evildoer cost me?", 10),
        ("They have 3 cards in hand, one of them is a song. I play Ursula Deceiver. Do they discard?", "yes"),
        ("They have 2 cards in hand, both characters. I play Ursula Deceiver. Do they discard?", "no"),
        ("opp has 12 in their discard and i have 4. what does my pepita imelda's right hand quest for", 1),
        ("Pepita Imelda's Right Hand quests and I have fewer than 10 cards in my discard. How much lore?", 1),
    ],
    "a fact that is denied, listed or changed": [
        ("They have three characters and none of them is exerted. Can I challenge?", "no"),
        ("I have two characters, neither of them is a Knight. I play Dopey Knight Apprentice. Does he ping?", "no"),
        ("They have two characters, one with Ward and one without. Can I Dragon Fire the one without?", "yes"),
        ("They have two characters, one with Ward and one without. Can I Dragon Fire the one with Ward?", "no"),
        ("My characters cost 2, 3 and 3. Can they sing Under the Sea?", "yes"),
        ("Two locations with 1 lore each and one with 2. How much lore do I collect when my turn starts?", 4),
        ("can brawl hit a printed 2 strength guy that's currently at 3", "no"),
        ("record player out and i play a song, only my own guys on board. do i have to give one of them -2", "yes"),
    ],
    "a fact that is shared or not": [
        ("Their 2/2 is exerted along with their Bodyguard. Can I challenge the 2/2?", "no"),
        ("Their 2/2 is exerted but not their Bodyguard. Can I challenge the 2/2?", "yes"),
        ("All their characters have Ward except one. Can I Smash that one?", "yes"),
        ("All of their guys are ready. Can I challenge?", "no"),
        ("Only theirs has Evasive. Can mine challenge it?", "no"),
        ("Every character they have is Evasive. Can my vanilla guy challenge?", "no"),
        ("my guy was ready but now he's exerted. can he quest", "no"),
    ],
    "the other player's count": [
        ("Opponent's hand is empty but mine isn't. Does my Beast's Mirror draw?", "no"),
        ("Ernesto Idol of Millions quests. There's a song in my discard but none in theirs. How much lore?", 1),
        ("I play Robin Hood Unrivaled Archer. I have two cards left, she has five. Do I draw?", "yes"),
        ("robin hood unrivaled archer, they have one more card than me. do i draw", "yes"),
        ("I have no cards but my opponent has one. What is my Gaston Scheming Suitor's strength?", 1),
    ],
    "what was said of it": [
        ("Megara Secret Keeper with a card under her gets bounced. Does the card go to my hand too?", "yes"),
        ("a dry 3 drop and a dry 3 drop, can they sing a sing together 7 song?", "no"),
        ("Moana Born Leader quests at one location. Does my exerted guy at the other location ready?", "no"),
        ("Moana Born Leader and an exerted guy are at the same location. She quests. Does he ready?", "yes"),
        ("Moana Born Leader and an exerted guy are at different locations. She quests. Does he ready?", "no"),
        ("They have two exerted guys. One has Bodyguard and Evasive. Can my vanilla guy challenge the other?", "yes"),
        ("My guy isn't at a location but Treasure Guardian Protector of the Cave is. Can the Guardian quest?", "yes"),
        ("I play Madam Mim Fox and bounce my Merlin Goat. Can she challenge right away?", "yes"),
    ],
    "no follow-up": [
        ("Character with Resist +1 gains Resist +2, then is dealt 5. Damage taken?", 2),
    ],
    "a short follow-up": [
        ("Can I Dragon Fire their character? Even one with Ward?", "no"),
        ("Does Smash kill an undamaged 3/3? Fire the Cannons?", "no"),
        ("does grab your sword kill their undamaged 2/2? their undamaged 2/3?", "no"),
        ("Can I shift Stitch Rock Star onto their Stitch? Mine?", "yes"),
        ("Can I Smash their Ward guy? And without Ward?", "yes"),
        ("can i challenge their evasive guy with my 2/2? and if we both have it?", "yes"),
        ("Does Kuzco Wanted Llama draw when banished? And if he's bounced instead?", "no"),
    ],
    "one of several": [
        ("They have a ward guy and a 2/2. I play Smash and pick the other one. Legal?", "yes"),
        ("My two characters are at a location and it gets banished. Are they banished too?", "no"),
        ("i have 3 characters, one is drying. can the other two quest", "yes"),
        ("I have a 3/3 and a 2/2. The bigger one challenges their undamaged 1/3. Does theirs die?", "yes"),
        ("I have a 3/3 and a 2/2. The smaller one challenges their undamaged 1/3. Does theirs die?", "no"),
        ("They have two characters, only one has Ward. Can I Smash the other?", "yes"),
        ("Opp has three characters, two with Ward. Can I Dragon Fire the third?", "yes"),
        ("Opp has three characters and all of them have Ward. Can I Dragon Fire any of them?", "no"),
        ("I have two Stitch New Dogs. One quested already. Can the other quest?", "yes"),
        ("I have two Stitch New Dogs, one is exerted. Can they challenge the exerted one?", "yes"),
        ("There's a Stitch New Dog on each side. Mine attacks theirs. Does mine live?", "no"),
        ("Nobody on either side has Evasive. Can I challenge their exerted character?", "yes"),
        ("Can I challenge their exerted Evasive character? What if we both have Evasive?", "yes"),
        ("Can I sing Friends on the Other Side with a 3 cost? With a drying one?", "no"),
        ("Both characters are 3/3. Mine challenges theirs. Are both banished?", "yes"),
        ("Can I challenge an exerted character with Evasive? Mine doesn't have it.", "no"),
    ],
    "an earlier card": [
        ("they have a ward guy. can i use smash on that one", "no"),
        ("they have two ward guys. can i use smash on one of them", "no"),
        ("I have a 3/3 out and I play a 2 cost guy. Can the new one quest?", "no"),
        ("I have a 3/3 out and I play a 2 cost guy. Can the old one quest?", "yes"),
        ("their guy, an undamaged 2/4, gets smashed. does it die", "no"),
        ("My Queen of Hearts Unpredictable Bully is out and I played a 1 willpower guy. Does mine survive?", "no"),
        ("Opponent plays Be Prepared. We are both on 19 and each have a Merlin Goat. Who wins?", "opp"),
    ],
    "a place": [
        ("can i move my guy to the location he is already at", "no"),
        ("my guy at my location has 3 willpower and 2 damage. they fire the cannons him. does he die", "yes"),
    ],
    "a value now": [
        ("Opposing character has 4 strength printed but is at 2 now. Can Brawl banish it?", "yes"),
        ("their guy is normally a 4/4 but its strength is 2 right now, can i brawl it", "yes"),
        ("Opposing character is a printed 2 strength, currently 4. Can Brawl banish it?", "no"),
        ("my guy has 2 dmg and 2 willpower left, they smash it, does it die", "yes"),
        ("their guy has 4 willpower left, does smash kill it", "no"),
    ],
    "a follow-up": [
        ("can i challenge a location? an item?", "no"),
        ("How much does Smash do to a Resist +1 character? Resist +2?", 1),
        ("Can I Smash their character? What if it's a location?", "no"),
        ("Can I Dragon Fire their Ward character? What if it's mine?", "yes"),
        ("Can I Dragon Fire my own Ward character? And theirs?", "no"),
        ("Does Grab Your Sword damage their characters? And mine?", "no"),
        ("Does Smash kill an undamaged 2/3? And a 2/4?", "no"),
        ("Does Fire the Cannons kill an undamaged 1/3? Does Smash?", "yes"),
        ("2/3 with challenger +3, how much does he deal attacking? and when he's the one getting challenged?", 2),
        ("Can Stitch New Dog quest the turn I play him? And on my next turn?", "yes"),
        ("can i smash their exerted ward guy? what about challenging him?", "yes"),
    ],
}


@pytest.mark.parametrize(("call", "verdict"), [each for cases in SPOKEN_OF.values() for each in cases])
def test_the_likeliest_reading_has_the_verdict(library, call, verdict):
    assert in_json(candidates(library, call)[0].trial.value) == verdict


@pytest.mark.parametrize(
    "call",
    [
        "I play Merlin Goat with 2 damage. Do I gain lore?",
        "Lythos Rock Titan with 1 damage hit by Fire the Cannons. Banished?",
        "can i quest with a guy who is in my hand",
    ],
)
def test_a_fact_that_cannot_hold_is_not_dropped(library, call):
    assert not candidates(library, call)
