"""What is on the table in an encounter and what the players do, in one sentence."""

from __future__ import annotations

from collections.abc import Iterator, Sized
from dataclasses import replace
from functools import partial

from grammar.cards import nodes as n
from grammar.cards import wording
from grammar.cards.wording.words import agreeing, listed
from resolver.engine.cards import Player
from resolver.interactions.encounters import Encounter
from resolver.rulings.words import Words, counted, sentence
from resolver.scenes import eligibility
from resolver.scenes.bystanders import plain
from resolver.scenes.rehearsal import Rehearsal
from resolver.scenes.scene import ME, Move, Piece, facing

_MOST_EXTRAS = 3


class _Called(n.This):
    """The card itself, by its name."""

    words = "{noun}"


def setting(encounter: Encounter, real: Rehearsal, words: Words) -> str:
    picks = [[piece for piece in picked if piece.zone == "play" or not piece.invented] for picked in real.picked]
    if real.stop and real.stop.choice:
        picks[-1].append(real.stop.choice)
    named = {piece for move, picked in zip(real.moves, picks, strict=True) for piece in (*move.pieces, *picked)}
    named |= {piece.location for piece in (*named, encounter.lead, encounter.guest) if piece.location}
    given = list(dict.fromkeys(_premises(encounter, real, words)))
    waiting = [piece for piece in (encounter.lead, encounter.guest) if piece not in named]
    # A premise speaks for the bystanders that meet it.
    extras = [piece for piece in real.scene.pieces if piece.invented and piece.zone == "play" and piece not in named]
    onlookers = {*encounter.marked} - {*encounter.touched}
    extras = [piece for piece in extras if piece not in onlookers or piece.damage]
    there = list(_whereabouts(real, words, waiting + extras * (not given and len(extras) <= _MOST_EXTRAS)))
    deeds = [
        "on the next turn " * _follows_a_pass(encounter, real, place)
        + _deed(real, words, move)
        + _choices(real, words, place, picks[place])
        for place, move in enumerate(real.moves)
        if move.card or move in encounter.scene.moves
    ]
    parts = [f"{'with ' * bool(deeds)}{listed(there)}"] if there else []
    parts += [", then ".join(dict.fromkeys(deeds))] if deeds else []
    return sentence(", ".join([*parts, f"given that {listed(given)}"] if given else parts))


def _whereabouts(real: Rehearsal, words: Words, pieces: list[Piece]) -> Iterator[str]:
    for place in dict.fromkeys(_place(words, piece) for piece in pieces):
        here = [_described(real, words, piece, placed=False) for piece in pieces if _place(words, piece) == place]
        yield f"{listed(here)} {f'{_are(here)} ' * (not real.moves)}{place}"


def _premises(encounter: Encounter, real: Rehearsal, words: Words) -> Iterator[str]:
    """The conditions that were arranged, but for those that the rest of the sentence shows."""
    for piece in (encounter.lead, encounter.guest):
        for source, condition in encounter.scene.premises:
            if source is piece and piece.zone != "deck" and not _goes_without_saying(condition):
                told = condition if piece.side == ME else n.rewritten(condition, _from_across)
                yield wording.condition(n.rewritten(told, partial(_by_name, words.name(piece.card))))
            elif source is piece and n.find(condition, n.Ref):
                yield from _revealed(real, words, piece.side)


def _revealed(real: Rehearsal, words: Words, side: str) -> Iterator[str]:
    for top in real.scene.zone(side, "deck")[:1]:
        if (card := real.card(top)) and card.zone != "deck":
            yield f"{words.name(card)} is on top of {Player(side).possessive} deck"


def _goes_without_saying(condition: n.Condition) -> bool:
    match condition:
        case n.Exists(n.This()) | n.Not(n.Is() | n.Happened()) | n.Happened() | n.Nth() | n.PlayedWith("Shift"):
            return True
        case n.Is(n.This(), n.InState() | n.At() | n.OverCards()):
            return True
        case n.Is(n.Ref(), filter):
            return not n.find(filter, n.Selector)
        case n.Exists(n.Cards(filters=(n.OfType((), True), n.Under(n.This())))):
            return True
    return any(isinstance(node, n.Turn | n.Subject) for node in n.walk(condition))


def _from_across(node: n.Node) -> n.Node:
    """The opponent's card calls the opponent "you"."""
    match node:
        case n.You():
            return n.Players("some", "opponent")
        case n.Players(group="opponent", holding=None):
            return n.You()
    return node


def _by_name(name: str, node: n.Node) -> n.Node:
    return _Called(name) if isinstance(node, n.This) else node


def _are(subjects: Sized) -> str:
    return agreeing("are", len(subjects) == 1)


def _follows_a_pass(encounter: Encounter, real: Rehearsal, place: int) -> bool:
    before = real.moves[place - 1]
    return bool(place) and not before.card and before not in encounter.scene.moves


def _whose(words: Words, piece: Piece, actor: str | None) -> str:
    """A possessive takes the place of a name's article."""
    owner, bare = Player(piece.side), replace(piece, label=piece.printed.full_name) if piece.goes_by_owner else piece
    return f"{owner.their if piece.side == actor else owner.possessive} {words.name(bare.card).removeprefix('The ')}"


