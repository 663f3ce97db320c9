"""Stages a character that has as much damage as its own Willpower, and is alive only by a bonus."""

from __future__ import annotations

from grammar.cards import nodes as n
from resolver.calls.readings.reading import Deed, Happening, Thing
from resolver.calls.staging.effects import made_up
from resolver.calls.staging.table import Table
from resolver.scenes.bystanders import teach
from resolver.situations.question import What


def keep_alive(table: Table, deed: Deed) -> bool:
    """Whether the deed is such a bonus. It comes from the character's location if there is one, or lasts the turn."""
    effect, things = deed.effect, table.reading.things
    overdamaged = [thing for thing in things if _is_overdamaged(table, thing)]
    if not effect or (effect.what, effect.word) != (What.MODIFIED, "willpower") or len(overdamaged) != 1:
        return False
    thing, amount = overdamaged[0], effect.amount or 0
    piece, places = table.piece(thing), [each for each in things if each.type == "location" and not each.card]
    home = thing.at or (effect.card if effect.card in places else None)
    if amount <= 0 or effect.card not in (thing, home) or (home and (home.card or home.side != thing.side)):
        return False
    if home:
        characters, is_here = n.Cards("all", None, (n.OfType(("character",)),), label=1), n.At(n.Here())
        bonus = n.Continuous(characters, (n.Gets("willpower", 1, amount),), n.Is(n.Subject(), is_here))
        teach(table.piece(home), n.Static(bonus))
        piece.location = table.piece(home)
        table.notes.append(f"The location is taken to say “Characters get +{amount} ⛉ while here”.")
    elif not things[1:]:
        wound = Happening(What.TAKES_DAMAGE, thing, word="put", amount=thing.facts["damage"])
        for each in (effect, wound):
            table.moves[deed] = table.act(made_up(table, deed.side or piece.side, each, [piece]))
        table.hurt_later.add(piece)
    return bool(home) or not things[1:]


def _is_overdamaged(table: Table, thing: Thing) -> bool:
    piece = table.piece(thing)
    return piece.printed.type == "character" and thing.facts.get("damage", 0) >= (piece.printed.willpower or 0) > 0
