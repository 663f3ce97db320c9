"""Reads a call in one of the ways that it can be read, and accounts for every word."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache

from grammar.calls.clauses import parse
from grammar.calls.tokens import Kind, Token, stem
from resolver.calls import asking, card_sense, deeds, facts, happenings, things, timing
from resolver.calls.draft import Draft, Verb
from resolver.calls.forks import Forks, Unfit
from resolver.calls.reading import Deed, Happening, Reading, Thing
from resolver.engine.cards import Printed
from resolver.scenes.scene import ME, OPP, facing
from resolver.situations.question import Form, What

_PARTIES = (Kind.CARD, Kind.NOUN, Kind.PRONOUN, Kind.PLAYER)
_OPENERS = (Kind.DETERMINER, Kind.OWNER)
# A reading that leaves one of these unused isn't a reading of this call.
_WEIGHTY = (
    Kind.VERB,
    Kind.UNIT,
    Kind.EMPTY,
    Kind.STATE,
    Kind.KEYWORD,
    Kind.CLASSIFICATION,
    Kind.NOT,
    Kind.TIME,
    Kind.THING,
    Kind.BEYOND,
)
_OF_THE_GAME = (Kind.VERB, Kind.UNIT, Kind.EMPTY, Kind.STATE, Kind.KEYWORD, Kind.THING, Kind.TIME, Kind.ZONE)
_RULED_OUT = 2.8
_parsed = lru_cache(500)(parse)


def read(meanings: Sequence[Sequence[Token]], cards: Mapping[str, Printed], forks: Forks) -> Reading:
    draft = Draft(_parsed(_tagged(meanings, forks)), cards, forks)
    mood = asking.mood(draft)
    places = [place for place, token in enumerate(draft.tokens) if token.kind is Kind.VERB]
    units = {place: _unit(draft, place, place == mood.focus) for place in sorted(places, key=lambda k: k != mood.focus)}
    draft.used.update(place for place in (mood.focus, mood.rival) if place is not None)
    things.find(draft)
    facts.own(draft)
    facts.attach(
        draft, (Kind.STATE, Kind.KEYWORD, Kind.CLASSIFICATION, Kind.UNIT), lambda k: draft.tokens[k].value != "times"
    )
    timing.moments(draft)
    # Turn actions come first, for the rest to follow from.
    told = sorted(
        (k for k in places if k not in (mood.focus, mood.rival)),
        key=lambda k: draft.tokens[k].value not in deeds.TURN_ACTIONS,
    )
    is_deed = mood.focus in units and draft.tokens[mood.focus].value in deeds.TURN_ACTIONS
    split = sum(draft.tokens[k].value in deeds.TURN_ACTIONS for k in told) if is_deed else len(told)
    for place in told[:split]:
        _tell(draft, _verb(draft, place, units[place], is_asked=False))
    _aim_without_a_verb(draft, places)
    if mood.focus is None and mood.rival is None:
        draft.reading.asked = asking.of_the_aim(draft, mood)
    elif mood.focus is None or draft.tokens[mood.focus].value == "trade":
        raise Unfit
    elif mood.focus in units:
        verb = _verb(draft, mood.focus, units[mood.focus], is_asked=True)
        draft.reading.asked = asking.of_a_verb(draft, mood, verb)
        draft.close(verb)
        if mood.rival is not None:
            rival = _verb(draft, mood.rival, units[mood.rival], is_asked=True) if mood.rival in units else None
            draft.reading.asked = asking.in_order(draft, mood, rival)
    elif mood.rival is not None:
        raise Unfit
    else:
        draft.reading.asked = asking.of_a_word(draft, mood, mood.focus)
    for place in (place for place in told[split:] if place not in draft.used):
        _tell(draft, _verb(draft, place, units[place], is_asked=False))
    _settle_the_rest(draft)
    deeds.weigh_causes(draft)
    timing.repeats(draft)
    timing.turns(draft)
    timing.order(draft)
    _take_sides(draft)
    _account(draft)
    return draft.reading


def asks_for_a_verdict(meanings: Sequence[Sequence[Token]]) -> bool:
    """Not "what happens?" or "what does Ward do?", which have answers but no verdict."""
    try:
        found = _parsed(_tagged(meanings, Forks()))
    except Unfit:
        return False
    if found.asked is None:
        return False
    if _asks_what_is_printed(found.tokens):
        return False
    tokens = [found.tokens[place] for place in found.clauses[found.asked].places]
    is_open = any(token.text.split()[0] in _OPEN for token in tokens if token.text)
    is_counted = any(t.text.startswith(("how much", "how many", "how hard", "how big")) for t in tokens)
    is_counted |= any(t.kind is Kind.UNIT or t.text.endswith(" for") for t in tokens) and any(
        t.kind is Kind.CARD for each in meanings for t in each
    )
    return is_counted or (not is_open and any(t.kind is not Kind.THING and t.kind is not Kind.JOINT for t in tokens))


def _asks_what_is_printed(tokens: Sequence[Token]) -> bool:
    """ "Is it inkable?" and "what does it cost?" are look-ups."""
    said = [token for token in tokens if token.kind not in (Kind.JOINT, Kind.HELPER, Kind.ASKS, *_OPENERS)]
    cards = [token for token in said if token.parts and token.parts[-1].kind is Kind.CARD]
    rest = [token for token in said if token not in cards]
    return len(cards) == 1 and all(token.value in _PRINTED and not token.numbers for token in rest)


_PRINTED = ("inkable", "uninkable", "cost", "pays", "ink", "strength", "willpower", "lore", "legal")
_OPEN = ("what", "whats", "how", "why", "where", "explain", "define")


def _tagged(meanings: Sequence[Sequence[Token]], forks: Forks) -> tuple[Token, ...]:
    tagged: list[Token] = []
    stops = [place for place, options in enumerate(meanings) if options[0].is_a(Kind.JOINT, "stop", "comma")]
    for place, options in enumerate(meanings):
        if not options[1:] and not options[0].needs:
            tagged.append(options[0])
            continue
        before = next((token for token in reversed(tagged) if token.kind is not Kind.FILLER), None)
        after = next((each[0] for each in meanings[place + 1 :] if each[0].kind is not Kind.FILLER), None)
        kinds = [{token.kind for token in each} for each in meanings[place + 1 : place + 2]] or [set()]
        start, end = (
            max((k for k in stops if k < place), default=0),
            min((k for k in stops if k > place), default=len(meanings)),
        )
        units = {
            t.value if t.kind is Kind.UNIT else t.kind.value
            for k in range(start, end)
            if k != place
            for t in meanings[k]
        }
        unknown = options[0]._replace(kind=Kind.UNKNOWN, value=options[0].text, needs="")
        fitting = [token for token in options if not token.needs or token.needs in units] or [unknown]
        guesses = [
            (_label(token), token, _guess(token, before, after, kinds[0], _awaits_a_verb(tagged))) for token in fitting
        ]
        least = min(guess for _, _, guess in guesses)
        guesses = [each for each in guesses if each[2] < least + _RULED_OUT]
        context = f"<{before and before.kind}", f">{after and after.kind}", f"<{before and before.value}"
        tagged.append(forks.pick(stem(options[0].text.split()[0]) if options[0].text else "", guesses, *context))
    return tuple(tagged)


def _awaits_a_verb(tagged: Sequence[Token]) -> bool:
    """After "does he" or "can my Elsa"."""
    said = [token for token in tagged if token.kind not in (Kind.FILLER, *_OPENERS, Kind.STATE)][-2:]
    is_opened = len(said) == 2 and (said[0].kind is Kind.MODAL or said[0].is_a(Kind.HELPER, "do"))
    return is_opened and said[1].kind in _PARTIES


def _label(token: Token) -> str:
    return f"{token.kind} {token.value}{'+' * bool(token.needs)}{'<' * token.to_subject}"


def _guess(token: Token, before: Token | None, after: Token | None, next_kinds: set[Kind], is_awaited: bool) -> float:
    """A first guess at a word's meaning, from its neighbours."""
    follows = before.kind if before else Kind.JOINT
    has_object = bool(next_kinds & {*_PARTIES, *_OPENERS}) and not (
        after and after.is_a(Kind.OWNER) and after.text.startswith("on ")
    )
    is_prenominal = bool(next_kinds & {Kind.CARD, Kind.NOUN, Kind.KEYWORD, Kind.CLASSIFICATION, Kind.STATE}) or bool(
        after and after.value == "stats"
    )
    wants_a_verb = (
        follows is Kind.MODAL
        or (follows is Kind.PLAYER and before is not None and before.text != "im")
        or bool(before and before.text == "to")
    )
    has_object = has_object and follows not in _OPENERS
    wants_a_verb = wants_a_verb or is_awaited
    guess = 1.5 * token.unlikely
    match token.kind:
        case Kind.VERB:
            guess += 1.2 * (follows in _OPENERS) - 0.7 * bool(token.needs) - 0.8 * wants_a_verb + 0.3 * (not has_object)
            guess += 3.0 * (
                token.text.split()[0] in ("do", "does", "did")
                and follows in (Kind.JOINT, Kind.ASKS, Kind.UNIT, Kind.TAG)
            )
            is_state = (token.ending == "ed" and token.value in ("exerted", "takes_damage")) or token.text == "ready"
            guess += 2.0 * (
                is_state
                and not has_object
                and not wants_a_verb
                and not (before and before.text.startswith(("get", "got")))
            )
            guess += 2.5 * (
                token.text in ("damage", "ink")
                and (follows in (Kind.ASKS, Kind.UNIT, *_OPENERS) or (follows is Kind.JOINT and not has_object))
            )
            guess += 1.5 * (token.text == "does" and has_object) - 0.8 * (token.value == "support" and has_object)
            guess += 3.0 * (stem(token.text) == "get" and bool(after and after.ending == "ed"))
            guess += 1.5 * (token.to_subject and token.needs != "number" and bool(next_kinds & {Kind.CARD, Kind.NOUN}))
        case Kind.JOINT if token.value == "that":
            is_relative = follows in (Kind.CARD, Kind.NOUN, Kind.UNIT, Kind.KEYWORD) and not next_kinds & {
                Kind.CARD,
                Kind.JOINT,
            }
            guess += -0.7 if is_relative else 3.0
        case Kind.HELPER if token.value == "be":
            guess -= 2.0 * (token.unlikely and bool(after and after.ending == "ed"))
        case Kind.PREPOSITION | Kind.ZONE:
            guess += 0.5 * (token.value == "there")
        case Kind.STATE:
            guess += 2.0 * is_awaited
            guess += (
                1.0 * (has_object and not is_prenominal)
                + 1.0 * wants_a_verb
                + 1.0 * bool(before and before.text.startswith(("get", "got")))
            )
            guess += 1.5 * (
                token.value in ("shifted", "boosted", "attacking", "defending", "fresh")
                and not (is_prenominal and follows in (*_OPENERS, Kind.JOINT))
            )
        case Kind.OWNER | Kind.DETERMINER:
            guess += 2.0 * (
                not next_kinds
                & {
                    Kind.CARD,
                    Kind.NOUN,
                    Kind.UNIT,
                    Kind.KEYWORD,
                    Kind.STATE,
                    Kind.ABILITY,
                    Kind.CLASSIFICATION,
                    Kind.DETERMINER,
                    Kind.UNKNOWN,
                    Kind.FILLER,
                    Kind.PLAYER,
                }
            )
            guess -= 0.2
        case Kind.KEYWORD if not token.numbers and token.value in ("Challenger", "Singer"):
            guess += 2.0 * (follows is Kind.UNIT or bool(before and before.text == "the"))
        case Kind.NOUN if token.value == "one":
            guess += 3.0 * (is_prenominal or bool(after and after.value == "other"))
        case Kind.UNIT if token.value == "cost":
            guess -= 1.8 * (token.unlikely and follows is Kind.UNIT)
        case Kind.FILLER | Kind.TAG:
            guess += 0.4 if token.kind is Kind.FILLER else 2.0 * bool(after and after.kind is not Kind.JOINT)
        case Kind.ASKS:
            guess += 2.0 * (follows in _PARTIES) + 3.0 * (
                follows in (Kind.VERB, *_PARTIES) and token.text.startswith("which")
            )
        case Kind.HELPER if token.value == "do":
            guess += 2.0 * wants_a_verb
    return guess


