"""Which cards and which players. A `label` numbers a phrase so that a later pronoun can point `to` it."""

from __future__ import annotations

from typing import Literal

from grammar.cards.nodes.parts_of_speech import Amount, Filter, Player, Selector
from grammar.cards.nodes.tree import Node

# "tied" is the one card at an extreme, which its player picks from a tie; "together" is players acting as one.
Pick = Literal["chosen", "some", "all", "random", "tied", "together"]
Stat = Literal["strength", "willpower", "lore", "cost", "damage"]
Comparison = Literal["<", "<=", "=", ">=", ">"]
Zone = Literal["hand", "deck", "discard", "inkwell", "play", "under"]


class Bound(Node):
    """ "3 or less"; against cards or players it must hold of each of them."""

    comparison: Comparison
    than: Amount | Selector | Player


class In(Filter):
    zone: Zone
    whose: Player | None = None

    steady = True


class This(Selector):
    noun: str = "card"

    words = "this {noun}"


class Subject(Selector):
    """The card that an event or a continuous effect is about, as in "while here"."""

    words = "that card"


class Here(Selector):
    """This location, or the location that this character is at."""

    words = "this location"


class Combatant(Selector):
    role: Literal["challenging", "challenged"]

    words = "the {role} character"


class Ref(Selector):
    """A pronoun: "it", "them", "that item", or with a role, "the banished character"."""

    word: str
    role: str | None = None
    to: int = 0


class Found(Selector):
    """A card already spoken of, if it is in a zone: "this card from your discard"."""

    cards: Selector
    zone: In

    words = "{cards} from {zone:zone}"


class Cards(Selector):
    pick: Pick
    count: Amount | None
    filters: tuple[Filter, ...]
    label: int = 0


class Top(Selector):
    count: Amount
    whose: Player
    label: int = 0


class Both(Selector):
    parts: tuple[Selector, ...]
    label: int = 0


class Either(Selector):
    parts: tuple[Selector, ...]
    label: int = 0


class You(Player):
    words = "you"


class Players(Player):
    pick: Pick
    group: Literal["player", "opponent", "other player"]
    count: Amount = 1
    holding: Holding | None = None
    label: int = 0


class YouAnd(Player):
    other: Player
    label: int = 0

    words = "you and {other} each"


class Owner(Player):
    cards: Selector
    label: int = 0


class They(Player):
    """A pronoun for players. `silent` marks a verb that goes on with the subject before it."""

    silent: bool = False
    to: int = 0

    words = "they"


class Holding(Node):
    """ "3 or more cards in hand", "more lore than you"."""

    what: Cards | Literal["lore", "ink drop"]
    bound: Bound

    leaves_number = True
