"""Text to terms: words without their endings or filler, and with the players' words turned into the rule book's."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product
from pathlib import Path
from typing import Any

import yaml

from rules_db.names import fold

Terms = tuple[str, ...]

_SYMBOLS = str.maketrans(
    {"⟳": " exert ", "⬡": " ink ", "◊": " lore ", "¤": " strength ", "⛉": " willpower "}
    | dict.fromkeys("$€£", " money ")
)
_RULE_NUMBER = re.compile(r"\d+(?:\.\d+)+")
_MINUS = re.compile(r"(?:(?<=\bis )|(?<=\bat )|(?<=\bhas )|(?<=\bto ))[-−](?=\d)")  # a value, and not a modifier
_LONGEST_ENTRY = 7
_DETERMINERS = ("a", "an", "my", "your", "our")  # within an entry, any of these does for "the"


def read_data(name: str) -> Any:
    """A data file, with every scalar as a string, so that 1.10 is not 1.1."""
    source = (Path(__file__).parent / "data" / f"{name}.yaml").read_bytes()
    return yaml.load(source, getattr(yaml, "CBaseLoader", yaml.BaseLoader))


def words_of(text: str) -> list[str]:
    text = _MINUS.sub("negative ", _RULE_NUMBER.sub(" ", text))
    return fold(text.translate(_SYMBOLS)).split()


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """What a word's forms share: "move", "moves", "moved" and "moving" all give "move"."""
    if word in _DETERMINERS:
        return "the"
    if len(word) > 7 and word.endswith("ly"):
        word = word[:-2]
    if len(word) > 4 and word.endswith(("ies", "ied")):
        return word[:-3] + "y"
    if len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us")):
        word = word[:-1]
    if (inflected := re.fullmatch(r"(.*[aeiouy].*)(?:(?<!e)ed|ing)", word)) is not None:
        word = inflected[1]
        if re.fullmatch(r".{2,}([^lsf])\1", word):
            word = word[:-1]
        elif re.fullmatch(r"[^aeiou]?[aeiou][^aeiouwxy]?", word):
            word += "e"
    return word[:-1] if len(word) > 4 and word.endswith("e") else word


class Vocabulary:
    def __init__(self) -> None:
        data = read_data("vocabulary")
        self.filler = frozenset(data["filler"].split())
        self._entries: dict[Terms, Terms] = {_stems(phrase): (phrase,) for phrase in _listed(data["phrases"])}
        self._entries |= {_stems(phrase): (phrase,) for phrase in _listed(data["elsewhere"]) if " " in phrase}
        self._openers = {entry[0] for entry in self._entries}
        self._book_words = {_entry(said): book for book, row in data["synonyms"].items() for said in _listed(row)}
        self._entries |= {said: self.terms(book) for said, book in self._book_words.items()}
        self._openers = {entry[0] for entry in self._entries}
        self.game, self.table, self.common, self.everyday, self.elsewhere = (
            frozenset(term for entry in _listed(data[name]) for term in self.terms(entry))
            for name in ("game words", "table words", "common words", "everyday words", "elsewhere")
        )
        self.akin = {self.terms(said)[0]: self.terms(row) for said, row in data["akin"].items()}
        self.spellings = frozenset(words_of(str(data)))

    def terms(self, text: str) -> Terms:
        return tuple(term for _, meant in self._read(words_of(text)) for term in meant)

    def book_word(self, said: str) -> str | None:
        """The rule book's word for one that players use."""
        return self._book_words.get(_entry(fold(said))) or self._book_words.get(_stems(said))

    def has_slang(self, text: str) -> bool:
        return any(said in self._book_words for said, _ in self._read(words_of(text)))

    def cues(self, row: str) -> list[frozenset[str]]:
        """The sets of terms that a row such as "ward all/each; ward choose" stands for."""
        wordings = (product(*(word.split("/") for word in cue.split())) for cue in row.split(";"))
        return list(dict.fromkeys(frozenset(self.terms(" ".join(words))) for each in wordings for words in each))

    def _read(self, words: list[str]) -> Iterator[tuple[Terms, Terms]]:
        """The stems of each word or entry, and the terms that it means."""
        stems, at = tuple(map(stem, words)), 0
        while at < len(stems):
            said = self._longest_entry(stems[at : at + _LONGEST_ENTRY]) if stems[at] in self._openers else ()
            if len(said) < 2 and (words[at],) in self._entries:
                said = (words[at],)
            if len(said) > 1 or words[at] not in self.filler:
                yield (said, self._entries[said]) if said else (stems[at : at + 1], stems[at : at + 1])
            at += len(said) or 1

    def _longest_entry(self, stems: Terms) -> Terms:
        return next((stems[:size] for size in range(len(stems), 0, -1) if stems[:size] in self._entries), ())


vocabulary = cache(Vocabulary)


def _listed(row: str) -> list[str]:
    return [entry.strip() for entry in row.split(",")]


def _entry(said: str) -> Terms:
    """A lone word that is listed with an ending counts only in that form: "decked" is slang, but "deck" isn't."""
    return (said,) if " " not in said and said.endswith(("s", "ed", "ing")) else _stems(said)


def _stems(text: str) -> Terms:
    return tuple(map(stem, words_of(text)))
