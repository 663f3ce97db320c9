"""Trees back to English. Parsing what this writes gives the same tree."""

from grammar import nodes as n
from grammar.english.abilities import ability, parts
from grammar.english.effects import clause, costs
from grammar.english.phrases import amount, cards, condition, kind, trigger
from grammar.english.traits import predicates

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
