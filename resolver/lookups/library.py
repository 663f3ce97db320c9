"""Look-ups in the library, as JSON-ready answers."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from rules_db import digest
from rules_db.errors import JudgeError, NotFound, quoted
from rules_db.library import Library
from rules_db.names import LONGEST_NAME
from rules_db.passages import DOCUMENT_NAMES, Passage

Answer = dict[str, Any]

RULING_CAUTION = "Official when published, but it may predate the current rules. Where they differ, the rules govern."

_DOCUMENT_WORDS = {
    "tr": "tournament",
    "tournament": "tournament",
    "pcg": "corrections",
    "corrections": "corrections",
    "cr": "cr",
}
_CITATION = re.compile(rf"\s*({'|'.join(_DOCUMENT_WORDS)})?[\s:]*(?:rules?|section)?(.*)", re.IGNORECASE | re.DOTALL)


def sync(library: Library, origin: Path | None) -> Answer:
    report = library.sync(origin)
    count = len(library.card_names())
    text = "the official text" if library.official else "the built-in digest"
    summary = f"The library has {count:,} cards as of {library.cards_date}, and {text} of CR {library.rules_version}."
    reworded = library.reworded()
    if reworded:
        summary += f" Rulings follow CR {digest.VERSION}, and {len(reworded)} of its rules have changed since."
    return _edition(library) | {
        "kind": "sync",
        "status": "resolved",
        "answer": summary,
        "home": str(library.home),
        "card_count": count,
        "documents": library.documents,
        "reworded": reworded,
        **report._asdict(),
    }


def card(library: Library, name: str) -> Answer:
    record = library.card(name)
    rulings = library.rulings(record.full_name)
    return answer(library, "card", f"{record.full_name}: {record.text or 'No rules text.'}", rulings) | {
        "cards": [record.full_name],
        "card": json.loads(json.dumps(record, default=vars)) | {"text": record.text},
        "rulings": list(map(passage, rulings)),
    }


def rule(library: Library, typed: str, version: str | None = None) -> Answer:
    prefix, number = _CITATION.findall(typed)[0]
    doc = _DOCUMENT_WORDS[prefix.lower() or "cr"]
    found = library.rule(number.strip() or typed, doc, version if doc == "cr" else None)
    subrules = library.subrules(found)
    shown = answer(library, "rule" if doc == "cr" else "policy", _read_out(found, subrules), [found])
    if doc == "cr":
        shown |= {"rules_version": found.edition, "rules_text": _text_kind(found.official)}
    return shown | {"parents": list(map(passage, library.parents(found))), "passages": _passages(found, *subrules)}


def define(library: Library, term: str) -> Answer:
    entries = _defined(library, term)
    subrules = {entry: library.subrules(entry) for entry in entries}
    text = " ".join(_read_out(entry, below) for entry, below in subrules.items())
    shown = [each for entry, below in subrules.items() for each in (entry, *below)]
    return answer(library, "glossary", text, entries) | {"passages": _passages(*shown)}


def search(library: Library, words: str, limit: int = 10) -> Answer:
    if not words.strip():
        raise JudgeError("Give some words to search for.")
    from resolver.questions.searching import search_hits

    hits = search_hits(library, words, limit)
    found = [hit.passage for hit in hits]
    text = f"Best match: {citation(found[0])}." if found else f"Nothing matches {quoted(words)}."
    return answer(library, "search", text, [each for each in found if each.doc != "card"]) | {
        "cards": [each.ref for each in found if each.doc == "card"],
        "passages": [passage(hit.passage) | {"snippet": hit.snippet} for hit in hits],
    }


def passage(shown: Passage) -> Answer:
    """A passage as every answer shows it."""
    caution = {"caution": RULING_CAUTION} if shown.doc == "ruling" else {}
    return vars(shown) | {"examples": list(shown.examples), "citation": citation(shown)} | caution


def citation(cited: Passage) -> str:
    if cited.doc in ("ruling", "card"):
        return cited.ref
    if cited.doc == "glossary":
        return f"Glossary, {cited.ref}"
    return f"{'CR' if cited.doc == 'cr' else DOCUMENT_NAMES[cited.doc]} {cited.ref}"


def answer(library: Library, kind: str, text: str, sources: Sequence[Passage]) -> Answer:
    """The fields that every answer has."""
    cited = dict.fromkeys((source.doc, source.ref) for source in sources)
    return {
        "kind": kind,
        "status": "resolved",
        "answer": text,
        "cards": [],
        "sources": [{"doc": doc, "ref": ref} for doc, ref in cited],
        **_edition(library),
    }


def _defined(library: Library, term: str) -> list[Passage]:
    """The rule book's own term, or else the one that players mean by this word."""
    from resolver.questions.words import vocabulary

    book_word = vocabulary().book_word(term[:LONGEST_NAME])
    try:
        return library.define(term, exact=bool(book_word))
    except NotFound as error:
        with suppress(NotFound):
            return library.define(book_word or "", exact=True)
        raise error from None


def _edition(library: Library) -> Answer:
    return {
        "rules_version": library.rules_version,
        "rules_text": _text_kind(library.official),
        "cards_date": library.cards_date,
    }


def _text_kind(official: bool) -> str:
    return "official" if official else "digest"


def _passages(*shown: Passage) -> list[Answer]:
    return list(map(passage, shown))


def _read_out(entry: Passage, subrules: Sequence[Passage]) -> str:
    """A heading has no text of its own, so read the rules right under it."""
    children = [rule for rule in subrules if rule.ref.count(".") == entry.ref.count(".") + 1]
    return entry.text or " ".join([f"{entry.title}:", *(rule.text or f"{rule.ref} {rule.title}." for rule in children)])
