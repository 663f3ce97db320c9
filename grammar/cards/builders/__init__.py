"""From the parser's derivations to nodes: one small function for each alias in cards.lark."""

from collections.abc import Callable
from functools import cache
from inspect import getmembers, isfunction
from typing import Any

from grammar.cards import nodes
from grammar.cards.builders import (
    abilities,
    amounts,
    common,
    conditions,
    effects,
    events,
    kinds,
    selectors,
    sentences,
    traits,
)

_FUNCTIONS = {
    name: function
    for module in (abilities, amounts, common, conditions, effects, events, kinds, selectors, sentences, traits)
    for name, function in getmembers(module, isfunction)
    if function.__module__ == module.__name__
}


@cache
def builder(alias: str) -> Callable[..., Any]:
    """The function of that name, or else the node type: `gain_lore` is `GainLore`."""
    return _FUNCTIONS.get(alias) or getattr(nodes, alias.title().replace("_", ""))
