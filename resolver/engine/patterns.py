"""Matches what happened against the event patterns of triggers, conditions and payment modifiers."""

from __future__ import annotations

from collections.abc import Sequence

from grammar.cards import nodes as n
from grammar.cards.nodes import Verb
from resolver.engine import selecting
from resolver.engine.cards import Card
from resolver.engine.dispatch import players
from resolver.engine.game import Game, Scope
from resolver.engine.happenings import Happening
from resolver.engine.trace import Assumed

# The manner of a play that the situation only implies, by giving the card as drying.
IMPLIED = "implied"
_MOVES_A_CARD = (Verb.BE_BANISHED, Verb.DISCARD, Verb.DRAW, Verb.PUT)


def matches(event: n.Event, happening: Happening, scope: Scope) -> bool:
    if event.verb is not happening.verb or (event.manner and event.manner not in happening.manners):
        return False
    if event.paying is not None and happening.amount > event.paying:
        return False
    if event.who and happening.who not in players(event.who, scope):
        return False
    if event.origin and not _in(event.origin, happening.origin, happening, scope):
        return False
    if event.destination and not _in(event.destination, happening.destination, happening, scope):
        return False
    if event.cards and not _is(event.cards, happening.card, scope):
        return False
    if event.paying is not None and "ink" not in happening.manners:
        scope.game.assume(Assumed.NO_INK_IS_ZERO)
    if not event.other:
        return True
    with scope.but(subject=happening.card):
        return _is(event.other, happening.other, scope)


def _is(selector: n.Selector, card: Card | None, scope: Scope) -> bool:
    return card is not None and selecting.means(selector, card, scope)


def _in(place: n.In, zone: str | None, happening: Happening, scope: Scope) -> bool:
    if place.zone != zone:
        return False
    return not place.whose or bool(happening.card and happening.card.owner in players(place.whose, scope))


def this_turn(game: Game, verb: Verb) -> list[Happening]:
    game.reads.add(("history", verb))
    return [happening for happening in game.history if happening.verb is verb]


def recalled(event: n.Event, period: n.Period, scope: Scope) -> list[Happening]:
    """What fits the pattern this turn, in this resolution, or "just now": in it or else in what triggered it."""
    game = scope.game
    if period == "this turn" and not game.turns:
        implied = game.history and IMPLIED in game.history[0].manners
        game.assume(Assumed.ONLY_DRYING_PLAYED if implied else Assumed.QUIET_TURN)
    record = this_turn(game, event.verb) if period == "this turn" else scope.log
    found = [happening for happening in record if matches(event, happening, scope)]
    if period == "just now" and not found:
        return [happening for happening in scope.triggered_by if matches(event, happening, scope)]
    return found


def bind(event: n.Event, happenings: Sequence[Happening], scope: Scope) -> None:
    """Lets later pronouns refer to the cards and players of what happened."""
    for node, role in ((event.cards, "card"), (event.other, "other"), (event.who, "who")):
        if label := getattr(node, "label", 0):
            scope.bind(label, list(dict.fromkeys(getattr(happening, role) for happening in happenings)))
    movers = [h.card for h in happenings if h.card and h.verb in _MOVES_A_CARD]
    scope.followed |= {card for top in movers for card in (top, *top.under)}


def least(selector: n.Selector | None) -> int:
    """How many cards a condition asks for."""
    count = selector.count if isinstance(selector, n.Cards) else 1
    return count.least if isinstance(count, n.OrMore) else count if isinstance(count, int) else 1
