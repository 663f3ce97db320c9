"""The cards that one phrase could pick, and why the others can't be (CR 6.1.3.1, 6.7.3)."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import combinations, islice

from grammar.cards import nodes as n
from grammar.cards.nodes import Verb
from resolver.engine import pools, selecting, unknown, values
from resolver.engine.cards import Card, Player, shared_names
from resolver.engine.decisions import Refusal, Weight
from resolver.engine.dispatch import COMPARE, fits, measure
from resolver.engine.game import Scope
from resolver.engine.rules import Rule
from resolver.engine.stops import Incomplete
from resolver.engine.sums import granted
from resolver.engine.trace import Gap, Step, Why

# What the verb itself needs of a card, such as being ready to be exerted as a cost.
Demand = Callable[[Card], Refusal | None]
_MAX_OPTIONS = 5000


class Candidates:
    def __init__(self, selector: n.Cards, scope: Scope, among: Sequence[Card] | None, demand: Demand | None) -> None:
        self.selector, self.scope = selector, scope
        self.filters = selecting.each_card(selector.filters)
        self.pool = [card for card in pools.pool(selector.filters, scope, among) if not card.became]
        known = selecting.fitting([card for card in self.pool if card.name], self.filters, scope)
        unnamed = (card for card in self.pool if not card.name and not card.face.marketing)
        verdicts = dict.fromkeys(known, True) | {card: unknown.verdict(card, self.filters, scope) for card in unnamed}
        fitting = [card for card in self.pool if verdicts.get(card, False) is not False]
        scope.game.budget.spend(20 + 5 * len(self.pool))
        scope.game.reads.update([card.face for card in fitting])
        for extreme in (filter for filter in selector.filters if isinstance(filter, n.Extreme)):
            fitting = selecting.at_extreme(fitting, extreme, scope)
        self.refused = {card: no for card in fitting if (no := self._protection(card) or (demand and demand(card)))}
        self.legal = [card for card in fitting if card not in self.refused]
        self.unsure = [card for card in self.legal if verdicts[card] is None]
        self.required = self._required()
        self.least, self.most = self._wanted()
        self.sure = len(self.legal) - len(self.unsure)

    def _wanted(self) -> tuple[int, int]:
        match self.selector.count:
            case n.UpTo(most):
                return 0, len(self.legal) if most is None else most
            case n.OrMore(least):
                return least, max(least, len(self.legal))
            case n.Until(size):
                number = max(len(self.pool) - measure(size, self.scope), 0)
            case count:
                number = measure(count or 1, self.scope) * (self.scope.times if self.is_from_hand else 1)
        return number, number

    @property
    def is_from_hand(self) -> bool:
        return all(card.zone == "hand" for card in self.pool)

    def has_enough(self) -> bool:
        least = self.least
        return len(self.legal) >= least and any(len(option) >= least for option in self.options(False))

    def options(self, optional: bool) -> list[tuple[Card, ...]]:
        game, sure = self.scope.game, len(self.legal) if self.scope.price else self.sure
        sizes = range(min(self.most, len(self.legal)), (0 if optional else min(self.least, sure)) - 1, -1)
        groups: dict[Hashable, list[Card]] = {}
        for card in self.legal:
            groups.setdefault(game.likeness(card), []).append(card)
        if wanted := game.chooser.asked_for(self.scope.source, None):
            for group in groups.values():
                group.sort(key=lambda card: card.face.id not in wanted)
        found = list(islice((o for size in sizes for o in _handfuls(list(groups.values()), size)), _MAX_OPTIONS))
        game.budget.spend(sum(6 + 3 * len(option) for option in found))
        if len(found) == _MAX_OPTIONS:
            raise Incomplete(Gap.TOO_MANY_PICKS, source=self.scope.origin)
        for filter in (each for each in self.selector.filters if each not in self.filters):
            found = [option for option in found if not option or self._suits(filter, option)]
        if self.required:
            found = [option for option in found if not option or not self.required.keys().isdisjoint(option)]
        if not found and self.least:
            # No full number of them go together, so as many as do.
            self.least = self.most = self.most - 1
            return self.options(optional)
        return found or [()]

    def _suits(self, filter: n.Filter, cards: tuple[Card, ...]) -> bool:
        match filter:
            case n.Total(stat, n.Bound(comparison, int(limit))):
                return COMPARE[comparison](sum(values.stat(self.scope.game, card, stat) or 0 for card in cards), limit)
            case n.SameName(None):
                return bool(shared_names(cards))
            case n.DifferentNames():
                return not any(map(shared_names, combinations(cards, 2)))
        return True

    def _required(self) -> dict[Card, Step]:
        """The cards that must be chosen if able, and what says so."""
        scope = self.scope
        if self.selector.pick == "random" or scope.paying or not self.legal:
            return {}
        return {
            card: scope.step(Why.MUST_CHOOSE, Rule.LEGAL_CHOICE, Rule.LIMITER, cards=[card], because=[modifier.origin])
            for must, modifier in values.modifiers(scope.game, scope.actor, n.Must)
            for card in self.legal
            if must.other and selecting.means(must.other, card, modifier.scope)
        }

    def _protection(self, card: Card) -> Refusal | None:
        scope, game = self.scope, self.scope.game
        if not card.in_play or self.selector.pick == "random":
            return None
        if card.owner.opposes(scope.actor) and values.has(game, card, "Ward"):
            reason = scope.step(Why.WARD, Rule.WARD, cards=[card], because=granted(game, card, "Ward"))
            return Refusal(Weight.FORBIDDEN, reason)
        for cant, modifier in values.modifiers(game, scope.actor, n.Cant):
            if cant.verb is Verb.CHOOSE and cant.other and selecting.means(cant.other, card, modifier.scope):
                reason = scope.step(Why.CANT_CHOOSE, Rule.CANT_BEATS_CAN, cards=[card], because=[modifier.origin])
                return Refusal(Weight.FORBIDDEN, reason)
        return None

    def why_not(self, thing: Card | Player) -> Refusal:
        scope, phrase = self.scope, self.selector
        if not isinstance(thing, Card):
            return Refusal(Weight.ABSENT, scope.step(Why.NOT_AMONG, Rule.LIMITER, phrase=phrase, player=thing))
        if thing not in self.pool:
            return Refusal(Weight.ABSENT, scope.step(Why.NOT_AMONG, Rule.LIMITER, phrase=phrase, cards=[thing]))
        if thing in self.refused:
            return self.refused[thing]
        if thing not in self.legal:
            return Refusal(Weight.MISFIT, self._misfit(thing)._replace(phrase=phrase, cards=[thing]))
        for reason in self.required.values():
            return Refusal(Weight.FORBIDDEN, reason)
        return Refusal(Weight.SURPLUS, scope.step(Why.ONE_TOO_MANY, Rule.CHOICE, phrase=phrase, cards=[thing]))

    def _misfit(self, card: Card) -> Step:
        scope = self.scope
        match [f for f in self.filters if card.name and not fits(f, card, scope)]:
            case [n.Other(), *_]:
                return scope.step(Why.NOT_ANOTHER, Rule.OTHER, Rule.LIMITER)
            case [n.Valued(stat)] if (value := values.stat(scope.game, card, stat)) is not None:
                return scope.step(Why.WRONG_VALUE, Rule.LIMITER, Rule.LEGAL_CHOICE, word=stat, amount=value)
        return scope.step(Why.MISFIT, Rule.LIMITER, Rule.LEGAL_CHOICE)


def _handfuls(groups: list[list[Card]], size: int) -> Iterator[tuple[Card, ...]]:
    """Every way to take that many cards, where those of one group are as good as each other."""
    if size == 0:
        yield ()
        return
    left = sum(map(len, groups))
    for place, group in enumerate(groups):
        if left < size:
            return
        left -= len(group)
        for taken in range(min(size, len(group)), 0, -1):
            yield from ((*group[:taken], *rest) for rest in _handfuls(groups[place + 1 :], size - taken))
