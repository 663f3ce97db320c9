"""Makes the moves for a reading's deeds, with whatever cards they need that the call doesn't name."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from grammar.cards import nodes as n
from resolver.calls import card_sense
from resolver.calls.aims import aims
from resolver.calls.reading import Deed, Happening, Reading, Thing
from resolver.calls.staging.pieces import activation_costs, give_text
from resolver.calls.staging.playing import hosts_for, leave_for, put_in_hand, singers_for
from resolver.calls.staging.states import bring_about
from resolver.calls.staging.table import Table
from resolver.scenes import conditions, eligibility, events
from resolver.scenes.bystanders import prop, teach
from resolver.scenes.cue import Cue
from resolver.scenes.scene import ME, Move, Piece, Unstageable, facing
from resolver.situations.question import What

_HARMS = (What.BANISHED, What.TAKES_DAMAGE, What.EXERTED, What.TO_HAND, What.TO_INKWELL, What.TO_DECK, What.CHOSEN)
# A deed this near to the words for a turn is said to be done in that turn.
_SAME_BREATH = 0.5


def make_moves(table: Table) -> None:
    deeds = table.reading.deeds
    for place, deed in enumerate(deeds):
        _do(table, deed, deeds[place + 1 :])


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
        case "effect":
            for move in _plain_effects(table, deed, next_side):
                table.moves[deed] = table.act(move)
        case "cause":
            for move in _causes(table, deed):
                table.moves[deed] = table.act(move)
        case "challenge":
            for attacker in table.pieces[deed.card] if deed.card else [_attacker(table, deed, side)]:
                table.moves[deed] = table.act(_challenge(table, deed, attacker, side))
        case _:
            assert deed.card is not None
            for piece in table.pieces[deed.card]:
                table.moves[deed] = table.act(_turn_action(table, deed, piece, side)._replace(drops=deed.drops))
                table.scene.seats[side].ink_drops += deed.drops
                if deed.verb == "play" and rest and not deed.is_shift and piece.zone != "play":
                    bring_about(table, piece)


def _turn_action(table: Table, deed: Deed, piece: Piece, side: str) -> Move:
    if deed.verb in ("play", "ink"):
        put_in_hand(table, deed, piece)
    if deed.verb == "play" and deed.singers is not None:
        return Move(side, n.Verb.PLAY, piece, sung_by=singers_for(table, deed, piece))
    if deed.is_shift:
        return Move(
            side, n.Verb.PLAY, piece, shift_onto=hosts_for(table, deed, piece), via=leave_for(table, deed, piece)
        )
    if deed.verb == "play":
        return Move(side, n.Verb.PLAY, piece, via=leave_for(table, deed, piece))
    if deed.verb == "move":
        location = table.piece(deed.other) if deed.other else table.extra(side, type="location")
        return Move(side, n.Verb.MOVE, piece, location)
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


def _attacker(table: Table, deed: Deed, side: str) -> Piece:
    """In "I play a guy with Rush, can I challenge?", it is that one."""
    own = [thing for thing in table.reading.things if thing.side == side and thing.type == "character"]
    if len(own) == 1 and deed is table.reading.asked.deed and own[0] is not deed.other:
        piece = table.piece(own[0])
        givers = [each.card for each in table.reading.things if each.card and own[0] in each.aims]
        trees = [ability.tree for card in givers for ability in card.abilities]
        gained = {each.name for tree in trees for each in n.find(tree, n.Keyword) if each is not tree}
        if any(name in gained or eligibility.keyword(piece.printed, name) for name in ("Rush", "Reckless")):
            return piece
    return table.extra(side)


def _challenge(table: Table, deed: Deed, attacker: Piece, side: str) -> Move:
    defender = table.piece(deed.other) if deed.other else table.extra(facing(side))
    is_asked = deed is table.reading.asked.deed
    if not deed.card and not is_asked and eligibility.keyword(defender.printed, "Evasive"):
        teach(attacker, n.Keyword("Evasive"))
    is_character = defender.printed.type == "character"
    if (table.is_taken(defender, What.EXERTED) and table.scene.moves) or (is_asked and _stays_ready(table, defender)):
        pass
    elif _will_be_ready(table, defender):
        if is_character and table.facts(defender).get("exerted") != 0 and not _is_exerted_by_now(table, defender):
            exerting = prop(table.scene, defender.side if table.turn == defender.side else side, "exert", defender)
            table.aims[exerting] = [defender]
            table.act(Move(exerting.side, n.Verb.PLAY, exerting))
    elif not any(defender in (move.card, *move.sung_by) for move in table.scene.moves):
        defender.exerted = is_character
    return Move(side, n.Verb.CHALLENGE, attacker, defender)


def _stays_ready(table: Table, defender: Piece) -> bool:
    """A defender is taken to be exerted, unless all that the call says of it is when it was played."""
    facts, own = table.facts(defender), [move for move in table.scene.moves if defender in move.pieces]
    is_new = "drying" in facts or any(move.verb is n.Verb.PLAY and not move.shift_onto for move in own)
    is_open = "exerted" not in facts and all(move.card is defender and move.verb is n.Verb.PLAY for move in own)
    is_plain = defender.invented and not defender.printed.abilities and len(table.reading.things) <= 2
    is_in_doubt = is_new and is_open and is_plain and defender.printed.type == "character"
    return is_in_doubt and bool(table.case("whether the character challenged is exerted", "If so", "If not"))


def _is_exerted_by_now(table: Table, defender: Piece) -> bool:
    """Whether it was played exerted, or exerted just after, and its player hasn't readied it since."""
    is_played = any(move.card is defender and move.verb is n.Verb.PLAY for move in table.scene.moves)
    turns = sum(move.verb is n.Verb.END_TURN for move in table.scene.turns)
    return is_played and turns < 2 and bool(table.facts(defender).get("exerted"))


def _will_be_ready(table: Table, defender: Piece) -> bool:
    """Whether it is played or readied by the moves so far, so that starting it exerted would be no use."""
    moves = table.scene.moves
    is_played = any(move.card is defender and move.verb is n.Verb.PLAY for move in moves)
    others = [move for move in moves if move.side != defender.side]
    has_readied = any(move.verb is n.Verb.END_TURN or table.turn == defender.side for move in others)
    return is_played or has_readied


def _plain_effects(table: Table, deed: Deed, next_side: str) -> Iterator[Move]:
    """An action is made up to do it, for each card that it is done to."""
    effect = deed.effect
    assert effect is not None
    card, natural = effect.card, _natural_side(effect)
    # Against these keywords it matters whose the effect is.
    is_guarded = bool(card and {"Ward", "Vanish"} & card.keywords.keys())
    side = deed.side or (natural if is_guarded else table.turn or next_side or natural)
    targets = table.pieces[card] if card and card.type and not card.facts.get("all") else []
    for place in range(len(targets) or 1):
        piece = table.extra(side, "hand", "action")
        give_text(table, piece, effect, card)
        table.aims[piece] = [*targets[place : place + 1]]
        yield Move(side, n.Verb.PLAY, piece)


def _natural_side(effect: Happening) -> str:
    """Players harm the other's cards, and help their own."""
    if not effect.card:
        return effect.player or ME
    is_harm = effect.what in _HARMS or effect.word.startswith("-") or (effect.amount or 0) < 0
    return facing(effect.card.side) if is_harm else effect.card.side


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
    picks = card.ability and any(aim.is_picked for aim in aims(card.ability.tree))
    targets = [each for each in card.aims if isinstance(each, Thing) and not picks and event.cards]
    return targets + [thing for thing in reading.things if thing not in busy]
