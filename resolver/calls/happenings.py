"""Reads a verb that isn't a turn action: what happens, to which card or player, and what brings it about."""

from __future__ import annotations

from grammar.calls.tokens import Kind
from grammar.cards import nodes as n
from resolver.calls import card_sense, deeds, facts
from resolver.calls.draft import Draft, Verb
from resolver.calls.forks import Unfit
from resolver.calls.reading import Deed, Happening, Thing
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
_WHATS = {
    "survives": What.BANISHED,
    "wears_off": What.MODIFIED,
    "moved_damage": What.TAKES_DAMAGE,
    "choose": What.CHOSEN,
}
_IN_A_FIGHT = (What.BANISHED, What.TAKES_DAMAGE, What.DEALS_DAMAGE)
_MAY_LACK_A_CARD = (What.TO_HAND, What.TO_INKWELL, What.TO_DECK, What.TO_DISCARD, What.SEEN, What.PLAYED, What.CHOSEN)
_AGENT = {
    "subject": 0,
    "self": 0,
    "with": 0,
    "by": 0,
    "from": 0,
    "for": 0.5,
    "carried": 1,
    "left": 0.8,
    "to": 1.2,
    "earlier": 1.5,
    "later": 1.5,
    "right": 1.5,
    "of": 0.5,
}
_PATIENT = {
    "object": 0,
    "self": 0,
    "on": 0,
    "to": 0.2,
    "into": 0.3,
    "at": 0.5,
    "from": 1,
    "of": 1,
    "for": 1.5,
    "earlier": 2,
    "subject": 2.5,
}
_UNDERGOER = {"subject": 0, "self": 0, "carried": 0.5, "on": 0.5, "object": 2, "left": 1.5, "earlier": 1.5}


def read(draft: Draft, verb: Verb) -> Happening:
    """Also sets off the card that is said to do it."""
    what = _WHATS.get(verb.token.value) or What(verb.token.value)
    if what in OF_ABILITIES:
        return _working(draft, verb, what)
    found = _of_a_player(draft, verb, what) if what in OF_PLAYERS else _of_a_card(draft, verb, what)
    if found.by:
        _bring_about(draft, verb, found)
    return found


def _agent(draft: Draft, verb: Verb, what: What, costs: dict[str, float], *taken: Thing | None) -> Thing | None:
    sense = "choose" if what is What.CHOSEN else what

    def does_it(thing: Thing) -> bool:
        return bool(
            thing.card
            and (sense in card_sense.card_does(thing.card) or (what is What.AFFECTED and thing.card.abilities))
        )

    def fits(thing: Thing) -> bool:
        is_near = verb.relations[thing] not in ("earlier", "later")
        fights = what in _IN_A_FIGHT and thing.is_a("character")
        return (
            does_it(thing)
            or (is_near and (fights or _may_have_text(draft, thing)))
            or (not thing.card and thing.is_a("action", "item"))
        )

    lone = 0.6 if verb.is_asked and any(map(does_it, draft.reading.things)) else 0
    agent = draft.role("agent", verb, fits, {"none": 1.0 + lone, **costs}, *taken)
    if agent:
        kind = (
            "text"
            if does_it(agent)
            else "fight"
            if what in _IN_A_FIGHT and agent.is_a("character")
            else "named"
            if agent.card
            else agent.type
        )
        draft.forks.note(
            f"agent by {kind}", {"text": -1, "fight": 0, "named": 2, "character": 2.5, "location": 4}.get(kind, 0)
        )
    return agent


def _may_have_text(draft: Draft, thing: Thing) -> bool:
    if thing.card:
        return bool(thing.card.abilities) or draft.lends_abilities
    return deeds.can_be_set_off(draft, thing) or any(
        deed.card is thing and deed.verb == "quest" for deed in draft.reading.deeds
    )


