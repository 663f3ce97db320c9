from dataclasses import replace

import pytest

from rules_db.cards import Legality
from rules_db.errors import JudgeError
from rules_db.formats import FORMATS, Format, format_named, ursula_draws
from rules_db.legality import Bar, bar

DIFFERENCES = {
    "pack-rush": {
        "lore_to_win": 15,
        "loses_by_empty_deck": False,
        "reshuffles_discard": True,
        "marketing_ink": 2,
        "hand_size": 5,
    },
    "gateway": {"loses_by_empty_deck": False, "inks_first_only": True, "alters_hands": False},
    "quest": {"teams": True},
}


@pytest.mark.parametrize("format", FORMATS, ids=lambda format: format.id)
def test_how_play_differs_from_the_usual(format):
    usual = vars(Format(format.id, format.title, format.deck, format.aliases))
    assert {name: value for name, value in vars(format).items() if value != usual[name]} == DIFFERENCES.get(
        format.id, {}
    )


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("Pack Rush", "pack-rush"), ("pack_rush", "pack-rush"), ("STARTER", "preconstructed"), ("Core", "core"),
     ("illumineers quest", "quest"), ("Booster Draft", "draft")],
)  # fmt: skip
def test_names(typed, meant):
    assert format_named(typed).id == meant


def test_an_unknown_format_lists_the_known():
    with pytest.raises(JudgeError, match="infinity"):
        format_named("commander")


# For 1 to 4 players: the draws at 0, 10, 20 and 30 lore.
@pytest.mark.parametrize(
    ("difficulty", "table"),
    [("easy", "2222 2222 3333 3333"), ("normal", "2233 2334 3344 3445"),
     ("hard", "3344 3445 4455 4556"), ("extreme", "3344 3445 4455 4556")],
)  # fmt: skip
@pytest.mark.parametrize("over", [0, 9])
def test_ursulas_draws(difficulty, table, over):
    rows = [[ursula_draws(difficulty, players, lore + over) for lore in (0, 10, 20, 30)] for players in (1, 2, 3, 4)]
    assert rows == [list(map(int, row)) for row in table.split()]


@pytest.mark.parametrize(("difficulty", "players"), [("brutal", 2), ("easy", 0), ("easy", 5)])
def test_ursula_has_no_draws_outside_her_table(difficulty, players):
    with pytest.raises(JudgeError):
        ursula_draws(difficulty, players, 0)


@pytest.mark.parametrize(
    ("card", "format", "on", "expected"),
    [
        ("Tipo - Growing Son", "core", "2024-08-01", Bar("unreleased", "2024-08-30")),
        ("Tipo - Growing Son", "core", "2026-07-16", None),
        ("Tipo - Growing Son", "core", "2026-07-17", Bar("rotated", "2026-07-17")),
        ("Tipo - Growing Son", "infinity", "2026-07-17", None),
        ("Elsa - Spirit of Winter", "core", "2025-09-05", None),
        ("Dragon Fire", "core", "2025-10-01", Bar("rotated", "2025-09-05")),  # out until its reprint in set 10
        ("Dragon Fire", "core", "2025-11-07", None),
        ("Hiram Flaversham - Toymaker", "core", "2025-04-07", None),
        ("Hiram Flaversham - Toymaker", "core", "2025-04-08", Bar("banned", "2025-04-08")),
        ("Hiram Flaversham - Toymaker", "core", "2026-12-01", Bar("rotated", "2025-09-05")),
        ("Hiram Flaversham - Toymaker", "infinity", "2026-03-25", None),
        ("Hiram Flaversham - Toymaker", "infinity", "2026-03-26", Bar("banned", "2026-03-26")),
        ("Hiram Flaversham - Toymaker", "sealed", "2026-12-01", None),
        ("Fortisphere", "infinity", "2026-12-01", None),
        ("Ursula's Stolen Trident", "draft", "2026-12-01", Bar("scenario")),
    ],
)
def test_legality_by_date(library, card, format, on, expected):
    assert bar(library.card(card), format_named(format), on) == expected


def test_the_tables_agree_with_the_card_data(library):
    for card in library.cards():
        for standing in card.legality:
            assert (bar(card, format_named(standing.format), library.cards_date) is None) == standing.allowed, card


def test_newer_card_data_brings_its_own_bans_and_rotations(library):
    later = (Legality("Core", False, "2027-08-01"), Legality("Infinity", False, None, "2027-03-01"))
    card = replace(library.card("Elsa - Spirit of Winter"), legality=later)
    core, infinity = format_named("core"), format_named("infinity")
    assert [bar(card, core, on) for on in ("2027-07-31", "2027-08-01")] == [None, Bar("rotated", "2027-08-01")]
    assert [bar(card, infinity, on) for on in ("2027-02-28", "2027-03-01")] == [None, Bar("banned", "2027-03-01")]
