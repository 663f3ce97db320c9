"""Finds a piece for each phrase of a card's text: the card itself, an understudy, or a new bystander."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from grammar.cards import nodes as n
from resolver.scenes import fitting
from resolver.scenes.bystanders import bystander
from resolver.scenes.scene import SIDES, Move, Part, Piece, Role, Scene, Unstageable, facing

CHARACTER = n.Cards("some", 1, (n.OfType(("character",)),))
LOCATION = n.Cards("some", 1, (n.OfType(("location",)),))
SONG = n.Cards("some", 1, (n.OfType(("song",)),))
CARD = n.Cards("some", 1, (n.OfType((), card=True),))


@dataclass
class Cue:
    """The staging of one ability of one piece."""

    scene: Scene
    source: Piece
    # The player who does the verb in hand.
    actor: str
    # How many moves the scene had before this ability's.
    opening: int
    ability_name: str | None = None
    # Whose turn it has to be, once something has said so.
    turn: str | None = None
    subject: Piece | None = None
    attacker: Piece | None = None
    defender: Piece | None = None
    cards: dict[int, list[Piece]] = field(default_factory=dict)
    players: dict[int, str] = field(default_factory=dict)
    # The cards of a deck that have been looked at and have no role yet.
    seen: list[Piece] | None = None
    # The point is that a challenge can't be made, so the challenger gets no help.
    bare: bool = False
    # The moves only show what a bystander can now do, so any card that it meets is no more than a target.
    incidental: bool = False
    has_inked: bool = False
    # Pieces that the ability is to exert, so they have to start ready.
    kept_ready: list[Piece] = field(default_factory=list)
    singers: list[Piece] = field(default_factory=list)
    # Every piece that its effects act on.
    touched: list[Piece] = field(default_factory=list)
    # What to do once the ability has resolved, to show what it left behind.
    sequels: list[Callable[[], None]] = field(default_factory=list)

    @classmethod
    def of(cls, scene: Scene, source: Piece) -> Cue:
        return cls(scene, source, source.side, len(scene.moves))

    @property
    def own(self) -> str:
        return self.source.side

    def act(self, move: Move) -> None:
        self.scene.moves.append(move)

    def side(self, who: n.Player | None) -> str | None:
        """None when either player will do."""
        match who:
            case n.You() | n.YouAnd():
                return self.own
            case n.Players(group="player") | None:
                return None
            case n.They(to=label):
                return self.players.get(label, facing(self.own))
            case n.Owner(n.Ref(to=label)) if self.cards.get(label):
                return self.cards[label][0].side
        return facing(self.own)

    def owner(self, filters: Sequence[n.Filter]) -> str | None:
        """The side that a phrase's cards have to be on."""
        for filter in filters:
            if isinstance(filter, n.Whose):
                return self.side(filter.player)
            if isinstance(filter, n.In) and filter.whose:
                return self.side(filter.whose)
            if filter == n.At(n.Here()) or (isinstance(filter, n.Under) and isinstance(filter.host, n.This)):
                return self.own
        return None

    def one(self, selector: n.Selector, part: Part, side: str | None = None, zone: str | None = None) -> Piece:
        """For a role in a move, which needs exactly one piece on exactly that side."""
        found = self.cast(selector, part, side, zone, count=1, strict=True)
        if not found:
            raise Unstageable
        return found[0]

    def cast(
        self,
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
                found = [self._fill(filters, part, side, zone, strict) for _ in range(number)]
            case n.Both(parts):
                found = [piece for each in parts for piece in self.cast(each, part, side, zone, count, strict)]
            case n.Either(parts):
                found = self.cast(self.scene.either(parts), part, side, zone, count, strict)
            case n.Top(size, whose):
                owners = [owner] if (owner := self.side(whose)) else SIDES
                depth = size if isinstance(size, int) else 2
                found = [bystander(self.scene, each, "deck") for each in owners for _ in range(depth)]
            case _:
                return self._referred(selector, zone)
        self.cards[selector.label] = found
        return found

    def _referred(self, selector: n.Selector, zone: str | None) -> list[Piece]:
        match selector:
            case n.This():
                if zone:
                    self.source.put(zone)
                return [self.source]
            case n.Here():
                return [self.source if self.source.printed.type == "location" else self.location_of(self.source)]
            case n.Ref(to=label):
                return self.cards.get(label, [])
            case n.Found(cards):
                return self._referred(cards, None)
            case n.Combatant(role):
                found = self.attacker if role == "challenging" else self.defender
            case _:
                found = self.subject
        return [found] if found else []

    def location_of(self, piece: Piece) -> Piece:
        piece.at = piece.at or self.one(LOCATION, "witness", piece.side)
        return piece.at

    def _fill(
        self, filters: tuple[n.Filter, ...], part: Part, side: str | None, zone: str | None, strict: bool
    ) -> Piece:
        owner, zone = self.owner(filters), self._zone(filters, zone)
        required = owner or (side if strict or zone != "play" else None)
        spare = self.seen.pop(0) if zone == "deck" and self.seen else None
        usual = owner or side or self.own
        if piece := self._understudy(filters, required, zone):
            self.scene.understudies, self.scene.role = (
                [],
                Role(piece, "target" if self.incidental else part, filters, usual),
            )
        if piece and spare:
            self.scene.pieces.remove(spare)
        piece = piece or spare or bystander(self.scene, usual, zone)
        for filter in sorted(filters, key=lambda each: not isinstance(each, n.OfType | n.AnyOf)):
            fitting.fit(self, piece, filter)
        piece.put(zone)
        if zone == "play" and piece.printed.type == "action":
            raise Unstageable
        return piece

    def _zone(self, filters: Sequence[n.Filter], zone: str | None) -> str:
        if any(isinstance(each, n.Did) and (each.event.verb, each.period) == ("play", "this turn") for each in filters):
            return "hand"
        for filter in filters:
            match filter:
                case n.In(place) | n.AnyOf((n.In(place), *_)):
                    return place
                case n.Under():
                    return "under"
                case n.Among():
                    return "deck" if self.seen is not None else "hand"
        of_cards = any(kind.card for filter in filters for kind in n.find(filter, n.OfType))
        return zone or ("play" if not of_cards else "hand" if self.seen is None else "deck")

    def _understudy(self, filters: tuple[n.Filter, ...], side: str | None, zone: str) -> Piece | None:
        scene = self.scene
        able = [
            piece
            for piece in scene.understudies
            if side in (None, piece.side) and piece.can_be_in(zone) and zone != "inkwell"
            if all(fitting.could_fit(scene, piece, filter) for filter in filters)
        ]
        return scene.either([*able, None])


def _number(selector: n.Cards) -> int:
    match selector.count:
        case n.OrMore(least):
            return least
        case n.Until(int(size)):
            return size + 1
    return selector.count if isinstance(selector.count, int) else 1


def narrowed(selector: n.Cards, *filters: n.Filter) -> n.Cards:
    return n.changed(selector, filters=(*selector.filters, *filters))
