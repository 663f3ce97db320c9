"""Whether a deck is legal: its size, inks, copies and card pool."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Literal, NamedTuple

from resolver.desk.abilities import Abilities
from resolver.desk.decks.card_rules import CardRules, card_rules
from resolver.desk.decks.deck_list import DeckList, Unread
from resolver.desk.formats import barred
from resolver.desk.wording import counted, listed
from rules_db.cards import CardRecord
from rules_db.errors import quoted
from rules_db.formats import Format
from rules_db.legality import bar

_CARD_CHANGES_RULES = "1.10.1.3"
_SECTIONS = ("Characters", "Actions", "Songs", "Items", "Locations")


class Problem(NamedTuple):
    text: str
    cards: list[str]
    rules: list[str]


@dataclass(frozen=True)
class Row:
    card: str
    count: int
    cost: int
    inks: tuple[str, ...]


@dataclass(frozen=True)
class Pile:
    type: str
    count: int
    cards: list[Row]


class DeckCheck(NamedTuple):
    status: Literal["resolved", "incomplete"]
    answer: str
    legal: bool | None  # None when all that was read is in order, but something wasn't read
    size: int
    format: str
    on: str
    inks: dict[str, int]
    problems: list[Problem]
    layout: list[Pile]
    unread: list[Unread]
    skipped: list[str]
    notes: list[str]


def check_deck(deck: DeckList, format: Format, on: str, abilities: Abilities) -> DeckCheck:
    bars = {card: why for card in deck.cards if (why := bar(card, format, on))}
    rules = card_rules((card for card in deck.cards if card not in bars), abilities)
    doubts = list(_doubts(deck, rules))
    certain = [
        Problem(text, [card.full_name], [rule])
        for card, why in bars.items()
        for text, rule in [barred(card, why, format)]
    ]
    sizes = [] if any(line.copies is None for line in deck.unread) else list(_size(deck.size, format))
    # What wasn't read may be a card that allows more inks or more copies.
    building = [*_inks(deck.cards, format, rules), *_copies(deck.cards, format, rules)]
    legal = False if certain or (sizes and not deck.unread) or (building and not doubts) else None if doubts else True
    problems = [*sizes, *building, *certain, *doubts]
    return DeckCheck(
        status="incomplete" if doubts else "resolved",
        answer=_verdict(legal, deck.size, format, on, len(problems)),
        legal=legal,
        size=deck.size,
        format=format.id,
        on=on,
        inks=dict(_ink_counts(deck.cards).most_common()),
        problems=problems,
        layout=list(_layout(deck.cards)),
        unread=deck.unread,
        skipped=deck.skipped,
        notes=[*deck.notes, *_not_checked(format)],
    )


def _verdict(legal: bool | None, size: int, format: Format, on: str, problems: int) -> str:
    where = format.title + (f" on {on}" if format.deck.has_card_pool else "")
    if legal is None:
        return f"No verdict for {where}: part of the list wasn't understood."
    if legal:
        return f"Legal in {where}: {counted(size, 'card')}."
    return f"Not legal in {where}: {counted(size, 'card')}, {counted(problems, 'problem')}."


def _doubts(deck: DeckList, rules: CardRules) -> Iterator[Problem]:
    for line in deck.unread:
        yield Problem(f"Line {line.line}, {quoted(line.text)}, wasn't read. {line.reason}", [], ["TR 3.8"])
    for card in rules.not_understood:
        text = f"{card.full_name} may change the deck rules, and its text isn't understood: “{card.text}”"
        yield Problem(text, [card.full_name], [_CARD_CHANGES_RULES])


def _size(size: int, format: Format) -> Iterator[Problem]:
    rules, has = format.deck, f"The deck has {counted(size, 'card')}."
    if size < rules.fewest:
        yield Problem(f"{has} It needs at least {rules.fewest}.", [], list(rules.rules))
    if rules.sizes and size not in rules.sizes:
        yield Problem(f"{has} A {format.title} deck has {listed(rules.sizes, 'or')}.", [], list(rules.rules))


def _copies(cards: Counter[CardRecord], format: Format, rules: CardRules) -> Iterator[Problem]:
    for card, count in cards.items():
        own = rules.copy_limit(card)
        most = own[1].most if own else format.deck.copies
        if most is not None and count > most:
            limit = f"Card text allows {most}." if own else f"A deck may have {most} with the same full name."
            cited = [_CARD_CHANGES_RULES] if own else list(format.deck.rules)
            yield Problem(f"The deck has {count} copies of {card.full_name}. {limit}", [card.full_name], cited)


def _inks(cards: Counter[CardRecord], format: Format, rules: CardRules) -> Iterator[Problem]:
    """The deck's inks are taken to be those that leave the fewest cards to replace."""
    inks, most = sorted(_ink_counts(cards)), format.deck.inks
    if most is None or len(inks) <= most:
        return
    outside = {
        kept: [card for card in cards if not (set(kept).issuperset(card.inks) or rules.frees(card, set(kept)))]
        for kept in combinations(inks, most)
    }
    copies = {kept: sum(cards[card] for card in left_out) for kept, left_out in outside.items()}
    if fewest := min(copies.values()):
        best = [kept for kept in outside if copies[kept] == fewest]
        ways = [f"Outside {listed(kept)}: {_with_counts(outside[kept], cards)}." for kept in best]
        tie = ["These tie for the fewest cards, so which ink goes is decided at random."] if best[1:] else []
        text = " ".join([f"The deck has {len(inks)} ink types, and may have {most}.", *ways, *tie])
        named = list(dict.fromkeys(card.full_name for kept in best for card in outside[kept]))
        yield Problem(text, named, [*format.deck.rules, *([_CARD_CHANGES_RULES] if rules.any_ink else []), "PCG 3.4"])


def _with_counts(some: Iterable[CardRecord], cards: Counter[CardRecord]) -> str:
    return "; ".join(f"{cards[card]} {card.full_name} ({'/'.join(card.inks)})" for card in some)


def _ink_counts(cards: Counter[CardRecord]) -> Counter[str]:
    return Counter(ink for card in cards.elements() for ink in card.inks)


def _not_checked(format: Format) -> Iterator[str]:
    if format.id == "constructed":
        yield "Rotation and bans weren't checked. Choose Core or Infinity for those."
    elif format.deck.inks is None:
        yield "Whether these cards came from the player's own packs or box wasn't checked."


def _layout(cards: Counter[CardRecord]) -> Iterator[Pile]:
    """As a judge sorts the physical deck: by type, then cost, then name."""
    for section in _SECTIONS:
        members = sorted((card for card in cards if _section(card) == section), key=lambda c: (c.cost, c.full_name))
        rows = [Row(card.full_name, cards[card], card.cost, card.inks) for card in members]
        if rows:
            yield Pile(section, sum(row.count for row in rows), rows)


def _section(card: CardRecord) -> str:
    return "Songs" if "Song" in card.classifications else f"{card.type.title()}s"
