"""The numbers that a stand-in or a player has only because it must have some. None may decide a verdict unseen."""

from __future__ import annotations

from grammar.cards import nodes as n
from resolver.calls.readings.aims import Aim
from resolver.calls.readings.reading import Reading, Thing
from resolver.calls.staging.pieces import phrase_for
from resolver.calls.staging.table import Table
from resolver.engine.cards import Player
from resolver.engine.variants import Variant
from resolver.scenes import eligibility
from resolver.scenes.bystanders import reprint
from resolver.scenes.scene import Piece
from resolver.situations.question import Form, What

# Whether these happen turns on a character's Strength and Willpower.
_SIZED = (What.BANISHED, What.SURVIVES, What.LEAVES_PLAY, What.STRENGTH, What.WILLPOWER, What.DEALS_DAMAGE)
_OF_LORE = (What.GAINS_LORE, What.LORE_VALUE, What.LORE)
_WORDS = {"cost": "cost", "strength": "Strength", "willpower": "Willpower", "lore": "Lore value"}
_MUCH = {"cost": 9, "lore": 3}


def resize(table: Table) -> list[Piece]:
    """Returns the stand-ins whose Strength or Willpower matters and isn't stated."""
    reading = table.reading
    fighters = [piece for move in table.scene.moves if move.verb is n.Verb.CHALLENGE for piece in move.pieces]
    happenings = (
        each for each in (reading.asked.about, reading.asked.other, *reading.taken) if each and each.what in _SIZED
    )
    sized = [table.piece(each.card) for each in happenings if each.card]
    sized += _measured(table) if reading.asked.form is Form.AMOUNT else []
    open = [piece for piece in dict.fromkeys([*fighters, *sized]) if piece.invented and _open_stats(table, piece)]
    for piece, (strength, willpower) in zip(open, table.filling.sizes, strict=False):
        size = {"strength": strength, "willpower": willpower + piece.damage}
        reprint(piece, **{stat: size[stat] for stat in _open_stats(table, piece)})
    return open


def _measured(table: Table) -> list[Piece]:
    """Those whose numbers may be an amount, as a character's Strength is for Support."""
    told = [piece for piece, thing in table.things.items() if thing and piece.zone == "play"]
    is_of_any = not _measures(table).isdisjoint(("strength", "willpower"))
    return [piece for piece in told if is_of_any or eligibility.keyword(piece.printed, "Support")]


def _measures(table: Table) -> set[str]:
    """The values of other cards that the call's cards take as an amount."""
    values = (value for card in table.reading.cards for each in card.abilities for value in n.find(each.tree, n.Value))
    return {each.stat for each in values if not isinstance(each.cards, n.This)}


def _open_stats(table: Table, piece: Piece) -> list[str]:
    return [stat for stat in ("strength", "willpower") if _is_open(table, piece, stat)]


def _is_open(table: Table, piece: Piece, stat: str) -> bool:
    is_stated = table.facts(piece).keys() & {stat, f"{stat}_now"}
    return piece.invented and getattr(piece.printed, stat) is not None and not is_stated


def vary_numbers(table: Table) -> None:
    for piece, thing in table.things.items():
        if thing and piece.invented:
            _vary_a_limit(table, piece, thing)
            _vary_an_amount(table, piece, thing)
    _vary_the_score(table)


def _vary(table: Table, piece: Piece, stat: str, other: int, usual: str = "", otherwise: str = "") -> None:
    now = getattr(piece.printed, stat)
    fact = f"the {_WORDS[stat]} of {Player(table.name(piece.side)).possessive} {piece.printed.type}"
    if _is_open(table, piece, stat) and table.case(fact, usual or f"With {now}", otherwise or f"With {other}"):
        reprint(piece, **{stat: other})


def _vary_a_limit(table: Table, piece: Piece, thing: Thing) -> None:
    """A plain card happens to meet some, such as "with cost 2 or less". A willing filling sees to the others."""
    phrase = phrase_for(table.reading, thing)
    if not phrase or table.filling.is_willing or _has_another_point(table.reading, thing, *phrase):
        return
    for limit in (each for each in phrase[1].cards.filters if isinstance(each, n.Valued)):
        than, is_a_ceiling = limit.bound.than, "<" in limit.bound.comparison
        if isinstance(than, int) and limit.stat in _WORDS and eligibility.is_printed(piece.printed, limit):
            beyond = than + 1 if is_a_ceiling else max(than - 1, piece.damage + 1)
            _vary(table, piece, limit.stat, beyond, "If it is within the limit", "If not")


def _has_another_point(reading: Reading, thing: Thing, by: Thing, aim: Aim) -> bool:
    """Whether the call is about something else than the stand-in's numbers, and so takes them to do."""
    asked, is_aimed_at = reading.asked, thing in by.aims
    is_asked = asked.chosen is thing or (asked.about and asked.about.card in (thing, None)) or not is_aimed_at
    is_marked = thing.keywords or thing.classifications or thing.at or thing.facts.keys() - {*_WORDS}
    is_plain = len(reading.things) == 2 and len(reading.deeds) == 1 and not (reading.counts or reading.closed)
    is_against_its_use = is_aimed_at and aim.is_harm and thing.side == by.side
    is_of_a_choice = asked.form in (Form.FORCED, Form.WHO)
    return bool(is_marked or reading.taken or is_against_its_use or is_of_a_choice or not (is_asked and is_plain))


def _vary_an_amount(table: Table, piece: Piece, thing: Thing) -> None:
    asked = table.reading.asked
    what = asked.about.what if asked.about and asked.form is Form.AMOUNT else None
    is_about_it = bool(asked.about and asked.about.card is thing)
    verbs = {move.verb for move in table.scene.moves if move.card is piece and not move.sung_by and not move.shift_onto}
    for stat in sorted(_measures(table) & _MUCH.keys()) if what else ():
        _vary(table, piece, stat, _MUCH[stat])
    scores = is_about_it or n.Verb.QUEST in verbs or piece.printed.type == "location"
    if scores and (what in _OF_LORE or (asked.about and asked.about.what is What.WINS and table.reading.counts)):
        _vary(table, piece, "lore", _MUCH["lore"])
    is_afforded = asked.deed and asked.deed.card is thing and (piece.side, "ink") in table.reading.counts
    is_priced = is_about_it and (what is What.SINGS_AS or (what is What.PAYS and n.Verb.PLAY in verbs))
    if is_priced or (is_afforded and n.Verb.PLAY in verbs):
        is_short = table.reading.counts.get((piece.side, "ink"), piece.printed.cost) < piece.printed.cost
        _vary(table, piece, "cost", 1 if is_short else _MUCH["cost"])
    elif what is What.SAVES and n.Verb.PLAY in verbs and _is_open(table, piece, "cost") and not table.fitted:
        # So that all of a discount shows.
        reprint(piece, cost=_MUCH["cost"])


def _vary_the_score(table: Table) -> None:
    about = table.reading.asked.about
    if about and about.what is What.WINS and about.player and not table.reading.counts:
        nearly, fact = Variant().lore_to_win - 1, f"how much lore {Player(table.name(about.player)).does('have')}"
        if table.case(fact, "With none", f"With {nearly}"):
            table.scene.seats[about.player].lore = nearly
