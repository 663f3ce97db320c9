"""What is said of part of a player's ink or cards: "5 ink, 2 of it spent", "3 in hand, and two are songs"."""

from __future__ import annotations

from collections.abc import Iterator

from grammar.calls.tokens import Kind, Token, stem
from resolver.calls.parties import counterparts
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Thing
from resolver.calls.readings.verbs import Sense
from resolver.situations.question import What

_SPENT = ("exerted", "tapped", "spent", "spend", "used", "gone", "paid", "down")
_UNSPENT = ("ready", "untapped", "left", "open", "up", "available", "unspent", "unused", "remaining")
_GLUE = (Kind.JOINT, Kind.HELPER, Kind.DETERMINER, Kind.PRONOUN, Kind.PREPOSITION)
_PAID_FOR = (Sense.PLAY, Sense.SHIFT, Sense.MOVE, Sense.USE, Sense.BOOST, What.PAYS)
_STEPS = {"fewer": -1, "less": -1, "more": 1}
_TYPES = ("location", "item", "character", "action")
_ZONES = ("hand", "discard", "deck")
_PILES = ("hand", "discard", "deck", "cards")


def read(draft: Draft) -> None:
    _name_the_piles(draft)
    counterparts.read(draft)
    _step_past_the_limits(draft)
    _compare_hands(draft)
    _take_off_spent_ink(draft)
    _count_back_from_the_cost(draft)


def _name_the_piles(draft: Draft) -> None:
    """Gives a number its zone: "9 in my discard", "my discard has 9 cards"."""
    for place in draft.places(draft.everywhere, Kind.UNIT, "number", "cards"):
        if draft.tokens[place].numbers and (zone := _zone_beside(draft, place)) is not None:
            owner = draft.tokens[zone].owner or draft.owner_before(zone)
            draft.tokens[place] = draft.tokens[place]._replace(value=draft.tokens[zone].value, owner=owner)
            draft.used.add(zone)


def _step_past_the_limits(draft: Draft) -> None:
    """With a card that asks for 10 or more, "fewer than 10" is as good as 9."""
    for place in draft.places(draft.everywhere, Kind.UNIT, *_PILES, "ink", "spare"):
        unit, words = draft.tokens[place], draft.token(place - 2).text.split()
        step = _STEPS.get(words[-1], 0) if words and draft.token(place - 1).text == "than" else 0
        if step and unit.numbers and {unit.numbers[0], unit.numbers[0] + step} & draft.echoes:
            draft.tokens[place] = unit._replace(numbers=(unit.numbers[0] + step,))
            draft.used.update((place - 2, place - 1))


def _compare_hands(draft: Draft) -> None:
    """Beside a card that compares them, "they have one more card" is no hand of one."""
    for place in draft.places(draft.everywhere, Kind.UNIT, "cards"):
        is_had = draft.token(place - 1).is_a(Kind.HELPER, "have") and not draft.echoes.isdisjoint(
            map(stem, ("more", "most"))
        )
        if is_had and "more" in draft.tokens[place].text.split():
            draft.tokens[place] = draft.tokens[place]._replace(kind=Kind.COMPARISON, value="more", text="more cards")


def _zone_beside(draft: Draft, number: int) -> int | None:
    before, after = draft.before(number, Kind.PREPOSITION, Kind.DETERMINER), draft.token(number + 1)
    if draft.token(before).is_a(Kind.ZONE, *_ZONES) and draft.tokens[before].text.endswith((" is", " has", " holds")):
        return before
    is_held = not draft.places(draft.lead_up(number), Kind.VERB) and after.text.startswith("in ")
    return number + 1 if is_held and after.is_a(Kind.ZONE, *_ZONES) else None


def _take_off_spent_ink(draft: Draft) -> None:
    """A player has one number for ink, so it can't both be paid with and be counted by a card."""
    for place in draft.places(draft.everywhere, Kind.UNIT, "ink", "spare"):
        whole, rest = draft.tokens[place], [*_next_remark(draft, place)]
        is_paid = bool(draft.places(draft.lead_up(place), Kind.VERB))
        if draft.token(place - 1).kind is Kind.OWNER and draft.token(place - 3).numbers:
            # "2 of my 5 ink is spent."
            rest, is_paid = [k for k in draft.clause(place) if k not in (place, place - 1)], False
        if place in draft.used or not whole.numbers or is_paid or not (part := _part_of_the_ink(draft, rest)):
            continue
        number, is_spent = part
        is_counted = "inkwell" in draft.echoes
        if number > whole.numbers[0] or (is_counted and (draft.has(Kind.VERB, *_PAID_FOR) or draft.has(Kind.MODAL))):
            raise Unfit
        ready = whole.numbers[0] - number if is_spent else number
        if not is_counted:
            draft.tokens[place] = whole._replace(value="spare", text="# ink left", numbers=(ready,))
        draft.used.update(rest)


