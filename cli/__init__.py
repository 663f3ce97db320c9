"""The `lorcana-judge` command: thin commands over `resolver.Judge`."""

import click

from cli import lookups
from cli.output import StderrProgress, spell_out_missing_symbols
from resolver import Judge

EXAMPLES = """\b
Examples:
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
    spell_out_missing_symbols()
    context.obj = Judge(progress=StderrProgress())


for command in (lookups.sync, lookups.card, lookups.rule, lookups.define, lookups.search):
    main.add_command(command)
