from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules_db.errors import AmbiguousCard, JudgeError, NotFound, UnknownCard
from tests.rules_db import invented


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("te ka heartless", "Te Kā - Heartless"),
        ("MAUI—HALF-SHARK", "Maui - Half-Shark"),
        ("Flotsam – Ursula’s “Baby”", 'Flotsam - Ursula\'s "Baby"'),
        ("flotsam and jetsam entangling eels", "Flotsam & Jetsam - Entangling Eels"),
        ("hei hei boat snack", "HeiHei - Boat Snack"),
        ("ursula deceiver", "Ursula - Deceiver"),
        ("Vaiana - Adventurer of Land and Sea", "Moana - Adventurer of Land and Sea"),
    ],
)
def test_spelling_that_never_matters(library, typed, meant):
    assert library.card(typed, exact=True).full_name == meant


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("malificent monsterous dragon", "Maleficent - Monstrous Dragon"),
        ("cogsworht grandfather clock", "Cogsworth - Grandfather Clock"),
        ("mim fox", "Madam Mim - Fox"),
        ("storm rage on", "Let the Storm Rage On"),
        ("smahs", "Smash"),
    ],
)
def test_a_typo_or_a_part_is_forgiven_or_offered(library, typed, meant):
    assert library.card(typed).full_name == meant
    with pytest.raises(UnknownCard, match="Did you mean") as error:
        library.card(typed, exact=True)
    assert error.value.suggestions == [meant]


@pytest.mark.parametrize("typed", ["Cogsworth", "cogswroth"])
def test_a_name_that_fits_several_cards_lists_them(library, typed):
    with pytest.raises(AmbiguousCard) as error:
        library.card(typed)
    assert error.value.candidates == sorted(card.full_name for card in library.cards() if card.name == "Cogsworth")


@pytest.mark.parametrize(
    "typed", ["Mickey Mouse - Brave Little Sailboat", "Black Lotus", "", "?!", "x" * 100_000], ids=len
)
def test_a_card_that_does_not_exist_is_not_taken_for_another(library, typed):
    with pytest.raises(UnknownCard) as error:
        library.card(typed)
    assert len(error.value.message) < 300


def test_every_card_is_found_by_its_name(library):
    names = library.card_names(quest=True)
    assert [library.card(name, exact=True).full_name for name in names] == names


def test_completion(small):
    assert small.complete("pip n") == ["Pip - Night Owl", "Pip - Night Owl Supreme"]
    assert small.complete("sup pi") == ["Pip - Night Owl Supreme"]
    assert small.complete("lulaby") == ["Lullaby"]
    assert small.complete(" ") == []


def test_a_rule_has_its_place_in_the_tree(library):
    rule = library.rule(" §8.10.8. ")
    assert [parent.title for parent in library.parents(rule)] == ["Keywords", "Shift"]
    assert [each.ref for each in library.subrules(rule)] == [f"8.10.8.{n}" for n in range(1, 7)]
    assert [each.ref for each in library.subrules(library.rule("8.1"))] == ["8.1.1", "8.1.2"]


def test_a_missing_rule_points_to_the_nearest(small):
    with pytest.raises(NotFound, match=r'no 8\.8\.9 in CR 2\.3\.0\. Did you mean "8\.8"'):
        small.rule("8.8.9")
    with pytest.raises(NotFound, match="lacks the Tournament Rules"):
        small.rule("3.7", "tournament")
    with pytest.raises(NotFound, match=r"It has 2\.3\.0"):
        small.rule("8.8", version="2.2.0")


@pytest.mark.parametrize(
    ("typed", "ref"),
    [
        ("banishes", "banish/banished"),
        ("strenght", "Strength"),
        ("face-down", "facedown"),
        ("ink drops", "ink drop"),
        ("turn action", "action, turn"),
        ("took damage", "take/took damage"),
        ("exerted", "exerted"),
        ("Resist +2", "8.8"),
        ("challenger", "8.5"),
        ("bodygaurd", "8.3"),
        ("temporary shift", "8.10.8.5"),
        ("flavor text", "5.2.9"),
    ],
)
def test_define(library, typed, ref):
    assert {entry.ref for entry in library.define(typed)} == {ref}


@pytest.mark.parametrize("typed", ["trample", "", "word"])
def test_what_is_no_term_is_not_defined(library, typed):
    with pytest.raises(NotFound):
        library.define(typed)


def test_search_reaches_every_kind_of_text(small, add):
    for document in (invented.RULES, invented.POLICY, invented.NOTES):
        add(small, document)
    found = {
        words: small.search(words)[0].passage.doc for words in ("yawning", "snore", "soft", "crumb", "can pip nap")
    }
    assert found == {"yawning": "cr", "snore": "cr", "soft": "glossary", "crumb": "tournament", "can pip nap": "ruling"}
    assert [hit.passage.ref for hit in small.search("lullaby", docs=["card"])] == ["Lullaby"]
    assert [ruling.ref[-3:] for ruling in small.rulings("Pip - Night Owl Supreme")] == ["(2)"]
    assert len(small.rulings("Pip - Night Owl")) == 2


@pytest.mark.parametrize("typed", ['"ward', "ward*", "-ward", "^ward)", "{ward}:", "ward\0"])
def test_search_syntax_stays_text(library, typed):
    assert library.search(typed) == library.search("ward") != []


def test_search_operators_are_words(library):
    assert library.search("NEAR(ward NOT resist") == library.search("near ward not resist") != []


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.text(st.characters(), max_size=30))
def test_any_text_gets_an_answer_or_a_message(library, typed):
    for look_up in (library.card, library.rule, library.define, library.search, library.complete):
        with suppress(JudgeError):
            assert look_up(typed) is not None


def test_threads_share_a_library(library):
    names = library.card_names()[:200]
    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(lambda name: library.card(name).full_name, names)) == names


def test_a_cards_rulings_are_not_repeated(library):
    assert [each.ref for each in library.rulings("Cheshire Cat - Not All There")] == [
        "Cheshire Cat - Not All There, clarification 1"
    ]


def test_a_name_inside_a_longer_title_is_no_mention(small, add):
    add(small, invented.NOTES.replace("Does Lullaby", "Does his Last Lullaby"))
    assert small.rulings("Lullaby") == []
    add(small, invented.NOTES)
    assert len(small.rulings("Lullaby")) == 1


def test_players_words_find_the_rule_with_or_without_the_official_text(library):
    assert "2.2.2" in [hit.passage.ref for hit in library.search("mulligan")]
