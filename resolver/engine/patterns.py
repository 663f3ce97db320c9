"""Matches what happened against the event patterns of triggers, conditions and payment modifiers."""

from __future__ import annotations

from collections.abc import Sequence

from grammar.cards import nodes as n
from resolver.engine import selecting
from resolver.engine.cards import Card
from resolver.engine.game import Happening
from resolver.engine.scope import Scope


def matches(event: n.Event, happening: Happening, scope: Scope) -> bool:
    if event.verb != happening.verb or (event.manner and event.manner not in happening.manners):
        return False
    if event.paying is not None and happening.amount > event.paying:
        return False
    if event.who and happening.who not in selecting.players(event.who, scope):
        return False
    if not (
        _in(event.origin, happening.origin, happening, scope)
        and _in(event.destination, happening.destination, happening, scope)
    ):
        return False
    if not _is(event.cards, happening.card, scope):
        return False
    if event.paying is not None and "ink" not in happening.manners:
        scope.game.assume("A card that is played without paying ink counts as played for 0 ⬡.")
    with scope.but(subject=happening.card):
        return _is(event.other, happening.other, scope)


def _is(selector: n.Selector | None, card: Card | None, scope: Scope) -> bool:
    return selector is None or (card is not None and selecting.means(selector, card, scope))


def _in(place: n.In | None, zone: str | None, happening: Happening, scope: Scope) -> bool:
    if place is None or place.zone != zone:
        return place is None
    return not place.whose or bool(happening.card and happening.card.owner in selecting.players(place.whose, scope))


def recalled(event: n.Event, period: n.Period, scope: Scope) -> list[Happening]:
    """What fits the pattern this turn, in this resolution, or "just now": in it or else in what triggered it."""
    if period == "this turn" and not scope.game.turns:
        scope.game.assume("Nothing happened earlier this turn but the actions given.")
    record = scope.game.history if period == "this turn" else scope.log
    found = [happening for happening in record if matches(event, happening, scope)]
    if period == "just now" and not found:
        return [happening for happening in scope.triggered_by if matches(event, happening, scope)]
    return found


def bind(event: n.Event, happenings: Sequence[Happening], scope: Scope) -> None:
    """Lets later pronouns refer to the cards and players of what happened."""
    for node, role in ((event.cards, "card"), (event.other, "other"), (event.who, "who")):
        if label := getattr(node, "label", 0):
            scope.bind(label, list(dict.fromkeys(getattr(happening, role) for happening in happenings)))
    scope.followed.update(_moved(happenings))


def _moved(happenings: Sequence[Happening]) -> list[Card]:
    movers = [h.card for h in happenings if h.card and h.verb in ("be banished", "discard", "draw", "put")]
    return [card for top in movers for card in (top, *top.under)]


def least(selector: n.Selector | None) -> int:
    """How many cards a condition asks for."""
    count = selector.count if isinstance(selector, n.Cards) else 1
    return count.least if isinstance(count, n.OrMore) else count if isinstance(count, int) else 1
