"""Adds the cards that a call leaves out and that its abilities need, and clears those that it has spoken for."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from grammar.cards import nodes as n
from resolver.calls import card_sense
from resolver.calls.aims import aims
from resolver.calls.reading import Reading, Thing
from resolver.calls.staging.table import Table
from resolver.engine.cards import Player
from resolver.scenes import conditions, eligibility
from resolver.scenes.bystanders import bystander
from resolver.scenes.cue import Cue
from resolver.scenes.dispatch import supply
from resolver.scenes.scene import SIDES, Piece, Scene, Unstageable
from resolver.situations.question import Form, What

_A_HAND, _A_FULL_HAND, _A_LOOK = 3, 7, 6
_NEEDS = dict.fromkeys((n.Verb.CHALLENGE, n.Verb.BE_CHALLENGED, n.Verb.END_CHALLENGE), n.Verb.CHALLENGE)
_NEEDS |= dict.fromkeys((n.Verb.START_TURN, n.Verb.END_TURN), n.Verb.END_TURN)


def supply_abilities(table: Table) -> None:
    """Gives each ability of a named card something to act on."""
    for thing in (thing for thing in table.reading.things if thing.card or thing.ability):
        piece = table.piece(thing)
        support = [each for each in card_sense.at_work(piece.printed) if each.name == "Support"]
        for ability in (*piece.printed.abilities, *support):
            is_meant = thing.ability in (None, ability) or isinstance(ability.tree, n.Static)
            if is_meant and _comes_up(table, piece, ability.tree):
                with suppress(Unstageable), _sparing_told_cards(table, piece, ability.tree):
                    _supply(table, piece, ability.tree)
    for piece in table.things:
        if piece.invented and eligibility.keyword(piece.printed, "Support"):
            bystander(table.scene, piece.side)


@contextmanager
def _sparing_told_cards(table: Table, piece: Piece, tree: n.Ability) -> Iterator[None]:
    """A card isn't damaged or exerted for the sake of an ability that the call isn't about."""
    states, premises = {each: (each.damage, each.exerted) for each in table.things}, len(table.scene.premises)
    try:
        yield
    finally:
        if not _is_at_issue(table, piece, tree) and not table.scene.premises[premises:]:
            for each, state in states.items():
                each.damage, each.exerted = state


def _is_at_issue(table: Table, piece: Piece, tree: n.Ability) -> bool:
    reading, thing = table.reading, table.things[piece]
    happenings = filter(None, (reading.asked.about, reading.asked.other, *reading.taken))
    effects = card_sense.does(tree) - {What.BANISHED}
    is_spoken_of = any(each.by is thing or each.what in effects for each in happenings)
    return is_spoken_of or bool(thing and thing.ability) or not isinstance(tree, n.Triggered)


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
    """Some events are sure to show in the moves, such as a challenge, and a card's own playing and questing."""
    if event.verb in _NEEDS:
        return any(move.verb is _NEEDS[event.verb] for move in table.scene.turns)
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
        is_quiet = (piece.side, "turn") in table.reading.closed
        if not is_willing or is_quiet or (moves and scene.moves[-1] is not moves[-1]):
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
    stated, spoken_for, lacking = reading.closed | set(reading.counts), _places_spoken_for(table), _lacking(table)
    wounded = {_place(piece) for piece, thing in table.things.items() if thing and piece.damage}
    for piece in [piece for piece in scene.pieces if piece not in table.things and piece not in needed]:
        is_wanted = piece in lacking or (piece.damage and _place(piece) not in wounded)
        is_displaced = _place(piece) in (stated if is_wanted else stated | spoken_for)
        is_play_closed = piece.zone == "play" and (piece.side, "") in stated
        if is_displaced or is_play_closed or _is_one_too_many_under(table, piece):
            scene.pieces.remove(piece)


def _lacking(table: Table) -> list[Piece]:
    """The spares that make up the number, where a card picks more from one place than the call aims it at."""
    found: list[Piece] = []
    for piece, thing in table.things.items():
        aimed = [
            each for party in (thing.aims if thing else ()) if isinstance(party, Thing) for each in table.pieces[party]
        ]
        for place in set(map(_place, aimed)):
            told = sum(_place(each) == place and each is not piece for each in table.things)
            found += [each for each in piece.wishes if _place(each) == place][told:]
    return found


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
    if _is_the_deck_beside_the_point(reading):
        for side in SIDES:
            _add(scene, side, "deck", _A_LOOK - len(scene.zone(side, "deck")))


def _is_the_deck_beside_the_point(reading: Reading) -> bool:
    """Then it holds plain cards, as the engine can't play an unknown one."""
    asked, does = reading.asked, [card_sense.card_does(card) for card in reading.cards]
    if asked.form is Form.LEGAL and any(map(card_sense.uses_the_top, reading.cards)):
        return True
    is_of_one_card = asked.form in (Form.LEGAL, Form.CHOOSABLE) or (asked.about and asked.about.card)
    return bool(is_of_one_card) and any(What.PLAYED in each and each & {What.DRAWS, What.SEEN} for each in does)


def _deal_hand(table: Table, side: str) -> None:
    """A player in a real game holds cards, and some card texts care."""
    reading, played = table.reading, {move.card for move in table.scene.moves}
    held = [piece for piece in table.scene.zone(side, "hand") if piece not in played]
    if (side, "hand") in reading.counts:
        _add(table.scene, side, "hand", reading.counts[side, "hand"] - len(held))
    elif (side, "hand") not in reading.closed and not any(map(table.things.get, held)):
        size = _A_HAND if not table.filling.is_willing and _do_hands_matter(table) else 0
        if not table.filling.is_willing and _is_counted(reading, side):
            sizes = _A_HAND, 0, _A_FULL_HAND
            cases = [f"With {each or 'none'}" for each in sizes]
            size = sizes[table.case(f"how many cards {Player(table.name(side)).does('hold')}", *cases)]
        _add(table.scene, side, "hand", size - len(held))


def _is_counted(reading: Reading, side: str) -> bool:
    """Whether a card counts that player's hand. One that speaks only of "you" counts its own player's."""
    counters = [thing for thing in reading.things if thing.card and card_sense.counts_a_hand(thing.card)]
    return any(thing.side == side or _speaks_of_others(thing) for thing in counters)


def _speaks_of_others(thing: Thing) -> bool:
    return any(n.find(each.tree, n.Players) for each in (thing.card.abilities if thing.card else ()))


def _do_hands_matter(table: Table) -> bool:
    trees = (ability.tree for piece in table.things for ability in piece.printed.abilities)
    return any(map(card_sense.speaks_of_a_hand, table.reading.cards)) or any(n.find(tree, n.Discard) for tree in trees)


def _add(scene: Scene, side: str, zone: str, number: int) -> None:
    for _ in range(number):
        bystander(scene, side, zone)
