"""Two things asked at once. An answer to only one of them would be a wrong ruling."""

from __future__ import annotations

from functools import partial

from grammar.calls.tokens import Kind, Token
from grammar.cards import nodes as n
from resolver.calls.frames.frame import Frame, Modal, Put, card_of, is_bare, is_glue, named, says, stems, the_one
from resolver.calls.readings import abilities, card_sense, deeds
from resolver.calls.readings.deeds import Do
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Asked, Happening
from resolver.calls.readings.verbs import TURN_ACTIONS, Sense
from resolver.situations.question import Form, What

_OF_THE_PAIR = stems("both effect mode option half ability do get choose pick use")
# Of the things that one option does, the first of these tells it.
_TELLING = (
    What.TAKES_DAMAGE, What.HEALED, What.BANISHED, What.DRAWS, What.DISCARDS, What.GAINS_LORE, What.LOSES_LORE,
    What.EXERTED, What.READIED, What.TO_HAND, What.TO_INKWELL, What.TO_DECK, What.GETS_DROPS, What.PLAYED,
)  # fmt: skip


def find(draft: Draft, put: Put) -> Frame | None:
    if put.modal not in (Modal.DOES, Modal.CAN) or put.negated:
        return None
    own = [k for k in put.places if draft.tokens[k].kind is not Kind.JOINT]
    senses = [draft.tokens[k].value for k in draft.places(put.places, Kind.VERB)]
    is_both = any(says(draft.tokens[k], {"both"}) for k in own)
    if senses == [Sense.TRADE] or (is_both and senses == [What.BANISHED] and draft.has(Kind.VERB, Sense.CHALLENGE)):
        is_plain = all(_is_wording(draft.tokens[k]) or draft.tokens[k].kind is Kind.VERB for k in own)
        return Frame(own, partial(_of_a_trade, draft)) if is_plain else None
    if not is_both or not draft.cards:
        return None
    if senses == [What.TRIGGERS] and len(draft.cards) == 2:
        places = [k for k in own if _is_wording(draft.tokens[k]) or draft.tokens[k].kind is Kind.VERB]
        return Frame(places, partial(_of_two_triggers, draft))
    if all(_is_wording(draft.tokens[k]) or card_of(draft, draft.tokens[k]) for k in own) and _modes(draft):
        # What follows only tells the options over.
        places = [k for k in put.sentence if _is_wording(draft.tokens[k]) or _is_told_over(draft, draft.tokens[k])]
        return Frame(places, partial(_of_two_modes, draft))
    return None


def _is_wording(token: Token) -> bool:
    is_small = token.kind in (Kind.PRONOUN, Kind.PLAYER, Kind.ABILITY) or is_glue(token) or is_bare(token)
    return is_small or (token.kind is not Kind.THING and says(token, _OF_THE_PAIR))


def _is_told_over(draft: Draft, token: Token) -> bool:
    if token.kind is Kind.VERB:
        return token.value not in TURN_ACTIONS
    return token.kind is Kind.UNIT and all(abs(number) in draft.echoes for number in token.numbers)


def _modes(draft: Draft) -> list[n.Modes]:
    return [each for card in draft.cards.values() for a in card.abilities for each in n.find(a.tree, n.Modes)]


def _of_a_trade(draft: Draft) -> Asked:
    fights = deeds.of(draft, Do.CHALLENGE)
    aimed = [target for thing in draft.reading.things for target in abilities.targets(thing)]
    pair = [each for fight in fights for each in (fight.card, fight.other)] or aimed
    if len(pair) != 2 or not all(each and each.count == 1 for each in pair):
        raise Unfit
    return Asked(Form.BOTH, Happening(What.BANISHED, pair[0]), Happening(What.BANISHED, pair[1]))


def _of_two_triggers(draft: Draft) -> Asked:
    if len(pair := named(draft)) != 2 or not draft.reading.deeds:
        raise Unfit
    draft.cast.update(pair)
    return Asked(Form.BOTH, Happening(What.TRIGGERS, by=pair[0]), Happening(What.TRIGGERS, by=pair[1]))


def _of_two_modes(draft: Draft) -> Asked:
    by = the_one(t for t in named(draft) if t.card and any(n.find(each.tree, n.Modes) for each in t.card.abilities))
    options = [card_sense.does(option) for option in _modes(draft)[0].modes]
    if len(options) != 2:
        raise Unfit
    found = []
    for own, other in (options, options[::-1]):
        # Damage can banish, and that isn't what tells an option that banishes.
        whats = [what for what in _TELLING if what in own and (what not in other or what is What.BANISHED)]
        if not whats:
            raise Unfit
        found.append(Happening(whats[0], by=by))
    abilities.set_off(draft, by, by.place, found[0].what)
    return Asked(Form.BOTH, found[0], found[1])
