"""Does he support twice, is the extra lore there, how big is the bonus, and what can she sing?"""

from __future__ import annotations

from functools import partial

from grammar.calls.tokens import Kind, Token
from grammar.cards import nodes as n
from resolver.calls.frames.frame import Frame, Modal, Put, card_of, is_glue, named, says, stems, the_one
from resolver.calls.readings import abilities, card_sense, deeds
from resolver.calls.readings.deeds import Do
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Asked, Deed, Happening, Thing
from resolver.calls.readings.verbs import Sense
from resolver.engine.cards import Printed
from resolver.situations.question import Form, What

_SUPPORTING = stems("support add strength trigger get do")
_OF_A_VOICE = stems("sing song cost")
_BONUSES = stems("bonus buff pump debuff boost penalty")
_GAINING, _LOSING = stems("gain get give add"), stems("lose debuff penalty")


def find(draft: Draft, put: Put) -> Frame | None:
    places = [k for k in put.places if draft.tokens[k].kind not in (Kind.THING, Kind.JOINT)]
    if put.modal is Modal.HOW:
        return _of_a_bonus(draft, put, places) or _of_a_voice(draft, put)
    if put.modal in (Modal.DOES, Modal.CAN):
        return _of_support(draft, put, places) or _of_extra_lore(draft, put, places)
    return None


def _is_small(token: Token) -> bool:
    return is_glue(token) or token.kind in (Kind.PLAYER, Kind.PRONOUN, Kind.ABILITY)


def _of_support(draft: Draft, put: Put, places: list[int]) -> Frame | None:
    """As in "does he support twice?" and "two Support triggers?"."""
    own = [draft.tokens[k] for k in places]
    is_of_triggers = any(says(token, {"trigger"}) for token in own)
    units = ("times", "number") if is_of_triggers else ("times",)
    counts = [token.number for token in own if token.is_a(Kind.UNIT, *units)]
    is_of_support = any(says(token, {"support"}) for token in draft.tokens) or "support" in draft.echoes
    rest = [token for token in own if not token.is_a(Kind.UNIT, *units)]
    if len(counts) != 1 or not is_of_support or not any(says(token, {"support", "strength"}) for token in rest):
        return None
    if not all(_is_small(token) or says(token, _SUPPORTING) for token in rest):
        return None
    return Frame(places, partial(_supports, draft, put, counts[0]))


def _supports(draft: Draft, put: Put, times: int | None) -> Asked:
    reading = draft.reading
    quests = [deed.card for deed in deeds.of(draft, Do.QUEST) if deed.card]
    card = the_one(quests or [target for thing in reading.things for target in abilities.targets(thing)])
    if not quests:
        reading.deeds.append(Deed(Do.QUEST, put.places.stop, card))
    draft.cast.add(card)
    about = Happening(What.TRIGGERS, by=card, ability="Support", amount=times)
    return Asked(Form.AMOUNT, about, negated=put.negated)


def gives(card: Printed | None, stat: str) -> bool:
    return any(gets.stat == stat for each in (card.abilities if card else ()) for gets in n.find(each.tree, n.Gets))


def _of_extra_lore(draft: Draft, put: Put, places: list[int]) -> Frame | None:
    """The lore of a quest is gained anyway, so "do I get the bonus lore?" asks about the bonus."""
    own = [draft.tokens[k] for k in places]
    extra = [token for token in own if token.is_a(Kind.UNIT, "lore") and says(token, stems("extra bonus"))]
    cards = draft.cards.values()
    if not extra or extra[0].numbers or any(What.GAINS_LORE in card_sense.card_does(card) for card in cards):
        return None
    is_plain = all(_is_small(token) or token is extra[0] or says(token, _GAINING | stems("active")) for token in own)
    givers = [card for card in cards if gives(card, "lore")]
    if not is_plain or not givers or any(map(card_sense.at_work, givers)):
        return None
    # "From him" still says which card is to give it.
    return Frame([k for k in places if not draft.token(k + 1).parts], partial(_has_extra_lore, draft, put))


