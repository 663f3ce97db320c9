"""Changes to a call's text that leave every other word in its place, so that names keep their spans."""

from __future__ import annotations

from collections.abc import Sequence

from resolver.calls.words.anchoring import Named

_MASK = "_"


def written_over(text: str, start: int, end: int, words: str = "") -> str:
    return text[:start] + words.ljust(end - start)[: end - start] + text[end:]


def masked(text: str, named: Sequence[Named]) -> str:
    """A name may hold any word, and a full stop."""
    for name in named:
        text = written_over(text, name.start, name.end, _MASK * (name.end - name.start))
    return text


def unmasked(changed: str, text: str) -> str:
    return "".join(text[place] if letter == _MASK else letter for place, letter in enumerate(changed))
