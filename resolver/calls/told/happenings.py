"""Reads a verb that isn't a turn action: what happens, to which card or player, and what brings it about."""

from __future__ import annotations

from grammar.calls.tokens import Kind
from resolver.calls.readings import abilities, card_sense, deeds, roles
from resolver.calls.readings.abilities import text_does
from resolver.calls.readings.deeds import Do
from resolver.calls.readings.draft import Draft, Verb
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Deed, Happening, Thing
from resolver.calls.readings.roles import anything, of_type
from resolver.calls.readings.verbs import Sense
from resolver.calls.told import agents, workings
from resolver.calls.told.agents import IN_A_FIGHT as IN_A_FIGHT
from resolver.scenes.scene import ME, OPP, facing
from resolver.situations.question import What

OF_PLAYERS = {
    What.DRAWS, What.DRAWS_FOR_TURN, What.DISCARDS, What.GAINS_LORE, What.LOSES_LORE, What.GETS_DROPS, What.PAYS,
    What.SAVES, What.WINS, What.LOSES,
}  # fmt: skip
OF_ABILITIES = {What.TRIGGERS, What.RESOLVES, What.APPLIES}
# What a card that isn't named can be said to do.
PLAIN_EFFECTS = {
    What.BANISHED, What.TAKES_DAMAGE, What.HEALED, What.EXERTED, What.READIED, What.TO_HAND, What.TO_INKWELL,
    What.TO_DECK, What.DRAWS, What.DISCARDS, What.GAINS_LORE, What.LOSES_LORE, What.GETS_DROPS, What.MODIFIED,
    What.COUNTS_AS, What.CHOSEN, What.PLAYED,
}  # fmt: skip
_IN_PLAY = (*IN_A_FIGHT, What.HEALED, What.EXERTED, What.READIED, What.MODIFIED)
_TO_A_ZONE = (What.TO_HAND, What.TO_INKWELL, What.TO_DECK, What.TO_DISCARD)
_MAY_LACK_A_CARD = (*_TO_A_ZONE, What.SEEN, What.PLAYED, What.CHOSEN)
_BY_A_NUMBER = (What.TAKES_DAMAGE, What.DEALS_DAMAGE, What.HEALED, What.MODIFIED, What.COUNTS_AS)
# A card does these for its own player.
_BENEFITS = (What.GAINS_LORE, What.GETS_DROPS, What.SAVES)
_ARRIVING = ("stick", "land", "arriv", "go", "get through", "gets through")
_WHATS: dict[str, What] = {
    Sense.SURVIVES: What.BANISHED,
    Sense.WEARS_OFF: What.MODIFIED,
    Sense.MOVED_DAMAGE: What.TAKES_DAMAGE,
    Sense.CHOOSE: What.CHOSEN,
}
# What a role costs, by how a thing stands to the verb.
_PATIENT = {
    "object": 0, "self": 0, "on": 0, "to": 0.2, "into": 0.3, "at": 0.5, "from": 1, "of": 1, "for": 1.5, "earlier": 2,
    "subject": 2.5,
}  # fmt: skip
_UNDERGOER = {"subject": 0, "self": 0, "carried": 0.5, "on": 0.5, "object": 2, "left": 1.5, "earlier": 1.5}
# A question that names nobody, such as "how much goes through?", is about the card that was just hit.
_UNSAID = {"target": 0.3, "aimer": 2.5}
_PAID_FOR = {
    "for": 0, "object": 0, "on": 0, "subject": 0.3, "to": 0.3, "from": 0.5, "right": 0.5, "earlier": 1.5, "none": 1.5,
}  # fmt: skip


def read(draft: Draft, verb: Verb) -> Happening:
    """Also sets off the card that is said to do it."""
    what = _WHATS.get(verb.sense) or What(verb.sense)
    if what in OF_ABILITIES:
        return workings.read(draft, verb, what)
    found = _of_a_player(draft, verb, what) if what in OF_PLAYERS else _of_a_card(draft, verb, what)
    if found.by and _is_by_a_fight(draft, verb, found, found.by):
        _fight(draft, verb, found.by, found.card)
    elif found.by:
        _bring_about(draft, verb, found, found.by)
    return found


