"""Where does a number stand afterwards, when the call doesn't say which: "what am I at?", "what is on him?"."""

from __future__ import annotations

import re
from functools import partial

from grammar.calls.tokens import Kind, Token
from resolver.calls.frames.frame import Frame, Modal, Put, is_glue, the_one, wording_of
from resolver.calls.frames.sums import gives
from resolver.calls.readings import card_sense
from resolver.calls.readings.deeds import Do
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Asked, Happening, Party, Thing
from resolver.scenes.scene import ME, OPP
from resolver.situations.question import Form, What

_REACHING = re.compile(
    r"((go|goes|drop|drops|fall|falls|get|gets|bring|brings|take|takes|put|puts|leave|leaves|end|ends|sit|sitting) )?"
    r"((up|down|back) )?(at|on|to)"
)
_HOLDING = ("have", "has", "hold", "holding", "have left", "left with", "end up with")
_STANDING = re.compile(r"(be |sitting )?(at|on)|(be )?(left )?with|end( up)?( with| on| at)?|(be )?(up|down) to")
_OF_UNITS = {"lore": What.LORE, "cards": What.HAND, "drops": What.INK_DROPS, "damage": What.DAMAGE, "dmg": What.DAMAGE}
_OF_PLAYERS = {"lore": What.LORE, "hand": What.HAND}


def find(draft: Draft, put: Put) -> Frame | None:
    if put.modal not in (Modal.DOES, Modal.HOW) or not put.places.start:
        return None
    return _of_an_owner(draft, put) or _of_a_party(draft, put) or _of_both_stats(draft, put)


def _of_an_owner(draft: Draft, put: Put) -> Frame | None:
    """As in "their total now?" and "hand size after that?"."""
    own = [draft.tokens[k] for k in put.sentence]
    owners = [token.value for token in own if token.kind is Kind.OWNER]
    words = " ".join(token.text for token in own if not _is_wording(token))
    if put.modal is not Modal.HOW and any(token.kind in (Kind.HELPER, Kind.PREPOSITION) for token in own):
        return None
    if words == "hand size":
        return Frame(put.sentence, partial(_owned, draft, What.HAND, owners))
    is_of_lore = any(token.is_a(Kind.UNIT, "lore") for token in draft.tokens)
    is_a_total = is_of_lore and len(owners) == 1 and words in ("", "total")
    return Frame(put.sentence, partial(_owned, draft, What.LORE, owners)) if is_a_total else None


def _is_wording(token: Token) -> bool:
    return token.kind is Kind.JOINT or is_glue(token) or token.is_a(Kind.TIME, "later", "now")


def _owned(draft: Draft, what: What, owners: list[str]) -> Asked:
    """It is of the player whose count the call gives."""
    players = [player for player in (ME, OPP) if (player, what.value) in draft.reading.counts]
    owners = [owner.replace("his", OPP) for owner in owners] if what is What.LORE else owners
    is_plain = owners in ([ME], [OPP]) and (players[1:] or what is What.LORE)
    players = [player for player in players if not is_plain or player in owners]
    if len(players) != 1 or (owners == [ME] and players != owners):
        raise Unfit
    return Asked(Form.AMOUNT, Happening(what, player=players[0]))


def _of_a_party(draft: Draft, put: Put) -> Frame | None:
    places, parties, words = wording_of(draft, put)
    unit, _, rest = words.partition(" ")
    if put.modal is Modal.HOW and unit in _OF_UNITS and len(parties) == 1 and _STANDING.fullmatch(rest):
        return Frame(places, partial(_counted, draft, parties[0], _OF_UNITS[unit]))
    is_where = any(draft.tokens[k].text == "where" for k in put.places)
    is_open = put.modal is Modal.HOW or not any(draft.tokens[k].kind is Kind.HELPER for k in places)
    is_reached = (is_open and _REACHING.fullmatch(words)) or (is_where and words in ("leave", "end", "end up"))
    if not parties or not (is_reached or (put.modal is Modal.HOW and words in _HOLDING)):
        return None
    # In "that puts me at?", only the last is the one that is asked about.
    if any(draft.tokens[k].text not in ("that", "this", "it") for k in parties[:-1]):
        return None
    is_on_it = draft.token(parties[-1] - 1).text == "on"
    return Frame([*places, *parties[:-1]], partial(_standing, draft, parties[-1], is_on_it, words in _HOLDING))


