"""Leaves out what a call says only by the way: small talk, a wish, and the "not a character" of a contrast."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

from grammar.calls.remarks import without_remarks
from grammar.calls.tokens import Kind, Token, stem

_IN_PLACE_OF = ("instead of", "rather than", "ignore", "ignoring", "bypass", "bypassing")
_OF_ANY_TALK = (
    Kind.FILLER, Kind.UNKNOWN, Kind.JOINT, Kind.PLAYER, Kind.OWNER, Kind.DETERMINER, Kind.PREPOSITION,
    Kind.HELPER, Kind.VERB,
)  # fmt: skip
_ANY_SOURCE = ("one card", "another", "another card", "something", "something else", "a card", "another one")
_ONLY_OF_THE_GAME = ("ink", "discard", "exert", "tap", "draw", "boost", "support", "sac")
_PLACES = ("hand", "deck", "inkwell")


def without_small_talk(tokens: Sequence[Token]) -> list[Token]:
    kept, is_aside = [], False
    for token in without_remarks([token for said in _sentences(tokens) if not _is_chatter(said) for token in said]):
        is_aside = token.is_a(Kind.FILLER, "aside") or (
            is_aside and token.kind not in (Kind.JOINT, Kind.TAG, Kind.ASKS)
        )
        is_aside &= not token.is_a(Kind.MODAL, "can", "must") or token.text.endswith(" to")
        if not is_aside and token.kind is not Kind.FILLER:
            kept.append(token)
    return kept


def _sentences(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    ends = [place + 1 for place, token in enumerate(tokens) if token.is_a(Kind.JOINT, "stop")]
    return (tokens[start:end] for start, end in zip([0, *ends], [*ends, len(tokens)], strict=True))


def _is_chatter(sentence: Sequence[Token]) -> bool:
    """As in "I'm playing with my nephew" and "our rules have gone missing"."""
    if not sentence or sentence[-1].text not in (".", "!"):
        return False
    is_of_a_game = any(a.text == "playing" and b.text in ("with", "against", "vs", ".") for a, b in pairwise(sentence))
    verbs = [token for token in sentence if token.kind is Kind.VERB and not (is_of_a_game and token.text == "playing")]
    is_of_something_else = is_of_a_game or any(token.kind is Kind.UNKNOWN for token in sentence)
    is_plain = all(token.kind in _OF_ANY_TALK for token in sentence)
    return (
        is_of_something_else
        and is_plain
        and all(verb.unlikely and stem(verb.text) not in _ONLY_OF_THE_GAME for verb in verbs)
    )


def without_contrasts(tokens: list[Token]) -> list[Token]:
    """With a "must", the thing that is passed over is part of the question."""
    is_a_duty = any(token.is_a(Kind.MODAL, "must") for token in tokens)
    dropped = set[int]()
    for place, token in enumerate(tokens[1:], 1):
        end = next((k for k in range(place, len(tokens)) if tokens[k].kind in (Kind.JOINT, Kind.TAG)), len(tokens))
        rest, before = tokens[place + 1 : end], tokens[place - 1]
        if token.text in _IN_PLACE_OF and not is_a_duty and _is_beside_the_point(tokens[:place], rest):
            dropped.update(range(place - (before.text == "and"), end))
        elif token.text == "otherwise" and before.text == "or" and _is_the_only_way(tokens, rest):
            dropped.update(range(place - 1, end))
        elif token.text == "from" and before.kind is Kind.KEYWORD and rest and rest[0].text in _ANY_SOURCE:
            dropped.update((place, place + 1))
        elif token.text == "not" and before.text in (",", "but", "and", "-") and not _is_asked(tokens[end:]):
            is_a_verb = len(rest) == 1 and rest[0].kind is Kind.VERB and rest[0].ending == "ed"
            if is_a_verb or _is_bare(rest):
                dropped.update(range(place - 1, end))
    return [token for place, token in enumerate(tokens) if place not in dropped]


def _is_beside_the_point(before: list[Token], phrase: list[Token]) -> bool:
    """What a verb passes over adds nothing if it is bare, or was on the table already."""
    start = max((k for k, token in enumerate(before) if token.is_a(Kind.JOINT, "stop")), default=0)
    thing = phrase[0] if len(phrase) == 1 and phrase[0].kind is Kind.THING else None
    is_definite = bool(thing and (thing.parts[-1].kind is Kind.CARD or thing.parts[0].text == "the"))
    is_known = is_definite and any(token.kind is Kind.THING and token.value == phrase[0].value for token in before)
    return any(token.kind is Kind.VERB for token in before[start:]) and (is_known or _is_bare(phrase))


def _is_the_only_way(tokens: list[Token], phrase: list[Token]) -> bool:
    """In "quest or otherwise exert", with no song and no card to do it by."""
    has_means = any(
        part.kind is Kind.CARD or part.value in ("song", "sing") for t in tokens for part in t.parts or (t,)
    )
    return bool(phrase) and phrase[0].text in ("exert", "tap") and not has_means


def _is_asked(after: list[Token]) -> bool:
    return bool(after) and (after[0].text == "?" or after[0].kind is Kind.TAG)


def _is_bare(phrase: list[Token]) -> bool:
    """One party or place, of which nothing more is said."""
    if any(token.is_a(Kind.PREPOSITION, "at") for token in phrase):
        return False
    said = [token for token in phrase if token.kind not in (Kind.PREPOSITION, Kind.DETERMINER, Kind.OWNER)]
    if not said or not all(token.is_a(Kind.ZONE, "there") for token in said[1:]):
        return False
    if said[0].kind is Kind.THING:
        return all(part.kind in (Kind.DETERMINER, Kind.OWNER, Kind.NOUN) for part in said[0].parts)
    return said[0].kind in (Kind.PRONOUN, Kind.PLAYER, Kind.ZONE) or said[0].text in _PLACES
