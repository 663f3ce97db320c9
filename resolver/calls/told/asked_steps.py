"""Checks that the deed asked about is the step that the call means, and not one on the way to it."""

from __future__ import annotations

from grammar.calls.tokens import Kind
from resolver.calls.readings import abilities, card_sense, deeds, verbs
from resolver.calls.readings.deeds import LAST, TURN_ACTIONS, Do
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Asked, Deed, Happening, Thing
from resolver.calls.told import paying
from resolver.calls.told.doers import is_for_free
from resolver.situations.question import Form, What

_OF_LEAVE = (Form.LEGAL, Form.CHOOSABLE, Form.POSSIBLE)


def weigh(draft: Draft) -> None:
    asked = draft.reading.asked
    if asked.form in _OF_LEAVE and any(_is_a_step_not_asked(draft, deed) for deed in draft.reading.deeds):
        raise Unfit
    if asked.form is Form.AMOUNT and asked.deed and asked.about and _is_of_support(draft, asked.about):
        draft.reading.asked = asked._replace(about=asked.about._replace(what=What.STRENGTH))
    if asked.form is not Form.LEGAL or not asked.deed:
        return
    deed, place = asked.deed, int(asked.deed.place % LAST)
    if place < draft.question.places.start and _goes_on_past(draft, deed, place):
        raise Unfit
    if deed.verb == Do.PLAY and deed.card and deed.singers is None and _is_offered(draft, deed, deed.card):
        draft.forks.note("played by hand beside an offer", 3)
    if _is_of_several_at_once(draft, deed):
        raise Unfit
    if (price := _price_named(draft, deed, place)) is not None:
        paid = Happening(What.PAYS, deed.card, amount=price)
        draft.reading.asked = Asked(Form.AMOUNT, paid, deed=deed, negated=asked.negated)
    if deed.singers == [] and any(_is_left_idle(draft, thing, deed) for thing in draft.reading.things):
        draft.forks.note("another singer made up", 2)


def _price_named(draft: Draft, deed: Deed, place: int) -> int | None:
    """ "Can I shift him for 3?" and "can I move for free?" ask what it costs, where that isn't the printed price."""
    if deed.verb not in (Do.PLAY, Do.MOVE, Do.BOOST) or deed.is_free or deed.singers is not None or deed.drops:
        return None
    clause = draft.clause(place) if place < len(draft.tokens) else range(0)
    if (deed.verb != Do.PLAY or deed.is_shift) and is_for_free(draft, place):
        draft.used.update(k for k in clause if draft.tokens[k].text == "free")
        return 0
    said = [
        draft.tokens[k].number for k in draft.places(clause, Kind.UNIT, "number") if draft.token(k - 1).text == "for"
    ]
    card = deed.card.card if deed.card else None
    if (
        not card
        or len(said) != 1
        or said[0] in paying.ink_costs(deed, card)
        or (deed.verb == Do.MOVE and not deed.other)
    ):
        return None
    if deed.verb == Do.PLAY and not deed.is_shift and said[0] in card_sense.numbers(card):
        # That may be its Shift cost, or what it deals.
        return None
    return said[0]


def _is_of_several_at_once(draft: Draft, deed: Deed) -> bool:
    """The scene would take them one at a time, or only the first."""
    if deed.verb not in (Do.QUEST, Do.CHALLENGE):
        return False
    words = " ".join(draft.tokens[k].text for k in draft.question.places)
    is_at_once = any(each in words for each in ("at once", "same time", "together"))
    if (
        deed.other
        and deed.other.count > 1
        and deed.card
        and deed.card.count == 1
        and draft.is_in_question(deed.other.place)
    ):
        return is_at_once or any(part.value == "number" for part in draft.token(deed.other.place).parts)
    return is_at_once and bool(deed.card and deed.card.count > 1)


def _is_of_support(draft: Draft, about: Happening) -> bool:
    """What a character "Supports for" is its Strength, and not the lore of the quest."""
    said = [draft.tokens[k] for k in draft.places(draft.question.places, Kind.VERB)]
    return about.what is What.GAINS_LORE and [token.value for token in said] == [verbs.Sense.SUPPORT]


def _is_a_step_not_asked(draft: Draft, deed: Deed) -> bool:
    """That he can be played exerted doesn't answer "can I play him exerted and then challenge?"."""
    place, asked = int(deed.place), draft.reading.asked
    if asked.deed or deed.verb not in TURN_ACTIONS or not draft.question.places.stop <= place < len(draft.tokens):
        return False
    is_bare = verbs.is_turn_action(draft, place) and not draft.tokens[place].ending
    is_joined = all(draft.tokens[k].is_a(Kind.JOINT, "and", "then") for k in draft.lead_up(place))
    follows = draft.parse.clause_at(place).sentence == draft.question.sentence and bool(draft.lead_up(place))
    return is_bare and is_joined and follows and not (asked.about and asked.about.by is deed.card is not None)


def _goes_on_past(draft: Draft, deed: Deed, place: int) -> bool:
    """A closing "legal?" is about the last thing told, and not an earlier one that is over."""
    later, rest = draft.everywhere[place + 1 :], draft.everywhere[draft.clause(place).stop :]
    is_of_an_ability = deed.verb == Do.PLAY and bool(draft.places(rest, Kind.ABILITY))
    is_of_an_ability &= bool(deed.card and deed.card.ability and not deed.card.is_a("action"))
    is_wished = any(draft.token(k - 1).kind is Kind.MODAL for k in draft.places(later, Kind.VERB))
    is_other = not draft.places(later, Kind.VERB, draft.token(place).value)
    question = draft.question.places
    asks_leave = draft.places(question, Kind.MODAL) or draft.places(question, Kind.TAG, "legal")
    has_its_own = any(not draft.tokens[k].unlikely for k in draft.places(question, Kind.VERB, *What))
    has_its_own |= any(draft.tokens[k].kind in (Kind.UNIT, Kind.ZONE, Kind.ABILITY) for k in question)
    subjects = [k + 1 for k in draft.places(question, Kind.MODAL) if k + 1 in draft.parties]
    if deed.is_past and any(draft.token(k + 1).kind in (Kind.KEYWORD, Kind.UNIT) for k in subjects):
        # "Can he Support?" has a verb of its own.
        return True
    return is_of_an_ability or (has_its_own and not asks_leave) or (deed.is_past and is_wished and is_other)


def _is_offered(draft: Draft, play: Deed, card: Thing) -> bool:
    """Whether a card that has just been set off could be what plays it. Played by hand, it would ignore that card."""
    done = [deed for deed in draft.reading.deeds if deed is not play and deed.card and deed.card is not card]
    for by in (deed.card for deed in done if deed.verb in (Do.PLAY, Do.ACTIVATE, Do.CAUSE)):
        is_at_work = by and by.card and (by.is_a("action") or by.ability) and not card_sense.leaves(by.card)
        if by and is_at_work and abilities.text_does(by, What.PLAYED) and (card in by.aims or not by.aims):
            return not deeds.of(draft, Do.PASS, Do.END_TURN)
    return False


def _is_left_idle(draft: Draft, thing: Thing, song: Deed) -> bool:
    """A character of the singer's side that the call describes, and that nothing else explains."""
    is_there = thing.zone == "play" or thing in draft.cast
    return thing.type == "character" and thing.count > 0 and thing.side == song.side and not is_there
