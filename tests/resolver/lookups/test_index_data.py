from itertools import product

import pytest

from resolver.lookups.index.beliefs import beliefs
from resolver.lookups.index.vocabulary import read_data, stem, vocabulary
from rules_db import digest

CUES = read_data("cues")
POLICY = read_data("policy")


def test_cues_and_beliefs_point_at_real_rules():
    numbers = {passage.ref for passage in digest.read_digest().passages}
    assert set(CUES["cr"]) <= numbers
    assert {rule for belief in beliefs() for rule in belief.rules} <= numbers
    assert all(set(CUES[doc]) <= set(POLICY[doc]["sections"]) for doc in POLICY)


def test_every_section_of_the_rules_has_cues():
    sections = {each.ref for each in digest.read_digest().passages if each.doc == "cr" and each.ref.count(".") == 1}
    assert sections == {".".join(number.split(".")[:2]) for number in CUES["cr"]}


def test_no_cue_is_all_filler():
    """Such a cue would fit every question."""
    rows = [row for doc in CUES.values() for row in doc.values()]
    assert [row for row in rows if frozenset() in vocabulary().cues(row)] == []


def test_no_players_word_has_two_meanings():
    said = [word.strip() for row in read_data("vocabulary")["synonyms"].values() for word in row.split(",")]
    assert sorted({word for word in said if said.count(word) > 1}) == []


@pytest.mark.parametrize("doc", POLICY)
def test_the_policy_digest_follows_the_official_sections(official, doc):
    theirs = {section.ref: section.title for section in official.passages(doc) if section.text}
    assert {ref: title for ref, (title, _) in POLICY[doc]["sections"].items()} == theirs


@pytest.mark.parametrize(
    "forms", ["move moves moved moving", "tap taps tapped", "ready readies readied", "sing sings singing", "use used"]
)
def test_forms_share_a_stem(forms):
    assert all(stem(one) == stem(other) for one, other in product(forms.split(), repeat=2))


@pytest.mark.parametrize(
    ("said", "book"),
    [
        ("swung at by tapped creatures", "swung exerted characters"),
        ("a board wipe", "banish all"),
        ("decked", "empty deck"),
    ],
)
def test_slang_reads_as_the_rule_book(said, book):
    assert set(vocabulary().terms(said)) == set(vocabulary().terms(book))


def test_slang_with_an_ending_leaves_its_stem_alone():
    assert vocabulary().terms("deck wins") == ("deck", "win")
