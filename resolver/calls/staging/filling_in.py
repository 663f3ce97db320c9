"""Adds the cards that a call leaves out and that its abilities need, and clears those that it has spoken for."""

from __future__ import annotations

from contextlib import suppress

from grammar.cards import nodes as n
from resolver.calls import card_sense
from resolver.calls.aims import aims
from resolver.calls.reading import Thing
from resolver.calls.staging.table import Table
from resolver.engine.cards import Player
from resolver.scenes import conditions, eligibility
from resolver.scenes.bystanders import bystander
from resolver.scenes.cue import Cue
from resolver.scenes.dispatch import supply
from resolver.scenes.scene import OPP, SIDES, Piece, Scene, Unstageable
from resolver.situations.question import Form

_A_HAND, _A_FULL_HAND, _A_LOOK = 3, 7, 6


def supply_abilities(table: Table) -> None:
    """Gives each ability of a named card something to act on."""
    for thing in (thing for thing in table.reading.things if thing.card):
        piece = table.piece(thing)
        support = [each for each in card_sense.at_work(piece.printed) if each.name == "Support"]
        for ability in (*piece.printed.abilities, *support):
            is_meant = thing.ability in (None, ability) or isinstance(ability.tree, n.Static)
            if is_meant and _comes_up(table, piece, ability.tree):
                with suppress(Unstageable):
                    _supply(table, piece, ability.tree)
    for piece in table.things:
        if piece.invented and eligibility.keyword(piece.printed, "Support"):
            bystander(table.scene, piece.side)


def _comes_up(table: Table, piece: Piece, tree: n.Ability) -> bool:
    moves = table.scene.moves
    match tree:
        case n.Triggered():
            return any(_could_happen(table, piece, trigger.event) for trigger in tree.triggers)
        case n.Activated() | n.AtWill():
            return any(move.verb is n.Verb.ACTIVATE and piece in move.pieces for move in moves)
        case n.Action():
            return any(move.card is piece for move in moves)
    return True


def _could_happen(table: Table, piece: Piece, event: n.Event) -> bool:
    """Only a card's own playing and questing are sure to show in the moves."""
    if event.verb not in (n.Verb.PLAY, n.Verb.QUEST) or not isinstance(event.cards, n.This):
        return True
    may_be_fetched = piece.zone != "play" and _is_aimed_at(table, table.things[piece])
    return may_be_fetched or any(move.card is piece and move.verb == event.verb for move in table.scene.moves)


def _is_aimed_at(table: Table, thing: Thing | None) -> bool:
    return any(thing in each.aims for each in table.reading.things)


def _supply(table: Table, piece: Piece, tree: n.Ability) -> None:
    scene, is_willing = table.scene, table.filling.is_willing
    cue, zone, moves, idle = _cue(scene, piece), piece.zone, list(scene.moves), scene.idle
    try:
        for part in (tree, *getattr(tree, "triggers", ())):
            conditions.meet(cue, getattr(part, "provided", None))
        for effect in (*getattr(tree, "costs", ()), getattr(tree, "effect", None)):
            supply(cue, effect)
    finally:
        # Supplying may not move the card, change the last move, or overrule the call on whose turn it is.
        piece.zone = zone
        if not is_willing or (moves and scene.moves[-1] is not moves[-1]):
            scene.moves[:] = moves
        if not is_willing or table.turn:
            scene.idle = idle


def _cue(scene: Scene, piece: Piece) -> Cue:
    """For the piece's last move, or else the scene's."""
    cue, own = Cue.of(scene, piece), [move for move in scene.moves if piece in move.pieces]
    cue.opening, cue.subject = scene.moves.index(own[-1]) if own else max(len(scene.moves) - 1, 0), piece
    cue.turn = scene.moves[cue.opening].side if scene.moves else None
    fight = next((move for move in scene.moves if move.verb is n.Verb.CHALLENGE), None)
    cue.attacker, cue.defender = (fight.card, fight.other) if fight else (None, None)
    return cue


def clear_spares(table: Table) -> None:
    """A card that was added only to be there goes again, where the call has spoken for its place."""
    scene, reading = table.scene, table.reading
    needed = {piece for move in scene.moves for piece in move.pieces} | {piece.location for piece in scene.pieces}
    closed = _places_spoken_for(table) | reading.closed | set(reading.counts)
    for piece in [piece for piece in scene.pieces if piece not in table.things and piece not in needed]:
        is_displaced = _place(piece) in (reading.closed if piece.damage else closed)
        is_play_closed = piece.zone == "play" and (piece.side, "") in closed
        if is_displaced or is_play_closed or _is_one_too_many_under(table, piece):
            scene.pieces.remove(piece)


def _place(piece: Piece) -> tuple[str, str]:
    """As in `Reading.closed`."""
    return piece.side, piece.printed.type if piece.zone == "play" else piece.zone


def _places_spoken_for(table: Table) -> set[tuple[str, str]]:
    """Where the call has a card that is there to be acted on."""
    actors = {move.card for move in table.scene.moves if move.verb is not n.Verb.CHALLENGE}

    def is_passive(piece: Piece) -> bool:
        return piece not in actors and not any(aims(ability.tree) for ability in piece.printed.abilities)

    return {
        _place(piece)
        for piece, thing in table.things.items()
        if thing and (piece.invented or _is_aimed_at(table, thing) or is_passive(piece))
    }


def _is_one_too_many_under(table: Table, piece: Piece) -> bool:
    host = table.things.get(piece.host) if piece.host and piece.zone == "under" else None
    if not host or "under" not in host.facts:
        return False
    return sum(each.host is piece.host for each in table.scene.pieces) > host.facts["under"]


def fill_hidden_zones(table: Table) -> None:
    scene, reading = table.scene, table.reading
    for side in SIDES:
        _deal_hand(table, side)
        _add(scene, side, "discard", reading.counts.get((side, "discard"), 0))
    if reading.asked.form is Form.LEGAL and any(map(card_sense.uses_the_top, reading.cards)):
        # Whether an action is legal doesn't turn on what it then finds in the deck.
        for side in SIDES:
            _add(scene, side, "deck", _A_LOOK - len(scene.zone(side, "deck")))


def _deal_hand(table: Table, side: str) -> None:
    """A player in a real game holds cards, and some card texts care."""
    reading, played = table.reading, {move.card for move in table.scene.moves}
    held = [piece for piece in table.scene.zone(side, "hand") if piece not in played]
    if (side, "hand") in reading.counts:
        _add(table.scene, side, "hand", reading.counts[side, "hand"] - len(held))
    elif (side, "hand") not in reading.closed and not any(map(table.things.get, held)):
        size = _A_HAND if not table.filling.is_willing and _do_hands_matter(table) else 0
        if any(map(card_sense.counts_a_hand, reading.cards)):
            table.leeway.append(f"how many cards {Player(side).does('hold')}")
            size = _A_FULL_HAND * (side == OPP) if table.filling.otherwise else size
        _add(table.scene, side, "hand", size - len(held))


def _do_hands_matter(table: Table) -> bool:
    trees = (ability.tree for piece in table.things for ability in piece.printed.abilities)
    return any(map(card_sense.speaks_of_a_hand, table.reading.cards)) or any(n.find(tree, n.Discard) for tree in trees)


def _add(scene: Scene, side: str, zone: str, number: int) -> None:
    for _ in range(number):
        bystander(scene, side, zone)
