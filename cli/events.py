"""The event log's commands."""

from collections.abc import Callable, Iterator
from typing import Any

import click

from cli.desk import examples
from cli.output import Answer, answer_each, bold, dim, json_option, wrapped, write
from resolver import Judge, JudgeError

Command = Callable[..., None]

key_option = click.option(
    "--key", required=True, envvar="LORCANA_JUDGE_EVENT", show_envvar=True, help="The event's key or link."
)
action_option = click.option("--action", help="Caution, Warning, Game Loss, Match Loss or Disqualification.")


def detail_options(command: Command) -> Command:
    for name in ("note", "judge", "player", "table", "round"):
        command = click.option(f"--{name}")(command)
    return command


@click.group(epilog=examples('event open "Set Championship"', "event log --key KEY"))
def event() -> None:
    """Keep a log of an event's rulings and corrective actions."""


@event.command("open", epilog=examples('event open "Thursday league" --level casual'))
@click.argument("name")
@click.option(
    "--level",
    type=click.Choice(["casual", "competitive"], case_sensitive=False),
    default="competitive",
    show_default=True,
)
@json_option
@click.pass_obj
def open_event(app: Judge, name: str, level: str, as_json: bool) -> None:
    """Open an event, and print its key."""
    answer_each([name], lambda typed: app.desk.events.open(typed, level), show_event, as_json)


@event.command("list", epilog=examples("event list"))
@json_option
@click.pass_obj
def list_events(app: Judge, as_json: bool) -> None:
    """List this computer's events, with their keys."""
    answer_each([app.desk.events], lambda events: events.all(), show_events, as_json)


@event.command(epilog=examples('event ruling "does ward stop a board wipe" --key KEY --round 2 --table 14'))
@click.argument("question")
@click.option("--text", help="The ruling that you gave. Default: the answer to the question.")
@key_option
@detail_options
@json_option
@click.pass_obj
def ruling(app: Judge, /, question: str, text: str | None, key: str, as_json: bool, **details: Any) -> None:
    """Save a ruling."""
    save = app.desk.events.save_ruling
    answer_each([question], lambda asked: save(key, asked, text, **_given(details)), show_entry, as_json)


@event.command(epilog=examples('event correction "card count error" --key KEY --player "Sam Reyes" --round 2'))
@click.argument("infraction")
@action_option
@click.option("--minutes", "minutes_late", type=float, help="How late the player was.")
@key_option
@detail_options
@json_option
@click.pass_obj
def correction(app: Judge, /, infraction: str, key: str, as_json: bool, **details: Any) -> None:
    """Save a corrective action, by its infraction's name or section."""
    save = app.desk.events.save_correction
    answer_each([infraction], lambda named: save(key, named, **_given(details)), show_entry, as_json)


@event.command(epilog=examples("event amend 3 --key KEY --table 15", "event amend 3 --key KEY --withdraw"))
@click.argument("number", type=int)
@click.option("--infraction")
@action_option
@click.option("--withdraw/--restore", "withdrawn", default=None, help="A withdrawn Warning isn't counted.")
@key_option
@detail_options
@json_option
@click.pass_obj
def amend(app: Judge, /, number: int, key: str, as_json: bool, **changes: Any) -> None:
    """Change an entry. What it was is kept."""
    answer_each([number], lambda each: app.desk.events.amend(key, each, **_given(changes)), show_entry, as_json)


@event.command(epilog=examples("event log --key KEY", "event log --key KEY reyes round 2"))
@click.argument("words", nargs=-1)
@key_option
@json_option
@click.pass_obj
def log(app: Judge, words: tuple[str, ...], key: str, as_json: bool) -> None:
    """Show an event's entries, or those with some words."""
    answer_each([" ".join(words)], lambda typed: app.desk.events.log(key, typed), show_log, as_json)


@event.command(epilog=examples("event export --key KEY > log.csv"))
@key_option
@json_option
@click.pass_obj
def export(app: Judge, key: str, as_json: bool) -> None:
    """Write an event's log as CSV, or as JSON."""
    events = app.desk.events
    if as_json:
        answer_each([key], events.log, show_log, as_json)
        return
    try:
        write(events.csv(key).encode("utf-8-sig"))
    except JudgeError as error:
        raise click.ClickException(error.message) from None


@event.command(epilog=examples("event delete --key KEY"))
@key_option
@click.confirmation_option(prompt="Delete the event and all its entries for good?")
@json_option
@click.pass_obj
def delete(app: Judge, key: str, as_json: bool) -> None:
    """Delete an event and its entries."""
    answer_each([key], app.desk.events.delete, lambda gone: [f"Deleted {gone['name']}."], as_json)


def _given(options: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


def show_event(opened: Answer) -> Iterator[str]:
    yield f"{bold(opened['name'])} " + dim(f"{opened['level']}, opened {opened['opened']}")
    yield f"  Key:  {opened['key']}"
    yield f"  Link: /events/join#{opened['key']} " + dim("(after the web app's address)")


def show_events(answer: Answer) -> Iterator[str]:
    yield from [line for each in answer["events"] for line in show_event(each)] or ["No events yet."]


def show_entry(entry: Answer) -> Iterator[str]:
    where = [f"{field} {entry[field]}" for field in ("round", "table", "player", "judge") if entry[field]]
    action = entry["action"] + " (upgraded from a Warning)" * entry["upgraded"]
    title = f"{entry['infraction']}: {action}" if entry["infraction"] else f"Ruling under CR {entry['rules_version']}"
    yield bold(f"{entry['number']}. {title}{', withdrawn' * entry['withdrawn']}") + " " + dim(", ".join(where))
    yield from (wrapped(entry[field], 3) for field in ("question", "ruling", "note") if entry[field])
    yield from (dim(wrapped(f"Amended {each['text']}", 3)) for each in entry["history"])
    yield from (wrapped(each["text"], 3) for each in entry.get("watch", ()))


def show_log(answer: Answer) -> Iterator[str]:
    yield bold(answer["event"]["name"])
    yield from (wrapped(each["text"]) for each in answer["watch"])
    yield from [line for entry in answer["entries"] for line in ("", *show_entry(entry))] or ["No entries."]
