"""Words, numbers and lists, as they are."""

from typing import Any


def items(*parts: Any) -> tuple[Any, ...]:
    return parts


def words(*parts: str) -> str:
    return " ".join(parts)


def nothing() -> None:
    return None


def minus_one() -> int:
    return -1


def one() -> int:
    return 1


def two() -> int:
    return 2


def three() -> int:
    return 3
