"""How two cards interact, as docs/interactions.md describes it."""

from resolver.interactions import Finding, Interaction
from resolver.payloads import Json
from resolver.payloads.lookups import passage
from resolver.situations import writing
from resolver.situations.card_texts import NotUnderstood
from resolver.situations.model import ACTION_KEYS, Action
from rules_db import digest


def interaction(found: Interaction) -> Json:
    answer = {
        "kind": "interaction",
        "status": "incomplete" if found.gap else "resolved",
        "rules_version": digest.VERSION,
        "cards": [card.full_name for card in found.cards],
        "findings": list(map(_finding, found.findings)),
        "rulings": list(map(passage, found.rulings)),
        "answer": found.answer,
    }
    if isinstance(gap := found.gap, NotUnderstood):
        return answer | {"missing": [{"card": gap.card, "text": gap.text, "reason": gap.reason}]}
    return answer


def _finding(finding: Finding) -> Json:
    return {
        "summary": finding.summary,
        "rules": list(map(str, finding.rules)),
        "moves": list(dict.fromkeys(map(_move, finding.situation.actions))),
        "situation": writing.situation(finding.situation),
    }


def _move(action: Action) -> str:
    return "shift" if action.shift_onto else "sing" if action.sung_by else ACTION_KEYS[action.verb]
