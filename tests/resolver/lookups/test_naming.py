import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from resolver.lookups.naming import Namer


@pytest.fixture(scope="module")
def namer(library):
    return Namer(library)


def found(namer, text):
    return [(text[each.start : each.end], *each.cards) for each in namer.mentions(text)]


def versions(library, name, fits=lambda card: True):
    return {card.full_name for card in library.cards() if card.name == name and fits(card)}


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("is my exerted [Maui - Hero to All] with 2 damage safe", "Maui - Hero to All"),
        ("their [wrecker ralph] dies", "Wreck-It Ralph - Raging Wrecker"),
        ("can [protective cub simba] quest", "Simba - Protective Cub"),
        ("I have [Stitch, New Dog], and 2 ink", "Stitch - New Dog"),
        ("does [Hiram the toymaker]'s ability work", "Hiram Flaversham - Toymaker"),
        ("[mim fox] bounces what", "Madam Mim - Fox"),
        ("[brave little tailor] quests", "Mickey Mouse - Brave Little Tailor"),
        ("can i sing [awnw]", "A Whole New World"),
        ("[WGCM] on a 5/5", "World's Greatest Criminal Mind"),
        ("opp sings [be prep] now", "Be Prepared"),
        ("can i point [along came zeus] at a location", "And Then Along Came Zeus"),
        ("two [mushus rockets] out", "Mushu's Rocket"),
        ("[malificent monsterous dragon] enters", "Maleficent - Monstrous Dragon"),
        ("my [hei hei boat snack] quests", "HeiHei - Boat Snack"),
        ("[spike suit dale] is out", "Dale - Ready for His Shot"),
        ("the [lilo & stitch team card] quests", "Lilo & Stitch - Fun-Loving Friends"),
        ("[Te Kā — Heartless] attacks", "Te Kā - Heartless"),
        ("[ursula deceiver] is played", "Ursula - Deceiver"),
        ("does [second star] draw me 5", "Second Star to the Right"),
        ("my [emo beast] is undamaged", "Beast - Tragic Hero"),
        ("i [smash] their guy", "Smash"),
        ("i play [bounce] now", "Bounce"),
        ("I cast [out of order]", "Out of Order"),
        ("[repair] on a location, how much comes off", "Repair"),
        ("can [break] target a warded item", "Break"),
        ("is the evasive from [dodge] gone by then", "Dodge!"),
        ("[Dodge!] on a dry character", "Dodge!"),
        ("when i tap [gold coin], who readies", "Gold Coin"),
        ("[smash] into a resist 2 guy", "Smash"),
        ("they [let it go'd] his best guy", "Let It Go"),
        ("[hold it back anymore] on an empty board", "Can't Hold It Back Anymore"),
        ("does my [tabard] work twice", "Musketeer Tabard"),
        ("could we [zeus] their location", "And Then Along Came Zeus"),
        ("can a 3 drop sing [bruno]", "We Don't Talk About Bruno"),
        ("the [zeus] song on a 5/5", "And Then Along Came Zeus"),
        ("can my 3 drop sing [friends]", "Friends on the Other Side"),
        ("they [cannons] my guy", "Fire the Cannons!"),
        ("opp [brawled] my guy", "Brawl"),
        ("he got [dragon fired], does he trigger", "Dragon Fire"),
        ("can [crab] give challenger", "Merlin - Crab"),
        ("does a 5/5 survive [launch]", "Launch"),
        ("is [Kenai, Protective], ready", "Kenai - Protective Brother"),
        ("[Cinderella, Dream Come] has 2 damage", "Cinderella - Dream Come True"),
        ("my [Rolly, the puppy one] is dry", "Rolly - Chubby Puppy"),
        ("can [Elsa, the 8 cost], quest", "Elsa - Spirit of Winter"),
        ("my [Elsa, the 8 cost,] is dry", "Elsa - Spirit of Winter"),
        ("i have [Elsa, the 8 cost], is she dry", "Elsa - Spirit of Winter"),
        ("[go go cutting edge] quests", "Go Go Tomago - Cutting Edge"),
        ("does [Elsa]'s Deep Freeze pick two", "Elsa - Spirit of Winter"),
        ("[Elsa Snow Queen] is wet, so can she use Freeze", "Elsa - Snow Queen"),
    ],
)
def test_the_words_that_name_one_card(namer, text, meant):
    said = text[text.index("[") + 1 : text.index("]")]
    assert found(namer, text.replace("[", "").replace("]", "")) == [(said, meant)]


