"""Links that hold a whole situation: the format's version, a dot, then JSON, deflated, in URL-safe Base64.

People keep these links, so version 1 must open for ever. A new format takes a new number.
"""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any, NamedTuple

from resolver import Judge, JudgeError

VERSION = "1"
MAX_CHARACTERS = 30_000
MAX_INFLATED_BYTES = 200_000

_DAMAGED = "This link is damaged or cut short. Ask for it to be sent again."


class Linked(NamedTuple):
    situation: dict[str, Any]
    question: str = ""


def pack(situation: dict[str, Any], question: str = "") -> str:
    content = {"situation": situation} | ({"question": question} if question else {})
    text = json.dumps(content, separators=(",", ":"), ensure_ascii=False).encode()
    link = f"{VERSION}.{urlsafe_b64encode(zlib.compress(text, 9)).decode().rstrip('=')}"
    if len(text) > MAX_INFLATED_BYTES or len(link) > MAX_CHARACTERS:
        raise JudgeError("This situation is too big for a link. Use `lorcana-judge resolve` or the API.")
    return link


def unpack(link: str) -> Linked:
    version, _, packed = link.partition(".")
    if version != VERSION:
        newer = version.isdecimal() and packed
        raise JudgeError("This link was made by a newer Lorcana Judge. Upgrade to open it." if newer else _DAMAGED)
    match load(_inflated(packed)):
        case {"situation": dict(situation), **rest} if isinstance(question := rest.get("question", ""), str):
            return Linked(situation, question)
    raise JudgeError(_DAMAGED)


def load(text: str) -> Any:
    """YAML or JSON text, as data that a link or a JSON answer can hold."""
    data = Judge.load(text)
    try:
        return json.loads(json.dumps(data, default=str, ensure_ascii=False, allow_nan=False).encode())
    except (TypeError, ValueError, RecursionError):
        raise JudgeError("That holds something other than text, numbers, lists and keys with values.") from None


def _inflated(packed: str) -> str:
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(urlsafe_b64decode(packed[:MAX_CHARACTERS] + "=="), MAX_INFLATED_BYTES + 1)
        if len(text) > MAX_INFLATED_BYTES or len(packed) > MAX_CHARACTERS:
            raise JudgeError(f"This link holds too much: the limit is {MAX_INFLATED_BYTES:,} bytes once unpacked.")
        if inflater.eof:
            return text.decode()
    except (ValueError, zlib.error):
        pass
    raise JudgeError(_DAMAGED)
