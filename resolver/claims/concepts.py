"""A call's words as concepts, by the vocabulary in concepts.yaml."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import yaml

UNKNOWN = "?"
_ARTICLES = {"a", "an", "the"}
_NO_WORD = "_"
_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("d", ""), ("ed", ""), ("ied", "y"), ("ing", ""), ("ing", "e"))
# What the words alone wouldn't show.
_SIGNS = (
    (r"\b[1-9]\d*/\d+s?\b", "statline"),
    (r"(?<!\w)\+\d+", "plusfigure"),
    (r"(?<!\w)-\d+", "minusfigure"),
    (r"\b(\d|one|two|three|four|five|six|seven) drops", r"\1 costers"),
    (r"\bsays? your?(?=,|$| ?$)", "word you"),
    # "One that does" stands for what was told of another, in words that would be dropped.
    (r"(?<=\w )(?:that|who|which|mine|theirs|hers|his|but \w+) (?:does|is|has)\W*$", "elided"),
    (r"\bat the beginning(?! of)", "setup"),
    (r"\b(?:and|plus) an?\b", "andanother"),
)


class Phrase(NamedTuple):
    choices: tuple[frozenset[str], ...]
    concepts: tuple[str, ...]


def load(path: str) -> Any:
    """A data file of this package. Every value is text, even "no" or "60"."""
    data = files(__package__).joinpath(path).read_bytes()
    return yaml.load(data, getattr(yaml, "CBaseLoader", yaml.BaseLoader))


@cache
def phrases() -> dict[str, list[Phrase]]:
    """The phrases that each word can begin."""
    data = load("concepts.yaml")

    @cache
    def choices(text: str) -> frozenset[str]:
        return frozenset(word for each in text.split("/") for word in data["slots"].get(each, each).split())

    begun = defaultdict(list)
    for concepts, listed in data["concepts"].items():
        for text in listed.split(","):
            phrase = Phrase(tuple(map(choices, text.split())), tuple(concepts.replace("chatter", "").split()))
            for choice in phrase.choices:
                for word in choice:
                    begun[word].append(phrase)
                if _NO_WORD not in choice:
                    break
    for word in data["small words"].split():
        begun[word].append(Phrase((frozenset([word]),), ()))
    return dict(begun)


def concepts_in(text: str) -> list[str]:
    """The longest phrases first. Chatter is dropped, a number is its digits, and any other word is UNKNOWN."""
    for sign, word in _SIGNS:
        text = re.sub(sign, word, text)
    words = [_forms(word) for word in re.findall(r"[\w&]+|,", text) if word not in _ARTICLES]
    found: list[str] = []
    while words:
        typed = words[0][0]
        fits = [
            (fit, phrase.concepts)
            for form in words[0]
            for phrase in phrases().get(form, ())
            for fit in _fits(phrase.choices, words)
            if fit[0]
        ]
        itself = typed if re.fullmatch(r"[0-9]{1,3}|,", typed) else UNKNOWN
        (length, _), concepts = max(fits, key=lambda each: each[0], default=((1, 0), (itself,)))
        found += concepts
        del words[:length]
    return found


def _fits(choices: tuple[frozenset[str], ...], words: list[tuple[str, ...]]) -> Iterator[tuple[int, int]]:
    """How many words the phrase takes, and how many of them just as they were typed."""
    if not choices:
        yield 0, 0
        return
    if _NO_WORD in choices[0]:
        yield from _fits(choices[1:], words)
    if words and not choices[0].isdisjoint(words[0]):
        for length, exact in _fits(choices[1:], words[1:]):
            yield length + 1, exact + (words[0][0] in choices[0])


def _forms(word: str) -> tuple[str, ...]:
    """The word as typed, then what it may be an inflection of."""
    stems = [word.removesuffix(ending) + instead for ending, instead in _ENDINGS if word.endswith(ending)]
    undoubled = [stem[:-1] for stem in stems if stem[-1:] == stem[-2:-1]]
    return (word, *(stem for stem in stems + undoubled if len(stem) > 2 or stem in ("go", "do")))
