"""Reads a verb that isn't asked about: it says what is done, says what isn't, or only repeats a card's text."""

from __future__ import annotations

from grammar.calls.tokens import Kind, stem
from resolver.calls import abilities, card_sense, deeds, roles, told_happenings, turn_actions, verbs
from resolver.calls.deeds import Do
from resolver.calls.draft import Draft, Verb
from resolver.calls.happenings import OF_ABILITIES
from resolver.calls.reading import Deed, Happening, Thing
from resolver.calls.verbs import TURN_ACTIONS, Sense
from resolver.situations.question import What


def read(draft: Draft, verb: Verb) -> None:
    if _is_ruled_out(draft, verb):
        _drop_its_objects(verb)
    elif _is_a_payment(verb):
        _pay(draft, verb)
    elif not _is_only_said(draft, verb):
        _do(draft, verb)


def _do(draft: Draft, verb: Verb) -> None:
    if verb.sense == What.DRAWS_FOR_TURN and not verb.is_noun:
        deeds.add(draft, Deed(Do.START, verb.place, side=verb.player("subject", "carried")))
    elif verb.sense == Sense.TRADE:
        told_happenings.trade(draft, verb)
    elif verb.sense in TURN_ACTIONS:
        deed = turn_actions.read(draft, verb)
        _take_the_amount(draft, verb, deed)
        roles.close(draft, verb)
        _go_on(draft, verb, deed)
    else:
        told_happenings.read(draft, verb, is_wished=_is_a_purpose(draft, verb) and draft.is_in_question(verb.place))
        roles.close(draft, verb)


def _is_ruled_out(draft: Draft, verb: Verb) -> bool:
    """As in "instead of questing", "I don't draw" and "he can't be challenged". Uses up the word that says so."""
    back = draft.before(verb.place, Kind.HELPER)
    if draft.token(back).is_a(Kind.NOT, "cant") and back not in draft.used and "cant" in draft.echoes:
        draft.used.add(back)
        return True
    if not draft.is_denied(verb.place):
        return False
    if verb.sense not in TURN_ACTIONS and not verbs.is_set_aside(draft, verb.place):
        told_happenings.decline(draft, verb)
    return True


def _drop_its_objects(verb: Verb) -> None:
    """A negative count marks a stand-in that stays on the table only if it gets another part."""
    for thing in verb.things("object"):
        if not thing.card and thing.place > verb.place:
            thing.count = -1


def _is_a_payment(verb: Verb) -> bool:
    """As in "paid with a drop"."""
    is_paid = verb.sense == What.PAYS and verb.token.ending == "ed" and not verb.is_noun
    return is_paid and verb.measure in ("ink", "drops") and bool(verb.things())


def _pay(draft: Draft, verb: Verb) -> None:
    card, paid_for = verb.things()[0], deeds.of(draft, Do.PLAY, Do.MOVE)
    deed = paid_for[0] if paid_for else deeds.add(draft, Deed(Do.PLAY, card.place, card))
    if deed.card is card:
        draft.cast.add(card)
    deed.drops = (verb.amount or 1) if verb.measure == "drops" else 0


def _is_a_purpose(draft: Draft, verb: Verb) -> bool:
    return draft.parse.prepositions[verb.place] in ("to", "for") or verb.is_noun


def _is_only_said(draft: Draft, verb: Verb) -> bool:
    """Whether it belongs to an earlier question, or says what a card can do, and so nothing is done."""
    is_action, is_purpose = verb.sense in TURN_ACTIONS, _is_a_purpose(draft, verb)
    is_elsewhere = not draft.is_in_question(verb.place)
    is_dropped = is_elsewhere and draft.parse.clause_at(verb.place).asks
    is_able = is_elsewhere and bool(draft.places(draft.lead_up(verb.place), Kind.MODAL))
    if is_action and is_able and draft.token(verb.place - 1).text == "able to":
        return True
    repeats = _repeats_a_card(draft, verb)
    # A turn action that is plainly told was done, whatever a card's text says.
    is_plainly_done = is_action and not (is_purpose or is_able or verb.token.unlikely)
    if is_dropped:
        cost = 0.8 if is_action else 0.0
    elif repeats and not is_plainly_done:
        cost = 0.3 if is_purpose else 0.8 if is_able else 1.5
    else:
        return False
    context = verb.sense, f"{is_action} {repeats} {is_purpose} {is_dropped} {is_able}"
    return draft.forks.either("echo", cost, 1.0 * is_purpose, *context)


