"""What every node is, and how to walk a tree."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, ClassVar, TypeVar, dataclass_transform


@dataclass_transform(frozen_default=True)
class Node:
    """Every subclass is a frozen dataclass whose fields stand in the order in which the text gives them."""

    # The engine asks the same of the same trees over and over. Slots keep the answers out of the fields and of pickles.
    __slots__ = ("_found", "_hash", "_walked")

    # True: it leaves a number behind for "that many". False: it doesn't, though a player might think that it does.
    # None: an earlier number stands.
    leaves_number: ClassVar[bool | None] = None
    # It only counts or tests for the cards that it names, so they are a pronoun's last resort.
    only_looks: ClassVar[bool] = False
    # What its cards are called afterwards: "the banished character".
    participle: ClassVar[str] = ""
    # Inside another tree it is in quotation marks, and a walk doesn't enter it.
    stands_apart: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        # All that a dataclass writes is compiled at import. So it writes only `__init__`: nodes share the methods
        # below, mypy keeps them frozen, and none has its signature for a docstring.
        cls.__doc__ = cls.__doc__ or cls.__name__
        dataclass(eq=False, repr=False)(cls)

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and self.__dict__ == other.__dict__

    def __hash__(self) -> int:
        return getattr(self, "_hash", 0) or _kept(self, "_hash", hash((type(self).__name__, *self.__dict__.values())))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in vars(self).items())})"

    def __reduce__(self) -> tuple[type[Node], tuple[Any, ...]]:
        return type(self), tuple(vars(self).values())

    @property
    def words(self) -> str:
        """The node in English, as a template: "deal {amount:damage} [cards? to {cards}]"."""
        raise NotImplementedError(f"{type(self).__name__} has no words of its own")


N = TypeVar("N", bound=Node)
_T = TypeVar("_T")


def _kept(node: Node, slot: str, answer: _T) -> _T:
    setattr(node, slot, answer)
    return answer


def children(node: Node) -> list[Node]:
    found = []
    for value in vars(node).values():
        if isinstance(value, Node):
            found.append(value)
        elif value and isinstance(value, tuple):
            found += [item for item in value if isinstance(item, Node)]
    return found


def walk(node: Node) -> tuple[Node, ...]:
    """A node and all below it, in reading order, but for abilities in quotation marks."""
    return getattr(node, "_walked", ()) or _kept(node, "_walked", tuple(_in_order(node)))


def _in_order(node: Node) -> list[Node]:
    found = [node]
    for child in children(node):
        if not child.stands_apart:
            found += _in_order(child)
    return found


def find(node: Node, kind: type[N]) -> list[N]:
    found: dict[type[N], list[N]] = getattr(node, "_found", None) or _kept(node, "_found", {})
    if kind not in found:
        found[kind] = [below for below in walk(node) if isinstance(below, kind)]
    return found[kind].copy()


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
    copy = rebuilt(node, lambda child: child if child.stands_apart else rewritten(child, change))
    return change(copy)  # type: ignore[return-value]


def as_json(value: Any) -> Any:
    if isinstance(value, Node):
        fields = {name: as_json(field) for name, field in vars(value).items() if field not in (None, ())}
        return {"node": type(value).__name__, **fields}
    return list(map(as_json, value)) if isinstance(value, tuple) else value
