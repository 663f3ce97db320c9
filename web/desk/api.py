"""The desk's part of the JSON API. An event's key goes in the header `Authorization: Bearer KEY`."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from flask import Blueprint, Response, request
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import Unauthorized

from resolver import Judge, JudgeError, UnknownEvent, quoted
from web import openapi
from web.context import engine, judge
from web.desk import inputs
from web.desk.access import keep_private
from web.desk.events import as_spreadsheet

Json = dict[str, Any]
View = Callable[..., Any]

OPENAPI_PATHS: dict[str, Json] = {}

blueprint = Blueprint("desk_api", __name__, url_prefix="/api/v1")
blueprint.after_request(keep_private)

_TYPES = {"string": (str,), "integer": (int,), "number": (int, float), "boolean": (bool,)}
_DETAILS = dict.fromkeys(Judge.choices()["details"], "string") | dict.fromkeys(("round", "table"), "string integer")
_ON = "(The day, as YYYY-MM-DD; default today)"
_KEY = {"name": "Authorization", "in": "header", "required": True, "description": "Bearer, and the event's key"}


def _endpoint(
    method: str, route: str, needs: Json | None = None, may_have: Json | None = None, **query: str
) -> Callable[[View], View]:
    """`needs` and `may_have` are a JSON body's fields and types. They reach the view as keyword arguments."""
    fields = {name: kinds.split() for name, kinds in ((needs or {}) | (may_have or {})).items()}

    def register(view: View) -> View:
        path, operation = openapi.operation(f"{blueprint.url_prefix}{route}", view, "Answer", "", query)
        if fields:
            properties = {name: {"type": kinds} for name, kinds in fields.items()}
            schema = {"type": "object", "required": list(needs or ()), "properties": properties}
            operation["requestBody"] = {"required": True, "content": {"application/json": {"schema": schema}}}
        if route.split("/")[1] == "event":
            operation["parameters"].append(_KEY | {"schema": {"type": "string"}})
        if route.endswith(".csv"):
            operation["responses"]["200"]["content"] = {"text/csv": {}}
        OPENAPI_PATHS.setdefault(path, {})[method] = operation

        @wraps(view)
        def checked(**path_values: Any) -> Any:
            return view(**path_values, **(_body(fields, needs or {}) if fields else {}))

        return blueprint.route(route, methods=[method])(checked)

    return register


@_endpoint("post", "/deck", {"list": "string", "format": "string"}, {"on": "string"})
def check_deck(list: str, format: str, on: str | None = None) -> Json:
    """Check a deck list."""
    with engine() as ready:
        return ready.desk.check_deck(list, format, on)


@_endpoint("get", "/formats")
def formats() -> Json:
    """Every format in outline."""
    return judge().desk.formats()


@_endpoint("get", "/formats/<name>", on=_ON)
def one_format(name: str) -> Json:
    """One format's rules."""
    return judge().desk.format(name, request.args.get("on"))


@_endpoint("get", "/legality", on=_ON)
def legality() -> Json:
    """Banned cards and rotation."""
    return judge().desk.legality(request.args.get("on"))


@_endpoint("get", "/infractions")
def infractions() -> Json:
    """The infractions of the Play Correction Guidelines."""
    return judge().desk.infractions()


@_endpoint("get", "/correction", what="What happened, or an infraction's name or section", minutes="(Minutes late)")
def correction() -> Json:
    """The corrective action, remedy and upgrades."""
    with engine() as ready:
        return ready.desk.correction(request.args.get("what", ""), inputs.decimal("minutes"))


@_endpoint(
    "get",
    "/missed-trigger",
    card="A card's name",
    ability="(One ability's name)",
    turns_ago="(0 is this turn)",
    opponents_turn="(true if it should have happened in the other player's turn)",
)
def missed_trigger() -> Json:
    """The remedy for a card's missed trigger, step by step."""
    asked, own_turn = request.args, request.args.get("opponents_turn", "").lower() not in ("true", "1", "yes")
    with engine() as ready:
        return ready.desk.missed_trigger(
            asked.get("card", ""), asked.get("ability"), inputs.whole("turns_ago"), own_turn
        )


