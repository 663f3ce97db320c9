"""The ways to ask for an amount without saying "how much", or to leave out what is counted."""

from __future__ import annotations

from grammar.calls.tokens import Kind, Token
from resolver.calls import frames
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.verbs import COUNTED_IN, Sense
from resolver.situations.question import What

_OF_DAMAGE = ("take", "takes", "deal", "deals", "do", "does")
_NONE_OF = {"no lore": What.GAINS_LORE, "no damage": What.TAKES_DAMAGE, "no dmg": What.TAKES_DAMAGE}


def is_clipped(draft: Draft, places: range, is_summed: bool) -> bool:
    """A "how much" can be left out, as in "lore gained?" and "quests for?"."""
    tokens = [draft.tokens[place] for place in places if draft.tokens[place].kind is not Kind.JOINT]
    if any(token.kind in (Kind.HELPER, Kind.TAG) or token.numbers or token.value == "again" for token in tokens):
        return False
    if is_summed and tokens[:1] and (tokens[0].kind is Kind.UNIT or tokens[0].text == "draws"):
        return True
    verbs = [token for token in tokens if token.kind is Kind.VERB]
    if tokens[:1] and tokens[0].text in ("damage", "dmg") and tokens[0].kind is Kind.VERB and verbs[1:]:
        raise Unfit
    # "Bonus lore?" and "ink drop for him?" ask whether there is one.
    if any(token.text.startswith(("bonus", "extra")) or token.text.endswith(("drop", "card")) for token in tokens):
        return False
    if tokens[:1] and tokens[0].text in ("cost", "price"):
        return True
    if tokens[:1] and tokens[0].kind is Kind.UNIT and all(_is_counted_in(tokens[0], verb) for verb in verbs):
        return True
    if not all(verb.ending == "ed" or verb.text.endswith(" for") or verb.value == Sense.PLAY for verb in verbs):
        return False
    return any(token.kind is Kind.UNIT for token in tokens) or any(t.text.endswith(" for") for t in tokens[-1:])


def is_meant(draft: Draft, places: range) -> bool:
    """ "Damage taken?" asks how much, but a bare "lore?" may ask only whether there is any."""
    units = draft.places(places, Kind.UNIT)
    if units and any(k > units[0] for k in draft.places(places, Kind.VERB)) and not draft.places(places, Kind.MODAL):
        return True
    if not draft.places(places, Kind.UNIT, "lore", "drops", "cards") or draft.places(places, Kind.PLAYER):
        return True
    return draft.forks.either("how much", 0, 1, *[draft.tokens[k].value for k in units[:1]])


def _is_counted_in(unit: Token, verb: Token) -> bool:
    return verb.value in COUNTED_IN.get(unit.value, ())


def count_what_was_told(draft: Draft, places: range) -> None:
    """After a word of damage, "how many does he get?" and "how much damage does he get back?" are of damage taken."""
    units = [draft.tokens[k].value for k in draft.places(range(places.stop), Kind.UNIT, *COUNTED_IN)]
    for place in draft.places(places, Kind.VERB) if units[-1:] == ["damage"] else ():
        verb, is_a_player = draft.tokens[place], draft.token(place - 1).kind is Kind.PLAYER
        if verb.text in ("get", "gets", "get back", "take back") and not is_a_player:
            taking = verb._replace(value=What.TAKES_DAMAGE, to_subject=True, needs="", unlikely=False)
            frames.rewrite(draft, place, taking)
        elif verb.text in ("remove", "come off", "comes off"):
            frames.rewrite(draft, place, verb._replace(value=What.HEALED))


def offers_two_numbers(draft: Draft, places: range) -> bool:
    """To ask "2 or 3?" or "one card or two?" is to ask how much. Takes the numbers out."""
    for joint in draft.places(places, Kind.JOINT, "or"):
        one, other = draft.token(joint - 1), draft.token(joint + 1)
        if one.is_a(Kind.UNIT, "number") and other.is_a(Kind.UNIT, "number", *COUNTED_IN) and other.numbers:
            frames.rewrite(draft, joint + 1, other._replace(numbers=()))
            frames.take_out(draft, range(joint - 1, joint + 1 + (other.value == "number")))
            return True
        if one.is_a(Kind.UNIT, *COUNTED_IN) and one.numbers and other.is_a(Kind.UNIT, "number", one.value):
            frames.rewrite(draft, joint - 1, one._replace(numbers=()))
            frames.take_out(draft, (joint, joint + 1))
            return True
    return False


def says_none(draft: Draft, places: range) -> bool:
    """ "Does he take no damage?" is a question turned round, and no fact about him. Takes the "no" out."""
    said = [k for k in places if draft.tokens[k].kind not in (Kind.JOINT, Kind.TAG)]
    if len(said) == 1 and places.start and (what := _NONE_OF.get(draft.tokens[said[0]].text)):
        # So is a bare "no lore, right?".
        gaining = draft.tokens[said[0]]._replace(kind=Kind.VERB, value=what, parts=(), numbers=(), to_subject=True)
        frames.rewrite(draft, said[0], gaining)
        return True
    for place in places[1:]:
        verb, token = draft.tokens[place - 1], draft.tokens[place]
        if verb.kind is Kind.VERB and verb.text in _OF_DAMAGE and token.text in ("no damage", "no dmg", "nothing"):
            if verb.text.startswith("do") and token.text == "nothing":
                continue
            taking = verb._replace(value=What.TAKES_DAMAGE, to_subject=verb.text.startswith("take"), needs="")
            frames.rewrite(draft, place - 1, taking._replace(unlikely=False))
            frames.take_out(draft, [place])
            return True
    return False
