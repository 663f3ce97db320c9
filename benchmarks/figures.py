"""A measured figure, and the ways of timing."""

from collections.abc import Callable, Iterable, Sequence
from statistics import median, quantiles
from time import perf_counter
from typing import NamedTuple, TypeVar

Input = TypeVar("Input")


class Figure(NamedTuple):
    measure: str
    value: float
    most: float
    unit: str = ""

    @property
    def met(self) -> bool:
        return self.value <= self.most

    def cells(self) -> list[str]:
        result, target = (f"{round(number, 2):g} {self.unit}".strip() for number in (self.value, self.most))
        return [self.measure, result, target, "yes" if self.met else "NO"]


def milliseconds(work: Callable[[Input], object], given: Input) -> float:
    start = perf_counter()
    work(given)
    return (perf_counter() - start) * 1000


def timings(work: Callable[[Input], object], inputs: Iterable[Input]) -> list[float]:
    """Each input is timed the first time that it is seen. One more run beforehand loads the code."""
    first, *_ = inputs = list(inputs)
    work(first)
    return [milliseconds(work, each) for each in inputs]


def percentile_95(times: Sequence[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


def slow_end(what: str, times: Sequence[float], most: float) -> Figure:
    return Figure(f"95th percentile of {len(times):,} {what}", percentile_95(times), most, "ms")


def ratio(what: str, work: Callable[[Input], object], given: Input, baseline: Input, most: float) -> Figure:
    """The two take turns, so that a busy moment slows both."""
    turns = timings(work, [given, baseline] * 11)
    time, base = median(turns[::2]), median(turns[1::2])
    return Figure(f"{what}: {time:.1f} ms against {base:.1f} ms", time / base, most, "times")
