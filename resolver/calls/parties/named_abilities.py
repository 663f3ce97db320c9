"""Which of a card's abilities a call means, by its story name or by a few words about it."""

from __future__ import annotations

import re

from grammar.calls.tokens import Kind, Token, stem
from grammar.cards import nodes as n
from resolver.calls.readings import card_sense
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Thing
from resolver.engine.cards import CardAbility

_ORDINALS = ("first", "second", "third")
# A description with one of these says what the card must have.
_TELLING = (Kind.KEYWORD, Kind.CLASSIFICATION, Kind.NOT)


def by_story_name(draft: Draft, story_name: Token) -> Thing:
    for thing in draft.reading.things:
        for ability in thing.card.abilities if thing.card else ():
            if ability.name == story_name.value:
                if thing.ability not in (None, ability):
                    # A thing has only one ability at work.
                    draft.reading.unread.append(story_name)
                thing.ability = ability
                return thing
    raise Unfit


def by_description(draft: Draft, place: int, token: Token) -> None:
    """Only a named card's text can be described: what a stand-in's does would have to be staged."""
    owner = draft.thing_at(place - 1)
    things = [thing for thing in ([owner] if owner else draft.reading.things) if thing.card]
    fits = [(_fit(token, rank, each), thing, each) for thing in things for rank, each in enumerate(_own(thing))]
    is_false = any(_is_false(draft, part) for part in token.parts)
    if not fits or is_false:
        draft.reading.unread.append(token)
        return
    most = max(fit for fit, _, _ in fits)
    best = [(thing, ability) for fit, thing, ability in fits if fit == most]
    if most and len(best) == 1 and len(_own(best[0][0])) > 1:
        best[0][0].ability = best[0][1]
    draft.forks.note(f"ability described={bool(most)}", 0.0 if most else 1.0)


def _own(thing: Thing) -> list[CardAbility]:
    return [each for each in thing.card.abilities if not isinstance(each.tree, n.Keyword)] if thing.card else []


def _fit(description: Token, rank: int, ability: CardAbility) -> int:
    if description.parts[0].text in _ORDINALS:
        return int(_ORDINALS.index(description.parts[0].text) == rank)
    printed = {stem(word) for word in re.findall(r"[a-z]+|\d+", f"{ability.name} {ability.paragraph}".casefold())}
    said = {stem(word) for word in re.findall(r"[a-z]{3,}", description.text)}
    said |= {str(abs(number)) for part in description.parts for number in part.numbers}
    senses = {part.value for part in description.parts if part.kind is Kind.VERB and not part.needs}
    return len(said & printed) + bool(senses & card_sense.does(ability.tree))


def _is_false(draft: Draft, part: Token) -> bool:
    if part.kind in _TELLING:
        return stem(part.value.casefold().split()[-1]) not in draft.echoes
    return any(abs(number) not in draft.echoes for number in part.numbers)
