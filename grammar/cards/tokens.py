"""Card text to tokens. Names and classifications are open sets, so they are marked before parsing."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import NamedTuple

KEYWORDS = (
    "Adventurous", "Alert", "Bodyguard", "Boost", "Challenger", "Evasive", "Reckless", "Resist", "Rush",
    "Sing Together", "Singer", "Support", "Vanish", "Ward",
)  # fmt: skip
INKS = ("Amber", "Amethyst", "Emerald", "Ruby", "Sapphire", "Steel")

_CONTRACTIONS = {"it's": "it is", "he's": "he is", "she's": "she is", "there's": "there is"}
_CONTRACTIONS |= {"they're": "they are", "you're": "you are", "you've": "you have", "they've": "they have"}
_WORD = re.compile(r"and/or|\d+|[^\W\d]+(?:-[^\W\d]+|'(?:t|s|re|ve)\b)*'?|\S")
_CAPITALS = re.compile(r"[A-Z][\w'-]*(?: [A-Z][\w'-]*)*")
_NAMED_BY_CONTEXT = re.compile(
    r"(?<=copies of ).+?(?= in your deck)|(?:(?<=lose the )|(?<=loses the )|(?<='s ))[A-Z][^.]*?(?= ability)"
)
_SHIFT_VARIANT = re.compile(r"[A-Z][\w ]*?(?= Shift\b)")


@dataclass(frozen=True)
class Vocabulary:
    names: Collection[str] = ()
    classifications: Collection[str] = ()


class Word(NamedTuple):
    """`kind` is a declared terminal of the grammar, or None for a word that stands for itself."""

    kind: str | None
    text: str
    start: int


def tidy(text: str) -> str:
    """Rules text alone (CR 1.1.7), with one form of each mark."""
    text = " ".join(re.sub(r"\([^()]*\)", " ", text).split()).replace("’", "'").replace("−", "-")
    text = re.sub(r'"([^"]*)"', r"“\1”", text)
    text = re.sub(r"–(?=\d)", "-", text)
    text = re.sub(r" (?:–|--) |(?<=[⟳⬡]) - ", " — ", text)
    # A quoted ability keeps its own full stop, and the sentence around it gets another.
    text = re.sub(r"\.”(?=$| [A-Z•])", "”.", text)
    text = re.sub(r"\.?”", ".”", text)
    return f"{text}." if text and not text.endswith(".") else text


def tokenize(text: str, words: Collection[str], vocabulary: Vocabulary) -> list[Word]:
    """`words` are the grammar's own; `text` is tidy."""
    tokens: list[Word] = []
    position = 0
    while match := _WORD.search(text, position):
        start = match.start()
        if marked := _marked(text, start, tokens, words, vocabulary):
            tokens.append(marked)
            position = start + len(marked.text)
        else:
            tokens += _plain(match[0].lower(), start, words)
            position = match.end()
    return tokens


def _marked(text: str, start: int, before: list[Word], words: Collection[str], vocabulary: Vocabulary) -> Word | None:
    if text[start].islower():
        return None
    if name := _name(text, start, before, vocabulary):
        return Word("NAME", name, start)
    if number := re.compile(r"\d+").match(text, start):
        return Word("NUMBER", number[0], start)
    if keyword := _longest(text, start, KEYWORDS):
        return Word("KEYWORD", keyword, start)
    if known := _longest(text, start, (*INKS, *vocabulary.classifications)):
        return None if known.lower() in words else Word("CLASS", known, start)
    if label := re.compile(r"[A-Z]{2,}(?=!)").match(text, start):
        return Word("LABEL", label[0], start)
    return _new_word(text, start, before, words, vocabulary)


def _name(text: str, start: int, before: list[Word], vocabulary: Vocabulary) -> str | None:
    if found := _NAMED_BY_CONTEXT.match(text, start):
        return found[0]
    previous = [word.kind or word.text for word in before[-2:]]
    if previous[-1:] != ["named"] and previous not in (["NAME", "or"], ["NAME", "and"]):
        return None
    capitals = _CAPITALS.match(text, start)
    name = max(_longest(text, start, vocabulary.names) or "", capitals[0] if capitals else "", key=len)
    return None if name in KEYWORDS else name


def _new_word(text: str, start: int, before: list[Word], words: Collection[str], vocabulary: Vocabulary) -> Word | None:
    """Capitals mark a new classification, but not at the start of a sentence, where they might be a slip."""
    capitals = _CAPITALS.match(text, start)
    if not capitals or any(word.text in words for word in _plain(capitals[0].split()[0].lower(), start, words)):
        return None
    if variant := _SHIFT_VARIANT.match(capitals[0]):
        return Word("NAME" if variant[0] in vocabulary.names else "CLASS", variant[0], start)
    return Word("CLASS", capitals[0], start) if before and before[-1].text not in ".•—“" else None


def _longest(text: str, start: int, phrases: Collection[str]) -> str | None:
    fits = [p for p in phrases if text.startswith(p, start) and not text[start + len(p) :][:1].isalpha()]
    return max(fits, key=len, default=None)


def _plain(word: str, start: int, words: Collection[str]) -> Iterator[Word]:
    if word in _CONTRACTIONS:
        parts = _CONTRACTIONS[word].split()
    elif possessive := re.fullmatch(r"(.+)'s?", word):
        parts = [possessive[1], "'s"]
    elif word not in words and (stem := _stem(word, words)):
        yield Word("_S", "", start)
        parts = [stem]
    else:
        parts = [word]
    yield from (Word(None, part, start) for part in parts)


def _stem(word: str, words: Collection[str]) -> str | None:
    stems = (re.sub(ending, plain, word) for ending, plain in (("s$", ""), ("es$", ""), ("ies$", "y")))
    return next((stem for stem in stems if stem in words), None)
