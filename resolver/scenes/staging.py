"""From an ability's tree to the scenes in which it can act.

`scenes_of` stages an ability on its own. To stage it among other cards, give `scene.variants` a function that has
each card `enter`, calls `stage`, and then `finish`.
"""

from __future__ import annotations

from collections.abc import Iterator

from resolver.engine.cards import CardAbility, Player, Printed
from resolver.scenes.bystanders import name_all
from resolver.scenes.cue import Cue
from resolver.scenes.dispatch import set_off
from resolver.scenes.scene import ME, Piece, Scene, variants


def scenes_of(card: Printed, ability: CardAbility, most: int = 16) -> Iterator[Cue]:
    """The plainest first, out of `most` tries. Each cue has the finished `scene`, and the card's piece as `source`."""

    def build(scene: Scene) -> Cue:
        cue = stage(scene, enter(scene, card, ME), ability)
        finish(scene)
        return cue

    return variants(build, most)


def enter(scene: Scene, printed: Printed, side: str) -> Piece:
    """Adds a real card. It is in play, or an action in hand, until a role needs it elsewhere."""
    return scene.add(Piece(printed, side=side, zone="hand" if printed.type == "action" else "play"))


def stage(scene: Scene, piece: Piece, ability: CardAbility) -> Cue:
    """The board that the ability needs, the moves that set it off, and those that show what it did."""
    cue = begin(scene, piece, ability)
    for sequel in cue.sequels:
        sequel()
    return cue


def begin(scene: Scene, piece: Piece, ability: CardAbility) -> Cue:
    """As far as the ability's resolving, or for a static one, its being in force."""
    cue = Cue.of(scene, piece)
    cue.ability_name = ability.name
    set_off(cue, ability.tree)
    return cue


def finish(scene: Scene) -> None:
    """Makes each piece an entry that a situation can hold: named, and in a state that its type and zone allow."""
    name_all(scene)
    for place, piece in enumerate(scene.pieces):
        piece.goes_by_owner = [each for each in scene.pieces if each.singled_out and each.side == piece.side] == [piece]
        piece.id, piece.label = piece.id or f"p{place}", _label(piece, scene.names.get(piece.side, piece.side))
        kind = piece.printed.type if piece.zone == "play" else None
        piece.damage *= kind in ("character", "location")
        piece.exerted &= kind in ("character", "item")
        piece.drying &= kind == "character" or any(piece in move.shift_onto for move in scene.moves)
        if piece.zone == "under" and piece.host and piece.host.zone == "play":
            piece.host.under.append(piece)


def _label(piece: Piece, owner: str) -> str:
    """Two copies of a card are told apart by whose they are, or else by their ids."""
    name = piece.printed.full_name
    if not piece.singled_out:
        return name
    return f"{Player(owner).possessive} {name}" if piece.goes_by_owner else f"{name} ({piece.id})"
