"""Photograph every screen in every look.

python tests/screenshots.py            the pictures in docs/images
python tests/screenshots.py FOLDER     all of them; set QT_SCALE_FACTOR=2 for 200%
"""

import os
import sys
import tempfile
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from guessagain.app.storage.settings import Theme
from guessagain.solver import score

from driver import Driver, wait_until

DOCS = Path(__file__).parents[1] / "docs" / "images"
IN_DOCS = {"main-light", "why-dark", "repair-light", "compact-contrast", "quordle-dark"}
IN_DOCS |= {"practice-light", "review-light"}
LOOKS = {
    "light": {"theme": Theme.LIGHT},
    "dark": {"theme": Theme.DARK},
    "contrast": {"theme": Theme.DARK, "high_contrast": True},
}


def solving(ui):
    yield "start", ui.window
    ui.play_row(1, "route")
    ui.play_row(2, "route")
    ui.paint(3, score(ui.word(3), "route")[:2] + "eee")
    yield "main", ui.window
    ui.menu("Compact")
    yield "compact", ui.window
    ui.menu("Compact")
    ui.click("undo")
    ui.find("tabs").setCurrentIndex(1)
    ui.menu("Letter keyboard")
    yield "why", ui.window
    ui.menu("Letter keyboard")
    ui.find("tabs").setCurrentIndex(0)
    ui.win("route", row=2)
    yield "won", ui.window
    review = ui.menu("Review")
    wait_until(lambda: review.grades)
    yield "review", review


def mending(ui):
    ui.enter("crane:eeeee", "cloth:geeee")
    yield "repair", ui.window
    ui.menu("Compact")
    yield "compact-repair", ui.window
    ui.menu("Compact")
    ui.click("new-game")
    ui.click("nope")
    ui.find("game").setCurrentIndex(1)
    yield "nope", ui.window
    ui.menu("Hints only")
    ui.click("hint")
    ui.click("hint")
    yield "hints", ui.window
    screens = {"removed": "Removed", "history": "Past", "help": "Keys", "new": "New game with"}
    for name, item in (screens | {"opener": "My opener"}).items():
        screen = ui.menu(item)
        yield name, screen
        screen.close()


def practising(ui):
    dialog = ui.menu("New game with")
    ui.find("new-game-kind").setCurrentIndex(2)
    ui.find("new-secret-word").setText("moist")
    dialog.accept()
    practice = ui.screen()
    ui.enter("crane", "sloth", "moist")
    yield "practice", practice


def several(name, answers, rows):
    def scene(ui):
        for row in range(1, rows + 1):
            ui.play_row(row, *answers(ui))
        yield name, ui.window

    return scene


def spread(ui):
    game = ui.window.controller.session.game
    return game.lexicon.common()[41::67][: game.boards]


SCENES = [
    (solving, []),
    (mending, []),
    (practising, []),
    (several("quordle", spread, 3), ["--boards", 4]),
    (several("thirty-two", spread, 6), ["--boards", 32]),
    (several("eleven", spread, 1), ["--length", 11]),
]


def main():
    everything = len(sys.argv) > 1
    folder = Path(sys.argv[1]) if everything else DOCS
    folder.mkdir(parents=True, exist_ok=True)
    QApplication([])
    for look, settings in LOOKS.items():
        for scene, arguments in SCENES:
            with tempfile.TemporaryDirectory(prefix="guessagain-") as home:
                os.environ.update(HOME=home, GUESSAGAIN_HOME=f"{home}/.local/share/guessagain")
                ui = Driver(*arguments)
                ui.window.controller.change_setting(**settings)
                for name, widget in scene(ui):
                    ui.settle()
                    QTest.qWait(200)
                    if everything or f"{name}-{look}" in IN_DOCS:
                        widget.grab().save(str(folder / f"{name}-{look}.png"))
                ui.close()


if __name__ == "__main__":
    main()
