"""A ruling's page."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from urllib.parse import urljoin

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from resolver import JudgeError
from web import links, recent
from web.context import engine, judge
from web.markup import as_typed

Json = dict[str, Any]

blueprint = Blueprint("rulings", __name__)

# With more outcomes than this, the reader narrows them a decision at a time.
LINES_SHOWN = 8
_NOTHING_PLAYED = "Nothing has been played yet. Open the board and tap a card to act with it."
_ONE_EXAMPLE = "The table and the steps are only one example."


@blueprint.get("/ruling/<link>")
def ruling(link: str) -> Response:
    situation, question = links.unpack(link)
    # The situation governs. The question is shown only while it still reads as that situation.
    for read in (recent.ask, _describe) if question else ():
        with suppress(JudgeError):
            if (answer := read(question)).get("situation") == situation:
                return show_ruling(answer, question)
    with engine() as ready:
        return show_ruling(ready.resolve(situation))


def _describe(text: str) -> Json:
    with engine() as ready:
        return ready.describe(text)


@blueprint.route("/ruling", methods=["GET", "POST"])
def written() -> ResponseReturnValue:
    """A situation typed as YAML or JSON."""
    text = request.form.get("situation", "")
    if request.method == "GET":
        return render_template("written.html")
    try:
        situation = links.load(text)
        with engine() as ready:
            ready.board(situation)  # A fault is shown beside the text, which a link would lose.
            if "question" in situation:
                ready.resolve(situation)  # The board doesn't read it.
        return redirect(url_for(".ruling", link=links.pack(situation)), 303)
    except JudgeError as error:
        return render_template("written.html", text=text, problem=error.message), 400


def show_ruling(ruling: Json, question: str = "") -> Response:
    if not question and _is_untouched(ruling):
        ruling = ruling | {"status": "incomplete", "answer": _NOTHING_PLAYED}
    link = links.pack(ruling["situation"], question)
    address = url_for("rulings.ruling", link=link)
    is_an_example = bool(question) and ruling.get("verdict") == "depends"
    if is_an_example or (question and ruling["status"] != "resolved"):
        address = url_for("asking.ask", q=question)  # Its situation is one case, or only a part of what was said.
    permalink, question = urljoin(request.url, address), as_typed(question)
    caveat = _ONE_EXAMPLE if is_an_example else ""
    picked = request.args.getlist("pick")
    outcomes = [each for each in ruling["outcomes"] if each["choices"][: len(picked)] == picked]
    if not outcomes:
        picked, outcomes = [], ruling["outcomes"]
    next_choices = Counter(choice for each in outcomes for choice in each["choices"][len(picked) :][:1])
    narrowing = len(outcomes) > LINES_SHOWN and bool(next_choices)
    outcomes = [each for each in outcomes if not narrowing or each["choices"] == picked][:LINES_SHOWN]
    if ruling.get("more_outcomes"):
        # The others differ from it in one decision each, and those are shown side by side.
        outcomes = ruling["outcomes"][:1]
    page = render_template(
        "ruling.html",
        ruling=ruling,
        is_illegal=_is_illegal(ruling),
        deciding=_deciding(ruling),
        caveat=caveat,
        question=question,
        link=link,
        permalink=permalink,
        names=card_names(ruling),
        picked=picked,
        next_choices=next_choices if narrowing else {},
        outcomes=outcomes,
        reworded=judge().library.reworded(_cited(ruling)),
        as_yaml=_as_yaml(ruling["situation"]),
        plain_text="\n".join(_plain_text(ruling, question, caveat, outcomes, permalink)),
    )
    # The service worker keeps the page under its link too, for use offline.
    return Response(page, headers={} if picked else {"Content-Location": address})


def card_names(answer: Json) -> set[str]:
    """Every card that a ruling or a board has on its table."""
    tables = [answer.get("before", {}), answer.get("players", {}), *(o["players"] for o in answer.get("outcomes", ()))]
    names = {*(each["card"] for each in answer.get("missing", ())), *answer.get("cards", ())}
    for side in (side for table in tables for side in table.values()):
        names.update(side["hand"], side["deck"], side["discard"])
        names.update(name for card in side["play"] for name in (card["card"], *card["under"]))
    return names - {None}


def _is_untouched(ruling: Json) -> bool:
    """A table with no action would be called legal, which reads as a ruling on the play that was meant."""
    if ruling["status"] != "resolved" or ruling.get("verdict") is not None or ruling["situation"].get("actions"):
        return False
    return not any(each["steps"] for each in ruling["outcomes"])


def _is_illegal(ruling: Json) -> bool:
    """Whether that is the ruling. A verdict answers its own question, which may be whether the play is stopped."""
    if ruling.get("verdict") is not None:
        return False
    return bool(ruling["outcomes"]) and all(each["illegal"] for each in ruling["outcomes"])


def _deciding(ruling: Json) -> list[str]:
    if ruling.get("verdict") is not None:
        return [source["ref"] for source in ruling["sources"][:3]]
    return list(ruling["outcomes"][0]["illegal"]["rules"]) if _is_illegal(ruling) else []


def _cited(ruling: Json) -> list[str]:
    return list(dict.fromkeys(rule for each in ruling["outcomes"] for step in each["steps"] for rule in step["rules"]))


def _as_yaml(situation: Json) -> str:
    import yaml

    return yaml.safe_dump(situation, sort_keys=False, allow_unicode=True, default_flow_style=None)


def _plain_text(ruling: Json, question: str, caveat: str, outcomes: list[Json], permalink: str) -> Iterator[str]:
    yield f"{'Ruling' if ruling['status'] == 'resolved' else 'No ruling'}: {ruling['answer']}"
    if deciding := _deciding(ruling):
        yield f"[CR {', '.join(deciding)}]"
    if question:
        yield f"Question: {question}"
    if caveat:
        yield caveat
    if ruling["assumptions"]:
        yield f"Assumed: {' '.join(ruling['assumptions'])}"
    for number, part in enumerate(ruling.get("independent", ()), 1):
        yield f"\nDecision {number}, made on its own:"
        yield from (f"- {' '.join(branch['choices'])} {branch['summary']}" for branch in part)
    shared = ruling.get("shared_steps", 0)
    if shared:
        yield ""
        yield from _numbered(ruling["outcomes"][0]["steps"][:shared], 1)
    for outcome in outcomes if ruling["outcomes"][1:] else ():
        yield f"\nIf: {' '.join(outcome['choices'])}"
        yield from _numbered(outcome["steps"][shared:], shared + 1)
    if ruling.get("more_outcomes"):
        yield "\nThat is one way that it can go. There are too many to list."
    elif left_out := len(ruling["outcomes"]) - len(outcomes):
        yield f"\n{left_out} more outcomes are at the link."
    yield f"\nComprehensive Rules {ruling['rules_version']}. Lorcana Judge is unofficial.\n{permalink}"


def _numbered(steps: list[Json], first: int) -> Iterator[str]:
    return (f"{n}. {step['text']} [CR {', '.join(step['rules'])}]" for n, step in enumerate(steps, first))