@pytest.mark.parametrize(
    ("said", "name", "fits"),
    [
        ("elsa", "Elsa", lambda card: True),
        ("elsas", "Elsa", lambda card: True),
        ("herc", "Hercules", lambda card: True),
        ("tinkerbell", "Tinker Bell", lambda card: True),
        ("tigger", "Tigger", lambda card: True),
        ("tink", "Tinker Bell", lambda card: True),
        ("smee", "Mr. Smee", lambda card: True),
        ("blue hades", "Hades", lambda card: "Sapphire" in card.inks),
        ("2 drop anna", "Anna", lambda card: card.cost == 2),
        ("steel two-cost cindy", "Cinderella", lambda card: card.cost == 2 and "Steel" in card.inks),
        ("floodborn belle", "Belle", lambda card: "Floodborn" in card.classifications),
        ("evasive goofy", "Goofy", lambda card: any(each.text.startswith("Evasive") for each in card.abilities)),
        ("set 1 stitch", "Stitch", lambda card: any(each.set_code == "1" for each in card.printings)),
    ],
)
def test_a_loose_name_keeps_every_version_that_fits(namer, library, said, name, fits):
    [(words, *cards)] = found(namer, f"can my {said} quest")
    assert (words, set(cards)) == (said, versions(library, name, fits))


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("is Dale ready", "Dale"),
        ("can i shift Elsa", "Elsa"),
        ("is Goofy evasive", "Goofy"),
        ("i have Ariel singing a song", "Ariel"),
        ("it dies to Kronk right", "Kronk"),
        ("i play a new Stitch", "Stitch"),
        ("my 12 cost Anna", "Anna"),
        ("i quest Goofy, the evasive one stays home", "Goofy"),
        ("Zeus on the table, who goes first", "Zeus"),
        ("i have Chip in play", "Chip"),
    ],
)
def test_the_rest_of_the_sentence_picks_no_version(namer, library, text, name):
    [(words, *cards)] = found(namer, text)
    assert (words, set(cards)) == (name, versions(library, name))


@pytest.mark.parametrize(
    "text",
    [
        "a 4 cost song",
        "my ward guy has two 2 drops",
        "can i bounce or freeze a ready hero with Bodyguard",
        "my guy smashes into their Pirate",
        "we resolved them out of order, do they work together",
        "the other side of the table is empty",
        "Player B has an etb at eot, can we ID",
        "my sister has a red card",
        "we each have triggers in the bag",
        "may a second guy chip in for the song",
        "my little sister quests with the princess",
        "can i heal my little boy's character",
        "does bounce get round Ward",
        "can i pop my own item",
        "they wipe out my board",
        "can he sing songs",
        "can he sing above his cost",
        "can i sing four songs",
        "does resist cut down the damage",
        "Grandma bounced my guy",
        "smash into their guy with my 3/3",
    ],
)
def test_ordinary_words_name_no_card(namer, text):
    assert found(namer, text) == []


def test_and_joins_two_cards_and_an_ampersand_one(namer):
    assert [words for words, *_ in found(namer, "I have Lilo and Stitch")] == ["Lilo", "Stitch"]
    assert [words for words, *_ in found(namer, "I have Lilo & Stitch")] == ["Lilo & Stitch"]


def test_a_list_of_names_is_no_name_and_version(namer):
    assert [words for words, *_ in found(namer, "I have Pluto, Mickey, and Goofy")] == ["Pluto", "Mickey", "Goofy"]
    assert [words for words, *_ in found(namer, "I have Jetsam, Ursula, and Iago")] == ["Jetsam", "Ursula", "Iago"]


@pytest.mark.parametrize(
    ("text", "rivals"),
    [
        ("does my flower work", {"Flower - Shy Skunk", "Magic Golden Flower"}),
        ("does my cauldron work", {"Cauldron Born - Mindless Horde", "The Black Cauldron"}),
        ("zeus into a 3/3", {"Zeus - God of Lightning", "And Then Along Came Zeus"}),
    ],
)
def test_a_word_that_could_be_a_character_or_another_card_keeps_both(namer, text, rivals):
    [(_, *cards)] = found(namer, text)
    assert rivals <= set(cards)


def test_a_card_is_no_ability_when_a_player_uses_it(namer):
    assert found(namer, "I have Elsa Snow Queen and they use Freeze on her")[1] == ("Freeze", "Freeze")


