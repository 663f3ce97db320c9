"""An "or" that only spells out the no: "can he quest, or does he have to wait?"."""

from __future__ import annotations

import re

from grammar.calls.tokens import Kind, Token, stem
from resolver.calls import frames
from resolver.calls.frames.frame import card_of, is_glue, says, stems
from resolver.calls.readings.draft import Draft
from resolver.calls.words.call_words import Words

_OF_THE_NO = stems("stop block prevent protect save wait only just illegal fizzle safe immune late dry luck")
_LIMITED = re.compile(r"((is|does|do|can) (it|that|he|she|they|i) )?(only|just)\b")
_SMALL = (Kind.JOINT, Kind.PRONOUN, Kind.PLAYER, Kind.NOT, Kind.TAG, Kind.TIME, Kind.ABILITY)


def drop_the_denial(draft: Draft, words: Words) -> None:
    """The answer is to the first half, so the second must tell nothing new."""
    clauses, sentence = draft.parse.clauses, draft.question.sentence
    places = [k for clause in clauses if clause.sentence == sentence for k in clause.places]
    joint = max((k for k in places if draft.tokens[k].is_a(Kind.JOINT, "or")), default=None)
    if joint is None or not (rest := [draft.tokens[k] for k in places if k > joint]):
        return
    wording = " ".join(word[0].text for word in words if word[0].start >= draft.tokens[joint].end)
    if not (_names_another_case(draft, rest, wording) or _is_a_denial(draft, rest, joint)):
        return
    openers = [k for k in places if k < joint and _opens_a_question(draft, k)]
    if openers:
        frames.take_out(draft, [k for k in places if k >= joint and not draft.tokens[k].is_a(Kind.JOINT, "stop")])
        draft.parse = draft.parse._replace(asked=draft.parse.clause_of[openers[-1]])


def _opens_a_question(draft: Draft, place: int) -> bool:
    is_first = all(draft.tokens[k].kind is Kind.JOINT for k in draft.lead_up(place))
    return is_first and draft.tokens[place].kind in (Kind.HELPER, Kind.MODAL)


def _names_another_case(draft: Draft, rest: list[Token], wording: str) -> bool:
    """As in "or only when he dies?". With a number, as in "2 or just 1?", it asks how many."""
    has_more = any(token.numbers or card_of(draft, token) or token.kind is Kind.ASKS for token in rest)
    return bool(_LIMITED.match(wording)) and not has_more and not any(t.is_a(Kind.JOINT, "comma") for t in rest)


def _is_a_denial(draft: Draft, rest: list[Token], joint: int) -> bool:
    # The "wait" of "have to wait" is small talk, and has been dropped.
    is_a_no = rest[-1].is_a(Kind.MODAL, "must") or any(says(t, _OF_THE_NO) or t.is_a(Kind.NOT, "not") for t in rest)
    is_a_question = rest[0].kind in (Kind.HELPER, Kind.MODAL)
    return is_a_question and is_a_no and all(_is_nothing_new(draft, token, joint) for token in rest)


def _is_nothing_new(draft: Draft, token: Token, joint: int) -> bool:
    if token.kind is Kind.KEYWORD:
        is_said = any(part.value == token.value for each in draft.tokens[:joint] for part in (each, *each.parts))
        return not token.numbers and (is_said or stem(token.value.lower()) in draft.echoes)
    if token.kind is Kind.THING or token.numbers:
        return False
    return token.kind in _SMALL or is_glue(token) or says(token, _OF_THE_NO)
