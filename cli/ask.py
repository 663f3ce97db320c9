"""The command that takes any question."""

from collections.abc import Iterator

import click

from cli.lookups import edition, show_card, show_passages
from cli.output import Answer, answer_each, bold, dim, json_option, wrapped
from cli.rulings import show_deciding_rules, show_interaction, show_ruling
from resolver import Judge

_RULE_PREFIXES = {"cr": "", "tournament": "TR ", "corrections": "PCG "}


@click.command(epilog='Example: lorcana-judge ask "can a drying character sing"')
@click.argument("question", nargs=-1, required=True)
@json_option
@click.pass_obj
def ask(judge: Judge, question: tuple[str, ...], as_json: bool) -> None:
    """Answer anything typed in plain English. "-" reads one question a line."""
    answer_each(_lines() if question == ("-",) else [" ".join(question)], judge.ask, show_answer, as_json)


def _lines() -> Iterator[str]:
    """Of a line that is too long, only enough is kept to have it refused."""
    stream = click.open_file("-", encoding="utf-8-sig", errors="replace")
    longest = Judge.limits()["ask"]
    while line := stream.readline(longest + 2):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = stream.readline(1 << 20)
        yield line.removesuffix("\n")


def show_answer(answer: Answer) -> Iterator[str]:
    if answer["problem"]:
        yield from _show_unsettled(answer)
    elif "outcomes" in answer:
        yield from show_ruling(answer)
    elif "findings" in answer:
        yield from show_interaction(answer)
    elif "card" in answer and answer["kind"] == "card":
        yield from _show_card(answer)
    elif answer["status"] == "incomplete":
        yield from _show_unsettled(answer)
    elif "parents" in answer:
        yield from show_passages(answer)
    else:
        yield bold(wrapped(answer["answer"]))
        yield from show_deciding_rules(answer)
        yield from _show_sources(answer)


def _show_unsettled(answer: Answer) -> Iterator[str]:
    """Why there is no answer, the ways forward, and only then a rule that may bear on it."""
    lead, options = answer["problem"] or answer["answer"], answer["options"]
    if options and options[0]["cards"]:
        yield bold(wrapped(f"{lead} Say which:"))
        yield from (wrapped(f"- {option['label']}", 2) for option in options)
        yield dim(wrapped(f"For the first, ask: {options[0]['ask']}"))
    else:
        yield bold(wrapped(lead))
        for number, option in enumerate(options, 1):
            reading = " ".join(option["reading"])
            yield wrapped(f"{number}. {reading or option['answer']}", 2)
            if reading:
                yield wrapped(f"Then: {option['answer']}", 5)
            yield dim(wrapped(f"Ask: {option['ask']}", 5))
    if answer["hint"]:
        yield "\n" + wrapped(f"This may help. {answer['hint']}")
    yield from _show_sources(answer)


def _show_card(answer: Answer) -> Iterator[str]:
    if answer["lead"]:
        yield bold(wrapped(answer["lead"])) + "\n"
    yield from show_card(answer)


def _show_sources(answer: Answer) -> Iterator[str]:
    """The passages that the answer didn't read out, and where to go next."""
    said = " ".join(answer["answer"].split())
    for passage in answer["passages"]:
        text = " ".join(passage.get("snippet", passage["text"]).split())
        if text and text not in said:
            numbered = passage["doc"] in _RULE_PREFIXES and passage["title"]
            yield "\n" + bold(passage["citation"]) + (f" ({passage['title']})" if numbered else "")
            yield wrapped(text, 2)
            if "caution" in passage:
                yield dim(wrapped(passage["caution"], 2))
    if answer["sources"]:
        yield ""
    if section := answer["section"]:
        command = f"lorcana-judge rule {_RULE_PREFIXES[section['doc']]}{section['ref']}"
        yield dim(wrapped(f"The whole section, {section['title']}: {command}"))
    if answer["related"]:
        yield dim(wrapped(f"Related terms: {', '.join(answer['related'])}"))
    if answer["sources"]:
        yield edition(answer)
