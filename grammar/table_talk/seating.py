"""Who is who. The speaker is "me", and so is the first player where a judge tells of two other people."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from grammar.table_talk.nodes import rival
from grammar.table_talk.words import Token, Word, is_everyday, kind_of, split, verb_of

_OWNED = ("STATE", "ZONE", "TURN", "WHICH")
_VERBAL = ("HAVE", "BE", "PASS", "END", "THEN", "MODAL", "DO", "TRY")
_THIRD_PERSON = ("he", "him", "his")


def with_players_known(text: str, cards: Sequence[Token]) -> tuple[list[Word], dict[str, str]]:
    """The words, with the vocabulary's own in place of a player's letter or name; and the seat of each name."""
    words = split(text)
    if re.search(r"(?i)\bplayer [ab]\b", text):
        return _with_letters_spelt_out(words, text), {}
    free = {word for word in words if not any(card.start <= word.start < card.end for card in cards)}
    people = sorted(set(_people(words, free, text)), key=text.index)
    seats = ["opp"] if any(word.key in ("i", "my") for word in words[_first_action(words) :]) else ["me", "opp"]
    if not people or len(people) > len(seats):
        return words, {}
    seat_of = dict(zip(people, seats, strict=False))
    spelt = {
        name.casefold() + owning: {"me": "p1", "opp": "p2"}[seat] + owning
        for name, seat in seat_of.items()
        for owning in ("", "s")
    }
    found = [replace(word, key=spelt.get(word.key, word.key)) if word in free else word for word in words]
    return found, seat_of


def _first_action(words: list[Word]) -> int:
    """A judge may speak of themselves before the story starts."""
    return max(0, next((at for at, word in enumerate(words) if _is_a_players_verb(word.key)), 0) - 1)


def _people(words: list[Word], free: set[Word], text: str) -> list[str]:
    """Words with a capital and no other use, that do what only a player does or that own a card."""
    found = []
    for word, after in pairwise(words):
        name, owns = re.subn("['’]s$", "", text[word.start : word.end])
        known = is_everyday(name.casefold()) or kind_of(f"{word.key} {after.key}") != "UNKNOWN"
        if word in free and name.isalpha() and name.istitle() and not known:
            found += [name] * (
                after not in free or kind_of(after.key) in _OWNED if owns else _is_a_players_verb(after.key)
            )
    return found


def _is_a_players_verb(key: str) -> bool:
    return kind_of(key) in ("HAVE", "PASS", "END") or verb_of(key) in ("play", "ink", "shift")


def _with_letters_spelt_out(words: list[Word], text: str) -> list[Word]:
    """After "Player A", the letter alone is that player, unless it is the article."""
    found = list(words)
    for at, (before, word, after) in enumerate(zip(words, words[1:], [*words[2:], words[0]], strict=False), 1):
        verb = kind_of(after.key) in _VERBAL or verb_of(after.key)
        is_a = word.key == "a" and (verb or not after.key.isalnum()) and (text[word.start] == "A" or text.islower())
        is_its = word.key == "as" and word.end - word.start == len("A's")
        if before.key != "player" and (is_a or is_its or word.key in ("b", "bs")):
            found[at] = replace(word, key={"a": "p1", "b": "p2"}[word.key[0]] + word.key[1:])
    return found


def seated(tokens: list[Token]) -> list[Token]:
    """ "They" follows the player named last. "He" and "her" do too, but "her opponent" holds for one sentence."""
    onlooker = any(token.meaning == "first" and token.kind in ("PLAYER", "OWNER") for token in tokens)
    onlooker = onlooker and not any(token.key in ("i", "my") for token in tokens[_opening(tokens) :])
    found = []
    they = he = subject = "me" if onlooker else "opp"
    for token in tokens:
        if token.kind in ("PLAYER", "OWNER"):
            other = rival(they if token.key.startswith("their") else subject)
            seat = {"first": "me", "rival": other if onlooker else "me"}.get(token.meaning, token.meaning)
            seat = they if token.key in ("they", "their") else seat
            if onlooker and token.kind == "PLAYER" and seat in ("me", "opp"):
                they = he = seat
                subject = subject if re.search("opp|^they", token.key) else seat
            token = replace(token, meaning=seat)
        elif token.kind == "PRONOUN" and token.meaning in _THIRD_PERSON:
            token = replace(token, seat=he)
        elif token.kind == "STOP":
            he = subject
        found.append(token)
    return found


def _opening(tokens: list[Token]) -> int:
    """Where the story starts: at "the player", unless a card comes before that."""
    at = next(at for at, token in enumerate(tokens) if token.meaning == "first" and token.kind != "WHICH")
    return 0 if any(token.kind == "CARD" for token in tokens[:at]) else at
