"""Makes the moves for a reading's deeds, with whatever cards they need that the call doesn't name."""

from __future__ import annotations

from contextlib import suppress

from grammar.cards import nodes as n
from resolver.calls.readings import card_sense
from resolver.calls.readings.aims import aims
from resolver.calls.readings.reading import Deed, Reading, Thing
from resolver.calls.staging.bonuses import keep_alive
from resolver.calls.staging.effects import activation_costs, discounts, plain_effects, whose_turn
from resolver.calls.staging.fighting import challenges
from resolver.calls.staging.partners import partner
from resolver.calls.staging.playing import hosts_for, leave_for, put_in_hand, singers_for
from resolver.calls.staging.states import bring_about
from resolver.calls.staging.table import Table
from resolver.calls.staging.ways import unsaid_way
from resolver.scenes import conditions, eligibility, events
from resolver.scenes.bystanders import teach
from resolver.scenes.cue import Cue
from resolver.scenes.scene import ME, Move, Piece, Unstageable, facing
from resolver.situations.question import What

# A deed this near to the words for a turn is said to be done in that turn.
_SAME_BREATH = 0.5


def make_moves(table: Table) -> None:
    deeds = _in_order(table.reading)
    for place, deed in enumerate(deeds):
        _do(table, deed, deeds[place + 1 :])
    if not deeds:
        table.turn = table.scene.idle = whose_turn(table, ME)


def _in_order(reading: Reading) -> list[Deed]:
    """A card is played before anything is aimed at it, unless that is what brings it to the hand."""
    deeds = list(reading.deeds)
    for play in (deed for deed in reading.deeds if deed.verb == "play" and deed is not reading.asked.deed):
        earlier = deeds[: deeds.index(play)]
        first = next((deed for deed in earlier if _needs_in_play(deed, play.card)), None)
        if first:
            deeds.remove(play)
            deeds.insert(deeds.index(first), play)
    return deeds


def _needs_in_play(deed: Deed, thing: Thing | None) -> bool:
    by = deed.card
    if not by or not by.card or by is thing or thing not in by.aims or not thing or thing.zone not in ("", "play"):
        return False
    picks = any(aim.is_picked for each in card_sense.at_work(by.card) for aim in aims(each.tree))
    return picks and card_sense.card_does(by.card).isdisjoint(
        (What.TO_HAND, What.PLAYED, What.SAVES, What.DISCARDS, What.SEEN)
    )


def _do(table: Table, deed: Deed, rest: list[Deed]) -> None:
    side, next_side = deed.side or table.turn or ME, next((each.side for each in rest if each.side), "")
    match deed.verb:
        case "turn":
            table.pass_to(side)
            is_of_the_next = bool(rest) and rest[0].place - deed.place < _SAME_BREATH
            table.is_turn_stated = is_of_the_next or not table.scene.moves
        case "pass":
            table.is_turn_stated = False
            table.end_turn(table.turn or next_side or ME)
        case "start":
            table.is_turn_stated = False
            table.pass_to(facing(deed.side or ME))
            table.end_turn(table.turn)
        case "end_turn":
            table.moves[deed] = table.end_turn(side)
        case "effect" if keep_alive(table, deed):
            pass
        case "effect":
            for move in plain_effects(table, deed, next_side):
                table.moves[deed] = table.act(move)
        case "cause":
            for move in _causes(table, deed):
                table.moves[deed] = table.act(move)
        case "challenge":
            for move in challenges(table, deed, side):
                table.moves[deed] = table.act(move)
        case _:
            assert deed.card is not None
            for piece in table.pieces[deed.card]:
                if deed.verb == "play":
                    _play(table, deed, piece, side, goes_on=bool(rest))
                else:
                    _take(table, deed, _turn_action(table, deed, piece, side)._replace(drops=deed.drops))


def _take(table: Table, deed: Deed, move: Move) -> None:
    table.scene.seats[move.side].ink_drops += move.drops
    table.moves[deed] = table.act(move)


