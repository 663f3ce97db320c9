"""Questions in plain English: what kind each is, and its answer."""

from rules_db.errors import JudgeError

LONGEST_QUESTION = 3000


def require_a_question(question: str) -> None:
    if len(question) > LONGEST_QUESTION:
        raise JudgeError(f"That is too long: a question can have up to {LONGEST_QUESTION:,} characters.")
    if not question.strip():
        raise JudgeError("Type a question, a card's name or a rule's number, or describe what happened.")
