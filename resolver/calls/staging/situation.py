"""Writes a finished table as a situation: its cards' names, its seats, and its actions with their choices."""

from __future__ import annotations

from grammar.cards import nodes as n
from resolver.calls import card_sense, stand_ins
from resolver.calls.aims import aims
from resolver.calls.reading import Thing
from resolver.calls.staging.question import question_of
from resolver.calls.staging.table import Table
from resolver.scenes import seating, staging
from resolver.scenes.scene import UNKNOWN, Move, Piece, Scene
from resolver.situations.model import Action, Seat, Settled, Situation
from resolver.situations.question import Form

_A_DECK = 40


def situation_of(table: Table) -> Situation:
    made_up = _name_pieces(table)
    situation, turns = seating.situation(table.scene, {}), table.scene.turns
    situation.actions = _actions(table, turns)
    situation.cards = {piece.printed: frozenset() for piece in made_up}
    situation.seats = [_seat(table, seat) for seat in situation.seats]
    situation.question = question_of(table, turns)
    return situation


def _name_pieces(table: Table) -> list[Piece]:
    """Returns those that no printed card matches: the invented ones, and named ones that were given a keyword."""
    scene = table.scene
    spares = [piece for piece in scene.pieces if piece not in table.things and not piece.purpose]
    stand_ins.name_all(table.things | dict.fromkeys(spares))
    _tell_copies_apart(scene)
    altered = {piece for piece, thing in table.things.items() if thing and thing.card and thing.keywords}
    made_up = [piece for piece in scene.pieces if piece.invented or piece in altered]
    for piece in made_up:
        # Finishing names whatever is invented, and only the props still lack a name.
        piece.invented = bool(piece.purpose)
    staging.finish(scene)
    return made_up


def _tell_copies_apart(scene: Scene) -> None:
    named = [piece for piece in scene.pieces if not piece.invented]
    for piece in named:
        copies = [each for each in named if each.printed.full_name == piece.printed.full_name]
        if copies[1:]:
            piece.id, piece.singled_out = f"{piece.printed.names[0][:30]} {copies.index(piece) + 1}", True


def _actions(table: Table, turns: list[Move]) -> list[Action]:
    actions = [move.action for move in turns]
    if not actions:
        return []
    for piece, targets in _choices(table).items() if table.filling.chooses else ():
        is_character = piece.printed.type == "character"
        place = _setting_off(table, piece, turns) if is_character else _last_move(piece, turns)
        actions[place].choose += tuple(each if isinstance(each, str) else each.handle for each in targets)
    for thing in (thing for thing in table.reading.things if "accepts" in thing.facts):
        piece = table.piece(thing)
        answer = Settled(piece.handle, "may", bool(thing.facts["accepts"]))
        actions[_setting_off(table, piece, turns)].decisions += (answer,)
    return actions


def _last_move(piece: Piece, turns: list[Move]) -> int:
    """The piece's own, or else anyone's."""
    return max((place for place, move in enumerate(turns) if move.card is piece), default=len(turns) - 1)


def _setting_off(table: Table, piece: Piece, turns: list[Move]) -> int:
    """The move that sets off the ability meant."""
    thing = table.things.get(piece)
    tree = thing.ability.tree if thing and thing.ability else None
    verbs, is_own = [n.Verb.ACTIVATE], True
    if isinstance(tree, n.Triggered):
        verbs = [trigger.event.verb for trigger in tree.triggers]
        is_own = any(isinstance(trigger.event.cards, n.This) for trigger in tree.triggers)
    fitting = [place for place, move in enumerate(turns) if move.verb in verbs and (move.card is piece or not is_own)]
    return max(fitting, default=len(turns) - 1 if tree else _last_move(piece, turns))


def _choices(table: Table) -> dict[Piece, list[Piece | str]]:
    """The pieces and players that each piece is to choose."""
    found, asked = dict(table.aims), table.reading.asked
    # What must be chosen is found by not choosing it.
    spared = asked.about.card if asked.about and asked.form is Form.FORCED else asked.chosen
    for thing in table.reading.things:
        if thing.aims and (asked.form is Form.CHOOSABLE or _picks(thing, table.piece(thing))):
            targets: list[Piece | str] = []
            for party in (party for party in thing.aims if party is not spared):
                targets += [party] if isinstance(party, str) else table.pieces[party]
            found |= dict.fromkeys(table.pieces[thing], targets)
    return found


def _picks(thing: Thing, piece: Piece) -> bool:
    abilities = [thing.ability] if thing.ability else [*piece.printed.abilities, *card_sense.at_work(piece.printed)]
    return any(aim.is_picked for ability in abilities for aim in aims(ability.tree))


def _seat(table: Table, seat: Seat) -> Seat:
    """With the numbers that the call gives. Ink that isn't stated is ample."""
    counts = {what: number for (side, what), number in table.reading.counts.items() if side == seat.name}
    zones, stated = dict(seat.zones), {"ink_drops" if what == "drops" else what for what in counts}
    if "ink" in counts:
        # It is what the player has left by the time of the question.
        zones["inkwell"] = [UNKNOWN] * (counts["ink"] + _ink_spent(table.scene, seat.name))
    elif seat.exerted_ink:
        stated.add("ink")
    else:
        zones["inkwell"] = []
    known = [entry for entry in zones["deck"] if entry.printed]
    if "deck" in counts or not known:
        size = counts.get("deck", _A_DECK)
        zones["deck"] = [*known, *[UNKNOWN] * size][:size]
    lore = counts.get("lore", seat.lore)
    held = {"hand": zones["hand"], "discard": zones["discard"], "deck": known, "lore": lore}
    stated |= {what for what, some in held.items() if some}
    return Seat(seat.name, frozenset(stated), lore, max(counts.get("drops", seat.ink_drops), 0), zones)


def _ink_spent(scene: Scene, side: str) -> int:
    """Before the last move."""
    plays = [move for move in scene.moves[:-1] if move.verb is n.Verb.PLAY and move.side == side and not move.sung_by]
    return sum(move.card.printed.cost for move in plays if move.card)
