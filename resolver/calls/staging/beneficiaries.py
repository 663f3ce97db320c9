"""For a willing filling: makes the card that is asked about one of those that a static ability speaks of."""

from __future__ import annotations

from contextlib import suppress

from grammar.cards import nodes as n
from resolver.calls.readings.reading import Happening, Thing
from resolver.calls.staging.pieces import fit_to
from resolver.calls.staging.table import Table
from resolver.scenes.scene import Piece, Unstageable
from resolver.situations.question import What

_STATS = {What.STRENGTH: "strength", What.WILLPOWER: "willpower", What.LORE_VALUE: "lore"}


def fit_the_beneficiary(table: Table) -> None:
    about = table.reading.asked.about
    if not table.filling.is_willing or not about or not (thing := about.card) or table.piece(thing).zone != "play":
        return
    for giver in (each for each in table.reading.things if each.card and each is not thing):
        statics = (each.tree for each in table.piece(giver).printed.abilities if isinstance(each.tree, n.Static))
        for gift in (each for tree in statics for each in n.find(tree, n.Continuous) if _is_asked(each, about, giver)):
            if isinstance(gift.subject, n.Cards):
                with suppress(Unstageable):
                    _receive(table, thing, giver, gift, gift.subject)


def _is_asked(gift: n.Continuous, about: Happening, giver: Thing) -> bool:
    if about.by not in (None, giver):
        return False
    if about.what is What.COUNTS_AS:
        return any(getattr(each.ability, "name", "") == about.word for each in n.find(gift, n.Gains))
    if about.what in _STATS:
        return any(each.stat == _STATS[about.what] for each in n.find(gift, n.Gets))
    return about.what in (What.MODIFIED, What.AFFECTED, What.STRENGTH_CHANGE)


def _receive(table: Table, thing: Thing, giver: Thing, gift: n.Continuous, cards: n.Cards) -> None:
    piece, source = table.piece(thing), table.piece(giver)
    # One that the call describes is taken to be no more than that.
    if piece.invented and not (thing.classifications or thing.is_plain or thing.lacks or thing.facts.get("away")):
        fit_to(table, thing, piece, giver, cards)
    is_for_those_here = gift.provided and {n.Subject, n.Here} <= set(map(type, n.walk(gift.provided)))
    if is_for_those_here and source.side == piece.side and _could_be_anywhere(table, thing, piece):
        piece.location = source
        table.fitted.append((piece, n.changed(cards, filters=(*cards.filters, n.At(n.Here())))))


def _could_be_anywhere(table: Table, thing: Thing, piece: Piece) -> bool:
    moves = any(move.verb is n.Verb.MOVE for move in table.scene.moves) or table.is_taken(piece, What.MOVED)
    return piece.printed.type == "character" and not (thing.at or thing.facts.get("away") or moves)
