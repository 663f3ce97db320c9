"""How a card is paid for, where the call doesn't say and a text cares."""

from __future__ import annotations

from grammar.cards import nodes as n
from resolver.calls.readings import card_sense
from resolver.calls.readings.reading import Deed
from resolver.calls.staging.table import Table
from resolver.scenes import eligibility
from resolver.scenes.scene import Piece
from resolver.situations.question import Form, What

_FACTS = {"song": "whether it is sung", "Shift": "whether it is shifted", "ink drop": "whether an ink drop pays for it"}


def unsaid_way(table: Table, deed: Deed, piece: Piece) -> str:
    """One of the keys of `_FACTS`, or none for ink, which is the usual case."""
    reading, about = table.reading, table.reading.asked.about
    is_told = deed.is_shift or deed.is_free or deed.drops or deed.singers is not None or "shifted" in table.facts(piece)
    is_priced = any(what in ("ink", "drops") for _, what in reading.counts) or reading.taken
    if is_told or is_priced or reading.deeds[1:] or not about or reading.asked.form not in (Form.HAPPENS, Form.AMOUNT):
        return ""
    if about.what in (What.PAYS, What.SAVES):
        return ""
    own = [each.tree for each in piece.printed.abilities]
    watching = (each.tree for card in reading.cards for each in card_sense.at_work(card))
    # Whoever shifts a card for its own text's sake says so.
    ways: list[str] = [way.means for tree in own for way in n.find(tree, n.PlayedWith) if way.means != "Shift"]
    ways += [way.means for tree in watching for way in n.find(tree, n.PlayedWith) if not isinstance(way.cards, n.This)]
    ways += ["song" for tree in own if piece.printed.is_a("song") and n.find(tree, n.Sang)]
    way = next((each for each in ways if each != "Shift" or eligibility.shift_of(piece.printed)), "")
    return way if way and table.case(_FACTS[way], "If not", "If so") else ""
