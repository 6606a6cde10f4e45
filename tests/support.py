import ctypes
import subprocess
import sys
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
DATA = ROOT.parent / "shared" / "data"
UNDER_WINE = sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version")
needs_data = pytest.mark.skipif(
    UNDER_WINE or not DATA.is_dir(),
    reason=f"the reference data {'takes too long under Wine' if UNDER_WINE else 'is not here'}",
)
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files and signals")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about Linux alone")

SMALL_LIST = (
    "batch blimp catch cloth crane crate elite hatch horse house latch lupus match moist mouse "
    "patch salet slate sloth those title watch"
).split()
COMMAND = [sys.executable, "-P", "-m", "guessagain.app"]


def after(game, *rows):
    for row in rows:
        game = game.after(*row.split(":"))
    return game


def fitting(game):
    return [word for word, _ in game.board().candidates()]


def spawn(*arguments, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*COMMAND, *map(str, arguments)], encoding="utf-8", **pipes | options)


def wait_for(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def children(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for each in lists for child in each.read_text().split()]


def process_state(pid):
    """Linux's letter for it, such as S for asleep or Z for ended. None if /proc lacks it."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0]
    except OSError:
        return None
