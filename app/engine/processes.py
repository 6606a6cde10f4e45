"""Worker processes: how one is started, spoken to, and kept from outliving its parent.

A worker is this program started afresh as `guessagain --worker ROLE`. `multiprocessing` would run
the caller's script again instead, and released scripts call `main()` with no `__main__` guard.
Messages are pickles on the worker's standard input and output, which only its parent holds.
"""

import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from threading import Lock, Thread
from typing import IO, Any

from guessagain.app.engine import WORKER_FLAG


class Channel:
    """One end of the pipes between a parent and its worker."""

    def __init__(self, incoming: IO[bytes], outgoing: IO[bytes]) -> None:
        self._incoming, self._outgoing, self._sending = incoming, outgoing, Lock()

    def send(self, message: object) -> None:
        """Waits while the pipe is full. If the other end is gone, `messages` shows it by ending."""
        data = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
        with self._sending, suppress(OSError, ValueError):
            self._outgoing.write(data)
            self._outgoing.flush()

    def messages(self) -> Iterator[Any]:
        """What the other end sends, until it is gone."""
        with self._incoming:
            while True:
                try:
                    message = pickle.load(self._incoming)
                except (EOFError, OSError, pickle.UnpicklingError):
                    return
                yield message


class Worker(Channel):
    """The parent's end."""

    def __init__(self, role: str) -> None:
        import subprocess  # late: the window starts its worker after the first suggestion

        program = [] if getattr(sys, "frozen", False) else ["-P", "-m", "guessagain.app"]
        self.process = subprocess.Popen(
            [sys.executable, *program, WORKER_FLAG, role],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
            start_new_session=True,  # Ctrl-C is for the parent, which ends its workers itself
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        assert self.process.stdin
        assert self.process.stdout
        super().__init__(self.process.stdout, self.process.stdin)

    def end(self) -> None:
        """Kill the worker. It holds nothing that needs saving."""
        self.process.kill()
        self.process.wait()
        with self._sending, suppress(OSError):
            self._outgoing.close()


def listen_to_parent(receive: Callable[[Any], None]) -> Channel:
    """In a worker: pass each message to `receive`, on a thread of its own.

    However the parent ends, its pipe closes, and that thread ends this process at once.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    channel = Channel(os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb"))
    sys.stdout = sys.stderr  # a stray print must not pass for a message

    def listen() -> None:
        try:
            for message in channel.messages():
                receive(message)
        finally:
            os._exit(0)

    Thread(target=listen, name="parent", daemon=True).start()
    return channel
