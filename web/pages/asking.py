"""The home page, and the answer to whatever is typed in its box."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from web import recent
from web.markup import as_typed
from web.pages.cards import show_card, show_pair
from web.pages.rulings import show_ruling

blueprint = Blueprint("asking", __name__)

EXAMPLES = (
    ("A situation", "I play Smash on their Stitch - New Dog, and they have Beast - Selfless Protector. What happens?"),
    ("A quick call", "Can a drying character sing?"),
    ("Two cards", "How do Dragon Fire and Aurora - Dreaming Guardian interact?"),
    ("Policy", "What is the penalty for drawing an extra card?"),
)


@blueprint.get("/")
def home() -> str:
    return render_template("home.html", examples=EXAMPLES)


@blueprint.get("/ask")
def ask() -> ResponseReturnValue:
    question = request.args.get("q", "").strip()
    if not question:
        return redirect(url_for(".home"))
    answer = recent.ask(question)
    if answer["kind"] == "situation" and "outcomes" in answer:
        return show_ruling(answer, question)
    if "findings" in answer and not answer["problem"]:
        return show_pair(answer, question)
    if answer["kind"] == "card" and "card" in answer:
        return show_card(answer, question)
    return render_template("answer.html", answer=answer, question=as_typed(question))


@blueprint.get("/desk")
def desk() -> str:
    return render_template("desk.html")
