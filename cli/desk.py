"""The desk's commands: deck, formats, bans, correct, missed-trigger, rounds and extension."""

from collections.abc import Iterator
from pathlib import Path

import click

from cli.output import Answer, answer_each, bold, dim, json_option, wrapped
from resolver import Judge, JudgeError

# More than the desk accepts, so that it can say so, and little enough to read at once.
_READ_AT_MOST = 1_000_000

on_option = click.option("--on", metavar="DATE", help="The day of the event, as YYYY-MM-DD. Default: today.")


def examples(*lines: str) -> str:
    return "\n  lorcana-judge ".join([f"\b\nExample{'s' if lines[1:] else ''}:", *lines])


@click.command(epilog=examples("deck list.txt --format core", "deck export.csv --format infinity --on 2026-07-17"))
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False))
@click.option("--format", "format_name", metavar="NAME", required=True, help="core, infinity, draft, sealed, ...")
@on_option
@json_option
@click.pass_obj
def deck(judge: Judge, files: tuple[Path, ...], format_name: str, on: str | None, as_json: bool) -> None:
    """Check a deck list, typed or exported. "-" reads standard input."""
    answer_each(files, lambda file: judge.desk.check_deck(_contents(file), format_name, on), show_deck, as_json)


@click.command(epilog=examples("formats", "formats pack rush"))
@click.argument("name", nargs=-1)
@on_option
@json_option
@click.pass_obj
def formats(judge: Judge, name: tuple[str, ...], on: str | None, as_json: bool) -> None:
    """List the formats, or show the rules of one."""
    if name:
        answer_each([" ".join(name)], lambda typed: judge.desk.format(typed, on), show_format, as_json)
    else:
        answer_each([judge.desk], lambda desk: desk.formats(), show_formats, as_json)


@click.command(epilog=examples("bans --on 2025-06-01"))
@on_option
@json_option
@click.pass_obj
def bans(judge: Judge, on: str | None, as_json: bool) -> None:
    """Show banned cards and rotation."""
    answer_each([on], judge.desk.legality, show_legality, as_json)


@click.command(epilog=examples("correct opponent drew two cards", "correct tardiness --minutes 4", "correct"))
@click.argument("what", nargs=-1)
@click.option("--minutes", type=float, help="How late the player was.")
@click.option("--official", is_flag=True, help="Add the official text, if the library has it.")
@json_option
@click.pass_obj
def correct(judge: Judge, what: tuple[str, ...], minutes: float | None, official: bool, as_json: bool) -> None:
    """Give the corrective action for what happened. With nothing, list the infractions."""
    if what:
        show = show_with_official_text if official else show_correction
        answer_each([" ".join(what)], lambda typed: judge.desk.correction(typed, minutes), show, as_json)
    else:
        answer_each([judge.desk], lambda desk: desk.infractions(), show_infractions, as_json)


@click.command("missed-trigger", epilog=examples("missed-trigger pete bad guy --turns-ago 1"))
@click.argument("card", nargs=-1, required=True)
@click.option("--ability", metavar="NAME", help="Which ability, if the card has several.")
@click.option("--turns-ago", type=click.IntRange(0), help="0 is this turn, 1 the turn before, and so on.")
@click.option("--opponents-turn", is_flag=True, help="It should have happened in the other player's turn.")
@json_option
@click.pass_obj
def missed_trigger(
    judge: Judge, card: tuple[str, ...], ability: str | None, turns_ago: int | None, opponents_turn: bool, as_json: bool
) -> None:
    """Walk through the remedy for a card's missed trigger."""
    answer_each(
        [" ".join(card)],
        lambda name: judge.desk.missed_trigger(name, ability, turns_ago, not opponents_turn),
        show_missed_trigger,
        as_json,
    )


@click.command(epilog=examples("rounds 24"))
@click.argument("players", type=int)
@json_option
@click.pass_obj
def rounds(judge: Judge, players: int, as_json: bool) -> None:
    """Give the Swiss rounds and top cut for a number of players."""
    answer_each([players], judge.desk.rounds, show_cited, as_json)


@click.command(epilog=examples("extension 4", "extension 6 --for deck-check"))
@click.argument("minutes", type=float)
@click.option(
    "--for", "reason", type=click.Choice(["pause", "deck-check", "tardiness"]), default="pause", show_default=True
)
@json_option
@click.pass_obj
def extension(judge: Judge, minutes: float, reason: str, as_json: bool) -> None:
    """Give the time extension for minutes that a match lost."""
    answer_each([minutes], lambda lost: judge.desk.time_extension(lost, reason), show_cited, as_json)


