"""What changed between the start and the end of a line of play, in short sentences, the weightiest first."""

from __future__ import annotations

from collections.abc import Iterator

from grammar.english.words import capitalized
from resolver.engine import state_check
from resolver.engine.cards import Card, Face
from resolver.engine.game import Game, Happening, Player
from resolver.engine.narration import counted, names
from resolver.rulings.state import Json

_ENDS = {
    "hand": "in {} hand",
    "deck": "in {} deck",
    "inkwell": "in {} inkwell",
    "discard": "in {} discard",
    "under": "under another card",
}


def facts(game: Game, before: Json, now: Json) -> list[str]:
    record = game.past + game.history
    found = [*_result(game), *_departures(record), *_board(game, record, before)]
    for player in game.players:
        found += _holdings(player, record, before["players"][player.name], now["players"][player.name])
    return [*dict.fromkeys(f"{capitalized(fact)}." for fact in found), *now["effects"]]


def _result(game: Game) -> Iterator[str]:
    if game.winner:
        yield state_check.victory(game, game.winner)
    yield from (f"{player.does('lose')} with an empty deck" for player in game.players if player.lost)


def _last(card: Card) -> Card:
    return _last(card.became) if card.became else card


def _departures(record: list[Happening]) -> Iterator[str]:
    banished = {h.card for h in record if h.verb == "be banished"}
    left = [h.card for h in record if h.verb == "put" and h.origin == "play" and h.card and not h.card.is_a("action")]
    for card in sorted(left, key=lambda card: card.face.id):
        end = _last(card)
        where = _ENDS.get(end.zone, "back in play").format(card.owner.possessive)
        if card in banished:
            yield f"{card} is banished" + f" and ends up {where}" * (end.zone != "discard")
        else:
            yield f"{card} ends up {where}"


def _board(game: Game, record: list[Happening], before: Json) -> Iterator[str]:
    start = {card["id"]: card for player in before["players"].values() for card in player["play"]}
    fought = {
        h.card for h in record if h.verb in ("challenge", "be challenged") and h.other and h.other.is_a("character")
    }
    acted = {h.card for h in record if h.verb in ("challenge", "quest", "sing", "activate")}
    for card in game.in_play:
        was = start.get(card.face.id)
        damage = f"{card.damage or 'no'} damage"
        if was is None:
            state = [word for word in ("exerted" * card.exerted, f"with {damage}" * bool(card.damage)) if word]
            yield ", ".join([f"{card} is in play", *state])
        elif card.damage > was["damage"] or card in fought:
            yield f"{card} survives with {damage}"
        elif card.damage < was["damage"]:
            yield f"{card} has {damage} left"
        if (
            was
            and card.exerted != (was["exerted"] or card in acted)
            and not game.turns
            and (card.exerted or card not in acted or _readied(card, record))
        ):
            yield f"{card} is {'exerted' if card.exerted else 'ready'}"
        elif was and game.turns and card.exerted and not card.owner.opposes(game.active) and card not in acted:
            yield f"{card} stays exerted"
        if card.at and card.at.name != (was and was["at"]):
            yield f"{card} is at {card.at}"
        if was and len(card.under) > len(was["under"]):
            yield f"{card} has {counted(len(card.under), 'card')} under it"


def _readied(card: Card, record: list[Happening]) -> bool:
    return any(h.verb == "ready" and h.card is card for h in record)


def _holdings(player: Player, record: list[Happening], was: Json, now: Json) -> Iterator[str]:
    if change := player.lore - was["lore"]:
        total = f", for a total of {player.lore}" * bool(was["lore"])
        yield f"{player.does('gain' if change > 0 else 'lose')} {abs(change)} lore{total}"
    own = [(h, h.card) for h in record if h.card and h.card.owner is player]
    told: set[Face] = {card.face for h, card in own if h.origin == "play" or h.verb in ("draw", "discard", "play")}
    for verb in ("draw", "discard"):
        if cards := [card for h, card in own if h.verb == verb]:
            yield f"{player.does(verb)} {_some(cards)}"
    for zone, where in _ENDS.items():
        cards = [
            card for h, card in own if h.verb == "put" and h.destination == zone != "under" and card.face not in told
        ]
        if cards:
            yield f"{_some(cards)} {'ends' if len(cards) == 1 else 'end'} up {where.format(player.possessive)}"
    if player.deck and player.deck[0].name and not player.deck[0].pile and player.deck[0].involved:
        yield f"{player.deck[0]} is on top of {player.possessive} deck"
    if now["ink_drops"] != was["ink_drops"]:
        yield f"{player.does('have')} {counted(player.ink_drops, 'ink drop')}"


def _some(cards: list[Card]) -> str:
    return names(cards) if len(cards) < 4 and any(card.name for card in cards) else counted(len(cards), "card")
