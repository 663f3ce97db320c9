"""Takes a situation's action in a game: finds the cards that it names, and calls the turn action."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, combinations, islice, product
from typing import Any, NamedTuple

from grammar.cards import nodes as n
from grammar.cards.wording.words import listed
from resolver.engine.actions import activate, challenge, ink, move, play, quest, turn
from resolver.engine.cards import Card, CardAbility, Face
from resolver.engine.game import Game, Player
from resolver.engine.rules import Rule
from resolver.engine.stops import Illegal, refused
from resolver.situations.model import Action, Situation
from rules_db.errors import JudgeError

_MAX_TRIES = 200


class Prepared(NamedTuple):
    """A turn action on particular cards."""

    check: Callable[[], Any]
    take: Callable[[], None]
    cast: Sequence[Card] = ()


def everything(game: Game) -> Iterator[Card]:
    for player in game.players:
        for zone in player.zones.values():
            for card in zone:
                yield card
                yield from card.under


def is_called(thing: Card | Player, name: str | None) -> bool:
    return thing.name == name or (isinstance(thing, Card) and thing.face.id == name)


def take(game: Game, action: Action, situation: Situation) -> None:
    game.active, game.drops_first = _taker(game, action), action.drops
    if action.drops > game.active.ink_drops:
        raise Illegal(f"{game.active.does('have')} only {game.active.ink_drops} ink drops to spend.", Rule.INK_DROPS)
    _draw_unlisted(game, action, situation)
    found = prepared(game, action)
    _note_assumptions(game, action, found.cast, situation)
    found.take()
    game.drops_first = 0


def _taker(game: Game, action: Action) -> Player:
    """Of a team, the player who is named, or else the first who can take the action, or else whose card it is."""
    side = [player for player in game.side(game.active) if action.by in (None, player.name)] or [game.active]
    if not side[1:]:
        return side[0]
    owners = [card.owner for card in everything(game) if is_called(card, action.card) and card.owner in side]
    return next((player for player in [*owners, *side] if not refusal(game, action, player)), [*owners, *side][0])


def refusal(game: Game, action: Action, player: Player) -> Illegal | None:
    with game.acting(player):
        return refused(prepared, game, action)


def prepared(game: Game, action: Action) -> Prepared:
    """Where a name fits several copies, the action is taken with the first for which it is legal."""
    if action.verb is n.Verb.END_TURN:
        turn.check(game)
        return Prepared(partial(turn.check, game), partial(turn.end_turn, game))
    casts = list(islice(_casts(game, action), _MAX_TRIES))
    if not casts:
        raise Illegal("One card can't count twice toward a cost.", Rule.PAY_IN_FULL)
    refusals = []
    for cast in casts:
        try:
            (found := _on(game, action, cast)).check()
        except Illegal as illegal:
            refusals.append(illegal)
        else:
            return found._replace(cast=cast)
    raise refusals[0]


def _casts(game: Game, action: Action) -> Iterator[tuple[Card, ...]]:
    """The ways to take the action's names for cards, with no card twice in a cost."""
    zone = "hand" if action.verb in (n.Verb.PLAY, n.Verb.INK) else "play"
    roles: list[Iterator[tuple[Card, ...]]] = [combinations(_copies(game, action.card, zone, mine=True), 1)]
    if action.other:
        roles.append(combinations(_copies(game, action.other, "play", mine=action.verb is not n.Verb.CHALLENGE), 1))
    for name, times in Counter((*action.shift_onto, *action.sung_by)).items():
        copies = _copies(game, name, "play", mine=True)
        if action.sung_by:
            copies.sort(key=lambda card: card.exerted or card.drying)
        roles.append(islice(combinations(copies, times), _MAX_TRIES))
    casts = (tuple(chain(*groups)) for groups in product(*roles))
    return (cast for cast in casts if len(set(cast[1:])) == len(cast[1:]))


