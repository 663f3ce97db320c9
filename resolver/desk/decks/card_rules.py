"""What the cards of a deck say about building it (CR 1.10.1.3), read from their trees."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from grammar.cards import nodes as n
from resolver.desk.abilities import Abilities
from resolver.situations.card_texts import NotUnderstood
from rules_db.cards import CardRecord

# Only these texts are parsed, which keeps a check quick and lets other text that isn't understood stay out of it.
_ABOUT_BUILDING = re.compile(r"\bin your deck\b|\byour deck (can|may|must)\b", re.IGNORECASE)


class CardRules(NamedTuple):
    copies: list[tuple[CardRecord, n.DeckCopies]]
    any_ink: list[tuple[CardRecord, n.Cards]]
    not_understood: list[CardRecord]

    def copy_limit(self, card: CardRecord) -> tuple[CardRecord, n.DeckCopies] | None:
        return next((each for each in self.copies if each[1].name in (card.full_name, *card.names)), None)

    def frees(self, card: CardRecord, inks: set[str]) -> bool:
        """Whether a card that itself fits these inks lets this one in, whatever its own inks are."""
        return any(
            inks.issuperset(source.inks) and all(_fits(card, each, source) for each in cards.filters)
            for source, cards in self.any_ink
        )


def card_rules(cards: Iterable[CardRecord], abilities: Abilities) -> CardRules:
    rules = CardRules([], [], [])
    for card in cards:
        try:
            trees = [each[1] for each in abilities(card)] if _ABOUT_BUILDING.search(card.text) else []
        except NotUnderstood:
            trees = []
            rules.not_understood.append(card)
        rules.copies.extend((card, trait) for tree in trees for trait in n.find(tree, n.DeckCopies))
        for freed in (trait.cards for tree in trees for trait in n.find(tree, n.DeckAnyInk)):
            if isinstance(freed, n.Cards) and all(_fits(card, each, card) is not None for each in freed.filters):
                rules.any_ink.append((card, freed))
            else:
                rules.not_understood.append(card)
    return rules


def _fits(card: CardRecord, filter: n.Filter, source: CardRecord) -> bool | None:
    """None for a filter that can't be judged outside a game."""
    match filter:
        case n.Classified(names):
            return not {*card.classifications, *card.inks}.isdisjoint(names)
        case n.Named(names):
            return not {*card.names}.isdisjoint(names)
        case n.OfType(types):
            return not types or card.type in types or ("song" in types and "Song" in card.classifications)
        case n.Other():
            return card != source
        case n.In("deck"):
            return True
    return None
