"""Turns the verb of a turn action into a deed: who plays, sings, quests or challenges, and with what."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from grammar.calls.tokens import Kind, stem
from resolver.calls.readings import abilities, card_sense, deeds, roles
from resolver.calls.readings.deeds import Do
from resolver.calls.readings.draft import Draft, Verb
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Deed, Thing
from resolver.calls.readings.roles import anything, of_type
from resolver.calls.readings.verbs import Sense
from resolver.calls.told import paying, plays, repeats
from resolver.calls.told.doers import (
    AIMED_AT,
    DOER,
    DONE_TO,
    actor_of,
    aim_after,
    doer_costs,
    is_character,
    is_for_free,
    stand_in,
)
from resolver.scenes.scene import OPP
from resolver.situations.question import What

# What a role costs, by how a thing stands to the verb.
_DESTINATION = AIMED_AT | {"to": 0, "object": 0.5, "earlier": 1, "none": 1.5}
_USED = DONE_TO | {"subject": 0.2, "for": 0.5, "earlier": 1.2, "right": 1.5}
_SUPPORTED = AIMED_AT | {"object": 0, "self": 0, "right": 1, "none": 1}
_DEFENDER = AIMED_AT | {"object": 0, "earlier": 2, "none": 1}
_INKED = {"object": 0, "subject": 0, "none": 0.5, "earlier": 3.5, "carried": 3.5}
_PASSIVE_ATTACKER = {"by": 0, "with": 0.5, "none": 0.8, "subject": 3.5, "earlier": 1.5}
_PASSIVE_DEFENDER = {"subject": 0, "carried": 0.3, "earlier": 1.5}
_USING_UP = ("pop", "crack", "sac", "cash")
_HURLING = ("run", "throw", "send")


def read(draft: Draft, verb: Verb) -> Deed:
    actor = actor_of(verb)
    deed = _READERS[verb.sense](draft, verb)
    deed.is_past = verb.token.ending == "ed"
    for thing in filter(None, (deed.card, *(deed.singers or ()))):
        if not verb.is_asked and thing.side and _named_actor(draft, verb) not in ("", thing.side):
            raise Unfit
        thing.side = thing.side or actor
    deed.side = deed.side or actor
    draft.undeclared.discard(deed := deeds.add(draft, deed, verb.is_asked))
    if verb.measure == "drops":
        deed.drops = verb.amount or 1
    elif verb.amount is not None and (verb.measure == "ink" or (verb.measure, verb.sense) == ("number", Sense.PLAY)):
        paying.take_the_ink(draft, verb, deed)
    if verb.is_asked and deed.verb in (Do.PLAY, Do.INK) and not deed.is_shift:
        # "Can I play this and that?" is about both.
        repeats.go_on(draft, verb, deed)
    return deed


def _named_actor(draft: Draft, verb: Verb) -> str:
    """In "they play it and ink my character", the second verb has the first's player."""
    goes_on = draft.joint(verb.place) == "and" and bool(verb.things("object")) and not verb.is_passive
    return verb.player("subject", *["carried"] * goes_on)


def _quest(draft: Draft, verb: Verb) -> Deed:
    card = roles.fill(draft, "quester", verb, is_character, doer_costs(draft, verb, 2.5) | {"object": 0.3})
    return Deed(Do.QUEST, verb.place, card or stand_in(draft, verb))


