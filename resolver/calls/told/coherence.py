"""Looks over a finished reading: mends what its sides have put wrong, and notes what is a strange thing to tell."""

from __future__ import annotations

from itertools import pairwise

from grammar.calls.tokens import Kind, stem
from resolver.calls.readings import abilities, card_sense, denied_deeds
from resolver.calls.readings.deeds import LAST, TURN_ACTIONS, Do, is_done_to, is_in, last_of
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Asked, Deed, Happening, Thing
from resolver.calls.readings.verbs import Sense
from resolver.calls.told import asked_steps, paying
from resolver.scenes.scene import ME, OPP
from resolver.situations.question import Form, What

_OF_A_TARGET = (
    What.TAKES_DAMAGE, What.DEALS_DAMAGE, What.BANISHED, What.MODIFIED, What.COUNTS_AS, What.STRENGTH, What.DAMAGE,
    What.READIED, What.EXERTED, What.IS_EXERTED, What.HEALED, What.LEAVES_PLAY, What.TO_HAND, What.TO_DECK,
    What.TO_INKWELL,
)  # fmt: skip
_GOING = (What.DISCARDS, What.TO_DISCARD, What.TO_INKWELL, What.TO_DECK)
_WITH_A_CARD = (Sense.QUEST, Sense.INK, Sense.USE, Sense.BOOST, Sense.MOVE)
_OF_SOME_CARD = (What.BANISHED, What.TAKES_DAMAGE)
# The types of card that it can't happen to, which a pronoun therefore doesn't mean.
_NEVER = {What.READIED: ("location",), What.TAKES_DAMAGE: ("item",)}


def weigh(draft: Draft) -> None:
    if any(_is_a_lost_verb(draft, place) for place in draft.places(draft.everywhere, Kind.UNIT, "ink", "damage")):
        raise Unfit
    if _asks_what_nobody_would(draft, draft.reading.asked) or _goes_nowhere(draft) or paying.is_unsound(draft):
        raise Unfit
    for place in draft.places(draft.everywhere, Kind.STATE, "exerted", "damaged"):
        if draft.token(place + 1).text == "by" and draft.thing_at(place + 2):
            draft.forks.note("state with an agent", 2.5)
    deeds = draft.reading.deeds
    for before, deed in pairwise(deeds):
        _weigh_the_turn(draft, before, deed)
    for deed in deeds:
        if deed.verb == Do.PLAY and deed.card and deed.card.zone == "play" and not deed.card.is_a("action"):
            draft.forks.note("played though in play", 1.5)
    _weigh_the_replay(draft)
    asked_steps.weigh(draft)
    denied_deeds.settle(draft)
    paying.mark_plain_plays(draft)
    about = draft.reading.asked.about
    if about and about.what is What.PLAYED and any(_is_by_it_in_play(deed, about.card) for deed in deeds):
        draft.forks.note("asked to play what is in play", 3)
    if about and about.card and deeds:
        _weigh_the_subject(draft, deeds[-1], about, about.card)
    _weigh_the_question(draft, draft.reading.asked)
    if asked := draft.reading.asked.deed:
        _weigh_the_doer(draft, asked)
        _keep_the_asker(draft, asked)


def _is_a_lost_verb(draft: Draft, place: int) -> bool:
    """Between a player and a card, as in "I ink him", or in "I play her then ink", the word is no noun."""
    is_bare, after = not draft.tokens[place].numbers, draft.token(place + 1).kind
    ends_a_play = draft.token(place - 2).is_a(Kind.VERB, Sense.PLAY) and draft.token(place - 1).kind is Kind.THING
    ends_a_play |= draft.token(place - 1).is_a(Kind.JOINT, "then") and draft.token(place - 2).kind is Kind.THING
    if is_bare and ends_a_play and after is Kind.JOINT and draft.tokens[place].text == "ink":
        return not draft.is_in_question(place)
    return is_bare and draft.token(place - 1).kind is Kind.PLAYER and after in (Kind.THING, Kind.PRONOUN)


