"""What is found, and what is left out, for each kind of meeting."""

from dataclasses import replace

import pytest

from resolver import JudgeError
from rules_db.cards import AbilityText
from tests.resolver.interactions.test_pairs import assert_replays

KUZCO, BEAST = "Kuzco - Temperamental Emperor", "Beast - Selfless Protector"
IAGO, FLOUNDER = "Iago - Giant Spectral Parrot", "Flounder - Voice of Reason"
COGSWORTH, PETER_PAN = "Cogsworth - Grandfather Clock", "Peter Pan - Never Landing"
STITCH, FRIENDS = "Stitch - Rock Star", "Friends on the Other Side"

FOUND = [
    ("Lady Tremaine - Imperious Queen", KUZCO, "8.15.1", "its own player chooses"),
    ("Tinker Bell - Giant Fairy", COGSWORTH, "8.15.2", "Ward doesn't protect Cogsworth"),
    ("Belle - Accomplished Mystic", COGSWORTH, "8.8.3", "put or moved"),
    ("Bestow a Gift", BEAST, "1.9.2.4", "isn't dealt"),
    (BEAST, BEAST, "6.5.8", "replaces that"),
    ("Grab Your Sword", IAGO, "8.14.1", "Vanish doesn't trigger"),
    ("Dragon Fire", "Marshmallow - Persistent Guardian", "6.2.3", "not in a challenge"),
    ("Mother Knows Best", "Kuzco - Wanted Llama", "6.2.3", "isn't being banished"),
    ("Brawl", "Captain Hook - Forceful Duelist", "8.5.1", "only while challenging"),
    (COGSWORTH, "Hercules - Divine Hero", "8.1.2", "Resist +3"),
    ("Tinker Bell - Most Helpful", PETER_PAN, "8.1.2", "changes nothing"),
    ("Cri-Kee - Good Luck Charm", PETER_PAN, "8.2.1", "That is legal"),
    ("Simba - Protective Cub", FLOUNDER, "8.3.3", "isn't legal"),
    ("Gaston - Arrogant Hunter", FLOUNDER, "8.7.3", "can't end"),
    ("HeiHei - Boat Snack", FLOUNDER, "8.13.1", "3 ¤, not 2"),
    ("Ariel - On Human Legs", FRIENDS, "1.2.2", "can't sing"),
    ("Under the Sea", "Cinderella - Ballroom Sensation", "8.11.1", "3 + 5"),
    ("Ursula - Deceiver of All", FRIENDS, "6.2.3", "draw 4 cards"),
    ("Morph - Space Goo", STITCH, "8.10.1", "That is legal"),
    ("Lantern", STITCH, "1.5.4", "shift Stitch for 3 ⬡"),
    ("Pete - Games Referee", "Be Prepared", "1.2.2", "isn't legal"),
    ("Mouse Armor", "Smash", "8.8.1", "is 2"),
    ("Kronk - Laid Back", "Sudden Chill", "6.5.4", "with nothing"),
    ("Diablo - Devoted Herald", "A Whole New World", "6.2.3", "triggers 7 times"),
    ("Koda - Talkative Cub", "Aladdin - Street Rat", "1.2.2", "can't lose lore"),
    ("Donald Duck - Flustered Sorcerer", "Merlin - Goat", "1.8.1.1", "25"),
    ("Elsa - Spirit of Winter", "Fan the Flames", "3.2.1.1", "an effect can still"),
    ("Rapunzel - Gifted with Healing", "Mother Gothel - Withered and Wicked", "6.7.9", "3 cards"),
    ("Ice Block", "Sisu - Empowered Sibling", "6.6.1.1", "Bystander is banished"),
    ("Fire the Cannons!", "Merida - Formidable Archer", "6.2.3", "4 damage"),
    ("Develop Your Brain", "Diablo - Devoted Herald", "1.12.3", "isn't drawing"),
    ("Rapunzel - Ready for Adventure", "Smash", "6.5.4", "no damage"),
    ("Gaston - Arrogant Hunter", PETER_PAN, "8.7.3", "That is legal"),
    ("Hiram Flaversham - Toymaker", "Pawpsicle", "6.2.3", "draw 2 cards"),
    ("Pride Lands - Pride Rock", FLOUNDER, "6.4.2.3", "4 ⛉, not 2"),
]
NOT_FOUND = [
    (FLOUNDER, "Stitch - New Dog"),
    ("Smash", FLOUNDER),
    ("Smash", "Dragon Fire"),
    ("Dragon Fire", PETER_PAN),
    ("The Plank", "Spooky Sight"),
    ("Maleficent - Sorceress", "Aladdin - Street Rat"),
    ("Peter Pan - Fearless Fighter", FLOUNDER),
    ("Shield of Arendelle", FLOUNDER),
]


@pytest.mark.parametrize(("first", "second", "rule", "words"), FOUND)
def test_found(judge, first, second, rule, words):
    findings = judge.interact(first, second)["findings"]
    wanted = [each for each in findings[:3] if rule in each["rules"] and words in each["summary"]]
    assert wanted, [(each["summary"], each["rules"]) for each in findings]
    assert_replays(judge, wanted[0])


@pytest.mark.parametrize(("first", "second"), NOT_FOUND)
def test_ordinary_play_is_no_finding(judge, first, second):
    answer = judge.interact(first, second)
    assert answer["findings"] == []
    assert answer["answer"].startswith("No special interaction")


def test_ordinary_play_is_still_told(judge):
    assert "Flounder is banished" in judge.interact("Smash", FLOUNDER)["answer"]


def test_the_order_of_the_cards_changes_nothing(judge):
    one, other = judge.interact(KUZCO, "Smash"), judge.interact("Smash", KUZCO)
    assert one["findings"] == other["findings"] != []


def test_official_rulings_on_either_card(judge, official):
    expected = {ruling.text for name in (BEAST, "Smash") for ruling in official.rulings(name)}
    assert {ruling["text"] for ruling in judge.interact("Smash", BEAST)["rulings"]} == expected != set()


def test_a_card_that_is_not_understood(judge, library, monkeypatch):
    odd = replace(library.card("Smash"), printings=(), abilities=(AbilityText(None, "Juggle three teapots."),))
    known = library.card
    monkeypatch.setattr(library, "card", lambda name, **how: odd if name == "odd" else known(name, **how))
    answer = judge.interact("odd", FLOUNDER)
    assert (answer["status"], answer["findings"]) == ("incomplete", [])
    assert "Juggle three teapots" in answer["answer"]


def test_an_unknown_card(judge):
    with pytest.raises(JudgeError):
        judge.interact("Zzyzx Qwerty", FLOUNDER)
