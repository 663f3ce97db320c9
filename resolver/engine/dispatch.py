"""One handler a node type. The handlers live beside the rules that they carry out and register here."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from grammar.cards import nodes as n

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


def measure(amount: n.Amount, scope: Any) -> int:
    return amount if isinstance(amount, int) else count(amount, scope)
