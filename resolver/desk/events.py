"""Events and their logs of rulings and corrective actions. An event's key is all that opens its log."""

from __future__ import annotations

import json
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from hashlib import sha256
from itertools import groupby, pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any

from resolver.desk import entries
from resolver.desk.event_store import FILE_NAME, transaction
from resolver.desk.infractions import LEVELS
from rules_db.errors import JudgeError, NotFound

if TYPE_CHECKING:
    from resolver.judge import Judge
    from resolver.lookups.library import Answer

MOST_EVENTS = 1_000
MOST_REVISIONS = 10_000  # entries and amendments, in one event

_OUTCOMES_KEPT = 5


class UnknownEvent(NotFound):
    def __init__(self) -> None:
        super().__init__("No event has that key. It may be mistyped, or the event may have been deleted.")


class Events:
    """Reached as `judge.desk.events`. Safe across threads and processes; what a method returns is on the disk.

    `details` are round, table, player, judge and note. `once` is any text: a call repeated with the same `once` and
    the same contents returns the first call's result and adds nothing.
    """

    def __init__(self, judge: Judge, folder: Path) -> None:
        self._judge = judge
        self._file = folder / FILE_NAME

    def open(self, name: str, level: str = "competitive", once: str | None = None) -> Answer:
        """A new event, with its key. Whoever repeats `once` gets the key too, so here it must be unguessable."""
        name, level = entries.text("name", name), level.strip().lower()
        if not name or level not in LEVELS:
            raise JudgeError("An event needs a name, and a level: casual or competitive.")
        mark = _mark(once, name, level)
        with transaction(self._file, writing=True) as db:
            if not (found := _events(db, "once = ?", mark)):
                if db.execute("SELECT count(*) FROM event").fetchone()[0] >= MOST_EVENTS:
                    raise JudgeError(f"The log holds {MOST_EVENTS:,} events, which is its limit. Delete some first.")
                row = (secrets.token_hex(6), secrets.token_hex(16), name, level, _now(), mark)
                db.execute("INSERT INTO event VALUES (?, ?, ?, ?, ?, ?)", row)
                found = _events(db, "id = ?", row[0])
        return _answer("event", found[0])

    def all(self) -> Answer:
        """Every event with its key, for whoever has the file. The web app never offers this."""
        with transaction(self._file) as db:
            return _answer("events", {"events": _events(db, "true")})

    def event(self, key: str) -> Answer:
        """An event's name and level, without its entries."""
        with self._opened(key) as (_, event):
            return _answer("event", event)

    def log(self, key: str, search: str = "") -> Answer:
        """The entries that match, oldest first, and who is one Warning from a Game Loss. The key is left out."""
        with self._opened(key) as (db, event):
            saved = _entries(db, event)
        found = [entry for entry in saved if not search or entries.matches(entry, search[:200])]
        shown = {name: value for name, value in event.items() if name != "key"}
        return _answer("log", {"event": shown, "watch": list(entries.watch_list(saved)), "entries": found})

    def entry(self, key: str, number: int) -> Answer:
        """One entry, with its history."""
        with self._opened(key) as (db, event):
            return _entry(db, event, number)

    def save_ruling(
        self,
        key: str,
        question: str,
        ruling: str | None = None,
        rules_version: str | None = None,
        once: str | None = None,
        **details: object,
    ) -> Answer:
        """Keeps a ruling's text and CR version for good. With no `ruling`, the question is asked now."""
        fields = entries.details(details) | {"kind": "ruling", "question": entries.text("question", question)}
        self.event(key)
        if ruling is None:
            ruling, rules_version = self._asked(fields["question"]), None
        fields["ruling"] = entries.text("ruling", ruling)
        fields["rules_version"] = entries.text("rules_version", rules_version or self._judge.library.rules_version)
        if not fields["ruling"]:
            raise JudgeError("Give the ruling that was made.")
        with self._opened(key, writing=True) as (db, event):
            return _added(db, event, entries.BLANK | fields, _mark(once, fields))

    def save_correction(
        self,
        key: str,
        infraction: str,
        action: str | None = None,
        minutes_late: float | None = None,
        once: str | None = None,
        **details: object,
    ) -> Answer:
        """`action` defaults to the guidelines' for the event's level. A Warning too many is saved as a Game Loss."""
        broken = entries.infraction(infraction)
        fields = entries.BLANK | entries.details(details)
        fields |= {"kind": "correction", "section": broken.section, "infraction": broken.name}
        fields["minutes_late"] = minutes_late if broken.by_minutes else None
        if broken.by_minutes and minutes_late is None and not action:
            raise JudgeError("For Tardiness, give the minutes late or choose the corrective action.")
        with self._opened(key, writing=True) as (db, event):
            usual = broken.action(event["level"], minutes_late)
            fields["action"] = entries.action(action or usual)
            mark = _mark(once, fields)
            if counts_for := entries.tally(fields):
                before = sum(entries.tally(each) == counts_for for each in _entries(db, event))
                fields |= {"action": "Game Loss", "upgraded": True} if before + 1 >= broken.game_loss_at else {}
            return _added(db, event, fields, mark)

    def amend(
        self,
        key: str,
        number: int,
        infraction: str | None = None,
        action: str | None = None,
        withdrawn: bool | None = None,
        revision: int | None = None,
        **details: object,
    ) -> Answer:
        """Changes what is given and keeps what it was. With `revision`, refuses if someone has amended it since."""
        wanted = entries.details(details) | ({} if withdrawn is None else {"withdrawn": withdrawn})
        if infraction:
            broken = entries.infraction(infraction)
            wanted |= {"section": broken.section, "infraction": broken.name}
        if action:
            wanted["action"] = entries.action(action)
        with self._opened(key, writing=True) as (db, event):
            old = _entry(db, event, number)
            if old["kind"] == "ruling" and (infraction or action):
                raise JudgeError(f"Entry {number} is a ruling, which has no infraction or corrective action.")
            new = {field: old[field] for field in entries.BLANK} | wanted
            new["upgraded"] &= new["action"] == "Game Loss"
            if not entries.changes(old, new):
                return old
            if revision not in (None, old["revision"]):
                raise JudgeError(f"Someone has just amended entry {number}. Read its history, then save again.")
            _insert(db, event, number, old["revision"] + 1, new)
            return _entry(db, event, number)

    def csv(self, key: str) -> str:
        """The log, one row an entry."""
        return entries.as_csv(self.log(key)["entries"])

    def delete(self, key: str) -> Answer:
        """Removes an event and its entries, and overwrites them in the file."""
        with self._opened(key, writing=True) as (db, event):
            db.execute("DELETE FROM event WHERE id = ?", [event["id"]])
        return _answer("deleted", {"name": event["name"]})

    @contextmanager
    def _opened(self, key: str, writing: bool = False) -> Iterator[tuple[sqlite3.Connection, Answer]]:
        with transaction(self._file, writing=writing) as db:
            found = _events(db, "key = ?", key.strip().rpartition("#")[2].lower()) if key.isprintable() else []
            if not found:
                raise UnknownEvent
            yield db, found[0]

    def _asked(self, question: str) -> str:
        given = self._judge.ask(question)
        if given["status"] != "resolved" or given["kind"] == "unknown":
            why = given.get("answer") or given.get("message")
            raise JudgeError(f"There is no full ruling to save, so give the one that you made. {why}")
        return "\n".join(_ruling_lines(given))


