"""The end of one turn and the start of the next (CR 3)."""

from __future__ import annotations

from itertools import combinations, islice

from grammar.cards import nodes as n
from grammar.cards.nodes import Verb
from resolver.engine import bag, decks, resources, state_check, triggers, unlisted_ink, values
from resolver.engine.actions import challenge, quest, villain
from resolver.engine.cards import Card, Player
from resolver.engine.durations import expire
from resolver.engine.game import Game
from resolver.engine.happenings import Happening
from resolver.engine.replacements import forbidding, prevented
from resolver.engine.rules import Rule
from resolver.engine.stops import Illegal, refused
from resolver.engine.sums import granted, sum_of
from resolver.engine.trace import Did, Option, Why, step


def end_turn(game: Game) -> None:
    side = game.side(game.active)
    team = Rule.SIMULTANEOUS_TURN if side[1:] else None
    game.note(Did.ENDS_TURN, Rule.DECLARE_END, team, player=game.active, so=bool(team))
    triggers.announce(game, [Happening(Verb.END_TURN, player) for player in side])
    game.then((bag.settle,), (_end_effects,), (_pass_turn,), (_start_turn,), (_draw_step,))


def check(game: Game) -> None:
    for player in game.side(game.active):
        with game.acting(player):
            for card in player.in_play:
                _check_duties(game, card)


def _check_duties(game: Game, card: Card) -> None:
    if values.has(game, card, "Reckless") and not forbidding(game, card, Verb.CHALLENGE):
        for target in challenge.targets(game, card):
            because = granted(game, card, "Reckless")
            raise Illegal(Why.MUST_CHALLENGE, Rule.RECKLESS_MUST, cards=[card], others=[target], because=because)
    musts = [modifier for must, modifier in values.modifiers(game, card, n.Must) if must.verb is Verb.QUEST]
    adventurous = values.has(game, card, "Adventurous")
    if not (adventurous or musts) or forbidding(game, card, Verb.QUEST) or refused(quest.check, game, card):
        return
    if adventurous:
        raise Illegal(Why.ADVENTUROUS, Rule.ADVENTUROUS_MUST, cards=[card], because=granted(game, card, "Adventurous"))
    raise Illegal(Why.MUST_QUEST, Rule.CARD_BEATS_RULE, cards=[card], because=[musts[0].origin])


def _end_effects(game: Game) -> None:
    expire(game, "this turn", None, Rule.TURN_EFFECTS_END)
    for player in game.side(game.active):
        expire(game, "their next turn", player, Rule.TURN_EFFECTS_END)
    bag.settle(game)


def _pass_turn(game: Game) -> None:
    expire(game, "this turn", None, Rule.TURN_EFFECTS_END)
    state_check.check(game, turn_ending=True)
    seat = game.players.index(game.active)
    for player in filter(game.active.opposes, game.players[seat + 1 :] + game.players[:seat]):
        if not player.lost:
            break
        expire(game, "until your next turn", player, Rule.LEAVE_GAME)
    side = game.side(player)
    game.active, game.turns, game.turn = side[0], game.turns + 1, game.turn and game.turn + 1
    game.past, game.history, game.uses = game.record, (), {}
    game.changed()
    passes_left = Rule.PLAY_PASSES_LEFT if len(game.players) > 2 and not game.variant.quest else None
    how = Rule.SIMULTANEOUS_TURN if side[1:] else passes_left
    game.note(Did.TURN_BEGINS, Rule.NEXT_TURN, how, player=player, so=len(side) > 1)


def _start_turn(game: Game) -> None:
    side = game.side(game.active)
    for player in side:
        _ready_step(game, player)
    triggers.announce(game, [Happening(Verb.START_TURN, player) for player in side])
    state_check.check(game)
    for player in side:
        _set_step(game, player)
    # The Set step's check comes at its end, and its triggers are part of it (CR 1.8.1, 3.2.2.3).
    (bag.open_bag if game.bag else bag.settle)(game, Rule.SET_STEP_BAG)


def _ready_step(game: Game, player: Player) -> None:
    game.reads.update([(player, "inkwell"), (player, "play"), *[card.face for card in player.in_play]])
    verbs = Verb.READY_AT_START, Verb.READY
    exerted = [card for card in player.in_play if card.exerted]
    free = [card for card in exerted if not any(prevented(game, card, verb, Verb.READY) for verb in verbs)]
    readying = _within_limit(game, player, free)
    ink = [card for card in player.zones["inkwell"] if card.exerted]
    if readying or ink:
        game.note(Did.READY_STEP, Rule.READY_STEP, player=player, cards=readying, amount=len(ink))
    unlisted_ink.set_state(game, player, exerted=False)
    resources.ready(game, readying + ink, player)
    expire(game, "until your next turn", player, Rule.START_EFFECTS_END)


def _within_limit(game: Game, player: Player, cards: list[Card]) -> list[Card]:
    for trait, modifier in values.modifiers(game, player, n.ReadiesAtMost):
        characters, scope = [card for card in cards if card.is_a("character")], modifier.scope
        if len(characters) > trait.characters:
            options = list(islice(combinations(characters, trait.characters), game.budget.left + 1))
            picked = scope.decide("pick", options, lambda option: step(Option.READY, player=player, cards=option))
            because = [modifier.origin]
            game.note(Did.READIES_AT_MOST, Rule.CANT_BEATS_CAN, amount=trait.characters, because=because, telling=True)
            cards = [card for card in cards if card not in characters or card in picked]
    return cards


def _set_step(game: Game, player: Player) -> None:
    drying = [card for card in player.in_play if card.drying]
    if characters := [card for card in drying if card.is_a("character")]:
        game.note(Did.DRIES, Rule.DRY_AT_SET, cards=characters)
    for card in drying:
        card.drying = False
        game.changed()
    for location, lore in [(card, sum_of(game, card, "lore")) for card in player.in_play if card.is_a("location")]:
        if lore.total > 0:
            why = step(Did.GAINS_LORE, Rule.LOCATION_LORE, *lore.rules, cards=[location], value=lore, so=True)
            resources.gain_lore(game, player, lore.total, why)


def _draw_step(game: Game) -> None:
    if game.is_villain(game.active):
        villain.take_turn(game)
        return
    for player in game.side(game.active):
        if skips := values.modifiers(game, player, n.SkipsDraw):
            game.note(Did.SKIPS_DRAW, Rule.SKIP, player=player, because=[skips[0][1].origin], telling=True)
        else:
            decks.draw(game, player, 1, None, Rule.DRAW_STEP)
    bag.settle(game)
