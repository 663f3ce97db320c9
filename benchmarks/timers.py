"""Rulings in a process of their own, so that it can run other code, or have its memory measured."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from benchmarks.inputs import Situation

ROOT = Path(__file__).parents[1]
_SCRIPT = """
import json, sys, time
from resolver import Judge
judge = Judge()
for line in sys.stdin:
    situation, start = json.loads(line), time.perf_counter()
    ruling = judge.resolve(situation)
    milliseconds = (time.perf_counter() - start) * 1000
    found = ruling["status"], len(ruling["outcomes"]), ruling.get("more_outcomes", False)
    print(json.dumps([milliseconds, *found]), flush=True)
    del ruling
"""


class Timed(NamedTuple):
    milliseconds: float
    status: str
    outcomes: int
    has_more: bool

    def __str__(self) -> str:
        listed = f"{self.outcomes} outcome{'s' * (self.outcomes > 1)}{' and more' * self.has_more}"
        return listed if self.status == "resolved" else self.status


class Timer(NamedTuple):
    process: subprocess.Popen[str]

    def time(self, situation: Situation) -> Timed:
        assert self.process.stdin and self.process.stdout
        print(json.dumps(situation), file=self.process.stdin, flush=True)
        return Timed(*json.loads(self.process.stdout.readline()))


@contextmanager
def timer(home: Path, code: Path = ROOT) -> Iterator[Timer]:
    environment = os.environ | {"LORCANA_JUDGE_HOME": str(home)}
    command, pipe = [sys.executable, "-c", _SCRIPT], subprocess.PIPE
    with subprocess.Popen(command, cwd=code, env=environment, stdin=pipe, stdout=pipe, text=True) as process:
        yield Timer(process)


def peak_megabytes(process: int) -> float | None:
    """Only Linux reports it in this way. Elsewhere the figure is left out."""
    if not (status := Path(f"/proc/{process}/status")).exists():
        return None
    [kibibytes] = re.findall(rb"VmHWM:\s*(\d+)", status.read_bytes())
    return int(kibibytes) * 1024 / 1e6
