"""Answers a situation's question from its lines of play."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import NamedTuple

from grammar.cards import nodes as n
from resolver.engine.cards import Card, Player
from resolver.engine.rules import Rule
from resolver.engine.stops import Incomplete
from resolver.engine.trace import Did, Kind, Option, Source, Step, Why
from resolver.lines.explorer import Exploration, Outcome, explore
from resolver.lines.line import Line, Taken
from resolver.rulings.sightings import Reason, Sighting, is_from, sight
from resolver.situations.acting import everything, is_called
from resolver.situations.model import Action, Situation
from resolver.situations.question import Form, Matter, Question, What

DEPENDS = "depends"
# Yes or no, a number, a player's or a card's name, or that it depends.
Value = bool | int | str


class NoVerdict(Kind):
    EARLIER_ILLEGAL = "The question doesn't come up, because an earlier action isn't legal. {parts}"
    NEVER_ARISES = "The question doesn't come up in this situation.{?parts: {parts}}"
    DIFFERS = "That differs from one card to the next. Say which is meant."
    TOO_MANY = "There are too many lines of play to answer that of them all. Settle some with `decisions`."


class Verdict(NamedTuple):
    value: Value
    # The deciding step comes first.
    reasons: Sequence[Step]
    # The steps of a line that bears it out.
    steps: Sequence[Step]
    # The decisions that it takes or, for "depends", that make the difference.
    provided: Sequence[Taken] = ()
    # What an amount came to.
    amount: int | None = None


class _Look(NamedTuple):
    outcome: Outcome
    steps: Sequence[Step]
    seen: Sighting


_UNKNOWNS = (Option.TURNS_UP, Option.UNKNOWN_CARD, Option.UNKNOWN_CARDS, Option.RANDOM)
_COMPULSIONS = (Why.MUST_CHALLENGE, Why.ADVENTUROUS, Why.MUST_QUEST)
_NO_CHOICE = (Why.NEVER_PICKED,)


def as_played(situation: Situation) -> Situation:
    """To ask whether a card can be chosen is to try choosing it."""
    question = situation.question
    if not question or question.form is not Form.CHOOSABLE:
        return situation
    *earlier, last = situation.actions
    wanted = question.about.card or question.about.player
    return replace(situation, actions=[*earlier, replace(last, choose=tuple(dict.fromkeys((*last.choose, wanted))))])


def verdict_of(situation: Situation, explored: Exploration) -> Verdict:
    """`explored` is of the situation `as_played`. Raises Incomplete where the question doesn't come up."""
    assert situation.question is not None
    if not explored.is_complete:
        raise Incomplete(NoVerdict.TOO_MANY)
    verdict = _Jury(situation, situation.question, explored).verdict()
    is_turned = situation.question.negated and isinstance(verdict.value, bool)
    return verdict._replace(value=not verdict.value) if is_turned else verdict


def in_json(value: Value) -> int | str:
    return ("no", "yes")[value] if isinstance(value, bool) else value


