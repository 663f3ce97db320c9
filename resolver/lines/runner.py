"""Takes a line one stretch further, in every way that it can go.

A stretch is one trigger, or a turn action up to its first trigger. Rules code asks for a decision and goes on, so each
other option is found by going back to the position and playing that one stretch again.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Sequence
from functools import cached_property, partial
from random import Random
from weakref import proxy

from grammar.cards import nodes as n
from resolver.engine import bag, piles, values
from resolver.engine.cards import Card, Player, UnknownNeeded
from resolver.engine.decisions import Decision, Nature
from resolver.engine.game import Game, Waiting
from resolver.engine.positions import Position, go_to, position_of
from resolver.engine.rules import Rule
from resolver.engine.stops import Contradiction, GameOver, OverBudget, Stop
from resolver.engine.trace import Assumed, Did
from resolver.lines import keys, routes
from resolver.lines.footprints import Footprint
from resolver.lines.line import Line, Move, Taken
from resolver.lines.wishes import Wishes
from resolver.situations import acting
from resolver.situations.layout import lay_out
from resolver.situations.model import Situation

# A bag that has come back to the same state this often, or has failed to shrink this often, is in a loop.
_REPEATS, _ENDLESS = 3, 200
_NO_WISHES = Wishes((), (), {})


class Paused(Exception):
    """The line has come to the decision at which it was to stop."""


class Runner:
    def __init__(self, situation: Situation) -> None:
        # With no circle between the two, a ruling's lines are freed at once and not left to the garbage collector.
        self.situation, self.game = situation, lay_out(situation, proxy(self))
        # Each of these hears what is read and changed.
        self.footprints: list[Footprint] = []
        # How many lines each decision has opened, by action and by who asks; None for the bag's order.
        self.branching: dict[tuple[int, Card | Player | None], int] = defaultdict(int)
        # Takes the place of exploring: given the decision's place in the line and the options open, it gives one.
        self.pilot: Callable[[int, Decision, list[int]], int] | None = None
        self._at: Position | None = position_of(self.game)
        self._line = self.laid_out = Line(self._at, self._wishes_of(0))
        self._script: Sequence[int] = ()
        self._scripts: list[tuple[int, ...]] = []
        self._taken: list[Taken] = []
        # By their places in `_taken`.
        self._forks: list[int] = []
        self._wishes = _NO_WISHES

    @cached_property
    def _first_copies(self) -> dict[str, str]:
        return routes.first_copies(self.situation.seats)

    def at(self, position: Position) -> Game:
        """The game, to look at, as it was then."""
        if self._at is not position:
            self.game.budget.spend(8 + len(position.cards) // 2)
            go_to(self.game, position)
            self._at = position
        return self.game

    def starts(self) -> list[Line]:
        """Static abilities can ask about what isn't known, so there may be several lines before any action."""
        game, line = self.game, self.laid_out
        if any(values.as_printed(card.printed).statics for card in game.in_play):
            return self._ways(line, lambda: None)
        self._at = line.position.but(table=values.derive(game))
        return [line._replace(position=self._at)]

    def begin(self, line: Line) -> list[Line]:
        """Takes the next action, up to its first trigger."""
        place, game = line.action + 1, self.game
        wishes = self._wishes_of(place) if place else line.wishes
        start = Line(line.position, wishes, place, line.taken, line.forks, line.routes, line.origin or line, line)

        def take() -> None:
            acting.take(game, self.situation.actions[place], self.situation, place)
            bag.go_on(game)

        return self._ways(start, take)

    def go_on(self, line: Line) -> list[Line]:
        """One more stretch: any trigger that can be next, or else the agenda."""
        return self.resolve(line) if line.bag else self._ways(line._replace(tangled=(None, 0)), self._run_agenda)

    def resolve(self, line: Line, only: Waiting | None = None, options: Sequence[int] = ()) -> list[Line]:
        game = self.at(line.position)
        assert game.holder is not None
        seats = [game.players.index(game.side(player)[0]) for player in (game.holder, bag.next_holder(game))]
        passes, found = line.passes + (seats[1] - seats[0]) % len(game.players), []
        decision = bag.order(game)
        for waiting, ordered in self._orders(line, decision, only):
            for after in self._ways(ordered, partial(bag.resolve, game, waiting), options):
                made = tuple([taken.option for taken in after.taken[len(ordered.taken) :]])
                after = after._replace(passes=passes, moves=(*line.moves, Move(passes, line.bag.index(waiting), made)))
                found += [after] if after.is_over or len(after.bag) < len(line.bag) else self._unless_looping(after)
        return found

    def _run_agenda(self) -> None:
        bag.go_on(self.game)

    def _wishes_of(self, place: int) -> Wishes:
        actions = self.situation.actions
        return Wishes(actions[place].choose, actions[place].decisions, {}) if place < len(actions) else _NO_WISHES

    def _orders(self, line: Line, decision: Decision, only: Waiting | None) -> list[tuple[Waiting, Line]]:
        """Each trigger to try next, with the line that has picked it."""
        options = decision.options
        if not options[1:]:
            return [(only or options[0], line)]
        wishes, allowed = line.wishes, None
        if only:
            allowed = [list(map(bag.likeness, options)).index(bag.likeness(only))]
        else:
            wishes, allowed = wishes.narrow(self.game, decision, len(line.taken))
            allowed = allowed or _unlike(self.game, options, by_name=not wishes.entries)
        if self.pilot:
            allowed = [self.pilot(len(line.taken), decision, allowed)]
        self.branching[line.action, None] += len(allowed) - 1
        made = [Taken(line.action, decision, index, decision.describe(options[index])) for index in allowed]
        forks = [(*line.forks, taken) if allowed[1:] else line.forks for taken in made]
        return [
            (only or options[taken.option], line._replace(wishes=wishes, taken=(*line.taken, taken), forks=forked))
            for taken, forked in zip(made, forks, strict=True)
        ]

    def _ways(self, line: Line, stretch: Callable[[], None], script: Sequence[int] = ()) -> list[Line]:
        found, self._scripts = [], [tuple(script)]
        while self._scripts:
            try:
                found.append(self._play(line, stretch, self._scripts.pop()))
            except Contradiction:
                continue
        return found

    def _play(self, line: Line, stretch: Callable[[], None], script: Sequence[int]) -> Line:
        game = self.at(line.position)
        stop: Stop | None = None
        self._line, self._script, self._taken, self._forks, self._wishes = line, script, [], [], line.wishes
        self._at, game.reads = None, set()
        try:
            _up_to_the_games_end(stretch)
            values.derive(game)
        except OverBudget:
            raise
        except UnknownNeeded as unknown:
            stop = bag.needs(unknown.card)
        except Stop as stopped:
            stop = stopped.with_traceback(None)
        new_steps = len(game.steps) - len(line.position.steps)
        game.budget.spend(60 + 15 * new_steps + len(game.stirred) + (len(game.steps) + len(line.taken)) // 10)
        self._at = position = position_of(game)
        for footprint in self.footprints if not stop else ():
            game.budget.spend(20 + 10 * len(game.players) + len(game.stirred))
            footprint.record(line.position, position)
            footprint.reads |= game.reads
            if self._wishes is not line.wishes:
                footprint.writes.update([("wish", wish) for wish in _spent(line.wishes, self._wishes)])
        made, forks, onward = self._taken, line.forks, line.routes
        if made and (forks or self._forks or self.footprints):
            game.budget.spend(len(made) * len(onward or ()) * (2 + len(forks) // 4))
            made = [routes.with_gist(each, self._first_copies) for each in made]
            # A route has the forced options too: what one line must do, another may choose to.
            forks, onward = (*forks, *routes.forks_among(made, self._forks)), routes.extended(onward, made)
        taken = (*line.taken, *made)
        return line._replace(position=position, wishes=self._wishes, taken=taken, forks=forks, routes=onward, stop=stop)

    def _unless_looping(self, line: Line) -> list[Line]:
        game = self.at(line.position)
        now = game.holder, keys.state(game, with_history=False)
        earlier = [position for state, position in line.trail if state == now]
        game.budget.spend(len(line.trail))
        if len(earlier) + 1 < _REPEATS and len(line.trail) < _ENDLESS:
            return [line._replace(trail=(*line.trail, (now, len(line.taken))))]
        if any(taken.decision.kind == "may" for taken in line.taken[(earlier or [line.trail[0][1]])[0] :]):
            # A player can leave it, and the lines that do are explored.
            game.assume(Assumed.STOPPABLE_LOOP)
            if not self.pilot:
                return []
        game.note(Did.LOOPS, Rule.LOOP, telling=True)
        self._at = position_of(game)
        return [line._replace(position=self._at, looped=True)]

    # The game's chooser

    def choose(self, decision: Decision) -> int:
        game, made = self.game, len(self._taken)
        position = len(self._line.taken) + made
        self._wishes, narrowed = (
            self._wishes.narrow(game, decision, position) if self._wishes.entries else (self._wishes, None)
        )
        allowed = narrowed or self._open(decision, position)
        if self.pilot:
            index = self.pilot(position, decision, allowed)
        elif made < len(self._script):
            index = self._script[made]
        else:
            index, so_far = allowed[0], [taken.option for taken in self._taken]
            self._scripts += [(*so_far, other) for other in reversed(allowed[1:])]
            self.branching[self._line.action, decision.asker] += len(allowed) - 1
        if self._wishes.picks and decision.kind == "pick" and decision.nature in (None, "chance"):
            self._wishes = self._wishes.after_pick(game, decision, decision.options[index], position)
        self._taken.append(Taken(self._line.action, decision, index, decision.describe(decision.options[index])))
        game.budget.spend(8 * max(len(game.players) - 2, 0))
        self._forks += [made] if allowed[1:] else ()
        return index

    def asked_for(self, asker: Card | Player, nature: Nature | None) -> Collection[str | None]:
        return self._wishes.asked_for(asker, nature) if self._wishes.picks or self._wishes.entries else ()

    def _open(self, decision: Decision, position: int) -> list[int]:
        everything = list(range(len(decision.options)))
        if decision.nature != "chance" or self.situation.seed is None or decision.kind == "mode":
            return everything
        # A seed settles luck, but not how much ink there is.
        self.game.reads.add(piles.LUCK)
        return [Random(f"{self.situation.seed} {position}").choice(everything)]


def _up_to_the_games_end(stretch: Callable[[], None]) -> None:
    try:
        stretch()
    except GameOver:
        return


def _spent(before: Wishes, after: Wishes) -> list[Hashable]:
    failed = [wish for wish, refused in after.refused.items() if refused.final and refused != before.refused.get(wish)]
    return [*(Counter(before.unmet) - Counter(after.unmet)), *failed]


def _unlike(game: Game, options: Sequence[Waiting], by_name: bool) -> list[int]:
    """One for each set of triggers that differ only in which of some like copies they come from."""
    firsts: dict[Hashable, int] = {}
    for index, waiting in enumerate(options):
        firsts.setdefault(_look(game, waiting) if by_name else index, index)
    return list(firsts.values())


def _look(game: Game, waiting: Waiting) -> Hashable:
    source = waiting.scope.source
    what = id(waiting.effect), waiting.scope.controller, bag.cause_of(waiting)
    if not waiting.limit and not any(isinstance(node, n.This | n.Here | n.Deal) for node in n.walk(waiting.effect)):
        return what
    others = frozenset(Counter(id(each.effect) for each in game.bag if each.scope.source is source).items())
    uses = frozenset([(used, times) for (card, used), times in game.uses.items() if card is source])
    return what, game.likeness(source), others, uses
