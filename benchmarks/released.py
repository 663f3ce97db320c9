"""Rulings timed against an earlier commit. Each runs in its own process, and they take turns on every input."""

import json
import os
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks import inputs
from benchmarks.figures import Figure
from resolver import Judge

COMMIT = "ba29e7a"
_ROOT = Path(__file__).parents[1]
_TIMER = """
import json, sys, time
from resolver import Judge
judge = Judge()
for line in sys.stdin:
    situation, start = json.loads(line), time.perf_counter()
    judge.resolve(situation)
    print((time.perf_counter() - start) * 1000, flush=True)
"""
Timer = Callable[[inputs.Situation], float]


def against_the_release(judge: Judge) -> Iterator[Figure]:
    situations = inputs.of_cases("situation")
    with TemporaryDirectory() as folder:
        code, home = Path(folder, "code"), Path(folder, "home")
        archive = subprocess.run(["git", "archive", COMMIT], cwd=_ROOT, capture_output=True, check=True).stdout
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(code, filter="data")
        home.mkdir()
        shutil.copy(judge.library.file, home)
        # Once through, so that its trees are cached too.
        with _timer(code, home) as then:
            list(map(then, situations))
        with _timer(_ROOT, judge.library.home) as now, _timer(code, home) as then:
            turns = [(now(each), then(each)) for each in [situations[0], *situations]][1:]
    time, base = (median(times) for times in zip(*turns, strict=True))
    yield Figure(
        f"Median structured ruling against {COMMIT}: {time:.2f} ms against {base:.2f} ms", time / base, 0.5, "times"
    )


@contextmanager
def _timer(code: Path, home: Path) -> Iterator[Timer]:
    environment = os.environ | {"LORCANA_JUDGE_HOME": str(home)}
    command, pipe = [sys.executable, "-c", _TIMER], subprocess.PIPE
    with subprocess.Popen(command, cwd=code, env=environment, stdin=pipe, stdout=pipe, text=True) as process:

        def time(situation: inputs.Situation) -> float:
            assert process.stdin and process.stdout
            print(json.dumps(situation), file=process.stdin, flush=True)
            return float(process.stdout.readline())

        yield time
