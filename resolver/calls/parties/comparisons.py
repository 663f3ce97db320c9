"""Gives the players numbers that fit a comparison: "I have more cards in hand", "I'm behind", "we're level"."""

from __future__ import annotations

from grammar.calls.tokens import Kind, Token
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Thing
from resolver.scenes.scene import ME, facing

_LEAD = {"more": 1, "fewer": -1, "level": 0}
# By the word for it: what is counted, and how many the other player has if the call doesn't say.
_COUNTED = {
    "cards": ("hand", 3), "lore": ("lore", 8), "points": ("lore", 8), "ink": ("ink", 8), "characters": ("character", 2),
    "guys": ("character", 2), "items": ("item", 2), "locations": ("location", 1),
}  # fmt: skip
_IN_PLAY = ("character", "item", "location")


def record(draft: Draft) -> None:
    """Only a question of yes or no can be answered so. One of "how many?" turns on the numbers themselves."""
    if draft.has(Kind.ASKS):
        return
    for place, token in draft.free(draft.everywhere, Kind.COMPARISON):
        if not draft.is_in_question(place):
            _record(draft, token, draft.speaker(place) or ME, place)
            draft.used.add(place)


def _record(draft: Draft, token: Token, side: str, place: int) -> None:
    counts, lead = draft.reading.counts, _LEAD[token.value]
    said = [_COUNTED[word] for word in token.text.split() if word in _COUNTED]
    last = [(what, 0) for _, what in counts if token.text.endswith(("more", "fewer", "less"))]
    what, usual = ("ink", 8) if "inkwell" in token.text else (*said, *last[-1:], _COUNTED["lore"])[0]
    if what in _IN_PLAY:
        _fill_the_table(draft, what, {side: usual + lead, facing(side): usual}, place)
        return
    other = counts.setdefault((facing(side), what), counts.get((side, what), usual + lead) - lead)
    own = counts.setdefault((side, what), other + lead)
    if min(own, other) < 0 or (own > other) - (own < other) != lead:
        raise Unfit


def _fill_the_table(draft: Draft, type: str, numbers: dict[str, int], place: int) -> None:
    """The cards that the call names may yet be played or banished, so there must be none of this type."""
    if any(thing.type == type for thing in draft.reading.things):
        raise Unfit
    for side, number in numbers.items():
        draft.add(Thing(place, type=type, side=side, zone="play", count=number, facts={"only": 1}))
