"""What has happened in a game, as card text can watch for it or look back on it."""

from dataclasses import dataclass
from typing import NamedTuple

from grammar.cards.nodes import Verb
from resolver.engine.cards import Card, Player


@dataclass(eq=False, slots=True)
class Happening:
    """In the terms of the `Event` pattern that can match it."""

    verb: Verb
    who: Player | None = None
    card: Card | None = None
    other: Card | None = None
    amount: int = 1
    manners: tuple[str, ...] = ()
    origin: str | None = None
    destination: str | None = None


class Challenge(NamedTuple):
    attacker: Card
    defender: Card
