"""The end of one turn and the start of the next (CR 3)."""

from __future__ import annotations

from itertools import combinations

from grammar.cards import nodes as n
from grammar.cards.wording.words import listed
from resolver.engine import bag, decks, resources, state_check, triggers, values
from resolver.engine.actions import challenge, quest, villain
from resolver.engine.cards import Card
from resolver.engine.effects.lasting import expire
from resolver.engine.game import Game, Happening, Player
from resolver.engine.narration import arithmetic, granted, names
from resolver.engine.replacements import forbidding, prevented
from resolver.engine.rules import Rule
from resolver.engine.stops import Illegal, refused


def end_turn(game: Game) -> None:
    check(game)
    side = game.side(game.active)
    if side[1:]:
        game.note("The team ends its turn.", Rule.DECLARE_END, Rule.SIMULTANEOUS_TURN)
    else:
        game.note(f"{game.active.does('end')} {game.active.their} turn.", Rule.DECLARE_END)
    triggers.announce(game, [Happening("end turn", player) for player in side])
    bag.settle(game, "end of turn")
    expire(game, "this turn", None, Rule.TURN_EFFECTS_END)
    for player in side:
        expire(game, "their next turn", player, Rule.TURN_EFFECTS_END)
    bag.settle(game, "effects ended")
    expire(game, "this turn", None, Rule.TURN_EFFECTS_END)
    state_check.check(game, turn_ending=True)
    _pass_turn(game)
    _start_turn(game)


def check(game: Game) -> None:
    for player in game.side(game.active):
        with game.acting(player):
            for card in player.in_play:
                _check_duties(game, card)


def _check_duties(game: Game, card: Card) -> None:
    if values.has(game, card, "Reckless") and not forbidding(game, card, "challenge"):
        for target in challenge.targets(game, card):
            reason = f"{card} has Reckless{granted(game, card, 'Reckless')} and can challenge {target}"
            raise Illegal(f"{reason}, so the turn can't end.", Rule.RECKLESS_MUST)
    musts = [modifier for must, modifier in values.modifiers(game, card, n.Must) if must.verb == "quest"]
    adventurous = values.has(game, card, "Adventurous")
    if not (adventurous or musts) or forbidding(game, card, "quest") or refused(quest.check, game, card):
        return
    if adventurous:
        reason = f"{card} has Adventurous{granted(game, card, 'Adventurous')} and can quest, so the turn can't end."
        raise Illegal(reason, Rule.ADVENTUROUS_MUST)
    raise Illegal(f"{card} must quest because of {musts[0]}, so the turn can't end.", Rule.CARD_BEATS_RULE)


def _pass_turn(game: Game) -> None:
    seat = game.players.index(game.active)
    for player in filter(game.active.opposes, game.players[seat + 1 :] + game.players[:seat]):
        if not player.lost:
            break
        expire(game, "until your next turn", player, Rule.LEAVE_GAME)
    game.active, game.turns, game.turn = game.side(player)[0], game.turns + 1, game.turn and game.turn + 1
    game.past, game.history = game.past + game.history, []
    game.uses.clear()
    game.changed()
    if game.side(player)[1:]:
        game.note("The team's turn begins, for all its players at once.", Rule.NEXT_TURN, Rule.SIMULTANEOUS_TURN)
    else:
        passes_left = Rule.PLAY_PASSES_LEFT if len(game.players) > 2 and not game.variant.quest else None
        game.note(f"{player.possessive} turn begins.", Rule.NEXT_TURN, passes_left)


def _start_turn(game: Game) -> None:
    side = game.side(game.active)
    for player in side:
        _ready_step(game, player)
    triggers.announce(game, [Happening("start turn", player) for player in side])
    state_check.check(game)
    for player in side:
        _set_step(game, player)
    bag.settle(game, "set step")
    if game.is_villain(game.active):
        villain.take_turn(game)
        return
    for player in side:
        _draw_step(game, player)
    bag.settle(game, "draw step")


def _ready_step(game: Game, player: Player) -> None:
    verbs = ("ready at the start of the turn", "ready")
    exerted = [card for card in player.in_play if card.exerted]
    free = [card for card in exerted if not any(prevented(game, card, verb, "ready") for verb in verbs)]
    readying = _within_limit(game, player, free)
    ink = [card for card in player.zones["inkwell"] if card.exerted]
    if what := [*map(str, readying), *[f"{len(ink)} ink"] * bool(ink)]:
        game.note(f"Ready step: {player.does('ready')} {listed(what)}.", Rule.READY_STEP)
    resources.ready(game, readying + ink, player)
    expire(game, "until your next turn", player, Rule.START_EFFECTS_END)


def _within_limit(game: Game, player: Player, cards: list[Card]) -> list[Card]:
    for trait, modifier in values.modifiers(game, player, n.ReadiesAtMost):
        characters = [card for card in cards if card.is_a("character")]
        if len(characters) > trait.characters:
            options = list(combinations(characters, trait.characters))
            picked = modifier.scope.decide("pick", options, lambda option: f"{player.does('ready')} {names(option)}")
            game.note(
                f"Only {trait.characters} of the characters can ready because of {modifier}.",
                Rule.CANT_BEATS_CAN,
                telling=True,
            )
            cards = [card for card in cards if card not in characters or card in picked]
    return cards


def _set_step(game: Game, player: Player) -> None:
    if drying := [card for card in player.in_play if card.drying and card.is_a("character")]:
        game.note(f"Set step: {names(drying)} {'is' if len(drying) == 1 else 'are'} now dry.", Rule.DRY_AT_SET)
    for card in player.in_play:
        card.drying = False
    game.changed()
    locations = [card for card in player.in_play if card.is_a("location")]
    for location, amount, (lore, rules) in [
        (c, values.stat(game, c, "lore"), arithmetic(game, c, "lore")) for c in locations
    ]:
        if amount:
            resources.gain_lore(
                game, player, amount, f" in the Set step from {location}'s {lore}", Rule.LOCATION_LORE, *rules
            )


def _draw_step(game: Game, player: Player) -> None:
    if skips := values.modifiers(game, player, n.SkipsDraw):
        game.note(f"{player.does('skip')} the Draw step because of {skips[0][1]}.", Rule.SKIP, telling=True)
    else:
        decks.draw(game, player, 1, None, Rule.DRAW_STEP)
