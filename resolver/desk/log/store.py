"""The event log's file. It is apart from the library, and a sync never touches it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from rules_db.errors import JudgeError

FILE_NAME = "events.sqlite"
LONGEST_WAIT = 30

# Step n takes a file from schema version n to n + 1. People keep these files: add steps, and never change one.
MIGRATIONS = (
    (
        """CREATE TABLE event (
            id TEXT PRIMARY KEY, key TEXT NOT NULL UNIQUE, name TEXT NOT NULL, level TEXT NOT NULL,
            opened TEXT NOT NULL, once TEXT UNIQUE)""",
        # An entry is its revisions, which are never changed. `fields` is a JSON object.
        """CREATE TABLE revision (
            event TEXT NOT NULL REFERENCES event ON DELETE CASCADE, entry INTEGER NOT NULL, revision INTEGER NOT NULL,
            at TEXT NOT NULL, fields TEXT NOT NULL, once TEXT,
            PRIMARY KEY (event, entry, revision), UNIQUE (event, once))""",
    ),
)


@contextmanager
def transaction(file: Path, *, writing: bool = False) -> Iterator[sqlite3.Connection]:
    """When the block ends, what it wrote is on the disk. Writers take turns, so each sees all that came before."""
    try:
        if not file.exists():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.touch(0o600)
        with closing(sqlite3.connect(file, timeout=LONGEST_WAIT, isolation_level=None)) as db:
            db.executescript("PRAGMA synchronous = EXTRA; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
            db.execute("BEGIN IMMEDIATE" if writing or _version(db) < len(MIGRATIONS) else "BEGIN")
            _migrate(db, file)
            yield db
            db.execute("COMMIT")
    except (OSError, sqlite3.DatabaseError) as error:
        problem = f"The event log, {file.name}, can't be used: {error}."
        raise JudgeError(f"{problem} Nothing was changed. {_advice(error)}") from None


def _advice(error: Exception) -> str:
    match getattr(error, "sqlite_errorname", ""):
        case "SQLITE_BUSY":
            return "Close any other program that has it open, and try again."
        case "SQLITE_CORRUPT" | "SQLITE_NOTADB":
            return "Put back a copy of it, or move it out of LORCANA_JUDGE_HOME to start a new log."
    return "Free some space, check that LORCANA_JUDGE_HOME can be written to, and try again."


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _migrate(db: sqlite3.Connection, file: Path) -> None:
    version = _version(db)
    if version > len(MIGRATIONS):
        raise JudgeError(f"The event log, {file.name}, was written by a newer Lorcana Judge. Upgrade to open it.")
    for reached, statements in enumerate(MIGRATIONS[version:], version + 1):
        for statement in (*statements, f"PRAGMA user_version = {reached}"):
            db.execute(statement)
