"""Card text that has been read, kept in a file of its own. Losing the file costs only time."""

import pickle
import sqlite3
import threading
import weakref
import zlib
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class TreeCache(Generic[T]):
    """One table of the file. `edition` is all that decides a value besides its key."""

    def __init__(self, file: Path, table: str, edition: str) -> None:
        self._file, self._table, self._edition = file, table, sha256(edition.encode()).hexdigest()
        self._db: sqlite3.Connection | None = None
        self._lock = threading.Lock()

    def get(self, key: str) -> T | None:
        rows = self._run("SELECT trees FROM {} WHERE edition = ? AND text = ?", [(self._edition, key)])
        with suppress(zlib.error, IndexError, TypeError):
            value: T = pickle.loads(zlib.decompress(rows[0][0]))
            return value
        return None

    def all(self) -> dict[str, T]:
        rows = self._run("SELECT text, trees FROM {} WHERE edition = ?", [(self._edition,)])
        with suppress(zlib.error, TypeError):
            return {key: pickle.loads(zlib.decompress(value)) for key, value in rows}
        return {}

    def put(self, values: dict[str, T]) -> None:
        # Compressed for the checksum: a damaged tree must be a miss, not another tree.
        rows = [(self._edition, key, zlib.compress(pickle.dumps(value))) for key, value in values.items()]
        self._run("INSERT OR REPLACE INTO {} VALUES (?, ?, ?)", rows)

    def drop_other_editions(self) -> None:
        self._run("DELETE FROM {} WHERE edition != ?", [(self._edition,)])

    def _run(self, statement: str, values: Iterable[tuple[object, ...]]) -> list[tuple[Any, ...]]:
        with self._lock:
            try:
                with self._db or self._connect() as db:
                    return [row for each in values for row in db.execute(statement.format(self._table), each)]
            except sqlite3.DatabaseError as error:
                if self._db:
                    self._db.close()
                self._db = None
                # If it is full, read-only or busy, go on without it. Otherwise it is damaged.
                if not isinstance(error, sqlite3.OperationalError):
                    with suppress(OSError):
                        self._file.unlink()
                return []

    def _connect(self) -> sqlite3.Connection:
        self._db = db = sqlite3.connect(self._file, check_same_thread=False)
        weakref.finalize(self, db.close)
        db.execute("PRAGMA synchronous = OFF")
        db.execute(f"CREATE TABLE IF NOT EXISTS {self._table} (edition, text, trees, PRIMARY KEY (edition, text))")
        return db
