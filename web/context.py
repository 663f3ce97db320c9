"""What a view needs from its app: the judge, a turn at the engine, and caches that a sync empties."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from threading import RLock
from typing import Any, ParamSpec, TypeVar, cast

from flask import Flask, current_app, g

from resolver import Judge
from web.turns import Turns

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

# Rulings share the processor, a few at a time. Their queue is shorter than THREADS, so look-ups always get a thread.
THREADS = 64
RULINGS_AT_ONCE = 8
RULINGS_WAITING = 48
LONGEST_WAIT = 20


class _Shared:
    def __init__(self, judge: Judge) -> None:
        self.judge = judge
        self.rulings = Turns(RULINGS_AT_ONCE, RULINGS_WAITING)
        self.edition: Path | None = None
        self.cache: dict[Hashable, Any] = {}
        self.locks: dict[Hashable, RLock] = {}


def install(app: Flask, judge: Judge) -> None:
    app.extensions["judge"] = _Shared(judge)
    app.jinja_env.globals["library"] = judge.library


def judge() -> Judge:
    return _shared().judge


@contextmanager
def engine() -> Iterator[Judge]:
    """The judge, for work that may be costly."""
    shared = _shared()
    with shared.rulings.take(LONGEST_WAIT):
        yield shared.judge


def until_sync(work: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Keeps results for as long as the library stays the same. Nothing is evicted, so arguments must be few."""

    @wraps(work)
    def cached(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        cache, key = _cache(), (work, args, tuple(kwargs.items()))
        if key not in cache:
            with _shared().locks.setdefault(key, RLock()):
                if key not in cache:
                    cache[key] = work(*args, **kwargs)
        return cast(Result, cache[key])

    return cached


def _cache() -> dict[Hashable, Any]:
    if "cache" not in g:
        shared = _shared()
        edition = shared.judge.library.newest_file
        if edition != shared.edition:
            shared.cache, shared.edition = {}, edition
        g.cache = shared.cache
    return cast(dict[Hashable, Any], g.cache)


def _shared() -> _Shared:
    return cast(_Shared, current_app.extensions["judge"])
