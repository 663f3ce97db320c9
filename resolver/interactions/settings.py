"""What is on the table in an encounter and what the players do, in one sentence."""

from __future__ import annotations

from collections.abc import Iterator

from grammar import english
from grammar import nodes as n
from grammar.english.words import capitalized, listed
from resolver.engine.game import Player
from resolver.engine.narration import are
from resolver.interactions.encounters import Encounter
from resolver.staging.rehearsal import Rehearsal
from resolver.staging.scene import Move, Piece, facing


def setting(encounter: Encounter, real: Rehearsal) -> str:
    picks = [[piece for piece in picked if piece.zone == "play" or not piece.invented] for picked in real.picked]
    if real.stop and real.stop.choice:
        picks[-1].append(real.stop.choice)
    named = {piece for move, picked in zip(real.moves, picks, strict=True) for piece in (*move.pieces, *picked)}
    named |= {piece.at for piece in (*named, encounter.lead, encounter.guest) if piece.at}
    waiting = [piece for piece in (encounter.lead, encounter.guest) if piece not in named]
    there = [f"{_whose(real, piece)} {'is ' * (not real.moves)}{_place(real, piece)}" for piece in waiting]
    deeds = [
        _deed(real, move) + _choices(real, place, picks[place])
        for place, move in enumerate(real.moves)
        if move.card or move in encounter.scene.moves
    ]
    parts = [f"{'with ' * bool(deeds)}{listed(there)}"] if there else []
    parts += [", then ".join(dict.fromkeys(deeds))] if deeds else []
    given = list(dict.fromkeys(_premises(encounter, real)))
    return capitalized(", ".join(parts) + (f" (given {listed(given)})." if given else "."))


def _premises(encounter: Encounter, real: Rehearsal) -> Iterator[str]:
    """The conditions that were arranged, but for those that the rest of the sentence shows."""
    for piece in (encounter.lead, encounter.guest):
        arranged = [condition for source, condition in encounter.scene.premises if source is piece]
        plain = [each for each in arranged if not any(isinstance(node, n.Turn | n.Subject) for node in n.walk(each))]
        plain = [each for each in plain if not _goes_without_saying(each)]
        if plain and piece.zone != "deck":
            yield f"{real.label(piece)}'s “{listed(dict.fromkeys(map(english.condition, plain)))}”"


def _goes_without_saying(condition: n.Condition) -> bool:
    match condition:
        case n.Exists(n.This()) | n.Not(n.Is()):
            return True
    return False


def _whose(real: Rehearsal, piece: Piece) -> str:
    label = real.label(piece)
    return label if label.startswith("your ") else f"{Player(piece.side).possessive} {label}"


def _place(real: Rehearsal, piece: Piece) -> str:
    if piece.at and piece.zone == "play":
        return f"at {real.label(piece.at)}"
    return {"play": "in play", "hand": "in hand", "under": "under another card"}.get(piece.zone, f"in the {piece.zone}")


def _described(real: Rehearsal, piece: Piece, ready: bool = False) -> str:
    notes = ["drying"] * piece.drying + ["ready"] * ready + [f"with {piece.damage} damage"] * bool(piece.damage)
    notes += [_place(real, piece)] * bool(piece.at)
    return _whose(real, piece) + (f" ({', '.join(notes)})" if notes and piece.zone == "play" else "")


def _deed(real: Rehearsal, move: Move) -> str:
    player, card, other = Player(move.side), move.card, move.other
    if card is None:
        return f"{player.possessive} turn ends"
    if card.purpose:
        return player.does(f"play an action to {card.purpose.format(*(_described(real, w) for w in card.wishes))}")
    name, actor = real.label(card), _described(real, card)
    if move.shift_onto:
        return player.does(f"shift {name} onto {listed(map(real.label, move.shift_onto))}")
    if move.sung_by:
        return player.does(f"sing {name} with {listed(map(real.label, move.sung_by))}")
    if move.verb == "quest":
        return f"{actor} quests"
    if move.verb == "challenge" and other:
        return f"{actor} challenges {_described(real, other, other.printed.type == 'character' and not other.exerted)}"
    if other:
        return f"{actor} moves to {real.label(other)}"
    origin = f" from the {card.zone}" * (move.verb in ("play", "ink") and card.zone in ("discard", "deck"))
    return player.does(f"{'use' if move.verb == 'activate' else move.verb} {name}{origin}")


def _choices(real: Rehearsal, place: int, picked: list[Piece]) -> str:
    move = real.moves[place]
    if move.card and move.card.purpose:
        picked = [piece for piece in picked if piece not in move.card.wishes]
    if not move.card:
        return f" and {listed(_described(real, piece) for piece in picked)} {are(picked)} chosen" if picked else ""
    choosers = {real.piece(h.card): h.who.name for h in real.during(place) if h.verb == "choose" and h.who}
    text = ""
    for side in (move.side, facing(move.side)):
        if pieces := [piece for piece in dict.fromkeys(picked) if choosers.get(piece, _picker(move, piece)) == side]:
            names = listed(_described(real, piece) for piece in pieces)
            names = names.replace(Player(side).possessive, Player(side).their)
            text += f", choosing {names}" if side == move.side else f", and {Player(side).does('choose')} {names}"
    return text


def _picker(move: Move, piece: Piece) -> str:
    """Players pick from their own hidden zones."""
    return move.side if piece.zone == "play" or piece.arrives else piece.side
