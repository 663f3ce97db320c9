"""The lines of play that a question can tell apart, and the decisions that part them."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from grammar.cards import nodes as n
from resolver.engine.cards import Card
from resolver.engine.game import Game
from resolver.engine.stops import Budget, Illegal, OverBudget
from resolver.engine.trace import Gap, Option, Step
from resolver.lines import keys, routes
from resolver.lines.explorer import Outcome
from resolver.lines.line import Line, Taken
from resolver.lines.runner import Runner
from resolver.lines.search import Search
from resolver.rulings.sightings import sight
from resolver.rulings.signs import Sighting
from resolver.situations.question import STANDING, Matter, Question, What

_BUDGET = 400_000
_UNKNOWNS = (Option.TURNS_UP, Option.UNKNOWN_CARD, Option.UNKNOWN_CARDS, Option.RANDOM)
# An end state holds these for the rest of the turn, though not what caused them.
_REMEMBERED = {
    What.BANISHED, What.LEAVES_PLAY, What.TAKES_DAMAGE, What.HEALED, What.PLAYED, What.DRAWS, What.DISCARDS,
    What.GAINS_LORE, What.LOSES_LORE, What.GETS_DROPS, What.TO_HAND, What.TO_INKWELL, What.TO_DECK, What.TO_DISCARD,
}  # fmt: skip


class Look(NamedTuple):
    outcome: Outcome
    # Those that count for the question.
    steps: Sequence[Step]
    seen: Sighting


def look(runner: Runner, outcome: Outcome, matter: Matter, since: int) -> Look:
    line = outcome.line
    steps = (*steps_since(line, since), *([outcome.illegal.reason] if outcome.illegal else ()))
    # A player's pick among their own cards outside play has no step.
    picks = [t.said for t in line.taken if matter.what is What.CHOSEN and t.action >= since and _is_private(t.said)]
    return Look(outcome, steps, sight(matter, runner.at(line.position), (*steps, *picks)))


def end_of(runner: Runner, seen: Look) -> Game:
    return runner.at(seen.outcome.line.position)


def steps_since(line: Line, action: int) -> Sequence[Step]:
    earlier = line
    while earlier.began and earlier.action >= action:
        earlier = earlier.began
    return line.position.steps[len(earlier.position.steps) if earlier.action < action else 0 :]


def told_apart(runner: Runner, outcomes: list[Outcome], question: Question) -> list[Outcome]:
    """The explorer keeps one line for each end state, but a choice or an order may leave no mark on that.

    Where the question is about such a thing, the lines are followed again and kept apart by what it sees in them.
    """
    if not any(runner.branching.values()) or _shows_at_the_end(runner, question):
        return outcomes
    search, matters = Search(runner), [matter for matter in (question.about, question.other) if matter.what]
    runner.game.budget = Budget(_BUDGET)

    def marks(line: Line) -> Hashable:
        found = [look(runner, Outcome(line), matter, question.since).seen for matter in matters]
        seen = {id(step) for each in found for step in each.steps}
        in_order = [step.gist for step in line.position.steps if id(step) in seen]
        return *[each.amount for each in found], *in_order

    def merged(lines: list[Line]) -> list[Line]:
        return search.merged(lines, lambda line: (search.future(line), marks(line)))

    def state(line: Line) -> Hashable:
        return keys.outcome(runner.at(line.position))

    known = {state(outcome.line) for outcome in outcomes}
    runner.at(runner.laid_out.position)
    lines, finished = [line for line in runner.starts() if not line.stop], list[Line]()
    for _ in runner.situation.actions:
        going, ends = [after for line in merged(lines) for after in runner.begin(line)], list[Line]()
        while going:
            ends += [line for line in going if line.is_at_rest and not isinstance(line.stop, Illegal)]
            going = [
                after
                for line in merged([each for each in going if not each.is_at_rest])
                for after in runner.go_on(line)
            ]
        fewest = min((len(line.wishes.unmet) for line in ends), default=0)
        best = sorted((line for line in ends if len(line.wishes.unmet) == fewest), key=lambda line: line.path)
        for line in best:
            if line.stop:
                raise line.stop
        finished += [line for line in best if line.is_over]
        lines = [line for line in best if not line.is_over]
    ends = [line for line in (*lines, *finished) if state(line) in known]
    if len(set(map(state, ends))) < len(known):
        raise OverBudget(Gap.TOO_MUCH_WORK)
    ends = search.merged(ends, lambda line: (state(line), marks(line)))
    runner.game.budget = Budget()
    return [Outcome(line, None, each) for line, each in zip(ends, routes.conditions(ends), strict=True)]


def _shows_at_the_end(runner: Runner, question: Question) -> bool:
    about = question.about
    if question.other.what:
        return False
    if about.what in STANDING or about.what in (What.WINS, What.LOSES):
        return True
    is_one_turn = all(action.verb is not n.Verb.END_TURN for action in runner.situation.actions)
    return about.what in _REMEMBERED and is_one_turn and not (about.by or about.ability or question.since)


def _is_private(said: Step) -> bool:
    is_pick = said.kind is Option.PICK and bool(said.cards)
    return is_pick and said.cards[0].zone != "play" and said.cards[0].owner is said.player


def parting(outcome: Outcome, others: Sequence[Outcome]) -> list[Taken]:
    """The decisions that lead to one outcome and to none of the others."""
    shared: set[Hashable] = {taken.said.gist for other in others for taken in other.conditions}
    own = [taken for taken in outcome.conditions if taken.said.gist not in shared]
    return own or list(outcome.conditions) if others else []


def supposing(outcome: Outcome, decisions: Sequence[Taken]) -> list[Taken]:
    """A choice may be enough to tell a line, though it comes up only on some supposition."""
    unsaid = [taken for taken in outcome.line.forks if not is_a_choice(taken)]
    return [*unsaid, *decisions] if all(map(is_a_choice, decisions)) else list(decisions)


def is_a_choice(taken: Taken) -> bool:
    """Not luck, nor what an unknown turns out to be, nor which copy is meant."""
    supposes = taken.said.kind is Option.PICK and taken.said.phrase
    return taken.decision.nature not in ("chance", "copy") and taken.said.kind not in _UNKNOWNS and not supposes


def is_own(taken: Taken, player: str) -> bool:
    """A choice that a card leaves to its own player, or a "may" that is offered to this one."""
    asker, decider = taken.decision.asker, taken.said.player
    owner = asker.owner if isinstance(asker, Card) else asker
    offered = taken.decision.kind == "may" and decider and decider.name == player
    return is_a_choice(taken) and (not decider or decider is owner or bool(offered))
