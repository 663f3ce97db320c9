"""A game's state at one moment, as values that no longer change."""

from __future__ import annotations

from typing import NamedTuple

from grammar.cards.nodes import Verb
from resolver.engine import durations, values
from resolver.engine.cards import Card, Player, Values
from resolver.engine.game import Game
from resolver.engine.trace import Step


class CardState(NamedTuple):
    card: Card
    damage: int
    exerted: bool
    drying: bool
    at: Card | None
    under: tuple[Card, ...]
    values: Values


class PlayerState(NamedTuple):
    lore: int
    # None when the situation doesn't give it.
    ink: int | None
    exerted_ink: int
    ink_drops: int
    zones: dict[str, tuple[Card, ...]]
    play: list[CardState]
    drawn: int
    lost: bool


class State(NamedTuple):
    active: Player
    winner: Player | None
    winners: list[Player]
    effects: list[Step]
    players: dict[Player, PlayerState]
    # How many happenings came before it.
    recorded: int


def state_of(game: Game) -> State:
    record = game.record
    drawers = [happening.who for happening in record if happening.verb is Verb.DRAW]
    return State(
        game.active,
        game.winner,
        game.side(game.winner) if game.winner else [],
        [durations.as_step(lasting) for lasting in game.lasting if durations.is_live(lasting)],
        {player: _player(game, player, drawers.count(player)) for player in game.players},
        len(record),
    )


def _player(game: Game, player: Player, drawn: int) -> PlayerState:
    ready, unlisted = len(player.ready_ink), player.unlisted_ink
    play = [
        CardState(c, c.damage, c.exerted, c.drying and c.is_a("character"), c.at, c.under, values.values(game, c))
        for c in player.zones["play"]
    ]
    ink, exerted = None if unlisted and not unlisted.all_exerted else ready, len(player.zones["inkwell"]) - ready
    return PlayerState(player.lore, ink, exerted, player.ink_drops, player.zones.copy(), play, drawn, player.lost)
