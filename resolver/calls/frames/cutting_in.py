"""Can a turn action be slipped in before damage or a trigger, and does one player do a thing before the other?"""

from __future__ import annotations

from functools import partial

from grammar.calls.tokens import Kind
from grammar.cards import nodes as n
from resolver.calls.frames import moments
from resolver.calls.frames.frame import Frame, Modal, Put, card_of, is_glue, named, the_one
from resolver.calls.readings import abilities
from resolver.calls.readings.deeds import TURN_ACTIONS, Do
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Asked, Deed, Happening
from resolver.calls.readings.verbs import is_turn_action
from resolver.scenes.scene import ME, OPP, facing
from resolver.situations.question import Form, What

_OF_EITHER_PLAYER = (What.DRAWS, What.DISCARDS, What.GAINS_LORE)


def find(draft: Draft, put: Put) -> Frame | None:
    if not draft.token(put.places.stop).is_a(Kind.JOINT, "before"):
        return None
    rest = [k for k in range(put.places.stop, put.sentence.stop) if not draft.tokens[k].is_a(Kind.JOINT, "stop")]
    if put.modal is Modal.DOES:
        return _of_the_players(draft, put, rest)
    verbs = draft.places(put.places, Kind.VERB)
    if put.modal is not Modal.CAN or len(verbs) != 1 or not is_turn_action(draft, verbs[0]):
        return None
    waiting = moments.told(draft, range(rest[0], rest[-1] + 1))
    if not waiting or not (waiting.what or waiting.cards or draft.places(put.sentence[len(put.places) :], Kind.VERB)):
        return None
    return Frame([k for k in rest if not card_of(draft, draft.tokens[k])], partial(_cuts_in, draft, put, waiting))


def _cuts_in(draft: Draft, put: Put, waiting: moments.Told) -> Asked:
    """Only where the deed just told has set off what waits. Otherwise the player may simply do the other first."""
    taken = sorted((deed for deed in draft.reading.deeds if deed.verb in TURN_ACTIONS), key=lambda deed: deed.place)
    if len(taken) < 2 or not taken[-2].place < put.places.start <= taken[-1].place:
        raise Unfit
    told, cutting = taken[-2:]
    if any(draft.thing_at(k) is not told.card for k in waiting.cards):
        raise Unfit
    if told.verb == Do.CHALLENGE and waiting.what is What.TAKES_DAMAGE:
        pending = Happening(What.TAKES_DAMAGE, word="challenge")
    elif told.card and _sets_itself_off(told) and (not waiting.what or abilities.text_does(told.card, waiting.what)):
        pending = Happening(What.RESOLVES, by=told.card)
    else:
        raise Unfit
    if (first := _sign_of(cutting)) == pending:
        raise Unfit
    # Naming the deed says that the order of the two actions is told, and not filled in.
    return Asked(Form.ORDER, first, pending, deed=cutting, negated=put.negated)


def _sets_itself_off(deed: Deed) -> bool:
    own = deed.card.card.abilities if deed.card and deed.card.card else ()
    events = [trigger.event for each in own for trigger in n.find(each.tree, n.Trigger)]
    return any(isinstance(event.cards, n.This) and event.verb == deed.verb for event in events)


def _sign_of(deed: Deed) -> Happening:
    """What shows in a line of play that the deed has been done."""
    match deed.verb:
        case Do.PLAY if deed.card and not deed.is_free:
            return Happening(What.PAYS, deed.card)
        case Do.QUEST if deed.card:
            return Happening(What.GAINS_LORE, deed.card)
        case Do.CHALLENGE:
            return Happening(What.TAKES_DAMAGE, word="challenge")
        case Do.ACTIVATE | Do.BOOST if deed.card:
            return Happening(What.RESOLVES, by=deed.card)
    raise Unfit


def _of_the_players(draft: Draft, put: Put, rest: list[int]) -> Frame | None:
    """As in "does he draw before me?" and "do I discard before they do?"."""
    one, other = (
        [token for k in side if not is_glue(token := draft.tokens[k]) and token.kind is not Kind.JOINT]
        for side in (put.places, rest)
    )
    other = [token for token in other if token.text not in ("do", "does")]
    if len(one) != 2 or len(other) != 1 or one[1].value not in _OF_EITHER_PLAYER or not draft.cards:
        return None
    is_mine = [token.is_a(Kind.PLAYER, ME) for token in (one[0], other[0])]
    if sum(is_mine) != 1 or not all(token.kind in (Kind.PLAYER, Kind.PRONOUN) for token in (one[0], other[0])):
        return None
    places = [k for k in (*put.places, *rest) if not draft.tokens[k].is_a(Kind.JOINT, "stop")]
    return Frame(places, partial(_goes_first, draft, put, What(one[1].value), ME if is_mine[0] else OPP))


def _goes_first(draft: Draft, put: Put, what: What, player: str) -> Asked:
    if not draft.reading.deeds:
        abilities.set_off(draft, by := the_one(named(draft)), by.place, what)
    draft.cast.update(named(draft))
    first, second = (Happening(what, player=each) for each in (player, facing(player)))
    return Asked(Form.ORDER, first, second, negated=put.negated)
