"""Does it happen, can it, must it, and how much of it?"""

from __future__ import annotations

from resolver.engine.cards import Player
from resolver.engine.rules import Rule
from resolver.engine.stops import Incomplete
from resolver.engine.trace import Did, Option, Why
from resolver.lines.explorer import Outcome
from resolver.lines.line import Taken
from resolver.rulings.arising import NoVerdict
from resolver.rulings.jury import Jury, Verdict, between, depends, outcomes_of
from resolver.rulings.looks import Look, is_a_choice, is_own, parting, supposing
from resolver.rulings.reasons import Reason, quoting
from resolver.rulings.signs import is_meant
from resolver.situations.question import Form, Question, What

_LINES_FOR_A_REASON = 3


def occurs(jury: Jury, looks: list[Look]) -> Verdict:
    some = [each for each in looks if each.seen.amount != 0]
    none = [each for each in looks if each.seen.amount == 0]
    if jury.question.form is Form.FORCED:
        return _forced(jury, some, none)
    if not some:
        # It is so in every line, but not every line shows why.
        found = (jury.found(each, []) for each in none[:_LINES_FOR_A_REASON])
        no = next((each for each in found if each.reasons), None) or jury.found(none[0], [])
        # There was no card to reveal.
        if jury.question.about.what in (What.REVEALS, What.SEES) and jury.question.about.by and not no.reasons:
            raise Incomplete(NoVerdict.NEVER_ARISES)
        return no
    against = outcomes_of(none)
    best = max(some, key=lambda each: jury.is_in_own_hands(each.outcome, against))
    is_open = jury.question.form is Form.POSSIBLE and all(map(_can_go_either_way, between(best.outcome, against)))
    is_up_to_them = jury.is_in_own_hands(best.outcome, against) or _fails_only_if_declined(jury, against)
    if is_open or (is_up_to_them and not _is_a_price(jury, best, against)):
        return jury.found(best, none)
    return _either(jury, best, some, none)


def _fails_only_if_declined(jury: Jury, against: list[Outcome]) -> bool:
    """Luck that comes up only once an offer is taken doesn't matter, if the thing happens however it falls."""
    decisions = [taken for outcome in against for taken in outcome.conditions]
    is_declined = all(taken.decision.kind == "may" and not taken.said.so for taken in decisions)
    return bool(decisions) and is_declined and all(is_own(taken, jury.question.about.player) for taken in decisions)


def _is_a_price(jury: Jury, best: Look, against: list[Outcome]) -> bool:
    """As in "banish her or return another character". Nobody can be taken to want the one or the other."""
    about = jury.question.about
    options = (taken.said.source for taken in parting(best.outcome, against) if taken.decision.kind == "mode")
    is_its_own = bool(about.card) and any(source and is_meant(source.card, about.card) for source in options)
    return jury.question.form is Form.HAPPENS and about.what is What.BANISHED and is_its_own


def _can_go_either_way(taken: Taken) -> bool:
    """Unlike what an unknown card is, which is already so or not."""
    return is_a_choice(taken) or taken.said.kind is Option.RANDOM


def just_so_many(jury: Jury, looks: list[Look]) -> Verdict:
    fitting = [each for each in looks if each.seen.amount == jury.question.number]
    others = [each for each in looks if each.seen.amount != jury.question.number]
    if jury.refusal or not any(each.seen.amount for each in looks):
        raise Incomplete(NoVerdict.NEVER_ARISES, parts=[jury.refusal] if jury.refusal else [])
    if not fitting:
        no = jury.found(max(others, key=lambda each: each.seen.amount or 0), [])
        texts = [step for step in no.reasons if step.kind is Reason.READS]
        return no._replace(value=False, reasons=[*texts, *no.reasons])
    best = max(fitting, key=lambda each: jury.is_in_own_hands(each.outcome, outcomes_of(others)))
    if not jury.is_in_own_hands(best.outcome, outcomes_of(others)):
        raise Incomplete(NoVerdict.NEVER_ARISES)
    return jury.found(best, others)._replace(value=True)


def both(jury: Jury) -> Verdict:
    """Whether one line has the two."""
    lines, matters = jury.lines(), (jury.question.about, jury.question.other)
    ones, twos = (jury.looks(matter, lines) for matter in matters)
    for matter, looks in zip(matters, (ones, twos), strict=True):
        if all(each.seen.amount == 0 for each in looks):
            alone = Jury(jury.situation, Question(Form.HAPPENS, matter), jury.explored)
            return alone.found(looks[0], [])._replace(fails=matter)
    some = [one for one, two in zip(ones, twos, strict=True) if 0 not in (one.seen.amount, two.seen.amount)]
    none = [one for one in ones if not any(one is each for each in some)]
    if not some:
        texts = [step.source for one in ones for step in one.seen.steps if step.source]
        why = [quoting(Reason.ONLY_ONE, source, Rule.EITHER, Rule.CHOICE) for source in texts[:1]]
        return Verdict(False, why, ones[0].steps)
    best = max(some, key=lambda each: jury.is_in_own_hands(each.outcome, outcomes_of(none)))
    if not jury.is_in_own_hands(best.outcome, outcomes_of(none)):
        raise Incomplete(NoVerdict.NEVER_ARISES)
    return jury.found(best, none)


