"""From a file or a pasted list, in whatever wrapping a deck site gave it, to lines of text."""

import base64
import json
import re
from collections.abc import Iterator
from typing import Any
from unicodedata import normalize
from urllib.parse import unquote

from rules_db.errors import JudgeError
from rules_db.names import key

MOST_BYTES = 500_000
MOST_LINES = 1_000

NAME_COLUMNS = {"name", "card", "cardname", "fullname", "cardtitle", "nickname", "character"}
VERSION_COLUMNS = {"version", "subtitle", "title", "cardversion"}
COUNT_COLUMNS = {"count", "qty", "quantity", "copies", "amount", "cardcount", "numberofcopies"}

_SAVE_AGAIN = 'Save it as plain text or as "CSV UTF-8", or paste the list.'
_CODE = re.compile(r"(?:^|[?&]id=)([\w+/%=-]{16,})(?=&|\s*$)", re.MULTILINE | re.ASCII)


def lines_of(source: str | bytes) -> list[str]:
    if len(source) > MOST_BYTES:
        raise JudgeError(f"A deck list can be at most {MOST_BYTES // 1000} KB. This is larger.")
    text = re.sub(r"(?m)^```\w*\s*?$", "", normalize("NFKC", _text(source).replace("´", "'")))
    lines = _from_json(text) if re.match(r'\s*(\{|\[\s*[{"])', text) else _from_code(text) or text.splitlines()
    if sum(bool(key(line[:100])) for line in lines) > MOST_LINES:
        raise JudgeError(f"A deck list can have at most {MOST_LINES:,} lines. Is this a whole collection?")
    return lines


def _text(source: str | bytes) -> str:
    try:
        text = (source if isinstance(source, bytes) else source.encode()).decode("utf-8-sig")
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise JudgeError(f"This is not UTF-8 text: it may be UTF-16, a Windows code page or a workbook. {_SAVE_AGAIN}")
    return text


def _from_code(text: str) -> list[str]:
    """Inktable links and Pixelborn codes hold the whole list in base64, as Name$4|Name$2|."""
    for code in _CODE.findall(text):
        try:
            packed = base64.urlsafe_b64decode(unquote(code) + "==").decode()
        except ValueError:
            continue
        if re.search(r"\$\d+\|", packed):
            return [" ".join(reversed(entry.rsplit("$", 1))) for entry in packed.split("|")]
    return []


def _from_json(text: str) -> list[str]:
    try:
        return [line.encode(errors="replace").decode() for line in _cards_in(json.loads(text))]
    except (ValueError, RecursionError) as error:
        raise JudgeError(f"This starts like JSON but isn't: {error}. Export the deck again.") from None


def _cards_in(value: Any) -> Iterator[str]:
    if isinstance(value, list):
        for each in value:
            yield from [each] if isinstance(each, str) else _cards_in(each)
    elif isinstance(value, dict):
        yield from _cards_in_object(value)


def _cards_in_object(value: dict[str, Any]) -> Iterator[str]:
    fields = {key(name): each for name, each in value.items()}
    count, name, version = (_field(fields, names) for names in (COUNT_COLUMNS, NAME_COLUMNS, VERSION_COLUMNS))
    parts = {label: each for label, each in value.items() if isinstance(each, list | dict)}
    if count and not name and isinstance(fields.get("card"), dict):
        yield from _cards_in_object(fields["card"] | {"count": count})
    elif "containedobjects" in fields:  # Tabletop Simulator: a stack, and then one object a copy
        yield from _cards_in(fields["containedobjects"])
    elif "cardid" in fields and ("nickname" in fields or "transform" in fields):
        yield f"1 {fields.get('nickname') or 'unnamed object'}"
    elif count and name and not any(_holds_objects(each) for each in parts.values()):
        yield f"{count} {name} {'' if key(name).endswith(key(version)) else version}"
    elif value and all(type(each) is int for each in value.values()):
        yield from (f"{each} {label}" for label, each in value.items())
    elif name and not parts and not count:
        yield f"{name} {version}"
    else:
        for label, each in parts.items():
            yield from () if key(label) in ("sideboard", "maybeboard", "customdeck") else _cards_in(each)


def _holds_objects(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(each, dict) for each in value)


def _field(fields: dict[str, Any], names: set[str]) -> str:
    found = [str(each) for name, each in fields.items() if name in names and isinstance(each, str | int | float)]
    return max(found, key=len, default="")
