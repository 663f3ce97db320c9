"""Accounts for every word: a reading that has no use for one that matters isn't a reading of this call."""

from __future__ import annotations

from collections.abc import Iterator

from grammar.calls.tokens import Kind, Token, stem
from resolver.calls.readings import deeds
from resolver.calls.readings.deeds import WAITING, Do
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.verbs import Sense, is_turn_action
from resolver.situations.question import Form, What

_ALWAYS_MATTER = (
    Kind.VERB, Kind.UNIT, Kind.EMPTY, Kind.STATE, Kind.KEYWORD, Kind.CLASSIFICATION, Kind.NOT, Kind.TIME, Kind.THING,
    Kind.BEYOND, Kind.COMPARISON, Kind.OPENING,
)  # fmt: skip
# Leaving one of these unused only makes a reading less likely.
_MAY_MATTER = (Kind.MODAL, Kind.ZONE, Kind.ASKS, Kind.UNKNOWN)
# A clause with none of these is chatter.
_OF_THE_GAME = (
    Kind.VERB, Kind.UNIT, Kind.EMPTY, Kind.STATE, Kind.KEYWORD, Kind.THING, Kind.TIME, Kind.ZONE, Kind.COMPARISON,
    Kind.BEYOND, Kind.OPENING,
)  # fmt: skip
_EXERTING = (Do.QUEST, Do.CHALLENGE, Do.ACTIVATE)
# A card's text may have these too, but in a call they tell how things stand.
_COMPARING = ("than", "fewer", "equal", "highest", "lowest", "otherwise")
_RELUCTANCE = {"want", "wish", "feel", "rather", "prefer"}
_ORDINALS = {"second": 2, "third": 3, "fourth": 4, "fifth": 5}


def find(draft: Draft) -> None:
    unread = draft.reading.unread
    for place, token in _unused(draft):
        if _matters(draft, place, token):
            unread.append(token)
        elif token.kind in _MAY_MATTER:
            word = False if token.kind is Kind.UNKNOWN else token.value
            draft.forks.note(f"unused {token.kind} {word} {draft.is_in_question(place)}", 0.5)
    unread += _lone_ordinals(draft)
    unread += _follow_ups(draft)
    unread += _all_for_one(draft)
    unread += _refilled(draft)
    if draft.reading.asked.form is Form.AMOUNT:
        unread += [token for token in draft.tokens if any(part.value == "several" for part in token.parts)]
    if unread:
        draft.forks.note("unread", 5.0 * len(unread))


def _unused(draft: Draft) -> Iterator[tuple[int, Token]]:
    for clause in draft.parse.clauses:
        tokens = [draft.tokens[k] for k in clause.places]
        # "He is petrified" may be anything.
        is_of_a_card = any(t.kind is Kind.PRONOUN for t in tokens) and any(t.says_is for t in tokens)
        if clause is draft.question or is_of_a_card or any(token.kind in _OF_THE_GAME for token in tokens):
            yield from draft.free(clause.places, *Kind)


def _matters(draft: Draft, place: int, token: Token) -> bool:
    after = draft.token(place + 1).kind
    if _is_harmless(draft, place, token):
        return False
    if token.kind in _ALWAYS_MATTER or (token.text == "both" and after is Kind.JOINT):
        return True
    match token.kind, token.value:
        case Kind.UNKNOWN, _:
            is_reflexive = draft.token(place + 1).is_a(Kind.PRONOUN, "self")
            return stem(token.text) not in draft.echoes or token.text in _COMPARING or is_reflexive
        case Kind.PREPOSITION, "under":
            return draft.token(place - 1).kind in (Kind.ABILITY, Kind.KEYWORD)
        case Kind.PREPOSITION, "except":
            return True
        case Kind.ASKS, _:
            return draft.parse.clause_at(place).sentence == draft.question.sentence
        case Kind.DETERMINER, "other" | "only":
            return after not in (Kind.ABILITY, Kind.HELPER, Kind.THING, Kind.KEYWORD)
        case Kind.JOINT, "or" if after in (Kind.STATE, Kind.KEYWORD):
            return True
        case Kind.JOINT, "before" | "first" | "or" | "what_about":
            return _shapes_the_question(draft, place)
    return False


def _is_harmless(draft: Draft, place: int, token: Token) -> bool:
    """Words that matter elsewhere, and don't here."""
    before, after, asked = draft.token(place - 1), draft.token(place + 1), draft.reading.asked
    match token.kind, token.text.split()[-1] if token.text else "":
        case Kind.BEYOND, "free":
            is_only_told = before.says_is and not draft.is_in_question(place)
            return stem("free") in draft.echoes and (
                is_only_told or after.kind is Kind.ABILITY or draft.clause_has(place, Kind.VERB, Sense.MOVE)
            )
        case Kind.BEYOND, "hand":
            is_shown = draft.clause_has(place, Kind.VERB, What.SEEN) and not draft.is_in_question(place)
            return is_shown and What.SEEN in draft.echoes
        case Kind.JOINT, "first":
            is_last = after.kind is Kind.JOINT or place == len(draft.tokens) - 1
            return is_last and (_is_done_first(draft, place) or _is_the_first_target(draft, place))
        case Kind.BEYOND, _ if token.value == "degree":
            return not draft.is_in_question(place)
        case Kind.BEYOND, "top":
            is_stacked = draft.clause_has(place, Kind.VERB, Sense.SHIFT) or draft.token(place - 2).kind is Kind.KEYWORD
            return before.text == "on" and is_stacked
        case Kind.BEYOND, "instead":
            return _is_in_place_of_nothing(draft, place)
        case Kind.NOT, "cant":
            # Somebody's claim, which the question then puts to the test.
            is_the_same = after.kind is Kind.VERB and bool(asked.deed and asked.deed.verb == after.value)
            return is_the_same and not draft.is_in_question(place)
        case Kind.NOT, _ if _RELUCTANCE & set(token.text.split()):
            return asked.form is Form.FORCED and not draft.is_in_question(place)
        case Kind.DETERMINER, "only" | "just":
            return _is_merely(draft, place, before, after)
    return False


