"""The game state check (CR 1.8)."""

from __future__ import annotations

from grammar.cards import nodes as n
from grammar.cards.wording.words import capitalized, listed
from resolver.engine import banishing, decks, values
from resolver.engine.cards import Card
from resolver.engine.game import Game, Player
from resolver.engine.narration import arithmetic
from resolver.engine.rules import Rule
from resolver.engine.stops import GameOver, Incomplete


def check(game: Game, turn_ending: bool = False) -> None:
    again = False
    while True:
        _check_lore(game)
        for player in game.side(game.active) if turn_ending and not again else ():
            _check_deck(game, player)
        lethal = [card for card in game.in_play if _has_lethal_damage(game, card)]
        for card in lethal:
            _note_lethal(game, card, again, len(lethal) > 1)
        banished = banishing.banish(game, lethal, None) if lethal else []
        for card in game.in_play:
            card.damaged_by = None
        if not lethal or (not banished and all(card.in_play for card in lethal)):
            return
        again = True


def lore_needed(game: Game, player: Player) -> int:
    quest = game.variant.quest
    usual = quest.lore_to_win if quest and game.is_villain(player) else game.variant.lore_to_win
    return max([usual, *(trait.lore for trait, _ in values.modifiers(game, player, n.NeedsLore))])


def has_won(game: Game, player: Player) -> bool:
    """A team wins when each of its players has the lore."""
    return all(mate.lore >= lore_needed(game, mate) for mate in game.side(player))


def _has_lethal_damage(game: Game, card: Card) -> bool:
    willpower = values.stat(game, card, "willpower")
    return willpower is not None and card.damage >= willpower


def _note_lethal(game: Game, card: Card, again: bool, together: bool) -> None:
    willpower, rules = arithmetic(game, card, "willpower")
    text = f"Game state check{', again' * again}: {card} has {card.damage} damage and {willpower}, so it is banished."
    game.note(
        text, Rule.LETHAL_DAMAGE, Rule.CHECK_AGAIN if again else None, Rule.CHECK_TOGETHER if together else None, *rules
    )


def _check_lore(game: Game) -> None:
    contenders = [player for player in game.in_order() if player.lore >= game.variant.lore_to_win]
    winners = [player for player in contenders if has_won(game, player)]
    for player in contenders:
        if player not in winners:
            _note_no_win(game, player)
    if not winners:
        return
    first = winners[0]
    tied = any(map(first.opposes, winners))
    why = listed(f"{player.does('have')} {player.lore} lore" for player in game.side(first))
    variant = Rule.VARIANT if game.variant.quest else Rule.PACK_RUSH_WIN if game.variant.reshuffles_discard else None
    rules = variant, Rule.WIN_BY_LORE, Rule.CHECK_TOGETHER if tied else None
    _win(game, first, why + ", and results happen in turn order" * tied, *rules)


def _note_no_win(game: Game, player: Player) -> None:
    needed, raised = lore_needed(game, player), values.modifiers(game, player, n.NeedsLore)
    if player.lore >= needed:
        why, rule = "the team wins only when each of its players has enough", Rule.VARIANT
    elif raised and raised[0][0].lore == needed:
        why, rule = f"{raised[0][1]} makes it {needed} to win", Rule.CARD_BEATS_RULE
    else:
        return
    text = capitalized(f"{player.does('have')} {player.lore} lore but {why}.")
    if all(step.text != text for step in game.steps):
        game.note(text, rule, Rule.WIN_BY_LORE, telling=True)


def _check_deck(game: Game, player: Player) -> None:
    if player.deck:
        return
    if game.variant.quest:
        raise Incomplete(f"{capitalized(player.possessive)} deck is empty, and this format's rules don't cover that.")
    if not game.variant.loses_by_empty_deck:
        rule = Rule.PACK_RUSH_DECK if game.variant.reshuffles_discard else Rule.VARIANT
        game.note(f"{player.possessive} deck is empty, which doesn't lose the game in this format.", rule, telling=True)
        decks.refill(game, player)
        return
    game.note(
        f"Game state check: {player.possessive} turn ends with an empty deck, so {player.does('lose')}.",
        Rule.LOSE_BY_DECK,
    )
    player.lost = True
    if len(remaining := game.in_order()) == 1:
        _win(game, remaining[0], "no other player is left", Rule.LAST_PLAYER)
    _leave(game, player)


def _leave(game: Game, player: Player) -> None:
    game.note(f"{player.does('leave')} the game, with all {player.their} cards and waiting abilities.", Rule.LEAVE_GAME)
    for zone in player.zones.values():
        for card in zone:
            card.became = Card(card.face, "outside")
        zone.clear()
    game.bag = [waiting for waiting in game.bag if waiting.scope.controller is not player]
    game.lasting = [
        lasting
        for lasting in game.lasting
        if lasting.scope.controller is not player
        or (isinstance(lasting.effect, n.Continuous) and lasting.effect.duration)
    ]
    game.changed()


def victory(game: Game, player: Player) -> str:
    return "the team wins the game" if game.side(player)[1:] else player.does("win the game")


def _win(game: Game, player: Player, why: str, *rules: Rule | None) -> None:
    game.note(f"Game state check: {why}, so {victory(game, player)}.", *rules)
    game.winner = player
    raise GameOver
