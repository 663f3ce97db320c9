"""Plays one line of a scene, in which everything optional is done and each card picks what it was meant to."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from grammar.cards import nodes as n
from resolver.engine import bag
from resolver.engine.actions import activate
from resolver.engine.cards import Card, CardAbility, Player, Printed, UnknownNeeded
from resolver.engine.decisions import Decision, Nature, Weight
from resolver.engine.happenings import Happening
from resolver.engine.rules import Rule
from resolver.engine.stops import GameOver, Illegal
from resolver.engine.trace import Did, Step
from resolver.rulings.state import state_of
from resolver.scenes import seating
from resolver.scenes.end_state import end_marks
from resolver.scenes.scene import Move, Piece, Scene, Unstageable
from resolver.scenes.seating import Recast
from resolver.situations import acting
from resolver.situations.layout import lay_out, require_possible
from rules_db.errors import JudgeError

_ENDLESS_BAG = 60


class Stop(NamedTuple):
    """An illegal action or choice."""

    reason: Step
    choice: Piece | None = None


class _Halt(Exception):
    """The line goes no further."""


def without(printed: Printed, ability: CardAbility) -> Printed:
    return replace(printed, abilities=tuple(each for each in printed.abilities if each is not ability))


class Rehearsal:
    """Raises Unstageable for a board that can't exist, and lets the engine's Incomplete through."""

    def __init__(self, scene: Scene, recast: Recast | None = None) -> None:
        self.scene, self.recast = scene, recast or {}
        self.situation = seating.situation(scene, self.recast)
        self.game = lay_out(self.situation, self)
        self.pieces = {piece.id: piece for piece in scene.pieces}
        self.stop: Stop | None = None
        self.moves: list[Move] = []
        # For each move: the decisions made, and the pieces that were picked.
        self.decided: list[list[tuple[Decision, int]]] = [[]]
        self.picked: list[list[Piece]] = [[]]
        self._wishes = {piece: list(piece.wishes) for piece in scene.pieces}
        self.first_steps: list[int] = []
        self._starts: list[int] = []
        try:
            require_possible(self.game)
        except JudgeError:
            raise Unstageable from None
        self.before = state_of(self.game)
        self.decided, self.picked = [], []
        self._play()

    def _play(self) -> None:
        try:
            for move in filter(self._can_be_tried, self.scene.turns):
                self.moves.append(move)
                self.decided.append([])
                self.picked.append([])
                self._starts.append(len(self.record))
                self.first_steps.append(len(self.game.steps))
                acting.take(self.game, move.action, self.situation, len(self.moves) - 1)
                self._finish_move()
        except Illegal as illegal:
            self.stop = Stop(illegal.reason)
        except UnknownNeeded as unknown:
            raise bag.needs(unknown.card) from None
        except (GameOver, _Halt):
            pass

    def _finish_move(self) -> None:
        game = self.game
        for _ in range(_ENDLESS_BAG):
            bag.go_on(game)
            if not game.holder:
                return
            order = bag.order(game)
            bag.resolve(game, game.decide(order) if order.options[1:] else order.options[0])
        game.note(Did.LOOPS, Rule.LOOP, telling=True)
        raise _Halt

    def _can_be_tried(self, move: Move) -> bool:
        """A move is skipped in a run that leaves out its card or its ability."""
        if any(self.recast.get(piece, piece.printed) is None for piece in move.pieces):
            return False
        if move.verb not in (n.Verb.ACTIVATE, n.Verb.BOOST) or not self.recast or not move.card:
            return True
        card = self.card(move.card)
        return bool(card and any(each.name == move.ability for each in activate.usable(self.game, card)))

    def card(self, piece: Piece) -> Card | None:
        return next((card for card in acting.everything(self.game) if self.piece(card) is piece), None)

    @property
    def record(self) -> Sequence[Happening]:
        """What happened in the moves, without what the board implies of earlier in the turn."""
        return self.game.record[self.before.recorded :]

    def during(self, place: int) -> Sequence[Happening]:
        """What happened in one move."""
        return self.record[self._starts[place] : next(iter(self._starts[place + 1 :]), None)]

    def steps_beyond(self, other: Rehearsal) -> list[Step]:
        """Those that the other run doesn't have."""
        usual = {(step.gist, step.rules) for step in other.game.steps}
        return [step for step in self.game.steps if (step.gist, step.rules) not in usual]

    @cached_property
    def marks(self) -> Counter[Hashable]:
        marks = end_marks(self.game, self.piece)
        marks.update([("stop", self.moves[-1])] if self.stop else [])
        return marks

    def piece(self, thing: Card | Player | None) -> Piece | None:
        return self.pieces.get(thing.face.id) if isinstance(thing, Card) else None

    # The chooser

    def choose(self, decision: Decision) -> int:
        index = self._best(decision)
        if self.decided:
            self.decided[-1].append((decision, index))
        return index

    def asked_for(self, asker: Card | Player, nature: Nature | None) -> tuple[()]:
        return ()

    def _best(self, decision: Decision) -> int:
        options, asker = list(decision.options), self.piece(decision.asker)
        by_chance = decision.nature == "chance"
        match decision.kind:
            case "pick" if by_chance and all(card.zone == "deck" for option in options for card in option):
                # A known card coming out of a shuffled deck would be told as if it were bound to.
                return min(range(len(options)), key=lambda index: any(card.name for card in options[index]))
            case "pick" if asker and decision.nature != "order":
                return self._pick(decision, asker)
            case "may" if asker and asker.declined:
                return options.index(False)
            case "amount":
                return options.index(min(options) if by_chance else max(options))
            case "mode" if asker and asker.mode in options:
                return options.index(asker.mode)
        return 0

    def _pick(self, decision: Decision, asker: Piece) -> int:
        wishes = self._wishes[asker]

        def merit(option: Sequence[Card | Player]) -> tuple[int, ...]:
            pieces = [self.piece(thing) for thing in option]
            wished = [place for place, wish in enumerate(wishes) if wish in pieces]
            player = any(isinstance(thing, Player) and thing.name == asker.wished_player for thing in option)
            unknown = sum(isinstance(thing, Card) and not thing.name for thing in option)
            intruders = sum(bool(piece and not piece.invented and piece not in wishes) for piece in pieces)
            return player, -min(wished, default=len(wishes)), -unknown, -intruders, bool(option), len(wished)

        option = max(decision.options, key=merit)
        picked = [piece for piece in map(self.piece, option) if piece]
        if not any(piece in wishes for piece in picked):
            self._hear_refusal(decision, wishes)
        self._wishes[asker] = [wish for wish in wishes if wish not in picked]
        for this_move in self.picked[-1:]:
            this_move += picked
        return decision.options.index(option)

    def _hear_refusal(self, decision: Decision, wishes: list[Piece]) -> None:
        for wish in wishes[:1]:
            card = self.card(wish)
            refusal = decision.why_not(card) if card and card.in_play and decision.why_not else None
            if refusal and refusal.weight is Weight.FORBIDDEN:
                self.stop = Stop(refusal.reason, wish)
                raise _Halt
            if refusal and refusal.weight is Weight.MISFIT:
                self.game.steps.append(refusal.reason._replace(telling=True))


def differences(one: Rehearsal, other: Rehearsal) -> dict[Hashable, int]:
    marks, others = one.marks, other.marks
    return {key: marks[key] - others[key] for key in {**marks, **others} if marks[key] != others[key]}
