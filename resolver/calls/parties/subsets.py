"""Some of a group that are spoken of apart: "three items, and one of them is damaged"."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from itertools import count, takewhile

from grammar.calls.tokens import Kind, Token
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Thing

# Until the deeds are known, this fact holds the place of the group.
_OF = "of"
_THE_REST = ("any", "the third", "the fourth", "the last")


def group(draft: Draft, place: int) -> Thing | None:
    """The last one before a place, or what is left of it."""
    split = {thing.facts.get(_OF) for thing in draft.reading.things}
    wholes = (thing for thing in reversed(draft.reading.things) if thing.place < place and not is_a_part(thing))
    return next((thing for thing in wholes if thing.count > 1 or thing.place in split), None)


def part(draft: Draft, whole: Thing, place: int, count: int = 1) -> Thing:
    if count >= whole.count:
        if count > whole.count:
            raise Unfit
        return whole
    whole.count -= count
    some = copy(whole, place)
    some.count, some.facts[_OF] = count, whole.place
    return draft.add(some)


def is_a_part(thing: Thing) -> bool:
    return _OF in thing.facts


def copy(thing: Thing, place: int) -> Thing:
    like = replace(thing, place=place, aims=[], facts={**thing.facts}, keywords={**thing.keywords})
    like.classifications, like.lacks = [*thing.classifications], [*thing.lacks]
    return like


def spoken_of(draft: Draft, place: int, token: Token) -> Thing | None:
    """The "one" of "one is a Hero", and the "two" of "two of them"."""
    is_subject = draft.token(place - 1).value in ("comma", "and", "stop", "then", "only") and token.value == "one"
    is_bare = all(each.value in ("one", "number") for each in token.parts)
    is_told_of = _is_told_of(draft, place) or draft.token(place + 1).kind is Kind.VERB
    if is_subject and token.text == "one" and _is_one_more(draft, place):
        return None
    is_an_object = token.text == "one" and draft.token(place + 1).kind in (Kind.JOINT, Kind.TAG)
    if is_an_object and (whole := group(draft, place)):
        return part(draft, whole, place)
    if not is_bare or not ((is_subject and is_told_of) or " of th" in token.text):
        return None
    if whole := group(draft, place):
        return part(draft, whole, place, token.parts[0].number or 1)
    if token.parts[0].numbers:
        draft.reading.unread.append(token)
    return None


def _is_told_of(draft: Draft, place: int) -> bool:
    after = draft.token(place + 1)
    return after.kind in (Kind.HELPER, Kind.STATE, Kind.NOT) or after.value in ("with", "at")


def _is_one_more(draft: Draft, place: int) -> bool:
    """As in "two with Ward and one without"."""
    whole = group(draft, place)
    if not whole or any(thing.facts.get(_OF) == whole.place for thing in draft.reading.things):
        return False
    return draft.token(whole.place + 1).text == "with" and draft.token(place + 1).text in ("with", "without")


def is_plural(noun: Token) -> bool:
    """Not "Princess", nor "the location's gone", whose apostrophe is only in its length."""
    head = noun.parts[-1] if noun.parts else noun
    return head.text.endswith("s") and not head.text.endswith("ss") and head.end - head.start != len(head.text) + 1


def with_no_noun(draft: Draft, place: int, token: Token) -> Thing | None:
    """The "two" of "three characters, two with Ward", and then "the third" or "any"."""
    whole = group(draft, place)
    if not whole or place in draft.used:
        return None
    if token.kind is Kind.DETERMINER:
        return whole if token.text in _THE_REST and draft.token(place + 1).kind in (Kind.JOINT, Kind.TAG) else None
    if (
        token.is_a(Kind.UNIT, "number")
        and draft.token(place - 1).text in ("other", "all")
        and token.number == whole.count
    ):
        draft.used.add(place - 1)
        return whole
    is_subject = draft.token(place - 1).kind is Kind.JOINT and _is_told_of(draft, place)
    is_some = token.is_a(Kind.UNIT, "number") and is_subject and 0 < token.numbers[0] < whole.count
    return part(draft, whole, place, token.numbers[0]) if is_some else None


def parts_meant(draft: Draft, whole: Thing, place: int) -> list[Thing]:
    """What is said of a group goes for a part that is set apart later, and for any part if it is said of "both"."""
    is_of_all = any(draft.tokens[k].text in ("both", "all") for k in draft.lead_up(place))
    parts = (thing for thing in draft.reading.things if thing.facts.get(_OF) == whole.place)
    return [thing for thing in parts if is_of_all or thing.place > place + 1]


def each_their_own(draft: Draft, about: Thing, place: int) -> list[tuple[Thing, Token]]:
    """In "they cost 2 and 3", each of the group has one of the numbers."""
    unit, places = draft.tokens[place], _listed_with(draft, place)
    if about.count == 1 and not about.card and is_plural(draft.token(about.place)):
        about.count += len(places)
    if unit.kind is not Kind.UNIT or len(places) != about.count - 1:
        return []
    draft.used.update(places)
    return [(part(draft, about, k), unit._replace(numbers=draft.tokens[k].numbers)) for k in places]


def _listed_with(draft: Draft, place: int) -> list[int]:
    """The other numbers of "cost 2, 3 and 3", or of "1 and 2 damage"."""
    unit = draft.tokens[place]

    def goes_on(k: int, step: int) -> bool:
        is_alike = draft.token(k).is_a(Kind.UNIT, "number", unit.value) and bool(draft.token(k).numbers)
        return is_alike and draft.token(k - step).text in ("and", ",")

    runs = (takewhile(partial(goes_on, step=step), count(place + 2 * step, 2 * step)) for step in (1, -1))
    return [k for run in runs for k in run] if unit.kind is Kind.UNIT and unit.numbers else []


def awaits_its_unit(draft: Draft, place: int) -> bool:
    """The "1" of "1 and 2 damage"."""
    end = max([place, *_listed_with(draft, place)])
    last, unit = draft.token(end + 1), draft.token(end + 2)
    is_a_stat = unit.is_a(Kind.UNIT, "cost", "strength", "willpower", "lore", "damage") and bool(unit.numbers)
    opener = draft.before(place, Kind.UNIT, Kind.JOINT)
    is_had = draft.token(opener).value in ("with", "have") or bool(
        (whole := draft.thing_at(opener)) and whole.count > 1
    )
    has_bearers = any(thing.count > 1 or is_plural(draft.token(thing.place)) for thing in draft.reading.things)
    return draft.tokens[place].value == "number" and last.text == "and" and is_a_stat and is_had and has_bearers


def include(one: Thing, whole: Thing) -> None:
    """A thing of its own is said to be among them."""
    whole.count -= 1
    one.side, one.zone, one.facts[_OF] = one.side or whole.side, one.zone or whole.zone, whole.place


def rejoin(draft: Draft) -> None:
    """What the group does, or has done to it, goes for its parts too."""
    reading = draft.reading
    for thing in (thing for thing in reading.things if _OF in thing.facts):
        place = thing.facts.pop(_OF)
        if not (whole := next((each for each in reading.things if each.place == place), None)):
            continue
        thing.side, thing.zone, thing.at = thing.side or whole.side, thing.zone or whole.zone, thing.at or whole.at
        later = (
            draft.tokens[k] for k, party in draft.parties.items() if party is whole and k > max(thing.place, place)
        )
        if any(token.value != "they" for token in later):
            # The rest have been picked out in their turn.
            continue
        if whole in draft.cast:
            draft.cast.add(thing)
        for by in (by for by in reading.things if whole in by.aims and thing not in by.aims and by is not thing):
            by.aims.append(thing)
        for deed in list(reading.deeds):
            if deed.singers and whole in deed.singers and thing not in deed.singers:
                deed.singers.append(thing)
            elif deed.card is whole:
                reading.deeds.append(replace(deed, card=thing, place=deed.place + 0.05))
