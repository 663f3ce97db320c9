"""The terms that claims.yaml is written in, and where they fit a call's concepts. That file gives the notation."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from resolver.claims.concepts import vocabulary


class Step(NamedTuple):
    concepts: frozenset[str]
    numbers: tuple[range, ...]
    adjacent: bool

    def fits(self, concept: str) -> bool:
        return any(int(concept) in span for span in self.numbers) if concept.isdigit() else concept in self.concepts


Term = tuple[tuple[Step, ...], ...]  # runs of steps, any one of which will do


@cache
def term(text: str) -> Term:
    earlier, ordered, later = text.partition("<")
    runs = [f"{earlier}~before~{later}", f"{later}~after~{earlier}"] if ordered else [text]
    return tuple(tuple(_step(*found) for found in re.findall(r"([+~]?)([^+~]+)", run)) for run in runs)


def _step(joint: str, choices: str) -> Step:
    families = vocabulary().families
    concepts: set[str] = set()
    numbers = []
    for choice in choices.split("|"):
        if re.fullmatch(r"[\d.]+", choice):
            ends = choice.split("..")
            numbers.append(range(int(ends[0] or 0), int(ends[-1] or 999) + 1))
        else:
            concepts |= families.get(choice, {choice})
    return Step(frozenset(concepts), tuple(numbers), joint == "+")


def places(wanted: Term, concepts: list[str], start: int = 0) -> set[int]:
    """Every place from `start` on that some fit of the term uses."""
    return {at for run in wanted for fit in _fits(run, concepts, start) for at in fit}


def _fits(run: tuple[Step, ...], concepts: list[str], start: int) -> Iterator[tuple[int, ...]]:
    if not run:
        yield ()
        return
    for at in range(start, len(concepts))[: 1 if run[0].adjacent else None]:
        if run[0].fits(concepts[at]):
            yield from ((at, *rest) for rest in _fits(run[1:], concepts, at + 1))
