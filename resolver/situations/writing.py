"""Writes a situation as the data that docs/situations.md describes, and that `reading` reads back.

What a file may leave out is left out, unless it was stated.
"""

from __future__ import annotations

from collections.abc import Collection
from itertools import groupby
from typing import Any

from grammar.cards import nodes as n
from grammar.cards import wording
from grammar.cards.wording.words import phrase
from resolver.engine.cards import CardAbility, Printed
from resolver.situations import question
from resolver.situations.model import ACTION_KEYS, ZONES, Action, Entry, Seat, Settled, Situation

Data = dict[str, Any]


def situation(written: Situation) -> Data:
    cards = [_card(printed, stated) for printed, stated in written.cards.items()]
    data = {"format": written.format, "difficulty": written.difficulty, "cards": cards}
    return _given(data, written.stated) | table(written)


def table(written: Situation) -> Data:
    """All but the format and the cards that it makes up."""
    names_active = "active" in written.stated or written.active != written.seats[0].name
    data = {
        "active": written.active if names_active else None,
        "turn": written.turn,
        "seed": written.seed,
        "players": {seat.name: _seat(seat, written.unlisted) for seat in written.seats},
        "actions": list(map(action, written.actions)),
        "question": written.question and question.written(written.question),
    }
    return _given(data, written.stated)


def action(taken: Action) -> Data:
    extras = {
        "target" if taken.verb is n.Verb.CHALLENGE else "to": taken.other,
        "shift_onto": list(taken.shift_onto),
        "sung_by": list(taken.sung_by),
        "via": taken.via,
        "ability": taken.ability,
        "drops": taken.drops,
        "by": taken.by,
        "decisions": list(map(decision, taken.decisions)),
        "choose": list(taken.choose),
    }
    return {ACTION_KEYS[taken.verb]: taken.card or True} | _given(extras)


def decision(settled: Settled) -> Data:
    value = list(settled.value) if settled.kind == "pick" else settled.value
    extras = _given({"ability": settled.ability, "nth": settled.nth > 1 and settled.nth})
    return {"for": settled.asker, settled.kind: value} | extras | ({settled.nature: True} if settled.nature else {})


def _given(data: Data, stated: Collection[str] = ()) -> Data:
    return {key: value for key, value in data.items() if value or (key in stated and value is not None)}


def _card(printed: Printed, stated: Collection[str]) -> Data:
    stats = {key: getattr(printed, key) for key in ("cost", "strength", "willpower", "lore", "move_cost")}
    words = {
        "inks": list(printed.inks),
        "classifications": list(printed.classifications),
        "text": list(map(_ability, printed.abilities)),
    }
    inkable = {"inkable": printed.inkable} if "inkable" in stated or not printed.inkable else {}
    return {"name": printed.full_name, "type": printed.type} | _given(stats, stats) | _given(words, stated) | inkable


def _ability(ability: CardAbility) -> str:
    return phrase(ability.name, ability.paragraph if ability.is_whole else wording.ability(ability.tree))


def _seat(seat: Seat, unlisted: Collection[tuple[str, str]]) -> Data:
    data: Data = {"lore": seat.lore, "ink": seat.ink, "exerted_ink": seat.exerted_ink, "ink_drops": seat.ink_drops}
    for zone in ZONES:
        entries = [e for e in seat.zones[zone] if not e.printed or (seat.name, e.printed.full_name) not in unlisted]
        if zone == "play" or any(entry.printed for entry in entries):
            data[zone] = _entries(entries)
        elif zone != "deck" or zone in seat.stated:
            data[zone] = len(entries)
    return _given(data, seat.stated)


def _entries(entries: list[Entry]) -> list[Data | str | int]:
    """A run of unknown cards is written as its length."""
    listed: list[Data | str | int] = []
    for printed, group in groupby(entries, lambda entry: entry.printed):
        run = list(group)
        listed += [_entry(entry, printed.full_name) for entry in run] if printed else [len(run)]
    return listed


def _entry(entry: Entry, name: str) -> Data | str:
    state = {
        "id": entry.id if entry.singled_out else None,
        "damage": entry.damage,
        "exerted": entry.exerted,
        "drying": entry.drying,
        "facedown": entry.facedown,
        "at": entry.location and entry.location.handle,
        "under": _entries(entry.under),
    }
    details = _given(state, entry.stated)
    return {"card": name} | details if details else name
