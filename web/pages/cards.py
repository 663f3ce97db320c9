"""A card's page, and the findings for two cards."""

from contextlib import suppress
from typing import Any

from flask import Blueprint, Response, jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from resolver import JudgeError
from web import links, recent
from web.context import judge

Json = dict[str, Any]

blueprint = Blueprint("cards", __name__)

_MOST_FOUND = 30


@blueprint.get("/cards")
def find() -> ResponseReturnValue:
    """The one card that the words name, or else those whose name or text has them."""
    words, library = request.args.get("q", "").strip(), judge().library
    found: list[str] = []
    if words:
        try:
            return redirect(url_for(".card", name=library.card(words).full_name))
        except JudgeError as error:
            found = getattr(error, "candidates", None) or [
                hit.passage.ref for hit in library.search(words, ["card"], _MOST_FOUND)
            ]
            found = found or getattr(error, "suggestions", [])
    return render_template("cards.html", words=words, found=found[:_MOST_FOUND], more=len(found) > _MOST_FOUND)


@blueprint.get("/cards/<path:name>")
def card(name: str) -> str:
    return show_card(judge().card(name))


@blueprint.get("/card-names.json")
def names() -> Response:
    """For completing names in the browser, where it is instant on any connection."""
    response = jsonify(judge().library.card_names(quest=True))
    response.cache_control.max_age = 600
    return response


@blueprint.get("/pair")
def pair() -> ResponseReturnValue:
    first, second = (request.args.get(key, "").strip() for key in ("first", "second"))
    if not (first and second):
        return render_template("pair.html", typed=(first, second))
    try:
        answer = recent.interact(first, second)
    except JudgeError as error:
        return render_template("pair.html", typed=(first, second), problem=error.message), 400
    return show_pair(answer)


def show_pair(answer: Json, question: str = "") -> str:
    findings = [finding | {"link": links.pack(finding["situation"])} for finding in answer["findings"]]
    typed = (answer["cards"] * 2)[:2]
    return render_template("pair.html", answer=answer, question=question, findings=findings, typed=typed)


def show_card(answer: Json, question: str = "") -> str:
    card = answer["card"]
    reading = judge().reading(card["full_name"])
    keywords = []
    for keyword in reading["keywords"]:
        with suppress(JudgeError):
            keywords.append((keyword, judge().define(keyword)["passages"]))
    on_board = links.pack({"players": {"me": {"hand": [card["full_name"]]}, "opp": {}}})
    shown = {"card": card, "reading": reading, "keywords": keywords, "on_board": on_board}
    return render_template("card.html", answer=answer, question=question, **shown)
