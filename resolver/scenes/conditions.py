"""Arranges for a condition to hold, and for an amount to be more than nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from grammar.cards import nodes as n
from resolver.scenes import events, fitting
from resolver.scenes.scene import OPP, Move, Piece, facing

if TYPE_CHECKING:
    from resolver.scenes.casting import Cue

_A_FEW = 2


def set_turn(cue: Cue, condition: n.Condition | None) -> None:
    """Whose turn it is decides who moves, so it is settled before anything else."""
    for turn in n.find(condition, n.Turn) if condition else ():
        cue.turn = cue.scene.idle = cue.side(turn.whose) or cue.own


def meet(cue: Cue, condition: n.Condition | None) -> None:
    if condition is None:
        return
    if not isinstance(condition, n.And) and not n.find(condition, n.Done):
        cue.scene.premises.append((cue.source, condition))
    match condition:
        case n.And(parts):
            for part in parts:
                meet(cue, part)
        case n.Has(who, holding):
            hold(cue, cue.side(who) or cue.own, holding)
        case n.Exists(cards):
            cue.cast(cards, "witness")
        case n.Is(n.This(), n.In(zone)):
            cue.source.put(zone)
        case n.Is(n.Cards(pick="all"), n.InState("exerted")):
            _spend_all_ink(cue)
        case n.Is(n.This(), n.Valued("strength", n.Bound(">=", int(least)))):
            if (cue.source.printed.strength or 0) < least:
                events.use_first(cue, "strengthen", cue.source)
        case n.Is(cards, filter):
            for piece in cue.cast(cards, "witness"):
                _require(cue, piece, filter)
        case n.Happened(event, "this turn"):
            events.earlier(cue, event)
        case n.Happened(n.Event(cards=n.Cards(filters=filters))):
            for piece in cue.source.wishes[-1:] or cue.scene.zone(cue.own, "deck")[:1]:
                piece.settled = not piece.invented
                _require(cue, piece, n.AllOf(filters))
        case n.Nth(nth, event):
            events.earlier(cue, event, nth - 1)
        case n.PlayedWith(means, cards):
            cue.sequels.insert(0, lambda: _replay(cue, means, cards))
        case n.Not(n.Done()):
            cue.source.declined = cue.scene.either((False, True))
        case n.Alike():
            for piece in cue.source.wishes:
                fitting.fit(cue, piece, n.SameName(None))
        case n.FirstTurn():
            cue.scene.turn = 2
        case n.Opponents(least):
            cue.scene.opponents = least


def _require(cue: Cue, piece: Piece, filter: n.Filter) -> None:
    """What a condition asks of the card in the role is part of the role."""
    fitting.fit(cue, piece, filter)
    if (role := cue.scene.role) and role.piece is piece:
        cue.scene.role = role._replace(filters=(*role.filters, filter))


def thwart(cue: Cue, condition: n.Condition) -> None:
    """Most conditions fail on a bare board. These are the ones that a plain character would meet."""
    match condition:
        case n.Is(cards, n.InState("undamaged")):
            for piece in cue.cast(cards, "witness"):
                fitting.wound(piece, 1)
        case n.Is(cards, n.OfType(types)) if "character" in types:
            for piece in cue.cast(cards, "witness"):
                fitting.fit(cue, piece, n.OfType(("action" if "item" in types else "item",)))
        case n.Not(inner):
            meet(cue, inner)


def _spend_all_ink(cue: Cue) -> None:
    purse = cue.scene.purses[cue.own]
    moves = [move for move in cue.scene.moves if move.side == cue.own and move.verb == "play"]
    purse.ink, purse.exerted_ink = sum(move.card.printed.cost for move in moves if move.card), _A_FEW


def _replay(cue: Cue, means: str, cards: n.Selector) -> None:
    """Changes the way in which a card of the scene is played."""
    moves, played = cue.scene.moves, cue.cast(cards, "agent")
    for place, move in enumerate(moves):
        if move.verb != "play" or not move.card or move.card not in played or move.shift_onto:
            continue
        if means == "Shift":
            events.shift(cue, move.card)
            moves[place] = moves.pop()
            fitting.wound(moves[place].shift_onto[0], move.card.damage)
        else:
            cue.scene.purses[move.side].ink_drops += 1
            moves[place] = Move(move.side, "play", move.card, drops=1)


def hold(cue: Cue, side: str, holding: n.Holding) -> None:
    comparison, than = holding.bound.comparison, holding.bound.than
    if "<" in comparison:
        return
    purse, what = cue.scene.purses[side], holding.what
    wanted = (than if isinstance(than, int) else _A_FEW) + (comparison == ">")
    if what == "lore":
        purse.lore = wanted if isinstance(than, int) else cue.scene.purses[facing(side)].lore + wanted
    elif not isinstance(what, n.Cards):
        purse.ink_drops += wanted
    elif n.In("inkwell") in what.filters:
        purse.exerted_ink += 0 if isinstance(than, int) else wanted
    else:
        counts_itself = comparison == "=" and wanted and _counts_itself(cue, what)
        cue.cast(what, "witness", side, count=wanted - counts_itself, strict=True)


def _counts_itself(cue: Cue, cards: n.Cards) -> bool:
    printed_only = all(isinstance(filter, n.OfType | n.Named | n.Classified) for filter in cards.filters)
    return printed_only and fitting.could_fit(cue.scene, cue.source, n.AllOf(cards.filters))


def raise_amount(cue: Cue, amount: n.Amount) -> None:
    match amount:
        case n.Count(n.Cards(filters=filters) as cards) if not n.find(cards, n.Did):
            if not any(isinstance(filter, n.In) and filter.zone == "inkwell" for filter in filters):
                # Where a value is to cross another card's limit, one may not be enough.
                cue.cast(cards, "witness", count=cue.scene.either([1] + [4] * cue.scene.lenient))
        case n.Count(n.Cards(filters=filters) as cards):
            if any(isinstance(filter, n.Did) and filter.period == "this turn" for filter in filters):
                cue.cast(cards, "witness")
        case n.InkTypes(cards):
            for piece in cue.cast(cards, "witness"):
                if piece.invented:
                    fitting.fit(cue, piece, n.Classified(("Amber",)))
        case n.Value(stat, cards):
            pieces = cue.cast(cards, "witness", cue.own if stat != "damage" else OPP)
            cue.source.wishes += pieces if getattr(cards, "pick", "all") != "all" else []
            for piece in pieces if stat == "damage" else ():
                fitting.wound(piece, _A_FEW)
        case n.Refusals():
            cue.source.declined = cue.scene.either((False, True))
        case n.Plus(inner) | n.Capped(inner):
            raise_amount(cue, inner)
