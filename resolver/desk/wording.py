"""Lists and counts in words."""

from collections.abc import Sequence


def listed(items: Sequence[object], last: str = "and") -> str:
    words = list(map(str, items))
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def counted(number: float, noun: str) -> str:
    return f"{number:g} {noun}{'' if number == 1 else 's'}"
