"""Arranges for a condition to hold, and for an amount to be more than nothing.

One that isn't listed here is left to the board as it is.
"""

from __future__ import annotations

from grammar.cards import nodes as n
from resolver.scenes import eligibility, events, moves
from resolver.scenes.casting import cast, fit
from resolver.scenes.cue import Cue
from resolver.scenes.scene import OPP, Move, Piece, facing

_A_FEW = 2


def set_turn(cue: Cue, condition: n.Condition | None) -> None:
    """Whose turn it is decides who moves, so it is settled before anything else."""
    for turn in n.find(condition, n.Turn) if condition else ():
        cue.turn = cue.scene.idle = cue.side(turn.whose) or cue.own


def meet(cue: Cue, condition: n.Condition | None) -> None:
    if condition is None or not cue.scene.meets_conditions:
        return
    if not isinstance(condition, n.And) and not n.find(condition, n.Done):
        if cue.scene.is_settled and cue.scene.is_settled(cue.source, condition):
            return
        cue.scene.premises.append((cue.source, condition))
    known = len(cue.scene.pieces)
    _arrange(cue, condition)
    cue.scene.witnesses += cue.scene.pieces[known:]


def _arrange(cue: Cue, condition: n.Condition) -> None:
    match condition:
        case n.And(parts):
            for part in parts:
                meet(cue, part)
        case n.Has(who, holding):
            hold(cue, cue.side(who) or cue.own, holding)
        case n.Exists(cards):
            cast(cue, cards, "witness")
        case n.Is(n.This(), n.In(zone)):
            cue.source.put(zone)
        case n.Is(n.Cards(pick="all"), n.InState("exerted")):
            _spend_all_ink(cue)
        case n.Is(n.This(), n.Valued("strength", n.Bound(">=", int(least)))):
            if (cue.source.printed.strength or 0) < least:
                moves.use_first(cue, "strengthen", cue.source)
        case n.Is(cards, filter):
            for piece in cast(cue, cards, "witness"):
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
            cue.sequels.insert(0, lambda: replay(cue, means, cards))
        case n.Not(n.Done()):
            cue.source.declined = cue.scene.either((False, True))
        case n.Alike():
            for piece in cue.source.wishes:
                fit(cue, piece, n.SameName(None))
        case n.FirstTurn():
            cue.scene.turn = 2
        case n.Opponents(least):
            cue.scene.opponents = least


def _require(cue: Cue, piece: Piece, filter: n.Filter) -> None:
    """What a condition asks of the card in the role is part of the role."""
    fit(cue, piece, filter)
    if (role := cue.scene.role) and role.piece is piece:
        cue.scene.role = role._replace(filters=(*role.filters, filter))


def thwart(cue: Cue, condition: n.Condition) -> None:
    """Most conditions fail on a bare board. These are the ones that a plain character would meet."""
    match condition:
        case n.Is(cards, n.InState("undamaged")):
            for piece in cast(cue, cards, "witness"):
                piece.wound(1)
        case n.Is(cards, n.OfType(types)) if "character" in types:
            for piece in cast(cue, cards, "witness"):
                fit(cue, piece, n.OfType(("action" if "item" in types else "item",)))
        case n.Not(inner):
            meet(cue, inner)


def _spend_all_ink(cue: Cue) -> None:
    plays = [move for move in cue.scene.moves if move.side == cue.own and move.verb == n.Verb.PLAY]
    cue.scene.set_ink(cue.own, exerted=_A_FEW, ready=sum(move.card.printed.cost for move in plays if move.card))


def replay(cue: Cue, means: str, cards: n.Selector) -> None:
    """Changes the way in which a card of the scene is played."""
    made, played = cue.scene.moves, cast(cue, cards, "agent")
    for place, move in enumerate(made):
        if move.verb != n.Verb.PLAY or not move.card or move.card not in played or move.shift_onto:
            continue
        if means == "Shift":
            moves.shift(cue, move.card)
            made[place] = made.pop()
            made[place].shift_onto[0].wound(move.card.damage)
        else:
            cue.scene.seats[move.side].ink_drops += 1
            made[place] = Move(move.side, n.Verb.PLAY, move.card, drops=1)


def hold(cue: Cue, side: str, holding: n.Holding) -> None:
    comparison, than = holding.bound.comparison, holding.bound.than
    if "<" in comparison:
        return
    seat, what = cue.scene.seats[side], holding.what
    wanted = (than if isinstance(than, int) else _A_FEW) + (comparison == ">")
    if what == "lore":
        seat.lore = wanted if isinstance(than, int) else cue.scene.seats[facing(side)].lore + wanted
    elif not isinstance(what, n.Cards):
        seat.ink_drops += wanted
    elif n.In("inkwell") in what.filters:
        cue.scene.set_ink(side, exerted=seat.exerted_ink + (0 if isinstance(than, int) else wanted))
    else:
        counts_itself = comparison == "=" and wanted and _counts_itself(cue, what)
        cast(cue, what, "witness", side, count=wanted - counts_itself, strict=True)


def _counts_itself(cue: Cue, cards: n.Cards) -> bool:
    printed_only = all(isinstance(filter, n.OfType | n.Named | n.Classified) for filter in cards.filters)
    return printed_only and eligibility.could_fit(cue.scene, cue.source, n.AllOf(cards.filters))


def raise_amount(cue: Cue, amount: n.Amount) -> None:
    if isinstance(amount, n.Count) and cue.scene.is_settled and cue.scene.is_settled(cue.source, amount):
        return
    known = len(cue.scene.pieces)
    _add_to(cue, amount)
    is_raised = cue.scene.pieces[known:] or (cue.scene.meets_conditions and isinstance(amount, n.Value))
    if is_raised and isinstance(amount, n.Count | n.InkTypes | n.Value):
        cue.scene.raised.append((cue.source, amount))


def _add_to(cue: Cue, amount: n.Amount) -> None:
    match amount if cue.scene.meets_conditions else None:
        case n.Count(n.Cards(filters=filters) as cards) if not n.find(cards, n.Did):
            if not any(isinstance(filter, n.In) and filter.zone == "inkwell" for filter in filters):
                # Where a value is to cross another card's limit, one may not be enough.
                cast(cue, cards, "witness", count=cue.scene.either([cue.scene.counted] + [4] * cue.scene.lenient))
        case n.Count(n.Cards(filters=filters) as cards):
            if any(isinstance(filter, n.Did) and filter.period == "this turn" for filter in filters):
                cast(cue, cards, "witness")
        case n.InkTypes(cards):
            for piece in cast(cue, cards, "witness"):
                if piece.invented:
                    fit(cue, piece, n.Classified(("Amber",)))
        case n.Value(stat, cards):
            pieces = cast(cue, cards, "witness", cue.own if stat != "damage" else OPP)
            cue.source.wishes += pieces if getattr(cards, "pick", "all") != "all" else []
            for piece in pieces if stat == "damage" else ():
                piece.wound(_A_FEW)
        case n.Refusals():
            cue.source.declined = cue.scene.either((False, True))
        case n.Plus(inner) | n.Capped(inner):
            raise_amount(cue, inner)
