"""Commands, each as a whole process."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from benchmarks import inputs
from benchmarks.figures import Figure, milliseconds, ratio
from resolver import Judge

COMMAND = [sys.executable, "-c", "import cli; cli.main()"]

_run = partial(subprocess.run, capture_output=True, check=True)


def card(judge: Judge) -> Iterator[Figure]:
    yield _against_flask("card", inputs.of_cases("pair")[0][0], 3)


def resolve(judge: Judge) -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        file = Path(folder, "situation.yaml")
        file.write_text(yaml.safe_dump(inputs.of_cases("situation")[0], sort_keys=False), "utf-8")
        yield _against_flask("resolve", str(file), 3)


def ask(judge: Judge) -> Iterator[Figure]:
    yield _against_flask("ask", inputs.of_cases("english")[0], 6)
    call = next(call for call in inputs.calls(200) if judge.ask(call).get("outcomes"))
    figure = _against_flask("ask", call, 6)
    yield figure._replace(measure=f"A call, {figure.measure}")


def compile_pool(judge: Judge) -> Iterator[Figure]:
    with TemporaryDirectory() as home:
        shutil.copy(judge.library.file, home)
        time = milliseconds(partial(_run, env=os.environ | {"LORCANA_JUDGE_HOME": home}), [*COMMAND, "coverage"])
    yield Figure("Compiling the whole pool from an empty tree cache", time / 1000, 240, "s")


def _against_flask(command: str, argument: str, most: float) -> Figure:
    baseline = [sys.executable, "-c", "import flask"]
    return ratio(f"`{command}` against `import flask`", _run, [*COMMAND, command, argument], baseline, most)
