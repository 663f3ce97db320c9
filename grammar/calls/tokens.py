"""Splits a call into tokens, each with every meaning that vocabulary.yaml gives it."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from grammar.calls.chance_phrases import CLAUSE_ENDS, is_by_chance
from grammar.calls.rewording import reworded
from grammar.calls.words import NUMBERS, Word, respelt, words_in
from grammar.calls.words import stem as stem

_TRAILING = ("of ", "on ", "belong", "across", "owned", "controlled", "under ", "beside", "alongside", "next to")


class Kind(StrEnum):
    VERB = "verb"
    UNIT = "unit"
    EMPTY = "empty"
    COMPARISON = "comparison"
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
    OPENING = "opening"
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
    # The 's of a name is an ending too.
    ending: str = ""
    needs: str = ""
    to_subject: bool = False
    unlikely: bool = False
    # Of a thing: the words that it is made of, its head last. Of an ability: those that describe it.
    parts: tuple[Token, ...] = ()

    @property
    def number(self) -> int | None:
        return self.numbers[0] if self.numbers else None

    @property
    def is_trailing(self) -> bool:
        """Of an owner: it comes after what it owns, as "on my side" does."""
        return self.kind is Kind.OWNER and self.text.startswith(_TRAILING)

    @property
    def says_is(self) -> bool:
        return self.is_a(Kind.HELPER, "be") or (
            self.kind is Kind.PRONOUN and self.text in ("hes", "shes", "theyre", "its")
        )

    def is_a(self, kind: Kind, *values: str) -> bool:
        return self.kind is kind and (not values or self.value in values)


class _Slot(NamedTuple):
    words: frozenset[str]
    stems: frozenset[str]
    optional: bool

    def takes(self, word: Word) -> bool:
        is_inflected = word.stem in self.stems and word.text not in _UNINFLECTED
        return is_inflected or word.text in self.words or ("#" in self.words and word.text in NUMBERS)


class _Phrase(NamedTuple):
    slots: tuple[_Slot | None, ...]  # None is a gap
    meaning: Token


_Index = dict[str, list[_Phrase]]
_OWNERS = {"my": "me", "our": "me", "your": "me", "their": "opp", "opps": "opp", "opponents": "opp", "his": "his"}
_OWNERS |= {"her": "his", "its": "his", "the": "", "a": ""}
_OPENERS = ("a", "an", "the", "my", "our", "their", "opps", "another", "other", "opposing")
# After "get", these make a passive.
_SENT = ("sent", "put", "bounced", "returned", "taken", "brought", "shuffled", "thrown", "turned", "knocked")
# These share a stem with another word: "off" and "of", "one" and "on", "use" and "us".
_UNINFLECTED = ("of", "on", "one", "ones", "us", "her", "here", "not")
_DOERS = ("", "i", "we", "you", "he", "she", "they", "opp", "player", "and", "then", "just", "already")
# A gap in a phrase spans no more words than this, and none that ends a clause.
_LONGEST_GAP = 6


def meanings(text: str, names: Sequence[Token], classifications: Collection[str]) -> list[list[Token]]:
    """For each token, what it can mean. `names` are the cards and story names that were found in the text."""
    named = {n.start: n._replace(ending="s" * ("'s" in text[n.end - 2 : n.end + 2].replace("’", "'"))) for n in names}
    words, kinds = (
        reworded(words_in(text, [(name.start, name.end) for name in names])),
        _kinds(frozenset(classifications)),
    )
    plain = _tokens(words, named, kinds, {})
    unknown = {token.start for token, *_ in plain if token.kind is Kind.UNKNOWN}
    if (mended := [respelt(word) if word.start in unknown else word for word in words]) != words:
        words = reworded(mended)
        plain = _tokens(words, named, kinds, {})
    return _tokens(words, named, kinds, _at_hand(words, plain))


def _tokens(
    words: list[Word], named: Mapping[int, Token], kinds: _Index, at_hand: Mapping[int, set[str]]
) -> list[list[Token]]:
    """The longest phrase wins. One that needs a unit counts only where that unit is at hand."""
    found, spent = [], set[int]()
    for place, word in enumerate(words):
        if place in spent:
            continue
        matches = [*_matches(words, place, spent)] if word.text else []
        matches = [(at, each) for at, each in matches if not each.needs or each.needs in at_hand.get(word.start, ())]
        if not any(meaning.kind is Kind.NOUN for _, meaning in matches):
            fits = ((_fit(kind.slots, words, place, spent), kind.meaning) for kind in kinds.get(word.stem, ()))
            matches += [(at, meaning) for at, meaning in fits if at]
        places = max((places for places, _ in matches), key=len, default=[place])
        spent.update(places)
        tokens = [_token(meaning, [words[k] for k in places]) for each, meaning in matches if each == places]
        unknown = Token(Kind.UNKNOWN, word.text, word.text, word.start, word.end)
        found.append(list(dict.fromkeys(tokens)) or [unknown if word.text else named[word.start]])
    return found


def _at_hand(words: list[Word], plain: list[list[Token]]) -> dict[int, set[str]]:
    """By where each word starts: the units, and other kinds of token, between the same two marks."""
    marks = [-1, *(word.start for word in words if word.text in ".,?!;:" and word.text)]
    stretches: dict[int, set[str]] = {mark: set() for mark in marks}
    for token in (token for options in plain for token in options):
        stretches[marks[bisect(marks, token.start) - 1]].add(token.value if token.kind is Kind.UNIT else token.kind)
    return {word.start: stretches[marks[bisect(marks, word.start) - 1]] for word in words}


@cache
def _kinds(classifications: frozenset[str]) -> _Index:
    """By the stem that can start one. Those of two words also go by the second alone."""
    index: _Index = {}
    for name in sorted(classifications):
        words = name.casefold().split()
        for phrase in dict.fromkeys((tuple(words), tuple(words[-1:]))):
            slots = tuple(_slot(word, inflected=True) for word in phrase)
            index.setdefault(stem(phrase[0]), []).append(_Phrase(slots, Token(Kind.CLASSIFICATION, name, "", 0, 0)))
    return index


def _matches(words: list[Word], place: int, spent: set[int]) -> Iterator[tuple[list[int], Token]]:
    word, index = words[place], _index()
    keys = (word.text, f"*{word.stem}", *["#"] * (word.text in NUMBERS))
    for phrase in dict.fromkeys(phrase for key in keys for phrase in index.get(key, ())):
        places = _fit(phrase.slots, words, place, spent)
        if places and places[0] == place and not _steals(words, places, spent):
            if phrase.meaning.value in ("hand", "number") and places[1:] and _counts_another(words, places[-1], spent):
                continue
            if not is_by_chance(words, places, phrase.meaning.kind is Kind.VERB):
                yield places, phrase.meaning


def _counts_another(words: list[Word], place: int, spent: set[int]) -> bool:
    """In "I hold 2 ink drops", the number isn't of cards."""
    return bool(words[place].numbers) and any(m.kind is Kind.UNIT and at[1:] for at, m in _matches(words, place, spent))


