"""What an action's `choose` and `decisions` still ask for, and what has turned them down."""

from __future__ import annotations

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from resolver.engine.cards import Card, Player
from resolver.engine.decisions import Decision, Nature, Refusal, Weight
from resolver.engine.game import Game
from resolver.engine.replacements import about
from resolver.engine.rules import Rule
from resolver.engine.trace import Why, step
from resolver.lines import entries
from resolver.situations.acting import everything, is_called
from resolver.situations.model import Settled

Wish = str | Settled
_OPTIONS_TOLD = 8


class Refused(NamedTuple):
    # The entry was for this very decision, so no later one can meet it.
    final: bool
    refusal: Refusal
    # How many decisions came before the one that refused.
    position: int
    paying: bool

    @property
    def weight(self) -> tuple[bool, Weight]:
        return self.final, self.refusal.weight


class Wishes(NamedTuple):
    picks: tuple[str, ...]
    entries: tuple[Settled, ...]
    refused: dict[Wish, Refused]

    @property
    def unmet(self) -> tuple[Wish, ...]:
        return *self.picks, *self.entries

    def asked_for(self, asker: Card | Player, nature: Nature | None) -> list[str | None]:
        picks = (e for e in self.entries if e.kind == "pick" and is_called(asker, e.asker))
        named = next((entry.value for entry in picks if nature in (None, entry.nature)), ())
        return [*(() if nature else self.picks), *named]

    def narrow(self, game: Game, decision: Decision, position: int) -> tuple[Wishes, list[int] | None]:
        """The options that an entry allows, if there is one for this decision."""
        live = (entry for entry in self.entries if not (entry in self.refused and self.refused[entry].final))
        if not (entry := next((entry for entry in live if entries.is_for(entry, decision)), None)):
            return self, None
        game.budget.spend(2 * len(decision.options) + len(self.entries))
        if allowed := entries.allowed(entry, decision):
            place = self.entries.index(entry)
            return self._replace(entries=self.entries[:place] + self.entries[place + 1 :]), allowed
        refused = Refused(len(decision.options) > 1, _mismatch(game, entry, decision), position, decision.paying)
        return self._refuse(entry, refused), None

    def after_pick(self, game: Game, decision: Decision, picked: Sequence[Card | Player], position: int) -> Wishes:
        picks = list(self.picks)
        for thing in picked:
            if names := [name for name in picks if is_called(thing, name)]:
                picks.remove(min(names, key=lambda name: name == thing.name))
        wishes = self._replace(picks=tuple(picks))
        for name in picks:
            if refusal := _why_not(game, name, decision, picked):
                wishes = wishes._refuse(name, Refused(False, refusal, position, decision.paying))
        return wishes

    def _refuse(self, wish: Wish, refused: Refused) -> Wishes:
        if wish in self.refused and self.refused[wish].weight >= refused.weight:
            return self
        return self._replace(refused={**self.refused, wish: refused})


def _why_not(game: Game, name: str | None, decision: Decision, picked: Sequence[Card | Player] = ()) -> Refusal | None:
    if not (decision.why_not and name):
        return None
    things: list[Card | Player] = [*game.players, *everything(game)]
    game.budget.spend(10 + len(things))
    named = [thing for thing in things if is_called(thing, name) and thing not in picked]
    return max(map(decision.why_not, named), key=attrgetter("weight"), default=None)


def _mismatch(game: Game, entry: Settled, decision: Decision) -> Refusal:
    offered = [thing for option in decision.options for thing in option] if entry.kind == "pick" else []
    for name in entry.value if entry.kind == "pick" else ():
        if not any(is_called(thing, name) for thing in offered) and (refusal := _why_not(game, name, decision)):
            return refusal
    options = [decision.describe(option) for option in decision.options[:_OPTIONS_TOLD]]
    return Refusal(Weight.SURPLUS, step(Why.NOT_AN_OPTION, Rule.CHOICE, **about(decision.asker) | {"parts": options}))