def _unit(draft: Draft, place: int, is_asked: bool) -> Token | None:
    """The unit or keyword that a verb goes with: "deals 2 damage", "how much lore do I get?" """
    verb, clause = draft.tokens[place], draft.clause(place)
    kind = Kind.KEYWORD if verb.needs == "keyword" else Kind.UNIT
    near = [
        (k, token)
        for k, token in draft.free(clause, kind)
        if k > place or (is_asked and kind is Kind.UNIT) or verb.ending == "ed" or k == place - 1
    ]
    near = [
        (k, t)
        for k, t in near
        if (verb.needs in ("keyword", t.value) if verb.needs else asking.takes(verb.value, t.value))
    ]
    options: list[tuple[str, tuple[int, Token] | None, float]] = []
    for k, token in sorted(near, key=lambda pair: abs(pair[0] - place - 0.1)):
        is_a_fact = draft.parse.prepositions[k] == "with" or draft.token(k - 1).is_a(Kind.HELPER, "have")
        is_a_fact = is_a_fact and verb.value not in ("pays", "play") and token.value != "drops"
        options.append(
            (f"{token.value} {is_a_fact}", (k, token), 0.3 * len(options) + 1.5 * is_a_fact - (token.value == "drops"))
        )
    options += [] if verb.needs else [("none", None, 0.7 * bool(options))]
    if not (found := draft.forks.pick("unit", options, verb.value)):
        return None
    draft.used.add(found[0])
    if verb.value in ("pays", "play") and found[1].value == "drops":
        draft.used.update(k for k, token in near if token.value == "ink")
    return found[1]


