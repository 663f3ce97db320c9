"""Whether an ability does anything: its scenes are played with it, without it, and without each of its parts."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from grammar.cards import nodes as n
from resolver.engine.cards import CardAbility, Printed
from resolver.scenes.rehearsal import Rehearsal, differences, without
from resolver.scenes.scene import Piece, Unstageable
from resolver.scenes.staging import scenes_of

# The verbs that change the game. Looking, revealing and choosing only serve these.
_DEEDS = (
    *(n.Draw, n.Discard, n.GainLore, n.LoseLore, n.GetInkDrops, n.RemoveInkDrops, n.Pay),
    *(n.Deal, n.PutDamage, n.RemoveDamage, n.MoveDamage, n.Banish, n.Exert, n.Ready),
    *(n.Put, n.Divert, n.Play, n.Move, n.Continuous),
)
_NOTHING = n.Note(0)


@dataclass
class Proof:
    # "effect": the end state or what is legal differs. "reason": only the steps do.
    shown: Literal["effect", "reason", "nothing"]
    # The verbs of the ability that made no difference in any scene.
    idle: list[n.Effect]
    rehearsal: Rehearsal | None = None


def prove(printed: Printed, ability: CardAbility) -> Proof:
    # With a verb cut out of it, an effect that repeats might never stop.
    proof = Proof("nothing", [] if n.find(ability.tree, n.Repeat) else list(_deeds(ability.tree)))
    for cue in scenes_of(printed, ability):
        with suppress(Unstageable):
            piece, real = cue.source, Rehearsal(cue.scene)
            plain = Rehearsal(real.scene, {piece: without(printed, ability)})
            if differences(real, plain):
                proof.idle = [deed for deed in proof.idle if not _matters(real, piece, ability, deed)]
                proof.shown, proof.rehearsal = "effect", real
            elif proof.shown == "nothing":
                proof.shown, proof.rehearsal = "reason" if real.steps_beyond(plain) else "nothing", real
        if proof.shown == "effect" and not proof.idle:
            break
    return proof


def _deeds(node: n.Node) -> Iterator[n.Effect]:
    if isinstance(node, _DEEDS):
        yield node
    elif not isinstance(node, n.Shift):
        for child in n.children(node):
            yield from _deeds(child)


def _matters(real: Rehearsal, piece: Piece, ability: CardAbility, deed: n.Effect) -> bool:
    def cut(node: n.Node) -> n.Node:
        return _NOTHING if node is deed else node if isinstance(node, _DEEDS) else n.rebuilt(node, cut)

    lesser = ability._replace(tree=n.rebuilt(ability.tree, cut))
    own = tuple(lesser if each is ability else each for each in piece.printed.abilities)
    return bool(differences(real, Rehearsal(real.scene, {piece: replace(piece.printed, abilities=own)})))
