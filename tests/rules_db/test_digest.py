import re

from rules_db import digest
from rules_db.names import fold
from tests.rules_db import invented


def test_the_digest_stands_in_for_the_official_text(small):
    assert (small.official, small.rules_version, small.rule("1.10").title) == (False, "2.3.0", "Materials")
    assert not small.rule("8.8.3").official
    assert [entry.ref for entry in small.define("duo shift")] == ["8.10.8.3"]


def test_every_keyword_is_defined(small):
    keywords = [rule for rule in small.subrules(small.rule("8")) if rule.heading and rule.ref != "8.1"]
    assert len(keywords) == 15
    assert all(small.define(keyword.title) == [keyword] and keyword.text for keyword in keywords)


def test_the_digest_cites_only_rules_that_it_has():
    passages = digest.read_digest().passages
    cited = {number for each in passages for number in re.findall(r"\d+(?:\.\d+)+", each.text)}
    assert cited <= {each.ref for each in passages}


def test_it_has_a_line_for_every_rule_and_term(official):
    ours = {(each.doc, each.ref, each.heading) for each in digest.read_digest().passages if each.text}
    assert ours == {(each.doc, each.ref, each.heading) for doc in ("cr", "glossary") for each in official.passages(doc)}


def test_it_is_in_our_own_words(official):
    def runs(passage):
        words = fold(passage.text).split()
        return {tuple(words[start : start + 8]) for start in range(len(words) - 7)}

    theirs = {run for doc in ("cr", "glossary") for each in official.passages(doc) for run in runs(each)}
    assert [each.ref for each in digest.read_digest().passages if runs(each) & theirs] == []


def test_the_fingerprints_are_those_of_the_official_text(official):
    assert digest.reworded(official.passages("cr")) == []
    assert len(digest.reworded([])) == 583


def test_a_newer_cr_flags_the_rules_whose_wording_changed(shared, small, add):
    text = (shared / "data/comprehensive-rules-2.3.0.txt").read_text("utf-8")
    newer = text.replace("Version 2.3.0", "Version 2.4.0").replace("October 16, 2026", "May 1, 2027").replace("’", "'")
    add(small, newer.replace("Pack Rush is 5", "Pack Rush is 6"))
    assert small.rules_version == "2.4.0"
    assert small.reworded(["8.8.3", "10.2.3"]) == small.reworded() == ["10.2.3"]


def test_an_older_cr_stands_beside_the_digest_and_does_not_replace_it(small, add):
    add(small, invented.RULES.replace("9.0.0", "1.0.0").replace("2031", "2021"))
    assert (small.rules_versions, small.official, small.reworded()) == (["1.0.0", "2.3.0"], False, [])
    assert small.rule("2.1", version="1.0.0").title == "Sleepy"
    assert small.search("yawns") == []
