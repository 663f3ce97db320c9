"""The infractions of the Play Correction Guidelines, with their corrective actions, remedies and upgrades."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from resolver.desk.advice import Advice
from resolver.desk.wording import counted
from rules_db.errors import JudgeError
from rules_db.names import key

LEVELS = ("casual", "competitive")
ACTIONS = ("Caution", "Warning", "Game Loss", "Match Loss", "Disqualification")
GROUPS = {"2": "Rule Errors", "3": "Tournament Errors", "4": "Unsporting Conduct"}


class Outline(NamedTuple):
    section: str
    name: str
    group: str
    what: str
    casual: str
    competitive: str
    remedy: Sequence[str]
    upgrades: Sequence[str]
    notes: Sequence[str]


@dataclass(frozen=True, kw_only=True)
class Correction(Advice):
    infraction: Outline
    minutes_late: float | None
    points: Sequence[str]
    others: Sequence[Outline] | None = None  # what else a description could be of; None when there was none


@dataclass(frozen=True)
class Infraction:
    section: str
    name: str
    what: str
    casual: str
    competitive: str
    remedy: Sequence[str]
    notes: Sequence[str] = ()
    upgrade: str = ""
    see: Sequence[str] = ()
    by_minutes: Sequence[dict[str, Any]] = ()

    @property
    def game_loss_at(self) -> int:
        """Which Warning for this infraction, in one tournament, becomes a Game Loss (PCG 2, 3 and 4)."""
        return 3 if self.section.startswith("2") else 2

    @property
    def upgrades(self) -> list[str]:
        nth = "third" if self.game_loss_at == 3 else "second"
        repeat = f"A player's {nth} Warning for this infraction in a tournament becomes a Game Loss."
        warned = "Warning" in " ".join([self.casual, self.competitive, self.upgrade, *self.remedy])
        return [*filter(None, [self.upgrade]), *([repeat] if warned else [])]

    def action(self, level: str, minutes_late: float | None = None) -> str:
        if minutes_late is None or not self.by_minutes:
            return self.casual if level == "casual" else self.competitive
        return str([band for band in self.by_minutes if band["from"] <= minutes(minutes_late)][-1][level])

    def outline(self, minutes_late: float | None = None) -> Outline:
        casual, competitive = (self.action(level, minutes_late) for level in LEVELS)
        group = GROUPS[self.section[0]]
        return Outline(
            self.section, self.name, group, self.what, casual, competitive, self.remedy, self.upgrades, self.notes
        )


@cache
def infractions() -> dict[str, Infraction]:
    import yaml

    data = yaml.safe_load((files("rules_db") / "data/desk/infractions.yaml").read_bytes())
    return {section: Infraction(section, **fields) for section, fields in data.items()}


def infraction_named(name: str) -> Infraction | None:
    """By its name or its section: "slow play", "3.2" or "PCG 3.2"."""
    section = re.sub(r"(?i)^\s*pcg", "", name).strip()
    return next(
        (each for each in infractions().values() if section == each.section or key(name) == key(each.name)), None
    )


def minutes(number: float) -> float:
    if not 0 <= number <= 1440:
        raise JudgeError("Give the minutes as a number from 0 to 1440.")
    return number


def correction(infraction: Infraction, minutes_late: float | None = None) -> Correction:
    late = minutes_late if infraction.by_minutes else None
    shown = infraction.outline(late)
    same = shown.casual == shown.competitive
    how_late = "" if late is None else f", {counted(late, 'minute')} late"
    said = [
        f"{infraction.name} (PCG {infraction.section}){how_late}.",
        f"{shown.casual} at both levels." if same else f"Casual: {shown.casual}. Competitive: {shown.competitive}.",
    ]
    points = [*infraction.remedy, *filter(None, [infraction.upgrade])]
    rules = [f"PCG {infraction.section}", *infraction.see, f"PCG {infraction.section[0]}"]
    text = " ".join([*said, *points])
    return Correction(kind="policy", answer=text, rules=rules, infraction=shown, minutes_late=late, points=points)


def repeated_warnings() -> Advice:
    text = (
        "Warnings are counted for each infraction apart, within one tournament. The third for the same Rule Error "
        "becomes a Game Loss. So does the second for the same Tournament Error or Unsporting Conduct. "
        "Cautions don't count."
    )
    return Advice(kind="policy", answer=text, rules=["PCG 2", "PCG 3", "PCG 4", "PCG 1.1"])
