"""A copy of a game at one moment, to come back to.

The cards stay the same objects and only their state is copied, so nothing that points at one has to be rebuilt.
"""

from dataclasses import dataclass
from itertools import dropwhile
from operator import attrgetter
from typing import Any, NamedTuple

from resolver.engine.cards import Card, Player, UnlistedInk
from resolver.engine.game import Game
from resolver.engine.trace import Step

_OF_THE_RULING = ("steps", "assumptions", "reads", "unblanked", "budget", "chooser")
_card_state = attrgetter(*dropwhile("damage".__ne__, Card.__annotations__))


@dataclass(slots=True)
class Holdings:
    lore: int
    ink_drops: int
    lost: bool
    unlisted_ink: UnlistedInk | None
    zones: dict[str, tuple[Card, ...]]


class Position(NamedTuple):
    game: dict[str, Any]
    players: dict[Player, Holdings]
    # For each of the game's stirred cards.
    cards: list[tuple[Any, ...]]
    steps: tuple[Step, ...]

    def but(self, **changes: Any) -> "Position":
        return Position(self.game | changes, self.players, self.cards, self.steps)


def position_of(game: Game) -> Position:
    state = vars(game).copy()
    for name in _OF_THE_RULING:
        del state[name]
    return Position(
        state,
        {p: Holdings(p.lore, p.ink_drops, p.lost, p.unlisted_ink, p.zones.copy()) for p in game.players},
        list(map(_card_state, game.stirred)),
        tuple(game.steps),
    )


def go_to(game: Game, position: Position) -> None:
    # A card that the position doesn't hold was at rest in it, and leaving is all that can have happened to it since.
    for card in game.stirred:
        card.became = None
    vars(game).update(position.game)
    game.steps = list(position.steps)
    for player, held in position.players.items():
        player.lore, player.ink_drops, player.lost = held.lore, held.ink_drops, held.lost
        player.unlisted_ink, player.zones = held.unlisted_ink, held.zones.copy()
    for c, state in zip(game.stirred, position.cards, strict=True):
        (
            c.damage, c.exerted, c.drying, c.at, c.under, c.diverted_to, c.damaged_by,
            c.involved, c.became, c.covered_by, c.last_known, c.last_here,
        ) = state  # fmt: skip
