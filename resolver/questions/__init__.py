"""Questions in plain English: what kind each is, and its answer."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from resolver.judge import Judge

__all__ = ["LONGEST_QUESTION", "MAY_HELP", "ask"]

LONGEST_QUESTION = 3000
# Stands between why there is no ruling and a rule on the same subject.
MAY_HELP = "This rule may help."


def ask(judge: Judge, question: str) -> dict[str, Any]:
    """The answer to a question. Whatever its kind, it has the fields that `docs/asking.md` lists."""
    from resolver.questions.router import route  # the look-ups share this package's vocabulary, but need no router

    return route(judge, question)
