"""Does it, can it, or must it enter play exerted, ready or damaged?"""

from __future__ import annotations

from functools import partial

from grammar.calls.tokens import Kind
from resolver.calls import deeds
from resolver.calls.deeds import Do
from resolver.calls.draft import Draft
from resolver.calls.frames.frame import Frame, Modal, Put, the_one
from resolver.calls.reading import Asked, Deed, Happening
from resolver.calls.verbs import Sense
from resolver.situations.question import Form, What

_STATES = {"exerted": What.EXERTED, "ready": What.EXERTED, "damaged": What.TAKES_DAMAGE}
_FORMS = {Modal.DOES: Form.HAPPENS, Modal.CAN: Form.POSSIBLE, Modal.MUST: Form.FORCED}
# To be able to enter ready is not to have to enter exerted, and the other way round.
_OPPOSITE = {Form.HAPPENS: Form.HAPPENS, Form.POSSIBLE: Form.FORCED, Form.FORCED: Form.POSSIBLE}


def find(draft: Draft, put: Put) -> Frame | None:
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


def _asked(draft: Draft, put: Put, verb: int, state: str) -> Asked:
    card = the_one(thing for _, thing in draft.things_in(put.places) if thing.is_a("character", "item"))
    if not any(card in thing.aims for thing in draft.reading.things):
        deeds.add(draft, Deed(Do.PLAY, verb, card))
    draft.cast.add(card)
    form, is_ready = _FORMS[put.modal], state == "ready"
    return Asked(
        _OPPOSITE[form] if is_ready else form, Happening(_STATES[state], card), negated=put.negated != is_ready
    )
