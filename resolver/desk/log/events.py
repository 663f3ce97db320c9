"""Events and their logs of rulings and corrective actions. An event's key is all that opens its log."""

import json
import secrets
import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from hashlib import sha256
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any, NamedTuple

from resolver.desk.corrections.infractions import LEVELS
from resolver.desk.log import entries
from resolver.desk.log.entries import Amendment, Contents, Entry, Watched
from resolver.desk.log.errors import UnknownEvent
from resolver.desk.log.spreadsheet import as_csv
from resolver.desk.log.store import FILE_NAME, transaction
from rules_db.errors import JudgeError, NotFound
from rules_db.library import Library

MOST_EVENTS = 1_000
MOST_REVISIONS = 10_000  # entries and amendments, in one event


class Event(NamedTuple):
    id: str
    key: str
    name: str
    level: str
    opened: str


class Log(NamedTuple):
    event: Event
    watch: list[Watched]
    entries: list[Entry]


class Saved(NamedTuple):
    entry: Entry
    watch: list[Watched]  # what its player is now one Warning short of


class EventLogs:
    """Safe across threads and processes. `rule_on` gives the text of the ruling on a question."""

    def __init__(self, folder: Path, library: Library, rule_on: Callable[[str], str]) -> None:
        self._file = folder / FILE_NAME
        self._library, self._rule_on = library, rule_on

    def open(self, name: str, level: str, once: str | None) -> Event:
        name, level = entries.text("name", name), level.strip().lower()
        if not name or level not in LEVELS:
            raise JudgeError("An event needs a name, and a level: casual or competitive.")
        mark = _mark(once, name, level)
        with transaction(self._file, writing=True) as db:
            if found := _events(db, "once = ?", mark):
                return found[0]
            if db.execute("SELECT count(*) FROM event").fetchone()[0] >= MOST_EVENTS:
                raise JudgeError(f"The log holds {MOST_EVENTS:,} events, which is its limit. Delete some first.")
            event = Event(secrets.token_hex(6), secrets.token_hex(16), name, level, _now())
            db.execute("INSERT INTO event VALUES (?, ?, ?, ?, ?, ?)", (*event, mark))
            return event

    def all(self) -> list[Event]:
        with transaction(self._file) as db:
            return _events(db, "true")

    def event(self, key: str) -> Event:
        with self._opened(key) as (_, event):
            return event

    def log(self, key: str, search: str = "") -> Log:
        with self._opened(key) as (db, event):
            saved = _entries(db, event)
        found = [entry for entry in saved if not search or entries.matches(entry.contents, search[:200])]
        return Log(event, list(entries.watch_list(saved)), found)

    def entry(self, key: str, number: int) -> Saved:
        with self._opened(key) as (db, event):
            return _saved(db, event, number)

    def save_ruling(
        self,
        key: str,
        question: str,
        ruling: str | None,
        rules_version: str | None,
        once: str | None,
        details: Mapping[str, object],
    ) -> Saved:
        fields: dict[str, Any] = entries.details(details)
        fields |= {"kind": "ruling", "question": entries.text("question", question)}
        self.event(key)
        if ruling is None:
            ruling, rules_version = self._rule_on(fields["question"]), None
        fields["ruling"] = entries.text("ruling", ruling)
        fields["rules_version"] = entries.text("rules_version", rules_version or self._library.rules_version)
        if not fields["ruling"]:
            raise JudgeError("Give the ruling that was made.")
        with self._opened(key, writing=True) as (db, event):
            return _added(db, event, Contents(**fields), _mark(once, fields))

    def save_correction(
        self,
        key: str,
        infraction: str,
        action: str | None,
        minutes_late: float | None,
        once: str | None,
        details: Mapping[str, object],
    ) -> Saved:
        broken = entries.infraction(infraction)
        fields: dict[str, Any] = entries.details(details)
        fields |= {"kind": "correction", "section": broken.section, "infraction": broken.name}
        if broken.by_minutes and minutes_late is None and not action:
            raise JudgeError("For Tardiness, give the minutes late or choose the corrective action.")
        with self._opened(key, writing=True) as (db, event):
            usual, late = broken.action(event.level, minutes_late), minutes_late if broken.by_minutes else None
            contents = Contents(**fields, action=entries.action(action or usual), minutes_late=late)
            mark = _mark(once, vars(contents))
            if counts_for := contents.tally:
                before = sum(each.contents.tally == counts_for for each in _entries(db, event))
                if before + 1 >= broken.game_loss_at:
                    contents = replace(contents, action="Game Loss", upgraded=True)
            return _added(db, event, contents, mark)

    def amend(
        self,
        key: str,
        number: int,
        infraction: str | None,
        action: str | None,
        withdrawn: bool | None,
        revision: int | None,
        details: Mapping[str, object],
    ) -> Saved:
        wanted: dict[str, Any] = entries.details(details)
        if withdrawn is not None:
            wanted["withdrawn"] = withdrawn
        if infraction:
            broken = entries.infraction(infraction)
            wanted |= {"section": broken.section, "infraction": broken.name}
        if action:
            wanted["action"] = entries.action(action)
        with self._opened(key, writing=True) as (db, event):
            old = _saved(db, event, number).entry
            if old.contents.kind == "ruling" and (infraction or action):
                raise JudgeError(f"Entry {number} is a ruling, which has no infraction or corrective action.")
            new = replace(old.contents, **wanted)
            new = replace(new, upgraded=new.upgraded and new.action == "Game Loss")
            if new != old.contents:
                if revision not in (None, old.revision):
                    raise JudgeError(f"Someone has just amended entry {number}. Read its history, then save again.")
                _insert(db, event, number, old.revision + 1, new)
            return _saved(db, event, number)

    def csv(self, key: str) -> str:
        return as_csv(self.log(key).entries)

    def delete(self, key: str) -> Event:
        with self._opened(key, writing=True) as (db, event):
            db.execute("DELETE FROM event WHERE id = ?", [event.id])
        return event

    @contextmanager
    def _opened(self, key: str, writing: bool = False) -> Iterator[tuple[sqlite3.Connection, Event]]:
        with transaction(self._file, writing=writing) as db:
            found = _events(db, "key = ?", key.strip().rpartition("#")[2].lower()) if key.isprintable() else []
            if not found:
                raise UnknownEvent
            yield db, found[0]


