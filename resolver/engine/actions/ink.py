"""Ink a card (CR 4.2)."""

from __future__ import annotations

from grammar.cards import nodes as n
from grammar.cards.nodes import Verb
from resolver.engine import bag, patterns, selecting, unknown, values, zones
from resolver.engine.cards import Card
from resolver.engine.game import Game, Scope
from resolver.engine.happenings import Happening
from resolver.engine.rules import Rule
from resolver.engine.stops import Illegal
from resolver.engine.trace import Did, Why

_TURN_ACTIONS = (Verb.PLAY, Verb.QUEST, Verb.CHALLENGE, Verb.MOVE, Verb.ACTIVATE)


def ink(game: Game, card: Card) -> None:
    additional = Rule.INK_ADDITIONAL if _inked(game) else None
    by_leave = Rule.CARD_BEATS_RULE if card.zone != "hand" or not card.printed.inkable else None
    game.note(Did.INKS, Rule.INK_CARD, additional, by_leave, player=game.active, cards=[card])
    zones.move(game, [card], n.Place("inkwell"), None, [Happening(Verb.INK, game.active, card)])
    bag.settle(game)


def check(game: Game, card: Card) -> None:
    player = game.active
    leave = values.modifiers(game, player, n.Can)
    elsewhere = any(t.verb is Verb.INK and t.other and selecting.means(t.other, card, m.scope) for t, m in leave)
    if card.owner is not player or (card.zone != "hand" and not elsewhere):
        raise Illegal(Why.NOT_IN_HAND, Rule.INK_SYMBOL, player=player, cards=[card])
    if not unknown.verdict(card, [n.InState("inkable")], Scope(game, card)):
        raise Illegal(Why.NOT_INKABLE, Rule.INK_SYMBOL, cards=[card])
    allowed = 1 + len(values.modifiers(game, player, n.InksMore))
    if _inked(game) >= allowed:
        extra = Rule.INK_ADDITIONAL if allowed > 1 or _inked(game) > 1 else None
        raise Illegal(Why.INKED_ALREADY, Rule.INK_ONCE, extra, player=player, amount=allowed, so=allowed > 1)
    if game.variant.inks_first_only and any(h.verb in _TURN_ACTIONS and h.who is player for h in game.history):
        raise Illegal(Why.INK_COMES_FIRST, Rule.VARIANT)


def _inked(game: Game) -> int:
    return sum(happening.who is game.active for happening in patterns.this_turn(game, Verb.INK))