def _verb(draft: Draft, place: int, unit: Token | None, is_asked: bool) -> Verb:
    token, relations = draft.tokens[place], draft.relations(place)
    helped = any(draft.tokens[k].is_a(Kind.HELPER, "be") for k in draft.clause(place) if k < place)
    lacks_object = "object" not in relations.values() and "subject" not in [
        r for p, r in relations.items() if isinstance(p, str)
    ]
    is_passive = token.ending == "ed" and (helped or "by" in relations.values())
    if (
        token.ending == "ed"
        and not is_passive
        and lacks_object
        and token.value not in ("quest", "sing", "play", "shift", "move")
        and not token.to_subject
    ):
        is_passive = draft.forks.either("passive", 0.4, 0.4, token.value)
    draft.used.add(place)
    return Verb(place, token, unit, is_asked, is_passive, asking.is_noun(draft, place), relations, set())


def _tell(draft: Draft, verb: Verb) -> None:
    """A verb that isn't asked about says what is done, says what isn't, or only repeats a card's text."""
    token, parse = verb.token, draft.parse
    is_action = token.value in deeds.TURN_ACTIONS
    if _is_ruled_out(draft, verb):
        return
    if (
        token.value == "pays"
        and not verb.is_noun
        and verb.unit
        and verb.unit.value in ("ink", "drops")
        and _paid_with(draft, verb)
    ):
        return
    clause = parse.clauses[parse.clause_of[verb.place]]
    is_dropped = clause.asks and parse.clause_of[verb.place] != parse.asked
    is_purpose = parse.prepositions[verb.place] in ("to", "for") or verb.is_noun
    is_able = (
        any(draft.tokens[k].kind is Kind.MODAL for k in clause.places if k < verb.place)
        and parse.clause_of[verb.place] != parse.asked
    )
    repeats = (
        token.value in draft.echoes
        or stem(token.text.split()[0]) in draft.echoes
        or token.value in ("use", "applies", "triggers", "resolves")
    )
    repeats = repeats and (
        verb.amount is None or any(abs(verb.amount) in card_sense.numbers(card) for card in draft.cards.values())
    )
    repeats = repeats and not (token.unlikely and token.value in ("applies", "resolves", "triggers", "affected"))
    if is_action and is_able and draft.token(verb.place - 1).text == "able to":
        return
    is_aside = is_dropped or is_purpose or is_able
    echo = (0.8 if is_action else 0.0) if is_dropped else (0.3 if is_purpose else 0.8 if is_able else 1.5)
    context = token.value, f"{is_action} {repeats} {is_purpose} {is_dropped} {is_able}"
    # A turn action that is plainly told was done, whatever a card's text says.
    could_echo = is_dropped or (repeats and (is_aside or not is_action or token.unlikely))
    if could_echo and draft.forks.either("echo", echo, 1.0 * is_purpose, *context):
        pass
    elif token.value == "draws_for_turn" and not verb.is_noun:
        deeds.add(draft, Deed("start", verb.place, side=draft.player(verb, "subject", "carried")))
    elif token.value == "trade":
        happenings.trade(draft, verb)
    elif is_action:
        deed = deeds.turn_action(draft, verb)
        _pay(draft, verb, deed)
        draft.close(verb)
        _go_on(draft, verb, deed)
    else:
        happenings.tell(draft, verb, is_wished=is_purpose and parse.clause_of[verb.place] == parse.asked)
        draft.close(verb)


