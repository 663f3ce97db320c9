"""A claim that is in dispute is no fact."""

import pytest

from resolver.calls.words.hearsay import without_hearsay
from tests.resolver.calls.heard import named_in


def read(library, call):
    return " ".join(without_hearsay(call, named_in(library, call), frozenset()).text.split())


@pytest.mark.parametrize(
    ("call", "plain"),
    [
        ("I quest to 20. Dad says I must wait a turn. Do I win?", "I quest to 20. Do I win?"),
        ("Can I ink Smash? My niece thinks that actions never go there.", "Can I ink Smash?"),
        ("i played a 2/2, opp says no lore, i say yes lore. can it quest", "i played a 2/2, , . can it quest"),
        ("We disagree on whether it wears off. Is my 2/2 still damaged?", "Is my 2/2 still damaged?"),
        # The facts that only the claim tells.
        ("opp says my guy is wet so he can't quest. can my guy quest", "my guy is wet . can my guy quest"),
        ("opp says i can't because it has ward. can i smash his guy", "it has ward. can i smash his guy"),
        ("opp says his 2/5 guy shrugs it off. does smash kill it", "his 2/5 guy . does smash kill it"),
        (
            "She says Mr. Smee Loyal First Mate is too slow. Can he quest now?",
            "Mr. Smee Loyal First Mate . Can he quest now?",
        ),
        ("opp says ward stops it. can i smash his guy", "ward stops it. can i smash his guy"),
        ("opp says wet guys can't quest. can my guy quest", "wet guys can't quest. can my guy quest"),
        # The claim is the question.
        ("My 2/2 is wet. Mum says he can't sing. Can he?", "My 2/2 is wet. he can sing, right?"),
        ("I play Smash. Opp says he doesn't draw. Does he?", "I play Smash. he draw, right?"),
    ],
)
def test_a_claim_is_set_aside(library, call, plain):
    assert read(library, call) == plain


@pytest.mark.parametrize(
    "call",
    [
        "My 2/2 is wet and opp says he can't sing. Is he right?",
        "opp says my wet guy can't quest?",
        "opp says my wet guy can't quest",
        "My card says draw 2. Can I draw 3?",
        "Opp says he's stuck. Can he?",
        "Opp says I lose a lore. Does he?",
    ],
)
def test_a_claim_that_the_question_needs_stays(library, call):
    assert read(library, call) == call


def test_the_answer_says_what_was_set_aside(judge):
    answer = judge.ask("i play merlin goat. opp says it only counts on the way out. do i gain lore [reading 1]")
    assert answer["verdict"] == "yes"
    assert "“opp says it only counts on the way out” is taken as a view, and not as a fact." in answer["assumptions"]
