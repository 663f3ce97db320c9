"""What every command shares: answers on standard output, notices on standard error, and the exit status."""

import codecs
import io
import json
import shutil
import sys
import textwrap
import unicodedata
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import click

from resolver import JudgeError, Progress

Answer = dict[str, Any]
Input = TypeVar("Input")

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")

_SPELT = {"⟳": "{E}", "⬡": "{I}", "◊": "{L}", "¤": "{S}", "⛉": "{W}", "◉": "{C}", "•": "*", "…": "..."}
_SPELT |= {"’": "'", "‘": "'", "“": '"', "”": '"', "–": "-", "—": "--"}


def answer_each(
    inputs: Iterable[Input], answer: Callable[[Input], Answer], show: Callable[[Answer], Iterable[str]], as_json: bool
) -> None:
    """Answer the inputs in order, as JSON or as the lines that `show` gives. Exit with 1 if any couldn't be read."""
    failed = False
    for count, each in enumerate(inputs):
        try:
            result = answer(each)
        except JudgeError as error:
            result = error.as_answer()
        failed |= result["status"] == "error"
        if as_json:
            write(json.dumps(result) + "\n")
        elif result["status"] == "error":
            click.echo(f"{click.style('Error:', fg='red')} {result['message']}", sys.stderr)
        else:
            write("\n" * bool(count) + "\n".join(show(result)) + "\n")
    if failed:
        sys.exit(1)


def write(output: str | bytes) -> None:
    """Names the stream, because click's own would write UTF-8 to an ASCII console."""
    try:
        click.echo(output, sys.stdout, nl=False)
    except BrokenPipeError:
        raise  # The reader has had enough, and click ends quietly.
    except OSError as error:
        raise click.ClickException(f"Can't write the output: {error.strerror}. Send it somewhere else.") from None


def wrapped(text: str, indent: int = 0) -> str:
    """Indented, and on a terminal wrapped to its width."""
    if not sys.stdout.isatty():
        return textwrap.indent(text, " " * indent)
    width, margin = min(shutil.get_terminal_size().columns, 110), " " * indent
    lines = text.splitlines()
    return "\n".join(textwrap.fill(line, width, initial_indent=margin, subsequent_indent=margin) for line in lines)


def bold(text: str) -> str:
    return click.style(text, bold=True)


def dim(text: str) -> str:
    return click.style(text, dim=True)


def spell_out_missing_symbols() -> None:
    """On a console that isn't UTF-8, write {E} for ⟳ and so on, rather than fail."""
    codecs.register_error("spell-out", _spell_out)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="spell-out")


def _spell_out(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    missing = error.object[error.start]
    unaccented = unicodedata.normalize("NFKD", missing).encode("ascii", "ignore").decode()
    return _SPELT.get(missing, unaccented or "?"), error.start + 1


class StderrProgress(Progress):
    """Notices as lines. A download is one line, which on a terminal counts up."""

    def __init__(self) -> None:
        self._downloading = ""

    def notice(self, text: str) -> None:
        click.echo(text, sys.stderr)

    def transfer(self, name: str, done: int, total: int | None) -> None:
        if sys.stderr.isatty():
            size = f"{done / 1e6:.1f}" + (f" of {total / 1e6:.1f}" if total else "")
            redraw = "\x1b[F" if name == self._downloading else ""
            click.echo(f"{redraw}Downloading {name}: {size} MB", err=True)
        elif name != self._downloading:
            click.echo(f"Downloading {name}", err=True)
        self._downloading = name

    def compiling(self, done: int, total: int) -> None:
        if sys.stderr.isatty():
            click.echo(f"\rReading card text: {done} of {total}", err=True, nl=done == total)
        elif done % 500 == 0:
            click.echo(f"Reading card text: {done} of {total}", err=True)
