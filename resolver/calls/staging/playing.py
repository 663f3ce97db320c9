"""What it takes to play a card: having it in hand, and someone to sing it or to shift it onto."""

from __future__ import annotations

from contextlib import suppress

from resolver.calls import stand_ins
from resolver.calls.reading import Deed, Reading, Thing
from resolver.calls.staging.table import Table
from resolver.scenes import casting, eligibility, moves
from resolver.scenes.bystanders import reprint
from resolver.scenes.cue import Cue
from resolver.scenes.scene import Piece, Unstageable
from resolver.situations.question import What

_DEAREST_SONG = 10


def put_in_hand(table: Table, deed: Deed, piece: Piece) -> None:
    """Unless the call has it elsewhere, or it gets there on the way."""
    assert deed.card is not None
    comes_back = any(move.card is piece for move in table.scene.moves) or _is_returned(table.reading, deed)
    if not comes_back and deed.card.zone in ("", "play"):
        piece.zone = "hand"


def _is_returned(reading: Reading, deed: Deed) -> bool:
    earlier = reading.deeds[: reading.deeds.index(deed)]
    was_hit = any(each.effect and each.effect.card is deed.card for each in earlier)
    return was_hit or any(each.what is What.TO_HAND and each.card is deed.card for each in reading.taken)


def singers_for(table: Table, deed: Deed, song: Piece) -> tuple[Piece, ...]:
    """Costs that are left open allow the singing, unless they may be what is asked about."""
    assert deed.card is not None
    named = deed.singers or []
    singers = [piece for thing in named for piece in table.pieces[thing]] or [table.extra(song.side)]
    is_in_question = deed is table.reading.asked.deed and bool(named) and not table.filling.is_willing
    if song.invented:
        is_about_cost = is_in_question and not any(map(_is_in_doubt, named))
        reprint(song, cost=_DEAREST_SONG if is_about_cost else 1)
        stand_ins.impose(deed.card, song)
    together = eligibility.keyword(song.printed, "Sing Together")
    needed = (together and singers[1:] and together.value) or song.printed.cost
    if not is_in_question or (song.invented and needed == 1):
        for singer in singers:
            if singer.invented and not eligibility.keyword(singer.printed, "Singer"):
                reprint(singer, cost=needed)
    return tuple(singers)


def _is_in_doubt(singer: Thing) -> bool:
    """Whether the call gives a reason, other than cost, to ask if it can sing."""
    return bool(singer.keywords or singer.facts.get("exerted") or singer.facts.get("drying"))


def hosts_for(table: Table, deed: Deed, piece: Piece) -> tuple[Piece, ...]:
    host = table.piece(deed.other) if deed.other else None
    cue, shift = Cue.of(table.scene, piece), eligibility.shift_of(piece.printed)
    if not shift and not piece.invented:
        # The engine is to refuse it for having no Shift, and for nothing else.
        return (host or _named_like(table.extra(piece.side), piece),)
    if host and host.invented and shift:
        for filter in moves.host_phrases(piece, shift)[0].filters:
            with suppress(Unstageable):
                casting.fit(cue, host, filter)
    host = host or _from_beneath(table, deed, piece)
    if host and host.invented and not shift:
        reprint(host, names=(stand_ins.NAMESAKE,))
    hosts = moves.shift_hosts(cue, piece, [host] if host else None)
    table.things |= {each: None for each in hosts if each not in table.things}
    return tuple(hosts)


def _from_beneath(table: Table, deed: Deed, piece: Piece) -> Piece | None:
    """A card that is said to be under the shifted one starts in play, to be shifted onto."""
    host = next((table.piece(thing) for thing in table.reading.things if thing.beneath is deed.card), None)
    if not host:
        return None
    host.zone, host.host = "play", None
    return _named_like(host, piece)


def _named_like(piece: Piece, model: Piece) -> Piece:
    reprint(piece, names=model.printed.names[:1])
    return piece
