import io

import pytest

from rules_db.formats import FORMATS
from tests.web.helpers import text_of
from web import create_app

DECK = "56 Microbots\n4 Hiram Flaversham - Toymaker"


@pytest.mark.parametrize(
    ("address", "code", "said"),
    [
        ("/formats", 200, "Pack Rush"),
        *((f"/formats/{each.id}", 200, each.title) for each in FORMATS),
        ("/formats/commander", 404, "No format"),
        ("/legality?on=2025-05-01", 200, "Fortisphere, in Core from 2025-04-08 until 2025-09-05 in force"),
        ("/legality?on=1/2/2026", 400, "YYYY-MM-DD"),
        ("/corrections", 200, "4.6 Wagering"),
        ("/corrections?what=opponent+drew+two+cards", 200, "CasualCaution CompetitiveWarning"),
        ("/corrections?what=3.1&minutes=3,5", 200, "CompetitiveGame Loss"),
        ("/corrections?what=3.1&minutes=nan", 400, "as a number"),
        ("/corrections?what=<b>hello</b>", 400, "<b>hello</b>"),
        ("/corrections/missed-trigger?card=pete+bad+guy&turns_ago=1", 200, "Its duration has passed"),
        ("/corrections/missed-trigger?card=stitch+new+dog", 200, "no triggered ability"),
        ("/corrections/missed-trigger?card=elsa", 400, "Say which"),
        ("/rounds?players=40", 200, "6 Swiss rounds"),
        ("/rounds?minutes=5&reason=deck-check", 200, "by 8 minutes"),
    ],
)
def test_pages(client, address, code, said):
    response = client.get(address)
    assert response.status_code == code
    assert said in text_of(response)


def test_the_official_text_stands_beside_ours_when_it_is_loaded(client, official, small_judge):
    assert "Corrective Action: Casual" in text_of(client.get("/corrections?what=2.3"))
    without = text_of(create_app(small_judge).test_client().get("/corrections?what=2.3"))
    assert "The library lacks the Play Correction Guidelines" in without
    assert "the player draws the difference" in without


@pytest.mark.parametrize("upload", [False, True])
def test_a_deck_pasted_or_uploaded(client, upload):
    given = {"file": (io.BytesIO(DECK.encode()), "deck.txt")} if upload else {"list": DECK, "file": (io.BytesIO(), "")}
    page = text_of(client.post("/deck", data=given | {"format": "infinity", "on": "2026-12-25"}))
    assert "is banned in Infinity" in page
    assert "Items (56)" in page


def test_a_list_that_cant_be_read_stays_in_the_box(client):
    response = client.post("/deck", data={"list": "</textarea>hello", "format": "core"})
    assert response.status_code == 400
    assert "&lt;/textarea&gt;hello</textarea>" in response.text


@pytest.mark.parametrize(
    ("path", "field", "value"),
    [
        ("formats/pack-rush", "kind", "format"),
        ("formats", "kind", "formats"),
        ("legality?on=2026-12-25", "cards", ["Hiram Flaversham - Toymaker"]),
        ("infractions", "kind", "infractions"),
        ("correction?what=tardiness&minutes=4", "minutes_late", 4),
        ("correction", "status", "error"),
        ("missed-trigger?card=merlin+goat&turns_ago=1", "cards", ["Merlin - Goat"]),
        ("rounds?players=40", "rounds", 6),
        ("time-extension?minutes=4", "minutes", 4),
        ("time-extension", "status", "error"),
    ],
)
def test_api(client, path, field, value):
    assert client.get(f"/api/v1/{path}").json[field] == value


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ({"list": DECK, "format": "infinity", "on": "2026-12-25"}, "Not legal"),
        ({"list": DECK}, "needs `format`"),
        ({"list": [DECK], "format": "core"}, "`list` must be of type string"),
        ({"list": DECK, "format": "core", "date": "x"}, "unknown field"),
        ([], "JSON object"),
    ],
)
def test_deck_api(client, body, said):
    assert said in client.post("/api/v1/deck", json=body).text


def test_an_uploaded_list_stays_in_the_box_for_another_check(client):
    page = client.post("/deck", data={"format": "core", "file": (io.BytesIO(DECK.encode("utf-8-sig")), "deck.txt")})
    assert f"\n{DECK}</textarea>" in page.text


def test_a_call_typed_as_a_question_is_saved_as_a_corrective_action(client):
    page = client.get("/ask?q=what is the penalty for drawing an extra card")
    assert "CasualCaution CompetitiveWarning" in text_of(page)
    assert 'href="/events/new?infraction=2.3"' in page.text
    assert 'name="ruling"' not in page.text


def test_an_illegal_deck_is_shown_with_both_penalties(client):
    page = text_of(client.post("/deck", data={"list": "5 Smash", "format": "infinity"}))
    assert "Minor: Warning" in page
    assert "Major: Game Loss" in page
