import json

import pytest

from rules_db.errors import AmbiguousCard, JudgeError, UnknownCard
from rules_db.library import Library
from rules_db.names import key
from rules_db.naming import nicknames, survey
from tests.rules_db.invented import pool, printing

SMALL, BIG, SONG = "Pipistrella - Night Owl", "Pipistrella - Dawn Herald", "Hush Now Weary Traveller"


@pytest.fixture
def new_set(tmp_path, add):
    library = Library(tmp_path / "library")
    rush = [{"fullText": "Rush (This character can challenge the turn they're played.)"}]
    cards = pool(
        printing(1, SMALL, subtypes=["Lamplighter"]),
        printing(2, BIG, cost=7, color="Sapphire", setCode="2", rarity="Legendary", abilities=rush),
        printing(3, SONG, effects=["Draw a card."]),
    )
    add(library, json.dumps(cards))
    return library


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("pipistrella", [BIG, SMALL]),
        ("blue pipi", [BIG]),
        ("2 drop pipistrela", [SMALL]),
        ("big pipi", [BIG]),
        ("baby pipi", [SMALL]),
        ("rush pipi", [BIG]),
        ("lamplighter pipi", [SMALL]),
        ("second wind pipi", [BIG]),
        ("the owl", [SMALL]),
        ("HNWT", [SONG]),
        ("weary traveller", [SONG]),
        ("red pipi", []),
    ],
)
def test_a_new_set_has_loose_names_at_once(new_set, name, meant):
    assert new_set.cards_called(name) == meant


def test_a_user_adds_nicknames_while_the_library_is_open(new_set):
    assert new_set.cards_called("batty") == []
    (new_set.home / "nicknames.yaml").write_text(f"Batty: pipistrella\nthe lullaby: {SONG}\n626: [{SMALL}, {BIG}]\n")
    assert new_set.cards_called("batty") == [BIG, SMALL]
    assert new_set.cards_called("blue batty") == [BIG]
    assert new_set.cards_called("626") == [SMALL, BIG]
    assert new_set.complete("lullaby") == [SONG]


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (b"batty: [Pip\nowl: Pip", "line 2 is not valid YAML"),
        (b"\xff\x00\x01", "not YAML text"),
        (b"- batty", 'should be "nickname: card name"'),
        (b"batty:", "followed by a card's name"),
        (b"batty: {a: b}", "followed by a card's name"),
        (b"'?': Pipistrella", "no letter or digit"),
        (b"batty: Pipistrella - Nite Owl", f'no card is called .*Nite Owl"; the nearest is "{SMALL}"'),
    ],
)
def test_a_malformed_file_of_nicknames_says_what_is_wrong(new_set, content, problem):
    (new_set.home / "nicknames.yaml").write_bytes(content)
    with pytest.raises(JudgeError, match=f"nicknames.yaml can't be used: .*{problem}"):
        new_set.cards_called("batty")


def test_a_look_up_for_a_file_never_takes_a_loose_name(new_set):
    (new_set.home / "nicknames.yaml").write_text(f"batty: {BIG}")
    with pytest.raises(AmbiguousCard):
        new_set.card("pipistrella")
    for name in ("batty", "big pipistrella", "HNWT"):
        with pytest.raises(UnknownCard):
            new_set.card(name)


def test_our_nicknames_are_of_real_cards(library):
    ours = nicknames.read_nicknames(survey.DATA / "nicknames.yaml")
    assert ours
    for nickname, names in ours.items():
        assert list(map(key, library.cards_called(nickname))) == list(map(key, names))


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("mim fox", "Madam Mim - Fox"),
        ("Smee", "Mr. Smee - "),
        ("tinkerbell", "Tinker Bell - Giant Fairy"),
        ("mickey true", "Mickey Mouse - True Friend"),
        ("el", "Elsa - Spirit of Winter"),
    ],
)
def test_completion_puts_the_likeliest_first(library, typed, first):
    assert library.complete(typed)[0].startswith(first)
