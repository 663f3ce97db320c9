"""Card text to abilities. A text has exactly one tree, or it isn't understood."""

import re
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from functools import cache
from itertools import chain, product
from pathlib import Path
from typing import Any, NamedTuple

from lark import Lark, Token, Tree, UnexpectedInput
from lark.lexer import Lexer

from grammar.cards import nodes as n
from grammar.cards.binding import Unbound, bound
from grammar.cards.builders import builder
from grammar.cards.builders.sense import Nonsense
from grammar.cards.errors import Unparsed
from grammar.cards.tokens import Vocabulary, Word, tidy, tokenize

# Over twice the longest card; the parser's time grows faster than the text.
MAX_WORDS = 200
_MAX_READINGS = 64
_ALIAS = re.compile(r"-> (\w+(?:\(.*\))?)")


def parse(text: str, vocabulary: Vocabulary) -> tuple[n.Ability, ...]:
    """The abilities in one paragraph of card text; none if it is only reminder text."""
    text = tidy(text)
    if not text:
        return ()
    if len(re.findall(r"\w+|\S", text)) > MAX_WORDS:
        raise Unparsed(f"it is over {MAX_WORDS} words long")
    trees = readings(text, vocabulary)
    if len(trees) != 1:
        raise Unparsed("it can be read in more than one way" if trees else "its words are known, but not together")
    return trees[0]


def readings(text: str, vocabulary: Vocabulary) -> list[tuple[n.Ability, ...]]:
    parser, terminals, _ = _grammar()
    words = tokenize(text, terminals, vocabulary)
    if unknown := [word.text for word in words if not word.kind and word.text not in terminals]:
        raise Unparsed(f"the word “{unknown[0]}” is unknown")
    tokens = [_token(word, terminals) for word in words]
    try:
        derivations = _narrowed(parser, tokens).parse(_Tokens(None, tokens), "text")
    except UnexpectedInput as error:
        start = getattr(getattr(error, "token", None), "start_pos", None)
        raise Unparsed("it stops short" if start is None else f"it can't be read from “{text[start:][:40]}”") from None
    trees = []
    for abilities in _meanings(derivations, {}):
        try:
            trees.append(tuple(map(bound, abilities)))
        except Unbound as pronoun:
            raise Unparsed(f"it isn't clear which {pronoun} is meant") from None
    return list(dict.fromkeys(trees))


def _token(word: Word, terminals: dict[str, str]) -> Token:
    return Token(word.kind or terminals[word.text], word.text, start_pos=word.start)


def _meanings(derivation: Any, known: dict[int, list[Any]]) -> list[Any]:
    """Everything that a derivation can mean. Two derivations that build equal nodes are one meaning."""
    if not isinstance(derivation, Tree):
        return [derivation and (int(derivation) if derivation.type == "NUMBER" else str(derivation))]
    if id(derivation) not in known:
        parts = [_meanings(child, known) for child in derivation.children]
        found = chain(*parts) if derivation.data == "_ambig" else _built(derivation.data, parts)
        known[id(derivation)] = list(dict.fromkeys(found))
        if len(known[id(derivation)]) > _MAX_READINGS:
            raise Unparsed("it can be read in more than one way")
    return known[id(derivation)]


def _built(alias: str, parts: list[list[Any]]) -> Iterator[Any]:
    for arguments in product(*parts):
        try:
            yield _grammar().builders[alias](*arguments)
        except Nonsense:
            continue


class _Tokens(Lexer):
    """The text is already tokens by the time that Lark sees it."""

    def __init__(self, conf: object, tokens: Iterable[Token] = ()) -> None:
        self.tokens = tokens

    def lex(self, expected: object) -> Iterator[Token]:  # type: ignore[override]
        return iter(self.tokens)


def _narrowed(parser: Lark, tokens: list[Token]) -> Any:
    """Lark's Earley parser, predicting only rules that this text has the words for, which is many times faster."""
    earley = copy(parser.parser.parser)
    symbols = {token.type for token in tokens}
    usable: set[int] = set()
    while found := [(rule, name) for rule, name, needs in _needs() if rule not in usable and needs <= symbols]:
        usable.update(rule for rule, _ in found)
        symbols.update(name for _, name in found)
    earley.predictions = {name: [r for r in rules if id(r) in usable] for name, rules in earley.predictions.items()}
    return earley


@cache
def _needs() -> list[tuple[int, str, set[str]]]:
    return [
        (id(rule), rule.origin.name, {symbol.name for symbol in rule.expansion}) for rule in _grammar().parser.rules
    ]


class _Grammar(NamedTuple):
    parser: Lark
    terminals: dict[str, str]
    builders: dict[str, Callable[..., Any]]


@cache
def _grammar() -> _Grammar:
    source = re.sub(r" *//.*", "", (Path(__file__).parent / "cards.lark").read_text(encoding="utf-8"))
    # Lark takes only a plain name for an alias, and only one token for a string.
    names = {alias: f"alias_{place}" for place, alias in enumerate(_ALIAS.findall(source))}
    source = _ALIAS.sub(lambda alias: f"-> {names[alias[1]]}", source)
    source = re.sub(r'"([^"]+)"', lambda phrase: '("' + '" "'.join(phrase[1].split()) + '")', source)
    parser = Lark(source, start="text", lexer=_Tokens, ambiguity="explicit")
    terminals = {terminal.pattern.value: terminal.name for terminal in parser.terminals}
    return _Grammar(parser, terminals, {name: builder(alias) for alias, name in names.items()})
