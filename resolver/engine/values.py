"""What each card is right now. Nothing here is stored: it is derived from the printed cards and what modifies them."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeVar

from grammar.cards import nodes as n
from resolver.engine import statics
from resolver.engine.cards import Card, CardAbility, Printed
from resolver.engine.game import Game, Player
from resolver.engine.keywords import keyword_abilities
from resolver.engine.statics import Modifier
from resolver.engine.stops import Incomplete

T = TypeVar("T", bound=n.Trait)
_STACKING = ("Challenger", "Resist")
_MAX_ROUNDS = 20


@dataclass(frozen=True)
class Values:
    stats: dict[str, int]
    keywords: dict[str, int]
    classifications: tuple[str, ...]
    abilities: list[CardAbility]
    modifiers: list[Modifier] = field(default_factory=list, compare=False)


@dataclass
class Table:
    cards: dict[Card, Values]
    players: dict[Player, list[Modifier]] = field(default_factory=dict, compare=False)


def values(game: Game, card: Card) -> Values:
    """For a card that has left play, as it last was there (CR 6.7.7)."""
    return card.last_known or derive(game).cards.get(card) or _modified(game, card, [])


def stat(game: Game, card: Card, name: str) -> int | None:
    """As effects read it: a negative value counts as 0 (CR 6.6.2, 6.6.3). None if the card has no such value."""
    if name in ("cost", "damage"):
        return card.damage if name == "damage" else card.printed.cost
    value = values(game, card).stats.get(name)
    return value and max(value, 0)


def has(game: Game, card: Card, keyword: str) -> bool:
    return keyword in values(game, card).keywords


def modifiers(game: Game, target: Card | Player, kind: type[T]) -> list[tuple[T, Modifier]]:
    table = derive(game)
    if isinstance(target, Player):
        found = table.players.get(target, [])
    else:
        found = table.cards[target].modifiers if target in table.cards else []
    return [(modifier.trait, modifier) for modifier in found if isinstance(modifier.trait, kind)]


def derive(game: Game) -> Table:
    """Static abilities can feed each other, so start from the printed cards and go on until nothing changes."""
    if game.table:
        return game.table
    in_play = game.in_play
    game.table = table = Table({card: _modified(game, card, []) for card in in_play})
    for _ in range(_MAX_ROUNDS):
        found: dict[Card | Player, list[Modifier]] = defaultdict(list, {card: [] for card in in_play})
        for target, modifier in statics.in_force(game, {card: table.cards[card].abilities for card in in_play}):
            found[target].append(modifier)
        game.table = Table(
            {card: _modified(game, card, applied) for card, applied in found.items() if isinstance(card, Card)},
            {player: applied for player, applied in found.items() if isinstance(player, Player)},
        )
        if game.table == table:
            return game.table
        table = game.table
    raise Incomplete("Static abilities in play keep switching each other on and off, and the rules don't settle it.")


def _modified(game: Game, card: Card, applied: list[Modifier]) -> Values:
    if not card.face.printed and applied:
        return Values({}, {}, (), [], applied)
    challenging = game.challenge is not None and game.challenge.attacker is card
    return _worked_out(card.printed, applied, challenging) if applied or challenging else _as_printed(card.printed)


@lru_cache(1000)
def _as_printed(printed: Printed) -> Values:
    return _worked_out(printed, [], challenging=False)


def _worked_out(printed: Printed, applied: list[Modifier], challenging: bool) -> Values:
    base = {"strength": printed.strength, "willpower": printed.willpower, "lore": printed.lore}
    stats = {name: value for name, value in base.items() if value is not None}
    keywords, abilities = _abilities(printed, applied)
    classifications = printed.classifications + printed.inks
    for modifier in applied:
        match modifier.trait:
            case n.Gets(name) if name in stats or name == "lore":
                stats[name] = stats.get(name, 0) + modifier.amount
            case n.GainsClassification(name):
                classifications += (name,)
    if challenging:
        stats["strength"] += keywords.get("Challenger", 0)
    for floor in (modifier.trait for modifier in applied if isinstance(modifier.trait, n.PrintedFloor)):
        stats[floor.stat] = max(stats.get(floor.stat, 0), base[floor.stat] or 0)
    return Values(stats, keywords, classifications, abilities, applied)


def _abilities(printed: Printed, applied: list[Modifier]) -> tuple[dict[str, int], list[CardAbility]]:
    """Keywords with their values, and every other ability, printed or gained, that hasn't been lost."""
    lost = {m.trait.name.casefold() for m in applied if isinstance(m.trait, n.Loses)}
    barred = {m.trait.keyword for m in applied if isinstance(m.trait, n.CantGain)}
    gains = [(m.trait.ability, m) for m in applied if isinstance(m.trait, n.Gains)]
    gained = [
        (CardAbility(m.name, tree, giver=m.scope.source.face.id if getattr(tree, "limit", None) else None), m.amount)
        for tree, m in gains
        if not (isinstance(tree, n.Keyword) and tree.name in barred)
    ]
    keywords: dict[str, int] = {}
    abilities = []
    for ability, times in [*((ability, 1) for ability in printed.abilities), *gained]:
        tree = ability.tree
        if not isinstance(tree, n.Keyword):
            abilities += [] if lost and (ability.name or "").casefold() in lost else [ability]
        elif tree.name.casefold() not in lost:
            had, value = keywords.get(tree.name, 0), (tree.value or 0) * times
            keywords[tree.name] = had + value if tree.name in _STACKING else max(had, value)
    return keywords, abilities + keyword_abilities(keywords)