def _ruling_lines(given: Answer) -> Iterator[str]:
    yield given["answer"]
    yield from (f"Assumed: {each}" for each in given.get("assumptions", ()))
    outcomes = given.get("outcomes", [])
    for number, outcome in enumerate(outcomes[:_OUTCOMES_KEPT], 1):
        yield f"Outcome {number} of {len(outcomes)}: {' '.join(outcome['choices'])}" if outcomes[1:] else ""
        yield from (
            f"{at}. {step['text']} (CR {', '.join(step['rules'])})" for at, step in enumerate(outcome["steps"], 1)
        )
    if not outcomes and given.get("sources"):
        yield "Sources: " + ", ".join(f"{each['doc']} {each['ref']}" for each in given["sources"][:3])


def _answer(kind: str, fields: Answer) -> Answer:
    return {"kind": kind, "status": "resolved"} | fields


def _events(db: sqlite3.Connection, where: str, *values: object) -> list[Answer]:
    columns = ("id", "key", "name", "level", "opened")
    rows = db.execute(f"SELECT {', '.join(columns)} FROM event WHERE {where} ORDER BY rowid", values)
    return [dict(zip(columns, row, strict=True)) for row in rows]


def _entries(db: sqlite3.Connection, event: Answer) -> list[Answer]:
    rows = db.execute("SELECT entry, at, fields FROM revision WHERE event = ? ORDER BY entry, revision", [event["id"]])
    return [_from_revisions(number, list(revisions)) for number, revisions in groupby(rows, lambda row: row[0])]


def _from_revisions(number: int, rows: list[Any]) -> Answer:
    revisions = [entries.BLANK | json.loads(fields) | {"at": at} for _, at, fields in rows]
    history = [{"at": after["at"], "changes": entries.changes(before, after)} for before, after in pairwise(revisions)]
    return {
        "number": number,
        "saved": revisions[0]["at"],
        **{field: revisions[-1][field] for field in entries.BLANK},
        "revision": len(revisions),
        "history": [each | {"text": entries.amendment_in_words(each)} for each in history],
    }


def _entry(db: sqlite3.Connection, event: Answer, number: int) -> Answer:
    """With `watch`, what its player is now one Warning short of."""
    saved = _entries(db, event)
    if not 1 <= number <= len(saved):
        raise NotFound(f"This event has no entry {number}.")
    entry = saved[number - 1]
    alike = [each for each in saved if entries.tally(each) == entries.tally(entry)]
    return {"status": "resolved", **entry, "watch": list(entries.watch_list(alike))}


def _added(db: sqlite3.Connection, event: Answer, fields: Answer, mark: str | None) -> Answer:
    if repeat := db.execute("SELECT entry FROM revision WHERE event = ? AND once = ?", [event["id"], mark]).fetchone():
        return _entry(db, event, repeat[0])
    [number] = db.execute("SELECT coalesce(max(entry), 0) + 1 FROM revision WHERE event = ?", [event["id"]]).fetchone()
    _insert(db, event, number, 1, fields, mark)
    return _entry(db, event, number)


def _insert(
    db: sqlite3.Connection, event: Answer, number: int, revision: int, fields: Answer, mark: str | None = None
) -> None:
    if fields["kind"] == "correction" and not fields["player"]:
        raise JudgeError("Give the player's name, so that their Warnings can be counted.")
    if db.execute("SELECT count(*) FROM revision WHERE event = ?", [event["id"]]).fetchone()[0] >= MOST_REVISIONS:
        raise JudgeError(f"This event has {MOST_REVISIONS:,} entries and amendments, which is the limit.")
    row = (event["id"], number, revision, _now(), json.dumps(fields, ensure_ascii=False), mark)
    db.execute("INSERT INTO revision VALUES (?, ?, ?, ?, ?, ?)", row)


def _mark(once: str | None, *contents: object) -> str | None:
    """The contents are part of it, so a form that is gone back to and filled in afresh is a new entry."""
    return sha256(json.dumps([once, contents], sort_keys=True).encode()).hexdigest() if once else None


def _now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
