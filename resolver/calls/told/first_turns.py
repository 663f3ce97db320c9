"""Reads that it is the speaker's first turn of the game, and who went first."""

from __future__ import annotations

from grammar.calls.tokens import Kind, stem
from resolver.calls.readings.draft import Draft
from resolver.scenes.scene import ME

_PLACES = {"went_first": 1, "went_second": 2}


def record(draft: Draft) -> None:
    """Who went first matters on no later turn, but to a card that speaks of it."""
    told = list(draft.free(draft.everywhere, Kind.OPENING))
    places = {_PLACES[token.value] for _, token in told if token.value in _PLACES}
    is_the_first_turn = any(token.value == "first_turn" for _, token in told)
    is_of_the_opponent = any(token.value == "opp" for token in draft.tokens)
    if is_of_the_opponent or len(places) > 1 or not (is_the_first_turn or stem("first") in draft.echoes):
        return
    if told:
        draft.reading.counts[ME, "first_turn"] = min(places, default=0)
        draft.used.update(place for place, _ in told)
