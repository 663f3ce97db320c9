"""Places that are given out in the order in which they were asked for."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from threading import Event, Lock

from werkzeug.exceptions import ServiceUnavailable


class Turns:
    """A `Semaphore` lets newcomers push in, so under load a few requests would wait far longer than the rest."""

    def __init__(self, at_once: int, waiting: int = 0) -> None:
        self._at_once, self._longest = at_once, at_once + waiting
        self._line: deque[Event] = deque()
        self._lock = Lock()

    @contextmanager
    def take(self, wait: float = 0) -> Iterator[None]:
        """A place, or a refusal when the line is full or `wait` seconds have passed."""
        mine = Event()
        with self._lock:
            if len(self._line) == self._longest:
                raise _busy()
            self._line.append(mine)
            self._call_the_first()
        try:
            if not mine.wait(wait):
                raise _busy()
            yield
        finally:
            with self._lock:
                self._line.remove(mine)
                self._call_the_first()

    def _call_the_first(self) -> None:
        for each in islice(self._line, self._at_once):
            each.set()


def _busy() -> ServiceUnavailable:
    return ServiceUnavailable("The server is busy with other rulings. Try again in a moment.", retry_after=5)