class _Jury:
    def __init__(self, situation: Situation, question: Question, explored: Exploration) -> None:
        self.situation, self.question, self.runner = situation, question, explored.runner
        self.last = len(situation.actions) - 1
        self.outcomes = [o for o in explored.outcomes if not o.illegal or o.illegal.action == self.last]
        if not self.outcomes:
            assert explored.outcomes[0].illegal is not None
            raise Incomplete(NoVerdict.EARLIER_ILLEGAL, parts=[explored.outcomes[0].illegal.reason])
        self.legal = [outcome for outcome in self.outcomes if not outcome.illegal]
        self.refusal = None if self.legal else next(o.illegal.reason for o in self.outcomes if o.illegal)
        if self.refusal and self.refusal.kind in _NO_CHOICE:
            raise Incomplete(NoVerdict.NEVER_ARISES, parts=[self.refusal])

    def verdict(self) -> Verdict:
        match self.question.form:
            case Form.LEGAL | Form.CHOOSABLE:
                return self._allowed()
            case Form.FORCED if not self.question.about.what:
                return self._compelled()
            case Form.ORDER | Form.FIRST:
                return self._order()
            case Form.WHO:
                return self._who()
        looks = [self._look(outcome, self.question.about) for outcome in self.legal or self.outcomes]
        if any(look.seen.amount is None for look in looks) and self.question.form is Form.AMOUNT:
            raise Incomplete(NoVerdict.DIFFERS)
        return self._amount(looks) if self.question.form is Form.AMOUNT else self._occurs(looks)

    def _look(self, outcome: Outcome, matter: Matter) -> _Look:
        position = outcome.line.position
        steps = position.steps[_steps_before(outcome.line, self.question.since) :]
        steps += (outcome.illegal.reason,) if outcome.illegal else ()
        return _Look(outcome, steps, sight(matter, self.runner.at(position), steps))

    # May it be done?

    def _allowed(self) -> Verdict:
        outcome = (self.legal or self.outcomes)[0]
        if outcome.line.action < self.last:
            raise Incomplete(NoVerdict.NEVER_ARISES)
        steps = outcome.line.position.steps[_steps_before(outcome.line, self.last) :]
        if not self.refusal:
            chosen = [step for step in steps if step.kind is Did.CHOOSES and self.question.form is Form.CHOOSABLE]
            return Verdict(True, chosen[:1] or [step for step in steps if step.kind in _PERMITS] or steps[:1], steps)
        return Verdict(False, [self.refusal], steps)

    def _compelled(self) -> Verdict:
        """An action is forced if the turn can't end in its place."""
        *earlier, asked = self.situation.actions
        passing = replace(self.situation, actions=[*earlier, Action(n.Verb.END_TURN)])
        instead = _Jury(passing, Question(Form.LEGAL), explore(passing))._allowed()
        if instead.value:
            why = [self.refusal] if self.refusal else [Step(Reason.FREE_TO_PASS, (Rule.DECLARE_END,))]
            return Verdict(False, why, instead.steps)
        reason = instead.reasons[0]
        if self.refusal or reason.kind not in _COMPULSIONS or not is_called(reason.cards[0], asked.card):
            raise Incomplete(NoVerdict.NEVER_ARISES, parts=[self.refusal or reason])
        return instead._replace(value=True)

    # Does it happen, and how much of it?

    def _occurs(self, looks: list[_Look]) -> Verdict:
        some = [look for look in looks if look.seen.amount != 0]
        none = [look for look in looks if look.seen.amount == 0]
        if not some:
            return Verdict(False, self._why_not(none[0]), none[0].steps)
        yes = Verdict(True, some[0].seen.steps, some[0].steps, amount=some[0].seen.amount)
        if not none:
            return yes
        if self.question.form is Form.FORCED:
            if not any(map(_is_a_choice, _parting(none[0], some))):
                return yes._replace(value=DEPENDS, provided=_parting(some[0], none))
            declined = [step for step in none[0].steps if step.kind in (Did.MAY, Did.CHOOSES_NONE, Did.DECIDES)]
            return Verdict(False, declined[-1:], none[0].steps, _parting(none[0], some))
        free = [look for look in some if self._is_in_own_hands(look, none)]
        best = (free or some)[0]
        value = True if free or self.question.form is Form.POSSIBLE else DEPENDS
        return Verdict(value, best.seen.steps, best.steps, _parting(best, none), best.seen.amount)

    def _amount(self, looks: list[_Look]) -> Verdict:
        if self.refusal:
            raise Incomplete(NoVerdict.NEVER_ARISES, parts=[self.refusal])
        sign = -1 if self.question.about.what is What.PAYS else 1
        best = max(looks, key=lambda look: sign * (look.seen.amount or 0))
        others, amount = [look for look in looks if look.seen.amount != best.seen.amount], best.seen.amount or 0
        value: Value = amount if self.question.number is None else amount == self.question.number
        value = value if not others or self._is_in_own_hands(best, others) else DEPENDS
        working = [step for step in best.steps if step.kind in _WORKINGS]
        reasons = [*working[-1:], *best.seen.steps] if best.seen.steps else self._why_not(best)
        return Verdict(value, reasons, best.steps, _parting(best, others), amount)

    def _is_in_own_hands(self, look: _Look, others: list[_Look]) -> bool:
        """A player's "may" and picks are taken as the question wants them, but not luck or what is put to others."""
        conditions = [*_parting(look, others), *(taken for other in others for taken in _parting(other, [look]))]
        return all(_is_a_choice(taken) and self._is_own(taken) for taken in conditions)

    def _is_own(self, taken: Taken) -> bool:
        asker, decider = taken.decision.asker, taken.said.player
        owner = asker.owner if isinstance(asker, Card) else asker
        offered = taken.decision.kind == "may" and decider and decider.name == self.question.about.player
        return not decider or decider is owner or bool(offered)

    def _why_not(self, look: _Look) -> list[Step]:
        if self.refusal:
            return [self.refusal]
        matter = self.question.about
        telling = [step for step in look.steps if step.telling or step.kind is Did.EFFECT_ENDS]
        own = [s for s in telling if any(is_called(c, matter.card) for c in s.cards) or _has_source(s, matter)]
        return [*look.seen.steps, *reversed(own or telling)] or self._texts(look)

    def _texts(self, look: _Look) -> list[Step]:
        """With nothing in the steps to say why, it lies in what the card says."""
        matter = self.question.about
        hurt = [s for s in look.steps if s.kind is Did.TAKES_DAMAGE and is_called(s.cards[0], matter.card)]
        if hurt and matter.what in (What.BANISHED, What.LEAVES_PLAY):
            return [hurt[-1].citing(Rule.LETHAL_DAMAGE)]
        cards = [c for c in everything(self.runner.at(look.outcome.line.position)) if c.face.printed]
        abilities = [Source(c, a) for c in cards for a in c.printed.abilities if a.paragraph and a.name]
        abilities += [Source(c, a) for c in cards for a in c.printed.abilities if isinstance(a.tree, n.Action)]
        told = []
        for source in (each for each in abilities if is_from(each, matter)):
            assert source.ability is not None
            tree = source.ability.tree
            idle = isinstance(tree, n.Triggered) and not any(step.source == source for step in look.steps)
            rule = Rule.TRIGGER_CONDITION if idle else Rule.STATIC if isinstance(tree, n.Static) else Rule.EFFECT
            kind = Reason.UNMOVED if idle else Reason.READS
            told.append(Step(kind, (rule,), source=source, phrase=getattr(tree, "effect", None)))
        return [step for step in told if step.phrase]

    # In what order, and by whom?

    def _order(self) -> Verdict:
        question, orders = self.question, list[Verdict]()
        for outcome in self.legal:
            one, other = (self._look(outcome, matter) for matter in (question.about, question.other))
            if one.seen.steps and other.seen.steps:
                orders.append(self._order_in(outcome, one.steps, one.seen.steps[0], other.seen.steps[0]))
        if not orders:
            raise Incomplete(NoVerdict.NEVER_ARISES)
        if question.form is Form.ORDER:
            return max(orders, key=lambda order: bool(order.value))
        return orders[0] if len({order.value for order in orders}) == 1 else orders[0]._replace(value=DEPENDS)

    def _order_in(self, outcome: Outcome, steps: Sequence[Step], one: Step, other: Step) -> Verdict:
        for taken in (taken for taken in outcome.line.taken if taken.decision.kind == "resolve"):
            waiting = [each.scope.origin for each in taken.decision.options]
            if one.source != other.source and one.source in waiting and other.source in waiting:
                why = Step(Reason.EITHER_ORDER, (Rule.BAG_RESOLVE,), player=taken.said.player)
                return Verdict(True if self.question.form is Form.ORDER else DEPENDS, [why], steps)
        places = {id(step): place for place, step in enumerate(steps)}
        if one is other or id(one) not in places or id(other) not in places:
            raise Incomplete(NoVerdict.NEVER_ARISES)
        first, second = sorted((one, other), key=lambda step: places[id(step)])
        turns = [s for s in steps if s.kind is Did.RESOLVES and s.source and s.source in (one.source, other.source)]
        why = Step(Reason.IN_ORDER, tuple(rule for step in turns[::-1] for rule in step.rules), parts=[first, second])
        value = first is one if self.question.form is Form.ORDER else _name_of(first, second)
        return Verdict(value, [why, *[step for step in steps if step.kind is Did.IN_TURN_ORDER], first, second], steps)

    def _who(self) -> Verdict:
        by = self.question.about.by
        made = [taken for outcome in self.legal for taken in outcome.line.taken if taken.decision.kind == "pick"]
        picks = [t for t in made if t.said.kind is Option.PICK and (not by or is_called(t.decision.asker, by))]
        if len({taken.said.player for taken in picks}) != 1:
            raise Incomplete(NoVerdict.NEVER_ARISES)
        said, steps = picks[0].said, self.legal[0].line.position.steps
        assert said.player and said.source and said.source.ability
        discarding = Rule.DISCARD if any(step.kind is Did.DISCARDS for step in steps) else Rule.CHOICE
        why = Step(Reason.READS, (discarding,), source=said.source, phrase=getattr(said.source.ability.tree, "effect"))  # noqa: B009
        return Verdict(said.player.name, [why], steps)


