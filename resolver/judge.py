"""The facade that the commands, the web app and other programs call."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from resolver.lookups import library as lookups
from resolver.lookups.library import Answer
from rules_db.errors import NotFound, quoted
from rules_db.library import Library
from rules_db.progress import Progress

if TYPE_CHECKING:
    from grammar.cards.nodes import Ability
    from resolver.desk import Desk
    from resolver.situations.card_texts import CardTexts
    from rules_db.cards import CardRecord

# Each method imports what it needs, so that a quick look-up doesn't wait for the engine to load.


class Judge:
    """Each method returns what its command prints with `--json`, or raises `JudgeError` for input it can't read.

    `home` is the library's folder. The library is built on first use, and `progress` hears about it.
    """

    def __init__(self, home: Path | str | None = None, progress: Progress | None = None) -> None:
        self.library = Library(home, progress)
        self._progress = progress or Progress()
        self._card_texts: CardTexts | None = None

    def resolve(self, situation: dict[str, Any] | str) -> Answer:
        """The ruling on a situation, given as data or as YAML or JSON text."""
        from resolver.rulings.ruling import resolve

        return resolve(situation, self.library, self._texts)

    def ask(self, question: str) -> Answer:
        """The answer to anything typed in plain English."""
        from resolver.questions import ask

        return ask(self, question)

    def describe(self, text: str) -> Answer:
        """The ruling on a situation described in plain English."""
        from resolver.english import rule_on

        return rule_on(text, self.library, self.resolve)

    def interact(self, first: str, second: str) -> Answer:
        """How two cards interact."""
        from resolver.interactions import interact

        return interact(self, first, second)

    def board(self, situation: dict[str, Any]) -> Answer:
        """One line of play: its state, and the decision that is open or else the actions that can come next."""
        from resolver.rulings.board import board

        return board(situation, self.library, self._texts)

    def new_game(
        self,
        decks: dict[str, str | None],
        format: str = "constructed",
        seed: int = 0,
        altered: dict[str, list[int]] | None = None,
    ) -> Answer:
        """The opening hands and first situation of a game, from each player's deck list, in turn order.

        A deck of None is of unknown cards. `altered` has the places, from 0, of the cards that a player puts back.
        """
        from resolver.situations.new_game import new_game

        lists = {player: None if text is None else self.desk.read_deck(text) for player, text in decks.items()}
        return new_game(lists, format, seed, altered or {})

    def parse(self, text: str) -> Answer:
        """The structure of one ability's text."""
        from resolver.lookups import card_language

        return card_language.parse(self._texts, text)

    def reading(self, name: str) -> Answer:
        """How each ability of a card was read."""
        from resolver.lookups import card_language

        return card_language.reading(self._texts, self.library.card(name))

    def coverage(self, set_code: str | None = None) -> Answer:
        """How much of the card pool, or of one set, is understood. The first call parses all of it."""
        from resolver.lookups import card_language

        cards = self.library.cards(quest=bool(set_code))
        cards = [card for card in cards if not set_code or any(p.set_code == set_code.upper() for p in card.printings)]
        if not cards:
            raise NotFound(f"The library has no set {quoted(set_code or '')}. Give its code, such as 14 or Q1.")
        self._texts.compile(cards, self._progress)
        return card_language.coverage(self._texts, cards)

    @cached_property
    def desk(self) -> Desk:
        """Formats, deck checks, corrective actions and event logs."""
        from resolver.desk import Desk

        return Desk(self)

    def sync(self, origin: Path | str | None = None) -> Answer:
        """Refresh the library from the live sources, or add what a file or folder holds."""
        return lookups.sync(self.library, Path(origin) if origin else None)

    def card(self, name: str) -> Answer:
        """A card's governing text, errata, rulings, legality and printings."""
        return lookups.card(self.library, name)

    def rule(self, number: str, version: str | None = None) -> Answer:
        """A rule with its examples and subrules: "8.8.3", or a policy section such as "TR 3.7" or "PCG 2.1"."""
        return lookups.rule(self.library, number, version)

    def rule_changes(self, old: str, new: str) -> Answer:
        """The rules that were reworded, added, removed or renumbered between two versions of the CR."""
        from resolver.lookups.rule_changes import rule_changes

        return rule_changes(self.library, old, new)

    def define(self, term: str) -> Answer:
        """A glossary term or a keyword."""
        return lookups.define(self.library, term)

    def search(self, words: str, limit: int = 10) -> Answer:
        """The rules, terms, policy sections, rulings and cards that best match some words."""
        return lookups.search(self.library, words, limit)

    def abilities(self, card: CardRecord) -> list[tuple[str | None, Ability]]:
        """Private to the product: each ability's story name and tree."""
        return [(ability.name, ability.tree) for ability in self._texts.printed(card).abilities]

    @property
    def _texts(self) -> CardTexts:
        from resolver.situations.card_texts import CardTexts

        if not self._card_texts or self._card_texts.edition != self.library.file:
            self._card_texts = CardTexts(self.library)
        return self._card_texts
