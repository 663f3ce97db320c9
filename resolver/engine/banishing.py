"""Banishing, and who is said to have done it (CR 1.8.1.4)."""

from __future__ import annotations

from collections.abc import Sequence

from grammar.cards import nodes as n
from grammar.cards.nodes import Verb
from resolver.engine import replacements, zones
from resolver.engine.cards import Card
from resolver.engine.game import Game, Scope
from resolver.engine.happenings import Happening
from resolver.engine.rules import Rule
from resolver.engine.trace import Did


def banish(game: Game, cards: Sequence[Card], scope: Scope | None) -> list[Card]:
    """Banishes cards together, by an effect or, with no scope, for their damage. Gives those that were banished."""
    doomed = [c for c in cards if not (_returns(game, c) or replacements.replaced(game, c, Verb.BE_BANISHED))]
    happenings = []
    for card in doomed:
        manners = _challenge_manners(game, card)
        by = scope.source if scope else card.damaged_by
        happenings.append(Happening(Verb.BE_BANISHED, None, card, manners=manners))
        if by and by.is_a("character") and by is not card:
            both_fight = manners if _challenge_manners(game, by) else ()
            happenings.append(Happening(Verb.BANISH, None, by, card, manners=both_fight))
    if doomed:
        zones.move(game, doomed, n.Place("discard"), scope, happenings)
    return doomed


def _returns(game: Game, card: Card) -> bool:
    quest = game.variant.quest
    if not (quest and quest.returns_banished and game.is_villain(card.owner) and card.is_a("character")):
        return False
    game.note(Did.RETURNS_ON_EXTREME, Rule.VARIANT, player=card.owner, cards=[card], telling=True)
    zones.move(game, [card], n.Place("hand"), None)
    return True


def _challenge_manners(game: Game, card: Card) -> tuple[str, ...]:
    challenge = game.challenge
    if not challenge or card not in challenge:
        return ()
    return "in a challenge", "challenging" if card is challenge.attacker else "being challenged"
