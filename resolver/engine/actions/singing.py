"""Singing a song (CR 5.4.4, 8.11, 8.12)."""

from __future__ import annotations

from collections.abc import Sequence

from grammar.cards import nodes as n
from resolver.engine import values
from resolver.engine.actions.limits import require_allowed
from resolver.engine.cards import Card
from resolver.engine.game import Game
from resolver.engine.narration import names
from resolver.engine.replacements import forbidding
from resolver.engine.rules import Rule
from resolver.engine.stops import Illegal


def check(game: Game, song: Card, singers: Sequence[Card]) -> None:
    if not song.is_a("song"):
        raise Illegal(f"{song} isn't a song, so it can't be sung.", Rule.SING)
    together = is_together(game, song, singers)
    if len(singers) > 1 and not together:
        raise Illegal(
            f"{song} doesn't have Sing Together, so only one character can sing it.", Rule.SING, Rule.SING_TOGETHER
        )
    for singer in singers:
        _check_singer(game, song, singer, together)
    needed, total = _needed(game, song, singers), sum(_voice(game, singer) for singer in singers)
    if total < needed:
        counts = "counts" if len(singers) == 1 else "together count"
        raise Illegal(
            f"{song} needs cost {needed} to sing, and {names(singers)} {counts} as only {total}.",
            *rules(game, song, singers),
        )


def is_together(game: Game, song: Card, singers: Sequence[Card]) -> bool:
    together = values.values(game, song).keywords.get("Sing Together")
    return bool(together) and (len(singers) > 1 or _voice(game, singers[0]) >= (together or 0))


def working(game: Game, song: Card, singers: Sequence[Card]) -> str:
    voices = " + ".join(str(_voice(game, singer)) for singer in singers)
    return f"cost {voices} against the {_needed(game, song, singers)} needed"


def rules(game: Game, song: Card, singers: Sequence[Card]) -> list[Rule]:
    reasons = {
        Rule.SING: True,
        Rule.SING_TOGETHER: values.has(game, song, "Sing Together"),
        Rule.SINGER: any(values.has(game, singer, "Singer") for singer in singers),
        Rule.SINGER_BONUS: any(values.modifiers(game, singer, n.SingsAs) for singer in singers),
        Rule.RECKLESS_EXERT: any(values.has(game, singer, "Reckless") for singer in singers),
        Rule.ADVENTUROUS_EXERT: any(values.has(game, singer, "Adventurous") for singer in singers),
    }
    return [rule for rule, applies in reasons.items() if applies]


def _check_singer(game: Game, song: Card, singer: Card, together: bool) -> None:
    lent = together and not singer.owner.opposes(song.owner)
    if not singer.in_play or not (lent or singer.owner is song.owner) or not singer.is_a("character"):
        raise Illegal(f"Only a player's own character in play can sing, and {singer} isn't one.", Rule.SING)
    if singer.exerted:
        raise Illegal(
            f"{singer} is exerted, so it can't sing.", Rule.SING, Rule.EXERTED, *[Rule.SING_TOGETHER] * together
        )
    if singer.drying:
        rush = values.has(game, singer, "Rush")
        reason = f"{singer} is still drying, so it can't exert to sing." + " Rush only lets it challenge." * rush
        raise Illegal(reason, Rule.DRYING, Rule.SING, *[Rule.RUSH] * rush, *[Rule.SHIFT_DRY] * singer.played.shifted)
    alone = [] if together else forbidding(game, singer, "sing alone")
    require_allowed([*forbidding(game, singer, "sing"), *alone], f"{singer} can't sing {song}", Rule.SING)


def _needed(game: Game, song: Card, singers: Sequence[Card]) -> int:
    return (
        values.values(game, song).keywords["Sing Together"] if is_together(game, song, singers) else song.printed.cost
    )


def _voice(game: Game, singer: Card) -> int:
    """The cost that a character counts as when it sings."""
    base = max(singer.printed.cost, values.values(game, singer).keywords.get("Singer", 0))
    return base + sum(trait.more for trait, _ in values.modifiers(game, singer, n.SingsAs))
