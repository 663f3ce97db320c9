"""Makes the moves of a challenge: who attacks, and how the defender comes to be exerted."""

from __future__ import annotations

from collections.abc import Iterator

from grammar.cards import nodes as n
from resolver.calls.readings.reading import Deed, Thing
from resolver.calls.staging.partners import all_there_are, partner
from resolver.calls.staging.table import EXERTING, Table
from resolver.scenes import eligibility
from resolver.scenes.bystanders import prop, teach
from resolver.scenes.scene import Move, Piece, Unstageable, facing
from resolver.situations.question import Form, What


def challenges(table: Table, deed: Deed, side: str) -> Iterator[Move]:
    for attacker in table.pieces[deed.card] if deed.card else [_attacker(table, deed, side)]:
        defender = table.piece(deed.other) if deed.other else _defender(table, facing(side))
        is_asked = deed is table.reading.asked.deed
        if not defender:
            # A location that the call speaks of is there to be challenged, and has been given to the wrong player.
            has_a_location = any(thing.type == "location" for thing in table.reading.things)
            if not is_asked or table.reading.asked.form is not Form.FORCED or has_a_location:
                raise Unstageable
            # With nothing to challenge, what is left to ask is whether the turn can end.
            yield Move(side, n.Verb.END_TURN)
            return
        if not deed.card and not is_asked and eligibility.keyword(defender.printed, "Evasive"):
            teach(attacker, n.Keyword("Evasive"))
        is_seen_to = table.is_taken(defender, What.EXERTED) and table.scene.moves
        if defender.printed.type == "character" and not is_seen_to and not (is_asked and _stays_ready(table, defender)):
            _exert(table, defender, side)
        yield Move(side, n.Verb.CHALLENGE, attacker, defender)


def _defender(table: Table, side: str) -> Piece | None:
    """None is made up where the call has told of all that the player has."""
    if (told := all_there_are(table, side, "character")) is None:
        return _waiting_target(table, side) or table.extra(side)
    told += [piece for piece in table.scene.zone(side, "play") if piece.printed.type == "location"]
    return min(told, key=lambda piece: table.facts(piece).get("exerted") == 0, default=None)


def _waiting_target(table: Table, side: str) -> Piece | None:
    """In "they have an exerted guy, must I challenge?", it is that one."""
    told = (piece for piece in table.scene.zone(side, "play") if table.facts(piece).get("exerted"))
    plain = (piece for piece in told if piece.invented and piece.printed.type == "character")
    is_a_duty = table.reading.asked.form is Form.FORCED
    return next((piece for piece in plain if is_a_duty and not piece.printed.abilities), None)


def _exert(table: Table, defender: Piece, side: str) -> None:
    if not _will_be_ready(table, defender):
        defender.exerted |= not any(defender in (move.card, *move.sung_by) for move in table.scene.moves)
    elif table.facts(defender).get("exerted") != 0 and not _is_exerted_by_now(table, defender):
        exerting = prop(table.scene, defender.side if table.turn == defender.side else side, "exert", defender)
        table.aims[exerting] = [defender]
        table.act(Move(exerting.side, n.Verb.PLAY, exerting))


def _attacker(table: Table, deed: Deed, side: str) -> Piece:
    """In "I play a guy with Rush, can I challenge?" and "if I attack, is my guy hurt?", it is that one."""
    own = [thing for thing in table.reading.things if thing.side == side and thing.type == "character"]
    if len(own) == 1 and _is_only_there_to_be_hit(table, own[0]):
        return table.piece(own[0])
    if len(own) == 1 and deed is table.reading.asked.deed and own[0] is not deed.other:
        piece = table.piece(own[0])
        givers = [each.card for each in table.reading.things if each.card and own[0] in each.aims]
        trees = [ability.tree for card in givers for ability in card.abilities]
        gained = {each.name for tree in trees for each in n.find(tree, n.Keyword) if each is not tree}
        if any(name in gained or eligibility.keyword(piece.printed, name) for name in ("Rush", "Reckless")):
            return piece
    # "With no characters there" is said of the location, and not of the player who challenges it.
    is_of_a_location = deed.other and deed.other.type == "location"
    return (None if is_of_a_location else partner(table, deed, side)) or table.extra(side)


def _is_only_there_to_be_hit(table: Table, thing: Thing) -> bool:
    reading, about = table.reading, table.reading.asked.about
    is_asked = about and about.card is thing and about.what in (What.TAKES_DAMAGE, What.BANISHED, What.SURVIVES)
    has_a_part = table.is_aimed_at(thing) or any(thing in (deed.card, deed.other) for deed in reading.deeds)
    return bool(is_asked) and not (has_a_part or reading.cards or thing.at) and thing.count == 1


def _stays_ready(table: Table, defender: Piece) -> bool:
    """A defender is taken to be exerted, unless all that the call says of it is when it was played, or last exerted."""
    facts, own = table.facts(defender), [move for move in table.scene.moves if defender in move.pieces]
    # Whether it is still exerted from that is what is asked.
    if "exerted" not in facts and any(
        (m.card is defender and m.verb in EXERTING) or defender in m.sung_by for m in own
    ):
        return True
    is_new = "drying" in facts or any(move.verb is n.Verb.PLAY and not move.shift_onto for move in own)
    is_open = "exerted" not in facts and all(move.card is defender and move.verb is n.Verb.PLAY for move in own)
    is_plain = defender.invented and not defender.printed.abilities and len(table.reading.things) <= 2
    is_in_doubt = is_new and is_open and is_plain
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