def _copies(game: Game, name: str, zone: str, mine: bool) -> list[Card]:
    """The cards of that name on the right side and in the right zone, or failing that the nearest thing."""
    cards = [card for card in everything(game) if is_called(card, name)]
    if not cards:
        raise Illegal(f"{name} isn't a card in the game.", Rule.ILLEGAL_ACTION)
    ranks = {
        card: ((card.owner is game.active) == mine, card.zone == zone, card.zone != "play" or zone == "play")
        for card in cards
    }
    best = [card for card in cards if ranks[card] == max(ranks.values())]
    # An id follows a stack: once a card is shifted onto, it means the card on top.
    if zone == "play" and best[0].zone == "under" and best[0].face.id == name:
        return [card for card in game.in_play if best[0] in card.under]
    return best


def _on(game: Game, action: Action, cast: Sequence[Card]) -> Prepared:
    card, *others = cast
    if action.verb is n.Verb.PLAY:
        way = game, card, others[: len(action.shift_onto)], others[len(action.shift_onto) :], action.via
        return Prepared(partial(play.chosen_way, *way), partial(play.play, *way))
    if action.verb in (n.Verb.ACTIVATE, n.Verb.BOOST):
        ability = _ability(game, card, "Boost" if action.verb is n.Verb.BOOST else action.ability)
        return Prepared(partial(activate.check, game, card, ability), partial(activate.activate, game, card, ability))
    module: Any = {n.Verb.QUEST: quest, n.Verb.CHALLENGE: challenge, n.Verb.MOVE: move, n.Verb.INK: ink}[action.verb]
    return Prepared(partial(module.check, game, *cast), partial(getattr(module, action.verb), game, *cast))


def _ability(game: Game, card: Card, name: str | None) -> CardAbility:
    if not card.in_play:
        raise Illegal(f"{card} isn't in play, so its abilities can't be used.", Rule.ACTIVATED, Rule.ABILITIES_IN_PLAY)
    usable = activate.usable(game, card)
    if name:
        fits = [ability for ability in usable if play.same_name(name, ability.name)]
    else:
        fits = [ability for ability in usable if ability.name != "Boost"] or usable
    if not fits:
        rule = Rule.BOOST if name == "Boost" else Rule.ACTIVATED
        raise Illegal(
            f"{card} has no {name or 'activated'} ability to use.", rule, *[Rule.SHIFT_EFFECTS] * bool(card.under)
        )
    if len({ability.name for ability in fits}) > 1:
        raise JudgeError(
            f"{card.name} has several abilities. Say which with `ability`: {listed((a.title for a in fits), 'or')}."
        )
    return min(fits, key=lambda ability: game.used(card, ability))


def _draw_unlisted(game: Game, action: Action, situation: Situation) -> None:
    """A card that is played again but was never listed is another copy from the hand."""
    player = game.active
    printed = situation.unlisted.get((player.name, action.card)) if action.verb in (n.Verb.PLAY, n.Verb.INK) else None
    if not printed:
        return
    game.assume(f"{action.card} was in {player.possessive} hand.")
    if not action.via and not any(card.name == action.card for card in player.hand):
        player.hand.append(Card(Face(printed, player, f"x{len(game.past) + len(game.history)}", action.card), "hand"))
        game.changed()


def _note_assumptions(game: Game, action: Action, cast: Sequence[Card], situation: Situation) -> None:
    for card in (
        card for card in cast if card.in_play and card.name in (action.card, action.other, *action.shift_onto)
    ):
        copies = [copy for copy in card.owner.in_play if copy.name == card.name]
        if len({(c.damage, c.exerted, c.drying, c.at, len(c.under)) for c in copies}) > 1:
            game.assume(f"Of the copies of {card.name}, the one with id {card.face.id} is meant.")
    acting = [
        card
        for card in cast
        if card.in_play and card.owner is game.active and card.is_a("character") and not card.involved
    ]
    for card in acting if action.verb is not n.Verb.MOVE and not game.turns else ():
        entry = next((e for seat in situation.seats for e in seat.zones["play"] if e.id == card.face.id), None)
        if entry and "drying" not in entry.stated:
            game.assume(f"{card} is dry.")
