"""Sharing long work among processes: `Jobs` stands in for `map`."""

import os
import pickle
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from threading import Event, Lock, Thread
from typing import TYPE_CHECKING, Any, TypeVar

from guessagain.app.storage.documents import Warn
from guessagain.resources.translation import tr

if TYPE_CHECKING:
    from guessagain.app.engine.pool import Pool

T = TypeVar("T")
R = TypeVar("R")

_SMALL_WORK_SECONDS = 0.5
"""Work that ends sooner starts no process: one takes about this long to be of use."""
_MOST_BY_DEFAULT = 8
_MOST_FOR_A_CORE = 4
_MOST = 61
"""Windows refuses a pool of more."""
_STOP_CHECK_SECONDS = 0.05
_ITEMS_FOR_A_WORKER = 2
"""One waits its turn, since handing over an item is slow while this process works too."""


class Jobs:
    """Like `map`, in up to `count` processes, this one included. None is one for each core.

    The function and its items must be picklable, and a result must depend on its item alone.
    An error in a worker is raised here. If a worker dies or can't start, `warn` hears of it,
    and the rest is done here, as it is once `stop` is set. The workers end when the results do,
    or are no longer wanted.
    """

    def __init__(
        self, count: int | None, warn: Warn, stop: Event | None = None, *, at_once: bool = False
    ) -> None:
        """Workers start only when the work turns out long, unless they are wanted `at_once`."""
        self._count, self._warn, self._stop, self._at_once = count, warn, stop, at_once

    def __call__(self, function: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
        cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
        count = min(self._count or min(cores, _MOST_BY_DEFAULT), _MOST_FOR_A_CORE * cores, _MOST)
        if count == 1:
            return map(function, items)
        delay = 0 if self._at_once else _SMALL_WORK_SECONDS
        work = _SharedWork(function, items, count - 1, delay)
        return work.results(self._warn, self._stop or Event())


class _Job:
    def __init__(self, item: object) -> None:
        self.item, self.ended = item, Event()
        self.results: list[Any] = []
        """The one result, or none if a worker failed."""


class _SharedWork:
    """One call of `Jobs`. This process and each worker take the next item when they are free."""

    def __init__(
        self, function: Callable[[Any], Any], items: Iterable[Any], workers: int, delay: float
    ) -> None:
        self._function, self._workers, self._delay = function, workers, delay
        self._pickled = pickle.dumps(function)  # now, since working with it may change it
        self._untaken, self._taken = map(_Job, items), deque[_Job]()
        self._lock, self._finished = Lock(), Event()
        self._pool: Pool | None = None
        self._error: Exception | None = None
        """What a feeding thread met, for `results` to pass on."""

    def results(self, warn: Warn, stop: Event) -> Iterator[Any]:
        taken, alone = self._taken, False
        try:
            for _ in range(_ITEMS_FOR_A_WORKER * self._workers):
                Thread(target=self._feed_worker, daemon=True).start()
            while True:
                if self._error and not alone:
                    warn(_explained(self._error))
                    alone = True
                if taken and (taken[0].ended.is_set() or stop.is_set()):
                    first = taken.popleft()
                    yield first.results[0] if first.results else self._function(first.item)
                elif job := self._take():
                    job.results.append(self._function(job.item))
                    job.ended.set()
                elif taken:
                    taken[0].ended.wait(_STOP_CHECK_SECONDS)
                else:
                    return
        finally:
            with self._lock:
                self._finished.set()
            if self._pool:
                self._pool.kill()

    def _take(self) -> _Job | None:
        with self._lock:
            if job := next(self._untaken, None):
                self._taken.append(job)
            return job

    def _feed_worker(self) -> None:
        if self._finished.wait(self._delay):
            return
        job = None
        try:
            self._in_worker([])  # take no item until a worker is ready for it
            while job := self._take():
                job.results = self._in_worker([job.item])
                job.ended.set()
        except Exception as error:
            self._error = error
            if job:
                job.ended.set()

    def _in_worker(self, items: list[Any]) -> list[Any]:
        from guessagain.app.engine.pool import Pool

        with self._lock:  # submitting may start a process, which must not come after the kill
            if self._finished.is_set():
                raise InterruptedError
            self._pool = self._pool or Pool(self._workers)
            future = self._pool.submit(_apply, self._pickled, items)
        return future.result()


def _explained(error: Exception) -> str:
    """What to say of a worker that the system ended or refused. Any other error is raised."""
    from concurrent.futures import BrokenExecutor

    if not isinstance(error, BrokenExecutor | OSError):
        raise error
    return tr("An extra process failed, so this will take longer.")


def _apply(function: bytes, items: list[Any]) -> list[Any]:
    from guessagain.app.engine.pool import unpickled

    return list(map(unpickled(function), items))
