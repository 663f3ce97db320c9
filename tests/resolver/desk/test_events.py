import csv
import io
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from resolver import Judge, JudgeError
from resolver.desk.log import store


@pytest.fixture
def key(events):
    return events.open("Winter Cup")["key"]


def actions(events, key):
    return [entry["action"] for entry in events.log(key)["entries"]]


def write_sql(folder, script):
    with closing(sqlite3.connect(folder / "events.sqlite")) as db:
        db.executescript(script)


def test_only_the_key_opens_an_event(events, key):
    other = events.open("Other")
    events.save_ruling(key, "Q", "A")
    assert events.log(other["key"])["entries"] == []
    assert len(events.log(f"http://judge.test/events/join#{key}")["entries"]) == 1
    assert key not in str(events.log(key))
    for wrong in ("", other["id"], key[:-1], "%", "' OR 1 --", "\ud800"):
        with pytest.raises(JudgeError, match="No event has that key"):
            events.log(wrong)


def test_a_ruling_is_saved_with_its_steps_and_version(events, key, library):
    entry = events.save_ruling(key, "I play Smash on their Stitch - New Dog.", round=2, table="14")
    assert (entry["rules_version"], entry["round"], entry["table"]) == (library.rules_version, "2", "14")
    assert "banished" in entry["ruling"]
    assert "\n1. " in entry["ruling"]


def test_a_third_rule_error_and_a_second_tournament_error_are_game_losses(events, key):
    saved = [events.save_correction(key, "2.3", player=name) for name in ("Zoë Li", "zoe  li", "ZOE LI")]
    assert [bool(entry["watch"]) for entry in saved] == [False, True, True]
    assert (
        saved[1]["watch"][0]["text"]
        == "Zoë Li has 2 Warnings for Card Count Error. The next becomes a Game Loss (PCG 2)."
    )
    for _ in range(2):
        events.save_correction(key, "slow play", player="Zoë Li")
    assert actions(events, key) == ["Warning", "Warning", "Game Loss", "Warning", "Game Loss"]


def test_other_players_categories_cautions_and_withdrawn_warnings_dont_count(events, key):
    events.save_correction(key, "3.2", player="Other")
    events.save_correction(key, "3.7", player="Sam")
    events.save_correction(key, "3.2", "caution", player="Sam")
    events.amend(key, events.save_correction(key, "3.2", player="Sam")["number"], withdrawn=True)
    assert events.save_correction(key, "3.2", player="Sam")["action"] == "Warning"


def test_the_level_and_the_minutes_set_the_action(events):
    key = events.open("League", "Casual")["key"]
    events.save_correction(key, "2.3", player="A")
    events.save_correction(key, "tardiness", minutes_late=4, player="A")
    assert actions(events, key) == ["Caution", "Warning"]


def test_amending_keeps_the_history(events, key):
    for _ in range(2):
        events.save_correction(key, "3.2", player="Sam", table="4")
    for _ in range(2):
        entry = events.amend(key, 2, action="Warning", table="5", revision=1)
    [amendment] = entry["history"]
    assert amendment["changes"] == {
        "table": {"from": "4", "to": "5"},
        "action": {"from": "Game Loss", "to": "Warning"},
        "upgraded": {"from": True, "to": False},
    }
    assert "none was upgraded" in entry["watch"][0]["text"]
    with pytest.raises(JudgeError, match="just amended"):
        events.amend(key, 2, table="6", revision=1)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda events, key: events.save_correction(key, "2.3"), "player"),
        (lambda events, key: events.save_correction(key, "9.9", player="A"), "No infraction"),
        (lambda events, key: events.save_correction(key, "2.3", "fine", player="A"), "Caution"),
        (lambda events, key: events.save_correction(key, "3.1", player="A"), "minutes"),
        (lambda events, key: events.save_ruling(key, "Q", "A", note="x" * 2001), "2,000"),
        (lambda events, key: events.save_ruling(key, "Q", "A", seat="1"), "seat"),
        (lambda events, key: events.save_ruling(key, "Q", " "), "ruling"),
        (lambda events, key: events.amend(key, 1, note="x"), "no entry 1"),
        (lambda events, key: events.open(" "), "name"),
    ],
)
def test_bad_input_saves_nothing(events, key, call, cause):
    with pytest.raises(JudgeError, match=cause):
        call(events, key)
    assert actions(events, key) == []