def _of_a_card(draft: Draft, verb: Verb, what: What) -> Happening:
    if verb.measure == "number" and verb.amount is not None and not verb.is_asked and what not in _BY_A_NUMBER:
        raise Unfit
    if what is What.DEALS_DAMAGE and verb.player("subject") and verb.things("object") and not verb.things("with"):
        # "I hit it for 3".
        what, verb = What.TAKES_DAMAGE, verb._replace(token=verb.token._replace(to_subject=False))
    if what in (What.AFFECTED, What.CHOSEN) and _gets_no_card(draft, verb):
        raise Unfit
    is_intransitive = what in (*_TO_A_ZONE, What.READIED) and "object" not in verb.relations.values()
    is_undergone = verb.token.to_subject or verb.is_passive or verb.is_noun or is_intransitive
    card, player = _patient(draft, verb, what, is_undergone), verb.player("subject")
    if what is What.SEEN and player == ME and any(t.card and t.side == OPP for t in draft.reading.things):
        # A step doesn't say who sees a card.
        raise Unfit
    if what is What.SEEN:
        # The text says where the cards are, so "their hand" only repeats it.
        places = draft.places(draft.clause(verb.place), Kind.BEYOND)
        draft.used.update(k for k in places if draft.tokens[k].text in {"hand", "top", "deck"} & draft.echoes)
    if what is What.DEALS_DAMAGE:
        return _dealt(draft, verb, card)
    if is_undergone and agents.is_own_work(draft, verb, what, card):
        by = card
    else:
        by = agents.find(draft, verb, what, card, is_undergone)
    if player and not is_undergone:
        if by:
            agents.put_in_the_hands_of(draft, verb, Happening(what, card, player, by))
        elif card and not card.side:
            card.side = facing(player) if what in (*IN_A_FIGHT, What.CHOSEN) else player
    owner = verb.token.owner.replace("his", OPP) or (player if what in (What.TO_HAND, What.TO_INKWELL) else "")
    return Happening(what, card, "" if card else owner, by, word=_word(draft, verb, what), amount=verb.amount)


def _gets_no_card(draft: Draft, verb: Verb) -> bool:
    """To "get" a character can be to hit it. To get "the discount", "his card" or "her draw" can't."""
    if verb.token.text not in ("get", "gets", "got"):
        return False
    after = [draft.token(k) for k in range(verb.place + 1, min(verb.place + 3, draft.clause(verb.place).stop))]
    is_an_effect = any(token.kind in (Kind.VERB, Kind.ABILITY) and not token.ending for token in after)
    is_an_effect |= (
        [t.kind for t in after[1:]] == [Kind.PREPOSITION]
        and draft.clause_has(verb.place, Kind.ABILITY)
        and after[1].text == "of"
    )
    is_no_target = any(thing.is_vague for thing in verb.things("object")) or [t.kind for t in after[:1]] == [Kind.OWNER]
    return is_an_effect or (is_no_target and not verb.things("on", "into"))


def _patient(draft: Draft, verb: Verb, what: What, is_undergone: bool) -> Thing | None:
    is_damage = what in (What.TAKES_DAMAGE, What.DEALS_DAMAGE)

    def fits(thing: Thing) -> bool:
        is_action = thing.type and thing.is_a("action")
        if what is What.PLAYED and verb.is_far_from(thing) and not thing.card and thing.count > 1:
            return False
        is_unfeeling = thing.type == "item" and (what is What.MODIFIED or (is_damage and verb.is_far_from(thing)))
        is_unfeeling |= what is What.MODIFIED and thing.is_vague and bool(verb.player("object"))
        return not (what in _IN_PLAY and is_action) and not is_unfeeling

    def fits_as_object(thing: Thing) -> bool:
        return verb.relations[thing] != "subject" and fits(thing)

    nobody = {"none": 1.0 if what in _MAY_LACK_A_CARD or verb.is_noun else 2.0}
    if what is What.CHOSEN and verb.things("of"):
        # "She picked two of my characters."
        nobody["none"] = 3.0
    if is_undergone:
        is_for_the_doer = verb.sense == Sense.SURVIVES or what is What.DEALS_DAMAGE or "back" in verb.token.text
        return roles.fill(draft, "patient True", verb, fits, _UNDERGOER | nobody | ({} if is_for_the_doer else _UNSAID))
    return roles.fill(draft, "patient False", verb, fits_as_object, _PATIENT | nobody | _UNSAID)


