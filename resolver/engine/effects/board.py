"""Effects on cards in play: damage, banishing, exerting, readying and moving."""

from __future__ import annotations

from grammar.cards import nodes as n
from grammar.cards.nodes import Verb
from resolver.engine import banishing, damage, pools, replacements, resources, unlisted_ink
from resolver.engine.actions import move
from resolver.engine.cards import Card
from resolver.engine.decisions import Refusal, Weight
from resolver.engine.dispatch import perform
from resolver.engine.game import Scope
from resolver.engine.happenings import Happening
from resolver.engine.rules import Rule
from resolver.engine.targets import affected, cant_exert, demand_of, in_full, in_play, misfit, scaled, targets
from resolver.engine.trace import Did, Option, Why, step


def _all_done(selector: n.Selector | None, cards: list[Card]) -> bool:
    return bool(cards) and in_full(selector, cards)


@perform.on(n.Deal)
def _deal(effect: n.Deal, scope: Scope) -> bool:
    cards, source = affected(effect.cards, scope), scope.source
    amount = scaled(effect.amount, scope)
    if not cards:
        return False
    rules = Rule.DEAL_DAMAGE, Rule.DAMAGE_TOTAL
    scope.note(Did.DEALS, *rules, cards=cards, others=[source], amount=amount, so=cards == [source])
    dealt = damage.deal(scope.game, [damage.Hit(source, card, amount) for card in cards], scope, not effect.unresisted)
    return dealt and in_full(effect.cards, cards)


@perform.on(n.PutDamage)
def _put_damage(effect: n.PutDamage, scope: Scope) -> bool:
    cards = affected(effect.cards, scope)
    damage.put(scope, cards, scaled(effect.amount, scope))
    return _all_done(effect.cards, cards)


def _removable(amount: n.Amount, card: Card, verb: Verb, scope: Scope, spent: int = 0) -> int:
    """How much damage comes off a card; for "up to", as much as the player decides."""
    moving = verb is Verb.MOVE_DAMAGE
    if not card.damage:
        scope.note(Did.UNDAMAGED, Rule.DO_AS_MUCH, cards=[card], so=moving, telling=True)
        return 0
    if not damage.can_remove(scope, verb):
        return 0
    if not isinstance(amount, n.UpTo):
        return card.damage if isinstance(amount, n.Everything) else min(scaled(amount, scope), card.damage)
    most = min(card.damage, card.damage if amount.most is None else amount.most - spent)
    number: int = scope.decide(
        "amount", range(most, -1, -1), lambda k: scope.step(Option.DAMAGE, cards=[card], amount=k, so=moving)
    )
    if not number:
        scope.note(Did.LEAVES_DAMAGE, Rule.CHOICE, cards=[card], so=moving)
    return number


@perform.on(n.RemoveDamage)
def _remove_damage(effect: n.RemoveDamage, scope: Scope) -> bool:
    cards, removed = affected(effect.cards, scope, demand_of(effect, scope)), 0
    for card in [card for card in cards if card.damage] or cards:
        if number := _removable(effect.amount, card, Verb.REMOVE_DAMAGE, scope, removed if effect.total else 0):
            damage.remove(scope, card, number)
            removed += number
    scope.that_many = removed
    return removed >= (effect.amount if isinstance(effect.amount, int) else 1)


@perform.on(n.MoveDamage)
def _move_damage(effect: n.MoveDamage, scope: Scope) -> bool:
    sources = affected(effect.cards, scope)

    def elsewhere(card: Card) -> Refusal | None:
        return misfit(Why.DAMAGE_BACK, Rule.MOVE_DAMAGE, cards=sources) if sources == [card] else None

    destinations = affected(effect.to, scope, elsewhere) if sources else []
    scope.that_many = sum(_move_to(destination, sources, effect.amount, scope) for destination in destinations)
    return bool(scope.that_many)


