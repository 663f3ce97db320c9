import gzip
import hashlib
import sqlite3
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from rules_db import downloads, store
from rules_db.errors import JudgeError
from rules_db.library import Library
from rules_db.progress import Progress
from tests.rules_db import invented
from tests.rules_db.mirror import Mirror

OLD = ["Pip - Night Owl", "Pip - Night Owl Supreme", "Lullaby"]
NEW = invented.card_file("Reveille", date="2030-06-01")
RULES_FILE, POLICY_FILE = map(downloads.file_name, downloads.DOCUMENT_URLS[:2])


class Heard(Progress):
    def __init__(self):
        self.notices, self.transfers = [], []

    def notice(self, text):
        self.notices.append(text)

    def transfer(self, *step):
        self.transfers.append(step)


@pytest.fixture
def mirror(monkeypatch, tmp_path):
    """The sources, with nothing on them yet. pip sees only the test's own folder."""
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    with Mirror() as mirror:
        mirror.stand_in(monkeypatch)
        yield mirror


@pytest.fixture
def wheel(mirror, tmp_path, monkeypatch):
    monkeypatch.setattr(downloads, "SNAPSHOT", "invented-cards==1")
    with zipfile.ZipFile(file := tmp_path / "invented_cards-1-py3-none-any.whl", "w") as archive:
        archive.writestr(downloads.SNAPSHOT_MEMBER, gzip.compress(NEW))
        archive.writestr(
            "invented_cards-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: invented-cards\nVersion: 1\n"
        )
        archive.writestr("invented_cards-1.dist-info/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any\n")
    return file


def cut_off(handler):
    handler.answer(200, NEW[:50], {"Content-Length": len(NEW)})


def silent(handler):
    handler.server.closing.wait()


def test_the_first_run_syncs_by_itself(mirror, tmp_path):
    mirror.publish_cards(NEW)
    mirror.files[RULES_FILE] = lambda handler: handler.answer(302, b"", {"Location": "/moved"})
    mirror.files["moved"] = invented.RULES.encode()
    library = Library.open(tmp_path / "home", heard := Heard())
    assert (library.card_names(), library.rules_version, library.official) == (["Reveille"], "9.0.0", True)
    assert ("allCards.json", len(NEW), len(NEW)) in heard.transfers
    assert "Couldn't get 8 official documents (the server answered 404)." in heard.notices


def test_simultaneous_first_runs_download_once(mirror, tmp_path):
    mirror.publish_cards(NEW)
    with ThreadPoolExecutor(3) as threads:
        pools = list(threads.map(lambda _: Library.open(tmp_path / "home").card_names(), range(3)))
    assert (pools, mirror.asked.count("allCards.json")) == ([["Reveille"]] * 3, 1)


def test_the_pinned_snapshot_is_the_fall_back(wheel, tmp_path, monkeypatch):
    monkeypatch.setattr(downloads, "SNAPSHOT_SHA256", hashlib.sha256(wheel.read_bytes()).hexdigest())
    library = Library.open(tmp_path / "home", heard := Heard())
    assert (library.card_names(), library.official) == (["Reveille"], False)
    assert any("Using the pinned snapshot" in notice for notice in heard.notices)


def test_a_snapshot_with_another_checksum_is_refused(wheel, tmp_path):
    with pytest.raises(JudgeError, match="pinned checksum"):
        Library.open(tmp_path / "home")


def test_with_no_source_one_message_says_what_to_do(mirror, tmp_path):
    with pytest.raises(JudgeError, match=r"pip could not.*download https://lorcanajson.*sync --from FOLDER"):
        Library.open(tmp_path / "home")


