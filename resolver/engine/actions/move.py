"""Move a character to a location (CR 4.7)."""

from __future__ import annotations

from grammar.cards import nodes as n
from resolver.engine import bag, replacements, resources, selecting, triggers, values
from resolver.engine.actions.limits import Bill, require_allowed, require_own
from resolver.engine.cards import Card
from resolver.engine.game import Game, Happening
from resolver.engine.rules import Rule
from resolver.engine.scope import Scope
from resolver.engine.statics import Modifier
from resolver.engine.stops import Illegal


def move(game: Game, card: Card, location: Card) -> None:
    check(game, card, location)
    player = game.active
    if free := _free_move(game, card, location):
        game.note(f"{card} moves to {location} for free, because of {free}.", Rule.FREE_MOVE, Rule.MOVE)
    else:
        bill = _bill(game, card, location)
        payment = bill.pay(game, player)
        text = f"{player.does('pay')} {payment}{bill.working}, and {card} moves to {location}."
        game.note(text, Rule.MOVE_COST, Rule.MOVE, payment.rule, *bill.rules)
        resources.announce_drops(game, player, payment.drops)
    _arrive(game, card, location, None)
    bag.settle(game, "move")


def check(game: Game, card: Card, location: Card) -> None:
    require_own(game, card, "character", "move", Rule.MOVE_OWN)
    if not location.in_play or location.owner is not card.owner or not location.is_a("location"):
        raise Illegal(
            f"A character can move only to its own player's location, and {location} isn't one.", Rule.MOVE_OWN
        )
    if card.at is location:
        raise Illegal(f"{card} is already at {location}, so the move doesn't happen.", Rule.ALREADY_THERE)
    require_allowed(replacements.forbidding(game, card, "move"), f"{card} can't move to a location")
    if not _free_move(game, card, location):
        _bill(game, card, location).require_payable(game, game.active, f"Moving to {location}", Rule.MOVE_COST)


def by_effect(scope: Scope, card: Card, location: Card) -> bool:
    if card.at is location:
        scope.note(f"{card} is already at {location}, so the move doesn't happen.", Rule.ALREADY_THERE, telling=True)
        return False
    if replacements.prevented(scope.game, card, "move", "move to a location"):
        return False
    scope.note(f"{card} moves to {location} for free.", Rule.FREE_MOVE, Rule.MOVE)
    _arrive(scope.game, card, location, scope)
    return True


def _free_move(game: Game, card: Card, location: Card) -> Modifier | None:
    cans = values.modifiers(game, card, n.Can)
    return next(
        (m for t, m in cans if t.verb == "move for free" and t.other and selecting.means(t.other, location, m.scope)),
        None,
    )


def _bill(game: Game, card: Card, location: Card) -> Bill:
    return Bill.of(game, location.printed.move_cost or 0, Happening("move", card.owner, card, location))


def _arrive(game: Game, card: Card, location: Card, scope: Scope | None) -> None:
    manners = ("from a location",) if card.at else ()
    card.at = location
    triggers.announce(game, [Happening("move", card.owner, card, location, manners=manners)], scope)