def _go_on(draft: Draft, verb: Verb, deed: Deed) -> None:
    """ "I play one, then another" """
    if verb.token.value not in ("play", "quest") or not deed.card:
        return
    others = [thing for thing in draft.with_company(deed.card, verb.place) if thing is not deed.card]
    for clause in draft.parse.clauses[draft.parse.clause_of[verb.place] + 1 :]:
        own = [k for k in clause.places if draft.tokens[k].kind not in (Kind.JOINT, Kind.TIME)]
        if (
            len(own) > 1
            or clause.joint not in ("then", "and")
            or not isinstance(thing := draft.parties.get(own[0] if own else -1), Thing)
        ):
            break
        others.append(thing)
    for thing in others:
        thing.side = thing.side or deed.side
        draft.cast.add(thing)
        draft.reading.deeds.append(Deed(deed.verb, max(thing.place, verb.place + 0.1), thing, side=deed.side))


def _is_ruled_out(draft: Draft, verb: Verb) -> bool:
    """ "Instead of questing", "I don't banish an item", "he can't be challenged"."""
    back = draft.before(verb.place, Kind.HELPER)
    if draft.token(back).is_a(Kind.NOT, "cant") and back not in draft.used and "cant" in draft.echoes:
        draft.used.add(back)
    elif not draft.is_denied(verb.place):
        return False
    elif verb.token.value not in deeds.TURN_ACTIONS and not asking.is_set_aside(draft, verb.place):
        happenings.decline(draft, verb)
    for party, relation in verb.relations.items():
        if relation == "object" and isinstance(party, Thing) and not party.card and party.place > verb.place:
            party.count = -1
    return True


