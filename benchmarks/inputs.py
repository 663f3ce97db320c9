"""What is measured on: the test cases, and boards made from the card pool."""

from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import yaml

from grammar.cards import nodes as n
from resolver import Judge

Situation = dict[str, Any]

CASES = Path(__file__).parents[1] / "tests" / "cases"

_PLAIN = "Stitch - New Dog"


@cache
def of_cases(field: str) -> list[Any]:
    """This field of each case that has it."""
    return [case[field] for case in _cases(CASES) if field in case]


def calls(count: int) -> list[str]:
    """A seeded sample of the corpus, answered or not."""
    return [case["ask"] for case in Random(0).sample(_cases(CASES / "calls"), count)]


def typed_names() -> list[str]:
    """Each keystroke of the names in the card pairs."""
    return sorted({name[:end].lower() for pair in of_cases("pair") for name in pair for end in range(1, len(name))})


def crowded(judge: Judge, cards: int) -> Situation:
    """One challenge among characters with static abilities, which must all be weighed but decide nothing."""
    kinds = {
        card.full_name: {n.kind_of(tree) for _, tree in judge.abilities(card)}
        for card in judge.library.cards()
        if card.type == "character"
    }
    crowd = [name for name in kinds if kinds[name] == {"static"}][: cards - 2]
    mine, theirs = [_PLAIN, *crowd[::2]], [{"card": _PLAIN, "exerted": True}, *crowd[1::2]]
    return {
        "players": {"me": {"play": mine}, "opp": {"play": theirs}},
        "actions": [{"challenge": _PLAIN, "target": _PLAIN}],
    }


def long_game(actions: int) -> Situation:
    """The players take turns to ink a card, quest and pass."""
    turn = [{"ink": "Flounder - Voice of Reason"}, {"quest": _PLAIN}, "end_turn"]
    return {"players": {name: {"play": [_PLAIN]} for name in ("me", "opp")}, "actions": (turn * actions)[:actions]}


@cache
def _cases(folder: Path) -> list[dict[str, Any]]:
    return [case for file in sorted(folder.glob("*.yaml")) for case in yaml.safe_load(file.read_bytes())]
