"""What is known so far in the staging of one ability."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from grammar.cards import nodes as n
from resolver.scenes.scene import Move, Piece, Scene, facing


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