def _paid_with(draft: Draft, verb: Verb) -> bool:
    """ "Paid with 2 ink and a drop" """
    cards = [party for party in verb.relations if isinstance(party, Thing)]
    if not cards or not verb.unit or verb.token.ending != "ed":
        return False
    deed = next((deed for deed in draft.reading.deeds if deed.verb in ("play", "move")), None)
    deed = deed or deeds.add(draft, Deed("play", cards[0].place, cards[0]))
    draft.cast.update([cards[0]] if deed.card is cards[0] else [])
    deed.drops = (verb.amount or 1) * (verb.unit.value == "drops")
    return True


def _pay(draft: Draft, verb: Verb, deed: Deed) -> None:
    if verb.unit and verb.unit.value == "drops":
        deed.drops = verb.amount or 1
    elif verb.amount is not None and verb.token.value in ("quest", "challenge"):
        what = What.GAINS_LORE if deed.verb == "quest" else What.DEALS_DAMAGE
        if deed.card and not deed.card.card:
            deed.card.facts["lore" if deed.verb == "quest" else "strength"] = verb.amount
        draft.reading.taken.append(Happening(what, deed.card, amount=verb.amount))


def _aim_without_a_verb(draft: Draft, verbs: list[int]) -> None:
    """ "Smash on their guy" """
    for place, target in list(draft.parties.items()):
        card = draft.parties.get(draft.before(place - 1, Kind.UNIT, Kind.ABILITY, Kind.TIME))
        is_aimed = draft.parse.prepositions[place] in ("on", "into", "at", "to") and isinstance(card, Thing)
        # An action's name can be a verb: "I Smash their guy", "he gets Smashed".
        for one, other in ((place - 1, place), (place + 2, place)):
            named = draft.parties.get(one)
            is_verb = one < other or draft.token(one - 1).is_a(Kind.HELPER, "be")
            if (
                is_verb
                and isinstance(named, Thing)
                and named.card
                and named.is_a("action")
                and one in draft.clause(place)
            ):
                card, is_aimed = named, not draft.parse.prepositions[one] and not any(one - 2 <= k < one for k in verbs)
                named.side = named.side or draft.speaker(one) * is_aimed
        has_a_verb = any(k < place and k in draft.clause(place) and not asking.is_noun(draft, k) for k in verbs)
        if (
            not is_aimed
            or not isinstance(target, Thing)
            or target is card
            or (has_a_verb and draft.parse.prepositions[place])
        ):
            continue
        assert isinstance(card, Thing)
        can_fight = card.is_a("character") and draft.parse.prepositions[place] == "into"
        has_aim = deeds.can_be_set_off(draft, card) and bool(card.card or card.is_a("action", "item"))
        options = [("no", "", 2.0)] + [("fight", "fight", 0.5)] * can_fight + [("aim", "aim", 0.0)] * has_aim
        match draft.forks.pick("aimed", options, card.type):
            case "fight":
                draft.cast.update([card, target])
                deeds.add(draft, deeds.challenge(place, card, target))
            case "aim":
                deeds.set_off(draft, card, card.place, "choose")
                deeds.aim(draft, card, *draft.with_company(target, place))


