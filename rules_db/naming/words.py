"""The words of a typed text, each with the words of cards' names that it may stand for."""

import re
from enum import IntEnum
from typing import NamedTuple

from rules_db.names import key
from rules_db.naming.index import Index
from rules_db.naming.usage import Usage, stems

_WORD = re.compile(r"\d+/\d+|&|(?:[^\W_][\u0300-\u036f]*)+(?:['’‘`ʼ´][^\W_]+)*")
_POSSESSIVE = re.compile(r"['’‘`ʼ´][sS]$")
_VERBED = re.compile(r"['’‘`ʼ´]e?d$")
_EXCLAIMS = re.compile(r"!(?= [a-z]|[,.?'’])")
_GOES_ON = re.compile(r"! (on|at|and|choose|target|pick|hit|kill|banish|work|deal|give)s? ")
_STOP = re.compile(r"[.!?;:\n]")
_PAUSE = re.compile(r"[,()\[\]/+]")


class Likeness(IntEnum):
    MISSPELT = 0
    CLIPPED = 1  # "tink"
    INFLECTED = 2  # a plural or a possessive, or a title made a verb
    SAME = 3


class Gap(IntEnum):
    NONE = 0
    PAUSE = 1
    STOP = 2


class Word(NamedTuple):
    text: str  # folded
    start: int
    end: int
    bare_end: int  # before a possessive's ending
    gap: Gap  # the punctuation before it
    capital: bool  # where English wouldn't have one anyway
    upper: bool  # it has one, wherever it stands
    shouted: bool
    verbed: bool  # "zap'd"
    exclaims: bool  # its "!" ends no sentence
    idiom: bool  # it is in a turn of speech, in small letters
    usage: Usage
    readings: dict[str, Likeness]

    @property
    def is_possessive(self) -> bool:
        return self.bare_end < self.end


def read_words(text: str, index: Index) -> list[Word]:
    words: list[Word] = []
    cased = not text.isupper() and not text.istitle()
    readings: dict[str, dict[str, Likeness]] = {}
    idioms = {at for found in index.sayings.finditer(text) for at in range(*found.span())}
    for found in _WORD.finditer(text):
        typed, (start, end) = found[0], found.span()
        folded = typed if "/" in typed else key(typed)
        if not folded:
            continue
        between = text[words[-1].end + words[-1].exclaims : start] if words else "."
        gap = Gap.STOP if _STOP.search(between) else Gap.PAUSE if _PAUSE.search(between) else Gap.NONE
        if folded not in readings:
            readings[folded] = _readings(folded, index)
        bare_end = end - 2 * bool(_POSSESSIVE.search(typed))
        capital = cased and typed[0].isupper() and gap < Gap.STOP and not re.match(r"I\b", typed)
        verbed = bool(_VERBED.search(typed))
        bare = key(_VERBED.sub("", _POSSESSIVE.sub("", typed))) if verbed or bare_end < end else folded
        meant = {bare: Likeness.INFLECTED} if bare != folded and index.usage(bare) > Usage.SMALL else {}
        exclaims = bool(_EXCLAIMS.match(text, end)) and (text != text.lower() or bool(_GOES_ON.match(text, end)))
        marks = capital, typed[0].isupper(), typed.isupper(), verbed, exclaims, start in idioms and not capital
        usage = _usage(bare if verbed else folded, index)
        words.append(Word(folded, start, end, bare_end, gap, *marks, usage, readings[folded] | meant))
    return words


def _usage(word: str, index: Index) -> Usage:
    """The index has every word of a name, but not every inflection of the others."""
    if word in index.titles or index.usage(word) < Usage.UNHEARD:
        return index.usage(word)
    return Usage.CONSTANT if word[0].isdigit() else max(min(map(index.usage, stems(word))), Usage.CONSTANT)


def _readings(word: str, index: Index) -> dict[str, Likeness]:
    found: dict[str, Likeness] = {}
    usage = _usage(word, index)
    spellings = index.spellings.get(word[0], [])
    if usage >= Usage.RARE and len(word) > 3 and word not in index.classifications:
        found |= dict.fromkeys(_slips(word, spellings), Likeness.MISSPELT)
    if usage >= Usage.RARE and len(word) > 2:
        pet = re.sub(r"(?<=....)(?:y|ie|s)$", "", word)  # "cindy"
        found |= {each: Likeness.CLIPPED for each in spellings if each.startswith(pet) and len(each) > len(word)}
    if usage > Usage.SMALL:
        found |= dict.fromkeys([*stems(word), f"{word}s"], Likeness.INFLECTED)
    return found | dict.fromkeys([word, index.same_words.get(word, word)], Likeness.SAME)


def _slips(word: str, spellings: list[str]) -> list[str]:
    from rapidfuzz import distance, process

    most = 1 if len(word) < 8 else 2
    hits = process.extract(word, spellings, scorer=distance.OSA.distance, score_cutoff=most, limit=None)
    return [hit for hit, _, _ in hits]
