"""The terms that claims are written in, and where they fit a call's concepts. claims.yaml gives the notation."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from resolver.claims.concepts import load

_A_NUMBER = "#"
_SIDES = {"": (), "my": ("my",), "their": ("their",), "its": ("my", "its")}
_ORDERS = ("{0}~before|then~{1}", "{1}~after~{0}", "{0}~first~{1}", ".+after~{0}~{1}", ".+before~{1}~{0}")


class Step(NamedTuple):
    joint: str  # to the step before
    concepts: frozenset[str]
    numbers: tuple[range, ...]
    runs: tuple[Run, ...]
    firsts: frozenset[str]  # what a fit can begin with, to rule most places out at a glance
    sides: tuple[str, ...] = ()  # none for any side

    def fits(self, concept: str) -> bool:
        return any(int(concept) in span for span in self.numbers) if concept.isdigit() else concept in self.concepts


Run = tuple[Step, ...]


@cache
def families() -> dict[str, str]:
    found: dict[str, str] = load("claims.yaml")["families"]
    return found


@cache
def family(name: str) -> frozenset[str]:
    """The members of a family that are single concepts."""
    return _step("", name).concepts


@cache
def term(text: str) -> Run:
    earlier, ordered, later = text.partition("<")
    if ordered:
        runs = tuple(term(order.format(earlier, later)) for order in _ORDERS)
        return (Step("", frozenset(), (), runs, frozenset().union(*(run[0].firsts for run in runs))),)
    return tuple(_step(*found) for found in re.findall(r"([-+~]?)([^-+~]+)", text))


@cache
def needs(text: str) -> tuple[frozenset[str], ...]:
    """A call that the term fits has one concept of each of these."""
    return tuple(step.firsts for step in term(text))


@cache
def _step(joint: str, choices: str) -> Step:
    side, _, choices = choices.rpartition(":")
    concepts: set[str] = set()
    numbers: list[range] = []
    runs: list[Run] = []
    for choice in choices.split("|"):
        if choice.isupper():
            for member in map(term, families()[choice].split()):
                if member[1:] or member[0].sides:
                    runs.append(member)
                else:
                    concepts |= member[0].concepts
                    numbers += member[0].numbers
                    runs += member[0].runs
        elif re.fullmatch(r"\d+|\d*\.\.\d*", choice):
            ends = choice.split("..")
            numbers.append(range(int(ends[0] or 0), int(ends[-1] or 999) + 1))
        else:
            concepts.add(choice)
    firsts = frozenset(concepts).union(*(run[0].firsts for run in runs), [_A_NUMBER] if numbers else [])
    return Step(joint, frozenset(concepts), tuple(numbers), tuple(runs), firsts, _SIDES[side])


class Text(NamedTuple):
    concepts: list[str]
    sides: list[str]
    opening: int  # of the question

    def present(self) -> set[str]:
        return {_A_NUMBER if concept.isdigit() else concept for concept in self.concepts}

    def fits(self, run: Run) -> Iterator[tuple[int, ...]]:
        """The places used by each fit of the run."""
        firsts = run[0].firsts
        for at, concept in enumerate(self.concepts):
            if concept in firsts or _A_NUMBER in firsts:
                yield from self._fits_at(run, at)

    def _fits_at(self, run: Run, at: int) -> Iterator[tuple[int, ...]]:
        step, rest, concept = run[0], run[1:], self.concepts[at]
        if (_A_NUMBER if concept.isdigit() else concept) not in step.firsts:
            return
        if step.sides and self.sides[at] not in step.sides:
            return
        heads: list[tuple[int, ...]] = [(at,)] if step.fits(concept) else []
        for head in heads + [fit for inner in step.runs for fit in self._fits_at(inner, at)]:
            if not rest:
                yield head
                continue
            for following in range(head[-1] + 1, len(self.concepts)):
                yield from ((*head, *tail) for tail in self._fits_at(rest, following))
                if not self._is_bridged(rest[0].joint, following):
                    break

    def _is_bridged(self, joint: str, at: int) -> bool:
        # A question's subject may be a pronoun, and then it goes on from what was last told.
        if joint == "~" or at == self.opening or self.concepts[at] in family("FILLER"):
            return True
        return joint == "-" and _step("", "TRAIT").fits(self.concepts[at])
