"""The commands about the card language."""

from collections.abc import Iterator

import click

from cli.output import Answer, answer_each, bold, dim, json_option, wrapped
from resolver import Judge


@click.command(epilog='Example: lorcana-judge parse "When you play this character, draw a card."')
@click.argument("text", nargs=-1, required=True)
@json_option
@click.pass_obj
def parse(judge: Judge, text: tuple[str, ...], as_json: bool) -> None:
    """Show the structure of one ability's text. "-" reads one text a line."""
    piped = text == ("-",)
    lines = click.open_file("-", encoding="utf-8-sig", errors="replace") if piped else [" ".join(text)]
    answer_each((line.strip() for line in lines), judge.parse, _show_parse, as_json)


@click.command(epilog="Example: lorcana-judge coverage --set 14")
@click.option("--set", "set_code", metavar="CODE", help="Only this set, such as 14 or Q1.")
@json_option
@click.pass_obj
def coverage(judge: Judge, set_code: str | None, as_json: bool) -> None:
    """How much of the card pool is understood, and what is not."""
    answer_each([set_code], judge.coverage, _show_coverage, as_json)


def _show_parse(answer: Answer) -> Iterator[str]:
    if answer["status"] == "unparsed":
        yield f"Not understood: {answer['reason']}."
    elif not answer["abilities"]:
        yield "That is only reminder text."
    for ability in answer["abilities"]:
        yield bold(ability["kind"])
        yield from (wrapped(f"{name}: {text}", 2) for name, text in ability["parts"].items())


def _show_coverage(answer: Answer) -> Iterator[str]:
    yield bold(answer["answer"])
    for missing in sorted(answer["missing"], key=lambda missing: missing["reason"]):
        yield wrapped(f"{missing['card']}: {missing['text']} " + dim(f"({missing['reason']})"), 2)
