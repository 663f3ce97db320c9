"""What a call tells: its deeds, their order, turns and sides, and what sets a card off."""

import pytest

from resolver.rulings.verdict import in_json
from tests.resolver.calls.heard import plainest

TOLD = {
    "a cause": [
        ("I played Tinker Bell Giant Fairy last turn. They play a 1/1 now. Does it take 1?", "no"),
        ("Does Merlin Goat give extra lore when he quests?", "no"),
        ("Minnie Quick-Thinking Inventor gave their 3/3 -2 strength. I challenge it with my 2/2. Does mine die?", "no"),
        ("Their Pete Games Referee's ability is active. Can I play Smash?", "no"),
        ("Hero Work has resolved and then I play Stitch New Dog. Does he get the +1 strength?", "no"),
    ],
    "a lent ability": [
        ("My Stitch New Dog is dry and I play Food Fight! Can he tap to deal damage to their 2/2?", "yes"),
    ],
    "who attacks": [
        ("Opp took out my Cursed Merfolk by swinging into it. Do they discard?", "yes"),
        ("On my turn my Nibs Lost Boy dies in a challenge. Does he return to my hand?", "yes"),
        ("My Sir Ector Blustery Knight trades with their 5/1 on my turn. Do I draw?", "yes"),
    ],
    "a price": [
        ("I played Dumbo Ninth Wonder this turn. May I exert him and pay 1 to draw a card?", "no"),
        ("Can I discard McDuck Manor to shift Aladdin Brave Rescuer?", "yes"),
        ("What does it cost to shift Stitch Rock Star?", 4),
        ("I paid for Jousting Match with a drop. How much damage does it deal to their 6/6?", 5),
    ],
    "a repeat": [
        ("I used Dinglehopper. Can I do that again this turn?", "no"),
        ("I boosted Cheshire Cat Inexplicable already this turn, can I do it again?", "no"),
        ("I boosted Cheshire Cat Inexplicable last turn, can I do it again?", "yes"),
        ("Cubby Mighty Lost Boy moves to a location and then to another. What is his strength?", 9),
        ("I ink Smash. Can I ink Brawl too?", "no"),
        ("I already inked this turn. Can I ink Brawl?", "no"),
        ("I use Lead the Way twice on my Stitch New Dog. What is his strength?", 6),
    ],
    "a name as a verb": [
        ("They Dragon Fire my Kuzco Wanted Llama. Do I draw?", "yes"),
        ("My Kuzco Wanted Llama eats a Smash. Can I draw?", "yes"),
    ],
    "singing together": [
        ("Sing Together 7 with a 2 drop and a 4 drop, is that legal?", "no"),
        ("Sing Together 6 with a 2 drop and a 4 drop, is that legal?", "yes"),
    ],
    "order and turns": [
        ("Last turn they played Pete Games Referee and quested with a 2/2. Can I play Smash?", "no"),
        ("Before I play Stitch New Dog I play Hero Work. Does he get the +1 strength?", "no"),
        ("Can Brawl banish their 3/3 if I give it -1 strength first?", "yes"),
    ],
    "a card's leave": [
        ("I banished their character in a challenge. Can I play LeFou Opportunistic Flunky for free?", "yes"),
        (
            "I discard Look What You've Done to Tinker Bell Tiny Tactician. May I play the action from my discard?",
            "yes",
        ),
    ],
    "several challenges": [
        ("I attack their 1/5 with a 2/2, then with a 3/3. Is it banished?", "yes"),
        ("My 2/2 and my 3/3 both attack their exerted 1/5. Does it die?", "yes"),
        ("My Simba Protective Cub lost a fight on their turn. Does Musketeer Tabard draw me a card?", "yes"),
    ],
    "what goes on from a deed": [
        ("I gave my 2/2 Challenger +1 and attacked their 1/4. Does it die?", "no"),
        ("I supported my 2/2 with a 3 strength guy. How much damage does the 2/2 deal when it attacks?", 5),
        ("I inked and then used Fishbone Quill. Can I ink again?", "no"),
        ("I pump Stitch Little Trickster twice. What is his strength?", 3),
    ],
    "ink to pay with": [
        ("Can I play Smash for 2 ink?", "no"),
        ("Can I play Smash with 1 ink and an ink drop?", "no"),
        ("Can I play Smash with 2 ink and an ink drop?", "yes"),
    ],
    "other words for a turn action": [
        ("I ran my 3/3 into their 2/2. Does mine live?", "yes"),
        ("I play Stitch Rock Star over my dry Stitch New Dog. Can he quest?", "yes"),
        ("Can I tap Stitch New Dog for lore the turn I play him?", "no"),
    ],
    "one step after another": [
        ("Can I quest with Ariel Spectacular Singer and then sing Friends on the Other Side with her?", "no"),
        ("They played Stitch New Dog and passed. Can I challenge him?", "no"),
    ],
    "what must have come first": [
        ("Vitalisphere on the character I just played. Can he challenge?", "yes"),
        ("I quest with a 2 lore character who has -1 lore on him. How much do I gain?", 1),
        ("Mulan Elite Archer hits their location. Does Triple Shot trigger?", "no"),
    ],
    "whom a question is about": [
        ("1 strength into resist 2, how much goes through", 0),
        ("My 4 strength guy challenges a 2/6 with resist 1, how much damage does it take?", 3),
        ("Robin Hood Capable Fighter pings their 3/3. Does he take damage back?", "no"),
        ("Violet Learning New Powers moves 1 damage onto their resist 2 guy, does it stick?", "yes"),
        ("Player wants Sebastian Court Composer, dry and ready, to sing Let It Go. Legal?", "no"),
        ("I shifted onto a guy I played this turn, can the floodborn quest?", "no"),
        ("Can Rolly Chubby Puppy use his Support on himself?", "no"),
    ],
    "what a card makes a player do": [
        ("Opp plays Lady Tremaine Imperious Queen, can I pick my own ward guy to banish?", "yes"),
        ("Be King Undisputed and my only character has Ward. Do I have to banish it?", "yes"),
        ("My husband used Laugh Canister and picked me. Do I have to ink my top card?", "no"),
        ("Ursula Deceiver of All sings Friends on the Other Side and replays it, how many cards do I draw?", 4),
    ],
    "damage that is moved": [
        ("I boost Cheshire Cat Inexplicable and move 2 damage off my guy onto their resist 2 guy. How much lands?", 2),
    ],
    "whose card it is": [
        ("Can I quest with their character?", "no"),
        ("Can I use their Pawpsicle?", "no"),
        ("Sudden Chill into their Kronk Laid Back, I have Prince John Greediest out. Does John trigger?", "no"),
        ("Belle Accomplished Mystic moves damage off my guy, does that set off my Mirabel Family Guardian?", "yes"),
        ("Beast Wolfsbane comes down, does my damaged ward guy get tapped?", "yes"),
    ],
    "a verb that stands for another": [
        ("I killed their Kuzco Temperamental Emperor with my 6/6. Do I lose my guy?", "yes"),
        ("My 3/4 attacks their undamaged 2/2, do I lose my character?", "no"),
        ("Opposing character exerts to challenge. Does Source of the Vine trigger?", "no"),
    ],
    "what is told, and no echo of a card": [
        ("Kuzco Wanted Llama got bounced. Do I draw?", "no"),
        ("Seldom All They Seem on their 4/4, then it gets +3 strength. What is its strength?", 4),
        ("My Mickey Mouse Best in Town is dry and ready but I don't want to quest. Can I end my turn?", "no"),
        ("My undamaged 5/5 is dealt 3, healed for 2, then dealt 3. Is it banished?", "no"),
    ],
    "several cards at once": [
        ("Can two characters each sing a song in one turn?", "yes"),
        ("I have 3 ink. Can I play Stitch New Dog and Mickey Mouse True Friend?", "no"),
        ("I have 4 ink. Can I play Stitch New Dog and Mickey Mouse True Friend?", "yes"),
    ],
    "the turn that is meant": [
        ("Elsa Spirit of Winter froze my character. Does it ready on my turn?", "no"),
        ("I used Lantern last turn, do I get the discount this turn?", "no"),
        ("My opponent is attacking, can I play Smash?", "no"),
        ("I end my turn. Can I still quest with Mickey True Friend?", "no"),
        ("I play Mickey True Friend and end my turn. Can he quest next turn?", "yes"),
        ("I played Pete Games Referee two turns ago, can they play actions?", "yes"),
        ("How much cheaper is my next character with Lantern?", 1),
    ],
    "an ability called by its effect": [
        ("Taran Pig Keeper quests. Can I give his Support strength to their 2/2?", "yes"),
        ("Let It Go on Baloo von Bruinwald XIII, do they get the 2 lore?", "no"),
        ("I have Rafiki Ethereal Guide. On their turn they Let It Go my 2/2. Does Rafiki's draw trigger?", "no"),
    ],
    "a total": [
        ("My Alice Growing Girl is pumped to 10 strength and quests. How much lore do I gain?", 5),
        ("My deck is empty and I quest up to 20. Who wins?", "me"),
    ],
    "the step that is asked about": [
        ("Can I play Woolter & Jesse exerted and then challenge?", "no"),
        ("Pongo Determined Father just hit the board, 2 ink left. Twilight Bark right away ok?", "yes"),
        ("I just played Elsa Fierce Protector, 0 ink left. Ice Over right now ok?", "no"),
        ("I tap Lantern then play Smash, does it cost 2?", "no"),
        ("I have 2 ink. Can I Smash?", "no"),
        ("I have 3 ink. Can I Smash?", "yes"),
        ("Merlin Self-Appointed Mentor was just played. Can he Support?", "no"),
        ("I quest with Merlin Self-Appointed Mentor. How much does he Support for?", 3),
    ],
    "for free": [
        ("I play Just in Time. Can I play Te Ka Heartless?", "no"),
        ("I play Just in Time. Can I play Olaf Friendly Snowman?", "yes"),
        ("Can I use Just in Time to put out Te Ka Heartless without paying for her?", "no"),
        ("Can I shift Stitch Rock Star for free?", "no"),
        ("HeiHei At the Crosswalk isn't at a location. Can he move for free?", "no"),
        ("HeiHei At the Crosswalk is at Fairy Ship. Can he move to Pride Rock for free?", "yes"),
    ],
    "a card that only stands by": [
        ("I have Elsa Exploring the Unknown out and play another character. Do I draw?", "no"),
        ("Vanellope Candy Mechanic is out and I quest with Olaf Friendly Snowman. Does their guy get -1?", "no"),
        ("I pass with Kuzco Wanted Llama in play. Do I draw?", "no"),
        ("I draw Merlin Goat. Do I gain a lore?", "no"),
        ("I have Smash in hand and challenge their 2/5 with my 2/2. Does it die?", "no"),
    ],
    "another moment": [
        ("I end my turn with Queen's Sensor Core and a Princess out. Do I gain a lore?", "no"),
        ("I play a Princess with Queen's Sensor Core out. Do I gain lore right away?", "no"),
        ("I already played Elsa Exploring the Unknown and quested with someone. Can I draw now?", "no"),
        ("I banished their Pete Games Referee. Can I play Smash now?", "no"),
        ("Tinker Bell Most Helpful gave my guy Evasive. Does he still have it on their turn?", "no"),
        ("They Smashed my 3/5 last turn and Smash it again now. Is it dead?", "yes"),
    ],
    "what isn't done": [
        ("I didn't use Lantern. What does Te Ka Heartless cost?", 6),
        ("Olaf Friendly Snowman didn't quest. Can their guy challenge him?", "no"),
        ("I didn't shift Omnidroid V10. How much does Smash do to him?", 3),
        ("I play Elsa Exploring the Unknown and decline. Do I draw?", "no"),
    ],
    "what is told late": [
        ("My 2/3 attacks their 3/3 once I've played Kida Guardian of the Path on it. Does mine survive?", "yes"),
        ("My 2/3 attacks their 3/3. I played Kida Guardian of the Path on it earlier. Does mine survive?", "yes"),
        ("I challenge their 3/3 with my 2/3, then play Kida Guardian of the Path on it. Does mine survive?", "no"),
        ("I played a Hero then Super Suit, can I tap it and draw?", "yes"),
    ],
    "ink": [
        ("Can I play Smash and Twin Fire with 4 ink?", "no"),
        ("Can I play Smash and Twin Fire with 5 ink?", "yes"),
        ("Can I shift Stitch Rock Star for 3?", "no"),
        ("Can I shift Stitch Rock Star for 4?", "yes"),
        ("I tap Lantern. Can I play Te Ka Heartless for 5?", "yes"),
        ("Can I move Olaf Friendly Snowman to Fairy Ship without paying?", "no"),
        ("Jousting Match paid with ink, how much damage?", 2),
        ("I play Go Go Tomago Darting Dynamo with my last 2 ink. Their guy has 3 damage. Can I gain the lore?", "no"),
        ("I play Gramma Tala Spirit of the Ocean then ink. Do I get the lore?", "yes"),
    ],
    "the order as told": [
        ("Boost Tamatoa Seeker of Shine once then quest with him, how much lore?", 2),
        ("I Candy Drift my guy, bounce him and play him again. Is he banished when my turn ends?", "no"),
    ],
    "one's own card": [
        ("Does Iago Giant Spectral Parrot get banished when I use my own Swordplay on him?", "no"),
    ],
}


