"""Takes a situation's action in a game: finds the cards that it names, and calls the turn action."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, combinations, islice, product
from typing import Any, NamedTuple

from grammar.cards.nodes import Verb
from grammar.cards.wording.words import listed
from resolver.engine import zones
from resolver.engine.actions import activate, challenge, ink, move, play, quest, turn
from resolver.engine.cards import Card, CardAbility, Face, Player
from resolver.engine.decisions import Decision
from resolver.engine.game import Game
from resolver.engine.rules import Rule
from resolver.engine.stops import Illegal, refused
from resolver.engine.trace import Assumed, Option, Step, Why, step
from resolver.situations.model import Action, Situation
from rules_db.errors import JudgeError

_MAX_TRIES = 200
FROM_HAND = (Verb.PLAY, Verb.INK)
_PROCEDURES: dict[Verb, tuple[Callable[..., Any], Callable[..., None]]] = {
    Verb.QUEST: (quest.check, quest.quest),
    Verb.CHALLENGE: (challenge.check, challenge.challenge),
    Verb.MOVE: (move.check, move.move),
    Verb.INK: (ink.check, ink.ink),
    Verb.END_TURN: (turn.check, turn.end_turn),
}


class Prepared(NamedTuple):
    """A legal turn action on particular cards."""

    cast: tuple[Card, ...]
    take: Callable[[], None]


def everything(game: Game) -> list[Card]:
    """Every card, but for the unknown ones that aren't under another."""
    cards: list[Card] = []
    for player in game.players:
        for zone in player.zones.values():
            for card in zone:
                if card.name:
                    cards += (card, *card.under)
    return cards


def is_called(thing: Card | Player, name: str | None) -> bool:
    return thing.name == name or (isinstance(thing, Card) and thing.face.id == name)


def spare_id(place: int) -> str:
    """Of the unlisted card that an action may need."""
    return f"x{place + 1}"


def take(game: Game, action: Action, situation: Situation, place: int) -> None:
    """Begins it. What is left waits on the game's agenda."""
    taker = _taker(game, action)
    if taker is not game.active:
        game.changed()
    game.active, game.drops_first = taker, action.drops
    if action.drops > taker.ink_drops:
        raise Illegal(Why.SHORT_OF_DROPS, Rule.INK_DROPS, player=taker, amount=taker.ink_drops)
    _add_unlisted(game, action, situation, place)
    found = _meant(game, _prepared(game, action))
    _assume_dry(game, action, found.cast, situation)
    found.take()


def refusal(game: Game, action: Action, player: Player) -> Step | None:
    with game.acting(player):
        return refused(_prepared, game, action)


def _taker(game: Game, action: Action) -> Player:
    """Of a team, the player who is named, or else the first who can take the action, or else whose card it is."""
    if not game.active.in_team:
        return game.active
    side = [player for player in game.side(game.active) if action.by in (None, player.name)] or [game.active]
    if not side[1:]:
        return side[0]
    owners = [card.owner for card in everything(game) if is_called(card, action.card) and card.owner in side]
    return next((player for player in [*owners, *side] if not refusal(game, action, player)), [*owners, *side][0])


def _prepared(game: Game, action: Action) -> list[Prepared]:
    """Where a name fits several copies, each one for which the action is legal."""
    found, refusals = [], []
    for cast in _casts(game, action):
        try:
            found.append(Prepared(cast, _checked(game, action, cast)))
        except Illegal as illegal:
            refusals.append(illegal)
    if not found:
        raise refusals[0] if refusals else Illegal(Why.COUNTED_TWICE, Rule.PAY_IN_FULL)
    return found


def _meant(game: Game, found: list[Prepared]) -> Prepared:
    if not found[1:]:
        return found[0]
    certain = set.intersection(*[set(each.cast) for each in found])
    by_copies = {tuple(card for card in each.cast if card not in certain): each for each in found}
    decision = Decision("pick", game.active, None, list(by_copies), lambda o: step(Option.COPY, cards=o), nature="copy")
    return by_copies[game.decide(decision)]


