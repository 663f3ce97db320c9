"""Rulings timed against an earlier commit. Each runs in its own process, and they take turns on every input."""

import shutil
import subprocess
import tarfile
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks import inputs
from benchmarks.figures import Figure
from benchmarks.timers import ROOT, timer
from resolver import Judge

COMMIT = "ba29e7a"
_RUNS = 5


def against_the_release(judge: Judge) -> Iterator[Figure]:
    situations = inputs.of_cases("situation")
    with TemporaryDirectory() as folder:
        code, home = Path(folder, "code"), Path(folder, "home")
        archive = subprocess.run(["git", "archive", COMMIT], cwd=ROOT, capture_output=True, check=True).stdout
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(code, filter="data")
        home.mkdir()
        shutil.copy(judge.library.file, home)
        # Once through, so that its trees are cached too.
        with timer(home, code) as then:
            list(map(then.time, situations))
        runs = [_medians(situations, judge.library.home, home, code) for _ in range(_RUNS)]
    time, base = sorted(runs, key=lambda run: run[0] / run[1])[_RUNS // 2]
    yield Figure(
        f"Median structured ruling against {COMMIT}: {time:.2f} ms against {base:.2f} ms", time / base, 0.5, "times"
    )


def _medians(situations: list[inputs.Situation], home: Path, old_home: Path, old_code: Path) -> list[float]:
    """In fresh processes, so that each input is timed the first time that it is seen."""
    with timer(home) as now, timer(old_home, old_code) as then:
        turns = [(now.time(each), then.time(each)) for each in [situations[0], *situations]][1:]
    return [median(timed.milliseconds for timed in side) for side in zip(*turns, strict=True)]
