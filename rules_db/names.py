"""Match a typed name to a card. A name that fits several is never settled by a guess."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rules_db.errors import AmbiguousCard, UnknownCard

LONGEST_NAME = 200


class Name(NamedTuple):
    key: str
    words: str
    bare: str  # the key of the name without its version
    full_name: str
    quest: bool


def fold(text: str) -> str:
    """Lower-case words without accents or punctuation: "Te Kā — Heartless" is "te ka heartless"."""
    plain = re.sub(r"[\u0300-\u036f'’‘`ʼ]", "", unicodedata.normalize("NFKD", text.replace("´", "'")))
    return " ".join(re.findall(r"[^\W_]+", plain.casefold().replace("&", " and ")))


def key(text: str) -> str:
    """Folded and closed up, since people split and join words freely ("hei hei", "face-down")."""
    return fold(text).replace(" ", "")


def nearest(typed: str, keys: Sequence[str]) -> list[str]:
    """The keys that `typed` could be a slip for: within about one edit in seven letters, and no worse than the best."""
    from rapidfuzz import distance, process

    slips = min(3, (len(typed) + 2) // 7)
    hits = process.extract(typed, keys, scorer=distance.OSA.distance, score_cutoff=slips, limit=None)
    return [hit for hit, edits, _ in hits if edits <= hits[0][1] + 1]


def resembling(typed: str, options: Sequence[str]) -> list[int]:
    """The places of up to three options worth offering as "did you mean"."""
    from rapidfuzz import fuzz, process

    hits = process.extract(typed, options, scorer=fuzz.ratio, score_cutoff=65, limit=3)
    return [index for _, score, index in hits if score >= hits[0][1] - 10]


def identify(typed: str, names: Sequence[Name], exact: bool) -> str:
    """The full name meant by something that is no card's full name."""
    words = fold(typed[:LONGEST_NAME])
    closed = words.replace(" ", "")
    if not closed:
        raise UnknownCard(typed)
    fits = _cards(name for name in names if name.bare == closed) or _with_words(words, names)
    if len(fits) > 1:
        raise AmbiguousCard(typed, fits)
    fits = fits or _misspelt(closed, names)
    if fits and not exact:
        if len(fits) > 1:
            raise AmbiguousCard(typed, fits)
        return fits[0]
    similar = (names[index].full_name for index in resembling(words, [name.words for name in names]))
    raise UnknownCard(typed, fits[:5] or list(dict.fromkeys(similar)))


def fitting(typed: str, names: Sequence[Name]) -> list[str]:
    """The full names that have all of the words, in any order; else those that the whole could be a slip for."""
    words = fold(typed)
    return (_with_words(words, names) or _misspelt(words.replace(" ", ""), names)) if words else []


def completions(prefix: str, names: Sequence[Name]) -> tuple[list[str], list[str]]:
    """Names that start with the prefix, and those in which each typed word starts a word."""
    words = fold(prefix[:LONGEST_NAME]).split()
    if not words:
        return [], []
    closed, openings = "".join(words), [f" {word}" for word in words]
    starting = _cards(name for name in names if name.key.startswith(closed))
    holding = (name for name in names if words[0] in name.words)
    inside = _cards(name for name in holding if all(opening in f" {name.words}" for opening in openings))
    return starting, inside


def _with_words(words: str, names: Sequence[Name]) -> list[str]:
    wanted = set(words.split())
    return _cards(name for name in names if wanted.issubset(name.words.split()))


def _misspelt(closed: str, names: Sequence[Name]) -> list[str]:
    near = set(nearest(closed, list({spelling for name in names for spelling in (name.key, name.bare)})))
    return _cards(name for name in names if name.key in near or name.bare in near)


def _cards(names: Iterable[Name]) -> list[str]:
    """Illumineer's Quest cards count only when no other card fits."""
    found = list(names)
    return sorted({name.full_name for name in found if not name.quest} or {name.full_name for name in found})
