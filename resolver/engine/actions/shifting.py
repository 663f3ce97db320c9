"""Shift and its variants (CR 8.10)."""

from __future__ import annotations

from collections.abc import Sequence

from grammar.cards import nodes as n
from grammar.cards.nodes import Verb
from resolver.engine import damage, triggers, values, zones
from resolver.engine.cards import Card, CardAbility
from resolver.engine.dispatch import perform
from resolver.engine.game import Game, Scope
from resolver.engine.happenings import Happening
from resolver.engine.rules import Rule
from resolver.engine.stops import Illegal
from resolver.engine.trace import Assumed, Did, Why, step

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


_TEMPORARY = n.Later(n.Trigger(n.Event(Verb.END_TURN, n.You())), Unshift(), None, once=True)


def rules(shift: n.Shift) -> list[Rule]:
    return [Rule.SHIFT, _RULES[shift.variant], *[Rule.TEMPORARY_SHIFT] * shift.temporary]


def sizes(shift: n.Shift) -> tuple[int, ...]:
    """How many cards it can go on top of."""
    return {"duo": (2,), "combo": (1, 2)}.get(shift.variant or "", (1,))


def check(game: Game, card: Card, shift: n.Shift, hosts: Sequence[Card]) -> None:
    for host in hosts:
        if not host.in_play or host.owner is not card.owner:
            raise Illegal(Why.HOST_NOT_OWN, *rules(shift), cards=[host])
    if len(hosts) not in (allowed := sizes(shift)):
        raise Illegal(Why.HOST_COUNT, *rules(shift), cards=[card], so=2 in allowed, total=len(allowed) - 1)
    if not suits(game, card, shift, hosts):
        raise Illegal(Why.HOST_UNFIT, *rules(shift), Rule.NAME, cards=[card], others=hosts, phrase=shift)


def suits(game: Game, card: Card, shift: n.Shift, hosts: Sequence[Card]) -> bool:
    hosts = [h for h in hosts if all(t.verb is not Verb.BE_SHIFTED_ONTO for t, _ in values.modifiers(game, h, n.Can))]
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


def cover(game: Game, card: Card, shift: n.Shift, hosts: Sequence[Card]) -> None:
    """The new card takes over the state of those under it."""
    for host, last in [(host, values.values(game, host)) for host in hosts]:
        host.last_known, host.covered_by = last, card
        card.under += (zones.lift(game, host, "under"), *host.under)
    card.damage = sum(host.damage for host in hosts)
    card.exerted = any(host.exerted for host in hosts)
    card.drying = any(host.drying for host in hosts)
    card.at = next((host.at for host in hosts if host.at), None)
    kept = any(isinstance(e.target, Card) and e.target.on_top is card for e in game.lasting)
    state = [step(Did.IS_EXERTED, so=card.exerted), step(Did.IS_DRYING, so=card.drying)]
    state += [step(Did.IS_DAMAGED, amount=card.damage)] if card.damage else []
    state += [step(Did.IS_AT, cards=[card.at])] if card.at else []
    reasons = {
        Rule.SHIFT_EXERTED: card.exerted,
        Rule.SHIFT_DRY: True,
        Rule.SHIFT_TWO_STATES: len(hosts) > 1,
        Rule.SHIFT_DAMAGE: card.damage,
        Rule.SHIFT_EFFECTS: kept,
    }
    cited = [rule for rule, so in reasons.items() if so]
    game.note(Did.TAKES_OVER, Rule.ENTER_PLAY, *cited, cards=[card], others=hosts, parts=state, so=kept)
    if shift.temporary:
        perform(_TEMPORARY, Scope(game, card, CardAbility("Temporary Shift", shift)))


@perform.on(Unshift)
def _unshift(effect: Unshift, scope: Scope) -> bool:
    card, game = scope.source, scope.game
    game.reads.add(card.face)
    if not card.in_play:
        scope.note(Did.NOTHING_TO_UNSHIFT, Rule.TEMPORARY_SHIFT, cards=[card], telling=True)
        return False
    if card.damage and damage.can_remove(scope):
        damage.remove(scope, card, card.damage)
    elif card.damage:
        game.assume(Assumed.DAMAGE_UNCOVERED)
    stack, card.under = card.under, ()
    beneath = next((under for under in stack if not under.facedown), None)
    zones.put(scope, [card], n.Place("hand"), Rule.TEMPORARY_SHIFT)
    if beneath:
        uncovered = card.covered_by = zones.lift(game, beneath, "play")
        uncovered.exerted, uncovered.drying, uncovered.at = card.exerted, card.drying, card.at
        uncovered.damage, uncovered.under = card.damage, tuple(under for under in stack if under is not beneath)
        zones.add(game, card.owner, "play", [uncovered])
        scope.note(Did.UNCOVERED, Rule.TEMPORARY_SHIFT, cards=[uncovered])
        triggers.announce(game, [Happening(Verb.UNCOVER, card.owner, uncovered)])
    return True
