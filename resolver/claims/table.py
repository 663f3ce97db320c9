"""Finds the one claim in claims.yaml that accounts for every concept of a call."""

from functools import cache
from typing import NamedTuple

from resolver.claims.call import Call, read_call
from resolver.claims.concepts import load, vocabulary
from resolver.claims.patterns import Term, places, term

_OPENINGS = {"yes": "Yes, ", "no": "No, ", "depends": "It depends on ", "me": "You do: ", "opp": "Your opponent does: "}
_LONGEST_CALL = 400  # characters; anything longer describes a table


class Claim(NamedTuple):
    verdict: str | int  # "yes", "no", "depends", "me", "opp" or a number
    answer: str
    rules: tuple[str, ...]  # the deciding rule first


class Wording(NamedTuple):
    """One way to ask about a claim, with the verdict that it gets."""

    claim: Claim
    asked: tuple[Term, ...]
    told: tuple[Term, ...]
    allowed: tuple[Term, ...]
    barred: tuple[Term, ...]
    concepts: frozenset[str]  # all that it can account for, to rule most wordings out at a glance

    def fits(self, call: Call) -> bool:
        if call.yes_or_no not in (None, self.claim.verdict in ("yes", "no", "depends")):
            return False
        used: set[int] = set()
        for needed, start in ((self.asked, call.asked_from), (self.told, 0)):
            for wanted in needed:
                if not (found := places(wanted, call.concepts, start)):
                    return False
                used |= found
        if any(places(barred, call.concepts) for barred in self.barred):
            return False
        used = used.union(*(places(allowed, call.concepts) for allowed in self.allowed))
        free = vocabulary().families["FREE"]
        return all(at in used or concept in free for at, concept in enumerate(call.concepts))


def claim_for(text: str) -> Claim | None:
    """The claim that the call asks about. None if there is none, or if those that fit disagree."""
    call = read_call(text) if len(text) <= _LONGEST_CALL else None
    if call is None:
        return None
    named = {concept for concept in call.concepts if not concept.isdigit()} - vocabulary().families["FREE"]
    claims = [wording.claim for wording in wordings() if named <= wording.concepts and wording.fits(call)]
    return claims[0] if len({claim.verdict for claim in claims}) == 1 else None


@cache
def wordings() -> tuple[Wording, ...]:
    found = []
    for entry in load("claims.yaml"):
        says, rules = entry.pop("says"), tuple(entry.pop("rules").split())
        allowed, barred = _terms(entry.pop("allows", "")), _terms(entry.pop("unless", ""))
        for verdict, patterns in entry.items():
            answer = f"{_OPENINGS.get(verdict, f'{verdict}: ')}{says}."
            claim = Claim(int(verdict) if verdict.isdigit() else verdict, answer, rules)
            for pattern in patterns.split(","):
                asked, told = map(_terms, pattern.partition("/")[::2])
                steps = (step for wanted in asked + told + allowed for run in wanted for step in run)
                concepts = frozenset(concept for step in steps for concept in step.concepts)
                found.append(Wording(claim, asked, told, allowed, barred, concepts))
    return tuple(found)


def _terms(text: str) -> tuple[Term, ...]:
    return tuple(term(word) for word in text.split())
