"""Noun phrases, numbers, owners, denials and small talk: the likeliest reading of each call has the right verdict."""

import pytest

from resolver.calls import candidates
from resolver.lookups.naming import Namer
from resolver.rulings.verdict import in_json
from resolver.situations.card_texts import CardTexts

VERDICTS = {
    "two senses of deal with": [
        ("Can Smash deal with their undamaged 2/5?", "no"),
        ("My 3/3 challenges their exerted 1/6. How much does my 3/3 deal with Challenger +2?", 5),
    ],
    "a rule against it": [
        ("Is there a rule against challenging a ready character?", "yes"),
        ("Is there anything wrong with challenging an exerted character?", "no"),
    ],
    "true or false": [("True or false: Smash can choose their Ward character.", "no")],
    "being alone": [("Luisa Rock of the Family is all alone. Does she get +2?", "no")],
    "a number in a word": [("I have half a dozen ink. Can I play Be Prepared?", "no")],
    "a name in apposition": [("My only item, Pawpsicle, is banished. Does my Noi Orphaned Thief have Ward?", "no")],
    "a keyword that is lost": [
        ("My only item, Pawpsicle, is banished. Does my Noi Orphaned Thief lose Ward?", "yes"),
        ("I have Pawpsicle and Lantern. Pawpsicle is banished. Does my Noi Orphaned Thief lose Ward?", "no"),
    ],
    "a name that is taken back": [
        ("smash on their undamaged stitch new dog, sorry i mean maui hero to all. does he die", "no"),
        ("smash on their undamaged maui hero to all, sorry i mean stitch new dog. does he die", "yes"),
    ],
    "the object of an action": [("They have an undamaged 1/1 and a 5/5 with Ward. Can I Smash the big one?", "no")],
    "going on with an item": [("i have fishbone quill and used it once, can i keep using it", "no")],
    "itself as the object": [("can yzma scary beyond all reason shuffle herself in", "no")],
    "hers and not mine": [("Can my Pluto Rescue Dog heal one of her characters instead of mine?", "no")],
    "the target of a challenge": [
        ("Archimedes Exceptional Owl is picked as the target of a challenge. Does his player draw?", "no")
    ],
    "a one after an action": [("They have two Ward characters. Can I Smash one?", "no")],
    "going on with a deed": [("My 3/5 challenged and survived. Can it keep attacking?", "no")],
    "the end of the game": [
        ("I'm on 19 and play Merlin Goat. Is that game?", "yes"),
        ("I'm on 17 and play Merlin Goat. Is that game?", "no"),
        ("Opp is at 19 and plays Merlin Goat. Game over?", "yes"),
    ],
    "who went first": [
        ("I'm on the draw, turn 1 with one ink. Can I play Liquidator Iced Over?", "yes"),
        ("I'm on the play, turn 1 with one ink. Can I play Liquidator Iced Over?", "no"),
    ],
    "a what that asks for a number": [("My 3/5 challenges their exerted 1/6. What does mine deal?", 3)],
    "the price of a shift": [("I shifted a 7 cost for 4 onto a dry base. Can it sing a 7?", "yes")],
    "being in range": [
        ("Their undamaged 2/3, is it in Smash range?", "yes"),
        ("Their undamaged 2/4, is it in Smash range?", "no"),
    ],
    "a choice": [
        ("Is it up to me whether I draw with Stitch Rock Star?", "yes"),
        ("Is Merlin Goat's lore a may ability?", "no"),
    ],
    "a trade": [
        ("Does my 3/3 trade with their exerted 3/3?", "yes"),
        ("Does my undamaged 3/4 trade with their exerted 3/3?", "no"),
    ],
    "a defence": [("Is Evasive a defence against Dragon Fire?", "no"), ("Does Ward rule out their Smash?", "yes")],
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
    "a card told by what it does": [("Does my 3 damage action banish their undamaged 1/3?", "yes")],
    "a judge's player": [("Player challenges an exerted 1/2 with their 3/3. Does their character survive?", "yes")],
    "players by their roles": [("NAP has a Ward character. Can AP choose it with Smash?", "no")],
    "damage with no number": [("Their 1/4 has a damage counter on it. Does Smash banish it?", "yes")],
    "and so is": [("Their Bodyguard is exerted and so is their 2/2. Can I challenge the 2/2?", "no")],
    "some of a group": [("I have 3 characters and one of them sings Strength of a Raging Fire. How much damage?", 3)],
    "a relative clause": [("Can my 3/3 challenge their 2/2, which is still standing up?", "no")],
    "a question with no mark": [("We want to know if a drying character can quest.", "no")],
    "an owner in a relative clause": [
        ("Can I choose a Ward character I control with Smash?", "yes"),
        ("Can Smash choose a Ward character that I don't control?", "no"),
    ],
    "a denied turn": [("It isn't my turn. Can I play Smash?", "no")],
    "a keyword that one lacks": [
        ("Theirs is an exerted Evasive. Mine has Rush but not Evasive. Can mine attack theirs?", "no")
    ],
    "facts in brackets": [("My Stitch Rock Star (3/5) challenges their exerted 4/3. Does theirs die?", "yes")],
    "a kind of Shift": [("Can a character with Universal Shift shift onto my character with a different name?", "yes")],
    "a participle": [("I play a 1/1 and have a dry 2/2. Can the played character quest?", "no")],
    "a comparison": [
        ("My opponent has more lore than I do. If I play Scout Ahead, do I gain lore?", "yes"),
        ("I have more lore than my opponent. If I play Scout Ahead, do I gain lore?", "no"),
    ],
    "a sentence of chatter": [("Our leaflet has gone astray. Can an exerted character quest?", "no")],
    "a denial left short": [("Their exerted 2/2 has Evasive and my 3/3 doesn't. Can my 3/3 challenge it?", "no")],
    "a fact about a list": [("Their Bodyguard and their 1/1 are exerted. Can I challenge the 1/1?", "no")],
    "numbers after a noun": [("Attacker 4/3, defender 2/4. Is the defender banished?", "yes")],
    "a card's own player": [
        ("Their 2/2 is exerted, with a ready Bodyguard beside it. Can I challenge the 2/2?", "yes")
    ],
    "the other one": [("Mickey Mouse True Friend is drying and my other guy is dry. Can the other one quest?", "yes")],
    "a group and its members": [
        ("They have two exerted characters: a Bodyguard and a 1/1. Can I challenge the 1/1?", "no")
    ],
    "damage taken before": [("Their 1/4 has taken 2 damage. Does Fire the Cannons banish it?", "yes")],
    "Willpower left": [("Their exerted 3/3 has 1 health left. I challenge it with my 1/4. Does theirs die?", "yes")],
    "a number before a keyword": [("Their undamaged 1/2 has +2 Resist. Does Smash banish it?", "no")],
    "a slip of the thumb": [("can my 2/2 chalenge my oponent's exerted evasvie guy", "no")],
    "a list under a heading": [("Their board: tapped Bodyguard, tapped 1/1. Can I attack the 1/1?", "no")],
    "a number for each": [("My two dry characters cost 4 and 3. Can they sing a Sing Together 8 song?", "no")],
    "one that is passed over": [
        ("They have an exerted Bodyguard and an exerted 1/1. Can I attack the 1/1 and ignore the Bodyguard?", "no"),
    ],
    "first": [("My 2/2 challenges their 2/2. Does mine survive, since I attacked first?", "no")],
    "your opponent": [("Can you choose your opponent's Ward character with Smash?", "no")],
    "her own": [("My wife plays Smash on her own Ward character. Can it choose that character?", "yes")],
    "one each": [("We each have a Ward character. Can I choose theirs with Smash?", "no")],
    "members by their states": [("I have two 2/2s, one dry and one drying. Can the drying one quest?", "no")],
    "two denials": [("My guy has no Evasive or Alert. Can he challenge their exerted Evasive?", "no")],
    "no things of two types": [("I have no items or locations. How much does Tamatoa So Shiny quest for?", 1)],
    "one of a group": [("They have two Pawpsicles out. Can Benja Guardian of the Dragon Gem choose one?", "yes")],
    "someone after a name": [("They have an exerted Bodyguard. Can I Dragon Fire somebody else?", "yes")],
    "his, of a character": [("Hidden Cove, my 2/2 is there, what's his willpower?", 3)],
    "a bonus that is had": [("I quest with a 2 lore guy who has -1 lore on him. How much do I gain?", 1)],
    "another of a keyword": [("My guy has Resist +1 and gets another Resist +1. How much does Smash deal to him?", 1)],
    "adjectives with a comma": [("Can a dry, ready character quest?", "yes")],
    "a question put as a denial": [("Doesn't Dragon Fire banish their 2/2?", "yes")],
    "a keyword that is needed": [
        ("Their exerted guy has Evasive. Do I need Evasive to attack it?", "yes"),
        ("Their exerted guy has Alert. Do I need Evasive to attack it?", "no"),
    ],
    "a first target": [("Their Bodyguard and their 1/1 are exerted. Can I challenge the 1/1 first?", "no")],
    "a name between commas": [("Can I put Madame Medusa, The Boss, in my inkwell?", "no")],
    "a short word that looks like a verb": [("Can Smash pick one of their Ward characters?", "no")],
    "on it, of a target": [
        ("Her guy has Ward. Can I use Smash on it?", "no"),
        ("They have a Ward guy. Can I point Smash at it?", "no"),
    ],
    "up": [("Their guy is still up. Can I attack him?", "no")],
    "too": [("Their 1/1 is exerted, their Bodyguard too. Can I attack the 1/1?", "no")],
    "exerting for a song": [
        ("Can I tap my dry 3 drop for Friends on the Other Side?", "yes"),
        ("Can I tap my dry 2 drop for Friends on the Other Side?", "no"),
    ],
    "or not, for a question mark": [("Their guy is ready. Can I attack him or not", "no")],
    "a new one": [("Can I quest with a new guy?", "no")],
    "an item by its last word": [("I have Ice Block. Can the block pick their Ward guy?", "no")],
    "the former and the latter": [
        ("I have a dry 5/5 and a drying 1/1. Can the former quest?", "yes"),
        ("I have a dry 5/5 and a drying 1/1. Can the latter quest?", "no"),
    ],
    "an ordinary one": [("Can a normal character challenge an exerted Evasive guy?", "no")],
    "a remark": [("I love this deck, but can Smash choose their Ward character?", "no")],
    "a score": [
        ("I'm up 19 to 12. I play Merlin Goat. Do I win?", "yes"),
        ("I'm down 19 to 12. I play Merlin Goat. Do I win?", "no"),
    ],
    "both on a score": [("Both at 19. I play Merlin Goat. Who wins?", "me")],
    "a no put into words": [("Can my drying guy sing a 2 cost song, or does he have to wait?", "no")],
    "a question about what is forbidden": [("Is it illegal to challenge a ready character?", "yes")],
}
UNREAD = [
    "Can Street Musician Miguel sing a 3 with my discard empty? What if there's a song in there?",
    "I have scant ink. Can I play Be Prepared?",
    "My three characters total 7 cost. Can they sing Under the Sea?",
    "Does Smash hit all their guys or just one?",
    "My guy is about to be dry. Can he quest?",
    "My 3/3 has +2 strength. What's his printed strength?",
    "My guy is down. Can he quest?",
    "Is their exerted 5/5 too big for my 1/1 to banish?",
    "The app says he is petrified. Can my guy quest?",
    "Can I safely challenge their exerted 5/5 with my 1/1?",
    "Can the Mickey Mouse True Friend song banish their 1/1?",
    "Their guy has Ward or Evasive. Can Smash choose it?",
    "Does Smash deal at least 2 damage to a Ward character?",
    "Does my Resist +1 character take full damage from Smash?",
    "Can my two characters challenge their exerted 5/5 together?",
    "I have a few items in play. How much does Tamatoa So Shiny quest for?",
    "I have a 3/3, and he is petrified. Can he quest?",
    "Mom's character has Ward. Can Dad's Dragon Fire choose it?",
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
