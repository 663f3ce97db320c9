import json

import pytest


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
    output = run("ask", "does", "ward", "stop", "a", "sweeper").stdout
    assert output.startswith("Ward only stops an opponent from choosing")
    assert " CR 8.15.2: " in output
    assert "The whole section, Ward: lorcana-judge rule 8.15\n" in output
    assert "Related terms: Ward" in output


@pytest.mark.parametrize(
    ("question", "shown"),
    [
        ("I play Smash on their Stitch - New Dog", "Read as:"),
        ("smash vs cogsworth grandfather clock", "[CR "),
        ("is dragon fire inkable", "Dragon Fire is not inkable.\n\nDragon Fire\nRuby action"),
        ("what does elsa do", "Say which: Elsa - "),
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
