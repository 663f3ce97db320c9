import json

from tests.resolver.invented import farewells

SITUATION = "players: {me: {play: [Stitch - New Dog]}, opp: {}}\nactions: [{quest: Stitch - New Dog}]\n"


def test_a_ruling_is_an_answer_and_numbered_cited_steps(run):
    result = run("resolve", "-", input=SITUATION)
    lines = result.stdout.splitlines()
    assert (result.exit_code, lines[0], lines[-1]) == (0, "You gain 1 lore.", "Comprehensive Rules 2.3.0")
    assert " 1. Stitch - New Dog exerts to quest. [CR 4.5.1.3]" in lines
    assert "\x1b" not in result.stdout


def test_too_many_outcomes_are_shown_as_their_decisions_and_never_counted(run):
    text = " ".join(run("resolve", "-", input=json.dumps(farewells(10))).stdout.split())
    assert "Decision 10, made on its own: - You use Guest 9's ability. Guest 9 ends up in your hand." in text
    assert "The other outcomes are too many to list." in text
    assert "Outcome 2" not in text


def test_each_file_gets_its_line_and_one_that_cannot_be_read_does_not_stop_the_rest(run, tmp_path):
    contents = {
        "bom.yaml": SITUATION.encode("utf-8-sig"),
        "wide.yaml": SITUATION.encode("utf-16"),
        "huge.yaml": b"#" * 2_000_000,
        "told.txt": b"I quest with Stitch - New Dog.",
    }
    for name, content in contents.items():
        (tmp_path / name).write_bytes(content)
    result = run("resolve", "--json", tmp_path / "absent.yaml", *(tmp_path / name for name in contents))
    answers = list(map(json.loads, result.stdout.splitlines()))
    assert [answer["status"] for answer in answers] == ["error", "resolved", "error", "error", "resolved"]
    assert "UTF-8" in answers[2]["message"]
    assert "too big" in answers[3]["message"]
    assert result.exit_code == 1


def test_parse_reads_a_text_a_line(run):
    result = run("parse", "--json", "-", input="BIG IDEA {E} — Draw a card.\nYodel loudly.\n")
    parsed, unparsed = map(json.loads, result.stdout.splitlines())
    assert (parsed["abilities"][0]["kind"], unparsed["status"], result.exit_code) == ("activated", "unparsed", 0)


def test_coverage_of_one_set(run):
    answer = json.loads(run("coverage", "--json", "--set", "1").stdout)
    assert answer["understood"] == answer["cards"] >= 204
