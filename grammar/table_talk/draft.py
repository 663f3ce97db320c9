"""A clause while it is being read."""

from dataclasses import replace
from typing import Any

from grammar.table_talk.nodes import STATEMENTS, Count, Particle, Phrase, Thing, Verb, Zone, is_a
from grammar.table_talk.splitting import Run

OPPOSITES = {"exerted": "ready", "ready": "exerted", "dry": "drying", "drying": "dry", "damaged": "undamaged"}


class Draft:
    def __init__(self, run: Run, previous: "Draft | None") -> None:
        self.run, self.verb = run, run.verb
        self.rest = [*_understood_subjects(run, previous), *run.phrases]
        self.states = not self.verb or self.verb.meaning in STATEMENTS
        self.things: list[Thing] = []
        self.subjects = 0  # how many of the things come before the verb
        self.group = 0  # where the things start that "in my hand" or "exerted" would be about
        self.counts: list[Count] = []
        self.listing = _understood_zone(run, previous)  # the zone whose cards are being listed
        self.traits: frozenset[str] = frozenset()
        self.spoken_of = previous.things[-1] if previous and previous.things else None
        self.model: Thing | None = None  # the card that the things are like, after "so is"
        self.link: str | None = None
        self.joints: list[str] = []
        self.last_joints: list[str] = []  # those before the last thing
        self.last: Phrase | None = None
        self.side: str | None = None  # whose the things are from here on
        self.negated = False
        self.denial: str | None = None  # "not" or "without", before a thing
        self.aside = False  # within "(...)" or "who is ..."
        self.fields: dict[str, Any] = {"chosen_players": (), "marks": frozenset(), "loose": (), "unknown": ()}

    @property
    def next(self) -> Phrase | None:
        return self.rest[0] if self.rest else None

    @property
    def asked(self) -> bool:
        return self.run.mood == "asked"

    def leave(self, phrase: Phrase) -> None:
        self.fields["unknown" if is_a(phrase, "UNKNOWN") else "loose"] += (phrase,)

    def change(self, first: int, **facts: Any) -> None:
        self.things[first:] = [replace(thing, **facts) for thing in self.things[first:]]

    @property
    def described(self) -> int:
        """Where the things start that a description is about: the whole subject, or else the last one."""
        after_verb = self.states and self.subjects == len(self.things) and self.verb not in self.rest
        return 0 if after_verb else len(self.things) - 1

    @property
    def last_noun(self) -> Phrase | None:
        done = self.run.phrases[: -len(self.rest) - 1]
        return next((phrase for phrase in reversed(done) if not isinstance(phrase, Particle)), None)

    def put_under(self, *below: Thing | int) -> None:
        if isinstance(self.next, Thing) and self.next.head != "name":
            self.rest.pop(0)
        alike = all(isinstance(each, int) for each in below)  # "A and B each have a card under them"
        first = self.described if alike else len(self.things) - 1
        self.change(first, under=(*self.things[-1].under, *filter(None, below)))


def _understood_subjects(run: Run, previous: Draft | None) -> list[Thing]:
    """ "A has 1 damage and is exerted": the second verb has the first one's subject."""
    first = run.phrases[0]
    if not previous or previous.run.sentence != run.sentence or run.asks:
        return []
    states = isinstance(first, Verb) and first.meaning in ("be", "have")
    subjects = previous.things[-1:] if previous.aside else previous.things[: previous.subjects]
    return [replace(thing.again(), link=None) for thing in subjects] if states else []


def _understood_zone(run: Run, previous: Draft | None) -> Zone | None:
    """ "My deck starts with A and has 3 more cards"."""
    goes_on = previous and previous.run.sentence == run.sentence and isinstance(previous.run.phrases[0], Zone)
    return previous.listing if previous and goes_on and run.phrases[0] == Verb("have", "s") else None
