"""Reads what a call asks: which of its words the question is about, and in what form."""

from __future__ import annotations

from typing import NamedTuple

from grammar.calls.tokens import Kind, Token
from resolver.calls import card_sense, deeds, happenings
from resolver.calls.draft import Draft, Verb
from resolver.calls.forks import Unfit
from resolver.calls.reading import Asked, Deed, Happening, Thing
from resolver.scenes.scene import ME, OPP
from resolver.situations.question import Form, What

_STANDING = {"strength": What.STRENGTH, "willpower": What.WILLPOWER, "damage": What.DAMAGE, "lore": What.LORE_VALUE}
_AMOUNT_OF = {"quest": What.GAINS_LORE, "challenge": What.DEALS_DAMAGE, "play": What.PAYS, "move": What.PAYS}
_UNITS = {
    "damage": (What.TAKES_DAMAGE, What.DEALS_DAMAGE, What.HEALED),
    "lore": (What.GAINS_LORE, What.LOSES_LORE),
    "cards": (What.DRAWS, What.DISCARDS, What.TO_HAND, What.TO_INKWELL, What.TO_DECK, What.TO_DISCARD, What.SEEN),
    "ink": (What.PAYS, What.SAVES, What.TO_INKWELL),
    "drops": (What.GETS_DROPS,),
    "times": (What.TRIGGERS,),
}
_COUNTABLE = {what for whats in _UNITS.values() for what in whats} | {What.BANISHED}


class Mood(NamedTuple):
    # "does", "can", "must", "how" or "who".
    modal: str
    negated: bool
    # The place of the word that is asked about, if there is one.
    focus: int | None
    # Whether it asks if something "stops" another.
    stops: bool = False
    # For a question of order: the place of what it is to come before or after.
    rival: int | None = None


def takes(sense: str, unit: str) -> bool:
    """Whether a unit can say how much of a verb there is."""
    what = {"moved_damage": What.TAKES_DAMAGE, "sing": "", **_AMOUNT_OF}.get(sense, sense)
    if sense in ("play", "move", "shift", "use", "sing"):
        return unit in ("ink", "drops") and sense != "sing"
    if sense in ("modified", "wears_off"):
        return unit in ("bonus", "number", "strength", "damage")
    return what in _UNITS.get(unit, ()) or (unit == "number" and what in _COUNTABLE)


def mood(draft: Draft) -> Mood:
    parse, tokens = draft.parse, draft.tokens
    if parse.asked is None:
        raise Unfit
    asked = number = parse.asked
    while number and all(tokens[k].kind in _NO_MATTER for k in parse.clauses[number].places):
        number -= 1
    places = range(parse.clauses[number].places.start, parse.clauses[asked].places.stop)
    is_tagged = number != asked or any(tokens[k].kind is Kind.TAG for k in places)
    if is_tagged and parse.clauses[number].joint == "because" and number:
        places = parse.clauses[number - 1].places
        draft.used.update(k for k in parse.clauses[asked].places if tokens[k].kind is Kind.TAG)
    elif is_tagged and parse.clauses[number].joint in ("if", "that", "after", "before") and number:
        places = range(parse.clauses[number - 1].places.start, places.stop)
    modal, negated, stops = "does", False, False
    for place, token in draft.free(places, Kind.MODAL, Kind.ASKS, Kind.TAG, Kind.NOT):
        if token.is_a(Kind.NOT, "not") and not _denies_the_question(draft, place, is_tagged):
            continue
        draft.used.add(place)
        negated ^= token.kind is Kind.NOT or token.value == "optional"
        stops |= token.value == "stop"
        said = {"cant": "can", "legal": "can", "optional": "must"}.get(token.value, token.value)
        modal = max(modal, said, key=lambda each: _MODALS.index(each) if each in _MODALS else -1)
    if modal == "does" and _is_clipped(draft, places) and draft.forks.either("how much", 0, 1):
        modal = "how"
    return Mood(modal, negated, _focus(draft, places, modal, is_tagged), stops, _rival(draft, number))


