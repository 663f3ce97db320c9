"""Picks one meaning for each word of a call."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from grammar.calls.clauses import Parse, parse
from grammar.calls.descriptions import with_abilities
from grammar.calls.tokens import Kind, Token, stem
from resolver.calls.readings.draft import EDGE
from resolver.calls.readings.forks import Forks
from resolver.calls.words.contraries import without_the_contrary
from resolver.calls.words.paraphrases import without_paraphrases
from resolver.calls.words.third_person import with_their_player
from resolver.calls.words.word_costs import Neighbours, guess, neighbours
from resolver.engine.cards import Printed

# These are small talk, except beside certain words.
_SOMETIMES = ("bound", "degree", "whole", "jointly")
_CLAUSE_ENDS = ("stop", "comma", "if", "because", "what_if")
# A meaning this much dearer than a word's cheapest isn't offered.
_RULED_OUT = 2.8
_cached_parse = lru_cache(500)(parse)


class _Fork(NamedTuple):
    name: str
    options: list[tuple[str, Token, float]]
    context: tuple[str, ...]


class _Call(NamedTuple):
    """What is the same for all the readings of a call."""

    meanings: Sequence[Sequence[Token]]
    # By the options that were taken at the forks before it.
    forks: dict[tuple[int, ...], _Fork]


def parsed(meanings: Sequence[Sequence[Token]], forks: Forks, cards: Mapping[str, Printed] | None = None) -> Parse:
    call = _call(tuple(map(tuple, meanings)))
    tagged: list[Token] = []
    way: tuple[int, ...] = ()
    for options in call.meanings:
        if len(options) == 1 and not options[0].needs and options[0].value not in _SOMETIMES:
            tagged.append(options[0])
            continue
        fork = call.forks.get(way) or call.forks.setdefault(way, _fork(call.meanings, tagged))
        tagged.append(forks.pick(fork.name, fork.options, *fork.context))
        way += ([token for _, token, _ in fork.options].index(tagged[-1]),)
    said = without_paraphrases(without_the_contrary(tagged, cards or {}), cards or {}, forks)
    return _cached_parse(tuple(with_their_player(said, forks)))


@lru_cache(16)
def _call(meanings: tuple[tuple[Token, ...], ...]) -> _Call:
    return _Call(with_abilities(meanings), {})


def _fork(meanings: Sequence[Sequence[Token]], tagged: list[Token]) -> _Fork:
    """For the next word."""
    place = len(tagged)
    word, near = meanings[place][0], neighbours(tagged, meanings[place + 1 :])
    if sometimes := next((token for token in meanings[place] if token.is_a(Kind.BEYOND, *_SOMETIMES)), None):
        meant = sometimes if _changes_the_sense(sometimes, near, meanings) else sometimes._replace(kind=Kind.FILLER)
        options = [(_label(meant), meant, 0.0)]
    else:
        options = [(_label(token), token, guess(token, near) + cost) for token, cost in _possible(meanings, place)]
    least = min(cost for _, _, cost in options)
    before, after = (None if token is EDGE else token for token in (near.before, near.after))
    context = f"<{before and before.kind}", f">{after and after.kind}", f"<{before and before.value}"
    name = stem(word.text.split()[0]) if word.text else ""
    return _Fork(name, [option for option in options if option[2] < least + _RULED_OUT], context)


def _label(token: Token) -> str:
    return f"{token.kind} {token.value}{'+' * bool(token.needs)}{'<' * token.to_subject}"


def _changes_the_sense(word: Token, near: Neighbours, meanings: Sequence[Sequence[Token]]) -> bool:
    """As in "deal at least 2", "heal it fully", "take full damage" and "attack together"."""
    match word.value:
        case "bound":
            return bool(near.after.numbers) and near.before.kind not in (Kind.HELPER, Kind.PREPOSITION, Kind.JOINT)
        case "degree":
            return Kind.STATE not in near.next_kinds and near.after.kind not in (Kind.EMPTY, Kind.TAG, Kind.MODAL)
        case "whole":
            return near.after.text in ("damage", "dmg")
    return any(options[0].is_a(Kind.VERB, "challenge") for options in meanings)


def _possible(meanings: Sequence[Sequence[Token]], place: int) -> list[tuple[Token, float]]:
    """A meaning that needs a unit must find one in its own clause, and is dearer if that is unlikely or far."""
    marks = [k for k, options in enumerate(meanings) if options[0].is_a(Kind.JOINT, *_CLAUSE_ENDS)]
    start = max((k for k in marks if k < place), default=0)
    end = min((k for k in marks if k > place), default=len(meanings))
    word, costs = meanings[place][0], {"": 0.0}
    for k in (k for k in range(start, end) if k != place):
        is_far = any(each[0].is_a(Kind.JOINT, "and", "then") for each in meanings[min(k, place) : max(k, place)])
        for token in meanings[k]:
            unit = token.value if token.kind is Kind.UNIT else token.kind.value
            costs[unit] = min(costs.get(unit, _RULED_OUT), 1.0 * token.unlikely + 1.5 * is_far)
    fitting = [(token, costs[token.needs]) for token in meanings[place] if token.needs in costs]
    return fitting or [(word._replace(kind=Kind.UNKNOWN, value=word.text, needs=""), 0.0)]
