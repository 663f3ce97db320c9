"""A step: what kind of thing happened or failed to, to whom, from which ability, how much, why, and the rules."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypedDict, Unpack

from grammar.cards import nodes as n
from resolver.engine.cards import Card, CardAbility, Player
from resolver.engine.rules import Rule
from resolver.engine.trace.kinds import Kind


class Source(NamedTuple):
    """An ability of a card, or the card as such."""

    card: Card
    ability: CardAbility | None = None

    @property
    def gist(self) -> Hashable:
        return self.card.face.id, self.ability and self.ability.name


class Term(NamedTuple):
    amount: int
    # With none, it is Challenger.
    source: Source | None


class Sum(NamedTuple):
    """How a card's value adds up or, with no stat, a cost."""

    stat: str | None
    base: int
    terms: tuple[Term, ...]
    total: int
    # What keeps it from going below the base.
    floor: Source | None = None
    rules: tuple[Rule, ...] = ()


class Step(NamedTuple):
    kind: Kind
    rules: tuple[Rule, ...] = ()
    player: Player | None = None
    whom: Sequence[Player] = ()
    cards: Sequence[Card] = ()
    others: Sequence[Card] = ()
    source: Source | None = None
    because: Sequence[Source] = ()
    amount: int = 0
    total: int = 0
    value: Sum | None = None
    # The part of the card's text that it is about.
    phrase: n.Node | None = None
    # A keyword, a verb, a zone or a name.
    word: str = ""
    # Which of its kind's two cases it is.
    so: bool = False
    parts: Sequence[Step] = ()
    # It explains why something that a player might expect didn't happen.
    telling: bool = False

    def citing(self, *rules: Rule | None) -> Step:
        return Step(self.kind, cited(self.rules + rules), *self[2:])

    @property
    def gist(self) -> Hashable:
        """Equal for steps that say the same, though they are of different lines or games."""
        value = self.value
        return (
            self.kind,
            self.player and self.player.name,
            *[player.name for player in self.whom],
            *[card.face.id if card.name else None for card in self.cards],
            self.source and self.source.gist,
            *[card.face.id if card.name else None for card in self.others],
            *[source.gist for source in self.because],
            (self.amount, self.total, self.phrase, self.word, self.so),
            value and (value.stat, value.total, *[(t.amount, t.source and t.source.gist) for t in value.terms]),
            *[part.gist for part in self.parts],
        )


class Details(TypedDict, total=False):
    player: Player | None
    whom: Sequence[Player]
    cards: Sequence[Card]
    others: Sequence[Card]
    source: Source | None
    because: Sequence[Source]
    amount: int
    total: int
    value: Sum | None
    phrase: n.Node | None
    word: str
    so: bool
    parts: Sequence[Step]
    telling: bool


def step(kind: Kind, *rules: Rule | None, **details: Unpack[Details]) -> Step:
    """The step keeps the lists that it is given, so they must not change afterwards."""
    return Step(kind, cited(rules), **details)


@lru_cache(4000)
def cited(rules: tuple[Rule | None, ...]) -> tuple[Rule, ...]:
    return tuple(dict.fromkeys(filter(None, rules)))