def _rival(draft: Draft, asked: int) -> int | None:
    for clause in draft.parse.clauses[asked + 1 : asked + 2]:
        words = [k for k in clause.places if draft.tokens[k].kind is Kind.VERB] or [
            k for k in clause.places if draft.tokens[k].value == "damage"
        ]
        is_a_moment = bool(words) and draft.tokens[words[0]].value not in deeds.TURN_ACTIONS
        if is_a_moment and (
            clause.joint == "before" or (clause.joint == "after" and draft.forks.either("of order", 1, 0.5))
        ):
            draft.used.update(
                k for k in range(clause.places.start - 1, clause.places.stop) if draft.tokens[k].kind is Kind.JOINT
            )
            draft.used.update(k for k in draft.parse.clauses[asked].places if draft.tokens[k].value == "first")
            return words[0]
    return None


def in_order(draft: Draft, mood: Mood, rival: Verb | None) -> Asked:
    """With no verb, the rival is the damage of a challenge."""
    one, other = draft.reading.asked.about, happenings.read(draft, rival) if rival else Happening(What.TAKES_DAMAGE)
    if not one or mood.modal not in ("does", "can") or mood.rival is None:
        raise Unfit
    one, other = (
        h._replace(what=What.RESOLVES, amount=None) if h.what in happenings.OF_ABILITIES else h._replace(amount=None)
        for h in (one, other)
    )
    if What.DRAWS_FOR_TURN in (one.what, other.what) and not any(deed.verb == "start" for deed in draft.reading.deeds):
        draft.reading.deeds = [deed for deed in draft.reading.deeds if deed.verb != "cause"] + [
            Deed("start", mood.rival, side=ME)
        ]
    pair = (one, other) if draft.joint(mood.rival) == "before" else (other, one)
    return Asked(Form.ORDER, *pair, negated=mood.negated)


def _is_clipped(draft: Draft, places: range) -> bool:
    """ "Lore gained?", "quests for?" """
    tokens = [draft.tokens[place] for place in places if draft.tokens[place].kind is not Kind.JOINT]
    is_bare = not any(
        token.kind in (Kind.HELPER, Kind.TAG) or token.numbers or token.value == "again" for token in tokens
    )
    is_bare = is_bare and all(
        t.ending == "ed" or t.text.endswith(" for") or t.value == "play" for t in tokens if t.kind is Kind.VERB
    )
    return is_bare and (
        any(token.kind is Kind.UNIT for token in tokens) or any(t.text.endswith(" for") for t in tokens[-1:])
    )


_NO_MATTER = (Kind.JOINT, Kind.TAG, Kind.UNKNOWN, Kind.HELPER, Kind.TIME, Kind.DETERMINER)
_MODALS = ("does", "can", "must", "who", "how")


def _denies_the_question(draft: Draft, place: int, is_tagged: bool) -> bool:
    """ "He doesn't die, right?", but not "can he quest without Rush?" """
    is_plain = draft.tokens[place].text not in ("without", "instead of", "rather than", "non")
    after = draft.token(place + 1).kind
    return is_plain and after in (Kind.VERB, Kind.MODAL) and (is_tagged or draft.tokens[place].text == "not")


