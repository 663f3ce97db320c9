"""Who makes a choice?"""

from __future__ import annotations

from functools import partial

from grammar.calls.tokens import Kind, Token
from resolver.calls.frames.frame import Frame, Modal, Put, card_of, is_bare, is_glue, named, says, stems
from resolver.calls.readings import abilities, card_sense
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Asked, Happening
from resolver.calls.readings.verbs import TURN_ACTIONS, Sense
from resolver.scenes.scene import ME, OPP
from resolver.situations.question import Form, What

_CHOOSING = stems("choose pick decide select choice decision call")
_OPTIONS = stems("option mode whether effect half")
_OF_THE_CHOICE = _OPTIONS | stems("between us first hand actually")


def find(draft: Draft, put: Put) -> Frame | None:
    verb = next((k for k in put.places if says(draft.tokens[k], _CHOOSING)), None)
    if verb is not None and says(draft.tokens[verb], {"call"}) and put.modal is not Modal.WHO:
        return None
    if verb is None or not draft.cards or draft.places(range(put.places.start, verb), Kind.VERB):
        return None
    is_either = bool(draft.places(put.sentence, Kind.JOINT, "or")) and put.modal is Modal.DOES
    is_either &= all(token.kind is not Kind.THING for token in draft.tokens[verb : put.sentence.stop])
    player = "" if put.modal is Modal.WHO or is_either else _said_to_choose(draft, put, verb)
    if player is None:
        return None
    clauses = [c for c in draft.parse.clauses if c.places.start in put.sentence and c.places.start > verb]
    end = next((c.places.start for c in clauses if c.joint in ("if", "after", "because", "what_if")), put.sentence.stop)
    end = min((k for k in range(verb, end) if card_of(draft, draft.tokens[k])), default=end)
    places = [k for k in range(put.places.start, end) if _is_of_the_choice(draft.tokens[k])]
    tokens = [draft.tokens[k] for k in places]
    is_an_option = any(says(token, _OPTIONS) for token in tokens)
    owners = [part.value for token in tokens for part in token.parts if part.is_a(Kind.OWNER, ME, OPP)]
    is_first = any(says(token, {"first"}) for token in tokens)
    return Frame(places, partial(_asked, draft, put, player, is_an_option, owners[0] if owners else "", is_first))


def _said_to_choose(draft: Draft, put: Put, verb: int) -> str | None:
    """As in "do I pick which one goes?" and "is it their choice?", but not "can I pick that one?"."""
    subject, after = draft.token(draft.before(verb, Kind.MODAL, Kind.HELPER, Kind.PREPOSITION)), draft.token(verb + 1)
    player = OPP if subject.text == "they" else subject.value if subject.kind in (Kind.PLAYER, Kind.OWNER) else ""
    is_open = after.text.startswith(("which", "what", "who")) or subject.kind is Kind.OWNER
    # "The card they discard" is whichever one that turns out to be.
    follows = [token.kind for token in draft.tokens[verb + 2 : verb + 4]]
    is_whichever = is_bare(after) and after.text.startswith("the ") and Kind.VERB in follows
    is_bare_choice = put.modal is Modal.DOES and (after.kind is Kind.JOINT or after.text == "the card")
    is_asked = put.modal in (Modal.DOES, Modal.CAN) and (is_open or is_whichever or is_bare_choice)
    return player if is_asked and player in (ME, OPP) else None


def _is_of_the_choice(token: Token) -> bool:
    """What is chosen, and what then becomes of it, is all in the card's text."""
    if token.kind is Kind.VERB:
        return token.value not in TURN_ACTIONS or token.unlikely
    is_small = token.kind in (Kind.PRONOUN, Kind.PLAYER, Kind.UNIT, Kind.STATE, Kind.ZONE, Kind.JOINT)
    return is_small or is_glue(token) or is_bare(token) or says(token, _OF_THE_CHOICE | _CHOOSING)


def _asked(draft: Draft, put: Put, player: str, is_an_option: bool, owner: str, is_first: bool) -> Asked:
    able = [thing for thing in named(draft) if thing.card and card_sense.at_work(thing.card)]
    by = draft.forks.pick("chooser", [(thing.type, thing, 1.5 * rank) for rank, thing in enumerate(able)])
    abilities.set_off(draft, by, by.place, Sense.CHOOSE)
    choice = Happening(What.CHOSEN, by=by)
    if player:
        if is_first or is_an_option:
            raise Unfit
        return Asked(Form.HAPPENS, Happening(What.CHOOSES, player=player, by=by), negated=put.negated)
    if is_first:
        return Asked(Form.FIRST, choice._replace(player=ME), choice._replace(player=OPP))
    return Asked(Form.WHO, choice._replace(word="option") if is_an_option else choice._replace(player=owner))
