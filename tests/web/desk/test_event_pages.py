import html
import json
import os
import re
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from itertools import count

import pytest

from resolver import Judge
from tests.web.helpers import text_of


def guard(client):
    return dict(re.findall(r'name="(token|once)" value="(\w+)"', client.get("/events").text))


def post(client, address, **fields):
    return client.post(address, data=guard(client) | fields)


@pytest.fixture
def event(client):
    opened = client.post("/api/v1/events", json={"name": "Winter Cup"}).json
    post(client, "/events/join", key=opened["key"])
    post(client, "/events/save", event=opened["id"], infraction="3.2", player="Sam <i>Reyes</i>")
    return opened | {"at": f"/events/{opened['id']}", "auth": {"Authorization": f"Bearer {opened['key']}"}}


def entries(client, event):
    return client.get("/api/v1/event", headers=event["auth"]).json["entries"]


def test_without_the_key_nothing_can_be_read_or_written(app, client, event):
    other = app.test_client()
    post(other, "/events", name="Another", level="casual")
    pages = [other.get(event["at"] + part) for part in ("", "/share", "/1", "/export.csv", "/export.json")]
    pages += [post(other, event["at"] + part, sure="on", note="x") for part in ("/1", "/delete")]
    pages += [post(other, "/events/save", event=event["id"], ruling="x")]
    assert {page.status_code for page in pages} == {403}
    assert "Winter Cup" not in other.get("/events").text + other.get("/events/new").text
    assert other.get("/api/v1/events").status_code == 405
    for headers in ({}, {"Authorization": f"Bearer {event['id']}"}):
        assert client.get("/api/v1/event", headers=headers).status_code == 401
    assert [entry["revision"] for entry in entries(client, event)] == [1]


def test_the_key_is_in_no_address_and_no_page_but_the_one_for_sharing(client, event):
    for part in ("", "/1", "/export.csv", "/export.json"):
        response = client.get(event["at"] + part)
        assert event["key"] not in response.text + str(response.headers)
        assert (response.headers["Cache-Control"], response.headers["Referrer-Policy"]) == ("no-store", "no-referrer")
    assert f"/events/join#{event['key']}" in client.get(event["at"] + "/share").text
    cookie = client.get_cookie("event-keys", path="/events")
    assert (cookie.http_only, cookie.same_site) == (True, "Lax")


@pytest.mark.parametrize(("token", "site"), [("", "same-origin"), ("é", "same-origin"), (None, "cross-site")])
def test_a_form_from_another_site_is_refused(client, event, token, site):
    fields = guard(client) | {"sure": "on", "event": event["id"], "ruling": "x", "name": "x", "level": "casual"}
    fields |= {} if token is None else {"token": token}
    for address in ("/events", "/events/save", event["at"] + "/1", event["at"] + "/delete"):
        assert client.post(address, data=fields, headers={"Sec-Fetch-Site": site}).status_code == 403
    assert client.post("/api/v1/events", data='{"name": "x"}', content_type="text/plain").status_code == 400
    assert len(entries(client, event)) == 1


def test_a_form_sent_twice_makes_one_event_and_one_entry(client):
    fields = guard(client) | {"name": "Cup", "level": "competitive", "infraction": "3.2", "player": "Sam"}
    first, second = (client.post("/events/save", data=fields).location for _ in range(2))
    assert first == second
    assert first.endswith("/1")


def test_a_refused_form_keeps_what_was_typed(client, event):
    response = post(client, "/events/save", event=event["id"], infraction="3.1", player="Ada", note="By the door")
    assert response.status_code == 400
    assert all(kept in response.text for kept in ("minutes late", 'value="Ada"', "By the door"))


def test_amending_searching_and_deleting(client, event):
    post(client, event["at"] + "/1", revision="1", table="12", withdrawn="on")
    assert "Table: “” became “12”" in text_of(client.get(event["at"] + "/1"))
    assert "Sam <i>Reyes</i>" in text_of(client.get(event["at"] + "?q=table+12"))
    assert "No entry matches" in text_of(client.get(event["at"] + "?q=table+1"))
    assert post(client, event["at"] + "/delete").status_code == 400
    post(client, event["at"] + "/delete", sure="on")
    assert client.get("/api/v1/event", headers=event["auth"]).status_code == 401


def test_leaving_forgets_the_key_and_keeps_the_log(client, event):
    post(client, event["at"] + "/leave")
    assert client.get(event["at"]).status_code == 403
    assert len(entries(client, event)) == 1


def test_the_api(client, event):
    def call(method, path, **body):
        return client.open(f"/api/v1/event{path}", method=method, json=body, headers=event["auth"])

    assert call("POST", "/corrections", infraction="3.2", player="sam i reyes i", round=3).json["upgraded"]
    assert "cr 8.15" in call("POST", "/rulings", question="what is ward").json["ruling"]
    assert call("PATCH", "/entries/3", note="=1+1").json["revision"] == 2
    assert call("PATCH", "/entries/3", withdrawn="yes").status_code == 400
    assert "'=1+1" in call("GET", "/export.csv").text
    assert call("DELETE", "").json["kind"] == "deleted"


def test_a_server_killed_under_eight_writers_loses_nothing_that_it_acknowledged(own_home):
    events = Judge(own_home).desk.events
    key, acknowledged, enough = events.open("Cup")["key"], [], threading.Event()
    headers = {"Authorization": f"Bearer {key}", "Content-Type": "application/json"}

    def write(writer):
        with suppress(OSError, HTTPException):
            for number in count():
                note = f"{writer} {number}"
                connection = HTTPConnection("127.0.0.1", port, timeout=60)
                connection.request(
                    "POST", "/api/v1/event/rulings", json.dumps({"question": "", "ruling": note}), headers
                )
                with connection.getresponse() as response:
                    assert response.status == 200
                acknowledged.append(note)
                if len(acknowledged) >= 60:
                    enough.set()

    command = [sys.executable, "-c", "import cli; cli.main()", "serve", "--port", "0"]
    environment = os.environ | {"LORCANA_JUDGE_HOME": str(own_home)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as server, ThreadPoolExecutor(8) as pool:
        try:
            port = int(re.search(rb"127\.0\.0\.1:(\d+)", server.stdout.readline())[1])
            writers = pool.map(write, range(8))
            enough.wait(60)
        finally:
            server.kill()
        list(writers)
    saved = [entry["ruling"] for entry in events.log(key)["entries"]]
    assert len(acknowledged) >= 60
    assert set(acknowledged) <= set(saved)
    assert len(saved) == len(set(saved))


def test_a_form_keeps_the_judge_and_takes_the_table_from_the_entry_that_it_follows(client, event):
    given = {"round": "3", "table": "41", "player": "Ana Díaz", "judge": "Zoë; K"}
    saved = client.get(post(client, "/events/save", event=event["id"], ruling="No.", **given).location)
    follow = html.unescape(re.search(r'href="([^"]*)">Add a corrective action', saved.text)[1])

    def filled(address):
        return dict(re.findall(r'name="(round|table|player|judge)" value="([^"]+)"', client.get(address).text))

    assert filled(follow) == given
    assert filled("/events/new") == {"judge": "Zoë; K"}
