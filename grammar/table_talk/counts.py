"""The numbers of a clause: damage on a card, ink, lore, and the sizes of zones."""

from dataclasses import replace

from grammar.table_talk.draft import Draft
from grammar.table_talk.nodes import (
    EACH,
    JOINTS,
    Count,
    Phrase,
    Thing,
    Trait,
    Zone,
    is_a,
)
from grammar.table_talk.zones import place


def take_count(draft: Draft, count: Count) -> None:
    draft.model = None
    if (count.what, count.number) == (None, 0) and is_a(draft.next, "KEYWORD"):
        draft.rest.pop(0)  # "he has no Rush"
    elif count.what == "cards" and draft.link == "as" and draft.things:
        place(draft, Zone(count.zone or "hand", count.owner, "in"))  # "with A and B as my other 2 cards"
    elif count.what in ("cards", None) and is_a(draft.next, "UNDER") and (top := _named(draft.rest[1:2])):
        draft.rest[:2] = [replace(top, under=(count.number or 1,))]  # "2 cards under A"
    elif count.what in ("cards", None) and is_a(draft.next, "UNDER") and draft.things and not draft.asked:
        draft.rest.pop(0)
        draft.put_under(count.number or 0)
    elif count.what is None and _is_damage_on_last(draft, count) and _last_was_of_a_stack(draft):
        draft.put_under(count.number or 0)  # "A has 2 cards under him and B has 1"
    elif count.what in ("damage", None) and _is_damage_on_last(draft, count):
        first = _list_start(draft) if draft.next == EACH else draft.described
        draft.change(first, damage=count.number, **({} if count.number is not None else _damaged(draft)))
    else:
        add_count(draft, count)
    draft.link, draft.joints = None, []


def _last_was_of_a_stack(draft: Draft) -> bool:
    return bool(draft.spoken_of and draft.spoken_of.under and draft.spoken_of.damage is None)


def _list_start(draft: Draft) -> int:
    """Of the cards in "A and B with 1 damage each"."""
    at = len(draft.things) - 1
    while at and draft.things[at].listed and draft.things[at - 1].damage is None and not draft.things[at].count:
        at -= 1
    return min(at, draft.described)


def _named(phrases: list[Phrase]) -> Thing | None:
    return next((phrase for phrase in phrases if isinstance(phrase, Thing) and phrase.head == "name"), None)


def _damaged(draft: Draft) -> dict[str, frozenset[str]]:
    return {"states": draft.things[-1].states | {"damaged"}}


def _is_damage_on_last(draft: Draft, count: Count) -> bool:
    if not draft.things or (draft.listing and draft.listing.zone != "play"):
        return False
    about_subject = draft.states and draft.described == 0 and draft.subjects > 0 and not draft.asked
    if count.what is None:
        return (
            about_subject
            and draft.things[0].head != "he"
            and not isinstance(draft.next, Zone)
            and not draft.things[-1].zone
        )
    on_a_name = is_a(draft.next, "LINK on") and _named(draft.rest[1:2]) is not None
    attached = draft.link == "with" or draft.aside or isinstance(draft.last, Trait)
    return draft.aside or draft.link == "with" or (not on_a_name and (attached or (draft.states and not draft.asked)))


def add_count(draft: Draft, count: Count) -> None:
    if count.what == "ink" and isinstance(draft.next, Trait) and draft.next.states <= {"ready", "exerted"}:
        count = replace(
            count,
            what="exerted_ink" if "exerted" in draft.next.states else "ink",
            which=count.which | draft.next.states,
        )
        draft.rest.pop(0)
    if draft.next == EACH and not draft.subjects and "player" not in draft.fields:
        count = replace(count, owner="both")  # "19 lore each"
        draft.rest.pop(0)
    if isinstance(draft.next, Zone) and draft.next.link == "in":
        count = replace(count, zone=draft.next.zone, owner=draft.next.owner or count.owner)
        draft.rest.pop(0)
    elif draft.listing and count.what in ("cards", None) and not count.zone:
        count = replace(count, zone=draft.listing.zone, owner=draft.listing.owner)
    elif count.what in ("cards", None) and draft.things and draft.things[-1].zone and not count.zone:
        count = replace(count, zone=draft.things[-1].zone, owner=draft.things[-1].owner)
    if count.zone and count.which & {"other", "more"} and draft.states and draft.group < len(draft.things):
        place(draft, Zone(count.zone, count.owner))  # "A and 2 other cards in hand"
    on_top = draft.link == "top" or (is_a(draft.last, "OF") and isinstance(draft.last_noun, Zone))
    if count.zone == "deck" and on_top and draft.things and not draft.things[-1].zone:
        place(draft, Zone("deck", count.owner, "in"))  # "A on top of a 10 card deck"
    if count.zone == "deck" and on_top and not count.which & {"more", "other"} and (count.owner or count.which):
        count = replace(count, which=count.which | {"all"})
    if count.zone and _is_named_next(draft, count):
        draft.listing = Zone(count.zone, count.owner)
    listed = draft.listing.owner if draft.listing else None
    draft.counts.append(replace(count, link=draft.link, owner=count.owner or draft.side or listed))
    draft.group = len(draft.things)


def _is_named_next(draft: Draft, count: Count) -> bool:
    """ "2 cards in hand: A and B"."""
    rest = [phrase for phrase in draft.rest if not is_a(phrase, *JOINTS, "LINK top")]
    plain = [thing for thing in rest if isinstance(thing, Thing) and not thing.states and not thing.owner]
    return (
        is_a(draft.next, "COMMA") and len(plain) == len(rest) and sum(each.count or 1 for each in plain) == count.number
    )


def is_share_of_ink(draft: Draft, thing: Thing) -> bool:
    """ "5 ink, 2 of it exerted" and "3 ready and 2 exerted ink"."""
    stated = thing.states or isinstance(draft.next, Trait)
    neighbours = [draft.last_noun, *draft.rest[1:2]]
    beside_ink = any(isinstance(each, Count) and each.what in ("ink", "exerted_ink") for each in neighbours)
    return bool(stated and beside_ink) and thing.head != "name" and (thing.count is not None or "all" in thing.which)


def take_share_of_ink(draft: Draft, thing: Thing) -> None:
    states = thing.states or getattr(draft.rest.pop(0), "states", frozenset())
    part, other = ("exerted_ink", "ink") if "exerted" in states else ("ink", "exerted_ink")
    number = thing.count
    if draft.counts and draft.counts[-1].what == "ink" and "ready" not in draft.counts[-1].which:
        whole = draft.counts.pop()
        number = whole.number if number is None else number
        draft.counts.append(replace(whole, what=other, number=max(0, (whole.number or 0) - (number or 0))))
    draft.counts.append(Count(part, number, start=thing.start, end=thing.end))


def is_other_score(draft: Draft, thing: Thing) -> bool:
    """ "3 lore to their 7"."""
    after_lore = bool(draft.counts) and draft.counts[-1].what == "lore" and isinstance(draft.last_noun, Count)
    return (
        draft.states
        and after_lore
        and draft.link in ("to", "against")
        and thing.head == "one"
        and thing.count is not None
    )


def is_more_damage(draft: Draft, thing: Thing) -> bool:
    """ "A with 3 damage and B with 2", "3 damage on A, 2 on B"."""
    placed = is_a(draft.next, "LINK on") or (
        draft.link in ("with", "on") and (not draft.next or is_a(draft.next, *JOINTS))
    )
    return thing.is_number and placed and draft.states and any(each.damage for each in draft.things)
