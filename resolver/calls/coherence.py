"""Notes where a finished reading is a strange thing to tell, though each of its words has a place."""

from __future__ import annotations

from itertools import pairwise

from grammar.calls.tokens import Kind
from resolver.calls import abilities
from resolver.calls.deeds import TURN_ACTIONS, Do
from resolver.calls.draft import Draft
from resolver.calls.reading import Deed
from resolver.situations.question import Form, What

_OUT_OF_HAND = (What.DISCARDS, What.TO_DISCARD, What.SEEN)


def weigh(draft: Draft) -> None:
    deeds = draft.reading.deeds
    for before, deed in pairwise(deeds):
        _weigh_the_turn(draft, before, deed)
    for deed in deeds:
        if deed.verb == Do.PLAY and deed.card and deed.card.zone == "play" and not deed.card.is_a("action"):
            draft.forks.note("played though in play", 1.5)
    if asked := draft.reading.asked.deed:
        _weigh_the_doer(draft, asked)
        _weigh_the_play(draft, asked)


def _weigh_the_turn(draft: Draft, before: Deed, deed: Deed) -> None:
    """A turn seldom passes without a word, and never where the call goes on with "right away"."""
    is_at_once = deed is draft.reading.asked.deed and bool(draft.places(draft.question.places, Kind.TIME, "now"))
    if deed.verb in TURN_ACTIONS and before.verb in TURN_ACTIONS and before.side != deed.side:
        draft.forks.note(f"turn passes unsaid {is_at_once}", 1.5 if is_at_once else 0.3)


def _weigh_the_doer(draft: Draft, asked: Deed) -> None:
    """After one card has helped or hindered another, the question is about that other."""
    if asked.verb not in (Do.QUEST, Do.CHALLENGE) and not asked.singers:
        return
    involved = {asked.card, asked.other, *(asked.singers or ())}
    for giver in draft.vouched:
        if giver in involved and (targets := abilities.targets(giver)) and involved.isdisjoint(targets):
            draft.forks.note("asked of the giver", 1.5)


def _weigh_the_play(draft: Draft, asked: Deed) -> None:
    """Where a card's text lets it be played, "can I play it?" is seldom about the turn action."""
    card = asked.card
    if asked.verb != Do.PLAY or asked.singers is not None or not card or draft.reading.asked.form is not Form.LEGAL:
        return
    has_left_the_hand = any(each.card is card and each.what in _OUT_OF_HAND for each in draft.reading.taken)
    is_elsewhere = has_left_the_hand or card.zone in ("discard", "deck")
    if is_elsewhere and any(abilities.text_does(thing, What.PLAYED) for thing in draft.reading.things):
        draft.forks.note("played past a card's leave", 3)