def _place(words: Words, piece: Piece) -> str:
    if piece.location and piece.zone == "play":
        return f"at {words.name(piece.location.card)}"
    return {"play": "in play", "hand": "in hand", "under": "under another card"}.get(piece.zone, f"in the {piece.zone}")


def _described(
    real: Rehearsal, words: Words, piece: Piece, challenged: bool = False, placed: bool = True, actor: str | None = None
) -> str:
    """With all that the scene rests on. A challenged character is exerted unless it says otherwise."""
    state = ["drying"] * piece.drying + [f"with {piece.damage} damage"] * bool(piece.damage)
    if piece.printed.type != "location" and piece.exerted != challenged:
        state.insert(0, "exerted" if piece.exerted else "ready")
    if under := sum(each.zone == "under" and each.host is piece for each in real.scene.pieces):
        state.append(f"with {counted(under, 'card')} under it")
    state += [_place(words, piece)] * bool(piece.location and placed)
    notes = [*_singled_out(real, piece), *_asked_values(real, piece), *state * (piece.zone == "play")]
    notes += [_place(words, piece)] * (placed and piece.zone in ("deck", "discard") and not piece.arrives)
    return _whose(words, piece, actor) + (f" ({', '.join(notes)})" if notes else "")


def _asked_values(real: Rehearsal, piece: Piece) -> Iterator[str]:
    """The values that an invented card was given to meet a real card's limit."""
    trees = [each.tree for other in real.scene.pieces if not other.invented for each in other.printed.abilities]
    asked = {valued.stat for tree in trees for valued in n.find(tree, n.Valued)}
    for stat, words in (("cost", "cost {}"), ("strength", "{} ¤")):
        value = getattr(piece.printed, stat)
        if piece.invented and stat in asked and value != getattr(plain(piece.printed.type), stat):
            yield words.format(value)


def _singled_out(real: Rehearsal, piece: Piece) -> Iterator[str]:
    """The classification or the keyword that got a real card its role."""
    role, printed = real.scene.role, piece.printed
    if role and role.piece is piece and not piece.invented:
        asked = n.walk(n.AllOf(tuple(each for each in role.filters if not isinstance(each, n.Without | n.At))))
        for node in asked:
            if isinstance(node, n.Classified):
                yield from (name for name in node.names if name in (*printed.classifications, *printed.inks))
            elif isinstance(node, n.WithKeyword) and eligibility.keyword(printed, node.keyword):
                yield f"with {node.keyword}"


def _deed(real: Rehearsal, words: Words, move: Move) -> str:
    player, card, other = Player(move.side), move.card, move.other
    if card is None:
        return player.does(f"end {player.their} turn")
    if card.purpose:
        return player.does(
            f"play an action to {card.purpose.format(*(_described(real, words, w) for w in card.wishes))}"
        )
    name, actor = words.name(card.card), _described(real, words, card)
    if move.shift_onto:
        return player.does(f"shift {name} onto {listed(words.name(host.card) for host in move.shift_onto)}")
    if move.sung_by:
        singers = listed(_described(real, words, singer, actor=move.side) for singer in move.sung_by)
        return player.does(f"sing {name} with {singers}")
    if move.verb == n.Verb.QUEST:
        return f"{actor} quests"
    if move.verb == n.Verb.CHALLENGE and other:
        return f"{actor} challenges {_described(real, words, other, challenged=True)}"
    if other:
        return f"{actor} moves to {words.name(other.card)}"
    origin = f" from the {card.zone}" * (move.verb in (n.Verb.PLAY, n.Verb.INK) and card.zone in ("discard", "deck"))
    if notes := [*_singled_out(real, card), *_asked_values(real, card)]:
        name = f"{name} ({', '.join(notes)})"
    return player.does(f"{'use' if move.verb == n.Verb.ACTIVATE else move.verb} {name}{origin}")


def _choices(real: Rehearsal, words: Words, place: int, picked: list[Piece]) -> str:
    move = real.moves[place]
    if move.card and move.card.purpose:
        picked = [piece for piece in picked if piece not in move.card.wishes]
    if not move.card:
        return (
            f" and {listed(_described(real, words, piece) for piece in picked)} {_are(picked)} chosen" if picked else ""
        )
    choosers = {real.piece(h.card): h.who.name for h in real.during(place) if h.verb == n.Verb.CHOOSE and h.who}
    text = ""
    for side in (move.side, facing(move.side)):
        if pieces := [piece for piece in dict.fromkeys(picked) if choosers.get(piece, _picker(move, piece)) == side]:
            names = listed(_described(real, words, piece, actor=side) for piece in pieces)
            text += f", choosing {names}" if side == move.side else f", and {Player(side).does('choose')} {names}"
    return text


def _picker(move: Move, piece: Piece) -> str:
    """Players pick from their own hidden zones."""
    return move.side if piece.zone == "play" or piece.arrives else piece.side
