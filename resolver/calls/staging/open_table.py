"""What a bare table happens to have, or to lack. It is varied where a call tells of nothing else to be the point."""

from __future__ import annotations

from grammar.cards import nodes as n
from resolver.calls.staging.table import Table
from resolver.engine.cards import Player
from resolver.scenes.bystanders import bystander, plain, reprint
from resolver.scenes.scene import Piece, facing
from resolver.situations.question import Form, What

_REWARDS = (What.DRAWS, What.GAINS_LORE, What.GETS_DROPS)
_GIANT = 12


def vary_the_table(table: Table) -> None:
    reading = table.reading
    named = [table.piece(thing) for thing in reading.things if thing.card]
    is_plain = len(named) == 1 and len(reading.deeds) < 2 and not reading.taken
    if not is_plain or reading.asked.form not in (Form.HAPPENS, Form.AMOUNT):
        return
    piece = named[0]
    nodes = [node for ability in piece.printed.abilities for node in n.walk(ability.tree)]
    _vary_the_rival(table, piece, nodes)
    if all(thing.card or thing.is_vague for thing in reading.things):
        _vary_being_undamaged(table, piece, nodes)
        _vary_the_top(table, piece, nodes)
        _vary_what_is_given_up(table, piece)
        _vary_the_other_hand(table, piece, nodes)


def _vary_the_rival(table: Table, piece: Piece, nodes: list[n.Node]) -> None:
    """With no opposing character, any is the strongest."""
    reading, other = table.reading, facing(piece.side)
    parts = [part for node in nodes if isinstance(node, n.Condition) for part in n.walk(node)]
    compares = any(
        isinstance(p, n.Extreme) or (isinstance(p, n.Valued) and isinstance(p.bound.than, n.Cards)) for p in parts
    )
    is_told = any(thing.side == other for thing in reading.things) or any(side == other for side, _ in reading.closed)
    fact = f"what {Player(table.name(other)).does('have')} in play"
    if compares and not is_told and table.case(fact, "With no character", "With a large one"):
        reprint(bystander(table.scene, other), cost=_GIANT, strength=_GIANT, willpower=_GIANT)


def _vary_being_undamaged(table: Table, piece: Piece, nodes: list[n.Node]) -> None:
    cares = any(isinstance(node, n.Is) and node.filter == n.InState("undamaged") for node in nodes)
    is_open = piece.zone == "play" and not piece.damage and not table.facts(piece).keys() & {"damage", "damaged"}
    if cares and is_open and table.case("whether it has damage", "If not", "If so"):
        piece.wound(1)


def _vary_the_top(table: Table, piece: Piece, nodes: list[n.Node]) -> None:
    """The cards that were put on the deck are what the text looks for."""
    scene = table.scene
    tops = [each for each in scene.pieces if each.zone == "deck"]
    is_unknown = not any(each in table.things for each in tops)
    if is_unknown and any(isinstance(node, n.NameCard) for node in nodes):
        scene.pieces[:] = [each for each in scene.pieces if each not in tops]
    elif tops and any(isinstance(node, n.Top) for node in nodes) and table.reading.asked.about:
        sought = {type for node in nodes if isinstance(node, n.OfType) for type in node.types}
        unsought = [type for type in ("location", "item", "character") if type not in sought]
        if sought and unsought and table.case("what is on top of the deck", "With a card that fits", "With none"):
            for each in tops:
                each.printed = plain(unsought[0])


def _vary_what_is_given_up(table: Table, piece: Piece) -> None:
    """As in "banish one of your items to draw 2 cards"."""
    reading, about = table.reading, table.reading.asked.about
    there = [each for each in piece.wishes if each in table.scene.pieces and each.zone == "play"]
    # An ability that is said to be used has been paid for.
    is_paid = any(move.verb is n.Verb.ACTIVATE for move in table.scene.moves)
    there = [each for each in there if each is not piece and not is_paid]
    # The other player is sure to have a character, but not an item or a location.
    is_counted = reading.asked.form is Form.AMOUNT
    spares = [each for each in there if each.side == piece.side or (is_counted and each.printed.type != "character")]
    is_open = spares and about and about.what in _REWARDS and not (reading.counts or reading.closed)
    fact = f"what else {Player(table.name(spares[0].side if spares else piece.side)).does('have')} in play"
    if is_open and table.case(fact, "With a card for it to act on", "With none"):
        table.scene.pieces[:] = [each for each in table.scene.pieces if each not in spares]


def _vary_the_other_hand(table: Table, piece: Piece, nodes: list[n.Node]) -> None:
    """As for "discards a song card", which they needn't hold."""
    other, about = facing(piece.side), table.reading.asked.about
    discards = (kind for node in nodes if isinstance(node, n.Discard) for kind in n.find(node, n.OfType))
    sought = {type for kind in discards for type in kind.types}
    held = table.scene.zone(other, "hand")
    fact = f"what {Player(table.name(other)).does('hold')}"
    is_open = held and about and about.what is What.DISCARDS and sought and "character" not in sought
    if is_open and table.case(fact, "With a card that fits", "With none"):
        for each in held:
            each.printed = plain("character")
