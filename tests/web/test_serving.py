import json
import os
import re
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPConnection
from urllib.parse import quote

import pytest
from click.testing import CliRunner

from cli import main, serve
from resolver import Judge
from tests.web.helpers import QUESTION, link
from web import context, create_app


@pytest.fixture(scope="module")
def port(home):
    command = [sys.executable, "-c", "import cli; cli.main()", "serve", "--port", "0", "--proxy", "127.0.0.1"]
    with subprocess.Popen(
        command, env=os.environ | {"LORCANA_JUDGE_HOME": str(home)}, stdout=subprocess.PIPE
    ) as server:
        try:
            yield int(re.search(rb"http://127\.0\.0\.1:(\d+)/", server.stdout.readline())[1])
        finally:
            server.terminate()


def fetch(port, path, method="GET", **options):
    connection = HTTPConnection("127.0.0.1", port, timeout=120)
    try:
        connection.request(method, path, **options)
        response = connection.getresponse()
        return response.status, response.read()
    finally:
        connection.close()


def test_fifty_clients_at_once_get_the_answers_that_one_gets(port):
    paths = [f"/ask?q={quote(QUESTION)}", f"/board/{link({'play': 'Smash'})}", "/cards/Smash", "/api/v1/search?q=bag"]
    with ThreadPoolExecutor(50) as pool:
        together = list(pool.map(lambda path: fetch(port, path), paths * 25))
    assert together == [(200, fetch(port, path)[1]) for path in paths] * 25


def test_a_huge_body_is_refused_before_it_is_sent(port):
    status, body = fetch(port, "/api/v1/ask", "POST", headers={"Content-Length": "50000000"})
    message = "That is too much to read: the limit is 1,000,000 bytes."
    assert (status, json.loads(body)) == (413, {"status": "error", "message": message})
    from_a_browser = {"Content-Length": "50000000", "Accept": "text/html"}
    assert fetch(port, "/deck", "POST", headers=from_a_browser) == (413, message.encode())


def test_a_huge_address_is_refused_with_its_limit(port):
    status, body = fetch(port, "/api/v1/ask?q=" + "a" * 65_600)
    assert status == 431
    assert "65,536 bytes" in json.loads(body)["message"]


def test_links_follow_the_proxy(port):
    headers = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "judge.example"}
    _, body = fetch(port, "/api/v1/link", "POST", body="players: {}", headers=headers)
    assert json.loads(body)["ruling"].startswith("https://judge.example/ruling/1.")


def test_a_port_in_use_gets_a_message(home):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        arguments = ["serve", "--port", str(taken.getsockname()[1])]
        result = CliRunner().invoke(main, arguments, env={"LORCANA_JUDGE_HOME": str(home)})
    assert result.exit_code == 1
    assert "Try another --host or --port" in result.output


def test_serving_a_network_prints_its_address_and_a_qr_code(monkeypatch):
    class Server:
        effective_port = 8000

        def run(self):
            print("running")

    monkeypatch.setattr("web.server.listen", lambda *_: Server())
    monkeypatch.setattr(serve.socket, "gethostbyname_ex", lambda name: (name, [], ["127.0.1.1", "192.0.2.7"]))
    output = CliRunner().invoke(main, ["serve", "--host", "0.0.0.0"]).output
    assert re.search(r"http://192\.0\.2\.7:8000/.*█.*running", output, re.DOTALL)


@contextmanager
def costly_rulings(home, count):
    """A client of an app in which this many rulings are stuck until the block ends."""
    started, finish = threading.Semaphore(0), threading.Event()

    class Slow(Judge):
        def board(self, situation):
            started.release()
            finish.wait()
            return {"status": "resolved"}

    app = create_app(Slow(home))
    with ThreadPoolExecutor(count) as pool:
        stuck = [pool.submit(app.test_client().post, "/api/v1/board", json={}) for _ in range(count)]
        try:
            assert all(started.acquire(timeout=60) for _ in range(count))
            yield app.test_client()
        finally:
            finish.set()
    assert [each.result().status_code for each in stuck] == [200] * count


def test_a_costly_ruling_does_not_hold_up_another(home):
    with costly_rulings(home, 1) as client:
        assert client.get("/api/v1/ask", query_string={"q": QUESTION}).json["status"] == "resolved"


def test_when_rulings_take_every_place_the_next_is_turned_away_and_look_ups_go_on(home, monkeypatch):
    monkeypatch.setattr(context, "LONGEST_WAIT", 0)
    with costly_rulings(home, context.RULINGS_AT_ONCE) as client:
        refused = client.get("/api/v1/ask?q=ward")
        assert (refused.status_code, refused.headers["Retry-After"]) == (503, "5")
        assert client.get("/cards/Smash").status_code == 200
    assert client.get("/api/v1/ask?q=ward").status_code == 200


def test_a_question_asked_again_gets_the_same_answer_without_being_worked_out(home):
    asked = []

    class Counting(Judge):
        def ask(self, question):
            asked.append(question)
            return super().ask(question)

    client = create_app(Counting(home)).test_client()
    first, other, again = (client.get(f"/api/v1/ask?q={term}").json for term in ("ward", "rush", "ward"))
    assert first == again != other
    assert asked == ["ward", "rush"]
