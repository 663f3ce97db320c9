"""How well a word that picks one thing out fits it: "the new one", "the bigger one", "the questing one"."""

from __future__ import annotations

from collections.abc import Sequence

from grammar.calls.tokens import Kind, Token, stem
from resolver.calls.draft import Draft
from resolver.calls.reading import Thing
from resolver.calls.verbs import Sense

# Among things that are listed the latest first.
_RANKS = {"first": -1, "second": -2, "former": 1, "latter": 0}
_BULK = ("strength", "willpower", "cost")
_SIZES = {
    "big": (_BULK, max), "bigger": (_BULK, max), "larger": (_BULK, max), "little": (_BULK, min),
    "smaller": (_BULK, min), "stronger": (("strength",), max), "weaker": (("strength",), min),
    "expensive": (("cost",), max), "cheaper": (("cost",), min),
}  # fmt: skip
_ON_TOP, _UNDERNEATH = {"new", "top", "big", "bigger", "shifted"}, {"old", "original", "little", "smaller"}


def misfit(draft: Draft, earlier: Thing, token: Token, rivals: Sequence[Thing]) -> float:
    """A guess at the cost. `rivals` are all that the noun could mean, the latest first."""
    in_a_deed = _misfit_in_a_shift(draft, earlier, token) + _misfit_of_a_participle(draft, earlier, token)
    return in_a_deed + _misfit_of_a_rank(earlier, token, rivals)


def misfit_of_its_tail(draft: Draft, earlier: Thing, place: int) -> float:
    """As in "the one with Ward" and "the one without"."""
    if not (tail := _tail(draft, place)) or not draft.tokens[place].text.startswith("the "):
        return 0.0
    mentions = [k for k, party in draft.parties.items() if party is earlier]
    said = {_tail(draft, k) for k in mentions} | {(p.value, p.numbers) for k in mentions for p in draft.tokens[k].parts}
    return -2.0 if tail in said else 1.5


def _tail(draft: Draft, place: int) -> tuple[str, tuple[int, ...]] | None:
    link, word = draft.token(place + 1), draft.token(place + 2)
    if link.kind is Kind.NOT:
        return "not", ()
    is_a_fact = word.kind in (Kind.KEYWORD, Kind.STATE) or word.is_a(Kind.UNIT, "damage", "strength", "willpower")
    is_linked = link.text in ("with", "thats") or (link.kind is Kind.HELPER and place in draft.parties)
    return (word.value, word.numbers) if is_a_fact and is_linked else None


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