def test_search(events, key):
    events.save_ruling(key, "Does Ward stop it?", "No.", round="1", table="2")
    events.save_correction(key, "3.2", player="Zoë", round="2", table="1", note="100% sure")
    found = {
        words: [e["number"] for e in events.log(key, words)["entries"]]
        for words in ("ward", "zoe slow", "round 2", "table 2", "_")
    }
    assert found == {"ward": [1], "zoe slow": [2], "round 2": [2], "table 2": [1], "_": []}


@pytest.mark.parametrize(
    ("note", "cell"),
    [("=1+1", "'=1+1"), (" \t+1", "'+1"), ("-1", "'-1"), ("@A1", "'@A1"), ("a;=1", "a;'=1"),
    ('a, "b"\nc - d', 'a, "b"\nc - d')],
)  # fmt: skip
def test_text_stays_text_in_a_spreadsheet(events, key, note, cell):
    events.save_ruling(key, "Q", "A", note=note)
    [row] = csv.DictReader(io.StringIO(events.csv(key)))
    assert row["note"] == cell


def test_eight_writers_each_sending_twice(events, key):
    def write(writer):
        for number in [*range(5)] * 2:
            events.save_correction(key, "2.3", once=f"{writer} {number}", player="Sam")

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(write, range(8)))
    assert actions(events, key) == ["Warning"] * 2 + ["Game Loss"] * 38


def test_a_form_filled_in_afresh_is_a_new_entry(events, key):
    assert [events.save_ruling(key, "Q", ruling, once="form")["number"] for ruling in "AAB"] == [1, 1, 2]


def test_deleting_leaves_no_trace(events, key, tmp_path):
    events.save_correction(key, "2.3", player="Quillon Farthingale")
    events.delete(key)
    assert events.all()["events"] == []
    assert not any(b"Farthingale" in file.read_bytes() for file in tmp_path.iterdir())


@pytest.mark.parametrize("later_steps", [(), (("ALTER TABLE event ADD COLUMN venue TEXT",),)])
def test_a_version_1_file_opens(events, tmp_path, monkeypatch, later_steps):
    monkeypatch.setattr(store, "MIGRATIONS", store.MIGRATIONS + later_steps)
    write_sql(tmp_path, (Path(__file__).parent / "events-version-1.sql").read_text("utf-8"))
    key = "00112233445566778899aabbccddeeff"
    ruling, warning = events.log(key)["entries"]
    assert (ruling["ruling"], ruling["rules_version"], warning["table"], warning["revision"]) == (
        "No.",
        "2.2.0",
        "8",
        2,
    )
    assert events.save_correction(key, "3.2", player="Zoe")["upgraded"]


def test_a_newer_or_damaged_file_is_left_alone(events, tmp_path):
    write_sql(tmp_path, "PRAGMA user_version = 99")
    with pytest.raises(JudgeError, match="newer"):
        events.open("Cup")
    (tmp_path / "events.sqlite").write_bytes(damaged := b"not a database" * 20)
    with pytest.raises(JudgeError, match=r"can't be used.*start a new log"):
        events.open("Cup")
    assert (tmp_path / "events.sqlite").read_bytes() == damaged


def test_a_full_disk_says_what_to_do_and_loses_nothing(events, key, monkeypatch):
    def connect(*args, real=sqlite3.connect, **options):
        db = real(*args, **options)
        db.execute("PRAGMA max_page_count = 1")  # no larger than it is
        return db

    events.save_ruling(key, "Q", "Kept")
    monkeypatch.setattr(sqlite3, "connect", connect)
    with pytest.raises(JudgeError, match=r"disk is full.*Free some space"):
        events.save_ruling(key, "Q", "long " * 5000)
    assert [entry["ruling"] for entry in events.log(key)["entries"]] == ["Kept"]


def test_sync_never_touches_the_log(home, shared, tmp_path):
    for file in home.glob("library-*.sqlite"):
        shutil.copy(file, tmp_path)
    judge = Judge(tmp_path)
    judge.desk.events.save_ruling(judge.desk.events.open("Cup")["key"], "Q", "A")
    before = (tmp_path / "events.sqlite").read_bytes()
    assert judge.sync(shared / "samples" / "comprehensive-rules-2025-10-31.txt")["imported"]
    assert (tmp_path / "events.sqlite").read_bytes() == before
