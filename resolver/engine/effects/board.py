"""Effects on cards in play: damage, banishing, exerting, readying and moving."""

from __future__ import annotations

from grammar.cards import nodes as n
from grammar.cards.wording import cards as phrase_of
from grammar.cards.wording.words import listed
from resolver.engine import banishing, damage, picking, replacements, resources, values
from resolver.engine.actions import move
from resolver.engine.cards import Card
from resolver.engine.decisions import Refusal
from resolver.engine.dispatch import perform
from resolver.engine.effects.players import scaled
from resolver.engine.effects.targets import cant_exert, demand_of, in_full, in_play, targets
from resolver.engine.game import Happening
from resolver.engine.narration import are, names
from resolver.engine.rules import Rule
from resolver.engine.scope import Scope


def affected(selector: n.Selector | None, scope: Scope, demand: picking.Demand | None = None) -> list[Card]:
    """The cards in play that an effect reaches; it says so when Ward is no help."""
    assert selector is not None
    cards = in_play(selector, scope, demand)
    if isinstance(selector, n.Cards) and selector.pick == "all" and not cards:
        text = f"No card in play fits “{phrase_of(selector)}”, so that part does nothing."
        scope.note(text, Rule.DO_AS_MUCH, telling=True)
    for card in cards:
        if card.printed.names[1:] and any(isinstance(f, n.Named | n.SameName) for f in n.walk(selector)):
            scope.note(f"{card} has each of the names {listed(card.printed.names)}.", Rule.SEVERAL_NAMES)
        if card not in scope.picked and card.owner.opposes(scope.controller) and values.has(scope.game, card, "Ward"):
            scope.note(f"Ward doesn't protect {card}: the effect doesn't choose it.", Rule.WARD_UNCHOSEN, telling=True)
    return cards


def _all_done(selector: n.Selector | None, cards: list[Card]) -> bool:
    return bool(cards) and in_full(selector, cards)


@perform.on(n.Deal)
def _deal(effect: n.Deal, scope: Scope) -> bool:
    cards = affected(effect.cards, scope)
    amount = scaled(effect.amount, scope)
    if cards:
        whom = "itself" if cards == [scope.source] else names(cards)
        scope.note(f"{scope.source} deals {amount} damage to {whom}.", Rule.DEAL_DAMAGE, Rule.DAMAGE_TOTAL)
        damage.deal(
            scope.game, [damage.Hit(scope.source, card, amount) for card in cards], scope, not effect.unresisted
        )
    return _all_done(effect.cards, cards)


@perform.on(n.PutDamage)
def _put_damage(effect: n.PutDamage, scope: Scope) -> bool:
    cards = affected(effect.cards, scope)
    damage.put(scope, cards, scaled(effect.amount, scope))
    return _all_done(effect.cards, cards)


def _removable(amount: n.Amount, card: Card, verb: str, scope: Scope, spent: int = 0) -> int:
    """How much damage comes off a card; for "up to", as much as the player decides."""
    if not card.damage:
        scope.note(f"{card} has no damage to {verb}.", Rule.DO_AS_MUCH, telling=True)
        return 0
    if not damage.can_remove(scope, verb):
        return 0
    if not isinstance(amount, n.UpTo):
        return card.damage if isinstance(amount, n.Everything) else min(scaled(amount, scope), card.damage)
    most = min(card.damage, card.damage if amount.most is None else amount.most - spent)
    number: int = scope.decide(
        "amount", range(most, -1, -1), lambda k: f"{scope.actor.does(verb)} {k} damage from {card}"
    )
    if not number:
        scope.note(f"{scope.actor.does('choose')} to {verb} no damage from {card}.", Rule.CHOICE)
    return number


@perform.on(n.RemoveDamage)
def _remove_damage(effect: n.RemoveDamage, scope: Scope) -> bool:
    cards, removed = affected(effect.cards, scope, demand_of(effect, scope)), 0
    for card in [card for card in cards if card.damage] or cards:
        if number := _removable(effect.amount, card, "remove", scope, removed if effect.total else 0):
            damage.remove(scope, card, number)
            removed += number
    scope.that_many = removed
    return removed >= (effect.amount if isinstance(effect.amount, int) else 1)


