"""Seats a finished scene's pieces, which makes it a situation."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from grammar.cards import nodes as n
from resolver.engine.cards import Printed
from resolver.scenes.scene import UNKNOWN, Piece, Scene, Unstageable
from resolver.situations.model import ZONES, Entry, Seat, Situation

# What a piece is printed with in one run; None leaves it out.
Recast = Mapping[Piece, Printed | None]
# Enough for any scene, and small because every run lays it out.
_REST_OF_DECK = 20


def situation(scene: Scene, recast: Recast) -> Situation:
    """It has no actions: a rehearsal takes them one by one."""
    entries = _entries(scene, recast)
    seats = []
    for seat in (*scene.seats.values(), *(Seat(f"Player {k}") for k in range(3, scene.opponents + 2))):
        zones = {zone: [entries[piece] for piece in scene.zone(seat.name, zone) if piece in entries] for zone in ZONES}
        zones["deck"] = [UNKNOWN] * _drawn_first(scene, seat.name) + zones["deck"] + [UNKNOWN] * _REST_OF_DECK
        seats.append(replace(seat, zones=seat.zones | zones))
    active = scene.moves[0].side if scene.moves else scene.idle
    invented = {piece.printed: frozenset[str]() for piece in scene.pieces if piece.invented}
    return Situation(seats, active, [], turn=scene.turn, cards=invented, stated=frozenset({"active"}))


def _entries(scene: Scene, recast: Recast) -> dict[Entry, Entry]:
    """The entry of each piece that is in this run. The scene's other runs share the piece itself."""
    entries: dict[Entry, Entry] = {
        piece: Entry(
            printed, piece.id, piece.singled_out, piece.label, piece.damage, piece.exerted, piece.drying, piece.facedown
        )
        for piece in scene.pieces
        if (printed := recast.get(piece, piece.printed))
    }
    for piece in (piece for piece in scene.pieces if piece.zone == "play" and piece in entries):
        if piece.location and piece.location.zone != "play":
            raise Unstageable
        entries[piece].location = entries.get(piece.location) if piece.location else None
        entries[piece].under = [entries[each] for each in piece.under if each in entries]
    return entries


def _drawn_first(scene: Scene, side: str) -> int:
    """Cards for the Draw steps that come before the player's last move, so that the known ones stay on top."""
    moves = scene.turns
    last = max((place for place, move in enumerate(moves) if move.side == side), default=0)
    draws = sum(move.verb is n.Verb.END_TURN and move.side != side for move in moves[:last])
    return draws if scene.zone(side, "deck") else 0
