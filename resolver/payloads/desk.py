"""Formats, policy and deck lists."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from resolver.desk.formats import FormatPage
from resolver.lookups.citations import Source
from resolver.lookups.rules import source, text_of
from resolver.payloads import Json
from resolver.payloads.lookups import passage
from resolver.payloads.values import as_json, resolved

if TYPE_CHECKING:
    from resolver.desk.advice import Advice
    from resolver.desk.decks.deck_list import DeckList
    from resolver.desk.formats import Outline
    from rules_db.library import Library


def advice(library: Library, given: Advice) -> Json:
    cited = {rule: source(rule) for rule in given.rules}
    guides = [Source("guide", f"{title} (unofficial)") for title in given.guides]
    shown = as_json(given)
    common = {name: shown[name] for name in ("kind", "status", "answer", "cards")} | {
        "rules": list(cited),
        "sources": [as_json(each) for each in (*cited.values(), *guides)],
        "passages": [passage(found) for each in cited.values() for found in text_of(library, each)],
        "rules_version": library.rules_version,
    }
    if isinstance(given, FormatPage):
        return common | {"format": _outline(given.outline) | {"sections": shown["sections"], "draws": shown["draws"]}}
    left_out = {*common, "guides", *(["others"] if shown.get("others") is None else [])}
    return common | {name: value for name, value in shown.items() if name not in left_out}


def formats(outlines: Iterable[Outline]) -> Json:
    return resolved("formats", {"formats": list(map(_outline, outlines))})


def deck_list(deck: DeckList) -> Json:
    return {
        "status": "incomplete" if deck.unread else "resolved",
        "size": deck.size,
        "cards": [{"card": card.full_name, "count": count} for card, count in deck.cards.items()],
        "unread": list(map(as_json, deck.unread)),
        "skipped": deck.skipped,
        "notes": deck.notes,
    }


def _outline(outline: Outline) -> Json:
    return as_json(outline.format) | {"summary": outline.summary, "caution": outline.caution}
