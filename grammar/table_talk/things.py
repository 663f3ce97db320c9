"""The cards of a clause, each with its owner, its states and what is under it."""

from dataclasses import replace

from grammar.table_talk.counts import (
    add_count,
    is_more_damage,
    is_other_score,
    is_share_of_ink,
    take_count,
    take_share_of_ink,
)
from grammar.table_talk.draft import OPPOSITES, Draft
from grammar.table_talk.nodes import (
    Count,
    Particle,
    Thing,
    Trait,
    Zone,
    is_a,
    rival,
)


def take_thing(draft: Draft, thing: Thing) -> None:
    if thing.head == "one" and thing.which == {"all"} and not thing.count and _is_quantifier(draft):
        return
    if draft.link == "as" and thing.head != "name" and draft.things:
        draft.link = None  # "as my second"
    elif is_other_score(draft, thing):
        owner = draft.counts[-1].owner or draft.fields.get("player", "me")
        draft.counts.append(Count("lore", thing.count, rival(owner), start=thing.start, end=thing.end))
        draft.link = None
    elif is_more_damage(draft, thing):
        take_count(draft, Count("damage", thing.count, start=thing.start, end=thing.end))
    elif is_share_of_ink(draft, thing):
        take_share_of_ink(draft, thing)
    elif draft.states and draft.link == "top" and draft.things and not draft.asked and not thing.is_number:
        draft.put_under(thing)
        draft.link = None
    elif replace(thing, which=thing.which - {"the"}).is_number and _counts_something(draft, thing):
        take_count(draft, Count(None, thing.count, which=thing.which, start=thing.start, end=thing.end))
    elif _is_a_place(draft, thing):
        if not draft.negated and thing.count != 0:
            draft.change(_first_lodger(draft), at=replace(thing, link=None))
        draft.group, draft.link, draft.negated, draft.denial = len(draft.things), None, False, None
    elif thing.head != "name" and draft.link == "on" and isinstance(draft.last_noun, Count) and draft.things:
        draft.link = None  # "2 damage on him"
    else:
        _add(draft, thing)


def _is_quantifier(draft: Draft) -> bool:
    """ "All" in "A and B are all exerted", and not in "quest with both"."""
    if draft.things and draft.states:
        draft.group = draft.subjects if len(draft.things) > draft.subjects else 0
    return bool(draft.things or "player" in draft.fields) and (draft.states or draft.verb in draft.rest)


def _counts_something(draft: Draft, number: Thing) -> bool:
    if draft.link == "at" and number.count == 1 and any(each.kind == "character" for each in draft.things[-1:]):
        return False  # "A at one and B at the other"
    if draft.states:
        described = (
            isinstance(draft.next, Trait)
            or is_a(draft.next, "LINK at", "NOT")
            or (is_a(draft.next, "LINK with") and bool(draft.things))
        )
        return draft.verb not in draft.rest and not described
    paying = draft.verb is not None and draft.verb.meaning == "pay"
    return paying or draft.link == "for" or (isinstance(draft.next, Zone) and draft.next.link == "in")


def _is_a_place(draft: Draft, thing: Thing) -> bool:
    """Whether "at A" says where the card before it is, and is no part of the action."""
    if draft.asked or not draft.things or not (draft.link in ("at", "in") or thing.head == "there"):
        return False
    if draft.states or draft.verb in draft.rest or draft.aside:
        return draft.things[-1].kind != "action"
    if thing.kind != "location" or len(draft.things) == draft.subjects or not draft.verb:
        return False
    if draft.verb.meaning == "move":
        return any(is_a(phrase, "LINK to") for phrase in draft.rest)
    mover = (
        draft.verb.meaning in ("challenge", "send", "play")
        and len(draft.things) == 1
        and draft.things[0].owner != "opp"
    )
    return not mover or any(is_a(phrase, "LINK with") for phrase in draft.rest)


def _first_lodger(draft: Draft) -> int:
    """ "A and B at C" places both, if both are characters."""
    if draft.things[-1].head == "one" and draft.things[-1].count:
        return len(draft.things) - 1  # "two A, one at B"
    first = min(draft.described, draft.group) if draft.states or draft.verb in draft.rest else len(draft.things) - 1
    others = [at for at in range(first, len(draft.things) - 1) if draft.things[at].kind not in ("character", "")]
    return others[-1] + 1 if others else first


