"""What an entry of the event log holds, how Warnings add up, and the log as a spreadsheet."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from resolver.desk.answers import counted, listed
from resolver.desk.infractions import ACTIONS, Infraction, infraction_named, infractions
from resolver.lookups.library import Answer
from rules_db.errors import JudgeError, NotFound, quoted
from rules_db.names import fold, key

# The text fields, with the most characters that each can have.
LONGEST = {
    "name": 100, "round": 20, "table": 20, "player": 100, "judge": 100, "note": 2_000,
    "question": 10_000, "ruling": 50_000, "rules_version": 20,
}  # fmt: skip
DETAILS = ("round", "table", "player", "judge", "note")
BLANK: Answer = dict.fromkeys(
    ("kind", *DETAILS, "question", "ruling", "rules_version", "section", "infraction", "action"), ""
) | {"minutes_late": None, "upgraded": False, "withdrawn": False}
COLUMNS = ("number", "saved", *BLANK, "history")

_SEVERAL_LINES = ("note", "question", "ruling")
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def text(field: str, value: object) -> str:
    if type(value) not in (str, int):
        raise JudgeError(f"The {field} must be text.")
    clean = _CONTROLS.sub("", str(value)).strip()
    if len(clean) > LONGEST[field]:
        raise JudgeError(f"The {field} can have at most {LONGEST[field]:,} characters, and has {len(clean):,}.")
    return clean if field in _SEVERAL_LINES else " ".join(clean.split())


def details(given: Mapping[str, object]) -> Answer:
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


def tally(entry: Answer) -> tuple[str, str] | None:
    """The count that an entry adds to, if it is a Warning or was upgraded from one. Spelling of names is forgiven."""
    if entry["withdrawn"] or not (entry["action"] == "Warning" or entry["upgraded"]):
        return None
    return key(entry["player"]) or entry["player"], entry["section"]


def watch_list(entries: list[Answer]) -> Iterator[Answer]:
    """The players whose next Warning for some infraction becomes a Game Loss."""
    tallies = defaultdict(list)
    for entry in entries:
        if counts_for := tally(entry):
            tallies[counts_for].append(entry)
    for (_, section), warnings in sorted(tallies.items()):
        broken, player = infractions()[section], warnings[0]["player"]
        if len(warnings) + 1 >= broken.game_loss_at:
            missed = len(warnings) >= broken.game_loss_at and not any(each["upgraded"] for each in warnings)
            has = f"{player} has {counted(len(warnings), 'Warning')} for {broken.name}"
            said = (
                f"{has}{', and none was upgraded' if missed else ''}. The next becomes a Game Loss (PCG {section[0]})."
            )
            yield {"player": player, "section": section, "warnings": len(warnings), "text": said}


def matches(entry: Answer, words: str) -> bool:
    """Each word must start a word of the entry. "Round 3" and "table 12" look in those fields alone."""
    wanted = fold(words) or words.strip()
    places = dict(re.findall(r"\b(round|table) (\d+)\b", wanted))
    held = " ".join(entry[field] for field in BLANK if isinstance(entry[field], str))
    searched = f" {fold(held)} {held}"
    rest = re.sub(r"\b(round|table) \d+\b", "", wanted).split()
    return all(entry[field] == value for field, value in places.items()) and all(
        f" {word}" in searched for word in rest
    )


def changes(before: Answer, after: Answer) -> Answer:
    return {field: {"from": before[field], "to": after[field]} for field in BLANK if before[field] != after[field]}


def amendment_in_words(amendment: Answer) -> str:
    was = "; ".join(
        f'{field} from "{change["from"]}" to "{change["to"]}"' for field, change in amendment["changes"].items()
    )
    return f"{amendment['at']}: {was}"


def as_csv(entries: list[Answer]) -> str:
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(COLUMNS)
    for entry in entries:
        row = entry | {"history": "\n".join(each["text"] for each in entry["history"])}
        writer.writerow(_cell(row[column]) for column in COLUMNS)
    return sheet.getvalue()


def _cell(value: Any) -> Any:
    """An apostrophe keeps a spreadsheet from running text as a formula, also where it splits rows at ; or a tab."""
    return re.sub(r'(^|[;\t\n])(?=[ "]*[=+@]|-\S)|^(?=-)', r"\1'", value) if isinstance(value, str) else value
