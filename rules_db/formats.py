"""The play formats, as data that the engine and the deck check both read."""

from dataclasses import dataclass

from rules_db.errors import NotFound, quoted


@dataclass(frozen=True)
class Format:
    id: str
    lore_to_win: int = 20
    loses_by_empty_deck: bool = True
    reshuffles_discard: bool = False
    inks_first_only: bool = False
    marketing_ink: int = 0
    hand_size: int = 7
    alters_hands: bool = True


_FORMATS = (
    *map(Format, ("constructed", "core", "infinity", "draft", "sealed", "preconstructed", "quest")),
    Format("pack-rush", 15, loses_by_empty_deck=False, reshuffles_discard=True, marketing_ink=2, hand_size=5),
    Format("gateway", loses_by_empty_deck=False, inks_first_only=True, alters_hands=False),
)


def format_named(name: str) -> Format:
    for each in _FORMATS:
        if each.id == "-".join(name.lower().split()):
            return each
    raise NotFound(f"No format is called {quoted(name)}.", [each.id for each in _FORMATS])
