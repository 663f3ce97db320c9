"""One line of play for someone who plays it by hand: the state, the decision that is open, and the next actions."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from grammar.cards import nodes as n
from grammar.cards.wording.words import capitalized
from resolver.engine.actions import activate, shifting, ways
from resolver.engine.cards import Card
from resolver.engine.decisions import Decision
from resolver.engine.game import Game, Player
from resolver.engine.narration import names
from resolver.engine.stops import Illegal, Incomplete
from resolver.rulings import settling, state, telling
from resolver.rulings.line import Line, Merged, Paused
from resolver.rulings.state import Json
from resolver.situations import acting, reading, writing
from resolver.situations.card_texts import CardTexts, NotUnderstood
from resolver.situations.layout import require_possible
from resolver.situations.model import Action, Situation
from rules_db.library import Library


def board(data: Any, library: Library, texts: CardTexts) -> Json:
    try:
        situation = reading.read(data, library, texts)
        line, pending = play_out(situation)
    except (NotUnderstood, Incomplete) as gap:
        return {"status": "incomplete", "answer": str(gap)}
    game, illegal = line.game, line.illegal
    line.on_open = None
    cards = {
        c.face.id: {"card": c.name, "owner": c.owner.name, "zone": c.zone} for c in acting.everything(game) if c.name
    }
    return state.snapshot(game) | {
        "status": "resolved",
        "steps": telling.steps(game.steps),
        "illegal": illegal
        and {"action": line.action, "reason": capitalized(illegal.reason), "rules": list(map(str, illegal.rules))},
        "pending": pending,
        "actions": [] if pending or line.is_over else [_offered(game, *each) for each in turn_actions(game)],
        "cards": cards,
    }


def play_out(situation: Situation) -> tuple[Line, Json | None]:
    """Plays up to the first open decision of the last action. Earlier ones take their first option."""
    line, pending = Line(situation), {}
    require_possible(line.game)

    def ask(decision: Decision, allowed: list[int]) -> None:
        if line.action == len(situation.actions) - 1 >= 0:
            pending.update(_question(line.game, decision, allowed))
            raise Paused

    line.on_open = ask
    with suppress(Paused, Merged):
        line.run_to(len(situation.actions) - 1)
    return line, pending or None


def _question(game: Game, decision: Decision, allowed: list[int]) -> Json:
    options = [
        {
            "label": capitalized(decision.describe(decision.options[index])),
            "decision": settling.entry_for(game, decision, index),
        }
        for index in allowed
    ]
    question = (
        "Which trigger resolves next?"
        if decision.kind == "resolve"
        else f"{capitalized(str(decision.asker))}: what happens?"
    )
    return {"question": question, "options": options}


def turn_actions(game: Game) -> Iterator[tuple[Action, str]]:
    """Every turn action that the side whose turn it is might try, legal or not, with words for it."""
    side = [] if game.is_villain(game.active) else game.side(game.active)
    for player in side:
        for action, label in _of_player(game, player):
            yield replace(action, by=player.name if side[1:] else None), label
    yield Action(n.Verb.END_TURN), "End the turn"


def _of_player(game: Game, player: Player) -> Iterator[tuple[Action, str]]:
    for card in acting.everything(game):
        if card.owner is player and card.name and card.zone in ("hand", "discard", "under"):
            yield from _from_outside(game, card)
    for card in game.in_play:
        for ability in activate.usable(game, card):
            if card.owner.opposes(player) if activate.is_for_opponents(ability) else card.owner is player:
                yield Action(n.Verb.ACTIVATE, card.face.id, ability=ability.name), f"Use {card}'s {ability.title}"
        if card.owner is player and card.is_a("character"):
            yield from _of_character(game, card)


def _from_outside(game: Game, card: Card) -> Iterator[tuple[Action, str]]:
    play = Action(n.Verb.PLAY, card.face.id)
    for permission in ways.permissions(game, card):
        yield replace(play, via=permission.name), f"Play {card} with {permission}"
    if card.zone == "hand" or not acting.refusal(game, Action(n.Verb.INK, card.face.id), card.owner):
        yield Action(n.Verb.INK, card.face.id), f"Ink {card}"
    if card.zone != "hand":
        return
    yield play, f"Play {card}"
    for way in ways.shift_ways(game, card):
        if way.shift and shifting.suits(game, card, way.shift, way.hosts):
            yield replace(play, shift_onto=_ids(way.hosts)), f"Shift {card} onto {names(way.hosts)}"
    for way in ways.sing_ways(game, card):
        yield replace(play, sung_by=_ids(way.singers)), f"Sing {card} with {names(way.singers)}"


def _of_character(game: Game, card: Card) -> Iterator[tuple[Action, str]]:
    yield Action(n.Verb.QUEST, card.face.id), f"Quest with {card}"
    for other in game.in_play:
        if other.owner.opposes(card.owner) and not other.is_a("item"):
            yield Action(n.Verb.CHALLENGE, card.face.id, other.face.id), f"Challenge {other} with {card}"
        elif other.owner is card.owner and other.is_a("location") and other is not card.at:
            yield Action(n.Verb.MOVE, card.face.id, other.face.id), f"Move {card} to {other}"


def _ids(cards: tuple[Card, ...]) -> tuple[str, ...]:
    return tuple(card.face.id for card in cards)


def refusal(game: Game, action: Action) -> Illegal | None:
    return acting.refusal(game, action, next((p for p in game.players if p.name == action.by), game.active))


def _offered(game: Game, action: Action, label: str) -> Json:
    illegal = refusal(game, action)
    return {
        "action": writing.action(action),
        "label": label,
        "card": action.card or None,
        "legal": not illegal,
        "reason": illegal and capitalized(illegal.reason),
        "rules": list(map(str, illegal.rules)) if illegal else [],
    }
