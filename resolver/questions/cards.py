"""Questions about one card: what it says, one of its values, or a ruling that bears on it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from resolver.lookups.index.ranking import index_of
from resolver.lookups.index.relevance import find
from resolver.lookups.index.vocabulary import vocabulary
from resolver.lookups.naming import Namer
from resolver.questions import rules
from resolver.questions.facade import Answer, Facade
from rules_db.cards import CardRecord
from rules_db.errors import AmbiguousCard
from rules_db.library import Library
from rules_db.names import fold, key
from rules_db.naming.usage import Usage
from rules_db.passages import Passage

_MOST_WORDS = 14
_NO_RULING = "For a ruling on a particular play, describe the cards on the table and what is done."
_LOOKING_UP = (
    "card text read reveal look at find pull bring give ability effect stat info detail full printed exact wording "
    "current revised official clarification faq twice called named check search lookup"
)
_OPENING = (
    r"hey|hi|please|pls|can you|what|what['’]?s|who|does|do|is|show|read|tell|give|me|about|look ?up|pull up|find"
    r"|card|the card|the text|text|oracle|rulings?|errata|any|stats|of|for|on|how"
)
_CLOSING = r"do|does|say|says|work|text|card|rulings?|errata|stats|again|please|pls|inkable|cost"
_FRAME = re.compile(rf"((?:(?:{_OPENING})\W+)*)(.+?)((?:\W+(?:{_CLOSING}))*[?.! ]*)", re.I)


class Named(NamedTuple):
    """A question that holds little but a card's name, however loosely put."""

    before: str
    name: str
    after: str
    cards: list[str]  # the likeliest first


def named_alone(library: Library, question: str) -> Named | None:
    if len(question.split()) > _MOST_WORDS:
        return None
    parts = _FRAME.fullmatch(" ".join(question.split()))
    for before, name, after in dict.fromkeys([("", question, ""), *([parts.groups()] if parts else [])]):
        cards = Namer(library).cards(name)
        if cards and _is_a_name(library, name, cards):
            return Named(before, name, after, cards)
    return None


def card_or_which(facade: Facade, named: Named) -> Answer:
    if len(named.cards) > 1:
        return which_card(facade, named)
    return about_card(facade, facade.library.card(named.cards[0]), fold(f"{named.before} {named.after}"))


def which_card(facade: Facade, named: Named) -> Answer:
    doubt = AmbiguousCard(named.name, named.cards)
    asking = facade.answer("card", doubt.message, []) | {"problem": doubt.problem}
    options = [{"label": card, "ask": f"{named.before}{card}{named.after}", "cards": [card]} for card in named.cards]
    return asking | {"status": "incomplete", "candidates": named.cards, "options": options}


def about_card(facade: Facade, card: CardRecord, rest: str) -> Answer:
    """`rest` is the question without the card's name."""
    shown = facade.card(card.full_name)
    asked = _beyond_a_look_up(rest)
    facts = " ".join(_facts(card, asked))
    found = _rulings_on(facade.library, card, rest) if asked and not facts else []
    lead = f"{rules.quoted_whole(found[0])} {_NO_RULING}" if found else facts
    sources = facade.answer("card", lead, found)["sources"]
    return shown | {
        "answer": f"{lead} {shown['answer']}".strip(),
        "lead": lead,
        "sources": sources + [source for source in shown["sources"] if source not in sources],
        "passages": list(map(facade.passage, found)),
    }


def _beyond_a_look_up(rest: str) -> frozenset[str]:
    """The terms of a question that ask for more than to be shown a card."""
    return frozenset(vocabulary().terms(rest)).difference(vocabulary().terms(_LOOKING_UP))


def _is_a_name(library: Library, typed: str, full_names: list[str]) -> bool:
    """Part of a name that is also a question about the rules is taken as the question."""
    if any(key(typed) in (key(name), *map(key, name.split(" - "))) for name in full_names):
        return True
    if Namer(library).mentions(typed):
        return True
    of_the_rules = any(match.cued for match in find(library, typed)) or index_of(library).is_rules_talk(typed)
    is_telling = any(library.naming().usage(word) > Usage.CONSTANT for word in fold(typed).split())
    return is_telling and not of_the_rules and len(key(typed)) > 3


def _facts(card: CardRecord, asked: frozenset[str]) -> Iterator[str]:
    """The printed values, when the question asks for nothing else."""
    facts = {
        "inkwell symbol ink": "is inkable" if card.inkable else "is not inkable",
        "cost": f"costs {card.cost}",
        "move cost": card.move_cost is not None and f"has a move cost of {card.move_cost}",
        "strength": card.strength is not None and f"has {card.strength} Strength",
        "willpower": card.willpower is not None and f"has {card.willpower} Willpower",
        "lore value quest": card.lore is not None and f"has a Lore value of {card.lore}",
        "ink type": f"is {' and '.join(card.inks)}",
        "classification type song action character item location": f"is {_kind_of(card)}",
        "set rarity": "was printed in "
        + ", ".join(dict.fromkeys(f"{p.set_name} ({p.rarity})" for p in card.printings)),
    }
    topics = {frozenset(vocabulary().terms(words)): fact for words, fact in facts.items() if fact}
    asked -= {"how many"}
    if asked <= frozenset().union(*topics):
        yield from (f"{card.full_name} {fact}." for terms, fact in topics.items() if _asks_for(terms, asked))


def _kind_of(card: CardRecord) -> str:
    kind = f"{'an' if card.type in ('action', 'item') else 'a'} {card.type}"
    return f"{kind} ({', '.join(card.classifications)})" if card.classifications else kind


def _asks_for(topic: frozenset[str], asked: frozenset[str]) -> bool:
    """ "Ink cost" asks for the cost, and only "move cost" for the move cost."""
    if "cost" in asked:
        topic -= {"ink"} if "move" in asked or "move" not in topic else topic
    return bool(topic & asked)


def _rulings_on(library: Library, card: CardRecord, rest: str) -> list[Passage]:
    """The ruling about the card that covers the most of the question, if it covers most of it."""
    index = index_of(library)
    terms = index.terms(rest)
    own = [each for each in library.rulings(card.full_name) if key(card.full_name) in key(each.title)]
    covered = {each: index.weight(terms.intersection(vocabulary().terms(each.text))) for each in own}
    best = max(covered, key=covered.__getitem__, default=None)
    return [best] if best and len(terms) > 1 and covered[best] >= 0.7 * index.weight(terms) else []
