"""Gives each ability that comes up something to act on and, for a willing filling, meets its conditions."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from grammar.cards import nodes as n
from resolver.calls.readings import card_sense
from resolver.calls.readings.aims import aims
from resolver.calls.readings.reading import Happening, Thing
from resolver.calls.staging.table import EXERTING, Table
from resolver.scenes import conditions, eligibility
from resolver.scenes.bystanders import bystander
from resolver.scenes.cue import Cue
from resolver.scenes.dispatch import supply
from resolver.scenes.scene import Move, Piece, Unstageable
from resolver.situations.question import What

_NEEDS = dict.fromkeys((n.Verb.CHALLENGE, n.Verb.BE_CHALLENGED, n.Verb.END_CHALLENGE), n.Verb.CHALLENGE)
_NEEDS |= dict.fromkeys((n.Verb.START_TURN, n.Verb.END_TURN), n.Verb.END_TURN)
_OF_A_PRICE = (What.PAYS, What.SAVES, What.APPLIES, What.PLAYED)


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


def premises(table: Table) -> list[tuple[Piece, n.Condition | n.Quantity]]:
    """Without those that are seen to elsewhere: whose turn it is, and how a card is played that the call says is."""
    is_caused = any(deed.verb == "cause" for deed in table.reading.deeds)
    settled = (n.Turn,) + (n.PlayedWith,) * (not is_caused)
    found: list[tuple[Piece, n.Condition | n.Quantity]] = [*table.scene.premises, *table.scene.raised]
    return [each for each in dict.fromkeys(found) if not isinstance(each[1], settled)]


@contextmanager
def _sparing_told_cards(table: Table, piece: Piece, tree: n.Ability) -> Iterator[None]:
    """A card isn't damaged or exerted for the sake of an ability that the call isn't about."""
    states, known = {each: (each.damage, each.exerted) for each in table.things}, len(premises(table))
    try:
        yield
    finally:
        if not _is_at_issue(table, piece, tree) and not premises(table)[known:]:
            for each, state in states.items():
                each.damage, each.exerted = state


def _is_at_issue(table: Table, piece: Piece, tree: n.Ability) -> bool:
    thing, effects = table.things[piece], card_sense.does(tree) - {What.BANISHED}
    is_meant = _is_spoken_of(table, piece) or any(each.what in effects for each in _happenings(table))
    return is_meant or bool(thing and thing.ability) or not isinstance(tree, n.Triggered)


def _is_spoken_of(table: Table, piece: Piece) -> bool:
    """Whether the call says or asks what its text does, or asks about whichever card something happens to."""
    about = table.reading.asked.about
    is_of_any = bool(about and not about.card and not about.by)
    return is_of_any or any(each.by is table.things[piece] for each in _happenings(table))


def _happenings(table: Table) -> list[Happening]:
    reading = table.reading
    return [each for each in (reading.asked.about, reading.asked.other, *reading.taken) if each]


def _comes_up(table: Table, piece: Piece, tree: n.Ability) -> bool:
    moves = table.scene.moves
    match tree:
        case n.Triggered():
            return any(_could_happen(table, piece, trigger.event) for trigger in tree.triggers)
        case n.Activated() | n.AtWill():
            return any(move.verb is n.Verb.ACTIVATE and piece in move.pieces for move in moves)
        case n.Action():
            return any(move.card is piece for move in moves)
        case n.Static() if not table.filling.is_willing and not _is_spoken_of(table, piece):
            return False
        case n.Static() if _is_for_playing_it(tree):
            is_played = any(move.card is piece and move.verb is n.Verb.PLAY for move in moves)
            return is_played and _could_be_of_a_price(table)
    return True


def _could_be_of_a_price(table: Table) -> bool:
    reading = table.reading
    is_counted = any(what == "ink" for _, what in reading.counts) or any(deed.is_free for deed in reading.deeds)
    whats = {each.what for each in _happenings(table)}
    return is_counted or not reading.asked.about or not whats.isdisjoint(_OF_A_PRICE)


def _is_for_playing_it(tree: n.Static) -> bool:
    played = [each.event.cards for each in n.find(tree, n.Pays) if each.event.verb is n.Verb.PLAY]
    return any(isinstance(cards, n.This) for cards in (*played, *(each.play.cards for each in n.find(tree, n.MayPlay))))


def _could_happen(table: Table, piece: Piece, event: n.Event) -> bool:
    """Some events are sure to show in the moves, such as a challenge, and a card's own playing and questing."""
    if event.verb in _NEEDS:
        return any(move.verb is _NEEDS[event.verb] for move in table.scene.turns)
    if event.verb not in (n.Verb.PLAY, n.Verb.QUEST) or not isinstance(event.cards, n.This):
        return True
    may_be_fetched = piece.zone != "play" and table.is_aimed_at(table.things[piece])
    return may_be_fetched or any(move.card is piece and move.verb == event.verb for move in table.scene.moves)


