"""What is paid for a deed. A call often speaks of a deed only by its price: "can I tap him and pay 1?"."""

from __future__ import annotations

from grammar.calls.tokens import Kind
from grammar.cards import nodes as n
from resolver.calls import abilities, card_sense, deeds, verbs
from resolver.calls.deeds import Do
from resolver.calls.draft import Draft, Verb
from resolver.calls.forks import Unfit
from resolver.calls.mood import Modal, Mood
from resolver.calls.reading import Deed, Happening, Thing
from resolver.calls.verbs import Sense
from resolver.engine.cards import Printed
from resolver.scenes.eligibility import keyword, shift_of
from resolver.scenes.scene import ME
from resolver.situations.question import What

_COSTS: dict[str, type] = {What.EXERTED: n.Exert, What.BANISHED: n.Banish, What.DISCARDS: n.Discard, What.PAYS: n.Pay}
_IN_KIND = (What.EXERTED, What.BANISHED, What.DISCARDS, What.TO_DECK)
_COSTLY = (Do.PLAY, Do.MOVE, Do.ACTIVATE, Do.BOOST, Do.CAUSE)
_BOUGHT = (Sense.PLAY, Sense.SHIFT, Sense.MOVE, Sense.USE, Sense.BOOST)


def bought(draft: Draft, focus: int | None) -> int | None:
    """In "can I pay 2 to move him?", what is asked about is the move."""
    if focus is None or not draft.places(draft.lead_up(focus), Kind.MODAL, "can"):
        return focus
    purchase = _purchase(draft, focus) if draft.tokens[focus].value in (What.PAYS, *_IN_KIND) else None
    is_for_it = purchase is not None and (draft.tokens[focus].value == What.PAYS or _is_a_purpose(draft, purchase))
    return purchase if is_for_it else focus


def _purchase(draft: Draft, place: int) -> int | None:
    """The turn action that follows, as in "pay 2 to shift" and "pay 2 and play it"."""
    sentence = draft.parse.clause_at(place).sentence
    for k in draft.places(draft.everywhere[place + 1 :], Kind.VERB)[:1]:
        is_linked = _is_a_purpose(draft, k) or draft.token(k - 1).is_a(Kind.JOINT, "and")
        if is_linked and draft.tokens[k].value in _BOUGHT and draft.parse.clause_at(k).sentence == sentence:
            return k
    return None


def _is_a_purpose(draft: Draft, place: int) -> bool:
    return draft.parse.prepositions[place] in ("to", "for")


def with_uses(draft: Draft, mood: Mood, units: verbs.Units) -> Mood:
    """Changes the sense of each verb that stands for the deed that it pays for."""
    for place, unit in units.items():
        token = draft.tokens[place]
        is_open = place != mood.focus or mood.modal is Modal.CAN
        if token.value == Sense.PLAY and token.text.startswith("pa") and draft.clause_has(place, Kind.ABILITY):
            draft.tokens[place] = token._replace(value=Sense.USE)
        elif token.value == What.PLAYED and "free" in token.text and is_open and _is_by_leave(draft):
            draft.tokens[place] = token._replace(value=Sense.PLAY)
        elif token.value == Sense.PLAY and place == mood.focus and _is_by_an_effect(draft, place):
            draft.tokens[place] = token._replace(value=What.PLAYED)
        elif token.value == What.MODIFIED and is_open and not unit and _pumps_itself(draft, place):
            draft.tokens[place] = token._replace(value=Sense.USE)
        elif token.value in _COSTS and is_open and _purchase(draft, place) is None and not token.to_subject:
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
    return mood


def _pumps_itself(draft: Draft, place: int) -> bool:
    """To "pump" a character that has an ability for it is to use that ability."""
    thing, others = draft.thing_at(place + 1), draft.things_in(draft.clause(place))
    if not thing or not thing.card or others[1:] or not draft.tokens[place].text.startswith(("pump", "buff")):
        return False
    return bool(card_sense.costs_to_use(thing.card)) and card_sense.changes_its_own(thing.card, "strength")


def _is_by_leave(draft: Draft) -> bool:
    """Whether a card is played for free as a turn action, which some card allows, and not by an effect."""
    return any(leave.play.free for card in draft.cards.values() for leave in card_sense.leaves(card))


