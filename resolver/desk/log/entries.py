"""What an entry of the event log holds, and how Warnings add up."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from resolver.desk.corrections.infractions import ACTIONS, Infraction, infraction_named, infractions
from resolver.desk.wording import counted, listed
from rules_db.errors import JudgeError, NotFound, quoted
from rules_db.names import fold, key

# The text fields, with the most characters that each can have.
LONGEST = {
    "name": 100, "round": 20, "table": 20, "player": 100, "judge": 100, "note": 2_000,
    "question": 10_000, "ruling": 50_000, "rules_version": 20,
}  # fmt: skip
DETAILS = ("round", "table", "player", "judge", "note")

_SEVERAL_LINES = ("note", "question", "ruling")
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


@dataclass(frozen=True)
class Contents:
    """One revision of an entry. The log's file keeps these fields by name."""

    kind: str = ""  # ruling or correction
    round: str = ""
    table: str = ""
    player: str = ""
    judge: str = ""
    note: str = ""
    question: str = ""
    ruling: str = ""
    rules_version: str = ""
    section: str = ""
    infraction: str = ""
    action: str = ""
    minutes_late: float | None = None
    upgraded: bool = False
    withdrawn: bool = False

    @property
    def tally(self) -> tuple[str, str] | None:
        """The count that it adds to, if it is a Warning or was upgraded from one. Spelling of names is forgiven."""
        if self.withdrawn or not (self.action == "Warning" or self.upgraded):
            return None
        return key(self.player) or self.player, self.section


class Change(NamedTuple):
    before: str | float | bool | None
    after: str | float | bool | None


class Amendment(NamedTuple):
    at: str
    changes: dict[str, Change]  # by field

    @property
    def text(self) -> str:
        said = "; ".join(f'{field} from "{before}" to "{after}"' for field, (before, after) in self.changes.items())
        return f"{self.at}: {said}"


class Entry(NamedTuple):
    number: int
    saved: str
    contents: Contents
    history: list[Amendment]

    @property
    def revision(self) -> int:
        return len(self.history) + 1


class Watched(NamedTuple):
    player: str
    section: str
    warnings: int
    text: str


def text(field: str, value: object) -> str:
    if type(value) not in (str, int):
        raise JudgeError(f"The {field} must be text.")
    clean = _CONTROLS.sub("", str(value)).strip()
    if len(clean) > LONGEST[field]:
        raise JudgeError(f"The {field} can have at most {LONGEST[field]:,} characters, and has {len(clean):,}.")
    return clean if field in _SEVERAL_LINES else " ".join(clean.split())


def details(given: Mapping[str, object]) -> dict[str, str]:
    if unknown := [name for name in given if name not in DETAILS]:
        raise JudgeError(f"An entry's details are {listed(DETAILS)}, and not {quoted(unknown[0])}.")
    return {name: text(name, value) for name, value in given.items()}


def infraction(name: str) -> Infraction:
    if found := infraction_named(name):
        return found
    raise NotFound(f"No infraction is called {quoted(name)}. Give its name or its section, such as 2.3.")


def action(name: str) -> str:
    if found := next((each for each in ACTIONS if key(each) == key(name)), None):
        return found
    raise JudgeError(f"A corrective action is {listed(ACTIONS, 'or')}, and not {quoted(name)}.")


def watch_list(entries: Iterable[Entry]) -> Iterator[Watched]:
    """The players whose next Warning for some infraction becomes a Game Loss."""
    tallies = defaultdict(list)
    for entry in entries:
        if counts_for := entry.contents.tally:
            tallies[counts_for].append(entry.contents)
    for (_, section), warnings in sorted(tallies.items()):
        broken, player = infractions()[section], warnings[0].player
        if len(warnings) + 1 >= broken.game_loss_at:
            missed = len(warnings) >= broken.game_loss_at and not any(each.upgraded for each in warnings)
            has = f"{player} has {counted(len(warnings), 'Warning')} for {broken.name}"
            said = (
                f"{has}{', and none was upgraded' if missed else ''}. The next becomes a Game Loss (PCG {section[0]})."
            )
            yield Watched(player, section, len(warnings), said)


def matches(contents: Contents, words: str) -> bool:
    """Each word must start a word of the entry. "Round 3" and "table 12" look in those fields alone."""
    wanted = fold(words) or words.strip()
    places = dict(re.findall(r"\b(round|table) (\d+)\b", wanted))
    held = " ".join(value for value in vars(contents).values() if isinstance(value, str))
    searched = f" {fold(held)} {held}"
    rest = re.sub(r"\b(round|table) \d+\b", "", wanted).split()
    return all(getattr(contents, field) == value for field, value in places.items()) and all(
        f" {word}" in searched for word in rest
    )


def changes(before: Contents, after: Contents) -> dict[str, Change]:
    was = vars(before)
    return {field: Change(was[field], value) for field, value in vars(after).items() if value != was[field]}
