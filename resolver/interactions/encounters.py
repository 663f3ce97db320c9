"""The scenes in which one card's ability could meet another card."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from grammar import nodes as n
from resolver.engine.cards import CardAbility, Printed
from resolver.staging import abilities
from resolver.staging.bystanders import name_all
from resolver.staging.scene import ME, SIDES, Piece, Scene, Unstageable, variants

# For one ability against one other, on one side.
_MOST_SCENES = 24
# These are staged against the other card. As they do nothing to an onlooker, they aren't what it runs into.
_OWN_BUSINESS = ("Boost", "Sing Together")


@dataclass
class Encounter:
    """The lead's ability is staged, and the guest is there with its `answer`, or with none, just as the card it is."""

    scene: Scene
    lead: Piece
    ability: CardAbility
    guest: Piece
    answer: CardAbility | None
    # How many of the moves only get the answer ready.
    prelude: int
    # The pieces that the lead's effects act on.
    touched: list[Piece]
    # Those that the answer watches over or has changed.
    marked: list[Piece]

    @property
    def has_resolved(self) -> bool:
        """The answer is over before the lead moves, but for what it left behind."""
        own = self.scene.moves[: self.prelude]
        return bool(
            own
            and self.answer
            and not isinstance(self.answer.tree, n.Static)
            and abilities.leaves_a_mark(self.answer.tree)
        )

    @property
    def is_contrived(self) -> bool:
        """The role went to a card of the other side than a player would pick."""
        role = self.scene.role
        return bool(role and role.piece.side != role.usual_side)


def encounters(first: Printed, second: Printed) -> Iterator[Encounter]:
    for lead, guest in [(first, second), (second, first)][: 1 if first is second else 2]:
        answers = [each for each in guest.abilities if _could_answer(each.tree)]
        for ability in lead.abilities:
            for answer in (*answers, None):
                for side in SIDES:
                    build = partial(_build, lead, ability, guest, answer, side)
                    yield from (encounter for _, encounter in variants(build, _MOST_SCENES))


def _could_answer(tree: n.Ability) -> bool:
    if isinstance(tree, n.Action | n.Activated | n.AtWill):
        return abilities.leaves_a_mark(tree)
    return not (isinstance(tree, n.Keyword) and tree.name in _OWN_BUSINESS)


def _build(
    printed: Printed, ability: CardAbility, other: Printed, answer: CardAbility | None, side: str, scene: Scene
) -> Encounter:
    lead, guest = abilities.enter(scene, printed, ME), abilities.enter(scene, other, side)
    if printed is other:
        lead.id, guest.id = "first", "second"
    marked: list[Piece] = []
    if answer:
        scene.nudges = {gets.stat: gets.sign for gets in n.find(answer.tree, n.Gets)}
        scene.lenient = bool(scene.nudges or n.find(answer.tree, n.Gains))
        marked = abilities.lie_in_wait(scene, guest, answer)
    prelude = len(scene.moves)
    scene.understudies = [guest, *[piece for piece in marked if piece.invented and piece.zone == "play"][:1]]
    cue = abilities.stage(scene, lead, ability)
    # A guest with no role can only matter by an ability that reaches other cards.
    if not scene.role and not (answer and _reaches_out(answer.tree)):
        raise Unstageable
    name_all(scene)
    return Encounter(scene, lead, ability, guest, answer, prelude, cue.touched, marked)


def _reaches_out(tree: n.Ability) -> bool:
    if isinstance(tree, n.Keyword):
        return tree.name == "Bodyguard"
    if isinstance(tree, n.Triggered) and not abilities.leaves_a_mark(tree):
        return not all(each.event.cards == n.This("character") and each.event.verb == "play" for each in tree.triggers)
    return not isinstance(tree, n.Shift)
