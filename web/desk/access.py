"""Who may open an event, and whether a form came from our own page.

A key is never part of an address, so no log, referrer or history has it. A shared link carries it after the #, which
browsers don't send. From then on it is in a cookie that scripts can't read.
"""

import secrets
from contextlib import suppress
from typing import Any

from flask import Response, g, request
from werkzeug.exceptions import Forbidden

from resolver import UnknownEvent
from web.context import judge

Json = dict[str, Any]

MOST_JOINED = 10
_KEYS, _TOKEN, _JUDGE = "event-keys", "event-forms", "event-judge"
_DAYS_KEPT = 30


def joined() -> list[Json]:
    """The events whose keys this browser holds, latest first."""
    events = []
    for key in _keys():
        with suppress(UnknownEvent):
            events.append(judge().desk.events.event(key))
    return events


def event_with(id: str) -> Json:
    for event in joined():
        if event["id"] == id:
            return event
    raise Forbidden("This browser doesn't hold that event's key. Open the link or QR code that was shared with you.")


def remember(key: str) -> None:
    g.keys = list(dict.fromkeys([key, *_keys()]))[:MOST_JOINED]


def forget(key: str) -> None:
    g.keys = [each for each in _keys() if each != key]


def judge_name() -> str:
    """The name that this browser last saved an entry under."""
    return request.cookies.get(_JUDGE, "")


def remember_judge(name: str) -> None:
    g.judge_name = name


def token() -> str:
    """Each form repeats this cookie, which another site can't read."""
    return str(g.setdefault("token", request.cookies.get(_TOKEN) or secrets.token_hex(16)))


def check_form() -> None:
    from_here = request.headers.get("Sec-Fetch-Site", "same-origin") == "same-origin"
    if not (from_here and secrets.compare_digest(request.form.get("token", "").encode(), token().encode())):
        raise Forbidden("That form didn't come from this site, or cookies are off. Go back, reload and send it again.")


def keep_private(response: Response) -> Response:
    response.headers["Cache-Control"] = "no-store"
    cookies = {_KEYS: ".".join(g.keys)} if "keys" in g else {}
    cookies |= {_TOKEN: g.token} if "token" in g else {}
    cookies |= {_JUDGE: g.judge_name} if "judge_name" in g else {}
    for name, value in cookies.items():
        lifetime = _DAYS_KEPT * 24 * 3600
        response.set_cookie(
            name, value, lifetime, path="/events", secure=request.is_secure, httponly=True, samesite="Lax"
        )
    return response


def _keys() -> list[str]:
    return [key for key in request.cookies.get(_KEYS, "").split(".")[:MOST_JOINED] if key]
