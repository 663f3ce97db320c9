"""What a call says happens either follows from its deeds, or is done by some card that it doesn't name."""

from __future__ import annotations

from grammar.calls.tokens import Kind
from resolver.calls.parties import facts
from resolver.calls.readings import abilities, card_sense, deeds
from resolver.calls.readings.deeds import Do
from resolver.calls.readings.draft import Draft, Verb
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Deed, Happening, Thing
from resolver.calls.readings.verbs import Sense
from resolver.calls.told import agents, happenings, repeats
from resolver.calls.told.happenings import IN_A_FIGHT, OF_ABILITIES, OF_PLAYERS, PLAIN_EFFECTS
from resolver.engine.cards import Printed
from resolver.situations.question import What

_OF_A_CARD = (What.BANISHED, What.EXERTED, What.READIED, What.MODIFIED, What.COUNTS_AS, What.AFFECTED)
_CAN_BEFALL_AN_ACTION = (What.DISCARDS, What.TO_HAND, What.TO_INKWELL, What.SEEN, What.PLAYED, What.TO_DISCARD)


def read(draft: Draft, verb: Verb, is_wished: bool) -> None:
    fights = deeds.of(draft, Do.CHALLENGE)
    found = happenings.read(draft, verb)
    for fight in deeds.of(draft, Do.CHALLENGE)[len(fights) :]:
        draft.undeclared.add(fight)
        repeats.gang_up(draft, verb, fight)
    for card in draft.with_company(found.card, verb.place) if found.card else ():
        _prepare(draft, verb, found, card)
    if _is_misread(draft, verb, found) or (not found.by and _needs_an_agent(verb, found)):
        raise Unfit
    if verb.sense == Sense.SURVIVES and _runs_on_from_the_question(draft, verb):
        raise Unfit
    if is_wished and found.by and found.by.card and draft.reading.asked.deed and found.card:
        # "Can I use it to banish him?" is seldom only whether it can be used.
        draft.forks.note("purpose not asked", 1.5)
    if verb.sense == Sense.SURVIVES or (is_wished and found.by):
        return
    if draft.is_in_question(verb.place) and not verb.token.ending and not draft.parse.prepositions[verb.place]:
        draft.forks.note(f"question taken as told {verb.is_noun}", 1.5 if verb.is_noun else 2.5)
    if found.by:
        _done_by(draft, verb, found, found.by)
    else:
        _done_by_no_one(draft, verb, found)


def _prepare(draft: Draft, verb: Verb, found: Happening, card: Thing) -> None:
    """Has the card start where, and as, it must for this to happen to it."""
    others = [thing for thing in draft.reading.things if thing is not card]
    finders = [thing for thing in others if thing.card and card_sense.uses_the_top(thing.card)]
    if found.what is What.DISCARDS and card.zone == "discard":
        card.zone = "hand"
    elif found.what is What.SEEN and finders and not card.zone:
        card.zone, card.side = "deck", card.side or verb.player("subject") or finders[0].side
    elif found.what is What.READIED and draft.clause_has(verb.place, Kind.TIME, "start"):
        card.facts.setdefault("exerted", 1)
    elif found.what is What.HEALED and _has_been_hurt(draft, verb, card):
        card.facts.setdefault("damage", 0)
    elif found.what is What.HEALED and found.amount and not _asks_about_damage(draft):
        card.facts.setdefault("damage", found.amount)
    elif _is_on_entering(verb, found.what):
        if found.what is What.EXERTED and abilities.has_keyword(card, "Bodyguard"):
            card.facts["exerted"] = 1
        is_brought_in = deeds.does(draft, card, Do.PLAY) or any(card in thing.aims for thing in others)
        if not is_brought_in:
            deeds.add(draft, Deed(Do.PLAY, verb.place - 0.1, card, is_past=verb.token.ending == "ed"))


def _has_been_hurt(draft: Draft, verb: Verb, card: Thing) -> bool:
    earlier = [deed for deed in draft.reading.deeds if deed.place < verb.place and deeds.is_done_to(deed, card)]
    effects = [each for deed in earlier for each in (deed.effect, deed.card and deed.card.does) if each]
    actions = [deed.card for deed in earlier if deed.card and deed.card.is_a("action")]
    is_by_a_card = any(abilities.text_does(action, What.DEALS_DAMAGE) for action in actions)
    return is_by_a_card or any(each.what is What.TAKES_DAMAGE for each in effects)


def _is_on_entering(verb: Verb, what: What) -> bool:
    return what in (What.EXERTED, What.TAKES_DAMAGE) and verb.token.text.startswith(("come", "came", "enter"))


def _asks_about_damage(draft: Draft) -> bool:
    return any(
        draft.tokens[k].value in ("damage", "damaged", *IN_A_FIGHT, Sense.SURVIVES) for k in draft.question.places
    )


def _runs_on_from_the_question(draft: Draft, verb: Verb) -> bool:
    clause = draft.parse.clause_at(verb.place)
    return verb.place > draft.question.places.start and clause.sentence == draft.question.sentence


