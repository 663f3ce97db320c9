"""The zones of a clause, and which of its cards are in them."""

from dataclasses import replace

from grammar.table_talk.draft import OPPOSITES, Draft
from grammar.table_talk.nodes import (
    Count,
    Thing,
    Trait,
    Verb,
    Zone,
    is_a,
)


def take_zone(draft: Draft, zone: Zone) -> None:
    coming = next((phrase for phrase in draft.rest if not is_a(phrase, "COMMA", "OF")), None)
    unplaced = any(not thing.zone for thing in draft.things[draft.group * bool(draft.described) :])
    if (zone.link, zone.zone) == ("from", "hand"):
        draft.fields["marks"] |= {"from hand"}
    if draft.asked:
        draft.leave(zone)
    elif zone.link in ("to", "into") or (zone.link == "in" and draft.verb and draft.verb.meaning in ("put", "go")):
        draft.fields["destination"] = zone
    elif zone.link and isinstance(draft.last, Zone):
        pass  # "my only character in play"
    elif draft.link == "as" and draft.things:  # "with A as my hand"
        first = min(draft.group or _start_of_aside(draft), len(draft.things) - 1)
        draft.change(first, zone=zone.zone, background=not draft.states and first > draft.subjects)
        draft.group, draft.listing = len(draft.things), None
    elif zone.depth and zone.link and draft.things and not draft.joints:
        draft.change(len(draft.things) - 1, zone="deck", depth=zone.depth, owner=zone.owner or draft.things[-1].owner)
        draft.group = len(draft.things)
    elif zone.link == "from" and _is_of_the_card_played(draft):
        draft.things[draft.subjects] = replace(draft.things[draft.subjects], zone=zone.zone)
    elif zone.link and unplaced:
        place(draft, zone)
    elif zone.link and draft.listing and draft.states and not draft.joints and draft.things[1:]:
        _end_listing(draft, zone)
    elif draft.verb in draft.rest or isinstance(coming, Thing | Count | Trait) or not draft.things:
        draft.listing = zone
    else:
        if not draft.states:  # "I play A and B, my last cards", but "I play A on B, their only character"
            draft.group = len(draft.things) - 1 if zone.zone == "play" and draft.things[-1].link else draft.subjects
        place(draft, replace(zone, link=None))
    draft.link, draft.joints = None, draft.joints if draft.listing else []


def _is_of_the_card_played(draft: Draft) -> bool:
    """ "I play A on him from my hand"."""
    plays = draft.verb is not None and draft.verb.meaning in ("play", "shift")
    objects = draft.things[draft.subjects :]
    if len(objects) != 2 or "from hand" not in draft.fields["marks"] or objects[1].listed:
        return False
    return (plays and objects[1].link == "on") or (not draft.verb and objects[0].kind == "action")


def _end_listing(draft: Draft, zone: Zone) -> None:
    """ "My hand is A, with B in play": B was taken for part of the hand."""
    if draft.listing and (zone.zone != draft.listing.zone or zone.owner not in (None, draft.listing.owner or "me")):
        first = draft.group if 0 < draft.group < len(draft.things) else len(draft.things) - 1
        draft.change(first, zone=zone.zone, owner=zone.owner or draft.things[-1].owner)
        draft.group, draft.listing = len(draft.things), None


def place(draft: Draft, zone: Zone) -> None:
    first = draft.group if draft.states or not zone.link else _start_of_aside(draft)
    for at in range(0 if draft.described == 0 and draft.subjects else first, len(draft.things)):
        thing = draft.things[at]
        on_the_table = thing.states & OPPOSITES.keys() or thing.damage is not None or thing.at
        if not thing.zone and (zone.zone == "play" or not on_the_table or at == len(draft.things) - 1):
            aside = not draft.states and zone.link == "in" and (thing.link == "with" or thing.listed)
            draft.things[at] = replace(thing, zone=zone.zone, owner=zone.owner or thing.owner, background=aside)
    draft.group = len(draft.things)


def _start_of_aside(draft: Draft) -> int:
    """In "I use A with B and C in my discard", the zone is of all that follows "with"."""
    at = len(draft.things) - 1
    while at > draft.group and draft.things[at].listed and not draft.things[at].link:
        at -= 1
    opens = draft.things[at].link == "with" or (at > 0 and draft.things[at - 1].background)
    is_aside = opens and draft.verb is not None and draft.verb.meaning in ("use", "play")
    return at if is_aside else len(draft.things) - 1


def close_on_top(draft: Draft) -> None:
    """ "On top", with nothing after it, is of the deck."""
    if draft.link in ("top", "bottom") and (draft.states or (draft.things and draft.things[-1].listed)):
        take_zone(draft, Zone("deck", link="in", depth=-(draft.link == "bottom")))


def is_about_the_deck(draft: Draft) -> bool:
    """ "A on top and B second", "C is third from the top"."""
    zones = [getattr(phrase, "zone", None) for phrase in (*draft.things, *draft.rest)]
    return draft.states and (isinstance(draft.last, Verb) or ("deck" in zones and isinstance(draft.last, Thing)))
