"""The `search` command's order: the words as typed, and what players mean by them."""

from resolver.questions import rules
from resolver.questions.words import vocabulary
from rules_db.library import Hit, Library

_LONGEST_SEARCH = 500
_SNIPPET_WORDS = 40


def search_hits(library: Library, words: str, limit: int) -> list[Hit]:
    """A players' word is looked for as the rule book's, after the few places that have the phrase as typed."""
    literal = library.search(words, limit=limit)
    if not vocabulary().has_slang(words[:_LONGEST_SEARCH]):
        return literal
    matches = rules.find(library, words[:_LONGEST_SEARCH])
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
