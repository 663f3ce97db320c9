"""Makes a reading into a situation, filling in what the call leaves out so that its question can come up."""

from __future__ import annotations

from typing import NamedTuple

from grammar.cards import nodes as n
from resolver.calls.readings.reading import Reading, Thing
from resolver.calls.staging.beneficiaries import fit_the_beneficiary
from resolver.calls.staging.filling_in import clear_spares, fill_hidden_zones
from resolver.calls.staging.moves import make_moves
from resolver.calls.staging.open_numbers import resize, vary_numbers
from resolver.calls.staging.open_table import vary_the_table
from resolver.calls.staging.other_opponents import seats_of
from resolver.calls.staging.pieces import cast
from resolver.calls.staging.question import taken_matter
from resolver.calls.staging.situation import situation_of
from resolver.calls.staging.states import impose_facts, is_altered
from resolver.calls.staging.supplying import premises, supply_abilities
from resolver.calls.staging.table import Filling, Size, Table
from resolver.calls.staging.varying import vary
from resolver.scenes.scene import Piece
from resolver.situations.model import Situation
from resolver.situations.question import Matter

__all__ = ["Filling", "Size", "Staged", "Told", "stage"]


class Told(NamedTuple):
    """What in a situation comes from the call. The rest was filled in."""

    ids: frozenset[str]
    # As in `Reading.counts`.
    counts: frozenset[tuple[str, str]]


class Staged(NamedTuple):
    situation: Situation
    # What the call takes to happen.
    taken: list[tuple[Matter, int | None]]
    # The characters whose numbers were left open, and the conditions that were made to hold.
    open: list[Piece]
    premises: list[tuple[Piece, n.Condition | n.Quantity]]
    # The things that were made to fit a card's phrase.
    fitted: list[tuple[Piece, n.Cards]]
    # The cards in play that the call doesn't speak of.
    extras: list[str]
    filling: Filling
    # The facts that the call leaves out and that were taken in the usual way, though they may matter, with their cases.
    leeway: dict[str, tuple[str, ...]]
    told: Told
    # The ids of the cards that no deed needs, and that aren't there to meet a condition.
    spares: frozenset[str]
    # The cards that the call speaks of but that were given damage or exerted, and what else was taken to be so.
    altered: list[Piece]
    notes: list[str]
    # The full name of each thing's card.
    names: dict[Thing, str]


def stage(reading: Reading, filling: Filling) -> Staged:
    """Raises Unstageable where the things can't take their roles."""
    table = Table(reading, filling)
    cast(table)
    make_moves(table)
    fit_the_beneficiary(table)
    supply_abilities(table)
    impose_facts(table)
    open = resize(table)
    clear_spares(table)
    vary_numbers(table)
    vary_the_table(table)
    vary(table)
    fill_hidden_zones(table)
    situation, pieces = situation_of(table), table.scene.pieces
    taken = [(taken_matter(table, each), each.amount) for each in reading.taken]
    added = [piece for piece in pieces if not table.things.get(piece) and piece not in table.scene.witnesses]
    extras = [piece.label for piece in added if piece.zone == "play"]
    spares = frozenset(piece.id for piece in added if piece not in table.things and not piece.purpose)
    counts = frozenset((name, what) for side, what in reading.counts for name in seats_of(table, situation, side))
    told = Told(frozenset(piece.id for piece in pieces if table.things.get(piece)), counts)
    altered = [piece for piece in table.things if is_altered(table, piece)]
    fitted, leeway = table.fitted, table.leeway
    met, notes = premises(table), table.notes
    names = {thing: table.piece(thing).printed.full_name for thing in reading.things}
    return Staged(situation, taken, open, met, fitted, extras, filling, leeway, told, spares, altered, notes, names)
