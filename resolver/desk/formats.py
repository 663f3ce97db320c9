"""Each format's page, and the page of bans and rotation."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from resolver.desk.advice import Advice
from resolver.desk.wording import listed
from rules_db import legality
from rules_db.cards import CardRecord
from rules_db.errors import JudgeError, quoted
from rules_db.formats import DIFFICULTIES, FORMATS, Format, format_named, ursula_draws
from rules_db.legality import Ban, Bar, Rotation
from rules_db.library import Library

UNOFFICIAL = "Unofficial: from a fan wiki's account of the product. The rules in its box govern."
LORE_MARKS = (0, 10, 20, 30)


class Outline(NamedTuple):
    format: Format
    summary: str
    caution: str | None


class Section(NamedTuple):
    title: str
    points: list[str]


class Draws(NamedTuple):
    """How many cards Ursula draws, by her lore."""

    difficulty: str
    players: int
    draws: dict[int, int]


@dataclass(frozen=True, kw_only=True)
class FormatPage(Advice):
    outline: Outline
    sections: Sequence[Section]
    draws: Sequence[Draws]


class ListedBan(NamedTuple):
    card: str
    format: str
    since: str
    until: str | None
    in_force: bool


class ListedSet(NamedTuple):
    set: int
    legal_from: str
    core: bool
    infinity: bool


@dataclass(frozen=True, kw_only=True)
class LegalityPage(Advice):
    on: str
    cards_date: str
    bans: Sequence[ListedBan]
    rotations: Sequence[Rotation]
    sets: Sequence[ListedSet]


def day(on: date | str | None) -> str:
    """An ISO date; today if none is given. Other spellings are refused, as 01/02 has two readings."""
    try:
        return date.fromisoformat(str(on or date.today()).strip()).isoformat()
    except ValueError:
        raise JudgeError(f"{quoted(str(on))} is not a date in the form YYYY-MM-DD, such as 2026-07-17.") from None


def outlines() -> list[Outline]:
    return list(map(_outline, FORMATS))


def format_page(library: Library, format: Format, on: str) -> FormatPage:
    page, outline = _pages()[format.id], _outline(format)
    pool = _card_pool(format, on, _bans(library)) if format.deck.has_card_pool else None
    return FormatPage(
        kind="format",
        answer=" ".join(filter(None, [f"{format.title}: {outline.summary}", pool, outline.caution])),
        rules=page["rules"],
        guides=[format.title] if outline.caution else [],
        outline=outline,
        sections=[Section(title, list(points)) for title, points in page["sections"].items()],
        draws=_draw_table() if format.teams else [],
    )


def legality_page(library: Library, on: str) -> LegalityPage:
    bans, oldest = _bans(library), legality.oldest_core_set(on)
    return LegalityPage(
        kind="format",
        answer=" ".join(_card_pool(format, on, bans) for format in FORMATS if format.deck.has_card_pool),
        cards=list(dict.fromkeys(ban.card for ban in bans if ban.holds(on))),
        rules=["TR 1.6.2", "TR 1.6.1", "TR 1.6"],
        on=on,
        cards_date=library.cards_date,
        bans=[ListedBan(*ban, in_force=ban.holds(on)) for ban in bans],
        rotations=legality.ROTATIONS,
        sets=[
            ListedSet(number, since, core=since <= on and number >= oldest, infinity=since <= on)
            for number, since in legality.SET_LEGAL_FROM.items()
        ],
    )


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


def _outline(format: Format) -> Outline:
    page = _pages()[format.id]
    return Outline(format, page["summary"], UNOFFICIAL if page.get("unofficial") else None)


def _draw_table() -> list[Draws]:
    return [
        Draws(difficulty, players, {lore: ursula_draws(difficulty, players, lore) for lore in LORE_MARKS})
        for difficulty in DIFFICULTIES
        for players in range(1, 5)
    ]


@cache
def _pages() -> Any:
    import yaml

    return yaml.safe_load((files("rules_db") / "data/desk/formats.yaml").read_bytes())