def test_an_ordinary_word_recalls_a_card_named_in_the_text(namer):
    assert found(namer, "I have The Black Cauldron. I exert the cauldron.")[1] == ("cauldron", "The Black Cauldron")


def test_a_word_of_an_ability_names_no_other_card(namer):
    assert len(found(namer, "I have Maui's Fish Hook and The Black Cauldron, and use Rise and Join Me")) == 2


def test_a_bare_name_after_a_full_one_may_be_another_version(namer, library):
    _, (_, *cards) = found(namer, "My Elsa - Snow Queen challenges their Elsa")
    assert (cards[0], set(cards)) == ("Elsa - Snow Queen", versions(library, "Elsa"))


def test_every_full_name_gives_its_card_alone(namer, library):
    names = library.card_names()
    assert [name for name in names if [each.cards for each in namer.mentions(f"I play {name}")] != [(name,)]] == []


def test_loose_names_of_cards_drawn_at_random(namer, library):
    for card in random.Random(1).sample([card for card in library.cards() if card.version], 200):
        for said in (f"{card.inks[0]} {card.name}", f"{card.cost} drop {card.name}", f"{card.version} {card.name}"):
            [(_, *cards)] = found(namer, f"can i play {said.lower()} this turn")
            assert card.full_name in cards


@settings(max_examples=100, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(["elsa", "'s", "big", "2 drop", "the", "&", "mim", "fox", ","]) | st.text(max_size=4)))
def test_mentions_are_in_order_and_apart(namer, words):
    text = " ".join(words)
    edges = [edge for each in namer.mentions(text) for edge in (each.start, each.end)]
    assert [0, *edges, len(text)] == sorted([0, *edges, len(text)])


@pytest.mark.parametrize(
    ("asked", "meant"),
    [
        ("AWNW", "A Whole New World"),
        ("mickey true", "Mickey Mouse - True Friend"),
        ("elsa 8 cost", "Elsa - Spirit of Winter"),
        ("popsickle", "Pawpsicle"),
        ("the goat", "Merlin - Goat"),
        ("sail", "Sail the Azurite Sea"),
        ("what does rush boo do?", "Boo - Energetic Child"),
    ],
)
def test_a_name_alone_gives_the_one_card_that_fits(judge, asked, meant):
    answer = judge.ask(asked)
    assert (answer["status"], answer["cards"]) == ("resolved", [meant])


@pytest.mark.parametrize(
    ("asked", "likeliest"),
    [
        ("big tink", "Tinker Bell - Giant Fairy"),
        ("the rabbit", "Merlin - Rabbit"),
        ("blue hades", "Hades - Infernal Schemer"),
    ],
)
def test_a_name_that_fits_several_cards_offers_them(judge, asked, likeliest):
    answer = judge.ask(asked)
    assert answer["status"] == "incomplete"
    assert answer["options"][0] == {"label": likeliest, "ask": likeliest, "cards": [likeliest]}
    assert [option["label"] for option in answer["options"]] == judge.library.complete(asked, 99)[
        : len(answer["options"])
    ]


def test_an_option_asks_the_whole_question_again(judge):
    option = judge.ask("is blue hades inkable?")["options"][0]
    assert option["ask"] == "is Hades - Infernal Schemer inkable?"
    assert judge.ask(option["ask"])["answer"].startswith("Hades - Infernal Schemer is not inkable.")


@pytest.mark.parametrize("asked", ["help", "lore", "hero", "song", "red card"])
def test_an_ordinary_word_alone_is_no_card(judge, asked):
    assert judge.ask(asked)["kind"] != "card"


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("i storm their guy", "Let the Storm Rage On"),
        ("two guys at casita, how much lore", "Casa Madrigal - Casita"),
        ("gyrosensor out, i quest", "Aurelian Gyrosensor"),
    ],
)
def test_an_unknown_word_is_a_card_where_only_a_card_could_stand(namer, text, meant):
    assert [each.cards for each in namer.mentions(text)] == [(meant,)]


@pytest.mark.parametrize(
    "text",
    [
        "there was a storm last night",
        "can i bash my guy into theirs",
        "Three players. Anna has a Bodyguard. Can Ben challenge Carl's character?",
    ],
)
def test_ordinary_words_and_people_are_no_cards(namer, text):
    assert not namer.mentions(text)


def test_a_first_name_is_a_character_where_no_people_are_meant(namer):
    assert len(namer.mentions("Can Anna challenge Carl?")) == 2
