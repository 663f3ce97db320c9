"""The order of a deck, and drawing from it (CR 1.12, 7.2)."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from grammar.cards import nodes as n
from resolver.engine import zones
from resolver.engine.cards import Card
from resolver.engine.decisions import Decision
from resolver.engine.game import Game, Happening, Player
from resolver.engine.narration import are, counted, names
from resolver.engine.rules import Rule
from resolver.engine.scope import Scope

# Every order of this many different cards is explored. Of more, only which is on top; at the bottom, where order
# seldom matters, even that is given up past one more.
_FULLY_ORDERED = 3


def ordered(scope: Scope, cards: list[Card], place: n.Place) -> list[Card]:
    """The order in which cards go on a deck. Where too many orders are possible, they share a pile instead."""
    chosen: list[Card] = []
    rest = list(cards)
    different = len(_distinct(cards))
    picks = len(cards) if different <= _FULLY_ORDERED else place.zone == "top" or len(cards) == _FULLY_ORDERED + 1
    while len(_distinct(rest)) > 1 and len(chosen) < picks and place.manner != "random order":
        where = f"on the very {place.zone}" if not chosen else "next"
        options = [(card,) for card in _distinct(rest)]
        [card] = scope.decide("pick", options, partial(_placing, scope, where), ordering=True)
        chosen.append(card)
        rest.remove(card)
    if chosen:
        order = ", then ".join(map(str, chosen + rest * (len(rest) == 1)))
        scope.note(f"From the {place.zone}, the order is {order}.", Rule.DECK_ORDER)
    if len(_distinct(rest)) > 1:
        _pile(scope.game, rest)
        scope.note(f"{names(rest)} {are(rest)} in no set order there.", Rule.DECK_ORDER)
    return chosen + rest


def _placing(scope: Scope, where: str, option: tuple[Card]) -> str:
    return scope.actor.does(f"put {option[0]} {where}")


def _distinct(cards: Sequence[Card]) -> list[Card]:
    return list({card.name or card.likeness: card for card in reversed(cards)}.values())[::-1]


def _pile(game: Game, cards: Sequence[Card]) -> None:
    game.piles += 1
    for card in cards:
        card.pile = game.piles


def shuffle(game: Game, player: Player) -> None:
    if game.luck:
        game.luck.shuffle(player.deck)
    else:
        _pile(game, player.deck)


def top(scope: Scope, player: Player, count: int) -> list[Card]:
    refill(scope.game, player)
    return [turn_up(scope.game, player, position, scope) for position in range(min(count, len(player.deck)))]


def refill(game: Game, player: Player) -> None:
    """In Pack Rush, a player who runs out of cards shuffles their discard into a new deck."""
    discard = player.zones["discard"]
    if game.variant.reshuffles_discard and not player.deck and discard:
        text = f"{player.possessive} deck has run out, so the discard is shuffled into a new deck of {len(discard)}."
        game.note(text, Rule.PACK_RUSH_DECK)
        zones.move(game, list(discard), n.Place("deck"), None)


def draw(game: Game, player: Player, count: int, scope: Scope | None, rule: Rule, from_bottom: bool = False) -> int:
    """Draws one card at a time (CR 1.12.2), and gives the number drawn."""
    first_step, drawn, manners = len(game.steps), [], () if scope else ("for the turn",)
    for _ in range(count):
        refill(game, player)
        if not player.deck:
            break
        card = turn_up(game, player, len(player.deck) - 1 if from_bottom else 0, scope)
        drawn.append(card)
        zones.move(game, [card], n.Place("hand"), scope, [Happening("draw", player, card, manners=manners)])
    if drawn:
        what = names(drawn) if any(card.name for card in drawn) else counted(len(drawn), "card")
        game.note(
            f"{'Draw step: ' * (not scope)}{player.does('draw')} {what}{' from the bottom of the deck' * from_bottom}.",
            rule,
            Rule.DRAW_SINGLY if count > 1 else None,
        )
        game.steps.insert(first_step, game.steps.pop())
    if len(drawn) < count:
        text = f"{player.possessive} deck is empty, so there is nothing{' more' * bool(drawn)} to draw."
        game.note(f"{text} That alone doesn't lose the game.", Rule.DO_AS_MUCH, rule, telling=True)
    return len(drawn)


def turn_up(game: Game, player: Player, position: int, scope: Scope | None) -> Card:
    """The card at a place in the deck. In a shuffled pile, each card that it could be is a line of play."""
    game.read(player, "deck")
    deck = player.deck
    if pile := deck[position].pile:
        options = [(card,) for card in _distinct([card for card in deck if card.pile == pile])]
        asker, ability = (scope.source, scope.ability and scope.ability.name) if scope else (player, None)
        decision = Decision(
            "pick",
            asker,
            ability,
            options,
            lambda o: f"the next card of {player.possessive} deck is {o[0]}",
            chance=True,
        )
        [card] = game.decide(decision) if len(options) > 1 else options[0]
        found = deck.index(card)
        deck[position], deck[found], card.pile = card, deck[position], 0
    return deck[position]
