"""The ways in which one line of a deck list can be a count and a name. Nothing here knows any card."""

import csv
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from resolver.desk.decks.exports import COUNT_COLUMNS, NAME_COLUMNS, VERSION_COLUMNS
from rules_db.names import fold, key

LONGEST_LINE = 2_000

_SEPARATORS = "\t;,|"
_WORDS = {"one": 1, "two": 2, "three": 3, "four": 4}
_COUNT = r"(?P<count>[0-9]{1,3})(?:[.,]0+)?"
_SHAPES = {
    "before": rf"(?:[0-9]+[.)] )?[(\[]?(?:[x×] ?)?{_COUNT}(?: ?[x×*])?"
    r"(?: cop(?:y|ies)(?: of)?)?[)\]]?[ :,;|]+(?P<name>.+)",
    "joined": rf"{_COUNT}[x×]?(?P<name>[^\W\d].+)",
    "word": rf"(?P<count>{'|'.join(_WORDS)}) (?P<name>.+)",
    "after": rf"(?P<name>.+?)(?<![ ,])(?:[ :,;|=]+[(\[]?(?:[x×] ?)?|×){_COUNT}(?: ?[x×]| cop(?:y|ies))?[)\]]?",
}
# What follows a name: (10-60), [TFC], (TFC) 42, #60, 60/204, *F*, or a remark.
_AFTER_NAME = re.compile(r" ?[(\[{<][^()\[\]]*[)\]}>](?: #?\d+\w?)?$| (?:#|//).*| \*\w+\*$| \d+/\d+.*| \d+-\d+$")
_HEADING = re.compile(
    r"(?:(?:\d+|main|deck|list|decklist|maindeck|mainboard|(?:character|action|song|item|location|card)s?|and|in"
    r"|(?:un|non)?inkables?|(?:grand |sub ?)?totals?|sum|count|cost|drops?|amber|amethyst|emerald|ruby|sapphire|steel"
    r"|page|of) )+|\d+ (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* \d+ "
)


class Entry(NamedTuple):
    count: int | None  # type: ignore[assignment]
    name: str
    shape: str  # a key of _SHAPES, "cells" or "bare"


class Columns(NamedTuple):
    """A table's header row."""

    separator: str
    name: list[int]  # with the version's column, if it has one
    counts: list[int]  # several, where foils are counted apart

    def entries(self, line: str) -> list[Entry]:
        row = dict(enumerate(_cells(line, self.separator)))
        names = [row.get(at, "") for at in self.name]
        counts = [_count(row[at]) for at in self.counts if row.get(at)]
        count = sum(filter(None, counts)) if counts and None not in counts else None
        return [Entry(count, name, "cells") for text in (" ".join(names), names[0]) for name in _names(text)]


def header(line: str) -> Columns | None:
    for separator in _SEPARATORS:
        labels = [key(re.sub(r"\(.*", "", cell)) for cell in _cells(line, separator)]
        name, version, count, finishes = (
            [at for at, label in enumerate(labels) if label in wanted]
            for wanted in (NAME_COLUMNS, VERSION_COLUMNS, COUNT_COLUMNS, ("normal", "foil"))
        )
        name.sort(key=lambda at: "name" not in labels[at])
        if (name or version) and (count or finishes):
            return Columns(separator, name[:1] + version[:1], count[:1] or finishes)
    return None


def entries(line: str) -> Iterator[Entry]:
    """Likeliest first. A name may start or end with a number, so the whole line comes before any count."""
    text = _tidy(line)
    yield Entry(None, text, "bare")
    for shape, pattern in _SHAPES.items():
        for each in (text,) if shape != "after" else _names(text):
            if found := re.fullmatch(pattern, each, re.IGNORECASE):
                count = _WORDS.get(found["count"].lower()) or _count(found["count"])
                yield from (Entry(count, name, shape) for name in _names(found["name"]))
    yield from _headless_row(line)
    if not re.search(r"[(\[] ?[x×]? ?\d+ ?[x×]? ?[)\]]", text):
        yield from (Entry(None, name, "bare") for name in _names(text)[1:])


def run_together(line: str) -> list[str]:
    """The parts of "4 This, 2 That"."""
    return re.split(r"[,;|/] ?(?=[0-9]{1,3} ?[x×]? )", _tidy(line))


def is_heading(line: str) -> bool:
    """Such as "Characters (39)", "Total: 60" or a date."""
    return bool(_HEADING.fullmatch(fold(line) + " "))


def stated_total(line: str) -> int | None:
    found = re.fullmatch(r"(?:grand |deck )?total (?:cards )?([0-9]{1,4})(?: cards)?", fold(line))
    return int(found[1]) if found else None


def _tidy(line: str) -> str:
    text = " ".join(line.replace('"', " ").split()).strip(" ,;|\ufeff\u200b")
    return re.sub(r"^(?:[-–*+] |[•·] ?)", "", text)


def _names(text: str) -> list[str]:
    """As typed, then without each thing that follows the name."""
    names = [text.strip()]
    while len(names) < 4 and (shorter := _AFTER_NAME.sub("", names[-1]).strip()) != names[-1]:
        names.append(shorter)
    return names


def _headless_row(line: str) -> Iterator[Entry]:
    """Without a header, a row can be read only if just one of its cells is a number."""
    for separator in _SEPARATORS:
        cells = _cells(line, separator)[:20]
        counts = [count for count in map(_count, cells) if count is not None]
        if len(counts) == 1:
            for name in (*map(" ".join, pairwise(cells)), *cells):
                yield Entry(counts[0], name, "cells")


def _cells(line: str, separator: str) -> list[str]:
    return [
        cell.strip()
        for cell in next(csv.reader([" ".join(line.splitlines())], delimiter=separator, skipinitialspace=True))
    ]


def _count(cell: str) -> int | None:
    found = re.fullmatch(rf"'?[x×]? ?\+?0*{_COUNT} ?[x×]?", cell, re.IGNORECASE)
    return int(found["count"]) if found else None
