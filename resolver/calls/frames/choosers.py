"""Who makes a choice?"""

from __future__ import annotations

from functools import partial

from grammar.calls.tokens import Kind, Token
from grammar.cards import nodes as n
from resolver.calls import abilities, card_sense
from resolver.calls.draft import Draft
from resolver.calls.forks import Unfit
from resolver.calls.frames.frame import Frame, Modal, Put, card_of, is_bare, is_glue, named, says, stems
from resolver.calls.reading import Asked, Happening
from resolver.calls.verbs import TURN_ACTIONS, Sense
from resolver.scenes.scene import ME, OPP
from resolver.situations.question import Form, What

_CHOOSING = stems("choose pick decide select choice")
_OPTIONS = stems("option mode whether effect half")
_OF_THE_CHOICE = _OPTIONS | stems("between us first hand actually")


def find(draft: Draft, put: Put) -> Frame | None:
    verb = next((k for k in put.places if says(draft.tokens[k], _CHOOSING)), None)
    if put.modal is not Modal.WHO or verb is None or not draft.cards:
        return None
    if draft.places(range(put.places.start, verb), Kind.VERB):
        return None
    clauses = [c for c in draft.parse.clauses if c.places.start in put.sentence and c.places.start > verb]
    end = next((c.places.start for c in clauses if c.joint in ("if", "after", "because", "what_if")), put.sentence.stop)
    end = min((k for k in range(verb, end) if card_of(draft, draft.tokens[k])), default=end)
    places = [k for k in range(put.places.start, end) if _is_of_the_choice(draft.tokens[k])]
    tokens = [draft.tokens[k] for k in places]
    is_an_option = any(says(token, _OPTIONS) for token in tokens)
    owners = [part.value for token in tokens for part in token.parts if part.is_a(Kind.OWNER, ME, OPP)]
    is_first = any(says(token, {"first"}) for token in tokens)
    return Frame(places, partial(_asked, draft, is_an_option, owners[0] if owners else "", is_first))


def _is_of_the_choice(token: Token) -> bool:
    """What is chosen, and what then becomes of it, is all in the card's text."""
    if token.kind is Kind.VERB:
        return token.value not in TURN_ACTIONS or token.unlikely
    is_small = token.kind in (Kind.PRONOUN, Kind.PLAYER, Kind.UNIT, Kind.STATE, Kind.ZONE, Kind.JOINT)
    return is_small or is_glue(token) or is_bare(token) or says(token, _OF_THE_CHOICE | _CHOOSING)


def _asked(draft: Draft, is_an_option: bool, owner: str, is_first: bool) -> Asked:
    able = [thing for thing in named(draft) if thing.card and card_sense.at_work(thing.card)]
    by = draft.forks.pick("chooser", [(thing.type, thing, 1.5 * rank) for rank, thing in enumerate(able)])
    assert by.card is not None
    has_modes = any(n.find(each.tree, n.Modes) for each in by.card.abilities)
    if is_an_option and not has_modes:
        raise Unfit
    abilities.set_off(draft, by, by.place, Sense.CHOOSE)
    choice = Happening(What.CHOSEN, by=by)
    if is_first:
        return Asked(Form.FIRST, choice._replace(player=ME), choice._replace(player=OPP))
    return Asked(Form.WHO, choice._replace(word="option") if is_an_option else choice._replace(player=owner))