@perform.on(n.MoveDamage)
def _move_damage(effect: n.MoveDamage, scope: Scope) -> bool:
    sources = affected(effect.cards, scope)

    def elsewhere(card: Card) -> Refusal | None:
        reason = f"Damage can't be moved back onto {card}, where it came from."
        return Refusal(2, reason, (Rule.MOVE_DAMAGE,)) if sources == [card] else None

    destinations = affected(effect.to, scope, elsewhere) if sources else []
    scope.that_many = sum(_move_to(destination, sources, effect.amount, scope) for destination in destinations)
    return bool(scope.that_many)


def _move_to(destination: Card, sources: list[Card], amount: n.Amount, scope: Scope) -> int:
    moved = 0
    for card in [card for card in sources if card.damage] or sources:
        if card is not destination and (number := _removable(amount, card, "move", scope)):
            damage.remove(scope, card, number, Rule.MOVE_DAMAGE)
            moved += number
    if moved:
        damage.put(scope, [destination], moved, Rule.MOVE_DAMAGE)
        scope.log.append(Happening("move damage", scope.actor, destination, amount=moved))
    return moved


@perform.on(n.Banish)
def _banish(effect: n.Banish, scope: Scope) -> bool:
    cards = affected(effect.cards, scope)
    if cards:
        scope.note(f"{names(cards)} {are(cards)} banished.", Rule.EFFECT, Rule.NEW_CARD)
    scope.that_many = len(banishing.banish(scope.game, cards, scope))
    return _all_done(effect.cards, cards) and scope.that_many == len(cards)


@perform.on(n.Exert)
def _exert(effect: n.Exert, scope: Scope) -> bool:
    cards = [card for card in targets(effect, scope) if card.zone in ("play", "inkwell")]
    exerting = [card for card in cards if not cant_exert(card, effect.dry)]
    if already := [card for card in cards if card.exerted and card.in_play]:
        scope.note(f"{names(already)} {are(already)} already exerted.", Rule.DO_AS_MUCH, telling=True)
    if exerting:
        scope.note(f"{_ink_or_names(exerting)} {are(exerting)} exerted.", Rule.EXERTED)
        resources.exert(scope.game, exerting, scope.actor, scope)
    return _all_done(effect.cards, exerting)


@perform.on(n.Ready)
def _ready(effect: n.Ready, scope: Scope) -> bool:
    cards = [card for card in targets(effect, scope) if card.zone in ("play", "inkwell")]
    if already := [card for card in cards if not card.exerted and card.in_play]:
        scope.note(f"{names(already)} {are(already)} already ready.", Rule.DO_AS_MUCH, telling=True)
    readying = [
        card for card in cards if card.exerted and not replacements.prevented(scope.game, card, "ready", "ready")
    ]
    if readying:
        scope.note(f"{_ink_or_names(readying)} {are(readying)} readied.", Rule.READY)
        resources.ready(scope.game, readying, scope.actor, scope)
    return _all_done(effect.cards, readying)


def _ink_or_names(cards: list[Card]) -> str:
    return f"{len(cards)} of {cards[0].owner.possessive} ink" if cards[0].zone == "inkwell" else names(cards)


@perform.on(n.Move)
def _move(effect: n.Move, scope: Scope) -> bool:
    def own(card: Card) -> Refusal | None:
        reason = f"A player moves only their own characters, to their own locations, and {card} isn't theirs."
        return None if card.owner is scope.actor else Refusal(2, reason, (Rule.MOVE_OWN,))

    characters = in_play(effect.cards, scope, own)
    origins = {card.at for card in characters}

    def destination(card: Card) -> Refusal | None:
        stays = origins == {card} and isinstance(effect.to, n.Cards) and n.find(effect.to, n.Other)
        return own(card) or (Refusal(2, f"It is already at {card}.", (Rule.ALREADY_THERE,)) if stays else None)

    locations = in_play(effect.to, scope, destination) if characters or n.find(effect.cards, n.UpTo) else []
    moved = [card for location in locations[:1] for card in characters if move.by_effect(scope, card, location)]
    return bool(moved) and moved == characters
