"""Answers about card text itself: how it parses, how a card was read, and how much of the pool is understood."""

from typing import NamedTuple

from grammar.cards import nodes as n
from grammar.cards.errors import Unparsed
from resolver.situations.card_texts import CardTexts
from resolver.situations.typed_text import typed_ability
from rules_db.cards import AbilityText, CardRecord
from rules_db.errors import JudgeError, NotFound, quoted
from rules_db.library import Library
from rules_db.progress import Progress


class Parsed(NamedTuple):
    text: str
    abilities: tuple[n.Ability, ...]
    problem: str | None = None


class AbilityReading(NamedTuple):
    source: AbilityText
    tree: n.Ability | None  # None when there is a problem
    problem: str | None


class CardReading(NamedTuple):
    card: str
    understood: bool
    abilities: list[AbilityReading]
    keywords: list[str]


class Gap(NamedTuple):
    card: str
    text: str
    reason: str


class Coverage(NamedTuple):
    answer: str
    cards: int
    understood: int
    missing: list[Gap]


def parse(texts: CardTexts, text: str) -> Parsed:
    if not text.strip():
        raise JudgeError("There is no text to parse.")
    try:
        return Parsed(text, texts.parse(typed_ability(text).text))
    except Unparsed as error:
        return Parsed(text, (), str(error))


def reading(texts: CardTexts, card: CardRecord) -> CardReading:
    readings = list(texts.readings(card))
    abilities = [
        AbilityReading(source, tree, problem)
        for source, trees, problem in readings
        for tree in ((None,) if problem else trees)
    ]
    trees = [tree for each in readings for tree in each.trees]
    trees += [gains.ability for tree in trees for gains in n.find(tree, n.Gains)]
    keywords = [tree.name if isinstance(tree, n.Keyword) else "Shift" for tree in trees if n.kind_of(tree) == "keyword"]
    understood = not any(each.problem for each in readings)
    return CardReading(card.full_name, understood, abilities, list(dict.fromkeys(keywords)))


def cards_of_set(library: Library, set_code: str | None) -> list[CardRecord]:
    """With no code, the whole card pool."""
    cards = library.cards(quest=bool(set_code))
    cards = [card for card in cards if not set_code or any(p.set_code == set_code.upper() for p in card.printings)]
    if not cards:
        raise NotFound(f"The library has no set {quoted(set_code or '')}. Give its code, such as 14 or Q1.")
    return cards


def coverage(texts: CardTexts, cards: list[CardRecord], progress: Progress) -> Coverage:
    texts.compile(cards, progress)
    missing = [
        Gap(card.full_name, source.text, problem)
        for card in cards
        for source, _, problem in texts.readings(card)
        if problem
    ]
    understood = len(cards) - len({gap.card for gap in missing})
    return Coverage(f"{understood:,} of {len(cards):,} cards are understood.", len(cards), understood, missing)
