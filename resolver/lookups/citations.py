"""How a passage is cited."""

from typing import NamedTuple

from rules_db.passages import DOCUMENT_NAMES, Passage

RULING_CAUTION = "Official when published, but it may predate the current rules. Where they differ, the rules govern."


class Source(NamedTuple):
    doc: str
    ref: str


def citation(cited: Passage) -> str:
    if cited.doc in ("ruling", "card"):
        return cited.ref
    if cited.doc == "glossary":
        return f"Glossary, {cited.ref}"
    return f"{'CR' if cited.doc == 'cr' else DOCUMENT_NAMES[cited.doc]} {cited.ref}"
