"""The phrases, clauses and questions of table talk. Players are "me" and "opp"."""

from dataclasses import dataclass, field, replace
from typing import Any

TURN_ACTIONS = frozenset({"play", "arrived", "quest", "challenge", "sing", "shift", "move", "ink", "boost", "end"})
JOINTS = ("COMMA", "AND", "OR", "THEN")
ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4}
DEEDS = TURN_ACTIONS | {"use", "pay"}
TYPES = ("character", "item", "location", "action")
STATEMENTS = frozenset({"be", "have", "hold"})


@dataclass(frozen=True, kw_only=True)
class Phrase:
    """`start` and `end` place it in the text. They are no part of its meaning, and its `adverbs` are its clause's."""

    start: int = field(default=0, compare=False)
    end: int = field(default=0, compare=False)
    adverbs: frozenset[str] = field(default=frozenset(), compare=False)


@dataclass(frozen=True)
class Particle(Phrase):
    """A word that stands alone, with its kind and meaning from the vocabulary: a link, a player, a mark."""

    kind: str
    meaning: str


@dataclass(frozen=True)
class Thing(Phrase):
    """One or more cards, with all that the clause says of them."""

    head: str  # "name", a pronoun, a noun such as "item", or "one" in "the other one"
    name: int | None = None  # which of the caller's names
    owner: str | None = None
    count: int | None = None
    which: frozenset[str] = frozenset()  # "a", "the", "second", "other", "all", ...
    states: frozenset[str] = frozenset()
    ability: str | None = None  # set when the card's ability is meant: its name, or "" for "its ability"
    zone: str | None = None
    damage: int | None = None
    keywords: tuple[str, ...] = ()
    at: "Thing | None" = None
    home_of: "Thing | None" = None  # the character that tells which location is meant
    under: "tuple[Thing | int, ...]" = ()
    link: str | None = None  # the preposition that governs it
    kind: str = field(default="", compare=False)  # the type of the card named, where that is certain
    seat: str = field(default="opp", compare=False)  # which player "he" is, if it is a player
    depth: int = 0  # its place in the deck, from 1, or -1 for the bottom
    out_of: int = 0  # how many copies there are, in "one of my two"
    listed: bool = False  # it follows "and" or a comma
    background: bool = False  # it is on the table, and takes no part in the clause's action

    def again(self) -> "Thing":
        """The same cards, spoken of a second time."""
        which = frozenset({"all"}) if (self.count or 0) > 1 else self.which & {"all"}
        same = Thing(
            self.head, self.name, self.owner, which=which, ability=self.ability, link=self.link, kind=self.kind
        )
        return replace(same, start=self.start, end=self.end)

    @property
    def is_number(self) -> bool:
        """ "I have 2", "and 10 more": what is counted must be found elsewhere."""
        plain = self.which <= {"more", "other", "only", "another"} and not self.states and not self.owner
        return self.head == "one" and self.count is not None and plain


EACH = Thing("one", which=frozenset({"all"}))  # "each", "both" or "all", standing alone


@dataclass(frozen=True)
class Count(Phrase):
    """So much ink, exerted_ink, drops, lore, damage or strength, or so many cards. `what` is None for a bare number."""

    what: str | None
    number: int | None
    owner: str | None = None
    zone: str | None = None
    which: frozenset[str] = frozenset()
    link: str | None = None


@dataclass(frozen=True)
class Zone(Phrase):
    """With a link it places the cards before it ("in my hand"); without, it is a noun ("my hand", "my top card")."""

    zone: str
    owner: str | None = None
    link: str | None = None
    depth: int = 0  # -1 for the bottom of a deck


@dataclass(frozen=True)
class Trait(Phrase):
    states: frozenset[str]
    of_all: bool = False


@dataclass(frozen=True)
class Turn(Phrase):
    whose: str | None = None
    when: str | None = None  # "last", "next", "start" or "end"
    number: int | None = None


@dataclass(frozen=True)
class Verb(Phrase):
    meaning: str
    form: str = "base"  # "base", "s", "past", "ing", "to" or "passive"
    negated: bool = False
    modal: bool = False


@dataclass(frozen=True)
class Clause(Phrase):
    """One verb with what surrounds it. A fragment has no verb."""

    verb: Verb | None = None
    mood: str = "told"  # "told", "reason", "supposed" (after "if"), "may" (can it be done?) or "asked"
    opener: str | None = None
    sentence: int = 0
    player: str | None = None
    subjects: tuple[Thing, ...] = ()
    objects: tuple[Thing, ...] = ()
    chosen_players: tuple[str, ...] = ()
    counts: tuple[Count, ...] = ()
    destination: Zone | None = None
    turn: Turn | None = None
    format: str | None = None
    marks: frozenset[str] = frozenset()
    loose: tuple[Phrase, ...] = ()  # known words that found no place in the clause
    unknown: tuple[Phrase, ...] = ()

    @property
    def meaning(self) -> str | None:
        return self.verb.meaning if self.verb else None

    @property
    def form(self) -> str | None:
        return self.verb.form if self.verb else None

    @property
    def is_told(self) -> bool:
        return self.mood in ("told", "supposed")

    @property
    def times(self) -> int:
        return 3 if "thrice" in self.marks else 2 if "twice" in self.marks else 1

    def as_verb(self, meaning: str, **changes: Any) -> "Clause":
        return replace(self, verb=replace(self.verb or Verb(meaning), meaning=meaning), **changes)

    def linked(self, *links: str) -> tuple[Thing, ...]:
        return tuple(thing for thing in self.objects if thing.link in links)

    def count_of(self, what: str) -> Count | None:
        return next((count for count in self.counts if count.what == what), None)

    @property
    def things(self) -> tuple[Thing, ...]:
        return self.subjects + self.objects


@dataclass(frozen=True)
class Question:
    """What is asked, and of whom: `topic` is one of the rule names in questions.lark."""

    topic: str
    thing: Thing | None = None
    player: str | None = None
    detail: str | None = None  # the state, keyword, stat or zone that is asked about


def rival(player: str) -> str:
    return "opp" if player == "me" else "me"


def is_a(phrase: Phrase | None, *kinds: str) -> bool:
    """Whether a phrase is a particle of one of these kinds, or of a kind and meaning written as "LINK on"."""
    return isinstance(phrase, Particle) and (phrase.kind in kinds or f"{phrase.kind} {phrase.meaning}" in kinds)


def phrase_at(phrases: list[Phrase], index: int) -> Phrase | None:
    return phrases[index] if 0 <= index < len(phrases) else None


def describes(phrase: Phrase | None) -> bool:
    damage = isinstance(phrase, Count) and phrase.what == "damage"
    return damage or isinstance(phrase, Trait) or is_a(phrase, "KEYWORD", "OWNED", "BONUS")
