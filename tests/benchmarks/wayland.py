"""Have the real program follow games on a Wayland desktop that shares its screen unasked.

    python tests/benchmarks/wayland.py [--beside] [--program FILE]

The program is this checkout's unless another is named, such as a download's. It is never clicked:
its journal says what it saw. This process draws the game, as a headless desktop has no keyboard,
and Chromium won't start without one.
"""

import argparse
import json
import random
import subprocess
import sys
import time
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1]))

from browser import running
from drawn_boards import board_picture, played
from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QApplication, QLabel
from watching import RESTING_SECONDS, pause

from guessagain.solver import english

from measuring import GUESSAGAIN, fresh_home, row

GAMES = 3
EVERYWHERE = "0,0,9999,9999"


def family(pid):
    """A process and all that it has started, GStreamer included."""
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    children = [child for each in lists for child in each.read_text().split()]
    return [pid, *(member for child in children for member in family(child))]


def cpu_seconds(pid):
    threads = (each for member in family(pid) for each in Path(f"/proc/{member}/task").iterdir())
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def play(page, rows):
    def show(seconds, rows, typed=""):
        page.setPixmap(QPixmap(board_picture([rows], typed=typed)))
        pause(seconds)

    show(2, [])
    for turn, each in enumerate(rows):
        for letters in range(1, 6):
            show(0.1, rows[:turn], each[:letters])
        show(2, rows[: turn + 1])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", nargs=1, default=GUESSAGAIN)
    parser.add_argument("--beside", action="store_true", help="open the window over the game's")
    args, _application = parser.parse_args(), QApplication([])
    words = random.Random(0).sample(english().common(), 4 * GAMES)
    games = [played(words[n::GAMES], words[n::GAMES][-1])[0] for n in range(GAMES)]
    page = QLabel(alignment=Qt.AlignRight)
    if args.beside:
        page.showMaximized()
        pause(1)
    with fresh_home():
        with running(*args.program, "--watch", EVERYWHERE) as window:
            pause(8)
            page.showMaximized()
            for rows in games:
                play(page, rows)
            pause(5)
            before = cpu_seconds(window.pid)
            pause(RESTING_SECONDS)
            share = (cpu_seconds(window.pid) - before) / RESTING_SECONDS
            started = family(window.pid)
            window.kill()
        time.sleep(3)
        left = sum(Path(f"/proc/{pid}").exists() for pid in started)
        journal = subprocess.check_output([*args.program, "journal", "list", "--json"])
    kept = [game["rows"] for game in json.loads(journal)["games"]]
    right = sum(rows in kept for rows in games)
    row("Games followed rightly", "Other games kept", "Of a core, at rest", "Left after a kill")
    row(*["---"] * 4)
    row(f"{right} of {GAMES}", len(kept) - right, f"{share:.1%}", left)


if __name__ == "__main__":
    main()
