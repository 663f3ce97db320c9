"""Puts a piece in the state that a filter asks for."""

from __future__ import annotations

from grammar.cards import nodes as n
from resolver.scenes import challenges, eligibility, events
from resolver.scenes.bystanders import bystander, reprint
from resolver.scenes.casting import cast, cast_one, fit
from resolver.scenes.cue import Cue
from resolver.scenes.dispatch import arrange
from resolver.scenes.scene import Move, Piece, Unstageable


@arrange.on(n.Filter)
def _as_it_is(cue: Cue, filter: n.Filter, piece: Piece) -> None:
    """Most filters are met by casting alone. Whether the piece does fit is left to the engine."""


@arrange.on(n.AllOf)
def _all_of(cue: Cue, filter: n.AllOf, piece: Piece) -> None:
    for part in sorted(filter.filters, key=lambda part: not isinstance(part, n.OfType)):
        fit(cue, piece, part)


@arrange.on(n.AnyOf)
def _any_of(cue: Cue, filter: n.AnyOf, piece: Piece) -> None:
    fit(cue, piece, next(part for part in filter.filters if eligibility.could_fit(cue.scene, piece, part)))


@arrange.on(n.InState)
def _in_state(cue: Cue, filter: n.InState, piece: Piece) -> None:
    match filter.state:
        case "exerted" | "ready":
            piece.exerted = filter.state == "exerted"
        case "damaged":
            piece.wound(1)
        case "challenging":
            challenges.challenge(cue, attacker=piece)
        case "being challenged":
            challenges.challenge(cue, defender=piece)


@arrange.on(n.Valued)
def _valued(cue: Cue, filter: n.Valued, piece: Piece) -> None:
    if filter.stat == "damage" and filter.bound.comparison in (">=", "=") and isinstance(filter.bound.than, int):
        piece.wound(filter.bound.than)


@arrange.on(n.Challenging)
def _challenging(cue: Cue, filter: n.Challenging, piece: Piece) -> None:
    challenges.challenge(cue, piece, challenges.foe(cue, piece, filter.defender))


@arrange.on(n.At)
def _at(cue: Cue, filter: n.At, piece: Piece) -> None:
    if isinstance(filter.location, n.Cards):
        piece.location = piece.location or cast_one(cue, filter.location, "witness", piece.side)
        return
    location = cast_one(cue, filter.location, "witness")
    if location.side != piece.side or piece.printed.type != "character":
        raise Unstageable
    piece.location = location


@arrange.on(n.Under)
def _under(cue: Cue, filter: n.Under, piece: Piece) -> None:
    piece.host = cast_one(cue, filter.host, "witness", piece.side)


@arrange.on(n.OverCards)
def _over_cards(cue: Cue, filter: n.OverCards, piece: Piece) -> None:
    bystander(cue.scene, piece.side, "under").host = piece


@arrange.on(n.SameName)
def _same_name(cue: Cue, filter: n.SameName, piece: Piece) -> None:
    cards = filter.cards if piece.invented or isinstance(filter.cards, n.Cards) else None
    twins = cast(cue, cards, "witness") if cards else []
    models = twins if piece.invented else [piece]
    name = next((model.printed.names[0] for model in models if model.printed.names), "Namesake")
    for each in (each for each in (piece, *twins) if each.invented):
        reprint(each, names=(name,))


@arrange.on(n.Sang)
def _sang(cue: Cue, filter: n.Sang, piece: Piece) -> None:
    if piece.invented:
        reprint(piece, cost=cue.source.printed.cost)
    cue.singers.append(piece)


@arrange.on(n.Did)
def _did(cue: Cue, filter: n.Did, piece: Piece) -> None:
    if filter.period != "this turn":
        return
    if filter.event.verb is n.Verb.PLAY and piece.zone == "hand":
        cue.scene.moves.insert(cue.opening, Move(piece.side, n.Verb.PLAY, piece))
    elif piece.zone == "play":
        cue.cards[-1] = [piece]
        events.earlier(cue, n.changed(filter.event, cards=n.Ref("it", to=-1)))
