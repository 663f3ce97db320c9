"""The state of a game, and of the abilities at work in it. Each refers to the other, so they stand together."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Unpack

from grammar.cards import nodes as n
from resolver.engine.cards import Card, CardAbility, Face, Player, Values
from resolver.engine.decisions import Chooser, Decision, Form
from resolver.engine.happenings import Challenge, Happening
from resolver.engine.rules import Rule
from resolver.engine.stops import Budget
from resolver.engine.trace import Assumed, Details, Kind, Source, Step, cited
from resolver.engine.variants import USUAL, Variant

# The label of the cards being looked at, revealed or divided up.
GROUP = -1
_DEFAULTS = {
    "hand": Assumed.HAND,
    "discard": Assumed.DISCARD,
    "deck": Assumed.DECK,
    "lore": Assumed.LORE,
    "ink": Assumed.INK,
}
# A procedure, then what it takes besides the game.
Task = tuple[Any, ...]


@dataclass(eq=False)
class Game:
    """Its tuples and dictionaries are replaced and never changed, so that a position can share them."""

    players: list[Player]
    # In a team's turn, the one who is taking a turn action.
    active: Player
    chooser: Chooser
    variant: Variant = USUAL
    # The turn of the game, when it is known; `turns` counts those since the situation began.
    turn: int | None = None
    turns: int = 0
    winner: Player | None = None
    challenge: Challenge | None = None
    # What is left of the turn action under way, for when the bag is empty.
    agenda: tuple[Task, ...] = ()
    bag: tuple[Waiting, ...] = ()
    # While the bag is being emptied: who had it last, and why its first trigger has waited.
    holder: Player | None = None
    waited: tuple[Rule, ...] = ()
    lasting: tuple[Lasting, ...] = ()
    # Actions that an effect played, which resolve once it is done (CR 6.7.8.1).
    pending: tuple[Card, ...] = ()
    # What has happened this turn, and in the turns before it.
    history: tuple[Happening, ...] = ()
    past: tuple[Happening, ...] = ()
    uses: dict[tuple[Card, Hashable], int] = field(default_factory=dict)
    # Those who have met a condition of the game state check since the last one.
    at_brink: tuple[Card | Player, ...] = ()
    # The replacements that are being carried out.
    replacing: tuple[tuple[Card, int], ...] = ()
    # Ink drops that the action under way spends before any ink card.
    drops_first: int = 0
    # Cards of a deck that share a pile are in no known order among themselves.
    piles: dict[Card, int] = field(default_factory=dict)
    # What this line of play supposes about unknown cards, and about who has more of the ink that isn't given.
    supposed: dict[Face, dict[frozenset[n.Filter], bool]] = field(default_factory=dict)
    ink_leads: dict[tuple[Player, Player], range] = field(default_factory=dict)
    # In a game that is really played, a shuffle has a result: this is the state of its random numbers.
    luck: tuple[Any, ...] | None = None
    # The cards whose state can differ from how they were laid out.
    stirred: tuple[Card, ...] = ()
    # What has been taken from a store that several abilities can share, such as the top of a deck.
    taken: dict[tuple[Player, n.Verb], int] = field(default_factory=dict)
    table: Table | None = None
    # What each source applies to the cards as printed, for as long as nothing that it read is touched.
    readings: dict[Card | Lasting, Reading] = field(default_factory=dict)
    steps: list[Step] = field(default_factory=list)
    # The rest is about the ruling and not about one line, so going back to a position leaves it.
    assumptions: dict[Hashable, Step] = field(default_factory=dict)
    reads: set[Hashable] = field(default_factory=set)
    # The card that each blank of a deck has turned out to stand for.
    unblanked: dict[Card, Card] = field(default_factory=dict)
    budget: Budget = field(default_factory=Budget)

    def in_order(self, first: Player | None = None) -> list[Player]:
        """The players still in the game, in turn order from the active one."""
        players = self.players
        if start := players.index(first or self.active):
            players = players[start:] + players[:start]
        return [player for player in players if not player.lost]

    def side(self, player: Player) -> list[Player]:
        """The player and any teammates, who take their turns together (CR 9.3.1)."""
        return [other for other in self.players if other.in_team] if player.in_team else [player]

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
    def in_play(self) -> Sequence[Card]:
        if self.table:
            return self.table.in_play
        return [card for player in self.in_order() for card in player.zones["play"] if card.face.type != "action"]

    @property
    def record(self) -> tuple[Happening, ...]:
        return self.past + self.history

    def then(self, *tasks: Task) -> None:
        """These come next, in order, each once the bag is empty. So no procedure is ever waiting on the stack."""
        self.agenda = tasks + self.agenda

    def changed(self) -> None:
        """Call after any change of state: the derived values are stale."""
        self.table, self.readings = None, {}

    def touched(self, *things: Hashable) -> None:
        """In place of that, after a change to only these: the values stand unless a static ability reads one."""
        if self.table and not self.table.reads.isdisjoint(things):
            self.table = None
        if self.readings and not self.table:
            self.readings = {source: each for source, each in self.readings.items() if each.reads.isdisjoint(things)}

    def note(self, kind: Kind, *rules: Rule | None, **details: Unpack[Details]) -> None:
        self.steps.append(Step(kind, cited(rules), **details))

    def assume(self, kind: Kind, **details: Unpack[Details]) -> None:
        assumption = Step(kind, **details)
        self.assumptions.setdefault((kind, assumption.player, assumption.word, *assumption.cards), assumption)

    def rely_on(self, player: Player, fact: str) -> None:
        """If the situation didn't give this, its default is an assumption."""
        fact = "ink" if fact == "inkwell" else fact
        if fact in _DEFAULTS and fact not in player.stated and (_DEFAULTS[fact], player, "") not in self.assumptions:
            self.assume(_DEFAULTS[fact], player=player)

    def read(self, player: Player, fact: str) -> None:
        """An ability depends on this zone or total."""
        self.reads.add((player, fact))
        self.rely_on(player, fact)

    def take(self, player: Player, verb: n.Verb, amount: int) -> None:
        self.taken = {**self.taken, (player, verb): self.taken.get((player, verb), 0) + amount}

    def decide(self, decision: Decision) -> Any:
        self.budget.spend(20 + len(decision.options))
        return decision.options[self.chooser.choose(decision)]

    def likeness(self, card: Card) -> Hashable:
        """Equal for cards between which no decision needs to choose."""
        face = card.face
        if not face.printed:
            return face.owner, card.zone, card.exerted, face.marketing, frozenset(self.supposed.get(face, {}).items())
        if card.involved or face.singled_out or card.under or face.type == "location":
            return card
        return face.printed, face.owner, card.zone, card.damage, card.exerted, card.drying, card.at

    def used(self, card: Card, what: Hashable) -> int:
        self.reads.add(card.face)
        return self.uses.get((card, what), 0)

    def use(self, card: Card, what: Hashable) -> None:
        self.uses = {**self.uses, (card, what): self.uses.get((card, what), 0) + 1}
        self.touched(card.face)

    def end(self, *ending: Lasting | None) -> None:
        self.lasting = tuple(lasting for lasting in self.lasting if lasting not in ending)
        self.changed()