def _steals(words: list[Word], places: list[int], spent: set[int]) -> bool:
    """In "take it out of my hand", the "out" isn't that of "take out". Nor is "an exerted one to" a verb."""
    last, follows_an_opener = places[-1], bool(places[0]) and words[places[0] - 1].text in _OPENERS
    is_apart = places[1:] and places[-2] < last - 1
    is_a_helper = words[places[0]].stem == "get" and bool(is_apart) and words[places[0] + 1].text in _SENT
    is_a_state = (
        words[places[0]].text in ("exerted", "tapped") and places[0] and words[places[0] - 1].text not in _DOERS
    )
    return bool(is_apart) and (
        is_a_helper
        or follows_an_opener
        or is_a_state
        or any(len(found) > 2 for found, _ in _matches(words, last, spent))
    )


def _fit(slots: Sequence[_Slot | None], words: list[Word], place: int, spent: set[int]) -> list[int] | None:
    """The places of the words that fill the slots."""
    if not slots:
        return []
    slot, word = slots[0], words[place] if place < len(words) and place not in spent else None
    if slot is None:
        for skipped, each in enumerate(words[place : place + _LONGEST_GAP], 1):
            if each.text in CLAUSE_ENDS:
                return None
            if rest := _fit(slots[1:], words, place + skipped, spent):
                return rest
        return None
    if word and slot.takes(word) and (rest := _fit(slots[1:], words, place + 1, spent)) is not None:
        return [place, *rest]
    return _fit(slots[1:], words, place, spent) if slot.optional else None


def _token(meaning: Token, words: list[Word]) -> Token:
    first = words[0].text
    owners = [_OWNERS.get(word.text, "opp" * (word.text == "other")) for word in words[first == "its" :]]
    return meaning._replace(
        text=" ".join(word.text for word in words),
        start=words[0].start,
        end=words[-1].end,
        numbers=tuple(n for word in words for n in word.numbers) if meaning.numbers else (),
        owner=next(filter(None, reversed(owners)), ""),
        ending=words[0].ending,
    )


@cache
def _index() -> _Index:
    """The phrases, by each word or *stem that can start one."""
    import yaml

    files = (Path(__file__).with_name(name) for name in ("verbs.yaml", "vocabulary.yaml", "small_talk.yaml"))
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    index: _Index = {}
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
