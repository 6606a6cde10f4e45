"""One window's side of `speed.py`: python windows.py empty|start|play|frames [OPTION ...]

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
            finish(painted=time.time())

    app, window = QApplication([]), Empty()
    window.show()
    app.exec()


def start():
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    from guessagain.app.main import main
    from guessagain.app.window.widgets.tile import Tile

    def paint(tile, event, usual=Tile.paintEvent):
        usual(tile, event)
        if tile.face.letter and tile.objectName() == "tile-1-5":
            finish(painted=time.time())

    Tile.paintEvent = paint
    main(sys.argv[2:])


def driver():
    from pathlib import Path

    from PySide6.QtWidgets import QApplication

    sys.path.append(str(Path(__file__).parents[1]))
    from driver import Driver

    return QApplication([]), Driver(*sys.argv[2:])


def play():
    from guessagain.solver import score

    from measuring import peak_megabytes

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
    finish(megabytes=peak_megabytes())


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
            assert ui.window.controller.busy == searching
            finish(gaps=sorted(later - earlier for earlier, later in pairwise(times)))

    timer = QTimer(interval=16)
    timer.timeout.connect(frame)
    timer.start()
    with guarded(ui.window):
        app.exec()


if __name__ == "__main__":
    {"empty": empty, "start": start, "play": play, "frames": frames}[sys.argv[1]]()
