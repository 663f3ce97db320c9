"""Finds the claim in topics/ that accounts for every concept of a call."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from resolver.claims.call import Call, read_call
from resolver.claims.concepts import load
from resolver.claims.loosening import loosened, widened
from resolver.claims.patterns import Text, family, needs, term
from resolver.claims.restating import restatements, without_motive
from resolver.claims.sides import sides_of

_LONGEST_CALL = 400  # characters; anything longer describes a table
_SURE_FIT = 3  # concepts; a wording that uses so many is what is asked, even with a weak one left over
_OPENINGS = {"yes": "Yes, ", "no": "No, ", "depends": "It depends on ", "me": "You do: ", "opp": "Your opponent does: "}
_OPPOSITES = {"yes": "no", "no": "yes", "me": "opp", "opp": "me"}
# The verdict that each stance gives to each mood of a question. A number is a stance too.
_STANCES = {
    "yes": {"is": "yes", "can": "yes", "forbidden": "no"},
    "no": {"is": "no", "can": "no", "forbidden": "yes"},
    "allowed": {"can": "yes", "forbidden": "no"},
    "required": {"must": "yes", "skip": "no"},
    "needless": {"must": "no", "skip": "yes"},
    "depends": {"is": "depends", "can": "depends", "forbidden": "depends"},
    "maybe": {"must": "depends", "skip": "depends"},
    "me": {"who": "me"},
    "opp": {"who": "opp"},
}


class Claim(NamedTuple):
    verdict: str | int  # "yes", "no", "depends", "me", "opp" or a number
    answer: str
    rules: tuple[str, ...]  # the deciding rule first


class Entry(NamedTuple):
    says: str
    rules: tuple[str, ...]
    # Terms, as claims.yaml explains them.
    allows: list[str]
    told: list[str]
    minds: list[str]
    unless: list[str]


class Wording(NamedTuple):
    """One way to ask about a claim."""

    entry: Entry
    verdicts: dict[str, str]  # by mood
    asked: list[str]
    anywhere: list[str]
    is_loose: bool = False


Table = Callable[[], tuple[Wording, ...]]


class Search:
    """Where terms fit one call. Many claims share a term, so each is looked for once."""

    def __init__(self, call: Call) -> None:
        self.call = call
        self._opening = max(at for at in range(call.concepts.index("$")) if call.concepts[at] == ".")
        whole = Text(call.concepts, sides_of(call.concepts), self._opening)
        # A wording must name what the question does: "must I quest to use Support?" isn't about using it.
        said = [concept for concept in call.concepts[self._opening :] if concept not in family("FREE|own") - {"use"}]
        hinges = {"can": "VERB", "forbidden": "VERB", "must": "VERB|KEYWORD"}
        self._verb = set(said[:1]) & family(hinges[call.mood]) if call.mood in hinges else set()
        self.present = whole.present()
        self._may_fit = cache(lambda text: not any(map(self.present.isdisjoint, needs(text))))
        self._fits = cache(lambda text: list(whole.fits(term(text))) if self._may_fit(text) else [])

    def places(self, *terms: str) -> set[int]:
        return {at for text in terms for fit in self._fits(text) for at in fit}

    def asked(self, text: str) -> set[int]:
        return {at for fit in self._fits(text) if fit[-1] in self.call.asked for at in fit}

    def in_question(self, text: str) -> set[int]:
        return {at for fit in self._fits(text) if fit[-1] >= self._opening or fit[-1] in self.call.asked for at in fit}

    def left_over(self, wording: Wording) -> set[int] | None:
        """The places that the wording doesn't account for. None if it isn't what is asked."""
        if not all(map(self._may_fit, wording.asked)) or not all(map(self._may_fit, wording.anywhere)):
            return None
        used: set[int] = set()
        looks = (
            (self.asked, wording.asked[:1]),
            (self.in_question, wording.asked[1:]),
            (self.places, wording.anywhere),
        )
        for look, terms in looks:
            for text in terms:
                if not (found := look(text)):
                    return None
                used |= found
        entry = wording.entry
        if self.places(*entry.unless) or self._verb - {self.call.concepts[at] for at in used}:
            return None
        minded = self.places(*entry.minds)
        story = self.places("STORY", *entry.told) - self.call.asked - minded
        said = {self.call.concepts[at] for at in used - minded - self.places("TELLING")}
        unsaid = {at for at, concept in enumerate(self.call.concepts) if concept not in said}
        left = unsaid - used - story - self.places("FREE", "LIGHT" if wording.is_loose else "own", *entry.allows)
        if wording.is_loose and len(left) == 1 and len(used - self.places("FREE")) >= _SURE_FIT:
            return left - (self.places("WEAK") - minded)
        return left


def claim_for(text: str) -> Claim | None:
    """The claim that the call asks about. None if there is none, or if those that fit disagree."""
    if len(text) > _LONGEST_CALL:
        return None
    claims = _fitting(text) or [claim for other in restatements(text) for claim in _fitting(other)]
    if not claims and (bare := without_motive(text)):
        return claim if (claim := claim_for(bare)) and claim.verdict == "no" else None
    return claims[0] if len({claim.verdict for claim in claims}) == 1 else None


def _fitting(text: str) -> list[Claim]:
    searches = [Search(call) for call in read_call(text)]
    return list(_claims(searches, wordings)) or list(_claims(searches, loose_wordings))


@cache
def _index(table: Table) -> dict[str, list[int]]:
    """The places of the wordings, each under the concepts of the rarest step that it needs."""
    steps = [[step for text in (*each.asked, *each.anywhere) for step in needs(text)] for each in table()]
    uses = Counter(concept for needed in steps for step in needed for concept in step)
    index = defaultdict(list)
    for place, needed in enumerate(steps):
        for concept in min(needed, key=lambda step: sum(uses[concept] for concept in step)):
            index[concept].append(place)
    return dict(index)


def _claims(searches: list[Search], table: Table) -> Iterator[Claim]:
    for search in searches:
        call = search.call
        for place in sorted({place for concept in search.present for place in _index(table).get(concept, ())}):
            wording = table()[place]
            if call.mood in wording.verdicts and search.left_over(wording) == set():
                verdict = wording.verdicts[call.mood]
                if call.is_from_across and call.mood == "who":
                    verdict = _OPPOSITES[verdict]
                answer = f"{_OPENINGS.get(verdict, f'{verdict}: ')}{wording.entry.says}."
                yield Claim(int(verdict) if verdict.isdigit() else verdict, answer, wording.entry.rules)


@cache
def loose_wordings() -> tuple[Wording, ...]:
    """For a call that no wording fits as it is written."""
    return tuple(
        wording._replace(
            entry=wording.entry._replace(unless=list(map(widened, wording.entry.unless))),
            asked=loosened(wording.asked, are_asked=True),
            anywhere=loosened(wording.anywhere, are_asked=False),
            is_loose=True,
        )
        for wording in wordings()
    )


@cache
def wordings() -> tuple[Wording, ...]:
    found = []
    for name in load("claims.yaml")["topics"].split():
        for topic in load(f"topics/{name}.yaml"):
            for claim in topic["claims"]:
                terms = [f"{topic.get(key, '')} {claim.pop(key, '')}".split() for key in Entry._fields[2:]]
                entry = Entry(claim.pop("says"), tuple(claim.pop("rules").split()), *terms)
                for stances, listed in claim.items():
                    found += [each for text in listed.split(",") for each in _wordings(entry, stances, text)]
    return tuple(found)


def _wordings(entry: Entry, stances: str, text: str) -> Iterator[Wording]:
    """The wording, and its twin with the opposite verdicts if it has a ^ or a <."""
    verdicts = {m: v for stance in stances.split() for m, v in _STANCES.get(stance, {"howmany": stance}).items()}
    twins = [(re.sub(r"\^[\w|.]+", "", text), verdicts)]
    if "^" in text or "<" in text:
        twin = re.sub(r"[\w|.]+\^", "", text) if "^" in text else re.sub(r"(\S+)<(\S+)", r"\2<\1", text)
        twins.append((twin, {mood: _OPPOSITES[verdict] for mood, verdict in verdicts.items()}))
    elif ">" in text:
        twins = [(re.sub(r"(\S+)>(\S+)", order, text), verdicts) for order in (r"\1<\2", r"\2<\1")]
    for twin, its_verdicts in twins:
        asked, _, anywhere = twin.partition("/")
        yield Wording(entry, its_verdicts, asked.split(), anywhere.split())
