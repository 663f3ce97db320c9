"""A "no" or a number that tells only of how the table was filled in. It is no answer to the call."""

from __future__ import annotations

from grammar.cards import nodes as n
from resolver.calls.readings import card_sense
from resolver.calls.readings.aims import aims
from resolver.calls.readings.reading import Happening, Reading, Thing
from resolver.calls.trying.runs import Run
from resolver.engine.trace import Did, Step, Why
from resolver.rulings.reasons import Reason
from resolver.rulings.signs import HURT, sources
from resolver.situations.question import STANDING, Form, What

_OF_WHAT_FOLLOWS = (Form.HAPPENS, Form.AMOUNT, Form.POSSIBLE, Form.FORCED)
_OF_EACH_CARD = (What.BANISHED, What.HEALED, What.EXERTED, What.READIED, What.TO_HAND, What.TO_DECK, What.TO_INKWELL)
# That none of these happens, where nothing is done, says nothing of a text that does them.
_DONE_BY_A_DEED = (What.SAVES, What.TO_DECK, What.TO_INKWELL, What.TO_HAND, What.TAKES_DAMAGE, What.DEALS_DAMAGE)
# The text found nothing to work on.
_WANTS = (
    Did.CONDITION_UNMET, Did.FOR_EACH, Did.ALREADY, Did.UNDAMAGED, Did.NONE_FITS, Did.NONE_IN_PLAY_FITS,
    Why.MISFIT, Why.NOT_AMONG,
)  # fmt: skip


def is_empty(reading: Reading, run: Run) -> bool:
    about, verdict = reading.asked.about, run.verdict
    is_no = isinstance(verdict.value, int) and not verdict.amount and not verdict.seen
    if reading.asked.form is Form.CHOOSABLE:
        is_unfit = verdict.value == reading.asked.negated and verdict.reasons[0].kind in _WANTS
        return is_unfit and isinstance(reading.asked.chosen, Thing) and bool(sole_card(reading))
    if reading.asked.form is Form.FORCED and verdict.reasons[0].kind is Reason.OPTIONAL:
        # The way out is a choice that a made-up card gives.
        told = set(run.staged.names.values())
        return all(each.card.name not in told for step in verdict.reasons for each in sources(step))
    if reading.asked.form is Form.AMOUNT and verdict.amount:
        return _counts_only_extras(reading, run) or _sweeps_only_extras(reading, run)
    if not about or not is_no or reading.asked.form not in _OF_WHAT_FOLLOWS or about.what in STANDING:
        return False
    if not run.staged.situation.actions and about.what in _DONE_BY_A_DEED and verdict.reasons[0].kind is Reason.READS:
        return True
    is_unfilled = _is_yet_to_come(reading, about, run) or _is_for_want(reading, about, run)
    is_unfilled = is_unfilled or _spends_its_witness(reading, run)
    return is_unfilled or _spares_an_extra(about, run) or _is_of_a_token_effect(reading, run)


def _is_yet_to_come(reading: Reading, about: Happening, run: Run) -> bool:
    """The scene stops before a delayed or floating ability has had its chance."""
    at_work = [each.ability.tree for step in run.verdict.steps for each in sources(step) if each.ability]
    waiting = [later for tree in at_work for later in n.find(tree, n.Later) if about.what in card_sense.does(later)]
    if not waiting or not (actions := run.staged.situation.actions):
        return False
    is_of_the_end = all(later.trigger.event.verb is n.Verb.END_TURN for later in waiting)
    goes_on = any(each.verb is n.Verb.END_TURN for each in actions) or (reading.deeds[1:] and not is_of_the_end)
    return not goes_on and not any(step.kind is Did.LETHAL_DAMAGE for step in run.verdict.steps)


def _is_for_want(reading: Reading, about: Happening, run: Run) -> bool:
    """The call tells of one card and nothing else, and that card's text found nothing on the table to work on."""
    if not (named := sole_card(reading)) or not named.card:
        return False
    reason = run.verdict.reasons[0]
    is_promised = about.what in card_sense.card_does(named.card)
    is_of_itself = about.card is named and about.what not in card_sense.does_to_itself(named.card)
    return reason.kind in _WANTS and is_promised and not is_of_itself and not _is_settled_by_the_deed(reading, reason)


