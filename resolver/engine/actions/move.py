"""Move a character to a location (CR 4.7)."""

from __future__ import annotations

from grammar.cards import nodes as n
from grammar.cards.nodes import Verb
from resolver.engine import bag, replacements, resources, selecting, triggers, values
from resolver.engine.actions.limits import Bill, require_allowed, require_own
from resolver.engine.cards import Card
from resolver.engine.game import Game, Modifier, Scope
from resolver.engine.happenings import Happening
from resolver.engine.rules import Rule
from resolver.engine.stops import Illegal
from resolver.engine.trace import Did, Why


def move(game: Game, card: Card, location: Card) -> None:
    player = game.active
    if free := _free_move(game, card, location):
        game.note(Did.MOVES_FOR_FREE, Rule.FREE_MOVE, Rule.MOVE, cards=[card], others=[location], because=[free.origin])
    else:
        bill = _bill(game, card, location)
        payment = bill.pay(game, player)
        game.note(
            Did.MOVES, Rule.MOVE_COST, Rule.MOVE, payment.rule, *bill.rules,
            player=player, cards=[card], others=[location], amount=payment.cost, total=payment.drops,
            value=bill.working,
        )  # fmt: skip
        resources.announce_drops(game, player, payment.drops)
    _arrive(game, card, location, None)
    bag.settle(game)


def check(game: Game, card: Card, location: Card) -> None:
    require_own(game, card, Verb.MOVE, Rule.MOVE_OWN)
    if not location.in_play or location.owner is not card.owner or not location.is_a("location"):
        raise Illegal(Why.NOT_OWN_LOCATION, Rule.MOVE_OWN, cards=[location])
    if card.at is location:
        raise Illegal(Why.ALREADY_THERE, Rule.ALREADY_THERE, cards=[card], others=[location])
    require_allowed(replacements.forbidding(game, card, Verb.MOVE), card, Verb.MOVE, None)
    if not _free_move(game, card, location):
        _bill(game, card, location).require_payable(game, game.active, Why.CANT_AFFORD_MOVE, location, Rule.MOVE_COST)


def by_effect(scope: Scope, card: Card, location: Card) -> bool:
    if card.at is location:
        scope.note(Why.ALREADY_THERE, Rule.ALREADY_THERE, cards=[card], others=[location], telling=True)
        return False
    if replacements.prevented(scope.game, card, Verb.MOVE):
        return False
    scope.note(Did.MOVES_FOR_FREE, Rule.FREE_MOVE, Rule.MOVE, cards=[card], others=[location])
    _arrive(scope.game, card, location, scope)
    return True


def _free_move(game: Game, card: Card, location: Card) -> Modifier | None:
    cans = [(can.other, m) for can, m in values.modifiers(game, card, n.Can) if can.verb is Verb.MOVE_FOR_FREE]
    return next((m for where, m in cans if where and selecting.means(where, location, m.scope)), None)


def _bill(game: Game, card: Card, location: Card) -> Bill:
    return Bill.of(game, location.printed.move_cost or 0, Happening(Verb.MOVE, card.owner, card, location))


def _arrive(game: Game, card: Card, location: Card, scope: Scope | None) -> None:
    manners = ("from a location",) if card.at else ()
    card.at = location
    game.changed()
    triggers.announce(game, [Happening(Verb.MOVE, card.owner, card, location, manners=manners)], scope)
