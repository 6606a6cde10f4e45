"""How long the journal's window takes to open, with 200 games and with 20,000.

python tests/benchmarks/journal.py

It is processor time, from the request to the first paint that shows the games. Every game has a
mistake, and is a daily win on a day of its own, which is the most work for the streak.
"""

import os
import random
import statistics
import sys
import time
from datetime import date, timedelta
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop
from PySide6.QtWidgets import QApplication

from guessagain.app.storage.journal import Grades, Journal, PoorTurn
from guessagain.app.window.dialogs import journal
from guessagain.solver import english
from guessagain.solver.coach.mistakes import Mistake

from measuring import fresh_home, row

sys.path.append(str(Path(__file__).parents[1]))
from entries import game

from driver import Driver

SIZES = 200, 20_000
ROUNDS = 15
POOR_TURNS = (PoorTurn(1, 40, (Mistake.TRAP,)),)


def fill(count):
    chance, words = random.Random(0), english().common()
    Journal(print).merge(
        game(
            str(ago),
            " ".join(chance.sample(words, chance.randint(2, 6))),
            date.today() - timedelta(ago),
            daily=True,
            grades=Grades(chance.randint(40, 99), chance.randint(0, 99), 4, POOR_TURNS),
        )
        for ago in range(count)
    )


def open_once(ui, count):
    started = time.process_time()
    journal.show(ui.window, ui.window.controller)
    dialog = ui.window.findChild(journal.JournalDialog)
    while not dialog.overview:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    dialog.repaint()
    seconds = time.process_time() - started
    assert dialog.overview.summary.games == dialog.overview.streaks.current == count
    dialog.close()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    ui.settle()
    return seconds


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    _app, times = QApplication([]), {count: [] for count in SIZES}
    with fresh_home() as home:
        ui = Driver()
        for turn in range(ROUNDS + 1):
            for count in SIZES:
                os.environ["GUESSAGAIN_HOME"] = str(home / str(count))
                if not turn:
                    fill(count)
                times[count].append(open_once(ui, count))
        ui.close()
    # The first round pays for imports, which would flatter the ratio.
    few, many = (1000 * statistics.median(each[1:]) for each in times.values())
    row("Opening the journal", *(f"{count:,} games" for count in SIZES), "Ratio")
    row(f"Median of {ROUNDS}", f"{few:.0f} ms", f"{many:.0f} ms", f"{many / few:.2f}")


if __name__ == "__main__":
    main()
