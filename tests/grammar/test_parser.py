"""The card language, on invented text."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grammar.cards import nodes as n
from grammar.cards import wording
from grammar.cards.errors import Unparsed
from grammar.cards.parser import MAX_WORDS, parse
from grammar.cards.tokens import Vocabulary

WORDS = Vocabulary({"Mr. Quill", "Ring the Bell!"}, {"Pirate", "Seven Dwarfs"})


def tree(text):
    [ability] = parse(text, WORDS)
    return ability


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Resist +2 (Damage dealt to this character is reduced by 2.)", "keyword"),
        ("Pirate Shift 3 ⬡", "keyword"),
        ("Whenever you draw a card, gain 7 lore.", "triggered"),
        ("⟳, 9 ⬡ — Draw 4 cards.", "activated"),
        ("Your other Pirate characters get +7 ¤.", "static"),
        ("If this character would be banished, return this card to your hand instead.", "replacement"),
        ("Exert chosen item.", "effect"),
    ],
)
def test_the_kind_of_ability_comes_from_its_text(text, kind):
    assert n.kind_of(tree(text)) == kind


def test_a_selector_keeps_every_qualifier():
    cards = tree("Banish another chosen opposing damaged Pirate character with cost 3 or less.").effect.cards
    assert (cards.pick, cards.count) == ("chosen", 1)
    kinds = {n.Other, n.Whose, n.InState, n.Classified, n.OfType, n.Valued}
    assert set(map(type, cards.filters)) == kinds
    assert n.Valued("cost", n.Bound("<=", 3)) in cards.filters


@pytest.mark.parametrize(
    "trigger", ["When this location is banished", "At the end of your turn", "Whenever an opponent plays a song"]
)
@pytest.mark.parametrize(
    "effect",
    [
        "each opponent loses 1 lore for each item you have in play",
        "you may pay 2 ⬡ to ready chosen Seven Dwarfs character",
        "if you have no cards in your hand, draw 3 cards",
    ],
)
def test_triggers_and_effects_combine_freely(trigger, effect):
    trees = parse(f"{trigger}, {effect}.", WORDS)
    assert isinstance(trees[0], n.Triggered)
    assert parse(wording.render(trees), WORDS) == trees


def test_a_pronoun_points_at_the_phrase_before_it():
    exert, lasting = tree("Exert chosen character. They get -7 ¤ this turn.").effect.parts
    assert lasting.subject.to == exert.cards.label != 0


@pytest.mark.parametrize("name", ["Mr. Quill", "Ring the Bell!", "Brand New Person"])
def test_a_name_is_one_token(name):
    assert n.find(tree(f"Your characters named {name} gain Ward."), n.Named) == [n.Named((name,))]


def test_a_new_classification_is_known_by_its_capital():
    assert n.find(tree("Your Lighthouse characters gain Rush."), n.Classified) == [n.Classified(("Lighthouse",))]


def test_curly_and_straight_marks_read_alike():
    assert tree("This character can’t quest.") == tree("This character can't quest")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Teleport chosen character.", "“teleport” is unknown"),
        ("Draw chosen lore the.", "can't be read from"),
        ("Banish that item.", "which item"),
        ("Draw a card. " * MAX_WORDS, "words long"),
    ],
)
def test_text_that_is_not_understood_says_why(text, reason):
    with pytest.raises(Unparsed, match=reason):
        parse(text, WORDS)


PIECES = ["draw a card", "chosen character", "you may", "banish", "them", "if you do", "whenever this character quests"]
PIECES += ["gets +1 ¤", "this turn", "for each", "or", "and", "to", ",", ".", "“", "”", "•", "⟳", "—", "named", "2"]


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.one_of(st.text(max_size=60), st.lists(st.sampled_from(PIECES), max_size=9).map(" ".join)))
def test_any_text_parses_or_is_refused(text):
    try:
        trees = parse(text, WORDS)
    except Unparsed as refusal:
        assert str(refusal)
    else:
        assert all(map(wording.ability, trees))


def test_a_ready_step_to_come_is_not_dropped_from_a_list_of_traits():
    assert tree("The next character you play this turn can't ready.")
    with pytest.raises(Unparsed):
        tree("The next character you play this turn can't ready at the start of their next turn.")
