"""Questions that have a wording of their own, such as "must it be the Bodyguard?" and "which goes first?".

A frame takes its words out of the call before the rest is read, and says what is asked once that has been.
"""

from __future__ import annotations

from collections.abc import Callable

from grammar.calls.tokens import Kind
from resolver.calls.draft import Draft
from resolver.calls.frames import (
    arrivals,
    choosers,
    counting,
    guards,
    ink,
    lasting,
    order,
    pairs,
    parts,
    picks,
    sight,
    sums,
)
from resolver.calls.frames.frame import Frame, Modal, Put
from resolver.calls.reading import Asked

__all__ = ["Modal", "Put", "taken_out"]

_FRAMES: dict[str, Callable[[Draft, Put], Frame | None]] = {
    "guard": guards.find,
    "order": order.find,
    "sight": sight.find,
    "chooser": choosers.find,
    "counting": counting.find,
    "pick": picks.find,
    "pair": pairs.find,
    "part": parts.find,
    "ink": ink.find,
    "lasting": lasting.find,
    "sum": sums.find,
    "arrival": arrivals.find,
}


def taken_out(draft: Draft, put: Put) -> Callable[[], Asked] | None:
    for name, find in _FRAMES.items():
        if frame := find(draft, put):
            places = set(frame.places)
            blank = [t._replace(kind=Kind.FILLER, value="", parts=()) for t in draft.tokens]
            draft.tokens = [blank[k] if k in places else token for k, token in enumerate(draft.tokens)]
            draft.parse = draft.parse._replace(tokens=draft.tokens)
            draft.used |= places
            draft.forks.note(f"frame={name}")
            return frame.ask
    return None
