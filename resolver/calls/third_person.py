"""A judge speaks of "the player", and then "they" and "their" can be that player and not the opponent."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from grammar.calls.tokens import Kind, Token
from resolver.calls.forks import Forks
from resolver.scenes.scene import ME, OPP

_THE_PLAYER = ("player", "player's", "caster", "caster's", "controller", "controller's")


def with_their_player(tokens: Sequence[Token], forks: Forks) -> Iterator[Token]:
    """A pronoun is only marked, since it may yet be a card."""
    met: list[str] = []
    for token in tokens:
        words = token.text.split() or [""]
        if "their" in words and ME in met:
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
