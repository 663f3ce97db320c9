"""Which of a card's options is said to be picked: "I pick the 3 damage mode"."""

from __future__ import annotations

from grammar.calls.tokens import Kind, Token
from grammar.cards import nodes as n
from resolver.calls.readings import abilities, card_sense
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.verbs import COUNTED_IN, Sense
from resolver.engine.cards import Printed
from resolver.situations.question import What

_ORDINALS = ("first", "second", "third")
_DESCRIBING = (Kind.UNIT, Kind.VERB, Kind.KEYWORD, Kind.ABILITY, Kind.DETERMINER, Kind.PREPOSITION)


def find(draft: Draft) -> dict[Printed, tuple[int, int]]:
    """By card: the place of the verb, and the option counted from 1. Uses up the words that say so."""
    found = {}
    for place in draft.places(draft.everywhere, Kind.VERB, Sense.CHOOSE):
        words = _description(draft, place)
        for card in draft.cards.values() if words and not draft.is_in_question(place) else ():
            if mode := _mode(card, [draft.tokens[k] for k in words]):
                found[card] = place, mode
                draft.used.update([place, *words])
    return found


def record(draft: Draft, picked: dict[Printed, tuple[int, int]]) -> None:
    for thing in draft.reading.things:
        if thing.card and thing.card in picked:
            place, thing.facts["mode"] = picked[thing.card]
            thing.side, draft.vouched[thing] = thing.side or draft.speaker(place), Sense.CHOOSE
            abilities.set_off(draft, thing, min(place, thing.place))


def _description(draft: Draft, verb: int) -> list[int]:
    """The words after the verb, unless they start with a card that is picked."""
    words: list[int] = []
    for place in range(verb + 1, draft.clause(verb).stop):
        token = draft.tokens[place]
        is_of_all = any(part.value == "all" for part in token.parts)
        if token.kind not in _DESCRIBING and not is_of_all and token.text not in _ORDINALS:
            break
        words.append(place)
    return words


def _mode(card: Printed, words: list[Token]) -> int:
    offers = [each for ability in card.abilities for each in n.find(ability.tree, n.Modes) if each.count == 1]
    if not offers:
        return 0
    said = [word for token in words for word in token.text.split()]
    if rank := next((k for k, word in enumerate(_ORDINALS[: len(offers[0].modes)], 1) if word in said), 0):
        return rank
    parts = [part for token in words for part in token.parts or (token,)]
    fitting = [k for k, mode in enumerate(offers[0].modes, 1) if all(_is_true_of(mode, part) for part in parts)]
    return fitting[0] if len(fitting) == 1 else 0


def _is_true_of(mode: n.Effect, word: Token) -> bool:
    values = [value for node in n.walk(mode) for value in vars(node).values() if isinstance(value, int | str)]
    if word.kind is Kind.UNIT:
        whats = (What.MODIFIED,) if word.value == "bonus" else COUNTED_IN.get(word.value, ())
        is_counted = not whats or not card_sense.does(mode).isdisjoint(whats)
        return is_counted and (word.number is None or abs(word.number) in values)
    if word.kind is Kind.VERB:
        return word.value in card_sense.does(mode)
    return word.kind is not Kind.KEYWORD or word.value in values
