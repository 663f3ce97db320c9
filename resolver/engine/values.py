"""What each card is right now. Nothing here is stored: it is derived from the printed cards and what modifies them."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import lru_cache
from itertools import chain
from typing import TypeVar

from grammar.cards import nodes as n
from resolver.engine import statics
from resolver.engine.cards import Card, CardAbility, Player, Printed, Values
from resolver.engine.game import Game, Modifier, Table
from resolver.engine.keywords import keyword_abilities
from resolver.engine.stops import Incomplete
from resolver.engine.trace import Gap

T = TypeVar("T", bound=n.Trait)
# What is read by asking for any card's classifications.
CLASSIFICATIONS = "classifications"
_STACKING = ("Challenger", "Resist")
_MAX_ROUNDS = 20
_UNKNOWN = Values({}, {}, (), [], [], frozenset())


def values(game: Game, card: Card) -> Values:
    """For a card that has left play, as it last was there (CR 6.7.7)."""
    game.reads.add(card.face)
    return card.last_known or (game.table or derive(game)).cards.get(card) or as_printed(card.printed)


def stat(game: Game, card: Card, name: str) -> int | None:
    """As effects read it: a negative value counts as 0 (CR 6.6.2, 6.6.3). None if the card has no such value."""
    if name == "cost":
        return card.printed.cost
    if name == "damage":
        game.reads.add(card.face)
        return card.damage
    value = values(game, card).stats.get(name)
    return value and max(value, 0)


def has(game: Game, card: Card, keyword: str) -> bool:
    return keyword in values(game, card).keywords


def modifiers(game: Game, target: Card | Player, kind: type[T]) -> list[tuple[T, Modifier]]:
    game.reads.add(target.face if isinstance(target, Card) else (target, kind.__name__))
    found = (game.table or derive(game)).modifiers.get(target)
    return [(modifier.trait, modifier) for modifier in found if isinstance(modifier.trait, kind)] if found else []


def derive(game: Game) -> Table:
    """Static abilities can feed each other, so start from the printed cards and go on until nothing changes."""
    if game.table:
        return game.table
    in_play = game.in_play
    game.budget.spend(10 + len(in_play))
    printed = {card: as_printed(card.printed) for card in in_play}
    if game.challenge and (attacker := game.challenge.attacker) in printed:
        printed[attacker] = _modified(game, attacker, [])
    game.table = table = Table(in_play, printed, {}, set())
    if not game.lasting and not any(each.statics for each in printed.values()):
        return table
    outer, game.reads = game.reads, table.reads
    try:
        for _ in range(_MAX_ROUNDS):
            applied = _applied(game, table)
            changed = {card: _modified(game, card, own) for card, own in applied.items() if isinstance(card, Card)}
            game.table = Table(in_play, printed | changed, applied, table.reads)
            if not _feeds_back(table, game.table):
                return game.table
            table = game.table
    finally:
        game.reads = outer
    raise Incomplete(Gap.STATICS_UNSETTLED)


def _applied(game: Game, table: Table) -> dict[Card | Player, list[Modifier]]:
    sources = [statics.of_ability(game, card, each) for card in table.in_play for each in table.cards[card].statics]
    sources += [statics.of_lasting(game, lasting) for lasting in game.lasting]
    applied: dict[Card | Player, list[Modifier]] = {}
    for targets, modifier in chain.from_iterable(sources):
        for target in targets:
            applied.setdefault(target, []).append(modifier)
    game.budget.spend(len(sources) * (20 + len(table.in_play) // 8) + 8 * len(applied))
    return applied


def _feeds_back(before: Table, after: Table) -> bool:
    """Whether a round has changed which static abilities there are, or something that they looked at."""
    reads: set[Hashable] = after.reads
    for card in before.cards.keys() | after.cards.keys():
        was, now = before.cards.get(card), after.cards.get(card)
        if was is now:
            continue
        if card.face in reads and was != now:
            return True
        if was and now and was.statics != now.statics:
            return True
        if was and now and was.classifications != now.classifications and CLASSIFICATIONS in reads:
            return True
    return False


def _modified(game: Game, card: Card, applied: Sequence[Modifier]) -> Values:
    if not (printed := card.face.printed):
        return _UNKNOWN
    plain = as_printed(printed)
    stats, classifications, floors, of_abilities = plain.stats.copy(), plain.classifications, [], []
    for modifier in applied:
        trait = modifier.trait
        if isinstance(trait, n.Gets):
            if trait.stat in stats or trait.stat == "lore":
                stats[trait.stat] = stats.get(trait.stat, 0) + modifier.amount
        elif isinstance(trait, (n.Gains, n.Loses, n.CantGain)):
            of_abilities.append(modifier)
        elif isinstance(trait, n.GainsClassification):
            classifications += (trait.name,)
        elif isinstance(trait, n.PrintedFloor):
            floors.append(trait.stat)
    found = _with_abilities(printed, of_abilities) if of_abilities else plain
    if game.challenge and game.challenge.attacker is card:
        stats["strength"] += found.keywords.get("Challenger", 0)
    for name in floors:
        stats[name] = max(stats.get(name, 0), plain.stats.get(name, 0))
    return Values(stats, found.keywords, classifications, found.abilities, found.statics, found.watched)


@lru_cache(4000)
def as_printed(printed: Printed) -> Values:
    return _with_abilities(printed, [])


def _with_abilities(printed: Printed, applied: Sequence[Modifier]) -> Values:
    """Keywords with their values, and every other ability, printed or gained, that hasn't been lost."""
    lost = {m.trait.name.casefold() for m in applied if isinstance(m.trait, n.Loses)}
    barred = {m.trait.keyword for m in applied if isinstance(m.trait, n.CantGain)}
    own: list[tuple[n.Ability, CardAbility | Modifier]] = [(each.tree, each) for each in printed.abilities]
    gains = [(m.trait.ability, m) for m in applied if isinstance(m.trait, n.Gains)]
    keywords: dict[str, int] = {}
    abilities = []
    for tree, given in own + gains:
        if not isinstance(tree, n.Keyword):
            ability = given if isinstance(given, CardAbility) else _gained(tree, given)
            abilities += [] if lost and (ability.name or "").casefold() in lost else [ability]
        elif tree.name.casefold() not in lost and (isinstance(given, CardAbility) or tree.name not in barred):
            had, value = keywords.get(tree.name, 0), (tree.value or 0) * getattr(given, "amount", 1)
            keywords[tree.name] = had + value if tree.name in _STACKING else max(had, value)
    abilities += keyword_abilities(keywords)
    base = {"strength": printed.strength, "willpower": printed.willpower, "lore": printed.lore}
    triggered = [ability.tree for ability in abilities if isinstance(ability.tree, n.Triggered)]
    return Values(
        {name: value for name, value in base.items() if value is not None},
        keywords,
        printed.classifications + printed.inks,
        abilities,
        [ability for ability in abilities if isinstance(ability.tree, n.Static)],
        frozenset([trigger.event.verb for tree in triggered for trigger in tree.triggers]),
    )


def _gained(tree: n.Ability, modifier: Modifier) -> CardAbility:
    scope = modifier.scope
    giver = scope.source if getattr(tree, "limit", None) else None
    return CardAbility(modifier.name, tree, scope.ability.paragraph if scope.ability else "", giver=giver)
