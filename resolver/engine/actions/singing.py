"""Singing a song (CR 5.4.4, 8.11, 8.12)."""

from __future__ import annotations

from collections.abc import Sequence

from grammar.cards import nodes as n
from grammar.cards.nodes import Verb
from resolver.engine import values
from resolver.engine.actions.limits import require_allowed
from resolver.engine.cards import Card
from resolver.engine.game import Game
from resolver.engine.replacements import forbidding
from resolver.engine.rules import Rule
from resolver.engine.stops import Illegal
from resolver.engine.trace import Did, Step, Why, step


def check(game: Game, song: Card, singers: Sequence[Card]) -> None:
    if not song.is_a("song"):
        raise Illegal(Why.NOT_A_SONG, Rule.SING, cards=[song])
    together = is_together(game, song, singers)
    if len(singers) > 1 and not together:
        raise Illegal(Why.NO_SING_TOGETHER, Rule.SING, Rule.SING_TOGETHER, cards=[song])
    for singer in singers:
        _check_singer(game, song, singer, together)
    needed, total = _needed(game, song, singers), sum(voice(game, singer) for singer in singers)
    if total < needed:
        rules, several = _rules(game, song, singers), len(singers) > 1
        raise Illegal(Why.VOICE_TOO_LOW, *rules, cards=[song], others=singers, amount=total, total=needed, so=several)


def is_together(game: Game, song: Card, singers: Sequence[Card]) -> bool:
    together = values.values(game, song).keywords.get("Sing Together")
    return bool(together) and (len(singers) > 1 or voice(game, singers[0]) >= (together or 0))


def as_step(game: Game, song: Card, singers: Sequence[Card]) -> Step:
    voices = [step(Did.SINGS_AS, cards=[singer], amount=voice(game, singer)) for singer in singers]
    rules, needed = _rules(game, song, singers), _needed(game, song, singers)
    return step(Did.SINGS, *rules, player=song.owner, cards=[song], others=singers, parts=voices, total=needed)


def _rules(game: Game, song: Card, singers: Sequence[Card]) -> list[Rule]:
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
    game.budget.spend(10)
    lent = together and not singer.owner.opposes(song.owner)
    if not singer.in_play or not (lent or singer.owner is song.owner) or not singer.is_a("character"):
        raise Illegal(Why.SINGER_NOT_OWN, Rule.SING, cards=[singer])
    if singer.exerted:
        raise Illegal(
            Why.EXERTED, Rule.SING, Rule.EXERTED, *[Rule.SING_TOGETHER] * together, cards=[singer], word=Verb.SING
        )
    if singer.drying:
        rush = values.has(game, singer, "Rush")
        rules = Rule.DRYING, Rule.SING, *[Rule.RUSH] * rush, *[Rule.SHIFT_DRY] * singer.played.shifted
        raise Illegal(Why.DRYING_CANT_SING, *rules, cards=[singer], so=rush)
    alone = [] if together else forbidding(game, singer, Verb.SING_ALONE)
    require_allowed([*forbidding(game, singer, Verb.SING), *alone], singer, Verb.SING, song, Rule.SING)


def _needed(game: Game, song: Card, singers: Sequence[Card]) -> int:
    return (
        values.values(game, song).keywords["Sing Together"] if is_together(game, song, singers) else song.printed.cost
    )


def voice(game: Game, singer: Card) -> int:
    """The cost that a character counts as when it sings."""
    base = max(singer.printed.cost, values.values(game, singer).keywords.get("Singer", 0))
    return base + sum(trait.more for trait, _ in values.modifiers(game, singer, n.SingsAs))
