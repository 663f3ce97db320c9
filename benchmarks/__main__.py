"""Prints the measures as a Markdown table."""

import os
import platform
import sys

import click

from benchmarks import crowded, in_process, load, processes, released
from cli.output import StderrProgress
from resolver import Judge

ROWS = {
    "card": processes.card,
    "resolve": processes.resolve,
    "ask": processes.ask,
    "structured": in_process.structured,
    "release": released.against_the_release,
    "english": in_process.english,
    "calls": in_process.calls,
    "interaction": in_process.interaction,
    "completion": in_process.completion,
    "search": in_process.search,
    "glossary": in_process.glossary,
    "clients": load.clients,
    "cards": in_process.more_cards,
    "actions": in_process.more_actions,
    "triggers": crowded.triggers,
    "worst": crowded.worst,
    "parse": in_process.slowest_parse,
    "compile": processes.compile_pool,
}


@click.command(epilog="Example: python -m benchmarks structured english")
@click.argument("rows", nargs=-1, type=click.Choice(list(ROWS)))
def main(rows: tuple[str, ...]) -> None:
    """Measure the named rows, or all, on the library in LORCANA_JUDGE_HOME. Exit with 1 if a target is missed."""
    judge = Judge(progress=StderrProgress())
    judge.coverage()  # The targets assume that every tree is cached.
    click.echo(
        f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores\n"
    )
    click.echo("| Row | Measure | Result | Target | Met |\n| --- | --- | --- | --- | --- |")
    missed = False
    for name in rows or ROWS:
        for figure in ROWS[name](Judge()):
            missed |= not figure.met
            click.echo(f"| {' | '.join([name, *figure.cells()])} |")
    sys.exit(missed)


if __name__ == "__main__":
    main()
