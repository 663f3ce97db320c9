"""Whose each thing is, as far as the call says so outright."""

from __future__ import annotations

from collections.abc import Iterator
from operator import itemgetter

from grammar.calls.tokens import Kind, Token
from resolver.calls.parties import places, pronouns, stocks, subsets
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Thing
from resolver.calls.readings.verbs import Sense
from resolver.calls.words.third_person import HOLDER
from resolver.scenes.scene import ME, OPP, SIDES, facing

_OF_A_LIST = {Kind.JOINT, Kind.THING, Kind.STATE, Kind.ZONE, Kind.PREPOSITION, Kind.KEYWORD, Kind.UNIT}
_AFTER_AN_ADVERB = (Kind.VERB, Kind.UNIT, Kind.HELPER, Kind.STATE, Kind.TIME, Kind.JOINT)


def find(draft: Draft) -> None:
    for place, token in enumerate(draft.tokens):
        for word in (word for word in token.parts or (token,) if word.needs == HOLDER):
            _shares_its_side(draft, place, word)
        match token.kind, token.value:
            case Kind.VERB, Sense.CHALLENGE:
                _attacks_its_own(draft, place)
            case Kind.HELPER, "have":
                _has(draft, place)
            case Kind.PLAYER, "me" | "opp" if draft.token(place - 1).text == "whose":
                if thing := draft.thing_at(draft.before(place, Kind.JOINT)):
                    thing.side = thing.side or token.value
                    draft.parties[place] = thing.side
            case Kind.OWNER, _:
                _owns(draft, place, token)
            case Kind.THING, _ if token.parts[0].value == "only" and draft.token(place - 1).value == "have":
                _has_no_more(draft, place)
            case Kind.PRONOUN, "me" | "opp" if pronouns.is_a_predicate(draft, place):
                _belongs(draft, place, token.value)
            case Kind.DETERMINER, "all" if draft.token(place - 1).says_is and draft.token(place + 2).value == "have":
                _is_all_it_has(draft, place)
            case Kind.PREPOSITION, "including" | "among":
                _includes(draft, place)
            case Kind.DETERMINER, "only" if draft.token(place + 1).kind is Kind.PLAYER:
                _has_alone(draft, place)
            case Kind.DETERMINER, "only" if "have" in (draft.token(place - 1).value, draft.token(place + 1).value):
                _has_no_more(draft, place)
            case Kind.DETERMINER, "only" if draft.token(place + 1).kind not in _AFTER_AN_ADVERB:
                for thing in places.things_near(draft, place)[-1:]:
                    thing.facts["only"] = 1
                    thing.side = thing.side or _goes_on_having(draft, place)
            case _:
                places.read(draft, place, token)
    for place, thing in draft.things_in(draft.everywhere):
        _joins_the_others(draft, place, thing)


def told(draft: Draft, place: int) -> str:
    """The side that the words around a thing give it, for telling it from others before they are all found."""
    after = draft.token(place + 1)
    if after.is_trailing and after.value in SIDES:
        return after.value
    if draft.token(place + 2).is_a(Kind.HELPER, "have") and draft.token(place + 3).kind is Kind.HELPER:
        # "Every character they have is ready."
        return OPP if after.text == "they" else after.value if after.is_a(Kind.PLAYER, *SIDES) else ""
    if draft.token(place - 1).text == "of" and draft.token(place - 2).text.endswith(("owner", "controller")):
        return draft.tokens[place - 2].value if draft.tokens[place - 2].value in SIDES else ""
    holder = draft.parties.get(_holder(draft, place))
    return holder if isinstance(holder, str) and after.kind is not Kind.VERB else ""


def is_on_each_side(draft: Draft, place: int) -> bool:
    """Uses up those words."""
    start = place + 1 + draft.token(place + 1).is_a(Kind.ZONE, "play")
    if " ".join(token.text for token in draft.tokens[start : start + 3]) not in ("on each side", "on both sides"):
        return False
    draft.used.update(range(start, start + 3))
    return True


def is_had_by_both(draft: Draft, place: int) -> bool:
    """As in "we both have one", "we are on 19 and each have one" and "my opponent and I have one"."""
    holder = _holder(draft, place)
    if holder < 0:
        return False
    goes_on_about_us = holder not in draft.parties and draft.token(holder).text in ("each", "both", "and")
    if goes_on_about_us and (players := draft.places(range(holder), Kind.PLAYER)):
        is_we = draft.tokens[players[-1]].text == "we" and draft.token(holder).text != "and"
        return is_we or draft.tokens[players[-1]].value == "both"
    return draft.is_said_of_both(place)


def _holder(draft: Draft, place: int) -> int:
    """The place of whoever is said to have the thing, or -1."""
    helper = draft.before(place, Kind.THING, Kind.STATE, Kind.JOINT)
    return helper - 1 if helper in draft.clause(place) and draft.token(helper).is_a(Kind.HELPER, "have") else -1


def _shares_its_side(draft: Draft, place: int, token: Token) -> None:
    """The card of "her player" or "beside him" is the last character before it, other than what is owned."""
    owned = places.things_near(draft, place) if token.is_trailing else []
    earlier = [thing for _, thing in sorted(draft.things_in(range(place)), key=itemgetter(0)) if thing not in owned]
    is_of_a_character = token.text.split()[0] in ("his", "her") or token.text.endswith(("him", "her"))
    cards = [thing for thing in earlier if thing.is_a("character") or not is_of_a_character]
    if card := next(reversed([thing for thing in cards if thing.card] or cards), None):
        if card.side not in ("", token.value):
            raise Unfit
        card.side = token.value


