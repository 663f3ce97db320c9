"""One record a card, read from the printings in a LorcanaJSON file."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

Json = dict[str, Any]
CardType = Literal["character", "item", "location", "action"]

_SONG_REMINDER = re.compile(r"A character with cost \d+ or more can ⟳ to sing this song for free\.")
# Formats before 2.2 mark a special printing with the last two.
_BASE_KEYS = ("baseId", "nonEnchantedId", "nonPromoId")


@dataclass(frozen=True)
class AbilityText:
    """One printed ability, on one line, with its reminder text. Keywords and action text have no story name."""

    name: str | None
    text: str

    def __str__(self) -> str:
        return f"{self.name} {self.text}" if self.name else self.text


@dataclass(frozen=True)
class Legality:
    """A card's standing in one format on the day of the card data. Dates are ISO."""

    format: str
    allowed: bool
    allowed_until: str | None = None
    banned_since: str | None = None


@dataclass(frozen=True)
class Printing:
    id: int
    set_code: str
    set_name: str
    number: int
    identifier: str
    rarity: str
    special: bool
    legal_from: str | None


@dataclass(frozen=True)
class CardRecord:
    full_name: str
    name: str
    version: str | None
    names: tuple[str, ...]
    type: CardType
    cost: int
    inkable: bool = True
    inks: tuple[str, ...] = ()
    classifications: tuple[str, ...] = ()
    strength: int | None = None
    willpower: int | None = None
    lore: int | None = None
    move_cost: int | None = None
    abilities: tuple[AbilityText, ...] = ()
    errata: tuple[str, ...] = ()
    clarifications: tuple[str, ...] = ()
    legality: tuple[Legality, ...] = ()
    printings: tuple[Printing, ...] = ()
    quest: bool = False  # from an Illumineer's Quest set
    max_copies: int | None = 4  # None: no limit
    aliases: tuple[str, ...] = ()  # other full names that it is printed under
    earlier_texts: tuple[str, ...] = ()
    correction: str | None = None  # set when part of the text is our wording, and says why

    def __hash__(self) -> int:
        return hash(self.full_name)

    @property
    def text(self) -> str:
        return "\n".join(map(str, self.abilities))

    @classmethod
    def from_dict(cls, fields: Json) -> "CardRecord":
        """The inverse of `dataclasses.asdict`, after a trip through JSON."""
        values: Json = {key: tuple(value) if isinstance(value, list) else value for key, value in fields.items()}
        for key, part in (("abilities", AbilityText), ("legality", Legality), ("printings", Printing)):
            values[key] = tuple(part(**each) for each in fields[key])
        return cls(**values)


def read_cards(data: Json) -> list[CardRecord]:
    """Every distinct card of a LorcanaJSON object, in order of first printing."""
    by_id = {printing["id"]: printing for printing in data["cards"]}
    same_card = defaultdict(list)
    for printing in data["cards"]:
        base = by_id.get(_base_id(printing), printing)
        same_card[base["fullName"].casefold()].append(printing)
    corrections = json.loads((Path(__file__).parent / "data" / "corrections.json").read_bytes())
    return [_corrected(_record(printings, data["sets"]), corrections) for printings in same_card.values()]


def _base_id(printing: Json) -> int | None:
    return next((printing[key] for key in _BASE_KEYS if key in printing), None)