@_endpoint("get", "/rounds", players="How many play in the first round")
def rounds() -> Json:
    """Swiss rounds and the top cut."""
    return judge().desk.rounds(inputs.whole("players") or 0)


@_endpoint("get", "/time-extension", minutes="The minutes lost", reason="(pause, deck-check or tardiness)")
def time_extension() -> Json:
    """The time to add to a match."""
    if (minutes := inputs.decimal("minutes")) is None:
        raise JudgeError("The query needs `minutes`.")
    return judge().desk.time_extension(minutes, request.args.get("reason", "pause"))


@_endpoint("post", "/events", {"name": "string"}, {"level": "string"})
def open_event(**given: str) -> Json:
    """Open an event. The answer has its key."""
    return judge().desk.events.open(**given)


@_endpoint("get", "/event", q="(Only the entries with these words)")
def event_log() -> Json:
    """An event's entries with their history, and who is one Warning from a Game Loss."""
    return judge().desk.events.log(_key(), request.args.get("q", ""))


@_endpoint("get", "/event/export.csv")
def event_as_csv() -> Response:
    """An event's entries as a spreadsheet."""
    return as_spreadsheet(_key())


@_endpoint(
    "post",
    "/event/rulings",
    {"question": "string"},
    {"ruling": "string", "rules_version": "string", "once": "string", **_DETAILS},
)
def save_ruling(**given: Any) -> Json:
    """Save a ruling. With no `ruling`, the question is asked. A repeat with the same `once` adds nothing."""
    if "ruling" in given:
        return judge().desk.events.save_ruling(_key(), **given)
    with engine() as ready:
        return ready.desk.events.save_ruling(_key(), **given)


@_endpoint(
    "post",
    "/event/corrections",
    {"infraction": "string"},
    {"action": "string", "minutes_late": "number", "once": "string", **_DETAILS},
)
def save_correction(**given: Any) -> Json:
    """Save a corrective action for a `player`. A repeat with the same `once` adds nothing."""
    return judge().desk.events.save_correction(_key(), **given)


@_endpoint(
    "patch",
    "/event/entries/<int:number>",
    may_have={"infraction": "string", "action": "string", "withdrawn": "boolean", "revision": "integer", **_DETAILS},
)
def amend_entry(number: int, **given: Any) -> Json:
    """Amend an entry, keeping its history."""
    return judge().desk.events.amend(_key(), number, **given)


@_endpoint("delete", "/event")
def delete_event() -> Json:
    """Delete an event and its entries."""
    return judge().desk.events.delete(_key())


def _key() -> str:
    try:
        return str(judge().desk.events.event((request.authorization and request.authorization.token) or "")["key"])
    except UnknownEvent as error:
        message = f"{error.message} Send the key as `Authorization: Bearer KEY`."
        raise Unauthorized(message, www_authenticate=WWWAuthenticate("bearer")) from None


def _body(fields: dict[str, list[str]], needed: Json) -> Json:
    """Only a body sent as application/json is read, which a form on another site can't do."""
    try:
        body = request.get_json(silent=True)
    except RecursionError:
        body = None
    if not isinstance(body, dict):
        raise JudgeError("Send a JSON object, with the header `Content-Type: application/json`.")
    given = {name: value for name, value in body.items() if value is not None}
    for name, value in given.items():
        if name not in fields:
            raise JudgeError(f"The body has an unknown field, {quoted(name)}. It may have: {', '.join(fields)}.")
        if not any(type(value) in _TYPES[kind] for kind in fields[name]):
            raise JudgeError(f"`{name}` must be of type {' or '.join(fields[name])}.")
    if missing := [name for name in needed if name not in given]:
        raise JudgeError(f"The body needs `{missing[0]}`.")
    return given
