"""The ways in which a line of play stops early."""

from collections.abc import Callable
from typing import Unpack

from resolver.engine.rules import Rule
from resolver.engine.trace import Details, Gap, Kind, Step, step


class Stop(Exception):
    def __init__(self, kind: Kind, *rules: Rule | None, **details: Unpack[Details]) -> None:
        self.reason = step(kind, *rules, **details)


class Illegal(Stop):
    """The rules forbid a turn action."""


class Incomplete(Stop):
    """The ruling needs something that isn't known."""


class OverBudget(Incomplete):
    """The ruling has taken all the work that one may."""


class GameOver(Exception):
    pass


class Contradiction(Exception):
    """The line has supposed something that the situation rules out."""


def refused(check: Callable[..., object], *arguments: object) -> Step | None:
    """Why a turn action's check fails, if it does."""
    try:
        check(*arguments)
    except Illegal as illegal:
        return illegal.reason
    return None


class Budget:
    """Work is counted and not timed, so that the same question always gets the same answer.

    A unit is one or two microseconds on the machine that docs/figures.md describes.
    """

    def __init__(self, left: int = 1_500_000) -> None:
        self.left = left

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise OverBudget(Gap.TOO_MUCH_WORK)
