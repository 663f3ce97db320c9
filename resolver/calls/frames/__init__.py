"""Questions that have a wording of their own, such as "must it be the Bodyguard?" and "which goes first?".

A frame takes its words out of the call before the rest is read, and says what is asked once that has been.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache

from grammar.calls.tokens import Kind, Token
from resolver.calls.frames import (
    arrivals,
    choosers,
    counting,
    cutting_in,
    effects,
    enough,
    firsts,
    guards,
    ink,
    lasting,
    order,
    pairs,
    parts,
    passing,
    picks,
    sight,
    sums,
    tallies,
    yields,
)
from resolver.calls.frames.frame import Frame, Modal, Put
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.reading import Asked

__all__ = ["Modal", "Put", "rewrite", "take_out", "taken_out"]

_FRAMES: dict[str, Callable[[Draft, Put], Frame | None]] = {
    "guard": guards.find,
    "passing": passing.find,
    "first": firsts.find,
    "cutting in": cutting_in.find,
    "order": order.find,
    "sight": sight.find,
    "chooser": choosers.find,
    "counting": counting.find,
    "pick": picks.find,
    "pair": pairs.find,
    "part": parts.find,
    "ink": ink.find,
    "effect": effects.find,
    "lasting": lasting.find,
    "sum": sums.find,
    "arrival": arrivals.find,
    "enough": enough.find,
    "tally": tallies.find,
    "yield": yields.find,
}


def taken_out(draft: Draft, put: Put) -> Callable[[], Asked] | None:
    parse = draft.parse
    ruled_out = _ruled_out(tuple(draft.tokens), tuple(parse.clauses), parse.asked, put, *draft.cards.values())
    for name, find in _FRAMES.items():
        if name in ruled_out:
            continue
        forks_passed = len(draft.forks.passed)
        if frame := find(draft, put):
            take_out(draft, frame.places)
            draft.forks.note(f"frame={name}")
            return frame.ask
        if len(draft.forks.passed) == forks_passed:
            ruled_out.add(name)
    return None


@lru_cache(200)
def _ruled_out(*all_that_a_frame_goes_by: Hashable) -> set[str]:
    """The frames that have been found not to fit. Most readings of a call share their words."""
    return set()


def take_out(draft: Draft, places: Iterable[int]) -> None:
    for place in list(places):
        rewrite(draft, place, draft.tokens[place]._replace(kind=Kind.FILLER, value="", parts=()))
        draft.used.add(place)


def rewrite(draft: Draft, place: int, token: Token) -> None:
    """The parse is shared between readings, so this one gets a copy."""
    draft.tokens = [*draft.tokens[:place], token, *draft.tokens[place + 1 :]]
    draft.parse = draft.parse._replace(tokens=draft.tokens)
