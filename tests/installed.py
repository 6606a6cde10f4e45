"""Check an installed Guess Again, from outside the source tree. `.ci/run` calls this."""

import importlib
import pkgutil
from importlib.metadata import entry_points
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget

import guessagain.app
from guessagain.app.main import main

SOURCE = Path(__file__).resolve().parents[1]
INSTALLED = Path(guessagain.app.__file__).resolve().parents[1]
assert not INSTALLED.is_relative_to(SOURCE)

for package in "app", "resources", "solver":
    for file in (SOURCE / package).rglob("*"):
        name = file.relative_to(SOURCE)
        if file.is_file() and not {"__pycache__", "packaging"} & set(name.parts):
            assert (INSTALLED / name).exists(), f"{name} is not in the wheel"
assert not (INSTALLED / "resources" / "packaging").exists(), "the build files are in the wheel"
assert entry_points(group="gui_scripts")["guessagain-window"].load() is main
for module in pkgutil.walk_packages(guessagain.app.__path__, "guessagain.app."):
    if not module.name.endswith("__main__"):
        importlib.import_module(module.name)

app = QApplication([])
seen = []


def look():
    for window in app.topLevelWidgets():
        tile = window.findChild(QWidget, "tile-1-1")
        if tile and tile.accessibleName().endswith(", grey"):
            seen.append(tile.accessibleName())
            window.close()


timer = QTimer(interval=20)
timer.timeout.connect(look)
timer.start()
assert main([]) == 0
assert seen
print("The installed window suggested a word.")
