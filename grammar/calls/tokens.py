"""Splits a call into tokens, each with every meaning that vocabulary.yaml gives it."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from enum import StrEnum
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple


class Kind(StrEnum):
    VERB = "verb"
    UNIT = "unit"
    EMPTY = "empty"
    STATE = "state"
    KEYWORD = "keyword"
    CLASSIFICATION = "classification"
    NOUN = "noun"
    PRONOUN = "pronoun"
    PLAYER = "player"
    OWNER = "owner"
    DETERMINER = "determiner"
    PREPOSITION = "preposition"
    ZONE = "zone"
    TIME = "time"
    MODAL = "modal"
    TAG = "tag"
    ASKS = "asks"
    HELPER = "helper"
    NOT = "not"
    ABILITY = "ability"
    JOINT = "joint"
    BEYOND = "beyond"
    FILLER = "filler"
    # The rest aren't in the vocabulary.
    CARD = "card"
    UNKNOWN = "unknown"
    THING = "thing"


class Token(NamedTuple):
    kind: Kind
    value: str
    text: str
    start: int
    end: int
    numbers: tuple[int, ...] = ()
    # "me", "opp" or "his", where the phrase has an owner in it.
    owner: str = ""
    # Of a verb: its ending, the unit that it needs, and whether it happens to its subject.
    ending: str = ""
    needs: str = ""
    to_subject: bool = False
    unlikely: bool = False
    # Of a thing: the words that it is made of, its head last.
    parts: tuple[Token, ...] = ()

    @property
    def number(self) -> int | None:
        return self.numbers[0] if self.numbers else None

    def is_a(self, kind: Kind, *values: str) -> bool:
        return self.kind is kind and (not values or self.value in values)


class _Word(NamedTuple):
    text: str
    stem: str
    start: int
    end: int
    numbers: tuple[int, ...] = ()
    name: Token | None = None


class _Slot(NamedTuple):
    words: frozenset[str]
    stems: frozenset[str]
    optional: bool


class _Phrase(NamedTuple):
    slots: tuple[_Slot | None, ...]  # None is a gap
    meaning: Token


_WORD = re.compile(
    r"\d+\s?/\s?\d+|(?<![\w])[-+−]\d+|\d+|[^\W\d_]+(?:['’][^\W\d_]+)*|['’]s\b|[.,?!;:()&]|(?<=\s)[-–—](?=\s)"
)
_NUMBERS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
_OTHERS = re.compile(
    r"(?:son|daughter|wife|husband|kid|nephew|niece|brother|sister|friend|partner|dad|mum|mom|grandpa|grandma|"
    r"grandson|granddaughter|boyfriend|girlfriend|youngest|eldest|oldest|child|buddy|cousin|opponent|opp)(s?)"
)
_OWNERS = {"my": "me", "our": "me", "your": "me", "their": "opp", "opps": "opp", "opponents": "opp", "his": "his"}
_OWNERS |= {"her": "his", "its": "his", "the": "", "a": ""}
_IRREGULAR = {
    "sang": "sing", "sung": "sing", "drew": "draw", "drawn": "draw", "took": "take", "taken": "take", "gave": "give",
    "given": "give", "got": "get", "gotten": "get", "dealt": "deal", "died": "die", "swung": "swing", "lost": "lose",
    "paid": "pay", "chose": "choose", "chosen": "choose", "won": "win", "went": "go", "gone": "go", "came": "come",
    "threw": "throw", "thrown": "throw", "sent": "send", "kept": "keep", "made": "make", "stood": "stand",
    "froze": "freeze", "brought": "bring", "did": "do", "done": "do", "saw": "see", "seen": "see", "spent": "spend",
    "fought": "fight", "ran": "run", "caught": "catch", "stole": "steal", "blew": "blow", "found": "find",
    "shot": "shoot", "stuck": "stick", "became": "become", "laid": "lay", "shown": "show", "had": "have",
    "beaten": "beat", "eaten": "eat",
}  # fmt: skip
_INFLECTED = {"goes": "go", "going": "go", "does": "do", "doing": "do", "dies": "die", "dying": "die", "has": "have"}
_INFLECTED |= {"using": "use", "used": "use", "uses": "use", "sees": "see"}
# These are their own past tense.
_UNCHANGING = ("hit", "put", "cast", "hurt")
# A gap in a phrase spans no more words than this, and none that ends a clause.
_LONGEST_GAP = 5
_CLAUSE_ENDS = {
    ".", ",", "?", "!", ";", ":", "and", "if", "when", "while", "but", "so", "then", "can", "does", "do", "i", "is",
    "to", "after", "before",
}  # fmt: skip


@lru_cache(4000)
def stem(word: str) -> str:
    word = _IRREGULAR.get(word) or _INFLECTED.get(word) or word
    word = re.sub(r"(?<=..)(ies|ied)$", "y", word)
    word = re.sub(r"(?<=...)(ing|ed)$|(?<=..[^s])s$", "", word)
    return re.sub(r"(?<=..)e$", "", re.sub(r"([^aeiousl])\1$", r"\1", word))


def meanings(text: str, names: Sequence[Token], classifications: Collection[str]) -> list[list[Token]]:
    """For each token, what it can mean. `names` are the cards and story names that were found in the text."""
    words, known = _words(text, names), {stem(each.casefold()): each for each in classifications}
    found, spent = [], set[int]()
    for place, word in enumerate(words):
        if place in spent:
            continue
        matches = [] if word.name else list(_matches(words, place, spent))
        most = max((len(places) for places, _ in matches), default=0)
        places = next((places for places, _ in matches if len(places) == most), [place])
        spent.update(places)
        tokens = [_token(meaning, [words[k] for k in places]) for each, meaning in matches if each == places]
        if word.stem in known and len(places) == 1 and not any(token.kind is Kind.NOUN for token in tokens):
            tokens.append(Token(Kind.CLASSIFICATION, known[word.stem], word.text, word.start, word.end))
        unknown = Token(Kind.UNKNOWN, word.text, word.text, word.start, word.end)
        found.append(list(dict.fromkeys(tokens)) or [word.name or unknown])
    return found


def _words(text: str, names: Sequence[Token]) -> list[_Word]:
    words = [_Word("", "", name.start, name.end, name=name) for name in names]
    for match in _WORD.finditer(text):
        if any(name.start <= match.start() < name.end for name in names):
            continue
        typed = re.sub(r"['’]", "", match[0].casefold().replace("−", "-"))
        numbers = tuple(int(number[:4]) for number in re.findall(r"[-+]?\d+", typed))
        if numbers:
            typed = "#/#" if numbers[1:] else "#" if typed[0].isdigit() else "±#"
        elif typed == "twice":
            numbers = (2,)
        elif typed in _NUMBERS:
            numbers = (_NUMBERS.index(typed),)
        words.append(_Word(typed.replace("–", "-").replace("—", "-"), stem(typed), *match.span(), numbers))
    return _with_opponents(sorted(words, key=lambda word: word.start))


def _with_opponents(words: list[_Word]) -> list[_Word]:
    """A relative or a friend is whoever sits opposite."""
    kept: list[_Word] = []
    for word in words:
        is_little_one = word.text in ("one", "ones") and [w.text for w in kept[-2:]] == ["my", "little"]
        if (other := _OTHERS.fullmatch(word.text)) or is_little_one:
            start, name = word.start, "opps" if word.text.endswith("s") and (not other or other[1]) else "opp"
            while kept and kept[-1].text in ("my", "our", "the", "an", "little", "big", "older", "younger"):
                start = kept.pop().start
            word = _Word(name, name, start, word.end)
        kept.append(word)
    return kept


def _matches(words: list[_Word], place: int, spent: set[int]) -> Iterator[tuple[list[int], Token]]:
    word, index = words[place], _index()
    keys = (word.text, f"*{word.stem}", *["#"] * (word.text in _NUMBERS))
    for phrase in dict.fromkeys(phrase for key in keys for phrase in index.get(key, ())):
        places = _fit(phrase.slots, words, place, spent)
        if places and places[0] == place and not _steals(words, places, spent):
            yield places, phrase.meaning


def _steals(words: list[_Word], places: list[int], spent: set[int]) -> bool:
    """In "take it out of my hand", the "out" isn't that of "take out"."""
    last = places[-1]
    is_apart = places[1:] and places[-2] < last - 1
    return bool(is_apart) and any(len(found) > 2 for found, _ in _matches(words, last, spent))