def _asks_what_nobody_would(draft: Draft, asked: Asked) -> bool:
    about, question = asked.about, draft.question.places
    if asked.deed and asked.form is Form.LEGAL:
        # In "I want to do that before passing. Can I?", the passing only says when.
        place = int(asked.deed.place % LAST)
        is_a_deadline = asked.deed.verb == Do.END_TURN and draft.token(place - 1).is_a(Kind.JOINT, "before")
        return is_a_deadline and draft.token(place).ending == "ing"
    if not about:
        return False
    pairs = [(draft.tokens[k], draft.token(k + 1)) for k in question]
    if about.what in (What.MODIFIED, What.APPLIES):
        # To "keep using" a card is to use it again.
        return any(word.text in ("keep", "keeps") and after.text == "using" for word, after in pairs)
    if about.card and draft.token(about.card.place + 1).text == "pays":
        # Players pay. A card that "pays 2" yields it.
        return about.what in (What.PAYS, What.STRENGTH)
    places = [k for k, thing in draft.things_in(question) if thing is about.card]
    if about.what is What.PLAYED:
        # That it can be played doesn't show that it is free, unless a card says so.
        is_free = any(word.kind is Kind.VERB and "free" in word.text for word, _ in pairs)
        is_by_me = any(draft.speaker(k) == ME and draft.tokens[k].kind is Kind.PRONOUN for k in places)
        is_theirs = bool(about.card and about.card.side == OPP)
        return (is_free and stem("free") not in draft.echoes) or (is_by_me and is_theirs)
    is_named = any(draft.tokens[k].kind is Kind.THING and draft.tokens[k].value != "one" for k in places)
    return bool(about.card and not is_named and about.card.type in _NEVER.get(about.what, ()))


def _goes_nowhere(draft: Draft) -> bool:
    """In "can that item move him to their location?", it isn't enough that he can be picked."""
    reading = draft.reading
    if reading.asked.form is not Form.CHOOSABLE or not draft.places(draft.question.places, Kind.VERB, Sense.MOVE):
        return False
    things = draft.things_in(draft.question.places)
    theirs = [thing for k, thing in things if thing.side == OPP or draft.token(k - 1).is_a(Kind.PLAYER, OPP)]
    return any(thing.type == "location" and thing is not reading.asked.chosen for thing in theirs)


def _weigh_the_replay(draft: Draft) -> None:
    """The card that is played again is the one that went back to hand."""
    returned = {each.card for each in draft.reading.told if each.what is What.TO_HAND and each.card}
    is_replayed = any(token.text.startswith(("replay", "recast")) for token in draft.tokens)
    if (
        is_replayed
        and returned
        and not any(deed.verb == Do.PLAY and deed.card in returned for deed in draft.reading.deeds)
    ):
        draft.forks.note("replays another card", 2.5)


def _weigh_the_subject(draft: Draft, last: Deed, about: Happening, card: Thing) -> None:
    """Whether the question is about the card that did the last deed, or the one that it was done to."""
    is_in_return = any(draft.tokens[k].text.endswith(" back") for k in draft.places(draft.question.places, Kind.VERB))
    if is_in_return and about.what is What.TAKES_DAMAGE:
        draft.forks.note(f"hit back at the doer={card is last.card}", 2.5 * is_done_to(last, card))
    elif about.what in _OF_SOME_CARD and last.verb == Do.CHALLENGE and (fights := _fights_of(draft, card)):
        _weigh_the_victim(draft, fights[-1], about)
    elif about.what in _OF_A_TARGET and _is_asked_of_the_aimer(draft, card):
        draft.forks.note(f"asked of the aimer {about.what}", 1.5)
    elif last.card is card and last.verb in (Do.PLAY, Do.CAUSE, Do.ACTIVATE) and _does_it_to_others(draft, card, about):
        draft.forks.note("asked of the card that does it", 1.5)


def _does_it_to_others(draft: Draft, card: Thing, about: Happening) -> bool:
    """And the question, which doesn't name it, could be about one of those."""
    if not card.card or about.what not in card_sense.card_does(card.card) - card_sense.does_to_itself(card.card):
        return False
    words = [draft.tokens[k] for k, thing in draft.things_in(draft.question.places) if thing is card]
    has_company = any(thing is not card and thing.type == card.type for thing in draft.reading.things)
    return about.what in _OF_A_TARGET and has_company and all(word.value in ("he", "it") for word in words)


def _fights_of(draft: Draft, card: Thing) -> list[Deed]:
    return [deed for deed in draft.reading.deeds if deed.verb == Do.CHALLENGE and is_in(deed, card)]


def _weigh_the_victim(draft: Draft, fight: Deed, about: Happening) -> None:
    """With "does it die?", the defender is meant sooner than the attacker, unless the numbers told say otherwise."""
    victim = about.card
    foe = fight.other if victim is fight.card else fight.card
    words = [draft.tokens[k] for k in draft.question.places if k in draft.parties]
    if not (victim and foe) or any(word.value not in ("it", "he") for word in words):
        return
    if all(word.text == "it" for word in words):
        attacks = victim is fight.card
        draft.forks.note(f"victim attacks={attacks}", 0.7 * attacks)
    lead = _told_of_the_blow(fight, foe, victim) - _told_of_the_blow(fight, victim, foe)
    draft.forks.note(f"blow told {max(min(lead, 1), -1)}", 1.5 * (lead < 0))


