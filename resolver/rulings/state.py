"""A game's state: as the JSON of an outcome, and as a key that is equal for equal states."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from typing import Any

from grammar.cards import nodes as n
from grammar.cards.wording import ability
from resolver.engine import values
from resolver.engine.cards import Card
from resolver.engine.effects.lasting import in_words, is_live
from resolver.engine.game import Game, Happening, Lasting, Player
from resolver.engine.scope import Scope

Json = dict[str, Any]
# No text looks back on these.
_FORGOTTEN = ("choose", "exert", "ready")


def snapshot(game: Game) -> Json:
    return {
        "active": game.active.name,
        "winner": game.winner and game.winner.name,
        "winners": [player.name for player in game.side(game.winner)] if game.winner else [],
        "effects": [f"{in_words(lasting)}." for lasting in game.lasting if is_live(lasting)],
        "players": {player.name: _player(game, player) for player in game.players},
    }


def _player(game: Game, player: Player) -> Json:
    ready = len(player.ready_ink)
    return {
        "lore": player.lore,
        "ink": ready if "ink" in player.stated else None,
        "exerted_ink": len(player.zones["inkwell"]) - ready,
        "ink_drops": player.ink_drops,
        **{zone: [card.name for card in player.zones[zone]] for zone in ("hand", "deck", "discard")},
        "play": [_card(game, card) for card in player.zones["play"]],
        "drawn": sum(h.verb == "draw" and h.who is player for h in game.past + game.history),
        "lost": player.lost,
    }


def _card(game: Game, card: Card) -> Json:
    current = values.values(game, card)
    keywords = [ability(n.Keyword(name, value or None)).removesuffix(" ⬡") for name, value in current.keywords.items()]
    shifts = [ability(each.tree).removesuffix(" ⬡") for each in current.abilities if isinstance(each.tree, n.Shift)]
    return {
        "card": card.name,
        "id": card.face.id,
        "type": card.printed.type,
        "damage": card.damage,
        "exerted": card.exerted,
        "drying": card.drying and card.is_a("character"),
        **{stat: current.stats.get(stat) for stat in ("strength", "willpower", "lore")},
        "keywords": keywords + shifts,
        "at": card.at and card.at.name,
        "under": [under.name for under in card.under],
    }


def key(game: Game, with_history: bool = True) -> Hashable:
    """Copies of a card are told apart only by their state, so that swapping two gives the same key."""
    lasting = _multiset(_lasting(each) for each in game.lasting if is_live(each))
    waiting = _multiset((id(each.effect), _scope(each.scope)) for each in game.bag)
    uses = _multiset((_in_play(card), what, times) for (card, what), times in game.uses.items() if card.in_play)
    challenge = game.challenge and (_in_play(game.challenge.attacker), _in_play(game.challenge.defender))
    history = _multiset(_happening(h) for h in game.history if h.verb not in _FORGOTTEN) if with_history else None
    players = tuple(map(_holdings, game.players))
    return game.active.name, game.winner and game.winner.name, players, lasting, waiting, uses, challenge, history


def suppositions(game: Game) -> Hashable:
    """What this line takes its unknown cards to be, which matters only while play goes on."""
    cards = (card for player in game.players for zone in player.zones.values() for card in zone if card.face.facts)
    return _multiset((card.owner.name, card.zone, frozenset((card.face.facts or {}).items())) for card in cards)


def _multiset(things: Any) -> Hashable:
    return frozenset(Counter(things).items())


def _holdings(player: Player) -> Hashable:
    piles: dict[Hashable, list[str]] = {}
    deck: list[Hashable] = []
    for card in player.deck:
        if card.pile:
            piles.setdefault(card.pile, []).append(card.name or "")
        deck.append(card.pile or card.name or "")
    # A pile of one kind of card is as good as an ordered one.
    alike = {pile: names[0] if len(set(names)) == 1 else tuple(sorted(names)) for pile, names in piles.items()}
    zones = (
        _multiset((card.name, card.exerted) for card in player.zones[zone]) for zone in ("hand", "discard", "inkwell")
    )
    in_play = _multiset(map(_in_play, player.zones["play"]))
    return player.lore, player.ink_drops, tuple(alike.get(c, c) for c in deck), *zones, in_play


def _in_play(card: Card) -> Hashable:
    who = card.face.id if card.face.singled_out else card.name
    under = tuple(sorted(under.name or "" for under in card.under))
    return who, card.owner.name, card.damage, card.exerted, card.drying, card.at and card.at.face.id, under


def _thing(thing: Card | Player | None) -> Hashable:
    if isinstance(thing, Card):
        return _in_play(thing.on_top) if thing.on_top.in_play else (thing.name, thing.zone)
    return thing and thing.name


def _lasting(lasting: Lasting) -> Hashable:
    about = _scope(lasting.scope) if isinstance(lasting.effect, n.Later) else lasting.scope.controller.name
    return lasting.effect, _thing(lasting.target), lasting.amount, lasting.since, about


def _scope(scope: Scope) -> Hashable:
    bound = tuple(tuple(map(_thing, scope.recall(label))) for label in sorted(scope.bound))
    return _thing(scope.source), bound, scope.that_many


def _happening(happening: Happening) -> Hashable:
    card, other = happening.card, happening.other
    whose = happening.who and happening.who.name
    return happening.verb, whose, _thing(card), other and other.name, happening.amount, happening.destination
