"""Drawing from a deck, and seeing its top (CR 1.12)."""

from __future__ import annotations

from grammar.cards import nodes as n
from grammar.cards.nodes import Verb
from resolver.engine import piles, zones
from resolver.engine.cards import Card, Player
from resolver.engine.game import Game, Scope
from resolver.engine.happenings import Happening
from resolver.engine.rules import Rule
from resolver.engine.trace import Did

# The manner of the Draw step's draw.
FOR_THE_TURN = "for the turn"
_HAND = n.Place("hand")


def top(scope: Scope, player: Player, count: int) -> list[Card]:
    zones.refill(scope.game, player)
    scope.game.read(player, "deck")
    return [piles.turn_up(scope.game, player, position, scope) for position in range(min(count, len(player.deck)))]


def draw(game: Game, player: Player, count: int, scope: Scope | None, rule: Rule, from_bottom: bool = False) -> int:
    """Draws one card at a time (CR 1.12.2), and gives the number drawn."""
    first_step, drawn, manners = len(game.steps), [], () if scope else (FOR_THE_TURN,)
    source = scope.origin if scope else None
    # Drawing doesn't read the deck: two draws come to the same in either order, while there are cards for both.
    game.take(player, Verb.DRAW, count)
    for _ in range(count):
        zones.refill(game, player)
        if not player.deck:
            break
        game.rely_on(player, "deck")
        card = piles.turn_up(game, player, len(player.deck) - 1 if from_bottom else 0, scope)
        drawn.append(card)
        zones.move(game, [card], _HAND, scope, [Happening(Verb.DRAW, player, card, manners=manners)])
    if drawn:
        singly, end = Rule.DRAW_SINGLY if count > 1 else None, "bottom" * from_bottom
        game.note(Did.DRAWS, rule, singly, player=player, cards=drawn, source=source, word=end, so=not scope)
        game.steps.insert(first_step, game.steps.pop())
    if len(drawn) < count:
        game.note(Did.DECK_EMPTY, Rule.DO_AS_MUCH, rule, player=player, source=source, so=bool(drawn), telling=True)
    return len(drawn)
