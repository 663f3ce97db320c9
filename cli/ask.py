"""The command that takes any question."""

import click

from cli.output import answer_each, json_option
from cli.rulings import show_ruling
from resolver import Judge


@click.command(epilog='Example: lorcana-judge ask "does ward stop a board wipe"')
@click.argument("question")
@json_option
@click.pass_obj
def ask(judge: Judge, question: str, as_json: bool) -> None:
    """Answer anything typed in plain English. "-" reads one question a line."""
    questions = click.get_text_stream("stdin") if question == "-" else [question]
    answer_each(questions, judge.describe, show_ruling, as_json)
