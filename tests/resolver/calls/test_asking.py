"""What a call asks. Each is judged by its likeliest reading, whatever the weights."""

import pytest

from resolver.calls.candidates import field_of
from resolver.rulings.verdict import in_json
from tests.resolver.calls.heard import plainest

# By kind: the call, and its verdict. With None, no reading may have one.
CALLS = {
    "sight": [
        ("with be our guest must i show the character i keep", "yes"),
        ("Must I reveal the card that I take with Develop Your Brain?", "no"),
        ("my opponent plays vision of the future, can i see the cards", "no"),
        ("I boosted Hercules Spectral Demigod. May I look at the card under him?", "no"),
    ],
    "who": [
        ("i play be king undisputed, who chooses which of their characters is banished", "opp"),
        ("I play Trust In Me. Who picks the mode?", "me"),
        ("i play sudden chill, do i get to choose the card they discard", "no"),
        ("i play the bare necessities, do i pick the card they discard", "yes"),
    ],
    "guard": [
        ("they have a tapped bodyguard and a tapped 3/3. must i attack the bodyguard", "yes"),
        ("they have a ready bodyguard and a tapped 3/3. must i attack the bodyguard", "no"),
        ("their bodyguard is exerted, must i challenge it rather than their location", "no"),
    ],
    "order": [
        ("with ransack, is the discard before the draw?", "no"),
        ("i challenge cursed merfolk ursulas handiwork, does the discard come before challenge damage", "yes"),
        ("i play merlin rabbit with magic broom illuminary keeper out, can i resolve the broom first", "yes"),
    ],
    "which first": [
        (
            "i sing friends on the other side with the muses proclaimers of heroes out. which goes first?",
            "Friends on the Other Side",
        ),
        ("i play be prepared. i have merlin rabbit and they have merlin goat. whose ability happens first", "me"),
        ("with ransack, do i draw before i decide what to discard", "yes"),
    ],
    "or no": [
        ("can i challenge their exerted ward guy with my 3/3 or does ward block that", "yes"),
        ("i just played stitch new dog. can he quest or does he have to wait", "no"),
        ("can dragon fire hit a ready guy or only exerted ones", "yes"),
        ("do i draw from merlin rabbit when he is bounced or only when he dies", "yes"),
        ("do i draw from kuzco wanted llama when he is bounced or is it just when he dies", "no"),
        ("can i smash their guy or does ward stop it", None),
    ],
    "effects": [
        ("i smash their resist 1 guy. does resist lower that", "yes"),
        ("i play merlin goat. is the lore optional", "no"),
        ("is be prepared an action", "yes"),
        ("is stitch new dog an action", "no"),
    ],
    "open words": [
        ("my 3 strength support guy quests and supports my 2/4, whats its strength now", 5),
        ("with 3 characters out mickey true friend costs me what", 3),
        ("does a 3/3 die to smash? what about a 3/4 with no damage?", "no"),
    ],
    "polarity": [
        ("cant i dragon fire a ward guy", "no"),
        ("is it against the rules to smash my own guy", "no"),
        ("they dragon fire my merlin goat, so no lore for me, right?", "no"),
        ("i smash their resist 3 guy, no damage right?", "yes"),
        ("they dragon fire my kuzco wanted llama, no trigger right", "no"),
        ("they bounce my kuzco wanted llama with mother knows best, no trigger right", "yes"),
        ("i smash their evasive guy, not legal right?", "no"),
        ("i play merlin rabbit, so i have to draw. do i?", "no"),
        ("cant dragon fire a ward guy right", "yes"),
        ("my opponent says i cant smash his evasive guy. can i", "yes"),
        ("a ward guy doesn't die to be prepared, does he?", "yes"),
        ("i have to draw with merlin rabbit, don't i?", "no"),
        ("my 3/3 cant challenge their exerted evasive guy, can he?", "no"),
    ],
    "no verb of its own": [
        ("my 2/2 into their exerted evasive, legal?", "no"),
        ("stitch new dog into their exerted goofy knight for a day, allowed?", "yes"),
        ("does be prepared ignore ward", "yes"),
        ("does dragon fire ignore ward", "no"),
        ("if i play be prepared, do my own characters go as well?", "yes"),
        ("if i play be prepared, do my items go too?", "no"),
    ],
    "the number matters": [
        ("does smash do the full 3 to a resist 1 guy", "no"),
        ("i quest with goofy knight for a day, thats 4 right", "yes"),
        ("i smash their resist 1 guy, so 3?", "no"),
        ("smash into resist 2. what gets through", 1),
    ],
    "wearing off": [
        ("i play rahr on my guy. does the bonus go away", "yes"),
        ("does rahr only last this turn", "yes"),
        ("does the ward from dodge only last this turn", "no"),
    ],
    "one and then the other": [
        ("with ransack do i discard and then draw", "no"),
        ("with ransack do i draw and then discard", "yes"),
        ("i sing be prepared with the muses proclaimers of heroes out. do the muses go first", "no"),
        ("i sing be prepared with the muses proclaimers of heroes out, what resolves first", "Be Prepared"),
    ],
    "how it stands afterwards": [
        ("how much strength does their 3/3 have after painting the roses red", 2),
        ("how many cards are in my hand after a whole new world", 7),
    ],
    "vanishing": [
        ("grab your sword on their undamaged palace guard spectral sentry. does he vanish", "no"),
        ("i smash their undamaged palace guard spectral sentry, does he vanish", "yes"),
    ],
    "which player first": [
        ("i play a whole new world, do i draw before they do", "yes"),
        ("i play a whole new world, do they draw before me", "no"),
    ],
    "the upshot": [("they dragon fire my merlin rabbit. does that count as him leaving, so i draw?", "yes")],
    "mine too": [("does grab your sword hit mine too", "no"), ("does be prepared hit mine too", "yes")],
    "which fighter": [
        ("my 3/3 challenges their 2/5. how much does he hit back for", 2),
        ("my 3/3 challenges their 2/5. how much do i take", 2),
    ],
    "another kind of answer": [
        ("can dragon fire only hit exerted guys", None),
        ("can i use lantern without exerting it", None),
        ("which card does sudden chill discard", None),
        ("do the draw and discard from ransack happen at the same time", None),
        ("how much damage is prevented when smash hits resist 2", None),
        ("i have 5 ink and play smash, how much ink is left", None),
        ("how much damage can hold still remove", None),
    ],
    "tallies": [("they have 5 lore and i play tangle. their total afterwards?", 4)],
    "any order": [("i play pawpsicle with maurices workshop out, can i choose the order of the triggers", "yes")],
    "lasting": [
        ("Does the -2 from Painting the Roses Red go away at the end of the turn?", "yes"),
        ("I used Elsa Snow Queen on his character. Will it still be exerted on his turn?", "no"),
        ("i played dodge on my guy. does the ward stay during their turn", "yes"),
        ("i played rahr on my guy. does the bonus last into their turn", "no"),
        ("elsa spirit of winter on their guy, does it stay exerted through their next turn", "yes"),
    ],
    "counts": [
        ("does stitch rock star count as a floodborn", "yes"),
        ("does stitch new dog count as a steel character", "no"),
    ],
    "picks": [
        ("can my opponent target my cogsworth grandfather clock", "no"),
        ("is cogsworth grandfather clock targetable", "no"),
        ("is stitch new dog a valid target for dragon fire", "yes"),
        ("can elsa spirit of winter pick the same character twice", "no"),
        ("does smash get through ward", "no"),
        ("does be prepared hit ward", "yes"),
    ],
    "arrivals": [
        ("must i play my bodyguard exerted", "no"),
        ("can simba protective cub come in ready", "yes"),
        ("does mother gothel withered and wicked enter damaged", "yes"),
    ],
    "parts": [
        ("With Elsa Spirit of Winter, must I exert two characters?", "no"),
        ("Must I pay 1 for Maurice's Workshop when I play an item?", "no"),
        ("can i play maleficent monstrous dragon without banishing anyone", "yes"),
        ("with let the storm rage on can i skip the damage and just draw", "no"),
        ("with friends on the other side can i draw only one card", "no"),
        ("can i heal just 1 with hold still", "yes"),
    ],
    "turned round": [
        ("does a resist 3 guy take no damage from smash", "yes"),
        ("smash on an undamaged 3/3, does it die or not", "yes"),
        ("does questing tap my guy", "yes"),
    ],
    "whose zone": [("mother knows best on their guy, does he go to my hand", "no")],
    "ink": [
        ("can i use the ink from one jump ahead this turn", "no"),
        ("can i spend the ink from fishbone quill right away", "yes"),
    ],
    "two at once": [
        ("I play Vision of the Future and see Smash and Brawl. Can I take both?", "no"),
        ("grab your sword on their undamaged 1/2 and their undamaged 1/5, do they both die?", "no"),
        ("can my 4/3 kill their exerted 3/4 and survive", "no"),
        ("my 3/3 challenges their 3/3, do they both die", "yes"),
        ("my 3/3 challenges their undamaged 3/4, do they both die", "no"),
        ("can my 2/2 challenge their 3/3 and survive", "no"),
        ("can my 5/5 challenge their evasive 1/1 and survive", None),
        ("with trust in me can i choose both options", None),
    ],
    "amounts": [
        ("does smash deal 2 or 3 damage to a resist 1 guy", 2),
        ("up to what cost can ariel spectacular singer sing", 5),
        ("how much willpower does their 3/5 have left after smash", None),
        ("how much strength does my guy gain from rahr", 3),
        ("my support guy gets work together, does he support twice", "no"),
        ("my 3/3 challenges their 2/9. how much damage?", 3),
        ("how much is mickey true friend with 3 characters out", 3),
    ],
    "amounts with no unit": [
        ("i quest with mickey brave little tailor, what do i get", 4),
        ("i play creative inspiration, what do i get", 4),
        ("i play this is my family, what do i get", None),
        ("creative inspiration, total draws?", 4),
        ("friends on the other side, is it 3?", "no"),
        ("smash on a resist 2 guy, how much", 1),
        ("my support 3/3 quests, how much does he pass on", 3),
        ("3 aliens in my discard, what does hamsterviel infamous scientist run me", 5),
        ("my 3/5 challenges their 2/6. damage back?", 2),
        ("grand pabbie oldest and wisest, i heal 3 off one guy. is that 2 lore or 6", 2),
    ],
    "a price, or what it does": [
        ("i shift stitch rock star onto stitch new dog, how much?", 4),
        ("i play friends on the other side, how much is it?", 3),
        ("i play friends on the other side, how much?", None),
        ("is 5 ink enough for dragon fire", "yes"),
        ("is 4 ink enough for dragon fire", "no"),
    ],
    "how things stand": [
        ("their 4/4 challenges my 2/9, what do i deal", 2),
        ("i'm on 10 lore and quest with mickey brave little tailor. that puts me at?", 14),
        ("my 3/5 challenges their 2/6. what's on mine afterwards", 2),
        ("queen of hearts losing her temper has 1 damage. how big is she", 4),
        ("i have 3 cards in hand and play friends on the other side, how many do i have now", None),
    ],
    "what is had, and not what is gained": [
        ("i'm on 4 lore and quest with elsa snow queen, how much lore do i have", 5),
        ("i'm on 4 lore and quest with elsa snow queen, how much lore will i be on", 5),
        ("i quest with elsa snow queen, how much lore do i have", None),
        ("my 3/7 has 2 damage and gets smashed. how much damage does he end up with", 5),
        ("mouse armor on my resist 1 guy, how much resist does he have", 2),
    ],
    "a number that is offered": [
        ("simba returned king attacks, 8 damage?", "yes"),
        ("simba returned king is attacked, he only deals 4 right", "yes"),
        ("milo thatch spirited scholar at a location, he's a 4/2 right", "yes"),
        ("milo thatch spirited scholar is not at a location. is he a 4/2?", "no"),
        ("is 2 damage enough to banish tuk tuk disarmingly cute", "no"),
        ("is 3 damage enough to banish tuk tuk disarmingly cute", "yes"),
    ],
    "of each, or of one alone": [
        ("miriam mendelsohn ticket holder, how many cards each", None),
        ("miriam mendelsohn ticket holder, is it just me who draws", None),
        ("miriam mendelsohn ticket holder, can opp refuse the card", "no"),
    ],
    "what stays was there": [
        ("Cut to the Chase: does he lose Rush when the turn ends?", "yes"),
        ("i use mouse armor on my guy. does he lose resist when the turn ends", "no"),
        ("Does the damage stay on my character after I shift onto it?", "yes"),
        ("does my guy stay exerted if i shift onto him", "yes"),
        ("does my guy stay ready if he quests", "no"),
    ],
    "other words for a duty": [
        ("is rapunzel letting down her hair optional", "no"),
        ("david xanatos charismatic leader, do i have a choice about drawing", "no"),
        ("fred big stomper and only my own location is out. am i stuck banishing it", "no"),
        ("my reckless guy is ready and dry, they have a location. must i do something before passing", "yes"),
        ("with ransack do i have to draw before i discard", "yes"),
        ("i play merlin rabbit with magic broom illuminary keeper out, must i resolve the rabbit first", "no"),
    ],
    "other words for what happens": [
        ("I Dragon Fire their Kuzco Wanted Llama. Do I get the card?", "no"),
        ("I Dragon Fire their Kuzco Wanted Llama. Do I get the draw?", "no"),
        ("does shield of virtue ready my guy", "yes"),
        ("is their mickey brave little tailor small enough for brawl", "no"),
        ("I play Christopher Robin Hunny Sage. Do I get to search my deck?", "yes"),
        ("my 4 willpower guy has 2 damage and takes 2 more. is he out?", "yes"),
        ("maid marian delightful dreamer, does the -2 run out at end of turn", "yes"),
        ("dig a little deeper, do i reveal the two", "no"),
    ],
    "threats": [
        ("Mother Will Protect You sung on my turn. Is the character safe from challenges on their next turn?", "yes"),
        ("is my exerted stitch new dog safe from attacks", "no"),
        ("is my ready stitch new dog safe from attacks", "yes"),
        ("is my exerted ward guy safe from challenges", "no"),
    ],
    "concessions": [
        ("grab your sword damages their aladdin prince ali even tho he has ward?", "yes"),
        ("dragon fire banishes their aladdin prince ali even tho he has ward?", "no"),
    ],
    "qualifiers": [
        ("my 2/2 attacks their tapped 1/3. is that enough", None),
        ("Copper Hound Pup showed me their hand earlier this turn. Can I look again now?", None),
        ("Pete Games Referee: does the action lock stay on if Pete gets banished?", None),
    ],
    "absences": [
        ("i play four dozen eggs, then a new character. does it get resist", "no"),
        ("my 0/4 challenges their 2/2, how much damage does theirs take", 0),
    ],
}


@pytest.mark.parametrize(("call", "verdict"), [case for cases in CALLS.values() for case in cases])
def test_the_likeliest_reading_answers_what_is_asked(library, call, verdict):
    likeliest = plainest(library, call)
    assert (likeliest and in_json(likeliest.trial.value)) == verdict


def test_what_a_keyword_gives_is_a_look_up(library):
    assert not field_of("what does ward give", [], library.vocabulary().classifications).asks
