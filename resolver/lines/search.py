"""Follows lines to their ends, a stretch at a time, merging those that meet.

Triggers that can't affect each other are explored apart, each group as if it were alone in the bag. Only one line to
each of a group's ends is then played with the others.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from itertools import combinations
from math import prod
from typing import NamedTuple, TypeVar

from resolver.engine import bag, piles
from resolver.engine.cards import Face
from resolver.engine.game import Game, Waiting
from resolver.engine.stops import OverBudget
from resolver.engine.trace import Assumed, Gap, Step
from resolver.lines import footprints, keys, routes
from resolver.lines.footprints import Footprint
from resolver.lines.line import Line, Move, Taken
from resolver.lines.runner import Runner
from resolver.situations.acting import everything, is_called

T = TypeVar("T")
MAX_OUTCOMES = 500
# Lines that differ only in what they suppose may yet be one outcome, hence the margin.
_MOST_WEAVES = 2 * MAX_OUTCOMES


class Branch(NamedTuple):
    end: Line
    conditions: tuple[Taken, ...]


class Part(NamedTuple):
    """Some triggers that none of the others can affect, and each end that they can come to."""

    # Where in the bag they are.
    places: tuple[int, ...]
    start: Line
    branches: list[Branch]
    footprint: Footprint
    assumptions: dict[Hashable, Step]


class _Weave(NamedTuple):
    """A line on its way through several parts: the triggers that each has left, and the moves once they are chosen."""

    line: Line
    bags: tuple[tuple[Waiting, ...], ...]
    moves: tuple[tuple[Move, ...] | None, ...]


class Search:
    def __init__(self, runner: Runner) -> None:
        self.runner = runner
        # The parts of each whole bag that has split, by the decisions that led to it.
        self.splits: dict[Hashable, list[Part]] = {}

    def follow(self, lines: list[Line], is_done: Callable[[Line], bool]) -> list[Line]:
        ends: list[Line] = []
        while lines:
            going: list[Line] = []
            for line in lines:
                (ends if is_done(line) else going).append(line)
            lines = []
            for line in self.merged(going, self.future):
                lines += self._go_on(line)
        return ends

    def future(self, line: Line) -> Hashable:
        failed = frozenset([wish for wish, refused in line.wishes.refused.items() if refused.final])
        return keys.future(self.runner.at(line.position)), line.wishes.unmet, failed

    def merged(self, lines: list[Line], key: Callable[[Line], Hashable]) -> list[Line]:
        return [merge(alike) for alike in grouped(lines, key)] if lines[1:] else lines

    def _go_on(self, line: Line, may_split_whole: bool = True) -> list[Line]:
        if line.bag[1:] and not self.runner.pilot:
            holder = bag.next_holder(self.runner.at(line.position))
            if line.tangled[0] is not holder or len(line.bag) > line.tangled[1]:
                if parts := self._parts(line, may_split_whole):
                    return self.weave(line, parts)
                line = line._replace(tangled=(holder, len(line.bag)))
        return self.runner.go_on(line)

    # Splitting the bag

    def _parts(self, line: Line, may_split_whole: bool) -> list[Part] | None:
        """Of the whole bag, or failing that of the triggers of the player who has it."""
        game = self.runner.at(line.position)
        side = game.side(bag.next_holder(game))
        own = [waiting for waiting in line.bag if waiting.scope.controller in side]
        ordered = [entry.asker for entry in line.wishes.entries if entry.kind == "resolve"]
        if may_split_whole and not ordered and (parts := self._split(line, line.bag, lambda alone: not alone.bag)):
            if not self.runner.footprints:
                self.splits[place_of(line)] = parts
            # With nothing to come that could meet a wish, the branches that don't are of no use.
            is_last = not (self.runner.footprints or line.position.game["agenda"])
            return list(map(as_wished, parts)) if is_last else parts
        if len(own) < 3 or (len(own) == len(line.bag) and not ordered):
            return None
        cards = [*everything(self.runner.at(line.position)), *[waiting.scope.source for waiting in own]]
        if any(card.owner in side and is_called(card, name) for name in ordered for card in cards):
            return None
        return self._split(line, own, lambda alone: all(each.scope.controller not in side for each in alone.bag))

    def _split(self, line: Line, triggers: Sequence[Waiting], is_done: Callable[[Line], bool]) -> list[Part] | None:
        """Starts with each trigger alone, and joins the groups that turn out to affect each other."""
        groups: list[tuple[Waiting, ...]] = [(waiting,) for waiting in triggers]
        explored: dict[tuple[Waiting, ...], Part] = {}
        while groups[1:]:
            for group in groups:
                if not (part := explored.get(group) or self.alone(line, group, is_done)):
                    return None
                explored[group] = part
            parts, game = [explored[group] for group in groups], self.runner.at(line.position)
            if footprints.could_win(game, [part.footprint for part in parts]):
                return None
            if len(linked := _linked(game, [part.footprint for part in parts])) == len(parts):
                game.assumptions |= {gist: each for part in parts for gist, each in part.assumptions.items()}
                return parts
            groups = [tuple([w for w in triggers if any(w in groups[k] for k in places)]) for places in linked]
        return None

    def alone(self, line: Line, triggers: tuple[Waiting, ...], is_done: Callable[[Line], bool]) -> Part | None:
        """None if they can end the line, or draw on luck, which depends on all that went before."""
        runner, game, footprint = self.runner, self.runner.game, Footprint()
        start = Line(line.position.but(bag=triggers, agenda=(), taken={}), line.wishes, line.action)
        footprint.static_reads |= start.position.game["table"].reads
        assumed, game.assumptions = game.assumptions, {}
        runner.footprints.append(footprint)
        try:
            ends = self.follow(self._go_on(start, may_split_whole=False), lambda each: each.is_over or is_done(each))
        finally:
            runner.footprints.pop()
            assumed, game.assumptions = game.assumptions, assumed
        loops = any(each.kind is Assumed.STOPPABLE_LOOP for each in assumed.values())
        if loops or not ends or piles.LUCK in footprint.reads or any(end.is_over for end in ends):
            return None
        ends = sorted(self.merged(ends, lambda end: self.future(_at_rest(end))), key=lambda end: end.path)
        game.budget.spend(len(ends) * sum(len(end.routes or ()) for end in ends) // 4)
        branches = list(map(Branch, ends, routes.conditions(ends)))
        return Part(tuple(map(line.bag.index, triggers)), start, branches, footprint, assumed)

    # Putting the parts together

    def weave(self, line: Line, parts: list[Part]) -> list[Line]:
        """Every mix of the parts' branches. As the bag goes round, each part makes its holder's moves."""
        # Those with one end go first, and then the largest, so that the fewest moves are made more than once.
        parts = sorted(parts, key=lambda part: (len(part.branches) > 1, -len(part.branches)))
        if _fewest_ends(self.runner.at(line.position), parts) > _MOST_WEAVES:
            raise OverBudget(Gap.TOO_MUCH_WORK)
        weaves = [
            _Weave(line, tuple([tuple([line.bag[k] for k in part.places]) for part in parts]), (None,) * len(parts))
        ]
        for passes in sorted({move.passes for part in parts for each in part.branches for move in each.end.moves}):
            for place, part in enumerate(parts):
                if any(move.passes == passes for branch in part.branches for move in branch.end.moves):
                    moved = [after for each in weaves for after in self._moved(each, place, part, passes)]
                    alike = grouped(moved, lambda each: (self.future(each.line), each.moves))
                    weaves = [
                        same[0]._replace(line=merge([each.line for each in same], same[0].line)) for same in alike
                    ]
                if len(weaves) > _MOST_WEAVES:
                    raise OverBudget(Gap.TOO_MUCH_WORK)
        return [each.line for each in weaves]

    def _moved(self, weave: _Weave, place: int, part: Part, passes: int) -> list[_Weave]:
        chosen = weave.moves[place]
        if chosen is not None:
            return self._replayed(weave, place, chosen, passes)
        found, line = [], weave.line
        for end, conditions in part.branches:
            onward = line._replace(forks=line.forks + conditions, routes=routes.product(line.routes, end.routes))
            self.runner.game.budget.spend(len(onward.routes or ()) * (2 + len(onward.forks) // 2))
            found += self._replayed(weave._replace(line=onward), place, end.moves, passes)
        return found

    def _replayed(self, weave: _Weave, place: int, moves: tuple[Move, ...], passes: int) -> list[_Weave]:
        line, triggers = weave.line, weave.bags[place]
        while moves and moves[0].passes == passes:
            (_, index, options), moves = moves[0], moves[1:]
            if not (onward := self.runner.resolve(line, triggers[index], options)):
                return []
            [after] = onward
            triggers = (*triggers[:index], *triggers[index + 1 :], *[w for w in after.bag if w not in line.bag])
            line = after._replace(forks=line.forks, routes=line.routes, trail=line.trail)
        return [_Weave(line, _with(weave.bags, place, triggers), _with(weave.moves, place, moves))]


def as_wished(part: Part) -> Part:
    fewest = min(len(branch.end.wishes.unmet) for branch in part.branches)
    if len(kept := [end for end, _ in part.branches if len(end.wishes.unmet) == fewest]) == len(part.branches):
        return part
    return part._replace(branches=list(map(Branch, kept, routes.conditions(kept))))


def _fewest_ends(game: Game, parts: list[Part]) -> int:
    """No mixes can meet that differ in where a card is, if it has no copy and only one part can move it."""
    if prod(len(part.branches) for part in parts) <= _MOST_WEAVES:
        return 1
    cards = everything(game)
    copies = Counter((card.name, card.owner) for card in cards)
    faces = {card.face for card in cards if copies[card.name, card.owner] == 1}

    def whereabouts(end: Line, own: set[Face]) -> Hashable:
        zones = (zone for held in end.position.players.values() for zone in held.zones.items())
        return frozenset([(card.face, zone) for zone, held in zones for card in held if card.face in own])

    game.budget.spend(len(cards) * sum(len(part.branches) for part in parts))
    return prod(len({whereabouts(end, faces & part.footprint.writes) for end, _ in part.branches}) for part in parts)


def place_of(line: Line) -> Hashable:
    """Where a line is, in terms that are the same when it is played again."""
    return line.action, len(line.position.steps), *line.path


def grouped(things: list[T], key: Callable[[T], Hashable]) -> list[list[T]]:
    if not things[1:]:
        return [things] if things else []
    groups: dict[Hashable, list[T]] = {}
    for thing in things:
        groups.setdefault(key(thing), []).append(thing)
    return list(groups.values())


def merge(alike: list[Line], kept: Line | None = None) -> Line:
    """One line stands for them all: the first that explains something, or else the one with the fewest decisions."""
    if not alike[1:]:
        return alike[0]
    kept = kept or min(alike, key=_rank)
    return kept._replace(routes=routes.joined(alike))


def _rank(line: Line) -> tuple[bool, int, list[int]]:
    explains = any(step.telling for step in line.position.steps)
    return not explains, 0 if explains else len(line.taken), line.path


def _at_rest(line: Line) -> Line:
    return line._replace(position=line.position.but(taken={}))


def _with(things: tuple[T, ...], place: int, thing: T) -> tuple[T, ...]:
    return (*things[:place], thing, *things[place + 1 :])


def _linked(game: Game, each: Sequence[Footprint]) -> list[set[int]]:
    """By their places, the groups in which one can affect another."""
    game.budget.spend(len(each) ** 2)
    pairs = [{a, b} for a, b in combinations(range(len(each)), 2) if each[a].sways(each[b]) or each[b].sways(each[a])]
    groups = [{place} for place in range(len(each))]
    for link in filter(None, [*pairs, *footprints.rivals(game, each)]):
        joined = set().union(*[group for group in groups if group & link])
        groups = [*[group for group in groups if not group & link], joined]
    return sorted(groups, key=min)
