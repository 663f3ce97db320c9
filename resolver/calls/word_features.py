"""What a call's words tell the ranker. The weights are keyed by these strings: change one, and retrain."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from grammar.calls.tokens import Kind, Token, stem
from resolver.calls.readings.card_sense import echoes
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.reading import Reading, Thing
from resolver.engine.cards import Printed

# Putting deeds in order moves their places by multiples of this.
_SHIFT = 500


def of_a_reading(draft: Draft) -> list[str]:
    """How well the finished reading sits on the words, whichever forks led to it."""
    roles = _roles(draft.reading)
    return [*_of_the_question(draft, roles), *_of_the_verbs(draft), *_of_the_things(draft, roles)]


def _roles(reading: Reading) -> dict[Thing, str]:
    """In the question."""
    asked, deed = reading.asked, reading.asked.deed
    parts: list[tuple[object, str]] = []
    if deed:
        parts += [(deed.other, "other"), (deed.card, "doer"), *((each, "singer") for each in deed.singers or ())]
    for happening in filter(None, (asked.other, asked.about)):
        parts += [(happening.card, "card"), (happening.by, "by")]
    return {part: role for part, role in (*parts, (asked.chosen, "chosen")) if isinstance(part, Thing)}


def _where(draft: Draft, place: int) -> str:
    question = draft.question
    if place in question.places:
        return "in"
    is_apart = draft.parse.clause_at(place).sentence != question.sentence
    return ("before" if place < question.places.start else "after") + " apart" * is_apart


def _of_the_question(draft: Draft, roles: Mapping[Thing, str]) -> Iterator[str]:
    """A question is usually about the things that its own clause speaks of."""
    for thing in draft.reading.things:
        wheres = [_where(draft, place) for place, party in sorted(draft.parties.items()) if party is thing]
        if "in" in wheres:
            yield f"asks of {roles.get(thing)} {bool(thing.card)}"
        if thing in roles:
            yield f"{roles[thing]} is {'in' if 'in' in wheres else wheres[-1] if wheres else 'unsaid'}"


def _of_the_verbs(draft: Draft) -> Iterator[str]:
    reading, asked = draft.reading, draft.reading.asked
    deeds = {round(deed.place) % _SHIFT: deed for deed in reading.deeds}
    for place in draft.places(draft.everywhere, Kind.VERB):
        token, where = draft.tokens[place], _where(draft, place)
        yield f"verb {where} {place in deeds}"
        yield f"verb {token.value} {place in deeds} {where == 'in'}"
        if where == "in":
            yield f"asks with {token.value} {asked.form} {asked.about and asked.about.what}"
    for place, deed in deeds.items():
        yield f"deed {deed.verb} {draft.token(place).kind is Kind.VERB} {bool(deed.card and deed.card.card)}"
    yield f"deeds {' '.join(deed.verb for deed in reading.deeds[-2:])}"
    yield from (f"taken {happening.what} {asked.about is None}" for happening in reading.taken)


def _of_the_things(draft: Draft, roles: Mapping[Thing, str]) -> Iterator[str]:
    things, deeds = draft.reading.things, draft.reading.deeds
    acting = {part for d in deeds for part in (d.card, d.other, *(d.singers or ()), d.effect and d.effect.card)}
    aimed = {party for thing in things for party in thing.aims}
    for thing in things:
        part = "asked" if thing in roles else "acts" if thing in acting else "aimed" if thing in aimed else "idle"
        is_described = bool(thing.facts or thing.keywords or thing.classifications)
        yield f"thing {part} {bool(thing.card)} {thing.type} {is_described}"
        if thing.card:
            yield f"named {part} {thing.side} {thing.type}"
    words = (part for token in draft.tokens for part in (token, *token.parts))
    owners = {word.value for word in words if word.kind in (Kind.OWNER, Kind.PLAYER)} - {"his"}
    yield f"sides {len({thing.side for thing in things})} of {len(owners)}"


def of_a_call(words: list[list[Token]], cards: Mapping[str, Printed]) -> list[str]:
    """What speaks for declining it, however it is read."""
    known = frozenset().union(*map(echoes, cards.values()))
    doubts = ["doubt", f"doubt cards={min(len(cards), 3)}", f"doubt length={min(len(words) // 5, 5)}"]
    marks = [place for place, (token, *_) in enumerate(words) if token.text == "?"]
    doubts += [f"doubt questions={min(len(marks), 2)}", f"doubt goes on={bool(marks) and marks[0] < len(words) - 2}"]
    doubts += [f"doubt verbs={min(sum(token.kind is Kind.VERB for token, *_ in words), 5)}"]
    unknown = [token for token, *_ in words if token.kind is Kind.UNKNOWN]
    return doubts + [f"doubt unknown echo={stem(token.text) in known}" for token in unknown]
