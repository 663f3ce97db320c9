"""Answers that were given lately. A floor asks about the same few cards all day."""

import json
import zlib
from collections.abc import Callable
from datetime import date
from functools import lru_cache
from typing import Any, cast

from web.context import engine, until_sync

ANSWERS_KEPT = 1000


def ask(question: str) -> dict[str, Any]:
    return _recalled("ask", question)


def interact(first: str, second: str) -> dict[str, Any]:
    return _recalled("interact", first, second)


def _recalled(method: str, *given: str) -> dict[str, Any]:
    # What is legal depends on the day.
    return cast(dict[str, Any], json.loads(zlib.decompress(_answers()(date.today(), method, *given))))


@until_sync
def _answers() -> Callable[..., bytes]:
    @lru_cache(ANSWERS_KEPT)
    def answer(_day: date, method: str, *given: str) -> bytes:
        """Packed, so that a ruling with hundreds of outcomes stays small and no view can change it."""
        with engine() as judge:
            return zlib.compress(json.dumps(getattr(judge, method)(*given)).encode(), 1)

    return answer
