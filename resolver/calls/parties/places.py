"""Where each thing is, and which zones are empty, as far as the call says so outright."""

from __future__ import annotations

from grammar.calls.tokens import Kind, Token
from resolver.calls.parties import denials, facts
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.reading import Thing
from resolver.calls.readings.verbs import Sense
from resolver.scenes.scene import ME, OPP, SIDES


def read(draft: Draft, place: int, token: Token) -> None:
    if token.kind is Kind.EMPTY and place in draft.used:
        return
    match token.kind, token.value:
        case Kind.ZONE, "there":
            _is_there(draft, place)
        case Kind.ZONE, _:
            _is_in_a_zone(draft, place, token)
        case Kind.PREPOSITION, "at" | "from":
            _is_at(draft, place)
        case Kind.PREPOSITION, "on" if draft.token(place - 1).says_is or draft.token(place - 1).kind is Kind.NOT:
            _is_at(draft, place)
        case Kind.EMPTY, "location":
            _is_unvisited(draft, place)
        case Kind.EMPTY, "lore" if isinstance(subject := draft.subject(place), Thing):
            facts.describe(draft, subject, token._replace(kind=Kind.UNIT, numbers=(0,)))
            draft.used.add(place)
        case Kind.EMPTY, _:
            _is_empty(draft, place, token)
        case Kind.PREPOSITION, "except":
            _is_the_exception(draft, place)
        case Kind.VERB, "to_hand" | "to_inkwell" | "to_discard" if token.owner in SIDES:
            _goes_home(draft, place, token.owner)
        case Kind.PREPOSITION, "under":
            _is_under(draft, place)


def things_near(draft: Draft, place: int) -> list[Thing]:
    """The things just in front of a word or, failing that, just after it."""
    if places := [k for k, _ in draft.things_in(draft.clause(place))]:
        nearest = max((k for k in places if k < place), default=min(places))
        return [party for party in draft.company(nearest) if isinstance(party, Thing)]
    if draft.joint(place) == "that" and (
        antecedent := draft.thing_at(draft.before(draft.clause(place).start, Kind.JOINT))
    ):
        return [antecedent]
    subject = draft.subject(place) if draft.tokens[place].kind is Kind.PREPOSITION else None
    return [subject] if isinstance(subject, Thing) else []


def _is_there(draft: Draft, place: int) -> None:
    locations = [thing for thing in draft.reading.things if thing.type == "location"]
    if locations and not draft.clause_has(place, Kind.VERB, Sense.MOVE):
        for thing in things_near(draft, place):
            if thing.is_a("character") and draft.is_denied(place):
                thing.facts["away"], thing.at = 1, None
            elif thing.is_a("character"):
                thing.at = locations[0]
    draft.used.add(place)


def _is_in_a_zone(draft: Draft, place: int, zone: Token) -> None:
    things, owner = things_near(draft, place), zone.owner or draft.owner_before(place)
    if zone.text.endswith((" is", " has", " contains", " holds")):
        things = [thing for k, thing in draft.things_in(draft.clause(place)) if k > place]
        is_whole = zone.text.endswith(" is") and zone.value == "play" and owner in SIDES
        draft.reading.closed.update([(owner, "")] * is_whole)
    for thing in things:
        thing.zone, thing.side = zone.value, thing.side or owner.replace("his", OPP)
        draft.used.add(place)


def _is_at(draft: Draft, place: int) -> None:
    location, before = draft.thing_at(place + 1 + (draft.token(place + 1).text == "of")), draft.token(place - 1)
    if _is_stranded(draft, place) or _are_apart(draft, place):
        return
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


def _is_stranded(draft: Draft, place: int) -> bool:
    """Reads "the location that he is at"."""
    subject = draft.before(place, Kind.HELPER)
    visitor, location = draft.thing_at(subject), draft.thing_at(draft.before(subject, Kind.JOINT))
    is_last = draft.token(place + 1).kind in (Kind.JOINT, Kind.TAG, Kind.TIME)
    if not (is_last and visitor and location and location.type == "location" and visitor.is_a("character")):
        return False
    visitor.at = location
    return True


def _are_apart(draft: Draft, place: int) -> bool:
    """Reads "they are at different locations"."""
    location, pair = draft.thing_at(place + 2), _visitors(draft, place)
    if draft.token(place + 1).text != "different" or not location or location.type != "location" or len(pair) != 2:
        return False
    pair[0].at, pair[1].at = location, draft.add(Thing(place + 1, type="location"))
    draft.cast.update(draft.reading.things[-1:], [location])
    draft.used.add(place + 1)
    return True


