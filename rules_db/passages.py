"""What the library holds besides cards: documents, cut into citable passages."""

import re
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

DOCUMENT_NAMES = {
    "cr": "Comprehensive Rules",
    "glossary": "Glossary",
    "tournament": "Tournament Rules",
    "corrections": "Play Correction Guidelines",
    "ruling": "Rulings",
    "card": "Cards",
}


@dataclass(frozen=True)
class Passage:
    """A numbered rule, a glossary entry, a policy section, a ruling or a card's text."""

    doc: str  # a key of DOCUMENT_NAMES
    ref: str  # the number, the headword, or where a ruling comes from
    title: str  # the heading that it stands under; a heading has its own, and may have no text
    text: str
    examples: tuple[str, ...] = ()
    edition: str = ""  # a CR version, a policy's date or a set's name
    official: bool = True  # False for the digest, which is in our own words
    heading: bool = False

    @property
    def fingerprint(self) -> str:
        """Changes with the wording, but not with line wraps, quotation marks or examples."""
        wording = re.sub(r"[^\w+⟳⬡◊¤⛉◉]", "", self.text or self.title).casefold()
        return f"{zlib.crc32(wording.encode()):08x}"


@dataclass(frozen=True)
class Document:
    kind: str  # cr, tournament, corrections or notes
    edition: str
    date: str  # ISO, or empty when the document gives none
    passages: tuple[Passage, ...]
    official: bool = True

    @property
    def title(self) -> str:
        if self.kind == "notes":
            return f"{self.edition} release notes"
        return f"{DOCUMENT_NAMES[self.kind]} {self.edition}"


def ancestors(number: str) -> list[str]:
    """The numbers above a rule, outermost first: 8 and 8.15 for 8.15.1."""
    parts = number.split(".")
    return [".".join(parts[:depth]) for depth in range(1, len(parts))]


def under_headings(rules: Iterable[Passage]) -> Iterator[Passage]:
    """Give each rule the title of the nearest heading above it. "General" says nothing, so look past it."""
    headings: dict[str, str] = {}
    for rule in rules:
        if rule.heading and rule.title != "General":
            headings[rule.ref] = rule.title
        above = [headings[number] for number in ancestors(rule.ref) if number in headings]
        yield rule if rule.heading or not above else replace(rule, title=above[-1])