def _focus(draft: Draft, places: range, modal: str, is_tagged: bool) -> int | None:
    options: list[tuple[str, int | None, float]] = []
    verbs = [k for k in places if draft.tokens[k].kind is Kind.VERB and not is_set_aside(draft, k)]
    opener = max(
        (k for k in places if draft.tokens[k].kind in (Kind.MODAL, Kind.ASKS) and k < max(verbs, default=0)), default=-1
    )
    for rank, place in enumerate(
        sorted(verbs, key=lambda k: (k < opener, is_noun(draft, k), -k if is_tagged and modal == "does" else k))
    ):
        options.append((f"verb {rank}", place, 1.2 * rank + 0.8 * is_noun(draft, place)))
    for place in places:
        if draft.tokens[place].kind in (Kind.STATE, Kind.KEYWORD, Kind.UNIT) and modal != "must":
            options.append((draft.tokens[place].kind, place, 3 if verbs or modal == "can" else 0.5))
    parse = draft.parse
    sentence = parse.clauses[parse.clause_of[places.stop - 1]].sentence
    for place in range(places.stop, len(draft.tokens)):
        clause = parse.clauses[parse.clause_of[place]]
        if (
            draft.tokens[place].kind is Kind.VERB
            and clause.sentence == sentence
            and clause.joint in ("that", "and", "")
        ):
            options.append(
                (
                    f"later {clause.joint} {bool(verbs)}",
                    place,
                    2.5 if verbs else 0.5 + 0.1 * (len(draft.tokens) - place),
                )
            )
    # "Can I shift him and quest?" asks about the quest.
    goes_on = [
        k
        for label, k, _ in options
        if k is not None and label.startswith("later and") and draft.token(k - 1).kind is Kind.JOINT
    ]
    if (
        modal == "can"
        and goes_on
        and all(draft.tokens[k].value in deeds.TURN_ACTIONS for k in (goes_on[-1], *verbs[:1]))
    ):
        return goes_on[-1]
    asked = parse.clauses[parse.asked or 0].places
    has_things = any(draft.tokens[k].kind is Kind.THING for k in asked)
    earlier = [k for k in range(places.start) if draft.tokens[k].kind is Kind.VERB and not is_set_aside(draft, k)]
    for rank, place in enumerate(
        reversed(earlier[-3:]) if modal != "how" and (is_tagged or not verbs) and not has_things else ()
    ):
        options.append((f"earlier {rank}", place, (3 if verbs else 1) + rank))
    # What the asking clause itself says is never merely told.
    if own := [k for k in verbs if k in asked and not is_noun(draft, k) and not draft.tokens[k].unlikely]:
        options = [
            (label, k, guess)
            for label, k, guess in options
            if k is not None and k >= asked.start and (k in verbs or k > own[-1] or "later" in label)
        ]
        return draft.forks.pick("focus", options, modal)
    return draft.forks.pick("focus", [*options, ("none", None, 4 if verbs else 1.5)], modal)


def is_set_aside(draft: Draft, place: int) -> bool:
    return draft.token(place - 1).text in ("without", "instead of", "rather than")


def is_noun(draft: Draft, place: int) -> bool:
    before = draft.token(place - 1)
    return before.kind in (Kind.DETERMINER, Kind.OWNER) and before.text not in ("that", "this", "only", "all")


def of_a_verb(draft: Draft, mood: Mood, verb: Verb) -> Asked:
    if verb.token.value in deeds.TURN_ACTIONS:
        return _of_a_deed(draft, mood, verb, deeds.turn_action(draft, verb))
    found = happenings.read(draft, verb)
    negated = mood.negated != (verb.token.value in ("survives", "wears_off"))
    if found.what is What.MODIFIED and verb.token.to_subject and verb.unit and verb.unit.value == "damage":
        found = found._replace(what=What.DAMAGE)
    if found.what is What.COUNTS_AS and not found.word:
        found = found._replace(word=_kind_named(draft, verb))
    if found.what is What.CHOSEN:
        return _of_a_choice(draft, mood, verb, found)
    if found.what is What.PAYS and mood.modal in ("can", "must"):
        raise Unfit
    if found.what is What.RESOLVES and mood.rival is None and mood.modal != "who":
        raise Unfit
    if mood.modal == "how" and verb.unit and verb.unit.value == "cards" and found.what is not What.SEEN:
        found = found._replace(card=None)
    if mood.modal == "who":
        return _who(draft, verb, found)
    is_later = any(token.is_a(Kind.TIME, "next_turn") for token in draft.tokens[verb.place :])
    if (found.what is What.APPLIES and (mood.stops or is_later)) or (found.what is What.SEEN and mood.modal == "must"):
        raise Unfit
    if verb.unit and verb.unit.kind is Kind.UNIT and mood.modal == "how" and found.what is What.MODIFIED and found.card:
        raise Unfit
    found = _staged(draft, verb, found)
    is_counted = found.amount is not None and found.what in _COUNTABLE
    if mood.modal == "how" or (
        is_counted and mood.modal == "does" and draft.forks.either("so many", 0, 1.5, found.what)
    ):
        if found.what is What.MODIFIED and found.card:
            raise Unfit
        if found.what not in _COUNTABLE or (mood.modal == "how" and negated):
            raise Unfit
        return Asked(Form.AMOUNT, found._replace(amount=None) if mood.modal == "how" else found, negated=negated)
    is_a_part = mood.modal == "can" and verb.unit and verb.amount is not None and found.what is not What.TAKES_DAMAGE
    if (
        is_a_part
        and verb.unit
        and not any(t.end < verb.unit.start <= t.end + 1 and t.value == "the" for t in draft.tokens)
    ):
        # "Can I draw just one?" asks for that many and no more.
        raise Unfit
    if found.amount is not None and abs(found.amount) not in draft.echoes and found.what is not What.MODIFIED:
        raise Unfit
    is_partial = mood.modal == "must" and found.card and found.card.count > 1
    if is_partial or (mood.modal == "must" and found.what is What.AFFECTED):
        raise Unfit
    form = {"does": Form.HAPPENS, "can": Form.POSSIBLE, "must": Form.FORCED}[mood.modal]
    # "Can he survive?" asks whether he need not die.
    form = Form.FORCED if form is Form.POSSIBLE and negated and not _is_cant(draft) else form
    return Asked(form, found._replace(amount=None), negated=negated)