def _add(draft: Draft, thing: Thing) -> None:
    if (
        "all" in thing.which
        and thing.head == "name"
        and is_a(draft.next, "AND")
        and any(isinstance(each, Thing) for each in draft.rest[1:2])
    ):
        thing = replace(thing, count=None, which=thing.which - {"all"} | {"both"})  # "both A and B"
    follows = len(draft.things) > draft.subjects * (draft.verb not in draft.rest) or bool(draft.traits and draft.things)
    listed = bool(draft.joints) and follows
    thing = replace(thing, owner=thing.owner or draft.side)
    if draft.states and draft.link == "against" and "player" in draft.fields and not thing.owner:  # "I have A versus B"
        thing, draft.link = replace(thing, owner="me" if draft.fields["player"] == "opp" else "opp"), None
    if draft.link == "among" and draft.counts:
        draft.listing, draft.link = Zone(draft.counts[-1].zone or "hand", draft.counts[-1].owner), None
    if draft.listing:
        background = not draft.states and any(not each.zone for each in draft.things[draft.subjects :])
        thing = replace(thing, zone=draft.listing.zone, owner=thing.owner or draft.listing.owner, background=background)
        thing = replace(thing, depth=draft.listing.depth)
    elif listed and not draft.link and not thing.owner and (draft.states or draft.verb in draft.rest):
        thing = replace(thing, owner=draft.things[-1].owner)
    if draft.states and draft.link == "on" and draft.counts and draft.counts[-1].what == "damage":
        thing, draft.link = replace(thing, damage=draft.counts.pop().number), None  # "2 damage on my Hero"
        draft.model = (
            Thing("one", damage=thing.damage) if thing.which & {"all", "both"} else None
        )  # "on each of A and B"
    if draft.model:
        thing = replace(thing, states=thing.states | draft.model.states, damage=draft.model.damage, at=draft.model.at)
    if draft.denial == "without" or (draft.negated and draft.verb and draft.verb.meaning in ("have", "hold")):
        thing = replace(thing, count=0)
    if thing.count == 0 or draft.denial:
        thing = replace(thing, background=True)  # "with no other characters", "and not B"
    if not is_a(draft.next, "OR"):
        draft.negated, draft.denial = draft.negated and not draft.denial, None
    draft.things.append(replace(thing, link=draft.link, listed=listed))
    draft.last_joints = draft.joints
    draft.link, draft.joints, draft.aside = None, [], False
    if draft.listing and not draft.states and not is_a(draft.next, "AND"):
        draft.listing = None


def take_owned(draft: Draft, word: Particle) -> None:
    if draft.link == "at" and draft.things and draft.states:
        take_thing(draft, Thing("location", owner=word.meaning, start=word.start, end=word.end))  # "A is at mine"
        draft.change(len(draft.things) - 1, owner=draft.things[-1].owner or word.meaning)
    elif _is_aimed_at(draft) or (not draft.states and not draft.aside and not isinstance(draft.last, Thing)):
        twin = next((thing for thing in draft.things if thing.head == "name" and thing.owner), Thing("one"))
        _add(draft, Thing(twin.head, twin.name, word.meaning, start=word.start, end=word.end))  # "their A with mine"
    elif draft.things and not draft.joints:
        draft.change(draft.described, owner=word.meaning)
    elif draft.things or draft.counts:
        draft.listing, draft.side = None, word.meaning  # "mine: A, theirs: B"
    else:
        draft.fields["player"] = word.meaning  # "opp's at 12 lore", "my side: ..."


def _is_aimed_at(draft: Draft) -> bool:
    """ "Then A on mine" and "I A theirs", where A is an action."""
    aimed = draft.link == "on" or "player" in draft.fields
    return not draft.verb and aimed and [thing.kind for thing in draft.things] == ["action"]


def take_stack(draft: Draft, word: Particle) -> None:
    after = draft.next
    if word.kind == "STACKED" and isinstance(after, Thing):
        draft.rest.pop(0)
        draft.change(len(draft.things) - 1, under=(after,))
    elif isinstance(after, Thing) and after.head == "name":  # "B is under A"
        below = draft.things[0 if draft.described == 0 else -1 :]
        below = [replace(each, states=each.states | (draft.traits & {"facedown"})) for each in below]
        del draft.things[-len(below) :]
        draft.rest[0] = replace(after, under=tuple(below))
        draft.subjects = min(draft.subjects, len(draft.things))
    elif len(draft.things) > 1:  # "A with B under it"
        withs = [at for at, thing in enumerate(draft.things) if thing.link == "with" and at]
        first = (
            withs[-1]
            if withs and all(thing.listed for thing in draft.things[withs[-1] + 1 :])
            else draft.subjects * draft.states or len(draft.things) - 1  # "A has B and C under it"
        )
        first = min(first, len(draft.things) - 1)
        below, draft.things = draft.things[first:], draft.things[:first]
        draft.put_under(*(replace(thing, link=None) for thing in below))
    else:
        draft.leave(word)


def take_trait(draft: Draft, trait: Trait) -> None:
    states = frozenset(OPPOSITES.get(state, state) for state in trait.states) if draft.negated else trait.states
    draft.traits, draft.negated, draft.denial = states, False, None
    if "empty" in states and draft.listing:
        add_count(draft, Count("cards", 0, start=trait.start, end=trait.end))
    elif (
        isinstance(draft.last_noun, Count)
        and draft.counts
        and draft.counts[-1].what == "ink"
        and states < {"ready", "exerted"}
    ):
        draft.counts[-1] = replace(draft.counts[-1], what="exerted_ink" if "exerted" in states else "ink")
    elif not draft.things or draft.asked or "empty" in states:
        draft.leave(trait)
    else:
        first = draft.subjects if len(draft.things) > draft.subjects else 0
        whole_list = draft.states and draft.things[-1].head == "name" and not draft.things[-1].which & {"a"}
        first = first if trait.of_all else min(draft.described, draft.group) if whole_list else draft.described
        for at in range(first, len(draft.things)):
            thing = draft.things[at]
            if at == len(draft.things) - 1 or not (thing.zone not in (None, "play") or _clash(thing.states, states)):
                draft.things[at] = replace(thing, states=thing.states | states)
        draft.group = len(draft.things) if not is_a(draft.next, "LINK at") else draft.group
    draft.joints = []


def _clash(states: frozenset[str], others: frozenset[str]) -> bool:
    return any(OPPOSITES.get(state) in others for state in states)
