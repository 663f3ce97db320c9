"""An "or" that only spells out the no: "can he quest, or does he have to wait?"."""

from __future__ import annotations

from grammar.calls.tokens import Kind, Token, stem
from resolver.calls import frames
from resolver.calls.draft import Draft
from resolver.calls.frames.frame import is_glue, says, stems

_OF_THE_NO = stems("stop block prevent protect save wait only just illegal fizzle safe immune late dry")
_SMALL = (Kind.JOINT, Kind.PRONOUN, Kind.PLAYER, Kind.NOT, Kind.TAG, Kind.TIME, Kind.ABILITY)


def drop_the_denial(draft: Draft) -> None:
    """The answer is to the first half, so the second must tell nothing new."""
    clauses, sentence = draft.parse.clauses, draft.question.sentence
    places = [k for clause in clauses if clause.sentence == sentence for k in clause.places]
    joint = max((k for k in places if draft.tokens[k].is_a(Kind.JOINT, "or")), default=None)
    if joint is None or draft.token(joint + 1).kind not in (Kind.HELPER, Kind.MODAL):
        return
    rest = [draft.tokens[k] for k in places if k > joint]
    is_limited = any(says(token, {"only", "just"}) for token in rest)
    # The "wait" of "have to wait" is small talk, and has been dropped.
    must_wait = rest[-1].is_a(Kind.MODAL, "must")
    if not must_wait and not any(says(token, _OF_THE_NO) or token.is_a(Kind.NOT, "not") for token in rest):
        return
    if not all(_is_nothing_new(draft, token, joint, is_limited) for token in rest):
        return
    openers = [k for k in places if k < joint and _opens_a_question(draft, k)]
    if openers:
        frames.take_out(draft, [k for k in places if k >= joint and not draft.tokens[k].is_a(Kind.JOINT, "stop")])
        draft.parse = draft.parse._replace(asked=draft.parse.clause_of[openers[-1]])


def _opens_a_question(draft: Draft, place: int) -> bool:
    is_first = all(draft.tokens[k].kind is Kind.JOINT for k in draft.lead_up(place))
    return is_first and draft.tokens[place].kind in (Kind.HELPER, Kind.MODAL)


def _is_nothing_new(draft: Draft, token: Token, joint: int, is_limited: bool) -> bool:
    if token.kind is Kind.KEYWORD:
        is_said = any(part.value == token.value for each in draft.tokens[:joint] for part in (each, *each.parts))
        return not token.numbers and (is_said or stem(token.value.lower()) in draft.echoes)
    if token.kind is Kind.THING or token.numbers:
        return False
    # In "or is it only for quests?", the verb names a case that isn't this one.
    return token.kind in _SMALL or is_glue(token) or says(token, _OF_THE_NO) or (is_limited and token.kind is Kind.VERB)
