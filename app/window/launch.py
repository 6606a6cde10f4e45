"""Start the window, or explain in plain words why it can't start.

Qt aborts the process if it finds no screen or lacks a library, so both are checked first.
"""

import ctypes
import gc
import os
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from guessagain.app.arguments import CLUES, RULES, SOLVER, WORDS, add_options
from guessagain.app.flags import clues_from, options_from
from guessagain.solver import GuessAgainError

_PLUGINS = {"xcb": "libqxcb.so", "wayland": "libqwayland*.so"}


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--picture", type=Path, metavar="FILE", help="take the rows from a screenshot")
    add("--watch", type=_area, metavar="X,Y,WIDTH,HEIGHT", help="watch this part of the screen")
    add_options(parser, WORDS, RULES, CLUES, SOLVER)


def _area(text: str) -> tuple[int, ...]:
    if not re.fullmatch(r"(\s*-?\d{1,6}\s*,){2}\s*[1-9]\d{0,5}\s*,\s*[1-9]\d{0,5}\s*", text):
        raise ArgumentTypeError(f"{text!r} is not X,Y,WIDTH,HEIGHT, such as 0,0,500,700")
    return tuple(map(int, text.split(",")))


def has_display() -> bool:
    """Whether there is a screen that answers."""
    return bool(_platforms())


def run(args: Namespace) -> int:
    """Show the window until it closes. Raises GuessAgainError for bad options or no library."""
    options = options_from(args)  # bad options and clues are refused before there is a window
    options.check_rules(clues_from(args, options))
    # Starting makes many objects and no garbage. The window turns collection on once it is up.
    gc.disable()
    try:
        show_window = _import_window()
        gc.freeze()
        return show_window(args)
    finally:
        gc.unfreeze()
        gc.enable()


def _import_window() -> Callable[[Namespace], int]:
    try:
        _load_a_plugin(_platforms())
        from guessagain.app.window.application import show_window
    except (ImportError, OSError) as error:
        frozen = getattr(sys, "frozen", False)
        cure = "" if frozen else "`python3 run.py` installs it on Debian and Ubuntu. "
        raise GuessAgainError(
            f"The window needs a system library: {error}. "
            f"{cure}`guessagain solve` works without it."
        ) from None
    return show_window


def _platforms() -> list[str]:
    """Of the platforms that Qt will try, in its order, those with a screen."""
    qt = sys.modules.get("PySide6.QtCore")
    if sys.platform in ("win32", "darwin") or (qt and qt.QCoreApplication.instance()):
        return ["native"]
    chosen = os.environ.get("QT_QPA_PLATFORM") or "wayland;xcb"
    return [name for each in chosen.split(";") if _answers(name := each.partition(":")[0])]


def _answers(platform: str) -> bool:
    if platform == "xcb":
        return _x_server_answers(os.environ.get("DISPLAY", ""))
    return _compositor_answers() if platform.startswith("wayland") else True


def _compositor_answers() -> bool:
    if "WAYLAND_SOCKET" in os.environ:  # a connection that was made for us
        return True
    usual = "wayland-0" if os.environ.get("XDG_SESSION_TYPE") == "wayland" else ""
    if sys.platform == "win32" or not (name := os.environ.get("WAYLAND_DISPLAY", usual)):
        return False
    import socket  # late: X11 has no need of it

    with socket.socket(socket.AF_UNIX) as probe:
        try:
            probe.connect(str(Path(os.environ.get("XDG_RUNTIME_DIR", ""), name)))
        except OSError:
            return False
    return True


@cache
def _x_server_answers(display: str) -> bool:
    if not display:
        return False
    try:
        xcb = ctypes.CDLL("libxcb.so.1")
    except OSError:
        return True  # to be reported with any other missing library
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open on purpose: a server resets when its last client leaves.
    connection = xcb.xcb_connect(os.fsencode(display), None)
    return not xcb.xcb_connection_has_error(ctypes.c_void_p(connection))


def _load_a_plugin(platforms: list[str]) -> None:
    """Qt blames libxcb-cursor0 for any missing library. The loader's OSError names the real one."""
    spec = find_spec("PySide6")
    if not (platforms and platforms[0] in _PLUGINS and spec and spec.origin):
        return
    folder = Path(spec.origin).parent / "Qt/plugins/platforms"
    try:
        # The last by name, since older releases of Qt also have a libqwayland-egl.
        for plugin in sorted(folder.glob(_PLUGINS[platforms[0]]))[-1:]:
            ctypes.CDLL(str(plugin))
    except OSError:
        if len(platforms) == 1:
            raise
        _load_a_plugin(platforms[1:])
