"""Quest (CR 4.5)."""

from __future__ import annotations

from grammar.cards import nodes as n
from grammar.cards.nodes import Verb
from resolver.engine import bag, resources, triggers, values
from resolver.engine.actions.limits import pay_tolls, require_allowed, require_own
from resolver.engine.cards import Card
from resolver.engine.game import Game
from resolver.engine.happenings import Happening
from resolver.engine.replacements import forbidding
from resolver.engine.rules import Rule
from resolver.engine.stops import Illegal
from resolver.engine.sums import granted, sum_of
from resolver.engine.trace import Did, Why, step

_VERB = Verb.QUEST


def quest(game: Game, card: Card) -> None:
    pay_tolls(forbidding(game, card, _VERB), Rule.QUEST_LIMITS)
    game.note(Did.QUESTS, Rule.QUEST_EXERT, Rule.CARD_BEATS_RULE if card.drying else None, cards=[card])
    resources.exert(game, [card], card.owner)
    lore = sum_of(game, card, "lore")
    rules = Rule.NEGATIVE_QUEST if lore.total < 0 else None, Rule.LORE_VALUE if lore.total <= 0 else None, *lore.rules
    why = step(Did.GAINS_LORE, Rule.QUEST_LORE, *rules, cards=[card], value=lore)
    resources.gain_lore(game, card.owner, max(lore.total, 0), why)
    triggers.announce(game, [Happening(_VERB, card.owner, card)])
    bag.settle(game, Rule.QUESTED)


def check(game: Game, card: Card) -> None:
    require_own(game, card, _VERB, Rule.CHARACTERS_QUEST)
    if card.exerted:
        raise Illegal(Why.EXERTED, Rule.QUEST_EXERT, Rule.EXERTED, cards=[card], word=_VERB)
    if card.drying and not any(can.verb is Verb.QUEST_WHILE_DRYING for can, _ in values.modifiers(game, card, n.Can)):
        rush = values.has(game, card, "Rush")
        rules = Rule.DRYING, Rule.QUEST_LIMITS, *[Rule.RUSH] * rush, *[Rule.SHIFT_DRY] * card.played.shifted
        raise Illegal(Why.DRYING, *rules, cards=[card], word=_VERB, so=rush)
    if values.has(game, card, "Reckless"):
        rules, because = (Rule.RECKLESS_NO_QUEST, Rule.QUEST_LIMITS), granted(game, card, "Reckless")
        raise Illegal(
            Why.KEYWORD_FORBIDS, *rules, cards=[card], phrase=n.Keyword("Reckless"), because=because, word=_VERB
        )
    require_allowed(forbidding(game, card, _VERB), card, _VERB, None, Rule.QUEST_LIMITS)
