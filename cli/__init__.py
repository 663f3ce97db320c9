"""The `lorcana-judge` command: thin commands over `resolver.Judge`."""

import atexit
import gc

import click

from cli import ask, desk, events, language, lookups, rulings, serve
from cli.output import StderrProgress, spell_out_missing_symbols
from resolver import Judge

EXAMPLES = """\b
Examples:
  lorcana-judge serve
  lorcana-judge ask "does ward stop a board wipe"
  lorcana-judge resolve situation.yaml
  lorcana-judge card "mim fox"
  lorcana-judge rule 8.8.3
  lorcana-judge define ward
  lorcana-judge search extra card drawn
  lorcana-judge sync --from ~/Downloads/rules.pdf

The library is kept in LORCANA_JUDGE_HOME (default: your user data folder) and is built on first use.
"""


@click.group(epilog=EXAMPLES, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="lorcana-judge", prog_name="lorcana-judge")
@click.pass_context
def main(context: click.Context) -> None:
    """A free, unofficial rules assistant for Disney Lorcana."""
    _collect_less_garbage()
    spell_out_missing_symbols()
    context.obj = Judge(progress=StderrProgress())


def _collect_less_garbage() -> None:
    """Most of what a command makes is code and tables, which it keeps until it exits."""
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)


_ANSWERS = (ask.ask, rulings.resolve, rulings.interact, lookups.card, lookups.rule, lookups.define, lookups.search)
for command in (*_ANSWERS, language.parse, language.coverage, lookups.sync, serve.serve, *desk.COMMANDS, events.event):
    main.add_command(command)
