import gzip
import html
import re

import pytest

from tests.resolver.invented import farewells
from tests.rules_db import invented
from tests.web.helpers import QUESTION, TABLE, ask, link, plain_text, text_of
from web import create_app, links
from web.pages import guide
from web.pages.asking import EXAMPLES

HOSTILE = '<script>alert("x")</script>'


def test_a_ruling_gives_the_answer_then_the_reading_the_table_and_the_steps(client):
    page = text_of(ask(client, QUESTION))
    order = [
        "Ruling Marshmallow and Cheshire Cat are banished",
        "Read as",
        "Assumed",
        "2 ways it can go",
        "Before",
        "After",
        "Step by step",
    ]
    assert [page.index(each) for each in order] == sorted(page.index(each) for each in order)


def test_independent_decisions_are_side_by_side_above_the_ways_that_they_make(client):
    page = text_of(client.get(f"/ruling/{links.pack(farewells(2))}"))
    assert page.index("2 decisions, each made on its own") < page.index("4 ways it can go")
    assert "You use Guest 1's ability.Guest 1 ends up in your hand.You decline Guest 1's ability." in page


def test_outcomes_that_are_too_many_to_list_are_not_counted(client):
    response = client.get(f"/ruling/{links.pack(farewells(10))}")
    page, copied = text_of(response), plain_text(response)
    assert "10 decisions, each made on its own" in page and "One way it can go" in page
    assert "ways it can go" not in page and "more outcomes" not in page
    assert "- You use Guest 9's ability. Guest 9 ends up in your hand." in copied


def test_the_copied_ruling_has_citations_the_version_and_a_link_to_the_same_ruling(client):
    copied = plain_text(ask(client, QUESTION))
    assert "[CR 1.8.1.4]" in copied
    assert "Comprehensive Rules 2.3.0" in copied
    assert copied.count("\nIf: ") == 2
    assert plain_text(client.get(copied.splitlines()[-1])) == copied


def test_the_link_of_a_question_that_was_not_understood_gives_no_ruling(client):
    copied = plain_text(ask(client, "I play Smash on their Stitch - New Dog and frobnicate it"))
    assert "No ruling:" in copied
    assert "/ask?q=" in copied.splitlines()[-1]


def test_many_outcomes_are_narrowed_by_picking(client):
    page = client.get(f"/ruling/{link({'play': 'Elsa - Spirit of Winter'})}")
    assert "Step by step" not in page.text
    picks = re.findall(r'href="([^"]*pick=[^"]*)"', page.text)
    assert len(picks) > 8
    assert client.get(html.unescape(picks[1])).text.count("Step by step") == 1


@pytest.mark.parametrize("question", [question for _, question in EXAMPLES])
def test_each_example_on_the_home_page_is_answered(client, official, question):
    assert re.search(r'<section class="verdict ?">', ask(client, question).text)


def test_a_written_situation_goes_to_its_link_and_a_faulty_one_keeps_its_text(client):
    good = client.post("/ruling", data={"situation": "players: {me: {}, opp: {}}\nactions: [end_turn]"})
    assert links.unpack(good.location.rpartition("/")[2]).situation["actions"] == ["end_turn"]
    bad = client.post("/ruling", data={"situation": "players: {me: {hand: [Smahs]}, opp: {}}"})
    assert bad.status_code == 400
    assert 'Did you mean "Smash"' in text_of(bad)
    assert "{hand: [Smahs]}" in bad.text


@pytest.mark.parametrize("path", ["/ask", "/search", "/cards"])
def test_typed_text_stays_text(client, path):
    page = client.get(path, query_string={"q": f"ward {HOSTILE}"}).text
    assert "<script>alert" not in page
    assert "&lt;script&gt;alert" in page


@pytest.mark.parametrize("path", ["/ruling/{}", "/board/{}", "/board/{}/setup"])
def test_names_in_a_situation_stay_text(client, path):
    own = {"name": HOSTILE, "type": "character", "cost": 1, "strength": 1, "willpower": 1, "lore": 1}
    players = {"<i>'\"": {"play": [{"card": HOSTILE, "id": "'><u>"}]}, "opp": {}}
    response = client.get(path.format(links.pack({"cards": [own], "players": players, "actions": ["end_turn"] * 2})))
    assert response.status_code == 200
    assert not re.search("<script>alert|<i>|<u>", response.text)
    assert "&lt;script&gt;alert" in response.text


@pytest.mark.parametrize("path", ["/", "/nowhere", "/api/v1/cards/Smash", "/static/site.css"])
def test_every_response_has_the_strict_headers(client, path):
    with client.get(path) as response:
        policy = response.headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy
        assert response.headers["Referrer-Policy"] == "no-referrer"


def test_the_home_page_and_its_files_are_under_100_kb(client):
    files = re.findall(r'<(?:link|script)[^>]* (?:href|src)="([^"]+)"', client.get("/").text)
    assert len(files) > 4
    assert all(file.startswith("/") for file in files)
    responses = [client.get(path, headers={"Accept-Encoding": "gzip"}, buffered=True) for path in ["/", *files]]
    assert {response.status_code for response in responses} == {200}
    assert sum(len(response.data) for response in responses) < 100_000
    assert b"unofficial" in gzip.decompress(responses[0].data)


