"""Splits a call into its words, with the cards, story names and players that it names as single words."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from grammar.calls.tokens import Kind, Token, meanings, stem
from resolver.calls.words import players
from resolver.engine.cards import Printed
from rules_db.names import fold

_SUBJECTS = ("i", "we", "you", "he", "she", "they")


class Named(NamedTuple):
    start: int
    end: int
    card: Printed


def words_of(text: str, named: Sequence[Named], classifications: frozenset[str]) -> list[list[Token]]:
    """Once a card is named, any word of its name that means nothing else names it again."""
    names = _name_tokens(text, named)
    seated = [token for token in players.seating(text).tokens if not _is_within(token.start, token.end, names)]
    words = meanings(text, [*names, *seated], classifications)
    if len({token.value for token in seated}) > 1:
        words = list(map(players.either_way, words))
    for options in (options for options in words if options[0].kind is Kind.UNKNOWN and len(options[0].text) > 2):
        fits = {each.card.full_name for each in named if options[0].text in fold(each.card.full_name).split()}
        if len(fits) == 1:
            options[0] = options[0]._replace(kind=Kind.CARD, value=fits.pop())
    things = {fold(n.card.names[0]).split()[-1]: n.card for n in named if n.card.type in ("item", "location")}
    for before, options in pairwise(words):
        # "The block" is no verb, beside a card of that name.
        is_a_verb = all(token.kind in (Kind.VERB, Kind.NOT) for token in options)
        if is_a_verb and before[0].text == "the" and (card := things.get(options[0].text)):
            options[:] = [Token(Kind.CARD, card.full_name, options[0].text, options[0].start, options[0].end)]
    return _with_story_names(_with_singing(words, named), named)


def _with_singing(words: list[list[Token]], named: Sequence[Named]) -> list[list[Token]]:
    """To exert someone for a song is to sing it."""
    songs = {each.card.full_name for each in named if "Song" in each.card.classifications}
    tokens = [options[0] for options in words]

    def is_singing(verb: Token) -> bool:
        after = next((t for t in tokens if t.start >= verb.end and t.kind not in (Kind.DETERMINER, Kind.OWNER)), verb)
        return verb.is_a(Kind.VERB, "use") and verb.text.endswith(" for") and after.value in (*songs, "song")

    return [[t._replace(value="sing")] if is_singing(t) else each for t, each in zip(tokens, words, strict=True)]


def _with_story_names(words: list[list[Token]], named: Sequence[Named]) -> list[list[Token]]:
    """A story name of one word needs no capital if it means nothing else. One that stands as a verb is used."""
    abilities = (ability.name for each in named for ability in each.card.abilities if ability.name)
    stories = {stem(fold(name)): name for name in abilities}
    found: list[list[Token]] = []
    for place, options in enumerate(words):
        word = options[0]
        if word.kind is Kind.UNKNOWN and stem(word.text) in stories:
            word = word._replace(kind=Kind.ABILITY, value=stories[stem(word.text)], text="")
            options = [word]
        if word.is_a(Kind.ABILITY, *stories.values()) and not word.text and _is_a_verb(words, place):
            found.append([word._replace(kind=Kind.VERB, value="use", text="use", end=word.start)])
        found.append(options)
    return found


def _is_a_verb(words: list[list[Token]], place: int) -> bool:
    """As in "can I Zap with her" and "she zaps at him"."""
    before = [options[0] for options in words[:place] if options[0].kind is not Kind.FILLER][-1:]
    after = words[place + 1][0].text if words[place + 1 :] else ""
    return any(
        subject.text in _SUBJECTS or (subject.kind is Kind.CARD and after == "at" and not subject.ending)
        for subject in before
    )


def _name_tokens(text: str, named: Sequence[Named]) -> list[Token]:
    """The cards, and the story names of their abilities."""
    tokens = [Token(Kind.CARD, each.card.full_name, "", each.start, each.end) for each in named]
    for name in (ability.name for each in named for ability in each.card.abilities if ability.name):
        for start, end in _spans_of(name, text):
            if not _is_within(start, end, tokens):
                tokens.append(Token(Kind.ABILITY, name, "", start, end))
    return tokens


def _is_within(start: int, end: int, tokens: Sequence[Token]) -> bool:
    return any(token.start < end and start < token.end for token in tokens)


def _spans_of(story_name: str, text: str) -> list[tuple[int, int]]:
    """A name of one word may be an everyday word, so it counts only with its capital."""
    if " " not in story_name and story_name.title() not in text:
        return []
    pattern = r"\b" + r"\W*".join(map(re.escape, re.findall(r"[^\W_]+", story_name))) + r"\b"
    return [match.span() for match in re.finditer(pattern, text, re.IGNORECASE)]
