"""Text to words, and words to the tokens of the vocabulary."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from pathlib import Path

import yaml
from rapidfuzz import process
from rapidfuzz.distance import OSA

_WORD = re.compile(r"(?<![\w+-])[+-]\d+|\d+/\d+|\d+(?=x\b)|\bx(?=\d)|\w+(?:'\w+)*|(?<!\w)-|-(?!\w)|[^\w\s'\"*-]|\n")
_PLAIN = str.maketrans("’‘`´“”–—−", "''''\"\"---")
_SIGNS = {"&": "AND", "+": "AND", ",": "COMMA", ":": "COMMA", "=": "COMMA", "/": "COMMA", "(": "OPEN", ")": "CLOSE"}
_STOPS = ".;!?-\n…>•"
_LONGEST_ENTRY = 8
_BETWEEN_CLAUSES = {"STOP", "COMMA", "AND", "THEN", "IF", "BECAUSE", "OPEN", "CLOSE"}
_BEFORE_A_VERB = {"PLAYER", "THEN", "NOT", "MODAL", "DO", "TRY"}
_BEFORE_A_NOUN = {"NUMBER", "OWNER", "DET", "STATE", "WHICH", "WH", "BE", "HAVE", "LINK", "OF", "BONUS"}
_BEFORE_AN_OBJECT = {"CARD", "PRONOUN", "OWNER", "DET", "NUMBER", "WHICH", "ABILITY_NAME"}

_IRREGULAR_PAST = re.compile(
    "s[au]ng|swung|paid|chosen?|took|taken|dr(ew|awn)|ran|[sw]ent|dealt|gave|given|fought|threw|spent|shot|struck|came"
)

Sense = tuple[str, str]


@dataclass(frozen=True)
class Word:
    """A word or a sign. `key` is lower case, without accents or apostrophes."""

    key: str
    start: int
    end: int


@dataclass(frozen=True)
class Token:
    """Words with one meaning. `kind` is a terminal of the grammar, or UNKNOWN."""

    kind: str
    meaning: str
    start: int
    end: int
    key: str = ""  # the words, or a card's type
    adverbs: frozenset[str] = frozenset()  # the meanings of those that stood next to it
    seat: str = "opp"  # which player "he" or "her" is, if it is a player


def split(text: str) -> list[Word]:
    return [Word(fold(found[0]), *found.span()) for found in _WORD.finditer(text.translate(_PLAIN))]


def fold(word: str) -> str:
    letters = unicodedata.normalize("NFKD", word.casefold())
    return "".join(letter for letter in letters if letter != "'" and not unicodedata.combining(letter))


def is_everyday(key: str) -> bool:
    """Whether a word has a use of its own, so that it needn't be part of a card's name."""
    return key in _vocabulary() or not key.isalpha()


def kind_of(key: str) -> str:
    return _vocabulary().get(key, [("UNKNOWN", "")])[0][0]


def verb_of(key: str) -> str | None:
    return dict(_vocabulary().get(key, [])).get("VERB")


def is_past(key: str) -> bool:
    return key.endswith("ed") or bool(_IRREGULAR_PAST.fullmatch(key))


def tokens(words: list[Word], names: Sequence[Token] = ()) -> list[Token]:
    """The tokens of some words, without their filler. `names` are the caller's CARD and ABILITY_NAME tokens."""
    found, position = [], 0
    for name in sorted(names, key=lambda name: name.start):
        found += [*_look_up([word for word in words if position <= word.start < name.start]), [name]]
        position = name.end
    found += _look_up([word for word in words if word.start >= position])
    return _settle(_without_adverbs([senses for senses in found if senses[0].kind != "FILLER"]))


