"""A card that has been paid for enters play (CR 4.3.3, 6.7.9)."""

from __future__ import annotations

from grammar.cards import nodes as n
from resolver.engine import values, zones
from resolver.engine.actions import shifting
from resolver.engine.actions.ways import Way
from resolver.engine.cards import Card
from resolver.engine.game import Game, Scope
from resolver.engine.rules import Rule
from resolver.engine.trace import Did, Option


def enter(game: Game, card: Card, way: Way) -> tuple[n.Effect, Scope] | None:
    """Puts the card into the Play zone as effects have it enter (CR 6.7.9). Gives what entering exerted earned."""
    if way.shift:
        shifting.cover(game, card, way.shift, way.hosts)
    zones.add(game, card.owner, "play", [card])
    if card.is_a("action"):
        return None
    if not way.shift:
        game.note(Did.ENTERS, Rule.ENTER_PLAY, cards=[card], so=card.is_a("character"))
    damage, exerting = values.modifiers(game, card, n.EntersDamaged), values.modifiers(game, card, n.EntersExerted)
    reward, shifted = None, Rule.SHIFT_ENTERS_EXERTED if way.shift else None
    for trait, modifier in damage:
        card.damage += trait.damage
        game.note(Did.ENTERS_DAMAGED, Rule.HOW_IT_ENTERS, cards=[card], amount=trait.damage, because=[modifier.origin])
    for exerts, modifier in sorted(exerting, key=lambda pair: not pair[0].optional):
        if not exerts.optional or (not card.exerted and _enters_exerted(card, modifier.scope)):
            card.exerted = True
            game.note(Did.ENTERS_EXERTED, Rule.HOW_IT_ENTERS, shifted, cards=[card], because=[modifier.origin])
            reward = (exerts.reward, modifier.scope.kept()) if exerts.reward else reward
    if way.exerted:
        card.exerted = True
        game.note(Did.ENTERS_EXERTED, Rule.HOW_IT_ENTERS, cards=[card])
    elif not card.exerted and _has_bodyguard(card) and _enters_exerted(card, Scope(game, card)):
        card.exerted = True
        game.note(Did.ENTERS_EXERTED, Rule.BODYGUARD_ENTERS, cards=[card], word="Bodyguard")
    if card.damage or card.exerted or exerting:
        game.end(*[modifier.lasting for _, modifier in exerting if modifier.lasting and modifier.lasting.target])
    return reward


def _has_bodyguard(card: Card) -> bool:
    """Its own, as it is played: one that a static ability gives it in play comes too late."""
    return "Bodyguard" in values.as_printed(card.printed).keywords


def _enters_exerted(card: Card, scope: Scope) -> bool:
    return bool(scope.decide("may", [True, False], lambda yes: scope.step(Option.ENTER, cards=[card], so=yes)))
