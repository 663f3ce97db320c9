import json

import click
import pytest

from cli.ask import show_answer


def test_one_json_line_an_input(run):
    lines = "\ufeffcr 8.8.3\r\n\r\n" + "x" * 3_000_000 + "\nhow do I bake bread\ndefine exert"
    result = run("ask", "--json", "-", input=lines.encode())
    answers = [json.loads(line) for line in result.stdout.splitlines()]
    assert [answer.get("kind", "error") for answer in answers] == ["rule", "error", "error", "unknown", "glossary"]
    assert "3,000 characters" in answers[2]["message"]
    assert result.exit_code == 1


def test_bytes_that_are_not_text(run):
    result = run("ask", "--json", "-", input=b"\xff\xfe\x80\n")
    assert json.loads(result.stdout)["kind"] == "unknown"
    assert result.exit_code == 0


def test_a_rule_with_the_way_to_its_section(run):
    output = run("ask", "how", "does", "ward", "work", "against", "a", "sweeper").stdout
    assert output.startswith("Ward only stops an opponent from choosing")
    assert " CR 8.15.2: " in output
    assert "The whole section, Ward: lorcana-judge rule 8.15\n" in output
    assert "Related terms: Ward" in output


@pytest.mark.parametrize(
    ("call", "verdict", "rule"),
    [
        ("can they dragon fire my 3/5 with ward", "No, Dragon Fire can't choose", "8.15.1"),
        ("can i look at my inkwell", "No, nobody may look", "7.5.4"),
        ("does my guy die if it challenges maui hero to all [reading 1]", "It depends on", "1.8.1.4"),
    ],
)
def test_a_verdict_leads_and_its_rule_comes_next(run, call, verdict, rule):
    output = run("ask", call).stdout
    assert output.startswith(verdict)
    assert output.splitlines()[3 if "depends" in verdict else 1].startswith(f"[CR {rule}")
    assert ("only one example" in output) == ("depends" in verdict)


def test_versions_are_listed_with_a_way_to_ask_again(run):
    assert run("ask", "7 cost hades on a ward character, legal?").stdout.splitlines() == [
        '"7 cost hades" fits 2 cards. Say which:',
        "  - Hades - Infernal Schemer",
        "  - Hades - Ruthless Tyrant",
        "For the first, ask: Hades - Infernal Schemer on a ward character, legal?",
    ]


def test_readings_are_listed_above_a_rule_that_only_bears_on_the_call(judge):
    option = {"reading": ["You quest."], "answer": "Yes.", "ask": "can i [reading 1]", "cards": []}
    unsure = {"status": "incomplete", "problem": "Pick.", "hint": "It says so.", "options": [option]}
    lines = [click.unstyle(line) for line in show_answer(judge.ask("define exert") | unsure)]
    assert lines[:3] == ["Pick.", "  1. You quest.", "     Then: Yes."]
    assert lines[3:5] == ["     Ask: can i [reading 1]", "\nThis may help. It says so."]


def test_unread_words_are_named(run):
    assert "“frobnicated”" in run("ask", "can my frobnicated 2/2 quest").stdout.splitlines()[0]


@pytest.mark.parametrize(
    ("question", "shown"),
    [
        ("I play Smash on their Stitch - New Dog", "Read as:"),
        ("smash vs cogsworth grandfather clock", "[CR "),
        ("is dragon fire inkable", "Dragon Fire is not inkable.\n\nDragon Fire\nRuby action"),
        ("what does elsa do", "Say which:\n  - Elsa - "),
        ("8.8.3", "Keywords > Resist\nCR 8.8.3"),
        ("define exert", "Glossary, exert: "),
        ("player drew an extra card", "Card Count Error"),
        ("what is pack rush", "15 lore"),
        ("how do I bake bread", "I don't know."),
    ],
)
def test_each_kind_is_shown(run, question, shown):
    result = run("ask", question)
    assert result.exit_code == 0
    assert shown in result.stdout