def _play(table: Table, deed: Deed, piece: Piece, side: str, goes_on: bool) -> None:
    for move in discounts(table, deed, piece, side):
        table.act(move)
    put_in_hand(table, deed, piece)
    way = unsaid_way(table, deed, piece)
    move = Move(side, n.Verb.PLAY, piece, drops=deed.drops or int(way == "ink drop"))
    if deed.singers is not None or way == "song":
        move = move._replace(sung_by=singers_for(table, deed, piece))
    else:
        hosts = hosts_for(table, deed, piece) if deed.is_shift or way == "Shift" else ()
        move = move._replace(shift_onto=hosts, via=leave_for(table, deed, piece))
    _take(table, deed, move)
    if goes_on and not deed.is_shift and piece.zone != "play":
        bring_about(table, piece)


def _turn_action(table: Table, deed: Deed, piece: Piece, side: str) -> Move:
    if deed.verb == "ink":
        put_in_hand(table, deed, piece)
    if deed.verb == "move":
        location = table.piece(deed.other) if deed.other else partner(table, deed, side, "location")
        return Move(side, n.Verb.MOVE, piece, location or table.extra(side, type="location"))
    if piece.invented:
        _enable(table, deed.verb, piece)
    ability = deed.card.ability.name if deed.card and deed.card.ability else None
    return Move(side, n.Verb(deed.verb), piece, ability=ability)


def _enable(table: Table, verb: str, piece: Piece) -> None:
    """Gives a stand-in the ability that it is said to use."""
    if verb == "boost" and not eligibility.keyword(piece.printed, "Boost"):
        teach(piece, n.Keyword("Boost", 1))
    elif verb == "activate":
        has_one = any(isinstance(each.tree, n.Activated) for each in piece.printed.abilities)
        if not has_one and not any(map(card_sense.lends_abilities, table.reading.cards)):
            teach(piece, n.Activated(activation_costs(table, piece), n.Draw(1)))


def _causes(table: Table, deed: Deed) -> list[Move]:
    """The moves that set off the card's ability. They are taken back out of the scene, for the table to make."""
    assert deed.card and deed.card.ability and isinstance(deed.card.ability.tree, n.Triggered)
    scene, tree = table.scene, deed.card.ability.tree
    cue, trigger, before = Cue.of(scene, table.piece(deed.card)), tree.triggers[0], len(scene.moves)
    for condition in (tree.provided, trigger.provided):
        conditions.set_turn(cue, condition)
    if table.turn and not before:
        cue.turn = table.turn
    scene.understudies = [table.piece(thing) for thing in _understudies(table.reading, deed.card, trigger.event)]
    events.cause(cue, trigger.event, trigger.nth or 1)
    if scene.meets_conditions:
        _play_as_its_text_wants(table, cue, tree)
    scene.understudies, made, table.cues[cue.source] = [], scene.moves[before:], cue
    del scene.moves[before:]
    for singer in (singer for move in made for singer in move.sung_by):
        singer.exerted = False
    table.aims |= {move.card: list(move.card.wishes) for move in made if move.card and move.card.purpose}
    return made


def _play_as_its_text_wants(table: Table, cue: Cue, tree: n.Triggered) -> None:
    """As for "if you used Shift to play her", where the call doesn't tell how the card is played."""
    for way in n.find(tree, n.PlayedWith)[:1] if table.facts(cue.source).get("shifted") != 0 else ():
        with suppress(Unstageable):
            conditions.replay(cue, way.means, way.cards)


def _understudies(reading: Reading, card: Thing, event: n.Event) -> list[Thing]:
    """The things that have no part in any deed. First comes the card's target, if its text acts on "that character"."""
    busy = {part for deed in reading.deeds for part in (deed.card, deed.other, *(deed.card.aims if deed.card else ()))}
    references = n.find(card.ability.tree, n.Ref) if card.ability else ()
    acts_on_it = isinstance(event.cards, n.Cards) and any(each.to == event.cards.label for each in references)
    targets = [each for each in card.aims if isinstance(each, Thing) and acts_on_it]
    idle = [thing for thing in reading.things if thing not in busy and thing is not card]
    # To be inked or discarded, a card that is just there would have to be in hand.
    is_from_hand = event.verb in (n.Verb.PUT, n.Verb.DISCARD) and not (event.origin and event.origin.zone == "play")
    stays = {"play"} if event.verb is n.Verb.PLAY else set()
    return targets + [t for t in idle if t.zone not in stays and (not is_from_hand or t.zone == "hand" or not t.type)]
