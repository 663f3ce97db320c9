"""Ink a card (CR 4.2)."""

from __future__ import annotations

from grammar.cards import nodes as n
from resolver.engine import bag, selecting, unknown, values, zones
from resolver.engine.cards import Card
from resolver.engine.game import Game, Happening
from resolver.engine.rules import Rule
from resolver.engine.scope import Scope
from resolver.engine.stops import Illegal

_TURN_ACTIONS = ("play", "quest", "challenge", "move", "activate")


def ink(game: Game, card: Card) -> None:
    check(game, card)
    player = game.active
    rules = [Rule.INK_CARD]
    if _inked(game):
        rules.append(Rule.INK_ADDITIONAL)
    if card.zone != "hand" or not card.printed.inkable:
        rules.append(Rule.CARD_BEATS_RULE)
    game.note(f"{player.does('reveal')} {card}, and it goes into the inkwell.", *rules)
    zones.move(game, [card], n.Place("inkwell"), None, [Happening("ink", player, card)])
    bag.settle(game, "ink")


def check(game: Game, card: Card) -> None:
    player = game.active
    leave = values.modifiers(game, player, n.Can)
    elsewhere = any(t.verb == "ink" and t.other and selecting.means(t.other, card, m.scope) for t, m in leave)
    if card.owner is not player or (card.zone != "hand" and not elsewhere):
        raise Illegal(f"{card} isn't in {player.possessive} hand, so it can't be inked.", Rule.INK_SYMBOL)
    if not unknown.verdict(card, [n.InState("inkable")], Scope.of(game, card)):
        raise Illegal(f"{card} has no inkwell symbol, so it can't be inked.", Rule.INK_SYMBOL)
    allowed = 1 + len(values.modifiers(game, player, n.InksMore))
    if _inked(game) >= allowed:
        limit = "one card" if allowed == 1 else f"{allowed} cards"
        extra = (Rule.INK_ADDITIONAL,) if allowed > 1 or _inked(game) > 1 else ()
        raise Illegal(
            f"{player.does('have')} already inked this turn, and the limit is {limit}.", Rule.INK_ONCE, *extra
        )
    if game.variant.inks_first_only and any(h.verb in _TURN_ACTIONS and h.who is player for h in game.history):
        raise Illegal("In this format, inking must be the first action of the turn.", Rule.VARIANT)


def _inked(game: Game) -> int:
    return sum(happening.verb == "ink" and happening.who is game.active for happening in game.history)
