"""Is it enough for a card: to be chosen by it, to pay for it, to set it off, or to banish it?"""

from __future__ import annotations

from functools import partial

from grammar.calls.tokens import Kind
from resolver.calls.frames.counting import watches
from resolver.calls.frames.frame import Frame, Modal, Put, card_of, is_glue, named
from resolver.calls.readings import abilities, card_sense, deeds
from resolver.calls.readings.deeds import Do
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Asked, Deed, Happening
from resolver.calls.readings.verbs import Sense
from resolver.scenes.scene import ME, OPP
from resolver.situations.question import Form, What


def find(draft: Draft, put: Put) -> Frame | None:
    if put.modal not in (Modal.DOES, Modal.CAN) or "enough" not in put.wording.split():
        return None
    last, said = put.places.stop - 1, [k for k in put.places if draft.tokens[k].kind is not Kind.JOINT]
    own = [draft.tokens[k] for k in said]
    if len(own) == 5 and own[1].is_a(Kind.UNIT, "damage") and own[1].number and own[3].value == What.BANISHED:
        return Frame(said[:-1], partial(_is_lethal, draft, put, own[1].number, last))
    if not card_of(draft, draft.tokens[last]) or "for" not in [draft.tokens[k].text for k in put.places]:
        return None
    if len(own) == 4 and own[1].is_a(Kind.UNIT, "ink", "spare") and own[1].number is not None:
        return Frame(said[:-1], partial(_pays_for_it, draft, put, own[1].number, last))
    subjects = [k for k in put.places[:-1] if draft.tokens[k].kind in (Kind.THING, Kind.PRONOUN)]
    subjects = [k for k in subjects if draft.tokens[k].text not in ("that", "this")]
    places = [k for k in put.places[:-1] if k not in subjects and draft.tokens[k].kind is not Kind.JOINT]
    if subjects[1:] or not all(_is_wording(draft, k) for k in places):
        return None
    return Frame(places, partial(_asked, draft, put, subjects, last))


def _is_wording(draft: Draft, place: int) -> bool:
    token = draft.tokens[place]
    return is_glue(token) or token.kind in (Kind.PLAYER, Kind.PRONOUN) or token.text == "strong"


def _asked(draft: Draft, put: Put, subjects: list[int], place: int) -> Asked:
    card, subject = draft.thing_at(place), draft.thing_at(subjects[0]) if subjects else None
    if not card or not card.card or subject is card:
        raise Unfit
    draft.cast.add(card)
    picks = [aim for each in card_sense.at_work(card.card) for aim in card_sense.aims(each.tree) if aim.is_picked]
    is_of_size = bool({"small", "weak", "big", "strong", "cheap", "low", "high"} & {*put.wording.split()})
    is_a_singer = card.is_a("song") and bool({"big", "high"} & {*put.wording.split()})
    if subject and picks and is_of_size and not is_a_singer:
        abilities.set_off(draft, card, place, Sense.CHOOSE)
        abilities.aim(draft, card, subject)
        choice = Happening(What.CHOSEN, by=card)
        return Asked(Form.CHOOSABLE, choice, deed=deeds.last_of(draft, card), chosen=subject, negated=put.negated)
    if subject and is_a_singer and not picks and not draft.reading.deeds:
        draft.cast.add(subject)
        deed = deeds.add(draft, Deed(Do.PLAY, place, card, singers=[subject]), is_asked=True)
        return Asked(Form.LEGAL, deed=deed, negated=put.negated)
    if subject or is_of_size:
        raise Unfit
    is_of_ink = bool(draft.reading.counts) and all(count in ("ink", "drops") for _, count in draft.reading.counts)
    if is_of_ink and not (draft.reading.deeds or draft.reading.things[1:]) and card.zone != "play":
        deed = deeds.add(draft, Deed(Do.PLAY, place, card), is_asked=True)
        return Asked(Form.LEGAL, deed=deed, negated=put.negated)
    if is_of_ink or not draft.reading.deeds or not watches(card, ""):
        raise Unfit
    return Asked(Form.HAPPENS, Happening(What.APPLIES, by=card), negated=put.negated)


def _pays_for_it(draft: Draft, put: Put, ink: int, place: int) -> Asked:
    card = draft.thing_at(place)
    if not card or card.zone == "play" or card.side == OPP or draft.reading.counts or draft.reading.deeds:
        raise Unfit
    draft.cast.add(card)
    draft.reading.counts[ME, "ink"] = ink
    return Asked(Form.LEGAL, deed=deeds.add(draft, Deed(Do.PLAY, place, card, side=ME)), negated=put.negated)


def _is_lethal(draft: Draft, put: Put, amount: int, place: int) -> Asked:
    """As in "is 2 damage enough to banish him?". With any other damage told, it may be the same."""
    if not (card := draft.thing_at(place)) or draft.reading.deeds or any(t is not card for t in named(draft)):
        raise Unfit
    draft.cast.add(card)
    draft.reading.deeds.append(Deed(Do.EFFECT, place, effect=Happening(What.TAKES_DAMAGE, card, amount=amount)))
    return Asked(Form.HAPPENS, Happening(What.BANISHED, card), negated=put.negated)
