"""The decisions of an action that have nothing to do with each other, or with anything that follows them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from resolver.lines import footprints
from resolver.lines.footprints import Footprint
from resolver.lines.line import Line
from resolver.lines.search import Branch, Part, Search, as_wished, place_of


class SideBySide(NamedTuple):
    # Those with more than one end.
    parts: list[Part]
    # The line that takes the first branch of each.
    end: Line
    # How it went: for each stretch, the parts of its bag, or none where it had only one way to go.
    plan: list[list[Part]]


def side_by_side(search: Search, start: Line) -> SideBySide | None:
    """None unless such parts are all that is open from here to the end of the action."""
    line, plan, parts, certain = start, [], list[Part](), list[Footprint]()
    while not line.is_at_rest:
        plan.append(found := _parts(search, line))
        onward, footprint = _stretch(search, line, found)
        next_up = [part.footprint for part in found] or [footprint]
        if len(onward) != 1 or onward[0].is_over or any(p.footprint.sways(each) for p in parts for each in next_up):
            return None
        parts += [part for part in found if part.branches[1:]]
        certain += [part.footprint for part in found if not part.branches[1:]] if found else [footprint]
        [line] = onward
    game, every = search.runner.at(start.position), [*[part.footprint for part in parts], *certain]
    rivals = [places for places in footprints.rivals(game, every) if len(places) > 1 and min(places) < len(parts)]
    if not parts[1:] or rivals or line.wishes.unmet or footprints.could_win(game, every):
        return None
    return SideBySide(parts, line, plan)


def variations(search: Search, start: Line, found: SideBySide) -> Iterator[Line]:
    """The first line, and one for each other branch of each part."""
    yield found.end
    for branch in (branch for part in found.parts for branch in part.branches[1:]):
        lines = [start]
        for parts in found.plan:
            lines = [after for line in lines for after in _stretch(search, line, parts, branch)[0]]
        yield from lines


def _parts(search: Search, line: Line) -> list[Part]:
    if not (parts := search.splits.get(place_of(line))):
        part = search.alone(line, line.bag, lambda alone: not alone.bag) if len(line.bag) == 1 else None
        parts = [part] if part else []
    return list(map(as_wished, parts))


def _stretch(
    search: Search, line: Line, parts: list[Part], taken: Branch | None = None
) -> tuple[list[Line], Footprint]:
    runner, footprint = search.runner, Footprint()
    if parts:
        ways = [[branch for branch in part.branches if branch is taken] or part.branches[:1] for part in parts]
        return search.weave(line, [p._replace(branches=way) for p, way in zip(parts, ways, strict=True)]), footprint
    runner.footprints.append(footprint)
    try:
        return runner.go_on(line._replace(position=line.position.but(taken={}))), footprint
    finally:
        runner.footprints.pop()
