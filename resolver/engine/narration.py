"""Words for the steps: lists of cards, and where a value comes from."""

from __future__ import annotations

from collections.abc import Sequence

from grammar.cards import nodes as n
from grammar.cards.wording.words import SYMBOLS, listed
from resolver.engine import values
from resolver.engine.cards import Card
from resolver.engine.game import Game
from resolver.engine.rules import Rule


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def names(cards: Sequence[Card], joint: str = "and") -> str:
    known = [str(card) for card in cards if card.name]
    unknown = len(cards) - len(known)
    return listed(known + ["an unknown card" if unknown == 1 else f"{unknown} unknown cards"] * bool(unknown), joint)


def are(cards: Sequence[object]) -> str:
    return "is" if len(cards) == 1 else "are"


def granted(game: Game, card: Card, keyword: str) -> str:
    """ " (from ...)" if the keyword isn't only printed."""
    gains = values.modifiers(game, card, n.Gains)
    sources = [str(m) for trait, m in gains if isinstance(trait.ability, n.Keyword) and trait.ability.name == keyword]
    return f" (from {listed(dict.fromkeys(sources))})" if sources else ""


def grant_rules(game: Game, card: Card, keyword: str) -> list[Rule]:
    gains = values.modifiers(game, card, n.Gains)
    sources = [m for trait, m in gains if isinstance(trait.ability, n.Keyword) and trait.ability.name == keyword]
    printed = any(isinstance(a.tree, n.Keyword) and a.tree.name == keyword for a in card.printed.abilities)
    return [rule for m in sources for rule in m.rules] + [Rule.KEYWORDS_STACK] * (len(sources) + printed > 1)


def arithmetic(game: Game, card: Card, name: str) -> tuple[str, list[Rule]]:
    """A value and how it adds up, such as "5 ¤ (3 printed, +2 from Challenger)", with the rules behind it."""
    current = values.values(game, card)
    value, printed = current.stats.get(name, 0), getattr(card.printed, name) or 0
    changes = [m for m in current.modifiers if isinstance(m.trait, n.Gets) and m.trait.stat == name and m.amount]
    terms = [f"{m.amount:+} from {m}" for m in changes]
    rules = [rule for m in changes for rule in m.rules] + [Rule.MODIFIERS_COMBINE] * bool(changes)
    total = printed + sum(m.amount for m in changes)
    if name == "strength" and "Challenger" in current.keywords and game.challenge and game.challenge.attacker is card:
        terms.append(f"+{current.keywords['Challenger']} from Challenger")
        rules += [Rule.CHALLENGER, *grant_rules(game, card, "Challenger")]
        total += current.keywords["Challenger"]
    for floor, modifier in values.modifiers(game, card, n.PrintedFloor):
        if floor.stat == name and total < printed:
            terms.append(f"but never below printed because of {modifier}")
            rules.append(Rule.PRINTED_FLOOR)
    if value < 0:
        rules.append(Rule.NEGATIVE_LORE if name == "lore" else Rule.NEGATIVE_STRENGTH)
    working = f" ({printed} printed, {', '.join(terms)})" if terms else ""
    return f"{value} {SYMBOLS[name]}" + working + ", which counts as 0" * (value < 0), rules
