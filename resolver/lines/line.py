"""One line of play as far as it has got: a position, and the decisions that led there."""

from __future__ import annotations

from collections.abc import Hashable
from typing import NamedTuple

from resolver.engine.cards import Player
from resolver.engine.decisions import Decision
from resolver.engine.game import Waiting
from resolver.engine.positions import Position
from resolver.engine.stops import Stop
from resolver.engine.trace import Step
from resolver.lines.wishes import Wishes

# The options that a line took from its first choice on, each with how often it had been taken before. The bag's order
# is left out.
Route = frozenset[tuple[Hashable, int]]


class Taken(NamedTuple):
    """One decision made."""

    action: int
    decision: Decision
    option: int
    said: Step
    # What was said, whichever of some like copies it was said of. Only a route needs it.
    gist: Hashable = None


class Move(NamedTuple):
    """One trigger resolved, in terms that hold whatever else is in the bag."""

    # How many seats the bag had passed.
    passes: int
    # Where in the bag it was.
    place: int
    options: tuple[int, ...]


class Line(NamedTuple):
    position: Position
    wishes: Wishes
    action: int = -1
    taken: tuple[Taken, ...] = ()
    # Of those, the ones that could have gone another way.
    forks: tuple[Taken, ...] = ()
    # Its own, and those of the lines that have merged into it. None when they are too many to keep.
    routes: frozenset[Route] | None = frozenset([frozenset()])
    # The line as it was before the first action, and before this one.
    origin: Line | None = None
    began: Line | None = None
    stop: Stop | None = None
    looped: bool = False
    moves: tuple[Move, ...] = ()
    passes: int = 0
    # The states in which a trigger has left the bag no smaller, each with how many decisions had been made.
    trail: tuple[tuple[Hashable, int], ...] = ()
    # The bag was found not to split: while this player had it, and with this many triggers in it.
    tangled: tuple[Player | None, int] = (None, 0)

    @property
    def is_over(self) -> bool:
        return bool(self.stop or self.looped or self.position.game["winner"])

    @property
    def bag(self) -> tuple[Waiting, ...]:
        """The triggers, if it is time for them."""
        return self.position.game["bag"] if self.position.game["holder"] else ()

    @property
    def is_at_rest(self) -> bool:
        return self.is_over or not (self.bag or self.position.game["agenda"])

    @property
    def path(self) -> list[int]:
        return [taken.option for taken in self.taken]