def _record(printings: list[Json], sets: Json) -> CardRecord:
    # The newest regular printing governs.
    card = max(printings, key=lambda each: (_base_id(each) is None, sets[each["setCode"]]["number"], each["id"]))
    return CardRecord(
        full_name=card["fullName"],
        name=card["name"],
        version=card.get("version"),
        names=_names(card),
        type=card["type"].lower(),
        cost=card["cost"],
        inkable=card["inkwell"],
        inks=tuple(filter(None, card["color"].split("-"))),
        classifications=tuple(card.get("subtypes", ())),
        strength=card.get("strength"),
        willpower=card.get("willpower"),
        lore=card.get("lore"),
        move_cost=card.get("moveCost"),
        abilities=_abilities(card),
        errata=_distinct(note for each in printings for note in each.get("errata", ())),
        clarifications=_distinct(note for each in printings for note in each.get("clarifications", ())),
        legality=tuple(_legality(name, printings) for name in card.get("allowedInFormats", ())),
        printings=tuple(_printing(each, sets) for each in printings),
        quest=sets[card["setCode"]]["type"] == "quest",
        max_copies=card.get("maxCopiesInDeck", 4),
        aliases=_distinct(
            each["fullName"] for each in printings if each["fullName"].lower() != card["fullName"].lower()
        ),
        earlier_texts=_earlier_texts(card, printings),
    )


def _names(card: Json) -> tuple[str, ...]:
    """A character with an ampersand has each name that it joins, besides the printed one (CR 5.2.6.1)."""
    joined = card["type"] == "Character" and " & " in card["name"]
    parts = card.get("names") or (re.split(r",? & |, ", card["name"]) if joined else ())
    return _distinct([card["name"], *parts])


def _abilities(card: Json) -> tuple[AbilityText, ...]:
    paragraphs = [_one_line(effect) for effect in card.get("effects", ())]
    reminders = [f"({line})" for line in paragraphs if _SONG_REMINDER.fullmatch(line)]
    effect = " ".join(line for line in paragraphs if not _SONG_REMINDER.fullmatch(line))
    return (
        *(AbilityText(None, line) for line in reminders),
        *map(_ability, card.get("abilities", ())),
        *([AbilityText(None, effect)] if effect else []),
    )


def _ability(ability: Json) -> AbilityText:
    name = _one_line(ability.get("name", ""))
    text = _one_line(ability["fullText"]).removeprefix(name).lstrip()
    return AbilityText(name or None, f"({text})" if _SONG_REMINDER.fullmatch(text) else text)


def _earlier_texts(card: Json, printings: list[Json]) -> tuple[str, ...]:
    regular = [each for each in printings if _base_id(each) is None]
    wordings = [old for each in regular for old in (*each.get("historicData", ()), each) if "fullText" in old]
    return _distinct(_one_line(old["fullText"]) for old in wordings if _rules_words(old) != _rules_words(card))


def _rules_words(printing: Json) -> list[str]:
    return re.findall(r"\w+", re.sub(r"\([^)]*\)", "", printing["fullText"]))


def _legality(name: str, printings: list[Json]) -> Legality:
    """A card is legal if any of its printings is."""
    standings = [each["allowedInFormats"][name] for each in printings]
    if any(each["allowed"] for each in standings):
        return Legality(name, True)
    until, banned = (
        [each[key] for each in standings if key in each] for key in ("allowedUntilDate", "bannedSinceDate")
    )
    return Legality(name, False, max(until, default=None), min(banned, default=None))


def _printing(printing: Json, sets: Json) -> Printing:
    return Printing(
        id=printing["id"],
        set_code=printing["setCode"],
        set_name=sets[printing["setCode"]]["name"],
        number=printing["number"],
        identifier=printing["fullIdentifier"],
        rarity=printing["rarity"],
        special=_base_id(printing) is not None,
        legal_from=printing.get("allowedInTournamentsFromDate"),
    )


def _corrected(card: CardRecord, corrections: list[Json]) -> CardRecord:
    """A correction lapses by itself once the card data no longer has the old wording."""
    for fix in corrections:
        if card.full_name in fix["cards"] and re.search(fix["pattern"], card.text):
            abilities = (
                replace(old, text=re.sub(fix["pattern"], fix["replacement"], old.text)) for old in card.abilities
            )
            earlier = (*card.earlier_texts, _one_line(card.text))
            card = replace(card, abilities=tuple(abilities), earlier_texts=earlier, correction=fix["note"])
    return card


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _distinct(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(texts))
