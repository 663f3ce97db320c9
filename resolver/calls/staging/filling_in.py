"""Fills the hands and decks that a call leaves out, and clears the spare cards whose places it has spoken for."""

from __future__ import annotations

from collections.abc import Hashable

from grammar.cards import nodes as n
from resolver.calls.readings import card_sense
from resolver.calls.readings.aims import aims
from resolver.calls.readings.reading import Reading, Thing
from resolver.calls.staging.table import Table
from resolver.engine.cards import Player
from resolver.scenes.bystanders import bystander
from resolver.scenes.scene import SIDES, Piece, Scene
from resolver.situations.question import Form, What

_A_HAND, _A_FULL_HAND, _A_LOOK = 3, 7, 6


def clear_spares(table: Table) -> None:
    """A card that was added only to be there goes again, where the call has spoken for its place."""
    scene, reading = table.scene, table.reading
    needed = {piece for move in scene.moves for piece in move.pieces} | {piece.location for piece in scene.pieces}
    needed |= {each for aimed in table.aims.values() for each in aimed if isinstance(each, Piece)}
    stated, spoken_for, lacking = reading.closed | set(reading.counts), _places_spoken_for(table), _lacking(table)
    wounded = {_place(piece) for piece, thing in table.things.items() if thing and piece.damage}
    for piece in [piece for piece in scene.pieces if piece not in table.things and piece not in needed]:
        is_wanted = (
            piece in lacking or _is_a_needed_witness(table, piece) or (piece.damage and _place(piece) not in wounded)
        )
        is_displaced = _place(piece) in (stated if is_wanted else stated | spoken_for)
        is_play_closed = piece.zone == "play" and ((piece.side, "") in stated or table.filling.is_lean)
        if is_displaced or is_play_closed or _is_one_too_many_under(table, piece):
            scene.pieces.remove(piece)
    if table.filling.narrows:
        _share_spares(table)


def _share_spares(table: Table) -> None:
    """One of each kind will do for all the cards that choose."""
    kept: dict[Hashable, Piece] = {}
    for piece in table.things:
        for place, spare in enumerate(piece.wishes):
            if spare not in table.things and spare.zone == "play" and spare in table.scene.pieces:
                piece.wishes[place] = kept.setdefault((spare.side, spare.printed, spare.damage, spare.exerted), spare)
                table.scene.pieces[:] = [
                    each for each in table.scene.pieces if each is not spare or spare in kept.values()
                ]


def _is_a_needed_witness(table: Table, piece: Piece) -> bool:
    """One that meets a condition, where the call tells of that place only what a card is aimed at."""
    there = (thing for each, thing in table.things.items() if thing and _place(each) == _place(piece))
    return piece in table.scene.witnesses and all(table.is_aimed_at(thing) or thing.aims for thing in there)


def _lacking(table: Table) -> list[Piece]:
    """The spares that make up the number, where a card picks more from one place than the call aims it at."""
    found: list[Piece] = []
    # Whether a cost can be paid is for the call to say.
    paying = {move.card for move in table.scene.moves if move.verb is n.Verb.ACTIVATE}
    for piece, thing in ((piece, thing) for piece, thing in table.things.items() if piece not in paying):
        aimed = [
            each for party in (thing.aims if thing else ()) if isinstance(party, Thing) for each in table.pieces[party]
        ]
        for place in set(map(_place, aimed)):
            told = sum(_place(each) == place and each is not piece for each in table.things)
            found += [each for each in piece.wishes if _place(each) == place][told:]
    asked = table.reading.asked
    is_of_the_choice = asked.form is Form.POSSIBLE and asked.about and table.is_aimed_at(asked.about.card)
    is_in_doubt = found and is_of_the_choice
    return (
        [] if is_in_doubt and table.case("whether there is another card for it to choose", "If so", "If not") else found
    )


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
        if thing and (piece.invented or table.is_aimed_at(thing) or is_passive(piece))
    }


def _is_one_too_many_under(table: Table, piece: Piece) -> bool:
    host = table.things.get(piece.host) if piece.host and piece.zone == "under" else None
    if not host or "under" not in host.facts:
        return False
    return sum(each.host is piece.host for each in table.scene.pieces) > host.facts["under"]


def fill_hidden_zones(table: Table) -> None:
    scene = table.scene
    for side in SIDES:
        _deal_hand(table, side)
        _fill_the_discard(table, side)
    if _is_the_deck_beside_the_point(table):
        for side in SIDES:
            _add(scene, side, "deck", _A_LOOK - len(scene.zone(side, "deck")))


