"""Decides which causes stay. A cause stands for whatever sets off a triggered ability and isn't told."""

from __future__ import annotations

from grammar.calls.tokens import Kind
from grammar.cards import nodes as n
from resolver.calls.readings import card_sense, deeds, denied_deeds
from resolver.calls.readings.deeds import WAITING, Do
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Deed, Thing
from resolver.calls.told import timing
from resolver.situations.question import What

_V = n.Verb
_MOMENTS: dict[str, n.Verb] = {Do.END_TURN: _V.END_TURN, Do.START: _V.START_TURN}
_HURT = (_V.DEAL_DAMAGE, _V.BE_DEALT_DAMAGE, _V.TAKE_DAMAGE, _V.BE_BANISHED, _V.PUT)
# The events that can come of a deed, or of what a card's text does.
_EVENTS: dict[str, tuple[n.Verb, ...]] = {
    Do.QUEST: (_V.EXERT, _V.GAIN_LORE, _V.CHOOSE),
    Do.CHALLENGE: (_V.EXERT, _V.BE_CHALLENGED, _V.BANISH, *_HURT),
    Do.INK: (_V.PUT,),
    Do.BOOST: (_V.PUT,),
    Do.ACTIVATE: (_V.EXERT, _V.BE_BANISHED),
    Do.START: (_V.READY, _V.DRAW),
    What.BANISHED: (_V.BE_BANISHED, _V.PUT),
    What.TAKES_DAMAGE: _HURT,
    What.HEALED: (_V.REMOVE_DAMAGE, _V.MOVE_DAMAGE),
    What.EXERTED: (_V.EXERT,),
    What.READIED: (_V.READY,),
    What.DRAWS: (_V.DRAW,),
    What.DISCARDS: (_V.DISCARD, _V.PUT),
    What.PLAYED: (_V.PLAY,),
    What.MOVED: (_V.MOVE,),
    "choose": (_V.CHOOSE,),
    What.CHOSEN: (_V.CHOOSE,),
    **dict.fromkeys((What.TO_HAND, What.TO_INKWELL, What.TO_DECK, What.TO_DISCARD, What.AFFECTED), (_V.PUT,)),
}
# What an earlier trigger can still be doing.
_LASTING = (What.MODIFIED, What.COUNTS_AS, What.APPLIES, What.TAKES_DAMAGE, What.DEALS_DAMAGE, What.BANISHED)
_OF_ABILITIES = (What.TRIGGERS, What.APPLIES, What.RESOLVES)


def weigh(draft: Draft) -> None:
    """Once all the deeds are known, a cause stays only where none of them is what the call is testing."""
    reading = draft.reading
    for deed in sorted(deeds.of(draft, Do.CAUSE), key=lambda deed: _is_vouched_for(draft, deed)):
        if not _is_needed(draft, deed):
            reading.deeds.remove(deed)
            if reading.asked.deed is deed:
                reading.asked = reading.asked._replace(deed=None)


def _is_vouched_for(draft: Draft, cause: Deed) -> bool:
    """Whether the call says that the ability went off, and asks something else."""
    about, told = draft.reading.asked.about, cause.card and draft.vouched.get(cause.card)
    is_in_doubt = about and about.by is cause.card and about.what in (told, What.TRIGGERS)
    return bool(told) and not is_in_doubt


def _is_needed(draft: Draft, cause: Deed) -> bool:
    card = cause.card
    if not (card and card.ability and isinstance(card.ability.tree, n.Triggered)):
        # The call has gone on to another of the card's abilities, and a thing has only one.
        raise Unfit
    others = [d for d in draft.reading.deeds if d.verb not in WAITING and (d.verb, d.card) != (Do.CAUSE, card)]
    events = [trigger.event for trigger in card.ability.tree.triggers]
    if is_vouched_for := _is_vouched_for(draft, cause):
        others = [deed for deed in others if deed is not draft.reading.asked.deed and not _follows(draft, deed, cause)]
    near = [(d, event) for d in others for event in events if not _is_about_itself(event) or _takes_part(card, d)]
    if any(_is_the_event(card, deed, event) for deed, event in near):
        return False
    could_be_set_off = any(event.verb in _events_of(deed) for deed, event in near)
    if is_vouched_for:
        return not could_be_set_off or draft.forks.either("told cause", 0.8, 0)
    if all(denied_deeds.denies(draft, event.verb) for event in events):
        return False
    if not others:
        _weigh_a_lone_cause(draft, card, events[0].verb)
        return True
    return not (could_be_set_off and _asks_if_it_works(draft, card)) and _is_left_unsaid(draft, cause, others, events)


