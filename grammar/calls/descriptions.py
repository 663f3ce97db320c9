"""Makes one token of an ability and the words that describe it: "his when-banished ability"."""

from __future__ import annotations

from collections.abc import Sequence

from grammar.calls.tokens import Kind, Token

Meanings = Sequence[Token]
_NOUNS = ("ability", "power", "effect", "thing", "part", "bit", "skill", "text", "mode")
_LONGEST = 7
# No description has one of these in it, and none starts or ends with one of the next.
_NEVER = (Kind.CARD, Kind.MODAL, Kind.ASKS, Kind.TAG, Kind.ABILITY)
_SMALL = (Kind.DETERMINER, Kind.OWNER, Kind.PREPOSITION, Kind.PRONOUN, Kind.PLAYER, Kind.HELPER, Kind.NOT)
_KEYWORDS = ("shift", "boost", "support", "sing")


def with_abilities(words: Sequence[Meanings]) -> list[Meanings]:
    found: list[Meanings] = []
    place, names_a_card = 0, any(each[0].kind is Kind.CARD for each in words)
    while place < len(words):
        found.append(words[place])
        opener, place = words[place][0], place + 1
        is_a_possessive = opener.kind is Kind.CARD and bool(opener.ending)
        if is_a_possessive or opener.text in ("his", "her", "its", *["the"] * names_a_card):
            said = words[place : place + _LONGEST + 2]
            if length := _described(said, opener, words[place - 2][0]) or _nicknamed(said, opener):
                parts = tuple(token for each in said[:length] for token in each if token.text not in _NOUNS)
                text = " ".join(each[0].text for each in said[:length])
                start, end = said[0][0].start, said[length - 1][0].end
                found.append([Token(Kind.ABILITY, "ability", text, start, end, parts=parts)])
                place += length
    return found


def _described(said: Sequence[Meanings], opener: Token, before: Token) -> int:
    """How many of the words are a description and its noun."""
    for length, (word, *_) in enumerate(said):
        after = said[length + 1][0] if said[length + 1 :] else word
        is_got = before.text.startswith(("get", "got")) or after.is_a(Kind.VERB, "triggers", "resolves", "applies")
        if word.text.split()[-1:] in [[noun] for noun in _NOUNS] or (
            word.text == "trigger" and is_got and after != word
        ):
            return length + 1 if length and _describes(said[:length], opener) else 0
        if word.kind in _NEVER or (word.kind is Kind.JOINT and (length or word.value != "if")):
            break
    return 0


def _describes(words: Sequence[Meanings], opener: Token) -> bool:
    first, last = words[0][0], words[-1][0]
    said = [each for each in words if not any(token.kind is Kind.FILLER for token in each)]
    if not said or any(token.kind is Kind.KEYWORD or token.value in _KEYWORDS for token in said[0]):
        return False
    if first.is_a(Kind.JOINT, "if"):
        return True
    if first.text in ("first", "second", "third"):
        return len(words) == 1
    is_a_thing = first.kind in (Kind.NOUN, Kind.CLASSIFICATION, Kind.STATE) and (opener.text == "the" or words[1:])
    has_a_subject = any(each[0].kind in (Kind.PLAYER, Kind.HELPER) or each[0].value == "with" for each in words)
    return first.kind not in _SMALL and last.kind not in _SMALL and not is_a_thing and not has_a_subject


def _nicknamed(said: Sequence[Meanings], opener: Token) -> int:
    """A card's "explosion" that goes on to do something is its ability."""
    length = next((k for k, (word, *_) in enumerate(said) if word.kind is not Kind.UNKNOWN), 0)
    verbs = (each for each in said[length:] if each[0].kind is not Kind.FILLER)
    acts = any(token.kind is Kind.VERB for token in next(verbs, ()))
    return length if opener.kind is Kind.CARD and length <= 2 and acts else 0
