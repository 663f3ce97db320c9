"""A question about a deed: may it be done, must it be, for how much, and can it be aimed there?"""

from __future__ import annotations

from grammar.calls.tokens import Kind, stem
from grammar.cards import nodes as n
from resolver.calls.frames.frame import named, the_one
from resolver.calls.moods.mood import Modal, Mood
from resolver.calls.readings import abilities, card_sense, deeds
from resolver.calls.readings.deeds import Do
from resolver.calls.readings.draft import Draft, Verb
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Asked, Deed, Happening, Thing
from resolver.calls.readings.verbs import Sense
from resolver.calls.told import turn_actions
from resolver.scenes.scene import ME, facing
from resolver.situations.question import Form, What

_AMOUNT_OF: dict[str, What] = {
    Do.QUEST: What.GAINS_LORE,
    Do.CHALLENGE: What.DEALS_DAMAGE,
    Do.PLAY: What.PAYS,
    Do.MOVE: What.PAYS,
}


def read(draft: Draft, mood: Mood, verb: Verb) -> Asked:
    deed = turn_actions.read(draft, verb)
    _face_the_threat(draft, verb, deed)
    is_counted = verb.amount is not None and verb.measure != "drops"
    if mood.modal is Modal.HOW or (mood.modal is Modal.DOES and is_counted):
        return _of_an_amount(draft, mood, verb, deed)
    if mood.modal is Modal.MUST:
        return _of_a_duty(draft, mood, verb, deed)
    if mood.modal is Modal.WHO:
        raise Unfit
    # "Does that exert it?" and "do they go to 0?" ask what happens, and not what may be done.
    if mood.modal is Modal.DOES and verb.token.unlikely and not mood.stops:
        raise Unfit
    draft.forks.note(f"legal by {mood.modal}", 1.5 * (mood.modal is Modal.DOES and not mood.stops))
    can_aim = deed.verb in (Do.PLAY, Do.ACTIVATE, Do.CAUSE) or verb.sense == Sense.SUPPORT
    if can_aim and verb.sense != Sense.SHIFT and deed.card and deed.card.aims:
        if deed.place < draft.question.places.start and draft.places(draft.question.places, Kind.TIME):
            # What is told as done, with its target, is seldom what "right away?" asks about.
            draft.forks.note("aim was told", 3)
        choice = Happening(What.CHOSEN, by=deed.card)
        return Asked(Form.CHOOSABLE, choice, deed=deed, chosen=deed.card.aims[0], negated=mood.negated)
    if deed.verb == Do.CAUSE:
        return Asked(Form.POSSIBLE, Happening(What.APPLIES, by=deed.card), deed=deed, negated=mood.negated)
    return Asked(Form.LEGAL, deed=deed, negated=mood.negated)


def _face_the_threat(draft: Draft, verb: Verb, deed: Deed) -> None:
    """Whoever is "safe from challenges" is the defender, and the other player attacks."""
    before = draft.token(verb.place - 1)
    is_a_threat = before.is_a(Kind.NOT, "stop") and before.text.endswith(" from") and verb.token.ending != "ing"
    if not is_a_threat or deed.verb != Do.CHALLENGE or (deed.card and deed.other):
        return
    if not (defender := deed.card or deed.other):
        raise Unfit
    defender.side = defender.side or ME
    actions = [thing for thing in named(draft) if thing.is_a("action") and not thing.aims]
    if actions and not defender.card and abilities.text_does(actions[0], Sense.CHOOSE):
        # "The character" is the one that the action chose.
        abilities.aim(draft, the_one(actions), defender)
    deed.card, deed.other, deed.side = None, defender, facing(defender.side)


def _of_an_amount(draft: Draft, mood: Mood, verb: Verb, deed: Deed) -> Asked:
    if verb.measure == "drops":
        if not (mood.modal is Modal.HOW and deed.card and abilities.text_does(deed.card, What.GETS_DROPS)):
            raise Unfit
        return Asked(Form.AMOUNT, Happening(What.GETS_DROPS, by=deed.card), deed=deed)
    amount = None if mood.modal is Modal.HOW else verb.amount
    if deed.singers:
        draft.reading.deeds.remove(deed)
        return Asked(Form.AMOUNT, Happening(What.SINGS_AS, deed.singers[0], amount=amount), negated=mood.negated)
    if deed.verb not in _AMOUNT_OF:
        raise Unfit
    about = Happening(_AMOUNT_OF[deed.verb], deed.card, amount=amount)
    return Asked(Form.AMOUNT, about, deed=deed, negated=mood.negated)


