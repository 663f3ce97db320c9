"""Each format's page, and the page of bans and rotation."""

from functools import cache
from importlib.resources import files
from typing import Any

from resolver.desk.answers import answer, listed
from resolver.lookups.library import Answer
from rules_db import legality
from rules_db.cards import CardRecord
from rules_db.formats import DIFFICULTIES, FORMATS, Format, format_named, ursula_draws
from rules_db.legality import Ban, Bar
from rules_db.library import Library

UNOFFICIAL = "Unofficial: from a fan wiki's account of the product. The rules in its box govern."
LORE_MARKS = (0, 10, 20, 30)


def all_formats() -> Answer:
    return {"kind": "formats", "status": "resolved", "formats": list(map(_outline, FORMATS))}


def format_page(library: Library, format: Format, on: str) -> Answer:
    page = _pages()[format.id]
    said = [f"{format.title}: {page['summary']}"]
    said += [card_pool(library, format, on)] if format.deck.has_card_pool else []
    said += [UNOFFICIAL] if page.get("unofficial") else []
    shown = _outline(format) | {
        "sections": [{"title": title, "points": list(points)} for title, points in page["sections"].items()],
        "draws": _draw_table() if format.teams else [],
    }
    found: Answer = answer(library, "format", " ".join(said), page["rules"]) | {"format": shown}
    found["sources"] += [{"doc": "guide", "ref": f"{format.title} (unofficial)"}] if page.get("unofficial") else []
    return found


def legality_page(library: Library, on: str) -> Answer:
    bans = _bans(library)
    pools = [_card_pool(format, on, bans) for format in FORMATS if format.deck.has_card_pool]
    banned = dict.fromkeys(ban.card for ban in bans if ban.holds(on))
    oldest = legality.oldest_core_set(on)
    return answer(library, "format", " ".join(pools), ["TR 1.6.2", "TR 1.6.1", "TR 1.6"], banned) | {
        "on": on,
        "cards_date": library.cards_date,
        "bans": [ban._asdict() | {"in_force": ban.holds(on)} for ban in bans],
        "rotations": [rotation._asdict() for rotation in legality.ROTATIONS],
        "sets": [
            {"set": number, "legal_from": date, "core": date <= on and number >= oldest, "infinity": date <= on}
            for number, date in legality.SET_LEGAL_FROM.items()
        ],
    }


def card_pool(library: Library, format: Format, on: str) -> str:
    return _card_pool(format, on, _bans(library))


def barred(card: CardRecord, bar: Bar, format: Format) -> tuple[str, str]:
    """Why a card can't be played, and the rule."""
    match bar.why:
        case "banned":
            return f"{card.full_name} is banned in {format.title}, since {bar.date}.", "TR 1.6.2"
        case "rotated":
            return f"{card.full_name} rotated out of {format.title} on {bar.date}.", "TR 1.6.1"
        case "unreleased":
            return f"{card.full_name} isn't legal until {bar.date or 'its set is released'}.", "TR 1.6"
    return f"{card.full_name} is an Illumineer's Quest scenario card, which no player's deck may have.", "TR 1.6"


def _card_pool(format: Format, on: str, bans: list[Ban]) -> str:
    oldest = legality.oldest_core_set(on) if format == format_named("core") else 1
    banned = [ban.card for ban in bans if ban.format == format.id and ban.holds(on)]
    sets = f"set {oldest} and later, in any printing" if oldest > 1 else "every released set"
    are = f"{listed(banned)} {'are' if banned[1:] else 'is'}" if banned else "no card is"
    return f"On {on}, {format.title} allows cards from {sets}, and {are} banned."


def _bans(library: Library) -> list[Ban]:
    return sorted({*legality.BANS, *(ban for card in library.cards() for ban in legality.bans_of(card))}, key=str)


def _outline(format: Format) -> Answer:
    page = _pages()[format.id]
    deck = vars(format.deck) | {"rules": list(format.deck.rules), "sizes": list(format.deck.sizes)}
    return vars(format) | {
        "aliases": list(format.aliases),
        "deck": deck,
        "summary": page["summary"],
        "caution": UNOFFICIAL if page.get("unofficial") else None,
    }


def _draw_table() -> list[Answer]:
    return [
        {
            "difficulty": difficulty,
            "players": players,
            "draws": {str(lore): ursula_draws(difficulty, players, lore) for lore in LORE_MARKS},
        }
        for difficulty in DIFFICULTIES
        for players in range(1, 5)
    ]


@cache
def _pages() -> Any:
    import yaml

    return yaml.safe_load((files("rules_db") / "data/desk/formats.yaml").read_bytes())