def _is_in_place_of_nothing(draft: Draft, place: int) -> bool:
    """With "can he quest instead?", whatever he might else have done must be left undone."""
    verbs = [k for k in draft.lead_up(place) if is_turn_action(draft, k)]
    exerting = [deed for deed in draft.reading.deeds if deed.singers is not None or deed.verb in _EXERTING]
    is_still_due = draft.reading.asked.form is Form.FORCED and not draft.is_in_question(place)
    return bool(verbs) and len(exerting) <= 1 + is_still_due


def _is_done_first(draft: Draft, place: int) -> bool:
    """In "if I shrink him first", the reading has that deed in front of the others."""
    done = [deed for deed in draft.reading.deeds if deed.verb not in WAITING]
    is_of_a_trigger = draft.clause_has(place, Kind.VERB, What.RESOLVES, What.TRIGGERS, What.APPLIES)
    is_its_own = bool(done) and done[0] in deeds.in_the_clause(draft, place)
    is_the_attack = [deed.verb for deed in done] == [Do.CHALLENGE] and draft.token(place - 1).text in (
        "hit",
        "attacked",
    )
    return not draft.is_in_question(place) and not is_of_a_trigger and (is_its_own or is_the_attack)


def _is_the_first_target(draft: Draft, place: int) -> bool:
    """In "can I challenge him first?", with nothing else to be done, it is only before the other characters."""
    verbs = [token.value for token in draft.tokens if token.kind is Kind.VERB]
    is_aimed = draft.token(place - 1).kind in (Kind.THING, Kind.PRONOUN)
    return is_aimed and draft.reading.asked.form is Form.LEGAL and verbs == [Sense.CHALLENGE]


def _is_merely(draft: Draft, place: int, before: Token, after: Token) -> bool:
    """Whether an "only" says no more than that something is little, or lately done."""
    if after.kind is Kind.UNIT and after.numbers:
        is_a_part = before.kind is Kind.VERB and before.ending != "ed"
        return not is_a_part or draft.reading.asked.form is Form.AMOUNT
    return after.kind in (Kind.STATE, Kind.TIME) or (
        after.kind is Kind.VERB and (after.ending == "ed" or after.text == "alive")
    )


def _shapes_the_question(draft: Draft, place: int) -> bool:
    """A "before" doesn't, if all that follows is the end of the turn."""
    clause = draft.parse.clause_at(place)
    earlier = draft.clause(max(clause.places.start - 1, 0))
    if (
        draft.tokens[place].value == "before"
        and place < draft.question.places.start
        and not draft.places(earlier, Kind.VERB)
    ):
        # It only says when a fact holds.
        return False
    only_passing = any(draft.tokens[k].value == Sense.END_TURN for k in clause.places) or len(clause.places) == 1
    return clause.sentence >= draft.question.sentence and not (draft.tokens[place].value == "before" and only_passing)


def _lone_ordinals(draft: Draft) -> Iterator[Token]:
    """A second of something means that there is a first: on the table, or in a deed that is done twice."""
    done = [deed.verb for deed in draft.reading.deeds if deed.verb not in (*WAITING, Do.END_TURN, Do.START)]
    for place, thing in draft.things_in(draft.everywhere):
        alike = [each for each in draft.reading.things if each is not thing and each.type == thing.type]
        for part in draft.tokens[place].parts:
            rank = _ORDINALS.get(part.text.rpartition(" ")[2], 0) if part.value == "other" else 0
            if rank and len(set(done)) == len(done) and sum(each.count for each in alike) < rank - 1:
                yield part


def _all_for_one(draft: Draft) -> Iterator[Token]:
    """Of a card that only chooses, "does it hit all their characters?" would be answered for the chosen one."""
    asked = draft.reading.asked
    is_of_one = stem("chosen") in draft.echoes and not any(word in draft.echoes for word in ("all", "each"))
    if not (is_of_one and asked.about and asked.form in (Form.HAPPENS, Form.CHOOSABLE)):
        return
    for place, thing in draft.things_in(draft.question.places):
        for opener in draft.tokens[place].parts[:1]:
            is_many = opener.value == "all" or (opener.text == "two" and asked.form is Form.HAPPENS)
            if is_many and (thing is asked.about.card or thing is asked.chosen):
                yield opener


def _refilled(draft: Draft) -> Iterator[Token]:
    """A pile that was told to be empty can't also hold the card of a later "what if"."""
    for place in draft.places(draft.everywhere, Kind.ZONE, "hand", "deck", "discard"):
        zone = draft.tokens[place]
        if draft.parse.clause_at(place).joint == "what_if" and draft.places(range(place), Kind.EMPTY, zone.value):
            yield zone


def _follow_ups(draft: Draft) -> Iterator[Token]:
    """A later "and with an item?" asks again, with something else in one of the roles."""
    for clause in draft.parse.clauses:
        if clause.sentence > draft.question.sentence and clause.joint == "and":
            words = [draft.tokens[k] for k in clause.places if draft.tokens[k].kind is not Kind.JOINT]
            if not any(token.kind in (Kind.VERB, Kind.HELPER) for token in words):
                yield from words
