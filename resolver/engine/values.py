"""What each card is right now. Nothing here is stored: it is derived from the printed cards and what modifies them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeVar

from grammar.cards import nodes as n
from resolver.engine import statics
from resolver.engine.cards import Card, CardAbility, Player, Printed, Values
from resolver.engine.game import Game, Lasting, Modifier, Reading, Table
from resolver.engine.keywords import keyword_abilities
from resolver.engine.stops import Incomplete
from resolver.engine.trace import Gap

T = TypeVar("T", bound=n.Trait)
# What is read by asking for any card's classifications.
CLASSIFICATIONS = "classifications"
# What is read, besides the card, by asking for anything else that a static ability can change.
_VALUES = "values"
_STACKING = ("Challenger", "Resist")
_MAX_ROUNDS = 20
_UNKNOWN = Values({}, {}, (), [], [], frozenset())
_Readings = dict[Card | Lasting, Reading]
# A keyword gained or barred, or an ability lost, and how many times it counts.
_Change = tuple[n.Gains | n.Loses | n.CantGain, int]


def values(game: Game, card: Card) -> Values:
    """For a card that has left play, as it last was there (CR 6.7.7)."""
    game.reads.add(_VALUES)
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
    game.reads.add(_VALUES)
    game.reads.add(target.face if isinstance(target, Card) else (target, kind.__name__))
    found = (game.table or derive(game)).modifiers.get(target)
    return [(modifier.trait, modifier) for modifier in found if isinstance(modifier.trait, kind)] if found else []


def derive(game: Game) -> Table:
    """Static abilities can feed each other, so start from the printed cards and go on until nothing changes."""
    if game.table:
        return game.table
    in_play = game.in_play
    game.budget.spend(10 + len(in_play))
    printed, has_statics = {}, False
    for card in in_play:
        printed[card] = plain = as_printed(card.printed)
        has_statics |= bool(plain.statics)
    if game.challenge and (attacker := game.challenge.attacker) in printed:
        printed[attacker] = _modified(game, attacker, [])
    game.table = table = Table(in_play, printed, {}, set())
    if not game.lasting and not has_statics:
        return table
    game.readings = readings = _readings(game, table, game.readings)
    for _ in range(_MAX_ROUNDS):
        game.table = after = _with_readings(game, table, printed, readings)
        if not (stale := _stale(readings, table, after)):
            return after
        table = after
        readings = _readings(game, table, {source: each for source, each in readings.items() if source not in stale})
    raise Incomplete(Gap.STATICS_UNSETTLED)


def _readings(game: Game, table: Table, standing: _Readings) -> _Readings:
    sources: list[Card | Lasting] = [*[card for card in table.in_play if table.cards[card].statics], *game.lasting]
    readings = {source: standing.get(source) or _reading(game, table, source) for source in sources}
    table.reads.update(*[reading.reads for reading in readings.values()])
    return readings


def _reading(game: Game, table: Table, source: Card | Lasting) -> Reading:
    outer, game.reads = game.reads, set()
    try:
        if isinstance(source, Card):
            abilities = table.cards[source].statics
            applied = [found for each in abilities for found in statics.of_ability(game, source, each)]
        else:
            applied = list(statics.of_lasting(game, source))
        game.budget.spend(25 + len(table.in_play) // 8)
        return Reading(applied, game.reads)
    finally:
        game.reads = outer


def _with_readings(game: Game, before: Table, printed: dict[Card, Values], readings: _Readings) -> Table:
    applied: dict[Card | Player, list[Modifier]] = {}
    for reading in readings.values():
        for targets, modifier in reading.applied:
            for target in targets:
                applied.setdefault(target, []).append(modifier)
    game.budget.spend(8 * len(applied))
    modified = {
        card: before.cards[card] if own == before.modifiers.get(card) else _modified(game, card, own)
        for card, own in applied.items()
        if isinstance(card, Card)
    }
    return Table(before.in_play, printed | modified, applied, before.reads)


def _stale(readings: _Readings, before: Table, after: Table) -> set[Card | Lasting]:
    """The sources to read again: a round has changed their static abilities, or something that those looked at."""
    stale: set[Card | Lasting] = set()
    faces, reclassified = set(), False
    for card in before.cards.keys() | after.cards.keys():
        was, now = before.cards.get(card), after.cards.get(card)
        if was is not now and was != now:
            faces.add(card.face)
            if was and now:
                reclassified |= was.classifications != now.classifications
                if was.statics != now.statics:
                    stale.add(card)
    for source, reading in readings.items():
        reads = reading.reads
        if (_VALUES in reads and not reads.isdisjoint(faces)) or (reclassified and CLASSIFICATIONS in reads):
            stale.add(source)
    return stale


def _modified(game: Game, card: Card, applied: Sequence[Modifier]) -> Values:
    if not (printed := card.face.printed):
        return _UNKNOWN
    plain = as_printed(printed)
    stats, classifications, floors = plain.stats.copy(), plain.classifications, []
    changes: list[_Change] = []
    gained: list[CardAbility] = []
    for modifier in applied:
        trait = modifier.trait
        if isinstance(trait, n.Gets):
            if trait.stat in stats or trait.stat == "lore":
                stats[trait.stat] = stats.get(trait.stat, 0) + modifier.amount
        elif isinstance(trait, n.Gains) and not isinstance(trait.ability, n.Keyword):
            gained.append(_gained(trait.ability, modifier))
        elif isinstance(trait, (n.Gains, n.Loses, n.CantGain)):
            changes.append((trait, modifier.amount))
        elif isinstance(trait, n.GainsClassification):
            classifications += (trait.name,)
        elif isinstance(trait, n.PrintedFloor):
            floors.append(trait.stat)
    found = _with_abilities(printed, changes, gained) if gained else _with_changes(printed, *changes)
    if game.challenge and game.challenge.attacker is card:
        stats["strength"] += found.keywords.get("Challenger", 0)
    for name in floors:
        stats[name] = max(stats.get(name, 0), plain.stats.get(name, 0))
    return Values(stats, found.keywords, classifications, found.abilities, found.statics, found.watched)


@lru_cache(4000)
def as_printed(printed: Printed) -> Values:
    return _with_abilities(printed, (), ())


@lru_cache(1000)
def _with_changes(printed: Printed, *changes: _Change) -> Values:
    """Unlike a gained ability, these don't depend on who gave them, so they can be kept from game to game."""
    return _with_abilities(printed, changes, ())


def _with_abilities(printed: Printed, changes: Sequence[_Change], gained: Sequence[CardAbility]) -> Values:
    """Keywords with their values, and every other ability, printed or gained, that hasn't been lost."""
    lost = {trait.name.casefold() for trait, _ in changes if isinstance(trait, n.Loses)}
    barred = {trait.keyword for trait, _ in changes if isinstance(trait, n.CantGain)}
    abilities = [
        each
        for each in (*printed.abilities, *gained)
        if not isinstance(each.tree, n.Keyword) and not (lost and (each.name or "").casefold() in lost)
    ]
    had = [(each.tree, 1) for each in printed.abilities if isinstance(each.tree, n.Keyword)]
    for trait, times in changes:
        if isinstance(trait, n.Gains) and isinstance(trait.ability, n.Keyword) and trait.ability.name not in barred:
            had.append((trait.ability, times))
    keywords: dict[str, int] = {}
    for keyword, times in had:
        if (name := keyword.name).casefold() not in lost:
            so_far, value = keywords.get(name, 0), (keyword.value or 0) * times
            keywords[name] = so_far + value if name in _STACKING else max(so_far, value)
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