def _is_by_an_effect(draft: Draft, place: int) -> bool:
    """A card that has just been discarded or revealed is played by the text that says it may be."""
    is_out_of_hand = draft.places(range(place), Kind.VERB, What.DISCARDS, What.TO_DISCARD, What.SEEN)
    able = [card for card in draft.cards.values() if What.PLAYED in card_sense.card_does(card)]
    is_offered = any(not card_sense.leaves(card) for card in able)
    return bool(is_out_of_hand) and is_offered and not draft.clause_has(place, Kind.ZONE, "hand")


def _deed_bought(draft: Draft, place: int, amount: int | None, is_a_drop: bool) -> str:
    token, things = draft.tokens[place], [thing for _, thing in draft.things_in(draft.clause(place))]
    if is_a_drop and not draft.speaks_of_an_ability:
        return Sense.PLAY if token.value == What.PAYS else ""
    if verbs.is_noun(draft, place) or draft.token(place - 1).is_a(Kind.HELPER, "be"):
        return ""
    goes_on = draft.places(draft.clause(place)[1:], Kind.PREPOSITION, "to", "for") or _is_joined(draft, place)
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


def _is_joined(draft: Draft, place: int) -> bool:
    clause = draft.clause(place)
    return draft.joint(place) == "and" or draft.token(clause.stop).is_a(Kind.JOINT, "and")


def _charges(card: Printed, kind: type, ink: int | None) -> bool:
    """Whether that is a cost of using it. To exert or banish another card isn't to use this one."""
    costs = [cost for cost in card_sense.costs_to_use(card) if type(cost) is kind]
    if kind is n.Pay:
        return any(ink in (None, getattr(cost, "ink", None)) for cost in costs)
    return any(kind is n.Discard or n.find(cost, n.This) for cost in costs)


def is_a_price(draft: Draft, verb: Verb) -> bool:
    if verb.sense == What.PAYS:
        return not verb.is_noun and not verb.token.text.startswith(("cost", "charge"))
    return verb.sense in _IN_KIND and _played_for(draft, verb) is not None


def pay(draft: Draft, verb: Verb) -> None:
    if verb.sense != What.PAYS:
        _pay_in_kind(draft, verb)
        return
    if verb.measure == "ink" and draft.clause_has(verb.place, Kind.DETERMINER, "all"):
        _spend_it_all(draft, verb)
        return
    about = draft.reading.asked.about
    if about and about.what is What.PLAYED and about.card and about.card.card and about.card.card.cost == verb.amount:
        return
    deed = _paid_for(draft, verb)
    if verb.measure == "drops":
        deed.drops = verb.amount or 1
    elif verb.amount is not None and deed.card and not _is_the_price(deed, deed.card, verb.amount):
        # It must have been reduced, or else the scene is the wrong one.
        draft.reading.taken.append(Happening(What.PAYS, deed.card if deed.card.card else None, amount=verb.amount))


def _is_the_price(deed: Deed, card: Thing, ink: int) -> bool:
    """A stand-in that is played takes it as its cost."""
    if card.card:
        return ink in _ink_costs(deed, card.card)
    return deed.verb == Do.PLAY and not deed.is_shift and card.facts.setdefault("cost", ink) == ink


def _spend_it_all(draft: Draft, verb: Verb) -> None:
    side = verb.player("subject", "carried") or ME
    draft.reading.counts[side, "ink"] = 0
    for card in verb.things("on", "for"):
        draft.cast.add(card)
        card.side = card.side or side
        deeds.add(draft, Deed(Do.PLAY, verb.place, card, side=side, is_past=True))


