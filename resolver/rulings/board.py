"""One line of play for someone who plays it by hand: the state, the decision that is open, and the next actions."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from enum import unique
from typing import NamedTuple

from grammar.cards.nodes import Verb
from resolver.engine import values
from resolver.engine.actions import activate, shifting, ways
from resolver.engine.cards import Card, Player
from resolver.engine.decisions import Decision
from resolver.engine.game import Game
from resolver.engine.stops import Budget, Illegal, Incomplete
from resolver.engine.trace import Gap, Kind, Source, Step, step
from resolver.lines import entries
from resolver.lines.line import Line
from resolver.lines.runner import Paused, Runner
from resolver.lines.search import Search
from resolver.rulings.ruling import sole_names
from resolver.rulings.state import State, state_of
from resolver.situations import acting
from resolver.situations.layout import require_possible
from resolver.situations.model import Action, Settled, Situation


@unique
class Offer(Kind):
    """A turn action, as it is put to a player."""

    PLAY = "Play {cards}{?because: with {because}}"
    SHIFT = "Shift {cards} onto {others}"
    SING = "Sing {cards} with {others}"
    INK = "Ink {cards}"
    USE = "Use {source}"
    QUEST = "Quest with {cards}"
    CHALLENGE = "Challenge {others} with {cards}"
    MOVE = "Move {cards} to {others}"
    END_TURN = "End the turn"


class Pending(NamedTuple):
    decision: Decision
    options: list[tuple[Step, Settled]]


class Offered(NamedTuple):
    action: Action
    label: Step
    refusal: Step | None


class Board(NamedTuple):
    state: State
    steps: list[Step]
    # The action's index, and why it is illegal.
    illegal: tuple[int, Step] | None
    pending: Pending | None
    offers: list[Offered]
    cards: list[Card]


def play_out(situation: Situation) -> Board:
    """Plays up to the first open decision of the last action. Earlier ones take their first option."""
    runner, pending = Runner(situation), list[Pending]()
    game, last, action = runner.game, len(situation.actions) - 1, -1

    def pilot(place: int, decision: Decision, allowed: list[int]) -> int:
        if action == last >= 0 and allowed[1:]:
            said = [decision.describe(decision.options[index]) for index in allowed]
            settled = [entries.entry_for(decision, index, sole_names(situation)) for index in allowed]
            pending.append(Pending(decision, list(zip(said, settled, strict=True))))
            raise Paused
        return allowed[0]

    runner.pilot = pilot
    line = _only(runner.starts())
    require_possible(game)
    with suppress(Paused):
        while action < last and not line.is_over:
            action += 1
            line = _only(Search(runner).follow(runner.begin(line), lambda each: each.is_at_rest))
    runner.pilot, game.budget = lambda place, decision, allowed: allowed[0], Budget()
    if pending:
        game.changed()
    values.derive(game)
    illegal = (line.action, line.stop.reason) if line.stop else None
    state, steps = state_of(game), list(game.steps)
    offers = [] if pending or line.is_over else [Offered(a, label, refusal(game, a)) for a, label in turn_actions(game)]
    return Board(
        state, steps, illegal, next(iter(pending), None), offers, [c for c in acting.everything(game) if c.name]
    )


def _only(lines: list[Line]) -> Line:
    if not lines:
        raise Incomplete(Gap.CONTRADICTION)
    if lines[0].stop and not isinstance(lines[0].stop, Illegal):
        raise lines[0].stop
    return lines[0]


def refusal(game: Game, action: Action) -> Step | None:
    return acting.refusal(game, action, next((p for p in game.players if p.name == action.by), game.active))


def turn_actions(game: Game) -> Iterator[tuple[Action, Step]]:
    """Every turn action that the side whose turn it is might try, legal or not."""
    side = [] if game.is_villain(game.active) else game.side(game.active)
    for player in side:
        for action, label in _of_player(game, player):
            yield replace(action, by=player.name if side[1:] else None), label
    yield Action(Verb.END_TURN), step(Offer.END_TURN)


def _of_player(game: Game, player: Player) -> Iterator[tuple[Action, Step]]:
    for card in acting.everything(game):
        if card.owner is player and card.name and card.zone in ("hand", "discard", "under"):
            yield from _from_outside(game, card)
    for card in game.in_play:
        for ability in activate.usable(game, card):
            if card.owner.opposes(player) if activate.is_for_opponents(ability) else card.owner is player:
                use = Action(Verb.ACTIVATE, card.face.id, ability=ability.name)
                yield use, step(Offer.USE, source=Source(card, ability))
        if card.owner is player and card.is_a("character"):
            yield from _of_character(game, card)


def _from_outside(game: Game, card: Card) -> Iterator[tuple[Action, Step]]:
    play, ink, cards = Action(Verb.PLAY, card.face.id), Action(Verb.INK, card.face.id), [card]
    for permission in ways.permissions(game, card):
        yield replace(play, via=permission.name), step(Offer.PLAY, cards=cards, because=[permission.origin])
    if card.zone == "hand" or not acting.refusal(game, ink, card.owner):
        yield ink, step(Offer.INK, cards=cards)
    if card.zone != "hand":
        return
    yield play, step(Offer.PLAY, cards=cards)
    for way in ways.shift_ways(game, card):
        if way.shift and shifting.suits(game, card, way.shift, way.hosts):
            yield replace(play, shift_onto=_ids(way.hosts)), step(Offer.SHIFT, cards=cards, others=way.hosts)
    for way in ways.sing_ways(game, card):
        yield replace(play, sung_by=_ids(way.singers)), step(Offer.SING, cards=cards, others=way.singers)


def _of_character(game: Game, card: Card) -> Iterator[tuple[Action, Step]]:
    id, cards = card.face.id, [card]
    yield Action(Verb.QUEST, id), step(Offer.QUEST, cards=cards)
    for other in game.in_play:
        if other.owner.opposes(card.owner) and not other.is_a("item"):
            yield Action(Verb.CHALLENGE, id, other.face.id), step(Offer.CHALLENGE, cards=cards, others=[other])
        elif other.owner is card.owner and other.is_a("location") and other is not card.at:
            yield Action(Verb.MOVE, id, other.face.id), step(Offer.MOVE, cards=cards, others=[other])


def _ids(cards: tuple[Card, ...]) -> tuple[str, ...]:
    return tuple(card.face.id for card in cards)
