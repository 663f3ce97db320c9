"""The Comprehensive Rules: numbered rules with their examples, and the glossary."""

import re
from collections.abc import Iterator
from dataclasses import replace

from rules_db.importers import layout
from rules_db.passages import Document, Passage, under_headings

_RULE = re.compile(r"(\d+(?=\.\s)|\d+(?:\.\d+)+)(?:\.? |\.$|\.(?=[A-Z]))((?![a-z]).*)")
_EXAMPLE = re.compile(r"Example(?: [A-Z0-9])?: ?")
_INLINE_ENTRY = re.compile(r"((?:[^ .:]+ ){0,3}[^ .:]+)(?<! are)(?<! is): (.*)")


def read_comprehensive_rules(text: str) -> Document:
    lines = layout.body_lines(text)
    date = layout.effective_date(text)
    version = re.search(r"Version (\d+(?:\.\d+)+)", " ".join(lines[:10]))
    edition = version[1] if version else date
    # The contents page repeats the headings, so find the first rule and step back over its two.
    start = _find(lines, r"1\.1\.1\.? .*", 0, "first rule") - 2
    glossary = _find(lines, r"glossary", start, "glossary")
    end = _find([*lines, "update summary"], r"update summar(y|ies)", glossary, "end")
    rules = under_headings(_rule(number, held) for number, held in layout.numbered(lines[start:glossary], _RULE))
    passages = (*rules, *_glossary(lines[glossary + 1 : end]))
    return Document("cr", edition, date, tuple(replace(each, edition=edition) for each in passages))


def _find(lines: list[str], pattern: str, start: int, what: str) -> int:
    for index in range(start, len(lines)):
        if re.fullmatch(pattern, lines[index], re.IGNORECASE):
            return index
    raise ValueError(f"it has no {what}")


def _rule(number: str, lines: list[str]) -> Passage:
    if _is_heading(lines):  # what follows a heading is the labels of a diagram
        return Passage("cr", number, layout.heading(lines[0]), "", heading=True)
    runs = layout.split_before(lines, lambda _, line: _EXAMPLE.match(line))
    text, *examples = (_text(_without_labels(run)) for run in runs)
    return Passage("cr", number, "", text, tuple(_EXAMPLE.sub("", example, count=1) for example in examples))


def _is_heading(lines: list[str]) -> bool:
    return len(lines[0]) < 60 and not any(map(layout.ends_sentence, lines))


def _without_labels(lines: list[str]) -> list[str]:
    """A diagram after a rule leaves lines that finish no sentence."""
    last = max((index for index, line in enumerate(lines) if layout.ends_sentence(line)), default=len(lines))
    listed = any(line.startswith(("•", "◊")) for line in lines[last + 1 :])
    return lines if listed else lines[: last + 1]


def _glossary(lines: list[str]) -> Iterator[Passage]:
    """A headword has a line of its own, or, from 2.3.0, opens its entry with a colon."""
    if not lines:
        raise ValueError("its glossary is empty")
    inline = bool(_INLINE_ENTRY.fullmatch(lines[0]))
    opens = _INLINE_ENTRY.fullmatch if inline else _is_headword
    for run in layout.split_before(lines, lambda previous, line: layout.ends_sentence(previous) and opens(line)):
        first = run[0].split(": ", 1) if inline else run[:1]
        headword, *definition = *first, *run[1:]
        term = _text([headword])
        yield Passage("glossary", term.strip(" “”⟳⬡◊¤⛉◉"), term, _text(definition))


def _is_headword(line: str) -> bool:
    return len(line.split()) <= 5 and not layout.ends_sentence(line)


def _text(lines: list[str]) -> str:
    return layout.restore_symbols(layout.unwrap(lines))
