"""Rank the library's passages against a question: BM25 over terms, plus the weight of the cues that fit.

FTS5, which `search` uses, can't do this: terms here are phrases and synonyms from the vocabulary, and deciding to say
"I don't know" needs each passage's share of the question.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

from rapidfuzz import process
from rapidfuzz.distance import OSA

from resolver.lookups.index.entries import POLICY, Entry, entries
from resolver.lookups.index.vocabulary import stem, vocabulary, words_of
from rules_db.library import Library
from rules_db.passages import Passage

_SATURATION, _LENGTH_EFFECT, _USUAL_LENGTH = 1.0, 0.5, 35  # BM25's k1, b and mean length
_PART_WORDS, _SHORTLIST = 45, 200
_UNSEEN_RARITY, _SMALL_NUMBER = 6, 0.3
_IN_A_TITLE, _IN_AN_EXAMPLE = 1.5, 0.15  # what a term there counts as, against once in the text
_ABOUT_AS_WELL, _OTHER_CUES = 0.9, 0.5
_RULING_TRUST, _KEYWORD_TRUST = 0.85, 1.25
_CARD_NAME = re.compile(r"(?<=[a-z,–] )[A-Z][\w’]*")  # a capital in mid-sentence, as in a policy's examples


class Match(NamedTuple):
    entry: Entry
    score: float
    part: str  # the lines of a long section that match best
    share: float  # how much of the question's weight the passage accounts for
    cued: int  # the number of terms in the longest cue that fits


class _Part(NamedTuple):
    entry: Entry
    text: str
    weights: dict[str, float]


class Index:
    def __init__(self, entries: list[Entry]) -> None:
        self.entries = entries
        self._parts = [part for entry in entries for part in _parts(entry)]
        self._postings: dict[str, list[int]] = defaultdict(list)
        for number, part in enumerate(self._parts):
            for term in part.weights:
                self._postings[term].append(number)
        counts = {term: len({self._parts[at].entry for at in places}) for term, places in self._postings.items()}
        self._rarity = {term: math.log(1 + len(entries) / (count + 2)) for term, count in counts.items()}
        prose = (
            _CARD_NAME.sub(" ", f"{each.passage.text} {each.gloss}") for each in entries if each.passage.doc != "ruling"
        )
        self._spellings = sorted(vocabulary().spellings.union(words_of(" ".join(prose))))
        self._plain_stems = set(map(stem, self._spellings))
        self.headwords = {" ".join(map(stem, words_of(name.partition("/")[0]))): name for name in _headwords(entries)}

    def terms(self, question: str) -> frozenset[str]:
        return frozenset(vocabulary().terms(" ".join(map(self._respelt, words_of(question)))))

    def is_rules_talk(self, text: str) -> bool:
        """Whether the rules or the players' vocabulary use every word of a text."""
        return all(stem(word) in self._plain_stems for word in words_of(text))

    def knows(self, term: str) -> bool:
        """Whether anything but a ruling uses a term. Rulings are full of cards' names, which can be any word."""
        return any(self._parts[at].entry.passage.doc != "ruling" for at in self._postings.get(term, ()))

    def weight(self, terms: Iterable[str]) -> float:
        """Rare terms say the most, and small numbers little. A term that the library never uses is very rare."""
        return math.fsum(
            self._rarity.get(term, _UNSEEN_RARITY) * (_SMALL_NUMBER if len(term) == 1 and term != "0" else 1)
            for term in terms
        )

    def rank(self, terms: frozenset[str], limit: int = 30) -> list[Match]:
        scores: dict[int, float] = defaultdict(float)
        for term in sorted(terms):
            weight = self.weight([term])
            for at in self._postings.get(term, ()):
                scores[at] += weight * self._parts[at].weights[term]
        places: dict[Entry, list[int]] = defaultdict(list)
        for at in sorted(scores, key=lambda at: (-scores[at], at))[:_SHORTLIST]:
            places[self._parts[at].entry].append(at)
        # Of a section's parts that match about as well, the earliest states the general case.
        shown = {
            own[0]: min(at for at in own if scores[at] >= _ABOUT_AS_WELL * scores[own[0]]) for own in places.values()
        }
        matches = [self._match(self._parts[at], scores[best], terms) for best, at in shown.items()]
        return sorted(matches, key=lambda match: -match.score)[:limit]

    def _match(self, part: _Part, score: float, terms: frozenset[str]) -> Match:
        """The fullest cue counts most, even if a word of it is missing. Other cues that fit add their words."""
        entry = part.entry
        fitting = [cue for cue in entry.cues if cue <= terms]
        near = [cue for cue in entry.cues if len(cue & terms) >= min(2, len(cue))]
        fullest = max((self.weight(cue & terms) ** 2 / self.weight(cue) for cue in near), default=0)
        score += fullest + _OTHER_CUES * self.weight(frozenset().union(*fitting))
        share = self.weight(terms & part.weights.keys()) / self.weight(terms)
        return Match(entry, score * _trust(entry.passage, terms), part.text, share, max(map(len, fitting), default=0))

    def _respelt(self, word: str) -> str:
        """A slip for a word that the library has. Short words are too easily other words."""
        if len(word) < 4 or stem(word) in self._plain_stems or stem(word) in self._rarity or not word.isalpha():
            return word
        near = process.extract(word, self._spellings, scorer=OSA.distance, score_cutoff=1 + (len(word) > 8), limit=9)
        slips = [
            (edits, each not in vocabulary().spellings, each)
            for each, edits, _ in near
            if each[0] == word[0] and _is_likely_slip(word, each, edits)
        ]
        return min(slips)[-1] if slips else word


