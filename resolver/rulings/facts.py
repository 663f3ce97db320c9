"""What changed between the start and the end of a line of play, in short sentences, the weightiest first."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from grammar.cards import nodes as n
from grammar.cards.wording.words import SYMBOLS, capitalized, listed
from resolver.engine import state_check, values
from resolver.engine.cards import Card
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
    start = {card["id"]: card for player in before["players"].values() for card in player["play"]}
    stayed = [(card, start[card.face.id]) for card in game.in_play if card.face.id in start]
    effects: Counter[str] = Counter(now["effects"])
    found = [
        *_result(game),
        *_departures(record),
        *(fact for card, was in stayed for fact in _damage(card, was, record)),
        *(fact for player in game.players for fact in _totals(player, before["players"][player.name])),
        *(fact for player in game.players for fact in _cards(player, record)),
        *(fact for card, was in stayed for fact in _state(game, card, was, record)),
        *(fact for card in game.in_play for fact in _values(game, card, start.get(card.face.id))),
        *(effect[:-1] + f" ({times} times)" * (times > 1) for effect, times in effects.items()),
        *(_arrival(card, stayed) for card in game.in_play if card.face.id not in start),
    ]
    return list(dict.fromkeys(f"{capitalized(fact)}." for fact in found))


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


def _damage(card: Card, was: Json, record: list[Happening]) -> Iterator[str]:
    fights = (h for h in record if h.verb in ("challenge", "be challenged") and h.other and h.other.is_a("character"))
    if card.damage > was["damage"] or any(fight.card is card for fight in fights):
        yield f"{card} survives with {card.damage or 'no'} damage"
    elif card.damage < was["damage"]:
        yield f"{card} has {card.damage or 'no'} damage left"


def _state(game: Game, card: Card, was: Json, record: list[Happening]) -> Iterator[str]:
    """Not that a card is exerted after acting, or ready after a Ready step: that goes without saying."""
    own = {h.verb for h in record if h.card is card}
    acted = not own.isdisjoint(("challenge", "quest", "sing", "activate"))
    if game.turns:
        if card.exerted and not card.owner.opposes(game.active) and not acted:
            yield f"{card} stays exerted"
    elif card.exerted != (was["exerted"] or acted) and (card.exerted or "ready" in own):
        yield f"{card} is {'exerted' if card.exerted else 'ready'}"
    if card.at and card.at.name != was["at"]:
        yield f"{card} is at {card.at}"
    if len(card.under) > len(was["under"]):
        yield f"{card} has {counted(len(card.under), 'card')} under it"


def _values(game: Game, card: Card, was: Json | None) -> Iterator[str]:
    """Values that have changed, unless one lasting effect, which is a fact of its own, says it all."""
    modifiers = values.modifiers(game, card, n.Gets)
    changed = Counter(trait.stat for trait, _ in modifiers)
    lasting = {trait.stat for trait, modifier in modifiers if modifier.lasting and changed[trait.stat] == 1}
    changes = [
        f"{value} {SYMBOLS[stat]}"
        for stat, value in values.values(game, card).stats.items()
        if stat not in lasting and value != (was[stat] if was else getattr(card.printed, stat))
    ]
    if changes:
        yield f"{card} now has {listed(changes)}"


def _arrival(card: Card, stayed: list[tuple[Card, Json]]) -> str:
    another = "another " * any(str(other) == str(card) for other, _ in stayed) if str(card) == card.name else ""
    state = ["exerted"] * card.exerted + [f"with {card.damage} damage"] * bool(card.damage)
    return ", ".join([f"{another}{card} is in play", *state, *[f"at {card.at}"] * bool(card.at)])


def _totals(player: Player, was: Json) -> Iterator[str]:
    if change := player.lore - was["lore"]:
        total = f", for a total of {player.lore}" * bool(was["lore"])
        yield f"{player.does('gain' if change > 0 else 'lose')} {abs(change)} lore{total}"
    if player.ink_drops != was["ink_drops"]:
        yield f"{player.does('have')} {counted(player.ink_drops, 'ink drop')}"


def _cards(player: Player, record: list[Happening]) -> Iterator[str]:
    own = [(h, h.card) for h in record if h.card and h.card.owner is player]
    for verb in ("discard", "draw"):
        if cards := [card for h, card in own if h.verb == verb and "for the turn" not in h.manners]:
            yield f"{player.does(verb)} {_some(cards)}"
    told = {card.face for h, card in own if h.origin in ("play", "under") or h.verb in ("draw", "discard", "play")}
    told -= {card.face for h, card in own if h.origin == "under" and _last(card).zone != "discard"}
    for zone, where in _ENDS.items():
        arrivals = (card for h, card in own if h.verb == "put" and h.destination == zone != "under")
        ended = {card.face: card for card in arrivals if card.face not in told and _last(card).zone == zone}
        if cards := list(ended.values()):
            yield f"{_some(cards)} {'ends' if len(cards) == 1 else 'end'} up {where.format(player.possessive)}"
    for end, card in zip(("top", "the bottom"), player.deck[:1] + player.deck[1:][-1:], strict=False):
        if card.name and card.involved and not card.pile and (end == "top" or not player.deck[0].involved):
            yield f"{card} is on {end} of {player.possessive} deck"


def _some(cards: list[Card]) -> str:
    return names(cards) if len(cards) < 4 and any(card.name for card in cards) else counted(len(cards), "card")
