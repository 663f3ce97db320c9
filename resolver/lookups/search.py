"""Searching the library for the words as typed, and for what players mean by them."""

from typing import NamedTuple

from resolver.lookups.citations import citation
from resolver.lookups.index.relevance import find
from resolver.lookups.index.vocabulary import vocabulary
from rules_db.errors import JudgeError, quoted
from rules_db.library import Hit, Library

_LONGEST_SEARCH = 500
_SNIPPET_WORDS = 40


class Search(NamedTuple):
    answer: str
    hits: list[Hit]


def search(library: Library, words: str, limit: int) -> Search:
    if not words.strip():
        raise JudgeError("Give some words to search for.")
    hits = _hits(library, words, limit)
    return Search(f"Best match: {citation(hits[0].passage)}." if hits else f"Nothing matches {quoted(words)}.", hits)


def _hits(library: Library, words: str, limit: int) -> list[Hit]:
    """A players' word is looked for as the rule book's, after the few places that have the phrase as typed."""
    literal = library.search(words, limit=limit)
    if not vocabulary().has_slang(words[:_LONGEST_SEARCH]):
        return literal
    matches = find(library, words[:_LONGEST_SEARCH])
    meant = [Hit(match.entry.passage, _snippet(match.part), match.score) for match in matches]
    typed = " ".join(words.casefold().split())
    as_typed = [hit for hit in literal if typed in f"{hit.passage.title} {hit.passage.text}".casefold()]
    hits: dict[object, Hit] = {}
    for hit in (*as_typed[: 3 if " " in typed else 0], *meant, *literal):
        hits.setdefault(hit.passage, hit)
    return list(hits.values())[:limit]


def _snippet(text: str) -> str:
    words = text.split()
    return " ".join(words[:_SNIPPET_WORDS]) + "…" * (len(words) > _SNIPPET_WORDS)
