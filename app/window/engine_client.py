"""The window's end of the worker process, which the main game and every dialog share."""

from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from guessagain.app.engine.worker import Outcome, Question, Worker
from guessagain.app.model.file_queue import Failed
from guessagain.resources.translation import tr
from guessagain.solver import GuessAgainError

T = TypeVar("T")
_MOST_DEATHS = 5
"""After this many deaths of the worker with no answer between them, the open questions fail."""


class WorkerError(Exception):
    """A fault of ours in the worker. Its cause holds the traceback from there."""


class _Asked(NamedTuple):
    question: Question[Any]
    done: Callable[[Any], object]
    failed: Failed
    heard: Callable[[Any], object] | None


class EngineClient(QObject):
    """The worker starts with the first question. If it dies, another takes the open ones."""

    _replied = Signal(int, object, object)
    _ended = Signal(str)

    def __init__(self, parent: QObject, warn: Failed) -> None:
        """`warn` gets the errors of questions that have no `failed` of their own."""
        super().__init__(parent)
        self._warn, self._numbers, self._deaths = warn, count(1), 0
        self._open: dict[int, _Asked] = {}
        self._worker: Worker | None = None
        self._closed = False
        self._replied.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._ended.connect(self._restart, Qt.ConnectionType.QueuedConnection)

    def ask(
        self,
        question: Question[T],
        done: Callable[[T], object],
        failed: Failed | None = None,
        heard: Callable[[Any], object] | None = None,
    ) -> int:
        """Have the worker call `question`, and give its number. `heard` gets what it reports."""
        number = next(self._numbers)
        if not self._closed:
            self._open[number] = _Asked(question, done, failed or self._warn, heard)
            self._send(number)
        return number

    def hurry(self, number: int) -> None:
        """Have a search end with its best so far."""
        if self._worker and number in self._open:
            self._worker.stop(number)

    def cancel(self, number: int) -> None:
        """Stop work on a question. Nothing more of it is delivered, even if it is on its way."""
        self.hurry(number)
        self._open.pop(number, None)

    def close(self) -> None:
        """End the worker."""
        self._closed = True
        self._open.clear()
        if self._worker:
            self._worker.close()

    def _send(self, number: int) -> None:
        self._worker = self._worker or Worker(self._replied.emit, self._ended.emit)
        self._worker.ask(number, self._open[number].question)

    def _deliver(self, number: int, outcome: Outcome, value: Any) -> None:
        if outcome is Outcome.NEWS:
            if (asked := self._open.get(number)) and asked.heard:
                asked.heard(value)
            return
        self._deaths = 0
        if (asked := self._open.pop(number, None)) is None:
            return
        if outcome is Outcome.ANSWER:
            asked.done(value)
        elif outcome is Outcome.REFUSAL:
            asked.failed(GuessAgainError(value))
        else:
            asked.failed(GuessAgainError(tr("The solver could not work this out.")))
            crash = WorkerError(value.splitlines()[-1])
            crash.__cause__ = WorkerError(value)
            raise crash

    def _restart(self, cause: str) -> None:
        self._worker, self._deaths = None, self._deaths + 1
        if self._deaths < _MOST_DEATHS:
            for number in self._open:
                self._send(number)
            return
        lost, self._open, self._deaths = self._open, {}, 0
        for asked in lost.values():
            stopping = tr("The solver keeps stopping. Nothing is lost.")
            asked.failed(GuessAgainError(f"{stopping} {cause}"))
