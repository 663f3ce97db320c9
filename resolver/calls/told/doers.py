"""What the turn actions have in common: who takes one, with which card, and at what it is aimed."""

from __future__ import annotations

from resolver.calls.readings import abilities, roles
from resolver.calls.readings.draft import Draft, Verb
from resolver.calls.readings.reading import Thing
from resolver.calls.readings.roles import anything, of_type
from resolver.calls.readings.verbs import Sense

# What a role costs, by how a thing stands to the verb.
DOER = {"subject": 0, "self": 0, "with": 0.3, "by": 0.3, "carried": 0.5, "left": 1.5, "earlier": 2, "object": 3}
DONE_TO = {"object": 0, "subject": 0.8, "carried": 1.2, "for": 1.5, "with": 1.5, "earlier": 2, "of": 1.5}
AIMED_AT = {"on": 0, "into": 0, "at": 0.3, "to": 0.8, "for": 2.5, "none": 0.5}
is_character = of_type("character")


def actor_of(verb: Verb) -> str:
    return verb.player("by") if verb.is_passive else verb.player("subject", "by", "carried")


def is_for_free(draft: Draft, place: int) -> bool:
    words = [draft.tokens[k].text for k in draft.clause(place)] if place < len(draft.tokens) else []
    return "free" in words or "without paying" in " ".join(words)


def stand_in(draft: Draft, verb: Verb, type: str = "character") -> Thing:
    draft.cast.add(thing := draft.add(Thing(verb.place, type=type)))
    return thing


def aim_after(draft: Draft, verb: Verb, card: Thing) -> None:
    """Reads an "on their character" after a card that is played or used."""
    if verb.relations.get(card) == "self" and abilities.can_be_set_off(draft, card):
        abilities.aim(draft, card, card)
    is_aimed = any(relation in abilities.AIMING for party, relation in verb.relations.items() if party is not card)
    if is_aimed and abilities.can_be_set_off(draft, card):
        card.side = card.side or actor_of(verb)
        if player := verb.player("on", "into"):
            abilities.aim_at_a_player(card, player)
        elif target := roles.fill(draft, "target", verb, anything, AIMED_AT | {"none": 2}, card):
            abilities.aim(draft, card, *draft.with_company(target, verb.place))


def doer_costs(draft: Draft, verb: Verb, if_none: float) -> dict[str, float]:
    """In "I play him and attack", the character of the clause before is the likeliest doer."""
    if draft.joint(verb.place) == "that" and verb.things("carried"):
        return DOER | {"earlier": 6, "later": 6, "none": 6}
    start, nearest = draft.clause(verb.place).start, next(filter(is_character, verb.things("earlier")), None)
    is_a_sequel = bool(start and nearest and actor_of(verb)) and draft.joint(start) in ("and", "then")
    goes_on = is_a_sequel and any(thing is nearest for _, thing in draft.things_in(draft.clause(start - 1)))
    # "I have X. Can I sing that song?" may well be about another singer.
    topic = {} if verb.sense == Sense.SING and verb.player("subject") and not verb.is_asked else {"topic": 0.5}
    is_named = any(is_character(thing) and thing.count > 0 and not thing.zone for thing in verb.things("with"))
    return DOER | topic | {"none": if_none + 3 * is_named} | ({"earlier": 0.4} if goes_on else {})