def _challenge(draft: Draft, verb: Verb) -> Deed:
    is_at_itself = bool(verb.things("self")) and " " not in verb.token.text
    # In "attacks opp's exerted character", no player is attacked.
    if is_at_itself or (verb.player("object") and draft.token(verb.place + 2).kind is Kind.VERB):
        raise Unfit
    # In "I killed him with a challenge", he is the defender.
    is_the_means = verb.is_noun and draft.token(verb.place - 2).text in ("with", "by", "via")
    is_passive = verb.is_passive or verb.token.to_subject or is_the_means
    costs = _PASSIVE_ATTACKER if is_passive else doer_costs(draft, verb, 0.8 if actor_of(verb) else 2)
    if not is_passive and verb.things("object") and verb.things("into", "at") and not verb.things("subject"):
        # "I swing my character into theirs."
        costs = costs | {"object": 0}
    elif verb.token.unlikely and stem(verb.token.text) in _HURLING:
        raise Unfit
    attacker = roles.fill(draft, f"attacker {is_passive}", verb, is_character, costs)
    costs = _PASSIVE_DEFENDER if is_passive else _DEFENDER
    fits = partial(_could_defend, verb, attacker)
    defender = roles.fill(draft, f"defender {is_passive}", verb, fits, costs, attacker)
    if attacker and attacker is defender:
        raise Unfit
    return deeds.challenge(verb.place, attacker, defender, actor_of(verb))


def _could_defend(verb: Verb, attacker: Thing | None, thing: Thing) -> bool:
    """One that the verb doesn't name is no mere bystander, and no card that has just helped the attacker."""
    if verb.is_far_from(thing) and not verb.is_passive and thing.type != "location":
        is_a_bystander = thing.zone == "play" and not thing.side and not thing.facts
        is_an_ally = bool(attacker and thing.side and thing.side == attacker.side)
        if is_a_bystander or is_an_ally:
            return False
    return thing.is_a("character", "location", "item")


def _move(draft: Draft, verb: Verb) -> Deed:
    means = _means_of_moving(draft, verb)
    card = roles.fill(draft, "mover", verb, is_character, DOER | {"object": 0, "none": 2}) or stand_in(draft, verb)
    is_named = any(thing.type == "location" and not draft.is_visited(thing) for thing in verb.things())
    costs = _DESTINATION | ({"later": 1, "none": 3} if is_named else {})
    location = roles.fill(draft, "to", verb, of_type("location"), costs, card)
    if not means:
        return Deed(Do.MOVE, verb.place, card, location)
    verb.filled.add(means)
    draft.cast.add(means)
    means.side, draft.vouched[means] = means.side or actor_of(verb), What.MOVED
    card.is_own = True
    moved = [thing for thing in draft.with_company(card, verb.place) if thing is not means]
    abilities.aim(draft, means, *moved, *filter(lambda thing: thing is not means, [location] if location else []))
    return abilities.setting_off(draft, means, verb.place, What.MOVED)


def _means_of_moving(draft: Draft, verb: Verb) -> Thing | None:
    """The card whose text does the moving, where it isn't the turn action."""
    has_object = bool(verb.things("object"))
    near = [*verb.things("with", "by"), *(verb.things("subject", "carried") if has_object else ())]
    if draft.clause_has(verb.place, Kind.ABILITY) or is_for_free(draft, verb.place):
        near += verb.things()
    return next((thing for thing in near if abilities.text_does(thing, What.MOVED)), None)


def _ink(draft: Draft, verb: Verb) -> Deed:
    if verb.things("subject", *["carried"] * bool(verb.things("object"))) and not verb.is_passive:
        raise Unfit
    means = [t for t in verb.things() if abilities.text_does(t, What.TO_INKWELL) and t.zone != "play"]
    if verb.is_asked and any(_is_the_means(draft, thing) for thing in means):
        draft.forks.note("inked without the means", 3)
    card = roles.fill(draft, "inked", verb, anything, _INKED)
    return Deed(Do.INK, verb.place, card or stand_in(draft, verb, ""))


def _is_the_means(draft: Draft, thing: Thing) -> bool:
    word = draft.parse.prepositions[thing.place] or draft.token(thing.place - 1).text
    return word in ("with", "by", "from", "using")


def _boost(draft: Draft, verb: Verb) -> Deed:
    card = roles.fill(
        draft, "boosted", verb, of_type("character", "location"), DONE_TO | {"subject": 0, "on": 0, "none": 2}
    )
    return Deed(Do.BOOST, verb.place, card or stand_in(draft, verb))