def _of_a_card(draft: Draft, verb: Verb, what: What) -> Happening:
    is_undergone = verb.token.to_subject or verb.is_passive or verb.is_noun
    if (
        what in (What.TO_HAND, What.TO_INKWELL, What.TO_DECK, What.TO_DISCARD, What.READIED)
        and "object" not in verb.relations.values()
    ):
        is_undergone = True
    costs = (_UNDERGOER if is_undergone else _PATIENT) | {
        "none": 1.0 if what in _MAY_LACK_A_CARD or verb.is_noun else 2.0
    }
    in_play = what in (*_IN_A_FIGHT, What.HEALED, What.EXERTED, What.READIED, What.MODIFIED)
    if (
        verb.amount is not None
        and what not in (What.TAKES_DAMAGE, What.DEALS_DAMAGE, What.HEALED, What.MODIFIED, What.COUNTS_AS)
        and not verb.is_asked
        and verb.unit
        and verb.unit.value == "number"
    ):
        raise Unfit
    card = draft.role(
        f"patient {is_undergone}",
        verb,
        lambda t: not (in_play and t.type and t.is_a("action")) and not (what is What.MODIFIED and t.type == "item"),
        costs,
    )
    word = _word(verb, what)
    if (
        what is What.SEEN
        and draft.player(verb, "subject") == ME
        and any(t.card and t.side == OPP for t in draft.reading.things)
    ):
        # A step doesn't say who sees a card.
        raise Unfit
    if what is What.DEALS_DAMAGE:
        if card and (
            foe := draft.role("struck", verb, lambda t: t.is_a("character", "location"), _PATIENT | {"none": 0.3}, card)
        ):
            return Happening(What.TAKES_DAMAGE, foe, by=card, amount=verb.amount)
        return Happening(what, card, amount=verb.amount)
    agency = _AGENT | {"subject": 3.5, "carried": 2.5, "none": 0.5} if is_undergone else _AGENT
    is_own_work = (
        card
        and card.card
        and (verb.is_asked or verb.amount is None or verb.amount in card_sense.numbers(card.card))
        and what in card_sense.card_does(card.card)
        and is_undergone
    )
    by = (
        card
        if is_own_work and draft.forks.either("own work", 0.3, 0, what)
        else _agent(draft, verb, what, agency, card)
    )
    chooser = draft.player(verb, "subject")
    if by and chooser and not is_undergone:
        if by.side not in ("", chooser) or (
            by.card and verb.relations.get(by) in ("earlier", "later") and not deeds.can_be_set_off(draft, by)
        ):
            raise Unfit
        by.side = chooser
    player = "" if card else verb.token.owner.replace("his", OPP) or chooser * (what in (What.TO_HAND, What.TO_INKWELL))
    if card and not by and chooser and not card.side and not is_undergone:
        card.side = facing(chooser) if what in (*_IN_A_FIGHT, What.CHOSEN) else chooser
    return Happening(what, card, player, by, word=word, amount=verb.amount)


def _word(verb: Verb, what: What) -> str:
    unit = verb.unit
    if verb.token.value == "moved_damage":
        return "moved"
    if what is What.TAKES_DAMAGE:
        return "put" * verb.token.text.startswith(("put", "place"))
    if what is What.COUNTS_AS:
        return unit.value if unit and unit.kind is not Kind.UNIT else ""
    if what is What.MODIFIED:
        said = unit.text if unit else ""
        stat = "willpower" if "will" in said else "lore" if "lore" in said or "point" in said else "strength"
        is_less = verb.token.text.startswith(("lower", "reduc", "shrink", "weak", "debuff")) or "minus" in said
        return f"{'-' * is_less}{stat}"
    return ""


def _of_a_player(draft: Draft, verb: Verb, what: What) -> Happening:
    player = draft.player(verb, "subject", "object", "to", "for", "from", "carried", "left")
    is_own = what in (What.GAINS_LORE, What.GETS_DROPS, What.PAYS, What.SAVES)
    card = None
    if what is What.LOSES and "object" in [
        relation for party, relation in verb.relations.items() if isinstance(party, Thing)
    ]:
        raise Unfit
    if what is What.DISCARDS:
        card = draft.role(
            "discarded",
            verb,
            lambda t: not t.card or t.zone == "hand" or t.is_a("action"),
            {"object": 0, "subject": 0 if verb.is_passive else 4, "none": 0.5},
        )
    elif what in (What.PAYS, What.SAVES):
        costs = {
            "subject": 0.3,
            "for": 0,
            "object": 0,
            "on": 0,
            "to": 0.3,
            "from": 0.5,
            "right": 0.5,
            "earlier": 1.5,
            "none": 1.5,
        }
        if (card := draft.role("paid for", verb, lambda thing: True, costs)) and not any(
            d.card is card for d in draft.reading.deeds
        ):
            draft.reading.deeds.append(Deed("play", verb.place, card, side=player))
    if what in (What.WINS, What.LOSES, What.DRAWS_FOR_TURN, What.PAYS):
        return Happening(what, card, player or ME * (what is not What.PAYS), amount=verb.amount)
    by = _agent(draft, verb, what, _AGENT, card)
    if by and player and is_own and verb.relations.get(player) != "left":
        by.side = by.side or player
    if card:
        card.zone = card.zone or "hand" * (what is What.DISCARDS)
        card.side = card.side or player
    # "A card" is no card in particular.
    return Happening(what, card, player, by, amount=verb.amount)


