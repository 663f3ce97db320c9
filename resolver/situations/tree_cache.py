"""Parsed card text, kept in a file of its own. Losing the file costs only time."""

import pickle
import sqlite3
import zlib
from collections.abc import Iterable
from contextlib import closing, suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import grammar.cards
from grammar.cards import nodes as n

Trees = tuple[n.Ability, ...]


class TreeCache:
    """`edition` is whatever besides the grammar decides a text's tree."""

    def __init__(self, file: Path, edition: str) -> None:
        self._file = file
        self._edition = sha256((_grammar_hash() + edition).encode()).hexdigest()

    def get(self, text: str) -> Trees | None:
        rows = self._run("SELECT trees FROM tree WHERE edition = ? AND text = ?", [(self._edition, text)])
        with suppress(zlib.error, IndexError, TypeError):
            trees: Trees = pickle.loads(zlib.decompress(rows[0][0]))
            return trees
        return None

    def all(self) -> dict[str, Trees]:
        rows = self._run("SELECT text, trees FROM tree WHERE edition = ?", [(self._edition,)])
        with suppress(zlib.error, TypeError):
            return {text: pickle.loads(zlib.decompress(trees)) for text, trees in rows}
        return {}

    def put(self, trees: dict[str, Trees]) -> None:
        # Compressed for the checksum: a damaged tree must be a miss, not another tree.
        rows = [(self._edition, text, zlib.compress(pickle.dumps(parsed))) for text, parsed in trees.items()]
        self._run("INSERT OR REPLACE INTO tree VALUES (?, ?, ?)", rows)

    def drop_other_editions(self) -> None:
        self._run("DELETE FROM tree WHERE edition != ?", [(self._edition,)])

    def _run(self, statement: str, values: Iterable[tuple[object, ...]]) -> list[tuple[Any, ...]]:
        try:
            with closing(sqlite3.connect(self._file)) as db, db:
                db.execute("PRAGMA synchronous = OFF")
                db.execute("CREATE TABLE IF NOT EXISTS tree (edition, text, trees, PRIMARY KEY (edition, text))")
                return [row for each in values for row in db.execute(statement, each)]
        except sqlite3.OperationalError:
            return []  # Full, read-only or busy: go on without it.
        except sqlite3.DatabaseError:
            with suppress(OSError):
                self._file.unlink()
            return []


@cache
def _grammar_hash() -> str:
    root = Path(grammar.cards.__file__).parent
    files = [*root.glob("*.py"), *root.glob("*.lark"), *root.glob("nodes/*.py"), *root.glob("builders/*.py")]
    return sha256(b"".join(file.read_bytes() for file in sorted(files))).hexdigest()
