"""A situation's `format` and `difficulty`, as what they change in the rules of play."""

from dataclasses import fields, replace
from functools import partial

from resolver.engine.trace import Assumed, Step, step
from resolver.engine.variants import USUAL, Quest, Variant
from resolver.situations.fields import Field, keyed, suggestion
from rules_db.errors import JudgeError
from rules_db.formats import DIFFICULTIES, URSULA_LORE_TO_WIN, format_named, ursula_draws

_VILLAIN = "ursula"
_MAX_TEAM = 4


def read(given: dict[str, Field], players: list[str]) -> tuple[Variant, list[Step]]:
    """The variant, and what was assumed to make it."""
    if given.keys().isdisjoint(("format", "difficulty")):
        return USUAL, []
    try:
        rules = format_named(given["format"].text() if "format" in given else "constructed")
    except JudgeError as error:
        given["format"].fail(error.message)
    variant = Variant(**{each.name: getattr(rules, each.name) for each in fields(Variant) if each.name != "quest"})
    if rules.teams:
        return replace(variant, quest=_quest(given, players)), _assumed(given, players)
    if "difficulty" in given:
        given["difficulty"].fail("only `format: quest` has a difficulty.")
    return variant, []


def _quest(given: dict[str, Field], players: list[str]) -> Quest:
    difficulty = keyed(given["difficulty"].text()) if "difficulty" in given else "normal"
    if difficulty not in DIFFICULTIES:
        given["difficulty"].fail(f"unknown difficulty. {suggestion(difficulty, DIFFICULTIES)}")
    if len(players) - 1 > _MAX_TEAM:
        given["players"].fail(f"a team has at most {_MAX_TEAM} players.")
    draws = partial(ursula_draws, difficulty, len(players) - 1)
    return Quest(_villain(players), URSULA_LORE_TO_WIN, draws, returns_banished=difficulty == "extreme")


def _villain(players: list[str]) -> str:
    return next((name for name in players if name.lower() == _VILLAIN), players[-1])


def _assumed(given: dict[str, Field], players: list[str]) -> list[Step]:
    assumed = {
        step(Assumed.QUEST_RULES): True,
        step(Assumed.VILLAIN, word=players[-1]): _villain(players).lower() != _VILLAIN,
        step(Assumed.DIFFICULTY): "difficulty" not in given,
    }
    return [assumption for assumption, applies in assumed.items() if applies]
