"""The entry point: runs a command, and turns whatever stops it into one line and a status."""

import gc
import os
import sys
from collections.abc import Sequence
from functools import cache
from importlib import import_module

from guessagain.app import streams

__all__ = ["main"]

_BAD_INPUT, _OUR_FAULT, _INTERRUPTED = 2, 70, 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run `guessagain` with these arguments, and return its exit status."""
    # BLAS threads slow the start, and our matrices are too small to gain from them.
    # This must come before NumPy is imported.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    has_console = sys.stderr is not None or sys.platform != "win32"
    try:
        with streams.guarded():
            status, complaint = _outcome(sys.argv[1:] if argv is None else argv)
            if complaint:
                (_warn if has_console else _alert)(complaint)
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status


@cache
def _import_what_all_need() -> None:
    """Imports make many objects and no garbage, and looking for some slows the start."""
    gc.disable()
    try:
        import_module("guessagain.app.arguments")
        gc.freeze()
    finally:
        gc.enable()


def _outcome(argv: Sequence[str]) -> tuple[int, str]:
    """The exit status, and what went wrong, if anything."""
    _import_what_all_need()
    from guessagain.solver import GuessAgainError

    try:
        status = _run(argv)
        sys.stdout.flush()
    except streams.ReaderGoneError:
        return 0, ""
    except (GuessAgainError, streams.OutputError) as error:
        return _BAD_INPUT, str(error)
    except Exception as error:
        if isinstance(error, OSError) and error.filename and error.strerror:
            # Even asking whether a file exists fails, in a folder that can't be entered.
            return _BAD_INPUT, f"Can't use {error.filename}: {error.strerror.lower()}."
        from guessagain.app import crashlog

        return _OUR_FAULT, crashlog.report(error)
    return status, ""


def _run(argv: Sequence[str]) -> int:
    from guessagain.app import arguments
    from guessagain.solver import MalformedError

    try:
        args = arguments.parse(argv)
    except SystemExit as finished:  # after --help or --version
        return int(finished.code or 0)
    if "--json" in args.unused:
        raise MalformedError("--json needs a command with one result: use suggest --json.")
    if args.unused:
        _warn(f"This command has no use for {', '.join(dict.fromkeys(args.unused))}.")
    module = import_module(f"guessagain.app.{args.module}")
    if args.module == "window.launch" and not module.has_display():
        if args.watch:
            raise MalformedError("There is no display, so there is no screen to watch.")
        if args.picture:
            raise MalformedError("There is no display for the window: use suggest --picture FILE.")
        _warn("There is no display, so this is the terminal solver.")
        return _run(["solve", *argv])
    status: int = module.run(args)
    return status


def _warn(text: str) -> None:
    from guessagain.app.terminal.output import warn

    warn(text)


def _alert(text: str) -> None:
    """Show a message box. Started from Windows's Start menu, a program has nowhere to print."""
    if sys.platform == "win32":
        import ctypes

        warning_icon = 0x30
        ctypes.windll.user32.MessageBoxW(None, text, "Guess Again", warning_icon)
