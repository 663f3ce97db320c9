"""From a situation, as data or as text, to its ruling."""

from __future__ import annotations

from typing import Any

from resolver.engine.stops import Incomplete
from resolver.rulings import telling
from resolver.rulings.answer import answer
from resolver.rulings.explorer import Explorer
from resolver.rulings.state import Json
from resolver.situations import fields, reading
from resolver.situations.card_texts import CardTexts, NotUnderstood
from rules_db import digest
from rules_db.library import Library


def resolve(given: Any, library: Library, texts: CardTexts) -> Json:
    data = fields.load(given) if isinstance(given, str) else given
    ruling = {"kind": "situation", "status": "resolved", "rules_version": digest.VERSION}
    try:
        situation = reading.read(data, library, texts)
        explorer = Explorer(situation)
        outcomes = explorer.outcomes()
    except (NotUnderstood, Incomplete) as gap:
        unread = [{"card": gap.card, "text": gap.text, "reason": gap.reason}] if isinstance(gap, NotUnderstood) else []
        return ruling | {
            "status": "incomplete",
            "answer": str(gap),
            "assumptions": [],
            "outcomes": [],
            "missing": unread,
            "situation": data,
        }
    return ruling | {
        "answer": answer(outcomes, situation),
        "assumptions": list(explorer.assumptions),
        "outcomes": telling.told(outcomes, len(situation.actions)),
        "shared_steps": telling.shared_steps(outcomes),
        "before": explorer.before["players"],
        "situation": data,
    }
