"""Who is who. The speaker is "me", and so is the first player where a judge tells of two other people."""

import re
from dataclasses import replace

from grammar.table_talk.words import Token

_THIRD_PERSON = ("he", "him", "his")


def seated(tokens: list[Token]) -> list[Token]:
    """ "They" follows the player named last. "He" and "her" do too, but "her opponent" holds for one sentence."""
    onlooker = any(token.meaning == "first" and token.kind in ("PLAYER", "OWNER") for token in tokens)
    onlooker = onlooker and not any(token.key in ("i", "my") for token in tokens)
    found = []
    they = he = subject = "me" if onlooker else "opp"
    for token in tokens:
        if token.kind in ("PLAYER", "OWNER"):
            rival = _rival(they if token.key.startswith("their") else subject)
            seat = {"first": "me", "rival": rival if onlooker else "me"}.get(token.meaning, token.meaning)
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


def _rival(seat: str) -> str:
    return "opp" if seat == "me" else "me"