def _follows(draft: Draft, deed: Deed, cause: Deed) -> bool:
    """Whether the call says outright that the deed came after the ability went off."""
    between = range(max(int(cause.place), 0), min(int(deed.place), len(draft.tokens)))
    return any(draft.tokens[k].text.endswith("then") for k in draft.places(between, Kind.JOINT))


def _asks_if_it_works(draft: Draft, card: Thing) -> bool:
    about = draft.reading.asked.about
    return bool(about and about.by is card and about.what in _OF_ABILITIES)


def _weigh_a_lone_cause(draft: Draft, card: Thing, verb: n.Verb) -> None:
    """To ask whether an ability goes off, and then to see to it that it does, is seldom what was meant."""
    if not _asks_if_it_works(draft, card):
        return
    told = [k for k in draft.places(draft.everywhere, Kind.VERB) if not draft.is_in_question(k)]
    if told and _asks_if_it_triggers(draft, card) and verb not in (_V.PLAY, _V.QUEST, *_MOMENTS.values()):
        raise Unfit
    has_company = any(thing is not card for thing in draft.reading.things) or bool(draft.reading.taken)
    draft.forks.note(f"only its own cause {has_company}", 1.0 * has_company)


def _asks_if_it_triggers(draft: Draft, card: Thing) -> bool:
    about = draft.reading.asked.about
    return bool(about and about.by is card and about.what is What.TRIGGERS)


def _is_left_unsaid(draft: Draft, cause: Deed, others: list[Deed], events: list[n.Event]) -> bool:
    """Where the call tells of a deed that has to do with the card, that deed is what is being tested."""
    card, verb, is_own = cause.card, events[0].verb, any(map(_is_about_itself, events))
    assert card is not None
    is_hit, takes_part = any(_hits(deed, card) for deed in others), any(_takes_part(card, deed) for deed in others)
    unaimed = [d for d in others if d.card and d.card.is_a("action") and not d.card.aims]
    is_hit |= any(event.verb in _events_of(d) - {_V.PLAY} for d in unaimed for event in events)
    is_hit |= any(d.card is card and d.verb == Do.INK for d in others)
    takes_part |= is_hit
    if _is_at_another_time(draft, card, verb, others):
        return False
    is_likely = verb in _MOMENTS.values()
    if is_own:
        is_turn_action = verb in (_V.PLAY, _V.QUEST, _V.CHALLENGE)
        is_likely |= not takes_part or (verb is _V.PLAY and not is_hit)
        is_likely &= is_turn_action or not any(d.card and d.card.is_a("action") for d in others)
        is_likely &= verb in (_V.PLAY, _V.QUEST) or not any(verb in (d.verb, *_events_of(d)) for d in others)
    if any(deed.card is card and _is_the_occasion(draft, deed) for deed in others):
        return False
    is_open = cause.is_aimed and not _asks_if_it_triggers(draft, card)
    is_meant = is_likely or (is_open and (is_own or all(deed.verb == Do.CAUSE for deed in others)))
    context = f"{verb} {is_own} {takes_part}", f"{is_likely}"
    return is_meant and draft.forks.either("needs a cause", 0 if is_likely else 1.5, 2 if is_likely else 0, *context)


