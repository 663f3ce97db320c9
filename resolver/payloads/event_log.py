"""An event's log, and an answer as the text that the log keeps."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from resolver.payloads import Json
from resolver.payloads.values import as_json, resolved
from rules_db.errors import JudgeError

if TYPE_CHECKING:
    from resolver.desk.log.entries import Amendment, Entry
    from resolver.desk.log.events import Log, Saved

_OUTCOMES_KEPT = 5


def log(found: Log) -> Json:
    event = {name: value for name, value in as_json(found.event).items() if name != "key"}
    watch, entries = list(map(as_json, found.watch)), list(map(_entry, found.entries))
    return resolved("log", {"event": event, "watch": watch, "entries": entries})


def saved(found: Saved) -> Json:
    return {"status": "resolved", **_entry(found.entry), "watch": list(map(as_json, found.watch))}


def ruling_text(answer: Json) -> str:
    if answer["status"] != "resolved" or answer["kind"] == "unknown":
        why = answer.get("answer") or answer.get("message")
        raise JudgeError(f"There is no full ruling to save, so give the one that you made. {why}")
    return "\n".join(_ruling_lines(answer))


def _ruling_lines(answer: Json) -> Iterator[str]:
    yield answer["answer"]
    yield from (f"Assumed: {each}" for each in answer.get("assumptions", ()))
    outcomes = answer.get("outcomes", [])
    for number, outcome in enumerate(outcomes[:_OUTCOMES_KEPT], 1):
        yield f"Outcome {number} of {len(outcomes)}: {' '.join(outcome['choices'])}" if outcomes[1:] else ""
        yield from (
            f"{at}. {step['text']} (CR {', '.join(step['rules'])})" for at, step in enumerate(outcome["steps"], 1)
        )
    if not outcomes and answer.get("sources"):
        yield "Sources: " + ", ".join(f"{each['doc']} {each['ref']}" for each in answer["sources"][:3])


def _entry(entry: Entry) -> Json:
    history = {"revision": entry.revision, "history": list(map(_amendment, entry.history))}
    return {"number": entry.number, "saved": entry.saved} | as_json(entry.contents) | history


def _amendment(amendment: Amendment) -> Json:
    changes = {field: {"from": before, "to": after} for field, (before, after) in amendment.changes.items()}
    return {"at": amendment.at, "changes": changes, "text": amendment.text}