def _dealt(draft: Draft, verb: Verb, dealer: Thing | None) -> Happening:
    if dealer and (
        foe := roles.fill(draft, "struck", verb, of_type("character", "location"), _PATIENT | {"none": 0.3}, dealer)
    ):
        return Happening(What.TAKES_DAMAGE, foe, by=dealer, amount=verb.amount)
    return Happening(What.DEALS_DAMAGE, dealer, amount=verb.amount)


def _word(draft: Draft, verb: Verb, what: What) -> str:
    unit = verb.unit
    # Damage that is moved isn't "taken", but it does "land" or "stick".
    arrives = what is What.TAKES_DAMAGE and verb.is_asked and verb.token.text.startswith(_ARRIVING)
    if verb.sense == Sense.MOVED_DAMAGE or (arrives and draft.has(Kind.VERB, Sense.MOVED_DAMAGE)):
        return "moved"
    if what is What.TAKES_DAMAGE and verb.token.text.startswith(("put", "place")):
        return "put"
    if what is What.COUNTS_AS and unit and unit.kind is not Kind.UNIT:
        return unit.value
    if what is What.MODIFIED:
        said = unit.text if unit else ""
        stat = "willpower" if "will" in said else "lore" if "lore" in said or "point" in said else "strength"
        is_less = verb.token.text.startswith(("lower", "reduc", "shrink", "weak", "debuff")) or "minus" in said
        return f"-{stat}" if is_less else stat
    return ""


def _of_a_player(draft: Draft, verb: Verb, what: What) -> Happening:
    player, card = verb.player("subject", "object", "to", "for", "from", "carried", "left"), None
    if what is What.LOSES and verb.things("object"):
        raise Unfit
    if what is What.DISCARDS:
        costs = {"object": 0, "subject": 0 if verb.is_passive else 4, "none": 0.5}
        card = roles.fill(draft, "discarded", verb, lambda t: not t.card or t.zone == "hand" or t.is_a("action"), costs)
    elif what in (What.PAYS, What.SAVES):
        # In "does he get her discount?", she gives it.
        giver = draft.thing_at(verb.place - 1) if what is What.SAVES and verb.things("left") else None
        giver = giver if giver and text_does(giver, what) else None
        card = roles.fill(draft, "paid for", verb, anything, _PAID_FOR | ({"left": 0} if giver else {}), giver)
        if card and not deeds.last_of(draft, card):
            draft.reading.deeds.append(Deed(Do.PLAY, verb.place, card, side=player))
    if what is What.PAYS:
        return Happening(what, card, player, amount=verb.amount)
    if what in (What.WINS, What.LOSES, What.DRAWS_FOR_TURN):
        return Happening(what, player=player or ME, amount=verb.amount)
    by = agents.find(draft, verb, what, card)
    if by and player and what in _BENEFITS and verb.relations.get(player) != "left":
        by.side = by.side or player
    if by and by.card and not by.side and what is What.DISCARDS and what in card_sense.imposes(by.card):
        is_made_to = verb.player("subject") and not (card and card.side == facing(player))
        by.side = facing(player) if is_made_to and agents.is_only_for_opponents(by) else ""
    if card:
        card.zone = card.zone or ("hand" if what is What.DISCARDS else "")
        card.side = card.side or player
    return Happening(what, card, player, by, amount=verb.amount)


def _is_by_a_fight(draft: Draft, verb: Verb, found: Happening, by: Thing) -> bool:
    if found.what not in IN_A_FIGHT or found.word == "moved" or by is found.card:
        return False
    if not (by.type and by.is_a("character")):
        return False
    has_text = text_does(by, found.what) or draft.lends_abilities or verb.token.text.startswith("ping")
    is_a_fighter = found.card and found.card.facts.keys() & {"attacking", "defending"}
    if not has_text or (not verb.is_asked and (is_a_fighter or draft.clause_has(verb.place, Kind.TIME, "challenge"))):
        return True
    is_fighting = not verb.is_asked and any(deeds.is_in(fight, by) for fight in deeds.of(draft, Do.CHALLENGE))
    return draft.forks.either("by a fight", 0 if is_fighting else 1.5, 0.7 * is_fighting, verb.token.text)


