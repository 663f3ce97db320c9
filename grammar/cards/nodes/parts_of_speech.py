"""The parts of speech of the card language. Where a node doesn't state a fact about itself, the default here holds."""

from typing import ClassVar

from grammar.cards.nodes.tree import Node


class Selector(Node):
    """Which cards."""


class Player(Node):
    """Which players."""


class Filter(Node):
    """Something that is true or false of one card. Its words follow the noun: "with odd cost", "named Pua"."""

    only_looks = True
    # Its words stand before the noun instead.
    adjective: ClassVar[bool] = False

    @property
    def steady(self) -> bool:
        """Whether a card as it is now tells if it fitted earlier in the turn."""
        return False


class Quantity(Node):
    """A number that depends on the game. Its words follow "equal to" or "for each", as the grammar has it."""


class Condition(Node):
    """Whether. Its words follow "if"."""

    only_looks = True


class Effect(Node):
    """What happens. Its words are an order: "banish {cards}"."""

    leaves_number: ClassVar[bool | None] = False


class Connective(Effect):
    """Joins effects, or says who does one, when or how often."""

    leaves_number = None


class Trait(Node):
    """What stays true for as long as a continuous effect applies. Its words follow a plural subject."""

    # It is a leave to do something, which "may" or "can" only spells out.
    permission: ClassVar[bool] = False

    @property
    def of_players(self) -> bool:
        """Whether it is true of players rather than of cards."""
        return False


class Ability(Node):
    """One ability of a card, or the effect of an action."""

    stands_apart = True


Amount = int | Quantity
