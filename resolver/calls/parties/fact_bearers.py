"""The things that a loose fact could be about, each with a guess at its cost."""

from __future__ import annotations

from grammar.calls.tokens import Kind, Token
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.reading import Party, Thing
from resolver.calls.readings.verbs import Sense
from resolver.calls.words.call_words import OF_AN_ATTACKER

_OF_AN_ACTION = ("Sing Together", "cost", "inkable", "uninkable")
_OF_A_CHARACTER = ("Singer", "Challenger", "Rush", "Support", "Bodyguard", "Reckless", "Alert", "strength", "stats")
_Option = tuple[str, Party | None, float]


def bearers(draft: Draft, place: int, token: Token) -> list[_Option]:
    able = {k: thing for k, thing in draft.things_in(draft.everywhere) if _can_bear(thing, token)}
    is_listed = draft.token(place + 1).is_a(Kind.JOINT, "and") and draft.token(place + 2).kind is Kind.THING
    if token.kind is Kind.KEYWORD and token.numbers and is_listed and not draft.things_in(range(place)):
        # "Singer 5 and a 3 drop" are two characters.
        return [("new", Thing(place, type=_type_with(token)), 0.0)]
    following = [thing for k, thing in able.items() if _leads_to(draft, place, k)]
    before = draft.before(place, Kind.HELPER, Kind.NOT, Kind.PREPOSITION, Kind.DETERMINER)
    if draft.joint(place) == "that" and draft.token(before).kind is Kind.JOINT:
        antecedent = draft.before(before, Kind.JOINT)
        if antecedent in able and not following:
            return [("next", able[antecedent], 0.0)]
    # "With Ward" and "is exerted" are about what stands just in front.
    if not following and before in able and before in draft.clause(place):
        subject = draft.subject(place)
        if draft.parse.prepositions[before] and isinstance(subject, Thing) and subject is not able[before]:
            if _is_only_a_place(draft, before) or draft.token(before + 1).kind is Kind.HELPER:
                return [("head", subject, 0.0), ("next", able[before], 2.0)]
            return [("next", able[before], 0.0), ("subject", subject, 1.0 if token.value in OF_AN_ATTACKER else 3.0)]
        return [("next", able[before], 0.0)]
    is_said_anew = bool(token.numbers) or draft.token(place - 1).kind is Kind.NOT
    if having := [thing for thing in able.values() if token.value in thing.keywords and not is_said_anew]:
        return [("has it", thing, 0.0) for thing in dict.fromkeys(having)]
    options = _by_nearness(draft, place, able, following)
    if token.value == "Challenger" and (attackers := [thing for k, thing in able.items() if _attacks(draft, k)]):
        options = [(label, thing, 0.0 if thing in attackers else cost + 2) for label, thing, cost in options]
    is_had = bool(draft.things_in(draft.lead_up(place)) and draft.places(draft.lead_up(place), Kind.HELPER, "have"))
    if token.kind is Kind.KEYWORD or (token.value == "damage" and not is_had):
        options.append(("new", Thing(place, type=_type_with(token)), 2.2))
    return options


def _type_with(fact: Token) -> str:
    return "song" if fact.value == "Sing Together" else "character"


def _is_only_a_place(draft: Draft, place: int) -> bool:
    thing = draft.thing_at(place)
    return bool(thing and thing.type == "location") and draft.parse.prepositions[place] == "at"


def _attacks(draft: Draft, place: int) -> bool:
    after = draft.token(place + 1)
    return after.is_a(Kind.PREPOSITION, "into") or (after.is_a(Kind.VERB, Sense.CHALLENGE) and after.ending != "ed")


def _can_bear(thing: Thing, token: Token) -> bool:
    if not thing.count or (token.value == "Sing Together" and not thing.is_a("action")):
        return False
    if token.value in ("damaged", "undamaged", "damage") and thing.type == "item":
        return False
    if token.value in _OF_A_CHARACTER and not thing.is_a("character"):
        return False
    return token.value in _OF_AN_ACTION or not (thing.type and thing.is_a("action"))


def _leads_to(draft: Draft, place: int, thing: int) -> bool:
    """As in "2 damage on him" and "a card under her"."""
    word = draft.tokens[place].value
    return thing - place in (1, 2) and (
        word == "under" or (word == "damage" and draft.parse.prepositions[thing] == "on")
    )


def _by_nearness(draft: Draft, place: int, able: dict[int, Thing], following: list[Thing]) -> list[_Option]:
    subject = draft.subject(place)
    nearest_first = sorted(draft.lead_up(place), key=lambda k: (_is_only_a_place(draft, k), -k))
    left = [able[k] for k in nearest_first if k in able]
    groups = (
        ("after", following, 0.0),
        ("left", left[:1], 0.2),
        ("subject", [thing for thing in able.values() if thing is subject], 0.5),
        ("clause", left, 1.5),
        ("far", [able[k] for k in sorted(able, key=lambda k: abs(k - place))], 1.2),
    )
    options: dict[Thing, _Option] = {}
    for label, things, cost in groups:
        for rank, thing in enumerate(things):
            # What is said before "my other one" is of the first one.
            is_the_other = not following and thing.place > place and " other " in f" {draft.token(thing.place).text}"
            options.setdefault(thing, (label, thing, cost + 0.5 * rank + 2.5 * is_the_other))
    return list(options.values())
