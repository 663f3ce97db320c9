"""The moves that put a keyword to the test."""

from __future__ import annotations

from grammar.cards import nodes as n
from resolver.engine.keywords import keyword_abilities
from resolver.scenes import casting, challenges, eligibility, moves, staging
from resolver.scenes.bystanders import bystander, reprint
from resolver.scenes.casting import cast_one
from resolver.scenes.cue import Cue
from resolver.scenes.scene import Move, Piece, facing

_DEFENDER = n.Cards("some", 1, (n.OfType(("character", "location")),))


def try_keyword(cue: Cue, piece: Piece, keyword: n.Keyword) -> None:
    scene, own = cue.scene, piece.side
    match keyword.name:
        case "Rush" | "Reckless" | "Adventurous" if _is_waiting(cue, "song") and scene.either((False, True)):
            piece.drying = keyword.name == "Rush"
            moves.sing(cue, piece, cast_one(cue, casting.SONG, "agent", own, "hand"))
        case "Evasive" if piece.printed.type != "character" or not scene.either((False, True)):
            cue.bare = True
            challenges.challenge(cue, defender=piece)
        case "Alert" | "Evasive":
            evasive = casting.narrowed(casting.CHARACTER, n.WithKeyword("Evasive"))
            cue.bare = True
            challenges.challenge(cue, piece, challenges.foe(cue, piece, evasive))
        case "Bodyguard":
            piece.exerted = True
            challenges.challenge(cue, challenges.foe(cue, piece), cast_one(cue, _DEFENDER, "agent", own))
        case "Challenger" if _is_waiting(cue, "location"):
            challenges.challenge(cue, piece, challenges.foe(cue, piece, casting.LOCATION))
        case "Challenger" | "Resist":
            challenges.fight(cue, piece, challenges.foe(cue, piece))
        case "Rush":
            piece.drying = True
            challenges.challenge(cue, piece, challenges.foe(cue, piece, part="target"))
        case "Reckless" | "Adventurous":
            _try_compulsion(cue, piece, keyword.name)
        case "Ward" | "Vanish":
            moves.use(cue, "banish" if piece.printed.type == "item" else "damage", piece, facing(own))
        case "Singer" if any(n.Cant(n.Verb.SING_ALONE) in n.walk(each.tree) for each in piece.printed.abilities):
            song = cast_one(cue, casting.narrowed(casting.SONG, n.WithKeyword("Sing Together")), "agent", own, "hand")
            together = eligibility.keyword(song.printed, "Sing Together")
            _sing_together(cue, song, (together and together.value) or 0, piece)
        case "Singer":
            moves.sing_above_cost(cue, piece, keyword.value or 0)
        case "Sing Together":
            _sing_together(cue, piece, keyword.value or 0)
        case name:
            for ability in keyword_abilities({name: keyword.value or 0}):
                cue.touched += staging.stage(scene, piece, ability).touched


def _is_waiting(cue: Cue, type: str) -> bool:
    """Whether a real card of this type is there to take a role."""
    return any(piece.printed.is_a(type) for piece in cue.scene.understudies if not piece.invented)


def _try_compulsion(cue: Cue, piece: Piece, keyword: str) -> None:
    """Each of these two keywords forbids one thing and demands the other."""
    if cue.scene.either((False, True)):
        foe = challenges.foe(cue, piece, _DEFENDER, "agent" if keyword == "Reckless" else "target")
        foe.exerted = True
        cue.act(Move(piece.side, n.Verb.END_TURN))
    elif keyword == "Reckless":
        cue.act(Move(piece.side, n.Verb.QUEST, piece))
    else:
        challenges.challenge(cue, piece, challenges.foe(cue, piece, part="target"))


def _sing_together(cue: Cue, song: Piece, total: int, first: Piece | None = None) -> None:
    """Two singers who make up the total exactly."""
    first, second = first or cast_one(cue, casting.CHARACTER, "agent", song.side), bystander(cue.scene, song.side)
    reprint(second, cost=max(total - eligibility.voice(first.printed), 1))
    song.put("hand")
    cue.act(Move(song.side, n.Verb.PLAY, song, sung_by=(first, second)))
