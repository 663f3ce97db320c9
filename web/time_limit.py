"""Stopping work that takes too long. The engine bounds its steps, but on a crowded table each step is slow."""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Lock, Thread, get_ident
from time import process_time

from werkzeug.exceptions import UnprocessableEntity


class OutOfTime(UnprocessableEntity):
    description = (
        "This took too long to work out, so no ruling was given. "
        "Say what each player chooses, or leave out the cards that don't matter."
    )


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Raises OutOfTime inside the block. The seconds are the server's own, so a busy computer doesn't use them up."""
    thread, deadline, lock, done = ctypes.c_ulong(get_ident()), process_time() + seconds, Lock(), Event()

    def watch() -> None:
        while (left := deadline - process_time()) > 0:
            if done.wait(max(left, 0.05)):
                return
        with lock:
            if not done.is_set():
                # Signals reach only the main thread, and Python has no other way to interrupt one.
                ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(OutOfTime))

    Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        with lock:
            done.set()
