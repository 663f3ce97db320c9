"""Must it be shown, and who gets to see it?"""

from __future__ import annotations

from functools import partial

from grammar.calls.tokens import Kind, Token
from grammar.cards import nodes as n
from resolver.calls.frames.frame import Frame, Modal, Put, card_of, is_bare, is_glue, named, says, stems, the_one
from resolver.calls.readings import abilities, card_sense, deeds
from resolver.calls.readings.deeds import Do
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Asked, Deed, Happening
from resolver.calls.readings.verbs import Sense
from resolver.engine.cards import Printed
from resolver.scenes.eligibility import shift_of
from resolver.scenes.scene import ME, OPP
from resolver.situations.question import Form, What

_SHOWING, _SEEING = stems("show reveal tell"), stems("see look peek know check")
_TAKING = stems("take keep find pick choose grab get fetch tutor search add")
_UNDER = stems("under underneath beneath")
# With these a call tells over what a card does with hidden cards.
_RETELLING = _SHOWING | _SEEING | _TAKING | _UNDER
_RETELLING |= stems("top bottom deck inkwell ink hand put turn decide everybody tuck flip face")
_OF_SEEING = (Modal.CAN, Modal.DOES)
_MADE_PUBLIC = {What.DISCARDS, What.TO_DISCARD, What.PLAYED, What.DRAWS}


def find(draft: Draft, put: Put) -> Frame | None:
    verb = next((k for k in put.places if says(draft.tokens[k], _SHOWING | _SEEING)), None)
    if verb is None or not draft.cards or draft.places(range(put.places.start, verb), Kind.VERB):
        return None
    is_shown, before = says(draft.tokens[verb], _SHOWING), draft.tokens[put.places.start : verb]
    subject = next((t for t in before if t.kind in (Kind.PLAYER, Kind.PRONOUN) or says(t, {"everybody"})), None)
    if not subject and draft.joint(verb) == "and" and before[-1].is_a(Kind.MODAL, "can"):
        subject = next((token for token in draft.tokens[:verb] if token.kind is Kind.PLAYER), None)
    # "Is the card revealed?"
    if is_shown and not subject and put.modal in (Modal.DOES, Modal.MUST) and draft.tokens[verb].ending == "ed":
        places = [k for k in draft.everywhere if _is_retelling(draft, k, k in put.sentence)]
        return Frame(places, partial(_of_a_card, draft, put, "", "", True, True)) if _is_taken(draft, places) else None
    # Where a text only looks, "do I reveal them?" isn't answered by the looking.
    only_looks = not any(_has(card, n.Reveal, n.RevealUntil, n.Search) for card in draft.cards.values())
    if not subject or put.modal not in ((Modal.MUST, *[Modal.DOES] * only_looks) if is_shown else _OF_SEEING):
        return None
    if draft.has(Kind.TIME, "later", "next_turn", "last_turn", "again"):
        return None
    is_own = any(says(token, {"own"}) for token in draft.tokens[verb : put.places.stop])
    player = "" if is_own else _player(draft, subject)
    is_under = any(says(token, _UNDER) or token.is_a(Kind.VERB, Sense.BOOST) for token in draft.tokens)
    # Whether a player's own card lets them look is a matter of its condition, which any reading can ask.
    if put.modal is Modal.DOES and player == ME and not (is_under or is_shown) and not _speaks_of_the_other(draft):
        return None
    places = [k for k in draft.everywhere if _is_retelling(draft, k, k in put.sentence)]
    if is_under:
        return None if is_shown else Frame(places, partial(_of_what_is_under, draft, put, player))
    is_taken = _is_taken(draft, [k for k in places if k != verb - 1])
    holder = next((t.value for t in draft.tokens[: put.places.start] if t.is_a(Kind.PLAYER, ME, OPP)), "")
    holder = holder or (player if is_shown else "")
    return Frame(places, partial(_of_a_card, draft, put, player, holder, is_shown, is_taken))


def _is_taken(draft: Draft, places: list[int]) -> bool:
    """Whether the call speaks of the card that is taken, and not of those that are put back."""
    tokens = [draft.tokens[k] for k in places]
    is_picked_out = any(says(token, _TAKING) or token.text == "the song" for token in tokens)
    return is_picked_out and all(token.value != What.TO_DECK for token in tokens)


