"""Finds the singer, host, location or defender that a deed needs, where the call names none for the part."""

from __future__ import annotations

from resolver.calls.reading import Deed, Thing
from resolver.calls.staging.table import Table
from resolver.scenes import eligibility
from resolver.scenes.scene import Piece
from resolver.situations.question import Form


def all_there_are(table: Table, side: str, type: str, but: Thing | None = None) -> list[Piece] | None:
    """The player's cards of this type in play. None where the call leaves room for more."""
    reading = table.reading
    there = [t for t in reading.things if t.side == side and t is not but and table.piece(t).zone == "play"]
    told = [thing for thing in there if thing.is_a(type)]
    # "No Bodyguards" closes the place to spares, but doesn't say that there is no character.
    is_empty = any(_is_any(thing, type) and thing.side in ("", side) for thing in reading.absent)
    is_closed = (side, "") in reading.closed or ((told or is_empty) and (side, type) in reading.closed)
    is_whole = is_closed or any(thing.facts.get("all") for thing in told)
    return [table.piece(thing) for thing in told] if is_whole else None


def _is_any(thing: Thing, type: str) -> bool:
    is_described = thing.card or thing.keywords or thing.classifications or thing.lacks or thing.facts or thing.at
    return thing.is_a(type) and thing.zone in ("", "play") and not is_described


def _has_no_namesake(table: Table, deed: Deed) -> bool:
    names = deed.card.card.names if deed.card and deed.card.card else ()
    return any(each.card and each.card.names[:1] == names[:1] for each in table.reading.absent)


def partner(table: Table, deed: Deed, side: str, type: str = "character") -> Piece | None:
    """For a deed that is asked about. Where the player has none, it is made up in hand, for the engine to refuse."""
    is_asked = deed is table.reading.asked.deed and table.reading.asked.form is Form.LEGAL
    if is_asked and deed.is_shift and _has_no_namesake(table, deed):
        return table.extra(side, "hand", type)
    if not is_asked or (told := all_there_are(table, side, type, but=deed.card)) is None:
        return None
    return max(told, key=lambda each: _fitness(table, deed, each)) if told else table.extra(side, "hand", type)


def _fitness(table: Table, deed: Deed, piece: Piece) -> tuple[bool, bool, int]:
    assert deed.card is not None
    is_namesake = deed.is_shift and not set(piece.printed.names).isdisjoint(table.piece(deed.card).printed.names)
    return is_namesake, not (piece.exerted or piece.drying), eligibility.voice(piece.printed)
