#!/usr/bin/env python3
"""Set up Guess Again and start it.

python3 run.py [ARGUMENT ...]    the window, or any `guessagain` command
python3 run.py test              the tests; further arguments go to pytest
"""

import ctypes
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
COMMANDS = {"solve", "suggest", "play", "review", "bench", "define", "journal", "words", "history"}
COMMANDS |= {"-h", "--help", "--version"}

XCB = {"cursor": 0, "icccm": 4, "image": 0, "keysyms": 1, "randr": 0, "render": 0, "shape": 0}
XCB |= {"render-util": 0, "shm": 0, "sync": 1, "util": 1, "xfixes": 0, "xkb": 1}
# What Qt needs on Linux, and the Debian package of each.
LIBRARIES = {
    "libGL.so.1": "libgl1",
    "libEGL.so.1": "libegl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libX11-xcb.so.1": "libx11-xcb1",
    **{f"libxcb-{name}.so.{number}": f"libxcb-{name}{number}" for name, number in XCB.items()},
}


def run(*command: object) -> bool:
    """Set-up speaks on standard error, so that a command's own output stays clean."""
    return subprocess.call(list(map(str, command)), stdin=subprocess.DEVNULL, stdout=2) == 0


def install_packages(*packages: str) -> bool:
    sudo = [] if os.name == "nt" or os.geteuid() == 0 else ["sudo"]
    if not all(map(shutil.which, [*sudo, "apt-get"])):
        return False
    print("Installing", *packages, file=sys.stderr)
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    run(*apt, "update")
    return run(*apt, "install", "--yes", "--no-install-recommends", *packages)


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def install_libraries() -> None:
    missing = [library for library in LIBRARIES if not loads(library)]
    if missing and not install_packages(*map(LIBRARIES.__getitem__, missing), "fonts-dejavu-core"):
        print("The window needs these system libraries:", *missing, file=sys.stderr)


def make_environment(extras: str) -> None:
    """Once, and again only if the project has moved or its dependencies have changed."""
    stamp = ENVIRONMENT / f"installed{extras}"
    wanted = f"{ROOT}\n".encode(errors="replace") + (ROOT / "pyproject.toml").read_bytes()
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(f"Setting up {ENVIRONMENT}. This happens once.", file=sys.stderr)
    venv = sys.executable, "-m", "venv", ENVIRONMENT
    if not (run(*venv) or (install_packages("python3-venv") and run(*venv))):
        sys.exit("Python could not make a virtual environment: install its venv module.")
    pip = PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"
    if not run(*pip, "--editable", f"{ROOT}{extras}"):
        sys.exit("The installation failed: see pip's message above.")
    run(PYTHON, "-m", "compileall", "-q", *(ROOT / name for name in ("app", "resources", "solver")))
    stamp.write_bytes(wanted)


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - any Python may be asked to run this
        sys.exit("Guess Again needs Python 3.11 or later.")
    arguments = sys.argv[1:]
    testing = arguments[:1] == ["test"]
    if sys.platform == "linux" and not COMMANDS.intersection(arguments[:1]):
        install_libraries()
    make_environment("[test]" if testing else "")
    if testing:
        os.chdir(ROOT)
    module = ["pytest", *arguments[1:]] if testing else ["guessagain.app", *arguments]
    command = [str(PYTHON), "-P", "-m", *module]
    return subprocess.call(command) if os.name == "nt" else os.execv(PYTHON, command)


if __name__ == "__main__":
    sys.exit(main())
