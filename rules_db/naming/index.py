"""What each card can be called by, arranged for looking up a word."""

import re
from collections import defaultdict
from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import Any, NamedTuple

from rules_db.names import key
from rules_db.naming.nicknames import Nicknames
from rules_db.naming.usage import SMALL_WORDS, Usage

_UNSAID = frozenset({"a", "an", "the", "of", "and"})  # often left out of initials


class Profile(NamedTuple):
    """One card, in folded words."""

    full_name: str
    name: str
    version: str
    abilities: list[str]  # their story names
    traits: str  # joined by "|", which loads faster than a list
    type: str
    cost: int
    fame: float  # how likely it is to be the one meant
    joint: bool  # two characters on one card
    quest: bool

    def has(self, trait: str) -> bool:
        return f"|{trait}|" in f"|{self.traits}|"


class Part(Enum):
    NAME = auto()
    VERSION = auto()
    NICKNAME = auto()


class Title(NamedTuple):
    """Words that can name cards with no others."""

    part: Part
    text: str


class Index:
    def __init__(self, surveyed: dict[str, Any], own_nicknames: Nicknames) -> None:
        self.profiles = [Profile(*each) for each in surveyed["profiles"]]  # the likeliest first
        self.places = {card.full_name: place for place, card in enumerate(self.profiles)}
        self.plain_phrases = frozenset(surveyed["plain_phrases"])
        self.traits: dict[str, str] = surveyed["traits"]  # by each way to say it
        self.doubtful = frozenset(surveyed["doubtful"])
        self.classifications = frozenset(surveyed["classifications"])
        self.same_words: dict[str, str] = surveyed["same_words"]
        self.playing = frozenset(surveyed["playing"])
        self.handling = frozenset(surveyed["handling"])
        self.owners = frozenset(surveyed["owners"])
        self.doings = frozenset(surveyed["doings"])
        self.deeds = frozenset(surveyed["deeds"])
        self.sayings = re.compile(rf"(?i)\b(?:{'|'.join(surveyed['sayings'])})\b")
        self._usages: dict[str, int] = surveyed["usages"]

        self.cards: dict[Title, list[int]] = defaultdict(list)  # places in `profiles`
        for place, card in enumerate(self.profiles):
            self.cards[Title(Part.NAME, card.name)].append(place)
            if card.version:
                self.cards[Title(Part.VERSION, card.version)].append(place)
        self._add_nicknames(surveyed["nicknames"] | own_nicknames)

        self.titles: dict[str, list[Title]] = defaultdict(list)  # by word, and by words closed up
        self.by_initials: dict[str, list[Title]] = defaultdict(list)
        for title in self.cards:
            words = title.text.split()
            closed = ["".join(words), *map("".join, pairwise(words))]
            for word in {*([word for word in words if word not in SMALL_WORDS] or words), *closed}:
                self.titles[word].append(title)
            if len(words) > 1 and title.part is not Part.NICKNAME:
                for letters in initials(words):
                    self.by_initials[letters].append(title)
        self.spellings: dict[str, list[str]] = defaultdict(list)  # by first letter
        for word in self.titles:
            self.spellings[word[0]].append(word)

    def usage(self, word: str) -> Usage:
        return Usage(self._usages.get(word, Usage.UNHEARD))

    def _add_nicknames(self, nicknames: Nicknames) -> None:
        """A nickname for a card that this library lacks is left out."""
        places = defaultdict(list)
        for place, card in enumerate(self.profiles):
            for spelling in {card.name, f"{card.name}{card.version}"}:
                places[spelling.replace(" ", "")].append(place)
        for nickname, names in nicknames.items():
            if meant := [place for name in names for place in places.get(key(name), ())]:
                self.cards[Title(Part.NICKNAME, nickname)] = meant


def initials(words: Sequence[str]) -> set[str]:
    """With every word, without an opening article, and without any of the words that go unsaid."""
    every = "".join(word[0] for word in words)
    return {every, every[words[0] in _UNSAID :], "".join(word[0] for word in words if word not in _UNSAID)}
