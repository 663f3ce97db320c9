"""A call often speaks of a deed only by its price: "can I tap him and pay 1?"."""

from __future__ import annotations

from grammar.calls.tokens import Kind
from grammar.cards import nodes as n
from resolver.calls.moods.mood import Modal, Mood
from resolver.calls.readings import abilities, card_sense, verbs
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.verbs import Sense
from resolver.calls.told import verbless
from resolver.engine.cards import Printed
from resolver.scenes.scene import OPP
from resolver.situations.question import What

_COSTS: dict[str, type] = {What.EXERTED: n.Exert, What.BANISHED: n.Banish, What.DISCARDS: n.Discard, What.PAYS: n.Pay}
IN_KIND = (What.EXERTED, What.BANISHED, What.DISCARDS, What.TO_DECK)
_EXERTING = (Sense.QUEST, Sense.CHALLENGE, Sense.SING)
_BOUGHT = (Sense.PLAY, Sense.SHIFT, Sense.MOVE, Sense.USE, Sense.BOOST)


def bought(draft: Draft, focus: int | None) -> int | None:
    """In "can I pay 2 to move him?", what is asked about is the move."""
    if focus is None or not draft.places(draft.lead_up(focus), Kind.MODAL, "can"):
        return focus
    if (deed := exerted_for(draft, focus)) is not None:
        return deed
    purchase = purchase_after(draft, focus) if draft.tokens[focus].value in (What.PAYS, *IN_KIND) else None
    is_for_it = purchase is not None and (draft.tokens[focus].value == What.PAYS or is_a_purpose(draft, purchase))
    return purchase if is_for_it else focus


def purchase_after(draft: Draft, place: int) -> int | None:
    """The turn action that follows, as in "pay 2 to shift" and "pay 2 and play it"."""
    sentence = draft.parse.clause_at(place).sentence
    for k in draft.places(draft.everywhere[place + 1 :], Kind.VERB)[:1]:
        is_linked = is_a_purpose(draft, k) or draft.token(k - 1).is_a(Kind.JOINT, "and")
        if is_linked and draft.tokens[k].value in _BOUGHT and draft.parse.clause_at(k).sentence == sentence:
            return k
    return None


def exerted_for(draft: Draft, place: int) -> int | None:
    """In "I tap him to attack", the exerting is only a part of the challenge."""
    has_its_to = draft.tokens[place].value == Sense.USE and draft.tokens[place].text.endswith(" to")
    if draft.tokens[place].value != What.EXERTED and not has_its_to:
        return None
    for k in draft.places(range(place + 1, min(place + 4, len(draft.tokens))), Kind.VERB, *_EXERTING)[:1]:
        words = [part for token in draft.tokens[place + 1 : k] for part in (token, *token.parts)]
        cards = [draft.cards[word.value] for word in words if word.kind is Kind.CARD]
        is_another = any(word.is_a(Kind.OWNER, OPP) for word in words) or not all(c.is_a("character") for c in cards)
        if (has_its_to or draft.parse.prepositions[k] == "to") and not is_another:
            return k
    return None


def is_a_purpose(draft: Draft, place: int) -> bool:
    return draft.parse.prepositions[place] in ("to", "for")


