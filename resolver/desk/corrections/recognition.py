"""Which infraction a description is of, and the minutes that it gives."""

import re

from resolver.desk.corrections.cues import CUES
from rules_db.names import fold

_NAMES = {
    "2.1": "missed triggers?", "2.2": "hidden information error", "2.3": "card count error",
    "2.4": "general rules? error", "3.3": "(?:deck|registration) error minor|minor deck(?: registration)? error",
    "3.4": "(?:deck|registration) error major|major deck(?: registration)? error", "3.5": "limited error",
    "3.6": "communication error", "4.1": "unsporting (?:conduct )?minor|minor unsporting",
    "4.2": "unsporting (?:conduct )?major|major unsporting", "4.3": "unsporting (?:conduct )?severe|severe unsporting",
    "4.5": "improper match result",
}  # fmt: skip
_ASKS_FOR_A_PENALTY = r"penal|infraction|warning|caution\b|game loss|match loss|dq\b|disqualif|corrective|remedy|rewind"
_WAS_AN_ERROR = (
    r"accident|mistake|oops|in error|wrongly|should have been|shouldnt have|than (?:\w+ ){1,2}should"
    r"|wasnt supposed"
    r"|(?:we|nobody|no one) (?:only |just )?"
    r"(?:noticed|caught|reali[sz]ed)|(?:noticed|caught|reali[sz]ed) (?:it )?(?:\w+ ){0,2}later|the fix\b"
    r"|(?:we|i) fix"
)
_ASKS_LEAVE = (
    r"^(?:can|may|could|do|does|is|are|am|must|should|will|would|when|which|who|why|how (?:many|much|does))\b"
    r"|\b(?:can|may) (?:i|you|we|they)\b"
)
_THEN_ASKS_A_RULE = r"(?i)(?:[,.;] ?|\bso )(?:does|do|will|would) (?!i\b|we\b|they\b|s?he\b)"


def infractions_in(description: str, *, known_error: bool) -> list[str]:
    """The sections that fit, best first. Without `known_error`, a question on the rules of the game fits none."""
    words = fold(description[:2000])
    named = [section for section, name in _NAMES.items() if _has(name, words)]
    penalty = known_error or _has(_ASKS_FOR_A_PENALTY, words)
    wrong = penalty or _has(_WAS_AN_ERROR, words)
    if not wrong and (re.search(_ASKS_LEAVE, words) or re.search(_THEN_ASKS_A_RULE, description[:2000])):
        return named
    if not penalty and _has(r"take ?back|take (?:\w+ ){1,2}back|undo", words):
        return named
    cued = [cue.section for cue in CUES if (cue.sure or wrong) and all(_has(each, words) for each in cue.patterns)]
    intent = ["4.4"] if "4.4" in cued else []
    return list(dict.fromkeys(intent + named + cued))


def asks_about_repeats(question: str) -> bool:
    words = fold(question[:2000])
    return _has("warnings?", words) and _has(
        r"second|third|2nd|3rd|another|upgrad|how many|repeat|(?:two|three|2|3) warn", words
    )


def minutes_in(text: str) -> float | None:
    """The length of time that a text gives: "5 min", "2m30s", "2:30", "ten minutes" or "90 seconds"."""
    words = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen".split()  # noqa: SIM905
    numbers = {word: number for number, word in enumerate(words)} | {"a": 1, "twenty": 20, "thirty": 30}
    text = re.sub(rf"\b({'|'.join(numbers)})(?=[ -](?:min|sec))", lambda found: str(numbers[found[1]]), text.lower())
    if clock := re.search(r"\b(\d{1,2}):([0-5]\d) late", text, re.ASCII):
        return round(int(clock[1]) + int(clock[2]) / 60, 2)
    number = r"(?<![\d.,])(\d{1,3}(?:[.,]\d+)?)[ -]?"
    whole, seconds = (
        re.findall(number + unit, text, re.ASCII) for unit in (r"m(?:in(?:ute)?s?)?(?![a-z])", r"s(?:ec(?:ond)?s?)?\b")
    )
    if len(whole) > 1 or len(seconds) > 1 or not (whole or seconds):
        return None
    return round(
        sum(float(each.replace(",", ".")) / per for found, per in ((whole, 1), (seconds, 60)) for each in found), 2
    )


def _has(pattern: str, words: str) -> bool:
    return bool(re.search(rf"\b(?:{pattern})", words))
