"""The examples in the README and the manual are true."""

import doctest
import json
import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from cli import main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language, pages=PAGES):
    pattern = rf"(?ms)^```{language}\n(.*?)^```"
    return [block for page in pages for block in re.findall(pattern, page.read_text("utf-8"))]


WITH_OUTPUT = [block for block in blocks("console") if not block.splitlines()[-1].startswith("$")]


@pytest.mark.parametrize("example", WITH_OUTPUT, ids=lambda example: example.split()[2])
def test_a_command_prints_what_is_shown(home, example):
    command, _, shown = example.partition("\n")
    result = CliRunner().invoke(main, shlex.split(command)[2:], env={"LORCANA_JUDGE_HOME": str(home)})
    assert doctest.OutputChecker().check_output(shown, result.stdout, doctest.ELLIPSIS), result.stdout


def test_the_python_examples(home, monkeypatch):
    monkeypatch.setenv("LORCANA_JUDGE_HOME", str(home))
    failed, tried = doctest.testfile(str(ROOT / "docs" / "python.md"), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


*SITUATIONS, SIDE_BY_SIDE = blocks("yaml", [ROOT / "docs" / "situations.md"])


@pytest.mark.parametrize("example", SITUATIONS, ids=len)
def test_a_situation_is_played_out(judge, example):
    assert [outcome["illegal"] for outcome in judge.resolve(example)["outcomes"]] == [None]


@pytest.mark.parametrize("example", blocks("yaml", [ROOT / "docs" / "questions.md"]), ids=len)
def test_a_question_gets_the_answer_in_its_comment(judge, example):
    assert judge.resolve(example)["answer"] == " ".join(re.findall(r"(?m)^# (.*)", example))


@pytest.mark.parametrize(
    ("call", "verdict"),
    re.findall(r"(?m)^\| [^`|]+ \| `(.+)` \| `(\w+)` \|$", (ROOT / "docs" / "calls.md").read_text("utf-8")),
)
def test_a_call_gets_the_verdict_beside_it(judge, call, verdict):
    assert str(judge.ask(call)["verdict"]) == verdict


def test_the_independent_decisions_are_as_shown(judge):
    [shown] = blocks("json", [ROOT / "docs" / "situations.md"])
    assert judge.resolve(SIDE_BY_SIDE)["independent"] == json.loads(shown)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_source_files_that_a_page_names_exist(page):
    packages = ("benchmarks", "cli", "grammar", "resolver", "rules_db", "tests", "web")
    paths = [path.as_posix() for package in packages for path in (ROOT / package, *(ROOT / package).rglob("*"))]
    named = re.findall(r"`(\w[\w/-]*(?:\.py|\.lark|\.yaml|\.sql|/))`", page.read_text("utf-8"))
    assert [name for name in named if not any(path.endswith("/" + name.rstrip("/")) for path in paths)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
