"""Trees back to English. Parsing what this writes gives the same tree."""

from grammar.cards import nodes as n
from grammar.cards.wording.abilities import ability, parts
from grammar.cards.wording.effects import clause, costs
from grammar.cards.wording.phrases import amount, cards, condition, kind, trigger
from grammar.cards.wording.traits import predicates

__all__ = [
    "ability",
    "amount",
    "cards",
    "clause",
    "condition",
    "costs",
    "kind",
    "parts",
    "predicates",
    "render",
    "trigger",
]


def render(abilities: tuple[n.Ability, ...]) -> str:
    return " ".join(map(ability, abilities))