def _visitors(draft: Draft, place: int) -> list[Thing]:
    """Those in front of an "at" in its clause or, with none, those that the clause goes on about."""
    if draft.things_in(draft.lead_up(place)):
        return things_near(draft, place)
    earlier = [thing for _, thing in sorted(draft.things_in(range(place)), key=lambda pair: pair[0])]
    subject = earlier[-1] if earlier and draft.joint(place) == "that" else draft.subject(place)
    return [subject] if isinstance(subject, Thing) else []


def _is_unvisited(draft: Draft, place: int) -> None:
    things = draft.reading.things
    if sum(thing.count for thing in things if thing.type == "location") == 1:
        for thing in (thing for thing in things if thing.type == "character"):
            thing.facts["away"] = 1
        draft.reading.closed.update((side, "character") for side in SIDES)
        draft.used.add(place)


def _is_under(draft: Draft, place: int) -> None:
    """As in "the card that I tucked under her"."""
    host, cards = draft.thing_at(place + 1), [thing for _, thing in draft.things_in(draft.lead_up(place))]
    is_put = bool(draft.places(range(cards[-1].place, place), Kind.VERB)) if cards else True
    if host and not is_put and not cards[-1].type and host.is_a("character", "location"):
        cards[-1].beneath, cards[-1].zone = host, "under"


def _is_the_exception(draft: Draft, place: int) -> None:
    """As in "nothing in my hand except that"."""
    thing, empties = draft.thing_at(place + 1), draft.places(draft.clause(place), Kind.EMPTY, "hand", "play", "discard")
    if thing and not empties and thing.place < place and draft.clause_has(place, Kind.HELPER, "have"):
        # "Apart from him I have two" lists all the others.
        for _, other in draft.things_in(draft.clause(place)):
            other.facts["only"] = 1
        thing.side = thing.side or draft.speaker(draft.clause(place).stop - 1)
        draft.used.add(place)
    elif thing and empties:
        empty = draft.tokens[empties[0]]
        side = _owner_of(draft, empties[0]) or ME * (empty.value != "play")
        thing.zone, thing.side = thing.zone or empty.value, thing.side or side
        draft.used.add(place)


def _is_away(draft: Draft, visitors: list[Thing], location: Thing) -> None:
    """The "a location" of "not at a location" is none in particular."""
    for thing in visitors:
        thing.facts["away"] = 1
    places = [k for k, party in draft.parties.items() if party is location]
    if not location.card and not location.side and len(places) == 1:
        draft.reading.things.remove(location)
        del draft.parties[places[0]]


def _owner_of(draft: Draft, place: int) -> str:
    """Of a zone that is said to be empty."""
    zone = draft.tokens[place]
    owner = zone.owner or draft.owner_before(place)
    if not owner and draft.parse.prepositions[place] == "into":
        return OPP
    is_of_a_fight = zone.value == "play" and zone.text.endswith(("challenge", "attack", "hit", "fight"))
    return OPP if owner == "his" or is_of_a_fight or "other side" in zone.text else owner or draft.speaker(place)


def _is_empty(draft: Draft, place: int, zone: Token) -> None:
    if denials.goes_on(draft, place):
        return
    side = _owner_of(draft, place)
    if zone.text == "nothing else" and draft.token(place - 2).is_a(Kind.UNIT, "drops"):
        facts.count(draft, side or ME, "ink", 0)
    elif zone.value == "turn":
        draft.reading.closed.update((each, "turn") for each in ((side,) if side else SIDES))
    elif zone.value == "play":
        # The table is both players', whoever speaks of it.
        side = "" if zone.text.endswith("table") and not (zone.owner or draft.owner_before(place)) else side
        draft.reading.closed.update((each, "") for each in ((side,) if side else SIDES))
    else:
        is_shared = draft.is_said_of_both(place)
        for each in SIDES if is_shared else [side or draft.forks.pick("empty", [(ME, ME, 0), (OPP, OPP, 1.5)])]:
            facts.count(draft, each, zone.value, 0)
            nor_any(draft, place, each)
    draft.used.add(place)


def nor_any(draft: Draft, none: int, side: str) -> None:
    """The "or drops" of "no ink or drops"."""
    joint, unit = draft.token(none + 1), draft.token(none + 2)
    if joint.text in ("or", "nor") and unit.is_a(Kind.UNIT, "ink", "drops") and not unit.numbers and side in SIDES:
        facts.count(draft, side, unit.value, 0)
        draft.used.update((none + 1, none + 2))


def _goes_home(draft: Draft, place: int, side: str) -> None:
    """Whoever asks if the card underneath goes to "my hand" has the stack."""
    card, stacks = draft.thing_at(place - 1), [thing.beneath for thing in draft.reading.things if thing.beneath]
    if card and stacks and not card.side and not stacks[0].side and draft.is_in_question(place):
        card.side = stacks[0].side = side
