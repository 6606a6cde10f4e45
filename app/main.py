"""The entry point."""

import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

__all__ = ["main"]

_BAD_INPUT, _OUR_FAULT, _INTERRUPTED = 2, 70, 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run `guessagain` with these arguments, and return its exit status."""
    # We use no BLAS, whose threads slow the start. This must come before NumPy is imported.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in sys.stdin, sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):  # already read from
                stream.reconfigure(errors="replace")
    try:
        return _run(sys.argv[1:] if argv is None else argv)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # Python flushes standard output once more on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _run(argv: Sequence[str]) -> int:
    from guessagain.app import arguments, crashlog
    from guessagain.app.terminal.output import warn
    from guessagain.solver import GuessAgainError

    try:
        args = arguments.parse(argv)
        status: int = import_module(f"guessagain.app.{args.module}").run(args)
        sys.stdout.flush()
    except SystemExit as finished:  # after --help
        return int(finished.code or 0)
    except GuessAgainError as error:
        warn(str(error))
        return _BAD_INPUT
    except BrokenPipeError:
        raise
    except Exception as error:
        warn(crashlog.report(error))
        return _OUR_FAULT
    return status
