"""Whether the engine's verdict on a scene is one that the call could have been asking for."""

from __future__ import annotations

from resolver.calls.readings import card_sense
from resolver.calls.readings.reading import Reading
from resolver.calls.staging import Staged
from resolver.calls.told.happenings import OF_PLAYERS, PLAIN_EFFECTS
from resolver.calls.trying.runs import Run
from resolver.engine.cards import Printed
from resolver.engine.trace import Did, Kind, Why
from resolver.rulings.sightings import Reason
from resolver.rulings.verdict import Verdict
from resolver.situations.question import Form, What

_EVENTS = {*PLAIN_EFFECTS, *OF_PLAYERS, What.SEEN, What.TO_DISCARD, What.DEALS_DAMAGE} - {What.CHOSEN, What.COUNTS_AS}
# An action refused for one of these was misread, unless its legality is the question.
_MISPLACED = (
    Why.PLAYED_FROM_ELSEWHERE, Why.NOT_OWN_TURN, Why.NOT_IN_PLAY, Why.ABILITIES_NOT_IN_PLAY, Why.NOT_ACTIVE_PLAYERS,
    Why.NOT_A_SONG, Why.NOT_A_CHARACTER, Why.SINGER_NOT_OWN, Why.NO_ABILITY, Why.NOT_A_DEFENDER, Why.NOT_IN_HAND,
    Why.NO_SHIFT, Why.HOST_NOT_OWN, Why.HOST_UNFIT, Why.CANT_AFFORD_PLAY, Why.EXERTED, Why.DEFENDER_READY,
)  # fmt: skip
# With one of these, the rules themselves speak to why it doesn't happen.
_BY_THE_RULES = (
    Reason.SURVIVES, Reason.LORE_COMES_LATER, Reason.FACEDOWN, Reason.DECK_NOT_YET, Reason.NO_HAND_LIMIT,
    Reason.NOT_A_DRAW, Reason.NOT_REVEALED, Reason.ONLY_HOLDS, Did.LOCATION_LEFT,
)  # fmt: skip
_OF_THE_LIVING = (What.COUNTS_AS, What.MODIFIED, What.READIED, What.MOVED, What.HEALED)
_MISFITS = (Why.MISFIT, Why.WRONG_VALUE)
_GONE = (Why.NOT_IN_PLAY, Why.NOT_A_DEFENDER, Why.ABILITIES_NOT_IN_PLAY, Why.NOT_AMONG, Why.SINGER_NOT_OWN)


def answers(reading: Reading, staged: Staged, verdict: Verdict) -> bool:
    if not verdict.reasons:
        return False
    about, reason = reading.asked.about, verdict.reasons[0].kind
    if isinstance(reason, Why) and reason in _MISPLACED and reading.asked.form not in (Form.LEGAL, Form.CHOOSABLE):
        return False
    if reason is Why.PLAYED_FROM_ELSEWHERE and _is_played_another_way(reading, verdict):
        return False
    # An exerted card can still be chosen to be exerted, which is what "can I?" asks.
    if reason is Did.ALREADY and reading.asked.form is Form.POSSIBLE and about and about.by:
        return False
    # The "ready" of "does he ready?" was taken for his state.
    if reason is Did.ALREADY and about and about.what is What.READIED and about.card and about.card.facts:
        return False
    if about and about.what is What.BANISHED and about.card and _is_only_healed(staged.names[about.card], verdict):
        return False
    # The card that damage is to be moved to was taken for the one that it is moved from.
    hurt = staged.names[about.card] if about and about.card and about.what is What.TAKES_DAMAGE else None
    if reason is Did.UNDAMAGED and any(card.name == hurt for card in verdict.reasons[0].cards):
        return False
    if (is_meant := _is_the_mix_up_meant(reading, reason)) is not None:
        return is_meant
    if not about or verdict.amount or any(each.kind in _BY_THE_RULES for each in verdict.reasons[:2]):
        return True
    is_out_of_the_blue = about.what in _EVENTS and about.what not in card_sense.in_the_air(reading)
    is_for_want_of_a_deed = reason is Reason.UNMOVED and about.what is not What.TRIGGERS and _is_idle(reading, staged)
    return not is_out_of_the_blue and not is_for_want_of_a_deed


