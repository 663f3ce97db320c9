"""Leaves out the end of a question that only puts its "no" into words: "can he sing, or does he have to wait?"."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from grammar.calls.clauses import INVERTING
from grammar.calls.tokens import Kind, Token, stem
from resolver.calls.readings.card_sense import echoes
from resolver.engine.cards import Printed

_NARROWING = {"only", "just"}
_OF_A_NO = {
    "wait", "wrong", "mistaken", "safe", "immune", "protected", "late", "soon", "early", "miss", "missed", "missing",
    "stuck", "illegal", "cheating", "fizzle", "fizzles", "wasted", "nothing", "limits", "choice", "dreaming",
}  # fmt: skip
_FACTS = (Kind.KEYWORD, Kind.STATE, Kind.CLASSIFICATION, Kind.EMPTY)


def without_the_contrary(tokens: list[Token], cards: Mapping[str, Printed]) -> list[Token]:
    place = max((k for k, token in enumerate(tokens) if token.is_a(Kind.JOINT, "or")), default=0)
    stops = [k for k, token in enumerate(tokens) if token.is_a(Kind.JOINT, "stop")]
    start = max((k + 1 for k in stops if k < place - 1), default=0)
    end = min((k for k in stops if k > place), default=len(tokens))
    question, tail = tokens[start:place], tokens[place + 1 : end]
    is_asked = any(_opens(token) for token in question) and not any(token.kind is Kind.ASKS for token in question)
    if not (is_asked and tail and _is_contrary(question, tail)):
        return tokens
    is_a_duty = any(token.is_a(Kind.MODAL, "must") for token in tail)
    said = [token for token in tail if not (is_a_duty and token.value in ("dry", "first"))]
    if any(_is_news(token, tokens[:place], cards) for token in said):
        return tokens
    return [*tokens[: place - (question[-1].kind is Kind.JOINT)], *tokens[end:]]


def _opens(token: Token) -> bool:
    return token.text.partition(" ")[0] in (*INVERTING, "has", "have")


def _is_contrary(question: Sequence[Token], tail: Sequence[Token]) -> bool:
    words = {word for token in tail for word in token.text.split()}
    if not _opens(tail[0]):
        return tail[0].text in _NARROWING and _NARROWING.isdisjoint(token.text for token in question)
    asked, offered = ({token.value for token in part if token.kind is Kind.MODAL} for part in (question, tail))
    if "must" in asked:
        return "must" not in offered and bool(offered or "choice" in words)
    is_denied = any(token.kind is Kind.NOT for token in tail) and not any(token.kind is Kind.NOT for token in question)
    return is_denied or ("must" in offered and "can" in asked) or bool(words & (_OF_A_NO | _NARROWING))


def _is_news(token: Token, before: Sequence[Token], cards: Mapping[str, Printed]) -> bool:
    """In "or does Evasive stop that?", the keyword may be the only word of it."""
    if any(each[:2] == token[:2] and token.numbers in ((), each.numbers) for each in before):
        return token.is_a(Kind.JOINT, "if", "because", "what_if")
    if token.kind in _FACTS:
        is_printed = any(stem(token.value.casefold()) in echoes(card) for card in cards.values())
        return not (token.kind is Kind.KEYWORD and is_printed)
    return token.kind in (Kind.CARD, Kind.JOINT) or bool(token.numbers) or token.text == "one"
