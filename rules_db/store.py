"""The library's files. Each is written once under a new name, and the highest number is current.

Nothing is ever replaced in place, so a reader keeps the file it has open, on Windows too.
"""

import json
import os
import sqlite3
import threading
import weakref
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

from rules_db.cards import CardRecord
from rules_db.errors import JudgeError
from rules_db.names import Name

_LOCK_WAIT = 600  # seconds


def default_home() -> Path:
    if named := os.environ.get("LORCANA_JUDGE_HOME"):
        return Path(named).expanduser()
    import platformdirs

    return platformdirs.user_data_path("lorcana-judge", appauthor=False)


@cache
def stamp() -> str:
    """Marks the code and data that shape a library file. A file with another stamp is rebuilt from its sources."""
    package = Path(__file__).parent
    naming = (f"naming/{name}" for name in ("index", "nicknames", "survey", "usage"))
    modules = [package / f"{name}.py" for name in ("build", "cards", "digest", "names", "passages", *naming)]
    files = [*modules, *sorted(package.glob("importers/*.py")), *sorted(package.glob("data/*.*"))]
    return f"{zlib.crc32(b''.join(file.read_bytes() for file in files)):08x}"


def current_file(home: Path) -> Path | None:
    try:
        names = os.listdir(home)  # noqa: PTH208 - every look-up asks, and Path.glob is several times slower
    except OSError:
        return None
    return _newest(home, *names)


@lru_cache(16)
def _newest(home: Path, *names: str) -> Path | None:
    newest = max((name for name in names if name.startswith("library-") and name[8:14].isdigit()), default=None)
    return home / newest if newest else None


def is_stale(file: Path) -> bool:
    return f"-{stamp()}-" not in file.name


def is_whole(file: Path) -> bool:
    """SQLite doesn't notice a changed digit or letter, which could be a card's Strength."""
    return file.stem.endswith(_checksum(file))


def _checksum(file: Path) -> str:
    return f"{zlib.crc32(file.read_bytes()):08x}"


@contextmanager
def sync_lock(home: Path) -> Iterator[None]:
    """One sync at a time. SQLite's lock is portable, and is released when its process is killed."""
    home.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(home / "sync.lock", timeout=_LOCK_WAIT)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def next_file(home: Path) -> Iterator[Path]:
    """A place to build a library, which becomes current if the block succeeds. Hold the sync lock."""
    draft = home / "draft.sqlite"
    draft.unlink(missing_ok=True)
    try:
        yield draft
        old = current_file(home)
        number = int(old.name[8:14]) + 1 if old else 1
        new = draft.rename(home / f"library-{number:06}-{stamp()}-{_checksum(draft)}.sqlite")
    finally:
        draft.unlink(missing_ok=True)
    for file in set(home.glob("library-*.sqlite")) - {new}:
        with suppress(OSError):  # Windows refuses while a server has it open; a later sync removes it
            file.unlink()


class Store:
    """One library file, open for reading from any thread, and what has been loaded from it."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self._lock = threading.Lock()
        self._cards: dict[str, CardRecord] = {}
        with self._reading():
            self._db = sqlite3.connect(
                f"{file.absolute().as_uri()}?mode=ro&immutable=1", uri=True, check_same_thread=False
            )
        weakref.finalize(self, self._db.close)

    def checked(self) -> "Store":
        with self._reading():
            if not is_whole(self.file):
                raise ValueError("it doesn't match its checksum")
        return self

    def rows(self, query: str, *values: object) -> list[Any]:
        with self._reading():
            return self._db.execute(query, values).fetchall()

    def card(self, full_name: str) -> CardRecord:
        if full_name not in self._cards:
            [[record]] = self.rows("SELECT record FROM card WHERE full_name = ?", full_name)
            with self._reading():
                self._cards[full_name] = CardRecord.from_dict(json.loads(record))
        return self._cards[full_name]

    def source_texts(self) -> list[str]:
        packed = self.rows("SELECT text FROM source")
        with self._reading():
            return [zlib.decompress(text).decode() for [text] in packed]

    @cached_property
    def facts(self) -> dict[str, Any]:
        rows = self.rows("SELECT key, value FROM fact")
        with self._reading():
            return {name: json.loads(value) for name, value in rows}

    @cached_property
    def names(self) -> list[Name]:
        return [Name(*row) for row in self.rows("SELECT * FROM card_name")]

    def survey(self) -> dict[str, Any]:
        [[text]] = self.rows("SELECT survey FROM naming")
        with self._reading():
            return dict(json.loads(text))

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            with self._lock:
                yield
        except (OSError, sqlite3.DatabaseError, zlib.error, TypeError, ValueError) as error:
            raise JudgeError(
                f"The library file {self.file} is damaged ({error}). Run `lorcana-judge sync` to build a new one."
            ) from error
