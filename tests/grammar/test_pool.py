"""The whole card pool: everything is understood, and nothing is dropped on the way to a tree."""

import pytest

from grammar.cards import nodes as n
from grammar.cards import wording
from grammar.cards.tokens import tidy
from resolver import JudgeError

SHARES = 8


def test_every_card_is_understood(judge):
    coverage = judge.coverage()
    assert coverage["missing"] == []
    assert coverage["understood"] == coverage["cards"] > 2000


@pytest.mark.parametrize("share", range(SHARES))
def test_each_text_has_one_tree_which_survives_being_put_into_english(judge, share):
    cards = judge.library.cards(quest=True)
    readings = {tidy(reading.source.text): reading for card in cards[share::SHARES] for reading in read(judge, card)}
    understood = [reading.trees for reading in readings.values() if reading.trees]
    assert len(understood) > 200
    for trees in understood:
        assert judge._texts.parse(wording.render(trees)) == trees, wording.render(trees)


def read(judge, card):
    return judge._texts.readings(card)


def test_of_deep_trouble_only_battleground_text_is_missing(judge):
    coverage = judge.coverage("Q1")
    assert [missing["reason"] for missing in coverage["missing"]] == ["battleground cards aren't in the card data"]


def test_a_set_that_does_not_exist_is_an_error(judge):
    with pytest.raises(JudgeError, match='no set "99"'):
        judge.coverage("99")


def test_what_an_effect_gives_for_a_time_says_how_long(judge):
    """A bonus with no end is nearly always a duration that was dropped."""
    trees = [
        tree for card in judge.library.cards() for _, tree in judge.abilities(card) if not isinstance(tree, n.Static)
    ]
    bonuses = [effect for tree in trees for effect in n.find(tree, n.Continuous) if n.find(effect, n.Gets)]
    assert len(bonuses) > 100
    assert [effect for effect in bonuses if not effect.duration] == []


def test_every_verb_is_a_member_of_the_enum(judge):
    """A string would be equal to one, but the engine compares verbs by identity."""
    trees = [tree for card in judge.library.cards() for _, tree in judge.abilities(card)]
    assert {type(node.verb) for tree in trees for node in n.walk(tree) if hasattr(node, "verb")} == {n.Verb}
