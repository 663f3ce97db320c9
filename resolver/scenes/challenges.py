"""Sets up a challenge: who meets whom, and who is to fall."""

from __future__ import annotations

from grammar.cards import nodes as n
from resolver.scenes import casting, eligibility
from resolver.scenes.bystanders import reprint
from resolver.scenes.casting import cast_one, fit
from resolver.scenes.cue import Cue
from resolver.scenes.scene import Move, Part, Piece, Unstageable, facing


def foe(cue: Cue, piece: Piece, selector: n.Selector | None = None, part: Part = "agent") -> Piece:
    return cast_one(cue, selector or casting.CHARACTER, part, facing(piece.side))


def challenge(cue: Cue, attacker: Piece | None = None, defender: Piece | None = None, ready: bool = False) -> None:
    if not attacker:
        assert defender is not None
        attacker = foe(cue, defender)
    defender = defender or foe(cue, attacker)
    if attacker.side == defender.side or attacker.printed.type != "character":
        raise Unstageable
    attacker.exerted, defender.exerted = False, defender.printed.type == "character" and not ready
    if attacker.invented and eligibility.keyword(defender.printed, "Evasive") and not cue.bare:
        fit(cue, attacker, n.WithKeyword("Evasive"))
    cue.attacker, cue.defender = attacker, defender
    cue.act(Move(attacker.side, n.Verb.CHALLENGE, attacker, defender))


def fight(cue: Cue, piece: Piece, other: Piece) -> None:
    """A challenge between the two, whichever way the turn allows."""
    ways = [(piece, other), (other, piece)]
    ways = [way for way in ways if cue.turn in (None, way[0].side) and way[0].printed.type == "character"]
    if not ways:
        raise Unstageable
    challenge(cue, *cue.scene.either(ways))


def doom(victim: Piece, victor: Piece) -> None:
    """Sees to it that the victor's damage is enough."""
    resist = eligibility.keyword(victim.printed, "Resist")
    needed = (victim.printed.willpower or 0) + ((resist and resist.value) or 0)
    if victim.invented:
        reprint(victim, willpower=1 + victim.damage, strength=1)
    elif victor.invented:
        reprint(victor, strength=needed)
    else:
        victim.wound(needed - (victor.printed.strength or 0))