COMMANDS = (deck, formats, bans, correct, missed_trigger, rounds, extension)


def _contents(file: Path) -> bytes:
    try:
        with click.open_file(file, "rb") as stream:
            return bytes(stream.read(_READ_AT_MOST))
    except OSError as error:
        raise JudgeError(f"{file} can't be read: {error.strerror}.") from None


def _cited(rules: list[str]) -> str:
    return dim(f"({', '.join(rule if ' ' in rule else f'CR {rule}' for rule in rules)})") if rules else ""


def _points(title: str, points: list[str]) -> Iterator[str]:
    if points:
        yield f"\n{bold(title)}"
        yield from (wrapped(f"- {point}", 2) for point in points)


def show_cited(answer: Answer) -> Iterator[str]:
    yield wrapped(f"{answer['answer']} {_cited(answer['rules'])}")


def show_deck(answer: Answer) -> Iterator[str]:
    yield bold(answer["answer"])
    yield from _points("Problems", [f"{each['text']} {_cited(each['rules'])}" for each in answer["problems"]])
    yield from _points("Notes", answer["notes"])
    for section in answer["layout"]:
        yield f"\n{bold(section['type'])} ({section['count']})"
        for row in section["cards"]:
            yield f"  {row['count']:>2}  {row['card']}  " + dim(f"cost {row['cost']}, {'/'.join(row['inks'])}")
    yield from _points("Not taken for cards", answer["skipped"])


def show_formats(answer: Answer) -> Iterator[str]:
    for each in answer["formats"]:
        yield f"{bold(each['title'])} {dim(each['id'])}"
        yield wrapped(each["summary"], 2)


def show_format(answer: Answer) -> Iterator[str]:
    yield from show_cited(answer)
    for section in answer["format"]["sections"]:
        yield from _points(section["title"], section["points"])
    rows = answer["format"]["draws"]
    draws = [f"{row['difficulty']}, {row['players']}: {' '.join(map(str, row['draws'].values()))}" for row in rows]
    yield from _points("Ursula's draws at 0, 10, 20 and 30 lore, by difficulty and players", draws)


def show_legality(answer: Answer) -> Iterator[str]:
    yield from show_cited(answer)
    spans = [(ban, f" until {ban['until']}" if ban["until"] else "") for ban in answer["bans"]]
    yield from _points("Bans", [f"{ban['card']}: {ban['format']}, from {ban['since']}{end}" for ban, end in spans])
    yield from _points(
        "Rotations", [f"{each['on']}: Core keeps set {each['oldest_set']} and later" for each in answer["rotations"]]
    )


def show_infractions(answer: Answer) -> Iterator[str]:
    for each in answer["infractions"]:
        yield f"{each['section']} {bold(each['name'])}"
        yield wrapped(each["what"], 4)


def show_correction(answer: Answer) -> Iterator[str]:
    if answer.get("triggers"):
        yield from show_missed_trigger(answer)
        return
    found = answer["infraction"]
    yield f"{bold(found['name'])} {_cited(answer['rules'][:1])}"
    yield wrapped(found["what"])
    yield f"\nCasual:      {found['casual']}\nCompetitive: {found['competitive']}"
    for title, part in (("Remedy", "remedy"), ("Upgrade", "upgrades"), ("Notes", "notes")):
        yield from _points(title, found[part])
    yield from _points(
        "Or it may be", [f"{each['section']} {each['name']}: {each['what']}" for each in answer["others"]]
    )


def show_with_official_text(answer: Answer) -> Iterator[str]:
    yield from show_correction(answer)
    official = [each for each in answer["passages"] if each["doc"] == "corrections"]
    for passage in official:
        yield f"\n{bold(passage['citation'])}\n{wrapped(passage['text'], 2)}"
    if not official:
        yield "\nThe library lacks the Play Correction Guidelines. Add the PDF with `lorcana-judge sync --from`."


def show_missed_trigger(answer: Answer) -> Iterator[str]:
    if not answer["triggers"]:
        yield from show_cited(answer)
        return
    yield f"{bold(answer['cards'][0])} {_cited(answer['rules'][:1])}"
    for each in answer["triggers"]:
        steps = [f"{step['question']} {step['answer']}" for step in each["steps"]]
        title = " ".join(filter(None, [each["ability"], each["text"]]))
        yield from _points(title, [*steps, f"Remedy: {each['remedy']}", f"Corrective action: {each['action']}"])
