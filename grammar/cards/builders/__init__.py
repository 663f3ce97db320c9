"""From the parser's derivations to nodes: what each alias in cards.lark stands for."""

import re
from collections.abc import Callable
from inspect import getmembers, isfunction
from typing import Any

from grammar.cards import nodes as n
from grammar.cards.builders import (
    abilities,
    amounts,
    conditions,
    effects,
    events,
    filters,
    literals,
    selectors,
    sentences,
    traits,
)

_FUNCTIONS = {
    name: function
    for module in (abilities, amounts, conditions, effects, events, filters, literals, selectors, sentences, traits)
    for name, function in getmembers(module, isfunction)
    if function.__module__ == module.__name__
}
_NAMES = {**vars(n), **n.Verb.__members__}


def builder(alias: str) -> Callable[..., Any]:
    """A function (`head`), a node that takes the children in order (`GainLore`), or a tree (`Cant(PLAY, $1)`)."""
    if alias.isidentifier():
        named: Callable[..., Any] = _FUNCTIONS[alias] if alias.islower() else getattr(n, alias)
        return named
    # One parameter a child, so that a child which the tree leaves out is an error and not a word skipped.
    children = ", ".join(f"_{place}" for place in sorted(set(re.findall(r"\$(\d)", alias))))
    tree: Callable[..., Any] = eval(f"lambda {children}: {alias.replace('$', '_')}", _NAMES)
    return tree
