"""Casts a piece for each thing of a reading, where and as the cards that are aimed at it need it."""

from __future__ import annotations

from contextlib import suppress

from grammar.cards import nodes as n
from resolver.calls.readings import card_sense
from resolver.calls.readings.aims import Aim, aims
from resolver.calls.readings.reading import Happening, Party, Reading, Thing
from resolver.calls.staging import stand_ins
from resolver.calls.staging.effects import give_text
from resolver.calls.staging.partners import is_ruled_out
from resolver.calls.staging.table import Table
from resolver.scenes import casting
from resolver.scenes.bystanders import bystander, plain
from resolver.scenes.cue import Cue
from resolver.scenes.scene import Piece, Unstageable
from resolver.situations.question import STANDING, What

# A named card, and its phrase for some other thing.
Phrase = tuple[Thing, Aim]
_FITTED = (n.Classified, n.Named, n.WithKeyword, n.Valued, n.OverCards, n.AnyOf, n.At)
_A_WOUND = 3
_LEADS_TO = {
    What.BANISHED: "discard",
    What.DISCARDS: "discard",
    What.TO_DISCARD: "discard",
    What.TO_HAND: "hand",
    What.TO_INKWELL: "inkwell",
    What.TO_DECK: "deck",
    What.PLAYED: "play",
}


def cast(table: Table) -> None:
    phrases = {thing: phrase_for(table.reading, thing) for thing in table.reading.things}
    for thing, phrase in phrases.items():
        table.pieces[thing] = [_piece(table, thing, phrase) for _ in range(thing.count)]
    for thing, phrase in phrases.items():
        for piece in table.pieces[thing]:
            _place(table, thing, piece, phrase)
    for thing in phrases:
        is_aimed_stand_in = not thing.card and thing.aims and thing.is_a("action", "item")
        if (thing.does or is_aimed_stand_in) and not thing.ability:
            does = thing.does or Happening(What.CHOSEN)
            for piece in table.pieces[thing]:
                give_text(table, piece, does, does.card or next(iter(thing.aims), None))


def phrase_for(reading: Reading, thing: Thing) -> Phrase | None:
    """The phrase of a named card that is most likely about this thing."""
    types = set(thing.card.types) if thing.card else {thing.type, "action" * (thing.type == "song")} - {""}
    for by in sorted(reading.things, key=lambda each: thing not in each.aims):
        whose = "own" if by.side == thing.side else "other"
        if by.card and by is not thing and (aim := card_sense.aim_at(by.card, by.ability, types, whose)):
            if thing in by.aims:
                aim = _picked_in_play(by, thing, types, aim) or _harm_asked(reading, by, thing, aim) or aim
            return by, aim
    return None


def _harm_asked(reading: Reading, by: Thing, thing: Thing, likeliest: Aim) -> Aim | None:
    """Of a card that helps one and hurts another, "can it hurt this?" is about the phrase that hurts."""
    about = reading.asked.about
    is_harm = about and about.card is thing and about.what in (What.TAKES_DAMAGE, What.BANISHED)
    harms = (aim for aim in _picks(by) if aim.is_harm and (aim.zone, aim.types) == (likeliest.zone, likeliest.types))
    return next(harms, None) if is_harm and not likeliest.is_harm else None


def _picks(by: Thing) -> list[Aim]:
    abilities = [by.ability] if by.ability else card_sense.at_work(by.card) if by.card else ()
    return [aim for each in abilities for aim in aims(each.tree) if aim.is_picked]


def _picked_in_play(by: Thing, thing: Thing, types: set[str], likeliest: Aim) -> Aim | None:
    """A target is meant for "chosen character", even on the wrong side, rather than for a card of a hand or inkwell."""
    if thing.zone not in ("", "play") or likeliest.types or likeliest.zone not in ("hand", "inkwell"):
        return None
    if likeliest.is_picked and not (thing.keywords or thing.facts.keys() - {"cost", "inkable"}):
        return None
    return next((aim for aim in _picks(by) if aim.zone == "play" and aim.types & types), None)


