"""Finds a part for the things that no verb has given one: a named card is either just there, or is to be set off."""

from __future__ import annotations

from grammar.calls.tokens import Kind
from grammar.cards import nodes as n
from resolver.calls.parties import subsets
from resolver.calls.readings import abilities, card_sense, deeds
from resolver.calls.readings.deeds import Do
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Deed, Thing
from resolver.situations.question import What

_LASTING = frozenset({What.MODIFIED, What.COUNTS_AS, What.SAVES})


def settle(draft: Draft) -> None:
    reading = draft.reading
    reading.things = [thing for thing in reading.things if thing.count >= 0 or thing in draft.cast]
    subsets.rejoin(draft)
    _place_visitors(draft)
    if _has_two_shifters(draft):
        draft.forks.note("a second shifter", 3)
    for thing in list(reading.things):
        thing.count = abs(thing.count)
        _bring_into_play(draft, thing)
        if _cannot_enter_so_damaged(draft, thing):
            raise Unfit
        _take_up_the_fight(draft, thing)
        if thing in draft.cast or not thing.count:
            continue
        if not thing.card and _is_bare(draft, thing):
            draft.forks.note("bare stand-in", 2.5)
        if _is_passed_over(draft, thing):
            draft.forks.note("another attacker made up", 2.5)
        if thing.zone in ("", "play"):
            _set_off_or_leave(draft, thing)


def _has_two_shifters(draft: Draft) -> bool:
    """In "I shift onto him. Can the Floodborn quest?", no other card needs making up for the Shift."""
    shifts = [deed for deed in draft.reading.deeds if deed.is_shift]
    is_made_up = any(deed.card and draft.token(deed.card.place).kind is not Kind.THING for deed in shifts)
    spare = (thing for thing in draft.reading.things if not any(deeds.is_in(deed, thing) for deed in shifts))
    return is_made_up and any(
        not thing.card and thing.type == "character" and draft.token(thing.place).text.startswith("the ")
        for thing in spare
        if thing.place > shifts[0].place
        and thing.zone != "under"
        and not thing.facts.keys() & {"attacking", "defending"}
    )


def _place_visitors(draft: Draft) -> None:
    """A call that names a location usually means someone to be there."""
    things = draft.reading.things
    visited = {deed.other for deed in draft.reading.deeds} | {thing.at for thing in things}
    for location in (t for t in things if t.card and t.type == "location" and t not in visited):
        free = [
            thing
            for thing in things
            if thing.count and thing.type == "character" and not thing.at and "away" not in thing.facts
        ]
        able = [thing for thing in free if not location.side or thing.side in ("", location.side)]
        if able and draft.forks.either("is there", 0.5, 0.5):
            able[0].at = location


def _bring_into_play(draft: Draft, thing: Thing) -> None:
    """A card that is "just played" or "shifted" has a deed behind it."""
    reading = draft.reading
    if thing.facts.get("fresh") and not deeds.does(draft, thing, Do.PLAY):
        reading.deeds.append(Deed(Do.PLAY, -1, thing))
    if thing.facts.get("shifted") and not any(deed.card is thing and deed.is_shift for deed in reading.deeds):
        if thing.card:
            reading.deeds.append(Deed(Do.PLAY, -2, thing, is_shift=True))
        elif not any(each.beneath is thing and "Boost" not in each.keywords for each in reading.things):
            thing.facts.setdefault("under", 1)


def _cannot_enter_so_damaged(draft: Draft, thing: Thing) -> bool:
    """As in "I play him with 2 damage". Only Shift or its own text has a card enter play so."""
    damage, plays = thing.facts.get("damage"), [deed for deed in draft.reading.deeds if _is_its_playing(deed, thing)]
    if not damage or not plays:
        return False
    trees = [each.tree for each in thing.card.abilities] if thing.card else []
    if amounts := [each.damage for tree in trees for each in n.find(tree, n.EntersDamaged)]:
        is_healed = any(What.HEALED in card_sense.card_does(card) for card in draft.reading.cards)
        return damage < amounts[0] and (bool(thing.facts.get("fresh")) or not is_healed)
    clauses = (draft.clause(int(deed.place)) for deed in plays if 0 <= deed.place < len(draft.tokens))
    told = (k for clause in clauses for k in draft.places(clause, Kind.UNIT, "damage"))
    return any(draft.parse.prepositions[k] == "with" and draft.tokens[k].number == damage for k in told)


def _is_its_playing(deed: Deed, thing: Thing) -> bool:
    is_on_play = deed.verb == Do.CAUSE and bool(thing.ability and card_sense.is_on_play(thing.ability.tree))
    return deed.card is thing and not deed.is_shift and (deed.verb == Do.PLAY or is_on_play)


def _take_up_the_fight(draft: Draft, thing: Thing) -> None:
    """The attacker and the defender are those of the challenge that the call tells of."""
    for state, own, opposite in (("attacking", "card", "other"), ("defending", "other", "card")):
        if thing.facts.pop(state, 0):
            fights = deeds.of(draft, Do.CHALLENGE)
            fight = fights[0] if fights else deeds.add(draft, deeds.challenge(thing.place, None, None))
            if getattr(fight, own) not in (None, thing) or getattr(fight, opposite) is thing:
                raise Unfit
            setattr(fight, own, thing)
            draft.cast.add(thing)


def _is_passed_over(draft: Draft, thing: Thing) -> bool:
    """With "my character has Evasive. Can I challenge?", that character is the one to do it."""
    fight = draft.reading.asked.deed
    if not fight or fight.verb != Do.CHALLENGE or fight.card or thing.card or thing.type != "character":
        return False
    return bool(thing.side and thing.keywords) and thing.side == fight.side and thing.zone in ("", "play")


def _is_bare(draft: Draft, thing: Thing) -> bool:
    """Nothing is said of it, so it must have had a part that the reading has missed."""
    is_counted = any(part.value in ("number", "other", "only") for part in draft.token(thing.place).parts)
    return not (thing.facts or thing.keywords or thing.classifications or thing.zone or thing.at or is_counted)


def _set_off_or_leave(draft: Draft, thing: Thing) -> None:
    is_there = thing.zone == "play" or draft.clause_has(thing.place, Kind.HELPER, "have", "be")
    if thing.is_a("action") and thing.type and (thing.card or not is_there):
        abilities.set_off(draft, thing, thing.place)
        draft.forks.note(f"idle action {bool(thing.card)}", 0.3 if thing.card else 2)
    elif _could_matter(draft, thing) and draft.forks.either(
        "set off", 2 if is_there else 0.8, 0.5, f"{is_there} {bool(draft.reading.deeds)}"
    ):
        abilities.set_off(draft, thing, thing.place)
    else:
        is_placed = is_there or bool(thing.at) or draft.is_visited(thing)
        is_stray = not is_placed and draft.clause_has(thing.place, Kind.VERB)
        cost = 1.5 if thing.card else 3
        draft.forks.note(f"idle {bool(thing.card)} {is_stray} {thing.type}", cost if is_stray else 0)


def _could_matter(draft: Draft, thing: Thing) -> bool:
    """Whether setting a named card off could be what the call leaves unsaid."""
    if not thing.card or not abilities.can_be_set_off(draft, thing):
        return False
    about, effects = draft.reading.asked.about, card_sense.card_does(thing.card)
    is_the_answer = bool(about and about.what in effects)
    is_there = thing.zone == "play" or draft.parse.prepositions[thing.place] == "with"
    return not draft.reading.deeds or is_the_answer or (bool(_LASTING & effects) and not is_there)
