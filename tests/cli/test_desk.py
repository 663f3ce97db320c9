import json
import shutil

import pytest

from cli import desk, events

DECK = "4 Scram!\n56 Microbots\n"


def test_deck_answers_each_file_in_order(run, tmp_path):
    (tmp_path / "good.txt").write_text(DECK)
    (tmp_path / "wide.txt").write_text(DECK, "utf-16")
    files = [tmp_path / name for name in ("good.txt", "absent.txt", "wide.txt", "")]
    result = run("deck", "--json", *files, "--format", "Infinity", "--on", "2026-12-25")
    assert [json.loads(line)["status"] for line in result.stdout.splitlines()] == ["resolved", *["error"] * 3]
    assert result.exit_code == 1


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("deck - --format core --on 2026-12-25", "Microbots rotated out of Core Constructed on 2026-07-17. (TR 1.6.1)"),
        ("formats", "Preconstructed"),
        ("formats quest", "normal, 2: 2 3 3 4"),
        ("bans --on 2025-05-01", "Fortisphere: core, from 2025-04-08 until 2025-09-05"),
        ("correct", "4.6 Wagering"),
        ("correct opponent drew two cards --official", "Competitive: Warning"),
        ("correct tardiness --minutes 4", "Competitive: Game Loss"),
        ("missed-trigger pete bad guy --turns-ago 1", "Remedy: Its duration has passed."),
        ("rounds 24", "5 Swiss rounds"),
        ("extension 6 --for deck-check", "9 minutes"),
    ],
)
def test_commands(run, command, said):
    result = run(*command.split(), input=DECK)
    assert (result.exit_code, said in result.stdout) == (0, True)
    assert json.loads(run(*command.split(), "--json", input=DECK).stdout)["status"] == "resolved"


def test_an_event_from_opening_to_deletion(run, home, tmp_path):
    for file in home.glob("library-*.sqlite"):
        shutil.copy(file, tmp_path)
    key = json.loads(run("event", "open", "Cup", "--json", home=tmp_path).stdout)["key"]

    def event(*args):
        return run("event", *args, "--key", key, home=tmp_path)

    assert key in run("event", "list", home=tmp_path).stdout
    assert "Ruling under CR" in event("ruling", "Ward?", "--text", "No.", "--judge", "Ada").stdout
    assert "The next becomes a Game Loss" in event("correction", "slow play", "--player", "Zoë").stdout
    assert "Game Loss (upgraded" in event("correction", "3.2", "--player", "Zoe").stdout
    assert 'table from "" to "9"' in event("amend", 1, "--table", 9).stdout
    assert "Ward?" not in event("log", "slow").stdout
    assert len(event("export").stdout.splitlines()) == 4
    assert len(json.loads(event("export", "--json").stdout)["entries"]) == 3
    assert event("delete", "--yes").exit_code == 0
    assert (event("log").exit_code, event("export").exit_code) == (1, 1)


def test_every_help_has_an_example(run):
    names = [[each.name] for each in (*desk.COMMANDS, events.event)] + [
        ["event", name] for name in events.event.commands
    ]
    assert [name for name in names if "Example" not in run(*name, "--help").stdout] == []
