"""A judge speaks of "the player" and "her controller". Then "they" and "their" can be that player."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from grammar.calls.tokens import Kind, Token
from resolver.calls.readings.forks import Forks
from resolver.scenes.scene import ME, OPP, SIDES

# The meaning of "her player" and "beside him". Once it has a side, the token `needs` this: a card of that side.
HOLDER = "holder"
_THE_PLAYER = ("player", "player's", "caster", "caster's")


def with_their_player(tokens: Sequence[Token], forks: Forks) -> Iterator[Token]:
    """A pronoun is only marked, since it may yet be a card."""
    met: list[str] = []
    holder = ""
    for place, token in enumerate(tokens):
        words = token.text.split() or [""]
        if token.value == HOLDER:
            holder = holder or _side_of_the_card(tokens, place, forks)
            token = token._replace(value=holder, needs=HOLDER)
            met += [] if token.is_trailing else [holder]
        elif "their" in words and ME in met:
            is_last = met[-1] == ME
            options = [(ME, ME, 0.0 if is_last else 1.5), (OPP, OPP, 2.0 - 1.5 * (OPP in met) if is_last else 0.0)]
            side = forks.pick("their", options, f"{is_last} {OPP in met}")
            token = token._replace(owner=side, value=side if token.kind is Kind.OWNER else token.value)
        elif token.is_a(Kind.PRONOUN, "they", "he") and met[-1:] == [ME]:
            token = token._replace(owner=ME)
        elif token.kind in (Kind.PLAYER, Kind.OWNER) and words[-1] in _THE_PLAYER and token.value != OPP:
            met.append(ME)
        elif token.is_a(Kind.PLAYER, OPP) or (token.is_a(Kind.OWNER, OPP) and words[-1] != "opposing"):
            met.append(OPP)
        yield token


def _side_of_the_card(tokens: Sequence[Token], place: int, forks: Forks) -> str:
    """A call that speaks of "the opponent" as well means someone else."""
    owners = [token.value for token in tokens[:place] if token.kind is Kind.OWNER and token.value in SIDES][-1:]
    has_opponent = any(token.is_a(Kind.PLAYER, OPP) for token in tokens)
    likely, doubt = (owners[0], 1.5) if owners else (ME, 3.0 if has_opponent else 0.8)
    return forks.pick("holder", [(side, side, doubt * (side != likely)) for side in SIDES], "".join(owners))
