"""Whose each thing is, and where, as far as the call says so outright."""

from __future__ import annotations

from grammar.calls.tokens import Kind, Token
from resolver.calls.draft import Draft
from resolver.calls.reading import Thing
from resolver.calls.verbs import Sense
from resolver.scenes.scene import ME, OPP, SIDES


def find(draft: Draft) -> None:
    for place, token in enumerate(draft.tokens):
        match token.kind, token.value:
            case Kind.HELPER, "have":
                _has(draft, place)
            case Kind.OWNER, _:
                _owns(draft, place, token)
            case Kind.PRONOUN, "me" | "opp" if _follows_be(draft, place):
                _belongs(draft, place, token.value)
            case Kind.ZONE, "there":
                _is_there(draft, place)
            case Kind.ZONE, _:
                _is_in_a_zone(draft, place, token)
            case Kind.PREPOSITION, "at" | "from":
                _is_at(draft, place)
            case Kind.EMPTY, _:
                _is_empty(draft, place, token)
            case Kind.DETERMINER, "only" if draft.token(place + 1).kind not in (Kind.VERB, Kind.UNIT, Kind.HELPER):
                for thing in _things_near(draft, place)[-1:]:
                    thing.facts["only"] = 1


def _follows_be(draft: Draft, place: int) -> bool:
    return draft.token(place - 1).is_a(Kind.HELPER, "be")


def _things_near(draft: Draft, place: int) -> list[Thing]:
    """The things just in front of a word or, failing that, just after it."""
    if places := [k for k, _ in draft.things_in(draft.clause(place))]:
        nearest = max((k for k in places if k < place), default=min(places))
        return [party for party in draft.company(nearest) if isinstance(party, Thing)]
    subject = draft.subject(place) if draft.tokens[place].kind is Kind.PREPOSITION else None
    return [subject] if isinstance(subject, Thing) else []


def _has(draft: Draft, place: int) -> None:
    """As in "I have an item", but not "I have quested"."""
    side, held = draft.speaker(place), [thing for k, thing in draft.things_in(draft.clause(place)) if k > place]
    if side and held and draft.token(place + 1).kind is not Kind.VERB:
        is_denied = draft.is_denied(place)
        for thing in draft.with_company(held[0]):
            thing.side, thing.count = thing.side or side, 0 if is_denied else thing.count


def _owns(draft: Draft, place: int, owner: Token) -> None:
    near = _things_near(draft, place)
    if owner.value == "his" or not near:
        return
    if owner.text.startswith(("on ", "of ")):
        for thing in near:
            thing.side = owner.value
    elif _follows_be(draft, place):
        near[0].side = near[0].side or owner.value


def _belongs(draft: Draft, place: int, side: str) -> None:
    """In "it is mine", the "mine" is no thing of its own."""
    subject, said = draft.subject(place - 1), draft.parties[place]
    if isinstance(subject, Thing) and isinstance(said, Thing) and said is not subject and said.place == place:
        subject.side = side
        draft.reading.things.remove(said)
        draft.parties = {k: subject if party is said else party for k, party in draft.parties.items()}


def _is_there(draft: Draft, place: int) -> None:
    locations = [thing for thing in draft.reading.things if thing.type == "location"]
    if locations and not draft.clause_has(place, Kind.VERB, Sense.MOVE):
        for thing in _things_near(draft, place):
            if thing.is_a("character"):
                thing.at = locations[0]
    draft.used.add(place)


def _is_in_a_zone(draft: Draft, place: int, zone: Token) -> None:
    for thing in _things_near(draft, place):
        thing.zone, thing.side = zone.value, thing.side or zone.owner.replace("his", OPP)
        draft.used.add(place)


def _is_at(draft: Draft, place: int) -> None:
    location, before = draft.thing_at(place + 1), draft.token(place - 1)
    is_moving = any(draft.tokens[k].value == Sense.MOVE for k in draft.clause(place))
    is_aimed = draft.tokens[place].value == "at" and before.kind is Kind.VERB and before.value != Sense.QUEST
    if not location or location.type != "location" or is_moving or is_aimed:
        return
    for thing in _things_near(draft, place):
        if thing is not location and thing.is_a("character"):
            thing.at = location
            draft.cast.add(location)


def _is_empty(draft: Draft, place: int, zone: Token) -> None:
    owner = zone.owner or draft.owner_before(place)
    is_across = owner == "his" or " to " in zone.text or "other side" in zone.text
    side = OPP if is_across else owner or draft.speaker(place)
    if zone.value == "play":
        draft.reading.closed.update((each, "") for each in ((side,) if side else SIDES))
    else:
        draft.reading.counts[side or draft.forks.pick("empty", [(ME, ME, 0), (OPP, OPP, 1.5)]), zone.value] = 0
    draft.used.add(place)