def _has_extra_lore(draft: Draft, put: Put) -> Asked:
    giver = the_one(thing for thing in named(draft) if gives(thing.card, "lore"))
    assert giver.card is not None
    effects = [each for ability in giver.card.abilities for each in n.find(ability.tree, n.Continuous)]
    if all(isinstance(each.subject, n.This | n.Ref) for each in effects) and not abilities.targets(giver):
        bearer = giver
    else:
        said = [thing for k, thing in draft.things_in(put.places) if not draft.parse.prepositions[k]]
        quests = [deed.card for deed in deeds.of(draft, Do.QUEST) if deed.card]
        bearer = the_one(said or quests)
    for action in (thing for thing in named(draft) if gives(thing.card, "strength") and not thing.aims):
        if action.is_a("action"):
            abilities.set_off(draft, action, action.place)
            abilities.aim(draft, action, bearer)
    # It counts only if it is there when the quest is made.
    last = max(draft.reading.deeds, key=lambda deed: deed.place, default=None)
    if deeds.of(draft, Do.QUEST) and not (last and last.verb == Do.QUEST and last.card is bearer):
        raise Unfit
    draft.cast.update([giver, bearer])
    return Asked(Form.HAPPENS, Happening(What.MODIFIED, bearer, by=giver), negated=put.negated)


def _of_a_voice(draft: Draft, put: Put) -> Frame | None:
    """As in "she sings up to what cost?"."""
    start = max(put.places.start - 1, 0)
    verbs = draft.places(range(start, put.sentence.stop), Kind.VERB, Sense.SING)
    places = [k for k in put.sentence if not card_of(draft, draft.tokens[k]) and draft.tokens[k].kind is not Kind.JOINT]
    places = [k for k in places if draft.tokens[k].kind is not Kind.PRONOUN]
    if not verbs or not (any(says(draft.tokens[k], {"cost"}) for k in places) or "up to" in put.wording):
        return None
    if not all(is_glue(draft.tokens[k]) or says(draft.tokens[k], _OF_A_VOICE) for k in places):
        return None
    return Frame([*verbs, *places], partial(_voice, draft))


def _voice(draft: Draft) -> Asked:
    singer = the_one(thing for thing in draft.reading.things if thing.type == "character")
    draft.cast.add(singer)
    return Asked(Form.AMOUNT, Happening(What.SINGS_AS, singer))


def _of_a_bonus(draft: Draft, put: Put, places: list[int]) -> Frame | None:
    """As in "how big is the pump?" and "how much Strength does it lose?"."""
    own = [draft.tokens[k] for k in places]
    is_a_change = any(says(token, _GAINING | _LOSING) for token in own)
    is_of_strength = is_a_change and any(token.is_a(Kind.UNIT, "strength") for token in own)
    if not (is_of_strength or any(says(token, _BONUSES) and not token.numbers for token in own)):
        return None
    words = _BONUSES | _GAINING | _LOSING | {"strength", "target"}
    if not all(_is_small(token) or says(token, words) for token in own):
        return None
    givers = [card for card in draft.cards.values() if gives(card, "strength")]
    is_of_another_stat = any(gives(card, stat) for card in givers for stat in ("lore", "willpower"))
    if len(givers) != 1 or (is_of_another_stat and not is_of_strength):
        return None
    return Frame(places, partial(bonus, draft, put, givers[0]))


def bonus(draft: Draft, put: Put, card: Printed) -> Asked:
    giver = the_one(thing for thing in named(draft) if thing.card is card)
    said = [thing for k, thing in draft.things_in(put.places) if card_of(draft, draft.tokens[k]) is not card]
    if any(aim.is_picked for each in card.abilities for aim in card_sense.aims(each.tree)):
        abilities.set_off(draft, giver, giver.place, What.MODIFIED)
        # One more character could change the count that the bonus goes by.
        others = [thing for thing in draft.reading.things if thing is not giver and thing.type == "character"]
        bearer = the_one(said or abilities.targets(giver) or others or [draft.add(Thing(put.places.start))])
        abilities.aim(draft, giver, bearer)
    else:
        bearer = the_one(said or [giver])
        abilities.set_off(draft, giver, giver.place, What.MODIFIED)
    draft.cast.add(bearer)
    return Asked(Form.AMOUNT, Happening(What.STRENGTH_CHANGE, bearer, by=giver))
