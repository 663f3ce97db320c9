"""Finds a piece for each phrase of a card's text: the card itself, an understudy, or a new bystander."""

from __future__ import annotations

from collections.abc import Sequence

from grammar.cards import nodes as n
from resolver.scenes import eligibility
from resolver.scenes.bystanders import bystander, print_to_fit, put_on_the_edge
from resolver.scenes.cue import Cue
from resolver.scenes.dispatch import arrange
from resolver.scenes.scene import SIDES, Part, Piece, Role, Unstageable

CHARACTER = n.Cards("some", 1, (n.OfType(("character",)),))
LOCATION = n.Cards("some", 1, (n.OfType(("location",)),))
SONG = n.Cards("some", 1, (n.OfType(("song",)),))
CARD = n.Cards("some", 1, (n.OfType((), card=True),))


def cast_one(cue: Cue, selector: n.Selector, part: Part, side: str | None = None, zone: str | None = None) -> Piece:
    """For a role in a move, which needs exactly one piece on exactly that side."""
    found = cast(cue, selector, part, side, zone, count=1, strict=True)
    if not found:
        raise Unstageable
    return found[0]


def cast(
    cue: Cue,
    selector: n.Selector,
    part: Part,
    side: str | None = None,
    zone: str | None = None,
    count: int | None = None,
    strict: bool = False,
) -> list[Piece]:
    """`side` and `zone` hold where the phrase gives none; unless `strict`, an understudy may keep its side."""
    match selector:
        case n.Cards(filters=filters):
            number = _number(selector) if count is None else count
            found = [_fill(cue, filters, part, side, zone, strict) for _ in range(number)]
        case n.Both(parts):
            found = [piece for each in parts for piece in cast(cue, each, part, side, zone, count, strict)]
        case n.Either(parts):
            found = cast(cue, cue.scene.either(parts), part, side, zone, count, strict)
        case n.Top(size, whose):
            owners = [owner] if (owner := cue.side(whose)) else SIDES
            depth = size if isinstance(size, int) else 2
            found = [piece for each in owners for piece in _top(cue, each, depth)]
        case _:
            return _referred(cue, selector, zone)
    cue.cards[selector.label] = found
    return found


def _top(cue: Cue, side: str, depth: int) -> list[Piece]:
    there = [piece for piece in cue.scene.tops if piece.side == side][:depth]
    return there + [bystander(cue.scene, side, "deck") for _ in range(depth - len(there))]


def _referred(cue: Cue, selector: n.Selector, zone: str | None) -> list[Piece]:
    match selector:
        case n.This():
            if zone:
                cue.source.put(zone)
            return [cue.source]
        case n.Here():
            return [cue.source if cue.source.printed.type == "location" else _location_of(cue, cue.source)]
        case n.Ref(to=label):
            return cue.cards.get(label, [])
        case n.Found(cards):
            return _referred(cue, cards, None)
        case n.Combatant(role):
            found = cue.attacker if role == "challenging" else cue.defender
        case n.Subject():
            found = cue.subject
        case _:
            raise Unstageable
    return [found] if found else []


def _location_of(cue: Cue, piece: Piece) -> Piece:
    piece.location = piece.location or cast_one(cue, LOCATION, "witness", piece.side)
    return piece.location


def _fill(
    cue: Cue, filters: tuple[n.Filter, ...], part: Part, side: str | None, zone: str | None, strict: bool
) -> Piece:
    owner, zone = cue.owner(filters), _zone(cue, filters, zone)
    required = owner or (side if strict or zone != "play" else None)
    spare = cue.seen.pop(0) if zone == "deck" and cue.seen else None
    spare = None if spare in cue.scene.tops else spare
    usual = owner or side or cue.own
    if piece := _understudy(cue, filters, required, zone):
        cue.scene.understudies, cue.scene.role = (
            [],
            Role(piece, "target" if cue.incidental else part, filters, usual),
        )
    if piece and spare:
        cue.scene.pieces.remove(spare)
    piece = piece or spare or bystander(cue.scene, usual, zone)
    for filter in sorted(filters, key=lambda each: not isinstance(each, n.OfType | n.AnyOf)):
        fit(cue, piece, filter)
    piece.put(zone)
    if zone == "play" and piece.printed.type == "action":
        raise Unstageable
    return piece


def _zone(cue: Cue, filters: Sequence[n.Filter], zone: str | None) -> str:
    if any(
        isinstance(each, n.Did) and (each.event.verb, each.period) == (n.Verb.PLAY, "this turn") for each in filters
    ):
        return "hand"
    for filter in filters:
        match filter:
            case n.In(place) | n.AnyOf((n.In(place), *_)):
                return place
            case n.Under():
                return "under"
            case n.Among():
                return "deck" if cue.seen is not None else "hand"
    of_cards = any(kind.card for filter in filters for kind in n.find(filter, n.OfType))
    return zone or ("play" if not of_cards else "hand" if cue.seen is None else "deck")


def _understudy(cue: Cue, filters: tuple[n.Filter, ...], side: str | None, zone: str) -> Piece | None:
    scene = cue.scene
    able = [
        piece
        for piece in scene.understudies
        if side in (None, piece.side) and piece.can_be_in(zone) and zone != "inkwell"
        if all(eligibility.could_fit(scene, piece, filter) for filter in filters)
    ]
    return scene.either([*able, None])


def fit(cue: Cue, piece: Piece, filter: n.Filter) -> None:
    """Makes a piece fit a filter: by its state, and for an invented one, by what is printed on it."""
    scene = cue.scene
    if not eligibility.could_fit(scene, piece, filter):
        raise Unstageable
    if piece.invented and not eligibility.is_printed(piece.printed, filter):
        print_to_fit(scene, piece, filter)
    if piece.invented and isinstance(filter, n.Valued) and scene.role and scene.role.piece is piece:
        put_on_the_edge(scene, piece, filter)
    arrange(cue, filter, piece)


def _number(selector: n.Cards) -> int:
    match selector.count:
        case n.OrMore(least):
            return least
        case n.Until(int(size)):
            return size + 1
    return selector.count if isinstance(selector.count, int) else 1


def narrowed(selector: n.Cards, *filters: n.Filter) -> n.Cards:
    return n.changed(selector, filters=(*selector.filters, *filters))
