"""Gives a side to every deed and thing that the call has left without one."""

from __future__ import annotations

from operator import itemgetter

from grammar.calls.tokens import Kind
from resolver.calls.readings import deeds
from resolver.calls.readings.deeds import TURN_ACTIONS, Do
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Deed, Thing
from resolver.scenes.scene import ME, OPP, SIDES, facing


def settle(draft: Draft) -> None:
    reading = draft.reading
    for fight in (deed for deed in deeds.of(draft, Do.CHALLENGE) if deed not in draft.undeclared):
        _oppose(fight, is_asked=fight is reading.asked.deed)
    for before, deed in zip((None, *reading.deeds), reading.deeds, strict=False):
        if deed in draft.undeclared:
            _declare(draft, deed, before)
        # The turn of a card's own player waits for that card's side.
        if not (deed.verb == Do.TURN and deed.card):
            _of_a_deed(draft, deed, before)
    for thing in sorted(reading.things, key=lambda each: bool(each.at or each.beneath)):
        _of_a_thing(draft, thing)
        if thing.facts.pop("only", 0) or not thing.count:
            _allow_no_others(draft, thing)
    _weigh_the_owners(draft)
    reading.absent = [thing for thing in reading.things if not thing.count]
    reading.things = [thing for thing in reading.things if thing.count]


def _weigh_the_owners(draft: Draft) -> None:
    told = draft.things_in(draft.everywhere)
    changed = {thing for place, thing in told if draft.joint(place) == "what_if"}
    if any(_owner_of(draft, place) not in ("", thing.side) for place, thing in told if thing not in changed):
        raise Unfit
    # With no "I" to be opposed to, what is "opposing" is across from the card that the call starts with.
    opposing = {thing for place, thing in told if "opposing" in draft.tokens[place].text.split()}
    first = min(told, key=itemgetter(0))[1] if opposing else None
    is_impersonal = not any(token.text.split()[:1] in (["i"], ["my"], ["opp"], ["opps"]) for token in draft.tokens)
    if first and first.card and first not in opposing and first.side == OPP and is_impersonal:
        draft.forks.note("on the side that it opposes", 2.5)


def _owner_of(draft: Draft, place: int) -> str:
    """The side of a plain "my" or "their", which no role may override."""
    said = [part.value for part in draft.tokens[place].parts if part.kind is Kind.OWNER or part.value == "own"]
    return said[0] if said in ([ME], [OPP]) else ""


def _oppose(fight: Deed, is_asked: bool) -> None:
    """A challenge says more about sides than the deeds that come before it."""
    if not (defender := fight.other) or defender.side:
        return
    if side := (fight.card and fight.card.side) or (fight.side if is_asked or not fight.card else ""):
        defender.side = facing(side)


def _declare(draft: Draft, fight: Deed, before: Deed | None) -> None:
    """Whoever's turn it is has the attacker."""
    named = fight.card or fight.other
    if not before or not before.side or before.verb in (Do.END_TURN, Do.EFFECT) or not named:
        return
    rival = fight.other if named is fight.card else None
    side = named.side or (facing(rival.side) if rival and rival.side else "")
    named.side = side or draft.forks.pick("fighter", [(ME, ME, 0), (OPP, OPP, 1.5)])
    turn = before.card.side if before.verb == Do.TURN and before.card else before.side
    is_backwards = (named.side == turn) != (named is fight.card)
    if is_backwards and (before.verb == Do.TURN or draft.forks.either("same turn", 0, 0.7, before.verb)):
        fight.card, fight.other = fight.other, fight.card
    fight.side = named.side if named is fight.card else facing(named.side)


def _of_a_deed(draft: Draft, deed: Deed, before: Deed | None) -> None:
    foe, partner = (deed.other, None) if deed.verb == Do.CHALLENGE else (None, deed.other)
    doers = [thing for thing in (deed.card, *(deed.singers or ())) if thing]
    allies = [*doers, partner] if partner else doers
    is_unsaid = not deed.side and not any(thing.side for thing in doers)
    if deed is draft.reading.asked.deed and is_unsaid and partner and partner.side:
        # The asker does it, even where the host or the location is an opponent's.
        deed.side = ME
        for thing in doers:
            thing.side = ME
    side = next((thing.side for thing in allies if thing.side), deed.side)
    if not side and foe and foe.side:
        side = facing(foe.side)
    if not side and (allies or foe) and _is_told_in(draft, deed, before):
        side = before.side if before else ""
    if not side and (allies or foe):
        side = draft.forks.pick("doer", [(ME, ME, 0), (OPP, OPP, 0.3 if foe and not deed.card else 2.5)], deed.verb)
    for thing in allies:
        thing.side = thing.side or side
    if foe:
        foe.side = foe.side or facing(side)
        if foe.side == side and not (deed is draft.reading.asked.deed and _is_said_to_be_owned(draft, foe)):
            raise Unfit
    deed.side = side


def _is_told_in(draft: Draft, deed: Deed, turn: Deed | None) -> bool:
    """Whether it is a turn action that is said to be taken in that turn."""
    if not turn or turn.verb != Do.TURN or turn.card or deed.place - turn.place > 0.5:
        return False
    return deed.verb in TURN_ACTIONS and deed is not draft.reading.asked.deed


def _is_said_to_be_owned(draft: Draft, thing: Thing) -> bool:
    return thing.is_own or any(part.kind is Kind.OWNER for part in draft.token(thing.place).parts)


def _of_a_thing(draft: Draft, thing: Thing) -> None:
    partner = thing.at or thing.beneath or next((each for each in draft.reading.things if each.at is thing), None)
    if not thing.side:
        thing.side = next((each.side for each in (partner, *draft.with_company(thing)) if each and each.side), "")
    if not thing.side and thing.count:
        context = f"{bool(thing.card)} {thing in draft.cast}"
        options = [(ME, ME, 0), (OPP, OPP, 1.2)]
        if side := _side_of_its_list(draft, thing):
            options = [("as listed", side, 0), ("apart", facing(side), 2.5)]
        thing.side = draft.forks.pick("side", options, context)
    for turn in deeds.of(draft, Do.TURN):
        if turn.card is thing:
            turn.side = thing.side
    if partner and thing.count and partner.side not in ("", thing.side):
        raise Unfit


def _side_of_its_list(draft: Draft, thing: Thing) -> str:
    """As in "their Bodyguard is in play, along with a 3/3"."""
    if not draft.token(thing.place - 1).is_a(Kind.JOINT, "and") or draft.clause_has(thing.place, Kind.HELPER):
        return ""
    first = draft.subject(thing.place - 2)
    is_there = draft.token(draft.before(thing.place, Kind.JOINT)).is_a(Kind.ZONE, "play")
    return first.side if is_there and isinstance(first, Thing) and not draft.clause_has(thing.place, Kind.VERB) else ""


def _allow_no_others(draft: Draft, thing: Thing) -> None:
    """After "only" or "no", nothing more of its kind may be filled in."""
    could_be_everywhere = bool(thing.card and thing.count)
    is_one_sided = thing.side and (not could_be_everywhere or draft.forks.either("only on its side", 0.3, 0.3))
    kind = thing.type if thing.zone in ("", "play") else thing.zone
    draft.reading.closed.update((side, kind) for side in ((thing.side,) if is_one_sided else SIDES))
