"""Records a state, keyword, classification or number on a thing, unless the thing can't be so."""

from __future__ import annotations

from grammar.calls.tokens import Kind, Token, stem
from resolver.calls.readings.card_sense import echoes
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Thing
from resolver.scenes import eligibility

KINDS = (Kind.STATE, Kind.KEYWORD, Kind.CLASSIFICATION, Kind.UNIT)
PRINTED = ("cost", "strength", "willpower", "lore")
LARGEST = 99
_STATES = {
    "exerted": ("exerted", 1),
    "ready": ("exerted", 0),
    "drying": ("drying", 1),
    "dry": ("drying", 0),
    "damaged": ("damaged", 1),
    "undamaged": ("damaged", 0),
    "inkable": ("inkable", 1),
    "uninkable": ("inkable", 0),
    "boosted": ("under", 1),
    "ink_only": ("exerts", 0),
    "stranger": ("namesake", 0),
}
_OPPOSITE = {"attacking": "defending", "defending": "attacking"}
_STACKING = ("Resist", "Challenger")


def describe(draft: Draft, thing: Thing, token: Token, denied: bool = False) -> None:
    if token.kind is Kind.STATE:
        _state(draft, thing, token, denied)
    elif token.is_a(Kind.UNIT, "left"):
        _has_left(draft, thing, token)
    elif token.kind is Kind.UNIT:
        _measure(draft, thing, token)
    elif thing.card:
        _compare(draft, thing, token, denied)
    elif denied:
        if token.value in (*thing.keywords, *thing.classifications) and not _may_be_unsaid(draft):
            raise Unfit
        thing.lacks.append(token.value)
        thing.keywords.pop(token.value, None)
    elif token.kind is Kind.CLASSIFICATION:
        thing.classifications += [token.value] * (token.value not in thing.classifications)
    else:
        _teach(thing, token)


def count(draft: Draft, side: str, what: str, number: int) -> None:
    if draft.reading.counts.get((side, what), number) != number and not _may_be_unsaid(draft):
        raise Unfit
    draft.reading.counts[side, what] = number


def contradicts(thing: Thing, state: Token) -> bool:
    name, value = _STATES.get(state.value, (state.value, 1))
    if name == "plain":
        return bool(thing.card or thing.keywords)
    return thing.facts.get(name) == 1 - value or _OPPOSITE.get(name) in thing.facts


def _may_be_unsaid(draft: Draft) -> bool:
    """Only a "what if" may go against what has been said."""
    return any(clause.joint == "what_if" for clause in draft.parse.clauses)


def _state(draft: Draft, thing: Thing, state: Token, denied: bool) -> None:
    name, value = _STATES.get(state.value, (state.value, 1))
    value = 1 - value if denied else value
    if name in ("exerted", "drying", "damaged") and thing.type in ("action", "song"):
        raise Unfit
    if name == "namesake" and thing.card and thing.is_a("item", "action") and not draft.has(Kind.VERB, "shift"):
        raise Unfit
    if name == "plain":
        thing.is_plain = bool(value)
        return
    if name == "damaged" and not value and _may_be_unsaid(draft):
        thing.facts.pop("damage", None)
    if thing.facts.get(name) == 1 - value and not _may_be_unsaid(draft):
        raise Unfit
    thing.facts[name] = value


def _has_left(draft: Draft, thing: Thing, token: Token) -> None:
    """What is left of its Willpower settles both that and its damage."""
    left, damage = token.numbers[0], thing.facts.get("damage", thing.facts.get("damaged", 0))
    whole = (thing.card.willpower if thing.card else thing.facts.get("willpower")) or left + damage
    _measure(draft, thing, token._replace(value="willpower", numbers=(whole,)))
    _measure(draft, thing, token._replace(value="damage", numbers=(whole - left,)))


def _teach(thing: Thing, keyword: Token) -> None:
    if keyword.value.endswith("Shift") and any(
        name.endswith("Shift") and name != keyword.value for name in thing.keywords
    ):
        raise Unfit
    had, value = thing.keywords.get(keyword.value), keyword.number
    thing.keywords[keyword.value] = had + value if had and value and keyword.value in _STACKING else value or had


def _measure(draft: Draft, thing: Thing, token: Token) -> None:
    if " or " in token.text and token.number not in draft.echoes:
        # Only for a card's own limit can the number itself stand for all the others.
        raise Unfit
    names = ("strength", "willpower") if token.value == "stats" else (token.value,)
    for name, number in zip(names, token.numbers or (1,), strict=False):
        is_misprint = thing.card and name in PRINTED and getattr(thing.card, name) != number
        if is_misprint or not 0 <= number <= LARGEST or (name != "cost" and not thing.is_a("character", "location")):
            raise Unfit
        is_denied = name == "damage" and thing.facts.get("damaged") == (not number)
        if (thing.facts.get(name, number) != number or is_denied) and not _may_be_unsaid(draft):
            raise Unfit
        if is_denied:
            del thing.facts["damaged"]
        thing.facts[name] = number


def _compare(draft: Draft, thing: Thing, token: Token, denied: bool) -> None:
    """A named card either has it already, or has been given it."""
    assert thing.card is not None
    if token.value.endswith("Shift"):
        is_printed = all(stem(word) in echoes(thing.card) for word in token.value.casefold().split())
        if is_printed == denied:
            raise Unfit
        return
    keyword = eligibility.keyword(thing.card, token.value)
    has = bool(keyword) or token.value in (*thing.card.classifications, *thing.card.inks)
    if has != denied and (not keyword or token.number in (None, keyword.value)):
        draft.forks.note("as printed", -1)
    elif denied or token.kind is Kind.CLASSIFICATION or not thing.is_a("character", "location", "item"):
        raise Unfit
    else:
        draft.forks.note("keyword given to a named card", 1.5)
        _teach(thing, token)
