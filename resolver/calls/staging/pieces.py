"""Casts a piece for each thing of a reading, where and as the cards that are aimed at it need it."""

from __future__ import annotations

from contextlib import suppress

from grammar.cards import nodes as n
from resolver.calls import card_sense, stand_ins
from resolver.calls.aims import Aim
from resolver.calls.reading import Happening, Reading, Thing
from resolver.calls.staging.table import EXERTING, Table
from resolver.scenes import casting
from resolver.scenes.bystanders import bystander, plain, reprint, teach
from resolver.scenes.cue import Cue
from resolver.scenes.scene import Piece, Unstageable
from resolver.situations.question import What

# A named card, and its phrase for some other thing.
Phrase = tuple[Thing, Aim]
_FITTED = (n.Classified, n.Named, n.WithKeyword, n.Valued, n.OverCards, n.AnyOf)
_A_WOUND = 3


def cast(table: Table) -> None:
    phrases = {thing: _phrase_for(table.reading, thing) for thing in table.reading.things}
    for thing, phrase in phrases.items():
        table.pieces[thing] = [_piece(table, thing, phrase) for _ in range(thing.count)]
    for thing, phrase in phrases.items():
        for piece in table.pieces[thing]:
            _place(table, thing, piece, phrase)
        is_aimed_stand_in = not thing.card and thing.aims and thing.is_a("action", "item")
        if thing.does or is_aimed_stand_in:
            does = thing.does or Happening(What.CHOSEN)
            aimed_at = (each for each in thing.aims if isinstance(each, Thing))
            give_text(table, table.piece(thing), does, does.card or next(aimed_at, None))


def exerted_on_the_way(table: Table) -> set[Thing]:
    """The things that are said to be exerted because of what the call says they did."""
    earlier = {table.things.get(m.card) for m in table.scene.moves[:-1] if m.card and m.verb in EXERTING}
    return {thing for thing in earlier if thing and thing.facts.get("exerted")}


def impose_facts(table: Table, start_ready: set[Thing]) -> None:
    """Once more, after the roles have had their say."""
    for piece, thing in table.things.items():
        if thing:
            stand_ins.impose(thing, piece)
            piece.exerted &= thing not in start_ready


def give_text(table: Table, piece: Piece, does: Happening, aimed_at: Thing | None) -> None:
    """Makes a stand-in do what the call says, and gives it something to do it to."""
    target, amount = table.piece(aimed_at) if aimed_at else None, does.amount or stand_ins.USUAL_AMOUNT
    is_own = does.player in ("", piece.side)
    teach(piece, stand_ins.text(does, piece.printed.type, target.printed if target else None, is_own))
    if does.word == "moved":
        donor = table.extra(piece.side)
        reprint(donor, names=(stand_ins.DONOR,), willpower=amount + 1)
        donor.damage = amount
    if not target:
        return
    if does.what is What.HEALED:
        target.wound(amount)
    elif does.what is What.READIED and not table.scene.moves:
        target.exerted = True
    elif does.what in (What.DISCARDS, What.PLAYED):
        target.zone = "hand"


def _phrase_for(reading: Reading, thing: Thing) -> Phrase | None:
    """The phrase of a named card that is most likely about this thing."""
    types = set(thing.card.types) if thing.card else {thing.type, "action" * (thing.type == "song")} - {""}
    for by in sorted(reading.things, key=lambda each: thing not in each.aims):
        whose = "own" if by.side == thing.side else "other"
        if by.card and by is not thing and (aim := card_sense.aim_at(by.card, by.ability, types, whose)):
            return by, aim
    return None


def _stated_aim(thing: Thing, phrase: Phrase | None) -> Aim | None:
    """Only where the call says that the phrase's card is aimed at the thing."""
    return phrase[1] if phrase and thing in phrase[0].aims else None


def _piece(table: Table, thing: Thing, phrase: Phrase | None) -> Piece:
    printed = thing.card or plain(thing.type or _wanted_type(_stated_aim(thing, phrase)))
    zone = thing.zone or ("hand" if printed.type == "action" else "play")
    piece = table.scene.add(Piece(printed, side=thing.side, zone=zone, invented=not thing.card))
    table.things[piece] = thing
    stand_ins.impose(thing, piece)
    return piece


def _wanted_type(aim: Aim | None) -> str:
    types = aim.types - {"non-character"} if aim else set()
    return "character" if not types or "character" in types else min(types)


def _place(table: Table, thing: Thing, piece: Piece, phrase: Phrase | None) -> None:
    reading, aim = table.reading, _stated_aim(thing, phrase)
    aimers = [each for each in reading.things if thing in each.aims]
    is_played = any(deed.card is thing and deed.verb in ("play", "ink") for deed in reading.deeds)
    if not thing.zone and not is_played:
        if any(by.card and card_sense.takes_the_top(by.card, thing) for by in aimers):
            piece.zone = "deck"
            return
        if aim and (piece.printed.type, aim.zone) != ("action", "play"):
            piece.zone = aim.zone
    if thing.at:
        piece.location = table.piece(thing.at)
    if thing.beneath:
        piece.host = table.piece(thing.beneath)
    for _ in range(thing.facts.get("under", 0)):
        bystander(table.scene, piece.side, "under").host = piece
    if phrase and table.filling.is_willing and (piece.invented or aim):
        _fit(table, piece, *phrase)
    for by in aimers:
        _give_cause(reading, thing, piece, by)


def _fit(table: Table, piece: Piece, by: Thing, aim: Aim) -> None:
    if aim.types and not aim.types & piece.printed.types:
        return
    cue = Cue.of(table.scene, table.piece(by))
    for each in filter(_can_be_fitted, aim.cards.filters):
        with suppress(Unstageable):
            casting.fit(cue, piece, each)
            if (piece, aim.cards) not in table.fitted:
                table.fitted.append((piece, aim.cards))


def _can_be_fitted(filter: n.Filter) -> bool:
    return isinstance(filter, _FITTED) or (isinstance(filter, n.InState) and filter.state in ("exerted", "damaged"))


def _give_cause(reading: Reading, thing: Thing, piece: Piece, by: Thing) -> None:
    """Nobody heals an undamaged card, or readies a ready one."""
    does, about = card_sense.card_does(by.card) if by.card else (), reading.asked.about
    is_healed = What.HEALED in does and ("moved_damage" not in does or piece.side == by.side)
    if is_healed or (about and about.what is What.HEALED and about.card is thing):
        piece.wound(_A_WOUND)
    acts_first = any(deed.card is thing for deed in reading.deeds[:1])
    piece.exerted |= What.READIED in does and What.EXERTED not in does and not acts_first
