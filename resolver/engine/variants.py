"""What a format changes in the rules of play."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Quest:
    """Illumineer's Quest: the other players are a team against a villain whose turn plays itself."""

    villain: str
    lore_to_win: int
    # How many cards the villain draws at so much lore.
    draws: Callable[[int], int]
    returns_banished: bool


@dataclass(frozen=True)
class Variant:
    lore_to_win: int = 20
    loses_by_empty_deck: bool = True
    reshuffles_discard: bool = False
    inks_first_only: bool = False
    marketing_ink: int = 0
    quest: Quest | None = None


USUAL = Variant()
