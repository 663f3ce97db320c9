"""The state of a game, and the record of what has happened in it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from grammar.cards import nodes as n
from grammar.cards.wording.words import agreeing, capitalized, one_stop
from resolver.engine.cards import Card, CardAbility
from resolver.engine.decisions import Chooser, Decision
from resolver.engine.rules import Rule

if TYPE_CHECKING:
    from resolver.engine.scope import Scope
    from resolver.engine.values import Table

_VOICES = {"me": ("you", "your"), "opp": ("your opponent", "your opponent's")}
_DEFAULTS = {
    "hand": "{} hand started empty.",
    "discard": "{} discard started empty.",
    "deck": "{} deck started as 40 unknown cards.",
    "lore": "{} lore started at 0.",
    "ink": "{} ink isn't given: any cost can be paid, and no ready ink is counted.",
}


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
    """What a format changes in the rules of play."""

    lore_to_win: int = 20
    loses_by_empty_deck: bool = True
    reshuffles_discard: bool = False
    inks_first_only: bool = False
    marketing_ink: int = 0
    quest: Quest | None = None


@dataclass(eq=False)
class Player:
    name: str
    # What the situation gave; reading anything else is an assumption.
    stated: frozenset[str] = frozenset()
    lore: int = 0
    ink_drops: int = 0
    lost: bool = False
    in_team: bool = False
    zones: dict[str, list[Card]] = field(
        default_factory=lambda: {z: [] for z in ("hand", "deck", "discard", "inkwell", "play")}
    )

    def __str__(self) -> str:
        return _VOICES[self.name][0] if self.name in _VOICES else self.name

    @property
    def possessive(self) -> str:
        return _VOICES[self.name][1] if self.name in _VOICES else f"{self.name}'s"

    @property
    def their(self) -> str:
        return "your" if self.name == "me" else "their"

    def opposes(self, other: Player) -> bool:
        return other is not self and not (self.in_team and other.in_team)

    def does(self, verb_phrase: str) -> str:
        return f"{self} {agreeing(verb_phrase, self.name != 'me')}"

    @property
    def hand(self) -> list[Card]:
        return self.zones["hand"]

    @property
    def deck(self) -> list[Card]:
        return self.zones["deck"]

    @property
    def in_play(self) -> list[Card]:
        """Not an action, which is in the Play zone only while it resolves."""
        return [card for card in self.zones["play"] if card.printed.type != "action"]

    @property
    def ready_ink(self) -> list[Card]:
        return [card for card in self.zones["inkwell"] if not card.exerted]


class Step(NamedTuple):
    text: str
    rules: tuple[Rule, ...]
    # It explains why something that a player might expect didn't happen.
    telling: bool = False


@dataclass(eq=False, slots=True)
class Happening:
    """Something that happened, in the terms of the `Event` pattern that can match it."""

    verb: str
    who: Player | None = None
    card: Card | None = None
    other: Card | None = None
    amount: int = 1
    manners: tuple[str, ...] = ()
    origin: str | None = None
    destination: str | None = None


@dataclass(eq=False)
class Challenge:
    attacker: Card
    defender: Card


@dataclass(eq=False)
class Lasting:
    """What a resolved effect left behind: one trait, or a floating or delayed triggered ability."""

    effect: n.Continuous | n.Later
    scope: Scope
    # With none, it applies to whatever fits the effect's subject at the time (CR 6.4.2.1).
    target: Card | Player | None
    since: int
    amount: int = 1
    condition: n.Condition | None = None
    # For "their next turn" with no target.
    during: Player | None = None

    @property
    def whose(self) -> Player:
        """The player whose turn its duration speaks of."""
        if self.effect.duration != "their next turn" or self.target is None:
            return self.during or self.scope.controller
        return self.target.owner if isinstance(self.target, Card) else self.target


@dataclass(eq=False)
class Waiting:
    """A triggered ability in the bag."""

    effect: n.Effect
    scope: Scope
    limit: int | None = None


@dataclass(eq=False)
class Game:
    players: list[Player]
    # In a team's turn, the one who is taking a turn action.
    active: Player
    chooser: Chooser
    variant: Variant = Variant()
    # The turn of the game, when it is known; `turns` counts those since the situation began.
    turn: int | None = None
    turns: int = 0
    winner: Player | None = None
    challenge: Challenge | None = None
    bag: list[Waiting] = field(default_factory=list)
    lasting: list[Lasting] = field(default_factory=list)
    # Actions that an effect played, which resolve once it is done (CR 6.7.8.1).
    pending: list[Card] = field(default_factory=list)
    # What has happened this turn, and in the turns before it.
    history: list[Happening] = field(default_factory=list)
    past: list[Happening] = field(default_factory=list)
    uses: Counter[tuple[Card, Hashable]] = field(default_factory=Counter)
    # The replacements that are being carried out.
    replacing: list[tuple[Card, int]] = field(default_factory=list)
    # Ink drops that the action under way spends before any ink card.
    drops_first: int = 0
    piles: int = 0
    # In a game that is really played, a shuffle has a result.
    luck: Random | None = None
    steps: list[Step] = field(default_factory=list)
    assumptions: dict[str, None] = field(default_factory=dict)
    table: Table | None = None

    def in_order(self, first: Player | None = None) -> list[Player]:
        """The players still in the game, in turn order from the active one."""
        start = self.players.index(first or self.active)
        return [player for player in self.players[start:] + self.players[:start] if not player.lost]

    def side(self, player: Player) -> list[Player]:
        """The player and any teammates, who take their turns together (CR 9.3.1)."""
        return [other for other in self.players if not other.opposes(player)]

    @contextmanager
    def acting(self, player: Player) -> Iterator[None]:
        """While one of the side whose turn it is considers a turn action."""
        before, self.active = self.active, player
        try:
            yield
        finally:
            self.active = before

    def is_villain(self, player: Player) -> bool:
        return bool(self.variant.quest) and not player.in_team

    @property
    def in_play(self) -> list[Card]:
        return [card for player in self.in_order() for card in player.in_play]

    def changed(self) -> None:
        """Call after any change of state: the derived values are stale."""
        self.table = None

    def note(self, text: str, *rules: Rule | None, telling: bool = False) -> None:
        cited = tuple(dict.fromkeys(rule for rule in rules if rule))
        self.steps.append(Step(one_stop(capitalized(text)), cited, telling))

    def assume(self, text: str) -> None:
        self.assumptions[capitalized(text)] = None

    def read(self, player: Player, fact: str) -> None:
        """An ability depends on this; if the situation didn't give it, its default is an assumption."""
        fact = "ink" if fact == "inkwell" else fact
        if fact in _DEFAULTS and fact not in player.stated:
            self.assume(_DEFAULTS[fact].format(player.possessive))

    def decide(self, decision: Decision) -> Any:
        return decision.options[self.chooser.choose(decision)]

    def used(self, card: Card, ability: CardAbility | None) -> int:
        return self.uses[card, ability and ability.identity]

    def use(self, card: Card, ability: CardAbility | None) -> None:
        self.uses[card, ability and ability.identity] += 1
        self.changed()
