"""Does it, can it, or must it enter play exerted, ready or damaged? Does it stay on top of the deck?"""

from __future__ import annotations

from functools import partial

from grammar.calls.tokens import Kind
from grammar.cards import nodes as n
from resolver.calls.frames.frame import Frame, Modal, Put, card_of, named, says, the_one
from resolver.calls.readings import abilities, card_sense, deeds
from resolver.calls.readings.deeds import Do
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.reading import Asked, Deed, Happening
from resolver.calls.readings.verbs import Sense
from resolver.situations.question import Form, What

_STATES = {"exerted": What.EXERTED, "ready": What.EXERTED, "damaged": What.TAKES_DAMAGE}
_FORMS = {Modal.DOES: Form.HAPPENS, Modal.CAN: Form.POSSIBLE, Modal.MUST: Form.FORCED}
# To be able to enter ready is not to have to enter exerted, and the other way round.
_OPPOSITE = {Form.HAPPENS: Form.HAPPENS, Form.POSSIBLE: Form.FORCED, Form.FORCED: Form.POSSIBLE}


def find(draft: Draft, put: Put) -> Frame | None:
    if frame := _of_the_top(draft, put):
        return frame
    if frame := _of_both_ways(draft, put):
        return frame
    verbs, states = draft.places(put.places, Kind.VERB), draft.places(put.places, Kind.STATE, *_STATES)
    if put.modal not in _FORMS or len(verbs) != 1 or states != [put.places.stop - 1]:
        return None
    verb, state = verbs[0], states[0]
    between = [token.kind for token in draft.tokens[verb + 1 : state]]
    if draft.tokens[verb].value != Sense.PLAY or between not in ([], [Kind.THING], [Kind.PRONOUN]):
        return None
    if verb > state or draft.places(put.sentence[len(put.places) :], Kind.JOINT, "and"):
        return None
    return Frame([verb, state], partial(_asked, draft, put, verb, draft.tokens[state].value))


def _of_both_ways(draft: Draft, put: Put) -> Frame | None:
    """As in "can he come in ready and still give the bonus?"."""
    trees = [each.tree for card in draft.cards.values() for each in card.abilities]
    has_a_price = any(entry.reward for tree in trees for entry in n.find(tree, n.EntersExerted))
    ready = [k for k in draft.places(draft.everywhere, Kind.STATE, "ready") if draft.token(k - 1).value == Sense.PLAY]
    if put.modal is not Modal.CAN or not has_a_price or not ready or draft.token(ready[0] + 1).value != "and":
        return None
    rest = draft.clause(ready[0] + 1)
    if any(card_of(draft, draft.tokens[k]) or draft.tokens[k].kind is Kind.NOT for k in rest):
        return None
    return Frame([ready[0] - 1, ready[0], *rest], partial(_without_the_price, draft, put, ready[0]))


def _without_the_price(draft: Draft, put: Put, place: int) -> Asked:
    card = the_one(named(draft))
    deeds.add(draft, Deed(Do.PLAY, place, card))
    draft.cast.add(card)
    return Asked(Form.WITHOUT, Happening(What.CHOSEN, by=card), Happening(What.EXERTED, card), negated=put.negated)


def _of_the_top(draft: Draft, put: Put) -> Frame | None:
    places = [k for k in put.places if draft.tokens[k].kind not in (Kind.THING, Kind.JOINT)]
    own = [draft.tokens[k] for k in places]
    if put.modal is not Modal.DOES or not all(any(says(token, {word}) for token in own) for word in ("stay", "top")):
        return None
    return Frame(places, partial(_stays_on_top, draft, put)) if all(t.kind is not Kind.NOT for t in own) else None


def _stays_on_top(draft: Draft, put: Put) -> Asked:
    by = the_one(thing for thing in named(draft) if thing.card and card_sense.uses_the_top(thing.card))
    card = the_one(thing for thing in draft.reading.things if thing is not by)
    abilities.set_off(draft, by, by.place)
    abilities.aim(draft, by, card)
    card.zone, card.side = "deck", by.side
    return Asked(Form.HAPPENS, Happening(What.ON_TOP, card), negated=put.negated)


def _asked(draft: Draft, put: Put, verb: int, state: str) -> Asked:
    card = the_one(thing for _, thing in draft.things_in(put.places) if thing.is_a("character", "item"))
    if not any(card in thing.aims for thing in draft.reading.things):
        deeds.add(draft, Deed(Do.PLAY, verb, card))
    draft.cast.add(card)
    form, is_ready = _FORMS[put.modal], state == "ready"
    return Asked(
        _OPPOSITE[form] if is_ready else form, Happening(_STATES[state], card), negated=put.negated != is_ready
    )