def _settle_the_rest(draft: Draft) -> None:
    """A named card that has no part yet is either just there, or is to be set off."""
    reading = draft.reading
    reading.things = [thing for thing in reading.things if thing.count >= 0 or thing in draft.cast]
    _place_visitors(draft)
    for thing in list(reading.things):
        thing.count = abs(thing.count)
        if thing.facts.get("fresh") and not any(deed.card is thing and deed.verb == "play" for deed in reading.deeds):
            reading.deeds.append(Deed("play", -1, thing))
        if thing.facts.get("shifted") and not any(deed.card is thing and deed.is_shift for deed in reading.deeds):
            if thing.card:
                reading.deeds.append(Deed("play", -2, thing, is_shift=True))
            elif not any(each.beneath is thing for each in reading.things):
                thing.facts.setdefault("under", 1)
        _take_up_the_fight(draft, thing)
        if not thing.card and thing not in draft.cast and thing.count and _is_bare(draft, thing):
            draft.forks.note("bare stand-in", 2.5)
        if thing in draft.cast or not thing.count or thing.zone not in ("", "play"):
            continue
        is_there = thing.zone == "play" or any(
            draft.tokens[k].is_a(Kind.HELPER, "have", "be") for k in draft.clause(thing.place)
        )
        has_verb = any(draft.tokens[k].kind is Kind.VERB for k in draft.clause(thing.place))
        if thing.is_a("action") and thing.type and (thing.card or not is_there):
            deeds.set_off(draft, thing, thing.place)
            draft.forks.note(f"idle action {bool(thing.card)}", 0.3 if thing.card else 2)
        elif (
            thing.card
            and deeds.can_be_set_off(draft, thing)
            and _could_matter(draft, thing)
            and draft.forks.either("set off", 2 if is_there else 0.8, 0.5, f"{is_there} {bool(reading.deeds)}")
        ):
            deeds.set_off(draft, thing, thing.place)
        else:
            is_stray = (
                has_verb and not is_there and not thing.at and not any(each.at is thing for each in reading.things)
            )
            draft.forks.note(
                f"idle {bool(thing.card)} {is_stray} {thing.type}", (1.5 if thing.card else 3) if is_stray else 0
            )


