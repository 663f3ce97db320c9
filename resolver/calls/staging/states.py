"""Keeps to the state that a call gives a card. One that isn't in play at the start has to come by it on the way."""

from __future__ import annotations

from grammar.cards import nodes as n
from resolver.calls.readings import card_sense
from resolver.calls.readings.reading import Happening, Thing
from resolver.calls.staging import stand_ins
from resolver.calls.staging.effects import made_up
from resolver.calls.staging.playing import may_enter_exerted
from resolver.calls.staging.table import EXERTING, Table
from resolver.scenes import eligibility
from resolver.scenes.scene import Piece, Unstageable
from resolver.situations.question import Form, What


def bring_about(table: Table, piece: Piece) -> None:
    """For a card that has just been played: a card is made up to damage it, or to exert it."""
    facts, thing = table.facts(piece), table.things[piece]
    damage = facts.get("damage", facts.get("damaged", 0))
    wanted = (
        [Happening(What.TAKES_DAMAGE, thing, word="put", amount=damage)] if damage and piece.printed.willpower else []
    )
    wanted += [Happening(What.EXERTED, thing)] if facts.get("exerted") and piece.printed.type != "action" else []
    for effect in wanted:
        if not _comes_anyway(table, piece, effect.what):
            table.act(made_up(table, piece.side, effect, [piece]))


def _comes_anyway(table: Table, piece: Piece, what: What) -> bool:
    """Whether the call's own cards or deeds can bring it about."""
    reading, thing = table.reading, table.things[piece]
    deeds = [deed for deed in reading.deeds if deed is not reading.asked.deed]
    if what is What.EXERTED:
        acts = any((d.card is thing and d.verb in (*EXERTING, "activate")) or thing in (d.singers or ()) for d in deeds)
        acts = acts or may_enter_exerted(piece)
    else:
        acts = any(deed.verb == "challenge" and thing in (deed.card, deed.other) for deed in deeds)
    reaching = [each.card for each in reading.things if each.card and _can_reach(each, thing, what)]
    return acts or _is_the_result(table, piece, what) or any(what in card_sense.card_does(card) for card in reaching)


def _is_the_result(table: Table, piece: Piece, what: What) -> bool:
    """In "it takes 2, so it has 2 damage", it is. With another amount, the damage was there already."""
    damage = table.facts(piece).get("damage") if what is What.TAKES_DAMAGE else None
    told = (each for each in table.reading.told if each.card is table.things[piece] and each.what is what)
    return any(None in (damage, each.amount) or damage == each.amount for each in told)


def _can_reach(by: Thing, thing: Thing | None, what: What) -> bool:
    if by is not thing:
        return thing in by.aims or not by.aims
    entering = n.EntersExerted if what is What.EXERTED else n.EntersDamaged
    return any(n.find(each.tree, entering) for each in (by.card.abilities if by.card else ()))


def impose_facts(table: Table) -> None:
    """Once more, after the roles have had their say. Raises Unstageable for a fact that would be lost."""
    for piece, thing in table.things.items():
        if thing:
            stand_ins.impose(thing, piece)
            piece.damage = entry_damage(piece, thing) or piece.damage
            piece.damage *= piece not in table.hurt_later
            stand_ins.bring_to_its_values(thing, piece)
            piece.location = table.piece(thing.at) if thing.at else piece.location
            piece.exerted &= not (thing.facts.get("exerted") and _is_exerted_on_the_way(table, piece))
            if not _can_hold(table, piece, thing):
                raise Unstageable
    for piece in table.scene.pieces:
        piece.facedown = piece.zone == "under" and piece.host is not None and not _is_shifted(table, piece.host)


def entry_damage(piece: Piece, thing: Thing) -> int:
    """A card in play still has what its own text has it enter with, unless the call says otherwise."""
    if piece.zone != "play" or "damage" in thing.facts or thing.facts.get("damaged") == 0:
        return 0
    texts = (each for ability in piece.printed.abilities for each in n.find(ability.tree, n.Continuous))
    own = (each for each in texts if not n.find(each, n.Cards) and not n.find(each, n.Condition))
    return sum(entry.damage for each in own for entry in n.find(each, n.EntersDamaged))


def _is_shifted(table: Table, host: Piece) -> bool:
    """Shift leaves a card faceup. All else that puts one under another puts it facedown."""
    has_only_shift = eligibility.shift_of(host.printed) and not eligibility.keyword(host.printed, "Boost")
    is_tucked = any(What.AFFECTED in card_sense.card_does(card) for card in table.reading.cards)
    return bool(table.facts(host).get("shifted", has_only_shift and not is_tucked))


def _is_exerted_on_the_way(table: Table, piece: Piece) -> bool:
    """Whether it is said to be exerted because of what the call says it did, or was done to it."""
    may_be_refused = table.reading.asked.form in (Form.LEGAL, Form.CHOOSABLE, Form.POSSIBLE, Form.FORCED)
    earlier = table.scene.moves[:-1] if may_be_refused else table.scene.moves
    verbs = (*EXERTING, n.Verb.ACTIVATE) if _exerts_to_activate(piece) else EXERTING
    acts = any((move.card is piece and move.verb in verbs) or piece in move.sung_by for move in earlier)
    return acts or table.is_taken(piece, What.EXERTED)


def _exerts_to_activate(piece: Piece) -> bool:
    return any(
        isinstance(cost, n.Exert) for each in piece.printed.abilities for cost in getattr(each.tree, "costs", ())
    )


def _can_hold(table: Table, piece: Piece, thing: Thing) -> bool:
    facts, made = thing.facts, table.scene.moves
    is_damaged = facts.get("damage") or facts.get("damaged")
    # A situation lists no inkwell, and has a card under another only if that one is in play.
    if piece.zone == "inkwell" or (piece.zone == "under" and not (piece.host and piece.host.zone == "play")):
        return False
    is_of_another_type = piece.invented and thing.type and not piece.printed.is_a(thing.type)
    if is_of_another_type or (is_damaged and piece.printed.willpower is None):
        return False
    if piece.zone == "play" or any(move.card is piece and move.shift_onto for move in made):
        return True
    is_reached = any(piece in aimed for aimed in table.aims.values())
    does = {what for card in table.reading.cards for what in card_sense.card_does(card)}
    verbs = {move.verb for move in table.scene.turns if move.card in (piece, None)}
    lost = (
        is_damaged and not (is_reached or _comes_anyway(table, piece, What.TAKES_DAMAGE)),
        facts.get("exerted") and not (is_reached or _comes_anyway(table, piece, What.EXERTED)),
        facts.get("under") and not (facts.get("shifted") or n.Verb.BOOST in verbs or What.AFFECTED in does),
        facts.get("drying") == 0 and n.Verb.PLAY in verbs and n.Verb.END_TURN not in verbs,
        thing.at and not (n.Verb.MOVE in verbs or What.MOVED in does),
    )
    return not any(lost)


def is_altered(table: Table, piece: Piece) -> bool:
    """Whether a card that the call speaks of starts with damage, or exerted, that the call doesn't give it."""
    facts = table.facts(piece)
    is_unsaid = (piece.damage and "damage" not in facts) or (piece.exerted and "exerted" not in facts)
    return bool(table.things[piece] and is_unsaid)
