"""Turns the verb of a turn action into a deed: who plays, sings, quests or challenges, and with what."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from grammar.calls.tokens import Kind
from resolver.calls import abilities, deeds, prices, roles
from resolver.calls.deeds import Do
from resolver.calls.draft import Draft, Verb
from resolver.calls.forks import Unfit
from resolver.calls.reading import Deed, Thing
from resolver.calls.roles import anything, of_type
from resolver.calls.verbs import Sense
from resolver.scenes.eligibility import shift_of
from resolver.scenes.scene import OPP
from resolver.situations.question import What

# What a role costs, by how a thing stands to the verb.
_DOER = {"subject": 0, "self": 0, "with": 0.3, "by": 0.3, "carried": 0.5, "left": 1.5, "earlier": 2, "object": 3}
_DONE_TO = {"object": 0, "subject": 0.8, "carried": 1.2, "for": 1.5, "with": 1.5, "earlier": 2, "of": 1.5}
_AIMED_AT = {"on": 0, "into": 0, "at": 0.3, "to": 0.8, "for": 2.5, "none": 0.5}
_SONG = _DONE_TO | {"subject": 0, "on": 0.5, "earlier": 1, "later": 1.5, "none": 1.5}
_SHIFTER = {"object": 0, "subject": 0, "for": 0.3, "of": 0.5, "carried": 0.7, "earlier": 1.5, "none": 1.5}
_HOST = {"on": 0, "of": 0, "object": 0.5, "at": 1, "none": 1.0, "earlier": 1.5}
_DESTINATION = _AIMED_AT | {"to": 0, "object": 0.5, "earlier": 1, "none": 1.5}
_USED = _DONE_TO | {"subject": 0.2, "for": 0.5, "earlier": 1.2, "right": 1.5}
_SUPPORTED = _AIMED_AT | {"object": 0, "self": 0, "right": 1, "none": 1}
_DEFENDER = _AIMED_AT | {"object": 0, "earlier": 2, "none": 1}
_INKED = {"object": 0, "subject": 0, "none": 0.5, "earlier": 3.5, "carried": 3.5}
_PASSIVE_ATTACKER = {"by": 0, "with": 0.5, "none": 0.8, "subject": 3.5, "earlier": 1.5}
_PASSIVE_DEFENDER = {"subject": 0, "carried": 0.3, "earlier": 1.5}
# These verbs mean that someone else sings too.
_JOINING_IN = ("chip", "join", "help", "sing along")
_is_character = of_type("character")


def read(draft: Draft, verb: Verb) -> Deed:
    actor = _actor(verb)
    deed = _READERS[verb.sense](draft, verb)
    deed.is_past = verb.token.ending == "ed"
    for thing in filter(None, (deed.card, *(deed.singers or ()))):
        thing.side = thing.side or actor
    deed.side = deed.side or actor
    draft.undeclared.discard(deed := deeds.add(draft, deed, verb.is_asked))
    if verb.measure == "drops":
        deed.drops = verb.amount or 1
    return deed


def _actor(verb: Verb) -> str:
    return verb.player("by") if verb.is_passive else verb.player("subject", "by", "carried")


def _stand_in(draft: Draft, verb: Verb, type: str = "character") -> Thing:
    draft.cast.add(thing := draft.add(Thing(verb.place, type=type)))
    return thing


def _play(draft: Draft, verb: Verb) -> Deed:
    if verb.measure == "drops" and verb.token.text.startswith(("spen", "use")):
        return _spend(draft, verb)
    may_be_unsaid = not draft.reading.things or verb.measure == "drops"
    costs = _DONE_TO | {"subject": 0.2, "carried": 0.4} | ({"none": 1} if may_be_unsaid else {})
    card = roles.fill(draft, "played", verb, anything, costs) or _stand_in(draft, verb, "")
    _aim_after(draft, verb, card)
    return Deed(Do.PLAY, verb.place, card, is_free="free" in verb.token.text)


def _spend(draft: Draft, verb: Verb) -> Deed:
    """A drop is spent on some card."""
    card = next(iter(verb.things("on", "for")), None) or prices.something_to_buy(draft, verb)
    draft.cast.add(card)
    verb.filled.add(card)
    return Deed(Do.PLAY, verb.place, card)


def _sing(draft: Draft, verb: Verb) -> Deed:
    is_together = "together" in verb.token.text
    song = roles.fill(draft, "song", verb, of_type("action"), _SONG | ({"none": 0.3} if is_together else {}))
    singer = roles.fill(draft, "singer", verb, _is_character, _DOER | {"none": 1.0 if _actor(verb) else 2.0}, song)
    song = song or _stand_in(draft, verb)
    if not song.card:
        song.type = "song"
        if is_together:
            song.keywords["Sing Together"] = verb.token.number
    company = [*draft.with_company(singer, verb.place), *_listed_after(draft, singer, verb)] if singer else []
    singers = [each for each in dict.fromkeys(company) if _is_character(each) and each is not song]
    if sum(each.count for each in singers) == 1 and (is_together or verb.token.text.startswith(_JOINING_IN)):
        singers.append(draft.add(Thing(verb.place, facts={"cost": 10})))
    draft.cast.update(singers)
    song.side = song.side or _actor(verb) or next((each.side for each in singers if each.side), "")
    _aim_after(draft, verb, song)
    return Deed(Do.PLAY, verb.place, song, singers=singers)


def _listed_after(draft: Draft, first: Thing, verb: Verb) -> list[Thing]:
    """In "with A, B and C", the list runs on past a comma."""
    stop = draft.clause(verb.place).stop
    if draft.thing_at(stop - 1) is not first or not draft.token(stop).is_a(Kind.JOINT, "comma"):
        return []
    rest = draft.clause(stop)[1:]
    is_a_list = all(k in draft.parties or draft.tokens[k].is_a(Kind.JOINT, "and") for k in rest)
    return [thing for _, thing in draft.things_in(rest)] if is_a_list and len(rest) > 2 else []


def _shift(draft: Draft, verb: Verb) -> Deed:
    def could_be_shifted(thing: Thing) -> bool:
        relation = verb.relations[thing]
        is_in_play = thing.zone == "play" and relation not in ("subject", "object")
        return _is_character(thing) and relation != "on" and not is_in_play

    card = roles.fill(draft, "shifter", verb, could_be_shifted, _SHIFTER)
    if card and card.card:
        has_shift = bool(shift_of(card.card))
        draft.forks.note(f"shifter has Shift={has_shift}", 0 if has_shift else 1.5)
    host = roles.fill(draft, "host", verb, of_type("character", "item"), _HOST, card)
    return Deed(Do.PLAY, verb.place, card or _stand_in(draft, verb), host, is_shift=True)


def _quest(draft: Draft, verb: Verb) -> Deed:
    card = roles.fill(draft, "quester", verb, _is_character, _DOER | {"object": 0.3, "none": 2.5})
    return Deed(Do.QUEST, verb.place, card or _stand_in(draft, verb))


def _challenge(draft: Draft, verb: Verb) -> Deed:
    is_passive = verb.is_passive or verb.token.to_subject
    costs = _PASSIVE_ATTACKER if is_passive else _DOER | {"none": 0.8 if _actor(verb) else 2}
    if not is_passive and _actor(verb) and _goes_on_about_a_character(draft, verb):
        costs = costs | {"earlier": 0.4}
    attacker = roles.fill(draft, f"attacker {is_passive}", verb, _is_character, costs)
    costs = _PASSIVE_DEFENDER if is_passive else _DEFENDER
    defender = roles.fill(
        draft, f"defender {is_passive}", verb, of_type("character", "location", "item"), costs, attacker
    )
    if attacker and attacker is defender:
        raise Unfit
    return deeds.challenge(verb.place, attacker, defender, _actor(verb))


def _goes_on_about_a_character(draft: Draft, verb: Verb) -> bool:
    """As in "I play him and attack"."""
    start, nearest = draft.clause(verb.place).start, next(iter(filter(_is_character, verb.things("earlier"))), None)
    if not start or not nearest or draft.joint(start) not in ("and", "then"):
        return False
    return any(thing is nearest for _, thing in draft.things_in(draft.clause(start - 1)))


def _move(draft: Draft, verb: Verb) -> Deed:
    means = _means_of_moving(draft, verb)
    card = roles.fill(draft, "mover", verb, _is_character, _DOER | {"object": 0, "none": 2}) or _stand_in(draft, verb)
    location = roles.fill(draft, "to", verb, of_type("location"), _DESTINATION, card)
    if not means:
        return Deed(Do.MOVE, verb.place, card, location)
    verb.filled.add(means)
    draft.cast.add(means)
    means.side, draft.vouched[means] = means.side or _actor(verb), What.MOVED
    card.is_own = True
    moved = [thing for thing in draft.with_company(card, verb.place) if thing is not means]
    abilities.aim(draft, means, *moved, *filter(lambda thing: thing is not means, [location] if location else []))
    return abilities.setting_off(draft, means, verb.place, What.MOVED)


def _means_of_moving(draft: Draft, verb: Verb) -> Thing | None:
    """The card whose text does the moving, where it isn't the turn action."""
    has_object = bool(verb.things("object"))
    near = [*verb.things("with", "by"), *(verb.things("subject", "carried") if has_object else ())]
    if draft.clause_has(verb.place, Kind.ABILITY):
        near += verb.things()
    return next((thing for thing in near if abilities.text_does(thing, What.MOVED)), None)


