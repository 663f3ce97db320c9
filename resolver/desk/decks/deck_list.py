"""Reading a deck list. Every line with words on it ends up counted, unread or skipped, and the last two are shown."""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from resolver.desk.decks import line_shapes
from resolver.desk.decks.exports import lines_of
from resolver.desk.decks.line_shapes import Columns, Entry
from rules_db import names
from rules_db.cards import CardRecord
from rules_db.errors import AmbiguousCard, JudgeError, UnknownCard, quoted
from rules_db.library import Library

MOST_UNKNOWN_LINES = 150

_ONE_COPY = "A name with no count was taken as one copy."


class Unread(NamedTuple):
    line: int
    text: str
    copies: int | None
    reason: str
    suggestions: list[str]


@dataclass(frozen=True)
class DeckList:
    cards: Counter[CardRecord] = field(default_factory=Counter)
    unread: list[Unread] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)  # titles, headings and remarks
    notes: list[str] = field(default_factory=list)

    @property
    def size(self) -> int:
        return self.cards.total() + sum(line.copies or 0 for line in self.unread)

    def copies(self) -> list[str]:
        """A full name for each copy, to play with. Every line must have been read."""
        if self.unread:
            raise JudgeError(" ".join(f"Line {line.line}: {line.reason}" for line in self.unread[:5]))
        return [card.full_name for card in self.cards.elements()]


class _Line(NamedTuple):
    number: int
    text: str
    entries: list[Entry]  # the ways to read it; only the right one when `card` is set
    card: CardRecord | None = None


def read_deck(source: str | bytes, library: Library) -> DeckList:
    lines = lines_of(source)
    deck = _Reader(library).read(lines)
    if not deck.cards:
        raise JudgeError(_why_no_cards(lines, deck.unread))
    return deck


def _why_no_cards(lines: list[str], unread: list[Unread]) -> str:
    if any(re.search(r"(^|\s)https?://", line) for line in lines):
        return "This is a link to a deck, with no cards in it. Open it, and export or type the list as text."
    first = f" Line {unread[0].line}, {quoted(unread[0].text)}: {unread[0].reason}" if unread else ""
    return f'No card could be read. Write one a line, as a count and a full name: "4 Name - Version".{first}'


