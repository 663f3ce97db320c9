"""A question about who or what: can it be chosen, who chooses, and to whom does it happen?"""

from __future__ import annotations

from resolver.calls.moods.mood import Modal, Mood
from resolver.calls.readings import abilities, deeds
from resolver.calls.readings.draft import Draft, Verb
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Asked, Happening, Thing
from resolver.calls.readings.verbs import Sense
from resolver.calls.told.happenings import OF_ABILITIES, OF_PLAYERS
from resolver.scenes.scene import ME, OPP, facing
from resolver.situations.question import Form, What


def of_a_choice(draft: Draft, mood: Mood, verb: Verb, found: Happening) -> Asked:
    if mood.modal is Modal.WHO:
        if verb.token.unlikely:
            raise Unfit
        return _who_chooses(draft, found)
    by, chosen = found.by, found.card or verb.player("object")
    if not by and isinstance(chosen, Thing) and mood.modal is Modal.CAN and not draft.reading.deeds:
        by = _by_any_action(draft, verb, chosen)
        found = found._replace(by=by)
    if by and not chosen and mood.modal is Modal.MUST:
        return Asked(Form.FORCED, found, deed=deeds.last_of(draft, by), negated=mood.negated)
    if not by or not chosen or mood.modal is Modal.HOW:
        raise Unfit
    verb.filled.update(abilities.targets(by))
    if by.aims[1:] and isinstance(chosen, Thing):
        # Another target stays only if the call describes it, or asks about it too.
        company = draft.with_company(chosen, verb.place)
        by.aims = [a for a in by.aims if isinstance(a, str) or a in company or (a.zone != "hand" and a.facts)]
    deed = deeds.last_of(draft, by)
    if mood.modal is Modal.MUST:
        by.aims = [each for each in by.aims if each is not chosen]
        return Asked(Form.FORCED, found, deed=deed, negated=mood.negated)
    abilities.aim(draft, by, chosen)
    return Asked(Form.CHOOSABLE, found, deed=deed, chosen=chosen, negated=mood.negated)


def _by_any_action(draft: Draft, verb: Verb, chosen: Thing) -> Thing:
    """As in "can he be targeted?", which is about his opponent's cards unless it says otherwise."""
    if any(thing is not chosen and abilities.text_does(thing, Sense.CHOOSE) for thing in draft.reading.things):
        raise Unfit
    if not verb.token.text.startswith(("target", "chose", "choose")) or not chosen.is_a(
        "character", "item", "location"
    ):
        raise Unfit
    side = verb.player("subject", "by") or facing(chosen.side or OPP)
    chosen.side = chosen.side or facing(side)
    action = draft.add(Thing(verb.place, type="action", side=side))
    abilities.set_off(draft, action, verb.place)
    return action


def _who_chooses(draft: Draft, found: Happening) -> Asked:
    if not (by := found.by or next((thing for thing in draft.reading.things if thing.card), None)):
        raise Unfit
    if not found.by:
        abilities.set_off(draft, by, by.place)
    by.aims = [each for each in by.aims if each is not found.card]
    return Asked(Form.WHO, Happening(What.CHOSEN, by=by))


def who(draft: Draft, mood: Mood, verb: Verb, found: Happening) -> Asked:
    if mood.negated != (verb.sense == Sense.SURVIVES):
        if found.what is not What.BANISHED:
            raise Unfit
        return Asked(Form.WHO, Happening(What.SURVIVES))
    firsts = [place for place, token in enumerate(draft.tokens) if token.text.endswith("first")]
    draft.used.update(firsts)
    if not firsts and found.what in (*OF_PLAYERS, What.BANISHED, What.TO_HAND, What.TO_INKWELL):
        return Asked(Form.WHO, Happening(found.what, by=found.by))
    if firsts and found.what in OF_PLAYERS:
        return Asked(Form.FIRST, found._replace(player=ME), found._replace(player=OPP))
    if firsts and found.what in OF_ABILITIES:
        pair = [t for t in draft.reading.things if t.card and t.card.abilities and abilities.can_be_set_off(draft, t)]
        if len(pair) == 2:
            draft.cast.update(pair)
            return Asked(Form.FIRST, Happening(What.RESOLVES, by=pair[0]), Happening(What.RESOLVES, by=pair[1]))
    raise Unfit
