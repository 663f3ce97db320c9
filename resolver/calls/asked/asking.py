"""Reads what a call asks. Its focus is a turn action, something that happens, a word such as "exerted", or nothing."""

from __future__ import annotations

from grammar.calls.tokens import Kind
from resolver.calls.asked import answerability, asked_deeds, asked_happenings, asked_words, qualifiers
from resolver.calls.frames.frame import named
from resolver.calls.moods.mood import Modal, Mood
from resolver.calls.readings import abilities, roles, verbs
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Asked, Happening, Thing
from resolver.calls.readings.verbs import TURN_ACTIONS, Sense
from resolver.calls.told.happenings import OF_ABILITIES, OF_PLAYERS
from resolver.scenes.scene import ME, OPP, facing
from resolver.situations.question import Form, What

_GAINS = {"card": What.DRAWS, "cards": What.DRAWS, "lore": What.GAINS_LORE, "drops": What.GETS_DROPS}
# Their amount is a number of cards.
_BY_THE_CARD = (What.BANISHED, What.TO_HAND, What.TO_INKWELL, What.TO_DECK, What.DISCARDS, What.EXERTED, What.READIED)


def read(draft: Draft, mood: Mood, units: verbs.Units) -> None:
    reading, focus = draft.reading, mood.focus
    if mood.framed:
        reading.asked = mood.framed()
    elif focus is not None and focus in units and draft.tokens[focus].value != Sense.TRADE:
        verb = verbs.at(draft, focus, units[focus], is_asked=True)
        of_a_verb = asked_deeds.read if verb.sense in TURN_ACTIONS else asked_happenings.read
        reading.asked = of_a_verb(draft, mood, verb)
        is_dealt = verb.token.text in ("dealt", "done") and mood.modal is Modal.HOW
        if attacker := is_dealt and asked_words.sole_striker(draft, mood, verb):
            reading.asked = Asked(Form.AMOUNT, Happening(What.DEALS_DAMAGE, attacker))
        roles.close(draft, verb)
        if mood.rival is not None or mood.also:
            reading.asked = _of_both(draft, mood, units)
    elif focus in units or (focus is None and mood.modal is Modal.HOW):
        raise Unfit
    else:
        reading.asked = asked_deeds.of_the_aim(draft, mood) if focus is None else asked_words.read(draft, mood, focus)
    reading.asked = _of_them_all(draft, _for_whoever_gets_it(draft, reading.asked))
    if reading.asked.form is Form.AMOUNT and reading.asked.about and reading.asked.about.amount is not None:
        # To ask whether it is 4 is already to ask whether it is only 4.
        draft.used.update(draft.places(range(focus - 1, focus), Kind.DETERMINER, "only") if focus else ())
    if not answerability.fits(draft, mood, reading.asked) or qualifiers.are_lost(draft, mood, reading.asked):
        raise Unfit


def _for_whoever_gets_it(draft: Draft, asked: Asked) -> Asked:
    """ "Do I get the draw?" isn't answered by the other player's getting it."""
    about = asked.about
    gets = [k for k in draft.question.places if draft.tokens[k].text == "get"]
    if not about or not gets or not (subject := draft.token(gets[0] - 1)).is_a(Kind.PLAYER, ME, OPP):
        return asked
    if about.what in OF_PLAYERS and not about.player and not about.card:
        return asked._replace(about=about._replace(player=subject.value))
    if about.what in OF_ABILITIES and about.by and about.by.side == facing(subject.value):
        raise Unfit
    after = draft.token(gets[0] + 1 + (draft.token(gets[0] + 1).kind in (Kind.DETERMINER, Kind.OWNER)))
    is_no_card = after.kind is Kind.ABILITY or after.is_a(Kind.UNIT, "lore", "drops") or after.value in OF_ABILITIES
    is_of_the_victim = asked.form is Form.CHOOSABLE or about.what is What.AFFECTED
    # Nor is it the action, which has been told, that is got.
    is_of_the_action = about.what is What.APPLIES and about.by and about.by.is_a("action") and len(named(draft)) > 1
    if is_no_card and (is_of_the_victim or is_of_the_action):
        raise Unfit
    return asked


def _of_them_all(draft: Draft, asked: Asked) -> Asked:
    """What is asked of both cards, or of both players, isn't answered for one of them."""
    places = range(draft.question.places.start - 1, draft.question.places.stop)
    is_of_all = any(word in ("both", "all") for k in places for word in draft.token(k).text.split())
    if isinstance(asked.chosen, Thing) and is_of_all and asked.about and asked.about.by:
        company = draft.with_company(asked.chosen)
        if asked.chosen.count > 1 or company[1:]:
            abilities.aim(draft, asked.about.by, *company)
            return Asked(Form.LEGAL, deed=asked.deed, negated=asked.negated)
        if any(draft.token(k).text.startswith("both") for k in places):
            raise Unfit
    about = asked.about if asked.form not in (Form.BOTH, Form.CHOOSABLE) else None
    if about and about.player == ME and not about.card and draft.places(draft.question.places, Kind.PLAYER, "both"):
        if asked.form is Form.FORCED or (asked.form is Form.AMOUNT and about.amount is None):
            raise Unfit
        half = _as_a_half(draft, asked)
        return Asked(Form.BOTH, half, half._replace(player=OPP))
    pair = draft.with_company(about.card) if about and about.card and is_of_all else []
    if pair[1:]:
        if pair[2:] or asked.form not in (Form.HAPPENS, Form.POSSIBLE):
            raise Unfit
        draft.cast.update(pair)
        half = _as_a_half(draft, asked)
        return Asked(Form.BOTH, half._replace(card=pair[0]), half._replace(card=pair[1]))
    if is_of_all and asked.form is Form.POSSIBLE and about and about.card and about.card.count > 1:
        if not about.by or about.what not in _BY_THE_CARD:
            raise Unfit
        return asked._replace(about=about._replace(card=None, amount=about.card.count))
    return asked


def _of_both(draft: Draft, mood: Mood, units: verbs.Units) -> Asked:
    first = _as_a_half(draft, draft.reading.asked)
    if mood.rival is not None:
        verb = verbs.at(draft, mood.rival, units[mood.rival], is_asked=True)
        if verb.sense in (*TURN_ACTIONS, Sense.TRADE):
            raise Unfit
        second = _as_a_half(draft, asked_happenings.read(draft, mood, verb))
        roles.close(draft, verb)
    elif mood.also and mood.also.kind is Kind.KEYWORD and first.card:
        second = Happening(What.COUNTS_AS, first.card, word=mood.also.value)
    elif mood.also and mood.also.value in _GAINS and not first.card and mood.also.number in (None, *draft.echoes):
        second = first._replace(what=_GAINS[mood.also.value], ability="")
    else:
        raise Unfit
    return Asked(Form.BOTH, first, second)


def _as_a_half(draft: Draft, asked: Asked) -> Happening:
    """Its number is dropped, so that must be a card's own."""
    about, forms = asked.about, (Form.HAPPENS, Form.POSSIBLE, Form.AMOUNT, Form.CHOOSABLE)
    if about and asked.negated and about.what is What.BANISHED and asked.form in (Form.HAPPENS, Form.FORCED):
        return Happening(What.SURVIVES, about.card)
    if not about or asked.negated or asked.form not in forms or about.amount not in (None, *draft.echoes):
        raise Unfit
    if asked.form is Form.POSSIBLE and about.amount is not None:
        raise Unfit
    return about._replace(amount=None)