def _repeats_a_card(draft: Draft, verb: Verb) -> bool:
    if verb.token.unlikely and verb.sense in (*OF_ABILITIES, What.AFFECTED):
        return False
    if verb.amount is not None and not any(abs(verb.amount) in card_sense.numbers(c) for c in draft.cards.values()):
        return False
    is_printed = verb.sense in draft.echoes or stem(verb.token.text.split()[0]) in draft.echoes
    return is_printed or verb.sense in (Sense.USE, *OF_ABILITIES)


def _take_the_amount(draft: Draft, verb: Verb, deed: Deed) -> None:
    """As in "play it with 2 drops" and "quests for 3"."""
    if verb.measure == "drops":
        deed.drops = verb.amount or 1
    elif verb.amount is not None and verb.sense in (Sense.QUEST, Sense.CHALLENGE):
        what, stat = (What.GAINS_LORE, "lore") if deed.verb == Do.QUEST else (What.DEALS_DAMAGE, "strength")
        if deed.card and not deed.card.card:
            deed.card.facts[stat] = verb.amount
        draft.reading.taken.append(Happening(what, deed.card, amount=verb.amount))


def _go_on(draft: Draft, verb: Verb, deed: Deed) -> None:
    """In "I play one, then another", one verb is two deeds."""
    if verb.sense not in (Sense.PLAY, Sense.QUEST) or not deed.card:
        return
    others = [thing for thing in draft.with_company(deed.card, verb.place) if thing is not deed.card]
    for clause in draft.parse.clauses[draft.parse.clause_of[verb.place] + 1 :]:
        words = [k for k in clause.places if draft.tokens[k].kind not in (Kind.JOINT, Kind.TIME)]
        thing = draft.thing_at(words[0]) if len(words) == 1 else None
        if not thing or clause.joint not in ("then", "and"):
            break
        others.append(thing)
    for thing in others:
        thing.side = thing.side or deed.side
        draft.cast.add(thing)
        draft.reading.deeds.append(Deed(deed.verb, max(thing.place, verb.place + 0.1), thing, side=deed.side))


def aim_without_a_verb(draft: Draft) -> None:
    """As in "that song on their character"."""
    for place, target in draft.parties.items():
        card = _aimed_at(draft, place)
        has_a_verb = any(not verbs.is_noun(draft, k) for k in draft.places(draft.lead_up(place), Kind.VERB))
        is_the_verbs = has_a_verb and draft.parse.prepositions[place]
        if card and isinstance(target, Thing) and card is not target and not is_the_verbs:
            _aim(draft, card, target, place)


def _aimed_at(draft: Draft, place: int) -> Thing | None:
    """The card that is aimed at the party at a place. An action that stands as a verb is given its player."""
    card = None
    if draft.parse.prepositions[place] in abilities.AIMING:
        card = draft.thing_at(draft.before(place - 1, Kind.UNIT, Kind.ABILITY, Kind.TIME))
    # An action's name can be a verb, either in front of its target or, as a passive, after it.
    is_passive = draft.token(place + 1).is_a(Kind.HELPER, "be")
    for k in (place - 1, place + 2) if is_passive else (place - 1,):
        action = draft.thing_at(k)
        if action and action.card and action.is_a("action") and k in draft.clause(place):
            follows_a_verb = Kind.VERB in (draft.token(k - 2).kind, draft.token(k - 1).kind)
            card = None if follows_a_verb or draft.parse.prepositions[k] else action
            if card:
                card.side = card.side or draft.speaker(k)
    return card


def _aim(draft: Draft, card: Thing, target: Thing, place: int) -> None:
    options = [("no", "no", 2.0)]
    if card.is_a("character") and draft.parse.prepositions[place] == "into":
        options.append(("fight", "fight", 0.5))
    if abilities.can_be_set_off(draft, card) and (card.card or card.is_a("action", "item")):
        options.append(("aim", "aim", 0.0))
    match draft.forks.pick("aimed", options, card.type):
        case "fight":
            draft.cast.update([card, target])
            deeds.add(draft, deeds.challenge(place, card, target))
        case "aim":
            abilities.set_off(draft, card, card.place, Sense.CHOOSE)
            abilities.aim(draft, card, *draft.with_company(target, place))
