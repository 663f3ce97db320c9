"""A glossary term or a keyword."""

from contextlib import suppress

from resolver.lookups.index.vocabulary import vocabulary
from resolver.lookups.rules import Rule, in_its_place
from rules_db.errors import NotFound
from rules_db.library import Library
from rules_db.names import LONGEST_NAME
from rules_db.passages import Passage


def define(library: Library, term: str) -> list[Rule]:
    """A term's glossary entries, or the rule that defines it."""
    return [in_its_place(library, entry) for entry in dict.fromkeys(_entries(library, term))]


def _entries(library: Library, term: str) -> list[Passage]:
    """The rule book's own term, or else the one that players mean by this word."""
    book_word = vocabulary().book_word(term[:LONGEST_NAME])
    try:
        return library.define(term, exact=bool(book_word))
    except NotFound as error:
        with suppress(NotFound):
            return library.define(book_word or "", exact=True)
        raise error from None
