"""The library's commands: sync, card, rule, define and search."""

from collections.abc import Iterator
from pathlib import Path

import click

from cli.output import Answer, answer_each, bold, dim, json_option, wrapped
from resolver import Judge


@click.command(epilog="\b\nExamples:\n  lorcana-judge sync\n  lorcana-judge sync --from ~/Downloads/rules.pdf")
@click.option(
    "--from",
    "origin",
    type=click.Path(path_type=Path),
    help="A folder or one file (PDF, text or JSON) to add to the library, instead of downloading.",
)
@json_option
@click.pass_obj
def sync(judge: Judge, origin: Path | None, as_json: bool) -> None:
    """Build or refresh the library of cards and rules."""
    answer_each([origin], judge.sync, show_sync, as_json)


@click.command(epilog="\b\nExample:\n  lorcana-judge card te ka heartless")
@click.argument("name", nargs=-1, required=True)
@json_option
@click.pass_obj
def card(judge: Judge, name: tuple[str, ...], as_json: bool) -> None:
    """Show a card's text, errata, rulings and legality."""
    answer_each([" ".join(name)], judge.card, show_card, as_json)


@click.command(
    epilog="\b\nExamples:\n  lorcana-judge rule 8.8.3\n  lorcana-judge rule TR 3.7\n  lorcana-judge rule PCG 2.1"
)
@click.argument("number", nargs=-1, required=True)
@click.option("--cr", "version", metavar="VERSION", help="Another version of the rules that the library holds.")
@json_option
@click.pass_obj
def rule(judge: Judge, number: tuple[str, ...], version: str | None, as_json: bool) -> None:
    """Show a rule, or a section of tournament policy."""
    answer_each([" ".join(number)], lambda typed: judge.rule(typed, version), show_passages, as_json)


@click.command(epilog="\b\nExample:\n  lorcana-judge define game state check")
@click.argument("term", nargs=-1, required=True)
@json_option
@click.pass_obj
def define(judge: Judge, term: tuple[str, ...], as_json: bool) -> None:
    """Define a glossary term or a keyword."""
    answer_each([" ".join(term)], judge.define, show_passages, as_json)


@click.command(epilog="\b\nExample:\n  lorcana-judge search missed trigger")
@click.argument("words", nargs=-1, required=True)
@click.option("--limit", type=click.IntRange(1, 200), default=10, show_default=True, help="How many to show.")
@json_option
@click.pass_obj
def search(judge: Judge, words: tuple[str, ...], limit: int, as_json: bool) -> None:
    """Search the rules, policy, rulings and card text."""
    answer_each([" ".join(words)], lambda typed: judge.search(typed, limit), show_hits, as_json)


def show_sync(answer: Answer) -> Iterator[str]:
    yield from (f"Imported: {title}" for title in answer["imported"])
    yield wrapped(answer["answer"])
    if answer["reworded"]:
        yield wrapped(f"Changed: {', '.join(answer['reworded'])}")


def show_card(answer: Answer) -> Iterator[str]:
    card = answer["card"]
    yield bold(card["full_name"])
    yield " • ".join([f"{'/'.join(card['inks'])} {card['type']}".strip(), *card["classifications"]])
    values = {
        "Cost": "cost",
        "Strength": "strength",
        "Willpower": "willpower",
        "Lore": "lore",
        "Move cost": "move_cost",
    }
    printed = [f"{label} {card[field]}" for label, field in values.items() if card[field] is not None]
    yield ", ".join([*printed, "inkable" if card["inkable"] else "not inkable"])
    yield f"\n{wrapped(card['text'] or 'No rules text.')}"
    notes = {
        "Our wording": [card["correction"]] if card["correction"] else [],
        "Errata": card["errata"],
        "Earlier wording": card["earlier_texts"],
        **{ruling["citation"]: [ruling["text"]] for ruling in answer["rulings"]},
    }
    yield from (f"\n{bold(label)}\n{wrapped(text, 2)}" for label, texts in notes.items() for text in texts)
    yield from (dim(wrapped(ruling["caution"])) for ruling in answer["rulings"][:1])
    yield "\n" + "; ".join(map(_standing, card["legality"]))
    yield wrapped("Printed in: " + ", ".join(dict.fromkeys(each["set_name"] for each in card["printings"])))
    yield dim(f"Card data of {answer['cards_date']}. CR {answer['rules_version']}.")


def show_passages(answer: Answer) -> Iterator[str]:
    if trail := [parent["title"] for parent in answer.get("parents", []) if parent["heading"]]:
        yield dim(" > ".join(trail))
    for passage in answer["passages"]:
        yield bold(f"{passage['citation']} {passage['title']}" if passage["heading"] else passage["citation"])
        if passage["text"]:
            yield wrapped(passage["text"], 2)
        yield from (wrapped(f"Example: {example}", 4) for example in passage["examples"])
    yield edition(answer) if answer["kind"] != "policy" else dim(f"Edition of {answer['passages'][0]['edition']}.")


def show_hits(answer: Answer) -> Iterator[str]:
    if not answer["passages"]:
        yield answer["answer"]
    for hit in answer["passages"]:
        numbered = hit["doc"] in ("cr", "tournament", "corrections")
        yield bold(hit["citation"]) + (f" ({hit['title']})" if numbered else "")
        if hit["snippet"]:
            yield wrapped(" ".join(hit["snippet"].split()), 2)
    yield edition(answer)


def edition(answer: Answer) -> str:
    """Which rules an answer shows."""
    if answer["rules_text"] == "official":
        return dim(f"CR {answer['rules_version']}, official text.")
    return dim(f"CR {answer['rules_version']}, from the built-in digest: our own words, not the official text.")


def _standing(legality: Answer) -> str:
    if legality["banned_since"]:
        return f"{legality['format']}: banned since {legality['banned_since']}"
    if legality["allowed_until"]:
        return f"{legality['format']}: rotated out on {legality['allowed_until']}"
    return f"{legality['format']}: {'legal' if legality['allowed'] else 'not legal'}"