_indexes: WeakKeyDictionary[Library, tuple[Path, Index]] = WeakKeyDictionary()


def index_of(library: Library) -> Index:
    """Built in memory at the first question, and again after a sync."""
    file = library.file
    if library not in _indexes or _indexes[library][0] != file:
        _indexes[library] = file, Index(entries(library))
    return _indexes[library][1]


def _trust(passage: Passage, terms: frozenset[str]) -> float:
    """Rulings may predate the rules. A question that names a keyword is most likely about that keyword."""
    if passage.doc == "ruling":
        return _RULING_TRUST
    return _KEYWORD_TRUST if _is_on_a_keyword(passage) and terms.issuperset(vocabulary().terms(passage.title)) else 1


def _is_on_a_keyword(passage: Passage) -> bool:
    return passage.doc == "cr" and passage.ref.startswith("8.") and passage.title != "Keywords"


def _headwords(entries: list[Entry]) -> list[str]:
    """The glossary's terms, and the keywords, which head the CR's section on them."""
    passages = [entry.passage for entry in entries]
    keywords = [each.title for each in passages if _is_on_a_keyword(each)]
    return keywords + [each.ref for each in passages if each.doc == "glossary" and not re.search(",|/.* ", each.ref)]


def _is_likely_slip(typed: str, word: str, edits: int) -> bool:
    """Any slip for a word of the game will do. For another word, only a letter swapped, dropped or doubled."""
    words = vocabulary()
    if len(word) > 4 and stem(word) in words.game | words.table | words.common:
        return True
    if len(word) > 7 and word in words.spellings:
        return True
    return sorted(word) == sorted(typed) or (edits == 1 and len(typed) > 5 and len(word) != len(typed))


def _parts(entry: Entry) -> Iterator[_Part]:
    """A policy section covers many points, so each few lines of it compete on their own."""
    passage, terms = entry.passage, vocabulary().terms
    shared = dict.fromkeys(terms(" ".join(passage.examples)), _IN_AN_EXAMPLE)
    shared |= dict.fromkeys([*terms(passage.title), *terms(entry.gloss), *frozenset().union(*entry.cues)], _IN_A_TITLE)
    for text in _paragraphs(passage.text) if passage.doc in POLICY else [passage.text]:
        counts = Counter(terms(text))
        length = 1 - _LENGTH_EFFECT + _LENGTH_EFFECT * (counts.total() + len(shared) / 3) / _USUAL_LENGTH
        often = {term: counts[term] + shared.get(term, 0) for term in (*counts, *shared)}
        yield _Part(
            entry, text, {term: n * (_SATURATION + 1) / (n + _SATURATION * length) for term, n in often.items()}
        )


def _paragraphs(text: str) -> Iterator[str]:
    lines: list[str] = []
    for line in text.splitlines():
        lines.append(line)
        if len(" ".join(lines).split()) >= _PART_WORDS and line.endswith((".", "”", ")")):
            yield "\n".join(lines)
            lines = []
    if lines:
        yield "\n".join(lines)
