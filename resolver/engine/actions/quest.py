"""Quest (CR 4.5)."""

from __future__ import annotations

from grammar.cards import nodes as n
from resolver.engine import bag, resources, triggers, values
from resolver.engine.actions.limits import pay_tolls, require_allowed, require_own
from resolver.engine.cards import Card
from resolver.engine.game import Game, Happening
from resolver.engine.narration import arithmetic, granted
from resolver.engine.replacements import forbidding
from resolver.engine.rules import Rule
from resolver.engine.stops import Illegal


def quest(game: Game, card: Card) -> None:
    check(game, card)
    pay_tolls(forbidding(game, card, "quest"), Rule.QUEST_LIMITS)
    game.note(f"{card} exerts to quest.", Rule.QUEST_EXERT, Rule.CARD_BEATS_RULE if card.drying else None)
    resources.exert(game, [card], card.owner)
    lore, rules = arithmetic(game, card, "lore")
    negative = Rule.NEGATIVE_QUEST if lore.startswith("-") else None
    amount = values.stat(game, card, "lore") or 0
    resources.gain_lore(
        game,
        card.owner,
        amount,
        f" from its {lore}",
        Rule.QUEST_LORE,
        negative,
        None if amount else Rule.LORE_VALUE,
        *rules,
    )
    triggers.announce(game, [Happening("quest", card.owner, card)])
    bag.settle(game, "quest")


def check(game: Game, card: Card) -> None:
    require_own(game, card, "character", "quest", Rule.CHARACTERS_QUEST)
    if card.exerted:
        raise Illegal(f"{card} is exerted, so it can't quest.", Rule.QUEST_EXERT, Rule.EXERTED)
    if card.drying and not any(can.verb == "quest while drying" for can, _ in values.modifiers(game, card, n.Can)):
        rush = values.has(game, card, "Rush")
        reason = f"{card} is still drying, so it can't quest." + " Rush only lets it challenge." * rush
        raise Illegal(
            reason, Rule.DRYING, Rule.QUEST_LIMITS, *[Rule.RUSH] * rush, *[Rule.SHIFT_DRY] * card.played.shifted
        )
    if values.has(game, card, "Reckless"):
        reason = f"{card} has Reckless{granted(game, card, 'Reckless')}, so it can't quest."
        raise Illegal(reason, Rule.RECKLESS_NO_QUEST, Rule.QUEST_LIMITS)
    require_allowed(forbidding(game, card, "quest"), f"{card} can't quest", Rule.QUEST_LIMITS)
