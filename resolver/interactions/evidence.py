"""Whether an encounter shows an interaction.

It is played four ways: with both abilities, with each alone, and with neither. They interact where one of them
makes a different difference when the other is there. Where the guest brings no ability, it is left out instead.
"""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property
from itertools import takewhile

from grammar.cards import nodes as n
from resolver.engine.rules import Rule
from resolver.engine.trace import Step
from resolver.interactions import expectations
from resolver.interactions.encounters import Encounter
from resolver.interactions.mentions import mentions, resolves, sources, triggers
from resolver.scenes.rehearsal import Rehearsal, differences, without
from resolver.scenes.scene import Role
from resolver.scenes.seating import Recast

_IN_VIEW = ("play", "discard")
_OF_A_CHALLENGE = (n.Verb.CHALLENGE, n.Verb.BE_CHALLENGED, n.Verb.END_CHALLENGE)


class Weight(IntEnum):
    """How telling a finding is."""

    ORDINARY = 0  # not a finding
    ANY_CARD = 1  # the ability treats the guest as it does any card of its type
    ASIDE = 2  # a rule that a player may wonder about
    THIS_CARD = 3  # the ability asks for something that the guest is
    SURPRISE = 4  # a player would expect an ability to matter, and a rule says otherwise
    CLASH = 5  # one ability changes what the other does


@dataclass
class Evidence:
    encounter: Encounter
    weight: Weight
    real: Rehearsal
    # The run without the ability that the finding is about.
    control: Rehearsal
    # The marks that the two cards change only together.
    changed: list[Hashable]
    # Steps that explain it, where it takes more than the difference from the control.
    reasons: list[Step]


class _Runs:
    """The four runs, each played when it is first asked for."""

    def __init__(self, encounter: Encounter) -> None:
        lead, guest, answer = encounter.lead, encounter.guest, encounter.answer
        self._scene = encounter.scene
        self._no_lead: Recast = {lead: without(lead.printed, encounter.ability)}
        self._no_guest: Recast = {guest: answer and without(guest.printed, answer)}
        self.both = Rehearsal(self._scene)

    @cached_property
    def lead_alone(self) -> Rehearsal:
        return Rehearsal(self._scene, self._no_guest)

    @cached_property
    def guest_alone(self) -> Rehearsal:
        return Rehearsal(self._scene, self._no_lead)

    @cached_property
    def neither(self) -> Rehearsal:
        return Rehearsal(self._scene, {**self._no_lead, **self._no_guest})

    def joint_marks(self) -> list[Hashable]:
        """What the guest changes, where it changes it otherwise when the lead's ability is gone."""
        made = differences(self.both, self.lead_alone)
        anyway = differences(self.guest_alone, self.neither) if made else {}
        return [mark for mark in made if made[mark] != anyway.get(mark)]


def weigh(encounter: Encounter) -> Evidence | None:
    if not encounter.answer:
        if (weight := _weight(encounter)) is Weight.ORDINARY:
            return _below_zero(encounter)
        runs = _Runs(encounter)
        return _as_a_card(encounter, runs, weight) or _no_matter(encounter, runs)
    runs = _Runs(encounter)
    if runs.both.stop:
        return None if encounter.sets_the_board else _forbidden(encounter, runs)
    expected = expectations.unmet(encounter, runs.both)
    if encounter.sets_the_board or (expected and expected.rules[0] is Rule.KEYWORDS_STACK):
        return expected and _unmet(encounter, runs, expected)
    found = None if _is_idle(encounter, runs.both) else _clash(encounter, runs) or _surprise(encounter, runs)
    return found or (expected and _unmet(encounter, runs, expected)) or _in_the_bag_together(encounter, runs)


def _is_idle(encounter: Encounter, real: Rehearsal) -> bool:
    """The answer never came up, or is only a number in the sums of a challenge."""
    assert encounter.answer is not None
    tree = encounter.answer.tree
    if (encounter.has_resolved and not _lingers(encounter, real)) or _is_gone_before(encounter, real):
        return True
    traits = n.find(tree, n.Trait)
    role = encounter.scene.role
    if traits and all(isinstance(trait, n.Gets) for trait in traits) and not (role and _singles_out(role)):
        return any(move.verb == n.Verb.CHALLENGE for move in real.moves[encounter.prelude :]) and not _watches(tree)
    at_work = (source.ability for step in real.game.steps for source in sources(step) if source.ability)
    return isinstance(tree, n.Triggered) and all(each.name != encounter.answer.name for each in at_work)