def _working(draft: Draft, verb: Verb, what: What) -> Happening:
    """ "Does it trigger?", "does Resist apply?" """
    keywords = [k for k in draft.clause(verb.place) if draft.tokens[k].kind is Kind.KEYWORD and k in draft.parties]

    def fits(thing: Thing) -> bool:
        abilities = [each.tree for each in thing.card.abilities] if thing.card else []
        has_trigger = any(
            n.find(tree, n.Trigger) or getattr(tree, "name", "") in ("Support", "Vanish") for tree in abilities
        )
        is_named = any(draft.parties[k] is thing for k in keywords) or bool(
            {"Support", "Vanish"} & thing.keywords.keys()
        )
        return is_named or has_trigger or (what is not What.TRIGGERS and bool(abilities or thing.keywords))

    costs = {
        "subject": 0,
        "self": 0,
        "object": 0.2,
        "carried": 0.5,
        "from": 0.3,
        "for": 0.8,
        "of": 0.3,
        "left": 0.8,
        "earlier": 1,
        "later": 1.5,
    }
    by = draft.role("at work", verb, fits, costs)
    assert by is not None
    word = next((draft.tokens[k].value for k in keywords if draft.parties[k] is by), "")
    word = word or ("" if by.card else next(iter(by.keywords), ""))
    occasions = [
        p
        for p, relation in verb.relations.items()
        if isinstance(p, Thing) and p is not by and relation in ("subject", "from", "on", "for", "with")
    ]
    verb.filled.update(occasions)
    for occasion in (each for each in occasions[:1] if not any(deed.card is each for deed in draft.reading.deeds)):
        if occasion.is_a("action") or (occasion.card and draft.forks.either("occasion", 0.5, 0.5)):
            deeds.set_off(draft, occasion, verb.place)
    if not word and not (verb.is_noun or (draft.reading.deeds and not verb.is_asked)):
        deeds.set_off(draft, by, verb.place)
    if word and what is not What.APPLIES:
        return Happening(what, by=by, ability=word)
    return Happening(what, by if word else None, by=None if word else by, word=word)


def _bring_about(draft: Draft, verb: Verb, found: Happening) -> None:
    by, card, what = found.by, found.card, found.what
    assert by is not None
    sense = "choose" if what is What.CHOSEN else "" if what is What.AFFECTED else what
    if what in _IN_A_FIGHT and by.is_a("character") and by.type and by is not card and found.word != "moved":
        has_text = bool(by.card and sense in card_sense.card_does(by.card))
        has_text = has_text or draft.lends_abilities or verb.token.text.startswith("ping")
        if not has_text or draft.forks.either("by a fight", 1.5, 0, verb.token.text):
            fights = [d for d in draft.reading.deeds if d.verb == "challenge" and {by, card} & {d.card, d.other}]
            if not fights:
                draft.reading.deeds.append(deeds.challenge(verb.place, by, card))
            elif card and card not in (fights[0].card, fights[0].other):
                _join(fights[0], card)
            elif by not in (fights[0].card, fights[0].other):
                _join(fights[0], by)
            return
    if not by.card and not by.type and verb.relations.get(by) not in ("subject", "by", "from", "with"):
        raise Unfit
    if (
        not by.card
        and not (draft.lends_abilities and by.type == "character")
        and not (by.keywords and what in (What.MODIFIED, What.CHOSEN))
    ):
        if what not in PLAIN_EFFECTS and what is not What.AFFECTED:
            raise Unfit
        by.does = by.does if by.does and (what in (What.CHOSEN, What.AFFECTED) or by.does.word == "all") else found
    is_quest = (
        what is What.GAINS_LORE and by.type == "character" and not (by.card and what in card_sense.card_does(by.card))
    )
    if is_quest:
        by.does = None
        if not any(deed.card is by and deed.verb == "quest" for deed in draft.reading.deeds):
            if not any(token.kind is Kind.ASKS for token in draft.tokens):
                raise Unfit
            draft.reading.deeds.append(Deed("quest", verb.place, by))
        return
    deeds.set_off(draft, by, verb.place, sense)
    if card and what not in (What.PAYS, What.SAVES) and (card is not by or verb.relations.get(by) == "self"):
        deeds.aim(draft, by, *(each for each in draft.with_company(card, verb.place) if each is not by or each is card))


def _join(fight: Deed, thing: Thing) -> None:
    if fight.card and fight.other:
        raise Unfit
    fight.card, fight.other = fight.card or thing, thing if fight.card else fight.other


def is_timed(draft: Draft) -> bool:
    return any(token.is_a(Kind.TIME, "turn", "next_turn", "last_turn") for token in draft.tokens)


def trade(draft: Draft, verb: Verb) -> None:
    """Both characters of a challenge are banished."""
    fights = [deed for deed in draft.reading.deeds if deed.verb == "challenge"]
    if not fights:
        raise Unfit
    fight = fights[-1]
    fight.card, fight.other = (thing or draft.add(Thing(verb.place)) for thing in (fight.card, fight.other))
    draft.cast.update([fight.card, fight.other])
    draft.reading.taken += [Happening(What.BANISHED, thing) for thing in (fight.card, fight.other)]


