"""Gathers a call's tokens into clauses, and finds the clause that asks."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from grammar.calls.asides import without_contrasts, without_small_talk
from grammar.calls.ellipsis import filled_in
from grammar.calls.lists import with_lists
from grammar.calls.phrases import with_things
from grammar.calls.telling_fillers import with_telling_fillers
from grammar.calls.tidying import tidied
from grammar.calls.tokens import Kind, Token

_PARTIES = (Kind.THING, Kind.PRONOUN, Kind.PLAYER)
# In front of their subject, these open a question.
INVERTING = {"can", "could", "may", "must", "does", "do", "did", "will", "would", "should", "is", "are", "am", "was"}
_SUBORDINATE = ("if", "that", "what_if", "after", "before", "because")


class Clause(NamedTuple):
    # The joint that opens it.
    joint: str
    sentence: int
    places: range
    asks: bool


class Parse(NamedTuple):
    tokens: list[Token]
    clauses: list[Clause]
    # For each token, its clause, and the preposition that governs it.
    clause_of: list[int]
    prepositions: list[str]
    # The clause of the last question.
    asked: int | None

    def clause_at(self, place: int) -> Clause:
        return self.clauses[self.clause_of[place]]


def parse(tagged: Sequence[Token]) -> Parse:
    tokens = list(tagged)
    for step in (
        with_telling_fillers,
        without_small_talk,
        tidied,
        with_things,
        with_lists,
        filled_in,
        without_contrasts,
    ):
        tokens = step(tokens)
    clauses = _clauses(tokens)
    clause_of = [number for number, clause in enumerate(clauses) for _ in clause.places]
    asking = [number for number, clause in enumerate(clauses) if clause.asks]
    prepositions = [each for clause in clauses for each in _prepositions([tokens[k] for k in clause.places])]
    return Parse(tokens, clauses, clause_of, prepositions, asking[-1] if asking else None)


def _clauses(tokens: list[Token]) -> list[Clause]:
    starts, joints, sentences, sentence = [0], [""], [0], 0
    for place, token in enumerate(tokens):
        so_far = tokens[starts[-1] : place]
        if token.kind is Kind.JOINT and (token.value in ("first", "or") or _joins_things(tokens, place)):
            continue
        sentence += token.is_a(Kind.JOINT, "stop")
        if token.kind is not Kind.JOINT and not _opens(tokens, place, so_far):
            continue
        joint = token.value if token.kind is Kind.JOINT else ""
        if all(each.kind is Kind.JOINT for each in so_far):
            joints[-1], sentences[-1] = joint if joint not in ("", "comma") else joints[-1], sentence
        else:
            starts, joints, sentences = [*starts, place], [*joints, joint], [*sentences, sentence]
    spans = [range(start, end) for start, end in zip(starts, [*starts[1:], len(tokens)], strict=True)]
    clauses = [Clause(*each, _asks(tokens, each[2], each[0])) for each in zip(joints, sentences, spans, strict=True)]
    return clauses if any(clause.asks for clause in clauses) else _with_a_question_mark(tokens, clauses)


def _joins_things(tokens: list[Token], place: int) -> bool:
    """An "and" joins A to B, unless B has a verb of its own and so has A."""
    if tokens[place].value != "and" or not place or tokens[place - 1].kind not in (Kind.THING, Kind.STATE, Kind.UNIT):
        return False
    said = (token for token in tokens[place + 1 :] if token.kind is not Kind.ZONE and not token.text.startswith("on "))
    after = [Kind.VERB if token.text.startswith("belong") else token.kind for token in islice(said, 2)]
    if after[:1] != [tokens[place - 1].kind]:
        return False
    has_its_own_verb = Kind.VERB in after[1:] or Kind.HELPER in after[1:]
    return not (has_its_own_verb and _has_verb(tokens[max(place - 3, 0) : place]))


def _opens(tokens: list[Token], place: int, so_far: list[Token]) -> bool:
    """Whether a clause starts here with no mark or joint: "he dies can i draw"."""
    token, after = tokens[place], tokens[place + 1 : place + 2]
    if token.kind is Kind.TAG:
        return not any(each.kind in (Kind.HELPER, Kind.ASKS) for each in so_far[:2]) or _has_verb(so_far)
    if any(each.kind is Kind.ASKS for each in so_far) and not _has_verb(so_far):
        return False
    if token.kind is Kind.ASKS:
        return not (so_far and so_far[-1].kind in (Kind.VERB, Kind.PREPOSITION) and _ends(tokens, place + 1))
    if token.text in INVERTING and after and after[0].kind in _PARTIES:
        return _opens_a_question(token, after[0], so_far[-1].kind if so_far else None)
    if token.text in ("does", "will", "would") and token.kind is Kind.HELPER and after:
        # As in "if I shift him does the damage stay".
        is_opened = after[0].kind in (Kind.DETERMINER, Kind.OWNER, Kind.KEYWORD)
        return is_opened and _has_verb(so_far) and _has_verb(tokens[place : place + 6])
    is_subject = token.text in ("i", "im", "he", "she", "they", "we", "opp") and _has_verb(so_far)
    return is_subject and bool(after) and after[0].kind in (Kind.VERB, Kind.HELPER) and so_far[-1].kind is not Kind.VERB


def _opens_a_question(helper: Token, subject: Token, follows: Kind | None) -> bool:
    if helper.text in ("is", "are", "was"):
        if follows is Kind.ZONE and subject.text.startswith(("every ", "each ", "my ", "their ")):
            return True
        return subject.text in ("i", "he", "she", "it", "they", "we", "that") and follows is not Kind.ASKS
    is_the_main_verb = helper.text == "do" and subject.kind is Kind.THING and follows in _PARTIES
    return not is_the_main_verb


def _has_verb(tokens: Sequence[Token]) -> bool:
    return any(token.kind is Kind.VERB for token in tokens)


def _ends(tokens: list[Token], place: int) -> bool:
    return all(
        token.kind in (Kind.JOINT, Kind.UNIT, Kind.PREPOSITION, Kind.TIME) for token in tokens[place : place + 1]
    )


def _asks(tokens: list[Token], places: range, joint: str) -> bool:
    own = [tokens[place] for place in places if tokens[place].kind is not Kind.JOINT]
    if not own or any(token.kind in (Kind.ASKS, Kind.TAG) for token in own):
        return bool(own)
    if joint == "whether" or (own[0].value == "cant" and own[0].text.startswith("is ")):
        return True
    is_marked = any(token.text == "?" for token in tokens[places.stop :])
    is_inverted = own[0].text in INVERTING or own[0].value == "cant"
    has_subject = len(own) > 1 and own[1].kind not in (Kind.VERB, Kind.STATE, Kind.NOT, Kind.MODAL)
    has_subject |= len(own) > 1 and own[1].text.startswith("both ")
    has_subject |= (
        len(own) > 1 and own[1].kind is Kind.VERB and own[1].ending == "ing" and own[0].text in ("does", "would")
    )
    return is_inverted and joint not in ("if", "that", "what_if") and (has_subject or (is_marked and joint != "and"))


def _with_a_question_mark(tokens: list[Token], clauses: list[Clause]) -> list[Clause]:
    """With no word that asks, it is the main clause in front of the last question mark."""
    worded = [c for c in clauses if any(tokens[place].kind is not Kind.JOINT for place in c.places)]
    marked = [c for c in worded if any(token.text == "?" for token in tokens[c.places.stop :])]
    main = [c for c in marked if c.sentence == marked[-1].sentence and c.joint not in _SUBORDINATE]
    return [clause._replace(asks=clause is main[-1]) for clause in clauses] if main else clauses


def _prepositions(tokens: list[Token]) -> list[str]:
    """A preposition reaches past determiners, and across an "and" within its clause."""
    found = [""] if tokens else []
    for before in tokens[:-1]:
        if before.kind is Kind.PREPOSITION:
            found.append(before.value)
        elif before.kind in (Kind.DETERMINER, Kind.OWNER, Kind.NOT):
            found.append(found[-1])
        else:
            found.append(found[-2] if before.is_a(Kind.JOINT, "and") and found[1:] else "")
    return found