def _fit(slots: Sequence[_Slot | None], words: list[_Word], place: int, spent: set[int]) -> list[int] | None:
    """The places of the words that fill the slots."""
    if not slots:
        return []
    slot, word = slots[0], words[place] if place < len(words) and place not in spent else None
    if slot is None:
        for skipped, each in enumerate(words[place : place + _LONGEST_GAP], 1):
            if each.text in _CLAUSE_ENDS:
                return None
            if rest := _fit(slots[1:], words, place + skipped, spent):
                return rest
        return None
    fits = word and (
        word.text in slot.words or word.stem in slot.stems or ("#" in slot.words and word.text in _NUMBERS)
    )
    if fits and (rest := _fit(slots[1:], words, place + 1, spent)) is not None:
        return [place, *rest]
    return _fit(slots[1:], words, place, spent) if slot.optional else None


def _token(meaning: Token, words: list[_Word]) -> Token:
    first = words[0].text
    owners = [_OWNERS.get(word.text, "opp" * (word.text == "other")) for word in words[first == "its" :]]
    return meaning._replace(
        text=" ".join(word.text for word in words),
        start=words[0].start,
        end=words[-1].end,
        numbers=tuple(n for word in words for n in word.numbers) if meaning.numbers else (),
        owner=next(filter(None, reversed(owners)), ""),
        ending=_ending(words[0]),
    )


