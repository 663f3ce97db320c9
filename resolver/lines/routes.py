"""Which decisions an end depends on. Lines merge, so one that says "if" must hold of every route that meets it."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence

from resolver.engine.trace import Option
from resolver.lines.line import Line, Route, Taken
from resolver.situations.model import Seat

Routes = frozenset[Route] | None
_MOST_ROUTES = 100
# With more ends than this, only the bag's order is tested for being needless.
_FEW_ENDS = 30


def first_copies(seats: Iterable[Seat]) -> dict[str, str]:
    """By id, the first card that starts just as this one does."""
    firsts: dict[Hashable, str] = {}
    return {
        e.id: firsts.setdefault((seat, zone, e.printed, e.damage, e.exerted, e.drying, e.location), e.id)
        for seat in seats
        for zone, entries in seat.zones.items()
        for e in entries
        if e.printed and not (e.singled_out or e.under)
    }


def with_gist(taken: Taken, firsts: dict[str, str]) -> Taken:
    """Of like copies only the first is tried, so a route must stand for those that take another."""
    said = taken.said
    source = said.source and (said.source.card.name, said.source.card.owner, taken.decision.ability)
    cards = [card.name and firsts.get(card.face.id, card.face.id) for card in said.cards]
    # A set remembers its hash.
    return taken._replace(gist=frozenset([(taken.action, said._replace(source=None, cards=()).gist, source, *cards)]))


def forks_among(made: Sequence[Taken], free: Sequence[int]) -> list[Taken]:
    """Those at the free places. Where a card picks twice, one pick means little alone, so a forced one counts too."""
    pickers = [made[place].decision.asker for place in free if made[place].said.kind is Option.PICK]
    return [
        taken
        for place, taken in enumerate(made)
        if place in free or (taken.said.kind is Option.PICK and taken.said.cards and taken.decision.asker in pickers)
    ]


def extended(routes: Routes, made: Iterable[Taken]) -> Routes:
    options = _options(made)
    return routes and frozenset([_with(route, options) for route in routes]) if options else routes


def joined(lines: Sequence[Line]) -> Routes:
    if not lines[1:]:
        return lines[0].routes
    return _capped(None if not all(each.routes for each in lines) else {r for each in lines for r in each.routes or ()})


def product(routes: Routes, others: Routes) -> Routes:
    if not routes or not others or len(routes) * len(others) > _MOST_ROUTES:
        return None
    return frozenset([_with(route, [option for option, _ in other]) for route in routes for other in others])


def conditions(ends: Sequence[Line]) -> list[tuple[Taken, ...]]:
    """For each end, decisions of its line such that every line that makes them comes to that end."""
    if not ends[1:]:
        return [()] * len(ends)
    if not all(end.routes for end in ends):
        return [end.forks for end in ends]
    every = [(end, route) for end in ends for route in end.routes or ()]
    settled = frozenset.intersection(*[route for _, route in every])
    return [_needed(end, every, settled, len(ends) <= _FEW_ENDS) for end in ends]


def _needed(end: Line, every: list[tuple[Line, Route]], settled: Route, thorough: bool) -> tuple[Taken, ...]:
    def is_enough(forks: Sequence[Taken]) -> bool:
        made = _with(frozenset(), _options(forks))
        return not any(made <= route for other, route in every if other is not end)

    forks = [fork for fork in end.forks if fork.decision.kind != "resolve"]
    if len(forks) < len(end.forks) and not is_enough(forks):
        return tuple(fork for fork in end.forks if not any((option, 0) in settled for option in _options([fork])))
    for fork in forks if thorough else ():
        if is_enough(rest := [other for other in forks if other is not fork]):
            forks = rest
    return tuple(forks)


def _options(forks: Iterable[Taken]) -> list[Hashable]:
    return [fork.gist for fork in forks if fork.decision.kind != "resolve"]


def _with(route: Route, options: Iterable[Hashable]) -> Route:
    longer = set(route)
    for option in options:
        times = 0
        while (option, times) in longer:
            times += 1
        longer.add((option, times))
    return frozenset(longer)


def _capped(routes: set[Route] | None) -> Routes:
    return frozenset(routes) if routes and len(routes) <= _MOST_ROUTES else None
