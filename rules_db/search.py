"""Turn typed words into FTS5 queries. Each word is quoted, so search syntax stays text."""

import re
from collections.abc import Iterator

_MOST_WORDS = 40
_FILLER = frozenset(
    re.findall(
        r"\w+",
        "a about an and are as at be by can did do does for from how i if in is it its me my of on or that the their "
        "they this to was what when which who why will with you your",
    )
)


def phrase(words: str) -> str:
    return '"' + words.replace('"', " ") + '"'


def queries(typed: str) -> Iterator[str]:
    """From the strictest reading to the loosest: the phrase, all of the telling words, any of them."""
    words, telling = _words(typed), list(map(phrase, telling_words(typed)))
    if words:
        yield from dict.fromkeys([phrase(" ".join(words)), " AND ".join(telling), " OR ".join(telling)])


def telling_words(typed: str) -> list[str]:
    words = _words(typed)
    return [word for word in words if word not in _FILLER] or words


def _words(typed: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:['’.][^\W_]+)*", typed[:2000].casefold())[:_MOST_WORDS]
