"""A board that is played by hand."""

from __future__ import annotations

from grammar.cards.wording.words import capitalized
from resolver.payloads import Json
from resolver.payloads import state as shown
from resolver.rulings.board import Board, Offered, Pending
from resolver.rulings.words import Words
from resolver.situations import writing


def board(found: Board) -> Json:
    words = Words()
    return shown.state(words, found.state) | {
        "status": "resolved",
        "steps": shown.steps(words, found.steps),
        "illegal": found.illegal and shown.illegal(words, *found.illegal),
        "pending": found.pending and _pending(words, found.pending),
        "actions": [_offered(words, offer) for offer in found.offers],
        "cards": {c.face.id: {"card": c.name, "owner": c.owner.name, "zone": c.zone} for c in found.cards},
    }


def _pending(words: Words, pending: Pending) -> Json:
    asks = f"{capitalized(words.name(pending.decision.asker))}: what happens?"
    return {
        "question": "Which trigger resolves next?" if pending.decision.kind == "resolve" else asks,
        "options": [
            {"label": capitalized(words.clause(said)), "decision": writing.decision(entry)}
            for said, entry in pending.options
        ],
    }


def _offered(words: Words, offer: Offered) -> Json:
    action, label, refusal = offer
    return {
        "action": writing.action(action),
        "label": words.clause(label),
        "card": action.card or None,
        "legal": not refusal,
        "reason": refusal and words.sentence(refusal),
        "rules": shown.rules(refusal) if refusal else [],
    }
