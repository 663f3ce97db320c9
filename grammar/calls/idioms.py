"""Says the idioms of idioms.yaml in plainer words. What they leave as it is keeps its place in the text."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path

from grammar.calls.words import NUMBERS, Word, stem

_NOT_IN_A_PARTY = "can|could|do|does|is|are|if|when|and|but|so|then|to|for|from|it|that"
_SHORTHAND = {
    # The start of a clause, and its end.
    "OPEN ": r"(?:^|(?<=[.,?!;:] )|(?<=\bso )|(?<=\bbut ))",
    "END": r"(?:[.,?!;:] |$|(?:and|but|so|right|too|then|can|does|do|is) )",
    "NUMBER ": rf"(?:#|{'|'.join(NUMBERS[:11])}) ",
    "NUMBER": rf"(?:#|{'|'.join(NUMBERS[:11])}) ",
    # A short noun phrase.
    "PARTY": rf"(?:it |that |(?:that )?(?:(?!(?:{_NOT_IN_A_PARTY}) )[^ .,?!;:]+ ){{1,6}}?)",
    "NO_OPP": r"(?!(?:opps?|they|theyre|their|he|she) )\S+ ",
    "NO_ME": r"(?!(?:i|im|my|me) )\S+ ",
    "GAME_OVER": (
        r"(?:(?:is (?:that|it)|thats|its) (?:the )?(?:game(?: over)?|gg)|is the game (?:over|won|done)"
        r"|does (?:the game end|(?:that|it) end the game)|game over|gg|(?<=[.,] )game) "
    ),
    "KEYWORD": r"(?:ward|evasive|rush|reckless|support|bodyguard|alert|vanish|(?:resist|challenger)(?: ±?#)?) ",
    "ANY": r"(?:\S+ )",
    "NAME ": "@ ",
    "NAME": "@ ",
}
_SHORT = re.compile("|".join(_SHORTHAND))


def without_idioms(words: list[Word]) -> list[Word]:
    line = _line(words)
    for idiom, plainly in _idioms():
        if matches := list(idiom.finditer(line)):
            for match in reversed(matches):
                words = _replaced(words, match, plainly)
            line = _line(words)
    return words


def _line(words: list[Word]) -> str:
    return "".join(f"{word.text or '@'} " for word in words)


def _replaced(words: list[Word], match: re.Match[str], plainly: list[str]) -> list[Word]:
    def places(group: int) -> slice:
        start, end = match.span(group)
        first = match.string.count(" ", 0, max(start, 0))
        return slice(first, first + len(match.string[start:end].split()))

    whole = places(0)
    kept = {each: places(int(each[1:])) for each in plainly if each[0] == "\\"}
    in_groups = {word for group in kept.values() for word in words[group]}
    gone = [word for word in words[whole] if word not in in_groups] or words[whole]
    said: list[Word] = []
    for text in plainly:
        if text in kept:
            said += words[kept[text]]
            continue
        # A new word stands where the next of the old ones did.
        old = next((word for word in gone if not said or word.start >= said[-1].start), gone[-1])
        said.append(Word(text, stem(text), old.start, old.end, (NUMBERS.index(text),) if text in NUMBERS else ()))
    return [*words[: whole.start], *said, *words[whole.stop :]]


@cache
def _idioms() -> list[tuple[re.Pattern[str], list[str]]]:
    import yaml

    source = Path(__file__).with_name("idioms.yaml").read_text(encoding="utf-8")
    groups = yaml.load(source, getattr(yaml, "CBaseLoader", yaml.BaseLoader)).values()
    return [
        (re.compile(rf"(?<![^ ])(?:{_SHORT.sub(lambda short: _SHORTHAND[short[0]], idiom)})"), plainly.split())
        for group in groups
        for idiom, plainly in group.items()
    ]
