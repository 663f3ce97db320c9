"""The deeds of a reading: their kinds, how one is added, and how they are looked up."""

from __future__ import annotations

from enum import StrEnum

from grammar.calls.tokens import Kind
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Deed, Thing
from resolver.scenes.scene import facing


class Do(StrEnum):
    """The verb of a `Deed`."""

    PLAY = "play"
    QUEST = "quest"
    CHALLENGE = "challenge"
    MOVE = "move"
    INK = "ink"
    BOOST = "boost"
    ACTIVATE = "activate"
    END_TURN = "end_turn"
    EFFECT = "effect"
    CAUSE = "cause"
    TURN = "turn"
    START = "start"
    PASS = "pass"


# Added to a place, these take a deed past all the others.
LAST, FIRST = 1000, -1000
# These only bring the game to another turn.
WAITING = (Do.TURN, Do.PASS)
TURN_ACTIONS = (Do.PLAY, Do.QUEST, Do.CHALLENGE, Do.MOVE, Do.INK, Do.BOOST, Do.ACTIVATE)


def add(draft: Draft, deed: Deed, is_asked: bool = False) -> Deed:
    """A call often speaks twice of one deed, and then the earlier is returned."""
    for earlier in draft.reading.deeds:
        if deed.is_shift and earlier.is_shift and deed.card and deed.card.place == deed.place:
            # The card was made up for the verb, so this is only another word for the earlier shift.
            draft.reading.things.remove(deed.card)
            return earlier
        is_alike = earlier.verb == deed.verb and (deed.card is earlier.card or None in (deed.card, earlier.card))
        if is_alike and _is_repeated(draft, earlier, deed, is_asked):
            _merge(earlier, deed)
            return earlier
    draft.reading.deeds.append(deed)
    return deed


def _is_repeated(draft: Draft, earlier: Deed, deed: Deed, is_asked: bool) -> bool:
    is_again = draft.clause_has(int(deed.place), Kind.TIME, "again") or is_a_replay(draft, deed)
    is_at_another = bool(deed.other and earlier.other not in (None, deed.other))
    changes_tense = earlier.is_past and not deed.is_past and (deed.verb != Do.PLAY or deed.is_shift > earlier.is_shift)
    is_over = draft.clause_has(int(earlier.place), Kind.TIME, "last_turn") or changes_tense
    if is_again and is_asked and is_over:
        return False
    if not is_again and _goes_on_from_the_question(draft, deed) and earlier.place < draft.question.places.start:
        return False
    is_anew = is_again or is_at_another or (is_over and (is_asked or deed.is_shift))
    return draft.forks.either("one deed", 2 * is_anew, 2 * (not is_anew), deed.verb)


def _goes_on_from_the_question(draft: Draft, deed: Deed) -> bool:
    """In "can I fetch one and quest?", the quest is still to come, so it is none that has been told."""
    place = int(deed.place)
    is_joined = draft.token(place - 1).is_a(Kind.JOINT, "and", "then") and not draft.token(place).ending
    is_next = place - 1 in (*draft.question.places, draft.question.places.stop)
    return deed.verb in TURN_ACTIONS and is_joined and is_next and draft.token(place).kind is Kind.VERB


def is_a_replay(draft: Draft, deed: Deed) -> bool:
    return deed.verb == Do.PLAY and draft.token(int(deed.place)).text.startswith(("replay", "recast"))


def _merge(earlier: Deed, deed: Deed) -> None:
    earlier.card, earlier.other = earlier.card or deed.card, deed.other or earlier.other
    if earlier.card and earlier.card is earlier.other:
        raise Unfit
    earlier.is_shift |= deed.is_shift
    earlier.is_free |= deed.is_free
    if deed.singers or earlier.singers is None:
        earlier.singers = deed.singers


def challenge(place: float, attacker: Thing | None, defender: Thing | None, actor: str = "") -> Deed:
    side = (attacker and attacker.side) or actor or (facing(defender.side) if defender and defender.side else "")
    return Deed(Do.CHALLENGE, place, attacker, defender, side)


def join(fight: Deed, thing: Thing) -> None:
    """Gives a thing the empty place in a challenge."""
    if not fight.card and (fight.other or not fight.side or thing.side in ("", fight.side)):
        fight.card = thing
    elif not fight.other:
        fight.other = thing
    else:
        raise Unfit


def is_in(deed: Deed, thing: Thing | None) -> bool:
    return thing in (deed.card, deed.other)


def is_done_to(deed: Deed, thing: Thing | None) -> bool:
    """Whether the thing is its target, its host or its defender."""
    return thing in (deed.other, deed.effect and deed.effect.card, *(deed.card.aims if deed.card else ()))


def of(draft: Draft, *verbs: Do) -> list[Deed]:
    return [deed for deed in draft.reading.deeds if deed.verb in verbs]


def in_the_clause(draft: Draft, place: int) -> list[Deed]:
    return [deed for deed in draft.reading.deeds if int(deed.place) in draft.clause(place)]


def does(draft: Draft, thing: Thing, verb: Do) -> bool:
    return any(deed.card is thing for deed in of(draft, verb))


def last_of(draft: Draft, thing: Thing) -> Deed | None:
    return next((deed for deed in reversed(draft.reading.deeds) if deed.card is thing), None)
