"""Gathers a call's tokens into things ("their exerted 3/5") and clauses, and finds the clause that asks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from grammar.calls.tokens import Kind, Token

_OF_A_CARD = ("stats", "cost", "strength", "willpower", "lore", "number")
_HEADS = (Kind.CARD, Kind.NOUN)
_PARTIES = (Kind.THING, Kind.PRONOUN, Kind.PLAYER)
# In front of their subject, these open a question.
_INVERTING = {"can", "could", "may", "must", "does", "do", "did", "will", "would", "should", "is", "are", "am", "was"}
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
    tokens = _with_things([token for token in tagged if token.kind is not Kind.FILLER])
    clauses = _clauses(tokens)
    clause_of = [number for number, clause in enumerate(clauses) for _ in clause.places]
    asking = [number for number, clause in enumerate(clauses) if clause.asks]
    return Parse(tokens, clauses, clause_of, _prepositions(tokens), asking[-1] if asking else None)


def _with_things(tokens: list[Token]) -> list[Token]:
    found: list[Token] = []
    place = 0
    while place < len(tokens):
        end = place
        while end < len(tokens) and _modifies(tokens[end], tokens[place:end], tokens[end + 1 : end + 2]):
            end += 1
        has_head = end < len(tokens) and tokens[end].kind in _HEADS
        parts = tokens[place : end + has_head]
        while parts and not has_head and parts[-1].kind in (Kind.STATE, Kind.NOT) and not _is_nominal(parts[-1]):
            parts.pop()
        if has_head or _stands_alone(parts, tokens[place + len(parts) :][:1]):
            text = " ".join(part.text for part in parts)
            found.append(Token(Kind.THING, parts[-1].value, text, parts[0].start, parts[-1].end, parts=tuple(parts)))
            place += len(parts)
            # "A song card" is one thing.
            place += has_head and place < len(tokens) and _is_apposed(parts[-1], tokens[place])
        else:
            found.append(tokens[place])
            place += 1
    return found


def _modifies(token: Token, before: list[Token], after: list[Token]) -> bool:
    """Whether it can stand in front of a noun, after those."""
    before = [] if before and before[-1].kind is Kind.PREPOSITION else before
    described = any(each.kind not in (Kind.DETERMINER, Kind.OWNER) for each in before)
    match token.kind:
        case Kind.DETERMINER:
            is_inner = token.value in ("other", "own", "only") and (not described or before[-1].value == "number")
            return not before or is_inner or before[-1].value == "all"
        case Kind.OWNER:
            is_trailing = token.text.startswith(("of ", "on "))
            return not is_trailing and (token.text in ("opposing", "enemy", "friendly") or not described)
        case Kind.NOT:
            return token.text == "non"
        case Kind.UNIT:
            is_count = token.value == "number" and (described or not after or after[0].kind is Kind.OWNER)
            return token.value in _OF_A_CARD and bool(token.numbers) and not is_count
        case Kind.PREPOSITION:
            return token.value == "of" and [each.value for each in before[-1:]] == ["number"]
    return token.kind in (Kind.STATE, Kind.KEYWORD, Kind.CLASSIFICATION)


def _is_apposed(head: Token, noun: Token) -> bool:
    is_a_type = noun.is_a(Kind.NOUN, "item", "location", "song", "action") and head.kind is Kind.CARD
    return is_a_type or noun.is_a(Kind.NOUN, "card", "character")


def _is_nominal(token: Token) -> bool:
    return token.value in ("inkable", "uninkable")


def _stands_alone(parts: list[Token], after: list[Token]) -> bool:
    """Phrases such as "a 3/5" and "their bodyguard" are characters, with no noun to say so."""
    kinds = [part.value if part.kind is Kind.UNIT else part.kind for part in parts]
    if "stats" in kinds or Kind.CLASSIFICATION in kinds or (parts and _is_nominal(parts[-1])):
        return True
    if kinds == ["strength"] and after and after[0].is_a(Kind.VERB, "challenge", "quest"):
        return True
    opener = parts[0] if parts[1:] else None
    if "cost" in kinds:
        return bool(opener) or "drop" in parts[-1].text
    if not opener or opener.kind not in (Kind.DETERMINER, Kind.OWNER) or opener.value in ("the", "his", "no"):
        return bool(opener and opener.value == "the" and parts[-1].value == "Bodyguard")
    is_indefinite = opener.value in ("a", "other")
    return parts[-1].kind is Kind.KEYWORD or (is_indefinite and parts[-1].value in ("strength", "other"))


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
    after = [token.kind for token in tokens[place + 1 : place + 3]]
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
    if token.text in _INVERTING and after and after[0].kind in _PARTIES:
        return _opens_a_question(token, after[0], so_far[-1].kind if so_far else None)
    is_subject = token.text in ("i", "im", "he", "she", "they", "we", "opp") and _has_verb(so_far)
    return is_subject and bool(after) and after[0].kind in (Kind.VERB, Kind.HELPER) and so_far[-1].kind is not Kind.VERB


def _opens_a_question(helper: Token, subject: Token, follows: Kind | None) -> bool:
    if helper.text in ("is", "are", "was"):
        return subject.text in ("i", "he", "she", "it", "they", "we", "that") and follows is not Kind.ASKS
    is_the_main_verb = helper.text == "do" and subject.kind is Kind.THING and follows in _PARTIES
    return not is_the_main_verb


def _has_verb(tokens: Sequence[Token]) -> bool:
    return any(token.kind is Kind.VERB for token in tokens)


def _ends(tokens: list[Token], place: int) -> bool:
    return all(token.kind in (Kind.JOINT, Kind.UNIT) for token in tokens[place : place + 1])


def _asks(tokens: list[Token], places: range, joint: str) -> bool:
    own = [tokens[place] for place in places if tokens[place].kind is not Kind.JOINT]
    if not own or any(token.kind in (Kind.ASKS, Kind.TAG) for token in own):
        return bool(own)
    is_marked = any(token.text == "?" for token in tokens[places.stop :])
    is_inverted = own[0].text in _INVERTING or own[0].value == "cant"
    has_subject = len(own) > 1 and own[1].kind not in (Kind.VERB, Kind.STATE, Kind.NOT, Kind.MODAL)
    return is_inverted and joint not in ("if", "that", "what_if") and (has_subject or (is_marked and joint != "and"))


def _with_a_question_mark(tokens: list[Token], clauses: list[Clause]) -> list[Clause]:
    """With no word that asks, it is the main clause in front of the last question mark."""
    worded = [c for c in clauses if any(tokens[place].kind is not Kind.JOINT for place in c.places)]
    marked = [c for c in worded if any(token.text == "?" for token in tokens[c.places.stop :])]
    main = [c for c in marked if c.sentence == marked[-1].sentence and c.joint not in _SUBORDINATE]
    return [clause._replace(asks=clause is main[-1]) for clause in clauses] if main else clauses


def _prepositions(tokens: list[Token]) -> list[str]:
    """A preposition reaches past determiners, and across an "and"."""
    found = [""] if tokens else []
    for before in tokens[:-1]:
        if before.kind is Kind.PREPOSITION:
            found.append(before.value)
        elif before.kind in (Kind.DETERMINER, Kind.OWNER, Kind.NOT):
            found.append(found[-1])
        else:
            found.append(found[-2] if before.is_a(Kind.JOINT, "and") and found[1:] else "")
    return found
