"""Whose each thing is, and where, as far as the call says so outright."""

from __future__ import annotations

from collections.abc import Iterator

from grammar.calls.tokens import Kind, Token
from resolver.calls import denials, pronouns, subsets
from resolver.calls.draft import Draft
from resolver.calls.reading import Thing
from resolver.calls.verbs import Sense
from resolver.scenes.scene import ME, OPP, SIDES, facing

_OF_A_LIST = {Kind.JOINT, Kind.THING, Kind.STATE, Kind.ZONE, Kind.PREPOSITION, Kind.KEYWORD, Kind.UNIT}
_AFTER_AN_ADVERB = (Kind.VERB, Kind.UNIT, Kind.HELPER, Kind.STATE, Kind.TIME, Kind.JOINT)


def find(draft: Draft) -> None:
    for place, token in enumerate(draft.tokens):
        match token.kind, token.value:
            case Kind.HELPER, "have":
                _has(draft, place)
            case Kind.OWNER, _:
                _owns(draft, place, token)
            case Kind.PRONOUN, "me" | "opp" if pronouns.is_a_predicate(draft, place):
                _belongs(draft, place, token.value)
            case Kind.ZONE, "there":
                _is_there(draft, place)
            case Kind.ZONE, _:
                _is_in_a_zone(draft, place, token)
            case Kind.PREPOSITION, "at" | "from":
                _is_at(draft, place)
            case Kind.EMPTY, _:
                _is_empty(draft, place, token)
            case Kind.PREPOSITION, "under":
                _is_under(draft, place)
            case Kind.PREPOSITION, "including" | "among":
                _includes(draft, place)
            case Kind.DETERMINER, "only" if draft.token(place + 1).kind is Kind.PLAYER:
                _has_alone(draft, place)
            case Kind.DETERMINER, "only" if draft.token(place + 1).kind not in _AFTER_AN_ADVERB:
                for thing in _things_near(draft, place)[-1:]:
                    thing.facts["only"] = 1


def told(draft: Draft, place: int) -> str:
    """The side that the words around a thing give it, for telling it from others before they are all found."""
    after = draft.token(place + 1)
    if after.is_trailing and after.value in SIDES:
        return after.value
    helper = draft.before(place, Kind.THING, Kind.STATE, Kind.JOINT)
    is_held = helper in draft.clause(place) and draft.token(helper).is_a(Kind.HELPER, "have")
    holder = draft.parties.get(helper - 1)
    return holder if is_held and isinstance(holder, str) and draft.token(place + 1).kind is not Kind.VERB else ""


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
    if side and (owned := _antecedent(draft, place)):
        owned.side = facing(side) if draft.is_denied(place) else side
    elif side and held and draft.token(place + 1).kind is not Kind.VERB:
        is_denied = draft.is_denied(place)
        for thing in (*draft.with_company(held[0]), *_listed_after(draft, place)):
            thing.side, thing.count = thing.side or side, 0 if is_denied else thing.count


def _antecedent(draft: Draft, helper: int) -> Thing | None:
    """The thing of "a character that I control"."""
    player = draft.before(helper, Kind.NOT)
    is_a_relative = draft.token(player - 1).kind is Kind.THING or draft.token(player - 1).is_a(Kind.JOINT, "that")
    has_an_object = draft.token(helper + 1).kind in (Kind.THING, Kind.UNIT, Kind.EMPTY, Kind.DETERMINER, Kind.VERB)
    if draft.token(player).kind is Kind.PLAYER and is_a_relative and not has_an_object:
        return draft.thing_at(draft.before(player, Kind.JOINT))
    return None


def _listed_after(draft: Draft, place: int) -> Iterator[Thing]:
    """The things of the clauses that only go on with a list: "they have one exerted, and a 3/3 in play"."""
    sentence = draft.parse.clause_at(place).sentence
    for clause in draft.parse.clauses[draft.parse.clause_of[place] + 1 :]:
        kinds = {draft.tokens[k].kind for k in clause.places}
        if clause.sentence != sentence or clause.joint not in ("and", "comma") or not kinds <= _OF_A_LIST:
            return
        if clause.joint == "and":
            yield from (thing for _, thing in draft.things_in(clause.places))


def _has_alone(draft: Draft, place: int) -> None:
    """As in "only my opponent has a location"."""
    held = [thing for k, thing in draft.things_in(draft.clause(place)) if k > place]
    if held and draft.token(place + 2).is_a(Kind.HELPER, "have") and draft.tokens[place + 1].value in SIDES:
        draft.reading.closed.add((facing(draft.tokens[place + 1].value), held[0].type))
        draft.used.add(place)


def _includes(draft: Draft, place: int) -> None:
    """In "4 characters counting that one", there are three more."""
    one = draft.thing_at(place + 1 if draft.tokens[place].value == "including" else place - 1)
    many = subsets.group(draft, place)
    if one and many and one.count == 1 and one.is_a(many.type or one.type):
        subsets.include(one, many)
    else:
        draft.reading.unread.append(draft.tokens[place])