def _is_bare(draft: Draft, thing: Thing) -> bool:
    """Nothing is said of it, so it must have had a part that the reading has missed."""
    is_counted = any(part.value in ("number", "other", "only") for part in draft.token(thing.place).parts)
    return not (thing.facts or thing.keywords or thing.classifications or thing.zone or thing.at or is_counted)


def _could_matter(draft: Draft, thing: Thing) -> bool:
    """Whether setting a card off could be what the call leaves unsaid."""
    assert thing.card is not None
    asked = draft.reading.asked
    leaves_a_mark = bool({What.MODIFIED, What.COUNTS_AS, What.SAVES} & card_sense.card_does(thing.card))
    is_answer = bool(asked.about and asked.about.what in card_sense.card_does(thing.card))
    is_there = thing.zone == "play" or draft.parse.prepositions[thing.place] == "with"
    return not draft.reading.deeds or is_answer or (leaves_a_mark and not is_there)


def _place_visitors(draft: Draft) -> None:
    """A call that names a location usually means someone to be there."""
    reading = draft.reading
    visited = {deed.other for deed in reading.deeds} | {thing.at for thing in reading.things}
    for location in (t for t in reading.things if t.card and t.type == "location" and t not in visited):
        able = [
            t
            for t in reading.things
            if t.count and t.type == "character" and not t.at and t.side in ("", location.side or t.side)
        ]
        if able and draft.forks.either("is there", 0.5, 0.5):
            able[0].at = location


def _take_up_the_fight(draft: Draft, thing: Thing) -> None:
    """ "The attacker" is the one in the challenge that the call tells of."""
    for role, key in (("attacking", "card"), ("defending", "other")):
        if thing.facts.pop(role, 0):
            fights = [deed for deed in draft.reading.deeds if deed.verb == "challenge"]
            fight = fights[0] if fights else deeds.add(draft, deeds.challenge(thing.place, None, None))
            if getattr(fight, key) not in (None, thing) or thing is getattr(
                fight, "other" if key == "card" else "card"
            ):
                raise Unfit
            setattr(fight, key, thing)
            draft.cast.add(thing)


def _take_sides(draft: Draft) -> None:
    reading = draft.reading
    for deed in reading.deeds:
        if deed.verb == "turn" and deed.card:
            continue
        allies = [thing for thing in (deed.card, *(deed.singers or ())) if thing]
        if (
            deed is reading.asked.deed
            and deed.verb != "challenge"
            and not deed.side
            and not any(t.side for t in allies)
        ):
            deed.side = ME * bool(deed.other and deed.other.side)
            for thing in allies:
                thing.side = deed.side
        allies += [deed.other] if deed.other and deed.verb != "challenge" else []
        foe = deed.other if deed.verb == "challenge" else None
        side = next(
            (thing.side for thing in allies if thing.side), deed.side or (foe and foe.side and facing(foe.side))
        )
        if not side and (allies or foe):
            side = draft.forks.pick("doer", [(ME, ME, 0), (OPP, OPP, 0.3 if foe and not deed.card else 2.5)], deed.verb)
        for thing in allies:
            thing.side = thing.side or side or ME
        if foe:
            foe.side = foe.side or facing(side or ME)
        deed.side = side or ""
    for thing in sorted(reading.things, key=lambda each: bool(each.at or each.beneath)):
        partner = thing.at or thing.beneath or next((each for each in reading.things if each.at is thing), None)
        thing.side = (
            thing.side
            or (partner.side if partner else "")
            or next((t.side for t in draft.with_company(thing) if t.side), "")
        )
        if not thing.side and thing.count:
            thing.side = draft.forks.pick(
                "side", [(ME, ME, 0), (OPP, OPP, 1.2)], f"{bool(thing.card)} {thing in draft.cast}"
            )
        for deed in (deed for deed in reading.deeds if deed.verb == "turn" and deed.card is thing):
            deed.side = thing.side
        if partner and thing.count and partner.side not in ("", thing.side):
            raise Unfit
        if thing.facts.pop("only", 0) or not thing.count:
            sides = (
                [thing.side]
                if thing.side and not thing.card
                else [thing.side]
                if not thing.count and thing.side
                else _everywhere(draft, thing)
            )
            reading.closed.update(
                (side, thing.zone if thing.zone not in ("", "play") else thing.type) for side in sides
            )
    reading.things = [thing for thing in reading.things if thing.count]


