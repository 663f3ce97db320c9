"""What the frames share: the question as it was put, and the words that belong only to its wording."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from enum import StrEnum
from typing import NamedTuple

from grammar.calls.tokens import Kind, Token, stem
from grammar.cards import nodes as n
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Asked, Thing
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
    # As in `Mood`.
    wording: str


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


def returns_cards(card: Printed) -> bool:
    """Whether it puts cards into a hand otherwise than by drawing."""
    return any(place.zone == "hand" for each in card.abilities for place in n.find(each.tree, n.Place))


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


def wording_of(draft: Draft, put: Put) -> tuple[list[int], list[int], str]:
    """The places of a short question's own words and of its parties, and the words that say what it asks.

    It goes by the text, so that it makes no odds which meaning a loose verb such as "get" was given.
    """
    own = [k for k in put.places if draft.tokens[k].kind is not Kind.JOINT and not _tells_a_fact(draft, k)]
    parties = [k for k in own if draft.tokens[k].kind in (Kind.THING, Kind.PRONOUN, Kind.PLAYER)]
    rest = [k for k in own if k not in parties]
    return rest, parties, " ".join(draft.tokens[k].text for k in rest if not _only_asks(draft.tokens[k]))


def _tells_a_fact(draft: Draft, place: int) -> bool:
    """As in "with 5 songs in my discard"."""
    after = place + (draft.tokens[place].text == "with")
    is_governed = draft.parse.prepositions[after : after + 1] == ["with"] and draft.tokens[after].kind is not Kind.JOINT
    is_where = draft.tokens[place].kind is Kind.ZONE or draft.tokens[place].is_trailing
    return is_governed or (is_where and draft.token(place - 1).kind is Kind.THING)


def _only_asks(token: Token) -> bool:
    is_a_helper = token.is_a(Kind.HELPER, "do") or token.text in ("is", "are", "am", "be", "the", "that")
    return is_a_helper or token.kind is Kind.ASKS or token.is_a(Kind.TIME, "now", "later")
