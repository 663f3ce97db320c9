"""A rule or a policy section, by its number."""

import re
from typing import NamedTuple

from resolver.lookups.citations import Source
from rules_db.errors import NotFound
from rules_db.library import Library
from rules_db.passages import Passage

_DOCUMENT_WORDS = {
    "tr": "tournament",
    "tournament": "tournament",
    "pcg": "corrections",
    "corrections": "corrections",
    "cr": "cr",
}
_CITATION = re.compile(rf"\s*({'|'.join(_DOCUMENT_WORDS)})?[\s:]*(?:rules?|section)?(.*)", re.IGNORECASE | re.DOTALL)


class Rule(NamedTuple):
    passage: Passage
    subrules: list[Passage]
    parents: list[Passage]

    @property
    def answer(self) -> str:
        """A heading has no text of its own, so read the rules right under it."""
        own = self.passage
        children = [rule for rule in self.subrules if rule.ref.count(".") == own.ref.count(".") + 1]
        return own.text or " ".join([f"{own.title}:", *(rule.text or f"{rule.ref} {rule.title}." for rule in children)])


def rule(library: Library, typed: str, version: str | None = None) -> Rule:
    doc, number = source(typed)
    return in_its_place(library, library.rule(number, doc, version if doc == "cr" else None))


def in_its_place(library: Library, passage: Passage) -> Rule:
    return Rule(passage, library.subrules(passage), library.parents(passage))


def source(typed: str) -> Source:
    """What "1.10.1.1", "TR 1.6" or "PCG 2.1" points to."""
    prefix, number = _CITATION.findall(typed)[0]
    return Source(_DOCUMENT_WORDS[prefix.lower() or "cr"], number.strip() or typed)


def text_of(library: Library, cited: Source) -> list[Passage]:
    """The cited text, if the library holds its document."""
    try:
        found = library.rule(cited.ref, cited.doc)
    except NotFound:
        return []
    return [found] if found.text else library.subrules(found)
