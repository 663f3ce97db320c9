"""The villain's turn in Illumineer's Quest, which follows fixed steps. The team makes any decision that is left."""

from __future__ import annotations

from grammar.cards import nodes as n
from resolver.engine import bag, decks, values, zones
from resolver.engine.actions import activate, challenge, play, quest, ways
from resolver.engine.cards import Card, CardAbility, Face
from resolver.engine.game import Game, Scope
from resolver.engine.rules import Rule
from resolver.engine.stops import Incomplete, refused
from resolver.engine.trace import Assumed, Did, Gap, Option, step


def take_turn(game: Game) -> None:
    """From after the Set step to just before the end of the turn."""
    villain = game.active
    if villain.in_play:
        game.note(Did.VILLAIN_ACTS, Rule.VARIANT, player=villain)
    game.then(*[(_act, card) for card in villain.in_play], (_draw,), (_reveal_next, frozenset()))


def _act(game: Game, card: Card) -> None:
    if card.in_play and card.is_a("item"):
        game.then(*[(_use, card, ability) for ability in activate.usable(game, card)])
    elif card.in_play and card.is_a("character"):
        _send(game, card)


def _use(game: Game, item: Card, ability: CardAbility) -> None:
    if not refused(activate.check, game, item, ability):
        activate.activate(game, item, ability)


def _send(game: Game, card: Card) -> None:
    if not (reason := refused(quest.check, game, card)):
        quest.quest(game, card)
    elif values.has(game, card, "Reckless") and (targets := challenge.targets(game, card)):
        options = [(target,) for target in targets]
        [target] = Scope(game, card).decide("pick", options, lambda o: step(Option.CHALLENGE, cards=[card], others=o))
        game.note(Did.VILLAIN_CHALLENGES, Rule.VARIANT, cards=[card], others=[target])
        challenge.challenge(game, card, target)
    else:
        game.note(Did.VILLAIN_IDLE, *reason.rules, Rule.VARIANT, parts=[reason], telling=True)


def _draw(game: Game) -> None:
    assert game.variant.quest is not None
    villain = game.active
    game.read(villain, "lore")
    if villain.hand:
        game.assume(Assumed.VILLAIN_HAND, player=villain)
    number = game.variant.quest.draws(villain.lore)
    game.note(Did.VILLAIN_DRAWS, Rule.VARIANT, amount=number, total=villain.lore)
    decks.draw(game, villain, number, None, Rule.VARIANT)
    bag.settle(game)


def _reveal_next(game: Game, revealed: frozenset[Face]) -> None:
    """A card that is drawn meanwhile is revealed too, but not one that comes back to the hand."""
    game.reads.add((game.active, "hand"))
    if card := next((card for card in game.active.hand if card.face not in revealed), None):
        game.then((_reveal, card), (_reveal_next, revealed | {card.face}))


def _reveal(game: Game, card: Card) -> None:
    villain = card.owner
    if not card.name:
        raise Incomplete(Gap.QUEST_UNKNOWN_CARD, player=villain)
    game.read(villain, "inkwell")
    cost, ink, way = card.printed.cost, len(villain.zones["inkwell"]), ways.Way(free=True)
    if not villain.unlisted_ink and cost > ink:
        game.note(Did.VILLAIN_INKS, Rule.VARIANT, player=villain, cards=[card], amount=cost, total=ink)
        zones.move(game, [card], n.Place("inkwell"), None)
        bag.settle(game)
    elif reason := refused(ways.check, game, card, way):
        raise Incomplete(Gap.QUEST_UNPLAYABLE, parts=[reason])
    else:
        counted = not villain.unlisted_ink
        game.note(Did.VILLAIN_PLAYS, Rule.VARIANT, player=villain, cards=[card], amount=cost, total=ink, so=counted)
        play.play(game, card, [way])
