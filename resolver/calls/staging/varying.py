"""Sets the facts that a call leaves open as the filling has them, and notes which they are."""

from __future__ import annotations

from grammar.cards import nodes as n
from resolver.calls.staging.table import EXERTING, Table
from resolver.scenes.bystanders import reprint
from resolver.scenes.scene import Piece
from resolver.situations.question import Form, What

# Whether these happen turns on a character's numbers.
_SIZED = (What.BANISHED, What.LEAVES_PLAY, What.STRENGTH, What.WILLPOWER, What.DEALS_DAMAGE)
_ALL_IT_CAN_BEAR = 99


def resize(table: Table) -> list[Piece]:
    """Returns the stand-ins whose numbers matter and aren't stated."""
    reading = table.reading
    fighters = [piece for move in table.scene.moves if move.verb is n.Verb.CHALLENGE for piece in move.pieces]
    happenings = (each for each in (reading.asked.about, *reading.taken) if each and each.what in _SIZED)
    sized = [table.piece(each.card) for each in happenings if each.card]
    open = [piece for piece in dict.fromkeys([*fighters, *sized]) if piece.invented and _open_stats(table, piece)]
    for piece, (strength, willpower) in zip(open, table.filling.sizes, strict=False):
        size = {"strength": strength, "willpower": willpower + piece.damage}
        reprint(piece, **{stat: size[stat] for stat in _open_stats(table, piece)})
    return open


def _open_stats(table: Table, piece: Piece) -> list[str]:
    printed = [stat for stat in ("strength", "willpower") if getattr(piece.printed, stat) is not None]
    return [stat for stat in printed if stat not in _facts(table, piece)]


def _facts(table: Table, piece: Piece) -> dict[str, int]:
    thing = table.things.get(piece)
    return thing.facts if thing else {}


def vary(table: Table) -> None:
    _vary_drying(table)
    _vary_damage(table)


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
            if "drying" not in _facts(table, host) and not any(host in move.pieces[:1] for move in earlier):
                host.drying = table.filling.otherwise
                table.leeway.append("whether the character shifted onto was dry")


def _shifted_onto(table: Table, piece: Piece) -> list[Piece]:
    """One that is only said to be shifted stands for its own host."""
    hosts = [host for move in table.scene.moves if move.card is piece for host in move.shift_onto]
    return hosts or ([piece] if _facts(table, piece).get("shifted") else [])


def _vary_damage(table: Table) -> None:
    about = table.reading.asked.about
    hurt = about.card if about and about.what is What.BANISHED else None
    if hurt and hurt.facts.get("damaged") and "damage" not in hurt.facts:
        table.piece(hurt).wound(_ALL_IT_CAN_BEAR if table.filling.otherwise else 0)
        table.leeway.append("how much damage it already has")