class Scope:
    """What one resolution of one ability knows: whose it is, what its words refer to, what it has done."""

    # When several players act, each has their own "that card"; this says whose is meant.
    focus: Player | None = None
    subject: Card | None = None
    triggered_by: Sequence[Happening] = ()
    # The card that tells this trigger from others of the same ability.
    about: Sequence[Card] = ()
    log: tuple[Happening, ...] = ()
    # Cards whose move this ability saw, so that it can find them in their new zone (CR 7.1.6).
    followed: frozenset[Card] = frozenset()
    picked: tuple[Card, ...] = ()
    names: tuple[str, ...] = ()
    that_many = 0
    times = 1
    # How the sentence before went.
    done = False
    accepted = False
    declined = False
    refusals = 0
    # The labels of phrases in a part that was skipped: a "may" declined, or an "if" not met.
    unreached: frozenset[int] = frozenset()
    # What is being performed must be done in full: a price, or with `paying`, the cost of a turn action.
    price = False
    paying = False
    lasting_while: n.Condition | None = None
    # A card about to enter play, which an effect can already apply to.
    entering: Card | None = None
    whole: n.Effect | None = None

    def __init__(self, game: Game, source: Card, ability: CardAbility | None = None) -> None:
        self.game, self.source, self.ability, self.challenge = game, source, ability, game.challenge
        # The actor is the subject of the verb being performed.
        self.controller = self.actor = source.face.owner
        self.bound: dict[int, dict[Player | None, Sequence[Any]]] = {}

    def kept(self) -> Scope:
        """A copy, which the rest of this resolution doesn't disturb."""
        copy = object.__new__(Scope)
        vars(copy).update(vars(self), bound=dict(self.bound), times=1, price=False)
        return copy

    def but(self, **changes: Any) -> _Meanwhile:
        return _Meanwhile(self, changes)

    @property
    def origin(self) -> Source:
        return Source(self.source, self.ability)

    @property
    def identity(self) -> Hashable:
        """Of the ability, for counting its uses."""
        return self.ability and self.ability.identity

    def step(self, kind: Kind, *rules: Rule | None, **details: Unpack[Details]) -> Step:
        """From this ability, and unless it says otherwise, by the player who is acting."""
        return self._step(kind, rules, details)

    def note(self, kind: Kind, *rules: Rule | None, **details: Unpack[Details]) -> None:
        self.game.steps.append(self._step(kind, rules, details))

    def _step(self, kind: Kind, rules: tuple[Rule | None, ...], details: Details) -> Step:
        details.setdefault("player", self.actor)
        details["source"] = Source(self.source, self.ability)
        return Step(kind, cited(rules), **details)

    def decide(self, kind: Form, options: Sequence[Any], describe: Callable[[Any], Step], **more: Any) -> Any:
        ability = self.ability and self.ability.name
        return self.game.decide(Decision(kind, self.source, ability, options, describe, **more))

    def bind(self, label: int, things: list[Any]) -> list[Any]:
        self.bound[label] = {**self.bound.get(label, {}), self.focus: things} if self.focus else {None: things}
        return things

    def is_bound(self, label: int) -> bool:
        by_focus = self.bound.get(label, {})
        return self.focus in by_focus or None in by_focus

    def recall(self, label: int) -> list[Any]:
        by_focus = self.bound.get(label, {})
        if self.focus:
            return list(by_focus.get(self.focus, by_focus.get(None, ())))
        return [thing for things in by_focus.values() for thing in things]

    def forget(self, effect: n.Effect) -> None:
        """Before an effect is repeated, so that its picks are made anew."""
        for label in (getattr(node, "label", 0) for node in n.walk(effect)):
            self.bound.pop(label, None)
            self.unreached -= {label}

    def follow(self, card: Card) -> Card | None:
        """The card as it is now, unless it has since gone where this ability can't find it."""
        reads = self.game.reads
        reads.add(card.face)
        card = card.on_top
        while card.became and card in self.followed:
            card = card.became.on_top
        reads.add(card.face)
        return None if card.became else card


