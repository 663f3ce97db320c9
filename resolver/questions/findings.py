"""Of the findings for two cards, lead with the one that a question is about."""

from resolver.lookups.index.vocabulary import vocabulary
from resolver.questions.facade import Answer

# The moves that tell one scene from another. Nearly every scene has "play", "choose" or "damage".
_MOVES = ("shift", "sing", "challenge", "quest", "boost", "move")


def asked_about_first(found: Answer, question: str) -> Answer:
    """`question` is without its card names. Findings that fit it equally keep their order."""
    terms = vocabulary().terms
    asked = {move for move in _MOVES if set(terms(move)) & set(terms(question))}
    if not asked or not found["findings"]:
        return found
    ranked = sorted(found["findings"], key=lambda finding: -len(asked.intersection(finding["moves"])))
    return found | {"answer": ranked[0]["summary"], "findings": ranked}
