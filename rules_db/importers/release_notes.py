"""A set's release notes: a passage for each question, and for each stretch of notes under a heading."""

import re
from collections.abc import Iterator

from rules_db.importers import layout
from rules_db.passages import Document, Passage

TITLE = re.compile(r"Release Notes:\s+(.+)|Lorcana TCG:? (.+?) (?:Set )?(?:Release )?(?<!Set Release )Notes")
_QUESTION = re.compile(r"Q[:.] ")
_KEYWORD = re.compile(r"([A-Z][a-z]+)(?: \+?N)? \([A-Z]")
# A card's picture comes with its text, from its name down to the first question. The library has that text already.
_CARD_PICTURE = re.compile(r"^.+\n[A-Z][\w /-]+ (?:character|action|item|location)\n(?:.+\n){1,30}?(?=Q[:.] )", re.M)
_INKS = ("Amber", "Amethyst", "Emerald", "Ruby", "Sapphire", "Steel")


def read_release_notes(text: str) -> Document:
    body = "\n".join(layout.body_lines(text))
    title = TITLE.search(body)
    if not title:
        raise ValueError("it names no set")
    name = title[1] or title[2]
    lines = _CARD_PICTURE.sub(_without_picture, body[title.end() :]).strip().splitlines()
    sections = layout.split_before(lines, _opens_section)
    passages = tuple(passage for section in sections for passage in _passages(name, section))
    if not passages:
        raise ValueError("it has no notes")
    return Document("notes", name, "", passages)


def _without_picture(match: re.Match[str]) -> str:
    return "" if match[0].splitlines()[1].startswith(_INKS) else match[0]


def _opens_section(previous: str, line: str) -> bool:
    closed = layout.ends_sentence(previous) or layout.BULLET.match(previous) or _is_heading(previous)
    return bool(closed and (_is_heading(line) or _KEYWORD.match(line)))


def _is_heading(line: str) -> bool:
    titled = line[0].isupper() and all(word[0].isupper() or len(word) <= 4 for word in line.split())
    return titled and not re.search(r"[.,:?”)]$", line) and not re.match(r"[QA][:.] |Example", line)


def _passages(name: str, section: list[str]) -> Iterator[Passage]:
    if _is_heading(section[0]):
        heading, lines = section[0].replace("–", "-"), section[1:]
    else:
        keyword = _KEYWORD.match(section[0])
        heading, lines = keyword[1] if keyword else "Introduction", section
    runs = layout.split_before(lines, lambda _, line: _QUESTION.match(line))
    for count, run in enumerate(runs, 1):
        ref = f"{name} release notes, {heading}" + (f" ({count})" if len(runs) > 1 else "")
        yield Passage("ruling", ref, heading, layout.paragraphs(run), edition=name)
