"""Splits a call into its words, with the cards, story names and players that it names as single words."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from grammar.calls.tokens import Kind, Token, meanings
from resolver.calls import players
from resolver.engine.cards import Printed
from rules_db.names import fold


class Named(NamedTuple):
    start: int
    end: int
    card: Printed


def words_of(text: str, named: Sequence[Named], classifications: frozenset[str]) -> list[list[Token]]:
    """Once a card is named, any word of its name that means nothing else names it again."""
    names = _name_tokens(text, named)
    seated = [token for token in players.seating(text).tokens if not _is_within(token.start, token.end, names)]
    words = meanings(text, [*names, *seated], classifications)
    if len({token.value for token in seated}) > 1:
        words = list(map(players.either_way, words))
    for options in (options for options in words if options[0].kind is Kind.UNKNOWN and len(options[0].text) > 2):
        fits = {each.card.full_name for each in named if options[0].text in fold(each.card.full_name).split()}
        if len(fits) == 1:
            options[0] = options[0]._replace(kind=Kind.CARD, value=fits.pop())
    return words


def _name_tokens(text: str, named: Sequence[Named]) -> list[Token]:
    """The cards, and the story names of their abilities."""
    tokens = [Token(Kind.CARD, each.card.full_name, "", each.start, each.end) for each in named]
    for name in (ability.name for each in named for ability in each.card.abilities if ability.name):
        for start, end in _spans_of(name, text):
            if not _is_within(start, end, tokens):
                tokens.append(Token(Kind.ABILITY, name, "", start, end))
    return tokens


def _is_within(start: int, end: int, tokens: Sequence[Token]) -> bool:
    return any(token.start < end and start < token.end for token in tokens)


def _spans_of(story_name: str, text: str) -> list[tuple[int, int]]:
    """A name of one word may be an everyday word, so it counts only with its capital."""
    if " " not in story_name and story_name.title() not in text:
        return []
    pattern = r"\b" + r"\W*".join(map(re.escape, re.findall(r"[^\W_]+", story_name))) + r"\b"
    return [match.span() for match in re.finditer(pattern, text, re.IGNORECASE)]
