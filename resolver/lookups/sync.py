"""Refreshing the library, and what it holds afterwards."""

from pathlib import Path
from typing import NamedTuple

from rules_db import digest
from rules_db.library import Library


class Synced(NamedTuple):
    answer: str
    home: str
    card_count: int
    documents: list[str]
    reworded: list[str]  # the rules that rulings follow and that a newer CR has changed
    imported: list[str]
    notices: list[str]


def sync(library: Library, origin: Path | None) -> Synced:
    report = library.sync(origin)
    count = len(library.card_names())
    text = "the official text" if library.official else "the built-in digest"
    summary = f"The library has {count:,} cards as of {library.cards_date}, and {text} of CR {library.rules_version}."
    reworded = library.reworded()
    if reworded:
        summary += f" Rulings follow CR {digest.VERSION}, and {len(reworded)} of its rules have changed since."
    return Synced(summary, str(library.home), count, library.documents, reworded, report.imported, report.notices)