def with_uses(draft: Draft, mood: Mood, units: verbs.Units) -> Mood:
    """Changes the sense of each verb that stands for the deed that it pays for."""
    for place, unit in units.items():
        token = draft.tokens[place]
        is_open = place != mood.focus or mood.modal is Modal.CAN
        if place == mood.focus and _stands_for_the_last(draft, place):
            # Its "do" may have been taken to open a question of its own.
            mood = mood._replace(modal=Modal.CAN)
            continue
        if place != mood.focus and exerted_for(draft, place) is not None:
            continue
        if token.value in (Sense.PLAY, What.PLAYED) and _is_unpaid(draft, place):
            draft.tokens[place] = token = token._replace(value=What.PLAYED, text=f"{token.text} for free")
        if token.value == Sense.PLAY and _is_of_plain_ink(draft, place):
            draft.tokens[place] = token = token._replace(value=Sense.INK)
        if token.value == Sense.PLAY and token.text.startswith("pa") and draft.clause_has(place, Kind.ABILITY):
            draft.tokens[place] = token._replace(value=Sense.USE)
        elif token.value == What.PLAYED and "free" in token.text and is_open and _is_by_leave(draft):
            draft.tokens[place] = token._replace(value=Sense.PLAY)
        elif (token.value == Sense.PLAY and _is_what_a_card_is_for(draft, place)) or (
            token.value == Sense.PLAY and place == mood.focus and _is_by_an_effect(draft, place)
        ):
            draft.tokens[place] = token._replace(value=What.PLAYED)
        elif token.value == What.MODIFIED and is_open and not unit and _pumps_itself(draft, place):
            draft.tokens[place] = token._replace(value=Sense.USE)
        elif token.value in _COSTS and is_open and purchase_after(draft, place) is None and not token.to_subject:
            amount = unit.number if unit and unit.value != "drops" else None
            is_a_drop = place == mood.focus and bool(unit and unit.value == "drops")
            if sense := _deed_bought(draft, place, amount, is_a_drop):
                draft.tokens[place] = token._replace(value=sense)
    if mood.rival is not None and any(
        k is not None and verbs.is_turn_action(draft, k) for k in (mood.focus, mood.rival)
    ):
        # A price and what it buys are one question.
        draft.used.discard(mood.rival)
        return mood._replace(rival=None)
    return verbless.with_a_name_for_a_verb(draft, mood)


def _stands_for_the_last(draft: Draft, place: int) -> bool:
    """In "can I do it again?", the verb takes the sense of the last turn action, if there is one."""
    told = [k for k in range(place) if verbs.is_turn_action(draft, k)]
    is_bare = draft.tokens[place].text == "do" and draft.token(place + 1).text in ("it", "that", "this", "so")
    is_bare &= bool(draft.places(range(max(place - 3, 0), place), Kind.MODAL, "can"))
    if not told or not is_bare or draft.things_in(range(place + 2, draft.clause(place).stop)):
        return False
    sense = draft.tokens[told[-1]].value
    draft.tokens[place] = draft.tokens[place]._replace(value=sense, to_subject=False, unlikely=False)
    if sense not in (Sense.BOOST, Sense.USE):
        # That "it" is the deed, and no card.
        draft.parties.pop(place + 1, "")
    return True


def _pumps_itself(draft: Draft, place: int) -> bool:
    """To "pump" a character that has an ability for it is to use that ability."""
    thing, others = draft.thing_at(place + 1), draft.things_in(draft.clause(place))
    if not thing or not thing.card or others[1:] or not draft.tokens[place].text.startswith(("pump", "buff")):
        return False
    return bool(card_sense.costs_to_use(thing.card)) and card_sense.changes_its_own(thing.card, "strength")


def _is_of_plain_ink(draft: Draft, place: int) -> bool:
    """To "put down my ink" is to ink a card."""
    ink = draft.token(place + 1 + (draft.token(place + 1).kind in (Kind.OWNER, Kind.DETERMINER)))
    return draft.tokens[place].text.startswith(("put", "play")) and ink.is_a(Kind.UNIT, "ink") and not ink.numbers


def _is_unpaid(draft: Draft, place: int) -> bool:
    """As in "put him out without paying for him"."""
    following = draft.places(draft.everywhere[place + 1 :], Kind.VERB)[:1]
    return any(draft.tokens[k].text.startswith("pay") and draft.token(k - 1).text == "without" for k in following)


def _is_by_leave(draft: Draft) -> bool:
    """Whether a card is played for free as a turn action, which some card allows, and not by an effect."""
    return any(leave.play.free for card in draft.cards.values() for leave in card_sense.leaves(card))


