"""From a card's record to a card that the engine can play. Text is parsed when it is first needed."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple

from grammar.cards.errors import Unparsed
from grammar.cards.tokens import Vocabulary, tidy
from resolver.engine import support
from resolver.engine.cards import CardAbility, Printed
from resolver.situations.tree_cache import TreeCache, Trees
from rules_db.cards import AbilityText, CardRecord
from rules_db.errors import JudgeError
from rules_db.library import Library
from rules_db.progress import Progress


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
        self._cache = TreeCache(library.home / "trees.sqlite", checksum)
        self._trees: dict[str, Trees] = {"": ()}
        self._printed: dict[CardRecord, Printed] = {}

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
        self._trees = self._cache.all() | self._trees
        texts = sorted({tidy(source.text) for card in cards for source in card.abilities} - self._trees.keys())
        for done, text in enumerate(texts, 1):
            with suppress(Unparsed):
                self._of_the_pool(text)
            progress.compiling(done, len(texts))
        self._cache.drop_other_editions()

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


def _parse(text: str, words: Vocabulary) -> Trees:
    # Lark is slow to import, and a ruling on cards in the cache doesn't need it.
    from grammar.cards.parser import parse

    return parse(text, words)
