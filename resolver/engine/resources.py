"""Lore, ink, and exerting and readying."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from resolver.engine import replacements, triggers
from resolver.engine.cards import Card
from resolver.engine.game import Game, Happening, Player
from resolver.engine.narration import counted
from resolver.engine.rules import Rule
from resolver.engine.scope import Scope


class Payment(NamedTuple):
    ink: int = 0
    drops: int = 0

    def __str__(self) -> str:
        with_drops = f" (paying with {counted(self.drops, 'ink drop')})" if self.drops else ""
        return f"{self.ink + self.drops} ⬡{with_drops}"

    @property
    def rule(self) -> Rule | None:
        return Rule.INK_DROPS if self.drops else None


def gain_lore(game: Game, player: Player, amount: int, why: str, *rules: Rule | None) -> bool:
    if amount and replacements.prevented(game, player, "gain lore", "gain lore"):
        return False
    player.lore += amount
    game.changed()
    gain = f"{amount} lore{why}, for a total of {player.lore}" if amount else f"no lore{why}"
    game.note(f"{player.does('gain')} {gain}.", *rules, telling=not amount)
    return True


def lose_lore(scope: Scope, player: Player, amount: int) -> bool:
    game = scope.game
    if replacements.prevented(game, player, "lose lore", "lose lore"):
        return False
    game.read(player, "lore")
    lost = min(amount, player.lore)
    player.lore -= lost
    floor = " Lore can't go below 0." if lost < amount else ""
    text = f"{player.does('lose')} {lost or 'no'} lore, leaving {player.lore}.{floor}"
    game.note(text, Rule.LORE_TOTAL, telling=not lost)
    triggers.announce(game, [Happening("lose lore", player, amount=lost)] if lost else [], scope)
    return lost == amount


def shortfall(game: Game, player: Player, cost: int) -> str | None:
    """Why a player can't pay an ink cost, if they can't."""
    ready = len(player.ready_ink)
    if "ink" not in player.stated or cost <= ready + player.ink_drops:
        return None
    drops = f" and {counted(player.ink_drops, 'ink drop')}" if player.ink_drops else ""
    return f"{player.does('have')} only {ready} ready ink{drops}"


def pay(game: Game, player: Player, cost: int) -> Payment:
    """Ink cards pay first and ink drops cover the rest, unless the action spends drops first."""
    drops = min(game.drops_first, cost, player.ink_drops) if player is game.active else 0
    game.drops_first -= drops
    if "ink" in player.stated:
        ready = sorted(player.ready_ink, key=lambda card: (not card.face.marketing, card.name is not None))[
            : cost - drops
        ]
        for card in ready:
            card.exerted = True
        drops = cost - len(ready)
    elif cost > drops:
        game.read(player, "ink")
    player.ink_drops -= drops
    game.changed()
    return Payment(cost - drops, drops)


def announce_drops(game: Game, player: Player, drops: int) -> None:
    triggers.announce(game, [Happening("remove ink drop", player) for _ in range(drops)])


def exert(game: Game, cards: Sequence[Card], who: Player, scope: Scope | None = None) -> None:
    for card in cards:
        card.exerted = True
    game.changed()
    triggers.announce(game, [Happening("exert", who, card) for card in cards if card.in_play], scope)


def ready(game: Game, cards: Sequence[Card], who: Player, scope: Scope | None = None) -> None:
    for card in cards:
        card.exerted = False
    game.changed()
    triggers.announce(game, [Happening("ready", who, card) for card in cards if card.in_play], scope)
