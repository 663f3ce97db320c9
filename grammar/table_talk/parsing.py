"""Lark's LALR parser over tokens that are already cut."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from lark import Lark, Token, Tree
from lark.exceptions import UnexpectedInput
from lark.lexer import Lexer

Tagged = tuple[str, Any]  # a terminal, and what stands for it in the tree


class _Ready(Lexer):
    def __init__(self, _: object) -> None:
        pass

    def lex(self, tagged: Iterable[Tagged]) -> Iterator[Token]:  # type: ignore[override]
        return (Token(terminal, value) for terminal, value in tagged)


@cache
def _parser(grammar: str) -> Lark:
    return Lark(Path(__file__).with_name(grammar).read_text(encoding="utf-8"), parser="lalr", lexer=_Ready)


def parse(grammar: str, tagged: list[Tagged]) -> Tree[Token] | None:
    try:
        return _parser(grammar).parse(tagged)
    except UnexpectedInput:
        return None


def reach(grammar: str, tagged: list[Tagged]) -> int:
    """How many of the tokens could begin something in the grammar."""
    parser = _parser(grammar).parse_interactive()
    for taken, (terminal, _) in enumerate(tagged):
        if terminal not in parser.choices():  # type: ignore[no-untyped-call]
            return taken
        try:
            parser.feed_token(Token(terminal, ""))
        except UnexpectedInput:
            return taken
    return len(tagged)
