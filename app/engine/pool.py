"""The standard library's process pool, set up for this program.

Import this module only when a pool is needed, since `multiprocessing` is slow to load.
"""

import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterator, MutableMapping
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import fields
from functools import lru_cache, partial
from multiprocessing import parent_process
from multiprocessing.context import SpawnContext, SpawnProcess
from multiprocessing.reduction import register
from threading import Lock, Thread
from types import ModuleType
from typing import Any

from guessagain.solver import Game, Lexicon

_ENVIRONMENT = {
    "PYTHONSAFEPATH": "1",  # import nothing from the current folder, which may hold a random.py
    "PYTHONWARNINGS": "ignore",  # tidying up after a killed parent needs no remark
    "MALLOC_ARENA_MAX": "1",  # on Linux, each thread would keep the memory that it has freed
}
_one_start_at_a_time = Lock()


class Pool(ProcessPoolExecutor):
    """Worker processes that end with their parent, and never run the caller's script again."""

    def __init__(self, count: int, initializer: Callable[[], object] | None = None) -> None:
        with _starting_a_process():  # the library's own, which tidies up after a killed parent
            super().__init__(count, _Context(), initializer)
        # Before 3.11.5, Python would wait for ever to finish sending a call to a dead worker.
        self._call_queue.cancel_join_thread()  # type: ignore[attr-defined]

    def kill(self) -> list[int | None]:
        """End the workers, which hold nothing that needs saving, and give their exit codes."""
        workers = list(self._processes.values())
        for worker in workers:
            worker.kill()
        self.shutdown()
        return [worker.exitcode for worker in workers]


class _Process(SpawnProcess):
    def start(self) -> None:
        with _starting_a_process():
            super().start()

    def run(self) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to answer
        if sys.platform == "linux":
            os.setsid()  # Linux shares out processor time by session, so don't eat the parent's
        Thread(target=_end_with_parent, daemon=True).start()
        super().run()


class _Context(SpawnContext):
    Process = _Process


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
    os._exit(0)


@contextmanager
def _starting_a_process() -> Iterator[None]:
    """Change, for a moment, what a new process inherits from this one."""
    with _one_start_at_a_time, ExitStack() as undo:
        # It would import the main module, and so run a script that has no `__main__` guard.
        _replace(undo, sys.modules, "__main__", ModuleType("__main__"))
        for name, value in _ENVIRONMENT.items():
            _replace(undo, os.environ, name, value)
        if sys.platform != "win32":  # a Ctrl-C before it could ignore one would print a traceback
            blocked = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, blocked)
        yield


def _replace(undo: ExitStack, mapping: MutableMapping[str, Any], key: str, value: object) -> None:
    if key in mapping:
        undo.callback(mapping.update, {key: mapping[key]})
    else:
        undo.callback(mapping.pop, key)
    mapping[key] = value


@lru_cache(4)
def unpickled(data: bytes) -> Any:
    """Like `pickle.loads`, but the same bytes give the same object, with all that it has cached."""
    return pickle.loads(data)


_pickled = lru_cache(4)(pickle.dumps)

# A lexicon is slow to build and seldom changes, so each process builds it once.
register(Lexicon, lambda lexicon: (unpickled, (_pickled(lexicon),)))
# A game travels without the words left on its boards, which follow from its rows.
register(Game, lambda g: (partial(Game, **{f.name: getattr(g, f.name) for f in fields(g)}), ()))
