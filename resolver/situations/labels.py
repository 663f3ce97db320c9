"""What each card of a situation is called: its name, and where that isn't enough, whose it is or which copy."""

import re
from collections import Counter

from grammar.cards.nodes import Verb
from resolver.engine.cards import Player
from resolver.situations.model import Action, Entry, Seat


def give_labels(seats: list[Seat], actions: list[Action]) -> None:
    named = [(seat, entry, entry.printed.full_name) for seat in seats for entry in seat.known if entry.printed]
    if len({name for _, _, name in named}) == len(named):
        for _, entry, name in named:
            entry.label = name
        return
    copies = Counter(name for _, _, name in named)
    sides = Counter(name for _, name in {(seat.name, name) for seat, _, name in named})
    numbers = {entry: number for seat in seats for entry, number in _numbered(seat, actions).items()}
    for seat, entry, name in named:
        entry.label = name
        if entry.singled_out and copies[name] > 1:
            entry.label += f" ({re.sub(_numbered_name(name), '#', entry.id)})"
        elif entry in numbers:
            entry.label += f" (#{numbers[entry]})"
        if sides[name] > 1:
            entry.label = f"{Player(seat.name).possessive} {entry.label}"


def _numbered_name(name: str) -> str:
    """An id such as "stitch 2" needs only its number."""
    return rf"(?i)^{re.escape(name.partition(' - ')[0][:30])} (?=\d)"


def _numbered(seat: Seat, actions: list[Action]) -> dict[Entry, int]:
    """A player's copies that are in play, or that an action brings there, in that order."""
    fielded, waiting = list(seat.zones["play"]), [e for e in seat.known if e not in seat.zones["play"]]
    for name in (action.card for action in actions if action.verb is Verb.PLAY):
        entry = next((e for e in waiting if e.printed and name in (e.id, e.printed.full_name)), None)
        if entry and entry.printed and entry.printed.type != "action":
            waiting.remove(entry)
            fielded.append(entry)
    groups = ([entry for entry in fielded if entry.printed is printed] for printed in {e.printed for e in fielded})
    return {entry: number for group in groups if group[1:] for number, entry in enumerate(group, 1)}
