"""Does Resist lessen the damage, does a card vanish, and is what a card gives optional?"""

from __future__ import annotations

from functools import partial

from grammar.calls.tokens import Kind, Token
from grammar.cards import nodes as n
from resolver.calls.frames.frame import Frame, Modal, Put, card_of, is_glue, named, says, stems, the_one
from resolver.calls.readings import abilities, card_sense, deeds
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Asked, Happening
from resolver.calls.readings.verbs import Sense
from resolver.scenes.scene import ME, OPP
from resolver.situations.question import Form, What

_LESSENING = stems("reduce lower knock cut shave soak lessen help apply matter count work kick")
_LANDING = stems("stick land go get")
_STOPPING = stems("stop block prevent")
_OF_UNITS = {"damage": What.TAKES_DAMAGE, "lore": What.GAINS_LORE, "drops": What.GETS_DROPS, "bonus": What.MODIFIED}


def find(draft: Draft, put: Put) -> Frame | None:
    places = [k for k in put.places if draft.tokens[k].kind is not Kind.JOINT and not card_of(draft, draft.tokens[k])]
    if put.modal is Modal.MUST:
        return _of_a_duty(draft, put, places)
    if put.modal in (Modal.DOES, Modal.CAN) and (frame := _of_a_search(draft, put, places)):
        return frame
    return _of_resist(draft, put, places) or _of_vanish(draft, put, places) if put.modal is Modal.DOES else None


def _of_a_search(draft: Draft, put: Put, places: list[int]) -> Frame | None:
    """As in "do I get to search my deck?", whatever is then found."""
    said = [token.text for k in places if not is_glue(token := draft.tokens[k]) and token.kind is not Kind.PLAYER]
    if said not in (["search"], ["search", "deck"]):
        return None
    return Frame(places, partial(_searches, draft, put))


def _searches(draft: Draft, put: Put) -> Asked:
    by = the_one(t for t in named(draft) if t.card and any(n.find(each.tree, n.Search) for each in t.card.abilities))
    abilities.set_off(draft, by, by.place, What.SEEN)
    return Asked(Form.POSSIBLE, Happening(What.APPLIES, by=by), negated=put.negated)


def _of_vanish(draft: Draft, put: Put, places: list[int]) -> Frame | None:
    """ "Does he vanish?" and "does Vanish banish him?" ask whether it triggers."""
    said = [k for k in places if draft.tokens[k].kind is not Kind.PRONOUN and not is_glue(draft.tokens[k])]
    values = [draft.tokens[k].value for k in said]
    if values not in (["Vanish"], ["Vanish", What.BANISHED]) or not draft.places(put.places, Kind.HELPER, "do"):
        return None
    if draft.places(put.places, Kind.HELPER, "have", "be"):
        return None
    return Frame(places, partial(_vanishes, draft, put))


def _vanishes(draft: Draft, put: Put) -> Asked:
    bearer = the_one(thing for thing in draft.reading.things if abilities.has_keyword(thing, "Vanish"))
    if not draft.reading.deeds:
        raise Unfit
    draft.cast.add(bearer)
    return Asked(Form.HAPPENS, Happening(What.TRIGGERS, by=bearer, ability="Vanish"), negated=put.negated)


def _of_resist(draft: Draft, put: Put, places: list[int]) -> Frame | None:
    """As in "he is hit for 2, does Resist lower that?"."""
    words = [k for k in places if draft.tokens[k].is_a(Kind.KEYWORD, "Resist") and not draft.tokens[k].numbers]
    if len(words) != 1 or not draft.places(range(put.places.start), Kind.VERB):
        return None
    if draft.token(words[0] - 1).is_a(Kind.PREPOSITION, "despite") and not _may_be_dealt(draft):
        said = [draft.tokens[k] for k in places if k != words[0]]
        is_plain = all(_is_the_damage(token) or says(token, _LANDING) for token in said)
        return Frame(places, partial(_resists, draft, not put.negated)) if is_plain else None
    verb = draft.token(words[0] + 1)
    # To stop damage that is dealt may mean all of it.
    is_stopped = says(verb, _STOPPING) and not _may_be_dealt(draft)
    rest = [draft.tokens[k] for k in places if k not in (words[0], words[0] + 1)]
    if not (says(verb, _LESSENING) or is_stopped) or not all(map(_is_the_damage, rest)):
        return None
    if any(card_of(draft, draft.tokens[k]) for k in put.places if k > words[0]):
        return None
    # The mood has taken a "stop" for a denial.
    return Frame(places, partial(_resists, draft, put.negated != (verb.kind is Kind.NOT)))


def _may_be_dealt(draft: Draft) -> bool:
    trees = [each.tree for card in draft.cards.values() for each in card.abilities]
    is_placed = any(n.find(tree, n.MoveDamage) or n.find(tree, n.PutDamage) for tree in trees)
    return not is_placed or draft.has(Kind.VERB, Sense.CHALLENGE) or any(n.find(tree, n.Deal) for tree in trees)


def _is_the_damage(token: Token) -> bool:
    is_it = token.kind is Kind.PRONOUN or token.text in ("one", "any", "some")
    return is_it or is_glue(token) or (token.is_a(Kind.UNIT, "damage") and not token.numbers)


def _resists(draft: Draft, negated: bool) -> Asked:
    things = draft.reading.things
    bearer = the_one(thing for thing in things if abilities.has_keyword(thing, "Resist"))
    draft.cast.add(bearer)
    return Asked(Form.HAPPENS, Happening(What.APPLIES, bearer, word="Resist"), negated=negated)


def _of_a_duty(draft: Draft, put: Put, places: list[int]) -> Frame | None:
    """As in "is the +2 optional?", which doesn't ask about the quest that sets it off."""
    said = [token for k in places if not is_glue(token := draft.tokens[k])]
    # "Can he refuse the card?"
    is_refused = len(said) == 2 and said[0].is_a(Kind.PLAYER, ME, OPP) and put.negated
    if is_refused and said[1].text == "the card" and What.DRAWS in draft.echoes and What.SEEN not in draft.echoes:
        return Frame(places[2:], partial(_is_forced, draft, put, What.DRAWS, said[0].value))
    if len(said) != 1 or not said[0].is_a(Kind.UNIT, *_OF_UNITS) or not draft.cards:
        return None
    if not all(abs(number) in draft.echoes for number in said[0].numbers):
        return None
    return Frame(places, partial(_is_forced, draft, put, _OF_UNITS[said[0].value]))


def _is_forced(draft: Draft, put: Put, what: What, player: str = "") -> Asked:
    by = the_one(thing for thing in named(draft) if abilities.text_does(thing, what))
    abilities.set_off(draft, by, put.places.start, what)
    if what is What.MODIFIED:
        # The whole text stands for the bonus only if it does no more.
        trees = [each.tree for each in card_sense.at_work(by.card)] if by.card else []
        if len(trees) != 1 or card_sense.does(trees[0]) - {What.MODIFIED, What.COUNTS_AS, Sense.CHOOSE, What.AFFECTED}:
            raise Unfit
        what = What.APPLIES
    return Asked(Form.FORCED, Happening(what, player=player, by=by), deed=deeds.last_of(draft, by), negated=put.negated)
