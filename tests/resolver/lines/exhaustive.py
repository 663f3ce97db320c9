"""Plain exhaustive search: every option of every decision, each line played from the start, nothing merged."""

from collections import Counter
from contextlib import suppress
from math import prod
from typing import NamedTuple

from resolver.engine import bag, durations, values
from resolver.engine.cards import UnknownNeeded
from resolver.engine.stops import Contradiction, GameOver, Stop
from resolver.lines.line import Taken
from resolver.situations import acting
from resolver.situations.layout import lay_out, require_possible

_MOST_TRIGGERS = 25


class Unsuitable(Exception):
    """The lines are too many to play, or one of them has no end."""


class Played(NamedTuple):
    made: list
    end: tuple


def every_line(situation, most):
    lines, scripts = [], [[]]
    while scripts:
        player = _Player(situation, scripts.pop())
        with suppress(Contradiction):
            lines.append(player.play())
        path = [option for option, _ in player.forks]
        for place in range(len(player.script), len(path)):
            scripts += [[*path[:place], other] for other in range(1, player.forks[place][1])]
        if max(len(lines) + len(scripts), prod(options for _, options in player.forks) // 4) > most:
            raise Unsuitable
    return lines


class _Player:
    def __init__(self, situation, script):
        self.situation, self.script, self.forks, self.made, self.action = situation, script, [], [], 0

    def play(self):
        game = lay_out(self.situation, self)
        # No known card stands in for its copy.
        likeness, game.likeness = game.likeness, lambda card: card if card.name else likeness(card)
        try:
            require_possible(game)
            with suppress(GameOver):
                for place, action in enumerate(self.situation.actions):
                    self.action = place
                    acting.take(game, action, self.situation, place)
                    self._finish(game)
        except (Stop, UnknownNeeded):
            raise Unsuitable from None
        game.changed()
        return Played(self.made, end_of(game))

    def _finish(self, game):
        for _ in range(_MOST_TRIGGERS):
            bag.go_on(game)
            if not game.holder:
                return
            own = [waiting for waiting in game.bag if waiting.scope.controller is bag.next_holder(game)]
            waiting, order = own[self._next(len(own))], bag.order(game)
            if order.options[1:]:
                self._note(order, [*map(bag.likeness, order.options)].index(bag.likeness(waiting)))
            bag.resolve(game, waiting)
        raise Unsuitable

    def _next(self, options):
        option = self.script[len(self.forks)] if len(self.forks) < len(self.script) else 0
        self.forks.append((option, options))
        return option

    def _note(self, decision, option):
        self.made.append(Taken(self.action, decision, option, decision.describe(decision.options[option])))
        return option

    def choose(self, decision):
        return self._note(decision, self._next(len(decision.options)))

    def asked_for(self, asker, nature):
        return ()


def end_of(game):
    """All that a player could see, with nothing that tells like copies apart."""
    effects = [
        (each.effect, each.amount, _target(game, each.target)) for each in game.lasting if durations.is_live(each)
    ]
    return game.winner and game.winner.name, _bunch(effects), *[_holdings(game, player) for player in game.players]


def _holdings(game, player):
    names = {zone: _bunch((card.name, card.exerted) for card in cards) for zone, cards in player.zones.items()}
    names["deck"] = tuple(_could_be(game, player.deck, card) for card in player.deck)
    names["play"] = _bunch(_in_play(game, card) for card in player.in_play)
    return player.name, player.lore, player.ink_drops, player.lost, *names.items()


def _could_be(game, deck, card):
    pile = game.piles.get(card)
    return frozenset(other.name for other in deck if game.piles.get(other) == pile) if pile else frozenset([card.name])


def _in_play(game, card):
    now, under = values.values(game, card), _bunch(under.name for under in card.under)
    state = card.damage, card.exerted, card.drying, card.at and card.at.name, under
    return card.name, *state, *now.stats.items(), _bunch(now.keywords.items())


def _target(game, target):
    return target and (target.name, hasattr(target, "face") and (target.owner.name, _in_play(game, target.on_top)))


def _bunch(things):
    return frozenset(Counter(things).items())
