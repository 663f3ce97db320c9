import copy
import json
import re
from urllib.parse import quote

import pytest
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

from tests.web.helpers import QUESTION, TABLE
from web import links

SITUATION = TABLE | {"actions": [{"play": "Smash", "choose": ["Te Kā - Heartless"]}, "end_turn"]}


@pytest.mark.parametrize(
    ("path", "method", "arguments"),
    [
        (f"ask?q={QUESTION}", "ask", [QUESTION]),
        ("interact?first=Smash&second=Lantern", "interact", ["Smash", "Lantern"]),
        ("cards/mim fox", "card", ["mim fox"]),
        ("rules/8.8", "rule", ["8.8"]),
        ("define/ward", "define", ["ward"]),
        ("search?q=bag&limit=2", "search", ["bag", 2]),
        ("parse?text=Draw a card.", "parse", ["Draw a card."]),
        ("coverage?set=Q1", "coverage", ["Q1"]),
    ],
)
def test_the_api_gives_what_the_facade_gives(client, judge, path, method, arguments):
    assert client.get(f"/api/v1/{path}").json == json.loads(json.dumps(getattr(judge, method)(*arguments)))


def test_a_situation_may_be_json_or_yaml_and_keeps_its_turn_order(client):
    as_yaml = client.post(
        "/api/v1/resolve", data="\ufeffplayers:\r\n  zed: {}\r\n  amy: {}\r\nactions: [end_turn]"
    ).json
    as_json = client.post("/api/v1/resolve", data='{"players": {"zed": {}, "amy": {}}, "actions": ["end_turn"]}').json
    assert as_yaml == as_json
    assert list(as_json["outcomes"][0]["players"]) == ["zed", "amy"]


def test_a_new_game_can_be_played_on_the_board_and_linked(client):
    game = client.post("/api/v1/new-game", json={"decks": {"me": "60 Smash", "opp": None}, "altered": {"me": [1]}}).json
    assert client.post("/api/v1/board", json=game["situation"]).json["players"]["me"]["hand"] == ["Smash"] * 7
    assert "Ink Smash" in client.get(client.post("/api/v1/link", json=game["situation"]).json["board"]).text


@pytest.mark.parametrize(
    ("method", "path", "body", "code", "message"),
    [
        ("GET", "ask", None, 400, "needs `q`"),
        ("GET", "cards/zzzz qqq", None, 404, "No card is called"),
        ("GET", "search?q=a&limit=0", None, 400, "from 1 to 100"),
        ("GET", "nowhere", None, 404, "nothing at this address"),
        ("GET", "resolve", None, 405, "not allowed"),
        ("POST", "ask", "{}", 400, "needs `question`"),
        ("POST", "ask", b"\xff", 400, "isn't UTF-8"),
        ("POST", "ask", '{"question": "\\ud800"}', 400, "other than text"),
        ("POST", "resolve", "I play Smash", 400, "Plain English goes to"),
        ("POST", "resolve", "players: {me: {deck: 1000000000}, opp: {}}", 400, "from 0 to 300"),
        ("POST", "resolve", "{2030-01-01: 1}", 400, "other than text"),
        pytest.param("POST", "resolve", '{"a":' * 20_000, 400, "too big", id="deep"),
        pytest.param("POST", "ask", "x" * 1_000_001, 413, "1,000,000 bytes", id="huge"),
    ],
)
def test_errors_are_json(client, method, path, body, code, message):
    response = client.open(f"/api/v1/{path}", method=method, data=body)
    assert (response.status_code, response.json["status"]) == (code, "error")
    assert message in response.json["message"]


def test_the_description_has_every_route_and_no_loose_reference(app, client):
    response = client.get("/api/v1/openapi.json")
    described = {(path, method.upper()) for path, methods in response.json["paths"].items() for method in methods}
    routes = {
        (re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule.rule), method)
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
        if rule.rule.startswith("/api/") and not rule.rule.endswith("openapi.json")
    }
    assert {each for each in described if each[1] != "PARAMETERS"} == routes
    assert set(re.findall(r"#/components/schemas/(\w+)", response.text)) <= set(response.json["components"]["schemas"])


VOCABULARY = """players me opp play hand deck card id under at damage actions end_turn choose decisions for pick may
target c1 c6 u1 Smash Lantern format quest turn active ink cards name question decks altered seed ward 8.8 TR - ? ( " '
⟳ I my"""
WORDS = st.sampled_from(VOCABULARY.split())
TEXTS = st.text(max_size=12) | st.lists(WORDS | st.text(max_size=3), max_size=8).map(" ".join) | WORDS
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(-1, 4) | st.floats() | TEXTS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=6,
)
fuzzing = settings(max_examples=60, deadline=None, database=None, suppress_health_check=list(HealthCheck))


def containers(value):
    if isinstance(value, dict | list) and value:
        yield value
        for each in value.values() if isinstance(value, dict) else value:
            yield from containers(each)


@st.composite
def spoiled(draw, whole):
    """A good request with one value put in or replaced."""
    whole = copy.deepcopy(whole)
    part = draw(st.sampled_from(list(containers(whole))))
    places = st.sampled_from(list(part)) | WORDS if isinstance(part, dict) else st.integers(0, len(part) - 1)
    part[draw(places)] = draw(VALUES)
    return whole


def assert_answered(response):
    assert response.status_code in (200, 400, 404)
    assert (response.json["status"] == "error") == (response.status_code != 200)


@seed(1)
@fuzzing
@given(text=TEXTS, other=TEXTS)
def test_no_query_breaks_the_api(app, text, other):
    client = app.test_client()
    query = dict.fromkeys(["q", "text", "first", "old"], text) | {"second": other, "new": other}
    for path in ("ask", "search", "complete", "parse", "interact", "rule-changes"):
        assert_answered(client.get(f"/api/v1/{path}", query_string=query))
    for path in ("cards", "readings", "rules", "define"):
        assert_answered(client.get(f"/api/v1/{path}/{quote(text)}", follow_redirects=True))


@seed(2)
@fuzzing
@given(situation=spoiled(SITUATION), game=spoiled({"decks": {"me": "9 Smash", "opp": None}, "altered": {"me": [1]}}))
def test_no_body_breaks_the_api(app, situation, game):
    for path, body in [("resolve", situation), ("board", situation), ("new-game", game), ("ask", game)]:
        assert_answered(app.test_client().post(f"/api/v1/{path}", data=json.dumps(body)))


FORM_KEYS = "take decide undo remove player zone name card damage at facedown hand active newcomer"
FORMS = st.dictionaries(st.sampled_from(FORM_KEYS.split()), TEXTS, max_size=4)


@seed(3)
@fuzzing
@given(situation=spoiled(SITUATION) | st.just(SITUATION), form=FORMS)
def test_no_link_or_form_breaks_a_page(app, situation, form):
    client, link = app.test_client(), links.pack(situation)
    assert client.get(f"/ruling/{link}").status_code in (200, 400, 404)
    for path in (f"/board/{link}", f"/board/{link}/setup"):
        assert client.post(path, data=form, follow_redirects=True).status_code in (200, 400, 404)
