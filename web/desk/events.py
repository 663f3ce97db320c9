"""The event log's pages."""

import json
import secrets
from typing import Any
from urllib.parse import urlsplit

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from resolver import JudgeError
from web.context import judge
from web.desk import access, inputs

Json = dict[str, Any]

blueprint = Blueprint("events", __name__, url_prefix="/events")
blueprint.after_request(access.keep_private)

_ENTRIES_SHOWN = 200


@blueprint.before_request
def _refuse_other_sites() -> None:
    # A draft only fills in a form, and comes from pages that have no token.
    if request.method == "POST" and request.endpoint != "events.draft":
        access.check_form()


@blueprint.get("")
@blueprint.get("/join")
def start(problem: str | None = None) -> ResponseReturnValue:
    return _page("events", problem, events=access.joined())


@blueprint.post("")
def open_event() -> ResponseReturnValue:
    try:
        return _go(".share", id=_opened()["id"])
    except JudgeError as error:
        return start(error.message)


@blueprint.post("/join")
def join() -> ResponseReturnValue:
    try:
        event = judge().desk.events.event(request.form.get("key", ""))
    except JudgeError as error:
        return start(error.message)
    access.remember(event["key"])
    return _go(".log", id=event["id"])


@blueprint.route("/new", methods=["GET", "POST"])
def draft(problem: str | None = None) -> ResponseReturnValue:
    events = sorted(access.joined(), key=lambda event: event["id"] != request.values.get("event"))
    entries = [entry for event in events[:1] for entry in judge().desk.events.log(event["key"])["entries"]]
    players = sorted(filter(None, {entry["player"] for entry in entries}))
    # The entry that this one follows is given by number, which keeps a player's name out of the address.
    followed = [entry for entry in entries if str(entry["number"]) == request.args.get("after")]
    details = {field: entry[field] for entry in followed for field in ("round", "table", "player")}
    details |= {"judge": access.judge_name()} | _details()
    return _page("draft", problem, events=events, players=players, details=details)


@blueprint.post("/save")
def save() -> ResponseReturnValue:
    form = request.form
    try:
        event = access.event_with(form["event"]) if "event" in form else _opened()
        given: Json = _details() | {"once": form.get("once")}
        if "infraction" in form:
            late = inputs.decimal("minutes")
            saved = judge().desk.events.save_correction(
                event["key"], form["infraction"], form.get("action"), late, **given
            )
        else:
            ruling = (form.get(field, "") for field in ("question", "ruling", "rules_version"))
            saved = judge().desk.events.save_ruling(event["key"], *ruling, **given)
    except JudgeError as error:
        return draft(error.message)
    access.remember(event["key"])
    access.remember_judge(saved["judge"] or "")
    return _go(".entry", id=event["id"], number=saved["number"])


@blueprint.get("/<id>")
def log(id: str) -> ResponseReturnValue:
    found = judge().desk.events.log(access.event_with(id)["key"], request.args.get("q", ""))
    return _page("log", None, most=_ENTRIES_SHOWN, **found)


@blueprint.get("/<id>/share")
def share(id: str) -> ResponseReturnValue:
    import segno

    event = access.event_with(id)
    link = url_for(".join", _external=True, _anchor=event["key"])
    code = segno.make_qr(link).svg_inline(omitsize=True, light="#fff", title="QR code of the link", svgclass="qr")
    local = urlsplit(link).hostname in ("localhost", "127.0.0.1", "::1")
    return _page("share", None, event=event, link=link, code=code, local=local)


@blueprint.get("/<id>/<int:number>")
def entry(id: str, number: int, problem: str | None = None) -> ResponseReturnValue:
    event = access.event_with(id)
    return _page("entry", problem, event=event, entry=judge().desk.events.entry(event["key"], number))


@blueprint.post("/<id>/<int:number>")
def amend(id: str, number: int) -> ResponseReturnValue:
    key, form = access.event_with(id)["key"], request.form
    try:
        revision = inputs.whole("revision")
        judge().desk.events.amend(
            key, number, form.get("infraction"), form.get("action"), "withdrawn" in form, revision, **_details()
        )
    except JudgeError as error:
        return entry(id, number, error.message)
    return _go(".entry", id=id, number=number)


@blueprint.get("/<id>/export.<any(csv, json):kind>")
def export(id: str, kind: str) -> Response:
    key = access.event_with(id)["key"]
    if kind == "csv":
        response = as_spreadsheet(key)
    else:
        response = Response(
            json.dumps(judge().desk.events.log(key), indent=2, ensure_ascii=False), mimetype="application/json"
        )
    response.headers.set("Content-Disposition", "attachment", filename=f"event-{id}.{kind}")
    return response


@blueprint.post("/<id>/<any(leave, delete):what>")
def close(id: str, what: str) -> ResponseReturnValue:
    key = access.event_with(id)["key"]
    if what == "delete":
        if "sure" not in request.form:
            raise JudgeError("Nothing was deleted. Tick the box to confirm.")
        judge().desk.events.delete(key)
    access.forget(key)
    return _go(".start")


def as_spreadsheet(key: str) -> Response:
    # Excel needs the byte-order mark to read UTF-8.
    return Response(judge().desk.events.csv(key).encode("utf-8-sig"), mimetype="text/csv")


def _opened() -> Json:
    form = request.form
    event = judge().desk.events.open(
        form.get("name", ""), form.get("level", ""), f"{access.token()} {form.get('once')}"
    )
    access.remember(event["key"])
    return event


def _details() -> Json:
    return {field: request.form[field] for field in judge().choices()["details"] if field in request.form}


def _go(endpoint: str, **values: Any) -> ResponseReturnValue:
    return redirect(url_for(endpoint, **values), 303)


def _page(name: str, problem: str | None, **context: Any) -> ResponseReturnValue:
    choices = {
        "actions": judge().choices()["corrective_actions"],
        "infractions": judge().desk.infractions()["infractions"],
        "longest": judge().limits(),
    }
    form = {"typed": request.values, "token": access.token(), "once": secrets.token_hex(16), "problem": problem}
    return render_template(f"desk/{name}.html", **choices, **form, **context), 400 if problem else 200
