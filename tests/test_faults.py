"""Faults that reach across the library, the event log and a running server."""

import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from resolver import Judge
from tests.rules_db import invented
from web import create_app

OLD, NEW = ["Lullaby"], ["Lullaby", "Reveille"]


@pytest.fixture
def judge(tmp_path):
    """A library of one card, beside an event log and a newer file of cards."""
    (tmp_path / "old.json").write_bytes(invented.card_file(*OLD))
    (tmp_path / "new.json").write_bytes(invented.card_file(*NEW, date="2030-06-01"))
    judge = Judge(tmp_path / "home")
    judge.sync(tmp_path / "old.json")
    return judge


@pytest.fixture
def key(judge):
    key = judge.desk.events.open("Cup")["key"]
    judge.desk.events.save_ruling(key, "Q", "Kept")
    return key


@pytest.mark.parametrize(
    ("step", "cards"),
    [
        ("rules_db.sync.Sync._keep_current", OLD),
        ("rules_db.build._add_cards", OLD),
        ("rules_db.build._facts", OLD),
        ("pathlib.Path.rename", OLD),
        ("pathlib.Path.glob", NEW),  # the new file is in place, and the old is not yet removed
    ],
)
def test_a_sync_that_dies_at_any_step_leaves_a_whole_library_and_the_log(judge, key, tmp_path, step, cards):
    dies = f"import os, pathlib, sys, resolver, rules_db.sync; rules_db.store.stamp(); {step} = lambda *_: os._exit(9);"
    home = judge.library.home
    command = [sys.executable, "-c", dies + "resolver.Judge(sys.argv[1]).sync(sys.argv[2])"]
    assert subprocess.run([*command, home, tmp_path / "new.json"]).returncode == 9
    assert Judge(home).library.card_names() == cards
    assert judge.sync(tmp_path / "new.json")["card_count"] == 2
    assert [entry["ruling"] for entry in judge.desk.events.log(key)["entries"]] == ["Kept"]


def test_a_server_answers_and_saves_through_syncs_and_then_has_the_new_cards(judge, key, tmp_path):
    app, synced = create_app(judge), threading.Event()

    def use():
        client, rounds = app.test_client(), 0
        while not rounds or not synced.is_set():
            entry = {"json": {"question": "Q", "ruling": "A"}, "headers": {"Authorization": f"Bearer {key}"}}
            assert client.get("/cards/Lullaby").status_code == 200
            assert client.post("/api/v1/event/rulings", **entry).json["ruling"] == "A"
            rounds += 1
        return rounds

    with ThreadPoolExecutor(2) as threads:
        users = [threads.submit(use) for _ in range(2)]
        try:
            for _ in range(2):
                Judge(judge.library.home).sync(tmp_path / "new.json")
        finally:
            synced.set()
    assert len(judge.desk.events.log(key)["entries"]) == 1 + sum(user.result() for user in users)
    assert app.test_client().get("/cards/Reveille").status_code == 200


def test_the_log_can_be_read_and_corrections_saved_while_the_library_is_damaged(judge, key):
    judge.library.file.write_bytes(b"junk")
    events = Judge(judge.library.home).desk.events
    events.save_correction(key, "slow play", player="Sam")
    assert [entry["kind"] for entry in events.log(key)["entries"]] == ["ruling", "correction"]
