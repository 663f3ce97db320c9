"""Cards that a situation gives by their stats and text: previews, and errata that the library doesn't have yet."""

from dataclasses import replace
from typing import Any

from resolver.situations.fields import Field, keyed, suggestion
from resolver.situations.typed_text import typed_ability
from rules_db.cards import CardRecord
from rules_db.errors import JudgeError
from rules_db.library import Library

_NEEDS = {
    "character": ("strength", "willpower", "lore"),
    "location": ("willpower", "move_cost"),
    "item": (),
    "action": (),
}
_NUMBERS = ("cost", "strength", "willpower", "lore", "move_cost")
_KEYS = ("name", "type", *_NUMBERS, "inkable", "inks", "classifications", "text")


def read(field: Field, library: Library) -> CardRecord:
    """A card with a name that the library knows keeps whatever isn't given."""
    given = field.mapping(_KEYS)
    if "name" not in given:
        field.fail("a card needs a `name`.")
    changes = _changes(given)
    try:
        return replace(library.card(given["name"].text(), exact=True), printings=(), **changes)
    except JudgeError:
        return _new(field, given["name"].text(), changes)


def _changes(given: dict[str, Field]) -> dict[str, Any]:
    changes: dict[str, Any] = {key: given[key].number(99) for key in _NUMBERS if key in given}
    for key in {"inks", "classifications"} & given.keys():
        changes[key] = tuple(
            word.strip().title() for item in given[key].items(20) for word in item.text().replace("•", ",").split(",")
        )
    if "inkable" in given:
        changes["inkable"] = given["inkable"].flag()
    if "text" in given:
        paragraphs = "\n".join(item.text(2000) for item in given["text"].items(10) if item.value != "")
        changes["abilities"] = tuple(
            map(typed_ability, filter(str.strip, paragraphs.replace("\n•", " •").splitlines()))
        )
    if "type" in given:
        changes["type"] = keyed(given["type"].text())
        if changes["type"] == "song":
            changes |= {"type": "action", "classifications": ("Song",)}
        if changes["type"] not in _NEEDS:
            given["type"].fail(f"unknown card type. {suggestion(changes['type'], [*_NEEDS, 'song'])}")
    return changes


def _new(field: Field, full_name: str, changes: dict[str, Any]) -> CardRecord:
    if missing := [key for key in ("type", "cost", *_NEEDS[changes.get("type", "item")]) if key not in changes]:
        field.fail(f"{full_name} isn't in the library, so it needs: {', '.join(missing)}.")
    name, _, version = full_name.partition(" - ")
    names = (name, *name.split(" & ")) if " & " in name and changes["type"] == "character" else (name,)
    return CardRecord(full_name, name, version or None, names, **changes)
