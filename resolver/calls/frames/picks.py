"""Is it a legal pick, can the damage go on it, and can the same card be picked twice?"""

from __future__ import annotations

from functools import partial

from grammar.calls.tokens import Kind, Token
from resolver.calls.frames.frame import Frame, Modal, Put, card_of, is_bare, is_glue, named, says, stems, the_one
from resolver.calls.readings import abilities, card_sense, deeds
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Asked, Happening, Thing
from resolver.calls.readings.verbs import TURN_ACTIONS, Sense
from resolver.engine.cards import Printed
from resolver.scenes.scene import ME, OPP, facing
from resolver.situations.question import Form, What

_SAME = stems("same")
_PICKS = stems("pick choice target")
_PICKABLE = stems("targetable choosable pickable")
_SEVERAL = stems("both twice all two")
_OF_A_PICK = _PICKS | _SEVERAL | stems("hit ping point name choose total")
_EFFECTS = ("damage", "bonus")


def find(draft: Draft, put: Put) -> Frame | None:
    if put.modal not in (Modal.CAN, Modal.DOES) or not draft.cards:
        return None
    return _of_the_same(draft, put) or _of_a_legal_pick(draft, put) or _of_where_it_goes(draft, put)


def _picks(card: Printed | None) -> list[card_sense.Aim]:
    trees = [each.tree for each in card_sense.at_work(card)] if card else []
    return [aim for tree in trees for aim in card_sense.aims(tree) if aim.is_picked]


def _of_a_legal_pick(draft: Draft, put: Put) -> Frame | None:
    """As in "is he a legal target for it?"."""
    asking = range(put.places.start, put.sentence.stop)
    nouns = [k for k in asking if says(draft.tokens[k], _PICKS) and draft.token(k - 1).is_a(Kind.TAG, "legal")]
    said = [k for k in asking if draft.tokens[k].kind is not Kind.JOINT]
    # The "fair" or "good" in front of it is small talk.
    nouns += [k for k in said if put.places.start and len(said) == 1 and draft.tokens[k].text == "target"]
    able = [k for k in asking if says(draft.tokens[k], _PICKABLE)]
    if not (words := nouns + able):
        return None
    is_own_clause = not draft.places(put.places, Kind.VERB) or draft.places(put.places, Kind.VERB) == words
    own = [k for k in (put.places if is_own_clause else draft.clause(words[0])) if is_glue(draft.tokens[k])]
    glue = [k for k in own if draft.tokens[k].kind is not Kind.PREPOSITION or k > words[0]]
    return Frame([*words, *glue], partial(_asked, draft, put, words[0], by_anything=bool(able)))


def _of_where_it_goes(draft: Draft, put: Put) -> Frame | None:
    """As in "can the 2 damage go on him?"."""
    verb = next((k for k in put.places if draft.tokens[k].text in ("go on", "go onto", "go to", "land on")), None)
    if verb is None or put.modal is not Modal.CAN:
        return None
    lead_up = [k for k in range(put.places.start, verb) if not card_of(draft, draft.tokens[k])]
    said = [token for k in lead_up if not is_glue(token := draft.tokens[k]) and token.kind is not Kind.JOINT]
    if not said or not all(_is_an_effect(draft, token) for token in said):
        return None
    return Frame([*lead_up, verb], partial(_asked, draft, put, verb, is_behind=True))


def _is_an_effect(draft: Draft, token: Token) -> bool:
    is_named = token.is_a(Kind.UNIT, *_EFFECTS, "number") or token.kind is Kind.ABILITY or says(token, {"ping"})
    return is_named and all(abs(number) in draft.echoes for number in token.numbers)


def _asked(draft: Draft, put: Put, word: int, by_anything: bool = False, is_behind: bool = False) -> Asked:
    things = draft.things_in(draft.everywhere)
    behind = [thing for k, thing in things if word < k < put.sentence.stop]
    in_front = [thing for k, thing in things if k < word and k in draft.clause(word)]
    aimed = [target for thing in draft.reading.things for target in abilities.targets(thing)]
    actions = [thing for thing in behind if not thing.card and thing.type in ("action", "song")]
    choosers = [thing for thing in named(draft) if _picks(thing.card)] + actions
    governed = [thing for k, thing in things if draft.parse.prepositions[k] in abilities.AIMING and k < word]
    others = [thing for _, thing in things[::-1] if thing not in choosers]
    said = behind if is_behind else in_front or aimed or governed or others
    if not said:
        raise Unfit
    chosen, choosers = said[0], [thing for thing in choosers if thing is not said[0]]
    if not choosers and by_anything:
        chosen.side = chosen.side or OPP
        by = draft.add(Thing(word, type="action", side=facing(chosen.side)))
    else:
        able = [thing for thing in choosers if thing in behind] or choosers[::-1]
        by = draft.forks.pick("picker", [(f"back {k}", thing, 2.0 * k) for k, thing in enumerate(able)])
    by.side = by.side or (ME if by.is_a("action") and chosen.side != ME else "")
    abilities.set_off(draft, by, word, Sense.CHOOSE)
    abilities.aim(draft, by, chosen)
    choice = Happening(What.CHOSEN, by=by)
    return Asked(Form.CHOOSABLE, choice, deed=deeds.last_of(draft, by), chosen=chosen, negated=put.negated)


def _of_the_same(draft: Draft, put: Put) -> Frame | None:
    """As in "can both go on the same character?"."""
    same = next((k for k, token in enumerate(draft.tokens) if is_bare(token) and says(token, _SAME)), None)
    if same is None or draft.tokens[same].value not in ("character", "one") or len(draft.cards) != 1:
        return None
    places = draft.clause(same)
    picks = _picks(next(iter(draft.cards.values())))
    is_of_several = picks[1:] or any(aim.cards.count != 1 for aim in picks)
    if not is_of_several or not any(says(draft.tokens[k], _SEVERAL) for k in places):
        return None
    asking = [k for k in (*places, *put.places) if not card_of(draft, draft.tokens[k])]
    wording = [k for k in asking if _is_of_a_pick(draft.tokens[k]) or k == same]
    return Frame(wording, partial(_twice, draft, put, same))


def _is_of_a_pick(token: Token) -> bool:
    if token.kind is Kind.VERB:
        return token.value not in TURN_ACTIONS or token.unlikely
    is_small = token.kind in (Kind.UNIT, Kind.PRONOUN)
    return is_small or is_glue(token) or (token.kind is not Kind.THING and says(token, _OF_A_PICK))


def _twice(draft: Draft, put: Put, place: int) -> Asked:
    by = the_one(named(draft))
    abilities.set_off(draft, by, place, Sense.CHOOSE)
    abilities.aim(draft, by, target := draft.add(Thing(place)))
    by.aims = [target, target]
    return Asked(Form.LEGAL, deed=deeds.last_of(draft, by), negated=put.negated)
