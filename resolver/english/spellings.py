"""The ways in which each card's name may be typed."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import OSA

from grammar.table_talk.words import is_everyday
from rules_db.library import Library
from rules_db.names import fold


class Spellings:
    """Full names by their closed-up spellings, since people split and join words freely."""

    def __init__(self, full_names: list[str]) -> None:
        self.parts: dict[str, tuple[list[str], list[str]]] = {}
        self.full, self.bare, self.version, self.nickname, self.catchword = (_names() for _ in range(5))
        folded = cache(fold)  # Most names have several versions.
        for full_name in full_names:
            name, _, version = (folded(part).split() for part in full_name.partition(" - "))
            self.parts[full_name] = name, version
            self.full["".join(name + version)].append(full_name)
            if version:
                self.bare["".join(name)].append(full_name)
                self.version["".join(version)].append(full_name)
                for word in {word for word in name if len(word) > 2}:
                    self.nickname[word].append(full_name)
            else:
                for word in {word for word in name[1:] if len(word) > 4 and not is_everyday(word)}:
                    self.catchword[word].append(full_name)
            if name[0] in ("the", "a") and len(name) > 1 + (not version):
                self.full["".join(name[1:] + version)].append(full_name)
        self._by_edge = _names()
        for spelling in self.full:
            for edge in _edges(spelling):
                self._by_edge[edge].append(spelling)

    def nearest(self, typed: str, slips: int) -> tuple[list[str], int]:
        """The full names that are fewest slips away, and how many that is. One end of the name has to be right."""
        pool = [spelling for edge in _edges(typed) for spelling in self._by_edge.get(edge, [])]
        near = process.extract(typed, pool, scorer=OSA.distance, score_cutoff=slips, limit=6)
        names = [name for spelling, edits, _ in near if edits == near[0][1] for name in self.full[spelling]]
        return list(dict.fromkeys(names)), int(near[0][1]) if near else 0

    def named(self, words: list[str]) -> list[str]:
        """The cards whose name, without its version, some words stand for."""
        fits = self.bare.get("".join(words)) or self.nickname.get(words[-1], [])
        return [each for each in fits if abbreviates(words, self.parts[each][0])]


def _names() -> dict[str, list[str]]:
    return defaultdict(list)


def _edges(spelling: str) -> tuple[str, str]:
    return f"{spelling[:2]}-", f"-{spelling[-2:]}"


@lru_cache(maxsize=2)
def spellings_of(library: Library, _file: Path) -> Spellings:
    """The library's file changes with each sync."""
    return Spellings(library.card_names())


def runs(words: list[str]) -> Iterator[str]:
    return ("".join(words[first:stop]) for first in range(len(words)) for stop in range(first + 1, len(words) + 1))


def pairings(words: list[str]) -> Iterator[str]:
    """Some of each half of a name such as "A B & C D"."""
    if "and" in words:
        at = words.index("and")
        yield from (f"{left}and{right}" for left in runs(words[:at]) for right in runs(words[at + 1 :]))


def abbreviates(typed: list[str], words: list[str]) -> bool:
    """Whether each typed word is, in order, one of the words, its start, or a slip for it."""
    if "".join(typed) == "".join(words):
        return True
    rest = iter(words)
    return all(any(_stands_for(each, word) for word in rest) for each in typed)


def _stands_for(typed: str, word: str) -> bool:
    if typed == word or is_everyday(typed):
        return typed == word
    return (len(typed) > 3 and word.startswith(typed)) or (len(typed) > 4 and OSA.distance(typed, word) < 2)
