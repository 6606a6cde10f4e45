"""Using a window from outside, as a player does: looking, clicking, keys and the clipboard."""

import subprocess
import time
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PySide6.QtGui import QColor, QGuiApplication, QImage

PATIENCE_SECONDS = 90
_CELL = 3


class Box(NamedTuple):
    top: int
    left: int
    width: int
    height: int


def wait_for(what, find):
    """The first true result of `find`."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := find()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.1)
    return found


class Screen:
    """The X display, which nobody else may be using."""

    def __init__(self, album: Path):
        self._album = album
        self._qt = QGuiApplication(["", "-platform", "xcb"])

    def photograph(self, name):
        self._album.mkdir(parents=True, exist_ok=True)
        self._grab().save(str(self._album / f"{name}.png"))

    def shapes(self, colour, least=40):
        """The box around each large shape or outline of this colour, in reading order."""
        image = self._grab()
        pixels = np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), -1)
        mask = pixels & 0xFFFFFF == QColor(colour).rgb() & 0xFFFFFF
        # Coarse cells bridge the blended pixels at rounded corners.
        cells = set(map(tuple, (np.argwhere(mask) // _CELL).tolist()))
        boxes = []
        while cells:
            rows, columns = np.array(_take_joined(cells)).T * _CELL
            boxes.append(Box(rows.min(), columns.min(), np.ptp(columns), np.ptp(rows)))
        return sorted(box for box in boxes if min(box.width, box.height) >= least)

    def click(self, box, across=0.5):
        """Click this far across the box, counted in its widths."""
        _xdotool("mousemove", round(box.left + across * box.width), box.top + box.height // 2)
        _xdotool("click", 1)

    def press(self, keys):
        _xdotool("key", keys)

    def title(self):
        """Of the active window."""
        command = ["xdotool", "getactivewindow", "getwindowname"]
        return subprocess.run(command, capture_output=True, check=False).stdout.decode().strip()

    def copy(self, data, kind="UTF8_STRING"):
        command = ["xclip", "-selection", "clipboard", "-target", kind]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        subprocess.run(command, input=data, check=True, **quiet)

    def copied_text(self):
        command = ["xclip", "-selection", "clipboard", "-out"]
        return subprocess.run(command, capture_output=True, check=False).stdout.decode()

    def _grab(self):
        picture = self._qt.primaryScreen().grabWindow(0).toImage()
        return picture.convertToFormat(QImage.Format.Format_RGB32)


def _take_joined(cells):
    """Remove one cell and all that are joined to it, and give them."""
    joined = [cells.pop()]
    for row, column in joined:
        near = cells.intersection(product(range(row - 1, row + 2), range(column - 1, column + 2)))
        cells -= near
        joined += near
    return joined


def _xdotool(*arguments):
    subprocess.run(["xdotool", *map(str, arguments)], check=True)