def _ending(word: _Word) -> str:
    if word.text in _UNCHANGING:
        return "ed"
    if word.text == word.stem:
        return ""
    return "ed" if word.text in _IRREGULAR else next((end for end in ("ed", "ing", "s") if word.text.endswith(end)), "")


@cache
def _index() -> dict[str, list[_Phrase]]:
    """The phrases, by each word or *stem that can start one."""
    import yaml

    files = (Path(__file__).with_name(name) for name in ("verbs.yaml", "vocabulary.yaml"))
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    index: dict[str, list[_Phrase]] = {}
    for kind, entries in yaml.load(source, getattr(yaml, "CBaseLoader", yaml.BaseLoader)).items():
        for value, patterns in entries.items():
            for pattern in [*patterns.split(", "), *[","] * (value == "comma")]:
                phrase = _phrase(Kind(kind), value, pattern.strip())
                for slot in filter(None, phrase.slots):
                    for key in (*slot.words, *(f"*{each}" for each in slot.stems)):
                        index.setdefault(key, []).append(phrase)
                    if not slot.optional:
                        break
    return index


def _phrase(kind: Kind, value: str, pattern: str) -> _Phrase:
    parts = pattern.removeprefix("~").split()
    needs = parts.pop()[1:] if parts[-1].startswith("+") else ""
    name, to_subject = value.removesuffix(" subject"), value.endswith(" subject")
    counts = (0,) * ("#" in pattern or name == "times")
    meaning = Token(kind, name, "", 0, 0, counts, needs=needs, to_subject=to_subject, unlikely=pattern[0] == "~")
    return _Phrase(tuple(None if part == "_" else _slot(part, kind is Kind.VERB) for part in parts), meaning)


def _slot(part: str, inflected: bool) -> _Slot:
    if part == "@":
        return _Slot(frozenset(_OWNERS), frozenset(), True)
    optional = part[0] == "?" and len(part) > 1
    options = ["#/#"] if part == "#/#" else part[optional:].split("/")
    stems = {stem(o.rstrip("*")) for o in options if o.endswith("*") or (inflected and o[0] != "=")}
    return _Slot(frozenset(option.strip("=*") for option in options), frozenset(stems), optional)