def _is_cant(draft: Draft) -> bool:
    return any(token.is_a(Kind.NOT, "cant", "stop") for token in draft.tokens)


def _kind_named(draft: Draft, verb: Verb) -> str:
    """ "Count as a Pirate": the stand-in is only a word."""
    named = [p for p, relation in verb.relations.items() if isinstance(p, Thing) and relation == "object"]
    words = [
        word for thing in named[:1] if not thing.card for word in (*thing.classifications, *thing.keywords, thing.type)
    ]
    if not words or named[0].facts or named[0].count != 1:
        raise Unfit
    if named[0] in draft.cast:
        raise Unfit
    draft.reading.things.remove(named[0])
    draft.parties = {place: party for place, party in draft.parties.items() if party is not named[0]}
    verb.filled.add(named[0])
    return words[0]


def _staged(draft: Draft, verb: Verb, found: Happening) -> Happening:
    """Some things can be asked about only once there is a challenge, or a turn begins."""
    reading, card, what = draft.reading, found.card, found.what
    fights = [deed for deed in reading.deeds if deed.verb == "challenge"]
    if what is What.DEALS_DAMAGE and card and card.is_a("character", "location") and not fights:
        attacker, defender = (None, card) if "back" in verb.token.text else (card, None)
        reading.deeds.append(deeds.challenge(verb.place, attacker, defender))
    elif card and fights and not found.by and what in (What.BANISHED, What.TAKES_DAMAGE, What.DEALS_DAMAGE):
        if (
            card not in (fights[-1].card, fights[-1].other)
            and not (fights[-1].card and fights[-1].other)
            and draft.forks.either("joins", 0, 2)
        ):
            fights[-1].card, fights[-1].other = fights[-1].card or card, card if fights[-1].card else fights[-1].other
    elif what is What.READIED and card:
        could_be_readied = any(t.card and What.READIED in card_sense.card_does(t.card) for t in reading.things)
        is_a_new_turn = any(deed.verb == "start" for deed in reading.deeds)
        is_a_new_turn = is_a_new_turn or any(token.is_a(Kind.TIME, "next_turn") for token in draft.tokens)
        if not found.by and not could_be_readied and not is_a_new_turn:
            reading.deeds.append(Deed("start", verb.place + 0.5, card))
        is_frozen = any(
            card in thing.aims and What.EXERTED in card_sense.card_does(thing.card)
            for thing in reading.things
            if thing.card
        )
        card.facts.update({"exerted": 0} if is_frozen and "exerted" not in card.facts else {})
        card.facts.setdefault(
            "exerted", int(not any(deed.card is card for deed in reading.deeds if deed.verb != "start"))
        )
    if card and verb.token.text.startswith(("come", "enter")) and what in (What.EXERTED, What.TAKES_DAMAGE):
        deeds.add(draft, Deed("play", verb.place, card)) if not any(card in t.aims for t in reading.things) else None
    if not card and what in (What.MODIFIED, What.COUNTS_AS, What.AFFECTED):
        targets = [each for each in found.by.aims if isinstance(each, Thing)] if found.by else []
        is_later = any(token.is_a(Kind.TIME, "turn", "next_turn") for token in draft.tokens[verb.place :])
        if not targets and (not found.by or is_later):
            return found._replace(card=_receiver(draft, what, verb.place))
        return found._replace(card=targets[0]) if targets else Happening(What.APPLIES, by=found.by)
    if what is What.GAINS_LORE and found.by and found.by.ability and found.by.ability.name:
        is_of_the_ability = draft.speaks_of_an_ability or bool(
            verb.unit and verb.unit.text.startswith(("extra", "bonus"))
        )
        if is_of_the_ability or not any(token.kind is Kind.ASKS for token in draft.tokens):
            found = found._replace(ability=found.by.ability.name)
    if found.by and what in (What.GAINS_LORE, What.DRAWS, What.BANISHED, What.TAKES_DAMAGE, What.COUNTS_AS):
        is_only = what is not What.COUNTS_AS and draft.forks.either(
            "only by it", 0, 0.7, what, verb.relations.get(found.by, "")
        )
        return (
            found
            if is_only
            else found._replace(by=None, ability="", player=found.player or found.by.side * (what is What.GAINS_LORE))
        )
    return found