def test_a_card_shows_its_text_its_keywords_and_how_it_was_read(client):
    page = text_of(client.get("/cards/elsa spirit of winter"))
    for expected in ("DEEP FREEZE", "Infinity: legal", "Its keywords Shift", "triggerWhenever you play this character"):
        assert expected in page


def test_finding_cards(client):
    assert client.get("/cards?q=mim fox").location == "/cards/Madam%20Mim%20-%20Fox"
    assert "Spirit of Winter" in client.get("/cards?q=elsa").text


def test_each_finding_opens_on_the_board(client):
    page = client.get("/pair?first=Smash&second=Beast - Selfless Protector")
    boards = re.findall(r'href="(/board/1\.[^"]+)"', page.text)
    assert boards
    assert all("Selfless Protector" in client.get(board).text for board in boards)


def test_the_rules_have_anchors_and_link_references_terms_and_cards(client, official):
    page = client.get("/rules/cr").text
    anchors = set(re.findall(r' id="([\d.]+)"', page))
    assert anchors == {rule.ref for rule in official.passages("cr")}
    references = set(re.findall(r'href="/rules/cr#([^"]+)"', page))
    assert "3.2.2.1" in references
    assert references <= anchors
    terms = set(re.findall(r'href="/glossary#([^"]+)"', page))
    assert "game-state-check" in terms
    assert terms <= set(re.findall(r' id="([^"]+)"', client.get("/glossary").text))
    assert 'data-preview="/preview/card/Cheshire%20Cat%20-%20Not%20All%20There"' in page


def test_search_marks_the_words_whatever_their_endings(client, official):
    assert "<mark>banished</mark>" in client.get("/search?q=banishes&doc=cr").text


def test_symbols_are_drawn(client):
    page = client.get("/preview/card/Elsa - Spirit of Winter").text
    assert '<use href="#i-ink"/>' in page
    assert "⬡" not in page


def test_the_changes_page_marks_words(client, official):
    page = client.get("/rules/changes?old=2.2.0&new=2.3.0").text
    assert "<del>their hand.</del> <ins>its current zone.</ins>" in page
    assert client.get("/rules/changes?old=0.1").status_code == 404


@pytest.mark.parametrize(
    "example",
    [each for part in guide.sections() for each in part.get("examples", ())],
    ids=lambda e: e["question"][:40],
)
def test_the_examples_of_the_guide_come_out_as_it_says(judge, example):
    ruling = judge.resolve(example["situation"])
    assert ruling["status"] == "resolved"
    for outcome in ruling["outcomes"]:
        assert (not outcome["illegal"]) == example["expect"]["legal"]
        assert any(rule.startswith(example["expect"]["cites"]) for step in outcome["steps"] for rule in step["rules"])


def test_each_trap_in_the_guide_cites_a_rule_that_exists(library):
    numbers = {rule.ref for rule in library.passages("cr")}
    assert {trap["rule"] for part in guide.sections() for trap in part["traps"]} <= numbers


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("/rules/cr", "a digest in our own words"),
        ("/rules/tournament", "doesn’t have this document"),
        ("/rules/changes", "two versions"),
        ("/glossary", "Ward keyword"),
        ("/guide", "Only a Singer can sing"),
    ],
)
def test_pages_work_without_the_official_documents(small_judge, path, expected):
    assert expected in text_of(create_app(small_judge).test_client().get(path))


def test_a_sync_while_the_server_runs_shows_at_once(small_judge, import_into):
    client = create_app(small_judge).test_client()
    worker = client.get("/worker.js").text
    assert "Naps are short" not in client.get("/rules/cr").text
    assert client.get("/cards/Pop - Early Bird").status_code == 404
    other = type(small_judge)(small_judge.library.home)
    import_into(other, invented.card_file("Pop - Early Bird", date="2031-01-01"))
    import_into(other, invented.RULES)
    assert "Naps are short" in client.get("/rules/cr").text
    assert "Cards as of 2031-01-01" in client.get("/cards/Pop - Early Bird").text
    assert "Pop - Early Bird" in client.get("/offline/library.json").text
    assert client.get("/guide").status_code == 200
    assert client.get("/worker.js").text != worker


def test_a_damaged_library_gives_a_page_that_says_what_to_do(small_judge):
    [file] = small_judge.library.home.glob("library-*.sqlite")
    file.write_bytes(b"junk" * 1000)
    client = create_app(type(small_judge)(file.parent)).test_client()
    assert "lorcana-judge sync" in text_of(client.get("/cards/Lullaby"))


def test_a_table_with_no_action_is_shown(client):
    assert "Te Kā" in text_of(client.get(f"/ruling/{links.pack(TABLE)}"))


def test_a_question_about_two_cards_stays_on_its_page_and_can_be_reworded(client):
    question = "How do Dragon Fire and Aurora - Dreaming Guardian interact?"
    page = client.get("/ask", query_string={"q": question})
    assert f'<p class="asked">{question}</p>' in page.text
    assert f"{question}</textarea>" in page.text
    assert "It leaves out any damage" in text_of(page)
    assert "is a made-up card" in text_of(page)


def test_an_infraction_gives_its_penalties_once_and_its_remedy_as_a_list(client):
    page = client.get("/ask", query_string={"q": "player is 6 minutes late"})
    verdict = page.text.partition('class="verdict')[2].partition("</section>")[0]
    assert verdict.count("Game Loss") == 1
    assert "<li>Extend the match" in verdict
    assert 'minutes=6"' in page.text