class _Reader:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.deck = DeckList()

    def read(self, texts: list[str]) -> DeckList:
        lines = self.lines(texts)
        known = [line for line in lines if line.card]
        if len(lines) - len(known) > MOST_UNKNOWN_LINES:
            raise JudgeError(f"More than {MOST_UNKNOWN_LINES} lines name no card, so this isn't read as a deck list.")
        shapes = Counter(_shape(line.entries[0]) for line in known)
        for line in lines:
            if line.card:
                self.add(line, line.card, may_be_title=line is lines[0] and shapes["bare"] == 1 < len(known))
            else:
                self.puzzle_out(line, shapes, above_the_cards=not known or line.number < known[0].number)
        for total in filter(None, map(line_shapes.stated_total, self.deck.skipped)):
            if total != self.deck.size:
                self.deck.notes.append(
                    f"The list gives its total as {total}, but its lines add up to {self.deck.size}."
                )
        return self.deck

    def lines(self, texts: list[str]) -> list[_Line]:
        """Those that are, or may be, cards of the deck."""
        lines: list[_Line] = []
        columns, aside = None, False
        for number, whole in enumerate(texts, 1):
            text, words = whole[: line_shapes.LONGEST_LINE], names.fold(whole[: line_shapes.LONGEST_LINE])
            if not words:
                continue
            if re.fullmatch(r"(side|maybe) ?(board|deck)( \d+)?( cards)?|main ?(board|deck)( \d+)?( cards)?", words):
                aside = not words.startswith("main")
            header = line_shapes.header(text)
            columns = header or columns
            found = self.identify(number, text, columns) if text == whole else [_Line(number, text, [_TOO_LONG])]
            if aside and found[0].card:
                self.deck.notes.append(f"Line {number}, {quoted(text)}, is in a sideboard and isn't counted.")
            elif not found[0].card and (header or aside or _is_remark(text)):
                self.deck.skipped.append(text.strip())
            else:
                lines += found
        return lines

    def identify(self, number: int, text: str, columns: Columns | None) -> list[_Line]:
        in_table = columns.entries(text) if columns else []
        entries = in_table if any(each.name for each in in_table) and columns and columns.separator in text else None
        entries = entries or list(line_shapes.entries(text))
        if len(parts := line_shapes.run_together(text)) > 1 and not columns:
            found = [self.exactly(number, part, list(line_shapes.entries(part))) for part in parts]
            if sum(bool(line.card) for line in found) > 1:
                return found
        return [self.exactly(number, text, entries)]

    def exactly(self, number: int, text: str, entries: list[Entry]) -> _Line:
        for entry in entries:
            if full_name := self.full_names.get(names.key(entry.name)):
                return _Line(number, text, [entry], self.library.card(full_name))
        return _Line(number, text, entries)

    def add(self, line: _Line, card: CardRecord, may_be_title: bool = False) -> None:
        entry = line.entries[0]
        if entry.count is None and (may_be_title or entry.shape == "cells"):
            doubt = "It may be the deck's title: remove it or give a count." if may_be_title else "Give a whole number."
            self.leave_unread(line, None, f"It has no count that can be read. {doubt}", [card.full_name])
        elif entry.count == 0:
            self.deck.skipped.append(line.text.strip())
        else:
            self.deck.cards[card] += entry.count or 1
            if entry.count is None and _ONE_COPY not in self.deck.notes:
                self.deck.notes.append(_ONE_COPY)

    def puzzle_out(self, line: _Line, shapes: Counter[str], above_the_cards: bool) -> None:
        """A line with no card's exact name is a slip of the pen, an unknown card, or no card at all."""
        counted = [entry for entry in line.entries if entry.count is not None and entry.shape != "joined"]
        entry = [each for each in counted if each.shape == counted[0].shape][-1] if counted else line.entries[-1]
        if entry.shape == "cells" and len(counted) > 4:
            entry = max(counted, key=lambda each: len(each.name))
        card, suggestions = self.nearest(entry.name)
        if card and entry.count is not None:
            self.deck.notes.append(f"Line {line.number}: {quoted(entry.name)} was read as {card.full_name}.")
            self.add(line._replace(entries=[entry]), card)
            return
        like_the_rest = entry.shape in ("before", "long") or _shape(entry) in shapes
        if entry.shape == "bare" and above_the_cards:
            like_the_rest = False
        if card or like_the_rest or ((suggestions or counted) and not above_the_cards) or self.names_a_card(line.text):
            self.leave_unread(line, entry.count, _reason(entry, suggestions), suggestions)
        else:
            self.deck.skipped.append(line.text.strip())

    def nearest(self, typed: str) -> tuple[CardRecord | None, list[str]]:
        """The card whose full name this misspells, if there is just one, and the cards that it is like."""
        try:
            card = self.library.card(typed)
        except AmbiguousCard as error:
            return None, error.candidates[:5]
        except UnknownCard as error:
            return None, error.suggestions
        spellings = [names.key(name) for name in (card.full_name, *card.aliases)]
        near = names.nearest(names.key(typed), spellings)
        same_digits = near and re.findall(r"\d", typed) == re.findall(r"\d", near[0])
        return (card if same_digits else None), [card.full_name]

    def names_a_card(self, text: str) -> bool:
        """Whether one cell of a row is a full name: a row that has no header to say which number is the count."""
        cells = re.split(r"[\t;,|]", text)
        return len(cells) > 2 and any(names.key(cell) in self.full_names for cell in cells)

    def leave_unread(self, line: _Line, copies: int | None, reason: str, suggestions: list[str]) -> None:
        self.deck.unread.append(Unread(line.number, line.text.strip(), copies, reason, suggestions))

    @cached_property
    def full_names(self) -> dict[str, str]:
        """By key. Where a scenario card shares its name with a playable one, `library.card` gives the playable."""
        return {names.key(name): name for name in self.library.card_names(quest=True)}


_TOO_LONG = Entry(None, "", "long")


def _shape(entry: Entry) -> str:
    return "uncounted" if entry.count is None and entry.shape == "cells" else entry.shape


def _is_remark(text: str) -> bool:
    return line_shapes.is_heading(text) or bool(re.match(r'[\s"]*(#|//|sep=|https?://)', text))


def _reason(entry: Entry, suggestions: list[str]) -> str:
    if entry.shape == "long":
        return f"It is longer than {line_shapes.LONGEST_LINE:,} characters. Put each card on a line of its own."
    hint = f" Did you mean {' or '.join(suggestions)}?" if suggestions else ""
    if entry.count is None:
        return f"It isn't a count from 1 to 999 and a full name. A table needs a header row, such as Name,Count.{hint}"
    return f"No card has the full name {quoted(entry.name)}.{hint}"