def _of_a_deed(draft: Draft, mood: Mood, verb: Verb, deed: Deed) -> Asked:
    if mood.modal == "how" and verb.unit and verb.unit.value == "drops":
        raise Unfit
    is_counted = verb.unit is not None and verb.amount is not None and verb.unit.value != "drops"
    if mood.modal == "how" or (mood.modal == "does" and is_counted):
        what = What.SINGS_AS if deed.singers else _AMOUNT_OF.get(deed.verb)
        if not what:
            raise Unfit
        if deed.singers:
            draft.reading.deeds.remove(deed)
        card, amount = deed.singers[0] if deed.singers else deed.card, None if mood.modal == "how" else verb.amount
        return Asked(
            Form.AMOUNT,
            Happening(what, card, amount=amount),
            deed=deed if not deed.singers else None,
            negated=mood.negated,
        )
    if mood.modal == "must" and verb.token.value in ("quest", "challenge"):
        return _of_a_duty(draft, mood, deed, verb.relations.get(deed.other or "") in ("object", "into", "for"))
    if mood.modal == "must" and (deed.verb == "cause" or verb.token.value == "support") and deed.card:
        deed.card.aims = []
        return Asked(Form.FORCED, Happening(What.APPLIES, by=deed.card), deed=deed, negated=mood.negated)
    if mood.modal in ("who", "must"):
        raise Unfit
    draft.forks.note(f"legal by {mood.modal}", 1.5 * (mood.modal == "does" and not mood.stops))
    aims = (
        deed.card.aims
        if deed.card and (deed.verb in ("play", "activate", "cause") or verb.token.value == "support")
        else []
    )
    if aims and verb.token.value != "shift":
        return Asked(
            Form.CHOOSABLE, Happening(What.CHOSEN, by=deed.card), deed=deed, chosen=aims[0], negated=mood.negated
        )
    if deed.verb == "cause":
        return Asked(Form.POSSIBLE, Happening(What.APPLIES, by=deed.card), deed=deed, negated=mood.negated)
    return Asked(Form.LEGAL, deed=deed, negated=mood.negated)


def _of_a_duty(draft: Draft, mood: Mood, deed: Deed, is_named: bool) -> Asked:
    """ "Must I challenge that one?" is whether another could be challenged in its place."""
    others = [t for t in draft.reading.things if t.count and t.is_a("character") and t not in (deed.card, deed.other)]
    rivals = [thing for thing in others if deed.other and thing.side == deed.other.side]
    if (
        rivals
        and deed.other
        and ("Bodyguard" in deed.other.keywords or deed.other.card)
        and draft.token(deed.other.place).kind is Kind.THING
        and deed.other is not deed.card
        and is_named
        and draft.forks.either("another defender", 0, 1.5)
    ):
        deed.other = rivals[0]
        draft.cast.add(rivals[0])
        return Asked(Form.LEGAL, deed=deed, negated=not mood.negated)
    return Asked(Form.FORCED, deed=deed, negated=mood.negated)


