"""What some triggers read and change, to tell whether they can affect others.

The engine records each read as it makes it. Changes are found by comparing positions, so none can be missed.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import takewhile, zip_longest

from grammar.cards import nodes as n
from grammar.cards.nodes import Verb
from resolver.engine import values
from resolver.engine.cards import Card, CardAbility, Player
from resolver.engine.game import Game, Lasting, Modifier, Table
from resolver.engine.positions import Position


@dataclass
class Footprint:
    reads: set[Hashable] = field(default_factory=set)
    # Changes that come to the same in any order, such as adding a card to a hand, and all the others.
    adds: set[Hashable] = field(default_factory=set)
    writes: set[Hashable] = field(default_factory=set)
    # What static abilities read meanwhile, and whether any came or went.
    static_reads: set[Hashable] = field(default_factory=set)
    changes_statics: bool = False
    # The most that any of its lines takes from each shared store.
    takes: dict[tuple[Player, Verb], int] = field(default_factory=dict)

    def sways(self, other: Footprint) -> bool:
        """Whether going first could change what the other does."""
        return not (
            self.writes.isdisjoint(other.reads)
            and self.writes.isdisjoint(other.writes)
            and self.writes.isdisjoint(other.adds)
            and self.adds.isdisjoint(other.reads)
            and self.adds.isdisjoint(other.writes)
        )

    def touches(self, static_reads: set[Hashable]) -> bool:
        return self.changes_statics or not (static_reads.isdisjoint(self.adds) and static_reads.isdisjoint(self.writes))

    def record(self, before: Position, after: Position) -> None:
        was, now = before.game, after.game
        for player in after.players:
            self._record_player(player, before, after)
        for card, old, new in zip_longest(now["stirred"], before.cards, after.cards):
            if old != new:
                # Whoever draws first gets the top card, but the hand ends the same.
                (self.adds if card.zone == "deck" else self.writes).add(card.face)
                self.adds.update([(card.owner, "inkwell")] if card.zone == "inkwell" else ())
                self._record_watchers(card.printed.from_discard if card.name else ())
        self.adds.update([("history", happening.verb) for happening in now["history"][len(was["history"]) :]])
        self.writes.update([card.face for (card, _), _ in now["uses"].items() - was["uses"].items()])
        self.writes.update([face for face, facts in now["supposed"].items() if was["supposed"].get(face) != facts])
        self.writes.update(now["ink_leads"].keys() if now["ink_leads"] is not was["ink_leads"] else ())
        for lasting in set(was["lasting"]) ^ set(now["lasting"]):
            self._record_lasting(lasting)
        if was["table"] is not now["table"]:
            self._record_table(was["table"], now["table"])
        self.static_reads |= now["table"].reads
        # A draw that finds no card changes nothing, but would have found one that another trigger had put there.
        self.adds.update([(player, "deck") for player, verb in now["taken"] if verb is Verb.DRAW])
        self.takes |= {store: max(taken, self.takes.get(store, 0)) for store, taken in now["taken"].items()}

    def _record_player(self, player: Player, before: Position, after: Position) -> None:
        was, now = before.players[player], after.players[player]
        changed = {
            "lore": was.lore != now.lore,
            "ink drop": was.ink_drops != now.ink_drops,
            "inkwell": was.unlisted_ink != now.unlisted_ink,
            "unlisted ink": (was.unlisted_ink or (0, 0, None))[2] != (now.unlisted_ink or (0, 0, None))[2],
        }
        zones = [zone for zone, cards in now.zones.items() if cards != was.zones[zone]]
        self.adds.update([(player, fact) for fact in (*filter(changed.get, changed), *zones)])
        if "play" in zones:
            self.adds.update([(player, "play", c.face.type) for c in set(was.zones["play"]) ^ set(now.zones["play"])])
        old, deck, piles = was.zones["deck"], now.zones["deck"], (before.game["piles"], after.game["piles"])
        shuffled = piles[0] is not piles[1] and any(piles[0].get(card) != piles[1].get(card) for card in old)
        if shuffled or deck != old[len(old) - len(deck) :]:
            self.writes.add((player, "deck"))

    def _record_lasting(self, lasting: Lasting) -> None:
        effect, target = lasting.effect, lasting.target
        self.adds.add(("lasting", effect.duration))
        if isinstance(effect, n.Later):
            self.adds.add(("watch", effect.trigger.event.verb))
            return
        self._record_modified(target, effect.traits)
        self.changes_statics |= bool(not target or effect.provided or lasting.condition)

    def _record_modified(self, target: Card | Player | None, traits: Iterable[n.Trait]) -> None:
        if isinstance(target, Card):
            self.writes.add(target.on_top.face)
        elif target:
            self.adds.update([(target, type(trait).__name__) for trait in traits])

    def _record_table(self, was: Table, now: Table) -> None:
        for card in was.cards.keys() | now.cards.keys():
            old, new = was.cards.get(card), now.cards.get(card)
            if old is new or old == new:
                continue
            self.writes.add(card.face)
            for ability in set(old.abilities if old else ()) ^ set(new.abilities if new else ()):
                self._record_watchers([ability])
                self.changes_statics |= isinstance(ability.tree, n.Static)
            if old and new and old.classifications != new.classifications:
                self.adds.add(values.CLASSIFICATIONS)
        for target in was.modifiers.keys() | now.modifiers.keys():
            old_traits, new_traits = _sizes(was.modifiers.get(target, ())), _sizes(now.modifiers.get(target, ()))
            if changed := old_traits ^ new_traits:
                self._record_modified(target, [trait for trait, *_ in changed])

    def _record_watchers(self, abilities: Iterable[CardAbility]) -> None:
        """One that watches only its own card needs no mention: the card itself has changed."""
        triggers = [each for a in abilities if isinstance(a.tree, n.Triggered) for each in a.tree.triggers]
        self.adds.update([("watch", each.event.verb) for each in triggers if not isinstance(each.event.cards, n.This)])


def _sizes(modifiers: Sequence[Modifier]) -> set[tuple[n.Trait, Card, int, Lasting | None]]:
    return {(modifier.trait, modifier.scope.source, modifier.amount, modifier.lasting) for modifier in modifiers}


def could_win(game: Game, footprints: Sequence[Footprint]) -> bool:
    """Winning ends the game for every trigger, whatever it reads."""
    gains = ((player, _total(footprints, player, Verb.GAIN_LORE)) for player in game.players)
    return any(gain and player.lore + gain >= game.variant.lore_to_win for player, gain in gains)


def rivals(game: Game, footprints: Sequence[Footprint]) -> list[set[int]]:
    """By their places, sets of them that affect each other only together: through a static ability or a shortage."""
    static_reads = set().union(*[each.static_reads for each in footprints])
    found = [{place for place, each in enumerate(footprints) if each.touches(static_reads)}]
    for player in game.players:
        gains, losses = (_total(footprints, player, verb) for verb in (Verb.GAIN_LORE, Verb.LOSE_LORE))
        draws = _total(footprints, player, Verb.DRAW)
        if losses > player.lore and (player.lore or gains):
            found.append(_takers(footprints, player, Verb.GAIN_LORE, Verb.LOSE_LORE))
        if player.deck and draws > len(list(takewhile(lambda card: card not in game.piles, player.deck[:draws]))):
            found.append(_takers(footprints, player, Verb.DRAW))
    return found


def _total(footprints: Sequence[Footprint], player: Player, verb: Verb) -> int:
    return sum(each.takes.get((player, verb), 0) for each in footprints)


def _takers(footprints: Sequence[Footprint], player: Player, *verbs: Verb) -> set[int]:
    return {place for place, each in enumerate(footprints) if any(each.takes.get((player, verb)) for verb in verbs)}
