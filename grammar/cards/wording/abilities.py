"""Abilities in English."""

from __future__ import annotations

from grammar.cards import nodes as n
from grammar.cards.wording import effects
from grammar.cards.wording.phrases import condition, trigger
from grammar.cards.wording.templates import writes
from grammar.cards.wording.words import capitalized, phrase

_TIMES = {1: "once", 2: "twice"}


@writes(n.Ability)
def ability(tree: n.Ability) -> str:
    match tree:
        case n.Keyword(name, value):
            return phrase(name, f"+{value}" if name in ("Challenger", "Resist") else value, name == "Boost" and "⬡")
        case n.Shift(cost, variant, onto, temporary):
            name = phrase(temporary and "Temporary", onto or capitalized(variant or ""), "Shift")
            return f"{name}{'' if isinstance(cost, n.Pay) else ':'} {effects.costs((cost,))}"
        case n.Activated(costs, effect):
            return f"{effects.costs(costs)} — {effects.sentences(effect)}"
        case n.Triggered(provided, triggers, effect, limit):
            return effects.sentences(effect, _opening(provided, limit) + " and ".join(map(trigger, triggers)) + ", ")
        case n.AtWill(provided, effect, limit) | n.Static(n.While(provided, effect), limit):
            return effects.sentences(effect, _opening(provided, limit))
        case n.Static(effect, limit):
            return effects.sentences(effect, _opening(None, limit))
    return effects.sentences(vars(tree)["effect"])


def _opening(provided: n.Condition | None, limit: int | None) -> str:
    text = effects.opening(provided) if provided else ""
    if not limit:
        return text
    return f"{_TIMES[limit]} {text}" if text.startswith("during") else f"{_TIMES[limit]} per turn, {text}"


def parts(tree: n.Ability) -> dict[str, str]:
    """How an ability was read: its limit, cost, trigger, condition and effect, as far as it has them."""
    fields = vars(tree)
    if "effect" not in fields:
        return {"keyword": ability(tree)}
    effect, facts = fields["effect"], [fields.get("provided")]
    while isinstance(effect, n.While) or (isinstance(effect, n.If) and not effect.otherwise):
        facts.append(effect.condition)
        effect = effect.effect
    read = {
        "limit": fields.get("limit") and f"{_TIMES[fields['limit']]} a turn",
        "cost": effects.costs(fields.get("costs", ())),
        "trigger": " and ".join(map(trigger, fields.get("triggers", ()))),
        "condition": " and ".join(condition(fact) for fact in facts if fact),
        "effect": effects.sentences(effect),
    }
    return {name: capitalized(text) for name, text in read.items() if text}