def _support(draft: Draft, verb: Verb) -> Deed:
    """Support is used by questing."""
    is_held = draft.token(verb.place - 1).text in ("with", "has", "have") and not verb.token.ending
    if is_held or draft.token(verb.place + 1).is_a(Kind.VERB, What.TRIGGERS, What.APPLIES):
        raise Unfit
    costs = DOER | {"from": 0, "earlier": 0.3, "none": 1}
    if any(abilities.has_keyword(thing, "Support") for thing in verb.things("subject", "carried")):
        del costs["none"]
    card = roles.fill(draft, "supporter", verb, partial(_could_support, verb), costs) or stand_in(draft, verb)
    card.side = card.side or actor_of(verb)
    if not card.card:
        card.keywords["Support"] = None
    if target := roles.fill(draft, "supported", verb, is_character, _SUPPORTED, card):
        abilities.aim(draft, card, target)
    return Deed(Do.QUEST, verb.place, card)


def _could_support(verb: Verb, thing: Thing) -> bool:
    is_said_to = not thing.card and verb.relations[thing] in (
        ("by",) if verb.is_passive else ("subject", "with", "from")
    )
    return is_character(thing) and (is_said_to or abilities.has_keyword(thing, "Support"))


def _use(draft: Draft, verb: Verb) -> Deed:
    card = roles.fill(draft, "used", verb, partial(_could_be_used, draft, verb), _USED)
    assert card is not None
    if verb.relations[card] == "object" and verb.token.text.startswith(_USING_UP):
        _weigh_the_sacrifice(draft, verb, card)
    card.side = card.side or actor_of(verb)
    aim_after(draft, verb, card)
    deed = abilities.setting_off(draft, card, verb.place, "" if card.is_a("action") else Sense.USE)
    if deed.verb == Do.CAUSE and not verb.is_asked and verb.token.ending == "ed":
        draft.vouched.setdefault(card, Sense.USE)
    is_by_its_cost = not verb.token.text.startswith(("us", "do", "did", "tr", "put", "giv", "gave", "aim", "point"))
    if deed.verb == Do.CAUSE and is_by_its_cost and card.card and card_sense.costs_to_use(card.card):
        raise Unfit
    return deed


def _could_be_used(draft: Draft, verb: Verb, thing: Thing) -> bool:
    """A card that is discarded is only the price."""
    is_the_price = (
        (thing.is_vague or thing.is_a("action")) and verb.relations[thing] == "object" and "discard" in verb.token.text
    )
    return abilities.can_be_set_off(draft, thing) and not is_the_price


def _weigh_the_sacrifice(draft: Draft, verb: Verb, card: Thing) -> None:
    """To "pop" an item isn't to use it, where it is another card that banishes it."""
    others = [thing for thing in verb.things() if thing is not card and abilities.text_does(thing, What.BANISHED)]
    if any(verb.relations[thing] in ("subject", "with", "to", "for") for thing in others):
        raise Unfit
    if any(deeds.last_of(draft, thing) and not thing.aims for thing in others):
        draft.forks.note("popped after a card that banishes", 2)


def _end_turn(draft: Draft, verb: Verb) -> Deed:
    return Deed(Do.END_TURN, verb.place, side=actor_of(verb) or verb.token.owner.replace("his", OPP))


_READERS: dict[str, Callable[[Draft, Verb], Deed]] = {
    Sense.PLAY: plays.play,
    Sense.SING: plays.sing,
    Sense.SHIFT: plays.shift,
    Sense.QUEST: _quest,
    Sense.CHALLENGE: _challenge,
    Sense.MOVE: _move,
    Sense.INK: _ink,
    Sense.BOOST: _boost,
    Sense.SUPPORT: _support,
    Sense.USE: _use,
    Sense.END_TURN: _end_turn,
}
