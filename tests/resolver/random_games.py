"""Plays seeded random games with real decks, and checks what must hold after every action."""

from collections import Counter
from random import Random

from grammar.cards import nodes as n
from resolver.engine import values
from resolver.rulings import board, state
from resolver.rulings.line import Line
from resolver.situations import acting, reading, writing

WEIGHTS = {n.Verb.END_TURN: 0.3, n.Verb.MOVE: 0.3, n.Verb.QUEST: 0.4, n.Verb.INK: 0.2}


class RandomLine(Line):
    def __init__(self, situation, rng):
        super().__init__(situation)
        self.rng = rng

    def _allowed(self, decision):
        allowed = super()._allowed(decision)
        return [allowed[0] if self.rng.random() < 0.5 else self.rng.choice(allowed)]


def new_game(pool, rng, seed):
    players = {}
    for name in ("me", "opp", "third")[: rng.choice((2, 2, 2, 3))]:
        inks = set(rng.sample(sorted({ink for card in pool for ink in card.inks}), 2))
        deck = [card.full_name for card in rng.sample([c for c in pool if set(c.inks) <= inks], 30)] * 2
        rng.shuffle(deck)
        # Ink to start with, so that expensive cards are played too.
        players[name] = {"hand": deck[:12], "deck": deck[12:], "ink": 8, "ink_drops": 2}
    return {"players": players, "turn": 1, "seed": seed}


def play(judge, seed, actions):
    """The situation of a random game with every decision settled, and the state in which it ends."""
    rng = Random(seed)
    data = new_game(judge.library.cards(), rng, seed)
    situation = reading.read(data, judge.library, judge._texts)
    line = RandomLine(situation, rng)
    cards = census(line.game)
    while len(situation.actions) < actions and not line.is_over:
        legal = [action for action, _ in board.turn_actions(line.game) if not board.refusal(line.game, action)]
        weights = [WEIGHTS.get(a.verb, 2) for a in legal]
        situation.actions.append(rng.choices(legal, weights)[0])
        line.advance()
        check(line, cards)
    taken = [[t.entry for t in line.taken if t.action == i] for i in range(len(situation.actions))]
    data["actions"] = [writing.action(a) | {"decisions": d} for a, d in zip(situation.actions, taken, strict=True)]
    return data, state.snapshot(line.game), line.game.steps


def census(game):
    return Counter(card.face for card in acting.everything(game))


def check(line, cards):
    game = line.game
    assert not line.illegal, f"an action that was offered as legal was refused: {line.illegal}"
    staying = Counter({face: 1 for face in cards if not face.owner.lost or game.winner})
    assert census(game) & staying == staying and max(census(game).values()) == 1, "a card was lost or duplicated"
    assert all(player.lore >= 0 and player.ink_drops >= 0 for player in game.players)
    assert all(step.rules for step in game.steps[line.first_step :]), "a step cites no rule"
    if not line.is_over:
        assert not game.bag and not game.pending and not game.challenge
        assert all(card.printed.type != "action" for player in game.players for card in player.zones["play"])
        for card in game.in_play:
            willpower = values.stat(game, card, "willpower")
            assert willpower is None or 0 <= card.damage < willpower, f"{card} survived lethal damage"
            assert card.at is None or card.at.in_play
