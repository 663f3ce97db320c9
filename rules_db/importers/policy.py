"""The Tournament Rules and the Play Correction Guidelines, a passage a section."""

import re
from itertools import dropwhile, takewhile

from rules_db.importers import layout
from rules_db.passages import Document, Passage

_HEADING = re.compile(r"(?:SECTION (?=\d+:)|(?=\d+\.\d))([\d.]*\d)[:.]? ([A-Z].{0,70})")


def read_policy(kind: str, text: str) -> Document:
    date = layout.effective_date(text)
    body = dropwhile(lambda line: not line.startswith("SECTION 1:"), layout.body_lines(text))
    lines = list(takewhile(lambda line: line.casefold() != "update summary", body))
    sections = tuple(
        Passage(kind, number, layout.heading(title), layout.paragraphs(rest), (), date, heading=True)
        for number, (title, *rest) in layout.numbered(lines, _HEADING)
    )
    if not sections:
        raise ValueError("it has no sections")
    return Document(kind, date, date, sections)
