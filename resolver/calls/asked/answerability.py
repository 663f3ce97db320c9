"""Whether the question that was read gives the kind of answer that the call's wording wants."""

from __future__ import annotations

import re

from grammar.calls.tokens import Kind
from grammar.cards import nodes as n
from resolver.calls.moods.mood import Modal, Mood
from resolver.calls.readings import card_sense
from resolver.calls.readings.deeds import Do
from resolver.calls.readings.draft import EDGE, Draft
from resolver.calls.readings.reading import Asked
from resolver.calls.told.happenings import OF_PLAYERS
from resolver.situations.question import STANDING, Form, What

_SCORES = {What.LORE: "lore", What.INK_DROPS: "drops"}
_LEFT_OVER = re.compile(r"\b(is|are|have|has|ink|cards?|damage) (left|remaining|left over)\b|\bremains?\b")
_OF_EACH = re.compile(r"\b(each|apiece|per player)\W*$")
_WHICH_CARDS = re.compile(r"\W*what (do|does|can|will) ")
_UNEXERTED = re.compile(r"\bwithout (exerting|tapping)( (it|him|her|them))?\W*$")
_AT_ONCE = re.compile(r"\b(at the same (time|moment)|simultaneous(ly)?)\b")
_WANTS_A_NUMBER = re.compile(
    r"^[^\w#]*((so|and) )?(total\b|whats?\b(?! (if|about))|(damage|dmg|strength)( back)?\W*$|lore for \w+\W*$)"
    r"|\b(for|at) \?$"
)


def fits(draft: Draft, mood: Mood, asked: Asked) -> bool:
    what = asked.about.what if asked.about else None
    if asked.form is Form.AMOUNT and asked.about and asked.about.amount is None:
        # Neither what is prevented nor what is left is what was dealt or paid.
        is_of_the_rest = _LEFT_OVER.search(mood.wording.partition(" if ")[0]) and what not in STANDING
        is_of_one = mood.is_summed and asked.about.card and asked.about.card.count > 1
        # A score can't be told without the one that it started from.
        if what in _SCORES and (asked.about.player, _SCORES[what]) not in draft.reading.counts:
            return False
        if what in (What.TO_HAND, What.DISCARDS) and _WHICH_CARDS.match(mood.wording):
            return False
        if not asked.about.card and _OF_EACH.search(mood.wording):
            return False
        if what is What.HAND and _may_hold_what_is_played(draft):
            return False
        return not (is_of_one or asked.negated or is_of_the_rest or _is_of_the_most(draft, mood, what))
    if asked.form in (Form.FIRST, Form.WHO):
        return asked.form is Form.FIRST or what not in OF_PLAYERS or not _opens_with_which(draft)
    if _WANTS_A_NUMBER.search(mood.wording) and not _is_inverted(draft):
        return False
    if _opens_with_which(draft) or _is_of_a_limit(draft) or _skips_its_exerting(mood, asked):
        return False
    # That two things happen doesn't make them happen together.
    return not (_AT_ONCE.search(mood.wording) and (asked.form is Form.BOTH or "happen" in mood.wording.split()))


def _is_of_the_most(draft: Draft, mood: Mood, what: What | None) -> bool:
    """ "How much can it heal?" isn't answered by whatever damage the scene is given."""
    is_told = any(thing.facts.get("damage") for thing in draft.reading.things)
    return mood.modal is Modal.HOW and what is What.HEALED and not is_told and "can" in mood.wording.split()


def _may_hold_what_is_played(draft: Draft) -> bool:
    """After "I have 3 cards and play it", there may be 2 or 3 others."""
    told = [k for k in draft.places(draft.everywhere, Kind.UNIT, "hand") if draft.token(k + 1).value == "and"]
    return any(deed.verb == Do.PLAY and deed.place - 2 in told for deed in draft.reading.deeds)


def _is_of_a_limit(draft: Draft) -> bool:
    """ "Does it only hit theirs?" asks about all the others."""
    limits = draft.places(draft.question.places, Kind.DETERMINER, "only")
    limited = (Kind.THING, Kind.STATE, Kind.VERB)
    return any(draft.token(k + 1).kind is Kind.VERB and draft.token(k + 2).kind in limited for k in limits)


def _skips_its_exerting(mood: Mood, asked: Asked) -> bool:
    """That he may quest doesn't mean that he may "without exerting"."""
    if asked.form is not Form.LEGAL or not asked.deed or not _UNEXERTED.search(mood.wording):
        return False
    card = asked.deed.card
    costs = card_sense.costs_to_use(card.card) if card and card.card else ()
    has_the_symbol = any(isinstance(cost, n.Exert) for cost in costs)
    is_sung = asked.deed.singers is not None
    return is_sung or asked.deed.verb in (Do.QUEST, Do.CHALLENGE) or (asked.deed.verb == Do.ACTIVATE and has_the_symbol)


def _opens_with_which(draft: Draft) -> bool:
    """ "Which card does it take?" has no yes or no."""
    start = draft.question.places.start
    for place in range(start - 2, start + 2):
        token, after = draft.token(place), draft.token(place + 1)
        has_a_noun = token.kind is Kind.THING or (token.text == "which" and after.kind in (Kind.THING, Kind.UNIT))
        if token.text.startswith("which") and has_a_noun and draft.token(place - 1).kind is Kind.JOINT:
            return True
    return False


def _is_inverted(draft: Draft) -> bool:
    """As in "is it a card that I can look at?"."""
    said = (draft.tokens[k] for k in draft.question.places if draft.tokens[k].kind is not Kind.JOINT)
    return next(said, EDGE).kind in (Kind.HELPER, Kind.MODAL)