def is_only_faced(reading: Reading, thing: Party, by: Thing) -> bool:
    """A discard that is played "into" a card whose text speaks of discarding finds that card in play, not in hand."""
    if not isinstance(thing, Thing) or not thing.card or not by.card or thing.zone or thing.is_a("action"):
        return False
    zones = {aim.zone for each in card_sense.at_work(by.card) for aim in aims(each.tree)}
    is_acted_on = any(each and each.card is thing for each in (reading.asked.about, *reading.told))
    nodes = (node for each in thing.card.abilities for node in n.walk(each.tree))
    discards = (node for node in nodes if isinstance(node, n.Event | n.Replaces) and node.verb is n.Verb.DISCARD)
    is_on_watch = any(not isinstance(getattr(each, "cards", None), n.This) for each in discards)
    return zones == {"hand"} and is_on_watch and not is_acted_on and reading.asked.chosen is not thing


def _aimers(reading: Reading, thing: Thing) -> list[Thing]:
    """With none, a stand-in whose only part is to be asked about is meant for the card that could move it."""
    about, aimers = reading.asked.about, [each for each in reading.things if thing in each.aims]
    if aimers and all(is_only_faced(reading, thing, by) for by in aimers):
        return []
    has_a_part = any(thing in (deed.card, deed.other, *(deed.singers or ())) for deed in reading.deeds)
    if aimers or has_a_part or not about or about.card is not thing or about.what not in _LEADS_TO or thing.card:
        return aimers
    is_in_play = thing.at or thing.keywords or thing.facts.keys() - {"cost", "inkable"}
    if is_in_play or any(each.card is thing for each in reading.told):
        return []
    return [each for each in reading.things if each.card and about.what in card_sense.card_does(each.card)]


def _stated_aim(reading: Reading, thing: Thing, phrase: Phrase | None) -> Aim | None:
    """Only where the call says that the phrase's card is aimed at the thing."""
    return phrase[1] if phrase and phrase[0] in _aimers(reading, thing) else None


def _piece(table: Table, thing: Thing, phrase: Phrase | None) -> Piece:
    printed = thing.card or plain(thing.type or _wanted_type(_stated_aim(table.reading, thing, phrase)))
    zone = _stated_zone(table.reading, thing) or ("hand" if printed.type == "action" else "play")
    piece = table.scene.add(Piece(printed, side=thing.side, zone=zone, invented=not thing.card))
    table.things[piece] = thing
    stand_ins.impose(thing, piece)
    return piece


def _stated_zone(reading: Reading, thing: Thing) -> str:
    """Where it starts. "I put it into my hand" says only where it ends."""
    first = next((each.what for each in reading.told if each.card is thing and each.what in _LEADS_TO), None)
    return "" if first and _LEADS_TO[first] == thing.zone else thing.zone


def _wanted_type(aim: Aim | None) -> str:
    types = {"item" if each == "non-character" else each for each in aim.types} if aim else set()
    return "character" if not types or "character" in types else min(types)


def _place(table: Table, thing: Thing, piece: Piece, phrase: Phrase | None) -> None:
    reading, aim = table.reading, _stated_aim(table.reading, thing, phrase)
    aimers = _aimers(reading, thing)
    is_played = any(deed.card is thing and deed.verb in ("play", "ink") for deed in reading.deeds)
    if not _stated_zone(reading, thing) and not is_played:
        if any(by.card and card_sense.takes_the_top(by.card, thing) for by in aimers):
            piece.zone = "deck"
        elif source := _taken_from(reading, thing) or _works_from(thing):
            piece.zone = source
        elif (
            aim and (piece.printed.type, aim.zone) != ("action", "play") and not _is_asked_as_it_stands(reading, thing)
        ):
            piece.zone = aim.zone
    if is_ruled_out(reading, thing, piece.printed, piece.zone):
        piece.zone = "deck"
    if piece.zone == "deck" and table.filling.is_willing:
        table.scene.tops.append(piece)
        piece.settled = bool(thing.type)
    if thing.at:
        piece.location = table.piece(thing.at)
    if host := thing.beneath or _stack_for(reading, thing):
        piece.host = table.piece(host)
    for _ in range(thing.facts.get("under", 0)):
        bystander(table.scene, piece.side, "under").host = piece
    # With several targets, it isn't known which phrase is for which.
    if phrase and table.filling.is_willing and (piece.invented or aim) and not _has_two_parts(phrase[0]):
        _fit(table, thing, piece, *phrase)
    for by in aimers:
        _give_cause(reading, thing, piece, by)


