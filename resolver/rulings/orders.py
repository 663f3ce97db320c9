"""Which of two things comes first in one line of play."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from resolver.engine.cards import Player
from resolver.engine.rules import Rule
from resolver.engine.trace import Did, Step
from resolver.rulings.grounds import ENDINGS
from resolver.rulings.looks import Look
from resolver.rulings.reasons import Reason
from resolver.situations.model import Situation
from resolver.situations.question import Form, Matter, What

# Like steps with only these between them are one event, told a card at a time.
_WITHIN_AN_EVENT = (
    Did.STRIKES, Did.DEALS, Did.RESISTS, Did.TAKES_DAMAGE, Did.DAMAGE_PUT, Did.LETHAL_DAMAGE, Did.TRIGGERS,
    Did.REPLACED, Did.STRIKE_TOGETHER, Did.STACK_FOLLOWS,
)  # fmt: skip


class Order(NamedTuple):
    # Whether the question's own matter is, or can be, before the other.
    is_as_asked: bool
    # The player or the card that the earlier belongs to.
    first: str
    reasons: list[Step]
    # One player has both in the bag, and picks.
    is_free: bool = False
    is_at_once: bool = False


def timed(matter: Matter) -> Matter:
    """Abilities that trigger together have an order only as they resolve."""
    return matter._replace(what=What.RESOLVES) if matter.what is What.TRIGGERS else matter


def order_in(situation: Situation, about: Look, other: Look) -> Order | None:
    steps = about.steps
    places = {id(step): place for place, step in enumerate(steps)}
    one, two = (next((s for s in each.seen.steps if id(s) in places), None) for each in (about, other))
    if not (one and two):
        # What ends the game is before all that would have come.
        sole = one or two
        endings = [step for step in steps[places[id(sole)] :] if step.kind in ENDINGS] if sole else []
        return Order(sole is one, _doer(sole).name, endings[:1]) if sole and endings else None
    is_settled = any(entry.kind == "resolve" for action in situation.actions for entry in action.decisions)
    for taken in (each for each in about.outcome.line.taken if each.decision.kind == "resolve" and not is_settled):
        waiting = [each.scope.origin for each in taken.decision.options]
        if one.source != two.source and one.source in waiting and two.source in waiting:
            return Order(True, "", [Step(Reason.EITHER_ORDER, (Rule.BAG_RESOLVE,), taken.said.player)], is_free=True)
    first, second = sorted((one, two), key=lambda step: places[id(step)])
    between = steps[places[id(first)] : places[id(second)] + 1]
    if one is two or _is_one_event(between):
        rules = (
            (Rule.CHALLENGE_DAMAGE,) if one.kind in (Did.TAKES_DAMAGE, Did.STRIKES) and not one.source else one.rules
        )
        return Order(False, "", [Step(Reason.AT_ONCE, rules)], is_at_once=True)
    is_of_a_card = situation.question is not None and situation.question.form is Form.FIRST_CARD
    name = _name_of(first, is_of_a_card or _doer(first) is _doer(second))
    why = _why(steps, first, second)
    if situation.actions[1:] and why[0].kind is Reason.IN_ORDER and any(map(_begins_an_action, between[1:])):
        why = [Step(Reason.ONE_AT_A_TIME, (Rule.ONE_ACTION_AT_A_TIME,))]
    return Order(first is one, name, [*why, first, second])


def _begins_an_action(step: Step) -> bool:
    is_by_an_effect = step.source or Rule.PLAYED_BY_EFFECT in step.rules
    return step.kind in (Did.PLAYS, Did.SINGS, Did.INKS, Did.QUESTS, Did.CHALLENGES, Did.MOVES) and not is_by_an_effect


def _is_one_event(steps: Sequence[Step]) -> bool:
    first, last = steps[0], steps[-1]
    is_alike = (first.kind, first.source, first.so) == (last.kind, last.source, last.so)
    return is_alike and all(step.kind in _WITHIN_AN_EVENT for step in steps)


def _why(steps: Sequence[Step], first: Step, second: Step) -> list[Step]:
    turns = [s for s in steps if s.kind is Did.RESOLVES and s.source and s.source in (first.source, second.source)]
    rules = tuple(rule for step in turns[::-1] for rule in step.rules)
    if first.source == second.source and (in_turn := [step for step in steps if step.kind is Did.IN_TURN_ORDER]):
        return in_turn[:1]
    if len(turns) == 2 and turns[1].so and turns[0].player is not turns[1].player:
        return [Step(Reason.BAG_IN_TURN, (Rule.BAG_RESOLVE, *rules), turns[0].player)]
    actions = [step.source for step in steps if step.kind is Did.ACTION_RESOLVES]
    if first.source in actions and [step.source for step in turns] == [second.source]:
        return [Step(Reason.ACTION_FIRST, (Rule.TRIGGERS_WAIT,))]
    if turns and second.kind is Did.DRAWS and second.so:
        return [Step(Reason.BEFORE_THE_DRAW, (Rule.SET_STEP_BAG, Rule.START_TRIGGERS))]
    return [Step(Reason.IN_ORDER, rules, parts=[first, second])]


def _doer(step: Step) -> Player:
    return step.player or (step.whom[0] if step.whom else (step.source.card if step.source else step.cards[0]).owner)


def _name_of(first: Step, by_its_card: bool) -> str:
    card = first.source.card if first.source else first.cards[0] if first.cards else None
    return (by_its_card and card and card.name) or _doer(first).name
