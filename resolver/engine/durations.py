"""How long an effect lasts (CR 6.1.13)."""

from __future__ import annotations

from grammar.cards import nodes as n
from resolver.engine.cards import Card, Player
from resolver.engine.game import Game, Lasting
from resolver.engine.rules import Rule
from resolver.engine.trace import Did, Step

RULES = {
    "this turn": Rule.THIS_TURN,
    "until your next turn": Rule.UNTIL,
    "their next turn": Rule.DURING,
    "this challenge": Rule.DURING,
    None: None,
}


def expire(game: Game, duration: n.Duration, whose: Player | None, rule: Rule) -> None:
    """Ends the effects of a duration, and says so of those that still applied to something."""
    game.reads.add(("lasting", duration))
    ending = [e for e in game.lasting if e.effect.duration == duration and whose in (None, e.whose)]
    if ending := [e for e in ending if duration != "their next turn" or game.turns > e.since]:
        game.end(*ending)
    for lasting in filter(is_live, ending):
        game.note(Did.EFFECT_ENDS, rule, RULES[duration], parts=[as_step(lasting)])


def is_live(lasting: Lasting) -> bool:
    if isinstance(lasting.condition, n.Exists) and n.find(lasting.condition, n.This) and lasting.scope.source.gone:
        return False
    return not (isinstance(lasting.target, Card) and lasting.target.on_top.gone)


def as_step(lasting: Lasting) -> Step:
    """What it does, to whom and for how long. The step's player is the one whose turn the duration speaks of."""
    target, effect = lasting.target, lasting.effect
    return lasting.scope.step(
        Did.LASTS,
        player=lasting.whose,
        cards=[target.on_top] if isinstance(target, Card) else (),
        whom=[target] if isinstance(target, Player) else (),
        amount=lasting.amount,
        phrase=n.While(lasting.condition, effect) if lasting.condition else effect,
    )
