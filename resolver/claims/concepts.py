"""A call's words as concepts, by the vocabulary in concepts.yaml."""

import re
from functools import cache
from importlib.resources import files
from itertools import product
from typing import Any, NamedTuple

import yaml

UNKNOWN = "?"
_CHATTER = "chatter"
_ARTICLES = {"a", "an", "the"}
_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("d", ""), ("ed", ""), ("ied", "y"), ("ing", ""), ("ing", "e"))


class Vocabulary(NamedTuple):
    phrases: dict[tuple[str, ...], str]
    beginnings: frozenset[tuple[str, ...]]
    families: dict[str, frozenset[str]]


def load(name: str) -> Any:
    """A data file of this package. Every value is text, even "no" or "60"."""
    return yaml.load((files(__package__) / name).read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))


@cache
def vocabulary() -> Vocabulary:
    data = load("concepts.yaml")
    phrases: dict[tuple[str, ...], str] = {(word,): _CHATTER for word in data["small words"].split()}
    for concept, listed in data["concepts"].items():
        for phrase in listed.split(","):
            choices = [data["slots"].get(word, word).split("/") for word in phrase.split()]
            phrases |= {tuple(word for word in words if word != "_"): concept for words in product(*choices)}
    families = {name: frozenset(members.split()) for name, members in data["families"].items()}
    beginnings = frozenset(phrase[: size + 1] for phrase in phrases for size in range(len(phrase)))
    return Vocabulary(phrases, beginnings, families)


def concepts_in(text: str) -> list[str]:
    """The longest phrases first. Chatter is dropped, a number is its digits, and any other word is UNKNOWN."""
    found = []
    for clause in re.sub(r"(?<!\w)[+-]\d+", "bonus", text).split(","):
        words = [word for word in re.findall(r"[\w/&]+", clause) if word not in _ARTICLES]
        while words:
            phrase = _longest_phrase(words)
            number = words[0] if re.fullmatch(r"[0-9]{1,3}", words[0]) else UNKNOWN
            found.append(vocabulary().phrases.get(phrase, number))
            del words[: len(phrase) or 1]
    return [concept for concept in found if concept != _CHATTER]


def _longest_phrase(words: list[str]) -> tuple[str, ...]:
    known = vocabulary()
    longest: tuple[str, ...] = ()
    begun = [longest]
    for word in words:
        begun = [(*start, form) for start in begun for form in _forms(word) if (*start, form) in known.beginnings]
        if not begun:
            break
        longest = next((phrase for phrase in begun if phrase in known.phrases), longest)
    return longest


def _forms(word: str) -> list[str]:
    """The word as typed, then what it may be an inflection of."""
    stems = [word.removesuffix(ending) + instead for ending, instead in _ENDINGS if word.endswith(ending)]
    undoubled = [stem[:-1] for stem in stems if stem[-1:] == stem[-2:-1]]
    return [word, *(stem for stem in stems + undoubled if len(stem) > 2 or stem in ("go", "do"))]
