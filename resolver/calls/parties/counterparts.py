"""The other player's hand, discard or ink, which needs no noun: "I have 2 cards and she has 5", "but mine isn't"."""

from __future__ import annotations

from grammar.calls.tokens import Kind, Token
from resolver.calls.readings.draft import Draft
from resolver.scenes.scene import SIDES

_ZONES = ("hand", "discard", "deck")
_COUNTED = (*_ZONES, "cards", "ink", "spare", "drops")
_SMALL = {"none": 0, "nothing": 0, "one": 1}
# For a pile that is only said not to be empty.
_SOME = 2


def read(draft: Draft) -> None:
    """Turns each into the count that it stands for."""
    for place, token in enumerate(draft.tokens):
        number = token.number if token.is_a(Kind.UNIT, "number") else _SMALL.get(token.text)
        is_whose = token.is_a(Kind.PRONOUN, *SIDES)
        if place in draft.used or (number is None and not is_whose) or not (pile := _pile_near(draft, place)):
            continue
        if is_whose:
            _is_empty_or_not(draft, place, pile)
        elif draft.token(place + 1).text == "in" and draft.token(place + 2).is_a(Kind.PRONOUN, *SIDES):
            _count(draft, place, pile, number, draft.tokens[place + 2].value)
            draft.used.update((place + 1, place + 2))
        elif pile.kind is not Kind.ZONE and _is_merely_had(draft, place):
            _count(draft, place, pile, number)


def _pile_near(draft: Draft, place: int) -> Token | None:
    """In the same sentence, with no card spoken of in between."""
    sentence = draft.parse.clause_at(place).sentence
    for run in (range(place - 1, -1, -1), range(place + 1, len(draft.tokens))):
        for token in (
            draft.tokens[k] for k in run if draft.parse.clause_at(k).sentence == sentence and k not in draft.used
        ):
            if token.kind in (Kind.UNIT, Kind.EMPTY, Kind.ZONE) and token.value in _COUNTED:
                return token
            if token.kind in (Kind.THING, Kind.UNIT, Kind.VERB):
                break
    return None


def _is_merely_had(draft: Draft, number: int) -> bool:
    has = draft.before(number, Kind.DETERMINER)
    is_a_players = draft.token(has - 1).kind is Kind.PLAYER or draft.token(has - 1).text in ("they", "he", "she")
    return is_a_players and draft.token(has).is_a(Kind.HELPER, "have") and draft.token(number + 1).kind is Kind.JOINT


def _is_empty_or_not(draft: Draft, place: int, pile: Token) -> None:
    end = next((k for k in draft.clause(place) if k > place and draft.tokens[k].kind is Kind.JOINT), None)
    rest = range(place + 1, end or draft.clause(place).stop)
    said = " ".join(draft.tokens[k].text for k in rest).replace("is not", "isnt")
    is_some = said == "isnt empty" or (said == "isnt" and pile.kind is Kind.EMPTY)
    if pile.value in _ZONES and (said == "is empty" or (is_some and not draft.has(Kind.ASKS))):
        _count(draft, place, pile, _SOME * is_some, draft.tokens[place].value)
        draft.used.update(rest)


def _count(draft: Draft, place: int, pile: Token, number: int | None, owner: str = "") -> None:
    word = draft.tokens[place]
    unit = "hand" if pile.value == "cards" else pile.value
    draft.tokens[place] = Token(Kind.UNIT, unit, "#", word.start, word.end, (number or 0,), owner)