def _without_adverbs(found: list[list[Token]]) -> list[list[Token]]:
    """Each is noted on the word before it, or on the next if it opens a clause."""
    kept: list[list[Token]] = []
    waiting: frozenset[str] = frozenset()
    for senses in found:
        if senses[0].kind != "ADVERB":
            kept.append(senses)
        else:
            waiting |= {senses[0].meaning}
        if waiting and kept and kept[-1][0].kind not in _BETWEEN_CLAUSES and senses[0].meaning != "sooner":
            kept[-1], waiting = [replace(sense, adverbs=sense.adverbs | waiting) for sense in kept[-1]], frozenset()
    return kept


def with_classifications(found: list[Token], classifications: Collection[str]) -> list[Token]:
    """ "No other Pirate" speaks of characters."""
    kinds = {fold(kind.split()[-1]).removesuffix("s") for kind in classifications}
    return [
        replace(token, kind="NOUN", meaning="character")
        if token.kind == "UNKNOWN" and token.key.removesuffix("s") in kinds
        else token
        for token in found
    ]


@cache
def _vocabulary() -> dict[str, list[Sense]]:
    source = Path(__file__).with_name("vocabulary.yaml").read_text(encoding="utf-8")
    entries: dict[str, list[Sense]] = {}
    for kind, meanings in yaml.load(source, getattr(yaml, "CBaseLoader", yaml.BaseLoader)).items():
        for meaning, patterns in meanings.items():
            for entry in (entry for pattern in patterns.split(",") for entry in _spell_out(pattern)):
                entries.setdefault(entry, []).append((kind, meaning))
    return entries


def _spell_out(pattern: str) -> Iterator[str]:
    for parts in product(*(part.split("|") for part in re.split(r"[()]", pattern))):
        yield " ".join("".join(parts).split())


def _look_up(words: list[Word]) -> Iterator[list[Token]]:
    """For each longest entry, a token for each of its senses. Shorthand is spelt out, and may start a longer entry."""
    words = [replace(word, key=_respell(word.key)) for word in words]
    spelt_out = 0  # how many of the first words came from shorthand
    while words:
        for size in range(min(_LONGEST_ENTRY, len(words)), 0, -1):
            key = " ".join(word.key for word in words[:size])
            entry = _vocabulary().get(key) or _vocabulary().get(re.sub(r"\b\d+\b", "#", key), [])
            if senses := [sense for sense in entry if sense[0] != "SAYS" or size > spelt_out]:
                break
        start, end = words[0].start, words[size - 1].end
        if senses and senses[0][0] == "SAYS":
            words[:size] = [Word(each, start, end) for each in senses[0][1].split()]
            spelt_out = len(senses[0][1].split())
        else:
            known = [sense for sense in senses if sense[0] not in ("ORDINARY", "WEIGHTY")] or [_unlisted(key)]
            yield [Token(kind, meaning, start, end, key) for kind, meaning in known]
            words, spelt_out = words[size:], max(0, spelt_out - size)


@cache
def _long_words() -> list[str]:
    return sorted({word for entry in _vocabulary() for word in entry.split() if len(word) > 4})


def _respell(key: str) -> str:
    """A long word that is one slip away from a known one."""
    if len(key) < 6 or is_everyday(key):
        return key
    near = process.extractOne(key, _long_words(), scorer=OSA.distance, score_cutoff=1)
    return near[0] if near and _is_slip(key, near[0]) else key


def _is_slip(typed: str, word: str) -> bool:
    """One consonant for another letter more often makes a different word than a typo: "locking", "looking"."""
    swapped = [pair for pair in zip(typed, word, strict=False) if pair[0] != pair[1]]
    other_word = len(typed) == len(word) and len(swapped) == 1 and not set(swapped[0]) <= set("aeiou")
    return typed[0] == word[0] and not other_word


def _unlisted(key: str) -> Sense:
    if re.fullmatch(r"[0-9]{1,3}", key):
        return "NUMBER", key
    if re.fullmatch(r"[+-][0-9]{1,3}", key):
        return "BONUS", key
    if re.fullmatch(r"[a-z]{4,}ly", key) and key not in _vocabulary():
        return "FILLER", key  # an adverb of manner
    return "STOP" if key in _STOPS else _SIGNS.get(key, "UNKNOWN"), key


