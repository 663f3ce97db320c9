"""Finds the players that a call names ("Player A", "B's"), and seats them as `me` and `opp`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from grammar.calls.tokens import Kind, Token
from resolver.scenes.scene import ME, OPP, SIDES

# "Player a" and "player 2" are also everyday words, so they need a capital, an "'s", a verb in -s or a partner.
_NAMED = re.compile(r"\b(?:(?P<title>[Pp]layer )(?P<mark>[A-Da-d1-4])|(?P<bare>[A-D]))\b(?P<owns>['’]s\b)?")
_ACTS = re.compile(r" (?:[a-z]+s|can|could|may|must|then)\b(?<! cards)(?<! drops)(?<! points)")
_SPEAKER = re.compile(r"(?i)\b(?:i|me|my|mine)\b")
_WORDS = {ME: ("i", "my"), OPP: ("opp", "opps")}


class Seating(NamedTuple):
    # By side.
    names: dict[str, str]
    tokens: list[Token]


def seating(text: str) -> Seating:
    """The first to be named is `me`, unless the speaker is playing. With too many for the two seats, nobody is."""
    found = [match for match in _NAMED.finditer(text) if _is_a_name(match)]
    marks = list(dict.fromkeys(map(_mark, found)))
    seats = (OPP,) if _SPEAKER.search(text) else SIDES
    if len(marks) > len(seats) or all(match["bare"] == "A" for match in found):
        return Seating({}, [])
    # "Your opponent" would be nobody's, so a player who is named alone faces the next in line.
    unnamed = [mark for mark in ("12" if marks[0].isdigit() else "AB") if mark not in marks]
    sides = dict(zip([*marks, *unnamed], seats, strict=False))
    tokens = [_token(sides[_mark(match)], bool(match["owns"]), *match.span()) for match in found]
    return Seating({side: f"Player {mark}" for mark, side in sides.items()}, tokens)


def _token(side: str, owns: bool, start: int, end: int) -> Token:
    """It reads as the speaker's own word for that side would."""
    return Token(Kind.OWNER if owns else Kind.PLAYER, side, _WORDS[side][owns], start, end)


def _mark(match: re.Match[str]) -> str:
    return (match["mark"] or match["bare"]).upper()


def _is_a_name(match: re.Match[str]) -> bool:
    mark, text = match["mark"] or match["bare"], match.string
    if match["owns"] or _ACTS.match(text, match.end()):
        return True
    if match["title"]:
        return mark.isupper() or mark in "bcd" or len({each["mark"] for each in _NAMED.finditer(text)} - {None}) > 1
    return bool(re.search(r"[a-z,] $", text[: match.start()]) and re.search(r"[Pp]layer [A-D]\b", text))


def either_way(options: Sequence[Token]) -> list[Token]:
    """Between two named players, "they" and "their" can be either."""
    word = options[0]
    if word.text not in ("they", "their"):
        return list(options)
    return [_token(side, word.text == "their", word.start, word.end) for side in SIDES]
