"""The cards that loosely typed words name. The work is the library's, since completion ranks names in the same way."""

from grammar.calls.tokens import Kind, meanings
from resolver.lookups.naming.people import people_in
from rules_db.library import Library
from rules_db.naming.finder import Finder, Mention

__all__ = ["Mention", "Namer"]


class Namer:
    def __init__(self, library: Library) -> None:
        self._library = library

    def mentions(self, text: str) -> list[Mention]:
        """The cards named in a sentence or several, in order. No two mentions overlap."""

        def is_unknown(mention: Mention) -> bool:
            words = meanings(text, [], self._library.vocabulary().classifications)
            return any(word.kind is Kind.UNKNOWN and mention.start <= word.start < mention.end for word, *_ in words)

        found, people = Finder(text, self._library.naming()).mentions(is_unknown), people_in(text)
        in_full = {mention.cards[0] for mention in found if (mention.start, mention.end) not in people}
        return [each for each in found if (each.start, each.end) not in people or each.cards[0] in in_full]

    def cards(self, name: str) -> list[str]:
        """The cards that fit a text that is nothing but a name, the likeliest first."""
        return self._library.cards_called(name)
