"""The place that some words hold in their clause: "does launch hit it" has a noun where "i launch it" has a verb."""

from collections.abc import Sequence

from rules_db.naming.index import Index
from rules_db.naming.words import Word

_SUBJECTS = frozenset({"i", "we", "you", "he", "she", "they", "opp", "opponent"})
_OBJECTS = frozenset({"it", "him", "her", "them", "my", "his", "their", "our", "your", "opps", "a", "an", "another"})
_POINTERS = frozenset({"the", "that", "this", "there"})
_HELPERS = frozenset({"do", "does", "did", "can", "could", "will", "would", "doesnt", "cant", "wont"})
_OPENERS = frozenset({"if", "when", "after", "before", "since", "because", "once", "so", "but", "then", "and"})
_ADVERBS = frozenset({"still", "just", "also", "even", "only", "then", "already", "really", "actually"})
_ENDINGS = ("s", "es", "d", "ed")
_PLACES = frozenset({"table", "board", "field", "side"})
SINGING = frozenset({"sing", "sings", "sang", "sung"})
_SOURCES = frozenset({"from", "off", "by", "survive", "survives"})
_AIMS = frozenset({"on", "onto", "at", "targeting", "choosing", "picking", "naming"})


class Slots:
    """Each test is of the words from `first` up to `stop`."""

    def __init__(self, words: Sequence[Word], index: Index) -> None:
        self.words, self.index = words, index

    def before(self, first: int) -> str:
        return self.words[first - 1].text if first > 0 and not self.words[first].gap else ""

    def after(self, stop: int) -> str:
        return self.words[stop].text if stop < len(self.words) and not self.words[stop].gap else ""

    def is_determined(self, first: int) -> bool:
        return self.before(first) == "the" or self.before(first) in self.index.owners

    def is_a_subject(self, first: int, stop: int) -> bool:
        """Of something that cards do: "can it hit", "my coil triggers"."""
        first -= self.is_determined(first)
        before, verb = self.before(first), self.after(stop + (self.after(stop) in _ADVERBS))
        if before in _HELPERS:
            return verb in self.index.doings and self.before(first - 1) not in _SUBJECTS
        is_finite = any(verb.endswith(ending) and verb[: -len(ending)] in self.index.doings for ending in _ENDINGS)
        return (is_finite or verb in ("came", "comes")) and (not before or before in _OPENERS)

    def is_a_heading(self, first: int, stop: int) -> bool:
        """A call often opens with a card and what it is aimed at, and no verb."""
        if self.before(first):
            return False
        return self.after(stop) in _AIMS or (
            not first and self.after(stop) in ("with", "into", "but", "played", "cast")
        )

    def is_placed(self, stop: int) -> bool:
        """ "On the table", which aims at nothing."""
        return self.after(stop) == "on" and not _PLACES.isdisjoint(map(self.after, (stop + 1, stop + 2)))

    def is_a_source(self, first: int, stop: int) -> bool:
        """ "The Resist from it", "hit by it"."""
        return self.before(first) in _SOURCES and self.after(stop) not in _OBJECTS

    def is_a_verb(self, first: int, stop: int) -> bool:
        """With an object: "can i zap her", "they zap'd my guy"."""
        before = self.before(first)
        has_a_subject = before == "then" or self.before(first - (before in _ADVERBS)) in _SUBJECTS
        return self.after(stop) in _OBJECTS and (has_a_subject or self.words[stop - 1].verbed)

    def is_a_noun_made_a_verb(self, at: int) -> bool:
        """In "they arrows my guy", no true verb would end so."""
        is_plural = self.words[at].text.endswith("s") and self.before(at) in ("i", "we", "you", "they")
        return is_plural and self.after(at + 1) in (*_OBJECTS, "the")

    def is_a_passive(self, first: int, stop: int) -> bool:
        """As in "he got zapped", but not "by a guy" or "in a fight"."""
        return self.before(first) in ("get", "gets", "got", "getting") and self.after(stop) not in (
            "by",
            "in",
            "into",
            "up",
        )

    def is_bare(self, first: int, stop: int) -> bool:
        """An ordinary noun would need an article: "can badger hit it", "bounce it with badger"."""
        is_a_means = self.before(first) == "with" and self.after(stop) in ("", *_HELPERS, *_OPENERS)
        return is_a_means or (self.is_a_subject(first, stop) and not self.is_determined(first))

    def is_parted_from_its_verb(self, first: int, stop: int) -> bool:
        """By the second comma of a pair: "Pip, the blue one, is dry", but not "Pip, the blue one, is he dry"."""
        has_an_aside = any(word.gap for word in self.words[first + 1 : stop])
        is_followed = stop < len(self.words) and self.words[stop].text in ("is", "was", "has", "gets", "got")
        return has_an_aside and is_followed and self.after(stop + 1) not in _SUBJECTS | _OBJECTS | _POINTERS

    def has_means(self, stop: int) -> bool:
        """Whether the rest of the clause says what something is done with."""
        while self.after(stop) not in ("", "with", "w", "using"):
            stop += 1
        return bool(self.after(stop))
