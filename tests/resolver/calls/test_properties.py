"""What must hold when one word of a call changes. Each property is tried on calls of the corpus that get a verdict."""

import json
import re
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random

import pytest
import yaml

from resolver.lookups.naming import Namer

CORPUS = Path(__file__).parents[2] / "cases" / "calls"
SAMPLE = 40
OTHER = {"my": "their", "their": "my", "me": "opp", "opp": "me", "yes": "no", "no": "yes"}
PAIRS = [("die", "survive"), ("dies", "survives"), ("legal", "illegal"), ("can", "can't")]
OPPOSITE = dict(PAIRS) | {second: first for first, second in PAIRS}
OWNER = re.compile(r"(?i)\b(my|their)\b")
DENIABLE = re.compile(
    r"(?i)\b(?:(?:is|are|was|am|i'm|he's|she's|it's) (?=exerted|ready|damaged|dry|at |in play)"
    r"|(?:do|does|did|is) (?:i|he|she|it|they) )"
)
# "Can't he?" asks what "can he?" does, so only a "can" that follows its subject has an opposite.
TURNABLE = re.compile(
    r"(?i)\b(?:dies?|survives?|(?:il)?legal|(?:(?<=\bi )|(?<=he )|(?<=\bit )|(?<=they ))can(?:'t)?)(?![\w'])"
)

# These are tried whatever the sample, for the kinds of fault that they once showed.
KEPT = {
    "number": "b2-008 b2-059 b2-082 b10-086 b19-020 b19-129",
    "keyword": "b12-127",
    "not": "b3-087 b12-111",
    "sides": "b2-093 b2-094",
}


@cache
def corpus():
    """By id, in a seeded order that a new batch doesn't upset."""
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    cases = [case for file in CORPUS.glob("*.yaml") for case in yaml.load(file.read_bytes(), loader)]
    return {case["id"]: case["ask"] for case in sorted(cases, key=lambda case: Random(case["id"]).random())}


@cache
def asked(judge, call):
    return judge.ask(call)


def named(judge, call):
    """Each name that fits one card, with that card."""
    found = (each for each in Namer(judge.library).mentions(call) if len(each.cards) == 1)
    return [(each, judge.library.card(each.cards[0])) for each in found]


def has_printed(card, keyword):
    return any(ability.text.startswith(keyword) for ability in card.abilities)


def after_a_character(words):
    """One that has the words printed on it, or already said of it, is no different for them."""

    def change(judge, call):
        if words.removeprefix("with ").lower() in call.lower():
            return None
        characters = [(each, card) for each, card in named(judge, call) if card.type == "character"]
        ends = [each.end for each, card in characters if not has_printed(card, words.removeprefix("with "))]
        ends = [end for end in ends if not call[end:].startswith(("'", "’"))]
        return f"{call[: ends[-1]]} {words}{call[ends[-1] :]}" if ends else None

    return change


def denied(judge, call):
    """A follow-up may leave the first question behind, and who picks a card also picks which it is not."""
    found = call.count("?") < 2 and not re.search(r"(?i)\bwho\b.*\bwhich\b", call) and DENIABLE.search(call)
    return found and f"{call[: found.end()]}not {call[found.end() :]}"


def owned(judge, call):
    return [card.full_name for each, card in named(judge, call) if re.search(r"(?i)\b(my|their) $", call[: each.start])]


def swapped(judge, call):
    """Beside "the player", "their" is no opposite of "my"."""
    return "player" not in call.lower() and owned(judge, call) and OWNER.sub(lambda word: OTHER[word[0].lower()], call)


def turned_round(judge, call):
    """The word must be in the last clause, which is the one that asks."""
    question = re.split(r"[.,;?] ", re.sub(r"(?i)\W*(right|correct)?\W*$", "", call))[-1]
    found = list(TURNABLE.finditer(question))
    if len(found) != 1 or re.search(r"(?i)\b(or|if|when|after|before)\b", question[: found[0].start()]):
        return None
    start = call.rindex(question)
    return call[: start + found[0].start()] + OPPOSITE[found[0][0].lower()] + call[start + found[0].end() :]


def is_noticed(judge, call, before, after):
    return any(before.get(key) != after.get(key) for key in ("situation", "verdict"))


def has_sides_swapped(judge, call, before, after):
    def sides(answer, card):
        players = answer["situation"]["players"]
        return {side for side in players if json.dumps(card) in json.dumps(players[side])}

    return all(sides(after, card) == {OTHER[side] for side in sides(before, card)} for card in owned(judge, call))


def is_opposite(judge, call, before, after):
    return after["verdict"] == OTHER.get(before["verdict"], before["verdict"])


PROPERTIES = {
    "number": (after_a_character("with 1 damage"), is_noticed),
    "keyword": (after_a_character("with Resist +2"), is_noticed),
    "not": (denied, is_noticed),
    "sides": (swapped, has_sides_swapped),
    "opposite": (turned_round, is_opposite),
}


def holds(judge, name, call):
    """To decline is always allowed."""
    change, check = PROPERTIES[name]
    after = asked(judge, change(judge, call))
    return after["status"] == "incomplete" or check(judge, call, asked(judge, call), after)


def sample(judge, name):
    change, _ = PROPERTIES[name]
    answers = ((key, asked(judge, call)) for key, call in corpus().items() if change(judge, call))
    keys = (key for key, answer in answers if answer["verdict"] is not None and "situation" in answer)
    return {key: corpus()[key] for key in islice(keys, SAMPLE)}


@pytest.mark.parametrize("name", PROPERTIES)
def test_a_changed_word_counts_or_the_call_is_declined(judge, name):
    change, _ = PROPERTIES[name]
    calls = sample(judge, name)
    failing = {key: change(judge, call) for key, call in calls.items() if not holds(judge, name, call)}
    assert failing == {}
    assert len(calls) == SAMPLE
    # Declining them all would prove nothing.
    assert any(asked(judge, change(judge, call))["verdict"] is not None for call in calls.values())


@pytest.mark.parametrize(("name", "key"), [(name, key) for name, keys in KEPT.items() for key in keys.split()])
def test_a_word_that_is_easily_lost_counts_or_the_call_is_declined(judge, name, key):
    assert holds(judge, name, corpus()[key])