def _joins_the_others(draft: Draft, place: int, others: Thing) -> None:
    """A card "with two other Knights on my side" is on my side too."""
    is_other = any(part.is_a(Kind.DETERMINER, "other") for part in draft.tokens[place].parts)
    first = draft.thing_at(place - 2) if is_other and draft.token(place - 1).text == "with" else None
    is_acted_on = draft.token(place - 3).kind in (Kind.VERB, Kind.PREPOSITION)
    if first and first.type == others.type and not is_acted_on:
        first.side = first.side or others.side


def _attacks_its_own(draft: Draft, place: int) -> None:
    own, subject = draft.thing_at(place + 1), draft.subject(place)
    if own and own.is_own and isinstance(subject, Thing):
        own.side = subject.side = own.side or subject.side or ME
    elif own and own.is_own:
        own.side = own.side or draft.speaker(place) or ME


def _has(draft: Draft, place: int) -> None:
    """As in "I have an item", but not "I have quested"."""
    side, held = draft.speaker(place), [thing for k, thing in draft.things_in(draft.clause(place)) if k > place]
    if side and (owned := _antecedent(draft, place)):
        owned.side = facing(side) if draft.is_denied(place) else side
    elif side and (held or draft.token(place + 1).kind is Kind.UNIT) and draft.token(place + 1).kind is not Kind.VERB:
        is_denied = bool(held) and draft.is_denied(place)
        for thing in (*(draft.with_company(held[0]) if held else ()), *_listed_after(draft, place)):
            thing.side, thing.count = thing.side or side, 0 if is_denied else thing.count


def _antecedent(draft: Draft, helper: int) -> Thing | None:
    """The thing of "a character that I control"."""
    player = draft.before(helper, Kind.NOT)
    is_a_relative = draft.token(player - 1).kind is Kind.THING or draft.token(player - 1).is_a(Kind.JOINT, "that")
    has_an_object = draft.token(helper + 1).kind in (Kind.THING, Kind.UNIT, Kind.EMPTY, Kind.DETERMINER, Kind.VERB)
    if isinstance(draft.parties.get(player), str) and is_a_relative and not has_an_object:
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


def _goes_on_having(draft: Draft, only: int) -> str:
    """The player of "they have no characters, only a location"."""
    is_its_own_clause = draft.token(only - 1).is_a(Kind.JOINT, "comma") and not draft.clause_has(only, Kind.HELPER)
    has = draft.places(draft.clause(only - 2), Kind.HELPER, "have") if is_its_own_clause and only > 1 else []
    return draft.speaker(has[-1]) if has else ""


def _has_no_more(draft: Draft, place: int) -> None:
    """With "they have only a location", their side has nothing else. With "only two items", it has no more items."""
    held, side = [(k, thing) for k, thing in draft.things_in(draft.clause(place)) if k >= place], draft.speaker(place)
    if not held or not side or held[0][0] > place + 2:
        return
    first, thing = held[0]
    thing.facts["only"] = 1
    is_counted = any(part.value == "number" for part in draft.tokens[first].parts)
    is_elsewhere = draft.clause_has(place, Kind.ZONE, "hand", "discard", "deck") or thing.is_a("action")
    if not is_counted and not is_elsewhere:
        draft.reading.closed.add((side, ""))
    draft.used.add(place)


def _is_all_it_has(draft: Draft, place: int) -> None:
    """As in "those two are all I have"."""
    if (side := draft.tokens[place + 1].value) in SIDES:
        for thing in places.things_near(draft, place):
            thing.side = thing.side or side
            draft.reading.closed.add((side, thing.zone.replace("play", "")))


def _has_alone(draft: Draft, place: int) -> None:
    """As in "only my opponent has a location"."""
    held = [thing for k, thing in draft.things_in(draft.clause(place)) if k > place]
    drops = draft.places(draft.clause(place), Kind.UNIT, "drops")
    if (held or drops) and draft.token(place + 2).is_a(Kind.HELPER, "have") and draft.tokens[place + 1].value in SIDES:
        other = facing(draft.tokens[place + 1].value)
        draft.reading.closed.update((other, thing.type) for thing in held[:1])
        if drops:
            draft.reading.counts[other, "drops"] = 0
        draft.used.add(place)


def _includes(draft: Draft, place: int) -> None:
    """In "4 characters counting that one", there are three more."""
    one = draft.thing_at(place + 1 if draft.tokens[place].value == "including" else place - 1)
    many = subsets.group(draft, place)
    if one and many and one.count == 1 < many.count and one.is_a(many.type or one.type):
        subsets.include(one, many)
    elif not (one and stocks.include(draft, one, draft.before(place, Kind.JOINT))):
        draft.reading.unread.append(draft.tokens[place])


def _owns(draft: Draft, place: int, owner: Token) -> None:
    near = places.things_near(draft, place)
    if owner.value == "his" or not near:
        return
    if owner.is_trailing:
        if draft.places(draft.lead_up(place), Kind.PRONOUN, "they") and not draft.clause_has(place, Kind.VERB):
            near = [each for thing in near for each in draft.with_company(thing, place)]
        for thing in near:
            thing.side = owner.value if thing is draft.thing_at(place - 1) else thing.side or owner.value
    elif draft.token(place - 1).says_is:
        near[0].side = owner.value if draft.joint(place) == "what_if" else near[0].side or owner.value


def _belongs(draft: Draft, place: int, side: str) -> None:
    """In "it is mine", the "mine" is no thing of its own."""
    subject, said = draft.subject(place), draft.parties[place]
    if isinstance(subject, Thing) and isinstance(said, Thing) and said is not subject and said.place == place:
        subject.side = side
        draft.reading.things.remove(said)
        draft.parties = {k: subject if party is said else party for k, party in draft.parties.items()}
