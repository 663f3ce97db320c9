"""Lore, ink, and exerting and readying."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from grammar.cards.nodes import Verb
from resolver.engine import replacements, triggers, unlisted_ink
from resolver.engine.cards import Card, Player
from resolver.engine.game import Game, Scope
from resolver.engine.happenings import Happening
from resolver.engine.rules import Rule
from resolver.engine.trace import Did, Step, Why, step


class Payment(NamedTuple):
    cost: int = 0
    # Of that, in ink drops.
    drops: int = 0

    @property
    def rule(self) -> Rule | None:
        return Rule.INK_DROPS if self.drops else None


def gain_lore(game: Game, player: Player, gain: int, why: Step) -> bool:
    """`why` is the step, but for its numbers."""
    if gain and replacements.prevented(game, player, Verb.GAIN_LORE):
        return False
    player.lore += gain
    game.take(player, Verb.GAIN_LORE, gain)
    game.touched((player, "lore"))
    if player.lore >= game.variant.lore_to_win:
        game.at_brink += (player,)
    game.steps.append(why._replace(player=player, amount=gain, total=player.lore, telling=not gain))
    return True


def lose_lore(scope: Scope, player: Player, amount: int) -> bool:
    game = scope.game
    if replacements.prevented(game, player, Verb.LOSE_LORE):
        return False
    game.rely_on(player, "lore")
    game.take(player, Verb.LOSE_LORE, amount)
    lost = min(amount, player.lore)
    player.lore -= lost
    game.touched((player, "lore"))
    short = lost < amount
    scope.note(
        Did.LOSES_LORE, Rule.LORE_TOTAL, player=player, amount=lost, total=player.lore, so=short, telling=not lost
    )
    triggers.announce(game, [Happening(Verb.LOSE_LORE, player, amount=lost)] if lost else [], scope)
    return not short


def _is_endless(player: Player) -> bool:
    return bool(player.unlisted_ink and not player.unlisted_ink.all_exerted)


def shortfall(game: Game, player: Player, cost: int) -> Step | None:
    """Why a player can't pay an ink cost, if they can't."""
    game.reads.add((player, "unlisted ink"))
    if _is_endless(player):
        return None
    game.reads.update([(player, "inkwell"), (player, "ink drop")])
    ready = len(player.ready_ink)
    if cost <= ready + player.ink_drops:
        return None
    return step(Why.SHORT_OF_INK, player=player, amount=ready, total=player.ink_drops)


def pay(game: Game, player: Player, cost: int) -> Payment:
    """Ink cards pay first and ink drops cover the rest, unless the action spends drops first."""
    if not cost:
        return Payment()
    drops = min(game.drops_first, cost, player.ink_drops) if player is game.active else 0
    if game.drops_first:
        game.reads.add((player, "ink drop"))
        game.drops_first -= drops
    if not _is_endless(player):
        ready = sorted(player.ready_ink, key=lambda card: (not card.face.marketing, card.name is not None))
        for card in ready[: cost - drops]:
            card.exerted = True
        drops = max(cost - len(ready), drops)
    elif cost > drops:
        game.rely_on(player, "ink")
        unlisted_ink.spend(game, player, cost - drops)
    player.ink_drops -= drops
    game.touched((player, "inkwell"), (player, "ink drop"))
    return Payment(cost, drops)


def announce_drops(game: Game, player: Player, drops: int) -> None:
    triggers.announce(game, [Happening(Verb.REMOVE_INK_DROP, player) for _ in range(drops)])


def exert(game: Game, cards: Sequence[Card], who: Player, scope: Scope | None = None) -> None:
    _turn(game, cards, Verb.EXERT, who, scope)


def ready(game: Game, cards: Sequence[Card], who: Player, scope: Scope | None = None) -> None:
    _turn(game, cards, Verb.READY, who, scope)


def _turn(game: Game, cards: Sequence[Card], verb: Verb, who: Player, scope: Scope | None) -> None:
    for card in cards:
        card.exerted = verb is Verb.EXERT
        game.touched(card.face, (card.owner, card.zone))
    triggers.announce(game, [Happening(verb, who, card) for card in cards if card.in_play], scope)