def _spends_its_witness(reading: Reading, run: Run) -> bool:
    """The stand-in that is told of to meet a condition was picked first, for want of another target."""
    if run.verdict.reasons[0].kind is not Did.CONDITION_UNMET or any(thing.aims for thing in reading.things):
        return False
    is_sole = len(reading.deeds) == 1 and not reading.taken and not any(thing.facts for thing in reading.things)
    told = {name for thing, name in run.staged.names.items() if not thing.card and thing.classifications}
    picked = (card.name for step in run.verdict.steps if step.kind is Did.CHOOSES for card in step.cards)
    return is_sole and not told.isdisjoint(picked)


def _counts_only_extras(reading: Reading, run: Run) -> bool:
    """The amount is worked out from cards of which the call says nothing."""
    reason = run.verdict.reasons[0]
    if reason.kind not in (Did.FOR_EACH, Did.COMES_TO) or not (named := sole_card(reading)) or not named.card:
        return False
    values = (each for ability in named.card.abilities for each in n.find(ability.tree, n.Value))
    is_told = reading.things[1:] or any(deed.singers is not None or deed.drops for deed in reading.deeds)
    return not is_told and not any(isinstance(each.cards, n.This) for each in values)


def _sweeps_only_extras(reading: Reading, run: Run) -> bool:
    """How many cards a text reaches that is for all of them is how many were filled in."""
    about, named = reading.asked.about, sole_card(reading)
    if not about or about.card or about.what not in _OF_EACH_CARD or not named or not named.card:
        return False
    is_for_all = any(aim.cards.pick == "all" for each in named.card.abilities for aim in aims(each.tree))
    return is_for_all and any(card.name in run.staged.extras for step in run.verdict.seen for card in step.cards)


def sole_card(reading: Reading) -> Thing | None:
    """Where the call tells of one card, one deed and at most a target, and says nothing of any of them."""
    named = [thing for thing in reading.things if thing.card]
    is_silent = not (reading.counts or reading.closed or reading.absent or reading.told or reading.deeds[1:])
    is_sole = len(named) == 1 and is_silent and all(_is_bare(thing, named[0]) for thing in reading.things)
    return named[0] if is_sole and not reading.company else None


def _is_bare(thing: Thing, named: Thing) -> bool:
    """A stand-in is, if it is no more than what the named card's text asks for."""
    is_described = thing.facts or thing.keywords or thing.classifications or thing.lacks or thing.is_plain
    if is_described or thing.at or thing.beneath or thing.zone not in ("", "play") or thing.count > 1:
        return False
    if thing is named:
        return thing not in thing.aims
    phrases = [aim for each in (named.card.abilities if named.card else ()) for aim in aims(each.tree)]
    unfit = "other" if thing.side == named.side else "own"
    fitting = (aim for aim in phrases if thing.type in aim.types and aim.whose != unfit)
    return thing in named.aims and any(thing.zone in ("", aim.zone) for aim in fitting)


def _is_settled_by_the_deed(reading: Reading, reason: Step) -> bool:
    """To tell of a deed is to tell how it is done, and in whose turn."""
    trees = [each.ability.tree for each in sources(reason) if each.ability]
    is_of_the_manner = any(isinstance(node, n.PlayedWith | n.Turn) for tree in trees for node in n.walk(tree))
    is_told = any(deed.verb != "cause" for deed in reading.deeds)
    return is_told and is_of_the_manner and reason.kind is Did.CONDITION_UNMET


def _spares_an_extra(about: Happening, run: Run) -> bool:
    """Whether damage banishes anything is left to the Willpower of a card that the call doesn't speak of."""
    hurt = {card.name for step in run.verdict.steps if step.kind in HURT and step.source for card in step.cards[:1]}
    return about.what is What.BANISHED and not about.card and bool(hurt) and hurt <= set(run.staged.extras)


def _is_of_a_token_effect(reading: Reading, run: Run) -> bool:
    """The call doesn't say what a card does, so it was made to do next to nothing. It may well do what is awaited."""
    reason = run.verdict.reasons[0]
    is_vague = any(
        each.what is What.AFFECTED and each.by and not (each.by.card or each.by.does) for each in reading.taken
    )
    awaited = {event.verb for each in sources(reason) if each.ability for event in n.find(each.ability.tree, n.Event)}
    return is_vague and reason.kind is Reason.UNMOVED and n.Verb.BE_BANISHED in awaited
