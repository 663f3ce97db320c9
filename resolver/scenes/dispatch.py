"""The kinds of node whose staging can lead back to any other. Their handlers register here by node type."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Generic, ParamSpec, TypeVar

from grammar.cards import nodes as n
from resolver.scenes.cue import Cue
from resolver.scenes.scene import Piece, Unstageable

P = ParamSpec("P")
F = TypeVar("F", bound=Callable[..., None])


class Handlers(Generic[P]):
    """A node with no handler of its own gets that of its base class, and failing that can't be staged."""

    def __init__(self) -> None:
        self._by_type: dict[type, Callable[..., Any]] = {}

    def on(self, *types: type[n.Node]) -> Callable[[F], F]:
        def register(handler: F) -> F:
            self._by_type.update(dict.fromkeys(types, handler))
            return handler

        return register

    def __call__(self, cue: Cue, node: n.Node | None, /, *args: P.args, **kwargs: P.kwargs) -> None:
        if node is None:
            return
        kind = next((kind for kind in type(node).__mro__ if kind in self._by_type), None)
        if not kind:
            raise Unstageable
        self._by_type[kind](cue, node, *args, **kwargs)


# set_off(cue, ability): get as far as its resolving, or for a static one, its being in force.
set_off: Handlers[[]] = Handlers()
# supply(cue, effect): give it something to act on, or a cost the means to be paid.
supply: Handlers[[]] = Handlers()
# arrange(cue, filter, piece): put the piece in the state that the filter asks for.
arrange: Handlers[[Piece]] = Handlers()
