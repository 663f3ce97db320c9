import pytest

from resolver import JudgeError
from tests.rules_db import invented

NEWER = invented.RULES.replace("9.0.0", "9.1.0").replace("March 3", "March 4")


@pytest.fixture
def changes(small_judge, import_into):
    def changes(*replacements):
        newer = NEWER
        for old, new in replacements:
            assert old in newer
            newer = newer.replace(old, new)
        import_into(small_judge, invented.RULES)
        import_into(small_judge, newer)
        return small_judge.rule_changes("9.0.0", "9.1.0")["changes"]

    return changes


def test_quotation_marks_and_line_wraps_are_no_change(changes):
    assert changes(("day-\n               dream", "day-dream"), ("Sleepy character", "“Sleepy”\n      character")) == []


def test_a_rewording_is_given_word_by_word(changes):
    [change] = changes(("character yawns.", "character never yawns."))
    assert (change["change"], change["new"]) == ("reworded", "2.1.1")
    assert [(run["change"], run["text"].strip()) for run in change["words"]] == [
        ("same", "A Sleepy character"),
        ("added", "never"),
        ("same", "yawns."),
    ]


def test_a_rule_that_was_pushed_down_is_only_renumbered(changes):
    found = changes(("2.1.1. A Sleepy", "2.1.1. Beds count as locations.\n        2.1.2. A Sleepy"))
    assert [(each["change"], each["old"], each["new"]) for each in found] == [
        ("added", None, "2.1.1"),
        ("renumbered", "2.1.1", "2.1.2"),
    ]


def test_the_digest_is_never_compared_with_official_text(small_judge, import_into):
    import_into(small_judge, invented.RULES)
    with pytest.raises(JudgeError, match="only a digest"):
        small_judge.rule_changes("2.3.0", "9.0.0")