def _ink(draft: Draft, verb: Verb) -> Deed:
    if verb.things("subject") and not verb.is_passive:
        raise Unfit
    card = roles.fill(draft, "inked", verb, anything, _INKED)
    return Deed(Do.INK, verb.place, card or _stand_in(draft, verb, ""))


def _boost(draft: Draft, verb: Verb) -> Deed:
    card = roles.fill(
        draft, "boosted", verb, of_type("character", "location"), _DONE_TO | {"subject": 0, "on": 0, "none": 2}
    )
    return Deed(Do.BOOST, verb.place, card or _stand_in(draft, verb))


def _support(draft: Draft, verb: Verb) -> Deed:
    """Support is used by questing."""
    costs = _DOER | {"from": 0, "earlier": 0.3, "none": 1}
    card = roles.fill(draft, "supporter", verb, partial(_could_support, verb), costs) or _stand_in(draft, verb)
    card.side = card.side or _actor(verb)
    if not card.card:
        card.keywords["Support"] = None
    if target := roles.fill(draft, "supported", verb, _is_character, _SUPPORTED, card):
        abilities.aim(draft, card, target)
    return Deed(Do.QUEST, verb.place, card)


def _could_support(verb: Verb, thing: Thing) -> bool:
    is_said_to = not thing.card and verb.relations[thing] in (
        ("by",) if verb.is_passive else ("subject", "with", "from")
    )
    return _is_character(thing) and (is_said_to or abilities.has_keyword(thing, "Support"))


