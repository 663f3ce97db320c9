"""Reads a verb that isn't asked about: it says what is done, says what isn't, or only repeats a card's text."""

from __future__ import annotations

from grammar.calls.tokens import Kind, stem
from resolver.calls.readings import card_sense, deeds, denied_deeds, roles, verbs
from resolver.calls.readings.deeds import Do
from resolver.calls.readings.draft import Draft, Verb
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Deed, Happening
from resolver.calls.readings.verbs import TURN_ACTIONS, Sense
from resolver.calls.told import paying, prices, repeats, told_happenings, turn_actions
from resolver.calls.told.happenings import OF_ABILITIES
from resolver.situations.question import What

_WISHING = ("want", "would like", "hop", "plan", "intend")
_BARRING = {"Reckless", "Adventurous"}


def read(draft: Draft, verb: Verb) -> None:
    if _is_ruled_out(draft, verb):
        _drop_its_objects(verb)
    elif paying.is_a_price(draft, verb):
        paying.pay(draft, verb)
    elif not _is_only_said(draft, verb):
        _do(draft, verb)
    else:
        verbs.drop_any_card(draft, verb.relations)


def _do(draft: Draft, verb: Verb) -> None:
    if verb.sense == What.DRAWS_FOR_TURN and not verb.is_noun:
        if verb.token.unlikely and _is_a_purpose(draft, verb):
            raise Unfit
        deeds.add(draft, Deed(Do.START, verb.place, side=verb.player("subject", "carried")))
    elif told_happenings.ends_a_fight(draft, verb):
        told_happenings.fight_out(draft, verb)
    elif verb.sense == Sense.CHOOSE and verb.player("object") and not verb.things("object"):
        told_happenings.pick_a_player(draft, verb)
    elif verb.sense == Sense.SUFFERS:
        told_happenings.suffer(draft, verb)
    elif verb.sense in TURN_ACTIONS:
        deed = turn_actions.read(draft, verb)
        _take_the_amount(draft, verb, deed)
        roles.close(draft, verb)
        repeats.go_on(draft, verb, deed)
    else:
        told_happenings.read(draft, verb, is_wished=_is_a_purpose(draft, verb) and draft.is_in_question(verb.place))
        roles.close(draft, verb)


def _is_ruled_out(draft: Draft, verb: Verb) -> bool:
    """As in "instead of questing", "I don't draw" and "he can't be challenged". Uses up the word that says so."""
    back = draft.before(verb.place, Kind.HELPER)
    if draft.token(back).is_a(Kind.NOT, "cant") and back not in draft.used and _has_a_reason(draft, verb):
        draft.used.add(back)
        return True
    if denied_deeds.is_a_refusal(draft, draft.before(verb.place, Kind.PREPOSITION, Kind.DETERMINER)):
        return verb.sense not in TURN_ACTIONS
    lead_up = [draft.tokens[k] for k in draft.lead_up(verb.place)]
    if [token.text for token in lead_up if token.kind is not Kind.JOINT or token.value == "comma"] == ["to"]:
        # All that is left of "I don't want to".
        return verb.sense in TURN_ACTIONS and not draft.token(draft.clause(verb.place).stop).is_a(Kind.JOINT, "comma")
    if not draft.is_denied(verb.place):
        return False
    if verb.sense not in TURN_ACTIONS and not verbs.is_set_aside(draft, verb.place):
        told_happenings.decline(draft, verb)
    return True


def _has_a_reason(draft: Draft, verb: Verb) -> bool:
    """Whether what "can't" be done is barred by something that the call already has."""
    is_barred = draft.has(Kind.STATE, "drying") or any(t.keywords.keys() & _BARRING for t in draft.reading.things)
    is_other = verb.sense in (Sense.QUEST, Sense.CHALLENGE) and not draft.places(
        draft.question.places, Kind.VERB, verb.sense
    )
    return "cant" in draft.echoes or (is_barred and is_other)


def _drop_its_objects(verb: Verb) -> None:
    """A negative count marks a stand-in that stays on the table only if it gets another part."""
    for thing in verb.things("object"):
        if not thing.card and thing.place > verb.place:
            thing.count = -1


def _is_a_purpose(draft: Draft, verb: Verb) -> bool:
    # The word may have gone into the verb before, as in "exert to draw".
    before = draft.token(verb.place - 1)
    follows_its_price = before.is_a(Kind.VERB, Sense.USE) and before.text.endswith(" to")
    preposition = "to" if follows_its_price else draft.parse.prepositions[verb.place]
    is_an_occasion = preposition == "for" and verb.token.ending == "ing" and verb.sense in TURN_ACTIONS
    earlier = draft.places(draft.lead_up(verb.place), Kind.VERB)
    is_an_occasion |= any(prices.exerted_for(draft, k) == verb.place for k in earlier)
    return (preposition in ("to", "for") and not is_an_occasion) or verb.is_noun


