"""A situation in one of its spellings, for a program that edits it. Whether it is possible isn't checked here."""

import sys
from typing import Any

from resolver.situations.fields import Field, keyed

_ZONES = ("play", "hand", "discard", "deck")


def respelt(situation: object) -> dict[str, Any]:
    """Plain keys, each zone a list, and each action and known card a mapping."""
    given = _keyed(Field(situation))
    data = _values(given)
    data["actions"] = [_action(each) for each in _listed(given.get("actions")) if each.value is not None]
    if "players" in given and isinstance(given["players"].value, dict):
        data["players"] = {name: _seat(seat) for name, seat in given["players"].pairs()}
    return data


def _action(action: Field) -> dict[str, Any]:
    if isinstance(action.value, str):
        return {keyed(action.value): True}
    ends_turn = "end_turn" in (keyed(key) for key, _ in action.pairs())
    return ({"end_turn": True} if ends_turn else {}) | _values(_keyed(action))


def _seat(seat: Field) -> dict[str, Any]:
    return {key: list(map(_card, _listed(each))) if key in _ZONES else each.value for key, each in _keyed(seat).items()}


def _card(entry: Field) -> Any:
    if entry.value is None or entry.is_number:
        return entry.value
    return _values(_keyed(entry)) if isinstance(entry.value, dict) else {"card": entry.value}


def _keyed(mapping: Field) -> dict[str, Field]:
    return {keyed(key): field for key, field in mapping.pairs() if field.value is not None}


def _values(fields: dict[str, Field]) -> dict[str, Any]:
    return {key: field.value for key, field in fields.items()}


def _listed(field: Field | None) -> list[Field]:
    return field.items(sys.maxsize) if field else []
