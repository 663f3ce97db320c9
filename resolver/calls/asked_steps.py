"""Checks that the deed asked about is the step that the call means, and not one on the way to it."""

from __future__ import annotations

from grammar.calls.tokens import Kind
from resolver.calls import abilities, card_sense, deeds, verbs
from resolver.calls.deeds import LAST, TURN_ACTIONS, Do
from resolver.calls.doers import is_for_free
from resolver.calls.draft import Draft
from resolver.calls.forks import Unfit
from resolver.calls.reading import Asked, Deed, Happening, Thing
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
    if (deed.verb in (Do.MOVE, Do.BOOST) or deed.is_shift) and is_for_free(draft, place) and not deed.is_free:
        draft.used.update(k for k in draft.clause(place) if draft.tokens[k].text == "free")
        price = Happening(What.PAYS, deed.card, amount=0)
        draft.reading.asked = Asked(Form.AMOUNT, price, deed=deed, negated=asked.negated)
    if deed.singers == [] and any(_is_left_idle(draft, thing, deed) for thing in draft.reading.things):
        draft.forks.note("another singer made up", 2)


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
    has_its_own |= bool(draft.places(question, Kind.UNIT) or draft.places(question, Kind.ZONE))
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
