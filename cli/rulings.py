"""The commands that give rulings."""

from collections.abc import Iterator
from pathlib import Path

import click

from cli.output import Answer, answer_each, bold, dim, json_option, wrapped
from resolver import Judge, JudgeError

_MAX_BYTES = 1_000_000
_OUTCOMES_SHOWN = 12


@click.command(epilog="Example: lorcana-judge resolve situation.yaml")
@click.argument("files", nargs=-1, required=True, type=click.Path(allow_dash=True, path_type=Path))
@json_option
@click.pass_obj
def resolve(judge: Judge, files: tuple[Path, ...], as_json: bool) -> None:
    """Rule on situation files: .yaml, .json, or plain English in .txt. "-" is YAML on standard input."""

    def rule_on(file: Path) -> Answer:
        try:
            text = _read(file)
            return judge.describe(text) if file.suffix.lower() == ".txt" else judge.resolve(text)
        except JudgeError as error:
            error.message = f"{file}: {error.message}"
            raise

    answer_each(files, rule_on, show_ruling, as_json)


def _read(file: Path) -> str:
    try:
        with click.open_file(str(file), "rb") as stream:
            content: bytes = stream.read(_MAX_BYTES + 1)
        if len(content) > _MAX_BYTES:
            raise JudgeError(f"The file is too big: the limit is {_MAX_BYTES:,} bytes.")
        return content.decode("utf-8-sig")
    except OSError as error:
        raise JudgeError(f"Can't read the file: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise JudgeError("The file isn't UTF-8 text. Save it as UTF-8 and try again.") from None


@click.command(epilog='Example: lorcana-judge interact Smash "Beast - Selfless Protector"')
@click.argument("first")
@click.argument("second")
@json_option
@click.pass_obj
def interact(judge: Judge, first: str, second: str, as_json: bool) -> None:
    """Explain how two cards interact."""
    answer_each([(first, second)], lambda pair: judge.interact(*pair), show_interaction, as_json)


def show_ruling(ruling: Answer) -> Iterator[str]:
    yield bold(wrapped("Incomplete: " * (ruling["status"] == "incomplete") + ruling.get("lead", ruling["answer"])))
    yield from (wrapped(f"- {case}", 2) for case in ruling.get("cases", ()))
    yield from show_deciding_rules(ruling)
    if ruling.get("verdict") == "depends" and "reading" in ruling:
        yield "\nThe table and the steps are only one example."
    for title, key in (("Read as", "reading"), ("Assumed", "assumptions")):
        if ruling.get(key):
            yield f"\n{title}:"
            yield from (wrapped(f"- {line}", 2) for line in ruling[key])
    outcomes, shared = ruling.get("outcomes", []), ruling.get("shared_steps", 0)
    if outcomes and shared:
        yield ""
        yield from _steps(outcomes[0]["steps"][:shared], 1)
    for number, part in enumerate(ruling.get("independent", ()), 1):
        yield "\n" + bold(f"Decision {number}, made on its own:")
        yield from (wrapped(f"- {' '.join(branch['choices'])} {branch['summary']}", 2) for branch in part)
    shown = 1 if ruling.get("more_outcomes") else _OUTCOMES_SHOWN
    for number, outcome in enumerate(outcomes[:shown] if outcomes[1:] else (), 1):
        yield "\n" + bold(wrapped(f"Outcome {number}: {' '.join(outcome['choices'])}"))
        yield from _steps(outcome["steps"][shared:], shared + 1)
    if ruling.get("more_outcomes"):
        yield "\nThe other outcomes are too many to list. Give `decisions` to see the steps of any one."
    elif outcomes[_OUTCOMES_SHOWN:]:
        yield f"\n{len(outcomes) - _OUTCOMES_SHOWN} more outcomes. Narrow them with `choose`, or see all with --json."
    yield dim(f"\nComprehensive Rules {ruling['rules_version']}")


def show_deciding_rules(answer: Answer) -> Iterator[str]:
    if answer.get("verdict") is not None and (rules := [source["ref"] for source in answer["sources"][:3]]):
        yield f"[CR {', '.join(rules)}]"


def _steps(steps: list[Answer], first: int) -> Iterator[str]:
    for number, step in enumerate(steps, first):
        yield wrapped(f"{number:>2}. {step['text']} " + dim(f"[CR {', '.join(step['rules'])}]"))


def show_interaction(answer: Answer) -> Iterator[str]:
    yield bold(wrapped(answer["answer"]))
    for number, finding in enumerate(answer.get("findings", []), 1):
        yield wrapped(f"{number:>2}. {finding['summary']} " + dim(f"[CR {', '.join(finding['rules'])}]"))
    for ruling in answer.get("rulings", []):
        yield "\n" + bold(ruling["title"])
        yield wrapped(ruling["text"], 2)
    yield dim(f"\nComprehensive Rules {answer['rules_version']}")
