"""The pages that answer a short, loose call."""

import html
import re

import pytest

from tests.web.helpers import ask, plain_text, text_of
from web import links
from web.markup import cases, marked

WARD = "can they dragon fire my 3/5 with ward"
DEPENDS = "does my guy die if it challenges maui hero to all [reading 1]"
WHICH = "7 cost hades on a ward character, legal?"
ELSA = {"players": {"me": {"play": ["Elsa - Snow Queen"]}, "opp": {}}}


def verdict_box(response):
    return text_of(response.text.partition('<section class="verdict')[2].partition(">")[2].partition("</section>")[0])


def address(response, label):
    found = re.findall(r'<a [^>]*href="([^"]*)"[^>]*>(.*?)</a>', response.text.partition("<main")[2])
    return next(html.unescape(to) for to, text in found if text_of(text).startswith(label))


def test_the_verdict_leads_and_its_rules_come_next(client):
    page = ask(client, WARD)
    said = "No, Dragon Fire can't choose your 3/5 character with Ward. Ward keeps opponents from choosing it."
    assert re.fullmatch(rf"Ruling {said} 8\.15\.1 [\d.]+ [\d.]+", verdict_box(page))
    assert re.match(rf"Ruling: {said}\n\[CR 8\.15\.1, [\d.]+, [\d.]+\]\nQuestion: {WARD}\n", plain_text(page))
    assert plain_text(client.get(address(page, "Link"))) == plain_text(page)


def test_a_yes_is_not_headed_not_legal(client):
    drying = {"players": {"me": {"play": [{"card": "Elsa - Snow Queen", "drying": True}]}, "opp": {}}}
    situation = drying | {"actions": [{"quest": "Elsa - Snow Queen"}]}
    assert verdict_box(client.get(f"/ruling/{links.pack(situation)}")).startswith("Ruling: not legal")
    stopped = situation | {"question": {"ask": "legal", "not": True}}
    assert verdict_box(client.get(f"/ruling/{links.pack(stopped)}")).startswith("Ruling Yes, ")


def test_a_question_needs_no_action_and_zero_is_a_verdict(client):
    situation = ELSA | {"question": {"ask": "amount", "what": "damage", "card": "Elsa - Snow Queen"}}
    assert verdict_box(client.get(f"/ruling/{links.pack(situation)}")).startswith("Ruling Elsa has 0 damage")


def test_depends_stays_depends_through_its_link(client):
    page = ask(client, DEPENDS)
    assert verdict_box(page).startswith("Ruling It depends on the Strength and Willpower of your character.")
    assert page.text.count('class="answer case"') == 2
    assert "only one example" in text_of(page) and "only one example" in plain_text(page)
    assert "/ask?q=" in address(page, "Link")
    assert verdict_box(client.get(address(page, "Link"))) == verdict_box(page)


def test_a_cards_quoted_text_is_not_split_into_cases():
    quoted = "If so: Yes. It says: “Draw. If you do, discard.”"
    assert cases(f"It depends. {quoted} If not: No.") == ["It depends.", quoted, "If not: No."]


def test_picking_a_version_keeps_the_question(client):
    page = ask(client, WHICH)
    assert verdict_box(page) == 'Which card? "7 cost hades" fits 2 cards.'
    assert f">{WHICH}</textarea>" in page.text
    assert verdict_box(client.get(address(page, "Hades - Infernal Schemer"))).startswith("Ruling No, Hades can't")


def test_a_picked_reading_shows_the_call_as_typed_and_its_link_keeps_the_pick(client):
    page = ask(client, f"{WARD} [reading 1]")
    assert f'<p class="asked">{WARD}</p>' in page.text
    assert "[reading" not in page.text
    assert links.unpack(address(page, "Link").rpartition("/")[2]).question == f"{WARD} [reading 1]"


def test_readings_are_offered_above_a_rule_that_only_bears_on_the_call(client, judge, monkeypatch):
    option = {"label": "<b>You quest.</b>", "ask": "a & b [reading 1]", "cards": []}
    unsure = judge.ask("define exert") | {"status": "incomplete", "problem": "Pick.", "hint": "It says so."}
    monkeypatch.setattr("web.recent.ask", lambda question: unsure | {"options": [option]})
    page = ask(client, "a & b")
    assert verdict_box(page) == "Is this what you mean? Pick."
    assert address(page, "<b>You quest.</b>") == "/ask?q=a+%26+b+%5Breading+1%5D"
    assert page.text.index("You quest.") < page.text.index("It says so.")


def test_unread_words_are_marked_and_the_call_is_kept(client):
    call = "can my frobnicated 2/2 quest"
    page = ask(client, call)
    assert '<p class="asked">can my <mark>frobnicated</mark> 2/2 quest</p>' in page.text
    assert f">{call}</textarea>" in page.text


def test_marked_words_stay_text():
    assert marked("<i> 13 3 a.b", ["<i>", "3"]) == "<mark>&lt;i&gt;</mark> 13 <mark>3</mark> a.b"


def test_a_stand_in_can_be_changed_on_the_board(client):
    page = ask(client, "can my 2/2 quest")
    assert "/cards/your" not in page.text
    assert "Quest with your 2/2 character" in text_of(client.get(address(page, "Board")))
    setup = address(page, "Change").partition("?")[0]
    changed = client.post(setup, data={"card": "c1", "drying": "on"}, follow_redirects=True)
    assert verdict_box(client.get(address(changed, "Rule on it"))).startswith("Ruling: not legal")


def test_a_call_is_saved_to_an_event_with_its_verdict_and_rule(client):
    form = dict(re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)"', ask(client, WARD).text))
    draft = client.post("/events/new", data={name: html.unescape(value) for name, value in form.items()})
    assert "your 3/5 character with Ward. Ward keeps opponents from choosing it. [CR 8.15.1" in text_of(draft)


@pytest.mark.parametrize("key", ["question", "Question"])
def test_the_board_ignores_a_question(client, key):
    board = client.post("/api/v1/board", json=ELSA | {key: {"ask": "legal"}}).json
    assert board == client.post("/api/v1/board", json=ELSA).json
    assert board["status"] == "resolved"


def test_a_written_situation_with_a_faulty_question_keeps_its_text(client):
    page = client.post("/ruling", data={"situation": "players: {me: {}, opp: {}}\nquestion: {ask: why}"})
    assert page.status_code == 400
    assert "question: {ask: why}" in page.text


def test_an_offered_reading_is_set_apart_from_its_answer(client, monkeypatch):
    monkeypatch.setattr("resolver.calls.hearing.SURE", 1.1)
    page = text_of(ask(client, "can i dragon fire their 4/4 ward character"))
    assert re.search(r"If it is read so You play Dragon Fire.* Then No, Dragon Fire can't choose", page)
