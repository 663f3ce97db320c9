"""What can answer a question: each passage of the library, with our own words for it and the cues that lead to it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from resolver.lookups.index.beliefs import beliefs
from resolver.lookups.index.vocabulary import read_data, vocabulary
from rules_db.library import Library
from rules_db.passages import Passage

POLICY = ("tournament", "corrections")


@dataclass(eq=False)
class Entry:
    passage: Passage
    gloss: str = ""  # the passage in our own words, when its text is the official one
    cues: list[frozenset[str]] = field(default_factory=list)


def entries(library: Library) -> list[Entry]:
    cues, glosses = read_data("cues"), library.glosses()
    others = [*library.passages("glossary"), *library.passages("ruling")]
    return [
        *_rules(library, cues["cr"], glosses),
        *(entry for doc, ours in read_data("policy").items() for entry in _policy(library, doc, ours, cues[doc])),
        *(Entry(passage, glosses.get((passage.doc, passage.ref), "")) for passage in others),
    ]


def _rules(library: Library, cues: dict[str, str], glosses: dict[tuple[str, str], str]) -> Iterator[Entry]:
    """Cues go by number, so a rule that a newer CR has reworded or renumbered gets none."""
    reworded = set(library.reworded())
    for rule in library.passages("cr"):
        entry = Entry(rule, glosses.get(("cr", rule.ref), ""))
        if rule.ref not in reworded:
            entry.cues += vocabulary().cues(cues[rule.ref]) if rule.ref in cues else []
            entry.cues += [cue for belief in beliefs() if rule.ref == belief.rules[0] for cue in belief.cues]
        if entry.cues or not rule.heading:
            yield entry


def _policy(library: Library, doc: str, ours: dict[str, Any], cues: dict[str, str]) -> Iterator[Entry]:
    """Our digest stands in for a document that the library lacks. In another edition, cues follow the heading."""
    digest = {
        title: Passage(doc, ref, title, line, edition=ours["edition"], official=False, heading=True)
        for ref, (title, line) in ours["sections"].items()
    }
    for section in library.passages(doc) or digest.values():
        known = digest.get(section.title)
        if section.text:
            gloss = known.text if known and section.official and section.edition == known.edition else ""
            yield Entry(section, gloss, vocabulary().cues(cues[known.ref]) if known and known.ref in cues else [])
