"""Where a card's values and keywords come from, for the steps that rest on them."""

from __future__ import annotations

from grammar.cards import nodes as n
from resolver.engine import statics, values
from resolver.engine.cards import Card
from resolver.engine.game import Game, Modifier
from resolver.engine.rules import Rule
from resolver.engine.trace import Source, Sum, Term


def granted(game: Game, card: Card, keyword: str) -> list[Source]:
    """What gives it the keyword, besides its being printed."""
    return list(dict.fromkeys(modifier.origin for modifier in _grants(game, card, keyword)))


def grant_rules(game: Game, card: Card, keyword: str) -> list[Rule]:
    grants, printed = _grants(game, card, keyword), keyword in values.as_printed(card.printed).keywords
    return [rule for m in grants for rule in statics.rules(m)] + [Rule.KEYWORDS_STACK] * (len(grants) + printed > 1)


def _grants(game: Game, card: Card, keyword: str) -> list[Modifier]:
    gains = values.modifiers(game, card, n.Gains)
    return [m for trait, m in gains if isinstance(trait.ability, n.Keyword) and trait.ability.name == keyword]


def sum_of(game: Game, card: Card, stat: str) -> Sum:
    current = values.values(game, card)
    value, printed = current.stats.get(stat, 0), getattr(card.printed, stat) or 0
    changes = [m for gets, m in values.modifiers(game, card, n.Gets) if gets.stat == stat and m.amount]
    terms = [Term(m.amount, m.origin) for m in changes]
    rules = [rule for m in changes for rule in statics.rules(m)] + [Rule.MODIFIERS_COMBINE] * bool(changes)
    if stat == "strength" and "Challenger" in current.keywords and game.challenge and game.challenge.attacker is card:
        terms.append(Term(current.keywords["Challenger"], None))
        rules += [Rule.CHALLENGER, *grant_rules(game, card, "Challenger")]
    floor = None
    if terms and sum(term.amount for term in terms) < 0:
        floor = next((m.origin for t, m in values.modifiers(game, card, n.PrintedFloor) if t.stat == stat), None)
        rules += [Rule.PRINTED_FLOOR] * bool(floor)
    if value < 0:
        rules.append(Rule.NEGATIVE_LORE if stat == "lore" else Rule.NEGATIVE_STRENGTH)
    return Sum(stat, printed, tuple(terms), value, floor, tuple(rules))