_PERMITS = (Did.RUSHES, Did.REACHES_READY, Did.REACHES_EVASIVE, Did.WARD_IN_CHALLENGE, Did.BODYGUARD_PASSED)
_WORKINGS = (Did.RESISTS, Did.FOR_EACH, Did.COMES_TO, Did.RESIST_ONLY_DEALT, Did.REPLACES_ITSELF, Did.REPLACED)


def _steps_before(line: Line, action: int) -> int:
    while line.began and line.action >= action:
        line = line.began
    return len(line.position.steps) if line.action < action else 0


def _parting(look: _Look, others: Sequence[_Look]) -> list[Taken]:
    """The decisions that lead to one outcome and to none of the others."""
    shared: set[Hashable] = {taken.said.gist for other in others for taken in other.outcome.conditions}
    own = [taken for taken in look.outcome.conditions if taken.said.gist not in shared]
    return own or list(look.outcome.conditions) if others else []


def _is_a_choice(taken: Taken) -> bool:
    supposes = taken.said.kind is Option.PICK and taken.said.phrase
    return taken.decision.nature != "chance" and taken.said.kind not in _UNKNOWNS and not supposes


def _has_source(step: Step, matter: Matter) -> bool:
    return bool(matter.by and step.source and is_from(step.source, matter))


def _name_of(first: Step, second: Step) -> str:
    """Whose the first is or, of one player's two, which card's."""

    def doer(step: Step) -> Player:
        return step.player or (step.source.card if step.source else step.cards[0]).owner

    card = first.source and first.source.card
    return doer(first).name if doer(first) is not doer(second) or not card else card.name or ""
