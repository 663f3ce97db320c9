"""Must something be done before the turn is passed? That is whether it can't be passed now."""

from __future__ import annotations

from functools import partial

from grammar.calls.tokens import Kind
from resolver.calls.frames.frame import Frame, Modal, Put, is_glue, says, stems
from resolver.calls.readings import deeds
from resolver.calls.readings.deeds import LAST, Do
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.reading import Asked, Deed
from resolver.calls.readings.verbs import Sense
from resolver.scenes.scene import ME
from resolver.situations.question import Form

_ANYTHING = stems("do deal something anything act use handle")


def find(draft: Draft, put: Put) -> Frame | None:
    if put.modal is not Modal.MUST or not draft.places(put.sentence, Kind.VERB, Sense.END_TURN):
        return None
    own = [k for k in put.sentence if not draft.tokens[k].is_a(Kind.JOINT, "stop")]
    is_mine = all(draft.tokens[k].value == ME for k in draft.places(put.sentence, Kind.PLAYER))
    if not is_mine or not any(says(draft.tokens[k], _ANYTHING) for k in own):
        return None
    return Frame(own, partial(_asked, draft, put)) if all(_is_wording(draft, k) for k in own) else None


def _is_wording(draft: Draft, place: int) -> bool:
    token = draft.tokens[place]
    is_small = token.kind in (Kind.PLAYER, Kind.PRONOUN) or token.is_a(Kind.JOINT, "comma", "before", "first", "then")
    return is_small or is_glue(token) or token.value == Sense.END_TURN or says(token, _ANYTHING)


def _asked(draft: Draft, put: Put) -> Asked:
    draft.cast.update(draft.reading.things)
    deed = deeds.add(draft, Deed(Do.END_TURN, put.places.start + LAST, side=ME), is_asked=True)
    return Asked(Form.LEGAL, deed=deed, negated=not put.negated)
