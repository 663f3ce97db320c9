"""Whether one card fits one filter."""

from __future__ import annotations

from grammar.cards import nodes as n
from resolver.engine import patterns, selecting, values
from resolver.engine.cards import Card
from resolver.engine.dispatch import COMPARE, fits, matching, measure, players
from resolver.engine.game import GROUP, Scope


@fits.on(n.ThatName)
def _that_name(filter: n.ThatName, card: Card, scope: Scope) -> bool:
    return bool(selecting.named([card], scope.names))


@fits.on(n.SameName)
def _same_name(filter: n.SameName, card: Card, scope: Scope) -> bool:
    assert filter.cards is not None
    return any(selecting.named([card], other.printed.names) for other in matching(filter.cards, scope))


@fits.on(n.InState)
def _in_state(filter: n.InState, card: Card, scope: Scope) -> bool:
    challenge = scope.game.challenge
    match filter.state:
        case "ready" | "exerted":
            return card.exerted == (filter.state == "exerted") and not (card.zone == "play" and card.is_a("location"))
        case "damaged" | "undamaged":
            return bool(card.damage) == (filter.state == "damaged")
        case "inkable":
            return card.printed.inkable or bool(values.modifiers(scope.game, card, n.Inkable))
    return bool(challenge and card is (challenge.attacker if filter.state == "challenging" else challenge.defender))


@fits.on(n.Challenging)
def _challenging(filter: n.Challenging, card: Card, scope: Scope) -> bool:
    challenge = scope.game.challenge
    return bool(
        challenge and challenge.attacker is card and selecting.means(filter.defender, challenge.defender, scope)
    )


@fits.on(n.WithKeyword)
def _with_keyword(filter: n.WithKeyword, card: Card, scope: Scope) -> bool:
    return values.has(scope.game, card, filter.keyword)


@fits.on(n.Valued)
def _valued(filter: n.Valued, card: Card, scope: Scope) -> bool:
    value, than = values.stat(scope.game, card, filter.stat), filter.bound.than
    assert not isinstance(than, n.Player)
    if value is None:
        return False
    if isinstance(than, int):
        return COMPARE[filter.bound.comparison](value, than)
    if isinstance(than, n.Selector):
        limits = [values.stat(scope.game, other, filter.stat) or 0 for other in matching(than, scope)]
    elif any(not scope.recall(ref.to) for ref in n.find(than, n.Ref)):
        # It is measured against a card that was never picked.
        return False
    else:
        limits = [measure(than, scope)]
    return all(COMPARE[filter.bound.comparison](value, limit) for limit in limits)


@fits.on(n.OfType, n.Other, n.Whose, n.Named, n.Classified)
def _narrowed(filter: n.Filter, card: Card, scope: Scope) -> bool:
    return bool(selecting.narrowed([card], filter, scope))


@fits.on(n.In)
def _in(filter: n.In, card: Card, scope: Scope) -> bool:
    return card.zone == filter.zone and (not filter.whose or card.owner in players(filter.whose, scope))


@fits.on(n.Among)
def _among(filter: n.Among, card: Card, scope: Scope) -> bool:
    return card in scope.recall(GROUP)


@fits.on(n.At)
def _at(filter: n.At, card: Card, scope: Scope) -> bool:
    at = scope.source if card in scope.source.last_here else card.at
    return at is not None and selecting.means(filter.location, at, scope)


@fits.on(n.Under)
def _under(filter: n.Under, card: Card, scope: Scope) -> bool:
    return any(card in host.under for host in matching(filter.host, scope))


@fits.on(n.OverCards)
def _over_cards(filter: n.OverCards, card: Card, scope: Scope) -> bool:
    return bool(card.under)


@fits.on(n.Sang)
def _sang(filter: n.Sang, card: Card, scope: Scope) -> bool:
    return card in scope.source.played.singers


@fits.on(n.Did)
def _did(filter: n.Did, card: Card, scope: Scope) -> bool:
    return any(h.card and h.card.is_same(card) for h in patterns.recalled(filter.event, filter.period, scope))


@fits.on(n.Without)
def _without(filter: n.Without, card: Card, scope: Scope) -> bool:
    return not fits(filter.filter, card, scope)


@fits.on(n.AllOf)
def _all_of(filter: n.AllOf, card: Card, scope: Scope) -> bool:
    return all(fits(part, card, scope) for part in filter.filters)


@fits.on(n.AnyOf)
def _any_of(filter: n.AnyOf, card: Card, scope: Scope) -> bool:
    return any(fits(part, card, scope) for part in filter.filters)
