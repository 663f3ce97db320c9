"""A card that has been paid for enters play (CR 4.3.3, 6.7.9)."""

from __future__ import annotations

from grammar.cards import nodes as n
from resolver.engine import values
from resolver.engine.actions import shifting
from resolver.engine.actions.ways import Way
from resolver.engine.cards import Card
from resolver.engine.game import Game
from resolver.engine.rules import Rule
from resolver.engine.scope import Scope


def enter(game: Game, card: Card, way: Way) -> tuple[n.Effect, Scope] | None:
    """Puts the card into the Play zone as effects have it enter (CR 6.7.9). Gives what entering exerted earned."""
    if way.shift:
        shifting.cover(game, card, way.shift, way.hosts)
    card.owner.zones["play"].append(card)
    game.changed()
    if card.is_a("action"):
        return None
    if not way.shift:
        game.note(f"{card} enters play{', drying' if card.is_a('character') else ''}.", Rule.ENTER_PLAY)
    damage, exerting = values.modifiers(game, card, n.EntersDamaged), values.modifiers(game, card, n.EntersExerted)
    reward, shifted = None, Rule.SHIFT_ENTERS_EXERTED if way.shift else None
    for trait, modifier in damage:
        card.damage += trait.damage
        game.note(f"It enters with {trait.damage} damage because of {modifier}.", Rule.HOW_IT_ENTERS)
    for exerts, modifier in sorted(exerting, key=lambda pair: not pair[0].optional):
        if not exerts.optional or (not card.exerted and _enters_exerted(card, modifier.scope)):
            card.exerted = True
            game.note(f"It enters exerted because of {modifier}.", Rule.HOW_IT_ENTERS, shifted)
            reward = (exerts.reward, modifier.scope.kept()) if exerts.reward else reward
    game.lasting = [
        lasting
        for lasting in game.lasting
        if all(lasting is not m.lasting for _, m in exerting if m.lasting and m.lasting.target)
    ]
    if way.exerted:
        card.exerted = True
        game.note("It enters exerted, as the effect says.", Rule.HOW_IT_ENTERS)
    elif not card.exerted and _has_bodyguard(card) and _enters_exerted(card, Scope.of(game, card)):
        card.exerted = True
        game.note("It enters exerted with Bodyguard.", Rule.BODYGUARD_ENTERS)
    game.changed()
    return reward


def _has_bodyguard(card: Card) -> bool:
    """Its own, as it is played: one that a static ability gives it in play comes too late."""
    return any(ability.tree == n.Keyword("Bodyguard") for ability in card.printed.abilities)


def _enters_exerted(card: Card, scope: Scope) -> bool:
    return bool(scope.decide("may", [True, False], lambda yes: f"{card} enters play {'exerted' if yes else 'ready'}"))
