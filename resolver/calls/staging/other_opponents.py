"""Seats the rest of a game of three or four beside the one opponent that a scene has."""

from __future__ import annotations

from dataclasses import replace

from grammar.cards.nodes import Verb
from resolver.calls.readings.reading import Company
from resolver.calls.staging.table import Table
from resolver.scenes.scene import ME, OPP, UNKNOWN, Unstageable
from resolver.situations.model import Entry, Seat, Situation


def seat_the_rest(table: Table, situation: Situation, company: Company) -> None:
    mine, theirs, *_ = situation.seats
    counts = table.reading.counts.items()
    told = {what for (side, what), number in counts if side == OPP and number in company.numbers[:1]}
    rest = []
    for place in range(1, company.opponents):
        name = f"Player {place + 2}"
        seat = _like(theirs, name) if company.spoken_of else _bare(theirs, name)
        for what in told:
            _recount(seat, what, company.numbers[place])
        rest.append(seat)
    # The two must sit next to each other wherever the turn passes between them.
    passing = {move.side for move in table.scene.turns if move.verb is Verb.END_TURN}
    if passing == {ME, OPP}:
        raise Unstageable
    situation.seats = [mine, *rest, theirs] if OPP in passing else [mine, theirs, *rest]
    if not company.spoken_of:
        table.notes.append("The other opponents are taken to have nothing in play.")
    elif not company.numbers:
        table.notes.append("The opponents are taken to be alike, so what holds of one holds of each.")


def seats_of(table: Table, situation: Situation, side: str) -> list[str]:
    """The names of those for whom a side stands."""
    if side == OPP and table.reading.company and table.reading.company.spoken_of:
        return [seat.name for seat in situation.seats[1:]]
    return [table.name(side)]


def _bare(seat: Seat, name: str) -> Seat:
    """With its numbers, and none of its cards."""
    zones = {zone: [UNKNOWN] * len(entries) * (zone in ("hand", "deck")) for zone, entries in seat.zones.items()}
    return Seat(name, seat.stated & {"lore", "hand", "deck"}, seat.lore, zones=Seat(name).zones | zones)


def _like(seat: Seat, name: str) -> Seat:
    def copied(entry: Entry) -> Entry:
        if entry.location or entry.under:
            raise Unstageable
        state = entry.damage, entry.exerted, entry.drying
        return Entry(entry.printed, f"{entry.id} of {name}", True, entry.label, *state) if entry.printed else entry

    return replace(seat, name=name, zones={zone: list(map(copied, entries)) for zone, entries in seat.zones.items()})


def _recount(seat: Seat, what: str, number: int) -> None:
    if what == "lore":
        seat.lore = number
    elif what in ("hand", "deck", "ink"):
        seat.zones["inkwell" if what == "ink" else what] = [UNKNOWN] * number
    else:
        raise Unstageable
