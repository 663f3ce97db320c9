"""What the turn actions have in common: prohibitions, tolls and payment modifiers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from grammar.cards import nodes as n
from grammar.cards.wording import clause
from resolver.engine import patterns, resources, values
from resolver.engine.cards import Card
from resolver.engine.dispatch import perform
from resolver.engine.effects.targets import possible
from resolver.engine.game import Game, Happening, Player
from resolver.engine.rules import Rule
from resolver.engine.scope import Scope
from resolver.engine.statics import Modifier
from resolver.engine.stops import Illegal


def require_own(game: Game, card: Card, type: str | None, verb: str, rule: Rule) -> None:
    if not card.in_play:
        raise Illegal(f"{card} isn't in play, so it can't {verb}.", rule, Rule.ABILITIES_IN_PLAY)
    if card.owner is not game.active:
        raise Illegal(f"{card} isn't the active player's card, so it can't {verb} now.", rule)
    if type and not card.is_a(type):
        raise Illegal(f"{card} isn't a {type}, so it can't {verb}.", rule)


def require_allowed(forbidding: Sequence[Modifier], what: str, *rules: Rule) -> None:
    """`what` is the sentence for the prohibition, such as "X can't quest". One with a toll can be paid off."""
    for modifier in forbidding:
        if not modifier.toll:
            raise Illegal(f"{what} because of {modifier}.", *rules, Rule.CANT_BEATS_CAN, *modifier.rules)
        if not possible(modifier.toll, modifier.scope):
            raise Illegal(f"{what} unless “{clause(modifier.toll)}”, which can't be done.", *rules, Rule.PAY_IN_FULL)


def pay_tolls(forbidding: Sequence[Modifier], rule: Rule) -> None:
    for modifier in forbidding:
        if modifier.toll:
            modifier.scope.note(f"{modifier} asks for a payment first.", rule, Rule.UNLESS)
            pay_in_full(modifier.toll, modifier.scope.kept())


def pay_in_full(cost: n.Effect, scope: Scope) -> None:
    """Each cost has been found payable alone, but one may use up what another needs (CR 1.5.3)."""
    with scope.but(price=True, paying=True):
        if not perform(cost, scope):
            raise Illegal(f"The cost of {scope.title}, “{clause(cost)}”, can't be paid in full.", Rule.PAY_IN_FULL)


def but_this(cost: n.Effect) -> n.Effect:
    """A cost that the card itself can't be picked to pay."""

    def exclude(node: n.Node) -> n.Node:
        return n.changed(node, filters=(*node.filters, n.Other((n.This(),)))) if isinstance(node, n.Cards) else node

    return n.rewritten(cost, exclude)


@dataclass
class Bill:
    """An ink cost with its payment modifiers (CR 1.5.4). With no base there is no ink to pay, and none to modify."""

    base: int | None
    modifiers: list[Modifier]

    @classmethod
    def of(cls, game: Game, base: int | None, purchase: Happening, own: Sequence[Modifier] = ()) -> Bill:
        assert purchase.who is not None
        found = [*(modifier for _, modifier in values.modifiers(game, purchase.who, n.Pays)), *own]
        return cls(base, [m for m in found if isinstance(m.trait, n.Pays) and _applies(m.trait, m, purchase)])

    @property
    def total(self) -> int:
        return 0 if self.base is None else max(self.base + sum(m.amount for m in self.modifiers), 0)

    @property
    def working(self) -> str:
        terms = [f"{m.amount:+} from {m}" for m in self.modifiers if m.amount]
        return f" ({self.base}, {', '.join(terms)})" if terms and self.base is not None else ""

    @property
    def rules(self) -> list[Rule]:
        special = any(getattr(m.trait, "which", "") == "next" or not m.scope.source.in_play for m in self.modifiers)
        return [Rule.PAYMENT_MODIFIER] * bool(self.working) + [Rule.NEXT_CARD] * special

    def require_payable(self, game: Game, player: Player, what: str, *rules: Rule) -> None:
        if short := resources.shortfall(game, player, self.total):
            raise Illegal(
                f"{what} costs {self.total} ⬡{self.working}, and {short}.", Rule.PAY_IN_FULL, *rules, *self.rules
            )

    def pay(self, game: Game, player: Player) -> resources.Payment:
        """Pays, and uses up each modifier that was for one purchase, even where it saved nothing (CR 4.3.6)."""
        self.modifiers = [modifier for modifier in self.modifiers if self._is_wanted(game, player, modifier)]
        for modifier in self.modifiers:
            if modifier.lasting and getattr(modifier.trait, "which", "") == "next":
                game.lasting.remove(modifier.lasting)
            elif not modifier.lasting:
                game.use(modifier.scope.source, modifier.scope.ability)
        return resources.pay(game, player, self.total)

    def _is_wanted(self, game: Game, player: Player, modifier: Modifier) -> bool:
        if not getattr(modifier.trait, "optional", False):
            return True
        without = Bill(self.base, [other for other in self.modifiers if other is not modifier]).total
        if without == self.total or resources.shortfall(game, player, without):
            return without != self.total
        decision = modifier.scope.decision(
            "may", [True, False], lambda yes: f"{player.does('use' if yes else 'decline')} {modifier}"
        )
        return bool(game.decide(decision))


def _applies(trait: n.Pays, modifier: Modifier, purchase: Happening) -> bool:
    if not patterns.matches(trait.event, purchase, modifier.scope):
        return False
    return trait.which != "first" or not patterns.recalled(
        n.changed(trait.event, who=n.You()), "this turn", modifier.scope
    )
