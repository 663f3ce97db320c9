"""The end of one turn and the start of the next (CR 3)."""

from __future__ import annotations

from collections.abc import Callable
from itertools import combinations

from grammar import nodes as n
from resolver.engine import bag, resources, state_check, triggers, values, zones
from resolver.engine.actions import challenge, quest
from resolver.engine.cards import Card
from resolver.engine.effects.lasting import expire
from resolver.engine.game import Game, Happening, Player
from resolver.engine.narration import arithmetic, granted, names
from resolver.engine.replacements import forbidding, prevented
from resolver.engine.rules import Rule
from resolver.engine.stops import Illegal


def end_turn(game: Game) -> None:
    check(game)
    player = game.active
    game.note(f"{player.does('end')} {player.their} turn.", Rule.DECLARE_END)
    triggers.announce(game, [Happening("end turn", player)])
    bag.settle(game, "end of turn")
    expire(game, "this turn", None, Rule.TURN_EFFECTS_END)
    expire(game, "their next turn", player, Rule.TURN_EFFECTS_END)
    bag.settle(game, "effects ended")
    expire(game, "this turn", None, Rule.TURN_EFFECTS_END)
    state_check.check(game, turn_ending=True)
    _pass_turn(game)
    start_turn(game)


def check(game: Game) -> None:
    for card in game.active.in_play:
        if values.has(game, card, "Reckless") and not forbidding(game, card, "challenge"):
            for target in game.in_play:
                if _is_legal(challenge.check, game, card, target):
                    reason = f"{card} has Reckless{granted(game, card, 'Reckless')} and can challenge {target}, so the turn can't end."
                    raise Illegal(reason, Rule.RECKLESS_MUST)
        must_quest = values.has(game, card, "Adventurous") or values.modifiers(game, card, n.Must)
        if must_quest and not forbidding(game, card, "quest") and _is_legal(quest.check, game, card):
            reason = f"{card} has Adventurous{granted(game, card, 'Adventurous')} and can quest, so the turn can't end."
            raise Illegal(reason, Rule.ADVENTUROUS_MUST)


def _is_legal(check: Callable[..., None], game: Game, *cards: Card) -> bool:
    try:
        check(game, *cards)
    except Illegal:
        return False
    return True


def _pass_turn(game: Game) -> None:
    seat = game.players.index(game.active)
    for player in game.players[seat + 1 :] + game.players[: seat + 1]:
        if not player.lost:
            break
        expire(game, "until your next turn", player, Rule.LEAVE_GAME)
    game.active, game.turns, game.turn = player, game.turns + 1, game.turn and game.turn + 1
    game.past, game.history = game.past + game.history, []
    game.uses.clear()
    game.changed()
    game.note(
        f"{player.possessive} turn begins.", Rule.NEXT_TURN, Rule.PLAY_PASSES_LEFT if len(game.players) > 2 else None
    )


def start_turn(game: Game) -> None:
    player = game.active
    _ready_step(game, player)
    _set_step(game, player)
    _draw_step(game, player)


def _ready_step(game: Game, player: Player) -> None:
    verbs = ("ready at the start of the turn", "ready")
    exerted = [card for card in player.in_play if card.exerted]
    readying = _within_limit(
        game, player, [c for c in exerted if not any(prevented(game, c, verb, "ready") for verb in verbs)]
    )
    ink = [card for card in player.zones["inkwell"] if card.exerted]
    if readying or ink:
        what = " and ".join(filter(None, [readying and names(readying), ink and f"{len(ink)} ink"]))  # type: ignore[list-item]
        game.note(f"Ready step: {player.does('ready')} {what}.", Rule.READY_STEP)
    resources.ready(game, readying + ink, player)
    expire(game, "until your next turn", player, Rule.START_EFFECTS_END)
    triggers.announce(game, [Happening("start turn", player)])
    state_check.check(game)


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
    bag.settle(game, "set step")


def _draw_step(game: Game, player: Player) -> None:
    if game.turn == 1:
        game.note("The starting player skips the first Draw step.", Rule.DRAW_STEP)
    elif skips := values.modifiers(game, player, n.SkipsDraw):
        game.note(f"{player.does('skip')} the Draw step because of {skips[0][1]}.", Rule.SKIP, telling=True)
    else:
        zones.draw(game, player, 1, None, Rule.DRAW_STEP)
    bag.settle(game, "draw step")
