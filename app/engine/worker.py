"""The window's worker process, which answers each question on a thread of its own.

A question is any function of a `Task` that can be pickled, such as an `analysis.Analyse`.
One process with threads lets a review go on beside a search of hours, in the memory of one.
"""

import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from queue import SimpleQueue
from threading import Event, Lock, Thread
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeAlias, TypeVar

from guessagain.resources import translation
from guessagain.resources.translation import tr, tr_later
from guessagain.solver import GuessAgainError
from guessagain.solver.rules import letters

if TYPE_CHECKING:
    from concurrent.futures import Future
    from multiprocessing.connection import Connection

T = TypeVar("T")


class Task(NamedTuple):
    """What a question is given to work with."""

    stop: Event
    """Set when the asker wants the best so far, or has lost interest."""
    report: Callable[[object], None]
    """Send the asker some news before the answer."""


Question: TypeAlias = Callable[[Task], T]


@dataclass(frozen=True)
class Stoppable(Generic[T]):
    """A question that needs only to know when to stop."""

    function: Callable[[Event], T]

    def __call__(self, task: Task) -> T:
        return self.function(task.stop)


class Outcome(Enum):
    NEWS = auto()
    ANSWER = auto()
    REFUSAL = auto()
    """The value is the message of a GuessAgainError."""
    CRASH = auto()
    """The value is a traceback."""


class Worker:
    """One worker process, as its parent sees it. Only `close` ever waits for it."""

    def __init__(
        self, replied: Callable[[int, Outcome, Any], object], ended: Callable[[str], object]
    ) -> None:
        """Both are called on other threads. `ended` comes last, with the cause as a sentence."""
        self._replied = replied
        self._calls: SimpleQueue[partial[None] | None] = SimpleQueue()
        self._thread = Thread(target=lambda: ended(self._run()), name="worker", daemon=True)
        self._thread.start()

    def ask(self, number: int, question: Question[object]) -> None:
        self._calls.put(
            partial(_begin, number, question, translation.spoken(), letters.uses_dotless_i())
        )

    def stop(self, number: int) -> None:
        self._calls.put(partial(_stop, number))

    def close(self) -> None:
        self._calls.put(None)
        self._thread.join()

    def _run(self) -> str:
        """Start the process and pass it the calls, until it dies or is closed."""
        from multiprocessing import Pipe

        from guessagain.app.engine.pool import Pool

        try:
            replies, their_end = Pipe(duplex=False)
            with their_end:
                pool = Pool(1, partial(_connect, their_end))
                started = pool.submit(int)
        except OSError as error:
            return tr("It could not start ({reason}).", reason=error.strerror)
        reader = Thread(target=self._read, args=(started, replies), daemon=True)
        reader.start()
        with suppress(RuntimeError):  # the pool is broken
            for call in iter(self._calls.get, None):
                pool.submit(call).add_done_callback(partial(self._check_sent, call.args[0]))
        (code,) = pool.kill()
        reader.join()
        return (
            tr(_CAUSES[code])
            if code in _CAUSES
            else tr("It crashed with code {code}.", code=str(code))
        )

    def _read(self, started: "Future[int]", replies: "Connection") -> None:
        try:
            with replies, suppress(EOFError, OSError, RuntimeError):  # each means that it is gone
                started.result()
                while True:
                    self._replied(*replies.recv())
        finally:
            self._calls.put(None)

    def _check_sent(self, number: int, call: "Future[None]") -> None:
        """A question that can't be pickled is a fault of ours. A death is for `_read` to notice."""
        if (error := call.exception()) and not isinstance(error, RuntimeError):
            self._replied(number, Outcome.CRASH, "".join(traceback.format_exception(error)))


_CAUSES: dict[int | None, str] = {
    # Translators: "it" is the solver, which keeps stopping.
    -9: tr_later("The system ended it, as it does when memory runs out."),
    -15: tr_later("Another program ended it."),
}

# All that follows runs in the worker process.

_parent: "Connection"
_sending = Lock()
_stops: dict[int, Event] = {}


def _connect(parent: "Connection") -> None:
    global _parent
    _parent = parent


def _begin(number: int, question: Question[object], language: str, dotless_i: bool) -> None:
    translation.speak(language)
    letters.use_dotless_i(dotless_i)
    _stops[number] = Event()
    Thread(target=_answer, args=(number, question), daemon=True).start()


def _stop(number: int) -> None:
    _stops.get(number, Event()).set()


def _answer(number: int, question: Question[object]) -> None:
    def send(outcome: Outcome, value: object) -> None:
        with _sending, suppress(OSError):  # the parent is gone, and this process is about to end
            _parent.send((number, outcome, value))

    try:
        send(Outcome.ANSWER, question(Task(_stops[number], partial(send, Outcome.NEWS))))
    except GuessAgainError as error:
        send(Outcome.REFUSAL, str(error))
    except Exception:
        send(Outcome.CRASH, traceback.format_exc())
    del _stops[number]
