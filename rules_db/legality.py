"""Which cards a format allows on a given day: release dates, rotation and bans (Tournament Rules 1.6).

Dates are ISO. The tables hold what is known today, and newer card data adds its own sets, rotations and bans.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from rules_db.cards import CardRecord, Legality
from rules_db.formats import Format


class Rotation(NamedTuple):
    on: str
    with_set: int
    oldest_set: int


class Ban(NamedTuple):
    card: str
    format: str
    since: str
    until: str | None = None

    def holds(self, on: str) -> bool:
        return self.since <= on and (self.until is None or on < self.until)


class Bar(NamedTuple):
    """Why a card can't be played."""

    why: Literal["banned", "rotated", "unreleased", "scenario"]
    date: str | None = None


ROTATIONS = (Rotation("2025-09-05", 9, 5), Rotation("2026-07-17", 13, 9))

# The Core bans lapsed when their sets rotated out.
BANS = (
    Ban("Fortisphere", "core", "2025-04-08", "2025-09-05"),
    Ban("Hiram Flaversham - Toymaker", "core", "2025-04-08", "2025-09-05"),
    Ban("Hiram Flaversham - Toymaker", "infinity", "2026-03-26"),
)

# In the card data a reprint carries the date of the card's first set, so it can't say when the reprint arrived.
_SET_DATES = """
    2023-09-08 2023-12-08 2024-03-15 2024-06-07 2024-08-30 2024-12-06 2025-03-28
    2025-06-20 2025-09-05 2025-11-07 2026-02-13 2026-05-08 2026-07-17 2026-10-16
"""
SET_LEGAL_FROM = dict(enumerate(_SET_DATES.split(), 1))


def bar(card: CardRecord, format: Format, on: str) -> Bar | None:
    """What keeps a card out of a format on a day, if anything does."""
    if card.quest:
        return Bar("scenario")
    if not format.deck.has_card_pool:
        return None
    if ban := next((ban for ban in bans_of(card) if ban.format == format.id and ban.holds(on)), None):
        return Bar("banned", ban.since)
    dates = _set_dates(card)
    released = [number for number, date in dates.items() if date and date <= on]
    if not released:
        return Bar("unreleased", min(filter(None, dates.values()), default=None))
    return _rotated(card, max(released), on) if format.id == "core" else None


def bans_of(card: CardRecord) -> Iterator[Ban]:
    known = {ban.format: ban for ban in BANS if ban.card == card.full_name}
    yield from known.values()
    for standing in card.legality:
        if standing.banned_since and standing.format.lower() not in known:
            yield Ban(card.full_name, standing.format.lower(), standing.banned_since)


def oldest_core_set(on: str) -> int:
    return max((rotation.oldest_set for rotation in ROTATIONS if rotation.on <= on), default=1)


def _set_dates(card: CardRecord) -> dict[int, str | None]:
    """A special printing comes and goes with the card's own set (TR 1.6), so it counts only where there is no other."""
    printings = [each for each in card.printings if not each.special] or card.printings
    numbered = {int(each.set_code): each for each in printings if each.set_code.isdecimal()}
    return {number: SET_LEGAL_FROM.get(number, each.legal_from) for number, each in numbered.items()}


def _rotated(card: CardRecord, newest_set: int, on: str) -> Bar | None:
    standing = next((each for each in card.legality if each.format == "Core"), Legality("Core", True))
    left = next((rotation.on for rotation in ROTATIONS if newest_set < rotation.oldest_set), standing.allowed_until)
    return Bar("rotated", left) if left and left <= on else None
