"""Card text that has been read, kept in a file of its own. Losing the file costs only time."""

import pickle
import sqlite3
import threading
import weakref
import zlib
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib import import_module
from io import BytesIO
from pathlib import Path
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class _Unpickler(pickle.Unpickler):
    @staticmethod
    @cache
    def find_class(module: str, name: str) -> Any:
        """Finding the same few classes anew for each tree is a quarter of the work."""
        return getattr(import_module(module), name)


class TreeCache(Generic[T]):
    """One table of the file. `edition` is all that decides a value besides its key."""

    def __init__(self, file: Path, table: str, edition: str) -> None:
        self._file, self._table, self._edition = file, table, sha256(edition.encode()).hexdigest()
        self._db: sqlite3.Connection | None = None
        self._lock = threading.Lock()
        self._kept: dict[str, bytes] | None = None

    def get(self, key: str) -> T | None:
        try:
            value: T = _Unpickler(BytesIO(zlib.decompress(self._rows()[key]))).load()
        except (zlib.error, KeyError, TypeError):
            return None
        return value

    def all(self) -> dict[str, T]:
        self._kept = None
        return {key: value for key in list(self._rows()) if (value := self.get(key)) is not None}

    def put(self, values: dict[str, T]) -> None:
        # Wrapped for the checksum alone: a damaged tree must be a miss, not another tree.
        rows = {key: zlib.compress(pickle.dumps(value), level=0) for key, value in values.items()}
        self._run("INSERT OR REPLACE INTO {} VALUES (?, ?, ?)", [(self._edition, *row) for row in rows.items()])
        if (kept := self._kept) is not None:
            kept.update(rows)

    def drop_other_editions(self) -> None:
        self._run("DELETE FROM {} WHERE edition != ?", [(self._edition,)])

    def _rows(self) -> dict[str, bytes]:
        """The whole table is read at once, in a few milliseconds. A value is unpacked only when it is wanted."""
        if (kept := self._kept) is None:
            kept = self._kept = dict(self._run("SELECT text, trees FROM {} WHERE edition = ?", [(self._edition,)]))
        return kept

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
