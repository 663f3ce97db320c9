"""The pages for deck checks, formats, corrective actions and rounds."""

from collections.abc import Callable
from typing import Any

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from resolver import JudgeError
from web.context import engine, judge
from web.desk import inputs

Json = dict[str, Any]

blueprint = Blueprint(
    "desk", __name__, template_folder="templates", static_folder="static", static_url_path="/static/desk"
)

_DECK_ERRORS = ("3.3", "3.4")


@blueprint.route("/deck", methods=["GET", "POST"])
def deck() -> ResponseReturnValue:
    file, form = request.files.get("file"), request.form
    given = file.read() if file else form.get("list", "")

    def check() -> Json:
        with engine() as ready:
            return ready.desk.check_deck(given, form.get("format", ""), form.get("on"))

    # A browser forgets the file, so its text goes into the box for the next check.
    text = given.decode("utf-8-sig", "replace") if isinstance(given, bytes) else given
    checking = check if request.method == "POST" else None
    errors = [each for each in judge().desk.infractions()["infractions"] if each["section"] in _DECK_ERRORS]
    return _page("deck", checking, text=text, errors=errors, formats=judge().desk.formats()["formats"])


@blueprint.get("/formats")
def formats() -> str:
    return render_template("desk/formats.html", formats=judge().desk.formats()["formats"])


@blueprint.get("/formats/<name>")
def one_format(name: str) -> str:
    return render_template("desk/format.html", answer=judge().desk.format(name))


@blueprint.get("/legality")
def legality() -> ResponseReturnValue:
    return _page("legality", lambda: judge().desk.legality(request.args.get("on")))


@blueprint.get("/corrections")
def corrections() -> ResponseReturnValue:
    what = request.args.get("what", "").strip()

    def correct() -> Json:
        with engine() as ready:
            return ready.desk.correction(what, inputs.decimal("minutes"))

    return _page("corrections", correct if what else None, **judge().desk.infractions())


@blueprint.get("/corrections/missed-trigger")
def missed_trigger() -> ResponseReturnValue:
    card = request.args.get("card", "").strip()

    def walk_through() -> Json:
        with engine() as ready:
            return ready.desk.missed_trigger(
                card, None, inputs.whole("turns_ago"), "opponents_turn" not in request.args
            )

    return _page("missed_trigger", walk_through if card else None)


@blueprint.get("/rounds")
def rounds() -> ResponseReturnValue:
    def work_out() -> Json | None:
        players, minutes = inputs.whole("players"), inputs.decimal("minutes")
        if minutes is not None:
            return judge().desk.time_extension(minutes, request.args.get("reason", "pause"))
        return None if players is None else judge().desk.rounds(players)

    return _page("rounds", work_out, swiss=judge().desk.swiss()["rows"])


def _page(name: str, answer: Callable[[], Json | None] | None, **context: Any) -> ResponseReturnValue:
    """A form with its answer, or with what was wrong and all that was typed."""
    try:
        given, problem = answer() if answer else None, None
    except JudgeError as error:
        given, problem = None, error.message
    page = render_template(f"desk/{name}.html", answer=given, problem=problem, typed=request.values, **context)
    return page, 400 if problem else 200
