"""A card, with the official rulings on it."""

from typing import NamedTuple

from rules_db.cards import CardRecord
from rules_db.library import Library
from rules_db.passages import Passage


class Card(NamedTuple):
    record: CardRecord
    rulings: list[Passage]

    @property
    def answer(self) -> str:
        return f"{self.record.full_name}: {self.record.text or 'No rules text.'}"


def card(library: Library, name: str) -> Card:
    record = library.card(name)
    return Card(record, library.rulings(record.full_name))
