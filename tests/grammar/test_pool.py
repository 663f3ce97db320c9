"""The whole card pool: everything is understood, and nothing is dropped on the way to a tree."""

import pytest

from grammar import english
from grammar.tokens import tidy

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
        assert judge._texts.parse(english.render(trees)) == trees, english.render(trees)


def read(judge, card):
    return judge._texts.readings(card)


def test_of_deep_trouble_only_battleground_text_is_missing(judge):
    coverage = judge.coverage("Q1")
    if not coverage["cards"]:
        pytest.skip("needs card data with the Illumineer's Quest cards")
    assert [missing["reason"] for missing in coverage["missing"]] == ["battleground cards aren't in the card data"]
