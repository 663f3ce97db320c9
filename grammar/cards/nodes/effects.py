"""What happens, and how effects join. A verb's subject is you unless a `By` stands above it."""

from __future__ import annotations

from typing import Literal

from grammar.cards.nodes.events import Trigger
from grammar.cards.nodes.parts_of_speech import Amount, Condition, Connective, Effect, Filter, Player, Selector, Trait
from grammar.cards.nodes.tree import Node

Duration = Literal["this turn", "until your next turn", "their next turn", "this challenge"]


class Place(Node):
    """Where cards are put. They always go to their own player's zone; "deck" shuffles them in."""

    zone: Literal["hand", "discard", "inkwell", "top", "bottom", "deck", "under"]
    host: Selector | None = None
    manner: Literal["exerted", "faceup", "any order", "random order"] | None = None


class Draw(Effect):
    count: Amount
    from_bottom: bool = False

    words = "draw {count:cards} [from_bottom? from the bottom of your deck]"
    leaves_number = True


class Discard(Effect):
    cards: Selector
    your_choice: bool = False

    words = "discard {cards} [your_choice? of your choice]"
    leaves_number = True
    participle = "discarded"


class GainLore(Effect):
    amount: Amount

    words = "gain {amount:lore}"


class LoseLore(Effect):
    amount: Amount

    words = "lose {amount:lore}"


class GetInkDrops(Effect):
    count: int

    words = "get {count:ink_drops}"


class RemoveInkDrops(Effect):
    count: int

    words = "remove {count:ink_drops}"


class Pay(Effect):
    ink: int

    words = "pay {ink} ⬡"
    leaves_number = None


class PayLore(Effect):
    """A team pays it between them."""

    lore: int

    words = "together pay {lore} lore"
    leaves_number = None


class Deal(Effect):
    """With no cards it deals to those of the effect that it replaces."""

    amount: Amount
    cards: Selector | None
    unresisted: bool = False

    words = "deal {amount:damage} [cards? to {cards}]"


class PutDamage(Effect):
    amount: Amount
    cards: Selector

    words = "put {amount:damage} on {cards}"


class RemoveDamage(Effect):
    amount: Amount
    cards: Selector | None
    total: bool = False

    words = "remove {amount:damage} [total? total] [cards? from {cards}]"
    leaves_number = True


class MoveDamage(Effect):
    amount: Amount
    cards: Selector
    to: Selector

    words = "move {amount:damage} from {cards} to {to}"
    leaves_number = True


class Banish(Effect):
    cards: Selector

    words = "banish {cards}"
    leaves_number = True
    participle = "banished"


class Exert(Effect):
    """`dry` is the exert symbol, which a drying character can't pay."""

    cards: Selector
    dry: bool = False

    participle = "exerted"

    @property
    def words(self) -> str:
        return "⟳ {cards}" if self.dry else "exert {cards}"


class Ready(Effect):
    cards: Selector

    words = "ready {cards}"


class Put(Effect):
    """With several places, the player picks one for each card."""

    cards: Selector
    places: tuple[Place, ...]

    leaves_number = True


class Divert(Effect):
    """A played action goes there instead of to the discard."""

    cards: Selector
    place: Place

    words = "put {cards} {place:yours} instead of into your discard"
    leaves_number = None


class Look(Effect):
    cards: Selector

    words = "look at {cards}"


class Reveal(Effect):
    cards: Selector

    words = "reveal {cards}"
    participle = "revealed"


class RevealUntil(Effect):
    cards: Selector

    words = "reveal cards from the top of your deck until you reveal {cards}"
    leaves_number = None


class Search(Effect):
    cards: Selector

    words = "search your deck for {cards}"
    leaves_number = None


class Shuffle(Effect):
    words = "shuffle your deck"
    leaves_number = None


class Choose(Effect):
    what: Selector | Player

    words = "choose {what}"
    leaves_number = None
    participle = "chosen"


class NameCard(Effect):
    words = "name a card"
    leaves_number = None


class Note(Effect):
    """ "Count the number of ...", for a later "that number"."""

    amount: Amount

    words = "count {amount}"
    leaves_number = True


class Play(Effect):
    cards: Selector
    free: bool = False
    exerted: bool = False
    way: Literal["play", "shift", "play or shift"] = "play"

    words = "{way} {cards} [free? for free] [exerted? and it enters play exerted]"


class Move(Effect):
    """To a location, for free."""

    cards: Selector
    to: Selector

    words = "move {cards} {to:location} for free"


class Repeat(Effect):
    words = "repeat this effect"
    leaves_number = None


class Continuous(Effect):
    subject: Selector | Player
    traits: tuple[Trait, ...]
    provided: Condition | None = None
    duration: Duration | None = None

    leaves_number = None


class Later(Connective):
    """A floating triggered ability; with `once`, a delayed one."""

    trigger: Trigger
    effect: Effect
    duration: Duration | None
    once: bool


class Sentences(Connective):
    parts: tuple[Effect, ...]


class Sequence(Connective):
    parts: tuple[Effect, ...]


class By(Connective):
    who: Player
    effect: Effect


class ForPlayers(Connective):
    """You do it once for each of them."""

    who: Player
    effect: Effect

    words = "for {who}, {effect}"


class May(Connective):
    effect: Effect

    words = "may {effect:verb}"


class To(Connective):
    price: Effect
    reward: Effect

    words = "{price} to {reward:verb}"


class Or(Connective):
    parts: tuple[Effect, ...]

    words = "{parts:or}"


class Modes(Connective):
    count: int
    modes: tuple[Effect, ...] = ()

    @property
    def words(self) -> str:
        return "choose one" if self.count == 1 else "choose both"


class If(Connective):
    condition: Condition
    effect: Effect
    otherwise: Effect | None = None

    words = "if {condition}, {effect}"


class While(Connective):
    condition: Condition
    effect: Effect

    words = "{condition:opening}{effect}"


class Unless(Connective):
    """It happens unless a player pays the price."""

    effect: Effect
    price: Effect

    words = "{effect} unless {price}"


class ForEach(Connective):
    effect: Effect
    count: Amount

    words = "{effect} for each {count:each}"


class Instead(Connective):
    usual: Effect
    condition: Condition
    replacement: Effect

    words = "{usual}"


class Case(Node):
    filter: Filter
    effect: Effect


class Depending(Connective):
    """On the type of a card."""

    cards: Selector
    cases: tuple[Case, ...] = ()

    words = "if {cards:possessive} card type is"
