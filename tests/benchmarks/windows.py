"""One window's side of `speed.py`: python windows.py empty|start|play|turns|frames [OPTION ...]

Only what a task needs is imported, since the imports are what is being timed.
"""

import os
import sys
import time


def finish(**result):
    import json

    print(json.dumps(result), flush=True)
    os._exit(0)


def empty():
    os.environ.pop("OPENBLAS_NUM_THREADS", None)
    if sys.argv[2:]:
        os.environ["OPENBLAS_NUM_THREADS"] = sys.argv[2]
    import numpy  # noqa: F401
    from PySide6.QtWidgets import QApplication, QWidget

    class Empty(QWidget):
        def paintEvent(self, event):
            finish(processor=time.process_time())

    app, window = QApplication([]), Empty()
    window.show()
    app.exec()


def start():
    """The program imports in its own order. We step in when it comes to the main window."""
    from guessagain.app.main import main

    class Waiting:
        def find_spec(self, name, *_):
            if name == "guessagain.app.window.main_window":
                from guessagain.app.window.widgets.tile import Tile

                def paint(tile, event, usual=Tile.paintEvent):
                    usual(tile, event)
                    if tile.face.letter and tile.objectName() == "tile-1-5":
                        finish(processor=time.process_time())

                Tile.paintEvent = paint

    sys.meta_path.insert(0, Waiting())
    main(sys.argv[2:])


def processes():
    """This one, its worker and the pool's helper, as their folders in /proc."""
    from pathlib import Path

    lists = Path("/proc/self/task").glob("*/children")
    return [Path("/proc", n) for n in ("self", *" ".join(map(Path.read_text, lists)).split())]


def megabytes():
    from measuring import peak_megabytes

    return sum(map(peak_megabytes, processes()))


def cpu_seconds():
    fields = ((each / "stat").read_text().rpartition(")")[2].split() for each in processes())
    return sum(int(each[11]) + int(each[12]) for each in fields) / os.sysconf("SC_CLK_TCK")


def pause(seconds):
    from PySide6.QtCore import QEventLoop, QTimer

    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def driver():
    from pathlib import Path

    from PySide6.QtWidgets import QApplication

    sys.path.append(str(Path(__file__).parents[1]))
    from driver import Driver

    return QApplication([]), Driver(*sys.argv[2:])


def play():
    from guessagain.solver import score

    _, ui = driver()
    for opener, answer in (
        ("adieu", "moody"),
        ("crane", "watch"),
        ("fuzzy", "guano"),
        ("adieu", "fjord"),
    ):
        ui.enter(f"{opener}:{score(opener, answer)}")
        ui.win(answer, row=2)
        ui.click("new-game")
    finish(megabytes=megabytes())


def turns():
    """From guess again to the painted word, a second after the last click. Then sit idle."""
    import random

    from guessagain.app.window.widgets.tile import Tile
    from guessagain.solver import english, score

    painted, waits = {}, []

    def paint(tile, event, usual=Tile.paintEvent):
        usual(tile, event)
        if tile.face.letter:
            painted.setdefault(tile.objectName(), time.perf_counter())

    Tile.paintEvent = paint
    app, ui = driver()
    for answer in random.Random(1).sample(english().common(), 24):
        row = 1
        while (word := ui.word(row)) != answer:
            ui.paint(row, score(word, answer))
            pause(1)
            row, pressed = row + 1, time.perf_counter()
            painted.clear()
            ui.click("guess-again", settle=False)
            while f"tile-{row}-5" not in painted:
                app.processEvents()
            waits.append(painted[f"tile-{row}-5"] - pressed)
        ui.click("new-game")
    pause(3)
    before = cpu_seconds()
    pause(10)
    finish(waits=sorted(waits), idle=(cpu_seconds() - before) / 10)


def frames():
    """Repaint the whole window sixty times a second; under `proof`, beside a search of hours."""
    from itertools import pairwise

    from PySide6.QtCore import QTimer

    from guessagain.app.window.application import guarded

    app, ui = driver()
    searching = "proof" in sys.argv
    if searching:
        ui.type("adieu")
        ui.click("guess-again", settle=False)
    times = []

    def frame():
        ui.window.repaint()
        times.append(time.perf_counter())
        if times[-1] - times[0] > 60:
            assert ui.window.controller.scheduler.searching == searching
            gaps = sorted(later - earlier for earlier, later in pairwise(times))
            finish(gaps=gaps, megabytes=megabytes())

    timer = QTimer(interval=16)
    timer.timeout.connect(frame)
    timer.start()
    with guarded(ui.window):
        app.exec()


if __name__ == "__main__":
    {task.__name__: task for task in (empty, start, play, turns, frames)}[sys.argv[1]]()
