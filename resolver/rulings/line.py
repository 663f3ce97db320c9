"""One line of play: a pure function of the situation and the options taken so far."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from grammar.cards.wording.words import capitalized
from resolver.engine import values
from resolver.engine.cards import Card
from resolver.engine.decisions import Decision, Refusal
from resolver.engine.game import Player
from resolver.engine.rules import Rule
from resolver.engine.stops import GameOver, Illegal, Loop
from resolver.rulings import settling, state
from resolver.situations import acting
from resolver.situations.layout import lay_out
from resolver.situations.model import Action, Settled, Situation

# A bag that has come back to the same state this often, or has run this long, is in a loop.
_REPEATS, _ENDLESS_BAG = 3, 400
# Looking for a loop is costly, so it starts only with a long bag, and in a replay with a very long one.
_LONG_BAG, _VERY_LONG_BAG = 8, 40


class Taken(NamedTuple):
    """One decision made. `entry` gives it back in a situation."""

    action: int
    option: int
    entry: dict[str, Any]
    text: str
    asker: str


class Refused(NamedTuple):
    refusal: Refusal
    # How many decisions came before the one that refused.
    position: int
    paying: bool


class Merged(Exception):
    """Another line has been in this state already, so this one has nothing to add."""


class Paused(Exception):
    """The line has come to the decision at which it was told to stop."""


@dataclass
class Wishes:
    """What an action's `choose` and `decisions` still ask for, and what has turned them down."""

    picks: list[str]
    entries: list[Settled]
    refused: dict[str | Settled, Refused]

    @property
    def unmet(self) -> list[str | Settled]:
        return [*self.picks, *self.entries]


