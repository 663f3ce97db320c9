"""The answer about two cards: the findings, most telling first, and the official rulings."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from resolver import lookups
from resolver.card_texts import NotUnderstood
from resolver.engine.cards import Printed
from resolver.engine.stops import Incomplete
from resolver.interactions import wording
from resolver.interactions.encounters import encounters
from resolver.interactions.weighing import Evidence, Weight, weigh
from resolver.lookups import Answer
from resolver.staging.scene import Unstageable
from rules_db import digest
from rules_db.cards import CardRecord
from rules_db.library import Library

if TYPE_CHECKING:
    from resolver.judge import Judge

_MOST_FINDINGS = 5


def interact(judge: Judge, first: str, second: str) -> Answer:
    records = [judge.library.card(first), judge.library.card(second)]
    answer = {
        "kind": "interaction",
        "status": "resolved",
        "rules_version": digest.VERSION,
        "cards": [record.full_name for record in records],
        "findings": [],
        "rulings": _rulings(judge.library, records),
    }
    try:
        one, other = map(judge._texts.printed, records)
    except NotUnderstood as gap:
        missing = [{"card": gap.card, "text": gap.text, "reason": gap.reason}]
        return answer | {"status": "incomplete", "answer": str(gap), "missing": missing}
    findings = _findings(list(_evidence(one, other)), records)
    nothing = f"No interaction found: {one.full_name} and {other.full_name} each work as usual with the other around."
    return answer | {"answer": findings[0]["summary"] if findings else nothing, "findings": findings}


def _evidence(one: Printed, other: Printed) -> Iterator[Evidence]:
    for encounter in encounters(one, other):
        # A scene that turns on an unknown card shows nothing about these two.
        with suppress(Unstageable, Incomplete):
            if evidence := weigh(encounter):
                yield evidence


def _findings(found: list[Evidence], records: list[CardRecord]) -> list[Answer]:
    best: dict[Hashable, Evidence] = {}
    for evidence in sorted(found, key=_rank):
        best.setdefault(_topic(evidence), evidence)
    findings: dict[str, Answer] = {}
    for evidence in best.values():
        if len(findings) == _MOST_FINDINGS:
            break
        told = wording.tell(evidence)
        if told.reason not in findings:
            summary = " ".join(filter(None, (f"{told.setting}.", told.reason, told.result)))
            findings[told.reason] = {
                "summary": _shortened(summary, records),
                "rules": list(map(str, told.rules)),
                "situation": evidence.real.as_data(),
            }
    return list(findings.values())


def _rank(evidence: Evidence) -> tuple[int, ...]:
    """The weightiest first, and of those the simplest and the likeliest at a table."""
    encounter = evidence.encounter
    scene = encounter.scene
    props = sum(bool(piece.purpose) for piece in scene.pieces)
    return -evidence.weight, props, encounter.is_contrived, len(evidence.real.moves), len(scene.pieces)


def _topic(evidence: Evidence) -> Hashable:
    encounter = evidence.encounter
    abilities = frozenset(map(id, (encounter.ability, encounter.answer)))
    point = evidence.reasons[0].rules[0] if evidence.reasons else None
    return abilities, point, bool(evidence.real.stop) and evidence.weight is Weight.CLASH


def _shortened(text: str, records: list[CardRecord]) -> str:
    """A card is called by its name alone unless the other has the same one."""
    for record in records:
        if all(record is other or record == other or record.name != other.name for other in records):
            text = text.replace(record.full_name, record.name)
    return text


def _rulings(library: Library, records: list[CardRecord]) -> list[Answer]:
    """Those that name both cards come first."""
    first, second = (library.rulings(record.full_name) for record in records)
    ranked = sorted(dict.fromkeys(first + second), key=lambda ruling: not (ruling in first and ruling in second))
    return list(map(lookups.passage, ranked))
