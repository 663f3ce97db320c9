"""Makes one list of things that are parted by commas."""

from __future__ import annotations

from itertools import takewhile

from grammar.calls.phrases import FACTS, HEADS, thing_of
from grammar.calls.tokens import Kind, Token


def with_lists(tokens: list[Token]) -> list[Token]:
    return _with_members(_joined(tokens))


def _joined(tokens: list[Token]) -> list[Token]:
    """The commas of "an item, a song and two characters" join as the "and" does."""
    for place in range(2, len(tokens) - 1):
        if tokens[place].text == "," and _is_in_an_inventory(tokens, place):
            tokens[place] = tokens[place]._replace(value="and")
    for place in reversed(range(1, len(tokens) - 3)):
        first, comma, second, joint, last = tokens[place - 1 : place + 4]
        are_things = all(token.kind is Kind.THING for token in (first, second, last))
        if not are_things or comma.text != "," or not joint.is_a(Kind.JOINT, "and"):
            continue
        end = next((k for k in range(place + 4, len(tokens), 2) if not tokens[k].is_a(Kind.JOINT, "and")), len(tokens))
        has_a_verb = any(token.kind in (Kind.VERB, Kind.HELPER, Kind.MODAL) for token in tokens[end : end + 1])
        is_an_object = place > 1 and tokens[place - 2].kind in (Kind.HELPER, Kind.ZONE, Kind.VERB)
        if (is_an_object or first.parts[-1].kind is not Kind.CARD) and not (has_a_verb and is_an_object):
            tokens[place] = comma._replace(value="and")
    return tokens


def _is_in_an_inventory(tokens: list[Token], comma: int) -> bool:
    """A list needs no "and" if it follows a "has" and runs to a full stop."""
    start = next((k for k in reversed(range(comma)) if not _is_listed(tokens[k])), 0)
    end = next((k for k in range(comma, len(tokens)) if not _is_listed(tokens[k])), comma)
    is_had = tokens[start].is_a(Kind.HELPER, "have") or tokens[start].text.endswith(" has")
    return is_had and tokens[end].text == "." and tokens[comma - 1].kind is tokens[comma + 1].kind is Kind.THING


def _is_listed(token: Token) -> bool:
    return token.kind is Kind.THING or token.text in (",", "and")


def _with_members(tokens: list[Token]) -> list[Token]:
    """In "two items: a Ruby one and a Steel one", the list stands in for the group."""
    for place, group in enumerate(tokens[:-2]):
        if _count(group) < 2 or group.parts[-1].kind is not Kind.NOUN or tokens[place + 1].text not in (",", ":", "-"):
            continue
        rest = list(takewhile(lambda t: t.kind is Kind.THING or t.is_a(Kind.JOINT, "and"), tokens[place + 2 :]))
        has_a_verb = any(t.kind in (Kind.VERB, Kind.HELPER) for t in tokens[place + 2 + len(rest) :][:1])
        if len(rest) > 2 and sum(map(_count, rest)) == _count(group) and not has_a_verb:
            members = [_member(token, group) if token.parts else token for token in rest]
            return [*tokens[:place], *members, *tokens[place + 2 + len(rest) :]]
    return tokens


def _count(thing: Token) -> int:
    return next((part.numbers[0] for part in thing.parts if part.value == "number"), int(bool(thing.parts)))


def _member(thing: Token, group: Token) -> Token:
    shared = [part for part in group.parts[:-1] if part.kind in (Kind.OWNER, *FACTS) and part.value != "number"]
    own = [part for part in thing.parts if part.value != "one"]
    head = [group.parts[-1]] * (not own or own[-1].kind not in HEADS)
    return thing_of([*shared, *own, *head])._replace(start=thing.start, end=thing.end)
