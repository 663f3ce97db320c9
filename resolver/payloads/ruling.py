"""A ruling, or why there is none."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from itertools import takewhile
from typing import Any

from resolver.engine.stops import Incomplete
from resolver.lines.entries import entry_for
from resolver.lines.line import Taken
from resolver.payloads import Json
from resolver.payloads import state as shown
from resolver.rulings import answer
from resolver.rulings.ends import End
from resolver.rulings.ruling import Ruling, rule_on, sole_names
from resolver.rulings.verdict import Verdict, in_json
from resolver.rulings.verdict_words import rules_of
from resolver.rulings.words import Words
from resolver.situations import reading, writing
from resolver.situations.card_texts import CardTexts, NotUnderstood
from rules_db import digest
from rules_db.library import Library

_KIND = {"kind": "situation", "status": "resolved", "rules_version": digest.VERSION}


def ruling_on(given: Any, library: Library, texts: CardTexts) -> Json:
    try:
        return ruling(rule_on(reading.read(given, library, texts)), given)
    except (NotUnderstood, Incomplete) as gap:
        return no_ruling(gap, given)


def ruling(found: Ruling, given: Any) -> Json:
    writer = _Writer(found)
    words, outcomes = writer.words, list(map(writer.outcome, found.ends))
    return _KIND | {
        "answer": found.answer,
        **_verdict(found.verdict),
        "assumptions": list(dict.fromkeys(map(words.sentence, found.assumptions))),
        "outcomes": outcomes,
        "more_outcomes": not found.is_complete,
        "independent": [list(map(writer.branch, part)) for part in found.parts],
        "shared_steps": _shared([outcome["steps"] for outcome in outcomes]),
        "before": shown.players(found.ends[0].before),
        "situation": given,
    }


def _verdict(verdict: Verdict | None) -> Json:
    if not verdict:
        return {"verdict": None}
    return {
        "verdict": in_json(verdict.value),
        "sources": [{"doc": "cr", "ref": str(rule)} for rule in rules_of(verdict)],
    }


def _shared(steps: list[list[Json]]) -> int:
    if not steps[1:]:
        return len(steps[0])
    return len(list(takewhile(lambda same: same.count(same[0]) == len(same), zip(*steps, strict=False))))


def no_ruling(gap: NotUnderstood | Incomplete, given: Any) -> Json:
    unread = [{"card": gap.card, "text": gap.text, "reason": gap.reason}] if isinstance(gap, NotUnderstood) else []
    nothing: Json = {"verdict": None, "assumptions": [], "outcomes": []}
    return _KIND | incomplete(gap) | nothing | {"missing": unread, "situation": given}


def incomplete(gap: NotUnderstood | Incomplete) -> Json:
    return {"status": "incomplete", "answer": Words().sentence(gap.reason) if isinstance(gap, Incomplete) else str(gap)}


class _Writer:
    def __init__(self, found: Ruling) -> None:
        self.words, self.situation = Words(), found.situation
        # Outcomes share most of their decisions.
        self._entries: dict[int, Any] = {}

    @cached_property
    def _alone(self) -> set[str]:
        return sole_names(self.situation)

    def outcome(self, end: End) -> Json:
        (line, illegal, conditions), words = end.outcome, self.words
        redone = {} if end.redone is None else {"redone": list(map(self.outcome, end.redone))}
        return {
            "summary": answer.summary(words, end),
            "choices": self._choices(conditions),
            "decisions": self._decisions(line.taken),
            "illegal": illegal and shown.illegal(words, illegal.action, illegal.reason) | redone,
            "loop": line.looped,
            "steps": shown.steps(words, line.position.steps),
            **shown.state(words, end.state),
        }

    def branch(self, end: End) -> Json:
        return {"choices": self._choices(end.outcome.conditions), "summary": answer.all_of(self.words, end)}

    def _choices(self, conditions: Sequence[Taken]) -> list[str]:
        return [self.words.sentence(taken.said) for taken in conditions]

    def _decisions(self, made: Sequence[Taken]) -> list[list[Json]]:
        decisions: list[list[Json]] = [[] for _ in self.situation.actions]
        for taken in made if decisions else ():
            if id(taken) not in self._entries:
                self._entries[id(taken)] = entry_for(taken.decision, taken.option, self._alone)
            decisions[max(taken.action, 0)].append(writing.decision(self._entries[id(taken)]))
        return decisions
