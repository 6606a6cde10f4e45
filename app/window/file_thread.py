"""The thread that waits on files, so that the window's never does."""

from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from threading import Thread
from typing import TypeAlias, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from guessagain.app.model.file_queue import Failed
from guessagain.solver import GuessAgainError

T = TypeVar("T")
_Outcome: TypeAlias = Callable[[], object] | None
"""What is left to do on the window's thread."""


class FileThread(QObject):
    """A `FileQueue` with a thread of its own. Outcomes come back on the window's thread."""

    _finished = Signal()

    def __init__(self, parent: QObject, warn: Failed) -> None:
        """`warn` gets the errors of tasks that have no `failed` of their own."""
        super().__init__(parent)
        self._warn, self._unfinished, self._closed = warn, 0, False
        self._queue: SimpleQueue[Callable[[], _Outcome] | None] = SimpleQueue()
        self._outcomes: SimpleQueue[_Outcome] = SimpleQueue()
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._thread = Thread(target=self._work, name="files", daemon=True)
        self._thread.start()

    @property
    def busy(self) -> bool:
        return self._unfinished > 0

    def run(
        self,
        work: Callable[[], T],
        done: Callable[[T], object] | None = None,
        failed: Failed | None = None,
    ) -> None:
        """Do `work` after all earlier work. Any error but a GuessAgainError is a crash."""

        def task() -> _Outcome:
            try:
                result = work()
            except GuessAgainError as error:
                return partial(failed or self._warn, error)
            except Exception as error:
                return partial(_raise, error)
            return partial(done, result) if done else None

        if not self._closed:
            self._unfinished += 1
            self._queue.put(task)

    def close(self) -> None:
        """Wait for the work that is left, and any that it leads to, so that all is saved."""
        while self.busy:
            self._take_outcome()
        self._closed = True
        self._queue.put(None)
        self._thread.join()

    def _work(self) -> None:
        for task in iter(self._queue.get, None):
            self._outcomes.put(task())
            self._finished.emit()

    def _deliver(self) -> None:
        if not self._outcomes.empty():
            self._take_outcome()

    def _take_outcome(self) -> None:
        outcome = self._outcomes.get()
        self._unfinished -= 1
        if outcome:
            outcome()


def _raise(error: Exception) -> None:
    raise error