def _fill_the_discard(table: Table, side: str) -> None:
    """Up to the number that the call gives. Of what type they are is varied, if a card counts one."""
    missing = table.reading.counts.get((side, "discard"), 0) - len(table.scene.zone(side, "discard"))
    if missing <= 0:
        return
    phrases = (each for card in table.reading.cards for a in card.abilities for each in n.find(a.tree, n.Cards))
    kept = (each for each in phrases if any(place.zone == "discard" for place in n.find(each, n.In)))
    types = [
        type
        for each in kept
        if each.pick != "some" or each.count != 1
        for kind in n.find(each, n.OfType)
        for type in kind.types
    ]
    type = types[0] if types and types[0] != "non-character" else "character"
    if types and table.case("what is in the discard", f"With only {type} cards", "With none"):
        type = "item" if type == "location" else "location"
    for _ in range(missing):
        bystander(table.scene, side, "discard", type)


def _is_the_deck_beside_the_point(table: Table) -> bool:
    """Then it holds plain cards, as the engine can't play an unknown one."""
    reading = table.reading
    asked, does = reading.asked, [card_sense.card_does(card) for card in reading.cards]
    if table.filling.narrows and any(piece.zone == "deck" for piece in table.things):
        return True
    if asked.form is Form.LEGAL and any(map(card_sense.uses_the_top, reading.cards)):
        return True
    is_of_one_card = asked.form in (Form.LEGAL, Form.CHOOSABLE) or (asked.about and asked.about.card)
    if is_of_one_card and any({What.PLAYED, What.SEEN} <= each for each in does):
        return True
    draws = any(What.DRAWS in each for each in does) or any(m.verb is n.Verb.END_TURN for m in table.scene.turns)
    return draws and any(What.PLAYED in each and What.SEEN not in each for each in does)


def _deal_hand(table: Table, side: str) -> None:
    """A player in a real game holds cards, and some card texts care."""
    reading, played = table.reading, {move.card for move in table.scene.moves}
    held = [piece for piece in table.scene.zone(side, "hand") if piece not in played]
    discards = [e.amount for e in reading.told if e.what is What.DISCARDS and e.player in ("", side) and e.amount]
    if (side, "hand") in reading.counts:
        _add(table.scene, side, "hand", reading.counts[side, "hand"] - len(held))
    elif discards and (side, "hand") not in reading.closed and _can_lose_a_whole_hand(reading, sum(discards)):
        _add(table.scene, side, "hand", sum(discards) - len(held))
    elif (side, "hand") not in reading.closed and not any(map(table.things.get, held)):
        size = _A_HAND if _do_hands_matter(table) and not _is_a_hand_arranged(table) else 0
        if sizes := () if table.filling.is_willing else _sizes_that_matter(reading, side):
            cases = [f"With {each or 'none'}" for each in sizes]
            size = sizes[table.case(f"how many cards {Player(table.name(side)).does('hold')}", *cases)]
        _add(table.scene, side, "hand", size - len(held))


def _can_lose_a_whole_hand(reading: Reading, discarded: int) -> bool:
    """Then the hand is just what the call says is discarded."""
    discards = (
        each for card in reading.cards for ability in card.abilities for each in n.find(ability.tree, n.Discard)
    )
    return discarded > _A_HAND or any(getattr(each.cards, "pick", "") == "all" for each in discards)


def _sizes_that_matter(reading: Reading, side: str) -> tuple[int, ...]:
    """A hand is taken to be large enough to discard from, but its size can still be the amount asked for."""
    about = reading.asked.about
    if _is_counted(reading, side):
        return _A_HAND, 0, _A_FULL_HAND
    is_asked = about and about.what in (What.HAND, What.DISCARDS) and about.player in ("", side)
    return (_A_HAND, _A_FULL_HAND) if is_asked and reading.asked.form is Form.AMOUNT else ()


def _is_counted(reading: Reading, side: str) -> bool:
    """Whether a card counts that player's hand. One that speaks only of "you" counts its own player's."""
    counters = [thing for thing in reading.things if thing.card and card_sense.counts_a_hand(thing.card)]
    return any(thing.side == side or _speaks_of_others(thing) for thing in counters)


def _speaks_of_others(thing: Thing) -> bool:
    return any(n.find(each.tree, n.Players) for each in (thing.card.abilities if thing.card else ()))


def _is_a_hand_arranged(table: Table) -> bool:
    premises = (*table.scene.premises, *table.scene.raised)
    return any(place.zone == "hand" for _, premise in premises for place in n.find(premise, n.In))


def _do_hands_matter(table: Table) -> bool:
    trees = (ability.tree for piece in table.things for ability in piece.printed.abilities)
    return any(map(card_sense.speaks_of_a_hand, table.reading.cards)) or any(n.find(tree, n.Discard) for tree in trees)


def _add(scene: Scene, side: str, zone: str, number: int) -> None:
    for _ in range(number):
        bystander(scene, side, zone)
