import json
import os
import subprocess
import sys

import click
import pytest
from click.testing import CliRunner

from cli import main
from cli.output import answer_each
from tests.rules_db import invented


def test_card(run):
    result = run("card", "hiram", "toymaker")
    assert result.exit_code == 0
    assert result.stdout.startswith("Hiram Flaversham - Toymaker\nSapphire character • ")
    assert "Infinity: banned since 2026-03-26" in result.stdout
    assert "\x1b" not in result.stdout


def test_a_card_shows_our_wording_and_rulings_as_such(run):
    assert "our wording, not official" in run("card", "woody town sheriff").stdout
    answer = json.loads(run("card", "moana of motunui", "--json").stdout)
    assert answer["sources"][0] == {"doc": "ruling", "ref": "Moana - Of Motunui, clarification 1"}
    assert "may predate" in answer["rulings"][0]["caution"]


@pytest.mark.parametrize(
    ("args", "kind", "source"),
    [
        (["rule", "8.8.3"], "rule", {"doc": "cr", "ref": "8.8.3"}),
        (["rule", "CR", "§8.15."], "rule", {"doc": "cr", "ref": "8.15"}),
        (["define", "Willpower"], "glossary", {"doc": "glossary", "ref": "Willpower"}),
        (["search", "passing the bag"], "search", {"doc": "glossary", "ref": "passing the bag"}),
    ],
)
def test_json_answers(run, args, kind, source):
    answer = json.loads(run(*args, "--json").stdout)
    assert (answer["kind"], answer["status"], answer["sources"][0]) == (kind, "resolved", source)
    assert answer["rules_version"] == "2.3.0"
    assert len(answer["answer"]) > 20
    assert answer["passages"][0]["citation"] in run(*args).stdout


def test_policy_and_other_versions(official, run):
    assert "Play Correction Guidelines 2.1 Missed Trigger" in run("rule", "pcg", "2.1").stdout
    assert run("rule", "7.1.6.1").exit_code == 1
    assert run("rule", "7.1.6.1", "--cr", "2.2.0").stdout.endswith("CR 2.2.0, official text.\n")


def test_sync_then_the_digest_is_named_as_such(run, tmp_path):
    (tmp_path / "cards.json").write_bytes(invented.card_file("Lullaby"))
    (tmp_path / "stray.txt").touch()
    result = run("sync", "--from", tmp_path, "--json", home=tmp_path / "home")
    assert (json.loads(result.stdout)["card_count"], result.stderr[:17]) == (1, "Skipped stray.txt")
    assert "CR 2.3.0, from the built-in digest" in run("define", "ward", home=tmp_path / "home").stdout


@pytest.mark.parametrize(
    "args", [["card", "elsa"], ["rule", "ward"], ["define", "trample"], ["search", " "], ["sync", "--from", "nowhere"]]
)
def test_what_cannot_be_read_is_one_message_and_status_1(run, args):
    plain, as_json = run(*args), run(*args, "--json")
    answer = json.loads(as_json.stdout)
    assert (plain.exit_code, as_json.exit_code, answer["status"]) == (1, 1, "error")
    assert (plain.stdout, plain.stderr) == ("", f"Error: {answer['message']}\n")


def test_a_message_does_not_repeat_terminal_codes(run):
    assert json.loads(run("define", "\x1b[2Jtrample", "--json").stdout)["message"].startswith('"?[2Jtrample" is not')


def test_the_inputs_after_a_bad_one_are_still_answered(judge):
    command = click.Command("many", callback=lambda: answer_each(["8.1", "?", "8.2"], judge.rule, list, as_json=True))
    result = CliRunner().invoke(command)
    assert [json.loads(line)["status"] for line in result.stdout.splitlines()] == ["resolved", "error", "resolved"]
    assert result.exit_code == 1


def test_usage(run, tmp_path):
    assert run("card").exit_code == 2
    assert run("--version").stdout.startswith("lorcana-judge, version ")
    assert all("Example" in run(*command, "--help", home=tmp_path).stdout for command in [[], *zip(main.commands)])
    assert list(tmp_path.iterdir()) == []


def test_output_that_cannot_be_written_is_one_message(home, tmp_path):
    (tmp_path / "out").touch()
    command = [sys.executable, "-c", "import cli; cli.main()", "card", "Smash"]
    environment = os.environ | {"LORCANA_JUDGE_HOME": str(home)}
    with (tmp_path / "out").open("rb") as read_only:
        done = subprocess.run(command, env=environment, stdout=read_only, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr[:29], done.stderr.count(b"\n")) == (1, b"Error: Can't write the output", 1)


def test_an_ascii_console_gets_names_without_their_accents(home):
    result = CliRunner("ascii").invoke(main, ["card", "te ka heartless"], env={"LORCANA_JUDGE_HOME": str(home)})
    assert result.stdout.startswith("Te Ka - Heartless\nSteel character * ")


def test_a_whole_process_on_a_legacy_console_spells_symbols_and_imports_nothing_heavy(home):
    environment = os.environ | {"LORCANA_JUDGE_HOME": str(home), "PYTHONIOENCODING": "cp1252"}
    command = [sys.executable, "-X", "importtime", "-c", "import cli; cli.main()", "card", "Fishbone Quill"]
    done = subprocess.run(command, env=environment, capture_output=True, check=True, encoding="cp1252")
    assert "{E} —" in done.stdout
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert imported & {"sqlite3", "flask", "lark", "rapidfuzz", "pypdfium2", "urllib.request"} == {"sqlite3"}
    assert imported.isdisjoint({"resolver.engine", "grammar.cards.nodes", "resolver.english"})
