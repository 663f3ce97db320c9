"""A finished scene as a situation: ready to run, and as the data that `resolve` reads."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from grammar.cards import nodes as n
from grammar.cards import wording
from resolver.engine.cards import Printed
from resolver.engine.game import Player
from resolver.scenes.scene import SIDES, Move, Piece, Scene, Unstageable
from resolver.situations.model import Action, Entry, Seat, Situation

Json = dict[str, Any]
# What a piece is printed with in one run; None leaves it out.
Recast = Mapping[Piece, Printed | None]
_ZONES = ("play", "hand", "deck", "discard")
# Enough for any scene, and small because every run lays it out.
_REST_OF_DECK = 20
_UNKNOWN = Entry(None, "unknown")
_SPENT = Entry(None, "unknown", exerted=True)


def situation(scene: Scene, recast: Recast) -> Situation:
    """It has no actions: a rehearsal takes them one by one."""
    entries = {piece: _entry(scene, piece, recast) for piece in scene.pieces if recast.get(piece, piece.printed)}
    for piece, entry in entries.items():
        if piece.zone == "play" and piece.at and piece.at.zone != "play":
            raise Unstageable
        entry.location = entries.get(piece.at) if piece.at else None
        if piece.zone == "under" and piece.host in entries:
            entries[piece.host].under.append(entry)
    seats = []
    for side, purse in scene.purses.items():
        zones = {zone: [entries[piece] for piece in scene.zone(side, zone) if piece in entries] for zone in _ZONES}
        zones["deck"] = [_UNKNOWN] * _drawn_first(scene, side) + zones["deck"] + [_UNKNOWN] * _REST_OF_DECK
        zones["inkwell"] = [_UNKNOWN] * purse.ink + [_SPENT] * purse.exerted_ink
        seats.append(Seat(side, frozenset({"ink"}), purse.lore, purse.ink_drops, zones))
    for name in _onlookers(scene):
        zones = {zone: [_UNKNOWN] * _REST_OF_DECK * (zone == "deck") for zone in (*_ZONES, "inkwell")}
        seats.append(Seat(name, frozenset(), 0, 0, zones))
    return Situation(seats, _active(scene), [], turn=scene.turn)


def label(scene: Scene, piece: Piece) -> str:
    """Two copies of a card are told apart by whose they are, or else by their ids."""
    name = piece.printed.full_name
    if not piece.id:
        return name
    alone = all(other.side != piece.side for other in scene.pieces if other.id and other is not piece)
    return f"{Player(piece.side).possessive} {name}" if alone else f"{name} ({piece.id})"


def _entry(scene: Scene, piece: Piece, recast: Recast) -> Entry:
    id = piece.id or f"p{scene.pieces.index(piece)}"
    return Entry(recast.get(piece, piece.printed), id, bool(piece.id), label(scene, piece), **_state(piece))


def _state(piece: Piece) -> Json:
    kind = piece.printed.type if piece.zone == "play" else None
    state = {
        "damage": kind in ("character", "location") and piece.damage,
        "exerted": kind in ("character", "item") and piece.exerted,
        "drying": kind == "character" and piece.drying,
    }
    return {key: value for key, value in state.items() if value}


def _active(scene: Scene) -> str:
    return scene.moves[0].side if scene.moves else scene.idle


def _onlookers(scene: Scene) -> list[str]:
    return [f"Player {seat}" for seat in range(3, scene.opponents + 2)]


def _drawn_first(scene: Scene, side: str) -> int:
    """Cards for the Draw steps that come before the player's last move, so that the known ones stay on top."""
    moves = scene.turns
    last = max((place for place, move in enumerate(moves) if move.side == side), default=0)
    draws = sum(move.verb == "end_turn" and move.side != side for move in moves[:last])
    return draws if scene.zone(side, "deck") else 0


def action(move: Move) -> Action:
    card, other = (piece.handle if piece else "" for piece in (move.card, move.other))
    hosts, singers = (tuple(piece.handle for piece in pieces) for pieces in (move.shift_onto, move.sung_by))
    return Action(n.Verb(move.verb.replace("_", " ")), card, other, hosts, singers, move.via, move.ability, move.drops)


def as_data(scene: Scene, choices: Sequence[Json]) -> Json:
    """`choices` has the `decisions` and `choose` of each move that was taken."""
    invented = dict.fromkeys(piece.printed for piece in scene.pieces if piece.invented)
    data: Json = {
        "cards": [_card(printed) for printed in invented],
        "active": _active(scene),
        "turn": scene.turn,
        "players": {side: dict(_holdings(scene, side)) for side in SIDES} | {name: {} for name in _onlookers(scene)},
        "actions": [_action(move) | made for move, made in zip(scene.turns, choices, strict=False)],
    }
    return {key: value for key, value in data.items() if value}


def _card(printed: Printed) -> Json:
    stats = {key: getattr(printed, key) for key in ("cost", "strength", "willpower", "lore", "move_cost")}
    words = {
        "inks": list(printed.inks),
        "classifications": list(printed.classifications),
        "text": [wording.ability(ability.tree) for ability in printed.abilities],
    }
    card = {"name": printed.full_name, "type": printed.type} | {k: v for k, v in stats.items() if v is not None}
    return (
        card | {key: value for key, value in words.items() if value} | ({} if printed.inkable else {"inkable": False})
    )


def _holdings(scene: Scene, side: str) -> Iterator[tuple[str, Any]]:
    yield from ((key, value) for key, value in vars(scene.purses[side]).items() if value or key == "ink")
    for zone in _ZONES:
        cards: list[Any] = [_listed(scene, piece) for piece in scene.zone(side, zone)]
        if cards and zone == "deck":
            cards = [*filter(None, [_drawn_first(scene, side)]), *cards, _REST_OF_DECK]
        if cards:
            yield zone, cards


def _listed(scene: Scene, piece: Piece) -> Json | str:
    under = [_listed(scene, each) for each in scene.pieces if each.zone == "under" and each.host is piece]
    place = {"at": piece.at and piece.at.handle, "under": under} if piece.zone == "play" else {}
    details = {key: value for key, value in {"id": piece.id, **_state(piece), **place}.items() if value}
    return {"card": piece.printed.full_name, **details} if details else piece.printed.full_name


def _action(move: Move) -> Json:
    taken = action(move)
    extras = {
        {"challenge": "target"}.get(move.verb, "to"): taken.other,
        "shift_onto": list(taken.shift_onto),
        "sung_by": list(taken.sung_by),
        "via": taken.via,
        "ability": move.verb == "activate" and taken.ability,
        "drops": taken.drops,
    }
    return {move.verb: taken.card or True} | {key: value for key, value in extras.items() if value}
