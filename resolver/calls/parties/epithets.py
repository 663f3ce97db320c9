"""How well a word that picks one thing out fits it: "the new one", "the bigger one", "the questing one"."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from grammar.calls.tokens import Kind, Token, stem
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.reading import Thing
from resolver.calls.readings.verbs import Sense

# Among things that are listed the latest first.
_RANKS = {"first": -1, "second": -2, "former": 1, "latter": 0}
_BULK = ("strength", "willpower", "cost")
_SIZES = {
    "big": (_BULK, max), "bigger": (_BULK, max), "larger": (_BULK, max), "little": (_BULK, min),
    "smaller": (_BULK, min), "stronger": (("strength",), max), "weaker": (("strength",), min),
    "expensive": (("cost",), max), "cheaper": (("cost",), min),
}  # fmt: skip
_OPPOSITES = ({"ready", "exerted"}, {"drying", "dry"}, {"damaged", "undamaged"})
_Fact = tuple[Kind, str, tuple[int, ...]]
_ON_TOP, _UNDERNEATH = {"new", "top", "big", "bigger", "shifted"}, {"old", "original", "little", "smaller"}


def misfit(draft: Draft, earlier: Thing, token: Token, rivals: Sequence[Thing]) -> float:
    """A guess at the cost. `rivals` are all that the noun could mean, the latest first."""
    in_a_deed = _misfit_in_a_shift(draft, earlier, token) + _misfit_of_a_participle(draft, earlier, token)
    return in_a_deed + _misfit_of_a_rank(earlier, token, rivals)


def misfit_of_its_tail(draft: Draft, earlier: Thing, place: int) -> float:
    """As in "the one with Ward", "the one without" and "the dry one"."""
    token, said = draft.tokens[place], said_of(draft, earlier)
    if not token.text.startswith("the "):
        return 0.0
    if tail := _tail(draft, place):
        # "The one that has it" has whatever the other lacks.
        fits = any(kind is Kind.KEYWORD for kind, _, _ in said) if tail[0][1] == "it" else tail[0] in said
        return -2.0 if fits else 1.5
    states = {part.value for part in token.parts if part.kind is Kind.STATE}
    told = {value for kind, value, _ in said if kind is Kind.STATE}
    is_at_odds = any(len(pair & (states | told)) > 1 for pair in _OPPOSITES)
    return 6.0 if is_at_odds else -1.0 * bool(states & told)


def said_of(draft: Draft, thing: Thing) -> set[_Fact]:
    """The facts that stand beside its noun, of which those behind it are not yet recorded."""
    mentions = [k for k, party in draft.parties.items() if party is thing]
    parts = {_fact(part) for k in mentions for part in draft.tokens[k].parts}
    return parts.union(*(_tail(draft, k) for k in mentions))


def _tail(draft: Draft, place: int) -> list[_Fact]:
    start = place + 1 + (draft.token(place + 1).text in ("that", "who"))
    link = draft.token(start)
    if link.kind is Kind.NOT or link.is_a(Kind.PREPOSITION, "at"):
        return [(link.kind, link.value, ())]
    is_told = link.kind is Kind.HELPER and (place in draft.parties or start > place + 1)
    if not (is_told or link.text in ("with", "thats")):
        return []
    words = takewhile(lambda word: _is_a_fact(word) or word.text in ("and", "it"), draft.tokens[start + 1 :])
    return [_fact(word) for word in words if word.text != "and"]


def _is_a_fact(word: Token) -> bool:
    return word.kind in (Kind.KEYWORD, Kind.STATE) or word.is_a(Kind.UNIT, "damage", "strength", "willpower")


def _fact(word: Token) -> _Fact:
    return word.kind, word.value, word.numbers


def is_the_shifter(draft: Draft, token: Token) -> bool:
    """After "I shift onto him", "the new one" has not been spoken of."""
    return draft.has(Kind.VERB, Sense.SHIFT) and not _ON_TOP.isdisjoint(token.text.split())


def is_a_host(draft: Draft, thing: Thing) -> bool:
    places = [k for k, party in draft.parties.items() if party is thing and draft.parse.prepositions[k] in ("on", "of")]
    return any(draft.tokens[k].value in (Sense.SHIFT, "shifted") for place in places for k in draft.lead_up(place))


def _misfit_in_a_shift(draft: Draft, earlier: Thing, token: Token) -> float:
    """A host is "the old one". What is shifted onto it, or has just been played, is "the new one"."""
    words = set(token.text.split())
    if not draft.has(Kind.VERB, Sense.SHIFT):
        is_new = earlier.facts.get("fresh") or draft.token(earlier.place - 1).is_a(Kind.VERB, Sense.PLAY)
        return 0.0 if words.isdisjoint({"new", "old"}) else -1.5 if bool(is_new) == ("new" in words) else 1.0
    fitting, unfitting = (_UNDERNEATH, _ON_TOP) if is_a_host(draft, earlier) else (_ON_TOP, _UNDERNEATH)
    is_in_the_stack = draft.clause_has(earlier.place, Kind.VERB, Sense.SHIFT)
    return 2.0 if words & unfitting else -2.0 * bool(words & fitting and is_in_the_stack)


def _misfit_of_a_rank(earlier: Thing, token: Token, rivals: Sequence[Thing]) -> float:
    """As in "the bigger one" and "the first one"."""
    words = set(token.text.split())
    if not rivals[1:] or not token.text.startswith("the "):
        return 0.0
    if ranks := [_RANKS[word] for word in words if word in _RANKS]:
        return -1.0 if earlier is rivals[ranks[0]] else 2.0
    for stats, most in (_SIZES[word] for word in words if word in _SIZES):
        sizes = [sum(thing.facts.get(stat, getattr(thing.card, stat, 0) or 0) for stat in stats) for thing in rivals]
        return 4.0 * (all(sizes) and sizes[rivals.index(earlier)] != most(sizes))
    return 0.0


def _misfit_of_a_participle(draft: Draft, earlier: Thing, token: Token) -> float:
    """Whoever is "the questing one" stands in front of that verb, and "the banished one" is in its clause."""
    word = next((part for part in token.parts if part.value == "participle"), None)
    if not word:
        return 0.0
    verbs = [
        k for k in draft.places(draft.everywhere, Kind.VERB) if stem(draft.tokens[k].text.split()[0]) == stem(word.text)
    ]
    places = [(k, verb) for verb in verbs for k, thing in draft.things_in(draft.clause(verb)) if thing is earlier]
    is_passive = any(draft.token(verb - 1).says_is for verb in verbs)
    fits = any((k < verb) == (word.ending == "ing" or is_passive) for k, verb in places)
    return -1.2 * bool(earlier.card) if fits else 1.5
