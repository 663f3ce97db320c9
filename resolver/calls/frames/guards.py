"""Must it be the Bodyguard that is challenged? That is whether another could be challenged in its place."""

from __future__ import annotations

from functools import partial

from grammar.calls.tokens import Kind, Token
from resolver.calls.frames.frame import Frame, Modal, Put, card_of, is_bare, says, stems, the_one
from resolver.calls.readings import card_sense, deeds
from resolver.calls.readings.deeds import Do
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Asked, Thing
from resolver.calls.readings.verbs import Sense
from resolver.scenes.eligibility import keyword
from resolver.scenes.scene import OPP, facing
from resolver.situations.question import Form

_ATTACKING = stems("challenge attack hit swing fight go target pick choose")
_IN_ITS_PLACE = stems("instead rather before first")


def find(draft: Draft, put: Put) -> Frame | None:
    guards = [k for k, token in enumerate(draft.tokens) if _is_a_guard(draft, token)]
    if put.modal is not Modal.MUST or not guards:
        return None
    words = [k for k in draft.everywhere if _is_an_attack(draft, k)]
    opener = max((k for k in put.places if draft.tokens[k].kind is Kind.MODAL), default=put.places.start)
    verb = next((k for k in reversed(put.places) if k > opener and _leads_to_the_defender(draft, k, words)), None)
    # With a card that could be aimed at it, only a plain word for a challenge will do.
    could_aim = any(map(card_sense.at_work, draft.cards.values())) or draft.has(Kind.THING, "action", "song", "card")
    if verb is None or not any(_is_a_challenge(draft.tokens[k], could_aim) for k in words):
        return None
    if any(k < verb for k in draft.places(put.places, Kind.VERB) if k not in words):
        return None
    meant = _object_of(draft, verb)
    if meant not in guards and draft.token(meant).kind is not Kind.PRONOUN:
        return None
    links = [k for k in put.sentence if k > meant and says(draft.tokens[k], _IN_ITS_PLACE)]
    if links and any(draft.tokens[k].value == Sense.END_TURN for k in put.sentence):
        return None
    # "If I challenge a character" names nobody.
    objects = [_object_of(draft, k) for k in words if k < put.places.start]
    anyone = [k for k in objects if draft.token(k).text in ("a character", "one", "someone", "something", "a guy")]
    pronouns = draft.places(put.sentence, Kind.PRONOUN, "it", "he", "they")
    subjects = [k for k in put.places if k < verb and is_bare(draft.tokens[k])]
    modals = draft.places(put.sentence, Kind.MODAL)
    others = [k for k in draft.places(put.sentence, Kind.THING) if links and k > links[0]]
    others += [k for k in objects if k not in (*anyone, *guards) and draft.token(k).kind is Kind.THING]
    guard = meant if meant in guards else guards[0]
    doers = [k - 1 for k in words if draft.token(k - 1).kind is Kind.THING and k - 1 != guard]
    ask = partial(_asked, draft, put, guard, others, doers)
    return Frame([*words, *links, *anyone, *pronouns, *subjects, *modals], ask)


def _is_a_guard(draft: Draft, token: Token) -> bool:
    card = card_of(draft, token)
    if any(part.kind is Kind.NOT for part in token.parts):
        return False
    return any(part.value == "Bodyguard" for part in (token, *token.parts)) or bool(card and keyword(card, "Bodyguard"))


def _is_an_attack(draft: Draft, place: int) -> bool:
    token = draft.tokens[place]
    return token.kind in (Kind.VERB, Kind.UNKNOWN) and token.ending != "ed" and says(token, _ATTACKING)


def _is_a_challenge(token: Token, could_aim: bool) -> bool:
    return token.value == Sense.CHALLENGE or (says(token, {"hit", "through"}) and not could_aim)


def _leads_to_the_defender(draft: Draft, place: int, attacks: list[int]) -> bool:
    is_set_aside = any(says(token, _IN_ITS_PLACE) for token in draft.tokens[draft.clause(place).start : place])
    return (place in attacks or draft.tokens[place].text == "be") and not is_set_aside


def _object_of(draft: Draft, verb: int) -> int:
    return verb + 1 + (draft.token(verb + 1).kind is Kind.PREPOSITION)


def _asked(draft: Draft, put: Put, place: int, others: list[int], doers: list[int]) -> Asked:
    things = [thing for thing in draft.reading.things if thing.count > 0]
    guard = draft.thing_at(place) or the_one(thing for thing in things if "Bodyguard" in thing.keywords)
    guard.side = guard.side or OPP
    for doer in filter(None, map(draft.thing_at, doers)):
        if doer.side == guard.side:
            raise Unfit
        doer.side = facing(guard.side)
    rest = [thing for thing in things if thing is not guard and thing.is_a("character", "location") and thing.type]
    attackers = [thing for thing in rest if thing.side == facing(guard.side) and "exerted" not in thing.facts]
    said = [thing for k in others if (thing := draft.thing_at(k))]
    free = [thing for thing in rest if thing not in attackers and thing is not guard.at]
    if attackers[1:] or "exerted" not in guard.facts or deeds.of(draft, Do.CHALLENGE):
        raise Unfit
    if not said and not free:
        # To be free of it is to be able to challenge some other.
        free = [draft.add(Thing(put.places.stop, side=guard.side, facts={"exerted": 1}))]
        rest += free
    other = the_one(said or free)
    if other not in rest or other.side not in ("", guard.side):
        raise Unfit
    other.side = guard.side
    deed = deeds.challenge(put.places.start, attackers[0] if attackers else None, other)
    draft.reading.deeds.append(deed)
    draft.cast.update([guard, other, *attackers])
    return Asked(Form.LEGAL, deed=deed, negated=not put.negated)