def _counted(draft: Draft, place: int, what: What) -> Asked:
    party = draft.parties.get(place)
    if isinstance(party, str) and what is not What.DAMAGE:
        return Asked(Form.AMOUNT, Happening(what, player=party))
    is_scored = any(count == "lore" for _, count in draft.reading.counts)
    if not isinstance(party, Thing) or not (what is What.DAMAGE or (what is What.LORE and not is_scored)):
        raise Unfit
    draft.cast.add(party)
    return Asked(Form.AMOUNT, Happening(What.DAMAGE if what is What.DAMAGE else What.LORE_VALUE, party))


def _standing(draft: Draft, place: int, is_on_it: bool, is_held: bool) -> Asked:
    party: Party | None = draft.parties.get(place)
    if isinstance(party, Thing):
        # It is the one that was aimed at that has changed.
        if party.aims and party not in party.aims:
            raise Unfit
        draft.cast.add(party)
        return Asked(Form.AMOUNT, Happening(_measure_of(draft, is_on_it), party))
    told = [count for player, count in draft.reading.counts if player == party]
    told = ["lore"] if "lore" in told and not is_held else told
    if not party or is_on_it or len(told) != 1 or told[0] not in _OF_PLAYERS:
        raise Unfit
    return Asked(Form.AMOUNT, Happening(_OF_PLAYERS[told[0]], player=party))


def _measure_of(draft: Draft, is_on_it: bool) -> What:
    """The one number of a card that the call changes."""
    in_the_air = card_sense.in_the_air(draft.reading)
    is_marked = bool({What.TAKES_DAMAGE, What.HEALED} & in_the_air)
    if is_on_it and is_marked:
        return What.DAMAGE
    bonuses = [token for token in draft.tokens if token.is_a(Kind.UNIT, "bonus")]
    is_of_another = any("lore" in token.text or "will" in token.text for token in draft.tokens)
    if is_on_it or is_of_another or (is_marked and not bonuses):
        raise Unfit
    if not bonuses:
        giver = the_one(t for t in draft.reading.things if gives(t.card, "strength") or "Support" in t.keywords)
        if gives(giver.card, "lore") or gives(giver.card, "willpower"):
            raise Unfit
    return What.STRENGTH


def _of_both_stats(draft: Draft, put: Put) -> Frame | None:
    """As in "is he a 4/2?"."""
    places, parties, _ = wording_of(draft, put)
    if put.modal is not Modal.DOES or len(parties) != 2 or draft.tokens[parties[1]].text != "a #/#":
        return None
    own = [draft.tokens[k] for k in (*places, parties[0])]
    is_plain = all(t.says_is or t.kind is Kind.TAG or t.is_a(Kind.TIME, "now") for t in own[:-1])
    numbers = [number for part in draft.tokens[parties[1]].parts for number in part.numbers]
    if not is_plain or not any(token.says_is for token in own):
        return None
    return Frame([*places, parties[1]], partial(_has_stats, draft, put, parties[0], *numbers))


def _has_stats(draft: Draft, put: Put, place: int, strength: int, willpower: int) -> Asked:
    """Only one number can be asked, so the Willpower must be beyond doubt."""
    card = draft.thing_at(place)
    if not card or willpower != (card.card.willpower if card.card else card.facts.get("willpower")):
        raise Unfit
    if any(gives(each, "willpower") for each in draft.cards.values()) or any("will" in t.text for t in draft.tokens):
        raise Unfit
    if any(deed.verb == Do.CHALLENGE or deed.is_shift for deed in draft.reading.deeds):
        raise Unfit
    draft.cast.add(card)
    return Asked(Form.AMOUNT, Happening(What.STRENGTH, card, amount=strength), negated=put.negated)