def _of_a_duty(draft: Draft, mood: Mood, verb: Verb, deed: Deed) -> Asked:
    if verb.sense in (Sense.QUEST, Sense.CHALLENGE):
        # Whether it must be this defender is another question than whether there must be a challenge.
        if deed.other and not _is_bound(draft):
            raise Unfit
        # To sing is a way out that no line of play takes unless it is told.
        if any(t.type and t.is_a("song") and not deeds.last_of(draft, t) for t in draft.reading.things):
            raise Unfit
        return Asked(Form.FORCED, deed=deed, negated=mood.negated)
    if deed.card and (deed.verb == Do.CAUSE or verb.sense == Sense.SUPPORT):
        deed.card.aims = []
        return Asked(Form.FORCED, Happening(What.APPLIES, by=deed.card), deed=deed, negated=mood.negated)
    raise Unfit


def _is_bound(draft: Draft) -> bool:
    """Whether anything in the call could make a character challenge."""
    is_said = any(part.value == "Reckless" for token in draft.tokens for part in (token, *token.parts))
    return is_said or stem("reckless") in draft.echoes or "must" in draft.echoes


def of_the_aim(draft: Draft, mood: Mood) -> Asked:
    """With no verb, as in "that song on their character, legal?" and "does Ward stop it?"."""
    if mood.modal is Modal.MUST:
        return _of_a_text(draft, mood)
    by = _aimer(draft) or (_stopped(draft) if mood.stops else None)
    fights = deeds.of(draft, Do.CHALLENGE)
    if not by and mood.modal is Modal.CAN and fights and _is_all_asked(draft, fights):
        return Asked(Form.LEGAL, deed=fights[0], negated=mood.negated)
    if not by or mood.modal not in (Modal.CAN, Modal.DOES):
        raise Unfit
    chosen, deed = by.aims[0], deeds.last_of(draft, by)
    if mood.modal is Modal.DOES and isinstance(chosen, Thing):
        return Asked(Form.HAPPENS, Happening(What.AFFECTED, chosen, by=by), deed=deed, negated=mood.negated)
    return Asked(Form.CHOOSABLE, Happening(What.CHOSEN, by=by), deed=deed, chosen=chosen, negated=mood.negated)


def _of_a_text(draft: Draft, mood: Mood) -> Asked:
    """As in "is she optional?". A text with several parts could be so in one and not in another."""
    by = the_one(named(draft))
    trees = [each.tree for each in card_sense.at_work(by.card)] if by.card else []
    if len(trees) != 1 or len(card_sense.does(trees[0]) - {Sense.CHOOSE, What.AFFECTED}) != 1:
        raise Unfit
    if not isinstance(trees[0], n.Triggered) or draft.has(Kind.VERB) or draft.reading.things[1:]:
        raise Unfit
    abilities.set_off(draft, by, by.place)
    return Asked(Form.FORCED, Happening(What.APPLIES, by=by), deed=deeds.last_of(draft, by), negated=mood.negated)


def _is_all_asked(draft: Draft, fights: list[Deed]) -> bool:
    """As in "mine into theirs, legal?", where the challenge has no verb and nothing else has one."""
    return fights == draft.reading.deeds[-1:] and not draft.places(draft.everywhere[int(fights[0].place) :], Kind.VERB)


def _aimer(draft: Draft) -> Thing | None:
    """If the question names cards, one of them must be at either end of the aim."""
    named = {thing for _, thing in draft.things_in(draft.question.places) if thing.card}
    aimers = [thing for thing in reversed(draft.reading.things) if thing.count and thing.aims]
    return next((thing for thing in aimers if not named or named & {thing, *thing.aims}), None)


def _stopped(draft: Draft) -> Thing | None:
    """The card that is said to be stopped, now aimed at what stops it."""
    things = [thing for thing in draft.reading.things if thing.count]
    able = [thing for thing in things if abilities.can_be_set_off(draft, thing)]
    by = draft.forks.pick("stopped", [(thing.type, thing, 0.0 if thing.is_a("action") else 1.0) for thing in able])
    abilities.set_off(draft, by, by.place)
    if not (target := next((thing for thing in things if thing is not by), None)):
        return None
    abilities.aim(draft, by, target)
    return by