def ends_a_fight(draft: Draft, verb: Verb) -> bool:
    """As in "they trade", "he wins the challenge" and, after a challenge, "both are banished"."""
    is_of_both = any(draft.tokens[k].text.startswith("both") for k in draft.lead_up(verb.place))
    is_a_trade = verb.sense == What.BANISHED and is_of_both and bool(deeds.of(draft, Do.CHALLENGE))
    is_its_end = verb.sense == What.WINS and verb.token.ending == "ed" and bool(deeds.of(draft, Do.CHALLENGE))
    return is_a_trade or is_its_end or verb.sense in (Sense.TRADE, Sense.WINS_A_FIGHT, Sense.LOSES_A_FIGHT)


def fight_out(draft: Draft, verb: Verb) -> None:
    """A challenge is won, is lost, or is a trade, in which both characters are banished."""
    named = [t for t in verb.things("subject", "carried", "with", "into", "object") if t.is_a("character")]
    named.sort(key=lambda thing: thing.place)
    fight = next(reversed(deeds.of(draft, Do.CHALLENGE)), None) or _undeclared(draft, verb.place, None, None)
    for thing in (thing for thing in named if not deeds.is_in(fight, thing)):
        if fight.card and fight.other and not (thing.card or thing.facts or thing.keywords):
            # It is only the "characters" of "both characters".
            thing.count = -1
        else:
            deeds.join(fight, thing)
    fighters = fight.card, fight.other = [thing or draft.add(Thing(verb.place)) for thing in (fight.card, fight.other)]
    draft.cast.update(fighters)
    own = (*named, fight.card)[0]
    if verb.sense in (Sense.WINS_A_FIGHT, What.WINS, Sense.LOSES_A_FIGHT):
        fighters = [thing for thing in fighters if (thing is own) == (verb.sense == Sense.LOSES_A_FIGHT)]
    draft.reading.taken += [Happening(What.BANISHED, thing) for thing in fighters]


def _undeclared(draft: Draft, place: int, attacker: Thing | None, defender: Thing | None) -> Deed:
    draft.undeclared.add(fight := deeds.add(draft, deeds.challenge(place, attacker, defender)))
    return fight


def suffer(draft: Draft, verb: Verb) -> None:
    """In "he eats that action", the action is aimed at him."""
    actions = [thing for thing in verb.things("object") if thing.type and thing.is_a("action")]
    victims = [thing for thing in verb.things("subject", "carried") if thing.is_a("character", "location")]
    if not actions or not victims:
        raise Unfit
    abilities.set_off(draft, actions[0], verb.place, Sense.CHOOSE)
    abilities.aim(draft, actions[0], victims[0])


def pick_a_player(draft: Draft, verb: Verb) -> None:
    """As in "she sang it and picked me"."""
    able = [thing for thing in verb.things() if abilities.picks_a_player(thing)]
    if len(able) != 1:
        raise Unfit
    able[0].side = able[0].side or verb.player("subject", "carried")
    abilities.set_off(draft, able[0], min(able[0].place, verb.place))
    abilities.aim_at_a_player(able[0], verb.player("object"))


def decline(draft: Draft, verb: Verb) -> None:
    """What a card offers isn't taken."""
    if offering := [t for t in draft.reading.things if t.card and verb.sense in card_sense.offers(t.card)]:
        offering[0].facts["accepts"] = 0
    elif verb.sense == What.EXERTED and (spared := verb.things("object")):
        spared[0].facts["exerted"] = 0
    else:
        draft.reading.unread.append(verb.token)


def _is_misread(draft: Draft, verb: Verb, found: Happening) -> bool:
    if found.what is not What.MODIFIED:
        return verb.token.unlikely and found.what in (*OF_ABILITIES, What.AFFECTED) and not found.card
    gives_no_change = verb.token.to_subject and (verb.sense == Sense.WEARS_OFF or not verb.unit)
    gives_the_total = verb.amount is not None and draft.token(verb.place + 1).is_a(Kind.PREPOSITION, "to")
    gives_no_number = (
        not verb.unit
        and verb.token.text.startswith(("giv", "gave"))
        and (not found.by or draft.clause_has(verb.place, Kind.KEYWORD))
    )
    return gives_no_change or gives_no_number or gives_the_total or verb.measure == "damage"


def _needs_an_agent(verb: Verb, found: Happening) -> bool:
    card, what = found.card, found.what
    if what is What.CHOSEN and not (verb.is_passive and card and card.type and card.is_a("character")):
        return True
    return what is What.PLAYED and verb.token.unlikely


def _done_by(draft: Draft, verb: Verb, found: Happening, by: Thing) -> None:
    what = found.what
    if by.card and what in card_sense.offers(by.card):
        by.facts["accepts"] = 1
    draft.vouched[by] = what
    _check_the_card(found)
    if not found.card and (verb.is_passive or verb.things("object")) and what in _OF_A_CARD:
        draft.forks.note(f"told of no card {what}", 1.5)
    # That a card was chosen, or was dealt what the text deals, is told by aiming at it.
    is_its_damage = what is What.TAKES_DAMAGE and found.card and abilities.text_does(by, what)
    if what is not What.CHOSEN and not is_its_damage:
        draft.reading.taken.append(found)


