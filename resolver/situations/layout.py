"""Lays a situation out as a game."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from random import Random

from grammar.cards.nodes import Verb
from resolver.engine import patterns, piles, state_check, values
from resolver.engine.cards import Card, Face, Player, UnlistedInk
from resolver.engine.decisions import Chooser
from resolver.engine.game import Game
from resolver.engine.happenings import Happening
from resolver.situations.model import UNKNOWN, Entry, Seat, Situation, unknown_ids
from rules_db.errors import JudgeError

_ANY_INK = UnlistedInk()


def lay_out(situation: Situation, chooser: Chooser) -> Game:
    ids = unknown_ids(situation.seats)
    players = [_player(seat, ids, situation.variant.marketing_ink) for seat in situation.seats]
    if quest := situation.variant.quest:
        for player in players:
            player.in_team = player.name != quest.villain
    [active] = [player for player in players if player.name == situation.active]
    luck = None if situation.seed is None else Random(situation.seed).getstate()
    game = Game(players, active, chooser, situation.variant, situation.turn, luck=luck)
    for player in players:
        game.stirred += player.zones["play"] + player.zones["inkwell"]
    game.history = tuple(_arrivals(game))
    game.assumptions = {assumption.kind: assumption for assumption in situation.assumptions}
    return game


def _arrivals(game: Game) -> Iterator[Happening]:
    """A card that is drying in its player's turn was played in that turn (CR 5.1.1.11)."""
    for player in game.side(game.active):
        for card in player.zones["play"]:
            if card.drying:
                yield Happening(Verb.PLAY, player, card, amount=card.printed.cost, manners=(patterns.IMPLIED, "ink"))
                yield Happening(Verb.ENTER_PLAY, player, card, manners=(patterns.IMPLIED,))


def require_possible(game: Game) -> None:
    """A game state check would already have dealt with these, so the board can't be as given."""
    for card in state_check.lethally_damaged(game):
        willpower = values.stat(game, card, "willpower")
        problem = f"{card.name} has {card.damage} damage and {willpower} Willpower, so it would already be banished."
        raise JudgeError(f"players.{card.owner.name}.play: {problem}")
    for player in game.players:
        if player.lore and state_check.has_won(game, player):
            raise JudgeError(f"players.{player.name}.lore: with {player.lore} lore this player would already have won.")


def _player(seat: Seat, ids: Iterator[str], marketing_ink: int) -> Player:
    player = Player(seat.name, seat.stated, seat.lore, seat.ink_drops)
    player.unlisted_ink = None if "ink" in seat.stated else _ANY_INK
    for zone, entries in seat.zones.items():
        if zone == "deck" and entries.count(UNKNOWN) == len(entries):
            player.zones[zone] = piles.blanks(tuple(islice(ids, len(entries))))
        elif entries:
            player.zones[zone] = tuple([_card(entry, player, zone, ids) for entry in entries])
    for place, entry in enumerate(seat.zones["play"]):
        if entry.location:
            player.zones["play"][place].at = player.zones["play"][seat.zones["play"].index(entry.location)]
    for card in player.zones["inkwell"][::-1][:marketing_ink]:
        card.face.marketing = True
    return player


def _card(entry: Entry, owner: Player, zone: str, ids: Iterator[str]) -> Card:
    card = Card(Face(owner, entry.id or next(ids), entry.printed, entry.label, entry.singled_out), zone)
    if entry is UNKNOWN:
        return card
    card.damage, card.exerted, card.drying, card.facedown = entry.damage, entry.exerted, entry.drying, entry.facedown
    if entry.under:
        card.under = tuple([_card(under, owner, "under", ids) for under in entry.under])
    return card
