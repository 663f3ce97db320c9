"""What the frames share: the question as it was put, and the words that belong only to its wording."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from enum import StrEnum
from typing import NamedTuple

from grammar.calls.tokens import Kind, Token, stem
from resolver.calls.draft import Draft
from resolver.calls.forks import Unfit
from resolver.calls.reading import Asked, Thing
from resolver.engine.cards import Printed


class Modal(StrEnum):
    """Where a question has several, the last of these wins."""

    DOES = "does"
    CAN = "can"
    MUST = "must"
    WHO = "who"
    HOW = "how"


class Put(NamedTuple):
    """A question as it was put."""

    modal: Modal
    negated: bool
    # Its own clause, and that with the rest of its sentence.
    places: range
    sentence: range


class Frame(NamedTuple):
    # The words that it accounts for. No other step sees them.
    places: Iterable[int]
    # Called once the rest of the call has been read.
    ask: Callable[[], Asked]


_GLUE = (Kind.DETERMINER, Kind.PREPOSITION, Kind.HELPER, Kind.OWNER, Kind.ASKS, Kind.MODAL)


def stems(words: str) -> frozenset[str]:
    return frozenset(map(stem, words.split()))


def says(token: Token, words: Collection[str]) -> bool:
    """Whether any word of it has one of these stems."""
    return any(stem(word) in words for word in token.text.split())


def is_glue(token: Token) -> bool:
    """A word that only holds others together."""
    return token.kind in _GLUE and token.value not in ("other", "only", "no")


def is_bare(token: Token) -> bool:
    """A thing of which nothing is said but its type and whose it is."""
    kinds = (Kind.NOUN, Kind.OWNER, Kind.DETERMINER)
    return token.kind is Kind.THING and all(p.kind in kinds and p.value not in ("only", "no") for p in token.parts)


def card_of(draft: Draft, token: Token) -> Printed | None:
    return draft.cards[token.value] if token.parts and token.parts[-1].kind is Kind.CARD else None


def named(draft: Draft) -> list[Thing]:
    return [thing for thing in draft.reading.things if thing.card and thing.count]


def the_one(things: Iterable[Thing]) -> Thing:
    if len(found := list(dict.fromkeys(things))) != 1:
        raise Unfit
    return found[0]


def player_in(draft: Draft, places: Iterable[int]) -> str:
    """The first who is spoken of outright."""
    players = (draft.tokens[k] for k in places if draft.tokens[k].kind is Kind.PLAYER)
    return next((token.value for token in players if token.value != "both"), "")
