"""The parts of speech of the card language, and how to walk a tree."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any, TypeVar, dataclass_transform


@dataclass_transform(frozen_default=True)
class Node:
    """Every subclass is a frozen dataclass whose fields stand in the order in which the text gives them."""

    # The engine walks the same trees over and over. A slot keeps the result out of the fields.
    __slots__ = ("_walked",)

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self)


class Selector(Node):
    """Which cards."""


class Player(Node):
    """Which players."""


class Filter(Node):
    """Something that is true or false of one card."""


class Quantity(Node):
    """A number that depends on the game."""


class Condition(Node):
    """Whether."""


class Effect(Node):
    """What happens."""


class Trait(Node):
    """What stays true of a card or a player for as long as a continuous effect applies."""


class Ability(Node):
    """One ability of a card, or the effect of an action."""


Amount = int | Quantity
N = TypeVar("N", bound=Node)


def children(node: Node) -> Iterator[Node]:
    for value in vars(node).values():
        for item in value if isinstance(value, tuple) else (value,):
            if isinstance(item, Node):
                yield item


def walk(node: Node) -> tuple[Node, ...]:
    """A node and all below it, in reading order, but for abilities in quotation marks."""
    walked: tuple[Node, ...] = getattr(node, "_walked", ())
    if not walked:
        walked = node, *(below for child in children(node) if not isinstance(child, Ability) for below in walk(child))
        object.__setattr__(node, "_walked", walked)
    return walked


def find(node: Node, kind: type[N]) -> list[N]:
    return [found for found in walk(node) if isinstance(found, kind)]


def changed(node: N, **fields: Any) -> N:
    return replace(node, **fields)  # type: ignore[type-var]


def rebuilt(node: N, change: Callable[[Node], Node]) -> N:
    """A copy of a node with `change` applied to each child, in reading order."""

    def apply(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(apply, value))
        return change(value) if isinstance(value, Node) else value

    return changed(node, **{name: apply(value) for name, value in vars(node).items()})


def rewritten(node: N, change: Callable[[Node], Node]) -> N:
    """A copy of a tree with `change` applied to every node that `walk` visits, leaves first."""
    copy = rebuilt(node, lambda child: child if isinstance(child, Ability) else rewritten(child, change))
    return change(copy)  # type: ignore[return-value]


def as_json(value: Any) -> Any:
    if isinstance(value, Node):
        fields = {name: as_json(field) for name, field in vars(value).items() if field not in (None, ())}
        return {"node": type(value).__name__, **fields}
    return list(map(as_json, value)) if isinstance(value, tuple) else value
