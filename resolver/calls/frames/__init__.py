"""Questions that have a wording of their own, such as "must it be the Bodyguard?" and "which goes first?".

A frame takes its words out of the call before the rest is read, and says what is asked once that has been.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable

from grammar.calls.tokens import Kind, Token
from resolver.calls.draft import Draft
from resolver.calls.frames import (
    arrivals,
    choosers,
    counting,
    cutting_in,
    effects,
    firsts,
    guards,
    ink,
    lasting,
    order,
    pairs,
    parts,
    picks,
    sight,
    sums,
    tallies,
)
from resolver.calls.frames.frame import Frame, Modal, Put
from resolver.calls.reading import Asked

__all__ = ["Modal", "Put", "rewrite", "take_out", "taken_out"]

_FRAMES: dict[str, Callable[[Draft, Put], Frame | None]] = {
    "guard": guards.find,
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
    "tally": tallies.find,
}


def taken_out(draft: Draft, put: Put) -> Callable[[], Asked] | None:
    for name, find in _FRAMES.items():
        if frame := find(draft, put):
            take_out(draft, frame.places)
            draft.forks.note(f"frame={name}")
            return frame.ask
    return None


def take_out(draft: Draft, places: Iterable[int]) -> None:
    for place in list(places):
        rewrite(draft, place, draft.tokens[place]._replace(kind=Kind.FILLER, value="", parts=()))
        draft.used.add(place)


def rewrite(draft: Draft, place: int, token: Token) -> None:
    """The parse is shared between readings, so this one gets a copy."""
    draft.tokens = [*draft.tokens[:place], token, *draft.tokens[place + 1 :]]
    draft.parse = draft.parse._replace(tokens=draft.tokens)
