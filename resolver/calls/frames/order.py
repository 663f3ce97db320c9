"""Does one thing come before another, and can it?"""

from __future__ import annotations

from functools import partial

from grammar.calls.tokens import Kind, Token
from resolver.calls.frames import moments
from resolver.calls.frames.frame import Frame, Modal, Put, card_of, is_glue, named, player_in, says, stems
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Asked, Happening
from resolver.scenes.scene import ME
from resolver.situations.question import Form, What

_OF_TIMING = stems("happen resolve come wait go until till")
_OF_ANY_ORDER = stems("order resolve do choose pick decide trigger stack whichever whatever like")
_GOING_ON = ("then", "and", "before")


def find(draft: Draft, put: Put) -> Frame | None:
    if put.modal in (Modal.WHO, Modal.HOW) or any(draft.tokens[k].text == "which" for k in put.places[:2]):
        return None
    if put.modal is Modal.MUST and not draft.places(put.sentence[1:], Kind.JOINT, "before", "first"):
        return None
    if put.modal is not Modal.MUST and (frame := _of_any_order(draft, put)):
        return frame
    start, pivots = put.places.start, draft.places(put.sentence[1:], Kind.JOINT, "before", "after", "first")
    if not pivots:
        return _of_a_sequence(draft, put) or _of_going_first(draft, put)
    if pivots[0] > _reach(draft, start, put).stop:
        return None
    pivot = pivots[0]
    if draft.tokens[pivot].value == "first":
        is_told = put.places.stop in put.sentence and draft.joint(put.places.stop) in _GOING_ON
        one, other = put.places, _reach(draft, put.places.stop, put) if is_told else range(0)
    else:
        one, other = range(start, pivot), _reach(draft, pivot, put)
    if draft.token(pivot - 1).text in ("until", "till") and (to := _purpose(draft, other)):
        # In "do I wait until after damage to draw?", what waits comes last.
        one, other = range(to, other.stop), range(start, to)
    first, second = (moments.told(draft, side) for side in (one, other))
    if not first or not second or (other and second.is_empty and draft.tokens[pivot].value != "first"):
        return None
    # To look "before it goes into the inkwell" asks only whether one may look.
    if first.what is What.SEEN and What.SEEN not in draft.echoes:
        return None
    if first.what is What.WINS and player_in(draft, one) != ME:
        return None
    # "Must I pick a card first?" may ask only whether I must.
    if put.modal is Modal.MUST and second.is_empty and len(draft.cards) < 2:
        return None
    is_after = draft.tokens[pivot].value == "after"
    if is_after and not _is_of_timing(draft, put.places) and not draft.forks.either("of order", 1, 0.5):
        return None
    return Frame(_wording(draft, one, other), partial(_asked, draft, put, first, second, is_after))


def _of_a_sequence(draft: Draft, put: Put) -> Frame | None:
    """As in "do I discard and then draw?"."""
    joint = put.places.stop
    if joint not in put.sentence or not draft.tokens[joint].text.endswith("then") or put.modal is not Modal.DOES:
        return None
    return _of_two_sides(draft, put, put.places, _reach(draft, joint, put), needs_both=True)


def _of_going_first(draft: Draft, put: Put) -> Frame | None:
    """As in "does the song go first?", whose "first" is part of the verb."""
    is_said = any(draft.tokens[k].text.endswith(" first") for k in draft.places(put.places, Kind.VERB))
    return _of_two_sides(draft, put, put.places, range(0), needs_both=False) if is_said and draft.cards else None


def _of_two_sides(draft: Draft, put: Put, one: range, other: range, needs_both: bool) -> Frame | None:
    first, second = moments.told(draft, one), moments.told(draft, other)
    if not first or not second or (needs_both and not (first.what and second.what)):
        return None
    if not needs_both:
        first = first._replace(what=None if first.what is What.RESOLVES else first.what)
    return Frame(_wording(draft, one, other), partial(_asked, draft, put, first, second, False))


def _wording(draft: Draft, one: range, other: range) -> list[int]:
    return [k for k in (*one, *other) if not card_of(draft, draft.tokens[k]) and not _is_a_stop(draft.tokens[k])]


def _of_any_order(draft: Draft, put: Put) -> Frame | None:
    """As in "can I resolve them in either order?"."""
    tokens = [draft.tokens[k] for k in put.places]
    if len(draft.cards) != 2 or not any(says(token, {"order"}) for token in tokens):
        return None
    kinds = (Kind.JOINT, Kind.PLAYER, Kind.PRONOUN, Kind.ABILITY)
    if not all(token.kind in kinds or is_glue(token) or says(token, _OF_ANY_ORDER) for token in tokens):
        return None
    return Frame(put.places, partial(_in_any_order, draft, put))


def _in_any_order(draft: Draft, put: Put) -> Asked:
    if len(pair := named(draft)) != 2 or not draft.reading.deeds:
        raise Unfit
    draft.cast.update(pair)
    one, other = (Happening(What.RESOLVES, by=each) for each in pair)
    return Asked(Form.ANY_ORDER, one, other, negated=put.negated)


def _purpose(draft: Draft, places: range) -> int:
    return next((k for k in places if draft.tokens[k].text == "to" and draft.token(k + 1).kind is Kind.VERB), 0)


def _is_a_stop(token: Token) -> bool:
    return token.is_a(Kind.JOINT, "stop")


def _reach(draft: Draft, place: int, put: Put) -> range:
    """Its clause, and those that run on from that with no joint: "before I decide what to discard"."""
    end = draft.clause(place).stop
    while end in put.sentence and (draft.tokens[end].kind is not Kind.JOINT or _adds_a_noun(draft, end, place)):
        end = draft.clause(end).stop
    return range(place, end)


def _adds_a_noun(draft: Draft, joint: int, start: int) -> bool:
    """As in "the draw and discard"."""
    is_a_noun = draft.token(joint - 2).kind in (Kind.DETERMINER, Kind.OWNER, Kind.THING) and joint - 2 >= start
    is_one_verb = draft.token(joint + 1).kind is Kind.VERB and len(draft.clause(joint)) == 2
    return draft.tokens[joint].value == "and" and is_a_noun and is_one_verb


def _is_of_timing(draft: Draft, places: range) -> bool:
    return any(says(draft.tokens[k], _OF_TIMING) for k in places)


def _asked(draft: Draft, put: Put, one: moments.Told, other: moments.Told, is_after: bool) -> Asked:
    first, second = moments.pair(draft, one, other)
    # It must come first if the other can't.
    is_forced = put.modal is Modal.MUST
    if is_after != is_forced:
        first, second = second, first
    return Asked(Form.ORDER, first, second, negated=put.negated != is_forced)