def likeliest_verdict(library, call):
    likeliest = plainest(library, call)
    return likeliest and in_json(likeliest.trial.value)


@pytest.mark.parametrize(("call", "verdict"), [pair for pairs in TOLD.values() for pair in pairs])
def test_the_likeliest_reading_has_the_verdict(library, call, verdict):
    assert likeliest_verdict(library, call) == verdict


@pytest.mark.parametrize(
    "call",
    [
        "Can my Stitch New Dog challenge Goofy Knight for a Day and survive?",
        "Can my guy attack himself?",
        "Can I quest with two characters at once?",
        "I didn't challenge with Goofy Super Goof. Do I gain 2?",
        "Can I use Vanellope Candy Mechanic's ability without questing?",
        "I ink Smash. Does it deal damage?",
        "I Boosted Cheshire Cat Inexplicable and want to look at the facedown card. Allowed?",
        "Madam Mim Fox returned my Stitch New Dog. Does he keep his damage?",
        "Can I sing an action?",
        "Lilo Rock Star quests, can I grab a 2 drop from my discard and quest with that too?",
        "Lilo Escape Artist is in my discard at the start of my turn. Can I bring her back without paying?",
        "Can Hyperia City Express move my guy to their location?",
        "The Horned King Merciless Master is exerted, can I replay a 4 drop from discard with zero ink up?",
        "If I ink Merlin Rabbit, do I draw a card?",
        "Can I shift Aladdin Brave Rescuer by banishing a location?",
    ],
)
def test_no_yes_comes_of_dropping_a_verb(library, call):
    assert likeliest_verdict(library, call) != "yes"
