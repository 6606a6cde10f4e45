"""Time the Linux download beside a pip install of the same code. `run.py build` leaves both.

xvfb-run -a -s -noreset .venv/bin/python tests/downloads/startup.py
"""

import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from PySide6.QtGui import QGuiApplication

BUILD = Path(__file__).resolve().parents[2] / "build"
PROGRAMS = {
    "download": BUILD / "linux/guessagain/guessagain",
    "pip": BUILD / "environment/bin/guessagain",
}
RUNS = 15


def is_painted():
    """The screen is black, and with no window manager the window opens in its corner."""
    corner = QGuiApplication.primaryScreen().grabWindow(0, 300, 300, 1, 1)
    return corner.toImage().pixelColor(0, 0).value() > 0


def to_the_window(program):
    while is_painted():
        time.sleep(0.05)
    start = time.perf_counter()
    with subprocess.Popen([program]) as window:
        while not is_painted():
            assert window.poll() is None
            time.sleep(0.004)
        window.kill()
        return time.perf_counter() - start


def to_a_suggestion(program):
    start = time.perf_counter()
    subprocess.run([program, "suggest", "crane:eeoeo"], stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def main():
    _qt = QGuiApplication(["", "-platform", "xcb"])
    for name, measure in ("window", to_the_window), ("suggest", to_a_suggestion):
        rounds = [[measure(program) for program in PROGRAMS.values()] for _ in range(RUNS + 1)]
        download, pip = map(statistics.median, zip(*rounds[1:], strict=True))
        print(f"{name}: download {download:.3f} s, pip {pip:.3f} s, ratio {download / pip:.2f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["GUESSAGAIN_HOME"] = home
        main()
