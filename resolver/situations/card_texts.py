"""From a card's record to a card that the engine can play. Text is parsed when it is first needed."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from grammar.cards import nodes as n
from grammar.cards.errors import Unparsed
from grammar.cards.tokens import Vocabulary, tidy
from resolver.engine import support
from resolver.engine.cards import CardAbility, Printed
from resolver.situations.tree_cache import TreeCache
from rules_db.cards import AbilityText, CardRecord
from rules_db.errors import JudgeError
from rules_db.library import Library
from rules_db.progress import Progress

Trees = tuple[n.Ability, ...]


class NotUnderstood(JudgeError):
    def __init__(self, card: str, text: str, reason: str) -> None:
        super().__init__(f"The text of {card} isn't understood: “{text}” ({reason}).")
        self.card, self.text, self.reason = card, text, reason


class Reading(NamedTuple):
    """One printed ability: its trees, or why it isn't understood."""

    source: AbilityText
    trees: Trees
    problem: str | None


class CardTexts:
    def __init__(self, library: Library) -> None:
        self.edition, known = library.file, library.vocabulary()
        self._vocabulary = Vocabulary(known.names, known.classifications)
        checksum = sha256(repr([sorted(words) for words in known]).encode()).hexdigest()
        self._library, file = library, library.home / "trees.sqlite"
        self._cache = TreeCache[Trees](file, "tree", _code("grammar/cards") + checksum)
        # Whole cards too, by name: a ruling would otherwise spend a quarter of its time putting them together.
        edition = _code("grammar/cards") + _code("resolver/engine") + _code("resolver/situations") + self.edition.name
        self._cards = TreeCache[Printed](file, "card", edition)
        self._trees: dict[str, Trees] = {"": ()}
        self._printed: dict[CardRecord, Printed] = {}
        self._named: dict[str, Printed] = {}

    def named(self, name: str) -> Printed:
        """The library's card of just this name. Raises NotUnderstood, or what the library does for a wrong name."""
        if printed := self._named.get(name) or self._cards.get(name):
            return self._named.setdefault(name, printed)
        card = self._library.card(name, exact=True)
        if card.full_name != name:
            return self.named(card.full_name)
        self._cards.put({name: (printed := self.printed(card))})
        return self._named.setdefault(name, printed)

    def parse(self, text: str, card: CardRecord | None = None) -> Trees:
        """Text that a user gave, which isn't kept. The card's own names and classifications may be new."""
        words = self._vocabulary
        if card:
            words = Vocabulary({*words.names, *card.names}, {*words.classifications, *card.classifications})
        return _parse(text, words)

    def readings(self, card: CardRecord) -> Iterator[Reading]:
        for source in card.abilities:
            try:
                trees = self._of_the_pool(tidy(source.text)) if card.printings else self.parse(source.text, card)
            except Unparsed as error:
                yield Reading(source, (), str(error))
            else:
                obstacles = (support.obstacle(tree, card.type) for tree in trees)
                yield Reading(source, trees, next(filter(None, obstacles), None))

    def printed(self, card: CardRecord) -> Printed:
        """Raises NotUnderstood unless every ability both parses and can be executed."""
        if card in self._printed:
            return self._printed[card]
        abilities = []
        for source, trees, problem in self.readings(card):
            if problem:
                raise NotUnderstood(card.full_name, source.text, problem)
            paragraph = " ".join(re.sub(r"\([^()]*\)", "", source.text).split())
            abilities += [CardAbility(source.name, tree, paragraph, not trees[1:]) for tree in trees]
        printed = printed_with(card, tuple(abilities))
        return self._printed.setdefault(card, printed) if card.printings else printed

    def compile(self, cards: Iterable[CardRecord], progress: Progress) -> None:
        """Parses every text that isn't in the cache yet."""
        self._trees, cards = self._cache.all() | self._trees, list(cards)
        texts = sorted({tidy(source.text) for card in cards for source in card.abilities} - self._trees.keys())
        for done, text in enumerate(texts, 1):
            with suppress(Unparsed):
                self._of_the_pool(text)
            progress.compiling(done, len(texts))
        self._named = self._cards.all() | self._named
        for card in cards:
            with suppress(NotUnderstood):
                self.named(card.full_name)
        self._cache.drop_other_editions()
        self._cards.drop_other_editions()

    def _of_the_pool(self, text: str) -> Trees:
        if text not in self._trees:
            trees = self._cache.get(text)
            if trees is None:
                self._cache.put({text: (trees := _parse(text, self._vocabulary))})
            self._trees[text] = trees
        return self._trees[text]


def printed_with(card: CardRecord, abilities: tuple[CardAbility, ...]) -> Printed:
    return Printed(
        card.full_name, card.names, card.type, card.cost, card.inkable, card.inks, card.classifications,
        card.strength, card.willpower, card.lore, card.move_cost, abilities,
    )  # fmt: skip


@cache
def _code(package: str) -> str:
    files = (Path(__file__).parents[2] / package).rglob("*.*")
    return sha256(b"".join(file.read_bytes() for file in sorted(files) if file.suffix in (".py", ".lark"))).hexdigest()


def _parse(text: str, words: Vocabulary) -> Trees:
    # Lark is slow to import, and a ruling on cards in the cache doesn't need it.
    from grammar.cards.parser import parse

    return parse(text, words)
