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
    ("Flash - Efficient Clerk", "Abu - Bold Helmsman", "8.9.1", "All characters lose Rush"),
    ("But I'm Much Faster", PETER_PAN, "8.2.1", "can challenge it with Alert"),
    ("Sardine Can", "Dragon Fire", "8.15.1", "Bystander (exerted)"),
    ("Blessed Bagpipes", FLOUNDER, "6.2.3", "with 1 card under it"),
    ("Triton - Champion of Atlantica", FLOUNDER, "6.6.1.1", "your Plain Location"),
    ("Tiana - Celebrating Princess", "Smash", "1.2.2", "given that you have no cards in your hand"),
    ("Pete - Games Referee", "Smash", "1.2.2", "on the next turn your opponent plays"),
    ("Tiana - Restaurant Owner", FLOUNDER, "6.2.3", "-1 ¤, not 2"),
    ("Smash", "Marshmallow - Persistent Guardian", "4.6.2", "not in a challenge"),
    ("Smash", "Kuzco - Wanted Llama", "6.7.4", "waits until Smash has resolved"),
    ("Bestow a Gift", "Merida - Formidable Archer", "1.9.2.4", "doesn't trigger"),
    ("Namaari - Resolute Daughter", "Merida - Formidable Archer", "1.9.5", "still counts as dealing damage"),
    ("Grumpy - Bad-Tempered", "Weight Set", "6.6.1.1", "So Weight Set's Training triggers"),
    ("Break", "Kanine Krunchies", "1.8.1.4", "Puppy Bystander is banished"),
    ("Let It Go", STITCH, "8.10.7", "goes with it"),
    ("Just in Time", "Rapunzel - Gifted Artist", "6.1.7", "can't be shifted"),
    ("Morph - Little Imitator", "Mickey Mouse & Minnie Mouse - Adventuring Duo", "8.10.8.3", "That is legal"),
    ("Sun Yee - Red Panda Spirit", "Meilin Lee - Popular Red Panda", "8.10.8.5", "it alone returns to hand"),
    ("Simba - Protective Cub", "Pride Lands - Pride Rock", "8.3.3", "shields only characters"),
    ("Captain Hook - Forceful Duelist", "Pride Lands - Pride Rock", "8.5.1", "deals 3 damage"),
    ("Peter Pan - Fearless Fighter", FRIENDS, "8.9.1", "Rush only lets it challenge"),
    ("Ariel - Spectacular Singer", FRIENDS, "5.4.4.2", "even without Singer"),
    ("Fan the Flames", "Gaston - Arrogant Hunter", "8.7.3", "ready again"),
    ("Kida - Protector of Atlantis", FLOUNDER, "6.6.2", "counts as 0"),
    ("Maui - Half-Shark", "Cursed Merfolk - Ursula's Handiwork", "7.7.4.4", "resolve in that order"),
    ("Rafiki - Mystical Fighter", "Shenzi - Hyena Pack Leader", "1.2.2", "takes no damage"),
    (KUZCO, "Cheshire Cat - Not All There", "4.6.2", "while challenging, not while challenged"),
    ("Baloo - Ol' Iron Paws", "Smash", "1.2.2", "Bystander (7 ¤)"),
    ("You're Welcome", "Lyle Tiberius Rourke - Cunning Mercenary", "6.2.3", "ends up in your opponent's deck"),
    ("Mr. Manchas - Service with a Smile", "Belle - Of the Ball", "6.2.3", "Always On Time triggers. "),
    ("Jukebox", FRIENDS, "6.2.4", "the same name"),
    ("Ursula - Deceiver of All", "Sudden Chill", "6.1.7", "played a second time"),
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
    ("Candy Drift", "Plasma Blaster"),
    ("Buzz Lightyear - Grounded", FLOUNDER),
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


def test_a_card_in_a_hidden_zone_is_no_example(judge):
    assert judge.interact("Develop Your Brain", "Magic Mirror")["answer"].endswith("in the scenes tried.")


def test_a_plain_singer_is_told(judge):
    assert "Mickey Mouse can sing it" in judge.interact("Mickey Mouse - True Friend", FRIENDS)["answer"]


def test_a_trigger_that_any_card_would_set_off_gives_way(judge):
    [finding] = judge.interact("Nick Wilde - Toy Drive Officer", FLOUNDER)["findings"]
    assert "Support" in finding["summary"]


def test_ward_is_no_finding_where_the_card_would_be_gone_otherwise(judge):
    findings = judge.interact("We Could Be Immortals", "Ratigan - Greedy Genius")["findings"]
    assert [each["summary"] for each in findings if "Ward" in each["summary"]] == []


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
