"""Questions about unknown cards. Each answer is explored, and the card stays unknown."""

from __future__ import annotations

from collections.abc import Sequence

from grammar import nodes as n
from grammar.english import kind
from grammar.english.words import article
from resolver.engine.cards import Card
from resolver.engine.dispatch import fits
from resolver.engine.scope import Scope


def verdict(card: Card, filters: Sequence[n.Filter], scope: Scope) -> bool | None:
    """Whether a card fits; None if that turns on what an unknown card is."""
    if card.face.printed:
        return all(fits(filter, card, scope) for filter in filters)
    question = _question(filters)
    if not all(fits(filter, card, scope) for filter in filters if not _reads_the_front(filter)):
        return False
    if not question:
        return True
    for asked, answer in (card.face.facts or {}).items():
        if question <= asked if answer else asked <= question:
            return answer
    return None


def settled(cards: Sequence[Card], filters: Sequence[n.Filter], scope: Scope) -> list[Card]:
    """The cards that fit, once it is decided how many of the unknown ones do."""
    verdicts = {card: verdict(card, filters, scope) for card in cards}
    if open_cards := [card for card, fit in verdicts.items() if fit is None]:
        total = len(open_cards)
        fitting = scope.decide("amount", range(total, -1, -1), lambda k: _supposition(k, total, filters), chance=True)
        for place, card in enumerate(open_cards):
            verdicts[card] = place < fitting
            suppose(card, filters, place < fitting)
    return [card for card, fit in verdicts.items() if fit]


def suppose(card: Card, filters: Sequence[n.Filter], fit: bool) -> None:
    if not card.face.printed and (question := _question(filters)):
        card.face.facts = {**(card.face.facts or {}), question: fit}


def wanted(filters: Sequence[n.Filter], plural: bool = False) -> str:
    """What an unknown card would have to be."""
    front = tuple(f for f in filters if _reads_the_front(f))
    if any(isinstance(f, n.ThatName) for f in front):
        return "the named card"
    words = kind(front if n.find(n.AllOf(front), n.OfType) else (n.OfType((), card=True), *front), plural)
    return words if plural else article(words)


def _supposition(fitting: int, total: int, filters: Sequence[n.Filter]) -> str:
    if total == 1:
        return f"the unknown card {'is' if fitting else 'is not'} {wanted(filters)}"
    return f"{fitting} of the {total} unknown cards {'is' if fitting == 1 else 'are'} {wanted(filters, fitting != 1)}"


def _question(filters: Sequence[n.Filter]) -> frozenset[n.Filter]:
    front = (f for f in filters if _reads_the_front(f))
    return frozenset(n.OfType(f.types) if isinstance(f, n.OfType) else f for f in front)


def _reads_the_front(filter: n.Filter) -> bool:
    match filter:
        case n.OfType(types):
            return bool(types)
        case n.InState(state):
            return state == "inkable"
        case n.Without(inner):
            return _reads_the_front(inner)
        case n.AllOf(parts) | n.AnyOf(parts):
            return any(map(_reads_the_front, parts))
    return isinstance(filter, n.Classified | n.Named | n.WithKeyword | n.Valued | n.SameName | n.ThatName)
