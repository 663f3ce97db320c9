"""What a phrase says of a card: its damage, whether it is exerted or drying, where it is and what is under it."""

from typing import Protocol

from grammar.table_talk.nodes import Thing
from resolver.english import hints
from resolver.english.table import Piece, Role, Table, UnclearError
from rules_db.cards import CardRecord


class Finder(Protocol):
    """Finds the other cards that a phrase brings in."""

    table: Table
    named_cards: list[CardRecord]

    def known(self, thing: Thing) -> list[Piece]: ...
    def one(self, thing: Thing, role: Role) -> Piece: ...
    def introduce(self, thing: Thing, role: Role, copies: int) -> list[Piece]: ...


def describe(references: Finder, piece: Piece, thing: Thing) -> None:
    piece.zone_stated |= thing.zone is not None
    piece.described |= bool(thing.states or thing.damage)
    if piece.card.type == "action" and thing.states & {"drying", "dry" if piece.zone != "discard" else "drying"}:
        raise UnclearError(f"Say who played {piece.name}, and on what.")
    if thing.damage is not None or "damaged" in thing.states:
        _set_damage(references, piece, thing)
    if piece.zone == "play":
        by_now = {"exerted", "ready"} if piece.spent and "already" not in thing.states else set()
        _set_states(references, piece, thing.states - by_now)
    piece.at_bottom |= thing.depth < 0 and piece.zone == "deck"
    piece.facedown |= "facedown" in thing.states
    deck = references.table.cards(piece.owner, "deck")
    if thing.depth > 0 and piece in deck and deck.index(piece) + 1 != thing.depth:
        raise UnclearError(f"Name the cards above {piece.name} in the deck, from the top.")
    if thing.at:
        _lodge(references, piece, thing.at)
    for below in thing.under:
        if piece.zone == "deck":
            _next_in_deck(references, below, piece.owner)
            continue
        if piece.zone == "hand" and piece.now == "hand":
            raise UnclearError(f"{piece.name} isn't in play, so no card can be under it.")
        piece.under += [below] if isinstance(below, int) else _stacked(references, below, piece)
    for keyword in thing.keywords:
        if not any(hints.has_word(card, keyword) for card in references.named_cards):
            raise UnclearError(f"No card that you named gives {piece.name} {keyword}. Which card does?")
        if not hints.has_word(piece.card, keyword):
            references.table.claim(piece, "keywords", keyword, f"{piece.name} has {keyword}")


def _set_damage(references: Finder, piece: Piece, thing: Thing) -> None:
    if piece.zone != "play" and thing.damage != 0:
        raise UnclearError(f"{piece.name} isn't in play at the start, so say how it came by its damage.")
    if thing.damage is None and not piece.damage and not piece.involved:
        piece.damage = 1
        references.table.assume(f"{piece.name} has 1 damage.")
    elif thing.damage is not None:
        piece.damage = thing.damage


def _set_states(references: Finder, piece: Piece, states: frozenset[str]) -> None:
    clash = piece.exerted is not None and ("ready" if piece.exerted else "exerted") in states
    if clash and not references.table.actions:
        raise UnclearError(f"I read that {piece.name} is both ready and exerted.")
    may_have_readied = any(action.verb == "end_turn" for action in references.table.actions)
    if (piece.exerted is None or (piece.presumed and not may_have_readied)) and states & {"exerted", "ready"}:
        piece.exerted, piece.presumed = "exerted" in states, False
    if piece.drying is None and states & {"drying", "dry"} and piece.card.type == "character":
        piece.drying = "drying" in states


def _stacked(references: Finder, below: Thing, top: Piece) -> list[Piece]:
    known = [piece for piece in references.known(below) if piece is not top and piece.now == "play"]
    pieces = known[:1] or references.introduce(below, Role(side=top.owner), below.count or 1)
    for piece in pieces:
        piece.zone = piece.now = "under"
        piece.covered_by, piece.facedown = top, "facedown" in below.states
    return pieces


def _next_in_deck(references: Finder, below: Thing | int, owner: str) -> None:
    if isinstance(below, int):
        references.table.numbers[owner, "more in deck"] = below
    else:
        references.introduce(below, Role("deck", owner), below.count or 1)


def _lodge(references: Finder, piece: Piece, place: Thing) -> None:
    """A character and its location are one player's, so whichever has a stated owner tells."""
    side = piece.owner if piece.owner_stated else None
    piece.at = references.one(place, Role(side=side, leaning=piece.owner, need="location"))
    if not piece.owner_stated and piece.at.owner_stated:
        piece.owner, piece.owner_stated = piece.at.owner, True
