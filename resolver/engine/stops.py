"""The ways in which a line of play stops early."""

from collections.abc import Callable

from resolver.engine.rules import Rule


class Illegal(Exception):
    """The rules forbid a turn action."""

    def __init__(self, reason: str, *rules: Rule) -> None:
        super().__init__(reason)
        self.reason, self.rules = reason, rules


def refused(check: Callable[..., object], *arguments: object) -> Illegal | None:
    """Why a turn action's check fails, if it does."""
    try:
        check(*arguments)
    except Illegal as illegal:
        return illegal
    return None


class Incomplete(Exception):
    """The ruling needs something that isn't known. The message says what."""


class UnknownNeeded(Incomplete):
    """An unknown card has to be read."""


class GameOver(Exception):
    pass


class Loop(Exception):
    """The bag never empties (CR 6.1.10)."""