def _is_gone_before(encounter: Encounter, real: Rehearsal) -> bool:
    """The answer took the lead's target off the table before the lead could move."""
    role, own = encounter.scene.role, [k for k, move in enumerate(real.moves) if move.card is encounter.lead]
    if not (role and role.part == "target" and own):
        return False
    earlier = (happening for place in range(own[0]) for happening in real.during(place))
    return any(h.verb == n.Verb.PUT and h.origin == "play" and real.piece(h.card) is role.piece for h in earlier)


def _lingers(encounter: Encounter, real: Rehearsal) -> bool:
    """What the answer left behind comes up in the lead's moves. A board that it merely changed is ordinary play."""
    played = len(replace(encounter.scene, moves=encounter.scene.moves[: encounter.prelude]).turns)
    if played >= len(real.moves):
        return True
    role = encounter.scene.role
    if role and any(isinstance(each, n.Valued) and each.stat in encounter.scene.nudges for each in role.filters):
        return True
    later = [step for step in real.game.steps[real.first_steps[played] :] if not step.rules[0].startswith("3.")]
    return any(mentions(step, encounter.guest_source) for step in later)


def _watches(tree: n.Ability) -> bool:
    return any(event.verb in _OF_A_CHALLENGE or event.manner for event in n.find(tree, n.Event))


def ordinary(encounter: Encounter) -> Evidence | None:
    """One card doing to the other what it would do to any."""
    if encounter.answer or encounter.is_contrived or encounter.guest not in encounter.touched:
        return None
    # That a card can be drawn, discarded or inked like any other says nothing about it.
    return _as_a_card(encounter, _Runs(encounter), Weight.ORDINARY) if encounter.guest.zone in _IN_VIEW else None


def _forbidden(encounter: Encounter, runs: _Runs) -> Evidence | None:
    """The move or the choice has to be illegal only when both abilities are there."""
    real = runs.both
    if len(real.moves) <= encounter.prelude or _stops_alike(real, runs.lead_alone):
        return None
    if _stops_alike(real, runs.guest_alone):
        return None
    # Without the answer the card has to be there to be chosen.
    if real.stop and real.stop.choice and not any(real.stop.choice in picked for picked in runs.lead_alone.picked):
        return None
    unlikely = real.stop and real.stop.choice and encounter.is_contrived
    return Evidence(encounter, Weight.ASIDE if unlikely else Weight.CLASH, real, runs.lead_alone, [], [])


def _stops_alike(one: Rehearsal, other: Rehearsal) -> bool:
    return bool(one.stop and other.stop and one.moves[-1] == other.moves[-1])


def _clash(encounter: Encounter, runs: _Runs) -> Evidence | None:
    if runs.lead_alone.stop and runs.guest_alone.stop and runs.both.moves[-1].sung_by:
        return Evidence(encounter, Weight.CLASH, runs.both, runs.lead_alone, [], [])
    if not (changed := runs.joint_marks()) or _stops_alike(runs.lead_alone, runs.neither):
        return None
    # An ability that only makes the move legal has no part in what follows from the move.
    if runs.guest_alone.stop and not runs.lead_alone.stop:
        return None
    return Evidence(encounter, Weight.CLASH, runs.both, runs.lead_alone, changed, [])


def _surprise(encounter: Encounter, runs: _Runs) -> Evidence | None:
    real = runs.both
    if runs.lead_alone.stop:
        return None
    reasons = [step for step in real.steps_beyond(runs.lead_alone) if step.telling and expectations.surprises(step)]
    if isinstance(encounter.ability.tree, n.Shift) and real.moves[-1].verb == n.Verb.END_TURN:
        # No run without the Shift gets this far, so only its own delayed trigger is looked at.
        reasons = [step for step in reasons if step in _forbidden_at_the_end(real)]
    else:
        reasons = [
            step for step in reasons if not runs.guest_alone.stop and step in real.steps_beyond(runs.guest_alone)
        ]
    if reasons:
        weight = Weight.ASIDE if reasons[0].rules[0] in (Rule.DURING, Rule.WHILE) else Weight.SURPRISE
        return Evidence(encounter, weight, real, runs.lead_alone, [], reasons[:1])
    return None


