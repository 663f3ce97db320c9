"""Answers a situation's question from its lines of play."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from grammar.cards import nodes as n
from resolver.engine.cards import Player
from resolver.engine.rules import Rule
from resolver.engine.stops import Incomplete, OverBudget
from resolver.engine.trace import Did, Option, Source, Step, Why
from resolver.lines.explorer import Exploration, Outcome, explore
from resolver.lines.line import Taken
from resolver.rulings import absences, grounds, orders
from resolver.rulings.arising import NoVerdict, require_arises
from resolver.rulings.looks import Look, end_of, is_a_choice, is_own, look, parting, steps_since, supposing, told_apart
from resolver.rulings.permissions import excuses, why_allowed
from resolver.rulings.sightings import Reason, is_from, is_meant, plain, quoting
from resolver.situations.acting import is_called
from resolver.situations.model import Action, Situation
from resolver.situations.question import STANDING, Form, Matter, Question, What

DEPENDS = "depends"
# Yes or no, a number, a player's or a card's name, or that it depends.
Value = bool | int | str

_OF_WHOEVER_PLAYS = (What.WINS, What.LOSES, What.DRAWS, What.DISCARDS, What.GAINS_LORE, What.LOSES_LORE)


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
    # For "depends": the verdict each way, with what leads to it.
    ways: Sequence[Verdict] = ()
    # The steps in which the thing happens.
    seen: Sequence[Step] = ()
    # Of two things: the one that can't happen at all.
    fails: Matter | None = None
    # The rules that the question tests. Only a whole ruling works them out.
    turns_on: Sequence[str] = ()


_COMPULSIONS = {Why.MUST_CHALLENGE: n.Verb.CHALLENGE, Why.ADVENTUROUS: n.Verb.QUEST, Why.MUST_QUEST: n.Verb.QUEST}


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
    try:
        verdict = _Jury(situation, situation.question, explored).verdict()
    except OverBudget:
        raise Incomplete(NoVerdict.TOO_MANY) from None
    return _turned(verdict) if situation.question.negated else verdict


def in_json(value: Value) -> int | str:
    return ("no", "yes")[value] if isinstance(value, bool) else value


def _turned(verdict: Verdict) -> Verdict:
    value = not verdict.value if isinstance(verdict.value, bool) else verdict.value
    return verdict._replace(value=value, ways=list(map(_turned, verdict.ways)))


def _depends(*ways: Verdict) -> Verdict:
    return ways[0]._replace(value=DEPENDS, ways=ways)


class _Jury:
    def __init__(self, situation: Situation, question: Question, explored: Exploration) -> None:
        self.situation, self.question, self.explored, self.runner = situation, question, explored, explored.runner
        self.last = len(situation.actions) - 1
        self.outcomes = [o for o in explored.outcomes if not o.illegal or o.illegal.action == self.last]
        if not self.outcomes:
            assert explored.outcomes[0].illegal is not None
            raise Incomplete(NoVerdict.EARLIER_ILLEGAL, parts=[explored.outcomes[0].illegal.reason])
        self.legal = [outcome for outcome in self.outcomes if not outcome.illegal]
        self.refusal = None if self.legal else next(o.illegal.reason for o in self.outcomes if o.illegal)
        if self.refusal and self.refusal.kind is Why.NEVER_PICKED:
            self.refusal = self._picked_twice(self.refusal)

    def verdict(self) -> Verdict:
        match self.question.form:
            case Form.LEGAL | Form.CHOOSABLE:
                return self._allowed()
            case Form.FORCED if not self.question.about.what:
                return self._compelled()
            case Form.HAPPENS if self.question.about.what is What.CHOOSES:
                return self._is_the_chooser()
            case Form.WITHOUT:
                return self._without()
            case Form.ORDER | Form.ANY_ORDER | Form.FIRST:
                return self._order()
            case Form.BOTH:
                return self._both()
            case Form.WHO if self.question.about.what not in (None, What.CHOSEN):
                return self._whom()
            case Form.WHO:
                return self._who()
        looks = self._looks(self.question.about, self._lines())
        if self.question.form is Form.AMOUNT:
            return self._amount(looks)
        return self._occurs(looks) if self.question.number is None else self._just_so_many(looks)

    def _looks(self, about: Matter, lines: list[Outcome]) -> list[Look]:
        looks = [look(self.runner, outcome, about, self.question.since) for outcome in lines]
        self._require_reached(looks)
        is_of_the_end = about.what in (*STANDING, What.SURVIVES) or (
            self.question.negated and about.what is What.BANISHED
        )
        if self.refusal and is_of_the_end and all(each.outcome.illegal for each in looks):
            # The end that is asked about never comes, and nobody survives a challenge that can't be made.
            raise Incomplete(NoVerdict.NEVER_ARISES, parts=[self.refusal])
        require_arises(self.runner, about, looks)
        unsure = [each for each in looks if each.seen.amount is None]
        is_counted = self.question.form is Form.AMOUNT or self.question.number is not None
        if unsure and (is_counted or not unsure[0].seen.steps):
            raise Incomplete(NoVerdict.DIFFERS)
        return looks

    def _picked_twice(self, refusal: Step) -> Step:
        picked = (
            card for taken in self.outcomes[0].line.taken for card in taken.said.cards if taken.action == self.last
        )
        if self.situation.actions[-1].choose.count(refusal.word) < 2 or not any(
            is_called(c, refusal.word) for c in picked
        ):
            raise Incomplete(NoVerdict.NEVER_ARISES, parts=[refusal])
        return Step(Reason.PICKED_TWICE, (Rule.CHOICE,))

    def _lines(self, question: Question | None = None) -> list[Outcome]:
        """After an illegal choice the action is still finished (CR 1.7.7), so what else it does counts."""
        if not self.legal:
            if not (redone := [each for o in self.outcomes if o.illegal for each in o.illegal.redone or ()]):
                return self.outcomes
            return told_apart(self.runner, redone, question or self.question)
        unlucky = [o for o in self.outcomes if o.illegal and not all(map(is_a_choice, parting(o, self.legal)))]
        return [*told_apart(self.runner, self.legal, question or self.question), *unlucky]

    def _require_reached(self, looks: list[Look]) -> None:
        """A question is about the last action, unless it has been answered by the time that the game ends."""
        if all(each.outcome.line.action < self.last and not each.seen.amount for each in looks):
            raise Incomplete(NoVerdict.NEVER_ARISES, parts=looks[0].outcome.line.position.steps[-1:])

    def _is_in_own_hands(self, outcome: Outcome, others: Sequence[Outcome]) -> bool:
        """A player's "may" and picks are taken as the question wants them, but not luck or what is put to others."""
        return all(is_own(taken, self.question.about.player) for taken in _between(outcome, others))

    # May it be done?

    def _allowed(self) -> Verdict:
        reached = [outcome for outcome in self.legal if outcome.line.action == self.last]
        refused = [outcome for outcome in self.outcomes if outcome.illegal]
        if not reached and not refused:
            raise Incomplete(NoVerdict.NEVER_ARISES, parts=self.legal[0].line.position.steps[-1:])
        if not reached:
            return self._refused(refused[0])
        best = max(reached, key=lambda outcome: self._is_in_own_hands(outcome, refused))
        yes = self._permitted(best)._replace(provided=parting(best, refused))
        if self._is_in_own_hands(best, refused):
            return yes
        return _depends(yes, self._refused(refused[0])._replace(provided=parting(refused[0], reached)))

    def _refused(self, outcome: Outcome) -> Verdict:
        assert outcome.illegal is not None
        reason, about = self.refusal or outcome.illegal.reason, self.question.about
        if self.question.form is Form.CHOOSABLE:
            is_of_another = about.card and reason.cards and not any(is_meant(c, about.card) for c in reason.cards)
            is_of_a_pick = outcome.illegal.redone is not None or Rule.PAY_IN_FULL in reason.rules[1:]
            if not is_of_a_pick or (is_of_another and reason.kind is not Why.MUST_CHOOSE):
                raise Incomplete(NoVerdict.NEVER_ARISES, parts=[reason])
        return Verdict(False, [reason], steps_since(outcome.line, self.last))

    def _permitted(self, outcome: Outcome) -> Verdict:
        line, about = outcome.line, self.question.about
        steps = steps_since(line, self.last)
        if self.question.form is Form.CHOOSABLE:
            return Verdict(True, self._fitting(outcome, about.card or about.player), steps)
        assert line.began is not None
        return Verdict(True, why_allowed(self.runner.at(line.began.position), line.began.position.steps, steps), steps)

    def _fitting(self, outcome: Outcome, wanted: str) -> list[Step]:
        by = self.question.about.by
        made = [taken.said for taken in outcome.line.taken if taken.action == self.last and taken.said.source]
        picks = [said for said in made if any(is_called(each, wanted) for each in said.cards or said.whom)]
        if not (picks := [said for said in picks if said.source and (not by or is_called(said.source.card, by))]):
            raise Incomplete(NoVerdict.NEVER_ARISES)
        assert picks[0].source is not None
        return [quoting(Reason.READS, picks[0].source, Rule.LIMITER, Rule.CHOICE)]

    def _compelled(self) -> Verdict:
        """An action is forced if the turn can't end in its place."""
        *earlier, asked = self.situation.actions
        passing = replace(self.situation, actions=[*earlier, Action(n.Verb.END_TURN)])
        jury = _Jury(passing, Question(Form.LEGAL), explore(passing))
        instead = jury._allowed()
        if instead.value is True:
            began = jury.legal[0].line.began or jury.runner.laid_out
            excused = [why for why in excuses(jury.runner.at(began.position)) if is_meant(why.cards[0], asked.card)]
            free = Step(Reason.FREE_TO_PASS, (Rule.DECLARE_END,))
            return Verdict(False, [*excused, self.refusal or free], instead.steps)
        reason = instead.reasons[0]
        compels = _COMPULSIONS.get(reason.kind) if isinstance(reason.kind, Why) else None
        if self.refusal or instead.ways or compels is not asked.verb or not is_meant(reason.cards[0], asked.card):
            raise Incomplete(NoVerdict.NEVER_ARISES, parts=[self.refusal or reason])
        return instead._replace(value=True)

    # Does it happen, and how much of it?

    def _occurs(self, looks: list[Look]) -> Verdict:
        some = [each for each in looks if each.seen.amount != 0]
        none = [each for each in looks if each.seen.amount == 0]
        if self.question.form is Form.FORCED:
            return self._forced(some, none)
        if not some:
            return self._found(none[0], [])
        against = _outcomes(none)
        best = max(some, key=lambda each: self._is_in_own_hands(each.outcome, against))
        is_open = self.question.form is Form.POSSIBLE and all(map(is_a_choice, _between(best.outcome, against)))
        if is_open or self._is_in_own_hands(best.outcome, against):
            return self._found(best, none)
        return self._either(best, some, none)

    def _just_so_many(self, looks: list[Look]) -> Verdict:
        fitting = [each for each in looks if each.seen.amount == self.question.number]
        others = [each for each in looks if each.seen.amount != self.question.number]
        if self.refusal or not any(each.seen.amount for each in looks):
            raise Incomplete(NoVerdict.NEVER_ARISES, parts=[self.refusal] if self.refusal else [])
        if not fitting:
            no = self._found(max(others, key=lambda each: each.seen.amount or 0), [])
            texts = [step for step in no.reasons if step.kind is Reason.READS]
            return no._replace(value=False, reasons=[*texts, *no.reasons])
        best = max(fitting, key=lambda each: self._is_in_own_hands(each.outcome, _outcomes(others)))
        if not self._is_in_own_hands(best.outcome, _outcomes(others)):
            raise Incomplete(NoVerdict.NEVER_ARISES)
        return self._found(best, others)._replace(value=True)

    def _both(self) -> Verdict:
        """Whether one line has the two."""
        lines, matters = self._lines(), (self.question.about, self.question.other)
        ones, twos = (self._looks(matter, lines) for matter in matters)
        for matter, looks in zip(matters, (ones, twos), strict=True):
            if all(each.seen.amount == 0 for each in looks):
                alone = _Jury(self.situation, Question(Form.HAPPENS, matter), self.explored)
                return alone._found(looks[0], [])._replace(fails=matter)
        some = [one for one, two in zip(ones, twos, strict=True) if 0 not in (one.seen.amount, two.seen.amount)]
        none = [one for one in ones if not any(one is each for each in some)]
        if not some:
            texts = [step.source for one in ones for step in one.seen.steps if step.source]
            why = [quoting(Reason.ONLY_ONE, source, Rule.EITHER, Rule.CHOICE) for source in texts[:1]]
            return Verdict(False, why, ones[0].steps)
        best = max(some, key=lambda each: self._is_in_own_hands(each.outcome, _outcomes(none)))
        if not self._is_in_own_hands(best.outcome, _outcomes(none)):
            raise Incomplete(NoVerdict.NEVER_ARISES)
        return self._found(best, none)

    def _without(self) -> Verdict:
        """Whether one line has the first and not the second."""
        lines, matters = self._lines(), (self.question.about, self.question.other)
        ones, twos = (self._looks(matter, lines) for matter in matters)
        if self.refusal or not all(any(each.seen.amount != 0 for each in looks) for looks in (ones, twos)):
            raise Incomplete(NoVerdict.NEVER_ARISES, parts=[self.refusal] if self.refusal else [])
        free = [one for one, two in zip(ones, twos, strict=True) if one.seen.amount != 0 and two.seen.amount == 0]
        others = [one for one in ones if not any(one is each for each in free)]
        causes = [step.source for two in twos for step in two.seen.steps if step.source][:1]
        if not free:
            why = [quoting(Reason.NO_MAY, cause, Rule.EFFECT, Rule.SEQUENTIAL) for cause in causes]
            return Verdict(False, why, ones[0].steps)
        if not self._is_in_own_hands(free[0].outcome, _outcomes(others)):
            raise Incomplete(NoVerdict.NEVER_ARISES)
        return Verdict(True, [quoting(Reason.OPTIONAL, cause, Rule.MAY) for cause in causes], free[0].steps)

    def _either(self, best: Look, some: list[Look], none: list[Look]) -> Verdict:
        ways = [(seen, self._found(seen, others)) for seen, others in ((best, none), (_nearest(best, none), some))]
        return _depends(*[way._replace(provided=supposing(seen.outcome, way.provided)) for seen, way in ways])

    def _forced(self, some: list[Look], none: list[Look]) -> Verdict:
        if not none:
            yes = self._found(some[0], [])
            musts = [s for s in yes.steps if s.kind is Why.MUST_CHOOSE]
            texts = [
                s._replace(kind=Reason.NO_MAY, rules=(Rule.EFFECT,)) for s in yes.reasons if s.kind is Reason.READS
            ]
            return yes._replace(reasons=[*musts, *texts, *yes.reasons])
        if not some:
            no = self._found(none[0], [])
            return no._replace(reasons=[*no.reasons, *[step for step in no.steps if step.kind is Did.CHOOSES]])
        player = self.question.about.player or self._doer(some[0])
        free = [each for each in none if all(_is_made_by(t, player) for t in parting(each.outcome, _outcomes(some)))]
        # Declining can end just as a line does in which the offer never comes.
        offers = [[t for t in each.outcome.conditions if _takes_up(t) and _is_made_by(t, player)] for each in some]
        if not free and not all(offers):
            return self._either(some[0], some, none)
        way_out = parting(free[0].outcome, _outcomes(some)) if free else offers[0]
        rule = Rule.MAY if any(taken.decision.kind == "may" for taken in way_out) else Rule.CHOICE
        texts = [quoting(Reason.OPTIONAL, t.said.source, rule) for t in way_out if t.said.source]
        return Verdict(False, texts, (free or none)[0].steps, way_out if free else ())

    def _doer(self, seen: Look) -> str:
        step = seen.seen.steps[0] if seen.seen.steps else None
        doer = step and (step.player or (step.source and step.source.card.owner))
        return doer.name if isinstance(doer, Player) else ""

    def _found(self, seen: Look, others: list[Look]) -> Verdict:
        """What one line shows, and the decisions that part it from the others."""
        game, about, is_so = end_of(self.runner, seen), self.question.about, seen.seen.amount != 0
        reasons = (grounds.why_so if is_so else grounds.why_not)(game, about, seen)
        if not is_so and about.what is What.DRAWS and self.question.form is Form.HAPPENS and about.by:
            reasons = [*absences.not_a_draw(about, seen.steps), *reasons]
        if refusal := (self.refusal or (seen.outcome.illegal and seen.outcome.illegal.reason)):
            reasons = reasons if is_so else [refusal]
        provided = parting(seen.outcome, _outcomes(others))
        return Verdict(is_so, reasons, seen.steps, provided, seen.seen.amount, seen=seen.seen.steps)

    def _amount(self, looks: list[Look]) -> Verdict:
        if self.refusal:
            raise Incomplete(NoVerdict.NEVER_ARISES, parts=[self.refusal])
        sign, number = -1 if self.question.about.what is What.PAYS else 1, self.question.number

        def found(seen: Look) -> Verdict:
            verdict = self._found(seen, [each for each in looks if each.seen.amount != seen.seen.amount])
            return verdict._replace(value=(verdict.amount or 0) if number is None else verdict.amount == number)

        best = max(looks, key=lambda each: sign * (each.seen.amount or 0))
        others = [each for each in looks if each.seen.amount != best.seen.amount]
        is_never_it = number is not None and all(each.seen.amount != number for each in looks)
        if is_never_it or self._is_in_own_hands(best.outcome, _outcomes(others)):
            return found(best)
        return _depends(found(best), found(_nearest(best, others)))

    # In what order, and by whom?

    def _order(self) -> Verdict:
        question = self.question
        question = question._replace(about=orders.timed(question.about), other=orders.timed(question.other))
        found = []
        for outcome in self._lines(question) if self.legal else ():
            one, other = (look(self.runner, outcome, each, question.since) for each in (question.about, question.other))
            if order := orders.order_in(self.situation, one, other):
                found.append((outcome, order, one.steps))
        if not found:
            raise Incomplete(NoVerdict.NEVER_ARISES, parts=[self.refusal] if self.refusal else [])
        verdicts = []
        for outcome, order, steps in found:
            if order.is_at_once and question.form is Form.FIRST:
                raise Incomplete(NoVerdict.NEVER_ARISES, parts=order.reasons[:1])
            values: dict[Form, Value] = {Form.ORDER: order.is_as_asked, Form.ANY_ORDER: order.is_free}
            value = values.get(question.form, DEPENDS if order.is_free else order.first)
            others = [each for each, unlike, _ in found if unlike.is_as_asked != order.is_as_asked]
            verdicts.append(Verdict(value, order.reasons, steps, () if order.is_free else parting(outcome, others)))
        if question.form is not Form.FIRST:
            return max(verdicts, key=lambda verdict: bool(verdict.value))
        ways = list({verdict.value: verdict for verdict in verdicts}.values())
        return next((way for way in ways if way.value == DEPENDS), _depends(*ways) if ways[1:] else ways[0])

    def _whom(self) -> Verdict:
        """The one player, or the one card in play, to whom it happens."""
        about, seats = self.question.about, self.situation.seats
        if about.what in _OF_WHOEVER_PLAYS:
            each = {seat.name: about._replace(player=seat.name) for seat in seats}
        else:
            cards = [entry.printed.full_name for seat in seats for entry in seat.zones["play"] if entry.printed]
            each = {name: about._replace(card=name) for name in cards}
        found = {}
        for name, matter in each.items():
            with suppress(Incomplete):
                question = self.question._replace(form=Form.HAPPENS, about=matter)
                found[name] = _Jury(self.situation, question, self.explored).verdict()
        some = [(name, verdict) for name, verdict in found.items() if verdict.value]
        if len(some) != 1 or some[0][1].value is not True or some[0][1].provided:
            raise Incomplete(NoVerdict.NEVER_ARISES)
        return some[0][1]._replace(value=some[0][0])

    def _is_the_chooser(self) -> Verdict:
        about = self.question.about
        asking = self.question._replace(form=Form.WHO, about=about._replace(what=What.CHOSEN, player=""))
        who = _Jury(self.situation, asking, self.explored).verdict()
        return who._replace(value=who.value == about.player, amount=1)

    def _who(self) -> Verdict:
        about = plain(self.question.about)
        made = [(o, t) for o in self.legal for t in o.line.taken if is_a_choice(t) and t.action >= self.question.since]
        asked = [(o, t.said) for o, t in made if t.said.player and t.said.source and is_from(t.said.source, about)]
        # To pick a card matters more than to pick the player, or to take up a "may".
        picks = [(outcome, said) for outcome, said in asked if said.kind is Option.PICK and said.cards]
        if about.word:
            picks = [(outcome, said) for outcome, said in asked if said.kind is Option.MODE]
        elif about.player:
            picks = [(outcome, said) for outcome, said in picks if said.cards[0].owner.name == about.player]
        else:
            picks = picks or asked
        if len({said.player for _, said in picks}) != 1:
            raise Incomplete(NoVerdict.NEVER_ARISES)
        outcome, said = picks[0]
        assert said.player is not None and isinstance(said.source, Source)
        steps = outcome.line.position.steps
        discards = any(step.kind is Did.DISCARDS and step.player is said.player for step in steps)
        why = quoting(Reason.READS, said.source, Rule.DISCARD if discards else Rule.CHOICE)
        return Verdict(said.player.name, [why], steps)


def _outcomes(looks: Sequence[Look]) -> list[Outcome]:
    return [each.outcome for each in looks]


def _between(outcome: Outcome, others: Sequence[Outcome]) -> list[Taken]:
    return [*parting(outcome, others), *(taken for other in others for taken in parting(other, [outcome]))]


def _nearest(one: Look, others: list[Look]) -> Look:
    """Of the lines that differ from it, one that does so by what the asker can't help."""
    return min(others, key=lambda other: sum(map(is_a_choice, parting(other.outcome, [one.outcome]))))


def _takes_up(taken: Taken) -> bool:
    return taken.decision.kind == "may" and taken.said.so


def _is_made_by(taken: Taken, player: str) -> bool:
    decider = taken.said.player
    return is_a_choice(taken) and (not decider or player in ("", decider.name))
