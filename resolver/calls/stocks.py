"""What is said of part of a player's ink or cards: "5 ink, 2 of it spent", "3 in hand, and two are songs"."""

from __future__ import annotations

from collections.abc import Iterator

from grammar.calls.tokens import Kind, Token
from resolver.calls.draft import Draft
from resolver.calls.forks import Unfit

_SPENT = ("exerted", "tapped", "spent", "spend", "used", "gone", "paid", "down")
_UNSPENT = ("ready", "untapped", "left", "open", "up", "available", "unspent", "unused", "remaining")
_GLUE = (Kind.JOINT, Kind.HELPER, Kind.DETERMINER, Kind.PRONOUN, Kind.PREPOSITION)
_PILES = ("hand", "discard", "deck", "cards")


def take_off_spent_ink(draft: Draft) -> None:
    """Leaves the player with only the ink that is ready, and so can't serve a card that counts the inkwell."""
    for place in draft.places(draft.everywhere, Kind.UNIT, "ink", "spare"):
        whole, rest = draft.tokens[place], _next_remark(draft, place)
        is_paid = bool(draft.places(draft.lead_up(place), Kind.VERB))
        if place in draft.used or not whole.numbers or is_paid or not (part := _part_of_the_ink(draft, rest)):
            continue
        number, is_spent = part
        if number > whole.numbers[0] or "inkwell" in draft.echoes:
            raise Unfit
        ready = whole.numbers[0] - number if is_spent else number
        draft.tokens[place] = whole._replace(value="spare", text="# ink left", numbers=(ready,))
        draft.used.update(rest)


def _next_remark(draft: Draft, place: int) -> range:
    """The words between the next joint and the one after it."""
    start = next((k for k in range(place + 1, len(draft.tokens)) if draft.tokens[k].kind is not Kind.JOINT), place)
    end = next((k for k in range(start, len(draft.tokens)) if draft.tokens[k].kind is Kind.JOINT), len(draft.tokens))
    return range(start, end if start > place else start)


def _part_of_the_ink(draft: Draft, places: range) -> tuple[int, bool] | None:
    """How much, and whether that much is spent or is ready."""
    said = [draft.tokens[k] for k in places if draft.tokens[k].value != "now"]
    counts = [t for t in said if t.is_a(Kind.UNIT, "number", "ink", "spare") or t.text in ("one", "one of them")]
    others = [t for t in said if t not in counts and t.kind not in _GLUE and t.text not in ("i", "ive")]
    if len(counts) != 1 or others[1:] or (counts[0].kind is Kind.UNIT and not counts[0].numbers):
        return None
    word = (others or counts)[0].text.split()[-1:]
    if not word or word[0] not in (*_SPENT, *_UNSPENT) or draft.is_in_question(places.start):
        return None
    return 1 if counts[0].number is None else counts[0].number, word[0] in _SPENT


def set_members_apart(draft: Draft) -> None:
    """The "two" of "two are songs" only counts the songs."""
    for place in draft.places(draft.everywhere, Kind.UNIT, *_PILES):
        for opener, kind, _ in _members(draft, place):
            draft.used.update(range(opener, kind))


def place_members(draft: Draft, place: int, side: str, zone: str) -> None:
    for _, kind, count in _members(draft, place):
        if not (thing := draft.thing_at(kind)) or count > draft.tokens[place].numbers[0]:
            raise Unfit
        thing.side, thing.zone, thing.count = side, zone, count


def _members(draft: Draft, pile: int) -> Iterator[tuple[int, int, int]]:
    """For each kind of card in it: where its count starts, where its noun is, and the count."""
    whole, place = draft.tokens[pile], pile
    while whole.numbers and whole.value in _PILES and (said := _next_remark(draft, place)):
        count, kind = _how_many(draft.tokens[said.start], whole.numbers[0]), said.stop - 1
        is_bare = all(draft.tokens[k].says_is or draft.tokens[k].text in ("of", "them") for k in said[1:-1])
        if not (count and is_bare and said[1:] and draft.tokens[kind].kind is Kind.THING):
            return
        yield said.start, kind, count
        place = kind


def _how_many(word: Token, whole: int) -> int:
    if word.text.split()[:1] in (["both"], ["all"], ["theyre"]):
        return whole
    if word.text == "one" or word.is_a(Kind.PRONOUN, "one"):
        return 1
    return word.numbers[0] if word.is_a(Kind.UNIT, "number") else 0