def _forbidden_at_the_end(real: Rehearsal) -> list[Step]:
    steps = takewhile(lambda step: Rule.NEXT_TURN not in step.rules, real.game.steps[real.first_steps[-1] :])
    return [step for step in steps if Rule.CANT_BEATS_CAN in step.rules]


def _unmet(encounter: Encounter, runs: _Runs, expected: Step) -> Evidence | None:
    """It is worth saying only where the lead's ability has done something."""
    changed = list(differences(runs.both, runs.guest_alone))
    if runs.guest_alone.stop or not (changed or differences(runs.lead_alone, runs.neither)):
        return None
    weight = Weight.SURPRISE if expected.telling else Weight.ASIDE
    return Evidence(encounter, weight, runs.both, runs.guest_alone, changed, [expected])


def _below_zero(encounter: Encounter) -> Evidence | None:
    weakens = any((gets.stat, gets.sign) == ("strength", -1) for gets in n.find(encounter.ability.tree, n.Gets))
    if not weakens or encounter.is_contrived:
        return None
    runs = _Runs(encounter)
    expected = expectations.of_a_negative(encounter, runs.both)
    return expected and _unmet(encounter, runs, expected)


def _in_the_bag_together(encounter: Encounter, runs: _Runs) -> Evidence | None:
    """Neither changes the other, but one move sets off both, so the order is a question."""
    real, pair = runs.both, (encounter.lead_source, encounter.guest_source)
    before = list(takewhile(lambda step: not any(resolves(step, source) for source in pair), real.game.steps))
    if not all(any(triggers(step, source) for step in before) for source in pair) or runs.neither.stop:
        return None
    return Evidence(encounter, Weight.THIS_CARD, real, runs.neither, list(differences(real, runs.neither)), [])


def _no_matter(encounter: Encounter, runs: _Runs) -> Evidence | None:
    expected = expectations.of_a_keyword(encounter, runs.both)
    return expected and Evidence(encounter, Weight.ASIDE, runs.both, runs.both, [], [expected])


def _as_a_card(encounter: Encounter, runs: _Runs, weight: Weight) -> Evidence | None:
    real, control = runs.both, runs.guest_alone
    made = differences(real, control)
    if not made or _stops_alike(real, control):
        return None
    anyway = differences(runs.lead_alone, runs.neither)
    if not (changed := [mark for mark in made if made[mark] != anyway.get(mark)]):
        return None
    if real.stop and (_stops_alike(real, runs.lead_alone) or real.stop.choice):
        return None
    forbids = real.stop and weight is Weight.ANY_CARD
    return Evidence(encounter, Weight.THIS_CARD if forbids else weight, real, control, changed, [])


def _weight(encounter: Encounter) -> Weight:
    """Of the guest's role. Being picked, or counted, as any character would be is ordinary play."""
    role = encounter.scene.role
    assert role is not None
    if _singles_out(role):
        return Weight.THIS_CARD
    if role.part in ("agent", "subject"):
        return Weight.ANY_CARD
    helps = role.piece.side == role.usual_side == encounter.lead.side
    special = role.piece.printed.type != "character" or isinstance(encounter.ability.tree, n.Keyword)
    of_a_type = any(kind.types for each in role.filters for kind in n.find(each, n.OfType))
    return Weight.ANY_CARD if helps and special and of_a_type else Weight.ORDINARY


def _singles_out(role: Role) -> bool:
    """The phrase asks for a name, a classification or a keyword."""
    phrase = n.AllOf(tuple(each for each in role.filters if not isinstance(each, n.Without | n.At | n.Under)))
    asks_for_song = any(kind.types == ("song",) for kind in n.find(phrase, n.OfType))
    return asks_for_song or any(isinstance(node, n.Named | n.Classified | n.WithKeyword) for node in n.walk(phrase))
