"""Cards, rules, terms, searches and syncs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from resolver.lookups.citations import RULING_CAUTION, citation
from resolver.payloads import Json
from resolver.payloads.values import as_json, resolved

if TYPE_CHECKING:
    from resolver.lookups.cards import Card
    from resolver.lookups.rules import Rule
    from resolver.lookups.search import Search
    from resolver.lookups.sync import Synced
    from rules_db.library import Library
    from rules_db.passages import Passage

# What an answer of `ask` has when it gives no verdict.
NO_VERDICT: Json = {"verdict": None, "unread": [], "options": [], "problem": None, "hint": None}


def answer(library: Library, kind: str, text: str, sources: Sequence[Passage]) -> Json:
    """The fields that every answer from the library has."""
    cited = [{"doc": doc, "ref": ref} for doc, ref in dict.fromkeys((each.doc, each.ref) for each in sources)]
    return resolved(kind, {"answer": text, "cards": [], "sources": cited}) | _edition(library)


def passage(shown: Passage) -> Json:
    """A passage as every answer shows it."""
    caution = {"caution": RULING_CAUTION} if shown.doc == "ruling" else {}
    return as_json(shown) | {"citation": citation(shown)} | caution


def card(library: Library, found: Card) -> Json:
    return answer(library, "card", found.answer, found.rulings) | {
        "cards": [found.record.full_name],
        "card": as_json(found.record) | {"text": found.record.text},
        "rulings": list(map(passage, found.rulings)),
    }


def rule(library: Library, found: Rule) -> Json:
    own = found.passage
    shown = answer(library, "rule" if own.doc == "cr" else "policy", found.answer, [own])
    if own.doc == "cr":
        shown |= {"rules_version": own.edition, "rules_text": _text_kind(own.official)}
    return shown | {"parents": list(map(passage, found.parents)), "passages": _with_subrules([found])}


def definition(library: Library, entries: list[Rule]) -> Json:
    text = " ".join(entry.answer for entry in entries)
    shown = answer(library, "glossary", text, [entry.passage for entry in entries])
    return shown | {"passages": _with_subrules(entries)}


def search(library: Library, found: Search) -> Json:
    passages = [hit.passage for hit in found.hits]
    return answer(library, "search", found.answer, [each for each in passages if each.doc != "card"]) | {
        "cards": [each.ref for each in passages if each.doc == "card"],
        "passages": [passage(hit.passage) | {"snippet": hit.snippet} for hit in found.hits],
    }


def sync(library: Library, synced: Synced) -> Json:
    return _edition(library) | resolved("sync", as_json(synced))


def _with_subrules(rules: list[Rule]) -> list[Json]:
    return [passage(each) for rule in rules for each in (rule.passage, *rule.subrules)]


def _edition(library: Library) -> Json:
    return {
        "rules_version": library.rules_version,
        "rules_text": _text_kind(library.official),
        "cards_date": library.cards_date,
    }


def _text_kind(official: bool) -> str:
    return "official" if official else "digest"