def _move_to(destination: Card, sources: list[Card], amount: n.Amount, scope: Scope) -> int:
    moved = 0
    for card in [card for card in sources if card.damage] or sources:
        if card is not destination and (number := _removable(amount, card, Verb.MOVE_DAMAGE, scope)):
            damage.remove(scope, card, number, Rule.MOVE_DAMAGE)
            moved += number
    if moved:
        damage.put(scope, [destination], moved, Rule.MOVE_DAMAGE)
        scope.log += (Happening(Verb.MOVE_DAMAGE, scope.actor, destination, amount=moved),)
    return moved


@perform.on(n.Banish)
def _banish(effect: n.Banish, scope: Scope) -> bool:
    cards = affected(effect.cards, scope)
    if cards:
        scope.note(Did.BANISHED, Rule.EFFECT, Rule.NEW_CARD, cards=cards)
    scope.that_many = len(banishing.banish(scope.game, cards, scope))
    return _all_done(effect.cards, cards) and scope.that_many == len(cards)


@perform.on(n.Exert)
def _exert(effect: n.Exert, scope: Scope) -> bool:
    if _turns_unlisted_ink(effect.cards, scope, exerted=True):
        return True
    cards = [card for card in targets(effect, scope) if card.zone in ("play", "inkwell")]
    exerting = [card for card in cards if not cant_exert(card, effect.dry)]
    if already := [card for card in cards if card.exerted and card.in_play]:
        scope.note(Did.ALREADY, Rule.DO_AS_MUCH, cards=already, so=True, telling=True)
    if exerting:
        scope.note(Did.EXERTED, Rule.EXERTED, cards=exerting)
        resources.exert(scope.game, exerting, scope.actor, scope)
    return _all_done(effect.cards, exerting)


@perform.on(n.Ready)
def _ready(effect: n.Ready, scope: Scope) -> bool:
    if _turns_unlisted_ink(effect.cards, scope, exerted=False):
        return True
    cards = [card for card in targets(effect, scope) if card.zone in ("play", "inkwell")]
    if already := [card for card in cards if not card.exerted and card.in_play]:
        scope.note(Did.ALREADY, Rule.DO_AS_MUCH, cards=already, telling=True)
    readying = [card for card in cards if card.exerted and not replacements.prevented(scope.game, card, Verb.READY)]
    if readying:
        scope.note(Did.READIED, Rule.READY, cards=readying)
        resources.ready(scope.game, readying, scope.actor, scope)
    return _all_done(effect.cards, readying)


def _turns_unlisted_ink(selector: n.Selector, scope: Scope, exerted: bool) -> bool:
    """All of an inkwell can be turned without knowing how many cards that is."""
    owners = pools.whole_inkwells(selector, scope)
    if not owners or not all(player.unlisted_ink for player in owners):
        return False
    for player in owners:
        scope.game.read(player, "inkwell")
        scope.note(Did.ALL_INK, Rule.EXERTED if exerted else Rule.READY, player=player, so=exerted)
        unlisted_ink.set_state(scope.game, player, exerted)
        (resources.exert if exerted else resources.ready)(scope.game, player.zones["inkwell"], scope.actor, scope)
    return True


@perform.on(n.Move)
def _move(effect: n.Move, scope: Scope) -> bool:
    def own(card: Card) -> Refusal | None:
        return None if card.owner is scope.actor else misfit(Why.NOT_THEIRS_TO_MOVE, Rule.MOVE_OWN, cards=[card])

    characters = in_play(effect.cards, scope, own)
    origins = {card.at for card in characters}

    def destination(card: Card) -> Refusal | None:
        stays = origins == {card} and isinstance(effect.to, n.Cards) and n.find(effect.to, n.Other)
        there = Refusal(Weight.MISFIT, step(Why.ALREADY_THERE, Rule.ALREADY_THERE, others=[card])) if stays else None
        return own(card) or there

    locations = in_play(effect.to, scope, destination) if characters or n.find(effect.cards, n.UpTo) else []
    moved = [card for location in locations[:1] for card in characters if move.by_effect(scope, card, location)]
    return bool(moved) and moved == characters