def _is_what_a_card_is_for(draft: Draft, place: int) -> bool:
    """As in "use that action to put him out"."""
    means = draft.thing_at(place - 2) if is_a_purpose(draft, place) else None
    return bool(means and means.card and abilities.text_does(means, What.PLAYED) and not card_sense.leaves(means.card))


def _is_by_an_effect(draft: Draft, place: int) -> bool:
    """A card that has just been discarded or revealed is played by the text that says it may be. Any other may be."""
    is_out_of_hand = draft.places(range(place), Kind.VERB, What.DISCARDS, What.TO_DISCARD, What.SEEN)
    able = [card for card in draft.cards.values() if What.PLAYED in card_sense.card_does(card)]
    is_offered = any(not card_sense.leaves(card) for card in able)
    if not is_offered or draft.clause_has(place, Kind.ZONE, "hand"):
        return False
    played = draft.thing_at(place + 1)
    is_another = bool(played and played.card not in able) and draft.tokens[place].ending != "ed"
    is_another &= any(thing.card in able and not thing.zone for thing in draft.reading.things)
    return bool(is_out_of_hand) or (is_another and draft.forks.either("by the effect", 0.5, 0))


def _deed_bought(draft: Draft, place: int, amount: int | None, is_a_drop: bool) -> str:
    token, things = draft.tokens[place], [thing for _, thing in draft.things_in(draft.clause(place))]
    if is_a_drop and not draft.speaks_of_an_ability:
        return Sense.PLAY if token.value == What.PAYS else ""
    if verbs.is_noun(draft, place) or draft.token(place - 1).is_a(Kind.HELPER, "be"):
        return ""
    goes_on = draft.places(draft.clause(place)[1:], Kind.PREPOSITION, "to", "for") or _is_joined(draft, place)
    if token.value == What.PAYS and draft.is_in_question(place) and _is_for_a_card(draft, place, amount):
        return Sense.PLAY
    if token.value == What.PAYS:
        is_for_a_card = any(thing.card and not _charges(thing.card, n.Pay, amount) for thing in things[-1:])
        is_for_a_card &= draft.parse.prepositions[things[-1].place if things else place] == "for"
        fits = not is_for_a_card and any(_charges(card, n.Pay, amount) for card in draft.cards.values())
        fits = (fits and bool(goes_on or amount)) or (is_a_drop and draft.speaks_of_an_ability)
    else:
        used = [thing for thing in things if thing.card and _charges(thing.card, _COSTS[token.value], None)]
        fits = bool(used) and not any(
            abilities.text_does(thing, token.value) for thing in things if thing is not used[0]
        )
    is_plain = bool(goes_on) or (token.value == What.EXERTED and all(thing.type == "item" for thing in things))
    return Sense.USE if fits and draft.forks.either("price", 0.6 * (not is_plain), 2 * is_plain, token.value) else ""


def _is_for_a_card(draft: Draft, place: int, ink: int | None) -> bool:
    """As in "can I pay 7 for that song?"."""
    bought = [
        thing for k, thing in draft.things_in(draft.clause(place)) if k > place and draft.parse.prepositions[k] == "for"
    ]
    is_asked = bool(draft.places(draft.lead_up(place), Kind.MODAL, "can")) and not draft.speaks_of_an_ability
    return is_asked and any(t.card and t.card.cost == ink and not _charges(t.card, n.Pay, ink) for t in bought)


def _is_joined(draft: Draft, place: int) -> bool:
    clause = draft.clause(place)
    return draft.joint(place) == "and" or draft.token(clause.stop).is_a(Kind.JOINT, "and")


def _charges(card: Printed, kind: type, ink: int | None) -> bool:
    """Whether that is a cost of using it. To exert or banish another card isn't to use this one."""
    costs = [cost for cost in card_sense.costs_to_use(card) if type(cost) is kind]
    if kind is n.Pay:
        return any(ink in (None, getattr(cost, "ink", None)) for cost in costs)
    return any(kind is n.Discard or n.find(cost, n.This) for cost in costs)