def _speaks_of_the_other(draft: Draft) -> bool:
    """Before anything of the asker's."""
    parts = (part for token in draft.tokens for part in token.parts or (token,))
    sides = [part.value for part in parts if part.kind in (Kind.PLAYER, Kind.OWNER)]
    return sides[:1] == [OPP] or any(token.text in ("they", "he", "she") for token in draft.tokens)


def _player(draft: Draft, subject: Token) -> str:
    """A pronoun is the player who was last spoken of. With "", it is the card's own."""
    if subject.is_a(Kind.PLAYER, "holder"):
        return ""
    if subject.is_a(Kind.PLAYER, ME, OPP):
        return subject.value
    earlier = [t.value for t in draft.tokens if t.is_a(Kind.PLAYER, ME, OPP) and t.start < subject.start]
    return earlier[-1] if earlier else "" if draft.has(Kind.PLAYER, "holder") else OPP


def _is_retelling(draft: Draft, place: int, is_asking: bool) -> bool:
    token = draft.tokens[place]
    if card_of(draft, token) or token.kind in (Kind.NOT, Kind.EMPTY, Kind.STATE, Kind.TIME):
        return False
    if token.kind is Kind.VERB:
        is_a_look = token.value in (What.SEEN, What.TO_DECK, What.TO_INKWELL)
        return is_a_look or (says(token, _RETELLING) and token.value not in (Sense.PLAY, Sense.SHIFT))
    if token.kind is Kind.UNIT:
        return token.value in ("cards", "number", "under") or (token.value == "ink" and not token.numbers)
    if token.kind is Kind.PRONOUN:
        return is_asking or token.value != "he"
    is_loose = is_asking and (is_glue(token) or token.kind is Kind.PLAYER or token.is_a(Kind.JOINT, "before"))
    is_a_card = token.kind is Kind.THING and (is_bare(token) or token.value == "card")
    return is_loose or is_a_card or says(token, _RETELLING)


def _has(card: Printed | None, *kinds: type[n.Node]) -> bool:
    return any(n.find(each.tree, kind) for each in (card.abilities if card else ()) for kind in kinds)


def _of_a_card(draft: Draft, put: Put, player: str, holder: str, is_shown: bool, is_taken: bool) -> Asked:
    lookers = [thing for thing in named(draft) if _has(thing.card, n.Look, n.Reveal, n.Search)]
    by = the_one(lookers or [thing for thing in named(draft) if abilities.text_does(thing, What.TO_INKWELL)])
    assert by.card is not None
    by.side = by.side or holder or ME
    player = player or by.side
    is_own_look = player == by.side and not is_shown
    if _has(by.card, n.Reveal, n.RevealUntil):
        # Only some of the cards are revealed, so it matters which are meant.
        if _has(by.card, n.Look) and not is_taken and not is_own_look:
            raise Unfit
    elif _MADE_PUBLIC & card_sense.card_does(by.card) and not (is_own_look and _has(by.card, n.Look)):
        raise Unfit
    draft.cast.update(named(draft))
    abilities.set_off(draft, by, by.place, What.SEEN if lookers else What.TO_INKWELL)
    about = Happening(What.REVEALS if is_shown else What.SEES, player=player, by=by)
    return Asked(Form.POSSIBLE if put.modal is Modal.CAN else Form.HAPPENS, about, negated=put.negated)


def _of_what_is_under(draft: Draft, put: Put, player: str) -> Asked:
    """Which way up a card lies follows from how it got there, so that is played out."""
    things = [thing for thing in named(draft) if thing.is_a("character", "location")]
    shifts = [deed.card for deed in draft.reading.deeds if deed.is_shift and deed.card]
    host = the_one(shifts or things)
    if not host.card:
        raise Unfit
    host.side = host.side or ME
    host.facts.pop("under", None)
    draft.cast.add(host)
    if not shifts and not deeds.does(draft, host, Do.BOOST):
        putters = [thing for thing in named(draft) if abilities.text_does(thing, What.AFFECTED)]
        if shift_of(host.card) and putters in ([], [host]):
            raise Unfit
        if abilities.has_keyword(host, "Boost") and putters in ([], [host]):
            draft.reading.deeds.append(Deed(Do.BOOST, host.place, host))
        else:
            abilities.set_off(draft, putter := the_one(putters), host.place, What.AFFECTED)
            putter.side = putter.side or host.side
            putter.aims = [host] * (putter is not host)
    return Asked(Form.POSSIBLE, Happening(What.SEES_UNDER, host, player or host.side), negated=put.negated)