def _use(draft: Draft, verb: Verb) -> Deed:
    card = roles.fill(draft, "used", verb, partial(abilities.can_be_set_off, draft), _USED)
    assert card is not None
    card.side = card.side or _actor(verb)
    _aim_after(draft, verb, card)
    return abilities.setting_off(draft, card, verb.place, "" if card.is_a("action") else Sense.USE)


def _end_turn(draft: Draft, verb: Verb) -> Deed:
    return Deed(Do.END_TURN, verb.place, side=_actor(verb) or verb.token.owner.replace("his", OPP))


def _aim_after(draft: Draft, verb: Verb, card: Thing) -> None:
    """Reads an "on their character" after a card that is played or used."""
    is_aimed = any(relation in abilities.AIMING for party, relation in verb.relations.items() if party is not card)
    if is_aimed and abilities.can_be_set_off(draft, card):
        card.side = card.side or _actor(verb)
        if player := verb.player("on", "into"):
            abilities.aim_at_a_player(card, player)
        elif target := roles.fill(draft, "target", verb, anything, _AIMED_AT | {"none": 2}, card):
            abilities.aim(draft, card, *draft.with_company(target, verb.place))


_READERS: dict[str, Callable[[Draft, Verb], Deed]] = {
    Sense.PLAY: _play,
    Sense.SING: _sing,
    Sense.SHIFT: _shift,
    Sense.QUEST: _quest,
    Sense.CHALLENGE: _challenge,
    Sense.MOVE: _move,
    Sense.INK: _ink,
    Sense.BOOST: _boost,
    Sense.SUPPORT: _support,
    Sense.USE: _use,
    Sense.END_TURN: _end_turn,
}