def _fight(draft: Draft, verb: Verb, by: Thing, card: Thing | None) -> None:
    fights = [fight for fight in deeds.of(draft, Do.CHALLENGE) if deeds.is_in(fight, by) or deeds.is_in(fight, card)]
    empty = [fight for fight in deeds.of(draft, Do.CHALLENGE) if not (fight.card or fight.other)]
    if empty and not fights:
        is_attacking = not by.side or empty[0].side in ("", by.side)
        empty[0].card, empty[0].other = (by, card) if is_attacking else (card, by)
    elif not fights:
        draft.reading.deeds.append(deeds.challenge(verb.place, by, card))
    elif card and not deeds.is_in(fights[0], card):
        deeds.join(fights[0], card)
    elif not deeds.is_in(fights[0], by):
        deeds.join(fights[0], by)


def _bring_about(draft: Draft, verb: Verb, found: Happening, by: Thing) -> None:
    card, what = found.card, found.what
    if not by.card:
        _give_it_the_text(draft, verb, found, by)
    if what is What.GAINS_LORE and by.type == "character" and not text_does(by, what):
        _quest(draft, verb, by)
        return
    sense = Sense.CHOOSE if what is What.CHOSEN else "" if what is What.AFFECTED else what
    abilities.set_off(draft, by, verb.place, sense)
    for source in verb.things("from") if verb.sense == Sense.MOVED_DAMAGE else ():
        source.is_own |= source.side == ME
        if source is not by and source is not card:
            source.facts.setdefault("damage", verb.amount or 1)
            verb.filled.add(source)
            abilities.aim(draft, by, source)
    # "It is aimed at him. Does it get her too?" doesn't aim it at her.
    is_settled = bool(by.aims) or _comes_too_late(draft, card, by)
    is_settled &= verb.is_asked and not draft.places(draft.question.places, Kind.MODAL)
    if card and what is not What.SAVES and not is_settled and (card is not by or verb.relations.get(by) == "self"):
        company = draft.with_company(card, verb.place)
        abilities.aim(draft, by, *(each for each in company if each is not by or each is card))


def _comes_too_late(draft: Draft, card: Thing | None, by: Thing) -> bool:
    """Whether the card is said to be played after what would be aimed at it."""
    told = [deed.place for deed in draft.reading.deeds if deed.card is by and deed.place < draft.question.places.start]
    return bool(told) and any(play.card is card and play.place > told[-1] for play in deeds.of(draft, Do.PLAY))


def _give_it_the_text(draft: Draft, verb: Verb, found: Happening, stand_in: Thing) -> None:
    """Unless a keyword or a lent ability already does it."""
    what = found.what
    if not stand_in.type and verb.relations.get(stand_in) not in ("subject", "by", "from", "with"):
        raise Unfit
    is_lent = draft.lends_abilities and stand_in.type == "character"
    if is_lent or (stand_in.keywords and what in (What.MODIFIED, What.CHOSEN)):
        return
    if what not in PLAIN_EFFECTS and what is not What.AFFECTED:
        raise Unfit
    if stand_in.does and verb.is_asked and stand_in.does.what not in (What.CHOSEN, What.AFFECTED):
        # The question is what comes of the text that it has.
        if what is not stand_in.does.what and what not in (What.CHOSEN, What.AFFECTED, *IN_A_FIGHT):
            raise Unfit
        if what in IN_A_FIGHT and stand_in.does.what not in IN_A_FIGHT:
            draft.forks.note("asked what its text doesn't do", 2)
    elif not (stand_in.does and (what in (What.CHOSEN, What.AFFECTED) or stand_in.does.word == "all")):
        stand_in.does = found


def _quest(draft: Draft, verb: Verb, character: Thing) -> None:
    """A character whose text gains no lore gains it by questing."""
    character.does = None
    if not deeds.does(draft, character, Do.QUEST):
        if not draft.has(Kind.ASKS):
            raise Unfit
        draft.reading.deeds.append(Deed(Do.QUEST, verb.place, character))
