"""Makes a piece fit a filter: by its state, and for an invented one, by what is printed on it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from grammar.cards import nodes as n
from grammar.cards.tokens import INKS
from resolver.engine.cards import Printed
from resolver.engine.selecting import COMPARE
from resolver.scenes import challenges, events
from resolver.scenes.bystanders import bystander, plain, reprint, teach
from resolver.scenes.scene import Move, Piece, Scene, Unstageable

if TYPE_CHECKING:
    from resolver.scenes.casting import Cue

_KEYWORD_VALUES = {"Challenger": 2, "Resist": 1, "Singer": 5, "Boost": 1, "Sing Together": 6}
_NEAREST = {"<": -1, ">": 1}


def keyword(printed: Printed, name: str) -> n.Keyword | None:
    trees = (ability.tree for ability in printed.abilities)
    return next((tree for tree in trees if isinstance(tree, n.Keyword) and tree.name == name), None)


def could_fit(scene: Scene, piece: Piece, filter: n.Filter) -> bool:
    """False if what is printed on the piece rules it out."""
    printed = piece.printed
    match filter:
        case n.OfType(types):
            return not types or any(map(printed.is_a, types)) or (piece.invented and not piece.settled)
        case n.AllOf(parts):
            return all(could_fit(scene, piece, part) for part in parts)
        case n.AnyOf(parts):
            return any(could_fit(scene, piece, part) for part in parts)
        case n.WithKeyword() | n.Without(n.WithKeyword()) | n.Valued("strength" | "willpower") if scene.lenient:
            return True
    return piece.invented or _is_printed(printed, filter) is not False


def _is_printed(printed: Printed, filter: n.Filter) -> bool | None:
    """None if the filter isn't about what is printed."""
    match filter:
        case n.OfType(types):
            return not types or any(map(printed.is_a, types))
        case n.Classified(names):
            return not {*printed.classifications, *printed.inks}.isdisjoint(names)
        case n.Named(names):
            return not set(printed.names).isdisjoint(names)
        case n.WithKeyword(name):
            return bool(keyword(printed, name))
        case n.InState("inkable"):
            return printed.inkable
        case n.Valued(stat, n.Bound(comparison, int(than))) if stat != "damage":
            return getattr(printed, stat) is not None and bool(COMPARE[comparison](getattr(printed, stat), than))
        case n.Without(inner):
            return None if (found := _is_printed(printed, inner)) is None else not found
    return None


def fit(cue: Cue, piece: Piece, filter: n.Filter) -> None:
    if not could_fit(cue.scene, piece, filter):
        raise Unstageable
    match filter:
        case n.AllOf(parts):
            for part in sorted(parts, key=lambda part: not isinstance(part, n.OfType)):
                fit(cue, piece, part)
        case n.AnyOf(parts):
            fit(cue, piece, next(part for part in parts if could_fit(cue.scene, piece, part)))
        case _:
            if piece.invented and not _is_printed(piece.printed, filter):
                _print(cue, piece, filter)
            if piece.invented and isinstance(filter, n.Valued) and cue.scene.role and cue.scene.role.piece is piece:
                _put_on_the_edge(cue.scene, piece, filter)
            _arrange(cue, piece, filter)


def _put_on_the_edge(scene: Scene, piece: Piece, filter: n.Valued) -> None:
    """Where another ability moves the stat, the piece fits only with it, or only without it."""
    nudge, than = scene.nudges.get(filter.stat), filter.bound.than
    if nudge and isinstance(than, int) and filter.bound.comparison in ("<=", "=", ">="):
        toward = filter.bound.comparison != (">=" if nudge < 0 else "<=")
        reprint(piece, **{filter.stat: than - nudge * toward})


def _print(cue: Cue, piece: Piece, filter: n.Filter) -> None:
    printed = piece.printed
    match filter:
        case n.OfType((type, *_)):
            piece.printed = plain("item" if type == "non-character" else type)
        case n.Classified((name, *_)) if name in INKS:
            reprint(piece, inks=(*printed.inks, name))
        case n.Classified((name, *_)):
            reprint(piece, classifications=(*printed.classifications, name))
        case n.Named((name, *_)):
            reprint(piece, names=(name,))
        case n.WithKeyword(name):
            teach(piece, n.Keyword(name, _KEYWORD_VALUES.get(name)))
        case n.Without(n.InState("inkable")):
            reprint(piece, inkable=False)
        case n.Valued(stat, n.Bound(comparison, than)) if stat != "damage":
            limit = than if isinstance(than, int) else 9 if ">" in comparison else 1
            reprint(piece, **{stat: max(limit + _NEAREST.get(comparison, 0), int(stat == "willpower"))})
        case n.Extreme(stat) if stat != "damage":
            reprint(piece, **{stat: 11})
        case n.Sang():
            reprint(piece, cost=cue.source.printed.cost)
        case n.DifferentNames():
            reprint(piece, cost=len(cue.scene.pieces))
        case n.SameName(cards):
            twins = cue.cast(cards, "witness") if cards else []
            name = next((twin.printed.names[0] for twin in twins if twin.printed.names), "Namesake")
            for each in (each for each in (piece, *twins) if each.invented):
                reprint(each, names=(name,))


def _arrange(cue: Cue, piece: Piece, filter: n.Filter) -> None:
    match filter:
        case n.InState("exerted" | "ready" as state):
            piece.exerted = state == "exerted"
        case n.InState("damaged"):
            wound(piece, 1)
        case n.Valued("damage", n.Bound(">=" | "=", int(least))):
            wound(piece, least)
        case n.InState("challenging"):
            challenges.challenge(cue, attacker=piece)
        case n.InState("being challenged"):
            challenges.challenge(cue, defender=piece)
        case n.Challenging(defender):
            challenges.challenge(cue, piece, challenges.foe(cue, piece, defender))
        case n.At(n.Cards() as location):
            piece.at = piece.at or cue.one(location, "witness", piece.side)
        case n.At(location):
            piece.at = cue.one(location, "witness")
            if piece.at.side != piece.side or piece.printed.type != "character":
                raise Unstageable
        case n.Under(host):
            piece.host = cue.one(host, "witness", piece.side)
        case n.OverCards():
            bystander(cue.scene, piece.side, "under").host = piece
        case n.SameName(n.Cards() as cards) if not piece.invented:
            for twin in (each for each in cue.cast(cards, "witness") if each.invented):
                reprint(twin, names=piece.printed.names[:1])
        case n.Sang():
            cue.singers.append(piece)
        case n.Did(n.Event(n.Verb.PLAY), "this turn") if piece.zone == "hand":
            cue.scene.moves.insert(cue.opening, Move(piece.side, "play", piece))
        case n.Did(event, "this turn") if piece.zone == "play":
            cue.cards[-1] = [piece]
            events.earlier(cue, n.changed(event, cards=n.Ref("it", to=-1)))


def wound(piece: Piece, damage: int) -> None:
    """Gives it that much damage, or as much as it can bear."""
    piece.damage = max(piece.damage, min(damage, (piece.printed.willpower or 0) - 1))


def bring_within(piece: Piece, damage: int) -> None:
    """Sees to it that so much damage banishes it."""
    if piece.invented:
        reprint(piece, willpower=piece.damage + damage)
    else:
        wound(piece, (piece.printed.willpower or 0) - damage)


def voice(printed: Printed) -> int:
    """The cost that it sings with."""
    singer = keyword(printed, "Singer")
    return (singer and singer.value) or printed.cost
