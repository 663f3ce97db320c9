"""One handler a node type. Handlers register here, so that code below them can read a tree without importing them."""

from __future__ import annotations

from collections.abc import Callable
from operator import eq, ge, gt, le, lt
from typing import Any, Generic, TypeVar

from grammar.cards import nodes as n
from resolver.engine.cards import Card, Player
from resolver.engine.game import Scope

COMPARE: dict[str, Callable[[int, int], bool]] = {"<": lt, "<=": le, "=": eq, ">=": ge, ">": gt}
R = TypeVar("R")
F = TypeVar("F", bound=Callable[..., Any])


class Handlers(Generic[R]):
    def __init__(self) -> None:
        self.by_type: dict[type, Callable[..., R]] = {}

    def on(self, *types: type) -> Callable[[F], F]:
        def register(handler: F) -> F:
            self.by_type.update(dict.fromkeys(types, handler))
            return handler

        return register

    def __call__(self, node: n.Node, *context: Any) -> R:
        return self.by_type[type(node)](node, *context)


# perform(effect, scope): carry it out, and say whether all of it happened.
perform: Handlers[bool] = Handlers()
# holds(condition, scope)
holds: Handlers[bool] = Handlers()
# fits(filter, card, scope)
fits: Handlers[bool] = Handlers()
# count(quantity, scope)
count: Handlers[int] = Handlers()
# matching(selector, scope, among=None): every card that it could mean, as it was when the phrase came to mean it.
matching: Handlers[list[Card]] = Handlers()
# players(who, scope): in turn order. "An opponent" gives them all: any one will do.
players: Handlers[list[Player]] = Handlers()


def measure(amount: n.Amount, scope: Scope) -> int:
    return amount if isinstance(amount, int) else count(amount, scope)
