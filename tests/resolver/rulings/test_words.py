import re
from string import Formatter

import pytest

from resolver.engine.trace import Assumed, Did, Gap, Option, Step, Why
from resolver.interactions.remarks import Denial, Remark, Upshot
from resolver.rulings.board import Offer
from resolver.rulings.facts import Fact
from resolver.rulings.words import FIELDS
from tests.resolver.invented import only, situation

KINDS = (Did, Why, Option, Assumed, Gap, Offer, Fact, Denial, Remark, Upshot)


def unknown_names(pattern):
    """In either case of each choice too, which words reach only when a step takes it."""
    for _, name, argument, _ in Formatter().parse(pattern):
        if name is not None:
            is_known = name[1:] in Step._fields if name.startswith("?") else name in FIELDS
            yield from [name] * (not is_known)
            yield from unknown_names(argument)


@pytest.mark.parametrize("kinds", KINDS)
def test_every_kind_of_step_has_a_pattern_that_can_be_worded(kinds):
    assert {kind.name: names for kind in kinds if (names := list(unknown_names(kind)))} == {}


def test_a_misspelt_field_is_noticed():
    assert list(unknown_names("{cards} {?so:{amont}|{?totl:x}}")) == ["amont", "?totl"]


def test_vanish_quotes_nothing_that_is_not_printed(judge, library):
    opp = {"play": ["Giant Cobra - Ghostly Serpent"]}
    steps = only(judge.resolve(situation([], [{"play": "Fire the Cannons!"}], opp=opp)))["steps"]
    [resolves] = [step for step in steps if "Vanish resolves" in step["text"]]
    assert "8.14.1" in resolves["rules"]
    assert re.findall("“(.*?)”", " ".join(step["text"] for step in steps)) == [library.card("Fire the Cannons!").text]
