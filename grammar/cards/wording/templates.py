"""Fills in a node's own `words`. Parts of speech nest in each other, so each one's writer registers here."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

from grammar.cards import nodes as n
from grammar.cards.wording.words import SYMBOLS, listed

Writer = TypeVar("Writer", bound=Callable[[Any], str])

_OPTIONAL = re.compile(r" \[(\w+)\? (.*?)\]")
_FIELD = re.compile(r"\{(\w+)(?::(\w+))?\}")
_writers: dict[type | str, Callable[[Any], str]] = {
    object: str,
    "symbol": SYMBOLS.__getitem__,
    "or": lambda options: listed(map(say, options), "or"),
}


def writes(what: type | str) -> Callable[[Writer], Writer]:
    """Registers the writer of a part of speech, or of a form that a template asks for as `{field:form}`."""

    def register(writer: Writer) -> Writer:
        _writers[what] = writer
        return writer

    return register


def say(value: object) -> str:
    return next(_writers[kind] for kind in type(value).__mro__ if kind in _writers)(value)


def own_words(node: n.Node) -> str:
    def optional(match: re.Match[str]) -> str:
        return f" {match[2]}" if getattr(node, match[1]) else ""

    def field(match: re.Match[str]) -> str:
        return (_writers[match[2]] if match[2] else say)(getattr(node, match[1]))

    return _FIELD.sub(field, _OPTIONAL.sub(optional, node.words))
