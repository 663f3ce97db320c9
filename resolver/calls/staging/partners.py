"""Keeps to what a call says isn't there, when a deed or a question needs a card that it doesn't name."""

from __future__ import annotations

from grammar.cards.nodes import Verb
from resolver.calls.readings.reading import Deed, Reading, Thing
from resolver.calls.staging.table import Table
from resolver.engine.cards import Printed
from resolver.scenes import eligibility
from resolver.scenes.scene import Piece
from resolver.situations.question import Form


def all_there_are(table: Table, side: str, type: str, but: Thing | None = None) -> list[Piece] | None:
    """The player's cards of this type in play. None where the call leaves room for more."""
    reading = table.reading
    played = {move.card for move in table.scene.moves if move.verb is Verb.PLAY}
    own = (thing for thing in reading.things if thing.side == side and thing is not but)
    there = [thing for thing in own if table.piece(thing).zone == "play" or table.piece(thing) in played]
    told = [thing for thing in there if thing.is_a(type)]
    # "No Bodyguards" closes the place to spares, but doesn't say that there is no character.
    is_empty = any(_is_any(thing, type) and thing.side in ("", side) for thing in reading.absent)
    is_closed = (side, "") in reading.closed or ((told or is_empty) and (side, type) in reading.closed)
    is_whole = is_closed or any(thing.facts.get("all") for thing in told)
    return [table.piece(thing) for thing in told] if is_whole else None


def _is_any(thing: Thing, type: str) -> bool:
    return thing.is_a(type) and thing.zone in ("", "play") and _is_bare(thing)


def is_ruled_out(reading: Reading, thing: Thing, printed: Printed, zone: str) -> bool:
    """As in "my discard is empty, do I get a card back?", where the card is only a manner of speaking."""
    told = [deed for deed in reading.deeds if deed is not reading.asked.deed]
    is_real = any(thing in (deed.card, deed.other, *(deed.singers or ())) for deed in told)
    # An earlier deed could bring such a card there.
    comes_later = sum(deed.verb != "turn" for deed in reading.deeds) > 1
    if is_real or comes_later or not _is_bare(thing) or any(each.card is thing for each in reading.told):
        return False
    # "No other characters" leaves the one that is spoken of, and so does an empty hand the card that is played.
    is_played = any(deed.card is thing and deed.verb == "play" for deed in reading.deeds)
    if is_played or (zone == "play" and thing.type in ("character", "item")):
        return False
    absent = (each for each in reading.absent if each.side in ("", thing.side) and (each.zone or "play") == zone)
    is_denied = any(_is_bare(each) and (not each.type or printed.is_a(each.type)) for each in absent)
    # "Anything" isn't one more card in a place of which the call has told all.
    is_told = (thing.side, zone) in reading.closed and any(each.zone == zone for each in reading.things)
    is_denied = is_denied or (is_told and thing.is_vague and not thing.zone and zone != "play")
    return is_denied or reading.counts.get((thing.side, zone)) == 0


def _is_bare(thing: Thing) -> bool:
    return not (thing.card or thing.keywords or thing.classifications or thing.lacks or thing.facts or thing.at)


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
    names = table.piece(deed.card).printed.names if deed.card and deed.is_shift else ()
    return (
        not set(piece.printed.names).isdisjoint(names),
        not (piece.exerted or piece.drying),
        eligibility.voice(piece.printed),
    )
