"""Finds the likeliest readings. The reader is written straight through, and asks here where it could go another way."""

from __future__ import annotations

import heapq
import math
from collections.abc import Callable, Iterator, Sequence
from operator import itemgetter
from typing import TypeVar

T = TypeVar("T")
# A reading this much less likely than the best option at one fork isn't worth following.
_TOO_DEAR = 7.0
# How far to stray once there is a reading that costs no more than a plain call's.
_WINDOW, _PLAIN = 3.0, 2.0


class Unfit(Exception):
    """The words can't be read this way."""


class Forks:
    """One way through: what the reader's guesses at its costs come to, and its features, for the ranker."""

    def __init__(self, script: tuple[int, ...] = ()) -> None:
        # The option to take at each fork, by its rank. Past the end of it, the cheapest is taken.
        self.script = script
        self.guess, self.features = 0.0, list[str]()
        # For each fork: how much dearer each option is than the cheapest.
        self.passed: list[list[float]] = []

    def pick(self, name: str, options: Sequence[tuple[str, T, float]], *context: str) -> T:
        """Each option is a label, a value and a guess at its cost."""
        if not options:
            raise Unfit
        ranked, place = sorted(options, key=itemgetter(2)), 0
        if ranked[1:]:
            place = self.script[len(self.passed)] if len(self.passed) < len(self.script) else 0
            self.passed.append([guess - ranked[0][2] for _, _, guess in ranked])
        label, value, guess = ranked[place]
        self.features += [f"{name}={label}", *[f"{name}={label}|{each}" for each in context]]
        self.guess += guess
        return value

    def either(self, name: str, yes: float, no: float, *context: str) -> bool:
        return self.pick(name, [("yes", True, yes), ("no", False, no)], *context)

    def note(self, feature: str, guess: float = 0) -> None:
        self.features.append(feature)
        self.guess += guess

    def turnings(self) -> Iterator[tuple[float, tuple[int, ...]]]:
        """The scripts that go another way at one fork past this one's end, each with how much dearer that way is."""
        for skipped, extras in enumerate(self.passed[len(self.script) :]):
            for option, extra in enumerate(extras[1:], 1):
                yield extra, (*self.script, *[0] * skipped, option)


def likeliest(read: Callable[[Forks], T], tries: int) -> Iterator[tuple[T, Forks]]:
    """What `read` makes of the ways that stray least from the cheapest option at each fork."""
    waiting: list[tuple[float, float, tuple[int, ...]]] = [(0.0, 0.0, ())]
    best: float | None = None
    for _ in range(tries):
        if not waiting:
            return
        _, strayed, script = heapq.heappop(waiting)
        forks = Forks(script)
        try:
            yield read(forks), forks
            cost = forks.guess
            best = cost if best is None else min(best, cost)
        except Unfit:
            cost = forks.guess + _TOO_DEAR
        # One change seldom saves more than a little of what a reading has cost so far.
        furthest = math.inf if best is None else _WINDOW + max(best - _PLAIN, 0)
        for extra, onward in forks.turnings():
            if extra < _TOO_DEAR and strayed + extra <= furthest:
                heapq.heappush(waiting, (round(strayed + extra + cost / 2, 6), strayed + extra, onward))
