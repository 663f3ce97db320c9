"""Reads a verb that isn't asked about: it says what is done, says what isn't, or only repeats a card's text."""

from __future__ import annotations

from grammar.calls.tokens import Kind, stem
from resolver.calls import card_sense, deeds, prices, repeats, roles, told_happenings, turn_actions, verbs
from resolver.calls.deeds import Do
from resolver.calls.draft import Draft, Verb
from resolver.calls.happenings import OF_ABILITIES
from resolver.calls.reading import Deed, Happening
from resolver.calls.verbs import TURN_ACTIONS, Sense
from resolver.situations.question import What


def read(draft: Draft, verb: Verb) -> None:
    if _is_ruled_out(draft, verb):
        _drop_its_objects(verb)
    elif prices.is_a_price(draft, verb):
        prices.pay(draft, verb)
    elif not _is_only_said(draft, verb):
        _do(draft, verb)
    else:
        verbs.drop_any_card(draft, verb.relations)


def _do(draft: Draft, verb: Verb) -> None:
    if verb.sense == What.DRAWS_FOR_TURN and not verb.is_noun:
        deeds.add(draft, Deed(Do.START, verb.place, side=verb.player("subject", "carried")))
    elif told_happenings.ends_a_fight(draft, verb):
        told_happenings.fight_out(draft, verb)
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


def _is_a_purpose(draft: Draft, verb: Verb) -> bool:
    return draft.parse.prepositions[verb.place] in ("to", "for") or verb.is_noun


def _is_only_said(draft: Draft, verb: Verb) -> bool:
    """Whether it belongs to an earlier question, or says what a card can do, and so nothing is done."""
    if verb.is_noun and _names_an_earlier_deed(draft, verb):
        return True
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


def _names_an_earlier_deed(draft: Draft, verb: Verb) -> bool:
    """As in "the challenge", once one has been told."""
    is_definite = draft.token(verb.place - 1).value == "the" and not verb.things("on", "into", "object")
    done = ("shift" if deed.is_shift else deed.verb for deed in draft.reading.deeds)
    return is_definite and verb.sense in done


def _repeats_a_card(draft: Draft, verb: Verb) -> bool:
    if verb.token.unlikely and verb.sense in (*OF_ABILITIES, What.AFFECTED):
        return False
    if verb.amount is not None and not any(abs(verb.amount) in card_sense.numbers(c) for c in draft.cards.values()):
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
