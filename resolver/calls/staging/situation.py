"""Writes a finished table as a situation: its cards' names, its seats, and its actions with their choices."""

from __future__ import annotations

from grammar.cards import nodes as n
from resolver.calls.readings import card_sense
from resolver.calls.staging import stand_ins
from resolver.calls.staging.choices import actions_of
from resolver.calls.staging.other_opponents import seat_the_rest
from resolver.calls.staging.question import question_of
from resolver.calls.staging.table import Table
from resolver.scenes import eligibility, seating, staging
from resolver.scenes.scene import UNKNOWN, Move, Piece, Scene
from resolver.situations.model import Seat, Situation
from resolver.situations.question import What

_A_DECK = 40


def situation_of(table: Table) -> Situation:
    made_up = _name_pieces(table)
    situation, turns = seating.situation(table.scene, {}), table.scene.turns
    situation.actions = actions_of(table, turns)
    situation.cards = {piece.printed: frozenset() for piece in made_up}
    situation.seats = [_seat(table, seat) for seat in situation.seats]
    situation.active = table.name(situation.active)
    situation.question = question_of(table, turns)
    table.notes += [f"“{claim}” is taken as a view, and not as a fact." for claim in table.reading.hearsay]
    if table.reading.company:
        seat_the_rest(table, situation, table.reading.company)
    return situation


def _name_pieces(table: Table) -> list[Piece]:
    """Returns those that no printed card matches: the invented ones, and named ones that were given more text."""
    scene = table.scene
    spares = [piece for piece in scene.pieces if piece not in table.things and not piece.purpose]
    stand_ins.name_all(scene, table.things | dict.fromkeys(spares))
    _tell_copies_apart(scene)
    altered = {
        piece for piece, thing in table.things.items() if thing and thing.card and piece.printed is not thing.card
    }
    made_up = [piece for piece in scene.pieces if piece.invented or piece in altered]
    for piece in made_up:
        # Finishing names whatever is invented, and only the props still lack a name.
        piece.invented = bool(piece.purpose)
    staging.finish(scene)
    return made_up


def _tell_copies_apart(scene: Scene) -> None:
    named = [piece for piece in scene.pieces if not piece.invented]
    for piece in named:
        copies = [each for each in named if each.printed.full_name == piece.printed.full_name]
        if copies[1:]:
            piece.id, piece.singled_out = f"{piece.printed.names[0][:30]} {copies.index(piece) + 1}", True


def _seat(table: Table, seat: Seat) -> Seat:
    """With the numbers that the call gives. Ink that isn't stated is ample."""
    counts = {what: number for (side, what), number in table.reading.counts.items() if side == seat.name}
    zones, stated = dict(seat.zones), {"ink_drops" if what == "drops" else what for what in counts} - {"first_turn"}
    if "ink" in counts:
        zones["inkwell"] = [UNKNOWN] * (counts["ink"] + _ink_spent(table, seat.name, counts["ink"]))
    elif seat.exerted_ink:
        stated.add("ink")
    else:
        zones["inkwell"] = []
    known = [entry for entry in zones["deck"] if entry.printed]
    # Unknown cards lie on top for the Draw steps, so that the known ones stay. Plain ones needn't.
    if "deck" in counts or not known or not _has_a_card_on_top(table, seat.name):
        size = counts.get("deck", _A_DECK)
        zones["deck"] = [*known, *[UNKNOWN] * size][:size]
    lore = counts.get("lore", seat.lore)
    held = {"hand": zones["hand"], "discard": zones["discard"], "deck": known, "lore": lore}
    stated |= {what for what, some in held.items() if some}
    return Seat(table.name(seat.name), frozenset(stated), lore, _drops(table, seat, counts.get("drops")), zones)


def _has_a_card_on_top(table: Table, side: str) -> bool:
    is_looked_at = any(map(card_sense.uses_the_top, table.reading.cards))
    return is_looked_at or any(piece in table.things for piece in table.scene.zone(side, "deck"))


def _drops(table: Table, seat: Seat, stated: int | None) -> int:
    """Fewer than were spent is what is left."""
    if stated is None:
        return seat.ink_drops
    asked = table.reading.asked.deed
    spent = sum(deed.drops for deed in table.reading.deeds if deed.side == seat.name and deed is not asked)
    return stated + spent * (stated < spent)


def _ink_spent(table: Table, side: str, stated: int) -> int:
    """On cards that were played by the time that the player has the ink that the call gives."""
    reading, about = table.reading, table.reading.asked.about
    asked = table.moves.get(reading.asked.deed) if reading.asked.deed and not (about and about.by) else None
    is_of_a_price = about and about.what in (What.PAYS, What.SAVES)
    last = asked or (table.scene.moves[-1] if is_of_a_price and table.scene.moves else None)
    paid = [move for move in table.scene.moves if move.side == side and move is not last and _ink_for(move)]
    spent = sum(map(_ink_for, paid))
    place, deeds = reading.ink_told_at, [deed for deed, move in table.moves.items() if move in paid]
    told_as_past = all(deed.is_past or (place is not None and deed.place < place) for deed in deeds)
    if spent > stated or told_as_past:
        table.notes += [f"The {stated} ink is taken to be what is left after paying {spent}."] * bool(spent)
        return spent
    fact = f"whether the {stated} ink is counted before or after paying for what is played"
    return spent * table.case(fact, "If before", "If after") if last and place is None else 0


def _ink_for(move: Move) -> int:
    if move.verb is not n.Verb.PLAY or not move.card or move.sung_by or move.via:
        return 0
    shift = eligibility.shift_of(move.card.printed) if move.shift_onto else None
    return max((getattr(shift.cost, "ink", 0) if shift else move.card.printed.cost) - move.drops, 0)