def _settle(found: list[list[Token]]) -> list[Token]:
    """One sense for each word that may be a verb or not: "I ink it", "3 ink"."""
    settled: list[Token] = []
    for at, senses in enumerate(found):
        verb = next((sense for sense in senses if sense.kind == "VERB"), None)
        other = next((sense for sense in senses if sense.kind != "VERB"), None)
        after = found[at + 1][0] if at + 1 < len(found) else _EDGE
        if verb and verb.key in ("get", "gets") and after.kind == "VERB" and (is_past(after.key) or after.key == "hit"):
            verb = replace(verb, kind="BE", meaning="is")  # "gets banished"
        if verb and verb.key in ("try", "tries", "tried") and after.kind == "VERB":
            verb = replace(verb, kind="TRY")  # "tries attacking"
        stops = (each[0].key for each in found[at:] if each[0].kind == "STOP")
        if other and other.key in ("so is", "so are") and next(stops, "") == "?":
            other = replace(other, kind="BE", meaning="is")  # "so is he safe?"
        trails = senses[0].meaning == "though" and after.kind in ("STOP", "COMMA")
        if trails or (senses[0].key.endswith("self") and _is_emphasis(senses[0], settled[-1] if settled else _EDGE)):
            continue
        if other and other.kind == "KEYWORD" and any(each.meaning in ("give", "get") for each in settled[-3:]):
            verb = verb if settled[-1].kind in ("AND", "COMMA", "THEN", "LINK") else None  # "I give him Rush"
        is_verb = verb and (not other or _acts_as_verb(other, settled[-1] if settled else _EDGE, after))
        settled.append(verb if verb and is_verb else other or senses[0])
    return settled


_EDGE = Token("STOP", ".", 0, 0)


def _is_emphasis(reflexive: Token, before: Token) -> bool:
    return before.kind == "INPLAY" or (reflexive.key, before.kind) == ("myself", "CARD")


def _acts_as_verb(other: Token, before: Token, after: Token) -> bool:
    if other.kind == "STATE" and before.kind in ("NOT", "THEN"):
        return after.kind in ("PRONOUN", "OWNER", "DET") or (before.kind == "THEN" and after.kind == "CARD")
    if other.kind == "ABILITY" and before.kind in ("CARD", "PRONOUN") and before.meaning not in ("his", "its"):
        return other.key == "triggers" and after.kind not in ("VERB", "BE", "LINK")
    if other.kind == "KEYWORD" and after.kind in ("VERB", "ABILITY", "BE"):
        return False
    if before.kind in _BEFORE_A_VERB or (before.kind, before.meaning) == ("LINK", "to"):
        is_noun = other.kind in ("ZONE", "DAMAGE") and before.kind not in ("PLAYER", "DO", "MODAL", "TRY")
        return not is_noun or after.kind in _BEFORE_AN_OBJECT
    if before.kind in _BEFORE_A_NOUN and before.key not in ("one", "both", "each", "first", "second", "other"):
        return False
    if other.meaning == "drying":
        return after.kind in _BEFORE_AN_OBJECT
    if other.kind == "STATE":
        cannot_be_so = after.kind == "CARD" and (after.key == "action" or (other.key, before.kind) == ("used", "STOP"))
        return after.kind in ("PRONOUN", "OWNER") or after.meaning == "the" or cannot_be_so
    if other.kind == "KEYWORD" and other.meaning == "Rush":
        return after.kind in _BEFORE_AN_OBJECT or after.meaning in ("into", "at", "in")
    if other.kind in ("KEYWORD", "TERM", "STAT"):
        return True
    return after.kind in _BEFORE_AN_OBJECT - {"NUMBER"} and before.kind not in ("CARD", "PRONOUN", "WHICH", "NUMBER")