def _is_only_said(draft: Draft, verb: Verb) -> bool:
    """Whether it belongs to an earlier question, or says what a card can do, and so nothing is done."""
    if (verb.is_noun and _names_an_earlier_deed(draft, verb)) or _gives_what_it_has(draft, verb):
        return True
    if prices.exerted_for(draft, verb.place) is not None or _names_what_is_asked(draft, verb):
        return True
    is_of_an_item = any(thing.card and thing.type == "item" for thing in verb.things("subject"))
    if verb.token.text == "move" and is_of_an_item and What.MOVED in draft.echoes and not verb.things("object"):
        # "That item's free move" is its ability.
        return True
    if verb.token.text == "shift cost" and not draft.is_in_question(verb.place):
        return True
    is_action, is_purpose = verb.sense in TURN_ACTIONS, _is_a_purpose(draft, verb)
    is_elsewhere = not draft.is_in_question(verb.place)
    is_dropped = is_elsewhere and draft.parse.clause_at(verb.place).asks
    modal = _modal(draft, verb.place) if is_elsewhere else ""
    is_able = bool(modal)
    if is_action and not is_dropped and modal in ("able to", "can", "could"):
        return True
    if not is_action and not is_dropped and modal.startswith(_WISHING):
        return True
    is_printed = _repeats_a_card(draft, verb)
    # What is plainly told was done, whatever a card's text says.
    is_to_a_named_card = bool(verb.player("subject")) and any(thing.card for thing in verb.things("object"))
    if is_to_a_named_card and not (is_purpose or is_able or is_dropped):
        return False
    is_doubtful = verb.token.unlikely and not verb.things("by")
    is_plainly_done = (is_action or _is_narrated(draft, verb)) and not (is_purpose or is_able or is_doubtful)
    if is_dropped:
        cost = 0.8 if is_action else 0.0
    elif is_able and is_action and draft.places(draft.question.places, Kind.VERB, verb.sense):
        # It is what the player would like to do, and the question goes on about it.
        cost = 0.8
    elif is_printed and not is_plainly_done:
        # A card's text doesn't say whose card, or which.
        is_specific = any(thing.card or thing.side or thing.facts for thing in verb.things("object"))
        cost = (0.3 if is_purpose else 0.8 if is_able else 1.5) + 2 * is_specific
    else:
        return False
    context = verb.sense, f"{is_action} {is_printed} {is_purpose} {is_dropped} {is_able}"
    return draft.forks.either("echo", cost, 1.0 * is_purpose, *context)


def _names_what_is_asked(draft: Draft, verb: Verb) -> bool:
    """In "does his draw trigger?", neither the draw nor the triggering is taken for granted."""
    if not draft.is_in_question(verb.place):
        return False
    follows_a_noun = draft.token(verb.place - 1).kind is Kind.VERB and verbs.is_noun(draft, verb.place - 1)
    if verb.sense == What.TRIGGERS and follows_a_noun and not verb.token.ending and verb.place - 1 in draft.used:
        raise Unfit
    asks_of_an_ability = draft.places(draft.question.places, Kind.VERB, What.TRIGGERS, What.APPLIES)
    is_printed = any(verb.sense in card_sense.card_does(card) for card in draft.cards.values())
    is_bare = not verb.things("object", "on", "into") and verb.sense not in TURN_ACTIONS
    return verb.is_noun and is_printed and is_bare and bool(asks_of_an_ability) and _is_its_number(draft, verb)


def _is_its_number(draft: Draft, verb: Verb) -> bool:
    unit = verb.unit
    return not unit or verb.amount is None or any(card_sense.could_give(card, unit) for card in draft.cards.values())


def _is_narrated(draft: Draft, verb: Verb) -> bool:
    """A card's text is repeated in the present tense, and with no "then I ..." after it."""
    is_past = (
        verb.token.ending == "ed" and not verb.is_passive and verb.token.text.split()[0] not in ("hit", "put", "hurt")
    )
    stop = draft.clause(verb.place).stop
    goes_on = any(
        draft.token(k).text.endswith("then") and draft.token(k + 1).kind is Kind.PLAYER for k in (stop, stop + 1)
    )
    is_by_a_card = any(thing.card for thing in verb.things("subject"))
    return is_by_a_card and (is_past or goes_on or verb.is_passive) and not draft.is_in_question(verb.place)


def _modal(draft: Draft, place: int) -> str:
    """The word that governs a verb. In "he can quest and challenge", it governs both."""
    is_joined = draft.token(place - 1).is_a(Kind.JOINT, "and") and place > 1 and not draft.tokens[place].ending
    places = draft.clause(place - 2) if is_joined and not draft.is_in_question(place - 2) else draft.lead_up(place)
    return next((draft.tokens[k].text for k in draft.places(places, Kind.MODAL)), "")


def _gives_what_it_has(draft: Draft, verb: Verb) -> bool:
    """In "I gave my 2/2 Rush", the keyword is already one of the words for the character."""
    is_given = verb.token.text.startswith(("giv", "gave")) and not verb.unit and not verb.things("subject", "with")
    ends_so = [part.kind for part in draft.token(verb.place + 1).parts[-1:]] == [Kind.KEYWORD]
    return is_given and ends_so and not draft.has(Kind.TIME, "turn", "next_turn", "last_turn")


def _names_an_earlier_deed(draft: Draft, verb: Verb) -> bool:
    """As in "the challenge", once one has been told."""
    is_definite = draft.token(verb.place - 1).value == "the" and not verb.things("on", "into", "object")
    done = ("shift" if deed.is_shift else deed.verb for deed in draft.reading.deeds)
    return is_definite and verb.sense in done


def _repeats_a_card(draft: Draft, verb: Verb) -> bool:
    if verb.token.unlikely and verb.sense in (*OF_ABILITIES, What.AFFECTED, What.PLAYED):
        return False
    if not _is_its_number(draft, verb):
        return False
    is_printed = verb.sense in draft.echoes or stem(verb.token.text.split()[0]) in draft.echoes
    return is_printed or verb.sense in (Sense.USE, *OF_ABILITIES)


def _take_the_amount(draft: Draft, verb: Verb, deed: Deed) -> None:
    """As in "quests for 3"."""
    if verb.amount is not None and verb.sense in (Sense.QUEST, Sense.CHALLENGE):
        what, stat = (What.GAINS_LORE, "lore") if deed.verb == Do.QUEST else (What.DEALS_DAMAGE, "strength")
        if deed.card and not deed.card.card:
            deed.card.facts[stat] = verb.amount
        draft.reading.taken.append(Happening(what, deed.card, amount=verb.amount))
