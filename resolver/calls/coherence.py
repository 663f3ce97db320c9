"""Notes where a finished reading is a strange thing to tell, though each of its words has a place."""

from __future__ import annotations

from itertools import pairwise

from grammar.calls.tokens import Kind
from resolver.calls import abilities
from resolver.calls.deeds import TURN_ACTIONS, Do
from resolver.calls.draft import Draft
from resolver.calls.forks import Unfit
from resolver.calls.reading import Deed, Thing
from resolver.situations.question import What

_OF_A_TARGET = (What.TAKES_DAMAGE, What.DEALS_DAMAGE, What.BANISHED, What.MODIFIED, What.COUNTS_AS, What.STRENGTH)


def weigh(draft: Draft) -> None:
    if any(_is_a_lost_verb(draft, place) for place in draft.places(draft.everywhere, Kind.UNIT, "ink", "damage")):
        raise Unfit
    deeds = draft.reading.deeds
    for before, deed in pairwise(deeds):
        _weigh_the_turn(draft, before, deed)
    for deed in deeds:
        if deed.verb == Do.PLAY and deed.card and deed.card.zone == "play" and not deed.card.is_a("action"):
            draft.forks.note("played though in play", 1.5)
    _weigh_the_replay(draft)
    about = draft.reading.asked.about
    if about and about.what is What.PLAYED and any(_is_by_it_in_play(deed, about.card) for deed in deeds):
        draft.forks.note("asked to play what is in play", 3)
    if about and about.what is What.BANISHED and about.card and deeds and deeds[-1].verb == Do.CHALLENGE:
        _weigh_the_victim(draft, deeds[-1], about.card)
    if about and about.card and about.what in _OF_A_TARGET and _is_asked_of_the_aimer(draft, about.card):
        draft.forks.note(f"asked of the aimer {about.what}", 1)
    if asked := draft.reading.asked.deed:
        _weigh_the_doer(draft, asked)


def _is_a_lost_verb(draft: Draft, place: int) -> bool:
    """Between a player and a card, as in "I ink him", the word is no noun."""
    is_bare, after = not draft.tokens[place].numbers, draft.token(place + 1).kind
    return is_bare and draft.token(place - 1).kind is Kind.PLAYER and after in (Kind.THING, Kind.PRONOUN)


def _weigh_the_replay(draft: Draft) -> None:
    """The card that is played again is the one that went back to hand."""
    returned = {each.card for each in draft.reading.told if each.what is What.TO_HAND and each.card}
    is_replayed = any(token.text.startswith(("replay", "recast")) for token in draft.tokens)
    if (
        is_replayed
        and returned
        and not any(deed.verb == Do.PLAY and deed.card in returned for deed in draft.reading.deeds)
    ):
        draft.forks.note("replays another card", 2.5)


def _weigh_the_victim(draft: Draft, fight: Deed, victim: Thing) -> None:
    """With "does it die?" or only "banished?", the defender is meant sooner than the attacker."""
    words = [draft.tokens[k] for k in draft.question.places if k in draft.parties]
    attacks = any(deed.card is victim and deed.verb == Do.CHALLENGE for deed in draft.reading.deeds)
    if fight.other and all(word.text == "it" for word in words):
        draft.forks.note(f"victim attacks={attacks}", 0.7 * attacks)


def _is_asked_of_the_aimer(draft: Draft, card: Thing) -> bool:
    """Where the question names nobody, it is about the card that was aimed at."""
    is_named = any(
        draft.tokens[k].kind is Kind.THING for k, thing in draft.things_in(draft.question.places) if thing is card
    )
    return not is_named and bool(abilities.targets(card)) and card not in card.aims


def _is_by_it_in_play(deed: Deed, card: Thing | None) -> bool:
    return deed.card is card and deed.verb in (Do.QUEST, Do.CHALLENGE, Do.ACTIVATE)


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
    for giver in draft.reading.things:
        if giver in involved and (targets := abilities.targets(giver)) and involved.isdisjoint(targets):
            draft.forks.note("asked of the giver", 1.5)
