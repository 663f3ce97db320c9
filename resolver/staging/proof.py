"""Whether an ability does anything: its scene is played with it and without it."""

from __future__ import annotations

from typing import Literal, NamedTuple

from resolver.engine.cards import CardAbility, Printed
from resolver.staging import abilities
from resolver.staging.bystanders import name_all
from resolver.staging.rehearsal import Rehearsal, differences, without
from resolver.staging.scene import ME, Piece, Scene, Unstageable, variants

_MOST_SCENES = 12


class Proof(NamedTuple):
    # "effect": the end state or what is legal differs. "reason": only the steps do.
    shown: Literal["effect", "reason", "nothing"]
    rehearsal: Rehearsal | None


def prove(printed: Printed, ability: CardAbility) -> Proof:
    def build(scene: Scene) -> Piece:
        piece = abilities.enter(scene, printed, ME)
        abilities.stage(scene, piece, ability)
        name_all(scene)
        return piece

    best = Proof("nothing", None)
    for scene, piece in variants(build, _MOST_SCENES):
        try:
            real, plain = Rehearsal(scene), Rehearsal(scene, {piece: without(printed, ability)})
        except Unstageable:
            continue
        if differences(real, plain):
            return Proof("effect", real)
        if best.shown == "nothing":
            best = Proof("reason" if set(real.game.steps) - set(plain.game.steps) else "nothing", real)
    return best
