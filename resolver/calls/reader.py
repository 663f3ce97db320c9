"""Reads a call in one of the ways that it can be read.

Each step works on one `Draft`, and asks `Forks` wherever it could go another way. The names and labels of the forks are
the ranker's features, so weights.json must be rebuilt when one of them changes.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from grammar.calls.tokens import Kind, Token
from resolver.calls import (
    asking,
    causes,
    coherence,
    idle_things,
    loose_facts,
    modes,
    ordering,
    ownership,
    prices,
    repeats,
    sides,
    tagging,
    things,
    timing,
    told_verbs,
    totals,
    unread_words,
    verbless,
    verbs,
)
from resolver.calls.draft import Draft
from resolver.calls.forks import Forks, Unfit
from resolver.calls.mood import Mood, mood_of
from resolver.engine.cards import Printed
from resolver.situations.question import Form, What

_PRINTED = ("inkable", "uninkable", "cost", "pays", "ink", "strength", "willpower", "lore", "legal")
_OPEN_QUESTIONS = ("what", "whats", "how", "why", "where", "explain", "define")
_COUNTING_QUESTIONS = ("how much", "how many", "how hard", "how big")
_OF_CONDUCT = ("infraction", "warning", "disqualif", "caution")
_SMALL_WORDS = (Kind.JOINT, Kind.HELPER, Kind.ASKS, Kind.DETERMINER, Kind.OWNER)


def read(meanings: Sequence[Sequence[Token]], cards: Mapping[str, Printed], forks: Forks) -> Draft:
    draft = Draft(tagging.parsed(meanings, forks, cards), cards, forks)
    picked, reached = modes.find(draft), totals.find(draft)
    mood = mood_of(draft)
    mood = mood._replace(focus=prices.bought(draft, mood.focus))
    units = verbs.units(draft, mood.focus)
    draft.used.update(place for place in (mood.focus, mood.rival) if place is not None)
    things.find(draft)
    ownership.find(draft)
    loose_facts.attach(draft)
    modes.record(draft, picked)
    totals.record(draft, reached)
    mood = prices.with_uses(draft, mood, units)
    timing.moments(draft)
    _read_the_verbs(draft, mood, units)
    idle_things.settle(draft)
    causes.weigh(draft)
    repeats.settle(draft)
    timing.turns(draft)
    ordering.settle(draft)
    repeats.narrow(draft)
    timing.leave_ready(draft)
    sides.settle(draft)
    coherence.weigh(draft)
    unread_words.find(draft)
    reading = draft.reading
    if not reading.is_whole or (reading.asked.form in (Form.LEGAL, Form.CHOOSABLE) and not reading.deeds):
        raise Unfit
    return draft


def _read_the_verbs(draft: Draft, mood: Mood, units: verbs.Units) -> None:
    """Turn actions come first, even the one that is asked about, for the rest to follow from. Payments come last."""
    told = [place for place in sorted(units) if place not in (mood.focus, mood.rival)]
    payments = [place for place in told if draft.tokens[place].value == What.PAYS]
    first = [place for place in told if verbs.is_turn_action(draft, place)]
    rest = [place for place in told if place not in (*first, *payments)]
    is_of_a_deed = mood.focus is not None and verbs.is_turn_action(draft, mood.focus)
    first += [place for place in rest if not is_of_a_deed or place < draft.question.places.start]
    for place in first:
        told_verbs.read(draft, verbs.at(draft, place, units[place], is_asked=False))
    verbless.read(draft)
    asking.read(draft, mood, units)
    for place in rest + payments:
        if place not in draft.used:
            told_verbs.read(draft, verbs.at(draft, place, units[place], is_asked=False))


def asks_for_a_verdict(meanings: Sequence[Sequence[Token]]) -> bool:
    """Not "what happens?" or "what does Ward do?", which have answers but no verdict."""
    parse = tagging.parsed(meanings, Forks())
    if parse.asked is None or _asks_what_is_printed(parse.tokens):
        return False
    if any(token.text.startswith(_OF_CONDUCT) for options in meanings for token in options):
        return False
    question = [parse.tokens[place] for place in parse.clauses[parse.asked].places]
    if any(token.text.startswith(_COUNTING_QUESTIONS) for token in question):
        return True
    # A "penalty" is also a word for less Strength, but not where it is all that is asked.
    if [token.text for token in question if token.kind not in _SMALL_WORDS] == ["penalty"]:
        return False
    if any(c.asks and c.sentence == parse.clauses[parse.asked].sentence for c in parse.clauses[: parse.asked]):
        return True
    names_a_card = any(token.kind is Kind.CARD for options in meanings for token in options)
    has_a_table = names_a_card or any(token.kind is Kind.UNIT and token.numbers for token in parse.tokens)
    words = [token for token in question if token.kind is not Kind.JOINT]
    if has_a_table and (any(map(_is_counted, question)) or [token.text for token in words[-1:]] == ["at"]):
        return True
    is_open = any(token.text.split()[0] in _OPEN_QUESTIONS for token in question if token.text)
    return not is_open and any(token.kind not in (Kind.THING, Kind.JOINT) for token in question)


def _is_counted(token: Token) -> bool:
    is_of_ink = token.kind is Kind.VERB and token.text.startswith(("pay", "cost"))
    return is_of_ink or token.kind is Kind.UNIT or token.text.endswith(" for") or token.is_a(Kind.VERB, What.SEEN)


def _asks_what_is_printed(tokens: Sequence[Token]) -> bool:
    """Questions such as "is it inkable?" and "what does it cost?" are look-ups."""
    said = [token for token in tokens if token.kind not in _SMALL_WORDS]
    cards = [token for token in said if token.parts and token.parts[-1].kind is Kind.CARD]
    rest = [token for token in said if token not in cards]
    return len(cards) == 1 and all(token.value in _PRINTED and not token.numbers for token in rest)