def _count_back_from_the_cost(draft: Draft) -> None:
    """As in "I'm 1 ink short", where it is plain what for."""
    is_plain = len(draft.cards) == 1 and not draft.has(Kind.VERB, Sense.SHIFT, Sense.SING, Sense.USE, Sense.MOVE)
    for place in draft.places(draft.everywhere, Kind.UNIT, "ink"):
        unit = draft.tokens[place]
        if unit.numbers and draft.token(place + 1).text == "short" and is_plain and "less" not in draft.echoes:
            (card,) = draft.cards.values()
            draft.tokens[place] = unit._replace(value="spare", numbers=(card.cost - unit.numbers[0],))
            draft.used.add(place + 1)


def _next_remark(draft: Draft, place: int) -> range:
    """The words between the next joint and the one after it."""
    start = next((k for k in range(place + 1, len(draft.tokens)) if draft.tokens[k].kind is not Kind.JOINT), place)
    end = next((k for k in range(start, len(draft.tokens)) if draft.tokens[k].kind is Kind.JOINT), len(draft.tokens))
    return range(start, end if start > place else start)


def _part_of_the_ink(draft: Draft, places: list[int]) -> tuple[int, bool] | None:
    """How much, and whether that much is spent or is ready."""
    said = [draft.tokens[k] for k in places if draft.tokens[k].value != "now"]
    counts = [t for t in said if t.is_a(Kind.UNIT, "number", "ink", "spare") or t.text in ("one", "one of them")]
    others = [t for t in said if t not in counts and t.kind not in _GLUE and t.text not in ("i", "ive")]
    if len(counts) != 1 or others[1:] or (counts[0].kind is Kind.UNIT and not counts[0].numbers):
        return None
    word = (others or counts)[0].text.split()[-1:]
    if not word or word[0] not in (*_SPENT, *_UNSPENT) or draft.is_in_question(places[0]):
        return None
    return 1 if counts[0].number is None else counts[0].number, word[0] in _SPENT


def set_members_apart(draft: Draft) -> None:
    """The "two" of "two are songs" only counts the songs."""
    for place in draft.places(draft.everywhere, Kind.UNIT, *_PILES):
        for opener, kind, _ in _members(draft, place):
            draft.used.update(range(opener, kind))


def place_members(draft: Draft, place: int, side: str, zone: str) -> None:
    members, rest = [], draft.tokens[place].number or 0
    for _, kind, count in _members(draft, place):
        if not (thing := draft.thing_at(kind)) or count > rest:
            raise Unfit
        thing.side, thing.zone, thing.count = side, zone, count
        members.append(thing)
        rest -= count
    if members and not rest and zone == "hand":
        draft.reading.closed.add((side, zone))
    # The others are of another kind. Those of a hand may be the cards that the call goes on to play.
    if members and zone == "discard" and not any(thing.card for thing in members):
        type = next((each for each in _TYPES if not any(thing.is_a(each) for thing in members)), "")
        draft.reading.things += [Thing(place, type=type, side=side, zone=zone, count=rest)] * bool(rest)
        draft.reading.closed.add((side, zone))


def _members(draft: Draft, pile: int) -> Iterator[tuple[int, int, int]]:
    """For each kind of card in it: where its count starts, where its noun is, and the count."""
    whole, place = draft.tokens[pile], pile
    while whole.numbers and whole.value in _PILES and (said := _next_remark(draft, place)):
        count, kind = _how_many(draft.tokens[said.start], whole.numbers[0]), said.stop - 1
        if not said[1:] and " of them " in draft.tokens[kind].text and draft.tokens[kind].parts[0].numbers:
            count, said = draft.tokens[kind].parts[0].numbers[0], range(kind, kind + 2)
        elif not said[1:] and draft.tokens[kind].text.startswith("all "):
            said = range(kind, kind + 2)
        is_bare = all(draft.tokens[k].says_is or draft.tokens[k].text in ("of", "them") for k in said[1:-1])
        if not (count is not None and is_bare and said[1:] and draft.tokens[kind].kind is Kind.THING):
            return
        yield said.start, kind, count
        place = kind


def _how_many(word: Token, whole: int) -> int | None:
    if word.text.startswith("none"):
        return 0
    if word.text.split()[:1] in (["both"], ["all"], ["theyre"]):
        return whole
    if word.text == "one" or word.is_a(Kind.PRONOUN, "one"):
        return 1
    return word.number if word.is_a(Kind.UNIT, "number") else None


def include(draft: Draft, thing: Thing, place: int) -> bool:
    """Whether there is a pile for it to be in. A hand's number leaves out the card that is played from it."""
    pile = draft.token(place)
    if not pile.is_a(Kind.UNIT, *_PILES) or not pile.number:
        return False
    thing.zone, thing.side = pile.value.replace("cards", "hand"), thing.side or draft.speaker(place)
    if thing.zone == "hand" and (thing.is_a("action") or draft.has(Kind.VERB, Sense.PLAY, Sense.SHIFT)):
        draft.tokens[place] = pile._replace(numbers=(pile.number - 1,))
    return True
