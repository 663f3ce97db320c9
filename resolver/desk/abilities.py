"""How the desk gets at a card's abilities. Most of its work needs none, so it is handed a way to ask."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from rules_db.cards import CardRecord

if TYPE_CHECKING:
    from grammar.cards.nodes import Ability

# Each ability's story name and tree. Raises NotUnderstood.
Abilities = Callable[[CardRecord], Sequence[tuple[str | None, "Ability"]]]
