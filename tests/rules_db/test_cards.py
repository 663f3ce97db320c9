import gzip
import json
from dataclasses import asdict

import pytest

from rules_db.cards import AbilityText, CardRecord, Legality, read_cards
from tests.rules_db.invented import pool, printing

REMINDER = "A character with cost 2 or more can ⟳ to sing this song for free."


def only(*printings):
    [card] = read_cards(pool(*printings))
    return card


def action(id, text, name="Lullaby", **fields):
    return printing(id, name, effects=[text], fullText=text, **fields)


def test_an_ability_is_one_line_without_its_story_name():
    abilities = [{"fullText": "Ward (Be\nleft alone.)"}, {"name": "UP LATE!", "fullText": "UP\nLATE! ⟳, 2 ⬡ — Yawn."}]
    assert only(printing(1, "Pip - Night Owl", abilities=abilities)).abilities == (
        AbilityText(None, "Ward (Be left alone.)"),
        AbilityText("UP LATE!", "⟳, 2 ⬡ — Yawn."),
    )


def test_an_actions_paragraphs_are_one_text_apart_from_the_song_reminder():
    card = only(printing(1, "Lullaby", effects=[REMINDER, "Choose one:\n• Hum.", "Draw a card."]))
    assert [ability.text for ability in card.abilities] == [f"({REMINDER})", "Choose one: • Hum. Draw a card."]


def test_the_newest_regular_printing_governs():
    card = only(action(1, "Hum."), action(2, "Hum twice.", setCode="2"), action(3, "Flavor.", "LULLABY", baseId=1))
    assert (card.text, card.earlier_texts, card.aliases) == ("Hum twice.", ("Hum.",), ())
    assert [each.special for each in card.printings] == [False, False, True]


def test_a_printing_under_another_name_is_an_alias():
    assert only(action(1, "Hum."), action(2, "Hum.", "Berceuse", baseId=1)).aliases == ("Berceuse",)


def test_a_card_is_legal_if_any_printing_is():
    rotated = action(1, "Hum.", allowedInFormats={"Core": {"allowed": False, "allowedUntilDate": "2029-01-01"}})
    assert only(rotated).legality == (Legality("Core", False, "2029-01-01"),)
    assert only(rotated, action(2, "Hum.", setCode="2")).legality == (Legality("Core", True),)


def test_only_characters_have_the_names_that_an_ampersand_joins():
    assert only(printing(1, "Pip, Pop & Pup - Trio")).names == ("Pip, Pop & Pup", "Pip", "Pop", "Pup")
    assert only(printing(1, "Rock & Roll")).names == ("Rock & Roll",)


def test_a_correction_lapses_once_the_data_has_the_new_wording():
    assert only(action(1, "They gain Adventurous.", "This Growing Pressure")).correction is None


def test_a_record_survives_json(library):
    card = library.card("Hiram Flaversham - Toymaker")
    assert CardRecord.from_dict(json.loads(json.dumps(asdict(card)))) == card
    assert card.legality[1] == Legality("Infinity", False, None, "2026-03-26")


def test_the_real_pool(library):
    assert len(library.cards()) == 2680
    assert sum(card.quest for card in library.cards(quest=True)) == 104
    assert library.card("Microbots").max_copies is None
    assert library.card("Mickey Mouse - True Friend").abilities == ()
    assert {"Chip", "Harris", "Mr. Smee"} <= library.vocabulary().names
    assert {"Seven Dwarfs", "Song"} <= library.vocabulary().classifications


def test_five_cards_are_corrected_to_adventurous(library):
    corrected = [card for card in library.cards() if card.correction]
    assert len(corrected) == 5
    assert all("gains Adventurous" in card.text and "must quest" not in card.text for card in corrected)
    assert library.card("Gaston - Frightful Bully").text.endswith("gains Adventurous during their next turn.")


@pytest.mark.parametrize(
    ("file", "opener"), [("data/allCards.json", open), ("samples/allCards-format-2.1.1.json.gz", gzip.open)]
)
def test_no_printed_text_is_lost(shared, file, opener):
    def squeezed(text):
        return "".join(char for char in text if char not in " \n,()")

    with opener(shared / file, "rb") as stream:
        data = json.load(stream)
    printed = {each["id"]: squeezed(each["fullText"]) for each in data["cards"]}
    cards = [card for card in read_cards(data) if not card.correction]
    assert [c.full_name for c in cards if squeezed(c.text) not in {printed[each.id] for each in c.printings}] == []
