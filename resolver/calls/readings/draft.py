"""A reading in the making: which words are used, what each refers to, and how each party stands to a verb."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from grammar.calls.clauses import Clause, Parse
from grammar.calls.tokens import Kind, Token
from resolver.calls.readings.card_sense import echoes, lends_abilities
from resolver.calls.readings.forks import Forks, Unfit
from resolver.calls.readings.reading import Deed, Party, Reading, Thing
from resolver.engine.cards import Printed
from resolver.scenes.scene import ME, OPP

# What lies beyond either end of a call.
EDGE = Token(Kind.JOINT, "edge", "", 0, 0)
_COMPELLING = ("make", "makes", "made", "force", "forces", "forced", "tells")


class Verb(NamedTuple):
    place: int
    token: Token
    # The unit, keyword or bonus that it goes with.
    unit: Token | None
    is_asked: bool
    is_passive: bool
    # "The draw", "his ping".
    is_noun: bool
    # "Subject", "object", "self" or a preposition; "left" or "right" for elsewhere in its clause; "carried" for the
    # subject of an earlier clause; and "earlier" or "later" for anywhere else in the call.
    relations: dict[Party, str]
    # The things that have taken one of its roles.
    filled: set[Thing]

    @property
    def amount(self) -> int | None:
        return self.unit.number if self.unit else None

    @property
    def measure(self) -> str:
        return self.unit.value if self.unit else ""

    @property
    def sense(self) -> str:
        return self.token.value

    def player(self, *relations: str) -> str:
        """The player in the first of these relations that has one."""
        return next((p for r in relations for p, its in self.relations.items() if its == r and isinstance(p, str)), "")

    def things(self, *relations: str) -> list[Thing]:
        """Those in these relations or, with none given, all."""
        return [p for p, its in self.relations.items() if isinstance(p, Thing) and (not relations or its in relations)]

    def is_far_from(self, thing: Thing) -> bool:
        return self.relations.get(thing) in ("earlier", "later")


class Draft:
    def __init__(self, parse: Parse, cards: Mapping[str, Printed], forks: Forks) -> None:
        self.parse, self.tokens, self.cards, self.forks = parse, list(parse.tokens), cards, forks
        self.reading, self.used = Reading(), set[int]()
        self.everywhere = range(len(parse.tokens))
        self.parties: dict[int, Party] = {}
        # The things that have a part in a deed or in the question.
        self.cast: set[Thing] = set()
        # The cards whose text is said to have done something, with what it did.
        self.vouched: dict[Thing, str] = {}
        # The challenges of which the call doesn't say who started them.
        self.undeclared: set[Deed] = set()
        # The words and numbers of the named cards' texts, which a call may be only repeating.
        self.echoes = frozenset().union(*map(echoes, cards.values()))
        self.lends_abilities = any(map(lends_abilities, cards.values()))
        self.speaks_of_an_ability = self.has(Kind.ABILITY)

    def add(self, thing: Thing) -> Thing:
        self.reading.things.append(thing)
        return thing

    def is_visited(self, location: Thing) -> bool:
        return any(thing.at is location for thing in self.reading.things)

    @property
    def question(self) -> Clause:
        assert self.parse.asked is not None
        return self.parse.clauses[self.parse.asked]

    def is_in_question(self, place: int) -> bool:
        return self.parse.clause_of[place] == self.parse.asked

    def clause(self, place: int) -> range:
        return self.parse.clause_at(place).places

    def lead_up(self, place: int) -> range:
        """The part of its clause that stands in front of a place."""
        return range(self.clause(place).start, place)

    def joint(self, place: int) -> str:
        return self.parse.clause_at(place).joint

    def places(self, places: range, kind: Kind, *values: str) -> list[int]:
        return [place for place in places if self.tokens[place].is_a(kind, *values)]

    def has(self, kind: Kind, *values: str) -> bool:
        return bool(self.places(self.everywhere, kind, *values))

    def clause_has(self, place: int, kind: Kind, *values: str) -> bool:
        return bool(self.places(self.clause(place), kind, *values))

    def thing_at(self, place: int) -> Thing | None:
        return party if isinstance(party := self.parties.get(place), Thing) else None

    def things_in(self, places: range) -> list[tuple[int, Thing]]:
        return [(k, party) for k, party in self.parties.items() if k in places and isinstance(party, Thing)]

    def aimer(self, place: int) -> Thing | None:
        """The action of "Smash that one" or "Smash on that one", which can't be what it is aimed at."""
        thing = self.thing_at(place - 1 - self.token(place - 1).is_a(Kind.PREPOSITION, "on", "into", "at"))
        return thing if thing and thing.card and thing.is_a("action") else None

    def owner_before(self, place: int) -> str:
        before = self.token(place - 1)
        return before.value if before.kind is Kind.OWNER else ""

    def free(self, places: range, *kinds: Kind) -> Iterator[tuple[int, Token]]:
        """The tokens of these kinds that nothing has used yet."""
        for place in places:
            if place not in self.used and self.tokens[place].kind in kinds:
                yield place, self.tokens[place]

    def token(self, place: int) -> Token:
        return self.tokens[place] if 0 <= place < len(self.tokens) else EDGE

    def before(self, place: int, *skipped: Kind) -> int:
        """The place of the nearest token to the left that isn't of these kinds."""
        return next((k for k in range(place - 1, -1, -1) if self.tokens[k].kind not in skipped), -1)

    def is_denied(self, place: int) -> bool:
        """Uses up a "not" that stands just in front."""
        back = self.before(place, Kind.HELPER, Kind.DETERMINER, Kind.PREPOSITION)
        if self.token(back).is_a(Kind.NOT, "not") and back not in self.used:
            self.used.add(back)
        elif self.token(place - 1).is_a(Kind.DETERMINER, "no"):
            self.used.add(place - 1)
        else:
            return False
        return True

    def subject(self, place: int) -> Party | None:
        """Of the clause, or of the nearest earlier one that has any."""
        for number in range(self.parse.clause_of[place], -1, -1):
            places = [k for k in self.parse.clauses[number].places if k in self.parties and k < place]
            if plain := [k for k in places if not self.parse.prepositions[k]]:
                return self.parties[plain[0]]
        return None

    def speaker(self, place: int) -> str:
        """The player whom a clause is about."""
        players = [p for k in self.clause(place) if k < place and isinstance(p := self.parties.get(k), str)]
        subject = players[-1] if players else self.subject(place)
        return subject if isinstance(subject, str) else ""

    def is_said_of_both(self, place: int) -> bool:
        """As in "we both have" and "my opponent and I have"."""
        said = range(max(self.clause(place).start - 1, 0), place)
        pairs = (k for k in self.places(said, Kind.PLAYER) if self.token(k - 1).kind is Kind.JOINT)
        is_a_pair = any(self.token(k + 1).value == "and" and self.token(k + 2).kind is Kind.PLAYER for k in pairs)
        return is_a_pair or self.clause_has(place, Kind.PLAYER, "both")

    def relations(self, place: int) -> dict[Party, str]:
        """How each party stands to the verb or word at a place."""
        clause, prepositions = self.clause(place), self.parse.prepositions
        found: dict[Party, str] = {}
        next_verb = min(self.places(range(place + 1, clause.stop), Kind.VERB), default=clause.stop)
        for k in (k for k in clause if k > place and k in self.parties):
            found.setdefault(self.parties[k], (prepositions[k] or "object") if k < next_verb else "right")
        # In "the one I played", the player is the subject of only one verb.
        left = [k for k in reversed(self.lead_up(place)) if k in self.parties and not self._is_relative(k, place)]
        subject = next((k for k in left if not prepositions[k] or self._is_described_by(k, place, found)), None)
        for party in (self.parties[k] for k in left):
            if subject is not None and party in self.company(subject):
                is_reflexive = found.get(party) != "right" and self._acts_on_itself(party, place)
                found[party] = "self" if is_reflexive else "subject"
            else:
                found.setdefault(party, "left")
        if made := self._made_to(place, found):
            found = {
                party: "left" if its == "subject" and isinstance(party, str) else its for party, its in found.items()
            }
            found[made] = "subject"
        if gap := self._gap(place, found):
            found[gap] = "object"
        if subject is None and (carried := self._carried(clause.start)):
            found.setdefault(carried, "carried")
        for k in sorted(self.parties, key=lambda k: abs(k - place)):
            found.setdefault(self.parties[k], "earlier" if k < place else "later")
        return found

    def _made_to(self, verb: int, found: Mapping[Party, str]) -> str:
        """The player who does it, in "she made me discard"."""
        words = self.token(verb - 1).text.split()
        if not self.token(verb - 1).is_a(Kind.HELPER, "have") or words[0] not in _COMPELLING:
            return ""
        if words[1] in ("him", "her") and found.get(ME) != "subject":
            return ""
        return ME if words[1] in ("me", "us") else OPP

    def only_describes(self, verb: int) -> bool:
        """As in "can the character I played quest?"."""
        return self.tokens[verb].ending == "ed" and verb > 1 and self._is_relative(verb - 1, verb + 1)

    def _is_described_by(self, noun: int, verb: int, found: Mapping[Party, str]) -> bool:
        """As in "that song on a character played this turn"."""
        token, is_aimed_at = self.tokens[verb], self.parse.prepositions[noun] in ("on", "into")
        return is_aimed_at and noun + 1 == verb and token.ending == "ed" and "object" not in found.values()

    def _gap(self, verb: int, found: Mapping[Party, str]) -> Thing | None:
        """In "a character I played" and "one that he chose", the verb's object stands in front of its clause."""
        clause = self.parse.clause_at(verb)
        is_past = self.tokens[verb].ending == "ed"
        if "object" not in found.values() and self.only_describes(verb):
            return self.thing_at(verb - 2)
        is_relative = clause.joint == "that" or (not clause.joint and is_past)
        has_room = "object" not in found.values() and any(
            isinstance(p, str) and r == "subject" for p, r in found.items()
        )
        follows_a_noun = self.token(clause.places.start - 1).kind is Kind.THING
        return self.thing_at(clause.places.start - 1) if is_relative and has_room and follows_a_noun else None

    def _acts_on_itself(self, subject: Party, verb: int) -> bool:
        """A plain "it" or "him" after a verb can't be that verb's subject."""
        again = min((k for k, thing in self.things_in(self.clause(verb)) if k > verb and thing is subject), default=-1)
        if self.token(again).is_a(Kind.PRONOUN, "it", "he", "they") and not self.parse.prepositions[again]:
            raise Unfit
        return self.token(again).value == "self"

    def _is_relative(self, subject: int, verb: int) -> bool:
        is_after_a_thing = self.token(subject - 1).kind is Kind.THING and self.tokens[subject].kind is Kind.PLAYER
        return is_after_a_thing and subject + 1 < verb and self.tokens[subject + 1].kind is Kind.VERB

    def _carried(self, start: int) -> Party | None:
        if self.joint(start) == "that":
            return self.parties.get(max((k for k in self.parties if k < start), default=-1))
        carried = self.subject(start - 1) or self.parties.get(start - 1) if start else None
        return None if isinstance(carried, str) and self.token(start).is_a(Kind.JOINT, "stop") else carried

    def company(self, place: int) -> list[Party]:
        """The parties that "and" joins to the one at a place, with that one."""
        first = last = place
        while self._is_joined(first - 2):
            first -= 2
        while self._is_joined(last):
            last += 2
        return [self.parties[k] for k in range(first, last + 1, 2)]

    def _is_joined(self, place: int) -> bool:
        is_pair = place in self.parties and place + 2 in self.parties and place + 2 in self.clause(place)
        return is_pair and self.tokens[place + 1].is_a(Kind.JOINT, "and")

    def with_company(self, thing: Thing, near: int | None = None) -> list[Thing]:
        """`near` keeps to the clause at that place, if the thing is spoken of there."""
        places = [place for place, party in self.parties.items() if party is thing]
        here = [place for place in places if near is not None and place in self.clause(near)]
        # "They" are all of a list.
        places = here if here and not any(self.tokens[k].is_a(Kind.PRONOUN, "they") for k in here) else places
        found = (party for place in places for party in self.company(place) if isinstance(party, Thing))
        return list(dict.fromkeys([*found, thing]))