def _owns(draft: Draft, place: int, owner: Token) -> None:
    near = _things_near(draft, place)
    if owner.value == "his" or not near:
        return
    if owner.is_trailing:
        for thing in near:
            thing.side = owner.value
    elif draft.token(place - 1).says_is:
        near[0].side = near[0].side or owner.value


def _belongs(draft: Draft, place: int, side: str) -> None:
    """In "it is mine", the "mine" is no thing of its own."""
    subject, said = draft.subject(place), draft.parties[place]
    if isinstance(subject, Thing) and isinstance(said, Thing) and said is not subject and said.place == place:
        subject.side = side
        draft.reading.things.remove(said)
        draft.parties = {k: subject if party is said else party for k, party in draft.parties.items()}


def _is_there(draft: Draft, place: int) -> None:
    locations = [thing for thing in draft.reading.things if thing.type == "location"]
    if locations and not draft.clause_has(place, Kind.VERB, Sense.MOVE):
        for thing in _things_near(draft, place):
            if thing.is_a("character") and draft.is_denied(place):
                thing.facts["away"], thing.at = 1, None
            elif thing.is_a("character"):
                thing.at = locations[0]
    draft.used.add(place)


def _is_in_a_zone(draft: Draft, place: int, zone: Token) -> None:
    things, owner = _things_near(draft, place), zone.owner or draft.owner_before(place)
    if zone.text.endswith((" is", " has", " contains", " holds")):
        things = [thing for k, thing in draft.things_in(draft.clause(place)) if k > place]
        is_whole = zone.text.endswith(" is") and zone.value == "play" and owner in SIDES
        draft.reading.closed.update([(owner, "")] * is_whole)
    for thing in things:
        thing.zone, thing.side = zone.value, thing.side or owner.replace("his", OPP)
        draft.used.add(place)


def _is_at(draft: Draft, place: int) -> None:
    location, before = draft.thing_at(place + 1), draft.token(place - 1)
    is_moving = any(draft.tokens[k].value == Sense.MOVE for k in draft.clause(place))
    is_aimed = draft.tokens[place].value == "at" and before.kind is Kind.VERB and before.value != Sense.QUEST
    if not location or location.type != "location" or is_moving or is_aimed:
        return
    visitors = [thing for thing in _visitors(draft, place) if thing is not location and thing.is_a("character")]
    if visitors and draft.is_denied(place):
        _is_away(draft, visitors, location)
        return
    for thing in visitors:
        thing.at = location
        draft.cast.add(location)


def _visitors(draft: Draft, place: int) -> list[Thing]:
    """Those in front of an "at" in its clause or, with none, those that the clause goes on about."""
    if draft.things_in(draft.lead_up(place)):
        return _things_near(draft, place)
    earlier = [thing for _, thing in sorted(draft.things_in(range(place)), key=lambda pair: pair[0])]
    subject = earlier[-1] if earlier and draft.joint(place) == "that" else draft.subject(place)
    return [subject] if isinstance(subject, Thing) else []


def _is_under(draft: Draft, place: int) -> None:
    """As in "the card that I tucked under her"."""
    host, cards = draft.thing_at(place + 1), [thing for _, thing in draft.things_in(draft.lead_up(place))]
    is_put = bool(draft.places(range(cards[-1].place, place), Kind.VERB)) if cards else True
    if host and not is_put and not cards[-1].type and host.is_a("character", "location"):
        cards[-1].beneath, cards[-1].zone = host, "under"


def _is_away(draft: Draft, visitors: list[Thing], location: Thing) -> None:
    """The "a location" of "not at a location" is none in particular."""
    for thing in visitors:
        thing.facts["away"] = 1
    places = [k for k, party in draft.parties.items() if party is location]
    if not location.card and not location.side and len(places) == 1:
        draft.reading.things.remove(location)
        del draft.parties[places[0]]


def _is_empty(draft: Draft, place: int, zone: Token) -> None:
    if denials.goes_on(draft, place):
        return
    owner = zone.owner or draft.owner_before(place)
    is_across = owner == "his" or (" to " in zone.text and zone.value == "play") or "other side" in zone.text
    side = OPP if is_across else owner or draft.speaker(place)
    if zone.value == "turn":
        draft.reading.closed.update((each, "turn") for each in ((side,) if side else SIDES))
    elif zone.value == "play":
        draft.reading.closed.update((each, "") for each in ((side,) if side else SIDES))
    else:
        is_shared = draft.clause_has(place, Kind.PLAYER, "both")
        for each in SIDES if is_shared else [side or draft.forks.pick("empty", [(ME, ME, 0), (OPP, OPP, 1.5)])]:
            draft.reading.counts[each, zone.value] = 0
    draft.used.add(place)