@pytest.mark.parametrize(
    ("served", "reason"),
    [
        (403, "answered 403"),
        (404, "answered 404"),
        (lambda handler: handler.answer(302, b"", {"Location": "/allCards.json"}), "answered 302"),
        (cut_off, "cut off"),
        (lambda handler: handler.answer(200, NEW[:-50], {}), "cut off"),
        (silent, "timed out"),
        (b"<html>Sign in to the venue's wifi</html>", "web page"),
        (invented.POLICY.encode(), "not card data"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_failed_download_leaves_the_library_whole(small, mirror, monkeypatch, served, reason):
    monkeypatch.setenv("LORCANA_JUDGE_TIMEOUT", "0.3" if served is silent else "30")
    mirror.files["allCards.json"] = served
    with pytest.raises(JudgeError, match="library is unchanged"):
        Library(small.home, heard := Heard()).sync()
    assert any(reason in notice for notice in heard.notices)
    assert Library(small.home).card_names() == OLD


def test_cards_that_fail_their_checksum_are_refused_and_the_rest_goes_on(small, mirror):
    mirror.publish_cards(NEW)
    mirror.files |= {"allCards.json.md5": b"0" * 32, POLICY_FILE: invented.POLICY.encode()}
    report = small.sync()
    assert "published checksum" in report.notices[0]
    assert (report.imported, small.card_names()) == (["Tournament Rules 2031-03-04"], OLD)


def test_a_silent_host_is_waited_for_once(small, mirror, monkeypatch):
    monkeypatch.setenv("LORCANA_JUDGE_TIMEOUT", "0.3")
    mirror.missing = silent
    with pytest.raises(JudgeError):
        small.sync()
    assert mirror.asked == ["allCards.json", RULES_FILE]


def test_a_folder_is_recognised_by_content(tmp_path):
    files = {"a.txt": NEW, "b.json": invented.RULES.encode(), "c": invented.POLICY.encode(), "list.txt": b"4 Lullaby"}
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    report = Library(tmp_path / "home").sync(tmp_path)
    assert report.imported == ["card data of 2030-06-01", "Comprehensive Rules 9.0.0", "Tournament Rules 2031-03-04"]
    assert [notice[:16] for notice in report.notices] == ["Skipped list.txt"]


def test_a_single_file_adds_and_an_older_one_does_not_replace(small, add):
    add(small, invented.POLICY)
    add(small, NEW)
    assert "has the newer" in add(small, invented.card_file("Ancient", date="2020-01-01")).notices[0]
    assert (small.card_names(), small.documents) == (["Reveille"], ["Tournament Rules 2031-03-04"])


@pytest.mark.parametrize(
    ("name", "reason"), [("gone.pdf", "No such file|cannot find"), ("empty", "holds no card"), ("", "cut off")]
)
def test_a_path_that_cannot_be_imported(small, tmp_path, name, reason):
    (tmp_path / "empty").mkdir()
    (tmp_path / "cards.json").write_bytes(NEW[:-50])
    with pytest.raises(JudgeError, match=reason):
        small.sync(tmp_path / name)
    assert small.card_names() == OLD


def test_a_running_reader_moves_on_to_the_new_library(small, add):
    held = store.Store(store.current_file(small.home))
    assert small.card_names() == OLD
    add(Library(small.home), NEW)
    assert small.card_names() == ["Reveille"]
    assert held.card("Lullaby").cost == 2


def test_an_old_file_that_cannot_be_deleted_yet_does_no_harm(small, add, monkeypatch):
    def unlink(file, missing_ok=False):
        if file.name.startswith("library-"):
            raise PermissionError("in use, as Windows would say")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "unlink", unlink)
        add(small, NEW)
    assert (small.card_names(), len(list(small.home.glob("library-*")))) == (["Reveille"], 2)


def test_a_killed_sync_leaves_the_library_whole_and_the_next_one_works(small, add, tmp_path):
    (tmp_path / "new.json").write_bytes(NEW)
    stalls_while_writing = (
        "import sys, resolver, rules_db.build as build;"
        "build._add_terms = lambda db: (print(flush=True), sys.stdin.read());"
        "resolver.Judge(sys.argv[1]).sync(sys.argv[2])"
    )
    command = [sys.executable, "-c", stalls_while_writing, small.home, tmp_path / "new.json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as sync:
        sync.stdout.readline()
        sync.kill()
    assert (small.home / "draft.sqlite").exists()
    assert Library(small.home).card_names() == OLD
    add(small, NEW)
    assert (small.card_names(), (small.home / "draft.sqlite").exists()) == (["Reveille"], False)


def test_a_full_disk_leaves_the_library_whole(small, add, monkeypatch):
    def connect(*args, real=sqlite3.connect, **options):
        db = real(*args, **options)
        db.execute("PRAGMA max_page_count = 30")
        return db

    monkeypatch.setattr(sqlite3, "connect", connect)
    with pytest.raises(JudgeError, match=r"disk is full.*Free some space"):
        add(small, NEW)
    assert (small.card_names(), (small.home / "draft.sqlite").exists()) == (OLD, False)


def test_a_home_that_is_a_file(tmp_path, add):
    (tmp_path / "home").touch()
    with pytest.raises(JudgeError, match="set LORCANA_JUDGE_HOME"):
        add(Library(tmp_path / "home"), NEW)


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:9000], lambda data: data[::-1]])
def test_a_damaged_library_says_to_sync_and_sync_mends_it(small, add, damage):
    file = store.current_file(small.home)
    file.write_bytes(damage(file.read_bytes()))
    with pytest.raises(JudgeError, match=r"is damaged.*lorcana-judge sync"):
        Library(small.home).card("Lullaby")
    assert "damaged" in add(small, NEW).notices[0]
    assert small.card_names() == ["Reveille"]


def test_one_changed_digit_is_noticed_and_sync_mends_it_with_no_source_in_reach(small, mirror):
    file = store.current_file(small.home)
    file.write_bytes(file.read_bytes().replace(b'"cost": 2', b'"cost": 3', 1))
    with pytest.raises(JudgeError, match=r"is damaged.*lorcana-judge sync"):
        Library(small.home).card("Lullaby")
    Library(small.home).sync()
    assert [card.cost for card in Library(small.home).cards()] == [2, 2, 2]


def test_a_cut_off_text_does_not_replace_the_whole_one(small, add):
    add(small, invented.POLICY)
    whole = small.passages("tournament")
    report = add(small, invented.POLICY[: invented.POLICY.rindex(whole[-1].ref)])
    assert "may be cut off" in report.notices[0]
    assert small.passages("tournament") == whole


def test_another_releases_library_is_rebuilt_offline(small, add, mirror):
    add(small, invented.POLICY)
    store.current_file(small.home).rename(small.home / "library-000007-00000000.sqlite")
    library = Library.open(small.home)
    assert (library.card_names(), library.documents, mirror.asked) == (OLD, ["Tournament Rules 2031-03-04"], [])
    assert not store.is_stale(store.current_file(small.home))
