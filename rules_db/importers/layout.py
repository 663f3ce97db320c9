"""Undo the page: footers, line wraps and the symbol font."""

import re
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from itertools import pairwise

Number = tuple[int, ...]

BULLET = re.compile(r"[•◊▪\uf0a7] ?|o (?=[A-Z“\d])")
_FOOTER = re.compile(
    r"(?:(?:disneylorcana\.com|©Disney(?:/Pixar|\.)?|Based on the .Winnie the Pooh. works.*Shepard\.|\d+|[ivx]+) ?)+"
    r"|TRADING CARD GAME|[A-Z][a-z]+ \d+, \d{4} \d+"
)
_LABEL = re.compile(r"(?:[A-Z][\w-]*)(?: [\w()-]+){0,2}: |[QA]\. ")
# A number after a full line that ends in one of these words is a cross-reference that wrapped, not the next rule.
_BEFORE_REFERENCE = re.compile(r".{40}\b(?:[Ss]ee|sections?|steps?|in|through|and|to)$")

# The move cost symbol has no character and always follows its name, so it is left out.
_BRACED = {"{E}": "⟳", "{I}": "⬡", "{L}": "◊", "{S}": "¤", "{W}": "⛉", "{C}": "◉", " {M}": ""}
# From CR 2.1 on, the symbol font comes out as punctuation. A symbol is the one that stands as a word.
_PUNCTUATED = {
    r"(?<![^ “‘(])!": "⟳",
    r'(?<![^ ])"(?![^ .,:;)”’—])': "⬡",
    r"(?<![^ +])#(?!\w)": "⛉",
    r"(?<![^ +])\$(?!\w)": "¤",
    r"(?<![^ +])%(?!\w)": "◊",
    r"(?:(?<=symbol )|(?<=icon, ))&": "◉",
    r"(?<=[Cc]ost) '(?!\w)": "",
    r"°": " ",
}


def body_lines(text: str) -> list[str]:
    lines = (" ".join(line.split()) for line in text.splitlines())
    return [line for line in lines if line and not _FOOTER.fullmatch(line)]


def ends_sentence(line: str) -> bool:
    return bool(re.search(r"[.!?:][”’\")\]]*$", line))


def heading(line: str) -> str:
    return line.title().replace(" And ", " and ") if line.isupper() else line


def unwrap(lines: Iterable[str]) -> str:
    """One line of text, with the symbols that are written in braces restored."""
    text = re.sub(r"(?<=\w-)\n", "", "\n".join(lines)).replace("\n", " ")
    for braced, symbol in _BRACED.items():
        text = text.replace(braced, symbol)
    return text


def restore_symbols(text: str) -> str:
    for pattern, symbol in _PUNCTUATED.items():
        text = re.sub(pattern, symbol, text)
    return text


def split_before(lines: list[str], starts: Callable[[str, str], object]) -> list[list[str]]:
    """Cut the lines into runs, wherever `starts(previous line, line)`."""
    runs = [lines[:1]] if lines else []
    for previous, line in pairwise(lines):
        if starts(previous, line):
            runs.append([])
        runs[-1].append(line)
    return runs


def paragraphs(lines: list[str]) -> str:
    """A line for each paragraph, bullet and table row."""
    width = max(map(len, lines), default=0)

    def starts(previous: str, line: str) -> object:
        if BULLET.match(line):
            return True
        if ends_sentence(previous):
            return _LABEL.match(line) or len(previous) + len(line.split()[0]) < 0.85 * width
        return len(previous) < 0.6 * width and not line[0].islower()

    texts = map(unwrap, split_before(lines, starts))
    return "\n".join(f"• {text[bullet.end() :]}" if (bullet := BULLET.match(text)) else text for text in texts)


def numbered(lines: list[str], start: re.Pattern[str]) -> Iterator[tuple[str, list[str]]]:
    """Each number with its lines. `start` captures a number and the rest; it counts only when it comes next."""
    last: Number = ()
    held: list[str] = []
    for previous, line in pairwise(["", *lines]):
        match = start.fullmatch(line)
        number = tuple(map(int, match[1].split("."))) if match else ()
        if match and _follows(last, number) and not _BEFORE_REFERENCE.search(previous):
            if last:
                yield ".".join(map(str, last)), held
            last, held = number, [match[2]] if match[2] else []
        else:
            held.append(line)
    if last:
        yield ".".join(map(str, last)), held


def _follows(last: Number, number: Number) -> bool:
    """A first subrule, or a later sibling of the rule or of one above it. An edition may skip a number or two."""
    *parent, own = number
    before = (*last, 0)
    return len(number) <= len(before) and list(before[: len(parent)]) == parent and 0 < own - before[len(parent)] <= 3


def effective_date(text: str) -> str:
    match = re.search(r"Effective\s+(?:(\d+/\d+/\d{4})|([A-Z][a-z]+ \d+, \d{4}))", text)
    if not match:
        raise ValueError("it gives no effective date")
    return datetime.strptime(match[1] or match[2], "%m/%d/%Y" if match[1] else "%B %d, %Y").date().isoformat()