def _done_by_no_one(draft: Draft, verb: Verb, found: Happening) -> None:
    card, what = found.card, found.what
    is_timed = draft.has(Kind.TIME, "turn", "next_turn", "last_turn")
    if what is What.COUNTS_AS and card and not card.card and verb.unit and not is_timed:
        facts.describe(draft, card, verb.unit)
        return
    if any(t is not card and t.type in ("action", "item", "song") for t in verb.things("subject", "carried")):
        raise Unfit
    is_by_hand = (verb.player("subject") and not card) or (not verb.token.ending and card in verb.things("subject"))
    if what is What.TO_INKWELL and verb.token.text.startswith("ink") and is_by_hand:
        # That is the turn action.
        raise Unfit
    if what is What.AFFECTED and any(thing.type == "character" for thing in verb.things("by")):
        raise Unfit
    fights = _fights(draft, verb, found) if what in IN_A_FIGHT else []
    _check_the_card(found)
    if _is_a_plain_effect(draft, verb, found, fights):
        if verb.things("by") or any(
            abilities.text_does(thing, what) and thing.zone != "play" for thing in verb.things("with", "by")
        ):
            raise Unfit
        if verb.token.unlikely and (what is What.TO_HAND or (card and verb.is_far_from(card))):
            # Such words as "keep" and "remove" mean that only of a card whose text does it.
            raise Unfit
        if draft.parse.prepositions[verb.place] in ("to", "from") and draft.cards:
            draft.forks.note("purpose done by no card", 2)
        _add_the_effect(draft, verb, found)
        return
    if card and fights and not deeds.is_in(fights[-1], card):
        deeds.join(fights[-1], card)
    if card and not fights:
        _aim_what_does_it(draft, found.what, card)
    elif not card and what in _OF_A_CARD:
        draft.forks.note(f"told of no card {what}", 1.5)
    draft.reading.taken.append(found)


def _aim_what_does_it(draft: Draft, what: What, card: Thing) -> None:
    """Where only one card that is used could have done it, that card was aimed at this one."""
    doers = {deed.card for deed in draft.reading.deeds if deed.card and abilities.text_does(deed.card, what)} - {card}
    for doer in doers if len(doers) == 1 else ():
        if not doer.aims and abilities.text_does(doer, Sense.CHOOSE):
            abilities.aim(draft, doer, card)


def _check_the_card(found: Happening) -> None:
    if found.card and found.card.type and found.card.is_a("action") and found.what not in _CAN_BEFALL_AN_ACTION:
        raise Unfit


def _fights(draft: Draft, verb: Verb, found: Happening) -> list[Deed]:
    """The challenges in which it could happen. One is added if the words call for it."""
    if fights := deeds.of(draft, Do.CHALLENGE):
        return fights
    if found.what is What.DEALS_DAMAGE:
        return [deeds.add(draft, deeds.challenge(verb.place, found.card, None))]
    if draft.clause_has(verb.place, Kind.TIME, "challenge"):
        return [_undeclared(draft, verb.place, None, found.card)]
    return []


def _is_a_plain_effect(draft: Draft, verb: Verb, found: Happening, fights: list[Deed]) -> bool:
    what = found.what
    if what is What.EXERTED and draft.token(verb.place - 1).text in ("is", "are") and not verb.things("by"):
        # That is how it stands, and nothing that is done to it.
        raise Unfit
    if (
        _is_on_entering(verb, what)
        or what not in PLAIN_EFFECTS
        or not (found.card or what in OF_PLAYERS or what is What.TO_INKWELL)
    ):
        return False
    if any(deeds.is_in(fight, found.card) for fight in fights) and verb.place >= fights[-1].place:
        return False
    if what in (What.READIED, What.DRAWS) and draft.clause_has(verb.place, Kind.TIME, "start"):
        return False
    could_follow = fights or _is_printed(draft, verb, found) or (what is What.GAINS_LORE and draft.reading.deeds)
    return draft.forks.either("plain effect", 1.5 if could_follow else 0, 0 if could_follow else 2, what)


def _is_printed(draft: Draft, verb: Verb, found: Happening) -> bool:
    def could_do_it(card: Printed, is_its_own: bool) -> bool:
        does = card_sense.does_to_itself(card) if is_its_own else card_sense.card_does(card)
        return found.what in does and (not verb.unit or verb.amount is None or card_sense.could_give(card, verb.unit))

    able = (thing for thing in draft.reading.things if not agents.is_yet_to_come(draft, verb, thing))
    return any(could_do_it(thing.card, thing is found.card) for thing in able if thing.card)


def _add_the_effect(draft: Draft, verb: Verb, found: Happening) -> None:
    effects = [deed.effect for deed in draft.reading.deeds if deed.effect]
    adds_up = found.what is What.MODIFIED or found.amount is not None
    if not adds_up and any(each.what is found.what and each.card is found.card for each in effects):
        raise Unfit
    actor = "" if found.what in OF_PLAYERS else verb.player("subject", "by")
    draft.reading.deeds.append(Deed(Do.EFFECT, verb.place, side=actor, effect=found, is_past=verb.token.ending == "ed"))
