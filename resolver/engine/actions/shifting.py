"""Shift and its variants (CR 8.10)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from grammar.cards import nodes as n
from grammar.cards.wording.words import listed
from resolver.engine import damage, triggers, values, zones
from resolver.engine.cards import Card, CardAbility
from resolver.engine.dispatch import perform
from resolver.engine.game import Game, Happening
from resolver.engine.narration import names
from resolver.engine.rules import Rule
from resolver.engine.scope import Scope
from resolver.engine.stops import Illegal

_RULES = {
    None: Rule.SHIFT,
    "classification": Rule.CLASSIFICATION_SHIFT,
    "universal": Rule.UNIVERSAL_SHIFT,
    "duo": Rule.DUO_SHIFT,
    "combo": Rule.COMBO_SHIFT,
    "item": Rule.ITEM_SHIFT,
}


class Unshift(n.Effect):
    """The delayed effect of Temporary Shift."""

    text: ClassVar[str] = "If this card is in play, remove all damage from it and return only that card to your hand."
    later: ClassVar[str] = "at the end of your turn, return only this card to your hand"


_TEMPORARY = n.Later(n.Trigger(n.Event(n.Verb.END_TURN, n.You())), Unshift(), None, once=True)


def rules(shift: n.Shift) -> list[Rule]:
    return [Rule.SHIFT, _RULES[shift.variant], *[Rule.TEMPORARY_SHIFT] * shift.temporary]


def check(game: Game, card: Card, shift: n.Shift, hosts: Sequence[Card]) -> None:
    for host in hosts:
        if not host.in_play or host.owner is not card.owner:
            raise Illegal(
                f"A character shifts only onto its own player's card in play, and {host} isn't one.", *rules(shift)
            )
    if len(hosts) not in {"duo": (2,), "combo": (1, 2)}.get(shift.variant or "", (1,)):
        wanted = (
            "two characters"
            if shift.variant == "duo"
            else "one or two characters"
            if shift.variant == "combo"
            else "one card"
        )
        raise Illegal(f"{card} shifts onto {wanted}.", *rules(shift))
    if not suits(game, card, shift, hosts):
        raise Illegal(
            f"{card} needs {_wanted(card, shift, hosts)} to shift onto, not {names(hosts)}.", *rules(shift), Rule.NAME
        )


def suits(game: Game, card: Card, shift: n.Shift, hosts: Sequence[Card]) -> bool:
    hosts = [h for h in hosts if all(can.verb != "be shifted onto" for can, _ in values.modifiers(game, h, n.Can))]
    if not hosts:
        return True
    if shift.variant == "item":
        return hosts[0].is_a("item") and shift.onto in hosts[0].printed.names
    if not all(host.is_a("character") for host in hosts):
        return False
    if shift.variant in ("classification", "universal"):
        return not shift.onto or shift.onto in values.values(game, hosts[0]).classifications
    shared = [_shared_names(game, card, host) for host in hosts]
    return all(shared) and len(set.union(*shared)) >= len(hosts)


def _shared_names(game: Game, card: Card, host: Card) -> set[str]:
    extra = [trait.name for trait, _ in values.modifiers(game, host, n.ShiftName)]
    return set(card.printed.names) if None in extra else set(card.printed.names) & {*host.printed.names, *extra}


def _wanted(card: Card, shift: n.Shift, hosts: Sequence[Card]) -> str:
    if shift.variant in ("item", "classification", "universal"):
        return (
            f"an item named {shift.onto}"
            if shift.variant == "item"
            else f"a {shift.onto or ''} character".replace("  ", " ")
        )
    return "a character for each of its names" if hosts[1:] else f"a character named {' or '.join(card.printed.names)}"


def cover(game: Game, card: Card, shift: n.Shift, hosts: Sequence[Card]) -> None:
    """The new card takes over the state of those under it."""
    for host, last in [(host, values.values(game, host)) for host in hosts]:
        host.last_known, host.covered_by = last, card
        card.under += [zones.lift(host, "under"), *host.under]
    card.damage = sum(host.damage for host in hosts)
    card.exerted = any(host.exerted for host in hosts)
    card.drying = any(host.drying for host in hosts)
    card.at = next((host.at for host in hosts if host.at), None)
    game.changed()
    kept = any(isinstance(e.target, Card) and e.target.on_top is card for e in game.lasting)
    state = ["exerted" if card.exerted else "ready", "drying" if card.drying else "dry"]
    state += [f"on {card.damage} damage"] * bool(card.damage) + [f"at {card.at}"] * bool(card.at)
    reasons = {
        Rule.SHIFT_EXERTED: card.exerted,
        Rule.SHIFT_DRY: True,
        Rule.SHIFT_TWO_STATES: len(hosts) > 1,
        Rule.SHIFT_DAMAGE: card.damage,
        Rule.SHIFT_EFFECTS: kept,
    }
    text = f"{card} goes on top of {names(hosts)} and takes over: it is {listed(state)}."
    game.note(text + " Effects carry over." * kept, Rule.ENTER_PLAY, *(rule for rule, so in reasons.items() if so))
    if shift.temporary:
        perform(_TEMPORARY, Scope.of(game, card, CardAbility("Temporary Shift", shift)))


@perform.on(Unshift)
def _unshift(effect: Unshift, scope: Scope) -> bool:
    card, game = scope.source, scope.game
    if not card.in_play:
        scope.note(f"{card} is no longer in play, so nothing happens.", Rule.TEMPORARY_SHIFT, telling=True)
        return False
    if card.damage and damage.can_remove(scope):
        damage.remove(scope, card, card.damage)
    elif card.damage:
        game.assume("Damage that Temporary Shift can't remove stays on the character that is uncovered.")
    stack, card.under = card.under, []
    beneath = next((under for under in stack if not under.facedown), None)
    zones.put(scope, [card], n.Place("hand"), Rule.TEMPORARY_SHIFT)
    if beneath:
        uncovered = card.covered_by = zones.lift(beneath, "play")
        uncovered.exerted, uncovered.drying, uncovered.at = card.exerted, card.drying, card.at
        uncovered.damage = card.damage
        uncovered.under = [under for under in stack if under is not beneath]
        card.owner.zones["play"].append(uncovered)
        scope.note(f"{uncovered} is on top again, in the same state.", Rule.TEMPORARY_SHIFT)
        triggers.announce(game, [Happening("uncover", card.owner, uncovered)])
    return True