def _events(db: sqlite3.Connection, where: str, *values: object) -> list[Event]:
    rows = db.execute(f"SELECT {', '.join(Event._fields)} FROM event WHERE {where} ORDER BY rowid", values)
    return [Event(*row) for row in rows]


def _entries(db: sqlite3.Connection, event: Event) -> list[Entry]:
    rows = db.execute("SELECT entry, at, fields FROM revision WHERE event = ? ORDER BY entry, revision", [event.id])
    return [_from_revisions(number, list(revisions)) for number, revisions in groupby(rows, lambda row: row[0])]


def _from_revisions(number: int, rows: list[tuple[int, str, str]]) -> Entry:
    revisions = [(at, Contents(**json.loads(fields))) for _, at, fields in rows]
    history = [Amendment(at, entries.changes(before, after)) for (_, before), (at, after) in pairwise(revisions)]
    return Entry(number, revisions[0][0], revisions[-1][1], history)


def _saved(db: sqlite3.Connection, event: Event, number: int) -> Saved:
    saved = _entries(db, event)
    if not 1 <= number <= len(saved):
        raise NotFound(f"This event has no entry {number}.")
    entry = saved[number - 1]
    return Saved(entry, list(entries.watch_list(each for each in saved if each.contents.tally == entry.contents.tally)))


def _added(db: sqlite3.Connection, event: Event, contents: Contents, mark: str | None) -> Saved:
    if repeat := db.execute("SELECT entry FROM revision WHERE event = ? AND once = ?", [event.id, mark]).fetchone():
        return _saved(db, event, repeat[0])
    [number] = db.execute("SELECT coalesce(max(entry), 0) + 1 FROM revision WHERE event = ?", [event.id]).fetchone()
    _insert(db, event, number, 1, contents, mark)
    return _saved(db, event, number)


def _insert(
    db: sqlite3.Connection, event: Event, number: int, revision: int, contents: Contents, mark: str | None = None
) -> None:
    if contents.kind == "correction" and not contents.player:
        raise JudgeError("Give the player's name, so that their Warnings can be counted.")
    if db.execute("SELECT count(*) FROM revision WHERE event = ?", [event.id]).fetchone()[0] >= MOST_REVISIONS:
        raise JudgeError(f"This event has {MOST_REVISIONS:,} entries and amendments, which is the limit.")
    row = (event.id, number, revision, _now(), json.dumps(vars(contents), ensure_ascii=False), mark)
    db.execute("INSERT INTO revision VALUES (?, ?, ?, ?, ?, ?)", row)


def _mark(once: str | None, *contents: object) -> str | None:
    """The contents are part of it, so a form that is gone back to and filled in afresh is a new entry."""
    return sha256(json.dumps([once, contents], sort_keys=True).encode()).hexdigest() if once else None


def _now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
