"""Standard input, output and error, which may be missing, full, closed early or not UTF-8."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, TextIO

_WINDOWS = sys.platform == "win32"


class OutputError(Exception):
    """Standard output can't be written. Not an OSError, which rich and argparse would swallow."""


class ReaderGoneError(OutputError):
    """The next program in a pipeline has read all that it wants."""


@contextmanager
def guarded() -> Iterator[None]:
    """Wrap the streams, so that a failed print raises OutputError and no other fault is fatal."""
    for stream in sys.stdin, sys.stdout, sys.stderr:
        _set_encoding(stream)
    before = sys.stdout, sys.stderr
    sys.stdout, sys.stderr = _Output(sys.stdout), _ErrorOutput(sys.stderr)
    try:
        yield
    finally:
        sys.stdout, sys.stderr = before


def _set_encoding(stream: TextIO | None) -> None:
    # Windows gives pipes and files a code page, which has no coloured squares and few alphabets.
    utf8 = _WINDOWS and not os.environ.get("PYTHONIOENCODING")
    if isinstance(stream, io.TextIOWrapper):
        with suppress(io.UnsupportedOperation):  # already read from
            stream.reconfigure(encoding="utf-8" if utf8 else None, errors="replace")


class _Output:
    """Stands in for a stream, which is None if it was closed or there is no console."""

    def __init__(self, stream: TextIO | None) -> None:
        self._missing, self._stream = stream is None, stream or io.StringIO()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        if self._missing:
            self._fail(OutputError("Can't print the result: standard output is closed."))
            return len(text)
        with self._explained():
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self._explained():
            self._stream.flush()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self._discard_the_rest()
            gone = error.errno in (errno.EPIPE, errno.EINVAL)  # the second is Windows's word for it
            reason = (error.strerror or str(error)).lower()
            self._fail(
                ReaderGoneError() if gone else OutputError(f"Can't print the result: {reason}.")
            )

    def _discard_the_rest(self) -> None:
        """Send further output nowhere. Python flushes once more as it exits, and would complain."""
        with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), self._stream.fileno())

    def _fail(self, error: OutputError) -> None:
        raise error from None


class _ErrorOutput(_Output):
    """Stands in for standard error. If that can't be written, the program goes on regardless."""

    def _fail(self, error: OutputError) -> None:
        pass
