"""Does the ink that a card gives come in exerted, and can it be spent at once?"""

from __future__ import annotations

from functools import partial

from grammar.calls.tokens import Kind, Token
from resolver.calls.frames.frame import Frame, Modal, Put, card_of, is_glue, named, says, stems, the_one
from resolver.calls.readings import abilities, deeds
from resolver.calls.readings.deeds import Do
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Asked, Deed, Happening, Thing
from resolver.situations.question import Form, What

_SPENDING = stems("use spend tap exert pay usable available")
_ARRIVING = stems("come enter go")
_EXERTED, _READY = stems("exerted tapped sideways"), stems("ready untapped upright")


def find(draft: Draft, put: Put) -> Frame | None:
    places = [k for k in put.places if not card_of(draft, draft.tokens[k])]
    own = [draft.tokens[k] for k in places]
    if not draft.cards or not any(map(_is_ink, own)) or not all(map(_is_wording, own)):
        return None
    is_now = any(token.is_a(Kind.TIME, "now") for token in own)
    is_exerted, is_ready = (any(says(token, words) for token in own) for words in (_EXERTED, _READY))
    if put.modal is Modal.DOES and is_exerted != is_ready:
        is_inked = any(says(token, stems("normal regular usual turn")) and _is_ink(token) for token in own)
        return Frame(places, partial(_asked, draft, put.negated != is_ready, is_inked))
    is_given = any(token.text in ("the", "that", "those", "this") or says(token, {"new"}) for token in own)
    is_given |= len(places) < len(put.places)
    is_able = put.modal is Modal.CAN or any(token.text in ("usable", "available") for token in own)
    is_spent = is_able and is_now and is_given and any(says(token, _SPENDING) for token in own)
    return Frame(places, partial(_asked, draft, not put.negated, is_inked=False)) if is_spent else None


def _is_ink(token: Token) -> bool:
    return token.is_a(Kind.UNIT, "ink") or (token.is_a(Kind.VERB, "ink") and says(token, stems("normal regular usual")))


def _is_wording(token: Token) -> bool:
    is_small = token.kind in (Kind.JOINT, Kind.PLAYER, Kind.PRONOUN) or token.is_a(Kind.TIME, "now")
    is_of_ink = (
        _is_ink(token) or token.is_a(Kind.UNIT, "number") or says(token, _SPENDING | _ARRIVING | _EXERTED | _READY)
    )
    return token.kind is not Kind.THING and (is_small or is_of_ink or is_glue(token))


def _asked(draft: Draft, negated: bool, is_inked: bool) -> Asked:
    """With `is_inked`, it is the turn's own ink that is meant."""
    if is_inked or deeds.of(draft, Do.INK):
        if not deeds.of(draft, Do.INK):
            place = draft.question.places.start
            draft.reading.deeds.append(Deed(Do.INK, place, draft.add(Thing(place, type=""))))
        draft.cast.update([*named(draft), *(deed.card for deed in deeds.of(draft, Do.INK) if deed.card)])
        if any(abilities.text_does(thing, What.TO_INKWELL) for thing in named(draft)):
            raise Unfit
        return Asked(Form.HAPPENS, Happening(What.INK_EXERTED), negated=negated)
    by = the_one(thing for thing in named(draft) if abilities.text_does(thing, What.TO_INKWELL))
    abilities.set_off(draft, by, by.place, What.TO_INKWELL)
    return Asked(Form.HAPPENS, Happening(What.INK_EXERTED, by=by), negated=negated)
