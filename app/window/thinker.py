"""The thread that searches, so that the window's never does."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from queue import SimpleQueue
from threading import Event, Lock, Thread, current_thread, main_thread
from typing import TypeAlias

from PySide6.QtCore import QObject, Qt, Signal

Step: TypeAlias = Callable[[], object]
"""Runs on the window's thread, to show a result."""
Job: TypeAlias = Callable[[Event], Iterator[Step]]
"""Runs on the other thread. The event is set once its results are no longer wanted."""


_painting = Lock()


@contextmanager
def right_of_way() -> Iterator[None]:
    """Hold every search at its next check, so that a frame needn't fight it for the interpreter."""
    mine = _painting.acquire(blocking=False)
    try:
        yield
    finally:
        if mine:
            _painting.release()


class _Stop(Event):
    """A search checks this often, which makes it the place to give way."""

    def is_set(self) -> bool:
        if _painting.locked() and current_thread() is not main_thread():
            with _painting:
                pass
        return super().is_set()


class Thinker(QObject):
    """Runs the latest job. Nothing from an earlier job is delivered after a new one starts."""

    _ready = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs: SimpleQueue[tuple[Job, Event] | None] = SimpleQueue()
        self._stop = Event()
        self._stop.set()
        self._ready.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        # A daemon, and not a QThread: one still running must not delay or abort the exit.
        self._thread = Thread(target=self._work, name="search", daemon=True)
        self._thread.start()

    @property
    def busy(self) -> bool:
        return not self._stop.is_set()

    def start(self, job: Job) -> None:
        self.cancel()
        self._stop = _Stop()
        self._jobs.put((job, self._stop))

    def cancel(self) -> None:
        self._stop.set()

    def close(self) -> None:
        self.cancel()
        self._jobs.put(None)
        self._thread.join(0.2)

    def _work(self) -> None:
        for job, stop in iter(self._jobs.get, None):
            # A collection would walk the search's whole memory, and hold up the window meanwhile.
            gc.disable()
            for step in _steps(job, stop):
                if stop.is_set():
                    break
                self._ready.emit(stop, step)
            gc.enable()

    def _deliver(self, stop: Event, step: Step) -> None:
        if not stop.is_set():
            step()


def _steps(job: Job, stop: Event) -> Iterator[Step]:
    try:
        if not stop.is_set():
            yield from job(stop)
    except Exception as error:

        def fail(error: Exception = error) -> None:
            stop.set()
            raise error

        yield fail
    yield stop.set
