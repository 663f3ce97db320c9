"""Plays seeded random games with real decks, and checks what must hold after every action."""

from collections import Counter
from random import Random

from grammar.cards import nodes as n
from resolver.engine import values
from resolver.engine.stops import Budget
from resolver.lines.entries import entry_for
from resolver.lines.runner import Runner
from resolver.lines.search import Search
from resolver.payloads import state
from resolver.rulings import board
from resolver.rulings.state import state_of
from resolver.rulings.words import Words
from resolver.situations import acting, reading, writing

WEIGHTS = {n.Verb.END_TURN: 0.3, n.Verb.MOVE: 0.3, n.Verb.QUEST: 0.4, n.Verb.INK: 0.2}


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
    """The situation of a random game with every decision settled, and its end: the state and the steps."""
    rng = Random(seed)
    data = new_game(judge.library.cards(), rng, seed)
    situation = reading.read(data, judge.library, judge._texts)
    runner = Runner(situation)
    runner.pilot = lambda place, decision, allowed: allowed[0] if rng.random() < 0.5 else rng.choice(allowed)
    [line] = runner.starts()
    game, cards = runner.game, census(runner.game)
    while len(situation.actions) < actions and not line.is_over:
        game.budget = Budget()
        legal = [action for action, _ in board.turn_actions(game) if not board.refusal(game, action)]
        situation.actions.append(rng.choices(legal, [WEIGHTS.get(a.verb, 2) for a in legal])[0])
        [line] = Search(runner).follow(runner.begin(line), lambda each: each.is_at_rest)
        check(runner.at(line.position), line, cards)
    data["actions"] = [writing.action(action) | {"decisions": []} for action in situation.actions]
    for taken in line.taken:
        data["actions"][taken.action]["decisions"].append(writing.decision(entry_for(taken.decision, taken.option, ())))
    return data, state.state(Words(), state_of(game)) | {"steps": state.steps(Words(), game.steps)}


def census(game):
    return Counter(card.face for card in acting.everything(game))


def derived(game):
    table = values.derive(game)
    sizes = {target: [(m.trait, m.scope.source, m.amount) for m in each] for target, each in table.modifiers.items()}
    return list(table.in_play), table.cards, sizes


def check(game, line, cards):
    assert not line.stop, f"an action that was offered as legal was refused: {Words().sentence(line.stop.reason)}"
    kept = derived(game)
    game.changed()
    assert kept == derived(game), "the derived values were stale"
    staying = Counter({face: 1 for face in cards if not face.owner.lost or game.winner})
    assert census(game) & staying == staying and max(census(game).values()) == 1, "a card was lost or duplicated"
    assert all(player.lore >= 0 and player.ink_drops >= 0 for player in game.players)
    assert all(step.rules for step in game.steps), "a step cites no rule"
    if not line.is_over:
        assert not game.bag and not game.pending and not game.challenge
        assert all(card.printed.type != "action" for player in game.players for card in player.zones["play"])
        for card in game.in_play:
            willpower = values.stat(game, card, "willpower")
            assert willpower is None or 0 <= card.damage < willpower, f"{card} survived lethal damage"
            assert card.at is None or card.at.in_play
