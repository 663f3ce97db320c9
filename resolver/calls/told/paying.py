"""Gives a payment that a call tells of to the deed that it pays for."""

from __future__ import annotations

from grammar.calls.tokens import Kind
from grammar.cards import nodes as n
from resolver.calls.readings import abilities, card_sense, deeds
from resolver.calls.readings.deeds import Do
from resolver.calls.readings.draft import Draft, Verb
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Deed, Happening, Thing
from resolver.calls.readings.verbs import Sense
from resolver.calls.told.prices import IN_KIND, is_a_purpose, purchase_after
from resolver.engine.cards import Printed
from resolver.scenes.eligibility import keyword, shift_of
from resolver.scenes.scene import ME, OPP
from resolver.situations.question import What

_COSTLY = (Do.PLAY, Do.MOVE, Do.ACTIVATE, Do.BOOST, Do.CAUSE)


def is_a_price(draft: Draft, verb: Verb) -> bool:
    if verb.sense == What.PAYS:
        return not verb.is_noun and not verb.token.text.startswith(("cost", "charge"))
    return verb.sense in IN_KIND and _played_for(draft, verb) is not None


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
    elif verb.amount is not None:
        _pay_ink(draft, deed, verb.amount)


def take_the_ink(draft: Draft, verb: Verb, deed: Deed) -> None:
    """In "can I play it with 2 ink?" that is all there is to pay with. In "I played it for 2 ink" it was the price."""
    assert verb.amount is not None
    if not verb.is_asked:
        _pay_ink(draft, deed, verb.amount)
        if any(draft.tokens[k].text in ("last", "only", "remaining") for k in draft.clause(verb.place)):
            draft.reading.counts.setdefault((deed.side or ME, "ink"), verb.amount)
    elif draft.places(draft.question.places, Kind.MODAL, "can") or draft.has(Kind.TAG, "legal"):
        draft.reading.counts.setdefault((deed.side or (deed.card and deed.card.side) or ME, "ink"), verb.amount)
        if draft.reading.ink_told_at is None:
            draft.reading.ink_told_at = draft.question.places.start


def mark_plain_plays(draft: Draft) -> None:
    """A card that the call has paid for with plain ink is neither shifted nor sung, nor paid for with a drop."""
    plays = [deed for deed in deeds.of(draft, Do.PLAY) if deed.card and deed.card.card]
    for deed in (
        each for each in plays if not (each.is_shift or each.drops or each.is_free or each.singers is not None)
    ):
        if deed.card and _is_for_plain_ink(draft, deed.card, int(deed.place % deeds.LAST), is_alone=not plays[1:]):
            deed.card.facts.setdefault("shifted", 0)


def _is_for_plain_ink(draft: Draft, card: Thing, place: int, is_alone: bool) -> bool:
    near = {k for each in (card.place, place) if 0 <= each < len(draft.tokens) for k in draft.clause(each)}
    for k in (k for k in draft.everywhere if is_alone or k in near):
        token, before = draft.tokens[k], draft.token(k - 1)
        is_another_way = token.value in (Sense.SING, Sense.SHIFT, "Shift") and (
            before.kind is Kind.NOT or before.text == "no"
        )
        words = token.text.split() if k in near and token.is_a(Kind.VERB, Sense.PLAY) else []
        is_with_ink = k in near and token.text == "ink" and "with" in (before.text, draft.token(k - 2).text)
        is_in_full = k in near and draft.parse.prepositions[k] == "for" and token.kind is Kind.UNIT
        is_in_full &= bool(card.card and token.number == card.card.cost)
        if is_another_way or is_with_ink or is_in_full or token.is_a(Kind.EMPTY, "drops"):
            return True
        if any(word.startswith(("hard", "full", "ink")) for word in words):
            return True
    return False


def _pay_ink(draft: Draft, deed: Deed, ink: int) -> None:
    if deed.card and not _is_the_price(deed, deed.card, ink):
        # It must have been reduced, or else the scene is the wrong one.
        draft.reading.taken.append(Happening(What.PAYS, deed.card if deed.card.card else None, amount=ink))


def _is_the_price(deed: Deed, card: Thing, ink: int) -> bool:
    """A stand-in that is played takes it as its cost."""
    if card.card:
        return ink in ink_costs(deed, card.card)
    if deed.is_shift:
        card.keywords["Shift"] = card.keywords.get("Shift") or ink
        return card.keywords["Shift"] == ink
    return deed.verb == Do.PLAY and card.facts.setdefault("cost", ink) == ink


def _spend_it_all(draft: Draft, verb: Verb) -> None:
    side = verb.player("subject", "carried") or ME
    draft.reading.counts[side, "ink"] = 0
    for card in verb.things("on", "for"):
        draft.cast.add(card)
        card.side = card.side or side
        deeds.add(draft, Deed(Do.PLAY, verb.place, card, side=side, is_past=True))


def _paid_for(draft: Draft, verb: Verb) -> Deed:
    costly, purchase = deeds.of(draft, *_COSTLY), purchase_after(draft, verb.place)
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


def ink_costs(deed: Deed, card: Printed) -> list[int | None]:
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
    purchase = purchase_after(draft, verb.place)
    if not is_by and (purchase is None or not is_a_purpose(draft, purchase)):
        return None
    plays = [deed for deed in deeds.in_the_clause(draft, verb.place) if deed.verb == Do.PLAY and deed.singers is None]
    return next((deed for deed in plays if deed.is_shift or _has_another_cost(deed)), None)


def is_unsound(draft: Draft) -> bool:
    """Whether what is given up for something is the other player's, or would pay two costs."""
    for deed in deeds.of(draft, Do.CAUSE, Do.ACTIVATE):
        if not deed.card or draft.token(deed.card.place + 1).text != "to":
            continue
        place, verb = deed.card.place, draft.token(deed.card.place - 1)
        is_unowned = not any(part.kind is Kind.OWNER for part in draft.token(place).parts)
        is_its_price = verb.is_a(Kind.VERB, *IN_KIND) and int(deed.place % deeds.LAST) == place + 2
        if is_its_price and is_unowned and deed.card.side == OPP and draft.speaker(place) == ME:
            return True
        bought = [play for play in deeds.of(draft, Do.PLAY) if int(play.place % deeds.LAST) == place + 2]
        if deed.verb == Do.ACTIVATE and verb.text.startswith(("sac", "banish")) and any(map(_has_another_cost, bought)):
            return True
    return False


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
