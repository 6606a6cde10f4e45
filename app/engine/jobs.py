"""Sharing long work among processes: `Jobs` stands in for `map`, and `run` is its worker."""

import os
import pickle
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from queue import SimpleQueue
from threading import Condition, Event, Thread
from typing import Any, Generic, TypeVar

from guessagain.app.engine.processes import Worker, listen_to_parent

T = TypeVar("T")
R = TypeVar("R")

_SMALL_WORK_SECONDS = 0.5
"""Work that ends sooner starts no process: one takes about this long to be of use."""
_MOST_BY_DEFAULT = 8
_MOST_FOR_A_CORE = 4
_STOP_CHECK_SECONDS = 0.05


class Jobs:
    """Like `map`, in up to `count` processes, this one included. None is one for each core.

    The function and its items must be picklable, and a result must depend on its item alone.
    What a worker leaves undone, because it died or `stop` was set, is done here instead; so an
    error is raised here too. The workers end when the results do, or are no longer wanted.
    """

    def __init__(
        self, count: int | None, stop: Event | None = None, *, at_once: bool = False
    ) -> None:
        """Workers start only when the work turns out long, unless they are wanted `at_once`."""
        self._count, self._stop, self._at_once = count, stop, at_once

    def __call__(self, function: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
        cores = _cores()
        count = min(self._count or min(cores, _MOST_BY_DEFAULT), _MOST_FOR_A_CORE * cores)
        if count == 1:
            return map(function, items)
        delay = 0 if self._at_once else _SMALL_WORK_SECONDS
        return _Work(function, items, self._stop or Event()).results(count - 1, delay)


class _Work(Generic[T, R]):
    """One call of `Jobs`. Each worker has a thread here, which passes it one item at a time."""

    def __init__(self, function: Callable[[T], R], items: Iterable[T], stop: Event) -> None:
        self._function, self._stop = function, stop
        self._pickled = pickle.dumps(function)  # now, since working with it may change it
        self._changed = Condition()
        """Guards all that follows."""
        self._untaken = enumerate(items)
        self._taken: dict[int, T] = {}
        self._results: dict[int, R] = {}
        self._dropped: set[int] = set()
        self._workers: list[Worker] = []
        self._no_more_to_take = Event()

    def results(self, helpers: int, delay: float) -> Iterator[R]:
        try:
            for _ in range(helpers):
                Thread(target=self._feed_worker, args=(delay,), name="job", daemon=True).start()
            number = 0
            while self._finish(number):
                del self._taken[number]
                yield self._results.pop(number)
                number += 1
        finally:
            with self._changed:
                self._no_more_to_take.set()
                for worker in self._workers:
                    worker.end()

    def _finish(self, wanted: int) -> bool:
        """Work on any item until the result of `wanted` is in. False if there is no such item."""
        while True:
            with self._changed:
                if wanted in self._results:
                    return True
                stopped = self._stop.is_set() and wanted in self._taken
                number = wanted if stopped or wanted in self._dropped else self._take()
                if number is None:
                    if wanted not in self._taken:
                        return False
                    self._changed.wait(_STOP_CHECK_SECONDS)
                    continue
            self._results[number] = self._function(self._taken[number])

    def _take(self) -> int | None:
        with self._changed:
            if not self._no_more_to_take.is_set():
                for number, item in self._untaken:
                    self._taken[number] = item
                    return number
            self._no_more_to_take.set()
            return None

    def _feed_worker(self, delay: float) -> None:
        self._no_more_to_take.wait(delay)
        with self._changed:
            if self._no_more_to_take.is_set():
                return
            try:
                worker = Worker("jobs")
            except OSError:  # the others will do its share
                return
            self._workers.append(worker)
        worker.send(self._pickled)
        number = None
        for reply in worker.messages():  # the first only says that it is ready
            with self._changed:
                if number is not None:
                    self._results[number] = reply
                    self._changed.notify()
                number = self._take()
                if number is None:
                    worker.end()
                    return
                item = self._taken[number]
            worker.send(item)
        if number is not None:
            with self._changed:
                self._dropped.add(number)


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def run(_: Namespace) -> int:
    """Take a function, then apply it to each item that comes, until the parent is gone."""
    inbox: SimpleQueue[Any] = SimpleQueue()
    parent = listen_to_parent(inbox.put)
    function = pickle.loads(inbox.get())
    parent.send(None)
    with suppress(Exception):  # the parent will meet the same fault, and can report it
        while True:
            parent.send(function(inbox.get()))
    os._exit(1)
