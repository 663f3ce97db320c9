"""What a user gets from pip: a wheel, built from a copy of the source and run away from the checkout."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PACKAGES = ("cli", "grammar", "resolver", "rules_db", "web")
CALL = "Marshmallow - Persistent Guardian challenges Cheshire Cat - Not All There"


def files_under(folder):
    return {file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()}


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    source = tmp_path_factory.mktemp("source")
    for name in (*PACKAGES, "benchmarks", "tests"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    return source


@pytest.fixture(scope="module")
def installed(source, tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    subprocess.run([sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", source], cwd=source, check=True)
    [wheel] = source.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder)
    return folder


@pytest.fixture
def python(installed, home, tmp_path):
    """Runs code on the wheel's packages, in an ASCII locale, where reading text with no encoding is an error."""
    for file in home.glob("library-*.sqlite"):
        shutil.copy(file, tmp_path)
    settings = {"LORCANA_JUDGE_HOME": str(tmp_path), "PYTHONPATH": str(installed), "PYTHONDONTWRITEBYTECODE": "1"}
    settings |= {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": "ascii"}

    def python(code, *arguments):
        strict = ["-X", "warn_default_encoding", "-W", "error::EncodingWarning"]
        command = [sys.executable, *strict, "-c", code, *arguments]
        return subprocess.check_output(command, cwd=tmp_path, env=os.environ | settings, encoding="ascii")

    return python


def test_the_wheel_has_every_file_of_the_packages_and_no_other(source, installed):
    expected = {name for name in files_under(source) if name.startswith(tuple(f"{each}/" for each in PACKAGES))}
    assert {name for name in files_under(installed) if ".dist-info/" not in name} == expected


def test_the_command_rules_from_an_empty_tree_cache(python, installed):
    [entry_points] = installed.glob("*.dist-info/entry_points.txt")
    assert "lorcana-judge = cli:main" in entry_points.read_text("utf-8")
    place, ruling = python("import cli; print(ascii(cli.__file__)); cli.main()", "ask", CALL).split("\n", 1)
    assert installed.name in place
    assert "Marshmallow - Persistent Guardian has 5 {S}" in ruling
    assert "Marshmallow - Persistent Guardian goes from the discard into your hand" in ruling


def test_the_pages_are_served(python):
    paths = ["/", "/cards/Smash", "/guide", "/formats", "/corrections", "/static/site.css", "/api/v1/openapi.json"]
    code = f"import web; get = web.create_app().test_client().get; print([get(path).status_code for path in {paths}])"
    assert json.loads(python(code)) == [200] * len(paths)