class Line:
    def __init__(self, situation: Situation, script: Sequence[Taken] = ()) -> None:
        self.situation, self.script = situation, script
        self.taken: list[Taken] = []
        self.game = lay_out(situation, self)
        self.action = -1
        self.wishes = Wishes([], [], {})
        # The scripts of the lines that part from this one.
        self.forks: list[list[Taken]] = []
        self.seen: set[Hashable] | None = None
        self.pause_at: int | None = None
        self.on_open: Callable[[Decision, list[int]], None] | None = None
        self.illegal: Illegal | None = None
        self.looped = False
        self.first_step = 0
        self._bag_states: list[tuple[Hashable, int]] = []
        self._bag_turns = 0

    @property
    def is_over(self) -> bool:
        return bool(self.illegal or self.looped or self.game.winner)

    def advance(self) -> None:
        """Takes the next action."""
        self.action += 1
        action: Action = self.situation.actions[self.action]
        self.wishes = Wishes(list(action.choose), list(action.decisions), {})
        self.first_step, self._bag_states, self._bag_turns = len(self.game.steps), [], 0
        try:
            acting.take(self.game, action, self.situation)
        except Illegal as illegal:
            self.illegal = illegal
        except Loop:
            self.looped = True
            text = "The same triggers keep coming back, and nobody can stop them: this is an endless loop."
            self.game.note(text, Rule.LOOP, telling=True)
        except GameOver:
            pass
        # Static abilities can ask about unknown cards, and a replay must come to the same decisions.
        values.derive(self.game)

    def run_to(self, action: int) -> Line:
        if self.action < 0:
            values.derive(self.game)
        while self.action < action and not self.is_over:
            self.advance()
        return self

    def choose(self, decision: Decision) -> int:
        position = len(self.taken)
        if position == self.pause_at:
            raise Paused
        allowed = self._allowed(decision)
        if position < len(self.script):
            taken = self.script[position]
        else:
            if self.on_open and allowed[1:]:
                self.on_open(decision, allowed)
            if len(allowed) == len(decision.options):
                allowed = decision.worth_trying() or allowed
            taken, *others = [self._taken(decision, index) for index in allowed]
            self.forks += [[*self.taken, other] for other in reversed(others)]
        if decision.kind == "pick" and not decision.ordering:
            self._note_pick(decision, decision.options[taken.option])
        self.taken.append(taken)
        return taken.option

    def asked_for(self, asker: Card) -> list[str | None]:
        picks = (e.value for e in self.wishes.entries if e.kind == "pick" and acting.is_called(asker, e.asker))
        return [*self.wishes.picks, *next(picks, ())]

    def checkpoint(self, moment: object) -> None:
        self._watch_for_loop(moment)
        # Only where lines have parted can they meet again.
        if self.seen is None or len(self.taken) < len(self.script) or not (self.forks or self.script):
            return
        key = moment, state.key(self.game), state.suppositions(self.game), tuple(self.wishes.unmet)
        if len(self.game.bag) > 1 and key in self.seen:
            raise Merged
        self.seen.add(key)

    def _watch_for_loop(self, moment: object) -> None:
        self._bag_turns += 1
        if self._bag_turns < _LONG_BAG or (len(self.taken) < len(self.script) and self._bag_turns < _VERY_LONG_BAG):
            return
        now = moment, state.key(self.game, with_history=False)
        earlier = [position for key, position in self._bag_states if key == now]
        self._bag_states.append((now, len(self.taken)))
        if len(earlier) + 1 < _REPEATS and self._bag_turns < _ENDLESS_BAG:
            return
        if any("may" in taken.entry for taken in self.taken[earlier[0] if earlier else 0 :]):
            raise OptionalLoop
        raise Loop

    def _taken(self, decision: Decision, index: int) -> Taken:
        text = decision.describe(decision.options[index])
        return Taken(self.action, index, settling.entry_for(self.game, decision, index), text, str(decision.asker))

    def _allowed(self, decision: Decision) -> list[int]:
        wishes, everything = self.wishes, list(range(len(decision.options)))
        if entry := next((e for e in wishes.entries if settling.is_for(e, decision) and not self._has_failed(e)), None):
            if allowed := settling.allowed(entry, decision):
                wishes.entries.remove(entry)
                return allowed
            self._refuse(entry, _mismatch(self, entry, decision), decision, final=len(everything) > 1)
        if decision.chance and self.situation.seed is not None:
            return [Random(f"{self.situation.seed} {len(self.taken)}").choice(everything)]
        return everything

    def _has_failed(self, entry: Settled) -> bool:
        return entry in self.wishes.refused and self.wishes.refused[entry].refusal.weight > _FINAL

    def _note_pick(self, decision: Decision, picked: Sequence[Card | Player]) -> None:
        picks = self.wishes.picks
        for thing in picked:
            names = sorted(
                (name for name in picks if acting.is_called(thing, name)), key=lambda name: name == thing.name
            )
            if names:
                picks.remove(names[0])
        for name in picks:
            if refusal := _why_not(self, name, decision, picked):
                self._refuse(name, refusal, decision)

    def _refuse(self, wish: str | Settled, refusal: Refusal, decision: Decision, final: bool = False) -> None:
        refusal = refusal._replace(weight=refusal.weight + (_FINAL + 1) * final)
        if wish not in self.wishes.refused or refusal.weight > self.wishes.refused[wish].refusal.weight:
            self.wishes.refused[wish] = Refused(refusal, len(self.taken), decision.paying)


class OptionalLoop(Merged):
    """A loop that a player can leave; the lines that leave it are explored."""


# Above any refusal's own weight: the entry was for this decision, so no later one can meet it.
_FINAL = 10


def _why_not(line: Line, name: str | None, decision: Decision, picked: Sequence[Card | Player] = ()) -> Refusal | None:
    things: list[Card | Player] = [*line.game.players, *acting.everything(line.game)]
    named = [thing for thing in things if acting.is_called(thing, name) and thing not in picked]
    return max(map(decision.why_not, named), default=None) if decision.why_not and name else None


def _mismatch(line: Line, entry: Settled, decision: Decision) -> Refusal:
    offered = [thing for option in decision.options for thing in option] if entry.kind == "pick" else []
    for name in entry.value if entry.kind == "pick" else ():
        if not any(acting.is_called(thing, name) for thing in offered) and (refusal := _why_not(line, name, decision)):
            return refusal
    options = "; ".join(map(decision.describe, decision.options[:8]))
    return Refusal(
        1, capitalized(f"that isn't an option for {decision.asker}. The options are: {options}."), (Rule.CHOICE,)
    )