def _is_at_another_time(draft: Draft, card: Thing, verb: n.Verb, others: list[Deed]) -> bool:
    """Whether the call asks about a moment of its own, at which this ability isn't set off."""
    about, question = draft.reading.asked.about, draft.question.places
    if not about or about.by is not card or deeds.of(draft, *WAITING) or draft.has(Kind.TIME, "next_turn", "later"):
        return False
    now = [draft.tokens[k].text for k in draft.places(question, Kind.TIME, "now")]
    has_a_moment = any(deed.verb in _MOMENTS for deed in others)
    is_extra = any(draft.tokens[k].text.startswith(("extra", "bonus")) for k in question)
    if verb is _V.START_TURN:
        is_this_turn = bool(now) and any(deed.verb in deeds.TURN_ACTIONS and not deed.is_past for deed in others)
        is_new = bool(now) and deeds.does(draft, card, Do.PLAY)
        return has_a_moment or is_this_turn or is_new or (is_extra and bool(deeds.of(draft, Do.QUEST)))
    if verb is _V.END_TURN:
        return any("turn" not in text for text in now)
    if verb is _V.PLAY and about.what in _LASTING and card.ability and timing.outlasts_the_turn(card.ability.tree):
        return False
    is_drawn = draft.token(card.place - 1).is_a(Kind.VERB, What.DRAWS, What.DRAWS_FOR_TURN)
    return is_drawn or _only_stands_by(draft, card, verb, others)


def _only_stands_by(draft: Draft, card: Thing, verb: n.Verb, others: list[Deed]) -> bool:
    """With "I have her out and quest with him. Do I draw?", the question is whether that quest does it."""
    is_there = card.zone == "play" or draft.token(card.place - 1).is_a(Kind.HELPER, "have")
    is_there |= draft.token(card.place + 1).is_a(Kind.HELPER, "be") and draft.token(card.place + 2).kind is Kind.STATE
    told = [
        d for d in others if d.card is not card and int(d.place) not in draft.question.places and d.verb != Do.CAUSE
    ]
    if any(thing is card for _, thing in draft.things_in(draft.question.places)):
        told = [deed for deed in told if deed.verb == verb and not (deed.card and deed.card.is_vague)]
        return is_there and bool(told) and not draft.has(Kind.DETERMINER, "other")
    return is_there and any(deed.verb != Do.EFFECT for deed in told)


def _is_the_occasion(draft: Draft, deed: Deed) -> bool:
    """As the quest is in "does he give extra lore when he quests?"."""
    place, about = int(deed.place), draft.reading.asked.about
    if not about or about.by is not deed.card or not draft.question.places.stop <= place < len(draft.tokens):
        return False
    opener = draft.tokens[draft.clause(place).start].text
    return opener.startswith("when") and deed.verb in (Do.QUEST, Do.CHALLENGE) and about.what not in _LASTING


def _is_about_itself(event: n.Event) -> bool:
    return any(isinstance(cards, n.This) for cards in (event.cards, event.other, *getattr(event.cards, "parts", ())))


def _hits(deed: Deed, card: Thing) -> bool:
    is_swept = bool(deed.card and deed.card is not card and _sweeps(deed.card))
    return is_swept or card in (deed.effect and deed.effect.card, *(deed.card.aims if deed.card else ()))


def _sweeps(card: Thing) -> bool:
    """Whether it is an action that harms cards without choosing them."""
    if not card.card:
        return bool(card.does and card.does.word == "all")
    harms = (aim for each in card.card.abilities for aim in card_sense.aims(each.tree) if aim.is_harm)
    return card.is_a("action") and any(aim.cards.pick == "all" and aim.zone == "play" for aim in harms)


def _takes_part(card: Thing, deed: Deed) -> bool:
    return _hits(deed, card) or card in (deed.card, deed.other, *(deed.singers or ()))


def _is_the_event(card: Thing, deed: Deed, event: n.Event) -> bool:
    """Whether the deed is of the very kind that the card waits for."""
    if event.verb is _V.SING:
        return deed.singers is not None
    own = deed.other if isinstance(event.other, n.This) or event.verb is _V.BE_CHALLENGED else deed.card
    verb = _V.CHALLENGE if event.verb is _V.BE_CHALLENGED else event.verb
    return verb in (deed.verb, _MOMENTS.get(deed.verb)) and (own is card or not _is_about_itself(event))


def _events_of(deed: Deed) -> set[n.Verb]:
    whats = {deed.verb, *(card_sense.card_does(deed.card.card) if deed.card and deed.card.card else ())}
    whats |= {each.what for each in (deed.effect, deed.card and deed.card.does) if each}
    events = {event for what in whats for event in _EVENTS.get(what, ())}
    if deed.verb == Do.CAUSE and deed.card and deed.card.ability:
        events |= {trigger.event.verb for trigger in n.find(deed.card.ability.tree, n.Trigger)}
    return events | ({_V.EXERT} if deed.singers else set())