def _of_a_choice(draft: Draft, mood: Mood, verb: Verb, found: Happening) -> Asked:
    chosen = found.card or draft.player(verb, "object")
    if mood.modal == "who" and not found.by and (named := [t for t in draft.reading.things if t.card]):
        deeds.set_off(draft, named[0], named[0].place)
        found = found._replace(by=named[0])
    if mood.modal == "who" and found.by:
        found.by.aims = [each for each in found.by.aims if each is not found.card]
        return Asked(Form.WHO, Happening(What.CHOSEN, by=found.by))
    verb.filled.update(each for each in (found.by.aims if found.by else ()) if isinstance(each, Thing))
    if found.by and found.by.aims[1:] and isinstance(chosen, Thing):
        found.by.aims = [
            each
            for each in found.by.aims
            if each in draft.with_company(chosen, verb.place)
            or not isinstance(each, Thing)
            or (each.zone != "hand" and each.facts)
        ]
    if not found.by or not chosen or mood.modal in ("how", "who"):
        raise Unfit
    deed = next((deed for deed in reversed(draft.reading.deeds) if deed.card is found.by), None)
    if mood.modal == "must":
        found.by.aims = [each for each in found.by.aims if each is not chosen]
        return Asked(Form.FORCED, found, deed=deed, negated=mood.negated)
    deeds.aim(draft, found.by, chosen)
    return Asked(Form.CHOOSABLE, found, deed=deed, chosen=chosen, negated=mood.negated)


def _who(draft: Draft, verb: Verb, found: Happening) -> Asked:
    if found.what in happenings.OF_ABILITIES:
        pair = [
            thing
            for thing in draft.reading.things
            if thing.card and thing.card.abilities and deeds.can_be_set_off(draft, thing)
        ]
        if len(pair) != 2 or not _uses(draft, "first"):
            raise Unfit
        draft.cast.update(pair)
        return Asked(Form.FIRST, *(Happening(What.RESOLVES, by=thing) for thing in pair))  # type: ignore[arg-type]
    is_of_order = any(token.text.endswith("first") for token in draft.tokens)
    if not is_of_order and (found.what in happenings.OF_PLAYERS or found.what in (What.BANISHED, What.TO_HAND)):
        return Asked(Form.WHO, Happening(found.what, by=found.by))
    if found.what not in happenings.OF_PLAYERS or not _uses(draft, "first"):
        raise Unfit
    return Asked(Form.FIRST, found._replace(player=ME), found._replace(player=OPP))


def _uses(draft: Draft, joint: str) -> bool:
    places = [place for place, token in enumerate(draft.tokens) if token.text.endswith(joint)]
    draft.used.update(places)
    return bool(places)


def of_a_word(draft: Draft, mood: Mood, place: int) -> Asked:
    """ "Is it exerted?", "does he have Ward?", "what is her Strength?" """
    token = draft.tokens[place]
    verb = Verb(place, token, None, True, False, False, draft.relations(place), set())
    flows = [
        what
        for what in _UNITS.get(token.value, ())
        if token.kind is Kind.UNIT and what in card_sense.in_the_air(draft.reading)
    ]
    is_so = draft.token(place - 1).kind is Kind.OWNER or draft.token(place + 1).is_a(Kind.HELPER, "be", "have")
    flows = [] if is_so and token.value not in ("ink", "cards", "drops") else flows
    options = [
        ("standing", None, 0.5 if flows else 0),
        *[(what.value, what, 0.3 * rank) for rank, what in enumerate(flows)],
    ]
    if what := draft.forks.pick("measure", options, token.value):
        return of_a_verb(
            draft,
            mood,
            verb._replace(token=token._replace(value=what.value, to_subject=True), unit=token, is_noun=True),
        )
    owner = draft.token(place - 1).value * (draft.token(place - 1).kind is Kind.OWNER)
    player = draft.player(verb, "subject") or (
        OPP if owner == "his" and OPP in draft.parties.values() else owner * (owner != "his")
    )
    if token.kind is Kind.UNIT and token.value in ("number", "hand", "lore") and player:
        what = What.HAND if token.value == "hand" else What.LORE
        return _counted(mood, token, Happening(what, player=player))
    costs = {"subject": 0, "of": 0, "on": 0.2, "object": 0.2, "carried": 0.7, "left": 1, "earlier": 1.5}
    is_given = token.kind is Kind.KEYWORD or token.value == "bonus"
    card = draft.role(
        "standing",
        verb,
        lambda thing: not thing.is_a("action") or not thing.type,
        costs | {"none": 1.0} if is_given else costs,
    )
    card = card or _receiver(draft, What.COUNTS_AS if token.kind is Kind.KEYWORD else What.MODIFIED, place)
    givers = [p for p, relation in verb.relations.items() if relation == "from" and isinstance(p, Thing) and p.card]
    for giver in givers:
        deeds.set_off(draft, giver, -1)
    if token.kind is Kind.UNIT and token.value in ("bonus", "damage") and token.number is None and mood.modal == "does":
        return Asked(
            Form.HAPPENS,
            Happening(What.MODIFIED if token.value == "bonus" else What.DAMAGE, card),
            negated=mood.negated,
        )
    if token.value == "bonus" and mood.modal == "does":
        return Asked(Form.HAPPENS, Happening(What.MODIFIED, card), negated=mood.negated)
    if token.kind is Kind.UNIT:
        unit = "strength" if token.value == "number" else token.value
        if unit not in _STANDING:
            raise Unfit
        is_fighting = any(d.verb == "challenge" and card in (d.card, d.other) for d in draft.reading.deeds[-1:])
        return _counted(
            mood, token, Happening(What.DEALS_DAMAGE if is_fighting and unit == "strength" else _STANDING[unit], card)
        )
    is_a_state = token.value in ("exerted", "ready", "damaged") and not any(
        draft.tokens[k].is_a(Kind.HELPER, "do") for k in draft.clause(place)
    )
    if mood.modal != "does" or (token.kind is Kind.STATE and not is_a_state):
        raise Unfit
    what = (
        What.COUNTS_AS if token.kind is Kind.KEYWORD else What.DAMAGE if token.value == "damaged" else What.IS_EXERTED
    )
    word = token.value * (what is What.COUNTS_AS)
    return Asked(Form.HAPPENS, Happening(what, card, word=word), negated=mood.negated != (token.value == "ready"))


