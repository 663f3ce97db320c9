"""Work out what kind of question was typed, and hand it to the part that answers that kind."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from resolver.english import describes_situation, find_mentions
from resolver.lookups import Answer
from rules_db.errors import JudgeError

if TYPE_CHECKING:
    from resolver.judge import Judge


def ask(judge: Judge, question: str) -> Answer:
    if describes_situation(question, judge.library):
        return judge.describe(question)
    for look_up in (judge.rule, judge.define):
        with suppress(JudgeError):
            return look_up(question)
    named = [each.cards[0].full_name for each in find_mentions(question, judge.library) if len(each.cards) == 1]
    if named:
        return judge.card(named[0])
    found = judge.search(question, 5)
    if not found["passages"]:
        return found | {"kind": "unknown", "answer": "I don't know."}
    return found | {"kind": "rules", "answer": found["passages"][0]["text"]}
