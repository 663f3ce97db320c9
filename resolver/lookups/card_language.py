"""Answers about card text itself: how it parses, how a card was read, and how much of the pool is understood."""

from grammar.cards import nodes as n
from grammar.cards import wording
from grammar.cards.errors import Unparsed
from resolver.lookups.library import Answer
from resolver.situations.card_texts import CardTexts
from resolver.situations.typed_text import typed_ability
from rules_db.cards import CardRecord
from rules_db.errors import JudgeError


def parse(texts: CardTexts, text: str) -> Answer:
    if not text.strip():
        raise JudgeError("There is no text to parse.")
    try:
        trees = texts.parse(typed_ability(text).text)
    except Unparsed as error:
        return {"status": "unparsed", "text": text, "reason": str(error), "abilities": []}
    return {
        "status": "parsed",
        "text": text,
        "abilities": [_described(tree) | {"tree": n.as_json(tree)} for tree in trees],
    }


def reading(texts: CardTexts, card: CardRecord) -> Answer:
    readings = list(texts.readings(card))
    abilities = [
        {"name": source.name, "text": source.text, "problem": problem, **described}
        for source, trees, problem in readings
        for described in ([{"kind": None, "parts": {}}] if problem else map(_described, trees))
    ]
    trees = [tree for each in readings for tree in each.trees]
    trees += [gains.ability for tree in trees for gains in n.find(tree, n.Gains)]
    keywords = [tree.name if isinstance(tree, n.Keyword) else "Shift" for tree in trees if n.kind_of(tree) == "keyword"]
    understood = not any(each.problem for each in readings)
    return {
        "card": card.full_name,
        "understood": understood,
        "abilities": abilities,
        "keywords": list(dict.fromkeys(keywords)),
    }


def coverage(texts: CardTexts, cards: list[CardRecord]) -> Answer:
    missing = [
        {"card": card.full_name, "text": source.text, "reason": problem}
        for card in cards
        for source, _, problem in texts.readings(card)
        if problem
    ]
    understood = len(cards) - len({each["card"] for each in missing})
    answer = f"{understood:,} of {len(cards):,} cards are understood."
    return {"status": "resolved", "answer": answer, "cards": len(cards), "understood": understood, "missing": missing}


def _described(tree: n.Ability) -> Answer:
    return {"kind": n.kind_of(tree), "reading": wording.ability(tree), "parts": wording.parts(tree)}
