"""A call's words before one meaning is picked for each, which is when a follow-up is joined to it."""

from __future__ import annotations

from collections.abc import Sequence

from grammar.calls.clauses import Parse
from grammar.calls.tokens import Kind, Token, meanings
from resolver.calls.readings.forks import Forks
from resolver.calls.words import tagging

Words = Sequence[Sequence[Token]]
# What was done to the call, its words then, and a guess at the cost.
Version = tuple[str, Words, float]

FACTS = (Kind.UNIT, Kind.STATE, Kind.KEYWORD, Kind.TIME)
OF_AN_ATTACKER = ("Challenger", "Rush", "Alert", "Singer", "Support")
# All that a supposition has besides its fact, as in "if he has 3".
FRAME = (Kind.PRONOUN, Kind.PLAYER, Kind.HELPER, Kind.PREPOSITION, Kind.JOINT, Kind.FILLER)


def unsaid(text: str) -> Words:
    """Words that are put in, and so have no place in the call."""
    return [[token._replace(start=0, end=0) for token in word] for word in meanings(text, [], ())]


def says(words: Words, *said: str) -> bool:
    return any(token.text in said or token.value in said for word in words for token in word)


def may_be(word: Sequence[Token], *kinds: Kind) -> bool:
    return any(token.kind in kinds and not token.unlikely for token in word)


def mark(value: str) -> list[Token]:
    return [Token(Kind.JOINT, value, "", 0, 0)]


def numbered(words: Words) -> tuple[Parse, list[int]]:
    """The parse, and for each word the place of the token that it is part of, or that it follows."""
    parse = tagging.parsed(words, Forks())
    starts, places, place = {token.start: k for k, token in enumerate(parse.tokens) if token.end}, [], 0
    for word in words:
        place = starts.get(word[0].start, place) if word[0].end else place
        places.append(place)
    return parse, places


def question_of(parse: Parse) -> range:
    """A tag such as "right?" asks about the main clause in front of it."""
    if parse.asked is None:
        return range(0)
    places = parse.clauses[parse.asked].places
    is_a_tag = all(parse.tokens[place].kind in (Kind.TAG, Kind.JOINT) for place in places)
    if not is_a_tag or not parse.asked:
        return places
    if parse.asked > 1 and parse.clauses[parse.asked - 1].joint in ("if", "after", "because"):
        return parse.clauses[parse.asked - 2].places
    return range(parse.clauses[parse.asked - 1].places.start, places.stop)
