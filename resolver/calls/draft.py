"""A reading in the making: which words are used, what each refers to, and who can take which role."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from grammar.calls.clauses import Parse
from grammar.calls.tokens import Kind, Token
from resolver.calls.card_sense import echoes, lends_abilities
from resolver.calls.forks import Forks, Unfit
from resolver.calls.reading import Party, Reading, Thing
from resolver.engine.cards import Printed

# What a role costs for a party that stands in a relation to the verb that the role doesn't list.
_STRAINED, _DISTANT = 4.0, 2.5

_OWN_ROLES = ("played", "song", "singer", "shifter", "quester", "attacker False", "mover", "inked", "boosted", "used")
_NEAR = ("subject", "object", "self", "on", "into", "by", "with", "from", "to", "for")


class Verb(NamedTuple):
    place: int
    token: Token
    # The unit, keyword or bonus that it goes with.
    unit: Token | None
    is_asked: bool
    is_passive: bool
    # "The draw", "his ping".
    is_noun: bool
    relations: dict[Party, str]
    # The things that have taken one of its roles.
    filled: set[Thing]

    @property
    def amount(self) -> int | None:
        return self.unit.number if self.unit else None


class Draft:
    def __init__(self, parse: Parse, cards: Mapping[str, Printed], forks: Forks) -> None:
        self.parse, self.tokens, self.cards, self.forks = parse, parse.tokens, cards, forks
        self.reading, self.used = Reading(), set[int]()
        self.parties: dict[int, Party] = {}
        # The things that have a part in a deed or in the question.
        self.cast: set[Thing] = set()
        self.echoes = frozenset().union(*map(echoes, cards.values()))
        self.lends_abilities = any(map(lends_abilities, cards.values()))
        self.speaks_of_an_ability = any(token.kind is Kind.ABILITY for token in parse.tokens)

    def add(self, thing: Thing) -> Thing:
        self.reading.things.append(thing)
        return thing

    def clause(self, place: int) -> range:
        return self.parse.clauses[self.parse.clause_of[place]].places

    def joint(self, place: int) -> str:
        return self.parse.clauses[self.parse.clause_of[place]].joint

    def free(self, places: range, *kinds: Kind) -> Iterator[tuple[int, Token]]:
        """The tokens of these kinds that nothing has used yet."""
        for place in places:
            if place not in self.used and self.tokens[place].kind in kinds:
                yield place, self.tokens[place]

    def token(self, place: int) -> Token:
        return self.tokens[place] if 0 <= place < len(self.tokens) else _EDGE

    def before(self, place: int, *skipped: Kind) -> int:
        """The place of the nearest token to the left that isn't of these kinds."""
        return next((k for k in range(place - 1, -1, -1) if self.tokens[k].kind not in skipped), -1)

    def is_denied(self, place: int) -> bool:
        """Uses up a "not" that stands just in front."""
        back = self.before(place, Kind.HELPER, Kind.DETERMINER, Kind.PREPOSITION)
        token = self.token(back)
        is_not = token.is_a(Kind.NOT, "not") and back not in self.used
        is_not = is_not or self.token(back := place - 1 if not is_not else back).is_a(Kind.DETERMINER, "no")
        if is_not:
            self.used.add(back)
        return is_not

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

    def relations(self, place: int) -> dict[Party, str]:
        """How each party stands to the verb or word at a place."""
        clause, prepositions = self.clause(place), self.parse.prepositions
        found: dict[Party, str] = {}
        verbs = [k for k in clause if self.tokens[k].kind is Kind.VERB and k > place]
        # In "the guy I played", the player is the subject of only one verb.
        left = [k for k in reversed(clause) if k < place and k in self.parties and not self._is_relative(k, place)]
        subject = next((k for k in left if not prepositions[k]), None)
        for k in (k for k in clause if k > place and k in self.parties):
            relation = prepositions[k] or ("object" if not verbs or k < verbs[0] else "right")
            found.setdefault(self.parties[k], relation if not verbs or k < verbs[0] else "right")
        for k in left:
            is_subject = k == subject or (subject is not None and self.parties[k] in self.company(subject))
            party = self.parties[k]
            again = [j for j in clause if j > place and self.parties.get(j) is party and found[party] != "right"]
            word = self.tokens[again[0]] if again and is_subject and isinstance(party, Thing) else _EDGE
            if word.is_a(Kind.PRONOUN, "it", "he", "they") and not prepositions[again[0]]:
                raise Unfit
            if is_subject or party not in found:
                found[party] = "self" if word.value == "self" else "subject" if is_subject else "left"
        if subject is None and (carried := self._carried(clause.start)):
            found.setdefault(carried, "carried")
        for k in sorted(self.parties, key=lambda k: abs(k - place)):
            found.setdefault(self.parties[k], "earlier" if k < place else "later")
        return found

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
        places = [place for place in places if near is not None and place in self.clause(near)] or places
        found = (party for place in places for party in self.company(place) if isinstance(party, Thing))
        return list(dict.fromkeys([*found, thing]))

    def role(
        self, name: str, verb: Verb, fits: Callable[[Thing], bool], costs: Mapping[str, float], *taken: Party | None
    ) -> Thing | None:
        """`costs` is by relation to the verb, and with "none" the role may stay empty."""
        options: list[tuple[str, Thing | None, float]] = []
        actor = self.player(verb, "subject")
        for party, relation in verb.relations.items():
            is_foreign = (
                name in _OWN_ROLES
                and relation not in _NEAR
                and isinstance(party, Thing)
                and party.side not in ("", actor or party.side)
            )
            if (
                isinstance(party, Thing)
                and party.count > 0
                and fits(party)
                and not is_foreign
                and (party not in taken or relation == "self")
            ):
                usual = _DISTANT if relation in ("earlier", "later", "carried", "left", "right") else _STRAINED
                cost = costs.get(
                    relation,
                    min(costs.get("subject", usual), costs.get("object", usual)) if relation == "self" else usual,
                )
                if name == "patient False" and relation == "subject":
                    continue
                options.append((relation, party, cost + 0.3 * sum(each[0] == relation for each in options)))
        options += [("none", None, costs["none"])] if "none" in costs else []
        thing = self.forks.pick(name, options, verb.token.value, f"{verb.token.text}")
        if thing:
            self.cast.add(thing)
            verb.filled.update(self.with_company(thing, verb.place))
        return thing

    def close(self, verb: Verb) -> None:
        """Whatever stands next to a verb should have one of its roles."""
        for party, relation in verb.relations.items():
            if isinstance(party, Thing) and party.count > 0 and party not in verb.filled and relation in _NEAR:
                is_core = relation in ("subject", "object", "self", "on", "into", "by")
                is_core = is_core and not any(thing.at is party for thing in self.reading.things)
                if (
                    is_core
                    and verb.is_asked
                    and not verb.is_noun
                    and relation in ("subject", "object")
                    and not self._is_a_keyword(party, verb)
                ):
                    raise Unfit
                is_fighter = verb.token.value in ("challenge", "quest") and party.type == "character"
                if is_fighter and not verb.is_noun and relation in ("subject", "object", "into"):
                    raise Unfit
                self.forks.note(
                    f"spare {relation} {verb.is_asked} {verb.is_noun}",
                    (1.5 if verb.is_noun else 4.5 if verb.is_asked else 3) if is_core else 1,
                )

    def _is_a_keyword(self, thing: Thing, verb: Verb) -> bool:
        """In "does Ward stop it dying?", the one with Ward need have no other role."""
        return any(
            self.parties.get(k) is thing and self.tokens[k].kind is Kind.KEYWORD for k in self.clause(verb.place)
        )

    def player(self, verb: Verb, *relations: str) -> str:
        return next((p for r in relations for p, its in verb.relations.items() if its == r and isinstance(p, str)), "")


_EDGE = Token(Kind.JOINT, "edge", "", 0, 0)