def _told_of_the_blow(fight: Deed, striker: Thing, struck: Thing) -> int:
    """How many of the things that bear on it the call has troubled to say."""
    is_stronger = striker is fight.card and "Challenger" in striker.keywords
    is_lopsided = "strength" in striker.facts and "willpower" not in striker.facts
    is_tough = "willpower" in struck.facts and "strength" not in struck.facts
    return sum([is_stronger, is_lopsided, is_tough, "Resist" in struck.keywords, "damage" in struck.facts])


def _weigh_the_question(draft: Draft, asked: Asked) -> None:
    """A card that is gone does nothing more, and "does it kill?" isn't whether anything at all dies."""
    gone = {each.card for each in draft.reading.told if each.what in _GOING}
    deed = asked.deed
    if deed and deed.verb == Do.QUEST and deed.card and not deed.card.card and deed.card.zone not in ("", "play"):
        # The scene would put it into play first.
        raise Unfit
    if deed and deed.verb in (Do.QUEST, Do.CHALLENGE) and {deed.card, deed.other} & gone - {None}:
        draft.forks.note("done by a card that is gone", 3)
    about, chosen = asked.about, asked.chosen
    if isinstance(chosen, Thing) and about and chosen is not about.by and _is_asked_of_the_aimer(draft, chosen):
        draft.forks.note("asked to choose the aimer", 1.5)
    if about and about.what is What.AFFECTED and not about.by and about.card and last_of(draft, about.card):
        draft.forks.note("affected by nothing but itself", 2)
    if about and asked.form is Form.HAPPENS and about.what in _OF_SOME_CARD and not about.card:
        has_a_pronoun = any(draft.tokens[k].kind is Kind.PRONOUN for k in draft.question.places)
        draft.forks.note(f"asked of no card {has_a_pronoun}", 1.0 * has_a_pronoun)


def _is_asked_of_the_aimer(draft: Draft, card: Thing) -> bool:
    """Where the question names nobody, it is about the card that was aimed at."""
    words = [draft.tokens[k] for k, thing in draft.things_in(draft.question.places) if thing is card]
    is_named, is_gendered = any(word.kind is Kind.THING for word in words), any(word.value == "he" for word in words)
    is_other = any(not is_gendered or each.is_a("character") for each in abilities.targets(card))
    return not is_named and is_other and card not in card.aims


def _is_by_it_in_play(deed: Deed, card: Thing | None) -> bool:
    return deed.card is card and deed.verb in (Do.QUEST, Do.CHALLENGE, Do.ACTIVATE)


def _weigh_the_turn(draft: Draft, before: Deed, deed: Deed) -> None:
    """A turn seldom passes without a word, and never where the call goes on with "right away"."""
    is_at_once = deed is draft.reading.asked.deed and bool(draft.places(draft.question.places, Kind.TIME, "now"))
    if deed.verb in TURN_ACTIONS and before.verb in TURN_ACTIONS and before.side != deed.side:
        place = int(deed.place % LAST)
        if draft.token(place - 1).is_a(Kind.JOINT, "and") and int(before.place) in draft.clause(
            min(max(place - 2, 0), len(draft.tokens) - 1)
        ):
            # Two verbs with one subject.
            raise Unfit
        draft.forks.note(f"turn passes unsaid {is_at_once}", 1.5 if is_at_once else 0.3)


def _weigh_the_doer(draft: Draft, asked: Deed) -> None:
    """After one card has helped or hindered another, the question is about that other."""
    if asked.verb not in (Do.QUEST, Do.CHALLENGE) and not asked.singers:
        return
    involved = {asked.card, asked.other, *(asked.singers or ())}
    for giver in draft.reading.things:
        if giver in involved and (targets := abilities.targets(giver)) and involved.isdisjoint(targets):
            draft.forks.note("asked of the giver", 1.5)


def _keep_the_asker(draft: Draft, asked: Deed) -> None:
    """In "can I quest with their character?", it is still I who would do it."""
    place, card = int(asked.place % LAST), asked.card
    if not card or card.side != OPP or not draft.token(place - 1).is_a(Kind.PLAYER, ME):
        return
    is_theirs = any(part.is_a(Kind.OWNER, OPP, "his") for part in draft.token(card.place).parts)
    if is_theirs and card.place in draft.clause(place) and draft.token(place).value in _WITH_A_CARD:
        if asked.verb not in TURN_ACTIONS:
            raise Unfit
        asked.side = ME
