"""Whether an encounter shows an interaction.

It is played four ways: with both abilities, with each alone, and with neither. They interact where one of them
makes a different difference when the other is there. Where the guest brings no ability, it is left out instead.
"""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass
from enum import IntEnum

from grammar import nodes as n
from resolver.engine.game import Step
from resolver.interactions import expectations
from resolver.interactions.encounters import Encounter
from resolver.staging.layout import Recast
from resolver.staging.rehearsal import Rehearsal, differences, without
from resolver.staging.scene import Role


class Weight(IntEnum):
    """How telling a finding is."""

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


def weigh(encounter: Encounter) -> Evidence | None:
    if not encounter.answer and not _is_telling(encounter.scene.role):
        return None
    real = Rehearsal(encounter.scene)
    if real.stop and len(real.moves) <= encounter.prelude:
        return None
    no_lead: Recast = {encounter.lead: without(encounter.lead.printed, encounter.ability)}
    if not encounter.answer:
        return _as_a_card(encounter, real, no_lead)
    no_guest: Recast = {encounter.guest: without(encounter.guest.printed, encounter.answer)}
    lead_alone = Rehearsal(encounter.scene, no_guest)
    made, expected = differences(real, lead_alone), expectations.unmet(encounter, real)
    reasons = [step for step in _new_steps(real, lead_alone) if step.telling]
    if not (made or reasons or expected):
        return None
    guest_alone = Rehearsal(encounter.scene, no_lead)
    if real.stop and real.stop == guest_alone.stop:
        return None
    if made:
        neither = Rehearsal(encounter.scene, {**no_lead, **no_guest})
        anyway = differences(guest_alone, neither)
        changed = [mark for mark in made if made[mark] != anyway.get(mark)]
        if changed and not (lead_alone.stop and lead_alone.stop == neither.stop):
            return Evidence(encounter, Weight.CLASH, real, lead_alone, changed, [])
    if real.stop:
        return None
    if reasons := [step for step in reasons if step not in guest_alone.game.steps and expectations.surprises(step)]:
        return Evidence(encounter, Weight.SURPRISE, real, lead_alone, [], reasons)
    if expected and differences(real, guest_alone):
        weight = Weight.SURPRISE if expected.telling else Weight.ASIDE
        return Evidence(encounter, weight, real, guest_alone, list(differences(real, guest_alone)), [expected])
    return None


def _as_a_card(encounter: Encounter, real: Rehearsal, no_lead: Recast) -> Evidence | None:
    control = Rehearsal(encounter.scene, no_lead)
    made = differences(real, control)
    if not made or (real.stop and real.stop == control.stop):
        return None
    absent: Recast = {encounter.guest: None}
    anyway = differences(Rehearsal(encounter.scene, absent), Rehearsal(encounter.scene, {**no_lead, **absent}))
    if not (changed := [mark for mark in made if made[mark] != anyway.get(mark)]):
        return None
    assert encounter.scene.role is not None
    weight = Weight.THIS_CARD if _singles_out(encounter.scene.role) else Weight.ANY_CARD
    return Evidence(encounter, weight, real, control, changed, [])


def _new_steps(real: Rehearsal, control: Rehearsal) -> list[Step]:
    usual = set(control.game.steps)
    return [step for step in real.game.steps if step not in usual]


def _is_telling(role: Role | None) -> bool:
    """Being picked, or counted, as any character would be is ordinary play."""
    if role is None:
        return False
    if role.part == "witness":
        return _singles_out(role) or role.piece.printed.type != "character"
    return role.part != "target" or _singles_out(role)


def _singles_out(role: Role) -> bool:
    """The phrase asks for a name, a classification or a keyword."""
    phrase = n.AllOf(tuple(each for each in role.filters if not isinstance(each, n.Without | n.At | n.Under)))
    asks_for_song = any(kind.types == ("song",) for kind in n.find(phrase, n.OfType))
    return asks_for_song or any(isinstance(node, n.Named | n.Classified | n.WithKeyword) for node in n.walk(phrase))
