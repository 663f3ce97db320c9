"""What happens, and how effects join. A verb's subject is you unless a `By` stands above it."""

from __future__ import annotations

from typing import Literal

from grammar.cards.nodes.base import Amount, Condition, Effect, Filter, Node, Player, Selector, Trait
from grammar.cards.nodes.conditions import Trigger

Duration = Literal["this turn", "until your next turn", "their next turn", "this challenge"]


class Place(Node):
    """Where cards are put. They always go to their own player's zone; "deck" shuffles them in."""

    zone: Literal["hand", "discard", "inkwell", "top", "bottom", "deck", "under"]
    host: Selector | None = None
    manner: Literal["exerted", "faceup", "any order", "random order"] | None = None


class Draw(Effect):
    count: Amount
    from_bottom: bool = False


class Discard(Effect):
    cards: Selector
    your_choice: bool = False


class GainLore(Effect):
    amount: Amount


class LoseLore(Effect):
    amount: Amount


class GetInkDrops(Effect):
    count: int


class RemoveInkDrops(Effect):
    count: int


class Pay(Effect):
    ink: int


class PayLore(Effect):
    """A team pays it between them."""

    lore: int


class Deal(Effect):
    """With no cards it deals to those of the effect that it replaces."""

    amount: Amount
    cards: Selector | None
    unresisted: bool = False


class PutDamage(Effect):
    amount: Amount
    cards: Selector


class RemoveDamage(Effect):
    amount: Amount
    cards: Selector | None
    total: bool = False


class MoveDamage(Effect):
    amount: Amount
    cards: Selector
    to: Selector


class Banish(Effect):
    cards: Selector


class Exert(Effect):
    """`dry` is the exert symbol, which a drying character can't pay."""

    cards: Selector
    dry: bool = False


class Ready(Effect):
    cards: Selector


class Put(Effect):
    """With several places, the player picks one for each card."""

    cards: Selector
    places: tuple[Place, ...]


class Divert(Effect):
    """A played action goes there instead of to the discard."""

    cards: Selector
    place: Place


class Look(Effect):
    cards: Selector


class Reveal(Effect):
    cards: Selector


class RevealUntil(Effect):
    cards: Selector


class Search(Effect):
    cards: Selector


class Shuffle(Effect):
    pass


class Choose(Effect):
    what: Selector | Player


class NameCard(Effect):
    pass


class Note(Effect):
    """ "Count the number of ...", for a later "that number"."""

    amount: Amount


class Play(Effect):
    cards: Selector
    free: bool = False
    exerted: bool = False
    way: Literal["play", "shift", "play or shift"] = "play"


class Move(Effect):
    """To a location, for free."""

    cards: Selector
    to: Selector


class Repeat(Effect):
    pass


class Continuous(Effect):
    subject: Selector | Player
    traits: tuple[Trait, ...]
    provided: Condition | None = None
    duration: Duration | None = None


class Later(Effect):
    """A floating triggered ability; with `once`, a delayed one."""

    trigger: Trigger
    effect: Effect
    duration: Duration | None
    once: bool


class Sentences(Effect):
    parts: tuple[Effect, ...]


class Sequence(Effect):
    parts: tuple[Effect, ...]


class By(Effect):
    who: Player
    effect: Effect


class ForPlayers(Effect):
    """You do it once for each of them."""

    who: Player
    effect: Effect


class May(Effect):
    effect: Effect


class To(Effect):
    price: Effect
    reward: Effect


class Or(Effect):
    parts: tuple[Effect, ...]


class Modes(Effect):
    count: int
    modes: tuple[Effect, ...] = ()


class If(Effect):
    condition: Condition
    effect: Effect
    otherwise: Effect | None = None


class While(Effect):
    condition: Condition
    effect: Effect


class Unless(Effect):
    """It happens unless a player pays the price."""

    effect: Effect
    price: Effect


class ForEach(Effect):
    effect: Effect
    count: Amount


class Instead(Effect):
    usual: Effect
    condition: Condition
    replacement: Effect


class Case(Node):
    filter: Filter
    effect: Effect


class Depending(Effect):
    """On the type of a card."""

    cards: Selector
    cases: tuple[Case, ...] = ()
