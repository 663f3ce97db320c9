"""Whether the reader of descriptions was given a whole table. On less, it takes what is left out to be absent."""

from __future__ import annotations

import re

from resolver.payloads import Json

_DASH = re.compile(r"\s+[-–—]\s+")
# The size from which a text sets out a table, and that from which it can't be a call.
_WHOLE, _LARGE = 5, 8
# Few calls have as many words as the first of these, and next to none as the second.
_WORDY = (20, 24)
_AS_MUCH_AS_CAN_BE_DONE = "1.2.3"


def may_be_whole(text: str) -> bool:
    return bool(_DASH.search(text)) or len(text.split()) >= _WORDY[0]


def is_played_out(found: Json) -> bool:
    return bool(found["kind"] == "situation" and found["status"] == "resolved")


def is_whole(text: str, found: Json) -> bool:
    """A call leaves out what goes without saying. Played as it stands, it stops short, or an effect finds nothing."""
    if not is_played_out(found):
        return False
    if names_in_full(text, found):
        return _size(text, found) >= _WHOLE
    outcomes = found["outcomes"]
    stops = all(outcome["illegal"] for outcome in outcomes) and found["verdict"] != "no"
    idles = any(_AS_MUCH_AS_CAN_BE_DONE in step["rules"] for outcome in outcomes for step in outcome["steps"])
    return _size(text, found) > _LARGE if stops else _size(text, found) >= _WHOLE + (idles or _evades(text, found))


def is_settled(text: str, found: Json) -> bool:
    """Whether the reader of calls has nothing to add."""
    if not is_played_out(found):
        return False
    in_full, asks_nothing = names_in_full(text, found) > 0, text.endswith(".") and "?" not in text
    if in_full and asks_nothing:
        return True
    is_large = _size(text, found) >= _LARGE + _evades(text, found)
    return is_whole(text, found) and (is_large or (in_full and found["verdict"] is not None))


def _evades(text: str, found: Json) -> bool:
    """A ruling with no verdict may be beside the point of a question, so it takes more to count as whole."""
    return found["verdict"] is None and not text.endswith(".")


def names_in_full(text: str, found: Json) -> int:
    """How many cards are named as they are printed, with a dash before the version."""
    typed = _DASH.sub(" - ", text).casefold().replace("’", "'")
    return sum(" - " in name and name.casefold() in typed for name in found["cards"])


def _size(text: str, found: Json) -> int:
    """How much a description tells: its cards, actions, full names and length, and a player's numbers twice over."""
    told = [value for player in found["situation"]["players"].values() for value in player.values()]
    facts = sum(len(value) if isinstance(value, list) and value else 2 for value in told)
    length = sum(len(text.split()) >= words for words in _WORDY)
    return facts + len(found["situation"]["actions"]) + names_in_full(text, found) + length
