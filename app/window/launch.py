"""Start the window, or explain in plain words why it can't start."""

import ctypes
import gc
import os
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from guessagain.app.options import options_from
from guessagain.app.terminal.output import warn
from guessagain.solver import GuessAgainError, MalformedError


def run(args: Namespace) -> int:
    if args.json:
        raise MalformedError("--json needs a command, such as suggest.")
    options = options_from(args)
    platform = _platform()
    if platform is None:
        from guessagain.app.terminal.solve import solve

        warn("There is no display, so this is the terminal solver.")
        return solve(options)
    gc.disable()  # until the window is up: start-up leaves no garbage to look for
    try:
        return _import_window(platform)(args)
    finally:
        gc.enable()


def _import_window(platform: str) -> Callable[[Namespace], int]:
    try:
        if platform == "xcb":
            _load_xcb_plugin()
        from guessagain.app.window.application import show_window
    except (ImportError, OSError) as error:
        raise GuessAgainError(
            f"The window needs a system library: {error}. `python3 run.py` installs it on Debian "
            "and Ubuntu; `guessagain solve` works without it."
        ) from None
    return show_window


def _platform() -> str | None:
    """The Qt platform to expect, or None if there is no screen."""
    qt = sys.modules.get("PySide6.QtCore")
    if sys.platform in ("win32", "darwin") or (qt and qt.QCoreApplication.instance()):
        return "native"
    chosen = os.environ.get("QT_QPA_PLATFORM") or ("wayland" * ("WAYLAND_DISPLAY" in os.environ))
    if chosen and chosen != "xcb":
        return chosen
    return "xcb" if os.environ.get("DISPLAY") and _x_server_answers() else None


def _x_server_answers() -> bool:
    """Qt aborts on a stale DISPLAY, so ask first."""
    with suppress(OSError):  # a missing libxcb is reported with the other libraries
        xcb = ctypes.CDLL("libxcb.so.1")
        xcb.xcb_connect.restype = ctypes.c_void_p
        # Left open on purpose: a server resets when its last client leaves.
        return not xcb.xcb_connection_has_error(ctypes.c_void_p(xcb.xcb_connect(None, None)))
    return True


def _load_xcb_plugin() -> None:
    """Qt blames libxcb-cursor0 for any missing library. The loader names the real one."""
    spec = find_spec("PySide6")
    if spec and spec.origin:
        plugin = Path(spec.origin).parent / "Qt/plugins/platforms/libqxcb.so"
        if plugin.exists():
            ctypes.CDLL(str(plugin))