def _is_only_healed(name: str, verdict: Verdict) -> bool:
    """Nobody asks whether the card that damage is moved from dies of it."""
    kinds = {step.kind for step in verdict.steps if any(card.name == name for card in step.cards)}
    return not verdict.amount and Did.DAMAGE_REMOVED in kinds and kinds <= {Did.DAMAGE_REMOVED, Did.CHOOSES}


def _is_the_mix_up_meant(reading: Reading, reason: Kind) -> bool | None:
    """Players say "kill" and "discard" loosely. None, for a reason that tells of no mix-up."""
    asked = reading.asked
    card = asked.about.card if asked.about else None
    match reason:
        case Reason.NOT_BANISHED:
            is_any = not card or not (card.card or card.keywords or card.facts or card.type != "character")
            return asked.form is Form.HAPPENS and is_any
        case Reason.NOT_A_DISCARD:
            # "I play a song, do I discard it?" asks only where it goes.
            is_spent = any(deed.verb == "play" and deed.card and not deed.card.card for deed in reading.deeds)
            return asked.form is Form.HAPPENS and not card and not is_spent
        case Reason.NOT_A_QUEST:
            return not reading.cards
        case Reason.ONLY_ON_ENTERING:
            return bool(card and card.facts.get("exerted") == 0)
        case Reason.NOT_TEMPORARY | Reason.ONLY_THE_TOP:
            return True
    return None


def _is_played_another_way(reading: Reading, verdict: Verdict) -> bool:
    """Nobody asks about playing a card that is in play. From elsewhere, a card's text may be what plays it."""
    return verdict.reasons[0].cards[0].zone == "play" or any(map(_plays_by_an_effect, reading.cards))


def _plays_by_an_effect(card: Printed) -> bool:
    return any(What.PLAYED in card_sense.does(each.tree) for each in card_sense.at_work(card))


def _is_idle(reading: Reading, staged: Staged) -> bool:
    is_about_a_turn = any(deed.verb in ("start", "end_turn") for deed in reading.deeds)
    return not is_about_a_turn and not any(action.card for action in staged.situation.actions)


def goes_against_the_call(reading: Reading, run: Run) -> bool:
    """Whether it refuses an action or a choice that the call tells of, and doesn't ask about."""
    asked, reason = reading.asked, run.verdict.reasons[0].kind
    if asked.form in (Form.LEGAL, Form.CHOOSABLE, Form.POSSIBLE) or not asked.about:
        return False
    is_of_the_target = any(asked.about.card in thing.aims for thing in reading.things)
    return reason is Why.FORBIDDEN or (reason in _MISFITS and not is_of_the_target)


def is_too_frail(reading: Reading, run: Run) -> bool:
    """Whether numbers that were only filled in have banished the card whose state is asked about."""
    about, staged = reading.asked.about, run.staged
    if not about or not about.card or about.what not in _OF_THE_LIVING or not staged.open:
        return False
    if any(each.card is about.card and each.what is What.BANISHED for each in reading.told):
        return False
    dead = (card.name for step in run.verdict.steps if step.kind is Did.LETHAL_DAMAGE for card in step.cards)
    return not run.verdict.amount and staged.names[about.card] in dead


def loses_its_card(verdict: Verdict) -> bool:
    """The call has the card there to be asked about, so it wasn't so frail as to be gone."""
    return any(reason.kind in _GONE for reason in verdict.reasons[:1])


def undoes_its_cause(reading: Reading, first: Run, other: Run) -> bool:
    """The fighters that were made up to set off an ability are no use at sizes at which they don't."""
    staged = other.staged
    if not staged.filling.sizes or any(piece.id in staged.told.ids for piece in staged.open):
        return False
    caused = (deed.card for deed in reading.deeds if deed.verb == "cause" and deed.card)
    meant = {(staged.names[thing], thing.ability.name) for thing in caused if thing.ability}

    def set_off(run: Run) -> bool:
        triggers = (step.source for step in run.verdict.steps if step.kind is Did.TRIGGERS and step.source)
        return any((each.card.name, each.ability.name) in meant for each in triggers if each.ability)

    return set_off(first) and not set_off(other)