def _receiver(draft: Draft, what: What, place: int) -> Thing:
    """Whoever has "the bonus" that a named card gives."""
    givers = [thing for thing in draft.reading.things if thing.card and what in card_sense.card_does(thing.card)]
    if len(givers) != 1:
        raise Unfit
    deeds.set_off(draft, givers[0], min(givers[0].place, place - 0.5), what)
    if not (targets := [each for each in givers[0].aims if isinstance(each, Thing)]):
        deeds.aim(draft, givers[0], *(targets := [draft.add(Thing(place))]))
    return targets[0]


def _counted(mood: Mood, token: Token, about: Happening) -> Asked:
    if mood.modal not in ("how", "does") or (mood.modal == "how") == bool(token.numbers):
        raise Unfit
    return Asked(Form.AMOUNT, about._replace(amount=token.number), negated=mood.negated)


def of_the_aim(draft: Draft, mood: Mood) -> Asked:
    """With no verb: "Smash on their Ward guy, legal?", "does Ward stop Smash?" """
    things = [thing for thing in draft.reading.things if thing.count]
    aimers = [thing for thing in things if thing.aims]
    named = [
        p
        for k, p in draft.parties.items()
        if draft.parse.clause_of[k] == draft.parse.asked and isinstance(p, Thing) and p.card
    ]
    aimers = [thing for thing in aimers if not named or thing in named or any(each in thing.aims for each in named)]
    if not aimers and mood.stops:
        options = [
            (f"{thing.type}", thing, 0.0 if thing.is_a("action") else 1.0)
            for thing in things
            if deeds.can_be_set_off(draft, thing)
        ]
        by = draft.forks.pick("stopped", options)
        others = [thing for thing in things if thing is not by]
        deeds.set_off(draft, by, by.place)
        draft.cast.update(others[:1])
        deeds.aim(draft, by, *others[:1])
        aimers = [by] if others else []
    if not aimers or mood.modal not in ("can", "does"):
        raise Unfit
    by, chosen = aimers[-1], aimers[-1].aims[0]
    deed = next((deed for deed in reversed(draft.reading.deeds) if deed.card is by), None)
    if mood.modal == "does" and isinstance(chosen, Thing):
        return Asked(Form.HAPPENS, Happening(What.AFFECTED, chosen, by=by), deed=deed, negated=mood.negated)
    return Asked(Form.CHOOSABLE, Happening(What.CHOSEN, by=by), deed=deed, chosen=chosen, negated=mood.negated)
