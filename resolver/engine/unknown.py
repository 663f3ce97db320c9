"""Questions about unknown cards. Each answer is explored, and the card stays unknown."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from grammar.cards import nodes as n
from resolver.engine.cards import Card
from resolver.engine.dispatch import COMPARE, fits, measure
from resolver.engine.game import Scope
from resolver.engine.trace import Option, Step, step

Question = frozenset[n.Filter]
# Each kind of card, and the words for a type that it answers to.
_TYPES = {kind: {kind, "non-character"} for kind in ("item", "location", "action")}
_TYPES |= {"character": {"character"}, "song": {"song", *_TYPES["action"]}}
_ANY_CARD = frozenset(product(_TYPES, range(100)))


def verdict(card: Card, filters: Sequence[n.Filter], scope: Scope) -> bool | None:
    """Whether a card fits; None if that turns on what an unknown card is."""
    scope.game.reads.add(card.face)
    if card.face.printed:
        return all(fits(filter, card, scope) for filter in filters)
    if not all(fits(filter, card, scope) for filter in filters if not _reads_the_front(filter)):
        return False
    question = _question(filters, scope)
    return _implied(question, scope.game.supposed.get(card.face, {})) if question else True


def _implied(question: Question, facts: dict[Question, bool]) -> bool | None:
    """What earlier answers about a card settle: a character isn't a song, and cost 2 or less isn't 5 or more."""
    possible = _ANY_CARD
    for asked, answer in facts.items():
        if question <= asked if answer else asked <= question:
            return answer
        outlines, exact = _outlines(n.AllOf(tuple(asked)))
        possible = possible & outlines if answer else possible - outlines if exact else possible
    outlines, exact = _outlines(n.AllOf(tuple(question)))
    return False if possible.isdisjoint(outlines) else True if exact and possible <= outlines else None


@lru_cache(1000)
def _outlines(filter: n.Filter) -> tuple[frozenset[tuple[str, int]], bool]:
    """The types and costs that a card may have if it fits, and whether any card that has them does fit."""
    match filter:
        case n.OfType(types) if types:
            return frozenset(card for card in _ANY_CARD if not _TYPES[card[0]].isdisjoint(types)), True
        case n.Valued("cost", n.Bound(comparison, int(limit))):
            return frozenset(card for card in _ANY_CARD if COMPARE[comparison](card[1], limit)), True
        case n.AllOf(parts) | n.AnyOf(parts):
            found, exact = zip(*map(_outlines, parts), strict=True)
            return (frozenset.intersection if isinstance(filter, n.AllOf) else frozenset.union)(*found), all(exact)
        case n.Without(inner) if _outlines(inner)[1]:
            return _ANY_CARD - _outlines(inner)[0], True
    return _ANY_CARD, False


def settled(cards: Sequence[Card], filters: Sequence[n.Filter], scope: Scope) -> list[Card]:
    """The cards that fit, once it is decided how many of the unknown ones do."""
    verdicts = {card: verdict(card, filters, scope) for card in cards}
    if open_cards := [card for card, fit in verdicts.items() if fit is None]:
        total = len(open_cards)
        fitting = scope.decide(
            "amount", range(total, -1, -1), lambda k: _supposition(k, total, filters), nature="chance"
        )
        for place, card in enumerate(open_cards):
            verdicts[card] = place < fitting
            suppose(card, filters, place < fitting, scope)
    return [card for card, fit in verdicts.items() if fit]


def suppose(card: Card, filters: Sequence[n.Filter], fit: bool, scope: Scope) -> None:
    if not card.face.printed and (question := _question(filters, scope)):
        game = scope.game
        game.supposed = {**game.supposed, card.face: {**game.supposed.get(card.face, {}), question: fit}}


def wanted(filters: Sequence[n.Filter]) -> n.AllOf:
    """What an unknown card would have to be."""
    return n.AllOf(tuple(filter(_reads_the_front, filters)))


def _supposition(fitting: int, total: int, filters: Sequence[n.Filter]) -> Step:
    kind = Option.UNKNOWN_CARD if total == 1 else Option.UNKNOWN_CARDS
    return step(kind, amount=fitting, total=total, phrase=wanted(filters), so=total > 1 and fitting != 1)


def _question(filters: Sequence[n.Filter], scope: Scope) -> Question:
    return frozenset(_grounded(filter, scope) for filter in filters if _reads_the_front(filter))


def _grounded(filter: n.Filter, scope: Scope) -> n.Filter:
    """The filter in terms that will mean the same to a later ability."""
    match filter:
        case n.OfType(types):
            return n.OfType(types)
        case n.ThatName():
            return n.Named(scope.names)
        case n.SameName(n.Ref(to=label)) if all(card.name for card in scope.recall(label)):
            return n.Named(tuple(name for card in scope.recall(label) for name in card.printed.names))
        case n.Valued(stat, n.Bound(comparison, n.Quantity() as than)):
            return n.Valued(stat, n.Bound(comparison, measure(than, scope)))
    return filter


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
