"""The game state check (CR 1.8)."""

from __future__ import annotations

from grammar.cards import nodes as n
from resolver.engine import banishing, piles, values, zones
from resolver.engine.cards import Card, Player
from resolver.engine.game import Game
from resolver.engine.rules import Rule
from resolver.engine.stops import GameOver, Incomplete
from resolver.engine.sums import sum_of
from resolver.engine.trace import Did, Gap, step


def check(game: Game, turn_ending: bool = False) -> None:
    again = False
    while True:
        _check_lore(game)
        for player in game.side(game.active) if turn_ending and not again else ():
            _check_deck(game, player)
        lethal = lethally_damaged(game)
        if game.at_brink:
            _note_reprieves(game, lethal)
        for card in lethal:
            _note_lethal(game, card, again, len(lethal) > 1)
        banished = banishing.banish(game, lethal, None) if lethal else []
        for card in game.in_play:
            card.damaged_by = None
        if not lethal or (not banished and all(card.in_play for card in lethal)):
            return
        again = True


def lethally_damaged(game: Game) -> list[Card]:
    table = values.derive(game)
    return [card for card in table.in_play if card.damage >= table.cards[card].stats.get("willpower", card.damage + 1)]


def lore_needed(game: Game, player: Player) -> int:
    quest = game.variant.quest
    usual = quest.lore_to_win if quest and game.is_villain(player) else game.variant.lore_to_win
    return max([usual, *(trait.lore for trait, _ in values.modifiers(game, player, n.NeedsLore))])


def has_won(game: Game, player: Player) -> bool:
    """A team wins when each of its players has the lore."""
    return all(mate.lore >= lore_needed(game, mate) for mate in game.side(player))


def _note_reprieves(game: Game, lethal: list[Card]) -> None:
    """A condition that was met only part-way through an effect has no result."""
    for each in dict.fromkeys(game.at_brink):
        if isinstance(each, Player):
            if each.lore < game.variant.lore_to_win:
                game.note(Did.NO_LONGER_WINNING, Rule.ONLY_AT_THE_CHECK, player=each, amount=each.lore, telling=True)
        elif each.in_play and each not in lethal:
            value = sum_of(game, each, "willpower")
            game.note(
                Did.NO_LONGER_LETHAL,
                Rule.ONLY_AT_THE_CHECK,
                cards=[each],
                amount=each.damage,
                value=value,
                telling=True,
            )
    game.at_brink = ()


def _note_lethal(game: Game, card: Card, again: bool, together: bool) -> None:
    willpower = sum_of(game, card, "willpower")
    rules = Rule.LETHAL_DAMAGE, Rule.CHECK_AGAIN if again else None, Rule.CHECK_TOGETHER if together else None
    game.note(Did.LETHAL_DAMAGE, *rules, *willpower.rules, cards=[card], amount=card.damage, value=willpower, so=again)


def _check_lore(game: Game) -> None:
    if max([player.lore for player in game.players]) < game.variant.lore_to_win:
        return
    contenders = [player for player in game.in_order() if player.lore >= game.variant.lore_to_win]
    game.reads.update([(player, "lore") for player in game.players])
    winners = [player for player in contenders if has_won(game, player)]
    for player in contenders:
        if player not in winners:
            _note_no_win(game, player)
    if not winners:
        return
    side, tied = game.side(winners[0]), any(map(winners[0].opposes, winners))
    variant = Rule.VARIANT if game.variant.quest else Rule.PACK_RUSH_WIN if game.variant.reshuffles_discard else None
    totals = [step(Did.HAS_LORE, player=player, amount=player.lore) for player in side]
    game.note(
        Did.WINS, variant, Rule.WIN_BY_LORE, Rule.CHECK_TOGETHER if tied else None, whom=side, parts=totals, so=tied
    )
    game.winner = winners[0]
    raise GameOver


def _note_no_win(game: Game, player: Player) -> None:
    needed, raised = lore_needed(game, player), values.modifiers(game, player, n.NeedsLore)
    if player.lore >= needed:
        why = step(Did.TEAM_FALLS_SHORT, Rule.VARIANT, Rule.WIN_BY_LORE)
    elif raised and raised[0][0].lore == needed:
        why = step(Did.NEEDS_MORE_LORE, Rule.CARD_BEATS_RULE, Rule.WIN_BY_LORE, because=(raised[0][1].origin,))
    else:
        return
    why = why._replace(player=player, amount=player.lore, total=needed, telling=True)
    if why not in game.steps:
        game.steps.append(why)


def _check_deck(game: Game, player: Player) -> None:
    game.reads.add((player, "deck"))
    if player.deck:
        return
    if game.variant.quest:
        raise Incomplete(Gap.QUEST_EMPTY_DECK, player=player)
    if not game.variant.loses_by_empty_deck:
        rule = Rule.PACK_RUSH_DECK if game.variant.reshuffles_discard else Rule.VARIANT
        game.note(Did.SURVIVES_EMPTY_DECK, rule, player=player, telling=True)
        zones.refill(game, player)
        return
    game.note(Did.LOSES, Rule.LOSE_BY_DECK, player=player)
    player.lost = True
    game.changed()
    if len(remaining := game.in_order()) == 1:
        game.note(Did.LAST_PLAYER_WINS, Rule.LAST_PLAYER, whom=remaining)
        game.winner = remaining[0]
        raise GameOver
    _leave(game, player)


def _leave(game: Game, player: Player) -> None:
    game.note(Did.LEAVES, Rule.LEAVE_GAME, player=player)
    piles.cards_of(game, player)
    for card in [card for zone in player.zones.values() for card in zone]:
        zones.lift(game, card, "outside")
    game.bag = tuple(waiting for waiting in game.bag if waiting.scope.controller is not player)
    own = [lasting for lasting in game.lasting if lasting.scope.controller is player]
    game.end(*[each for each in own if not (isinstance(each.effect, n.Continuous) and each.effect.duration)])
