"""How a call asks (does, can, must, how much or who), and which of its words the question is about."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from grammar.calls.tokens import Kind
from resolver.calls.draft import Draft
from resolver.calls.forks import Unfit
from resolver.calls.verbs import SETTING_ASIDE, Sense, is_noun, is_set_aside, is_turn_action


class Modal(StrEnum):
    """Where a question has several, the last of these wins."""

    DOES = "does"
    CAN = "can"
    MUST = "must"
    WHO = "who"
    HOW = "how"


class Mood(NamedTuple):
    modal: Modal
    negated: bool
    # The place of the word that is asked about, if there is one.
    focus: int | None
    # Whether it asks if something "stops" another.
    stops: bool
    # For a question of order: the place of what it is to come before or after.
    rival: int | None


_Option = tuple[str, int, float]
_MODALS = {modal.value: modal for modal in Modal} | {"cant": Modal.CAN, "legal": Modal.CAN, "optional": Modal.MUST}
# A clause of nothing but these, such as "is that right?", asks about the one in front of it.
_NO_MATTER = (Kind.JOINT, Kind.TAG, Kind.UNKNOWN, Kind.HELPER, Kind.TIME, Kind.DETERMINER)


def mood_of(draft: Draft) -> Mood:
    if draft.parse.asked is None:
        raise Unfit
    main = draft.parse.asked
    while main and all(draft.tokens[k].kind in _NO_MATTER for k in draft.parse.clauses[main].places):
        main -= 1
    is_tagged = main != draft.parse.asked or bool(draft.places(draft.question.places, Kind.TAG))
    places = _tagged_places(draft, main) if is_tagged else draft.question.places
    modal, negated, stops = _manner(draft, places, is_tagged)
    if modal is Modal.DOES and _is_clipped(draft, places) and draft.forks.either("how much", 0, 1):
        modal = Modal.HOW
    return Mood(modal, negated, _focus(draft, places, modal, is_tagged), stops, _rival(draft, main))


def _tagged_places(draft: Draft, main: int) -> range:
    """What a tag such as "right?" asks about. It reaches past a condition, and leaves a reason out."""
    clauses, question = draft.parse.clauses, draft.question.places
    if main and clauses[main].joint == "because":
        draft.used.update(draft.places(question, Kind.TAG))
        return clauses[main - 1].places
    if main and clauses[main].joint in ("if", "that", "after", "before"):
        main -= 1
    return range(clauses[main].places.start, question.stop)


def _manner(draft: Draft, places: range, is_tagged: bool) -> tuple[Modal, bool, bool]:
    """The modal, whether it is negated, and whether it asks if one thing stops another."""
    modal, negated, stops = Modal.DOES, False, False
    for place, token in draft.free(places, Kind.MODAL, Kind.ASKS, Kind.TAG, Kind.NOT):
        if token.is_a(Kind.NOT, "not") and not _denies_the_question(draft, place, is_tagged):
            continue
        draft.used.add(place)
        negated ^= token.kind is Kind.NOT or token.value == "optional"
        stops |= token.value == "stop"
        modal = max(modal, _MODALS.get(token.value, modal), key=list(Modal).index)
    return modal, negated, stops


def _denies_the_question(draft: Draft, place: int, is_tagged: bool) -> bool:
    """As in "he doesn't die, right?", but not in "can he quest without Rush?"."""
    text = draft.tokens[place].text
    is_before_a_verb = draft.token(place + 1).kind in (Kind.VERB, Kind.MODAL)
    return is_before_a_verb and text not in (*SETTING_ASIDE, "non") and (is_tagged or text == "not")


def _is_clipped(draft: Draft, places: range) -> bool:
    """A "how much" can be left out, as in "lore gained?" and "quests for?"."""
    tokens = [draft.tokens[place] for place in places if draft.tokens[place].kind is not Kind.JOINT]
    if any(token.kind in (Kind.HELPER, Kind.TAG) or token.numbers or token.value == "again" for token in tokens):
        return False
    verbs = [token for token in tokens if token.kind is Kind.VERB]
    if not all(verb.ending == "ed" or verb.text.endswith(" for") or verb.value == Sense.PLAY for verb in verbs):
        return False
    return any(token.kind is Kind.UNIT for token in tokens) or any(t.text.endswith(" for") for t in tokens[-1:])


def _focus(draft: Draft, places: range, modal: Modal, is_tagged: bool) -> int | None:
    verbs, later = _verbs(draft, places), _later_verbs(draft, places)
    # "Can I shift him and quest?" asks about the quest.
    goes_on = [k for k in later if draft.joint(k) == "and" and draft.token(k - 1).kind is Kind.JOINT]
    if modal is Modal.CAN and goes_on and all(is_turn_action(draft, k) for k in (goes_on[-1], *verbs[:1])):
        return goes_on[-1]
    options = _own_verbs(draft, places, verbs, last_first=is_tagged and modal is Modal.DOES)
    if modal is not Modal.MUST:
        words = [k for k in places if draft.tokens[k].kind in (Kind.STATE, Kind.KEYWORD, Kind.UNIT)]
        options += [(draft.tokens[k].kind, k, 3 if verbs or modal is Modal.CAN else 0.5) for k in words]
    for k in later:
        options.append(
            (f"later {draft.joint(k)} {bool(verbs)}", k, 2.5 if verbs else 0.5 + 0.1 * (len(draft.tokens) - k))
        )
    question = draft.question.places
    if modal is not Modal.HOW and (is_tagged or not verbs) and not draft.places(question, Kind.THING):
        earlier = reversed(_verbs(draft, range(places.start))[-3:])
        options += [(f"earlier {rank}", k, (3 if verbs else 1) + rank) for rank, k in enumerate(earlier)]
    # What the asking clause itself says is never merely told.
    if own := [k for k in verbs if k in question and not is_noun(draft, k) and not draft.tokens[k].unlikely]:
        allowed = {*verbs, *later, *range(own[-1] + 1, len(draft.tokens))}
        options = [(label, k, guess) for label, k, guess in options if k >= question.start and k in allowed]
        return draft.forks.pick("focus", options, modal)
    return draft.forks.pick("focus", [*options, ("none", None, 4 if verbs else 1.5)], modal)


def _verbs(draft: Draft, places: range) -> list[int]:
    return [place for place in draft.places(places, Kind.VERB) if not is_set_aside(draft, place)]


def _own_verbs(draft: Draft, places: range, verbs: list[int], last_first: bool) -> list[_Option]:
    """Those after the word that asks are the likeliest, and those that stand as nouns the least."""
    asking = [k for k in places if draft.tokens[k].kind in (Kind.MODAL, Kind.ASKS) and k < max(verbs, default=0)]
    opener = max(asking, default=-1)
    ranked = sorted(verbs, key=lambda k: (k < opener, is_noun(draft, k), -k if last_first else k))
    return [(f"verb {rank}", k, 1.2 * rank + 0.8 * is_noun(draft, k)) for rank, k in enumerate(ranked)]


def _later_verbs(draft: Draft, places: range) -> list[int]:
    """Those with which the same sentence runs on."""
    sentence = draft.parse.clause_at(places.stop - 1).sentence
    later = draft.places(range(places.stop, len(draft.tokens)), Kind.VERB)
    return [k for k in later if draft.parse.clause_at(k).sentence == sentence and draft.joint(k) in ("that", "and", "")]


def _rival(draft: Draft, main: int) -> int | None:
    """The verb, or the damage, of a "before" or an "after" that follows the question."""
    if main + 1 == len(draft.parse.clauses):
        return None
    clause = draft.parse.clauses[main + 1]
    words = draft.places(clause.places, Kind.VERB) or [k for k in clause.places if draft.tokens[k].value == "damage"]
    if not words or is_turn_action(draft, words[0]) or clause.joint not in ("before", "after"):
        return None
    if clause.joint == "after" and not draft.forks.either("of order", 1, 0.5):
        return None
    draft.used.update(draft.places(range(clause.places.start - 1, clause.places.stop), Kind.JOINT))
    draft.used.update(k for k in draft.parse.clauses[main].places if draft.tokens[k].value == "first")
    return words[0]