def decline(draft: Draft, verb: Verb) -> None:
    """What a card offers isn't taken."""
    offering = [t for t in draft.reading.things if t.card and verb.token.value in card_sense.offers(t.card)]
    if offering:
        offering[0].facts["accepts"] = 0
    else:
        draft.reading.unread.append(verb.token)


def tell(draft: Draft, verb: Verb, is_wished: bool) -> None:
    """What the call says happens either follows from its deeds, or is done by some card that it doesn't name."""
    found = read(draft, verb)
    reading, what = draft.reading, found.what
    is_odd = (
        what is What.MODIFIED
        and (verb.token.value == "wears_off" or not verb.unit or verb.unit.value == "damage")
        and verb.token.to_subject
    )
    is_odd = is_odd or (verb.token.unlikely and what in (*OF_ABILITIES, What.AFFECTED) and not found.card)
    is_odd = is_odd or (
        what is What.MODIFIED and draft.token(verb.place + 1).is_a(Kind.PREPOSITION, "to") and verb.amount is not None
    )
    if is_odd or (what is What.MODIFIED and verb.unit and verb.unit.value == "damage"):
        raise Unfit
    is_unclear = what is What.CHOSEN and not (
        found.card and found.card.is_a("character") and found.card.type and verb.is_passive
    )
    if not found.by and (
        (verb.token.unlikely and what is What.PLAYED)
        or is_unclear
        or (found.card and found.card.count > 1 and what in PLAIN_EFFECTS)
    ):
        raise Unfit
    if verb.token.value == "survives" or (is_wished and found.by):
        return
    if found.by and found.by.card and what in card_sense.offers(found.by.card):
        found.by.facts["accepts"] = 1
    if (
        what is What.COUNTS_AS
        and not found.by
        and found.card
        and not found.card.card
        and verb.unit
        and not is_timed(draft)
    ):
        facts.describe(draft, found.card, verb.unit)
        return
    doers = [p for p, r in verb.relations.items() if isinstance(p, Thing) and r in ("subject", "carried")]
    if not found.by and any(p is not found.card and p.type in ("action", "item", "song") for p in doers):
        raise Unfit
    is_in_a_fight = any(draft.tokens[k].is_a(Kind.TIME, "challenge") for k in draft.clause(verb.place))
    fights = [d for d in reading.deeds if d.verb == "challenge"]
    if what in _IN_A_FIGHT and not found.by and not fights and (is_in_a_fight or what is What.DEALS_DAMAGE):
        attacker, defender = (found.card, None) if what is What.DEALS_DAMAGE else (None, found.card)
        fights = [deeds.add(draft, deeds.challenge(verb.place, attacker, defender))]
    if (
        found.card
        and found.card.is_a("action")
        and found.card.type
        and what not in (What.DISCARDS, What.TO_HAND, What.TO_INKWELL, What.SEEN, What.PLAYED, What.TO_DISCARD)
    ):
        raise Unfit
    if not found.by and what in PLAIN_EFFECTS and (found.card or what in OF_PLAYERS or what is What.TO_INKWELL):
        could_follow = (
            (bool(fights) and what in _IN_A_FIGHT)
            or (
                what in draft.echoes
                and (
                    found.amount is None
                    or any(t.card and abs(found.amount) in card_sense.numbers(t.card) for t in reading.things)
                )
            )
            or (what is What.GAINS_LORE and reading.deeds)
        )
        is_fought = what in _IN_A_FIGHT and any(found.card in (fight.card, fight.other) for fight in fights)
        is_fought = is_fought and verb.place > fights[-1].place
        if not is_fought and draft.forks.either(
            "plain effect", 1.5 if could_follow else 0, 0 if could_follow else 2, what
        ):
            if any(d.effect and d.effect[:2] == found[:2] and what is not What.MODIFIED for d in reading.deeds):
                raise Unfit
            actor = draft.player(verb, "subject", "by") if what not in OF_PLAYERS else ""
            reading.deeds.append(
                Deed("effect", verb.place, side=actor, effect=found, is_past=verb.token.ending == "ed")
            )
            return
    if (
        found.card
        and fights
        and what in _IN_A_FIGHT
        and not found.by
        and found.card not in (fights[-1].card, fights[-1].other)
    ):
        _join(fights[-1], found.card)
    # That a card was chosen is told by aiming at it.
    is_its_text = bool(found.by and found.by.card and found.card and what in card_sense.card_does(found.by.card))
    if not (found.by and what is What.CHOSEN) and not (is_its_text and what is What.TAKES_DAMAGE):
        reading.taken.append(found)