def _casts(game: Game, action: Action) -> Iterator[tuple[Card, ...]]:
    """The unlike ways to take the action's names for cards, with no card twice in a cost."""
    if action.verb is Verb.END_TURN:
        yield ()
        return
    cards = everything(game)
    game.budget.spend(20 + len(cards))
    copies = partial(_copies, game, cards)
    actors = copies(action.card, "hand" if action.verb in FROM_HAND else "play", True)
    if not (actors[1:] or action.other or action.shift_onto or action.sung_by):
        yield from zip(actors)
        return
    roles: list[list[tuple[Card, ...]]] = [[(card,) for card in actors]]
    if action.other:
        roles.append([(card,) for card in copies(action.other, "play", action.verb is not Verb.CHALLENGE)])
    others = action.shift_onto + action.sung_by
    for name in dict.fromkeys(others):
        able_first = sorted(copies(name, "play", True), key=lambda c: bool(action.sung_by) and (c.exerted or c.drying))
        roles.append(list(islice(combinations(able_first, others.count(name)), _MAX_TRIES)))
    wanted, seen = game.chooser.asked_for(game.active, "copy"), set()
    for groups in islice(product(*roles), _MAX_TRIES):
        cast = tuple(chain(*groups))
        likeness = tuple(game.likeness(c) if c.zone == "play" else c.name for c in cast)
        is_new = likeness not in seen or any(card.face.id in wanted for card in cast)
        if is_new and len(set(cast[1:])) == len(cast[1:]):
            seen.add(likeness)
            yield cast


def _copies(game: Game, everywhere: list[Card], name: str, zone: str, mine: bool) -> list[Card]:
    """The cards of that name on the right side and in the right zone, or failing that the nearest thing."""
    cards = [card for card in everywhere if name in (card.name, card.face.id)]
    if not cards:
        raise Illegal(Why.NO_SUCH_CARD, Rule.ILLEGAL_ACTION, word=name)
    if not cards[1:] and cards[0].zone != "under":
        return cards
    ranks = [((c.owner is game.active) == mine, c.zone == zone, c.zone != "play" or zone == "play") for c in cards]
    top_rank = max(ranks)
    best = [card for card, rank in zip(cards, ranks, strict=True) if rank == top_rank]
    # An id follows a stack: once a card is shifted onto, it means the card on top.
    if zone == "play" and best[0].zone == "under" and best[0].face.id == name:
        return [card for card in game.in_play if best[0] in card.under]
    return best


def _checked(game: Game, action: Action, cast: Sequence[Card]) -> Callable[[], None]:
    """The procedure that takes the action, if it is legal."""
    if action.verb is Verb.PLAY:
        card, *others = cast
        ways = play.announced(
            game, card, others[: len(action.shift_onto)], others[len(action.shift_onto) :], action.via
        )
        return partial(play.play, game, card, ways)
    if action.verb in (Verb.ACTIVATE, Verb.BOOST):
        ability = _ability(game, cast[0], "Boost" if action.verb is Verb.BOOST else action.ability)
        activate.check(game, cast[0], ability)
        return partial(activate.activate, game, cast[0], ability)
    check, procedure = _PROCEDURES[action.verb]
    check(game, *cast)
    return partial(procedure, game, *cast)


def _ability(game: Game, card: Card, name: str | None) -> CardAbility:
    if not card.in_play:
        raise Illegal(Why.ABILITIES_NOT_IN_PLAY, Rule.ACTIVATED, Rule.ABILITIES_IN_PLAY, cards=[card])
    usable = activate.usable(game, card)
    if name:
        fits = [ability for ability in usable if play.same_name(name, ability.name)]
    else:
        fits = [ability for ability in usable if ability.name != "Boost"] or usable
    if not fits:
        rules = Rule.BOOST if name == "Boost" else Rule.ACTIVATED, Rule.SHIFT_EFFECTS if card.under else None
        raise Illegal(Why.NO_ABILITY, *rules, cards=[card], word=name or "")
    if len({ability.name for ability in fits}) > 1:
        raise JudgeError(
            f"{card.name} has several abilities. Say which with `ability`: {listed((a.title for a in fits), 'or')}."
        )
    return min(fits, key=lambda ability: game.used(card, ability.identity))


def _add_unlisted(game: Game, action: Action, situation: Situation, place: int) -> None:
    """A card that is played again but was never listed is another copy from the hand."""
    player = game.active
    printed = situation.unlisted.get((player.name, action.card)) if action.verb in FROM_HAND else None
    if not printed:
        return
    game.assume(Assumed.IN_HAND, player=player, word=action.card)
    if not action.via and not any(card.name == action.card for card in player.hand):
        face = Face(player, spare_id(place), printed, action.card)
        zones.add(game, player, "hand", [Card(face, "hand")])


def _assume_dry(game: Game, action: Action, cast: Sequence[Card], situation: Situation) -> None:
    for card in cast if action.verb is not Verb.MOVE and not game.turns else ():
        if card.in_play and card.owner is game.active and card.is_a("character") and not card.involved:
            entry = next((e for seat in situation.seats for e in seat.zones["play"] if e.id == card.face.id), None)
            if entry and "drying" not in entry.stated:
                game.assume(Assumed.DRY, cards=[card])
