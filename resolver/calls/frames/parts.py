"""Can one part of a card's text be left out, and must its price be paid?"""

from __future__ import annotations

from functools import partial

from grammar.calls.tokens import Kind, Token
from grammar.cards import nodes as n
from resolver.calls.frames.frame import Frame, Modal, Put, card_of, is_bare, is_glue, named, says, stems, the_one
from resolver.calls.readings import abilities, card_sense
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Asked, Happening
from resolver.calls.readings.verbs import Sense
from resolver.situations.question import Form, What

_PARTS = {
    What.TAKES_DAMAGE: stems("damage dmg ping"),
    What.DRAWS: stems("draw"),
    What.DISCARDS: stems("discard"),
    What.BANISHED: stems("banish"),
    What.TO_HAND: stems("bounce return"),
    What.HEALED: stems("heal"),
    What.GAINS_LORE: stems("lore"),
}
_NONE = stems("zero no nothing nobody none")
_OF_A_PART = stems("part half bit take get do")


def find(draft: Draft, put: Put) -> Frame | None:
    if len(draft.cards) != 1:
        return None
    return _of_a_price(draft, put) or _of_a_part(draft, put) or _of_no_pick(draft, put)


def _of_a_part(draft: Draft, put: Put) -> Frame | None:
    """As in "can I skip the damage and just draw?" and "can I draw without discarding?"."""
    skips = draft.places(put.sentence, Kind.MODAL, "optional")
    withouts = [k for k in put.sentence if draft.tokens[k].text == "without" and put.modal is Modal.CAN]
    if not (words := skips or withouts):
        return None
    noun = words[0] + 1 + draft.token(words[0] + 1).is_a(Kind.DETERMINER, "the")
    what = next((what for what, said in _PARTS.items() if says(draft.token(noun), said)), None)
    is_named = bool(withouts) or noun > words[0] + 1
    does = card_sense.card_does(next(iter(draft.cards.values())))
    if not what or not is_named or what not in does:
        return None
    places = [k for k in put.sentence if not card_of(draft, draft.tokens[k]) and k not in words]
    # "Can I play it without banishing anyone?" isn't answered by whether it can be played.
    places = [k for k in places if not draft.tokens[k].is_a(Kind.VERB, Sense.PLAY, Sense.USE, Sense.QUEST)]
    if not all(_tells_it_over(draft, draft.tokens[k], does) for k in places):
        if withouts:
            raise Unfit
        return None
    places = [k for k in places if k > words[0] or draft.tokens[k].kind not in (Kind.PRONOUN, Kind.PLAYER)]
    # Whatever else is named is to be had all the same.
    kept = [
        each for each, said in _PARTS.items() if each is not what and any(says(draft.tokens[k], said) for k in places)
    ]
    return Frame([*places, *words], partial(_left_out, draft, what, kept))


def _tells_it_over(draft: Draft, token: Token, does: frozenset[str]) -> bool:
    if token.kind is Kind.VERB:
        return says(token, _OF_A_PART) or (token.value in does and not token.unlikely)
    is_small = (
        token.kind in (Kind.JOINT, Kind.PLAYER, Kind.ABILITY)
        or token.text == "it"
        or token.is_a(Kind.DETERMINER, "only")
    )
    is_a_unit = token.kind is Kind.UNIT and all(number in draft.echoes for number in token.numbers)
    is_a_card = is_bare(token) and token.text.startswith(("any", "a card", "the card", "some"))
    return is_small or is_a_unit or is_a_card or is_glue(token) or says(token, _OF_A_PART)


def _left_out(draft: Draft, what: What, kept: list[What]) -> Asked:
    by = the_one(named(draft))
    abilities.set_off(draft, by, by.place, what)
    if kept:
        return Asked(Form.WITHOUT, Happening(kept[0], by=by), Happening(what, by=by))
    return Asked(Form.FORCED, Happening(what, by=by), negated=True)


def _of_no_pick(draft: Draft, put: Put) -> Frame | None:
    """As in "can I choose no characters?"."""
    verbs = draft.places(put.places, Kind.VERB, Sense.CHOOSE)
    if put.modal is not Modal.CAN or not verbs or not says(draft.token(verbs[0] + 1), _NONE):
        return None
    return Frame([verbs[0], verbs[0] + 1], partial(_left_out, draft, What.CHOSEN, []))


def _of_a_price(draft: Draft, put: Put) -> Frame | None:
    """Of a card that a text lets its player play: "do I have to pay for her?"."""
    trees = [each.tree for card in draft.cards.values() for each in card.abilities]
    verbs = [k for k in draft.places(put.places, Kind.VERB) if says(draft.tokens[k], {"pay"})]
    plays = [play for tree in trees for play in n.find(tree, n.Play)]
    has_a_price = any(n.find(offer, n.Pay) for tree in trees for offer in n.find(tree, n.May))
    if put.modal is not Modal.MUST or not verbs or not (plays or has_a_price):
        return None
    if not has_a_price and not all(isinstance(play.cards, n.This | n.Ref) for play in plays):
        raise Unfit
    units = [k for k in draft.places(put.places, Kind.UNIT) if set(draft.tokens[k].numbers) <= draft.echoes]
    small = [k for k in put.places if is_glue(draft.tokens[k]) or draft.tokens[k].kind is Kind.PRONOUN]
    if has_a_price:
        prices = {pay.ink for tree in trees for pay in n.find(tree, n.Pay)}
        is_meant = bool(units) and all(draft.tokens[k].number in prices for k in units)
        return Frame([*verbs, *units, *small], partial(_left_unpaid, draft, put)) if is_meant else None
    # That it comes back is how its playing is told.
    back = draft.places(draft.everywhere, Kind.VERB, What.TO_HAND, What.PLAYED)
    return Frame([*verbs, *units, *small, *back], partial(_paid, draft, put))


def _left_unpaid(draft: Draft, put: Put) -> Asked:
    """ "Must I pay it to draw?" is another question."""
    if draft.places(put.sentence, Kind.VERB, *_PARTS) or draft.has(Kind.DETERMINER, "only"):
        raise Unfit
    card = the_one(named(draft))
    abilities.set_off(draft, card, card.place, What.PAYS)
    return Asked(Form.FORCED, Happening(What.PAYS, by=card), negated=put.negated)


def _paid(draft: Draft, put: Put) -> Asked:
    card = the_one(named(draft))
    abilities.set_off(draft, card, card.place, What.PLAYED)
    draft.reading.taken.append(Happening(What.PLAYED, card))
    return Asked(Form.HAPPENS, Happening(What.PAYS, card), negated=put.negated)
