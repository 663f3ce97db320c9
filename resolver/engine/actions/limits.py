"""What the turn actions have in common: prohibitions, tolls and payment modifiers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from grammar.cards import nodes as n
from grammar.cards.nodes import Verb
from resolver.engine import patterns, replacements, resources, statics, values
from resolver.engine.cards import Card, Player
from resolver.engine.dispatch import perform
from resolver.engine.game import Game, Modifier, Scope
from resolver.engine.happenings import Happening
from resolver.engine.rules import Rule
from resolver.engine.stops import Illegal
from resolver.engine.targets import possible
from resolver.engine.trace import Did, Option, Sum, Term, Why, step


def require_own(game: Game, card: Card, verb: Verb, rule: Rule) -> None:
    if not card.in_play:
        raise Illegal(Why.NOT_IN_PLAY, rule, Rule.ABILITIES_IN_PLAY, cards=[card], word=verb)
    if card.owner is not game.active:
        raise Illegal(Why.NOT_OWN_TURN, rule, cards=[card], word=verb)
    if verb is not Verb.ACTIVATE and not card.is_a("character"):
        raise Illegal(Why.NOT_A_CHARACTER, rule, cards=[card], word=verb)


def require_allowed(
    forbidding: Sequence[Modifier], subject: Card | Player, verb: Verb, other: Card | None, *rules: Rule
) -> None:
    """A prohibition with a toll can be paid off."""
    for modifier in forbidding:
        details = replacements.about(subject) | {"word": verb, "others": [other] if other else ()}
        cant = step(Why.CANT, **details | {"so": verb is Verb.BE_CHALLENGED})
        if not modifier.toll:
            rules += (Rule.CANT_BEATS_CAN, *statics.rules(modifier))
            raise Illegal(Why.FORBIDDEN, *rules, parts=[cant], because=[modifier.origin])
        if not possible(modifier.toll, modifier.scope):
            rules += (Rule.PAY_IN_FULL,)
            raise Illegal(Why.TOLL_UNPAYABLE, *rules, parts=[cant], phrase=modifier.toll, source=modifier.origin)


def pay_tolls(forbidding: Sequence[Modifier], rule: Rule) -> None:
    for modifier in forbidding:
        if modifier.toll:
            modifier.scope.note(Did.TOLL, rule, Rule.UNLESS)
            pay_in_full(modifier.toll, modifier.scope.kept())


def pay_in_full(cost: n.Effect, scope: Scope) -> None:
    """Each cost has been found payable alone, but one may use up what another needs (CR 1.5.3)."""
    with scope.but(price=True, paying=True):
        if not perform(cost, scope):
            raise Illegal(Why.COST_UNPAYABLE, Rule.PAY_IN_FULL, source=scope.origin, phrase=cost)


def but_this(cost: n.Effect) -> n.Effect:
    """A cost that the card itself can't be picked to pay."""

    def exclude(node: n.Node) -> n.Node:
        return n.changed(node, filters=(*node.filters, n.Other((n.This(),)))) if isinstance(node, n.Cards) else node

    return n.rewritten(cost, exclude) if n.find(cost, n.Cards) else cost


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
        return 0 if self.base is None else max(self.base + sum([m.amount for m in self.modifiers]), 0)

    @property
    def working(self) -> Sum | None:
        terms = tuple([Term(m.amount, m.origin) for m in self.modifiers if m.amount])
        return Sum(None, self.base, terms, self.total) if terms and self.base is not None else None

    @property
    def rules(self) -> list[Rule]:
        if not self.modifiers:
            return []
        special = any(getattr(m.trait, "which", "") == "next" or not m.scope.source.in_play for m in self.modifiers)
        return [Rule.PAYMENT_MODIFIER] * bool(self.working) + [Rule.NEXT_CARD] * special

    def require_payable(self, game: Game, player: Player, kind: Why, card: Card, *rules: Rule) -> None:
        if short := resources.shortfall(game, player, self.total):
            rules = (Rule.PAY_IN_FULL, *rules, *self.rules)
            raise Illegal(kind, *rules, cards=[card], amount=self.total, value=self.working, parts=[short])

    def pay(self, game: Game, player: Player) -> resources.Payment:
        """Pays, and uses up each modifier that was for one purchase, even where it saved nothing (CR 4.3.6)."""
        self.modifiers = [modifier for modifier in self.modifiers if self._is_wanted(game, player, modifier)]
        for modifier in self.modifiers:
            if modifier.lasting and getattr(modifier.trait, "which", "") == "next":
                game.end(modifier.lasting)
            elif not modifier.lasting:
                game.use(modifier.scope.source, modifier.scope.identity)
        return resources.pay(game, player, self.total)

    def _is_wanted(self, game: Game, player: Player, modifier: Modifier) -> bool:
        if not getattr(modifier.trait, "optional", False):
            return True
        without = Bill(self.base, [other for other in self.modifiers if other is not modifier]).total
        if without == self.total or resources.shortfall(game, player, without):
            return without != self.total
        scope = modifier.scope
        return bool(scope.decide("may", [True, False], lambda yes: scope.step(Option.USE, player=player, so=yes)))


def _applies(trait: n.Pays, modifier: Modifier, purchase: Happening) -> bool:
    if not patterns.matches(trait.event, purchase, modifier.scope):
        return False
    return trait.which != "first" or not patterns.recalled(
        n.changed(trait.event, who=n.You()), "this turn", modifier.scope
    )
