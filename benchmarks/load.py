"""Many clients at once, against a server of its own on loopback."""

import json
import re
import subprocess
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPException
from random import Random
from time import perf_counter
from typing import NamedTuple
from urllib.parse import quote

from benchmarks import inputs
from benchmarks.figures import Figure, slow_end
from benchmarks.processes import COMMAND
from benchmarks.timers import peak_megabytes
from resolver import Judge

CLIENTS = 50
SECONDS = 60


class Request(NamedTuple):
    url: str
    body: str | None = None


class Reply(NamedTuple):
    milliseconds: float
    failed: bool


def clients(judge: Judge) -> Iterator[Figure]:
    kinds = _kinds_of_request()
    with _server() as (port, process), ThreadPoolExecutor(CLIENTS) as threads:
        sessions = threads.map(lambda seed: list(_client(port, kinds, Random(seed))), range(CLIENTS))
        replies = [reply for session in sessions for reply in session]
        memory = peak_megabytes(process)
    yield Figure(f"Errors with {CLIENTS} clients for {SECONDS} s", sum(reply.failed for reply in replies), 0)
    yield slow_end("mixed requests", [reply.milliseconds for reply in replies], 1000)
    if memory:
        yield Figure("The server's peak memory", memory, 250, "MB")


def _kinds_of_request() -> list[list[Request]]:
    pairs = [[quote(name) for name in pair] for pair in inputs.of_cases("pair")]
    return [
        [Request(f"/ask?q={quote(text)}") for text in inputs.of_cases("english")],
        [Request(f"/ask?q={quote(text)}") for text in inputs.of_cases("ask")],
        [Request(f"/cards/{name}") for pair in pairs for name in pair],
        [Request("/api/v1/resolve", json.dumps(situation)) for situation in inputs.of_cases("situation")],
        [Request(f"/api/v1/interact?first={first}&second={second}") for first, second in pairs],
        [Request(f"/api/v1/search?q={quote(text)}") for text in inputs.of_cases("ask")],
        [Request(f"/api/v1/complete?q={quote(typed)}") for typed in inputs.typed_names()],
    ]


def _client(port: int, kinds: list[list[Request]], random: Random) -> Iterator[Reply]:
    """Asks again as soon as it is answered, each kind of request as often as another."""
    end = perf_counter() + SECONDS
    with closing(HTTPConnection("127.0.0.1", port, timeout=SECONDS)) as connection:
        while (start := perf_counter()) < end:
            failed = not _answered(connection, random.choice(random.choice(kinds)))
            yield Reply((perf_counter() - start) * 1000, failed)


def _answered(connection: HTTPConnection, request: Request) -> bool:
    try:
        connection.request("POST" if request.body else "GET", *request)
        response = connection.getresponse()
        response.read()
    except (OSError, HTTPException):
        connection.close()
        return False
    return response.status < 400


@contextmanager
def _server() -> Iterator[tuple[int, int]]:
    """The port and process id of a fresh server."""
    with subprocess.Popen([*COMMAND, "serve", "--port", "0"], stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            [port] = re.findall(rb"127\.0\.0\.1:(\d+)", server.stdout.readline())
            yield int(port), server.pid
        finally:
            server.terminate()