def _everywhere(draft: Draft, thing: Thing) -> list[str]:
    return [thing.side] if thing.side and draft.forks.either("only on its side", 0.3, 0.3) else [ME, OPP]


def _account(draft: Draft) -> None:
    reading, parse = draft.reading, draft.parse
    for number, clause in enumerate(parse.clauses):
        is_chatter = not any(draft.tokens[k].kind in _OF_THE_GAME for k in clause.places) and number != parse.asked
        for place, token in () if is_chatter else draft.free(clause.places, *Kind):
            is_strange = token.kind is Kind.UNKNOWN and stem(token.text) not in draft.echoes
            is_pointed = token.is_a(Kind.JOINT, "before", "first", "or", "what_about") and _is_pointed(draft, place)
            is_pointed |= token.text == "both" and draft.token(place + 1).kind is Kind.JOINT
            is_pointed |= (
                token.kind is Kind.ASKS
                and parse.asked is not None
                and clause.sentence == parse.clauses[parse.asked].sentence
            )
            is_pointed |= token.is_a(Kind.DETERMINER, "other", "only") and draft.token(place + 1).kind not in (
                Kind.ABILITY,
                Kind.HELPER,
                Kind.THING,
            )
            if token.kind in _WEIGHTY or is_pointed or is_strange:
                reading.unread.append(token)
            elif token.kind in (Kind.MODAL, Kind.ZONE, Kind.ASKS, Kind.UNKNOWN):
                word = is_strange if token.kind is Kind.UNKNOWN else token.value
                draft.forks.note(f"unused {token.kind} {word} {number == parse.asked}", 0.5 + is_strange)
    verbs = [deed.verb for deed in reading.deeds]
    if len(set(verbs)) == len(verbs):
        # "A second character" means that there was a first.
        reading.unread += [part for token in draft.tokens for part in token.parts if part.text in ("a second", "third")]
    for clause in parse.clauses[(parse.asked or 0) + 1 :]:
        # "And on their Ward guy?" asks again, with something else in one of the roles.
        own = [draft.tokens[k] for k in clause.places if draft.tokens[k].kind is not Kind.JOINT]
        is_new_sentence = clause.sentence > parse.clauses[parse.asked or 0].sentence
        if (
            is_new_sentence
            and clause.joint == "and"
            and not any(token.kind in (Kind.VERB, Kind.HELPER) for token in own)
        ):
            reading.unread += own
    if reading.unread:
        draft.forks.note("unread", 5.0 * len(reading.unread))
    asked = reading.asked
    if not reading.is_whole:
        raise Unfit
    if asked.form in (Form.LEGAL, Form.CHOOSABLE) and not reading.deeds:
        raise Unfit


def _is_pointed(draft: Draft, place: int) -> bool:
    """ "Before" and "first" matter in a question, unless all that follows is the end of the turn."""
    parse = draft.parse
    clause = parse.clauses[parse.clause_of[place]]
    is_in_question = parse.asked is not None and clause.sentence >= parse.clauses[parse.asked].sentence
    only_passing = any(draft.tokens[k].value == "end_turn" for k in clause.places) or len(clause.places) == 1
    return is_in_question and not (draft.tokens[place].value == "before" and only_passing)
