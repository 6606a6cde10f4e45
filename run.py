#!/usr/bin/env python3
"""Set up Guess Again and start it.

python3 run.py [ARGUMENT ...]    the window, or any `guessagain` command
python3 run.py test              the tests; further arguments go to pytest
python3 run.py build             the stand-alone download for this system, in dist
"""

import ctypes
import os
import shutil
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
BUILD_ENVIRONMENT = ROOT / "build" / "environment"
WINDOWS = os.name == "nt"
PYTHON = "Scripts/python.exe" if WINDOWS else "bin/python"
OLDEST_PYTHON = 3, 11
# Where Homebrew and python.org put Python on a Mac, which a shell's PATH may not have yet.
PYTHON_FOLDERS = ["/opt/homebrew/bin", "/usr/local/bin"]
# These need none of Qt's libraries.
COMMANDS = {"solve", "suggest", "play", "review", "bench", "define", "journal", "words", "history"}
COMMANDS |= {"train", "games", "openers", "-h", "--help", "--version"}

XCB = {"cursor": 0, "icccm": 4, "image": 0, "keysyms": 1, "randr": 0, "render": 0, "shape": 0}
XCB.update({"render-util": 0, "shm": 0, "sync": 1, "util": 1, "xfixes": 0, "xkb": 1})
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
# What watching needs under Wayland: each GStreamer element, and the Debian package that has it.
GSTREAMER = {
    "queue": "gstreamer1.0-tools",
    "pipewiresrc": "gstreamer1.0-pipewire",
    "videoconvert": "gstreamer1.0-plugins-base",
}


def run(*command: object) -> bool:
    """Run a step of the set-up. It prints to standard error, to keep the real output clean."""
    return subprocess.call(list(map(str, command)), stdin=subprocess.DEVNULL, stdout=2) == 0


def install_packages(*packages: str) -> bool:
    sudo = [] if WINDOWS or os.geteuid() == 0 else ["sudo"]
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


def has_element(name: str) -> bool:
    inspect = shutil.which("gst-inspect-1.0")
    return bool(inspect and subprocess.run([inspect, name], capture_output=True).returncode == 0)


def install_gstreamer() -> None:
    """Only watching needs it, so a player who says no to sudo is not asked at each start."""
    asked = ENVIRONMENT / "asked-for-gstreamer"
    is_wayland = (
        os.environ.get("WAYLAND_DISPLAY") or os.environ.get("XDG_SESSION_TYPE") == "wayland"
    )
    if not is_wayland or asked.exists():
        return
    missing = [package for element, package in GSTREAMER.items() if not has_element(element)]
    if missing and not install_packages(*missing):
        print("Watching under Wayland needs these packages:", *missing, file=sys.stderr)
    asked.touch()


def install_build_tools() -> None:
    """Install what PyInstaller needs on Linux. If that fails, it names what is missing itself."""
    missing = [] if shutil.which("objdump") else ["binutils"]
    if sys.base_prefix == "/usr" and not loads(sysconfig.get_config_var("INSTSONAME")):
        missing.append(f"libpython{sysconfig.get_python_version()}")
    if missing:
        install_packages(*missing)


def install(environment: Path, *requirement: str) -> None:
    venv = sys.executable, "-m", "venv", environment
    if not (run(*venv) or (install_packages("python3-venv") and run(*venv))):
        sys.exit("Python could not make a virtual environment: install its venv module.")
    pip = environment / PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"
    if not run(*pip, *requirement):
        sys.exit("The installation failed: see pip's message above.")


def make_environment(extras: str) -> None:
    """Install into .venv, the first time and whenever the project moves or its settings change."""
    python, stamp = ENVIRONMENT / PYTHON, ENVIRONMENT / f"installed{extras}"
    wanted = f"{ROOT}\n".encode(errors="replace") + (ROOT / "pyproject.toml").read_bytes()
    if python.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(f"Setting up {ENVIRONMENT}. This happens once.", file=sys.stderr)
    install(ENVIRONMENT, "--editable", f"{ROOT}{extras}")
    run(python, "-m", "compileall", "-q", *(ROOT / name for name in ("app", "resources", "solver")))
    stamp.write_bytes(wanted)


def make_build_environment() -> None:
    """Install into an environment of its own, so that no development tool gets into a download."""
    print("Building. This takes a minute or two.", file=sys.stderr)
    if sys.platform == "linux":
        install_build_tools()
    shutil.rmtree(ROOT / "build" / "lib", ignore_errors=True)  # setuptools keeps deleted files
    install(BUILD_ENVIRONMENT, f"{ROOT}[build]")


def newer_python() -> str:
    """An installed Python that is new enough. If there is none, exit and say where to get one."""
    folders = [*os.get_exec_path(), *PYTHON_FOLDERS]
    check = f"import sys; sys.exit(sys.version_info < {OLDEST_PYTHON})"
    for minor in range(OLDEST_PYTHON[1], 20):
        for folder in folders:
            python = shutil.which(f"python3.{minor}", path=folder)
            # The name proves nothing: pyenv has one for each version, even if it is switched off.
            if python and not subprocess.call([python, "-c", check], stderr=subprocess.DEVNULL):
                return python
    sys.exit(
        f"Guess Again needs Python 3.{OLDEST_PYTHON[1]} or later, and this is "
        f"{sys.version.split()[0]}. Get it from https://www.python.org/downloads/ and try again."
    )


def hand_over(python: object, *arguments: object) -> int:
    """Become that program or, on Windows, which can't, wait for its status."""
    command = list(map(str, [python, *arguments]))
    if not WINDOWS:
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C reaches it too, and is its to answer
    return subprocess.call(command)


def start(*arguments: str) -> int:
    if sys.version_info < OLDEST_PYTHON:
        return hand_over(newer_python(), ROOT / "run.py", *arguments)
    if sys.platform == "linux" and not COMMANDS.intersection(arguments[:1]):
        install_libraries()
    if arguments[:1] == ("build",):
        make_build_environment()
        script = ROOT / "resources" / "packaging" / "build.py"
        return hand_over(BUILD_ENVIRONMENT / PYTHON, "-P", script, *arguments[1:])
    if arguments[:1] == ("test",):
        make_environment("[test]")
        os.chdir(ROOT)
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the program does
        return hand_over(ENVIRONMENT / PYTHON, "-P", "-m", "pytest", *arguments[1:])
    make_environment("")
    if sys.platform == "linux" and not COMMANDS.intersection(arguments[:1]):
        install_gstreamer()
    return hand_over(ENVIRONMENT / PYTHON, "-P", "-m", "guessagain.app", *arguments)


def main() -> int:
    try:
        return start(*sys.argv[1:])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
