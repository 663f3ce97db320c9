"""Numbers from a query or a form. An empty field is None."""

import re

from flask import request

from resolver import JudgeError, quoted


def whole(name: str) -> int | None:
    typed = _typed(name, r"[0-9]{1,6}", "a whole number")
    return int(typed) if typed else None


def decimal(name: str) -> float | None:
    typed = _typed(name, r"[0-9]{1,4}([.,][0-9]{1,2})?", "a number, such as 4 or 2.5")
    return float(typed.replace(",", ".")) if typed else None


def _typed(name: str, pattern: str, wanted: str) -> str:
    typed = request.values.get(name, "").strip()
    if typed and not re.fullmatch(pattern, typed):
        raise JudgeError(f"Give the {name.replace('_', ' ')} as {wanted}, not {quoted(typed)}.")
    return typed
