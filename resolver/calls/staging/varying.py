"""Sets the facts that a call leaves open as the filling has them, and notes which they are."""

from __future__ import annotations

from grammar.cards import nodes as n
from resolver.calls.readings import card_sense
from resolver.calls.staging.states import entry_damage
from resolver.calls.staging.table import EXERTING, Table
from resolver.engine.cards import Player
from resolver.scenes import eligibility
from resolver.scenes.bystanders import teach
from resolver.scenes.scene import Piece, facing
from resolver.situations.question import Form, What

_ALL_IT_CAN_BEAR = 99
_COUNTED_BY_DAMAGE = (What.DRAWS, What.GAINS_LORE, What.GETS_DROPS, What.DAMAGE)


def vary(table: Table) -> None:
    _vary_drying(table)
    _vary_damage(table)
    _vary_a_wound(table)
    _vary_bodyguards(table)
    _vary_evasive(table)
    _vary_what_can_be_challenged(table)
    _vary_who_went_first(table)


def _vary_drying(table: Table) -> None:
    """A shifted character is as dry as the one under it."""
    scene = table.scene
    if table.reading.asked.form is not Form.LEGAL or not scene.moves:
        return
    if any(move.verb is n.Verb.END_TURN for move in scene.turns):
        return
    *earlier, last = scene.moves
    for actor in last.pieces[:1] if last.verb in EXERTING else last.sung_by:
        for host in _shifted_onto(table, actor):
            if "drying" not in table.facts(host) | table.facts(actor) and not any(
                host in move.pieces[:1] for move in earlier
            ):
                host.drying = bool(table.case("whether the character shifted onto was dry", "If so", "If not"))


def _shifted_onto(table: Table, piece: Piece) -> list[Piece]:
    """One that is only said to be shifted stands for its own host."""
    hosts = [host for move in table.scene.moves if move.card is piece for host in move.shift_onto]
    return hosts or ([piece] if table.facts(piece).get("shifted") else [])


def _vary_damage(table: Table) -> None:
    asked = table.reading.asked
    for piece in table.things:
        if table.filling.is_lethal and table.is_taken(piece, What.BANISHED) and _is_damage_open(table, piece):
            piece.wound(_ALL_IT_CAN_BEAR)
    fates = (each.card for each in (asked.about, asked.other) if each and each.what in (What.BANISHED, What.SURVIVES))
    hurt = next((table.piece(card) for card in fates if card), None)
    if hurt and _is_damage_open(table, hurt) and (table.facts(hurt).get("damaged") or _is_only_a_sum(table, hurt)):
        most = (hurt.printed.willpower or 0) - 1
        cases = f"With {hurt.damage or 'none'}", f"With {most}"
        if most > hurt.damage and table.case("how much damage it already has", *cases):
            hurt.wound(most)
    elif (
        hurt
        and _is_damage_open(table, hurt)
        and not hurt.damage
        and What.TAKES_DAMAGE in card_sense.in_the_air(table.reading)
    ):
        table.notes.append("A card is taken to have no damage unless the call gives it some.")


def _is_damage_open(table: Table, piece: Piece) -> bool:
    facts = table.facts(piece)
    return piece.zone == "play" and "damage" not in facts and facts.get("damaged") != 0


def _is_only_a_sum(table: Table, hurt: Piece) -> bool:
    """Whether the call is only about one blow at the other player's stand-in. Otherwise it is taken as undamaged."""
    reading, made = table.reading, table.scene.moves
    has_keywords = any(thing.keywords for thing in reading.things)
    is_plain = hurt.invented and len(reading.things) <= 2 and not (has_keywords or reading.counts)
    return is_plain and len(made) == 1 and made[0].side != hurt.side and not (made[0].card and _says_more(made[0].card))


def _says_more(piece: Piece) -> bool:
    trees = [each.tree for each in piece.printed.abilities]
    return any(n.find(tree, n.Condition) or n.find(tree, n.Trigger) for tree in trees)


def _vary_a_wound(table: Table) -> None:
    """Damage that was filled in, so that there is some to remove, may be what an amount comes to."""
    asked = table.reading.asked
    if asked.form is Form.AMOUNT and asked.about and asked.about.what in _COUNTED_BY_DAMAGE:
        for piece, thing in table.things.items():
            is_filled_in = thing and piece.damage > 1 and "damage" not in thing.facts and not entry_damage(piece, thing)
            if is_filled_in and table.case("how much damage it has", f"With {piece.damage}", "With 1"):
                piece.damage = 1


def _vary_what_can_be_challenged(table: Table) -> None:
    """Reckless compels only while there is something. With more cards in the call, that is taken for granted."""
    reading, made = table.reading, table.scene.moves
    last = made[-1] if made and reading.asked.deed and not reading.asked.about else None
    if not last or not any(map(_has_to_do_with_reckless, table.things)):
        return
    other = facing(last.side)
    is_told = any(thing.side == other and not thing.aims and not thing.is_a("action") for thing in reading.things)
    is_duty = reading.asked.form is Form.FORCED and last.verb is n.Verb.CHALLENGE
    if is_told or any(side == other for side, _ in reading.closed) or not (is_duty or last.verb is n.Verb.END_TURN):
        return
    defender = last.other or table.extra(other)
    is_open = len(reading.things) == 1
    defender.exerted = not (is_open and table.case("whether there is anything for it to challenge", "If so", "If not"))


def _has_to_do_with_reckless(piece: Piece) -> bool:
    return any(
        each.name == "Reckless" for ability in piece.printed.abilities for each in n.find(ability.tree, n.Keyword)
    )


def _vary_bodyguards(table: Table) -> None:
    asked = table.reading.asked
    fight = table.moves.get(asked.deed) if asked.deed and asked.form is Form.LEGAL else None
    if not fight or fight.verb is not n.Verb.CHALLENGE:
        return
    busy = {piece for move in table.scene.moves for piece in move.pieces}
    for piece in table.scene.zone(facing(fight.side), "play"):
        is_open = piece not in busy and "exerted" not in table.facts(piece) and table.things.get(piece)
        if is_open and eligibility.keyword(piece.printed, "Bodyguard"):
            piece.exerted = not table.case("whether the character with Bodyguard is exerted", "If so", "If not")


def _vary_evasive(table: Table) -> None:
    """A call that names the defender, and says nothing of the attacker, may not know that it matters."""
    asked = table.reading.asked
    fight = table.moves.get(asked.deed) if asked.deed and asked.form is Form.LEGAL else None
    if not fight or fight.verb is not n.Verb.CHALLENGE or not fight.card or not fight.other or fight.other.invented:
        return
    thing = table.things.get(fight.card)
    is_told = thing and (thing.is_plain or thing.keywords or thing.lacks or "strength" in thing.facts)
    is_open = thing and fight.card.invented and not is_told and len(table.reading.things) == 2
    is_needed = is_open and eligibility.keyword(fight.other.printed, "Evasive")
    if is_needed and table.case("whether the challenger has Evasive", "If not", "If so"):
        teach(fight.card, n.Keyword("Evasive"))


def _vary_who_went_first(table: Table) -> None:
    for (side, what), turn in table.reading.counts.items():
        if what == "first_turn":
            order = [Player(table.name(each)) for each in (side, facing(side))]
            table.scene.idle = side
            table.scene.turn = turn or 1 + table.case("who went first", *(f"If {each} did" for each in order))
