"""Real grabs from a real X server, which the other tests only pretend."""

import os
import shutil
import subprocess
import sys

import pytest

from support import ROOT

# Qt takes its platform and its scale once for a process, so this runs in one of its own.
SCRIPT = """
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QApplication, QLabel

from guessagain.app.sources.pictures import read_picture
from guessagain.app.window.screen import capture
from drawn_boards import board_picture
from driver import wait_until

application = QApplication([])
first, second = application.screens()
picture = board_picture([["crane:eeoeg"]], keys=())
page = QLabel(pixmap=QPixmap(picture))
page.setScreen(second)
page.setGeometry(QRect(second.geometry().topLeft() + QPoint(30, 40), picture.size()))
page.show()
both = first.geometry() | second.geometry()
ours, capture.own_windows = capture.own_windows, list  # the page stands for another program
wait_until(lambda: read_picture(capture.grab(second.geometry()).image).boards)

expected = QRect(*read_picture(picture).area).translated(page.pos())
for area in page.geometry(), both:
    shot = capture.grab(area)
    reading = read_picture(shot.image)
    found = shot.on_screen(QRect(*reading.area))
    print(*reading.rows(), shot.scale, (found.center() - expected.center()).manhattanLength() < 4)
capture.own_windows = ours
print(read_picture(capture.grab(both).image).area)
"""
MONITORS = (
    "xrandr --setmonitor left 300/80x900/240+0+0 screen && "
    "xrandr --setmonitor right 700/180x900/240+300+0 none && "
)


@pytest.mark.skipif(
    not all(map(shutil.which, ["xvfb-run", "xauth", "xrandr"])), reason="needs Xvfb and xrandr"
)
def test_a_scaled_second_screen_is_grabbed_whole_and_without_our_windows():
    environment = {
        "QT_QPA_PLATFORM": "xcb",
        "QT_SCALE_FACTOR": "1.5",
        "PYTHONPATH": str(ROOT / "tests"),
    }
    server = "xvfb-run", "-a", "-s", "-noreset -screen 0 1000x900x24"
    done = subprocess.run(
        [*server, "sh", "-c", MONITORS + '"$0" -P -c "$1"', sys.executable, SCRIPT],
        env=os.environ | environment,
        capture_output=True,
        text=True,
    )
    *grabs, masked = (line.split() for line in done.stdout.splitlines()[-3:])
    assert masked == ["None"], done.stdout + done.stderr
    for row, scale, in_place in grabs:
        assert (row, float(scale), in_place) == ("crane:eeoeg", pytest.approx(1.5, 0.01), "True")