def without(jury: Jury) -> Verdict:
    """Whether one line has the first and not the second."""
    lines, matters = jury.lines(), (jury.question.about, jury.question.other)
    ones, twos = (jury.looks(matter, lines) for matter in matters)
    if jury.refusal or not all(any(each.seen.amount != 0 for each in looks) for looks in (ones, twos)):
        raise Incomplete(NoVerdict.NEVER_ARISES, parts=[jury.refusal] if jury.refusal else [])
    free = [one for one, two in zip(ones, twos, strict=True) if one.seen.amount != 0 and two.seen.amount == 0]
    others = [one for one in ones if not any(one is each for each in free)]
    causes = [step.source for each in (*twos, *ones) for step in each.seen.steps if step.source][:1]
    if not free:
        why = [quoting(Reason.NO_MAY, cause, Rule.EFFECT, Rule.SEQUENTIAL) for cause in causes]
        return Verdict(False, why, ones[0].steps)
    if not jury.is_in_own_hands(free[0].outcome, outcomes_of(others)):
        raise Incomplete(NoVerdict.NEVER_ARISES)
    return Verdict(True, [quoting(Reason.OPTIONAL, cause, Rule.MAY) for cause in causes], free[0].steps)


def _either(jury: Jury, best: Look, some: list[Look], none: list[Look]) -> Verdict:
    ways = [(seen, jury.found(seen, others)) for seen, others in ((best, none), (_nearest(best, none), some))]
    return depends(*[way._replace(provided=supposing(seen.outcome, way.provided)) for seen, way in ways])


def _forced(jury: Jury, some: list[Look], none: list[Look]) -> Verdict:
    if not none:
        yes = jury.found(some[0], [])
        musts = [s for s in yes.steps if s.kind is Why.MUST_CHOOSE]
        texts = [s._replace(kind=Reason.NO_MAY, rules=(Rule.EFFECT,)) for s in yes.reasons if s.kind is Reason.READS]
        return yes._replace(reasons=[*musts, *texts, *yes.reasons])
    if not some:
        no = jury.found(none[0], [])
        return no._replace(reasons=[*no.reasons, *[step for step in no.steps if step.kind is Did.CHOOSES]])
    players = _doers(jury, some[0])
    free = [each for each in none if all(_is_made_by(t, players) for t in parting(each.outcome, outcomes_of(some)))]
    # Declining can end just as a line does in which the offer never comes.
    offers = [[t for t in each.outcome.conditions if _takes_up(t) and _is_made_by(t, players)] for each in some]
    if not free and not all(offers):
        return _either(jury, some[0], some, none)
    way_out = parting(free[0].outcome, outcomes_of(some)) if free else offers[0]
    rule = Rule.MAY if any(taken.decision.kind == "may" for taken in way_out) else Rule.CHOICE
    texts = [quoting(Reason.OPTIONAL, t.said.source, rule) for t in way_out if t.said.source]
    return Verdict(False, texts, (free or none)[0].steps, way_out if free else ())


def _doers(jury: Jury, seen: Look) -> set[str]:
    """Whose duty it would be. A card that is banished and then inked is inked by the last step's player."""
    about = jury.question.about
    if about.player or not seen.seen.steps:
        return {about.player} - {""}
    step = seen.seen.steps[-1 if about.card else 0]
    doers = [each for each in (step.player, step.source and step.source.card.owner) if isinstance(each, Player)]
    # Cards are moved by whoever's text picks them, whosever they are.
    return {each.name for each in (doers if step.kind is Did.GOES and not about.card else doers[:1])}


def amount(jury: Jury, looks: list[Look]) -> Verdict:
    if jury.refusal:
        raise Incomplete(NoVerdict.NEVER_ARISES, parts=[jury.refusal])
    sign, number = -1 if jury.question.about.what is What.PAYS else 1, jury.question.number

    def found(seen: Look) -> Verdict:
        verdict = jury.found(seen, [each for each in looks if each.seen.amount != seen.seen.amount])
        return verdict._replace(value=(verdict.amount or 0) if number is None else verdict.amount == number)

    best = max(looks, key=lambda each: sign * (each.seen.amount or 0))
    others = [each for each in looks if each.seen.amount != best.seen.amount]
    is_never_it = number is not None and all(each.seen.amount != number for each in looks)
    if is_never_it or jury.is_in_own_hands(best.outcome, outcomes_of(others)):
        return found(best)
    return depends(found(best), found(_nearest(best, others)))


def _nearest(one: Look, others: list[Look]) -> Look:
    """Of the lines that differ from it, one that does so by what the asker can't help."""
    return min(others, key=lambda other: sum(map(is_a_choice, parting(other.outcome, [one.outcome]))))


def _takes_up(taken: Taken) -> bool:
    return taken.decision.kind == "may" and taken.said.so


def _is_made_by(taken: Taken, players: set[str]) -> bool:
    decider = taken.said.player
    return is_a_choice(taken) and (not decider or not players or decider.name in players)
