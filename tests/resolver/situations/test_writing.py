"""A situation that is written and read again is the same situation."""

import json
from dataclasses import fields, is_dataclass

import pytest

from resolver.engine.cards import Printed
from resolver.engine.variants import Quest
from resolver.situations import reading, writing
from resolver.situations.card_texts import NotUnderstood
from tests.claims import situation_cases

STITCH, FLOUNDER = "Stitch - New Dog", "Flounder - Voice of Reason"


def read(judge, data):
    return reading.read(data, judge.library, judge._texts)


def contents(value):
    """Entries, seats and printed cards are equal only to themselves, so they are compared by what they hold."""
    if isinstance(value, Quest):
        return value.villain, value.returns_banished, [value.draws(lore) for lore in range(value.lore_to_win)]
    if isinstance(value, Printed):
        facts = [getattr(value, each.name) for each in fields(value) if each.name != "abilities"]
        return facts, [(ability.name, ability.tree) for ability in value.abilities]
    if is_dataclass(value):
        return {each.name: contents(getattr(value, each.name)) for each in fields(value)}
    if isinstance(value, dict):
        # A card of the situation's own is written in full, however little of it was given.
        return [contents(key if isinstance(key, Printed) else (key, each)) for key, each in value.items()]
    return list(map(contents, value)) if isinstance(value, list | tuple) else value


@pytest.mark.parametrize("case", situation_cases(), ids=lambda case: case["id"])
def test_every_case_is_read_back(judge, case):
    try:
        situation = read(judge, case["situation"])
    except NotUnderstood:
        assert case["may_decline"]
        return
    written = json.loads(json.dumps(writing.situation(situation)))
    assert contents(read(judge, written)) == contents(situation)


def test_every_key_is_written_as_it_was_given(judge):
    under = [2, FLOUNDER, {"card": STITCH, "facedown": True}]
    dog = {"card": STITCH, "id": "dog", "damage": 1, "exerted": True, "drying": False, "at": "home", "under": under}
    me = {"lore": 0, "ink": 2, "exerted_ink": 1, "ink_drops": 1, "hand": 3, "deck": [1, "Smash", 5], "discard": 0}
    decisions = [
        {"for": "dog", "may": False, "ability": "WOOF"},
        {"for": "me", "pick": [None, "dog"], "chance": True},
        {"for": "dog", "resolve": "next", "nth": 2},
    ]
    data = {
        "format": "quest",
        "difficulty": "hard",
        "active": "me",
        "turn": 3,
        "seed": 0,
        "players": {"me": me | {"play": [dog, {"card": "Pride Lands - Pride Rock", "id": "home"}]}, "ursula": {}},
        "actions": [
            {"play": "Dragon Fire", "sung_by": ["dog"], "drops": 1, "by": "me", "choose": ["dog"]},
            {"move": "dog", "to": "home", "decisions": decisions},
            {"end_turn": True},
        ],
    }
    assert writing.situation(read(judge, data)) == data


def test_an_erratum_that_takes_something_away_is_kept(judge):
    erratum = {"name": "Dragon Fire", "text": "", "inkable": True}
    situation = read(judge, {"cards": [erratum], "players": {"me": {}, "opp": {}}})
    [card] = read(judge, writing.situation(situation)).cards
    assert (card.abilities, card.inkable) == ((), True)
