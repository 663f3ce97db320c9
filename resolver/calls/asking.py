"""Reads what a call asks. Its focus is a turn action, something that happens, a word such as "exerted", or nothing."""

from __future__ import annotations

from grammar.calls.tokens import Kind
from resolver.calls import abilities, asked_deeds, asked_happenings, card_sense, deeds, happenings, roles, verbs
from resolver.calls.deeds import Do
from resolver.calls.draft import Draft, Verb
from resolver.calls.forks import Unfit
from resolver.calls.mood import Modal, Mood
from resolver.calls.reading import Asked, Deed, Happening, Thing
from resolver.calls.verbs import COUNTED_IN, TURN_ACTIONS, Sense
from resolver.scenes.scene import ME, OPP
from resolver.situations.question import Form, What

_MEASURES = {
    "number": What.STRENGTH,
    "strength": What.STRENGTH,
    "willpower": What.WILLPOWER,
    "damage": What.DAMAGE,
    "lore": What.LORE_VALUE,
}
_STATES = {"exerted": What.IS_EXERTED, "ready": What.IS_EXERTED, "damaged": What.DAMAGE}
_BEARER = {"subject": 0, "of": 0, "on": 0.2, "object": 0.2, "carried": 0.7, "left": 1, "earlier": 1.5}


def read(draft: Draft, mood: Mood, units: verbs.Units) -> None:
    reading, focus, rival = draft.reading, mood.focus, mood.rival
    if focus is not None and focus in units and draft.tokens[focus].value != Sense.TRADE:
        verb = verbs.at(draft, focus, units[focus], is_asked=True)
        of_a_verb = asked_deeds.read if verb.sense in TURN_ACTIONS else asked_happenings.read
        reading.asked = of_a_verb(draft, mood, verb)
        roles.close(draft, verb)
        if rival is not None:
            reading.asked = _of_order(draft, mood, rival, units)
    elif focus in units or rival is not None:
        raise Unfit
    else:
        reading.asked = asked_deeds.of_the_aim(draft, mood) if focus is None else _of_a_word(draft, mood, focus)


def _of_order(draft: Draft, mood: Mood, rival: int, units: verbs.Units) -> Asked:
    """With no verb, the rival is the damage of a challenge."""
    reading = draft.reading
    one, other = reading.asked.about, Happening(What.TAKES_DAMAGE)
    if rival in units:
        other = happenings.read(draft, verbs.at(draft, rival, units[rival], is_asked=True))
    if not one or mood.modal not in (Modal.DOES, Modal.CAN):
        raise Unfit
    if What.DRAWS_FOR_TURN in (one.what, other.what) and not deeds.of(draft, Do.START):
        reading.deeds = [deed for deed in reading.deeds if deed.verb != Do.CAUSE]
        reading.deeds.append(Deed(Do.START, rival, side=ME))
    first, second = (one, other) if draft.joint(rival) == "before" else (other, one)
    return Asked(Form.ORDER, _as_a_moment(first), _as_a_moment(second), negated=mood.negated)


def _as_a_moment(happening: Happening) -> Happening:
    what = What.RESOLVES if happening.what in happenings.OF_ABILITIES else happening.what
    return happening._replace(what=what, amount=None)


def _of_a_word(draft: Draft, mood: Mood, place: int) -> Asked:
    """As in "is it exerted?", "does he have Ward?" and "what is her Strength?"."""
    token = draft.tokens[place]
    word = Verb(place, token, None, True, False, False, draft.relations(place), set())
    if what := _what_it_counts(draft, place):
        verb = word._replace(token=token._replace(value=what.value, to_subject=True), unit=token, is_noun=True)
        return asked_happenings.read(draft, mood, verb)
    if token.is_a(Kind.UNIT, "number", "hand", "lore") and (player := _player(draft, word)):
        return _counted(mood, word, Happening(What.HAND if token.value == "hand" else What.LORE, player=player))
    card = _bearer(draft, word)
    if token.kind is Kind.UNIT:
        return _of_a_measure(draft, mood, word, card)
    if mood.modal is not Modal.DOES:
        raise Unfit
    if token.kind is Kind.KEYWORD:
        return Asked(Form.HAPPENS, Happening(What.COUNTS_AS, card, word=token.value), negated=mood.negated)
    if token.value not in _STATES or draft.clause_has(place, Kind.HELPER, "do"):
        raise Unfit
    return Asked(Form.HAPPENS, Happening(_STATES[token.value], card), negated=mood.negated != (token.value == "ready"))


def _what_it_counts(draft: Draft, place: int) -> What | None:
    """A unit can ask how much is gained or dealt. With None, the word asks how things stand."""
    token, flows = draft.tokens[place], []
    is_held = draft.token(place - 1).kind is Kind.OWNER or draft.token(place + 1).is_a(Kind.HELPER, "be", "have")
    if token.kind is Kind.UNIT and (not is_held or token.value in ("ink", "cards", "drops")):
        flows = [what for what in COUNTED_IN.get(token.value, ()) if what in card_sense.in_the_air(draft.reading)]
    options: list[tuple[str, What | None, float]] = [("standing", None, 0.5 if flows else 0)]
    options += [(what.value, what, 0.3 * rank) for rank, what in enumerate(flows)]
    return draft.forks.pick("measure", options, token.value)


def _player(draft: Draft, word: Verb) -> str:
    owner = draft.owner_before(word.place)
    if owner == "his":
        owner = OPP if OPP in draft.parties.values() else ""
    return word.player("subject") or owner


def _bearer(draft: Draft, word: Verb) -> Thing:
    """Also sets off the card that it is said to come from."""
    is_keyword = word.token.kind is Kind.KEYWORD
    costs = _BEARER | {"none": 1.0} if is_keyword or word.sense == "bonus" else _BEARER
    card = roles.fill(draft, "standing", word, lambda thing: not (thing.type and thing.is_a("action")), costs)
    card = card or abilities.receiver(draft, What.COUNTS_AS if is_keyword else What.MODIFIED, word.place)
    for giver in word.things("from"):
        if giver.card:
            abilities.set_off(draft, giver, -1)
    return card


def _of_a_measure(draft: Draft, mood: Mood, word: Verb, card: Thing) -> Asked:
    if mood.modal is Modal.DOES and word.sense == "bonus":
        return Asked(Form.HAPPENS, Happening(What.MODIFIED, card), negated=mood.negated)
    if mood.modal is Modal.DOES and word.sense == "damage" and word.token.number is None:
        return Asked(Form.HAPPENS, Happening(What.DAMAGE, card), negated=mood.negated)
    if not (what := _MEASURES.get(word.sense)):
        raise Unfit
    is_fighting = any(deed.verb == Do.CHALLENGE and deeds.is_in(deed, card) for deed in draft.reading.deeds[-1:])
    return _counted(mood, word, Happening(What.DEALS_DAMAGE if is_fighting and what is What.STRENGTH else what, card))


def _counted(mood: Mood, word: Verb, about: Happening) -> Asked:
    """Either "is it 3?" or "how much?"."""
    if mood.modal is not (Modal.DOES if word.token.numbers else Modal.HOW):
        raise Unfit
    return Asked(Form.AMOUNT, about._replace(amount=word.token.number), negated=mood.negated)
