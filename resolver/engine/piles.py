"""The order of a deck, as far as it is known (CR 7.2)."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache, partial
from random import Random

from grammar.cards import nodes as n
from resolver.engine.cards import Card, Face, Player
from resolver.engine.decisions import Decision
from resolver.engine.game import Game, Scope
from resolver.engine.rules import Rule
from resolver.engine.trace import Did, Option, Step, step

# What is read by drawing on a seeded game's random numbers.
LUCK = "luck"
# Unless the situation gives an order, every order of this many different cards is explored. Of more, only which is on
# top; at the bottom, where order seldom matters, even that is given up past one more.
_FULLY_ORDERED = 3
_NOBODY = Player("")


@lru_cache(100)
def blanks(ids: tuple[str, ...]) -> tuple[Card, ...]:
    """Stand for the unknown cards of a deck, in any game. Most are never touched, so `cards_of` makes each later."""
    return tuple(Card(Face(_NOBODY, id), "deck") for id in ids)


def cards_of(game: Game, player: Player, top: int | None = None) -> tuple[Card, ...]:
    """The deck or its top, for an effect to work on."""
    deck, made = player.deck, game.unblanked
    for blank in deck[:top]:
        if blank.face.owner is _NOBODY and blank not in made:
            made[blank] = Card(Face(player, blank.face.id), "deck")
    found = tuple([made.get(card, card) for card in deck[:top]])
    player.zones["deck"] = found + deck[len(found) :]
    return found


def ordered(scope: Scope, cards: list[Card], place: n.Place) -> list[Card]:
    """The order in which cards go on a deck. Where too many orders are possible, they share a pile instead."""
    game, chosen, rest = scope.game, list[Card](), list(cards)
    different = len(_distinct(game, cards))
    picks = len(cards) if different <= _FULLY_ORDERED else place.zone == "top" or len(cards) == _FULLY_ORDERED + 1
    while place.manner != "random order" and len(options := _distinct(game, rest)) > 1:
        if len(chosen) >= picks and not game.chooser.asked_for(scope.source, "order"):
            break
        describe = partial(_placing, scope, "" if chosen else place.zone)
        [card] = scope.decide("pick", [(card,) for card in options], describe, nature="order")
        chosen.append(card)
        rest.remove(card)
    if chosen:
        scope.note(Did.ORDERED, Rule.DECK_ORDER, cards=chosen + rest * (len(rest) == 1), word=place.zone)
    if len(_distinct(game, rest)) > 1:
        _pile(game, rest)
        scope.note(Did.UNORDERED, Rule.DECK_ORDER, cards=rest)
    return chosen + rest


def shuffle(game: Game, player: Player) -> None:
    if not game.luck:
        _pile(game, cards_of(game, player))
        return
    game.reads.add(LUCK)
    luck, deck = Random(), list(player.deck)
    luck.setstate(game.luck)
    luck.shuffle(deck)
    game.luck, player.zones["deck"] = luck.getstate(), tuple(deck)


def turn_up(game: Game, player: Player, position: int, scope: Scope | None) -> Card:
    """The card at a place in the deck. In a shuffled pile, each card that it could be is a line of play."""
    if not (pile := game.piles.get(cards_of(game, player, position + 1)[position])):
        return player.deck[position]
    deck = list(player.deck)
    options = [(card,) for card in _distinct(game, [card for card in deck if game.piles.get(card) == pile])]
    asker, ability = (scope.source, scope.ability and scope.ability.name) if scope else (player, None)
    describe = partial(_turning_up, player)
    [card] = (
        game.decide(Decision("pick", asker, ability, options, describe, nature="chance")) if options[1:] else options[0]
    )
    found = deck.index(card)
    deck[position], deck[found] = card, deck[position]
    player.zones["deck"], game.piles = tuple(deck), {c: k for c, k in game.piles.items() if c is not card}
    return player.deck[position]


def _placing(scope: Scope, end: str, option: tuple[Card]) -> Step:
    return scope.step(Option.ORDER, cards=option, word=end)


def _turning_up(player: Player, option: tuple[Card]) -> Step:
    return step(Option.TURNS_UP, player=player, cards=option)


def _distinct(game: Game, cards: Sequence[Card]) -> list[Card]:
    game.budget.spend(len(cards))
    return list({card.name or game.likeness(card): card for card in reversed(cards)}.values())[::-1]


def _pile(game: Game, cards: Sequence[Card]) -> None:
    game.piles = game.piles | dict.fromkeys(cards, max(game.piles.values(), default=0) + 1)
