"""Gives the roles of a verb to the things around it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping

from grammar.calls.tokens import Kind
from resolver.calls.readings import card_sense, deeds
from resolver.calls.readings.deeds import Do
from resolver.calls.readings.draft import Draft, Verb
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Thing
from resolver.calls.readings.verbs import Sense
from resolver.situations.question import What

_CORE = ("subject", "object", "self", "on", "into", "by")
_NEAR = (*_CORE, "with", "from", "to", "for")
_DISTANT = ("earlier", "later", "carried", "left", "right")
# What a role costs for a party in a relation that the role doesn't list.
_COST_IF_DISTANT, _COST_IF_STRAINED = 2.5, 4.0
# A player fills these roles with their own cards, unless the call plainly says otherwise.
_OWN_ROLES = ("played", "song", "singer", "shifter", "quester", "attacker False", "mover", "inked", "boosted", "used")
_SENDING = (What.BANISHED, What.DISCARDS, What.TO_HAND, What.TO_INKWELL, What.TO_DECK, Sense.INK)


def anything(thing: Thing) -> bool:
    return True


def of_type(*types: str) -> Callable[[Thing], bool]:
    return lambda thing: thing.is_a(*types)


def fill(
    draft: Draft,
    name: str,
    verb: Verb,
    fits: Callable[[Thing], bool],
    costs: Mapping[str, float],
    taken: Thing | None = None,
) -> Thing | None:
    """`costs` is by relation to the verb, and with "none" the role may stay empty. `taken` has another role.

    A thing that is far from the verb goes by its part in the call instead, if `costs` has that part.
    """
    options: list[tuple[str, Thing | None, float]] = []
    actor = verb.player("subject") if name in _OWN_ROLES else ""
    # In "can I target him?", if "him" is a player, no card is meant.
    has_a_player = name == "patient False" and verb.sense == Sense.CHOOSE and bool(verb.player("object"))
    for each in verb.things():
        relation = verb.relations[each]
        is_foreign = actor and relation not in _NEAR and each.side not in ("", actor)
        is_foreign = is_foreign or (name in _OWN_ROLES and relation in _DISTANT and each.zone in ("deck", "discard"))
        is_foreign = is_foreign or (has_a_player and relation in _DISTANT)
        if each.count > 0 and fits(each) and not is_foreign and (each is not taken or relation == "self"):
            if relation in _DISTANT:
                relation = next((part for part in _parts(draft, verb, each) if part in costs), relation)
            rank = sum(label == relation for label, _, _ in options)
            options.append((relation, each, _cost(relation, costs) + 0.3 * rank))
    options += [("none", None, costs["none"])] if "none" in costs else []
    thing = draft.forks.pick(name, options, verb.sense, verb.token.text)
    if thing:
        draft.cast.add(thing)
        verb.filled.update(draft.with_company(thing, verb.place))
    return thing


def _parts(draft: Draft, verb: Verb, thing: Thing) -> Iterator[str]:
    last = [deed for deed in draft.reading.deeds if deed.place < verb.place and deed.card][-1:]
    is_bare = not verb.things("object", "self", *["subject"] * (verb.token.to_subject or verb.is_passive))
    for deed in last if verb.is_asked and is_bare and draft.joint(verb.place) not in ("and", "that") else ():
        if any(deeds.is_done_to(deed, each) for each in verb.things("subject")):
            break
        is_a_source = draft.parse.prepositions[min(thing.place, len(draft.tokens) - 1)] == "from"
        if deeds.is_done_to(deed, thing) and not is_a_source and deed.verb != Do.MOVE and not deed.is_shift:
            yield "target"
        elif deed.card is thing and (thing.aims or (deed.other and deed.verb == Do.CHALLENGE)):
            yield "aimer"
    if thing.facts.get("shifted") or (not thing.card and "Floodborn" in thing.classifications):
        yield "shifted"
    is_of_note = thing.card or thing.keywords
    if is_of_note and thing is draft.reading.things[0] and thing not in draft.cast and thing.place < verb.place:
        # The call opens with it, and nothing has come of that yet.
        yield "topic"


def close(draft: Draft, verb: Verb) -> None:
    """Whatever stands next to a verb should have one of its roles."""
    for thing in (each for each in verb.things(*_NEAR) if each.count > 0 and each not in verb.filled):
        if _is_the_means(draft, thing, verb):
            continue
        if _is_passed_over(draft, thing, verb):
            raise Unfit
        if not verb.is_noun and _must_have_a_role(draft, thing, verb):
            raise Unfit
        relation = verb.relations[thing]
        is_core = relation in _CORE and not draft.is_visited(thing)
        cost = 1.5 if verb.is_noun else 4.5 if verb.is_asked else 3
        draft.forks.note(f"spare {relation} {verb.is_asked} {verb.is_noun}", cost if is_core else 1)


def _is_passed_over(draft: Draft, thing: Thing, verb: Verb) -> bool:
    """Whether one like it was made up for the verb."""
    made_up = [each for each in draft.reading.things if each.place == verb.place]
    is_a_doer = verb.sense in (Sense.QUEST, Sense.SUPPORT) and thing.zone != "play"
    is_at_hand = verb.relations[thing] in ("subject", "object", *("with", "from") * is_a_doer)
    return is_at_hand and not verb.is_noun and any(thing.is_a(each.type) for each in made_up if not each.facts)


def _is_the_means(draft: Draft, thing: Thing, verb: Verb) -> bool:
    """In "discard a song to shift him", the song has its role in the first verb."""
    is_a_purpose = draft.parse.prepositions[verb.place] == "to" and verb.relations[thing] == "subject"
    return is_a_purpose and verb.sense in (Sense.SHIFT, Sense.PLAY) and draft.token(verb.place - 3).kind is Kind.VERB


def _must_have_a_role(draft: Draft, thing: Thing, verb: Verb) -> bool:
    relation = verb.relations[thing]
    can_act = verb.sense in (Sense.CHALLENGE, Sense.QUEST) and thing.type == "character"
    if can_act and relation in ("subject", "object", "into"):
        return True
    if verb.is_passive and relation == "subject" and thing.card and verb.things("by"):
        return True
    if verb.sense == Sense.CHOOSE and relation == "object" and not verb.token.unlikely and not verb.is_asked:
        return True
    if relation == "subject" and not verb.is_passive and not verb.token.to_subject and _could_do_it(thing, verb):
        return True
    if relation == "object" and thing.card and verb.sense in _SENDING:
        return True
    is_excused = draft.is_visited(thing) or _is_a_keyword(draft, thing, verb)
    return verb.is_asked and relation in ("subject", "object") and not is_excused


def _could_do_it(thing: Thing, verb: Verb) -> bool:
    return bool(thing.card and verb.things("object") and verb.sense in card_sense.card_does(thing.card))


def _is_a_keyword(draft: Draft, thing: Thing, verb: Verb) -> bool:
    """In "does Ward stop it dying?", the one with Ward need have no other role."""
    return any(draft.parties.get(k) is thing for k in draft.places(draft.clause(verb.place), Kind.KEYWORD))


def _cost(relation: str, costs: Mapping[str, float]) -> float:
    if relation == "self" and "self" not in costs:
        return min(_cost("subject", costs), _cost("object", costs))
    return costs.get(relation, _COST_IF_DISTANT if relation in _DISTANT else _COST_IF_STRAINED)