class _Meanwhile:
    """Some fields of a scope, changed for the length of a block."""

    def __init__(self, scope: Scope, changes: dict[str, Any]) -> None:
        self.scope, self.changes = scope, changes

    def __enter__(self) -> None:
        self.before = {name: getattr(self.scope, name) for name in self.changes}
        vars(self.scope).update(self.changes)

    def __exit__(self, *_: object) -> None:
        vars(self.scope).update(self.before)


@dataclass(eq=False, slots=True)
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


@dataclass(eq=False, slots=True)
class Waiting:
    """A triggered ability in the bag."""

    effect: n.Effect
    scope: Scope
    limit: int | None = None


@dataclass(eq=False, slots=True)
class Modifier:
    """A trait in force, with where it comes from. `amount` is its signed size, or how many times it counts."""

    trait: n.Trait
    scope: Scope
    effect: n.Continuous
    amount: int = 1
    # What a player can pay to get past a "can't ... unless".
    toll: n.Effect | None = None
    lasting: Lasting | None = None

    @property
    def origin(self) -> Source:
        return self.scope.origin

    @property
    def name(self) -> str | None:
        ability = self.scope.ability
        return (ability and ability.name) or self.scope.source.name


@dataclass(eq=False, slots=True)
class Reading:
    """What a card's static abilities or a lasting effect apply, and what was read to find that out."""

    applied: list[tuple[Sequence[Card | Player], Modifier]]
    reads: set[Hashable]


@dataclass(eq=False, slots=True)
class Table:
    """All that is derived from a game's state, and what was read to derive it."""

    in_play: Sequence[Card]
    cards: dict[Card, Values]
    modifiers: dict[Card | Player, list[Modifier]]
    reads: set[Hashable]
