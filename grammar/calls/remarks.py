"""Leaves out a clause that is about the players and not the table: "I like my hand", "we can't find the rulebook"."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from grammar.calls.tokens import Kind, Token

_OF_THE_TABLE = (
    Kind.CARD, Kind.STATE, Kind.KEYWORD, Kind.CLASSIFICATION, Kind.EMPTY, Kind.COMPARISON, Kind.TIME, Kind.ABILITY,
    Kind.ZONE, Kind.ASKS, Kind.TAG,
)  # fmt: skip
_LIKING = ("like", "likes", "liked")
_BEFORE_A_LIKING = (Kind.PLAYER, Kind.PRONOUN, Kind.FILLER, Kind.NOT)


def without_remarks(tokens: Sequence[Token]) -> list[Token]:
    kept: list[Token] = []
    rest = tokens
    for _, run in groupby(tokens, lambda token: token.kind is Kind.JOINT):
        clause = list(run)
        rest = rest[len(clause) :]
        if not rest or rest[0].text == "?" or not _is_a_remark(clause) or _is_pointed_back_at(clause, rest):
            kept += clause
    return kept


def _is_pointed_back_at(clause: Sequence[Token], rest: Sequence[Token]) -> bool:
    """As in "I love these cards. Must I discard one?"."""
    has_cards = any(token.value in ("card", "cards") for token in clause)
    return has_cards and any(token.text in ("one", "any", "them") for token in rest)


def _is_a_remark(clause: Sequence[Token]) -> bool:
    if clause[0].kind in (Kind.MODAL, Kind.HELPER) or any(map(_is_of_the_table, clause)):
        return False
    if any(token.kind is Kind.PRONOUN for token in clause) and any(token.says_is for token in clause):
        # "The app says he is petrified" may be about a card.
        return False
    liking = next((k for k, token in enumerate(clause) if token.text in _LIKING), 0)
    is_an_opinion = liking > 0 and all(token.kind in _BEFORE_A_LIKING for token in clause[:liking])
    return is_an_opinion or any(token.is_a(Kind.FILLER, "remark") for token in clause)


def _is_of_the_table(token: Token) -> bool:
    match token.kind:
        case Kind.VERB:
            return not token.unlikely
        case Kind.UNIT:
            return token.value != "cards" or bool(token.numbers)
        case Kind.NOUN:
            return token.value != "card"
        case Kind.BEYOND:
            return token.text not in ("hand", "deck", "whole", "full")
    return token.kind in _OF_THE_TABLE
