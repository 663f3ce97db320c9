"""Builders that any part of the grammar uses."""

from typing import Any


class Nonsense(Exception):
    """A derivation that fits the grammar but has no meaning."""


def require(sense: object) -> None:
    if not sense:
        raise Nonsense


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