def _supply(table: Table, piece: Piece, tree: n.Ability) -> None:
    scene, is_willing = table.scene, table.filling.is_willing
    cue, zone, moves, idle = _cue(table, piece, tree), piece.zone, list(scene.moves), scene.idle
    places = {each: each.location for each in table.things}
    try:
        for part in (tree, *getattr(tree, "triggers", ())):
            conditions.meet(cue, getattr(part, "provided", None))
        with _casting_its_targets(table, piece, tree):
            for effect in (*getattr(tree, "costs", ()), getattr(tree, "effect", None)):
                supply(cue, effect)
        _supply_the_other_ways(cue, tree)
        _meet_the_exceptions(table, cue, tree)
        _give_it_cause_to_ready(table, piece, tree)
    finally:
        # Supplying may not move the card, change the last move, or overrule the call on whose turn it is.
        piece.zone = zone
        for each, location in () if is_willing else places.items():
            each.location = location
        is_quiet = (piece.side, "turn") in table.reading.closed
        if not is_willing or is_quiet or (moves and scene.moves[-1] is not moves[-1]):
            scene.moves[:] = moves
        if not is_willing or table.turn:
            scene.idle = idle


@contextmanager
def _casting_its_targets(table: Table, piece: Piece, tree: n.Ability) -> Iterator[None]:
    """So that a condition about "that character" is met by the one that the call means. Its type and zone stay."""
    thing = table.things[piece]
    aimed = [table.piece(each) for each in thing.aims if isinstance(each, Thing)] if thing else []
    if table.filling.is_willing and len(aimed) == sum(aim.is_picked for aim in aims(tree)) == 1:
        table.scene.understudies, aimed[0].settled = aimed, True
    try:
        yield
    finally:
        table.scene.understudies = []


def _supply_the_other_ways(cue: Cue, tree: n.Ability) -> None:
    """A scene takes the first of several options, but a call may be about any."""
    for node in n.walk(tree):
        if isinstance(node, n.Modes | n.Or):
            for option in (node.modes if isinstance(node, n.Modes) else node.parts)[1:]:
                supply(cue, option)
        elif (
            isinstance(node, n.By)
            and isinstance(node.who, n.Players)
            and (node.who.pick, node.who.group) == ("all", "player")
        ):
            # The other player has been supplied.
            cue.players[node.who.label] = cue.own
            supply(cue, node.effect)
        elif isinstance(node, n.Instead) and not isinstance(node.condition, n.PlayedWith):
            conditions.meet(cue, node.condition)


def _meet_the_exceptions(table: Table, cue: Cue, tree: n.Ability) -> None:
    """A bare table meets "if you don't have ...". What a call may leave out is that the player does."""
    acts = table.facts(cue.source) or any(cue.source in move.pieces for move in table.scene.moves)
    # One of several conditions matters only once the call has seen to the others.
    joined = [] if acts else [part for each in n.find(tree, n.And) for part in each.conditions]
    for node in n.find(tree, n.Not):
        if not n.find(node, n.Done):
            cue.scene.premises[:] = [each for each in cue.scene.premises if each != (cue.source, node)]
            conditions.meet(cue, None if node in joined else node.condition)


def _give_it_cause_to_ready(table: Table, piece: Piece, tree: n.Ability) -> None:
    """Nobody pays to ready a ready card."""
    if isinstance(tree, n.Activated) and any(isinstance(each.cards, n.This) for each in n.find(tree, n.Ready)):
        acts = any(move.card is piece and move.verb in EXERTING for move in table.scene.moves)
        piece.exerted |= not acts and not n.find(tree, n.Exert)


def _cue(table: Table, piece: Piece, tree: n.Ability) -> Cue:
    """For the piece's last move, or else the scene's."""
    scene = table.scene
    cue, own = Cue.of(scene, piece), [move for move in scene.moves if piece in move.pieces]
    cue.opening, cue.subject = scene.moves.index(own[-1]) if own else max(len(scene.moves) - 1, 0), piece
    cue.has_inked = any(move.verb is n.Verb.INK for move in scene.moves)
    cue.turn = scene.moves[cue.opening].side if scene.moves else None
    fight = next((move for move in scene.moves if move.verb is n.Verb.CHALLENGE), None)
    cue.attacker, cue.defender = (fight.card, fight.other) if fight else (None, None)
    event = tree.triggers[0].event if isinstance(tree, n.Triggered) else None
    if event and isinstance(event.cards, n.Cards) and (subject := _subject(table, piece, event, fight)):
        cue.subject, cue.cards[event.cards.label] = subject, [subject]
    return cue


def _subject(table: Table, piece: Piece, event: n.Event, fight: Move | None) -> Piece | None:
    """The card that a trigger about some other card is set off by."""
    if piece in table.cues:
        return table.cues[piece].subject
    if event.verb is n.Verb.BE_BANISHED:
        return next((each for each in table.things if each is not piece and table.is_taken(each, What.BANISHED)), None)
    if fight and event.verb in (n.Verb.BE_CHALLENGED, n.Verb.BANISH):
        return next((each for each in fight.pieces if each.side == piece.side), None)
    return next((move.card for move in reversed(table.scene.moves) if move.verb is event.verb), None)
