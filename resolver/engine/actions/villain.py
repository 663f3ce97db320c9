"""The villain's turn in Illumineer's Quest, which follows fixed steps. The team makes any decision that is left."""

from __future__ import annotations

from grammar.cards import nodes as n
from grammar.cards.wording.words import capitalized
from resolver.engine import bag, decks, values, zones
from resolver.engine.actions import activate, challenge, play, quest, ways
from resolver.engine.cards import Card
from resolver.engine.game import Game, Player
from resolver.engine.narration import counted
from resolver.engine.rules import Rule
from resolver.engine.scope import Scope
from resolver.engine.stops import Incomplete, refused


def take_turn(game: Game) -> None:
    """From after the Set step to just before the end of the turn."""
    villain = game.active
    if villain.in_play:
        game.note(f"{villain.possessive} cards in play act in the order in which they were played.", Rule.VARIANT)
    for card in villain.in_play:
        if card.in_play:
            (_use if card.is_a("item") else _send)(game, card)
    _draw(game, villain)
    revealed = set()
    # A card that is drawn meanwhile is revealed too, but not one that comes back to the hand.
    while card_in_hand := next((card for card in villain.hand if card.face not in revealed), None):
        revealed.add(card_in_hand.face)
        _reveal(game, card_in_hand)


def _use(game: Game, item: Card) -> None:
    for ability in activate.usable(game, item):
        if not refused(activate.check, game, item, ability):
            activate.activate(game, item, ability)


def _send(game: Game, card: Card) -> None:
    if not card.is_a("character"):
        return
    if not (illegal := refused(quest.check, game, card)):
        quest.quest(game, card)
    elif values.has(game, card, "Reckless") and (targets := challenge.targets(game, card)):
        options = [(target,) for target in targets]
        [target] = Scope.of(game, card).decide("pick", options, lambda option: f"{card} challenges {option[0]}")
        game.note(f"{card} has Reckless, so it challenges, and the team picks {target}.", Rule.VARIANT)
        challenge.challenge(game, card, target)
    else:
        game.note(f"{illegal.reason} It does nothing.", *illegal.rules, Rule.VARIANT, telling=True)


def _draw(game: Game, villain: Player) -> None:
    assert game.variant.quest is not None
    game.read(villain, "lore")
    if villain.hand:
        game.assume(f"Cards already in {villain.possessive} hand are revealed before the ones drawn.")
    number = game.variant.quest.draws(villain.lore)
    text = f"At this difficulty, against this many players and with {villain.lore} lore, the draw is {number} cards."
    game.note(text, Rule.VARIANT)
    decks.draw(game, villain, number, None, Rule.VARIANT)
    bag.settle(game, "draw step")


def _reveal(game: Game, card: Card) -> None:
    villain = card.owner
    if not card.name:
        whose = capitalized(villain.possessive)
        raise Incomplete(f"{whose} turn reveals an unknown card. List the top cards of that deck, and any in hand.")
    game.read(villain, "ink")
    ink, way = len(villain.zones["inkwell"]), ways.Way(free=True)
    shown = f"{villain.does('reveal')} {card}, which costs {card.printed.cost}"
    against = f", with {counted(ink, 'card')} in the inkwell" * ("ink" in villain.stated)
    if against and card.printed.cost > ink:
        game.note(f"{shown}{against}: not enough, so it is inked.", Rule.VARIANT)
        zones.move(game, [card], n.Place("inkwell"), None)
        bag.settle(game, "ink")
    elif illegal := refused(ways.check, game, card, way):
        raise Incomplete(f"{capitalized(illegal.reason)} This format's rules don't say what becomes of the card.")
    else:
        game.note(f"{shown}{against}: enough to play it.", Rule.VARIANT)
        play.play_by(game, card, way)
