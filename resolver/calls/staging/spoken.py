"""Whether a call speaks to a card's condition. If it does, what it says settles the condition."""

from __future__ import annotations

from grammar.cards import nodes as n
from resolver.calls.readings.reading import Reading, Thing

_PASSING = ("turn", "pass", "start", "end_turn")
# The conditions that are about what has been done in the turn.
_OF_THE_TURN = (n.Happened, n.Nth, n.Did)


def speaks_to(reading: Reading, source: Thing | None, condition: n.Condition | n.Count) -> bool:
    doings = [deed for deed in reading.deeds if deed.verb not in _PASSING]
    nodes = list(n.walk(condition))
    if any(isinstance(node, n.Event) and node.verb is n.Verb.GET_INK_DROP for node in nodes) and _counts(
        reading, "drops"
    ):
        return True
    if any(isinstance(node, _OF_THE_TURN) and getattr(node, "period", "this turn") == "this turn" for node in nodes):
        is_from_its_start = bool(doings) and reading.deeds[0].verb == "start"
        return len(doings) > 1 or is_from_its_start or any(kind == "turn" for _, kind in reading.closed)
    match condition:
        case n.Is(n.This(), n.Valued(stat)) if stat != "damage":
            return len(doings) > 1 or any(f"{stat}_now" in thing.facts for thing in reading.things)
        case n.Has(_, n.Holding("ink drop")):
            return _counts(reading, "drops")
        case n.Has(_, n.Holding(n.Cards() as cards)) | n.Exists(n.Cards() as cards) | n.Count(n.Cards() as cards):
            return any(_is_of_the_kind(reading, thing, cards) for thing in reading.things if thing is not source)
    return False


def _counts(reading: Reading, what: str) -> bool:
    return any(counted == what for _, counted in reading.counts)


def _is_of_the_kind(reading: Reading, thing: Thing, cards: n.Cards) -> bool:
    """Whether the call brings it up as the kind of card that is looked for, though it may be in the wrong place."""
    is_a_target = any(thing in each.aims for each in reading.things)
    if n.find(cards, n.At) and thing.at:
        return True
    names = {name for each in n.find(cards, n.Named) for name in each.names}
    words = {name for each in n.find(cards, n.Classified) for name in each.names}
    words |= {each.keyword for each in n.find(cards, n.WithKeyword)}
    is_idle = not any(thing in (deed.card, deed.other) for deed in reading.deeds) and not is_a_target
    if names or words:
        is_named = bool(thing.card and names.intersection(thing.card.names))
        printed = (*thing.card.classifications, *thing.card.inks) if thing.card and is_idle else ()
        return is_named or not words.isdisjoint((*thing.classifications, *thing.keywords, *thing.lacks, *printed))
    types = {type for each in n.find(cards, n.OfType) for type in each.types}
    return thing.type in types and is_idle and not thing.aims and (thing.type != "character" or not thing.card)
