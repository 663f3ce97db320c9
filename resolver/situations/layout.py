"""Lays a situation out as a game."""

from __future__ import annotations

from random import Random

from resolver.engine import state_check, values
from resolver.engine.cards import Card, Face
from resolver.engine.decisions import Chooser
from resolver.engine.game import Game, Player
from resolver.situations.model import Entry, Seat, Situation
from rules_db.errors import JudgeError


def lay_out(situation: Situation, chooser: Chooser) -> Game:
    players = [_player(seat, situation.variant.marketing_ink) for seat in situation.seats]
    if quest := situation.variant.quest:
        for player in players:
            player.in_team = player.name != quest.villain
    active = next(player for player in players if player.name == situation.active)
    luck = None if situation.seed is None else Random(situation.seed)
    game = Game(players, active, chooser, situation.variant, situation.turn, luck=luck)
    for assumption in situation.assumptions:
        game.assume(assumption)
    return game


def require_possible(game: Game) -> None:
    """A game state check would already have dealt with these, so the board can't be as given."""
    for card in game.in_play:
        willpower = values.stat(game, card, "willpower")
        if willpower is not None and card.damage >= willpower:
            problem = (
                f"{card.name} has {card.damage} damage and {willpower} Willpower, so it would already be banished."
            )
            raise JudgeError(f"players.{card.owner.name}.play: {problem}")
    for player in game.players:
        if state_check.has_won(game, player):
            raise JudgeError(f"players.{player.name}.lore: with {player.lore} lore this player would already have won.")


def _player(seat: Seat, marketing_ink: int) -> Player:
    player = Player(seat.name, seat.stated, seat.lore, seat.ink_drops)
    for zone, entries in seat.zones.items():
        player.zones[zone] = [_card(entry, player, zone) for entry in entries]
    in_play = dict(zip(seat.zones["play"], player.zones["play"], strict=True))
    for entry, card in in_play.items():
        card.at = in_play[entry.location] if entry.location else None
    for card in player.zones["inkwell"][::-1][:marketing_ink]:
        card.face.marketing = True
    return player


def _card(entry: Entry, owner: Player, zone: str) -> Card:
    face = Face(entry.printed, owner, entry.id, entry.label, entry.singled_out)
    card = Card(face, zone, entry.damage, entry.exerted, entry.drying, entry.facedown)
    if entry.under:
        card.under = [_card(under, owner, "under") for under in entry.under]
    return card
