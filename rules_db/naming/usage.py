"""How ordinary a word is, going by how the rules, the cards and their flavour text use it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from enum import IntEnum
from itertools import pairwise

from rules_db.names import fold

_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
_SENTENCE_END = re.compile(r"[.!?:—–“”\"\n(•]")
_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e"))
# The words that hold a sentence together. Frequency alone can't tell them from the game's commonest nouns.
SMALL_WORDS = frozenset(
    fold(
        """a an the of to in on at by for from with and or but if as so than then that this these those it its is are
        was be been am i im ive me my we us our you your he hes him his she shes her they them their do does did don't
        not no can can't will won't would could has have had what when who how there here all up out off into get got"""
    ).split()
)


class Usage(IntEnum):
    SMALL = 0  # "of"
    CONSTANT = 1  # a word of the game, or one heard all the time: "ready", "right"
    EVERYDAY = 2  # "star"
    RARE = 3  # "lantern"
    UNHEARD = 4  # only ever a name, if that


class Prose:
    """The counts behind `Usage`. A capital in mid-sentence marks a name, and a small letter an ordinary word."""

    def __init__(self, texts: Iterable[str]) -> None:
        self.plain: Counter[str] = Counter()
        self.proper: Counter[str] = Counter()
        runs = []
        for sentence in {part for text in texts for part in _SENTENCE_END.split(text)}:
            first, *rest = _WORD.findall(sentence) or [""]
            words = [first.lower() if rest and rest[0].islower() and fold(first) in SMALL_WORDS else first, *rest]
            self.plain.update(word for word in words if word.islower())
            self.proper.update(word for word in rest if word.istitle())
            runs.append(" ".join(word if word.islower() or word == "I" else "0" for word in words))
        self.plain, self.proper = _folded(self.plain), _folded(self.proper)
        self._text = f" {fold(' 0 '.join(runs))} "
        self._pairs = set(pairwise(self._text.split()))

    def usages(self, words: Iterable[str], of_the_game: set[str]) -> dict[str, Usage]:
        """For the words given and all those counted, but for the unheard."""
        family: Counter[str] = Counter()
        for word, count in self.plain.items():
            family.update(dict.fromkeys(stems(word), count))
        found = {}
        for word in sorted({*words, *self.plain, *of_the_game, *SMALL_WORDS}):
            count = max(family[stem] for stem in stems(word) if stem == word or stem in self.plain)
            if word in SMALL_WORDS:
                found[word] = Usage.SMALL
            elif word.isdigit() or not of_the_game.isdisjoint(stems(word)):
                found[word] = Usage.CONSTANT
            elif count and self.proper[word] <= 2 * count:
                found[word] = Usage.CONSTANT if count > 30 else Usage.EVERYDAY if count > 3 else Usage.RARE
            elif count:
                found[word] = Usage.RARE
        return found

    def has(self, words: tuple[str, ...]) -> bool:
        """Whether these words stand together anywhere as ordinary words."""
        return self._pairs.issuperset(pairwise(words)) and f" {' '.join(words)} " in self._text


def stems(word: str) -> Iterator[str]:
    """The word, and whatever it might be an inflection of."""
    yield word
    for ending, restored in _ENDINGS:
        stem = word.removesuffix(ending)
        if stem != word and len(stem + restored) > 2 and stem not in SMALL_WORDS:
            yield stem + restored
            if len(ending) > 1 and stem[-1] == stem[-2]:
                yield stem[:-1]


def _folded(counts: Counter[str]) -> Counter[str]:
    folded: Counter[str] = Counter()
    for word, count in counts.items():
        folded[fold(word)] += count
    return folded
