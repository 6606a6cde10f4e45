"""The window's worker process: it answers each question on a thread of its own.

A question is any function of a `Task` that can be pickled, such as a `partial` of one in
`analysis`. Its lexicons travel once each, since they are large and seldom change.
"""

import io
import pickle
import traceback
from argparse import Namespace
from collections.abc import Callable
from dataclasses import dataclass, fields
from enum import Enum, auto
from functools import partial
from threading import Event, Thread
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from guessagain.app.engine.processes import Channel, listen_to_parent
from guessagain.solver import Game, GuessAgainError, Lexicon

T = TypeVar("T")
_LEXICONS_KEPT = 4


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


class Ask(NamedTuple):
    number: int
    new_lexicons: dict[int, Lexicon]
    """By the slot that each is to be kept in."""
    question: bytes


class Stop(NamedTuple):
    number: int


class Outcome(Enum):
    NEWS = auto()
    ANSWER = auto()
    REFUSAL = auto()
    """The value is the message of a GuessAgainError."""
    CRASH = auto()
    """The value is a traceback."""


class Reply(NamedTuple):
    number: int
    outcome: Outcome
    value: Any


class Packer(pickle.Pickler):
    """Packs questions for one worker, and knows which lexicons that worker holds."""

    def __init__(self) -> None:
        self._buffer = io.BytesIO()
        super().__init__(self._buffer, pickle.HIGHEST_PROTOCOL)
        self._slots: dict[Lexicon, int] = {}
        """The least recently used first."""
        self._new: dict[int, Lexicon] = {}

    def pack(self, number: int, question: Question[object]) -> Ask:
        self._new = {}
        self._buffer.seek(0)
        self._buffer.truncate()
        self.clear_memo()
        self.dump(question)
        return Ask(number, self._new, self._buffer.getvalue())

    def persistent_id(self, thing: object) -> int | None:
        if not isinstance(thing, Lexicon):
            return None
        slot = self._slots.pop(thing, None)
        if slot is None:
            full = len(self._slots) == _LEXICONS_KEPT
            slot = self._slots.pop(next(iter(self._slots))) if full else len(self._slots)
            self._new[slot] = thing
        self._slots[thing] = slot
        return slot

    def reducer_override(self, thing: object) -> Any:
        """A game goes without the words left on its boards, which follow from its rows."""
        if isinstance(thing, Game):
            return partial(Game, **{f.name: getattr(thing, f.name) for f in fields(Game)}), ()
        return NotImplemented


class _Unpacker(pickle.Unpickler):
    def __init__(self, ask: Ask, lexicons: dict[int, Lexicon]) -> None:
        super().__init__(io.BytesIO(ask.question))
        self._lexicons = lexicons

    def persistent_load(self, slot: int) -> Lexicon:
        return self._lexicons[slot]


class _Server:
    def __init__(self) -> None:
        self._lexicons: dict[int, Lexicon] = {}
        self._stops: dict[int, Event] = {}
        self._connected = Event()
        self._channel: Channel = listen_to_parent(self._receive)
        self._connected.set()

    def _receive(self, message: Ask | Stop) -> None:
        if isinstance(message, Stop):
            self._stops.get(message.number, Event()).set()
            return
        self._lexicons = self._lexicons | message.new_lexicons
        self._stops[message.number] = Event()
        Thread(target=self._answer, args=(message, self._lexicons), daemon=True).start()

    def _answer(self, ask: Ask, lexicons: dict[int, Lexicon]) -> None:
        def send(outcome: Outcome, value: object) -> None:
            self._channel.send(Reply(ask.number, outcome, value))

        self._connected.wait()
        try:
            question = _Unpacker(ask, lexicons).load()
            task = Task(self._stops[ask.number], partial(send, Outcome.NEWS))
            send(Outcome.ANSWER, question(task))
        except GuessAgainError as error:
            send(Outcome.REFUSAL, str(error))
        except Exception:
            send(Outcome.CRASH, traceback.format_exc())
        del self._stops[ask.number]


def run(_: Namespace) -> int:
    """Serve until the parent is gone, which ends this process."""
    _Server()
    Event().wait()
    return 0
