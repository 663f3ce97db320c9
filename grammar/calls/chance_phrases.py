"""Tells when the words of a phrase stand together only by chance."""

from __future__ import annotations

from grammar.calls.words import Word, stem

CLAUSE_ENDS = {
    ".", ",", "?", "!", ";", ":", "and", "if", "when", "while", "but", "so", "then", "can", "does", "do", "i", "is",
    "to", "after", "before", "instead", "rather", "because", "since",
}  # fmt: skip
_BEFORE_A_QUESTION = (".", ",", "?", "!", ";", ":", "-", "so", "but")
_ASKING_AN_AMOUNT = ("how", "what", "whats")
_HAVING = ("with", "w", "has", "have", "had", "got", "is", "are", "no", "damage", "dmg", "counter", "counters")
_AIMING = frozenset(map(stem, (
    "use", "play", "cast", "sing", "shift", "activate", "try", "throw", "drop", "point", "aim", "fire", "run", "swing",
)))  # fmt: skip


def is_by_chance(words: list[Word], places: list[int], is_a_verb: bool) -> bool:
    if [words[place].text for place in places] in (["on", "it"], ["at", "it"]):
        return _is_aimed(words[: places[0]])
    if [words[place].stem for place in places] == ["deal", "with"]:
        # "How much does it deal with Challenger?"
        return any(word.text in _ASKING_AN_AMOUNT for word in words[: places[0]][-7:])
    return is_a_verb and len(places) > 1 and _opens_a_question(words, places[0])


def _is_aimed(before: list[Word]) -> bool:
    """In "use that song on it", the "it" is a target. In "with 2 damage on it", it is only where something lies."""
    for word in reversed(before):
        if word.text in _HAVING or word.stem in _AIMING:
            return word.stem in _AIMING
        if word.text in CLAUSE_ENDS:
            break
    return bool(before) and not before[-1].text


def _opens_a_question(words: list[Word], place: int) -> bool:
    """With no subject in front of it, "does my ink" is no verb."""
    return words[place].text in ("do", "does", "did") and (not place or words[place - 1].text in _BEFORE_A_QUESTION)