def _paid_for(draft: Draft, verb: Verb) -> Deed:
    costly, purchase = deeds.of(draft, *_COSTLY), _purchase(draft, verb.place)
    if purchase is not None and (own := [deed for deed in costly if deed.place == purchase]):
        return own[0]
    near = verb.things("for", "on") or verb.things("subject", "carried")
    if card := next((thing for thing in near if thing.card or verb.token.ending == "ed"), None):
        draft.cast.add(card)
        own = [d for d in costly if card in (d.card, d.other) and (d.verb != Do.CAUSE or _wants_ink(d))]
        return own[-1] if own else deeds.add(draft, Deed(Do.PLAY, card.place, card, side=verb.player("subject")))
    sentence = draft.parse.clause_at(verb.place).sentence
    beside = [deed for deed in costly if draft.parse.clause_at(max(int(deed.place), 0)).sentence == sentence]
    is_spent = verb.token.text.startswith("spen")
    if found := ([] if is_spent else beside or costly) or [deed for deed in costly if _wants_ink(deed)]:
        deed = min(found, key=lambda deed: abs(deed.place - verb.place))
        if deed.card and deed.card.card and What.PAYS in card_sense.offers(deed.card.card):
            deed.card.facts["accepts"] = 1
        return deed
    return _offered(draft, verb) or _spent(draft, verb)


def _wants_ink(deed: Deed) -> bool:
    return bool(deed.card and deed.card.card and What.PAYS in card_sense.offers(deed.card.card))


def _offered(draft: Draft, verb: Verb) -> Deed | None:
    """A triggered ability that asks for ink is paid for, whatever set it off."""
    for thing in draft.reading.things:
        if thing.card and What.PAYS in card_sense.offers(thing.card) and verb.measure != "drops":
            thing.facts["accepts"] = 1
            abilities.set_off(draft, thing, verb.place, What.PAYS)
            return Deed(Do.CAUSE, verb.place, thing)
    return None


def _spent(draft: Draft, verb: Verb) -> Deed:
    """A drop that has been spent went on some card."""
    if verb.measure != "drops":
        raise Unfit
    card = something_to_buy(draft, verb)
    return deeds.add(draft, Deed(Do.PLAY, verb.place, card, side=card.side))


def something_to_buy(draft: Draft, verb: Verb) -> Thing:
    side = verb.player("subject", "carried")
    draft.cast.add(card := draft.add(Thing(verb.place, side=side, facts={"cost": verb.amount or 1})))
    if side and any(What.GETS_DROPS in card_sense.card_does(each) for each in draft.cards.values()):
        # The drop is the one that was just gained.
        draft.reading.counts.setdefault((side, "drops"), 0)
    return card


def _ink_costs(deed: Deed, card: Printed) -> list[int | None]:
    if deed.verb == Do.MOVE:
        return [deed.other.card.move_cost] if deed.other and deed.other.card else []
    if deed.verb == Do.BOOST:
        return [boost.value] if (boost := keyword(card, "Boost")) else []
    if deed.is_shift:
        return [pay.ink for pay in n.find(shift, n.Pay)] if (shift := shift_of(card)) else []
    trees = [each.tree for each in card.abilities if not isinstance(each.tree, n.Shift)]
    costs = [*card_sense.costs_to_use(card), *(pay for tree in trees for pay in n.find(tree, n.Pay))]
    return [*[card.cost] * (deed.verb == Do.PLAY), *(cost.ink for cost in costs if isinstance(cost, n.Pay))]


def _played_for(draft: Draft, verb: Verb) -> Deed | None:
    """As in "discard a song to shift him" and "shift him by discarding a song"."""
    is_by = draft.parse.prepositions[verb.place] == "by"
    purchase = _purchase(draft, verb.place)
    if not is_by and (purchase is None or not _is_a_purpose(draft, purchase)):
        return None
    plays = [deed for deed in deeds.in_the_clause(draft, verb.place) if deed.verb == Do.PLAY and deed.singers is None]
    return next((deed for deed in plays if deed.is_shift or _has_another_cost(deed)), None)


def _has_another_cost(deed: Deed) -> bool:
    return bool(deed.card and deed.card.card and card_sense.other_costs_to_play(deed.card.card))


def _pay_in_kind(draft: Draft, verb: Verb) -> None:
    """A scene can offer only a cost that the card has."""
    deed, given = _played_for(draft, verb), verb.things("object")
    card = deed.card if deed else None
    if not (card and card.card and given and verb.sense in card_sense.other_costs_to_play(card.card)):
        raise Unfit
    for thing in draft.with_company(given[0], verb.place):
        thing.is_own, thing.zone = True, thing.zone or ("hand" if verb.sense == What.DISCARDS else "")
        abilities.aim(draft, card, thing)