def _is_asked_as_it_stands(reading: Reading, thing: Thing) -> bool:
    """With nothing done, only a card in play has a bonus or a keyword to be asked about."""
    about = reading.asked.about
    return bool(about and about.card is thing and about.what in STANDING and not reading.deeds)


def _stack_for(reading: Reading, thing: Thing) -> Thing | None:
    """For "the card underneath": the one card that is said to have one."""
    stacks = [each for each in reading.things if each.facts.get("under") or each.facts.get("shifted")]
    return stacks[0] if thing.zone == "under" and len(stacks) == 1 and stacks[0].side == thing.side else None


def _taken_from(reading: Reading, thing: Thing) -> str:
    """A card that an effect plays or discards isn't in play. The effect's text says where it is."""
    for each in filter(None, (*reading.told, reading.asked.about)):
        if each.card is thing and each.what in _LEADS_TO:
            if each.what not in (What.PLAYED, What.DISCARDS):
                break
            cards = [each.by.card] if each.by and each.by.card else reading.cards
            trees = [a.tree for card in cards for a in card.abilities if each.what in card_sense.does(a.tree)]
            zones = [aim.zone for tree in trees for aim in aims(tree) if aim.zone != "play"]
            return zones[0] if zones and each.what is What.PLAYED else "hand"
    return ""


def _works_from(thing: Thing) -> str:
    """As for the ability meant that says "if this card is in your discard"."""
    said = n.find(thing.ability.tree, n.Is) if thing.ability else ()
    return next(
        (each.filter.zone for each in said if isinstance(each.cards, n.This) and isinstance(each.filter, n.In)), ""
    )


def _has_two_parts(by: Thing) -> bool:
    trees = [each.tree for each in card_sense.at_work(by.card)] if by.card and by.aims[1:] else []
    return any(sum(aim.is_picked for aim in aims(tree)) > 1 for tree in trees)


def _fit(table: Table, thing: Thing, piece: Piece, by: Thing, aim: Aim) -> None:
    if aim.types and not {*aim.types, _wanted_type(aim)} & piece.printed.types:
        return
    fit_to(table, thing, piece, by, aim.cards)


def fit_to(table: Table, thing: Thing, piece: Piece, by: Thing, cards: n.Cards) -> None:
    """As far as what the call says of it allows."""
    cue = Cue.of(table.scene, table.piece(by))
    before = _state(table, piece)
    for each in filter(_can_be_fitted, cards.filters):
        with suppress(Unstageable):
            casting.fit(cue, piece, each)
    stand_ins.impose(thing, piece)
    if _state(table, piece) != before:
        table.fitted.append((piece, cards))


def _state(table: Table, piece: Piece) -> list[object]:
    printed = [getattr(piece.printed, name) for name in stand_ins.PRINT]
    return [*printed, piece.damage, piece.exerted, piece.location, len(table.scene.pieces)]


def _can_be_fitted(filter: n.Filter) -> bool:
    return isinstance(filter, _FITTED) or (isinstance(filter, n.InState) and filter.state in ("exerted", "damaged"))


def _give_cause(reading: Reading, thing: Thing, piece: Piece, by: Thing) -> None:
    """Nobody heals an undamaged card, or readies a ready one."""
    does, about = card_sense.card_does(by.card) if by.card else (), reading.asked.about
    is_healed = What.HEALED in does and ("moved_damage" not in does or piece.side == by.side)
    if is_healed or (about and about.what is What.HEALED and about.card is thing):
        piece.wound(_A_WOUND)
    own = next((place for place, deed in enumerate(reading.deeds) if deed.card is by), max(len(reading.deeds) - 2, 0))
    acts_first = any(thing in (deed.card, *(deed.singers or ())) for deed in reading.deeds[: own + 1])
    piece.exerted |= What.READIED in does and not _exerts_another(by) and not acts_first


def _exerts_another(by: Thing) -> bool:
    exerts = (each for ability in (by.card.abilities if by.card else ()) for each in n.find(ability.tree, n.Exert))
    return any(not isinstance(each.cards, n.This) for each in exerts)
